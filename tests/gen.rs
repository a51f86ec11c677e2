//! `gridstep gen`, through the real binary.

use std::collections::BTreeSet;

use assert_cmd::cargo::cargo_bin_cmd;
use gridstep::{expansion, turret};

const SEEDS: std::ops::Range<u32> = 0..12;

fn generate(arguments: &str) -> String {
    let run = cargo_bin_cmd!("gridstep")
        .arg("gen")
        .args(arguments.split(' '))
        .assert()
        .success()
        .stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(line: &str) -> Vec<T> {
    line.split(' ').map(|word| word.parse().unwrap()).collect()
}

struct Turrets {
    rows: Vec<Vec<u32>>,
    turns: u32,
}

impl Turrets {
    /// Asserts the judge's limits.
    fn generate(arguments: &str) -> Self {
        let text = generate(&format!("turret {arguments}"));
        let mut rows: Vec<Vec<u32>> = text.lines().map(numbers).collect();
        let [n, m, turns] = rows.remove(0)[..] else {
            panic!("{text}")
        };
        assert!(
            (4..=10).contains(&n) && (4..=10).contains(&m) && (1..=1000).contains(&turns),
            "{text}"
        );
        assert!(
            rows.len() == n as usize && rows.iter().all(|row| row.len() == m as usize),
            "{text}"
        );
        let game = Self { rows, turns };
        assert!(
            game.live().len() >= 2 && game.live().iter().all(|&power| power <= 5000),
            "{text}"
        );
        game
    }

    fn of_shape(shape: &str) -> impl Iterator<Item = Self> {
        SEEDS.map(move |seed| Self::generate(&format!("--shape {shape} --seed {seed}")))
    }

    fn live(&self) -> Vec<u32> {
        self.rows
            .concat()
            .into_iter()
            .filter(|&power| power > 0)
            .collect()
    }

    fn engine(&self) -> turret::Engine {
        turret::Engine::new(&turret::Puzzle::new(&self.rows, self.turns).unwrap())
    }

    fn play(&self) -> Vec<turret::Turn> {
        let mut engine = self.engine();
        std::iter::from_fn(|| engine.step()).collect()
    }
}

struct Expansion {
    rows: Vec<String>,
    speeds: Vec<u64>,
}

impl Expansion {
    /// Asserts the judge's limits.
    fn generate(arguments: &str) -> Self {
        let text = generate(&format!("expansion {arguments}"));
        let lines: Vec<&str> = text.lines().collect();
        let [n, m, p] = numbers::<usize>(lines[0])[..] else {
            panic!("{text}")
        };
        let game = Self {
            rows: lines[2..].iter().map(|&row| row.to_owned()).collect(),
            speeds: numbers(lines[1]),
        };
        assert!(
            n <= 1000
                && m <= 1000
                && (game.rows.len(), game.rows[0].len(), game.speeds.len()) == (n, m, p)
        );
        assert!(
            game.speeds.iter().all(|&speed| speed <= 1_000_000_000),
            "{text}"
        );
        assert!(
            game.engine().castles().iter().all(|&castles| castles > 0),
            "{text}"
        );
        game
    }

    fn of_shape(shape: &str) -> impl Iterator<Item = Self> {
        SEEDS.map(move |seed| Self::generate(&format!("--shape {shape} --seed {seed}")))
    }

    fn engine(&self) -> expansion::Engine {
        expansion::Engine::new(expansion::Puzzle::new(&self.rows, &self.speeds).unwrap())
    }

    fn open_cells(&self) -> u32 {
        self.rows
            .concat()
            .bytes()
            .filter(|&symbol| symbol != b'#')
            .count() as u32
    }
}

#[test]
fn a_seed_gives_the_same_input_everywhere() {
    let turrets = "5 4 6\n9 22 0 6\n0 0 7 0\n3 0 16 30\n0 0 21 18\n2 22 4 4\n";
    assert_eq!(generate("turret --seed 1 --shape plain"), turrets);
    assert_eq!(generate("--puzzle turret --seed 1 --shape plain"), turrets);
    assert_eq!(
        generate("expansion --seed 1 --shape maze"),
        "6 4 3\n19 3 7\n...#\n##2#\n..1#\n.###\n..3#\n####\n"
    );
    let fast = "6 4 3\n1000000000 998098400 866210230\n....\n.1..\n....\n....\n..32\n....\n";
    assert_eq!(generate("expansion --seed 1 --shape huge-speeds"), fast);
}

#[test]
fn without_a_seed_inputs_differ_and_a_pipe_gets_no_note() {
    assert!(
        (0..6)
            .map(|_| generate("turret"))
            .collect::<BTreeSet<_>>()
            .len()
            > 1
    );
}

#[test]
fn ties_leave_the_first_choice_to_the_tie_breaks() {
    for game in Turrets::of_shape("ties") {
        let powers = game.live();
        assert!(powers.len() >= 6 && powers.iter().collect::<BTreeSet<_>>().len() <= 2);
    }
}

#[test]
fn sparse_boards_have_only_bombs() {
    assert!(
        Turrets::of_shape("sparse").all(|game| game.play().iter().all(|turn| !turn.is_laser()))
    );
}

#[test]
fn non_square_boards_are_tall_or_wide_whichever_side_is_given() {
    let order = |game: Turrets| game.rows.len().cmp(&game.rows[0].len()) as i8;
    assert_eq!(
        Turrets::of_shape("non-square")
            .map(order)
            .collect::<BTreeSet<_>>(),
        [-1, 1].into()
    );
    for sizes in ["--rows 5", "--cols 5", "--largest", "--largest --cols 10"] {
        assert!(Turrets::of_shape(&format!("non-square {sizes}")).all(|game| order(game) != 0));
    }
}

#[test]
fn near_5000_takes_a_power_past_it() {
    for game in Turrets::of_shape("near-5000") {
        let mut engine = game.engine();
        let attacker = engine.step().unwrap().attacker();
        assert!(engine.power(attacker) > Some(5000));
    }
}

#[test]
fn early_end_stops_before_turn_k() {
    assert!(Turrets::of_shape("early-end").all(|game| game.play().len() < game.turns as usize));
}

#[test]
fn pockets_leave_cells_empty() {
    assert!(
        Expansion::of_shape("pockets")
            .all(|game| game.engine().solve().iter().sum::<u32>() < game.open_cells())
    );
}

#[test]
fn a_maze_has_one_way_between_any_two_cells() {
    for game in Expansion::of_shape("maze") {
        let open = |row: usize, col: usize| {
            game.rows
                .get(row)
                .and_then(|row| row.as_bytes().get(col))
                .is_some_and(|&symbol| symbol != b'#')
        };
        let cells = (0..9)
            .flat_map(|row| (0..9).map(move |col| (row, col)))
            .filter(|&(row, col)| open(row, col));
        let doors: u32 = cells
            .map(|(row, col)| u32::from(open(row + 1, col)) + u32::from(open(row, col + 1)))
            .sum();
        assert_eq!(doors + 1, game.open_cells());
        assert_eq!(game.engine().solve().iter().sum::<u32>(), game.open_cells());
    }
}

#[test]
fn crowded_boards_and_huge_speeds_are_so() {
    let castles = |game: &Expansion| game.engine().castles().iter().sum::<u32>();
    assert!(Expansion::of_shape("crowded").all(|game| castles(&game) >= game.open_cells() / 4));
    assert!(
        Expansion::of_shape("huge-speeds")
            .all(|game| game.speeds.iter().all(|&speed| speed >= 500_000_000))
    );
}

#[test]
fn the_largest_corridor_lasts_half_a_million_rounds() {
    let game = Expansion::generate("--shape corridor --largest --seed 1");
    assert_eq!(
        (game.rows.len(), game.rows[0].len(), game.speeds.len()),
        (1000, 1000, 9)
    );
    let mut engine = game.engine();
    assert!(std::iter::from_fn(|| engine.step()).last().unwrap().round() > 499_000);
}

#[test]
fn given_sizes_are_kept_and_every_player_gets_a_castle() {
    let game = Turrets::generate("--largest --rows 7 --seed 1 --shape plain");
    assert_eq!(
        (game.rows.len(), game.rows[0].len(), game.turns),
        (7, 10, 1000)
    );
    for shape in [
        "plain",
        "crowded",
        "maze",
        "corridor",
        "pockets",
        "huge-speeds",
    ] {
        for sizes in [
            "--rows 3 --cols 3 --players 9",
            "--rows 1 --players 9",
            "--cols 1 --players 9",
        ] {
            assert_eq!(
                Expansion::generate(&format!("--shape {shape} {sizes} --seed 2"))
                    .speeds
                    .len(),
                9
            );
        }
        assert_eq!(
            Expansion::generate(&format!("--shape {shape} --rows 1 --cols 1 --seed 2")).rows,
            ["1"]
        );
    }
}

#[test]
fn impossible_requests_are_explained() {
    for (arguments, cause) in [
        (
            "turret --rows 3",
            "--rows 3 is outside the judge's limits; give 4-10",
        ),
        ("expansion --players 10", "give 1-9"),
        (
            "turret --shape maze",
            "choose from plain, ties, sparse, non-square, near-5000, early-end",
        ),
        ("turret --players 2", "only for gen expansion"),
        ("expansion --turns 2", "only for gen turret"),
        ("turret --shape non-square --rows 5 --cols 5", "to differ"),
        ("expansion --rows 1 --cols 2 --players 3", "no room"),
        ("turret --puzzle expansion", "name one puzzle"),
        ("--seed 1", "name one puzzle"),
    ] {
        let mut command = cargo_bin_cmd!("gridstep");
        let run = command
            .args(["gen", "--lang", "en"])
            .args(arguments.split(' '))
            .assert()
            .code(2)
            .stdout("");
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(said.contains(cause), "{arguments}: {said}");
    }
}
