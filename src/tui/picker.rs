//! Choosing an example or a file.

use std::path::{Path, PathBuf, is_separator};

use tui_input::Input;

use super::open_cases::OpenCases;
use super::typed_path;
use crate::examples::{self, ExampleRef};
use crate::input::{self, Source, stamp};
use crate::locale::Locale;
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::text::printable;

/// The judge's largest board is half of this. Larger files would hold up the list.
const MAX_BYTES_PREVIEWED: u64 = 2 << 20;

#[derive(Clone)]
pub(super) enum Target {
    Example(ExampleRef),
    Folder(PathBuf),
    File(PathBuf),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) target: Target,
}

pub(super) enum Preview {
    Board { case: CaseRef, count: usize },
    Unreadable(input::Error),
    TooLarge,
    Nothing,
}

pub(super) struct Picker {
    pub(super) query: Input,
    /// The folder that a query with no path in it filters.
    home: PathBuf,
    /// The folder shown, and all that is in it.
    listing: (PathBuf, Vec<Entry>),
    pub(super) entries: Vec<Entry>,
    pub(super) selected: usize,
    /// Made just before drawing, so that a held arrow key reads one file a frame.
    pub(super) preview: Option<Preview>,
    examples: Examples,
    locale: Locale,
}

/// Where the examples stand in the list. Whoever has a file open is most likely after another file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Examples {
    First,
    Last,
    Hidden,
}

impl Picker {
    pub(super) fn new(folder: PathBuf, examples: Examples, locale: Locale) -> Self {
        let listing = (folder.clone(), list(&folder));
        let mut picker = Self {
            query: Input::default(),
            home: folder,
            listing,
            entries: Vec::new(),
            selected: 0,
            preview: None,
            examples,
            locale,
        };
        picker.filter();
        picker
    }

    pub(super) fn folder(&self) -> &Path {
        &self.listing.0
    }

    pub(super) fn enter(&mut self, folder: &Path) {
        *self = Self::new(
            std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()),
            Examples::Hidden,
            self.locale,
        );
    }

    /// Call when the query has changed. A query that holds a path lists that path's folder.
    pub(super) fn filter(&mut self) {
        let typed = typed_path::parse(self.query.value());
        let typed = typed.to_string_lossy();
        let (folder, wanted) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        let with_examples = folder.is_empty() && self.examples != Examples::Hidden;
        let folder = if folder.is_empty() {
            self.home.clone()
        } else {
            self.home.join(folder)
        };
        if folder != self.listing.0 {
            self.listing = (folder.clone(), list(&folder));
        }
        let wanted = printable(wanted).to_lowercase();
        let examples = examples::all().filter(|_| with_examples);
        let examples = examples.map(|example| Entry {
            name: example.get().name.to_owned(),
            target: Target::Example(example),
        });
        let hidden = |name: &str| name.starts_with('.') && name != ".." && !wanted.starts_with('.');
        let named = |entry: &Entry| entry.name.to_lowercase().contains(&wanted);
        let teaches = |entry: &Entry| matches!(entry.target, Target::Example(example) if self.locale.say(&example.get().title().then(example.get().lesson())).to_lowercase().contains(&wanted));
        let matches = |entry: &Entry| (named(entry) || teaches(entry)) && !hidden(&entry.name);
        self.entries = examples
            .chain(self.listing.1.iter().cloned())
            .filter(matches)
            .collect();
        let put_last = |entry: &Entry| {
            self.examples == Examples::Last && matches!(entry.target, Target::Example(_))
        };
        self.entries
            .sort_by_key(|entry| (!named(entry), put_last(entry)));
        self.selected = self
            .entries
            .iter()
            .position(|entry| entry.name.to_lowercase() == wanted)
            .unwrap_or(0);
        self.preview = None;
    }

    pub(super) fn select(&mut self, by: isize) {
        self.selected = self
            .selected
            .saturating_add_signed(by)
            .min(self.entries.len().saturating_sub(1));
        self.preview = None;
    }

    /// With nothing listed, the query itself, which may be a path from where the viewer was started.
    pub(super) fn choice(&self) -> Target {
        let typed = || Target::File(typed_path::parse(self.query.value()));
        self.entries
            .get(self.selected)
            .map_or_else(typed, |entry| entry.target.clone())
    }

    pub(super) fn prepare_preview(&mut self, only: Option<PuzzleRef>) {
        if self.preview.is_none() {
            self.preview = Some(
                match self.entries.get(self.selected).map(|entry| &entry.target) {
                    Some(Target::Example(example)) => Preview::Board {
                        case: example.case(),
                        count: 1,
                    },
                    Some(Target::File(path)) => preview_file(path, only),
                    Some(Target::Folder(_)) | None => Preview::Nothing,
                },
            );
        }
    }
}

fn preview_file(path: &Path, only: Option<PuzzleRef>) -> Preview {
    match stamp(path) {
        None => Preview::Nothing,
        Some((_, bytes)) if bytes > MAX_BYTES_PREVIEWED => Preview::TooLarge,
        Some(_) => OpenCases::read(&Source::File(path.to_owned()), only).map_or_else(
            Preview::Unreadable,
            |cases| Preview::Board {
                case: cases.all[0].case.clone(),
                count: cases.number_of(0).1,
            },
        ),
    }
}

/// The parent, then folders, then files. Pipes and devices are left out: reading one could wait for ever.
fn list(folder: &Path) -> Vec<Entry> {
    let mut entries: Vec<Entry> = (folder.read_dir().into_iter().flatten().flatten())
        .filter_map(|entry| {
            let (path, name) = (
                entry.path(),
                printable(&entry.file_name().to_string_lossy()),
            );
            let metadata = path
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_dir() || metadata.is_file())?;
            Some(Entry {
                name,
                target: if metadata.is_dir() {
                    Target::Folder(path)
                } else {
                    Target::File(path)
                },
            })
        })
        .collect();
    entries.sort_by_cached_key(|entry| {
        (
            matches!(entry.target, Target::File(_)),
            entry.name.to_lowercase(),
        )
    });
    if let Some(parent) = folder.parent().filter(|_| folder.is_dir()) {
        entries.insert(
            0,
            Entry {
                name: "..".to_owned(),
                target: Target::Folder(parent.to_owned()),
            },
        );
    }
    entries
}
