//! The sandbox for the browser. It has a memory of its own, so whatever a program does to the interpreter, the
//! page lives on. `static/sandbox.js` starts it, and starts it again if it dies.

#[path = "../sandbox/mod.rs"]
pub mod sandbox;

use std::sync::Once;
use wasm_bindgen::prelude::*;

/// The interpreter's limit on memory needs this allocator's count.
#[global_allocator]
static ALLOCATOR: monty_alloc::LimitedAllocator = monty_alloc::LimitedAllocator;

#[wasm_bindgen]
pub fn answer(question: &[u8]) -> Vec<u8> {
    // Past this the instance dies, for the few operations in which the interpreter does not look at its own limit.
    static CEILING: Once = Once::new();
    CEILING.call_once(|| monty_alloc::set_limit(Some(100_000_000), false).expect("it is the allocator"));
    sandbox::answer(question)
}
