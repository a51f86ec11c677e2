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
use super::tab::Tab;
use super::theirs::Theirs;
use super::{Look, Shelf};
use crate::compare::Comparison;
use crate::locale::Locale;
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::scene::Scene;
use crate::timeline::{Seek, Timeline};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);
/// The file is polled, because change events do not cross into WSL, containers or network drives.
const RELOAD_INTERVAL: Duration = Duration::from_millis(250);

/// How the viewer starts.
pub(crate) struct Launch {
    pub(crate) locale: Locale,
    pub(crate) only: Option<Kind>,
    pub(crate) look: Look,
    pub(crate) shelf: Shelf,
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
    pub(super) only: Option<Kind>,
    pub(super) look: Look,
    pub(super) folder: PathBuf,
    pub(super) area: Rect,
    pub(super) tabs: [Tab; Kind::ALL.len()],
    pub(super) active: Kind,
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
            look,
            shelf,
            index,
            at,
            comparison,
            playing,
            speed,
            folder,
        } = launch;
        let mut app = Self {
            locale,
            only,
            look,
            folder,
            area: Rect::default(),
            tabs: Kind::ALL
                .map(|kind| Tab::new(Rc::new(Shelf::of_examples(kind)), 0, Moment::Start)),
            active: Kind::Turret,
            autoplay: Autoplay::new(speed, false),
            popup: None,
            notice: None,
            scrubbing: false,
            next_reload: None,
        };
        app.show(&Rc::new(shelf), index, at);
        app.tab_mut().printed = comparison.map(Theirs::new);
        app.autoplay.set_playing(playing);
        app
    }

    pub(super) fn tab(&self) -> &Tab {
        &self.tabs[self.active as usize]
    }

    pub(super) fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.active as usize]
    }

    pub(super) fn panes(&self) -> Panes {
        Panes::new(self.area, self.tab())
    }

    pub(super) fn viewport(&self) -> Option<Viewport> {
        let timeline = self.tab().timeline()?;
        Some(self.viewport_of(timeline, &Scene::new(&timeline.now())))
    }

    pub(super) fn viewport_of(&self, timeline: &Timeline, scene: &Scene) -> Viewport {
        let (game, Tab { camera, .. }) = (timeline.game(), self.tab());
        let room = layout::inside(self.panes().board);
        let Some(theirs) = self.tab().theirs() else {
            return camera.viewport(game, room, scene.focus());
        };
        // Comparing is about single cells, so the view stays close enough to read them, on the first that differs.
        let wrong = theirs
            .latest(game, timeline.position())
            .and_then(|(board, _)| board.differing().next());
        let zoom = camera
            .zoom
            .or_else(|| scale::tiles(game).next().map(Scale::Tiles));
        Camera { zoom, ..*camera }.viewport(game, room, wrong.or_else(|| scene.focus()))
    }

    /// Does what depends on time and not on keys, and says whether the screen changed.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
        let mut changed = false;
        if self.next_reload.is_none_or(|due| due <= now) {
            self.next_reload = Some(now + RELOAD_INTERVAL);
            changed |= self.reload();
        }
        changed |= self.tab_mut().record();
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
