//! What differs between systems. A program can run without these limits, so failing to set one is
//! no error.

use std::path::Path;
use std::process::ExitStatus;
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

/// The stack that a child's main thread gets, where that is known.
pub(super) fn inherited_stack_bytes() -> Option<u64> {
    #[cfg(unix)]
    return rustix::process::getrlimit(rustix::process::Resource::Stack).current;
    #[cfg(not(unix))]
    None
}

/// A search that never marks its cells would otherwise fill the machine's memory before its time is
/// up.
#[cfg(target_os = "linux")]
pub(super) fn cap_memory(process: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let bytes = Some(2 << 30);
    if let Some(pid) = Pid::from_raw(process as i32) {
        let _ = prlimit(
            Some(pid),
            Resource::Data,
            Rlimit {
                current: bytes,
                maximum: bytes,
            },
        );
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn cap_memory(_process: u32) {}

/// The longest that any of a process's threads has waited for a free core. Only Linux tells.
pub(super) fn time_kept_waiting(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let waits = threads.filter_map(|thread| {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .nth(1)?
            .parse()
            .ok()
    });
    Duration::from_nanos(waits.max().unwrap_or(0))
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
        0xC000_0094 => Some("INTEGER_DIVIDE_BY_ZERO"),
        0xC000_00FD => Some("STACK_OVERFLOW"),
        0xC000_0374 => Some("HEAP_CORRUPTION"),
        0xC000_0409 => Some("STACK_BUFFER_OVERRUN"),
        _ => None,
    }
}
