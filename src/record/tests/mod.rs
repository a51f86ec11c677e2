//! Records the programs in `tests`, as they are and with faults put in.

mod crashes;
mod unfinished;

use std::io::Write as _;

use super::*;
use crate::locale::Locale;
use crate::puzzles::judge::{Status, status};
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::{ALL, Moment, Request};
use crate::random::Random;
use crate::runner::{Error, Spec};
use crate::samples::{self, case as parse};

/// The attacker at (1,1) is in the blast around (2,2).
const BOMB: &str = "4 4 1\n3 0 0 0\n0 30 20 0\n0 0 0 0\n0 0 0 9\n";
/// In turn 1 the laser passes (1,2), and not (2,1).
const FORK: &str = "4 4 2\n3 20 0 0\n21 40 0 0\n0 0 0 0\n0 0 0 9\n";

/// A program in `tests`, with some text replaced.
struct Source {
    folder: tempfile::TempDir,
    path: std::path::PathBuf,
}

impl Source {
    fn new(name: &str, edits: &[(&str, &str)]) -> Self {
        let original = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests")
            .join(name);
        let mut text = std::fs::read_to_string(&original).unwrap();
        for (find, replace) in edits {
            assert_eq!(text.matches(find).count(), 1, "{find}");
            text = text.replace(find, replace);
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(original.file_name().unwrap());
        std::fs::write(&path, text).unwrap();
        Self { folder, path }
    }

    /// Gives nothing, and says so, where the language is not installed.
    fn recorder(&self, case: &str) -> Option<Recorder> {
        let built = Recorder::build(&self.path, parse(case).puzzle());
        if built.is_err()
            && matches!(
                self.original(),
                Err(Error::MissingTool(_) | Error::UnfitTool { .. })
            )
        {
            assert!(
                std::env::var_os("CI").is_none(),
                "a compiler is missing or too old"
            );
            writeln!(
                std::io::stderr(),
                "skipped: a compiler is missing or too old"
            )
            .unwrap();
            return None;
        }
        assert_eq!(std::fs::read_dir(&self.folder).unwrap().count(), 1);
        Some(built.unwrap())
    }

    fn original(&self) -> Result<Program, Error> {
        Program::prepare(&Spec::File(self.path.clone()), Build::Plain)
    }
}

fn record(name: &str, edits: &[(&str, &str)], case: &str) -> Option<Recording> {
    let recorder = Source::new(name, edits).recorder(case)?;
    Some(recorder.record(&parse(case), None).unwrap())
}

/// The edited program is blamed for just this on one case.
fn says(name: &str, edit: (&str, &str), case: &str, rule: &'static str, sentence: &str) {
    let Some(Recording { verdict, .. }) = record(name, &[edit], case) else {
        return;
    };
    let (found, rule) = (&verdict.broken[0], RuleRef(rule));
    assert_eq!(
        (found.rule, Locale::ENGLISH.say(&found.sentence).as_str()),
        (rule, sentence)
    );
    assert!(verdict.broken.iter().all(|other| other.rule == rule));
    assert_eq!(status(rule, &[&verdict]), Status::Broken(found));
}

fn is_right(name: &str, example: &str, cases: u64) {
    let Some(recorder) = Source::new(name, &[]).recorder(example) else {
        return;
    };
    for seed in 0..cases {
        let case = parse(example)
            .puzzle()
            .generate(&Request::default(), &mut Random::new(seed))
            .unwrap();
        let recording = recorder.record(&case, None).unwrap();
        let verdict = recording.verdict;
        assert_eq!(
            (recording.ending, recording.is_cut_short),
            (Ending::Finished, false)
        );
        let last_board = verdict.board_at(Moment::End);
        assert_eq!(last_board, case.model().unwrap().last_board(&[]));
        assert!(
            verdict.prints_its_board && !verdict.writes.is_empty(),
            "{name} {seed}"
        );
        assert!(
            verdict
                .writes
                .iter()
                .all(|judged| judged.is_right == Some(true)),
            "{name} {seed}"
        );
    }
}

#[test]
fn right_turret_programs_are_followed_however_they_keep_their_board() {
    is_right("recorded/pointers.c", BOMB, 8);
    is_right("recorded/references.cpp", BOMB, 8);
    is_right("recorded/numbered.cpp", BOMB, 8);
    is_right("recorded/rebuilt.py", BOMB, 4);
    is_right("recorded/named_fields.py", BOMB, 4);
    is_right("recorded/item_lists.py", BOMB, 4);
    is_right("recorded/Listed.java", BOMB, 2);
}

#[test]
fn a_list_of_live_turrets_is_known_though_its_bomb_crashes() {
    let crash = (
        "v.add(-a.power);",
        "v.add(-a.power / (from.containsKey(v) ? 1 : 0));",
    );
    let dummy = (
        "int power = in",
        "if (i == 0) new Tower(0, 0, 0);\nint power = in",
    );
    let case = "4 5 1\n0 0 0 0 0\n0 0 0 2 30\n0 0 0 0 0\n0 0 0 0 0\n";
    for edits in [&[crash][..], &[crash, dummy]] {
        let Some(Recording { verdict, .. }) = record("recorded/Listed.java", edits, case) else {
            return;
        };
        assert_eq!((verdict.broken.len(), verdict.prints_its_board), (0, true));
    }
}

#[test]
fn a_board_is_followed_into_the_copy_that_takes_its_place() {
    is_right("recorded/Copied.java", BOMB, 3);
}

#[test]
fn right_expansion_programs_are_followed_with_or_without_owners() {
    is_right("recorded/visits.cpp", samples::POCKET, 8);
    is_right("solutions/expansion/flat_frontier.py", samples::POCKET, 4);
    is_right("solutions/expansion/PlayerObjects.java", samples::POCKET, 2);
}

#[test]
fn a_write_in_a_shared_helper_names_its_caller() {
    says(
        "recorded/pointers.c",
        ("hurt(v, power);", "hurt(v, power - 1);"),
        BOMB,
        "bomb",
        "In turn 1, at line 19 in `hurt` (called from line 46), your program left the victim (2,2) at 20, from 30; \
         losing the attacker's power, 11, leaves 19.",
    );
    says(
        "recorded/Listed.java",
        (" && beside(v, d) != a", ""),
        BOMB,
        "bomb",
        "In turn 1, at line 20 in `add` (called from line 66), your program took the attacker (1,1) from 11 to 6; \
         it lies in the blast, but a bomb never hurts the attacker.",
    );
}

#[test]
fn a_turret_that_is_held_at_one_was_not_broken() {
    says(
        "solutions/turret/sorted_keys.py",
        ("max(0, board", "max(1, board"),
        "4 4 1\n1 2 0 0\n0 3 0 0\n0 0 0 0\n0 0 0 0\n",
        "broken",
        "In turn 1, at line 44 in `damage` (called from line 66), your program left (2,2) at 1, from 3; \
         a loss of 9 breaks it.",
    );
}

#[test]
fn a_wrong_choice_names_the_key_that_decides() {
    says(
        "recorded/rebuilt.py",
        ("-sum(s), -s[1]", "-sum(s), s[1]"),
        "4 4 1\n0 5 0 0\n5 0 0 0\n0 0 0 0\n0 0 40 0\n",
        "attacker",
        "In turn 1 your program boosted (2,1) as the attacker; \
         (1,2) ties on power, last attack and row + column, and has the larger column. \
         That reached its board at line 43, which copies in what other lines worked out.",
    );
}

#[test]
fn a_wrong_path_is_shown_beside_the_right_one_in_both_languages() {
    let edit = ("[(0, 1), (1, 0),", "[(1, 0), (0, 1),");
    let Some(Recording { verdict, .. }) = record("solutions/turret/sorted_keys.py", &[edit], FORK)
    else {
        return;
    };
    let found = &verdict.broken[0];
    assert_eq!(
        [Locale::ENGLISH, Locale::KOREAN].map(|locale| locale.say(&found.sentence)),
        [
            "In turn 1, at line 44 in `damage` (called from line 69), your program sent the laser through (2,1); \
             the order right, down, left, up gives the path through (1,2).",
            "1턴에 44번째 줄(69번째 줄이 호출한 `damage`)에서 레이저가 (2,1) 포탑을 지났습니다. \
             우/하/좌/상 순서로는 (1,2) 포탑을 지나야 합니다."
        ]
    );
    // Turn 2 is judged from the program's own board, so only the one write is wrong.
    let wrong = verdict
        .writes
        .iter()
        .filter(|judged| judged.is_right != Some(true));
    let wrong: Vec<_> = wrong
        .map(|judged| (judged.moment, judged.write.before, judged.write.after))
        .collect();
    assert_eq!(wrong, [(found.moment, 21, 16)]);
    assert_eq!(
        verdict.board_at(found.moment).values()[..6],
        [11, 20, 0, 0, 16, 29]
    );
}

#[test]
fn a_grid_of_visits_gets_its_owners_from_the_counts() {
    says(
        "recorded/visits.cpp",
        ("step < speed[p]", "step <= speed[p]"),
        "1 8 2\n1 1\n1......2\n",
        "reach",
        "In round 1, at line 10 in `take` (called from line 34), your program gave (1,3) to player 1, \
         though it is farther than S = 1 from all of their castles.",
    );
}

#[test]
fn a_board_that_is_read_with_n_for_m_breaks_the_shape() {
    says(
        "recorded/pointers.c",
        ("EACH(r, n) EACH(c, m) scanf", "EACH(r, n) EACH(c, n) scanf"),
        samples::DETOUR,
        "shape",
        "While reading the input, at line 28 in `main`, your program stored 0 in (2,1); the input has 40 there.",
    );
}

#[test]
fn any_text_is_rewritten_without_a_panic_or_a_new_line() {
    let source = Source::new("recorded/references.cpp", &[]);
    for seed in 0..200 {
        let (mut file, random) = (
            SourceFile::read(&source.path).unwrap().unwrap(),
            &mut Random::new(seed),
        );
        let parts = [
            "a", "f", "[i]", "()", "{}", "=", "++", ".", ">", "<", ",", ";", "*", "&", "cin", ">>",
            "for", "do", "this",
        ];
        let mut words = |count| (0..count).map(|_| random.pick(&parts)).join(" ");
        file.text = format!(
            "{} f() {{ {} ({}) }} {}",
            words(seed % 3),
            words(30),
            words(4),
            words(seed % 5)
        );
        file.language = [Language::C, Language::Java][seed as usize % 2];
        let (copy, _) = rewrite::rewrite(&file, Standards::All).unwrap();
        assert!(copy.text.lines().count() <= 3, "{}", copy.text);
    }
}
