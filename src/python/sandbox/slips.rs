//! Slips that Python would take in silence, or would report at the wrong line.

use super::Cause;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{Visitor, walk_expr, walk_stmt};
use ruff_python_ast::{Expr, ExprCompare, Parameter, PySourceType, Stmt};
use ruff_text_size::{Ranged, TextSize};

/// The lab's functions that return a word, each with the words that it can return.
const WORDS: [(&str, &[&str]); 2] =
    [("state", &["RELEASED", "WANTED", "HELD"]), ("mode", &["read", "write"])];

/// The last bracket before `end` that is never closed.
pub fn unclosed_bracket(code: &str, end: TextSize) -> Option<TextSize> {
    let mut open = Vec::new();
    for token in ruff_python_parser::parse_unchecked_source(code, PySourceType::Python).tokens().iter() {
        match token.kind() {
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => open.push(token.start()),
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => _ = open.pop(),
            _ => {}
        }
    }
    open.into_iter().rfind(|&start| start <= end)
}

/// The first misuse of a function of the lab, unless the program has given that name a meaning of its own.
pub fn first_in(body: &[Stmt]) -> Option<(Cause, TextSize)> {
    let mut search = Search::default();
    search.visit_body(body);
    let (_, cause, at) = search.found.into_iter().find(|(name, ..)| !search.own_names.contains(name))?;
    Some((cause, at))
}

#[derive(Default)]
struct Search<'a> {
    own_names: Vec<&'a str>,
    found: Vec<(&'a str, Cause, TextSize)>,
}

impl<'a> Search<'a> {
    fn comparison(&mut self, comparison: &'a ExprCompare) {
        let [right] = &*comparison.comparators else { return };
        for (subject, other) in [(&*comparison.left, right), (right, &*comparison.left)] {
            let function = subject.as_call_expr().map_or(subject, |call| &call.func);
            let Some(&(name, words)) =
                WORDS.iter().find(|(name, _)| function.as_name_expr().is_some_and(|it| it.id == *name))
            else {
                continue;
            };
            if !subject.is_call_expr() {
                self.found.push((name, Cause::NotCalled(name.to_owned()), subject.start()));
            } else if texts_in(other).any(|text| !words.contains(&text)) {
                let words = words.iter().map(|word| format!("\"{word}\"")).collect();
                self.found.push((
                    name,
                    Cause::NoSuchWord { function: name.to_owned(), words },
                    other.start(),
                ));
            }
        }
    }
}

fn texts_in(expression: &Expr) -> impl Iterator<Item = &str> {
    let items = match expression {
        Expr::Tuple(tuple) => &tuple.elts[..],
        Expr::List(list) => &list.elts[..],
        Expr::Set(set) => &set.elts[..],
        single => std::slice::from_ref(single),
    };
    items.iter().filter_map(|item| Some(item.as_string_literal_expr()?.value.to_str()))
}

impl<'a> Visitor<'a> for Search<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        if let Stmt::Expr(alone) = statement
            && alone.value.as_name_expr().is_some_and(|name| name.id == "enter")
        {
            self.found.push(("enter", Cause::NotCalled("enter".to_owned()), alone.start()));
        }
        walk_stmt(self, statement);
    }

    fn visit_parameter(&mut self, parameter: &'a Parameter) {
        self.own_names.push(parameter.name.as_str());
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_store() => self.own_names.push(name.id.as_str()),
            Expr::Compare(comparison) => self.comparison(comparison),
            _ => {}
        }
        walk_expr(self, expression);
    }
}
