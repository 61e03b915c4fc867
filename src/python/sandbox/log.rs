//! What a running script tells of itself. Each note is a sign and a text.
//!
//! | Sign | Says |
//! |---|---|
//! | `!` | The handler begins. All before it was the program's top level |
//! | `#`, `*` | This line runs. `*` is the test of a `while` |
//! | `@` | The next deed is at this line |
//! | A letter | A deed, with its arguments |

use super::{Cause, Data, Deed, Fault, MOST_CHARS, MOST_WORK, Outcome, literal};

#[derive(Default)]
pub struct Log {
    pub outcome: Outcome,
    latest_line: Option<u32>,
    latest_loop: Option<u32>,
    deed_line: Option<u32>,
    chars: usize,
}

impl Log {
    /// These two say whether the script may go on.
    pub fn count(&mut self, instructions: u32) -> bool {
        self.outcome.work += instructions;
        if self.outcome.work > MOST_WORK {
            self.outcome.fault.get_or_insert(Fault { line: self.loop_line(), cause: Cause::Endless });
        }
        self.outcome.fault.is_none()
    }

    pub fn note(&mut self, note: &str) -> bool {
        let Some((sign, text)) = note.split_at_checked(1) else { return true };
        match (sign, text.parse::<u32>()) {
            ("!", _) => (self.outcome.lines_run, self.outcome.deeds, self.latest_loop) = Default::default(),
            ("@", Ok(line)) => self.deed_line = Some(line),
            ("#" | "*", Ok(line)) => {
                self.latest_line = Some(line);
                if sign == "*" {
                    self.latest_loop = Some(line);
                }
                if let Err(place) = self.outcome.lines_run.binary_search(&line) {
                    self.outcome.lines_run.insert(place, line);
                }
            }
            _ => {
                let line = self.deed_line.take().or(self.latest_line);
                self.chars += note.len();
                match read_deed(sign, text) {
                    _ if self.chars > MOST_CHARS => {
                        _ = self.outcome.fault.get_or_insert(Fault { line, cause: Cause::TooLarge })
                    }
                    Some(deed) => self.outcome.deeds.push((line, deed)),
                    None => {
                        _ = self
                            .outcome
                            .fault
                            .get_or_insert(Fault { line, cause: Cause::unkeepable(None, text) })
                    }
                }
            }
        }
        self.outcome.fault.is_none()
    }

    pub fn latest_line(&self) -> Option<u32> {
        self.latest_line
    }

    /// Where to look for a loop that does not end.
    fn loop_line(&self) -> Option<u32> {
        self.latest_loop.or(self.latest_line)
    }
}

fn read_deed(sign: &str, text: &str) -> Option<Deed> {
    match sign {
        "e" => return Some(Deed::Enter),
        "p" => return Some(Deed::Print(text.to_owned())),
        _ => {}
    }
    let Data::Tuple(mut arguments) = literal::read(text)? else { return None };
    Some(match (sign, arguments.pop()?) {
        ("c", name) => Deed::CancelTimer { name },
        ("t", after) => Deed::SetTimer { name: arguments.pop()?, after },
        (_, Data::Dict(pairs)) => {
            let mut fields = Vec::new();
            for (name, value) in pairs {
                let Data::Text(name) = name else { return None };
                fields.push((name, value));
            }
            Deed::Send { kind: arguments.pop()?, to: arguments.pop(), fields }
        }
        _ => return None,
    })
}
