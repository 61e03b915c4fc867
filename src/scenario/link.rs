//! A scenario in a URL's fragment: `#step=12&t=4.5&v1=<data>`.
//!
//! The data is the scenario's text, packed with zlib and written in URL-safe base64. It comes last, so
//! that a link cut short always fails zlib's checksum and never opens as something else.

use super::{MAX_FILE_BYTES, Problem};
use crate::audit::Moment;
use crate::phrase;
use crate::time::Time;
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, URL_SAFE_NO_PAD};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// How to show the scenario. Names and values are plain words, which need no escaping.
    options: Vec<(String, String)>,
    packed: Option<(String, String)>,
}

fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

/// zlib knows where its data ends, so any words that were run into the link do no harm.
fn unpack(packed: &str) -> Result<String, Problem> {
    const LENIENT: GeneralPurpose =
        GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
    let length =
        packed.find(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).unwrap_or(packed.len());
    // One letter alone is less than a byte.
    let bytes =
        LENIENT.decode(&packed[..length - usize::from(length % 4 == 1)]).map_err(|_| phrase!("link-cut"))?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_FILE_BYTES) {
        Ok(text) => String::from_utf8(text).map_err(|_| phrase!("link-cut").into()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(phrase!("too-large", limit = MAX_FILE_BYTES / 1_000_000).into())
        }
        Err(_) => Err(phrase!("link-cut").into()),
    }
}

impl Link {
    /// Whether its scenario, lesson or assignment cannot be read without the interpreter.
    pub fn needs_python(&self) -> bool {
        [self.text(), self.text_of("story"), self.text_of("assignment")]
            .into_iter()
            .flatten()
            .flatten()
            .any(|text| super::mentions_python(&text))
    }

    /// The scenario in a file that holds either that or only its link.
    pub fn text_behind(file: &str) -> Result<String, Problem> {
        let linked = if file.trim().contains('\n') { None } else { Self::parse(file).text()? };
        Ok(linked.unwrap_or_else(|| file.to_owned()))
    }

    pub fn to_scenario(text: &str) -> Self {
        Self { options: Vec::new(), packed: Some(("v1".to_owned(), pack(text))) }
    }

    /// Takes a whole URL or only its fragment, even if a mail program has wrapped or punctuated it.
    pub fn parse(url: &str) -> Self {
        let fragment: String = url.split_once('#').map_or("", |(_, it)| it).split_whitespace().collect();
        let fragment = fragment.replace("&amp;", "&");
        let fragment =
            fragment.trim_end_matches(|it: char| !it.is_ascii_alphanumeric() && !"-_=".contains(it));
        let mut link = Self::default();
        for part in fragment.split('&').filter(|part| !part.is_empty()) {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let pair = (name.to_lowercase(), value.to_owned());
            if pair.0.strip_prefix('v').is_some_and(|version| version.parse::<u32>().is_ok()) {
                link.packed = Some(pair);
            } else {
                link.options.push(pair);
            }
        }
        link
    }

    /// The scenario's text, or `None` if the link never had one.
    pub fn text(&self) -> Result<Option<String>, Problem> {
        let Some((version, packed)) = &self.packed else {
            return if self.option("step").is_some() { Err(phrase!("link-cut").into()) } else { Ok(None) };
        };
        if version != "v1" {
            return Err(phrase!("link-newer").into());
        }
        unpack(packed).map(Some)
    }

    /// Carries the challenge that an attempt has departed from, so that it is still judged against that.
    pub fn with_challenge(self, text: &str) -> Self {
        self.with_text("challenge", text)
    }

    /// For an option that holds a whole file.
    pub fn with_text(self, name: &str, text: &str) -> Self {
        self.with(name, pack(text))
    }

    pub fn text_of(&self, name: &str) -> Result<Option<String>, Problem> {
        self.option(name).map(unpack).transpose()
    }

    pub fn challenge(&self) -> Result<Option<String>, Problem> {
        self.text_of("challenge")
    }

    pub fn without_scenario(self) -> Self {
        Self { packed: None, ..self }
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.options.push((name.to_owned(), value.to_string()));
        self
    }

    /// For an option that holds someone's own words.
    pub fn with_words(self, name: &str, words: &str) -> Self {
        self.with(name, utf8_percent_encode(words, NON_ALPHANUMERIC))
    }

    pub fn words(&self, name: &str) -> Option<String> {
        Some(percent_decode_str(&self.option(name)?.replace('+', " ")).decode_utf8_lossy().into_owned())
    }

    pub fn at(self, moment: Moment) -> Self {
        self.with("step", moment.event).with("t", moment.time)
    }

    pub fn moment(&self) -> Option<Moment> {
        let units: f64 = self.option("t").and_then(|time| time.parse().ok()).unwrap_or(0.0);
        // Rounded here because a long run's clock can pass what a scenario may state.
        let time = Time(((units * 1000.0).round() as u64).min(u64::MAX / 4));
        Some(Moment { event: self.option("step")?.parse().ok()?, time })
    }

    /// `base` is the page's address. Any fragment that it has is replaced.
    pub fn to_url(&self, base: &str) -> String {
        let parts: Vec<String> =
            self.options.iter().chain(&self.packed).map(|(name, it)| format!("{name}={it}")).collect();
        format!("{}#{}", base.split('#').next().unwrap_or_default(), parts.join("&"))
    }
}
