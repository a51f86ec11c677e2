//! One puzzle's side of the viewer: its case, its game and the user's place in it.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::camera::Camera;
use super::shelf::Shelf;
use super::theirs::Theirs;
use crate::edit::Draft;
use crate::grid::Cell;
use crate::input::{FileCase, Stamp};
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::timeline::{Event, Recording, Seek, Timeline};

/// A game that takes longer than this to record shows its progress.
const PATIENCE: Duration = Duration::from_millis(70);

#[derive(Debug)]
enum Play {
    /// Recording starts only when the game is wanted, so that a held key starts one and not dozens.
    Wanted(Moment),
    Recording(Recording, Moment),
    Ready(Timeline),
}

#[derive(Debug)]
pub(super) struct Tab {
    pub(super) shelf: Rc<Shelf>,
    pub(super) index: usize,
    pub(super) draft: Draft,
    play: Play,
    early_seeks: Vec<Seek>,
    pub(super) camera: Camera,
    pub(super) cursor: Option<Cell>,
    /// The kind of event to jump to. With none, any.
    pub(super) event: Option<Event>,
    /// The version of the file that was last looked at.
    pub(super) seen: Stamp,
    /// Why that version is not the one shown.
    pub(super) trouble: Option<String>,
    pub(super) printed: Option<Theirs>,
}

impl Tab {
    pub(super) fn new(shelf: Rc<Shelf>, index: usize, at: Moment) -> Self {
        Self {
            draft: Draft::new(shelf.cases()[index].puzzle()),
            seen: shelf.stamp(),
            shelf,
            index,
            play: Play::Wanted(at),
            early_seeks: Vec::new(),
            camera: Camera::default(),
            cursor: None,
            event: None,
            trouble: None,
            printed: None,
        }
    }

    /// Another version of this tab's case, seen from the same place.
    pub(super) fn reloaded(&self, shelf: Rc<Shelf>, index: usize) -> Self {
        let fresh = Self::new(shelf, index, self.moment());
        let size = fresh.puzzle().size();
        let camera = if size == self.puzzle().size() {
            self.camera
        } else {
            Camera::default()
        };
        Self {
            camera,
            cursor: self.cursor.filter(|&cell| size.contains(cell)),
            event: self.event,
            ..fresh
        }
    }

    pub(super) fn case(&self) -> &FileCase {
        &self.shelf.cases()[self.index]
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.draft.puzzle()
    }

    pub(super) fn is_edited(&self) -> bool {
        *self.puzzle() != self.case().puzzle()
    }

    /// The boards to compare with, which say nothing about an edited game.
    pub(super) fn theirs(&self) -> Option<&Theirs> {
        self.printed.as_ref().filter(|_| !self.is_edited())
    }

    /// The file to reload when it changes. A pipe with a name is not one.
    pub(super) fn watched(&self) -> Option<&Path> {
        self.shelf.stamp().and(self.shelf.path())
    }

    pub(super) fn timeline(&self) -> Option<&Timeline> {
        if let Play::Ready(timeline) = &self.play {
            Some(timeline)
        } else {
            None
        }
    }

    pub(super) fn percent_recorded(&self) -> Option<u8> {
        if let Play::Recording(recording, _) = &self.play {
            Some(recording.percent())
        } else {
            None
        }
    }

    fn moment(&self) -> Moment {
        match &self.play {
            Play::Wanted(at) | Play::Recording(_, at) => *at,
            Play::Ready(timeline) => timeline.game().moment_at(timeline.position()),
        }
    }

    /// Plays the draft again, up to the same moment.
    pub(super) fn replay(&mut self) {
        self.play = Play::Wanted(self.moment());
    }

    /// Moves the recording along, and says whether one was under way.
    pub(super) fn record(&mut self) -> bool {
        let mut wait = Duration::ZERO;
        if let Play::Wanted(at) = self.play {
            (self.play, wait) = (
                Play::Recording(Recording::start(self.puzzle().clone()), at),
                PATIENCE,
            );
        }
        let Play::Recording(recording, at) = &self.play else {
            return false;
        };
        if let Some(game) = recording.finished(wait) {
            let mut timeline = Timeline::new(game);
            for seek in [Seek::To(*at)]
                .into_iter()
                .chain(self.early_seeks.drain(..))
            {
                timeline.seek(seek);
            }
            self.play = Play::Ready(timeline);
        }
        true
    }

    /// Says whether there was anywhere to go. A game that is still being recorded goes there when it is ready.
    pub(super) fn seek(&mut self, seek: Seek) -> bool {
        self.record();
        if let Play::Ready(timeline) = &mut self.play {
            return timeline.seek(seek);
        }
        self.early_seeks.push(seek);
        true
    }
}
