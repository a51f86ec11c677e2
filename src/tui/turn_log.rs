//! The list of turns, and its filter.
//!
//! No line is kept: each is made when it is drawn or searched. A filter is applied a batch at a time between
//! frames, starting after the present turn, so the next match shows at once and keys never wait.

use tui_input::Input;

use crate::locale::{Lang, Locale};
use crate::timeline::Game;
use crate::view::{Message, ToMessage};

/// The lines searched between two frames: a few milliseconds' worth.
const BATCH: u32 = 2000;

pub(super) struct TurnLog {
    pub(super) filter: Input,
    /// Keys go into the filter.
    pub(super) typing: bool,
    turns: u32,
    /// The turn that was showing when the log opened.
    present: u32,
    /// The place of the chosen line, counted from the first match after the present turn.
    cursor: isize,
    search: Option<Search>,
}

/// The matches so far, in order: those after the present turn, and those up to it.
#[derive(Default)]
struct Search {
    words: Vec<String>,
    searched: u32,
    later: Vec<u32>,
    earlier: Vec<u32>,
}

impl TurnLog {
    pub(super) fn new(game: &Game, present: u32, typing: bool) -> Self {
        Self {
            filter: Input::default(),
            typing,
            turns: game.turns(),
            present,
            cursor: -1,
            search: None,
        }
    }

    /// Call when the filter has changed.
    pub(super) fn refilter(&mut self) {
        let words: Vec<String> = self
            .filter
            .value()
            .split_whitespace()
            .map(str::to_lowercase)
            .collect();
        self.cursor = if words.is_empty() { -1 } else { 0 };
        self.search = (!words.is_empty()).then(|| Search {
            words,
            ..Search::default()
        });
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search
            .as_ref()
            .is_some_and(|search| search.searched < self.turns)
    }

    /// Searches the next batch, and says whether there was one.
    pub(super) fn search_on(&mut self, game: &Game, locale: Locale) -> bool {
        let was_searching = self.is_searching();
        let Some(search) = self.search.as_mut().filter(|_| was_searching) else {
            return false;
        };
        // A Korean reader may well type "laser" without switching keyboards.
        let is_english = search.words.iter().all(|word| word.is_ascii());
        let english = Some(Locale {
            lang: Lang::En,
            ..locale
        })
        .filter(|&english| is_english && english != locale);
        let end = self.turns.min(search.searched + BATCH);
        for turn in (search.searched..end).map(|count| (self.present + count) % self.turns + 1) {
            let line = Message::list(
                [turn.to_message()].into_iter().chain(game.log_line(turn)),
                "  ",
            );
            let matches = |locale: Locale| {
                let text = locale.say(&line).to_lowercase();
                search.words.iter().all(|word| text.contains(word))
            };
            if matches(locale) || english.is_some_and(matches) {
                if turn > self.present {
                    &mut search.later
                } else {
                    &mut search.earlier
                }
                .push(turn);
            }
        }
        search.searched = end;
        true
    }

    /// How many lines are listed.
    pub(super) fn len(&self) -> usize {
        self.search.as_ref().map_or(self.turns as usize, |search| {
            search.earlier.len() + search.later.len()
        })
    }

    /// The turn on a line of the list.
    pub(super) fn turn_at(&self, index: usize) -> Option<u32> {
        match &self.search {
            Some(search) => search
                .earlier
                .iter()
                .chain(&search.later)
                .nth(index)
                .copied(),
            None => Some(index as u32 + 1).filter(|&turn| turn <= self.turns),
        }
    }

    fn lines_up_to_present(&self) -> usize {
        self.search
            .as_ref()
            .map_or(self.present as usize, |search| search.earlier.len())
    }

    pub(super) fn selected(&self) -> usize {
        self.lines_up_to_present()
            .saturating_add_signed(self.cursor)
            .min(self.len().saturating_sub(1))
    }

    pub(super) fn select(&mut self, by: isize) {
        let selected = self
            .selected()
            .saturating_add_signed(by)
            .min(self.len().saturating_sub(1));
        self.cursor = selected as isize - self.lines_up_to_present() as isize;
    }
}
