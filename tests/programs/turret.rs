//! A solution to the turret puzzle. The words in the variable `SWITCHES` add faults and debug output.

use std::collections::VecDeque;
use std::{env, io};

type Cell = (usize, usize);

/// The cells between the attacker and the victim, if a path joins them.
fn laser(board: &[Vec<i64>], attacker: Cell, victim: Cell, wraps: bool) -> Option<Vec<Cell>> {
    let (n, m) = (board.len(), board[0].len());
    let mut seen = vec![vec![false; m]; n];
    seen[attacker.0][attacker.1] = true;
    let mut queue = VecDeque::from([(attacker, Vec::new())]);
    while let Some(((row, col), path)) = queue.pop_front() {
        for (down, right) in [(0, 1), (1, 0), (0, m - 1), (n - 1, 0)] {
            let (r, c) = ((row + down) % n, (col + right) % m);
            let is_wrapped = r.abs_diff(row) + c.abs_diff(col) > 1;
            if seen[r][c] || board[r][c] == 0 || (is_wrapped && !wraps) {
                continue;
            }
            if (r, c) == victim {
                return Some(path);
            }
            seen[r][c] = true;
            queue.push_back(((r, c), [&path[..], &[(r, c)]].concat()));
        }
    }
    None
}

fn main() {
    let switches = env::var("SWITCHES").unwrap_or_default();
    let on = |switch: &str| switches.split(' ').any(|word| word == switch);
    let print = |switch: &str, board: &[Vec<i64>]| {
        if on(switch) {
            board.iter().for_each(|row| println!("{row:?}"));
            println!();
        }
    };

    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> i64 { numbers.next().expect("the input ends early") };
    if on("case-count") {
        next();
    }
    let (n, m, turns) = (next() as usize, next() as usize, next());
    let cells = || (0..n).flat_map(|row| (0..m).map(move |col| (row, col)));
    let mut board: Vec<Vec<i64>> = (0..n).map(|_| (0..m).map(|_| next()).collect()).collect();
    let mut last_attack = vec![vec![0; if on("n-for-m") { n } else { m }]; n];

    for turn in 1..=turns {
        let mut live: Vec<Cell> = cells().filter(|&(r, c)| board[r][c] > 0).collect();
        if live.len() == 1 && !on("no-stop") {
            break;
        }
        let tie = if on("sum-reversed") { -1 } else { 1 };
        let sum = |r: usize, c: usize| (r + c) as i64 * tie;
        live.sort_by_key(|&(r, c)| (-board[r][c], last_attack[r][c], sum(r, c), c));
        let mut attacker = live.pop().unwrap();
        if on("minimum-starts-at-5000") && board[attacker.0][attacker.1] > 5000 {
            attacker = (0, 0);
        }
        let victim = *live.first().expect("no turret to attack");
        board[attacker.0][attacker.1] += (n + m) as i64;
        last_attack[attacker.0][attacker.1] = turn;
        let power = board[attacker.0][attacker.1];
        print("print-boost", &board);

        let path = laser(&board, attacker, victim, !on("laser-does-not-wrap"));
        let mut splashed = path.unwrap_or_else(|| {
            let steps = |side: usize| [side - 1, 0, 1];
            (steps(n).into_iter())
                .flat_map(|down| steps(m).map(|right| (down, right)))
                .filter(|&step| !(on("splash-shape") && step == (1, 1)))
                .map(|(down, right)| ((victim.0 + down) % n, (victim.1 + right) % m))
                .filter(|&cell| cell != victim && (cell != attacker || on("splash-hits-attacker")))
                .collect()
        });
        let mut damage = |(r, c): Cell, amount: i64| board[r][c] = (board[r][c] - amount).max(0);
        damage(victim, power);
        splashed.iter().for_each(|&cell| damage(cell, power / 2));
        print("print-attack", &board);

        splashed.extend([attacker, victim]);
        for (r, c) in cells().filter(|cell| !splashed.contains(cell)) {
            if board[r][c] > 0 {
                board[r][c] += if on("repair-adds-seven") { 7 } else { 1 };
            }
        }
        print("print-turn", &board);
    }

    print("print-end", &board);
    let answer = cells().map(|(r, c)| board[r][c]).max().unwrap();
    println!("{}", answer + i64::from(on("answer-too-high")) * 1000);
}
