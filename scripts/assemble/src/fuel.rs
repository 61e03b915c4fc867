//! A few of the interpreter's operations look at no limit, and the page's own thread cannot be interrupted. So
//! every function of the sandbox is made to burn a unit of fuel, and the instance dies when there is none left.

use crate::Result;
use walrus::ir::{BinaryOp, Binop, Const, GlobalGet, GlobalSet, IfElse, Instr, UnaryOp, Unop, Value};
use walrus::{ConstExpr, Module, ValType};

/// For one question. It is several times what a program within its limits can burn, and lasts under a second.
const FUEL: i32 = 100_000_000;

pub fn metered(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;
    let global = module.globals.add_local(ValType::I32, true, false, ConstExpr::Value(Value::I32(FUEL)));
    let answer = module.exports.get_func("answer")?;
    for (id, function) in module.funcs.iter_local_mut() {
        let builder = function.builder_mut();
        let consequent = builder.dangling_instr_seq(None).unreachable().id();
        let alternative = builder.dangling_instr_seq(None).id();
        let opening: Vec<Instr> = if id == answer {
            vec![Const { value: Value::I32(FUEL) }.into(), GlobalSet { global }.into()]
        } else {
            vec![
                GlobalGet { global }.into(),
                Const { value: Value::I32(1) }.into(),
                Binop { op: BinaryOp::I32Sub }.into(),
                GlobalSet { global }.into(),
                GlobalGet { global }.into(),
                Unop { op: UnaryOp::I32Eqz }.into(),
                IfElse { consequent, alternative }.into(),
            ]
        };
        for (position, instruction) in opening.into_iter().enumerate() {
            builder.func_body().instr_at(position, instruction);
        }
    }
    Ok(module.emit_wasm())
}
