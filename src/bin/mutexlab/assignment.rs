use crate::input::{read_bytes, text_or_link};
use crate::{Answer, Status, posing};
use mutexlab::assignment::{self, Assignment, HandIn, Paper, clean_student, not_for_moodle, read_students};
use mutexlab::phrase;
use mutexlab::scenario::{MAX_FILE_BYTES, Problem};
use mutexlab::text::{Language, decode};
use std::time::SystemTime;

#[derive(clap::Args)]
pub struct Options {
    /// The assignment's file or link, or - for standard input
    file: String,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Print the link for students
    Link {
        /// The address of the page
        #[arg(long, value_name = "URL")]
        base: String,
    },
    /// Print one student's questions
    Show {
        student: String,
        /// With the right answers and worked solutions
        #[arg(long)]
        solutions: bool,
    },
    /// Print the link that hands in these answers
    HandIn {
        student: String,
        /// One for each question: boxes with | between, steps on lines, or a program's text
        #[arg(allow_negative_numbers = true)]
        answers: Vec<String>,
        /// The address of the page
        #[arg(long, value_name = "URL")]
        base: String,
    },
    /// Print worksheets, as HTML for paper
    Worksheets(Students),
    /// Print their solutions, as HTML for paper
    Solutions(Students),
    /// Print the questions as Moodle XML
    Moodle {
        #[arg(long, value_name = "N")]
        variants: usize,
    },
    /// Print a made-up class's right, wrong, copied and missing work, as a Moodle grading worksheet
    SampleClass {
        #[arg(long, value_name = "N", default_value_t = 200)]
        students: usize,
    },
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Students {
    /// Variants 1 to N
    #[arg(long, value_name = "N")]
    variants: Option<u16>,
    /// A file of student IDs. Each gets the variant that the page gives them
    #[arg(long, value_name = "FILE")]
    students: Option<String>,
}

impl Students {
    fn ids(&self, language: Language) -> Result<Vec<String>, Problem> {
        match &self.students {
            Some(file) => read_students(&decode(&read_bytes(file, MAX_FILE_BYTES)?, language)),
            None => Ok((1..=self.variants.unwrap_or(0)).map(|number| number.to_string()).collect()),
        }
    }
}

pub fn assignment(options: &Options, language: Language) -> Answer {
    let describe = |problem: Problem| problem.in_words(language);
    let assignment =
        text_or_link(&options.file, language).and_then(|text| Assignment::read(&text)).map_err(describe)?;
    // A student's copy lacks the teacher's own solutions, which may be all that shows a challenge to have one.
    let is_for_a_student = matches!(options.task, Task::Show { .. } | Task::HandIn { .. });
    if let Some(flaw) = assignment.flaw(language).filter(|_| !is_for_a_student) {
        return Err(flaw);
    }
    Ok((carry_out(&options.task, &assignment, language).map_err(describe)?, Status::Fine))
}

fn carry_out(task: &Task, assignment: &Assignment, language: Language) -> Result<String, Problem> {
    let quietly = &mut |_: usize, _: usize| {};
    Ok(match task {
        Task::Link { base } => assignment.link().to_url(base) + "\n",
        Task::Show { student, solutions } => show(assignment, &clean_student(student)?, *solutions, language),
        Task::HandIn { student, answers, base } => {
            if answers.len() != assignment.items.len() {
                return Err(phrase!("answers-expected", count = assignment.items.len()).into());
            }
            let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
            let answers = assignment.keys().into_iter().zip(answers.iter().cloned()).collect();
            HandIn { student: clean_student(student)?, time, answers }.link(assignment).to_url(base) + "\n"
        }
        Task::Worksheets(students) => {
            assignment::print(assignment, Paper::Worksheets, &students.ids(language)?, language, quietly)?
        }
        Task::Solutions(students) => {
            assignment::print(assignment, Paper::Solutions, &students.ids(language)?, language, quietly)?
        }
        Task::Moodle { variants } => {
            let xml = assignment::moodle_xml(assignment, *variants, language, quietly)?;
            if let Some(notice) = not_for_moodle(assignment) {
                eprintln!("mutexlab: {}", language.say(&notice));
            }
            xml
        }
        Task::SampleClass { students } => {
            assignment::sample_class(assignment, *students, "https://example.org/", quietly)?
        }
    })
}

fn show(assignment: &Assignment, student: &str, has_solutions: bool, language: Language) -> String {
    let mut paragraphs = vec![format!("# {}", assignment.heading(language)), assignment.instructions.clone()];
    for (index, (item, posed)) in assignment.items.iter().zip(assignment.variant(student)).enumerate() {
        paragraphs.extend([
            format!("## {}", language.say(&item.heading(index))),
            item.text.clone(),
            posing::question(&posed, language),
        ]);
        paragraphs.extend(has_solutions.then(|| posing::solution(&posed, language)));
    }
    let paragraphs =
        paragraphs.iter().map(|paragraph| paragraph.trim_matches('\n')).filter(|it| !it.is_empty());
    paragraphs.collect::<Vec<_>>().join("\n\n") + "\n"
}
