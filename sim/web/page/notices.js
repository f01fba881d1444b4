// What the page has to tell the player: at most one line on each subject.
import { button, find } from "./dom.js";

const board = find("#notices", HTMLElement);

/** @param {string} subject @param {string} text @param {Record<string, () => void>} actions */
export function notify(subject, text, actions = { OK: () => withdraw(subject) }) {
  withdraw(subject);
  const notice = Object.assign(document.createElement("p"), { id: `notice-${subject}` });
  notice.append(Object.assign(document.createElement("span"), { textContent: text }));
  notice.append(...Object.entries(actions).map(([label, action]) => button(label, action)));
  board.append(notice);
}

/** @param {string} subject */
export function withdraw(subject) {
  document.getElementById(`notice-${subject}`)?.remove();
}
