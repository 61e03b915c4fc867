//! Learning with a goal: challenges, their judge and their par, graded homework, and the first visit.

mod answers;
mod cases;
mod class_list;
#[cfg(feature = "check")]
mod examine;
mod grade;
mod hand_out;
mod judge;
mod mark;
mod par;
#[cfg(feature = "check")]
mod solve;
mod statement;
#[cfg(feature = "check")]
mod timed_trial;
mod tour;
mod typed;

pub use answers::{answer_to, graded_answer};
pub use cases::{CaseResult, Shortfall, describe_case, tally};
pub use class_list::{ClassList, MAX_CLASS_LIST_BYTES};
#[cfg(feature = "check")]
pub use examine::examine;
pub use grade::{Examiner, Grades, grade};
pub use hand_out::{flaw, for_students};
pub use judge::{Judgement, Referee, altered_settings, judge};
pub use par::{NoSolution, Par};
#[cfg(feature = "check")]
pub use solve::{par, solve};
pub use statement::{assumptions, givens, statement};
pub use tour::Tour;
pub use typed::{is_same_answer, read_number, read_order};
