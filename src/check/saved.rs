//! The folder of failing cases.
//!
//! A case's name ends in a hash of its text. Only a file whose name still fits its text is ours to remove, so a file
//! that the user added or edited is never touched.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::lab::Trial;
use crate::input::{self, Source};
use crate::puzzle::{Kind, Puzzle};
use crate::runner::Spec;
use crate::text::printable;

const ROOT: &str = "gridstep-cases";
/// How many of our own cases a folder keeps. The oldest go first.
const MOST_KEPT: usize = 20;

pub(super) struct Folder(PathBuf);

impl Folder {
    /// A folder for each program, under the current one.
    pub(super) fn of(spec: &Spec) -> Self {
        let stem = spec
            .path()
            .and_then(Path::file_stem)
            .map(|stem| printable(&stem.to_string_lossy()));
        let plain = |c: char| {
            if c.is_alphanumeric() || c == '-' {
                c
            } else {
                '_'
            }
        };
        let name: String = stem
            .as_deref()
            .unwrap_or("command")
            .chars()
            .take(40)
            .map(plain)
            .collect();
        Self(Path::new(ROOT).join(name))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    fn inputs(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut inputs: Vec<_> = paths
            .filter(|path| path.extension() == Some("in".as_ref()) && path.is_file())
            .collect();
        inputs.sort();
        inputs
    }

    /// Every case of this puzzle that the judge could give, the user's own included.
    pub(super) fn cases(&self, kind: Kind) -> Vec<Puzzle> {
        let cases = self.inputs().into_iter().flat_map(|path| read(&path));
        cases
            .filter(|puzzle| puzzle.kind() == kind && puzzle.unjudged().is_none())
            .collect()
    }

    /// Writes the input and the right answer, and gives the input's path.
    pub(super) fn save(&self, label: &str, case: &Trial) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let (text, answer) = (case.puzzle.to_string(), format!("{}\n", case.right));
        let tag = tag(text.as_bytes());
        for attempt in 1.. {
            let label = if attempt == 1 {
                label.to_owned()
            } else {
                format!("{label}{attempt}")
            };
            let path = self.0.join(format!("{label}-{tag}.in"));
            let pair = [(path.clone(), &text), (path.with_extension("out"), &answer)];
            let is_free = |(path, text): &(PathBuf, &String)| {
                path.symlink_metadata().is_err()
                    || fs::read(path).is_ok_and(|held| held == text.as_bytes())
            };
            if pair.iter().all(is_free) {
                pair.iter()
                    .try_for_each(|(path, text)| create(path, text))?;
                return Ok(path);
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Removes our oldest cases, but none of those just saved.
    pub(super) fn prune(&self, current: &[PathBuf]) {
        let is_ours = |path: &PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            fs::read(path).is_ok_and(|text| name.ends_with(&format!("-{}", tag(&text))))
        };
        let mut old: Vec<PathBuf> = self
            .inputs()
            .into_iter()
            .filter(|path| !current.contains(path) && is_ours(path))
            .collect();
        old.sort_by_cached_key(|path| {
            path.metadata()
                .and_then(|file| file.modified())
                .unwrap_or(SystemTime::UNIX_EPOCH)
        });
        let surplus = (old.len() + current.len()).saturating_sub(MOST_KEPT);
        for path in old.iter().take(surplus) {
            let answer = read(path)
                .pop()
                .map(|puzzle| format!("{}\n", puzzle.solve()));
            if fs::read_to_string(path.with_extension("out")).ok() == answer {
                // A case that cannot be removed does no harm.
                let _ = fs::remove_file(path)
                    .and_then(|()| fs::remove_file(path.with_extension("out")));
            }
        }
    }
}

fn read(path: &Path) -> Vec<Puzzle> {
    let document = Source::File(path.to_owned())
        .bytes()
        .and_then(|bytes| input::read(bytes, None));
    document
        .into_iter()
        .flat_map(|document| document.cases)
        .map(|case| case.puzzle())
        .collect()
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    match File::create_new(path) {
        Ok(mut file) => file.write_all(text.as_bytes()),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        Err(error) => Err(error),
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
fn tag(text: &[u8]) -> String {
    let hash = text.iter().fold(0x811c_9dc5_u32, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{:06x}", hash >> 8)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;
    use std::time::Duration;

    use super::*;
    use crate::check::subject::{Outcome, Reply};

    fn case(speed: u64) -> Rc<Trial> {
        let puzzle = Puzzle::Expansion(
            crate::puzzles::expansion::ExpansionCase::new(&["1.#"], &[speed]).unwrap(),
        );
        let reply = Reply {
            outcome: Outcome::Flooded,
            extra: None,
            chatty: false,
            undefined: None,
            elapsed: Duration::ZERO,
        };
        Trial::new(puzzle, reply, None)
    }

    #[test]
    fn an_edited_case_is_neither_overwritten_nor_pruned() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().join("cases"));
        let edited = folder.save("reach", &case(1)).unwrap();
        assert_eq!(folder.save("reach", &case(1)).unwrap(), edited);
        fs::write(&edited, "1 2 1\n7\n1.\n").unwrap();
        assert_ne!(folder.save("reach", &case(1)).unwrap(), edited);
        for speed in 2..50 {
            folder.prune(&[folder.save("reach", &case(speed)).unwrap()]);
        }
        assert_eq!(fs::read_to_string(&edited).unwrap(), "1 2 1\n7\n1.\n");
        assert_eq!(
            fs::read_dir(folder.path()).unwrap().count(),
            2 * (MOST_KEPT + 1)
        );
        assert!(folder.cases(Kind::Expansion).contains(&case(49).puzzle));
        assert_eq!(folder.cases(Kind::Turret), []);
    }
}
