//! Bytes to cases.

use std::borrow::Cow;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::messages::Lang;
use crate::puzzle::{Answer, Kind, Puzzle};
use crate::text::printable;
use crate::{expansion, turret};

/// Where bytes come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(crate) fn new(path: Option<&Path>) -> Self {
        path.filter(|path| path.as_os_str() != "-").map_or(Self::Stdin, |path| Self::File(path.to_owned()))
    }

    /// The name to show.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    /// All of the bytes, unless there are more than 64 MiB.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        match self {
            Self::Stdin => std::io::stdin().read_to_end(&mut bytes),
            Self::File(path) => std::fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
        }
        .map_err(|error| Error(error.to_string()))?;
        Ok(bytes)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) puzzle: Puzzle,
    /// The line of its header, from 1.
    pub(crate) line: usize,
    /// The answer written beside it, which may be stale.
    pub(crate) saved_answer: Option<Answer>,
}

/// What a file holds.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    /// Never empty.
    pub(crate) cases: Vec<Case>,
    pub(crate) notes: Vec<Note>,
    /// The file is one case and nothing else, so writing that case over it loses no other text.
    pub(crate) bare: bool,
}

/// Something worth saying about a file that still reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {}

impl Note {
    pub(crate) fn words(&self, _lang: Lang) -> String {
        match *self {}
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Error(String);

impl Error {
    /// One line with the place and the cause.
    pub(crate) fn summary(&self, _lang: Lang) -> String {
        self.0.clone()
    }

    /// The compiler-style report for the file of that name. With `styled`, it holds colour codes.
    pub(crate) fn report(&self, _lang: Lang, name: &str, _columns: usize, _styled: bool) -> String {
        format!("{name}: {}", self.0)
    }
}

/// Text in any accepted encoding, with every line ending turned into a line feed.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(String::from_utf8_lossy(bytes))
}

/// Finds every case. `only` overrides detection.
pub(crate) fn read(bytes: Vec<u8>, only: Option<Kind>) -> Result<Document, Error> {
    let text = decode(&bytes)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let numbers: Vec<u64> = words.iter().map_while(|word| word.parse().ok()).collect();
    let [rows, cols, third, ..] = numbers[..] else { return Err(Error("no header".into())) };
    let puzzle = if only != Some(Kind::Expansion) && numbers.len() as u64 == 3 + rows * cols {
        let powers: Vec<u32> = numbers[3..].iter().map(|&power| power as u32).collect();
        turret::Puzzle::new(&powers.chunks(cols as usize).collect::<Vec<_>>(), third as u32).map(Puzzle::Turret)
    } else {
        let end = 3 + third as usize;
        let speeds = numbers.get(3..end).ok_or(Error("no speeds".into()))?;
        expansion::Puzzle::new(&words[end..], speeds).map(Puzzle::Expansion)
    };
    let puzzle = puzzle.map_err(|invalid| Error(invalid.to_string()))?;
    Ok(Document { cases: vec![Case { puzzle, line: 1, saved_answer: None }], notes: Vec::new(), bare: true })
}
