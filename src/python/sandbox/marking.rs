//! The interpreter has no hook for each line, so the program's text is changed to note the lines that run.
//! No change adds a line, so an error's line stays right.

use ruff_python_ast::{Expr, ExprList, ExprTuple, Stmt, StmtAssign};
use ruff_text_size::{Ranged, TextRange, TextSize};

/// What `__init__` is called, so that a node can be rebuilt without running it.
pub const INIT: &str = "_lab_init";

pub struct Marking<'a> {
    code: &'a str,
    line_starts: Vec<usize>,
    /// Those at one place stay in the order in which they were made, which is from the outside in.
    edits: Vec<(TextRange, String)>,
    /// These come after all other edits at their place.
    endings: Vec<(TextRange, String)>,
    /// See [`Outline::implied`](super::Outline::implied).
    pub implied: Vec<(u32, u32)>,
}

impl<'a> Marking<'a> {
    pub fn new(code: &'a str) -> Self {
        let line_starts = [0].into_iter().chain(code.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { code, line_starts, edits: Vec::new(), endings: Vec::new(), implied: Vec::new() }
    }

    pub fn line(&self, at: TextSize) -> u32 {
        self.line_starts.partition_point(|&start| start <= at.to_usize()) as u32
    }

    pub fn replace(&mut self, range: TextRange, text: &str) {
        self.edits.push((range, text.to_owned()));
    }

    fn surround(&mut self, range: TextRange, before: &str, after: &str) {
        self.replace(TextRange::empty(range.start()), before);
        self.replace(TextRange::empty(range.end()), after);
    }

    pub fn rename_init(&mut self, name: TextRange) {
        self.replace(name, INIT);
    }

    pub fn watch_default(&mut self, value: TextRange, number: usize) {
        self.surround(value, &format!("_lab_default({number}, ("), "))");
    }

    /// Notes the line of a call of one of the lab's functions.
    pub fn deed(&mut self, function: TextRange) {
        self.surround(function, &format!("(_lab_note('@{}') or ", self.line(function.start())), ")");
    }

    /// The interpreter unpacks only into plain names, so `self.a, self.b = pair` goes by way of some.
    pub fn unpack(&mut self, assign: &StmtAssign) {
        let mut targets = Vec::new();
        for group in assign.targets.iter().filter(|it| it.is_tuple_expr() || it.is_list_expr()) {
            add_leaves(group, &mut targets);
        }
        if targets.iter().all(|it| it.is_name_expr())
            || targets.iter().any(|it| self.code[it.range()].contains('\n'))
        {
            return;
        }
        let mut afterward = String::new();
        for (number, target) in targets.into_iter().enumerate() {
            self.replace(target.range(), &format!("_lab_{number}"));
            afterward += &format!("; {} = _lab_{number}", &self.code[target.range()]);
        }
        self.endings.push((TextRange::empty(assign.end()), afterward));
    }

    pub fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::If(branch) => {
                self.header('#', branch.start(), &branch.test);
                for clause in &branch.elif_else_clauses {
                    match &clause.test {
                        Some(test) => self.header('#', clause.start(), test),
                        None => self.heads(clause.start(), &clause.body),
                    }
                }
            }
            Stmt::While(repeat) => self.header('*', repeat.start(), &repeat.test),
            Stmt::For(repeat) => self.header('#', repeat.start(), &repeat.iter),
            Stmt::Try(attempt) => {
                self.heads(attempt.start(), &attempt.body);
                for handler in attempt.handlers.iter().filter_map(|it| it.as_except_handler()) {
                    self.heads(handler.start(), &handler.body);
                }
            }
            Stmt::FunctionDef(_) | Stmt::ClassDef(_) | Stmt::With(_) | Stmt::Match(_) => {}
            _ if is_docstring(statement) => {}
            _ => {
                let note = self.note('#', statement.range());
                self.replace(TextRange::empty(statement.start()), &format!("{note}; "));
            }
        }
    }

    /// The line at `header` has run when its block has begun.
    pub fn heads(&mut self, header: TextSize, block: &[Stmt]) {
        if let Some(first) = block.iter().find(|it| !is_docstring(it)) {
            self.implied.push((self.line(header), self.line(first.start())));
        }
    }

    fn header(&mut self, sign: char, start: TextSize, expression: &Expr) {
        let note = self.note(sign, TextRange::new(start, expression.end()));
        self.surround(expression.range(), &format!("({note} or ("), "))");
    }

    fn note(&mut self, sign: char, range: TextRange) -> String {
        let (first, last) = (self.line(range.start()), self.line(range.end()));
        self.implied.extend((first + 1..=last).map(|line| (line, first)));
        format!("_lab_note('{sign}{first}')")
    }

    pub fn marked_code(mut self) -> String {
        self.edits.append(&mut self.endings);
        self.edits.sort_by_key(|(range, _)| (range.start(), range.end()));
        let (mut marked, mut copied) = (String::new(), 0);
        for (range, text) in &self.edits {
            if range.start().to_usize() < copied {
                continue; // It lies within a target that `unpack` has moved.
            }
            marked += &self.code[copied..range.start().to_usize()];
            marked += text;
            copied = range.end().to_usize();
        }
        marked + &self.code[copied..]
    }
}

fn add_leaves<'a>(target: &'a Expr, leaves: &mut Vec<&'a Expr>) {
    match target {
        Expr::Tuple(ExprTuple { elts, .. }) | Expr::List(ExprList { elts, .. }) => {
            for inner in elts {
                add_leaves(inner, leaves);
            }
        }
        Expr::Starred(starred) => add_leaves(&starred.value, leaves),
        leaf => leaves.push(leaf),
    }
}

fn is_docstring(statement: &Stmt) -> bool {
    statement.as_expr_stmt().is_some_and(|it| it.value.is_string_literal_expr())
}
