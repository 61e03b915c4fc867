//! Reads a program's syntax tree: for its outline, for what the interpreter lacks, and for what nodes might share.

use super::marking::Marking;
use super::{Cause, Fault, GIVENS, Outline, slips};
use ruff_python_ast::visitor::{Visitor, walk_expr, walk_stmt};
use ruff_python_ast::{Expr, ExprAttribute, ExprCall, Stmt, StmtClassDef, StmtFunctionDef};
use ruff_text_size::{Ranged, TextSize};

const DEEPEST: usize = 80;
const MODULES: [&str; 6] = ["collections", "functools", "itertools", "math", "typing", "__future__"];
const LACKED_FUNCTIONS: [&str; 12] =
    ["super", "vars", "setattr", "delattr", "globals", "eval", "exec", "input", "open", "id", "hash", "pow"];
pub const DEEDS: [&str; 5] = ["send", "broadcast", "enter", "set_timer", "cancel_timer"];
const GIVEN_LISTS: [&str; 3] = ["nodes", "others", "voting_set"];

/// Something outside `self` that a handler might change.
pub struct Shared {
    pub name: String,
    pub line: u32,
    /// A default argument cannot be read by its name, so it is watched where it stands.
    pub is_default: bool,
}

pub struct Survey<'a> {
    pub outline: Outline,
    pub marking: Marking<'a>,
    pub shared: Vec<Shared>,
    /// The line where each variable is first set.
    pub variable_lines: Vec<u32>,
    fault: Option<Fault>,
    /// The names that the top level defines.
    globals: Vec<&'a str>,
    texts: Vec<String>,
    computes_timer_names: bool,
    class: Option<&'a str>,
    is_in_function: bool,
    depth: usize,
}

impl<'a> Survey<'a> {
    pub fn of(code: &'a str, body: &'a [Stmt]) -> Result<Self, Fault> {
        let mut survey = Self {
            outline: Outline::default(),
            marking: Marking::new(code),
            shared: Vec::new(),
            variable_lines: Vec::new(),
            fault: None,
            globals: body.iter().filter_map(defined_name).collect(),
            texts: Vec::new(),
            computes_timer_names: false,
            class: None,
            is_in_function: false,
            depth: 0,
        };
        survey.visit_body(body);
        if let Some(fault) = survey.fault {
            return Err(fault);
        }
        if let Some((cause, at)) = slips::first_in(body) {
            return Err(cause.at(survey.marking.line(at)));
        }
        if !body.iter().any(|it| it.as_class_def_stmt().is_some_and(|class| class.name.id == "Node")) {
            return Err(Cause::NoNode.at(1));
        }
        for (variable, &line) in survey.outline.variables.iter().zip(&survey.variable_lines) {
            if survey.outline.methods.iter().any(|(method, _)| method == variable) {
                return Err(Cause::NameClash(variable.clone()).at(line));
            }
        }
        if survey.computes_timer_names {
            for text in &survey.texts {
                add_once(&mut survey.outline.timers, text);
            }
        }
        survey.outline.implied = std::mem::take(&mut survey.marking.implied);
        Ok(survey)
    }

    fn refuse(&mut self, cause: Cause, at: TextSize) {
        self.fault.get_or_insert(cause.at(self.marking.line(at)));
    }

    fn lacks(&mut self, what: &str, at: TextSize) {
        self.refuse(Cause::Lacks(what.to_owned()), at);
    }

    fn watch(&mut self, name: String, at: TextSize) {
        if !self.shared.iter().any(|it| it.name == name && !it.is_default) {
            self.shared.push(Shared { name, line: self.marking.line(at), is_default: false });
        }
    }

    /// A tree that is too deep would overflow the stack.
    fn deeper(&mut self, at: TextSize, walk: impl FnOnce(&mut Self)) {
        if self.depth == DEEPEST {
            return self.refuse(Cause::TooDeep, at);
        }
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }

    fn import(&mut self, module: &str, at: TextSize) {
        if !MODULES.contains(&module) {
            self.refuse(Cause::LacksModule(module.to_owned()), at);
        }
    }

    fn class(&mut self, class: &'a StmtClassDef) {
        match class.bases() {
            [] => {}
            [Expr::Name(base)] if base.id == "object" => self.marking.replace(base.range, ""),
            _ => self.lacks("inheritance", class.name.start()),
        }
        let outer = self.class.replace(class.name.as_str());
        self.visit_body(&class.body);
        self.class = outer;
    }

    fn function(&mut self, statement: &'a Stmt, function: &'a StmtFunctionDef) {
        let at = function.name.start();
        if function.is_async {
            self.lacks("async", at);
        } else if !function.decorator_list.is_empty() {
            self.lacks("decorator", function.start());
        }
        if self.class == Some("Node") && !self.is_in_function {
            self.outline.methods.push((function.name.to_string(), self.marking.line(at)));
            if function.name.id == "__init__" {
                self.marking.rename_init(function.name.range);
            }
        }
        for parameter in function.parameters.iter_non_variadic_params() {
            if let Some(default) =
                parameter.default().filter(|it| !it.is_literal_expr() && !self.is_in_function)
            {
                self.marking.watch_default(default.range(), self.shared.len());
                let (name, line) = (parameter.name().to_string(), self.marking.line(default.start()));
                self.shared.push(Shared { name, line, is_default: true });
            }
        }
        self.marking.heads(at, &function.body);
        let was_in_function = std::mem::replace(&mut self.is_in_function, true);
        walk_stmt(self, statement);
        self.is_in_function = was_in_function;
    }

    fn call(&mut self, call: &'a ExprCall) {
        let Some(function) = call.func.as_name_expr().filter(|it| !self.globals.contains(&it.id.as_str()))
        else {
            return;
        };
        let name = function.id.as_str();
        let first_text =
            call.arguments.args.first().and_then(|it| Some(it.as_string_literal_expr()?.value.to_str()));
        match (name, first_text) {
            ("broadcast", Some(kind)) => add_once(&mut self.outline.broadcasts, kind),
            ("set_timer", Some(timer)) => add_once(&mut self.outline.timers, timer),
            ("set_timer", None) => self.computes_timer_names = true,
            ("mode", _) => add_once(&mut self.outline.givens, name),
            _ if LACKED_FUNCTIONS.contains(&name) => self.lacks(name, call.start()),
            _ => {}
        }
        if DEEDS.contains(&name) {
            self.marking.deed(function.range);
        }
    }

    fn attribute(&mut self, attribute: &'a ExprAttribute) {
        let (name, at) = (attribute.attr.as_str(), attribute.start());
        if name == "__init__" {
            self.marking.rename_init(attribute.attr.range);
        }
        let is_class_of_self = match &*attribute.value {
            Expr::Attribute(inner) => inner.attr.id == "__class__",
            Expr::Call(call) => call.func.as_name_expr().is_some_and(|it| it.id == "type"),
            _ => false,
        };
        let owner = attribute.value.as_name_expr().map(|it| it.id.as_str());
        match owner {
            _ if is_class_of_self => self.watch(format!("Node.{name}"), at),
            Some(list) if GIVEN_LISTS.contains(&list) => self.watch(list.to_owned(), at),
            Some(global) if self.globals.contains(&global) => self.watch(format!("{global}.{name}"), at),
            Some(_) if attribute.ctx.is_store() && self.class.is_none_or(|class| class == "Node") => {
                add_once(&mut self.outline.variables, name);
                self.variable_lines.resize(self.outline.variables.len(), self.marking.line(at));
            }
            _ => {}
        }
    }
}

impl<'a> Visitor<'a> for Survey<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        let at = statement.start();
        // The body of a class may hold only definitions.
        if self.is_in_function || self.class.is_none() {
            self.marking.statement(statement);
        }
        match statement {
            Stmt::Delete(_) => self.lacks("del", at),
            Stmt::Match(_) => self.lacks("match", at),
            Stmt::Nonlocal(_) => self.lacks("nonlocal", at),
            Stmt::Import(import) => import.names.iter().for_each(|it| self.import(&it.name, at)),
            Stmt::ImportFrom(import) => self.import(import.module.as_deref().unwrap_or("."), at),
            Stmt::Global(global) => global.names.iter().for_each(|it| self.watch(it.to_string(), at)),
            Stmt::Assign(assign) => match assign.value.as_name_expr() {
                Some(list) if GIVEN_LISTS.contains(&list.id.as_str()) => self.watch(list.id.to_string(), at),
                // A number or a text can be changed only through `global` or its class, and those are watched.
                _ if assign.value.is_literal_expr() && !self.is_in_function => {
                    return self.visit_expr(&assign.value);
                }
                _ => {}
            },
            _ => {}
        }
        if let Stmt::Assign(assign) = statement {
            self.marking.unpack(assign);
        }
        self.deeper(at, |survey| match statement {
            Stmt::ClassDef(class) => survey.class(class),
            Stmt::FunctionDef(function) => survey.function(statement, function),
            _ => walk_stmt(survey, statement),
        });
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        let at = expression.start();
        match expression {
            Expr::Yield(_) | Expr::YieldFrom(_) => self.lacks("yield", at),
            Expr::Call(call) => self.call(call),
            Expr::Attribute(attribute) => self.attribute(attribute),
            Expr::StringLiteral(text) => self.texts.push(text.value.to_str().to_owned()),
            Expr::FString(text) => self
                .texts
                .extend(text.value.elements().filter_map(|it| Some(it.as_literal()?.value.to_string()))),
            // So that code under `if __name__ == "__main__":` stays out of it.
            Expr::Name(name) if name.id == "__name__" => self.marking.replace(name.range, "'node'"),
            Expr::Name(name) if name.id.starts_with("_lab_") => self.lacks(&name.id, at),
            Expr::Name(name) if name.ctx.is_store() && !self.is_in_function => {
                self.watch(self.class.map_or(name.id.to_string(), |class| format!("{class}.{}", name.id)), at)
            }
            // `mode` is a function, and a likely name for a field too.
            Expr::Name(name) if GIVENS.contains(&name.id.as_str()) && name.id != "mode" => {
                add_once(&mut self.outline.givens, &name.id)
            }
            _ => {}
        }
        self.deeper(at, |survey| walk_expr(survey, expression));
    }
}

fn defined_name(statement: &Stmt) -> Option<&str> {
    match statement {
        Stmt::ClassDef(class) => Some(class.name.as_str()),
        Stmt::FunctionDef(function) => Some(function.name.as_str()),
        Stmt::Assign(assign) => Some(assign.targets[0].as_name_expr()?.id.as_str()),
        _ => None,
    }
}

fn add_once(list: &mut Vec<String>, item: &str) {
    if !list.iter().any(|it| it == item) {
        list.push(item.to_owned());
    }
}
