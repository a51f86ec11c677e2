//! Records the GIFs that the READMEs open with. `assets/pictures/README.md` has the command.

use super::*;
use crate::locale::Lang;

const FRAME: Duration = Duration::from_millis(40);

/// Keys, and the seconds to film for after them.
const SCRIPT: [(&str, f32); 7] = [
    ("Down Down Right", 1.2),
    ("Space", 14.2),
    ("Space t", 1.8),
    ("Esc Tab", 0.8),
    ("Space", 3.0),
    ("+ + +", 4.5),
    ("", 2.0),
];

#[test]
#[ignore = "it needs a font, and writes to assets/pictures"]
fn record() {
    let folder =
        PathBuf::from(std::env::var_os("FONTS").expect("FONTS is the folder of DejaVu Sans Mono"));
    let fonts = ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"]
        .map(|name| std::fs::read(folder.join(name)).unwrap());
    for (lang, name) in [(Lang::En, "viewer.gif"), (Lang::Ko, "viewer.ko.gif")] {
        let mut viewer = Viewer::start(
            OpenCases::of_examples(crate::puzzles::ALL[0]),
            TempDir::new().unwrap(),
        );
        (viewer.app.locale, viewer.app.has_motion) = (Locale::of(lang), true);
        viewer.send(Event::Resize(120, 30));
        let mut screens: Vec<(Buffer, f32)> = Vec::new();
        for (keys, seconds) in SCRIPT {
            viewer.keys(keys);
            for _ in 0..(seconds / FRAME.as_secs_f32()) as usize {
                match (screens.last_mut(), viewer.buffer()) {
                    (Some((last, time)), screen) if *last == screen => *time += FRAME.as_secs_f32(),
                    (_, screen) => screens.push((screen, FRAME.as_secs_f32())),
                }
                viewer.pass(FRAME);
            }
        }
        let bytes = crate::export::tests::screens::gif(&screens, fonts.clone());
        assert!(bytes.len() < 5_000_000);
        std::fs::write(
            format!("{}/assets/pictures/{name}", env!("CARGO_MANIFEST_DIR")),
            bytes,
        )
        .unwrap();
    }
}
