//! A question's table of blanks, and marking what is typed into them.

use super::typed::{
    is_bare_pair, is_nothing, is_self, read_choice, read_order, read_result, without_timestamps,
};
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::text::{Language, Voice, figure};
use crate::topology::{Names, NodeId};

/// A question with one answer has one row with one blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The first heads the rows' labels.
    pub columns: Vec<Value>,
    pub rows: Vec<Row>,
}

/// One with no blanks only tells the student something.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub subject: Subject,
    pub label: Value,
    pub blanks: Vec<Blank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Everything,
    Node(NodeId),
    /// Which of that node's requests, from 0.
    Request(NodeId, usize),
    Token,
    Event(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blank {
    pub form: Form,
    pub right: Response,
}

/// What a blank takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Whole,
    Decimal,
    /// A pointer of this node.
    Pointer(NodeId),
    Order,
    /// Its requests may be typed with their timestamps.
    Queue,
    Set,
    Choice(Vec<Phrase>),
}

/// What stands in a blank, in a form that can be compared.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// No number, or no nodes.
    Nothing,
    Number(f64),
    Nodes(Vec<NodeId>),
    /// Counted from 0, but typed from 1.
    Choice(usize),
}

impl Response {
    pub fn number(number: f64) -> Self {
        Self::Number((number * 100.0).round() / 100.0)
    }

    pub fn nodes(nodes: Vec<NodeId>) -> Self {
        if nodes.is_empty() { Self::Nothing } else { Self::Nodes(nodes) }
    }

    pub fn set(mut nodes: Vec<NodeId>) -> Self {
        nodes.sort_unstable();
        nodes.dedup();
        Self::nodes(nodes)
    }

    pub fn as_nodes(&self) -> &[NodeId] {
        if let Self::Nodes(nodes) = self { nodes } else { &[] }
    }

    /// As a student would type it.
    pub fn typed(&self, names: &Names) -> String {
        match self {
            Self::Nothing => "none".to_owned(),
            Self::Number(number) => figure(Some(*number)),
            Self::Nodes(nodes) => nodes.iter().map(|&node| names.of(node)).collect::<Vec<_>>().join(", "),
            Self::Choice(index) => (index + 1).to_string(),
        }
    }
}

impl Blank {
    pub fn yes_or_no(is_yes: bool) -> Self {
        let form = Form::Choice(vec![phrase!("choice-yes"), phrase!("choice-no")]);
        Self { form, right: Response::Choice(usize::from(!is_yes)) }
    }

    /// An answer that cannot be read is not a wrong one, so it gets an explanation instead.
    pub fn read(&self, typed: &str, names: &Names) -> Result<Response, Phrase> {
        let nodes =
            || read_order(&without_timestamps(typed), names).ok_or_else(|| phrase!("answer-not-names"));
        match &self.form {
            Form::Choice(options) => read_choice(typed, options, names)
                .map(Response::Choice)
                .ok_or_else(|| phrase!("answer-not-choice")),
            _ if is_nothing(typed) && names.find(typed.trim()).is_none() => Ok(Response::Nothing),
            Form::Whole | Form::Decimal => {
                // As in "t = 7" or "2 × 3 = 6".
                let result = typed.rsplit(['=', '＝']).next().unwrap_or_default();
                let number = read_result(result, self.form == Form::Whole);
                number.map(Response::number).ok_or_else(|| phrase!("answer-not-number"))
            }
            Form::Pointer(own) if is_self(typed) && nodes().is_err() => Ok(Response::Nodes(vec![*own])),
            Form::Queue if is_bare_pair(typed) => Err(phrase!("answer-ambiguous")),
            Form::Pointer(_) | Form::Order | Form::Queue => nodes().map(Response::nodes),
            Form::Set => nodes().map(Response::set),
        }
    }

    /// `response` as it reads in a sentence.
    pub fn in_words(&self, response: &Response) -> Value {
        match (response, &self.form) {
            (Response::Choice(index), Form::Choice(options)) => options[*index].clone().into(),
            (Response::Number(number), _) => figure(Some(*number)).into(),
            (Response::Nodes(nodes), _) => nodes.clone().into(),
            (Response::Nothing | Response::Choice(_), _) => phrase!("answer-nothing").into(),
        }
    }
}

/// One blank, as a student has filled it.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub response: Result<Response, Phrase>,
    pub is_right: bool,
}

impl Sheet {
    pub fn of_one_blank(form: Form, right: Response) -> Self {
        let label = phrase!("your-answer").into();
        let row = Row { subject: Subject::Everything, label, blanks: vec![Blank { form, right }] };
        Self { columns: Vec::new(), rows: vec![row] }
    }

    /// Row by row.
    pub fn blanks(&self) -> impl Iterator<Item = &Blank> {
        self.rows.iter().flat_map(|row| &row.blanks)
    }

    /// The row and the column of each blank.
    pub fn places(&self) -> impl Iterator<Item = (&Row, usize)> {
        self.rows.iter().flat_map(|row| (0..row.blanks.len()).map(move |column| (row, column)))
    }

    /// What names a blank: its row, and its column if there are several.
    pub fn name_of(&self, row: &Row, column: usize) -> Value {
        match self.columns.get(column + 1).filter(|_| row.blanks.len() > 1) {
            Some(heading) => phrase!("blank-name", row = row.label.clone(), column = heading.clone()).into(),
            None => row.label.clone(),
        }
    }

    pub fn right_answer(&self, names: &Names) -> String {
        join_cells(&self.blanks().map(|blank| blank.right.typed(names)).collect::<Vec<_>>())
    }

    /// `answer` with each choice in its own words, and any other cell as it was typed.
    pub fn in_words(&self, answer: &str, language: Language, names: &Names) -> String {
        let mut cells = split_cells(answer, self.blanks().count());
        for (cell, blank) in cells.iter_mut().zip(self.blanks()) {
            if let Ok(response) = blank.read(cell, names) {
                *cell = Voice { language, names }.value(&blank.in_words(&response));
            }
        }
        cells.join(" | ")
    }

    /// The first blank that is empty or cannot be read, and why.
    pub fn unreadable(&self, answer: &str, names: &Names) -> Option<Phrase> {
        let mut blanks = self.places().zip(self.mark(answer, names));
        blanks.find_map(|((row, column), marking)| {
            Some(phrase!("in-blank", blank = self.name_of(row, column), what = marking.response.err()?))
        })
    }

    /// In an answer that has been begun, an empty box for nodes stands for no nodes.
    pub fn mark(&self, answer: &str, names: &Names) -> Vec<Marking> {
        let cells = split_cells(answer, self.blanks().count());
        let is_begun = cells.iter().any(|cell| !cell.is_empty());
        let mut markings = Vec::new();
        for (blank, cell) in self.blanks().zip(&cells) {
            let response = match blank.form {
                _ if !cell.is_empty() => blank.read(cell, names),
                Form::Order | Form::Queue | Form::Set if is_begun => Ok(Response::Nothing),
                _ => Err(phrase!("goal-unanswered")),
            };
            markings.push(Marking { is_right: response.as_ref() == Ok(&blank.right), response });
        }
        markings
    }
}

/// An answer is one line, with a bar between its cells. Anything after the last cell stays in that cell.
pub fn split_cells(answer: &str, count: usize) -> Vec<String> {
    let mut cells: Vec<String> =
        answer.splitn(count, ['|', '｜']).map(|cell| cell.trim().to_owned()).collect();
    cells.resize(count, String::new());
    cells
}

pub fn join_cells(cells: &[String]) -> String {
    let cells: Vec<String> =
        cells.iter().map(|cell| cell.replace(['|', '｜'], " ").trim().to_owned()).collect();
    cells.join(" | ").trim_end_matches([' ', '|']).to_owned()
}
