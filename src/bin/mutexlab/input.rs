use mutexlab::phrase;
use mutexlab::scenario::{Link, MAX_FILE_BYTES, Problem, Refusal, Scenario, Source, is_program_file, read};
use mutexlab::simulate::History;
use mutexlab::text::{Language, Voice, decode};
use mutexlab::topology::Names;
use std::io::Read;
use std::path::Path;

/// The scenario that a FILE argument stands for.
pub struct Input {
    pub text: String,
    pub source: Source,
    names: Names,
    language: Language,
}

impl Input {
    pub fn load(file: &str, language: Language) -> Result<Self, String> {
        let input = Self::load_as_it_is(file, language)?;
        match &input.source.compile_error {
            Some(problem) => Err(problem.describe(input.voice())),
            None => Ok(input),
        }
    }

    /// Its program, if it has one, need not compile.
    pub fn load_as_it_is(file: &str, language: Language) -> Result<Self, String> {
        let text = text_or_link(file, language).map_err(|problem| problem.in_words(language))?;
        Self::of(file, text, language)
    }

    /// `text` is from [`text_or_link`].
    pub fn of(file: &str, mut text: String, language: Language) -> Result<Self, String> {
        let describe = |problem: Problem| problem.in_words(language);
        if is_link(file) {
            text = Link::parse(&text).text().map_err(describe)?.ok_or_else(|| language.text("link-empty"))?;
        }
        let source = if is_program_file(file) {
            Scenario::of_program(&text).map(Source::from).map_err(Problem::from)
        } else {
            read(&text)
        };
        let source = source.map_err(describe)?;
        Ok(Self { names: source.scenario.all_names(), text, source, language })
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { language: self.language, names: &self.names }
    }

    pub fn describe(&self, refusal: Refusal) -> String {
        self.source.locate(refusal).describe(self.voice())
    }

    /// Fails where the page would.
    pub fn history(&self) -> Result<History, String> {
        let history = self.source.history().map_err(|problem| problem.describe(self.voice()))?;
        match self.source.low_stamp() {
            Some(problem) => Err(problem.describe(self.voice())),
            None => Ok(history),
        }
    }
}

/// What a FILE argument holds, or the argument itself if it is a link.
pub fn text_or_link(file: &str, language: Language) -> Result<String, Problem> {
    if is_link(file) { Ok(file.to_owned()) } else { Ok(decode(&read_bytes(file, MAX_FILE_BYTES)?, language)) }
}

fn is_link(file: &str) -> bool {
    (file.contains('#') || file.contains("://")) && !Path::new(file).exists()
}

/// A file or standard input.
pub fn read_bytes(file: &str, max_bytes: usize) -> Result<Vec<u8>, Problem> {
    let unreadable = |error: std::io::Error| phrase!("cannot-read", path = file, reason = error.to_string());
    let reader: Box<dyn Read> = if file == "-" {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(file).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    reader.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > max_bytes {
        return Err(phrase!("too-large", limit = max_bytes / 1_000_000).into());
    }
    Ok(bytes)
}
