//! Changing the case: typing and painting on the board, resizing it, and undoing.

use itertools::Itertools;

use crate::grid::{Cell, Direction, Size};
use crate::locale::t;
use crate::puzzles::{CaseRef, Editable, kit};
use crate::syntax::Cells;
use crate::timeline::Way;
use crate::tui::app::App;
use crate::tui::editor::{EditAction, Editor};
use crate::tui::open_cases::{OpenCases, Origin};
use crate::tui::popup::{Popup, Question};
use crate::view::{Message, msg};

type Edited = Result<CaseRef, Message>;

impl App {
    fn edited(&self, change: impl FnOnce(&dyn Editable) -> Edited) -> Edited {
        change(
            self.tab()
                .case()
                .editable()
                .ok_or_else(|| msg!("notice-not-editable"))?,
        )
    }

    /// Makes the change and replays the game, or says why not.
    pub(super) fn edit(
        &mut self,
        change: impl FnOnce(&dyn Editable) -> Edited,
    ) -> Result<(), String> {
        let case = self
            .edited(change)
            .map_err(|complaint| self.locale.say(&complaint))?;
        if case != *self.tab().case() {
            let joins_last = self
                .editor
                .as_mut()
                .is_some_and(|editor| std::mem::replace(&mut editor.is_continuing, true));
            self.tab_mut().draft.edit(case, joins_last);
            self.tab_mut().replay();
        }
        Ok(())
    }

    pub(super) fn open_editor(&mut self) {
        if self.tab().case().editable().is_none() {
            return self.say(t!(self.locale, "notice-not-editable"));
        }
        self.autoplay.set_playing(false);
        let cell = self.cursor();
        self.tab_mut().point_at(cell);
        self.editor = Some(Editor::default());
    }

    pub(super) fn open_blank(&mut self) {
        match self.edited(|case| case.blank()) {
            Ok(case) => self.show_or_ask(OpenCases::of_cases(Origin::Blank, [case]).into(), 0),
            Err(complaint) => self.say(self.locale.say(&complaint)),
        }
    }

    /// Says whether the character is one that cells are written with.
    pub(super) fn type_in_cell(&mut self, typed: char) -> bool {
        let (cells, cell) = (self.tab().case().puzzle().format().cells, self.cursor());
        let Some(editor) = &mut self.editor else {
            return false;
        };
        let text = match cells {
            Cells::Numbers if typed.is_ascii_digit() && editor.is_typing => {
                format!("{}{typed}", editor.brush)
            }
            Cells::Numbers if typed.is_ascii_digit() => typed.to_string(),
            Cells::Symbols(symbols) if symbols.has(typed) => typed.to_string(),
            _ => return false,
        };
        let is_number = matches!(cells, Cells::Numbers);
        editor.is_continuing &= editor.is_typing;
        editor.is_typing = is_number;
        self.put(cell, text);
        true
    }

    /// The text becomes the brush, unless the puzzle refuses it.
    pub(super) fn put(&mut self, cell: Cell, text: String) {
        self.tab_mut().cursor = Some(cell);
        match (
            self.edit(|case| case.with_cell(cell, &text)),
            &mut self.editor,
        ) {
            (Ok(()), Some(editor)) => editor.brush = text,
            (Ok(()), None) => {}
            (Err(complaint), _) => self.warn(complaint),
        }
    }

    /// Whatever comes next is an edit of its own.
    pub(super) fn end_stroke(&mut self) {
        if let Some(editor) = &mut self.editor {
            (editor.is_typing, editor.is_continuing) = (false, false);
        }
    }

    pub(super) fn brush(&self) -> String {
        self.editor
            .as_ref()
            .map(|editor| editor.brush.clone())
            .unwrap_or_default()
    }

    pub(super) fn act_in_editor(&mut self, action: EditAction) {
        let (cell, size) = (self.cursor(), self.tab().case().size());
        self.end_stroke();
        match action {
            EditAction::Move(direction) => self.move_cursor(direction),
            EditAction::Paint(direction) => {
                self.move_cursor(direction);
                let cell = self.cursor();
                self.put(cell, self.brush());
            }
            EditAction::NextCell if cell.col + 1 < size.cols => self.move_cursor(Direction::Right),
            EditAction::NextCell => self
                .tab_mut()
                .point_at(Cell::new((cell.row + 1) % size.rows, 0)),
            EditAction::Backspace => {
                let label = self.tab().case().tile(cell).label.to_string();
                let mut rest = label.chars();
                rest.next_back();
                self.put(cell, String::new());
                self.editor
                    .iter_mut()
                    .for_each(|editor| editor.is_typing = true);
                rest.for_each(|digit| _ = self.type_in_cell(digit));
            }
            EditAction::Clear => self.put(cell, String::new()),
            EditAction::Resize(direction) => {
                let (down, right) = direction.offset();
                let sides = format!(
                    "{} {}",
                    size.rows as isize + down,
                    size.cols as isize + right
                );
                self.resize(&sides)
                    .unwrap_or_else(|complaint| self.warn(complaint));
            }
            EditAction::AskSize => self.open(Popup::prompt(
                Question::Size,
                t!(self.locale, "ask-size", size),
                String::new(),
            )),
            EditAction::Done => (self.editor, self.tab_mut().cursor) = (None, None),
        }
    }

    /// Takes the rows and the columns as they were typed, such as `4 5` or `4x5`.
    pub(super) fn resize(&mut self, text: &str) -> Result<(), String> {
        let limit = self.tab().case().puzzle().format().side;
        self.edit(|case| {
            let sides = text
                .split([' ', ',', 'x', '×', '*'])
                .filter(|side| !side.is_empty());
            let (rows, cols) = sides
                .collect_tuple()
                .ok_or_else(|| msg!("complaint-size"))?;
            case.resized(Size::new(
                kit::typed_number(rows, limit)? as usize,
                kit::typed_number(cols, limit)? as usize,
            ))
        })
    }

    pub(super) fn ask_numbers(&mut self) {
        let Some((name, now)) = self.tab().case().editable().map(Editable::numbers) else {
            return self.say(t!(self.locale, "notice-not-editable"));
        };
        // A list is easier to change than to type again.
        let suggestion = if now.contains(' ') {
            now.clone()
        } else {
            String::new()
        };
        self.open(Popup::prompt(
            Question::Numbers,
            t!(self.locale, "ask-numbers", name, now),
            suggestion,
        ));
    }

    pub(super) fn undo_or_redo(&mut self, way: Way) {
        match (way, self.tab_mut().draft.undo_or_redo(way)) {
            (_, true) => self.tab_mut().replay(),
            (Way::Back, false) => self.say(t!(self.locale, "notice-nothing-to-undo")),
            (Way::Forward, false) => self.say(t!(self.locale, "notice-nothing-to-redo")),
        }
    }
}
