//! The folder of failing cases.
//!
//! A case's name ends in a hash of its text. A file is removed only if its name still matches its
//! text, so one that the user added or edited is never touched.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::trial::Trial;
use crate::input::{self, Source};
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::runner::Spec;
use crate::save::{Replace, write_atomically};
use crate::text::printable;

const ROOT: &str = "gridstep-cases";
/// How many of our own cases a folder keeps. Each is run at the start of every check.
const MAX_CASES: usize = 20;
/// The command that opens a case has to fit on a line.
const MAX_NAME_CHARS: usize = 40;

pub(super) struct Folder(PathBuf);

impl Folder {
    /// A folder for each program, under the current one.
    pub(super) fn of(spec: &Spec) -> Self {
        let stem = spec.path().and_then(Path::file_stem);
        let stem = stem.map_or("command".into(), |stem| printable(&stem.to_string_lossy()));
        let name = stem.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
        let name: String = name.chars().take(MAX_NAME_CHARS).collect();
        Self(Path::new(ROOT).join(name))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    fn inputs(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let is_input = |path: &PathBuf| path.extension() == Some("in".as_ref()) && path.is_file();
        let inputs = entries.map(|entry| entry.path()).filter(is_input);
        inputs.sorted().collect()
    }

    /// Every case of this puzzle that the judge could give, the user's own included.
    pub(super) fn cases(&self, puzzle: PuzzleRef) -> Vec<CaseRef> {
        let cases = self.inputs().into_iter().flat_map(|path| read(&path));
        cases
            .filter(|case| case.puzzle() == puzzle && case.unjudged().is_none())
            .collect()
    }

    /// Writes both the input and the right answer or neither, and gives the input's path.
    pub(super) fn save(&self, label: &str, trial: &Trial) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let (input, answer) = (trial.case.to_string(), format!("{}\n", trial.expected));
        let hash = hash(input.as_bytes());
        let is_free = |path: &Path, text: &str| {
            path.symlink_metadata().is_err()
                || fs::read(path).is_ok_and(|held| held == text.as_bytes())
        };
        // If the user has edited the file of that name, the label gets a number.
        let numbered = (2..).map(|number| format!("{label}{number}"));
        let labels = [label.to_owned()].into_iter().chain(numbered);
        let path = labels
            .map(|label| self.0.join(format!("{label}-{hash}.in")))
            .find(|path| is_free(path, &input) && is_free(&path.with_extension("out"), &answer))
            .ok_or(ErrorKind::AlreadyExists)?;
        // The input goes last, because it is the file that makes a case.
        let output = path.with_extension("out");
        let is_new = create(&output, &answer)?;
        if let Err(error) = create(&path, &input) {
            if is_new {
                let _ = fs::remove_file(output);
            }
            return Err(error);
        }
        Ok(path)
    }

    /// Removes our oldest cases, but none of those just saved.
    pub(super) fn prune(&self, current: &[PathBuf]) {
        let is_ours = |path: &PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            fs::read(path).is_ok_and(|text| name.ends_with(&format!("-{}", hash(&text))))
        };
        let mut old = self.inputs();
        old.retain(|path| !current.contains(path) && is_ours(path));
        old.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        let surplus = (old.len() + current.len()).saturating_sub(MAX_CASES);
        for input in old.iter().take(surplus) {
            let answer = read(input).pop().map(|case| format!("{}\n", case.solve()));
            let output = input.with_extension("out");
            if fs::read_to_string(&output).ok() == answer {
                // A case that cannot be removed does no harm.
                let _ = fs::remove_file(input).and_then(|()| fs::remove_file(output));
            }
        }
    }
}

fn read(path: &Path) -> Vec<CaseRef> {
    let bytes = Source::File(path.to_owned()).bytes();
    let document = bytes.and_then(|bytes| input::read(bytes, None));
    let cases = document.into_iter().flat_map(|document| document.cases);
    cases.map(|found| found.case).collect()
}

/// Says whether the file is new.
fn create(path: &Path, text: &str) -> io::Result<bool> {
    match write_atomically(path, text.as_bytes(), Replace::Never) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|()| true),
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
fn hash(text: &[u8]) -> String {
    let hash = text.iter().fold(0x811c_9dc5_u32, |hash, &byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{:06x}", hash >> 8)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::check::solution::{Behaviour, Reply};
    use crate::puzzles::{expansion, turret};

    fn case(speed: u64) -> Trial {
        let puzzle = CaseRef::new(expansion::ExpansionCase::new(&["1.#"], &[speed]).unwrap());
        let reply = Reply {
            behaviour: Behaviour::Flooded,
            extra: None,
            may_hold_boards: false,
            undefined: None,
            elapsed: Duration::ZERO,
            run: None,
        };
        Trial::new(puzzle, reply, None)
    }

    /// A limit on the size of files stands in for a full disk. It holds for a whole process, so
    /// the test runs itself again.
    #[cfg(unix)]
    #[test]
    fn a_full_disk_leaves_no_part_of_a_case() {
        use rustix::process::{Resource, Rlimit, setrlimit};

        let Ok(room) = std::env::var("ROOM_ON_DISK") else {
            // Room for nothing, for half of the answer, and for the answer but half of the input.
            for room in ["0", "1", "6"] {
                let mut again = std::process::Command::new(std::env::current_exe().unwrap());
                again.arg("a_full_disk_leaves_no_part_of_a_case");
                let output = again.env("ROOM_ON_DISK", room).output().unwrap();
                let said = String::from_utf8_lossy(&output.stdout);
                assert!(said.contains(" 1 passed"), "{said}");
            }
            return;
        };
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())
            .unwrap();
        let current = room.parse().ok();
        let maximum = current;
        setrlimit(Resource::Fsize, Rlimit { current, maximum }).unwrap();
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().join("cases"));
        let error = folder.save("reach", &case(1)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::FileTooLarge);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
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
            2 * (MAX_CASES + 1)
        );
        assert!(folder.cases(&expansion::Expansion).contains(&case(49).case));
        assert_eq!(folder.cases(&turret::Turret), []);
    }
}
