//! Times `gridstep compare` on long logs: `cargo bench --bench compare`.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use gridstep::{Cell, turret};

const SIDE: usize = 10;
const RUNS: usize = 9;

type Board = Vec<Vec<u32>>;

/// A game that lasts all its turns, and its board after each boost, attack and repair.
fn game(turns: u32) -> (String, Vec<Board>) {
    let power = |row, col| 900_000 + (row * SIDE + col) as u32 * 613 % 1000 * 97;
    let mut board: Board = (0..SIDE)
        .map(|row| (0..SIDE).map(|col| power(row, col)).collect())
        .collect();
    board[0][0] = 1;
    let input = format!("{SIDE} {SIDE} {turns}\n{}", text(&[board.clone()]));
    let mut engine =
        turret::Engine::new(&turret::Puzzle::new(&board, turns).expect("a legal puzzle"));
    let mut boards = Vec::new();
    while let Some(turn) = engine.step() {
        board[turn.attacker().row][turn.attacker().col] += 2 * SIDE as u32;
        let power = |row, col| {
            engine
                .power(Cell { row, col })
                .expect("a cell of the board")
        };
        let repaired: Board = (0..SIDE)
            .map(|row| (0..SIDE).map(|col| power(row, col)).collect())
            .collect();
        let attacked = board
            .iter()
            .zip(&repaired)
            .map(|(a, b)| a.iter().zip(b).map(|(a, b)| *a.min(b)).collect());
        boards.extend([board.clone(), attacked.collect(), repaired.clone()]);
        board = repaired;
    }
    (input, boards)
}

fn text(boards: &[Board]) -> String {
    let mut text = String::new();
    for board in boards {
        for row in board {
            row.iter()
                .try_for_each(|power| write!(text, "{power} "))
                .expect("a string takes any text");
            text.push('\n');
        }
        text.push('\n');
    }
    text
}

fn median_time(folder: &Path, verdict: &str) -> io::Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        let output = command
            .current_dir(folder)
            .args(["compare", "in", "log", "--json"])
            .output()?;
        times.push(started.elapsed());
        assert!(
            output
                .stdout
                .starts_with(format!(r#"{{"verdict":"{verdict}""#).as_bytes()),
            "{output:?}"
        );
    }
    times.sort();
    Ok(times[RUNS / 2])
}

/// What is wrong with a log.
#[derive(Clone, Copy)]
enum Flaw {
    None,
    FirstBoard,
    LastBoard,
    Answer,
    /// The last board is wrong, and no other is printed.
    OnlyBoard,
}

fn main() -> io::Result<()> {
    let (folder, mut out) = (tempfile::tempdir()?, io::stdout());
    for (name, turns, flaw, verdict) in [
        ("all right", 1000, Flaw::None, "same"),
        ("first board wrong", 1000, Flaw::FirstBoard, "differs"),
        ("last board wrong", 1000, Flaw::LastBoard, "differs"),
        ("only the answer wrong", 1000, Flaw::Answer, "wrong-answer"),
        (
            "one wrong board at the end",
            1000,
            Flaw::OnlyBoard,
            "differs",
        ),
        ("all right", 10_000, Flaw::None, "same"),
        ("last board wrong", 10_000, Flaw::LastBoard, "differs"),
    ] {
        let (input, mut boards) = game(turns);
        let last = boards.len() - 1;
        let mut answer = boards[last].iter().flatten().copied().max().unwrap_or(0);
        match flaw {
            Flaw::None => {}
            Flaw::FirstBoard => boards[0][4][4] += 7,
            Flaw::LastBoard | Flaw::OnlyBoard => boards[last][4][4] += 7,
            Flaw::Answer => answer += 1,
        }
        let boards = if matches!(flaw, Flaw::OnlyBoard) {
            &boards[last..]
        } else {
            &boards
        };
        let log = format!("{}{answer}\n", text(boards));
        std::fs::write(folder.path().join("in"), input)?;
        std::fs::write(folder.path().join("log"), &log)?;
        let (time, count, megabytes) = (
            median_time(folder.path(), verdict)?,
            boards.len(),
            log.len() as f64 / 1e6,
        );
        writeln!(
            out,
            "{turns:5} turns, {count:5} boards, {megabytes:4.1} MB, {name:26} {:4} ms",
            time.as_millis()
        )?;
    }
    Ok(())
}
