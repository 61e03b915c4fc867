//! Learning with a goal: challenges, their judge and their par, graded homework, and lessons.

mod answers;
mod grade;
mod judge;
mod lessons;
mod par;
mod statement;
mod typed;

pub use answers::answer_to;
pub use grade::{Grades, MAX_CLASS_LIST_BYTES, grade};
pub use judge::{Judgement, Referee, altered_settings, judge};
pub use lessons::{Lesson, Page, lessons};
pub use par::shortest_solution;
pub use statement::{assumptions, givens, statement};
pub use typed::is_same_answer;
