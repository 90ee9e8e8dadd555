//! A screen that is one list to choose from.

use std::ops::Range;

use super::Offer;
use super::banks::Action;
use crate::audio::{Mixer, Sound};
use crate::stage::Keystroke;
use crate::ui::{Msg, Text, cycle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    Off,
    On,
}

impl From<bool> for Mark {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

pub(crate) struct Line {
    pub(crate) mark: Mark,
    pub(crate) label: Text,
    pub(crate) note: Option<Text>,
    pub(super) action: Action,
    /// A letter that does something else to this line.
    pub(super) extra: Option<(char, Msg, Action)>,
}

impl Line {
    pub(super) fn new(mark: impl Into<Mark>, label: impl Into<Text>, action: Action) -> Self {
        Self { mark: mark.into(), label: label.into(), note: None, action, extra: None }
    }

    pub(super) fn noting(self, note: impl Into<Text>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}

pub(crate) struct List {
    /// Its scene's.
    pub(super) name: &'static str,
    pub(crate) title: Msg,
    pub(crate) about: Text,
    /// There is at least one.
    pub(crate) lines: Vec<Line>,
    pub(crate) focus: usize,
    pub(super) way_out: (Msg, Action),
}

impl List {
    pub(super) fn press(&mut self, key: Keystroke, mixer: &mut Mixer) -> Option<Action> {
        let (line, last) = (&self.lines[self.focus], self.lines.len() - 1);
        match (key, &line.extra) {
            (Keystroke::Enter, _) => return Some(line.action.clone()),
            (Keystroke::Escape, _) => return Some(self.way_out.1.clone()),
            (Keystroke::Character(letter), Some((own, _, action))) if letter == *own => {
                return Some(action.clone());
            }
            (Keystroke::Scroll(step @ (-1 | 1)), _) => {
                self.focus = cycle(self.focus, step, last + 1)
            }
            (Keystroke::Scroll(rows), _) => {
                self.focus = self.focus.saturating_add_signed(rows as isize).min(last)
            }
            _ => return None,
        }
        mixer.play(Sound::MenuMove);
        None
    }

    pub(crate) fn point_at(&mut self, place: usize, mixer: &mut Mixer) {
        if place < self.lines.len() && std::mem::replace(&mut self.focus, place) != place {
            mixer.play(Sound::MenuMove);
        }
    }

    pub(super) fn offers(&self) -> Vec<(Offer, Msg)> {
        let extra = self.lines[self.focus].extra.as_ref();
        let extra = extra.map(|&(letter, label, _)| (Offer::Letter(letter), label));
        let is_a_switch =
            matches!(self.lines[self.focus].action, Action::Switch(_) | Action::LeaveOut(_));
        let enter = if is_a_switch { Msg::HINT_SWITCH } else { Msg::HINT_SELECT };
        let usual = [(Offer::Scroll, Msg::HINT_CHOOSE), (Offer::Enter, enter)];
        usual.into_iter().chain(extra).chain([(Offer::Escape, self.way_out.0)]).collect()
    }

    /// The lines in view. It turns by pages, so that none moves away from under the mouse.
    pub(crate) fn page(&self, room: usize) -> Range<usize> {
        let first = self.focus - self.focus % room;
        first..self.lines.len().min(first + room)
    }
}
