/* exported startPython */

/**
 * Lets the page or its worker put questions to the Python sandbox. scripts/build-python puts `newBindings` before this.
 * @param {WebAssembly.Module} module
 */
function startPython(module) {
  /** @type {Bindings | undefined} */
  let instance;

  /** @param {Uint8Array} question */
  function askPython(question) {
    if (!instance) {
      instance = newBindings();
      instance.initSync({ module });
    }
    try {
      return instance.answer(question);
    } catch {
      // It has run out of memory or stack, and nothing in it can be trusted.
      instance = undefined;
    }
  }
  Object.assign(globalThis, { askPython });
}
