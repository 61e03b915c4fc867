//! Reads a value back from its `repr`. Values leave the interpreter only as such text, whose size it limits.

use super::Data;
use ruff_python_ast::{Expr, ExprCall, Number, UnaryOp};

const DEEPEST: usize = 20;

/// `None` unless it is made of the types that [`Data`] has.
pub fn read(text: &str) -> Option<Data> {
    // Most variables are this plain, and need no parser.
    match text {
        "None" => Some(Data::None),
        "[]" => Some(Data::List(Vec::new())),
        "Ellipsis" => Some(Data::Unset),
        _ if let Ok(number) = text.parse() => Some(Data::Int(number)),
        _ => value(ruff_python_parser::parse_expression(text).ok()?.expr(), DEEPEST),
    }
}

fn value(expression: &Expr, depth: usize) -> Option<Data> {
    let depth = depth.checked_sub(1)?;
    let all = |items: &[Expr]| items.iter().map(|item| value(item, depth)).collect::<Option<Vec<_>>>();
    Some(match expression {
        Expr::NoneLiteral(_) => Data::None,
        Expr::BooleanLiteral(flag) => Data::Bool(flag.value),
        Expr::NumberLiteral(number) => match &number.value {
            Number::Int(whole) => Data::Int(whole.as_i64()?),
            Number::Float(decimal) => Data::Float(decimal.to_bits()),
            Number::Complex { .. } => return None,
        },
        Expr::Name(name) if name.id == "inf" => Data::Float(f64::INFINITY.to_bits()),
        Expr::UnaryOp(sign) if sign.op == UnaryOp::USub => match value(&sign.operand, depth)? {
            Data::Int(whole) => Data::Int(-whole),
            Data::Float(bits) => Data::Float((-f64::from_bits(bits)).to_bits()),
            _ => return None,
        },
        Expr::StringLiteral(text) => Data::Text(text.value.to_str().to_owned()),
        Expr::Tuple(tuple) => Data::Tuple(all(&tuple.elts)?),
        Expr::List(list) => Data::List(all(&list.elts)?),
        Expr::Set(set) => {
            let mut items = all(&set.elts)?;
            items.sort();
            Data::Set(items)
        }
        Expr::Dict(dict) => {
            let mut pairs = Vec::new();
            for item in &dict.items {
                pairs.push((value(item.key.as_ref()?, depth)?, value(&item.value, depth)?));
            }
            Data::Dict(pairs)
        }
        Expr::Call(call) => constructed(call, depth)?,
        _ => return None,
    })
}

fn constructed(call: &ExprCall, depth: usize) -> Option<Data> {
    let items = match call.arguments.args.first() {
        None => Vec::new(),
        Some(argument) => match value(argument, depth + 1)? {
            Data::List(items) | Data::Set(items) => items,
            _ => return None,
        },
    };
    match call.func.as_name_expr()?.id.as_str() {
        "set" => Some(Data::Set(items)),
        "frozenset" => Some(Data::FrozenSet(items)),
        "deque" => match call.arguments.keywords.first().and_then(|it| value(&it.value, depth)) {
            Some(Data::Int(longest)) => Some(Data::Deque(items, Some(longest))),
            _ => Some(Data::Deque(items, None)),
        },
        _ => None,
    }
}
