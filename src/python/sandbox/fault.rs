use serde::{Deserialize, Serialize};

/// Why a program cannot be compiled, or why a handler could not go on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    pub line: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cause {
    /// In the parser's words.
    Syntax(String),
    /// Punctuation from a Chinese keyboard or a word processor.
    Lookalike(char),
    Unclosed,
    /// One of the lab's functions stands without its brackets.
    NotCalled(String),
    /// What the function returns is compared with a word that is not among these.
    NoSuchWord {
        function: String,
        words: Vec<String>,
    },
    /// A statement or a function that the interpreter does not have.
    Lacks(String),
    LacksModule(String),
    TooDeep,
    NoNode,
    /// The name is that of both a method and a variable.
    NameClash(String),
    /// Python's own last line, such as `KeyError: 2`.
    Exception(String),
    /// `self` has no attribute of this name.
    Unset(String),
    /// This name of the lab's was looked for in `self`.
    NotOfSelf(String),
    /// A field of a message was given without its name.
    UnnamedField,
    /// The lab's call does not fit the method, which would need this first line.
    WrongParameters(String),
    Endless,
    Recursion,
    Memory,
    /// A handler changed this global, class attribute or default argument.
    Shared(String),
    /// A value of a type that cannot last. Without a variable, it was given to one of the lab's functions.
    Unkeepable {
        variable: Option<String>,
        value: String,
    },
    TooLarge,
    /// The interpreter itself died, or had to be killed.
    Crash,
}

impl Cause {
    pub fn unkeepable(variable: Option<&str>, value: &str) -> Self {
        Self::Unkeepable { variable: variable.map(str::to_owned), value: value.chars().take(60).collect() }
    }

    pub fn at(self, line: u32) -> Fault {
        Fault { line: Some(line), cause: self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}
