//! Everything the viewer knows: a tab for each puzzle, and what is open over them.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::autoplay::Autoplay;
use super::camera::{Camera, Viewport};
use super::layout::{self, Panes};
use super::popup::Popup;
use super::scale::{self, Scale};
use super::style::Styler;
use super::tab::Tab;
use super::user_boards::UserBoards;
use super::{Capabilities, OpenCases};
use crate::compare::Comparison;
use crate::grid::Cell;
use crate::locale::{Locale, t};
use crate::puzzles::{self, Moment, PuzzleRef};
use crate::timeline::{Seek, Timeline};
use crate::view::Theme;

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
    pub(crate) at: Moment,
    /// The boards that the user's program printed for that case.
    pub(crate) comparison: Option<Comparison>,
    pub(crate) playing: bool,
    pub(crate) speed: u32,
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
    pub(super) popup: Option<Popup>,
    pub(super) notice: Option<Notice>,
    /// The mouse went down on the timeline and is still held.
    pub(super) scrubbing: bool,
    next_reload: Option<Instant>,
}

impl App {
    pub(super) fn new(launch: Launch) -> Self {
        let Launch {
            locale,
            only,
            capabilities,
            cases,
            index,
            at,
            comparison,
            playing,
            speed,
            folder,
        } = launch;
        let with_examples = puzzles::ALL
            .iter()
            .filter(|puzzle| !puzzle.info().examples.is_empty());
        let mut app = Self {
            locale,
            only,
            capabilities,
            folder,
            area: Rect::default(),
            theme: &Theme::DARK,
            tabs: with_examples
                .map(|&puzzle| Tab::new(Rc::new(OpenCases::of_examples(puzzle)), 0, Moment::Start))
                .collect(),
            active: 0,
            autoplay: Autoplay::new(speed, false),
            popup: None,
            notice: None,
            scrubbing: false,
            next_reload: None,
        };
        app.show(&Rc::new(cases), index, at);
        app.tab_mut().printed = comparison.map(UserBoards::new);
        app.autoplay.set_playing(playing);
        app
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
        Panes::new(self.area, self.tab())
    }

    pub(super) fn viewport(&self) -> Option<Viewport> {
        let timeline = self.tab().timeline()?;
        Some(self.viewport_of(timeline, timeline.view().focus))
    }

    pub(super) fn viewport_of(&self, timeline: &Timeline, focus: Option<Cell>) -> Viewport {
        let (game, Tab { camera, .. }) = (timeline.game(), self.tab());
        let room = layout::inside(self.panes().board);
        let Some(boards) = self.tab().user_boards() else {
            return camera.viewport(game.geometry(), room, focus);
        };
        // Comparing is about single cells, so the view stays close enough to read them, on the first that differs.
        let wrong = boards
            .latest(game, timeline.position())
            .and_then(|(board, _)| board.differing().next());
        let zoom = camera
            .zoom
            .or_else(|| scale::tiles(game.geometry()).next().map(Scale::Tiles));
        Camera { zoom, ..*camera }.viewport(game.geometry(), room, wrong.or(focus))
    }

    /// Does what depends on time and not on keys, and says whether the screen changed.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
        let mut changed = false;
        if self.next_reload.is_none_or(|due| due <= now) {
            self.next_reload = Some(now + RELOAD_INTERVAL);
            changed |= self.reload();
        }
        changed |= self.tab_mut().load();
        if let Some(Popup::Picker(picker)) = &mut self.popup {
            picker.prepare_preview(self.only);
        }
        changed | self.play_on(now)
    }

    fn play_on(&mut self, now: Instant) -> bool {
        let Some(step) = self
            .tab()
            .timeline()
            .map(|timeline| timeline.position().step)
        else {
            return false;
        };
        let due = self.autoplay.take_due(now);
        if due > 0 {
            self.tab_mut().seek(Seek::ToStep(step.saturating_add(due)));
            if self.tab().timeline().is_some_and(Timeline::at_end) {
                self.autoplay.set_playing(false);
            }
        }
        due > 0
    }

    /// How long the loop may sleep. With none, until the next input.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Duration> {
        let progress = self.tab().timeline().is_none().then_some(PROGRESS_INTERVAL);
        let reload = self.next_reload.filter(|_| self.tab().watched().is_some());
        let reload = reload.map(|due| due.saturating_duration_since(now));
        [progress, reload, self.autoplay.next_frame(now)]
            .into_iter()
            .flatten()
            .min()
    }
}
