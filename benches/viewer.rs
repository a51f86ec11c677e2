//! Times the real viewer in a 200×50 pseudo-terminal, from a key to the end of the frame that answers it.
//!
//! `cargo bench --bench viewer -- [FILE…]` measures the files given, or else boards made here at three sizes.

#[path = "../tests/terminal/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod terminal;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use terminal::{GRIDSTEP, Terminal, command, size};

/// Every frame is one synchronized update.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const LEFT: &str = "\x1b[D";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let mut files: Vec<PathBuf> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .map(PathBuf::from)
        .collect();
    if files.is_empty() {
        files = made_boards(folder.path());
    }
    println!(
        "{:22} {:>8} {:>8} {:>9} {:>9} {:>9} {:>8} {:>8}",
        "ms", "first", "ready", "seek mid", "seek max", "500 keys", "idle CPU", "peak MiB"
    );
    for file in &files {
        measure(&std::path::absolute(file).unwrap());
    }
    println!(
        "\n{:22} {:>12} {:>12}",
        "motion at 160×45", "ms a frame", "frames/s"
    );
    let flood = field(1000).replacen("\n1 1\n", "\n150 150\n", 1);
    for (name, text) in [
        ("turret-10", turrets(10, 1000, 5000)),
        ("flood-1000", flood),
    ] {
        let file = folder.path().join(name);
        std::fs::write(&file, text).unwrap();
        motion(&file);
    }
}

/// Steps forward ten times, letting each animation play out. A frame's cost is the viewer's CPU time for it.
fn motion(file: &Path) {
    let mut terminal = Terminal::start(
        command(GRIDSTEP, &["--lang", "en", file.to_str().unwrap()]),
        size(160, 45),
    );
    let process = terminal.wait_for("to begin").child.process_id().unwrap();
    let frames = |terminal: &Terminal| {
        terminal
            .written
            .windows(END_OF_FRAME.len())
            .filter(|&bytes| bytes == END_OF_FRAME)
            .count()
    };
    let (mut counts, before) = (Vec::new(), cpu_time(process));
    for _ in 0..10 {
        terminal.written.clear();
        terminal.press("\x1b[C");
        std::thread::sleep(Duration::from_millis(700));
        // The prompt marks the end of the step's frames.
        counts.push(frames(terminal.press("g").wait_for("Go to")));
        terminal
            .press("\x1b")
            .wait_until("the prompt closes", |terminal| {
                !terminal.parser.screen().contents().contains("Go to")
            });
    }
    let spent = cpu_time(process)
        .zip(before)
        .map_or(f64::NAN, |(after, before)| (after - before) / 1e6);
    // The longest animation takes 0.6 s.
    let (each, rate) = (
        spent / counts.iter().sum::<usize>() as f64,
        *counts.iter().max().unwrap() as f64 / 0.6,
    );
    println!(
        "{:22} {each:12.2} {rate:12.0}",
        file.file_stem().unwrap().display().to_string()
    );
}

fn measure(file: &Path) {
    let started = Instant::now();
    let mut terminal = Terminal::start(
        command(GRIDSTEP, &["--lang", "en", file.to_str().unwrap()]),
        size(200, 50),
    );
    terminal.wait_for("q quit");
    let first = started.elapsed();
    terminal.wait_for("to begin");
    let ready = started.elapsed();
    terminal.wait_until("a whole frame", |terminal| {
        terminal.written.ends_with(END_OF_FRAME)
    });

    let mut seeks = Vec::new();
    for round in 1..=10 {
        // End, a step back, Home, then on to a turn and a step back from there.
        seeks.extend(["\x1b[F", LEFT, "\x1b[H", "\x1b[6~"].map(|key| timed(&mut terminal, key)));
        terminal
            .press(&format!("g{}", 37 * round))
            .wait_for(&format!(": {}", 37 * round));
        seeks.extend(["\r", LEFT].map(|key| timed(&mut terminal, key)));
    }
    seeks.sort();

    let started = Instant::now();
    terminal
        .press(&"\x1b[C".repeat(500))
        .press("g")
        .wait_for("Go to");
    let held = started.elapsed();

    let process = terminal.child.process_id().unwrap();
    let busy = cpu_time(process);
    std::thread::sleep(Duration::from_secs(2));
    let idle = cpu_time(process)
        .zip(busy)
        .map_or(f64::NAN, |(after, before)| (after - before) / 2e6);
    let [first, ready, median, worst, held] = [
        first,
        ready,
        seeks[seeks.len() / 2],
        seeks[seeks.len() - 1],
        held,
    ]
    .map(|time| time.as_secs_f64() * 1e3);
    let (name, peak) = (
        file.file_stem().unwrap().display().to_string(),
        peak_mib(process).unwrap_or(f64::NAN),
    );
    println!(
        "{name:22} {first:8.1} {ready:8.1} {median:9.1} {worst:9.1} {held:9.1} {idle:6.2}/s {peak:8.1}"
    );
}

fn timed(terminal: &mut Terminal, key: &str) -> Duration {
    terminal.written.clear();
    let started = Instant::now();
    terminal.press(key).wait_until("a frame", |terminal| {
        terminal.written.ends_with(END_OF_FRAME)
    });
    started.elapsed()
}

/// Nanoseconds on a core, over all threads. Only Linux tells.
fn cpu_time(process: u32) -> Option<f64> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .ok()?
        .flatten();
    threads
        .map(|thread| {
            std::fs::read_to_string(thread.path().join("schedstat"))
                .ok()?
                .split(' ')
                .next()?
                .parse::<f64>()
                .ok()
        })
        .sum()
}

fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kib / 1024.0)
}

/// Each size has about ten times the cells or turns of the one before, up to gridstep's limits.
fn made_boards(folder: &Path) -> Vec<PathBuf> {
    let mut boards = Vec::new();
    for (name, board) in [
        ("field", field as fn(usize) -> String),
        ("corridor", corridor),
    ] {
        boards.extend([400, 1265, 4000].map(|side| (format!("{name}-{side}"), board(side))));
    }
    boards.push(("turret-10-k1000".to_owned(), turrets(10, 1000, 5000)));
    boards.extend(
        [1000, 10_000, 100_000]
            .map(|turns| (format!("turret-40-k{turns}"), turrets(40, turns, 1_000_000))),
    );
    let write = |(name, text): (String, String)| {
        std::fs::write(folder.join(&name), text).unwrap();
        folder.join(name)
    };
    boards.into_iter().map(write).collect()
}

fn field(side: usize) -> String {
    let row = ".".repeat(side) + "\n";
    format!(
        "{side} {side} 2\n1 1\n1{}{}{}2\n",
        &row[1..],
        row.repeat(side - 2),
        &row[..side - 1]
    )
}

fn corridor(side: usize) -> String {
    let wall = "#".repeat(side - 1);
    let rows = [
        ".".repeat(side),
        format!("{wall}."),
        ".".repeat(side),
        format!(".{wall}"),
    ];
    let board = rows
        .iter()
        .cycle()
        .take(side)
        .fold(String::new(), |board, row| board + row + "\n");
    format!("{side} {side} 1\n1\n1{}", &board[1..])
}

/// Weak turrets among strong ones, so that the game is long.
fn turrets(side: usize, turns: u32, strongest: usize) -> String {
    let power = |cell: usize| {
        if cell.is_multiple_of(3) {
            1 + cell
        } else {
            strongest - cell
        }
    };
    let cells = (0..side * side).map(|cell| {
        power(cell).to_string()
            + if (cell + 1).is_multiple_of(side) {
                "\n"
            } else {
                " "
            }
    });
    format!("{side} {side} {turns}\n{}", cells.collect::<String>())
}
