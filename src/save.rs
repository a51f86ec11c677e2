//! Writing a user's file whole or not at all.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::view::{Message, ToMessage, msg};

/// Linux gives up on a chain of links at the same length.
const MAX_LINKS: usize = 40;

/// What may happen to a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replace {
    Never,
    Allowed,
}

/// Writes beside the file and renames, so that a failure leaves the old file as it was.
///
/// A link is followed and kept. The error is `AlreadyExists` for a file that may not be replaced, and
/// `PermissionDenied` for one that is read-only.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8], replace: Replace) -> io::Result<()> {
    write(path, bytes, replace, || true)
}

/// Replaces a file only if `may_go` says so at the last moment, when the new one is already on the disk.
pub(crate) fn replace_if(
    path: &Path,
    bytes: &[u8],
    may_go: impl FnOnce() -> bool,
) -> io::Result<()> {
    write(path, bytes, Replace::Allowed, may_go)
}

fn write(
    path: &Path,
    bytes: &[u8],
    replace: Replace,
    may_go: impl FnOnce() -> bool,
) -> io::Result<()> {
    let old = existing(path, replace)?;
    let target = follow_links(path)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".gridstep-");
    // A temporary file is private by default. The umask narrows this mode, as it does for any new file.
    #[cfg(unix)]
    if old.is_none() {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    // The crate's errors name the temporary file, which means nothing to the user.
    let mut file = builder
        .tempfile_in(folder_of(&target))
        .map_err(|error| error.kind())?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    match replace {
        Replace::Never => file.persist_noclobber(target),
        Replace::Allowed if may_go() => file.persist(target),
        Replace::Allowed => return Err(ErrorKind::AlreadyExists.into()),
    }?;
    Ok(())
}

/// Fails as a write is bound to, so that long work can be refused before it starts.
pub(crate) fn check(path: &Path, replace: Replace) -> io::Result<()> {
    existing(path, replace)?;
    fs::metadata(folder_of(&follow_links(path)?)).map(drop)
}

/// Why a write failed, in the user's language where the cause is a usual one.
pub(crate) fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("save-no-folder"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("save-read-only"),
        ErrorKind::IsADirectory => msg!("save-is-folder"),
        ErrorKind::StorageFull => msg!("save-disk-full"),
        _ => error.to_message(),
    }
}

/// The file that a write would replace.
fn existing(path: &Path, replace: Replace) -> io::Result<Option<Metadata>> {
    let refusal = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
        Ok(old) if old.is_dir() => ErrorKind::IsADirectory,
        Ok(_) if replace == Replace::Never => ErrorKind::AlreadyExists,
        // A rename would put a plain file in the place of a device or a pipe.
        Ok(old) if !old.is_file() => ErrorKind::Unsupported,
        Ok(old) if old.permissions().readonly() => ErrorKind::PermissionDenied,
        Ok(old) => return Ok(Some(old)),
    };
    Err(refusal.into())
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(ErrorKind::InvalidInput.into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(path: &Path, replace: Replace) -> ErrorKind {
        let kind = write_atomically(path, b"new", replace).unwrap_err().kind();
        assert_eq!(check(path, replace).unwrap_err().kind(), kind);
        kind
    }

    #[test]
    fn a_file_is_replaced_only_when_allowed_and_nothing_is_left_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        write_atomically(&path, b"old", Replace::Never).unwrap();
        assert_eq!(refusal(&path, Replace::Never), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        write_atomically(&path, b"new", Replace::Allowed).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_a_folder_and_a_missing_folder_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        fs::write(&path, "old").unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(
            refusal(&path, Replace::Allowed),
            ErrorKind::PermissionDenied
        );
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(
            refusal(folder.path(), Replace::Allowed),
            ErrorKind::IsADirectory
        );
        assert_eq!(
            refusal(&folder.path().join("missing/a.txt"), Replace::Never),
            ErrorKind::NotFound
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [ours, plain] = ["ours", "plain"].map(|name| folder.path().join(name));
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        write_atomically(&ours, b"old", Replace::Never).unwrap();
        assert_eq!(mode(&ours), mode(&plain));
        fs::set_permissions(&ours, fs::Permissions::from_mode(0o750)).unwrap();
        write_atomically(&ours, b"new", Replace::Allowed).unwrap();
        assert_eq!(mode(&ours), 0o750);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("real", &link).unwrap();
        write_atomically(&link, b"old", Replace::Never).unwrap();
        assert_eq!(refusal(&link, Replace::Never), ErrorKind::AlreadyExists);
        write_atomically(&link, b"new", Replace::Allowed).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("real")).unwrap(), b"new");
    }
}
