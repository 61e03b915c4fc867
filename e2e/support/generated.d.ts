// What wasm-bindgen generates for static/sandbox.js.

interface Bindings {
  initSync(options: { module: WebAssembly.Module }): void;
  answer(question: Uint8Array): Uint8Array;
}

declare function newBindings(): Bindings;
