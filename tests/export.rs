//! `gridstep export`, through the real binary. The pictures are decoded and their pixels checked.

use std::fs;
use std::io::Cursor;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

type Rgb = [u8; 3];
const ATTACKER: Rgb = [255, 200, 64];
const VICTIM: Rgb = [255, 100, 110];
const LASER: Rgb = [37, 79, 95];
const BLAST: Rgb = [71, 48, 95];
const STRONGEST: Rgb = [92, 220, 160];
const CASTLES: [Rgb; 2] = [[42, 87, 136], [133, 77, 33]];

#[derive(Clone)]
struct Picture {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// The column and row of each pixel of a colour in a wide patch, which leaves out the legend and the text.
    fn patch(&self, colour: Rgb) -> Vec<(usize, usize)> {
        let side = 17 * self.width.max(460) / 640;
        let solid = |at: usize| {
            let edges = (0..side).flat_map(|along| [at + along, at + along * self.width]);
            at > self.width * side * 3
                && edges
                    .into_iter()
                    .all(|at| self.pixels.get(at) == Some(&colour))
        };
        (0..self.pixels.len())
            .filter(|&at| self.pixels[at] == colour && solid(at))
            .map(|at| (at % self.width, at / self.width))
            .collect()
    }

    fn shows(&self, colour: Rgb) -> bool {
        !self.patch(colour).is_empty()
    }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn export(&self, line: &str, input: &str) -> Assert {
        let mut command = cargo_bin_cmd!("gridstep");
        command
            .current_dir(&self.0)
            .args(["export", "--lang", "en"])
            .args(line.split(' '))
            .write_stdin(input);
        command.assert().stdout("")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

fn said(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn png(options: &str, input: &str) -> Picture {
    let folder = Folder::new();
    folder
        .export(&format!("-o a.png {options}"), input)
        .success();
    let mut reader = png::Decoder::new(Cursor::new(folder.read("a.png")))
        .read_info()
        .unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Picture {
        width,
        pixels: bytes.as_chunks().0.to_vec(),
    }
}

/// Each frame as a browser shows it, its delay, and the notes.
fn gif(options: &str, input: &str) -> (Vec<Picture>, Vec<u16>, String) {
    let folder = Folder::new();
    let notes = said(
        &folder
            .export(&format!("-o a.gif {options}"), input)
            .success(),
    );
    let mut decoder = gif::Decoder::new(Cursor::new(folder.read("a.gif"))).unwrap();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut screen = Picture {
        width,
        pixels: vec![[1, 2, 3]; width * height],
    };
    let (mut frames, mut delays) = (Vec::new(), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let palette = frame.palette.as_ref().unwrap().as_chunks().0;
        assert_eq!(
            (frame.buffer.len(), frame.dispose),
            (width * height, gif::DisposalMethod::Keep)
        );
        for (pixel, &index) in screen.pixels.iter_mut().zip(&*frame.buffer) {
            if Some(index) != frame.transparent {
                *pixel = palette[usize::from(index)];
            }
        }
        frames.push(screen.clone());
        delays.push(frame.delay);
    }
    (frames, delays, notes)
}

#[test]
fn a_laser_runs_right_and_then_down_from_attacker_to_victim() {
    let picture = png("--example direction-order --turn 1 --step attack", "");
    let [attacker, victim, laser] = [ATTACKER, VICTIM, LASER].map(|colour| picture.patch(colour));
    assert_eq!(picture.width, 640);
    assert!(attacker[0].0 < victim[0].0 && attacker[0].1 < victim[0].1);
    let (below_attacker, left_of_victim) = (attacker[0].1 + 100, victim[0].0 - 20);
    assert!(
        laser
            .iter()
            .any(|&(x, y)| x > left_of_victim && y < below_attacker)
    );
    assert!(
        !laser
            .iter()
            .any(|&(x, y)| x < left_of_victim && y > below_attacker)
    );
    assert!(!picture.shows(BLAST));
}

#[test]
fn a_bomb_wraps_to_the_far_corner() {
    let picture = png("--example corner-bomb --step attack", "");
    let attacker = picture.patch(ATTACKER)[0];
    assert!(
        picture
            .patch(BLAST)
            .iter()
            .any(|&(x, y)| x > attacker.0 + 150 && y > attacker.1 + 120)
    );
    assert!(!picture.shows(LASER));
}

#[test]
fn a_png_shows_the_answer_unless_a_step_is_named() {
    assert!(png("--example last-turret", "").shows(STRONGEST));
    let start = png("--example last-turret --turn 0 --width 300", "");
    assert!(start.width == 300 && !start.shows(STRONGEST) && !start.shows(ATTACKER));
}

#[test]
fn the_chosen_case_is_drawn_with_each_player_on_their_side() {
    let picture = png("--case 2", "1 4 2\n1 1\n1..2\n\n1 4 2\n1 1\n2..1\n");
    assert!(picture.patch(CASTLES[1])[0].0 < picture.patch(CASTLES[0])[0].0);
}

#[test]
fn a_wall_one_cell_thin_shows_on_a_board_with_more_cells_than_pixels() {
    let row =
        |left: char, right: char| format!("{left}{}#{}{right}\n", ".".repeat(299), ".".repeat(298));
    let board = format!(
        "200 600 2\n1000 1000\n{}{}",
        row('1', '2'),
        row('.', '.').repeat(199)
    );
    let picture = png("--width 300", &board);
    let y = picture.patch(CASTLES[0])[0].1 + 10;
    let mut colours = picture.pixels[y * 300..][60..240].to_vec();
    colours.dedup();
    assert!(
        matches!(colours[..], [left, _, right] if [left, right] == CASTLES),
        "{colours:?}"
    );
}

#[test]
fn a_short_game_shows_every_step_and_holds_the_answer() {
    let (frames, delays, notes) = gif(
        "--example wrapping-laser --speed 5 --width 400 --no-motion",
        "",
    );
    assert_eq!(delays, [120, 20, 20, 20, 20, 20, 300]);
    let showing = |colour| {
        (0..frames.len())
            .filter(|&at| frames[at].shows(colour))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [ATTACKER, VICTIM, LASER, STRONGEST].map(showing),
        [&[1, 2, 3, 4][..], &[2, 3, 4], &[3, 4], &[6]]
    );
    assert!(!notes.contains("sampled"));
}

#[test]
fn a_laser_travels_and_its_motion_ends_on_the_board_of_its_png() {
    let (frames, ..) = gif("--example long-siege --turns 3 --width 400", "");
    let still = png(
        "--example long-siege --turn 3 --step attack --width 400",
        "",
    );
    // Under the board, a PNG has the reason too.
    let board = 400 * 330;
    let is_still = |frame: &Picture| {
        let errors = frame.pixels[..board]
            .as_flattened()
            .iter()
            .zip(still.pixels.as_flattened());
        errors.map(|(a, b)| a.abs_diff(*b)).max() < Some(24)
    };
    let end = frames
        .iter()
        .rposition(is_still)
        .expect("a frame shows the whole laser");
    let lit = |frame: &Picture| frame.pixels.iter().filter(|&&pixel| pixel == LASER).count();
    let mut lengths: Vec<usize> = frames[..=end]
        .iter()
        .map(|frame| lit(frame) / 500)
        .collect();
    lengths.dedup();
    assert!(lengths.len() > 6 && lengths.is_sorted(), "{lengths:?}");
}

#[test]
fn the_light_theme_has_a_light_background() {
    let corner = |theme: &str| {
        png(
            &format!("--example citadel --width 300 --theme {theme}"),
            "",
        )
        .pixels[0]
    };
    assert!(
        corner("light").iter().all(|&level| level > 240)
            && corner("dark").iter().all(|&level| level < 30)
    );
}

#[test]
fn a_long_game_is_sampled_and_says_so() {
    let (frames, _, notes) = gif(
        "--width 300",
        &format!("1 1000 1\n1\n1{}\n", ".".repeat(999)),
    );
    assert!(
        notes.contains("sampled: one step every 10 rounds"),
        "{notes}"
    );
    let owned = |frame: &Picture| {
        frame.pixels[75 * 300..][..300]
            .iter()
            .filter(|&&pixel| pixel == CASTLES[0])
            .count()
    };
    let owned: Vec<usize> = frames.iter().map(owned).collect();
    assert!(
        owned.is_sorted() && owned[1] < 5 && owned[owned.len() - 1] > 190,
        "{owned:?}"
    );
}

#[test]
fn a_file_is_replaced_only_with_force_and_only_by_a_whole_picture() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("a.PNG"), "mine").unwrap();
    assert!(said(&folder.export("-o a.PNG --example last-turret", "").code(2)).contains("--force"));
    folder.export("-o a.PNG --force", "no puzzle").code(2);
    assert_eq!(folder.read("a.PNG"), b"mine");
    folder
        .export("-o a.PNG --example last-turret --force", "")
        .success();
    assert!(folder.read("a.PNG").starts_with(b"\x89PNG"));
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn bad_options_say_what_to_do_and_write_nothing() {
    let folder = Folder::new();
    for (line, cause) in [
        ("-o a.jpg --example citadel", "end the name in .gif"),
        ("-o no/a.gif --example citadel", "folder does not exist"),
        ("-o a.gif --example siege", "choose from long-siege"),
        (
            "-o a.gif --example citadel --puzzle turret",
            "not for --puzzle turret",
        ),
        ("-o a.gif --example citadel --turn 2", "--turn is for a PNG"),
        (
            "-o a.png --example citadel --turns 2-3",
            "--turns is for a GIF",
        ),
        ("-o a.gif --example citadel --turns 3-2", "such as 3-7"),
        ("-o a.gif --example citadel --turns 99-", "no round 99"),
        (
            "-o a.png --example last-turret --turn 3",
            "ends after turn 2",
        ),
        ("-o a.png --example last-turret --step 1", "one of attacker"),
        (
            "-o a.png --example citadel --step attack",
            "player's number",
        ),
        ("-o a.png --example citadel --step 6", "no player 6"),
        ("-o a.png --example citadel --width 299", "300-4000"),
        ("-o a.gif --example citadel --speed nan", "0.1-50"),
    ] {
        let said = said(&folder.export(line, "").code(2));
        assert!(said.contains(cause), "{line}: {said}");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}
