//! The beginning and the end of one player's game.

use super::{Flow, Mode, Phase, Round, Screen};
use crate::base::Tick;
use crate::games::quiz::bank::{Entry, ShowBoard, ShowResult, cleaned};
use crate::games::quiz::rules::{HotSeat, Terms};
use crate::stage::{Kept, Shared};
use crate::store::FileError;
use crate::ui::{Msg, Text};

pub(crate) struct Outcome {
    pub(crate) seat: HotSeat,
    pub(crate) name: String,
    pub(crate) seconds: u32,
    /// On the leaderboard; `None` if an earlier result of that name stays.
    pub(crate) rank: Result<Option<u32>, FileError>,
}

impl Flow {
    pub(super) fn begin_game(&mut self, shared: &mut Shared) -> Screen {
        let terms = match self.mode {
            Mode::Show => Terms::show(&self.rules, shared.language()),
            Mode::Classic | Mode::Party => Terms::classic(self.options),
        };
        let seat = HotSeat::new(self.bank.clone(), terms, &self.memory.seen, shared.seeds.seed());
        Screen::Round(Box::new(Round::new(seat, self.pacing)))
    }

    pub(crate) fn pass_time(&mut self, ticks: Tick, shared: &mut Shared) {
        let Screen::Round(round) = &mut self.screen else { return };
        round.pass_time(ticks, &mut shared.mixer);
        if round.phase != Phase::Over {
            return;
        }
        let name = match cleaned(&self.name) {
            name if name.is_empty() => Text::from(Msg::NAMELESS).translate(shared.language()),
            name => name,
        };
        let (seat, seconds) = (round.seat.clone(), round.seconds());
        let rank = match seat.terms.options {
            Some(options) => {
                let entry = Entry { name: name.clone(), prize: seat.prize(), seconds, options };
                self.source.leaderboard.enter(&entry, shared.storage())
            }
            None => Ok(enter_on_show_board(&seat, &name, seconds, shared)),
        };
        shared.warnings.extend(rank.clone().err());
        self.remember_questions(shared);
        self.screen = Screen::Result(Box::new(Outcome { seat, name, seconds, rank }));
    }

    /// A game that is cut short still uses up the questions that it showed.
    pub(crate) fn remember_questions(&mut self, shared: &mut Shared) {
        if let Screen::Round(round) = &self.screen {
            self.memory.change(&mut shared.saves, |saved| {
                saved.add_seen(&round.seat.seen);
                saved.name.clone_from(&self.name);
            });
        }
    }
}

fn enter_on_show_board(
    seat: &HotSeat,
    name: &str,
    seconds: u32,
    shared: &mut Shared,
) -> Option<u32> {
    let result = ShowResult {
        name: name.to_owned(),
        rung: seat.paid_rung(),
        prize: seat.prize(),
        currency: seat.terms.currency.clone(),
        right_answers: seat.right_answers,
        seconds,
    };
    let mut board = Kept::<ShowBoard>::load(&mut shared.saves);
    let rank = board.rank_for(&result);
    board.change(&mut shared.saves, |board| board.enter(&result));
    rank
}
