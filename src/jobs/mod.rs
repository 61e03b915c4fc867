//! Long work, as plain data that can cross to a Web Worker and back. The command uses the same forms.

#[cfg(feature = "check")]
mod checking;
mod results;
mod scope;
mod start;

#[cfg(feature = "check")]
pub use checking::check;
pub use results::{PropertyResult, fault_to_show};
pub use scope::{Subject, Unshown, describe_bounds, unshown};
pub use start::{starting_point, usual_seconds};

use crate::assignment::{HandIn, Mark, Marked, Paper, Upload};
use crate::audit::Property;
use crate::compare::{Costs, Study};
use crate::course::{CaseResult, ClassList, Grades, NoSolution, Par};
use crate::scenario::{Link, mentions_python};
use crate::text::Language;
use serde::{Deserialize, Serialize};

/// What the page asks of its worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Check {
        text: String,
        properties: Vec<Property>,
        megabytes: usize,
        seconds: f64,
    },
    Compare(Study),
    Par {
        text: String,
    },
    /// Tries a programming challenge's own program in its cases.
    Cases {
        text: String,
    },
    Grade {
        challenge: String,
        class_list: ClassList,
        language: Language,
    },
    Assignment {
        text: String,
        language: Language,
        task: AssignmentTask,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AssignmentTask {
    MarkClass(Vec<Upload>),
    MarkOne(HandIn),
    Print(Paper, Vec<String>),
    Moodle { variants: usize },
    SampleClass { students: usize, base: String },
}

impl Job {
    pub fn needs_python(&self) -> bool {
        match self {
            Self::Check { text, .. }
            | Self::Par { text }
            | Self::Cases { text }
            | Self::Assignment { text, .. } => mentions_python(text),
            Self::Compare(study) => !study.code.is_empty() || mentions_python(&study.text),
            Self::Grade { challenge, .. } => {
                Link::text_behind(challenge).is_ok_and(|text| mentions_python(&text))
            }
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Check(Vec<PropertyResult>),
    Compare(Vec<Costs>),
    Par(Result<Par, NoSolution>),
    /// Those that have been tried so far.
    Cases(Vec<CaseResult>),
    Examining {
        done: usize,
        programs: usize,
    },
    Grades(Result<Grades, String>),
    Progress {
        done: usize,
        count: usize,
    },
    Marked(Result<Marked, String>),
    Marks(Vec<Mark>),
    File(Result<String, String>),
}

/// What the worker sends back, again and again until `is_final`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    pub answer: Answer,
    pub is_final: bool,
    pub seconds: f64,
    /// The worker's whole memory.
    pub bytes: usize,
}
