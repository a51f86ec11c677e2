//! Times the real binary's default GIF on the judges' largest games, and fails if one is over 5 s or 5 MB.

use std::io::{self, Write};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{fs, path::Path};

const GAMES: [&str; 6] = [
    "turret --shape near-5000",
    "turret --shape ties",
    "expansion --shape plain",
    "expansion --shape maze",
    "expansion --shape corridor --players 1",
    "expansion --shape crowded",
];
const MOST_TIME: Duration = Duration::from_secs(5);
const MOST_BYTES: u64 = 5_000_000;

fn gridstep(folder: &Path, line: &str) -> io::Result<Vec<u8>> {
    let run = Command::new(env!("CARGO_BIN_EXE_gridstep"))
        .current_dir(folder)
        .args(line.split(' '))
        .output()?;
    if run.status.success() {
        Ok(run.stdout)
    } else {
        Err(io::Error::other(String::from_utf8_lossy(&run.stderr)))
    }
}

fn main() -> io::Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let (folder, mut out, mut status) = (folder.path(), io::stdout(), ExitCode::SUCCESS);
    writeln!(
        out,
        "{:40} {:>7} {:>6}",
        "gen --largest --seed 1", "seconds", "MB"
    )?;
    for game in GAMES {
        fs::write(
            folder.join("game.txt"),
            gridstep(folder, &format!("gen {game} --largest --seed 1"))?,
        )?;
        let mut times = [Duration::ZERO; 3];
        for time in &mut times {
            let start = Instant::now();
            gridstep(folder, "export game.txt -o game.gif --force")?;
            *time = start.elapsed();
        }
        times.sort();
        let (median, bytes) = (times[1], folder.join("game.gif").metadata()?.len());
        writeln!(
            out,
            "{game:40} {:7.2} {:6.2}",
            median.as_secs_f64(),
            bytes as f64 / 1e6
        )?;
        if median > MOST_TIME || bytes > MOST_BYTES {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
