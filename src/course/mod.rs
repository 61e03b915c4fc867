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
mod posing;
#[cfg(feature = "check")]
mod solve;
mod statement;
#[cfg(feature = "check")]
mod timed_trial;
mod tour;

pub use answers::{answer_to, cheapest, graded_answer, sheet_of};
pub use cases::{CaseResult, Shortfall, describe_case, explain_results, tally};
pub use class_list::{ClassList, Entry, MAX_CLASS_LIST_BYTES, MAX_STUDENTS, Roster, is_only_links, links_in};
#[cfg(feature = "check")]
pub use examine::examine;
pub use grade::{Examiner, Grades, grade};
pub use hand_out::{flaw, for_students};
pub use judge::{Judgement, Referee, altered_settings, judge, judge_sets};
pub use mark::MOST_LINKS;
pub use par::{NoSolution, Par};
pub use posing::{Look, Posing};
#[cfg(feature = "check")]
pub use solve::{par, solve};
pub use statement::{assumptions, givens, rules, statement};
pub use tour::Tour;
