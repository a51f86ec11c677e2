//! What differs between systems. A program can run without these limits, so failing to set one is
//! no error.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::Duration;

/// Judges let the stack grow to the memory limit.
pub(super) const STACK_BYTES: u64 = 256 << 20;

/// Gives every later child a deep stack and no core dump. Setting them in the child alone would
/// need `unsafe`.
pub(super) fn set_inherited_limits() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
            let maximum = getrlimit(resource).maximum;
            let _ = setrlimit(
                resource,
                Rlimit {
                    current: Some(wanted.min(maximum.unwrap_or(wanted))),
                    maximum,
                },
            );
        }
    }
}

/// How much of its stack Node can be told to use.
pub(super) fn node_stack_bytes() -> u64 {
    #[cfg(unix)]
    {
        let stack = rustix::process::getrlimit(rustix::process::Resource::Stack);
        stack.current.unwrap_or(STACK_BYTES) / 2
    }
    // `node.exe` is linked with 8 MiB, and cannot be given more.
    #[cfg(not(unix))]
    {
        7 << 20
    }
}

/// The most resident memory, in bytes, that a process or any of its descendants has held. It is 0
/// on macOS, which has no `/proc`.
///
/// The system's own caps count memory that is only reserved, and so would stop a virtual machine or
/// a sanitizer as it starts.
#[cfg(unix)]
pub(super) fn peak_memory(child: &Child) -> u64 {
    fn kilobytes(process: u32) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let own = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        let children = of_each_thread(process, "children");
        let children: String = children.map(|(_, ids)| ids).collect();
        let children = children.split_whitespace().flat_map(str::parse);
        children.filter_map(kilobytes).max().max(own.parse().ok())
    }
    kilobytes(child.id()).unwrap_or(0) << 10
}

/// The most resident memory, in bytes, that the process itself has held.
#[cfg(windows)]
pub(super) fn peak_memory(child: &Child) -> u64 {
    use std::os::windows::io::AsRawHandle;

    win32job::utils::get_process_memory_info(child.as_raw_handle() as isize)
        .map_or(0, |memory| memory.peak_working_set_size as u64)
}

/// The text of one of the files that Linux keeps on each thread, with the thread's id.
fn of_each_thread(process: u32, file: &str) -> impl Iterator<Item = (OsString, String)> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter();
    threads.flatten().flatten().filter_map(move |thread| {
        let text = fs::read_to_string(thread.path().join(file)).ok()?;
        Some((thread.file_name(), text))
    })
}

/// The nanoseconds that each of a process's threads has waited for a free core. Only Linux tells.
#[derive(Debug, Default)]
pub(super) struct Waits(HashMap<OsString, u64>);

impl Waits {
    pub(super) fn of(process: u32) -> Self {
        let times = of_each_thread(process, "schedstat");
        let wait = |times: String| times.split(' ').nth(1)?.parse().ok();
        let waits = times.filter_map(|(thread, times)| Some((thread, wait(times)?)));
        Self(waits.collect())
    }

    pub(super) fn longest_since(&self, earlier: &Self) -> Duration {
        let before = |thread| earlier.0.get(thread).copied().unwrap_or(0);
        let waits = self.0.iter();
        let waits = waits.map(|(thread, wait)| wait.saturating_sub(before(thread)));
        Duration::from_nanos(waits.max().unwrap_or(0))
    }
}

#[cfg(unix)]
pub(super) fn exit_status(code: u8) -> ExitStatus {
    std::os::unix::process::ExitStatusExt::from_raw(i32::from(code) << 8)
}

#[cfg(windows)]
pub(super) fn exit_status(code: u8) -> ExitStatus {
    std::os::windows::process::ExitStatusExt::from_raw(code.into())
}

#[cfg(unix)]
pub(super) fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub(super) fn is_executable(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

#[cfg(unix)]
pub(super) fn signal_name(status: ExitStatus) -> Option<&'static str> {
    signal_hook::low_level::signal_name(std::os::unix::process::ExitStatusExt::signal(&status)?)
}

#[cfg(not(unix))]
pub(super) fn signal_name(status: ExitStatus) -> Option<&'static str> {
    match status.code()? as u32 {
        0xC000_0005 => Some("ACCESS_VIOLATION"),
        0xC000_001D => Some("ILLEGAL_INSTRUCTION"),
        0xC000_007B => Some("INVALID_IMAGE_FORMAT"),
        0xC000_0094 => Some("INTEGER_DIVIDE_BY_ZERO"),
        0xC000_00FD => Some("STACK_OVERFLOW"),
        0xC000_0135 => Some("DLL_NOT_FOUND"),
        0xC000_0139 => Some("ENTRYPOINT_NOT_FOUND"),
        0xC000_0374 => Some("HEAP_CORRUPTION"),
        0xC000_0409 => Some("STACK_BUFFER_OVERRUN"),
        _ => None,
    }
}
