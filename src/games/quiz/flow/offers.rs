//! The keys that each screen offers.

use super::{Flow, Phase, Round, Screen};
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
            Screen::Menu | Screen::Closed => vec![
                (Enter, Msg::HINT_START),
                (Letter('s'), Msg::SETTINGS),
                (Letter('d'), Msg::LEADERBOARD),
                (Escape, self.way_out),
            ],
            Screen::Settings(_) => {
                [settings, [(Enter, Msg::HINT_SAVE), (Escape, Msg::CANCEL)]].concat()
            }
            Screen::Leaderboard(board) => {
                let mut offers =
                    [settings, [(Enter, Msg::HINT_LIST), (Letter('a'), Msg::HINT_ALL)]].concat();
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
    fn offers(&self) -> Vec<(Offer, Msg)> {
        use Offer::{Answers, Enter, Escape};
        match self.phase {
            Phase::Asking => vec![(Answers, Msg::HINT_ANSWER), (Escape, Msg::GIVE_UP)],
            Phase::GivingUp => vec![(Enter, Msg::GIVE_UP), (Escape, Msg::KEEP_PLAYING)],
            Phase::Deciding => vec![(Enter, Msg::HINT_GO_ON), (Escape, Msg::HINT_STOP)],
            Phase::Revealed => vec![(Enter, Msg::HINT_GO_ON)],
            Phase::LockedIn | Phase::Over => Vec::new(),
        }
    }

    /// The key and name of each lifeline that is not yet used.
    pub(crate) fn lifelines(&self) -> [Option<(char, Msg)>; 2] {
        [
            self.show.has_halving.then_some(('h', Msg::LIFELINE_HALVE)),
            self.show.has_vote.then_some(('v', Msg::LIFELINE_VOTE)),
        ]
    }
}
