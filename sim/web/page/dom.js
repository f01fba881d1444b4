/** The page's element that fits a selector, and is known to be of this type.
 * @template {Element} T @param {string} selector @param {new () => T} type */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} label @param {() => void} action */
export function button(label, action) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: action });
}
