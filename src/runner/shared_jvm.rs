//! Runs a Java program on many small cases in one JVM, since starting one takes far longer than
//! such a case does.
//!
//! `assets/runner/GridstepHost.java` loads the program's unmodified classes anew for each request.
//! A request is one byte, a count of properties, each one's name and value, and the input. Numbers
//! are four bytes, the highest first, and each text comes after its length. The host ends a run
//! with a mark on both of its streams. A program that exits, or has to be stopped, takes its JVM
//! with it, and the next run starts another.

use std::io::{self, PipeWriter, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::capture::Runs;
use super::cleanup::lock;
use super::process::{Invocation, Output, Process};
use super::{Error, Keep, Options};

pub(super) const HOST_FILE: &str = "GridstepHost.java";
pub(super) const HOST_SOURCE: &str = include_str!("../../assets/runner/GridstepHost.java");
/// The heap starts small, so that earlier runs' garbage does not count against the memory limit.
/// An exception keeps its trace however often those runs threw it.
pub(super) const HOST_FLAGS: [&str; 2] = ["-Xms64m", "-XX:-OmitStackTraceInFastThrow"];
pub(super) const HOST_CLASS: &str = "gridstep.GridstepHost";

#[derive(Debug)]
pub(super) struct SharedJvms {
    host: Invocation,
    /// The program was seen to behave here as in a JVM of its own.
    is_trusted: AtomicBool,
    idle: Mutex<Vec<Jvm>>,
}

#[derive(Debug)]
struct Jvm {
    process: Process,
    requests: PipeWriter,
    keep: Keep,
}

impl SharedJvms {
    pub(super) fn new(host: Invocation) -> Self {
        Self {
            host,
            is_trusted: AtomicBool::new(false),
            idle: Mutex::default(),
        }
    }

    pub(super) fn is_trusted(&self) -> bool {
        self.is_trusted.load(Ordering::Relaxed)
    }

    pub(super) fn trust(&self) {
        self.is_trusted.store(true, Ordering::Relaxed);
    }

    pub(super) fn run(
        &self,
        input: &[u8],
        options: Options,
        max_bytes: u64,
        properties: &[(&str, String)],
    ) -> Result<Output, Error> {
        let idle = lock(&self.idle).pop();
        let mut jvm = match idle.filter(|jvm| jvm.keep == options.keep && jvm.process.is_alive()) {
            Some(jvm) => jvm,
            None => self.start(options.keep)?,
        };
        // If the JVM has gone, its exit status says so.
        let _ = jvm.requests.write_all(&request(input, properties));
        let (output, process) = jvm.process.wait(options.limit, max_bytes)?;
        // Only the peak is known, so one that has come near the limit cannot tell the next run's.
        if let Some(process) = process.filter(|process| process.peak_memory() < max_bytes / 2) {
            lock(&self.idle).push(Jvm { process, ..jvm });
        }
        Ok(output)
    }

    fn start(&self, keep: Keep) -> Result<Jvm, Error> {
        let (stdin, requests) = io::pipe()?;
        Ok(Jvm {
            process: self.host.start(stdin.into(), keep, Runs::Many)?,
            requests,
            keep,
        })
    }
}

fn request(input: &[u8], properties: &[(&str, String)]) -> Vec<u8> {
    let number = |number: usize| (number as u32).to_be_bytes();
    let mut request = [&[0], &number(properties.len())[..]].concat();
    let texts = properties.iter().flat_map(|(name, value)| [*name, value]);
    for text in texts.map(str::as_bytes).chain([input]) {
        request.extend(number(text.len()));
        request.extend(text);
    }
    request
}
