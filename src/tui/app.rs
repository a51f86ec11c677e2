//! Everything the viewer knows: a tab for each puzzle, and what is open over them.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::animation::{Animation, FRAME};
use super::autoplay::{Autoplay, Pace};
use super::camera::{Camera, Viewport};
use super::editor::{self, Editor};
use super::layout::{self, Panes};
use super::popup::Popup;
use super::scale::{self, Scale};
use super::style::Styler;
use super::tab::Tab;
use super::yours::{Runs, Yours};
use super::{Capabilities, Colours, OpenCases};
use crate::grid::Cell;
use crate::locale::{Locale, t};
use crate::puzzles::{self, Moment, PuzzleRef};
use crate::timeline::{Seek, Timeline};
use crate::view::{Geometry, MOVING_SHARE, Theme};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);
/// The file is polled, because change events do not cross into WSL, containers or network drives.
const RELOAD_INTERVAL: Duration = Duration::from_millis(250);

/// How the viewer starts.
pub(crate) struct Launch {
    pub(crate) locale: Locale,
    pub(crate) only: Option<PuzzleRef>,
    pub(crate) capabilities: Capabilities,
    pub(crate) cases: OpenCases,
    pub(crate) index: usize,
    /// With none, it opens at the start, or where the user's program first goes wrong.
    pub(crate) at: Option<Moment>,
    /// What a log says that the user's program did with that case.
    pub(crate) yours: Option<Yours>,
    pub(crate) runs: Option<Runs>,
    pub(crate) playing: bool,
    pub(crate) pace: Pace,
    pub(crate) has_motion: bool,
    pub(crate) theme: &'static Theme,
    /// The cell to put the cursor on.
    pub(crate) cell: Option<Cell>,
    /// Where the picker starts and files are saved.
    pub(crate) folder: PathBuf,
}

/// A line that takes the footer's place until the next key.
#[derive(Debug)]
pub(super) enum Notice {
    Plain(String),
    Warning(String),
}

pub(super) struct App {
    pub(super) locale: Locale,
    pub(super) only: Option<PuzzleRef>,
    pub(super) capabilities: Capabilities,
    pub(super) folder: PathBuf,
    pub(super) area: Rect,
    pub(super) theme: &'static Theme,
    /// One for each puzzle that has examples or an open case.
    pub(super) tabs: Vec<Tab>,
    pub(super) active: usize,
    pub(super) autoplay: Autoplay,
    pub(super) animation: Animation,
    pub(super) has_motion: bool,
    /// Tiles show their hidden state.
    pub(super) show_hidden: bool,
    /// The latest that is known of the user's program, which may be about another case.
    pub(super) latest: Option<Yours>,
    pub(super) runs: Option<Runs>,
    pub(super) editor: Option<Editor>,
    pub(super) popup: Option<Popup>,
    pub(super) notice: Option<Notice>,
    /// The mouse went down on the timeline and is still held.
    pub(super) scrubbing: bool,
    next_reload: Option<Instant>,
}

impl App {
    pub(super) fn new(launch: Launch) -> Self {
        let with_examples = puzzles::ALL
            .iter()
            .filter(|puzzle| !puzzle.info().examples.is_empty());
        let examples =
            |&puzzle| Tab::new(Rc::new(OpenCases::of_examples(puzzle)), 0, Moment::Start);
        let mut app = Self {
            locale: launch.locale,
            only: launch.only,
            capabilities: launch.capabilities,
            folder: launch.folder,
            area: Rect::default(),
            theme: &Theme::DARK,
            tabs: with_examples.map(examples).collect(),
            active: 0,
            autoplay: Autoplay::new(launch.pace),
            animation: Animation::Still,
            has_motion: launch.has_motion,
            show_hidden: false,
            latest: launch.yours,
            runs: launch.runs,
            editor: None,
            popup: None,
            notice: None,
            scrubbing: false,
            next_reload: None,
        };
        app.set_theme(launch.theme);
        let note = launch.cases.notes.first().map(|it| it.words(app.locale));
        app.show(&Rc::new(launch.cases), launch.index, launch.at);
        app.tab_mut().is_placed = launch.at.is_some() || launch.playing;
        // The notes on a file are in the panel at the start of a game, which may not be shown.
        if let Some(note) = note.filter(|_| app.tab().is_placed || app.runs.is_some()) {
            app.warn(note);
        }
        launch
            .cell
            .into_iter()
            .for_each(|cell| app.tab_mut().point_at(cell));
        app.autoplay.set_playing(launch.playing);
        app
    }

    /// With no colours, emphasis is told from the dark theme's brightness.
    pub(super) fn set_theme(&mut self, theme: &'static Theme) {
        if self.capabilities.colours != Colours::None {
            self.theme = theme;
        }
    }

    pub(super) fn tab(&self) -> &Tab {
        &self.tabs[self.active]
    }

    pub(super) fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.active]
    }

    pub(super) fn styler(&self) -> Styler {
        Styler {
            locale: self.locale,
            theme: self.theme,
        }
    }

    pub(super) fn tab_labels(&self) -> Vec<String> {
        let name = |tab: &Tab| t!(self.locale, format!("puzzle-{}", tab.case().puzzle().id()));
        self.tabs
            .iter()
            .map(|tab| format!(" {} ", name(tab)))
            .collect()
    }

    pub(super) fn panes(&self) -> Panes {
        Panes::new(self)
    }

    /// There is none while a game is loading, except in the editor.
    pub(super) fn geometry(&self) -> Option<Geometry> {
        match self.editor {
            Some(_) => Some(editor::geometry(&**self.tab().case())),
            None => Some(self.tab().timeline()?.game().geometry()),
        }
    }

    pub(super) fn viewport(&self) -> Option<Viewport> {
        if self.editor.is_some() {
            return Some(self.tab().camera.viewport(
                self.geometry()?,
                self.panes().board,
                self.tab().cursor,
            ));
        }
        let timeline = self.tab().timeline()?;
        Some(self.viewport_of(timeline, timeline.view().focus))
    }

    pub(super) fn viewport_of(&self, timeline: &Timeline, focus: Option<Cell>) -> Viewport {
        let (game, Tab { camera, .. }) = (timeline.game(), self.tab());
        let room = self.panes().board;
        if !self.shows_both() {
            return camera.viewport(game.geometry(), room, focus);
        }
        // Comparing is about single cells, so the view stays close enough to read them, on the first that differs.
        let wrong = self.your_step(timeline).and_then(|step| step.focus());
        let (geometry, room) = (game.geometry(), layout::below(room, 1));
        if camera.zoom.is_some() {
            return camera.viewport(geometry, room, wrong.or(focus));
        }
        let zoom = scale::tiles(geometry).next().map(Scale::Tiles);
        Camera { zoom, ..*camera }.exactly(geometry, room, wrong.or(focus))
    }

    /// Does what depends on time and not on keys, and says whether the screen changed.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
        let mut changed = false;
        if self.next_reload.is_none_or(|due| due <= now) {
            self.next_reload = Some(now + RELOAD_INTERVAL);
            changed |= self.reload();
            changed |= self.runs.as_mut().is_some_and(Runs::follow_source);
        }
        changed |= self.tab_mut().load();
        changed |= self.take_result();
        match (&mut self.popup, self.tabs[self.active].timeline()) {
            (Some(Popup::Picker(picker)), _) => picker.prepare_preview(self.only),
            (Some(Popup::Log(log)), Some(timeline)) => {
                changed |= log.search_on(timeline.game(), self.locale);
            }
            _ => {}
        }
        if let (Animation::Wanted, Some(timeline)) = (self.animation, self.tab().timeline()) {
            let length = Duration::from_secs_f32(timeline.view().motion_seconds());
            self.animation = Animation::start(now, length);
        }
        changed | self.play_on(now) | self.animation.advance(now)
    }

    fn play_on(&mut self, now: Instant) -> bool {
        let Some(timeline) = self.tabs[self.active].timeline() else {
            return false;
        };
        let was_playing = self.autoplay.is_playing();
        let Some(arrival) = self
            .autoplay
            .advance(timeline.game(), timeline.position().step, now)
        else {
            return was_playing != self.autoplay.is_playing();
        };
        self.tab_mut().seek(Seek::ToStep(arrival.step));
        let length = if self.has_motion {
            arrival.time.mul_f32(MOVING_SHARE)
        } else {
            Duration::ZERO
        };
        self.animation = Animation::start(arrival.since, length);
        true
    }

    /// How long the loop may sleep. With none, until the next input.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Duration> {
        if self.tab().timeline().is_none() {
            return Some(PROGRESS_INTERVAL);
        }
        let is_watching = self.tab().watched().is_some() || self.runs.is_some();
        let reload = self.next_reload.filter(|_| is_watching);
        let is_searching = matches!(&self.popup, Some(Popup::Log(log)) if log.is_searching());
        let waits = [
            reload.map(|due| due.saturating_duration_since(now)),
            self.autoplay.wait(now).map(|wait| wait.max(FRAME)),
            (self.animation != Animation::Still).then_some(FRAME),
            is_searching.then_some(Duration::ZERO),
            self.is_running().then_some(FRAME),
        ];
        waits.into_iter().flatten().min()
    }
}
