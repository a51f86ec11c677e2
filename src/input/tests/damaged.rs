//! Properties: a valid file with answers reads with no note, and a slip in one of its cases is never silent.

use std::ops::RangeInclusive;

use crate::input::{FileCase, read_good_cases};
use crate::locale::Locale;
use crate::puzzles::CaseRef;
use crate::puzzles::expansion::ExpansionCase;
use crate::puzzles::turret::TurretCase;
use crate::random::Random;
use crate::text::joined;

const SLIPS: usize = 16;

fn below(random: &mut Random, count: usize) -> usize {
    random.count(0..=count - 1)
}

/// A turret case of a size that the judge gives, or a map with an empty cell and 1 to 9 players.
fn case(random: &mut Random) -> CaseRef {
    let (rows, cols) = (4 + below(random, 3), 4 + below(random, 3));
    if below(random, 2) == 0 {
        let top = random.pick(&[9, 99, 5000]);
        let mut power = || (below(random, 3).min(1) * below(random, top)) as u32;
        let board: Vec<Vec<u32>> = (0..rows)
            .map(|_| (0..cols).map(|_| power()).collect())
            .collect();
        return CaseRef::new(TurretCase::new(&board, 1 + below(random, 12) as u32).unwrap());
    }
    let (rows, players) = (rows - 1, 1 + below(random, 9));
    let mut cells: Vec<u8> = (0..rows * cols).map(|_| random.pick(b"...#")).collect();
    for player in (b'1'..).take(players).chain([b'.']) {
        cells[below(random, rows * cols)] = player;
    }
    let speeds: Vec<u64> = (0..players)
        .map(|_| random.pick(&[1, 2, 3, 5, 1000]))
        .collect();
    CaseRef::new(ExpansionCase::new(&cells.chunks(cols).collect::<Vec<_>>(), &speeds).unwrap())
}

/// One slip of the hand, in any line of a case. A value that turns into another legal value is not among them.
fn slip(lines: &mut Vec<String>, random: &mut Random) {
    let at = random.pick(&[0, 1, lines.len() - 1, lines.len() / 2]);
    let is_map = !lines[at].contains(' ') && at > 1;
    let separator = if is_map { "" } else { " " };
    let mut values: Vec<String> = lines[at]
        .split(separator)
        .filter(|value| !value.is_empty())
        .map(str::to_owned)
        .collect();
    let (index, line) = (below(random, values.len()), lines[at].clone());
    match below(random, SLIPS) {
        0 | 1 => return drop(lines.remove(at)),
        2 => return lines.insert(at, line),
        3 => return lines.truncate(at.max(1)),
        4 => return lines.insert(at.max(1), "look here".to_owned()),
        5 => return lines.insert(1, format!("# {}0", lines[0])),
        6 if at + 1 < lines.len() => {
            let next = lines.remove(at + 1);
            return lines[at] = format!("{line} {next}");
        }
        7 => values[index].push('\n'),
        8 => drop(values.remove(index)),
        9 => values.insert(index, "2".to_owned()),
        10 => "x".clone_into(&mut values[index]),
        11 => values[index].push_str(".000"),
        12 => values[index].push_str(" * 10"),
        13 => values[index].insert(0, '-'),
        _ => {
            let mut header: Vec<usize> = lines[0].split(' ').flat_map(str::parse).collect();
            header[index % 2] = header[index % 2] + 2 * below(random, 2) - 1;
            return lines[0] = joined(header, " ");
        }
    }
    lines[at] = values.join(separator);
}

struct File {
    text: String,
    cases: Vec<CaseRef>,
    /// The case with the slip, and its lines with its title and its answer.
    damaged: Option<(usize, RangeInclusive<usize>)>,
}

fn file(seed: u64, has_slip: bool) -> File {
    let random = &mut Random::new(seed);
    let cases: Vec<CaseRef> = (0..2 + below(random, 3)).map(|_| case(random)).collect();
    let which = Some(below(random, cases.len())).filter(|_| has_slip);
    let title = random.pick(&["", "", "Example @\n", "#@\n", "```\n"]);
    let answer = random.pick(&["", "@\n", "@\n", "정답: @\n", "Output\n@\n"]);
    let (gap, prefix) = (
        random.pick(&["", "\n", "\n\n"]),
        random.pick(&["", "", "// ", "> "]),
    );
    let (mut text, mut damaged) = (String::new(), None);
    for (index, case) in cases.iter().enumerate() {
        let mut lines: Vec<String> = case.to_string().lines().map(str::to_owned).collect();
        if which == Some(index) {
            slip(&mut lines, random);
        }
        let first = text.lines().count() + 1;
        text += &title.replace('@', &(index + 1).to_string());
        text += &(lines.join("\n") + "\n");
        text += &answer.replace('@', &case.clone().solve().to_string());
        if which == Some(index) {
            damaged = Some((index, first..=text.lines().count()));
        }
        text += gap;
    }
    let text = joined(text.lines().map(|line| format!("{prefix}{line}\n")), "");
    File {
        text,
        cases,
        damaged,
    }
}

/// Whether a message names a line, or a range of lines, that meets the given ones.
fn points_at(message: &str, lines: &RangeInclusive<usize>) -> bool {
    message.split("line").skip(1).any(|after| {
        let place = after.trim_start_matches(['s', ' ']);
        let place = place
            .split(|c: char| !c.is_ascii_digit() && c != '-')
            .next()
            .unwrap();
        let ends: Vec<usize> = place.split('-').flat_map(str::parse).collect();
        ends.first()
            .is_some_and(|first| first <= lines.end() && ends.last() >= Some(lines.start()))
    })
}

#[test]
fn a_valid_file_reads_with_no_note_whatever_the_length_of_its_answers() {
    for seed in 0..400 {
        let File { text, cases, .. } = file(seed, false);
        let document = read_good_cases(text.clone().into(), None).expect(&text);
        assert_eq!(document.notes, [], "\n{text}");
        for found in &document.cases {
            let is_right = |saved| saved == found.case.clone().solve();
            assert!(found.saved_answer.clone().is_none_or(is_right), "\n{text}");
        }
        assert!(
            document.cases.iter().map(|found| &found.case).eq(&cases),
            "\n{text}"
        );
    }
}

fn check_slips(seeds: std::ops::Range<u64>) {
    let mut wrong = Vec::new();
    for seed in seeds {
        let File {
            text,
            mut cases,
            damaged,
        } = file(seed, true);
        let (index, lines) = damaged.unwrap();
        let document = read_good_cases(text.clone().into(), None).expect(&text);
        let found: Vec<CaseRef> = document
            .cases
            .iter()
            .map(|found| found.case.clone())
            .collect();
        // A header left alone under a map of three players reads as its answer, which `solve` then calls stale.
        let is_stale = |above: &FileCase| {
            above
                .saved_answer
                .as_ref()
                .is_some_and(|saved| saved.0.len() == 3 && *saved != above.case.clone().solve())
        };
        let is_answer = index > 0
            && lines.clone().count() <= 2
            && document.cases.get(index - 1).is_some_and(is_stale);
        if is_answer || found == cases && document.broken.is_empty() {
            continue;
        }
        let said: Vec<String> = document
            .notes
            .iter()
            .map(|note| note.words(Locale::ENGLISH))
            .collect();
        // A case that loses its header may run into the one above, which then has a row too many.
        let is_joined =
            index > 0 && !found.contains(&cases[index - 1]) && !document.broken.is_empty();
        let number_of = |case| Some(cases.iter().position(|other| other == case)? + 1);
        let keep_numbers = is_joined
            || document.broken.is_empty()
            || document
                .cases
                .iter()
                .all(|found| number_of(&found.case) == Some(found.number));
        cases.drain(index - usize::from(is_joined)..=index);
        let has_others = cases.iter().all(|case| found.contains(case));
        if !(has_others && keep_numbers && said.iter().any(|note| points_at(note, &lines))) {
            wrong.push(format!("seed {seed}, lines {lines:?}, others {has_others}, numbers {keep_numbers}: {said:?}\n{text}"));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} files:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
}

#[test]
fn a_slip_is_harmless_or_reported_at_its_place() {
    check_slips(0..1500);
}

#[test]
#[ignore = "takes a minute"]
fn many_more_slips_are_harmless_or_reported_at_their_place() {
    check_slips(1500..21_500);
}
