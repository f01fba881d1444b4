// Lets Python block, as the game's screens do, with no shared memory and so no special headers.
// The interpreter has been through Binaryen's Asyncify, which can unwind its stack and rewind it.
// This leans on how the pinned build works inside. The tests of the tour and of memory guard it.
import { loadMicroPython } from "./micropython.mjs";

const UNWINDING = 1;
const REWINDING = 2;
const ROOM = 1 << 16; // bytes for the unwound locals, and again for a copy of the C stack

/** @type {any} The instance's exports. */
let wasm;
/** @type {Promise<unknown> | null} */
let awaited = null;
let roots = 0;

/** Python's call to JavaScript, which must have one argument, returns only after this promise.
 * @param {Promise<unknown>} promise */
export function pauseUntil(promise) {
  awaited = promise;
}

/** A copy of some of Python's memory. @param {number} address @param {number} size */
export function bytesAt(address, size) {
  return /** @type {ArrayBuffer} */ (wasm.memory.buffer.slice(address, address + size));
}

/** The loader offers no hook for the module's imports, but this is the one call that gets them.
 * @param {import("./micropython.mjs").Options} options */
export function load(options) {
  WebAssembly.instantiateStreaming = async (response, imports) => {
    makePausable(imports?.env);
    const made = await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
    wasm = made.instance.exports;
    return made;
  };
  return loadMicroPython(options);
}

/** @param {any} env */
function makePausable(env) {
  const { call1 } = env;
  env.call1 = (/** @type {number[]} */ ...args) => {
    if (wasm.asyncify_get_state() === REWINDING) return wasm.asyncify_stop_rewind();
    call1(...args);
    if (awaited) wasm.asyncify_start_unwind(roots);
  };

  // Emscripten's setjmp, but each remembers its stack pointer across a pause.
  /** @type {number[]} */
  const tops = [];
  /** @param {number} index @param {number[]} args */
  function invoke(index, ...args) {
    const isResumed = wasm.asyncify_get_state() === REWINDING;
    const top = isResumed ? tops.pop() : wasm.emscripten_stack_get_current();
    try {
      const result = wasm.__indirect_function_table.get(index)(...args);
      if (wasm.asyncify_get_state() === UNWINDING) tops.push(top);
      return result;
    } catch (error) {
      if (error !== Infinity) throw error; // which is its longjmp
      wasm._emscripten_stack_restore(top);
      wasm.setThrew(1, 0);
    }
  }
  for (const name of Object.keys(env)) if (name.startsWith("invoke_")) env[name] = invoke;
}

/** Run a Python object's `__iter__` to its end.
 *
 * This build puts off collecting garbage until a call from JavaScript starts while no other is
 * under way, since it cannot see the stack. It does not count `iter()` as such a call. So any call
 * during a pause collects, and the paused stack is kept in a bytearray for the collector to see.
 * @param {import("./micropython.mjs").Python} python @param {any} program */
export async function run(python, program) {
  const builtins = python.pyimport("builtins");
  program.roots = builtins.bytearray(2 * ROOM);
  roots = python.pyimport("uctypes").addressof(program.roots);
  const anyCall = builtins.bool;
  new Uint32Array(wasm.memory.buffer, roots).set([roots + 8, roots + ROOM]);
  for (;;) {
    wasm.proxy_c_to_js_get_iter(program._ref);
    if (wasm.asyncify_get_state() !== UNWINDING) return;
    wasm.asyncify_stop_unwind();
    const stack = [wasm.emscripten_stack_get_current(), wasm.emscripten_stack_get_base()];
    new Uint8Array(wasm.memory.buffer).copyWithin(roots + ROOM, stack[0], stack[1]);
    anyCall();
    await awaited;
    awaited = null;
    wasm.asyncify_start_rewind(roots);
  }
}
