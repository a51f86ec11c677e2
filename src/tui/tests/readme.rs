//! Records the GIFs in the READMEs and the guide. `assets/pictures/README.md` has the command.

use super::yours::{BOMB, TURRETS, hits_attacker, running};
use super::*;
use crate::locale::Lang;
use crate::samples::DETOUR;

const FRAME: Duration = Duration::from_millis(40);
const LANGUAGES: [(Lang, &str); 2] = [(Lang::En, "gif"), (Lang::Ko, "ko.gif")];

struct Film {
    viewer: Viewer,
    /// Each with its seconds.
    screens: Vec<(Buffer, f32)>,
}

impl Film {
    fn new(mut viewer: Viewer, lang: Lang) -> Self {
        (viewer.app.locale, viewer.app.has_motion) = (Locale::of(lang), true);
        viewer.send(Event::Resize(120, 30));
        let screens = Vec::new();
        Self { viewer, screens }
    }

    /// Presses each group of keys, and films for so many seconds after it.
    fn shoot(&mut self, script: &[(&str, f32)]) -> &mut Self {
        for &(keys, seconds) in script {
            self.viewer.keys(keys);
            if self.viewer.app.is_running() {
                self.viewer.finish_run();
            }
            for _ in 0..(seconds / FRAME.as_secs_f32()) as usize {
                match (self.screens.last_mut(), self.viewer.buffer()) {
                    (Some((last, time)), screen) if *last == screen => *time += FRAME.as_secs_f32(),
                    (_, screen) => self.screens.push((screen, FRAME.as_secs_f32())),
                }
                self.viewer.pass(FRAME);
            }
        }
        self
    }

    fn save(&self, name: &str) {
        let folder = std::env::var_os("FONTS").expect("FONTS is the folder of DejaVu Sans Mono");
        let fonts = ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"]
            .map(|name| std::fs::read(PathBuf::from(&folder).join(name)).unwrap());
        let bytes = crate::export::tests::screens::gif(&self.screens, fonts);
        assert!(bytes.len() < 5_000_000);
        let path = format!("{}/assets/pictures/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, bytes).unwrap();
    }
}

#[test]
#[ignore = "it needs a font, and writes to assets/pictures"]
fn watching() {
    for (lang, extension) in LANGUAGES {
        let examples = OpenCases::of_examples(crate::puzzles::ALL[0]);
        Film::new(Viewer::start(examples, TempDir::new().unwrap()), lang)
            .shoot(&[
                ("Down Down Right", 1.2),
                ("Space", 14.2),
                ("Space t", 1.8),
                ("Esc Tab", 0.8),
                ("Space", 3.0),
                ("+ + +", 4.5),
                ("", 2.0),
            ])
            .save(&format!("viewer.{extension}"));
    }
}

/// The viewer of a file, with a program that lets the bomb hit the attacker.
fn with_faulty_program() -> Viewer {
    let mut viewer = running(BOMB, &hits_attacker()).unwrap();
    std::fs::write(viewer.path("input.txt"), BOMB).unwrap();
    viewer.keys("o input Enter").finish_run();
    viewer
}

#[test]
#[ignore = "it needs a font and Python, and writes to assets/pictures"]
fn mending_a_program() {
    for (lang, extension) in LANGUAGES {
        let mut film = Film::new(with_faulty_program(), lang);
        film.shoot(&[
            ("", 4.0),
            ("Home Right", 1.4),
            ("Right", 1.0),
            ("Right", 3.5),
        ]);
        std::fs::write(film.viewer.path("my.py"), TURRETS).unwrap();
        film.viewer.finish_run();
        film.shoot(&[("", 3.0)])
            .save(&format!("your-game.{extension}"));
    }
}

#[test]
#[ignore = "it needs a font and Python, and writes to assets/pictures"]
fn opening_and_editing() {
    Film::new(Viewer::of_file("input.txt", DETOUR), Lang::Ko)
        .shoot(&[
            ("Right", 3.0),
            ("Right", 1.6),
            ("Right", 3.0),
            ("g 1,3 Enter", 3.0),
        ])
        .save("file.ko.gif");
    Film::new(with_faulty_program(), Lang::Ko)
        .shoot(&[
            ("b 1 4", 1.6),
            ("Down Left Right Right Right", 0.6),
            ("3", 3.5),
            ("Enter", 3.0),
        ])
        .save("editor.ko.gif");
}
