//! The keys that each screen offers.

use super::{Flow, Mode, Phase, Round, Screen};
use crate::games::quiz::rules::Lifeline;
use crate::ui::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Letter(char),
    /// `a` to `d`.
    Answers,
    Enter,
    Escape,
    Scroll,
}

impl Flow {
    pub(crate) fn offers(&self) -> Vec<(Offer, Msg)> {
        use Offer::{Enter, Escape, Letter, Scroll};
        let settings = [(Letter('d'), Msg::DIFFICULTY), (Letter('w'), Msg::HINT_AUDIENCE)];
        match &self.screen {
            Screen::Path(_) => vec![(Enter, Msg::HINT_OPEN), (Escape, Msg::HINT_BUILT_IN)],
            Screen::Menu | Screen::Party | Screen::Closed => {
                let rows = [
                    (true, Enter, Msg::HINT_START),
                    (self.mode == Mode::Classic, Letter('s'), Msg::SETTINGS),
                    (self.mode != Mode::Party, Letter('d'), Msg::LEADERBOARD),
                    (true, Letter('m'), Msg::MODE),
                    (true, Letter('k'), Msg::QUESTIONS),
                    (true, Escape, self.way_out),
                ];
                rows.into_iter()
                    .filter_map(|(is_there, offer, label)| is_there.then_some((offer, label)))
                    .collect()
            }
            Screen::List(list) => list.offers(),
            Screen::Settings(_) => {
                [settings, [(Enter, Msg::HINT_SAVE), (Escape, Msg::CANCEL)]].concat()
            }
            Screen::Leaderboard(board) => {
                let filtering = [settings, [(Enter, Msg::HINT_LIST), (Letter('a'), Msg::HINT_ALL)]];
                let mut offers =
                    if board.filter.is_some() { filtering.concat() } else { Vec::new() };
                if board.listing().is_ok() {
                    offers.push((Scroll, Msg::HINT_SCROLL));
                }
                offers.push((Escape, Msg::BACK));
                offers
            }
            Screen::Name(_) => vec![(Enter, Msg::HINT_START), (Escape, Msg::BACK)],
            Screen::Round(round) => round.offers(),
            Screen::Result(_) if self.is_on_playlist => vec![(Enter, Msg::HINT_GO_ON)],
            Screen::Result(_) => vec![(Escape, Msg::HINT_MENU)],
        }
    }
}

impl Round {
    pub(crate) fn offers(&self) -> Vec<(Offer, Msg)> {
        use Offer::{Answers, Enter, Escape, Letter};
        let is_show = self.seat.terms.is_show();
        let leave =
            if is_show && self.seat.right_answers > 0 { Msg::WALK_AWAY } else { Msg::GIVE_UP };
        match self.phase {
            Phase::Asking if self.seat.can_restart_order() => {
                vec![
                    (Answers, Msg::HINT_ANSWER),
                    (Letter('x'), Msg::HINT_ORDER_AGAIN),
                    (Escape, leave),
                ]
            }
            Phase::Asking => vec![(Answers, Msg::HINT_ANSWER), (Escape, leave)],
            Phase::Confirming(_) => vec![(Enter, Msg::HINT_FINAL), (Escape, Msg::HINT_THINK)],
            Phase::GivingUp => vec![(Enter, leave), (Escape, Msg::KEEP_PLAYING)],
            Phase::Deciding if is_show => vec![(Enter, Msg::HINT_GO_ON)],
            Phase::Deciding => vec![(Enter, Msg::HINT_GO_ON), (Escape, Msg::HINT_STOP)],
            Phase::Revealed => vec![(Enter, Msg::HINT_GO_ON)],
            Phase::Calling | Phase::LockedIn | Phase::Over => Vec::new(),
        }
    }

    /// Each of the game's lifelines, and whether it is still there.
    pub(crate) fn lifelines(&self) -> Vec<(Lifeline, bool)> {
        let mut left = self.seat.lifelines.clone();
        let mut take = |lifeline| {
            left.iter().position(|&one| one == lifeline).map(|place| left.remove(place)).is_some()
        };
        self.seat.terms.lifelines.iter().map(|&lifeline| (lifeline, take(lifeline))).collect()
    }
}

pub(crate) fn key_of(lifeline: Lifeline) -> char {
    match lifeline {
        Lifeline::Halve => 'h',
        Lifeline::Vote => 'v',
        Lifeline::Phone => 't',
    }
}

pub(crate) fn name_of(lifeline: Lifeline) -> Msg {
    match lifeline {
        Lifeline::Halve => Msg::LIFELINE_HALVE,
        Lifeline::Vote => Msg::LIFELINE_VOTE,
        Lifeline::Phone => Msg::LIFELINE_PHONE,
    }
}
