//! One puzzle's side of the viewer: its case, its game and the user's place in it.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::camera::Camera;
use super::draft::Draft;
use super::open_cases::{OpenCase, OpenCases};
use super::scale::{Pitch, Scale};
use crate::grid::Cell;
use crate::input::Stamp;
use crate::puzzles::{CaseRef, Example, Moment};
use crate::timeline::{Loading, Seek, Timeline};

/// A game that takes longer than this to load shows its progress.
const QUIET_WAIT: Duration = Duration::from_millis(70);

enum Progress {
    /// Loading starts only when the game is wanted, so that a held key starts one and not dozens.
    Wanted(Moment),
    Loading(Loading, Moment),
    Ready(Timeline),
}

pub(super) struct Tab {
    pub(super) cases: Rc<OpenCases>,
    pub(super) index: usize,
    pub(super) draft: Draft,
    progress: Progress,
    early_seeks: Vec<Seek>,
    pub(super) camera: Camera,
    pub(super) cursor: Option<Cell>,
    /// The kind of event to jump to. With none, any.
    pub(super) event: Option<usize>,
    /// The version of the file that was last looked at.
    pub(super) seen: Stamp,
    /// Why that version is not the one shown.
    pub(super) reload_problem: Option<String>,
    /// The user has chosen a step, so a new result of their program leaves the game where it is.
    pub(super) is_placed: bool,
}

impl Tab {
    pub(super) fn new(cases: Rc<OpenCases>, index: usize, at: Moment) -> Self {
        Self {
            draft: Draft::new(cases.all[index].case.clone()),
            seen: cases.stamp(),
            cases,
            index,
            progress: Progress::Wanted(at),
            early_seeks: Vec::new(),
            camera: Camera::default(),
            cursor: None,
            event: None,
            reload_problem: None,
            is_placed: false,
        }
    }

    /// Another version of this tab's case, seen from the same place.
    pub(super) fn reloaded(&self, cases: Rc<OpenCases>, index: usize) -> Self {
        let fresh = Self::new(cases, index, self.moment());
        let size = fresh.case().size();
        let camera = if size == self.case().size() {
            self.camera
        } else {
            Camera::default()
        };
        Self {
            camera,
            cursor: self.cursor.filter(|&cell| size.contains(cell)),
            event: self.event,
            is_placed: self.is_placed,
            ..fresh
        }
    }

    pub(super) fn opened(&self) -> &OpenCase {
        &self.cases.all[self.index]
    }

    pub(super) fn case(&self) -> &CaseRef {
        self.draft.case()
    }

    /// The example that is open, unless it has been edited.
    pub(super) fn example(&self) -> Option<&'static Example> {
        self.cases.example(self.index).filter(|_| !self.is_edited())
    }

    /// Puts the cursor on a cell, and looks closely enough to tell it from its neighbours.
    pub(super) fn point_at(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        let is_close = matches!(self.camera.zoom, Some(Scale::Tiles(_)));
        // Any tiles will do: the camera sizes them for the board, and never zooms out past the whole of it.
        let zoom = if is_close {
            self.camera.zoom
        } else {
            Some(Scale::Tiles(Pitch {
                width: 2,
                height: 1,
            }))
        };
        self.camera = Camera {
            zoom,
            centre: Some(cell),
        };
    }

    pub(super) fn is_edited(&self) -> bool {
        *self.case() != self.opened().case
    }

    /// The file to reload when it changes. A pipe with a name is not one.
    pub(super) fn watched(&self) -> Option<&Path> {
        self.cases.stamp().and(self.cases.path())
    }

    pub(super) fn timeline(&self) -> Option<&Timeline> {
        if let Progress::Ready(timeline) = &self.progress {
            Some(timeline)
        } else {
            None
        }
    }

    pub(super) fn percent_loaded(&self) -> Option<u8> {
        if let Progress::Loading(loading, _) = &self.progress {
            Some(loading.percent())
        } else {
            None
        }
    }

    fn moment(&self) -> Moment {
        match &self.progress {
            Progress::Wanted(at) | Progress::Loading(_, at) => *at,
            Progress::Ready(timeline) => timeline.moment(),
        }
    }

    /// Plays the draft again, up to the same moment.
    pub(super) fn replay(&mut self) {
        self.progress = Progress::Wanted(self.moment());
        let last = self.case().size().last();
        self.cursor = self
            .cursor
            .map(|cell| Cell::new(cell.row.min(last.row), cell.col.min(last.col)));
    }

    /// Moves the loading along, and says whether one was under way.
    pub(super) fn load(&mut self) -> bool {
        let mut wait = Duration::ZERO;
        if let Progress::Wanted(at) = self.progress {
            (self.progress, wait) = (
                Progress::Loading(Loading::start(self.case().clone()), at),
                QUIET_WAIT,
            );
        }
        let Progress::Loading(loading, at) = &self.progress else {
            return false;
        };
        if let Some(game) = loading.finished(wait) {
            let mut timeline = Timeline::new(game);
            for seek in [Seek::To(*at)]
                .into_iter()
                .chain(self.early_seeks.drain(..))
            {
                timeline.seek(seek);
            }
            self.progress = Progress::Ready(timeline);
        }
        true
    }

    /// Says whether there was anywhere to go. A game that is still being loaded goes there when it is ready.
    pub(super) fn seek(&mut self, seek: Seek) -> bool {
        self.is_placed = true;
        self.load();
        if let Progress::Ready(timeline) = &mut self.progress {
            return timeline.seek(seek);
        }
        self.early_seeks.push(seek);
        true
    }
}
