//! Files and standard input, read whole up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::Error;
use crate::text::printable;
use crate::view::msg;

/// Room for the largest board, 4000 by 4000, with spaces between its cells.
const MAX_MEBIBYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

/// Enough about a file to tell that it changed. There is none for a missing file, or one that cannot be read twice.
pub(crate) type Stamp = Option<(SystemTime, u64)>;

pub(crate) fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Where bytes come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(crate) fn new(path: Option<&Path>) -> Self {
        path.filter(|path| path.as_os_str() != "-")
            .map_or(Self::Stdin, |path| Self::File(path.to_owned()))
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
        let bytes = match self {
            Self::Stdin => match redirected_file() {
                Some(file) => read_file(file),
                None => read_up_to_limit(io::stdin().lock(), 0),
            },
            Self::File(path) => File::open(path).and_then(read_file),
        };
        bytes.map_err(|error| {
            Error::of_file(match error.kind() {
                // Windows calls opening a folder a denial of access.
                _ if matches!(self, Self::File(path) if path.is_dir()) => msg!("input-folder"),
                io::ErrorKind::IsADirectory => msg!("input-folder"),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => msg!("input-missing"),
                io::ErrorKind::PermissionDenied => msg!("input-denied"),
                io::ErrorKind::FileTooLarge => msg!("input-too-large", max = MAX_MEBIBYTES),
                _ => msg!("input-unreadable", cause = error),
            })
        })
    }
}

/// Standard input, if it is a file and so has a size.
fn redirected_file() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let file = File::from(handle.ok()?);
    file.metadata()
        .is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
        .then_some(file)
}

fn read_file(file: File) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    read_up_to_limit(file, size)
}

fn read_up_to_limit(mut reader: impl Read, size: u64) -> io::Result<Vec<u8>> {
    if size > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    // The spare byte is for a missing last line feed. Zeroed pages cost nothing, and let one call read everything.
    let mut bytes = vec![0; size as usize + 1];
    let filled = match reader.read(&mut bytes) {
        Ok(0) => return Ok(Vec::new()),
        Err(error) if error.kind() == io::ErrorKind::Interrupted => 0,
        result => result?,
    };
    bytes.truncate(filled);
    reader
        .take(MAX_BYTES + 1 - filled as u64)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        Err(io::ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_itself_is_read_and_an_endless_stream_is_refused() {
        assert_eq!(
            read_up_to_limit(io::repeat(b' ').take(MAX_BYTES), 0)
                .unwrap()
                .len() as u64,
            MAX_BYTES
        );
        assert_eq!(
            read_up_to_limit(io::repeat(b' '), 0).unwrap_err().kind(),
            io::ErrorKind::FileTooLarge
        );
    }

    #[test]
    fn a_file_of_known_size_is_read_with_no_growth() {
        let bytes = read_up_to_limit(io::repeat(b' ').take(5000), 5000).unwrap();
        assert_eq!((bytes.len(), bytes.capacity()), (5000, 5001));
    }
}
