//! A case being edited, with undo and redo.

use crate::puzzles::CaseRef;
use crate::timeline::Way;

/// Each version is a whole board. Past this many cells in all, the oldest edits cannot be undone one by one.
const MAX_CELLS: usize = 1 << 27;

pub(super) struct Draft {
    /// The first is the case as it was opened.
    versions: Vec<CaseRef>,
    present: usize,
}

impl Draft {
    pub(super) fn new(case: CaseRef) -> Self {
        Self {
            versions: vec![case],
            present: 0,
        }
    }

    pub(super) fn case(&self) -> &CaseRef {
        &self.versions[self.present]
    }

    /// An edit that `joins_last` is undone together with the one before it.
    pub(super) fn edit(&mut self, case: CaseRef, joins_last: bool) {
        self.versions
            .truncate((self.present + usize::from(!joins_last)).max(1));
        if self.versions.len() > 1 && self.versions.len() * case.size().area() > MAX_CELLS {
            self.versions.remove(1);
        }
        self.present = self.versions.len();
        self.versions.push(case);
    }

    /// Undoes an edit or redoes one, and says whether there was any.
    pub(super) fn undo_or_redo(&mut self, way: Way) -> bool {
        let next = match way {
            Way::Back => self.present.checked_sub(1),
            Way::Forward => Some(self.present + 1).filter(|&next| next < self.versions.len()),
        };
        next.inspect(|&next| self.present = next).is_some()
    }
}
