//! A solution to the expansion game. The words in the variable `SWITCHES` add faults and debug output.

use std::{env, io, mem};

fn main() {
    let switches = env::var("SWITCHES").unwrap_or_default();
    let on = |switch: &str| switches.split(' ').any(|word| word == switch);
    let [print_wave, print_move, print_round, print_end] =
        ["print-wave", "print-move", "print-round", "print-end"].map(on);
    let print = |is_on: bool, board: &[Vec<u8>]| {
        if is_on {
            for row in board {
                println!("{}", String::from_utf8_lossy(row));
            }
            println!();
        }
    };

    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut next = || -> usize { words.next().unwrap().parse().unwrap() };
    let (n, m, players) = (next(), next(), next());
    let speeds: Vec<usize> = (0..players).map(|_| next()).collect();
    let mut board: Vec<Vec<u8>> = words.map(|row| row.bytes().collect()).collect();
    let mut fronts = vec![Vec::new(); players];
    for (r, c) in (0..n).flat_map(|row| (0..m).map(move |col| (row, col))) {
        if board[r][c].is_ascii_digit() {
            fronts[usize::from(board[r][c] - b'1')].push((r, c));
        }
    }
    let mut castles: Vec<usize> = fronts.iter().map(Vec::len).collect();

    let mut order: Vec<usize> = (0..players).collect();
    if on("reverse-order") {
        order.reverse();
    }
    let (one_castle, skips_player_three) = (on("one-castle"), on("player-three-never-moves"));
    while fronts.iter().any(|front| !front.is_empty()) {
        for &player in &order {
            if skips_player_three && player == 2 {
                fronts[player].clear();
            }
            if one_castle && castles[player] == fronts[player].len() {
                fronts[player].truncate(1);
            }
            for _ in 0..speeds[player] {
                if fronts[player].is_empty() {
                    break;
                }
                for (row, col) in mem::take(&mut fronts[player]) {
                    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                    for (r, c) in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                        if r < n && c < m && board[r][c] == b'.' {
                            board[r][c] = b'1' + player as u8;
                            castles[player] += 1;
                            fronts[player].push((r, c));
                        }
                    }
                }
                print(print_wave, &board);
            }
            print(print_move, &board);
        }
        print(print_round, &board);
    }
    // A hang that prints is stopped by its output, so a test of it does not depend on the clock.
    if on("waits-for-full-board") && board.iter().any(|row| row.contains(&b'.')) {
        let line = "waiting ".repeat(10_000);
        loop {
            println!("{line}");
        }
    }
    assert!(!on("crashes-when-large") || n.min(m) < 50, "no room");
    assert!(!on("crashes-at-end"), "no answer");
    if on("undefined-behaviour") {
        // What the sanitizer says in a C or C++ program.
        eprintln!("my.c:7:9: runtime error: signed integer overflow");
    }

    print(print_end, &board);
    if on("answer-as-list") {
        println!("{castles:?}");
    } else {
        let counts: Vec<String> = castles.iter().map(usize::to_string).collect();
        println!("{}", counts.join(" "));
    }
}
