//! Typed access to TOML values, where every complaint knows its line.

use super::Problem;
use super::problem::{choose, choose_node, excerpt, fold};
use super::steps::bad_time;
use crate::phrase;
use crate::protocol::Phrase;
use crate::time::Time;
use crate::topology::{Names, NodeId};
use std::ops::{Range, RangeInclusive};
use toml_edit::{ArrayOfTables, Item, TableLike, Value};

/// Turns byte offsets into line numbers.
pub struct Lines<'a> {
    pub text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, starts: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect() }
    }

    pub fn at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }
}

#[derive(Clone, Copy)]
enum Data<'a> {
    Value(&'a Value),
    Table(&'a dyn TableLike),
    Tables(&'a ArrayOfTables),
}

/// A value, the key that it stands under, and where it is.
#[derive(Clone)]
pub struct Field<'a> {
    pub key: &'a str,
    data: Data<'a>,
    span: Range<usize>,
    lines: &'a Lines<'a>,
}

impl<'a> Field<'a> {
    pub fn root(table: &'a dyn TableLike, lines: &'a Lines<'a>) -> Self {
        Self { key: "", data: Data::Table(table), span: 0..0, lines }
    }

    fn child(&self, key: &'a str, data: Data<'a>, span: Option<Range<usize>>) -> Self {
        Self { key, data, span: span.unwrap_or(self.span.clone()), lines: self.lines }
    }

    pub fn line(&self) -> usize {
        self.lines.at(self.span.start)
    }

    /// Where a text's own line, counted from 1, stands in the file.
    pub fn line_within(&self, line: usize) -> usize {
        // TOML drops a line break that directly follows the opening quotes.
        let first = self.line() + usize::from(self.raw().get(3..4) == Some("\n"));
        (first + line - 1).min(self.lines.at(self.span.end))
    }

    /// As it was typed.
    pub fn raw(&self) -> &'a str {
        &self.lines.text[self.span.clone()]
    }

    pub fn complain(&self, what: Phrase) -> Problem {
        Problem { line: Some(self.line()), what }
    }

    pub fn locate<T>(&self, result: Result<T, Phrase>) -> Result<T, Problem> {
        result.map_err(|what| self.complain(what))
    }

    pub fn expected(&self, what: &'static str) -> Problem {
        self.complain(phrase!(what, key = excerpt(self.key)))
    }

    fn value(&self) -> Option<&'a Value> {
        if let Data::Value(value) = self.data { Some(value) } else { None }
    }

    pub fn as_text(&self) -> Option<&'a str> {
        self.value()?.as_str()
    }

    pub fn text(&self) -> Result<&'a str, Problem> {
        self.as_text().ok_or_else(|| self.expected("expected-text"))
    }

    pub fn is_list(&self) -> bool {
        matches!(self.data, Data::Tables(_) | Data::Value(Value::Array(_)))
    }

    /// A number in quotes is still a number.
    fn as_decimal(&self) -> Option<f64> {
        let value = self.value()?;
        value
            .as_float()
            .or(value.as_integer().map(|whole| whole as f64))
            .or_else(|| value.as_str()?.trim().parse().ok())
    }

    pub fn whole(&self, range: RangeInclusive<u64>) -> Result<u64, Problem> {
        let exact = self.value().and_then(Value::as_integer);
        let number =
            exact.or(self.as_decimal().filter(|number| number.fract() == 0.0).map(|number| number as i64));
        number
            .and_then(|number| u64::try_from(number).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                let (least, most) = (range.start().to_string(), range.end().to_string());
                self.complain(phrase!("expected-whole", key = excerpt(self.key), least = least, most = most))
            })
    }

    pub fn flag(&self) -> Result<bool, Problem> {
        let quoted = || fold(self.as_text()?).parse().ok();
        self.value().and_then(Value::as_bool).or_else(quoted).ok_or_else(|| self.expected("expected-flag"))
    }

    pub fn time(&self) -> Result<Time, Problem> {
        self.as_decimal().and_then(Time::from_decimal).ok_or_else(|| self.complain(bad_time(self.raw())))
    }

    /// A name that is a number needs no quotes.
    pub fn name(&self) -> Result<&'a str, Problem> {
        if self.value().is_some_and(Value::is_integer) { Ok(self.raw()) } else { self.text().map(str::trim) }
    }

    pub fn node(&self, names: &Names) -> Result<NodeId, Problem> {
        self.locate(choose_node(self.name()?, names))
    }

    pub fn choice<'n, T: Copy>(
        &self,
        complaint: &'static str,
        options: impl IntoIterator<Item = T> + Clone,
        name: impl Fn(T) -> &'n str,
    ) -> Result<T, Problem> {
        self.locate(choose(self.text()?, complaint, options, name))
    }

    /// A lone value counts as a list of one.
    pub fn list(&self) -> Vec<Self> {
        match self.data {
            Data::Value(Value::Array(values)) => {
                values.iter().map(|value| self.child(self.key, Data::Value(value), value.span())).collect()
            }
            Data::Tables(tables) => {
                tables.iter().map(|it| self.child(self.key, Data::Table(it), it.span())).collect()
            }
            _ => vec![self.clone()],
        }
    }

    pub fn entries(&self) -> Result<Vec<Self>, Problem> {
        let table = match self.data {
            Data::Table(table) => table,
            Data::Value(Value::InlineTable(table)) => table,
            _ => return Err(self.expected("expected-table")),
        };
        let field = |(key, item): (&'a str, &'a Item)| {
            let data = match item {
                Item::Value(value) => Data::Value(value),
                Item::Table(table) => Data::Table(table),
                Item::ArrayOfTables(tables) => Data::Tables(tables),
                Item::None => return None,
            };
            Some(self.child(key, data, item.span().or(table.key(key).and_then(|key| key.span()))))
        };
        Ok(table.iter().filter_map(field).collect())
    }

    /// A table whose keys are nodes.
    pub fn by_node(&self, names: &Names) -> Result<Vec<(NodeId, Self)>, Problem> {
        let mut seen = std::collections::BTreeSet::new();
        let keyed = |field: Self| match field.locate(choose_node(field.key, names))? {
            node if seen.insert(node) => Ok((node, field)),
            _ => Err(field.expected("key-twice")),
        };
        self.entries()?.into_iter().map(keyed).collect()
    }

    /// A table that may hold only these keys.
    pub fn record(&self, keys: &[&'static str]) -> Result<Fields<'a>, Problem> {
        let mut fields = Fields { owner: self.clone(), found: Vec::new() };
        for field in self.entries()? {
            let key = field.locate(choose(field.key, "unknown-key", keys.iter().copied(), |key| key))?;
            if fields.get(key).is_some() {
                return Err(field.expected("key-twice"));
            }
            fields.found.push((key, field));
        }
        Ok(fields)
    }
}

pub struct Fields<'a> {
    owner: Field<'a>,
    found: Vec<(&'static str, Field<'a>)>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.found.iter().find(|(found, _)| *found == key).map(|(_, field)| field)
    }

    pub fn require(&self, key: &str) -> Result<&Field<'a>, Problem> {
        self.get(key).ok_or_else(|| self.owner.complain(phrase!("missing-key", key = key)))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).map(read).transpose()
    }

    /// Leaves `target` at its default if the key is absent.
    pub fn set<T>(
        &self,
        key: &str,
        target: &mut T,
        read: impl FnOnce(&Field<'a>) -> Result<T, Problem>,
    ) -> Result<(), Problem> {
        if let Some(value) = self.optional(key, read)? {
            *target = value;
        }
        Ok(())
    }
}
