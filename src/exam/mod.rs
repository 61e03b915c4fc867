//! Exam questions about a scenario: the blanks to fill, their right answers, why an answer is wrong, and a
//! worked solution. `practice` makes such questions, and `course` puts them into words.

mod decisions;
mod diagnosis;
mod key;
mod run;
mod sheet;
mod solution;
mod typed;

pub use decisions::decider;
pub use diagnosis::{Diagnosis, diagnose};
pub use key::{TieOrder, can_ask, has_one_answer, tie_order};
pub use run::variable;
pub use sheet::{Blank, Form, Marking, Response, Row, Sheet, Subject, join_cells, split_cells};
pub use solution::{Solution, SolutionStep, whole_run};
pub use typed::{read_number, read_order};
