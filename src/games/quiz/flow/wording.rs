//! What both faces say.

use super::{Flow, Outcome, Phase, Round};
use crate::games::quiz::rules::{Asked, Card, Ending, LETTERS, Show, is_safe_level};
use crate::ui::{Msg, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Open,
    Right,
    Wrong,
}

pub(crate) fn forints(amount: u32) -> Text {
    Msg::FORINTS.with("amount", Text::Grouped(amount.into()))
}

pub(crate) fn labelled(name: Msg, value: Text) -> Text {
    Msg::SETTING_IS.with("name", name).with("value", value)
}

pub(crate) fn question_line(card: &Card) -> Text {
    Text::Verbatim(match card.category.as_str() {
        "" => card.text.clone(),
        category => format!("{} - {category}", card.text),
    })
}

pub(crate) fn answer_line(card: &Card, answer: usize) -> Text {
    Text::Verbatim(format!("{} - {}", LETTERS[answer], card.answers[answer]))
}

fn right_answer(show: &Show) -> Text {
    match show.asked() {
        Asked::Ordering(ordering) => {
            Msg::ORDER_WRONG.with("order", Text::Verbatim(ordering.letters()))
        }
        Asked::Question(question) => {
            Msg::ANSWER_WRONG.with("answer", answer_line(&question.card, question.correct))
        }
    }
}

impl Round {
    /// What the host says.
    pub(crate) fn remark(&self) -> (Text, Verdict) {
        let (show, prize) = (&self.show, forints(self.show.prize()));
        match (self.phase, show.number, show.is_right()) {
            (Phase::GivingUp, ..) => {
                (Msg::GIVE_UP_PRIZE.with("prize", forints(show.safe_prize())), Verdict::Wrong)
            }
            (Phase::LockedIn, ..) => (Msg::LOCKED_IN.into(), Verdict::Open),
            (_, 0, None) => match self.missed_order.clone().filter(|_| show.chosen.is_empty()) {
                Some(order) => {
                    (Msg::ORDER_WRONG.with("order", Text::Verbatim(order)), Verdict::Open)
                }
                None => (Msg::ORDERING_ROUND.into(), Verdict::Open),
            },
            (_, number, None) => (Msg::QUESTION_NUMBER.with("number", number), Verdict::Open),
            (_, 0, Some(true)) => (Msg::ORDER_RIGHT.into(), Verdict::Right),
            (_, number, Some(true)) if is_safe_level(number) => {
                (Msg::ANSWER_SAFE.with("prize", prize), Verdict::Right)
            }
            (.., Some(true)) => (Msg::ANSWER_RIGHT.with("prize", prize), Verdict::Right),
            (.., Some(false)) => (right_answer(show), Verdict::Wrong),
        }
    }

    /// How one answer is to be marked.
    pub(crate) fn verdict_on(&self, answer: usize) -> Verdict {
        let place = |order: &[usize]| order.iter().position(|&other| other == answer);
        match self.show.asked() {
            _ if !self.is_revealed() => Verdict::Open,
            Asked::Question(question) if question.correct == answer => Verdict::Right,
            Asked::Ordering(ordering) if place(&ordering.order) == place(&self.show.chosen) => {
                Verdict::Right
            }
            _ if self.show.chosen.contains(&answer) => Verdict::Wrong,
            _ => Verdict::Open,
        }
    }

    /// The difficulty, and under it the prize so far.
    pub(crate) fn status(&self) -> [Text; 2] {
        let difficulty = labelled(Msg::DIFFICULTY, self.show.options.difficulty.into());
        [difficulty, labelled(Msg::COLUMN_PRIZE, forints(self.prize_so_far()))]
    }
}

impl Outcome {
    pub(crate) fn headline(&self) -> Text {
        let headline = match self.show.ending {
            Some(Ending::Won) => Msg::ENDED_WON,
            Some(Ending::Stopped) => Msg::ENDED_STOPPED,
            Some(Ending::RanDry) => Msg::ENDED_DRY,
            _ => Msg::ENDED_LOST,
        };
        headline.with("name", Text::verbatim(&self.entry.name))
    }

    pub(crate) fn correction(&self) -> Option<Text> {
        (self.show.ending == Some(Ending::Wrong)).then(|| right_answer(&self.show))
    }

    /// The prize and the play time.
    pub(crate) fn figures(&self) -> [Text; 2] {
        let time = labelled(Msg::COLUMN_TIME, Text::minutes(self.entry.seconds));
        [labelled(Msg::COLUMN_PRIZE, forints(self.entry.prize)), time]
    }

    pub(crate) fn standing(&self) -> Text {
        match &self.rank {
            Ok(Some(rank)) => Msg::RESULT_RANK.with("rank", *rank),
            Ok(None) => Msg::RESULT_NOT_BETTER.into(),
            Err(error) => Msg::RESULT_NOT_SAVED.with("error", error.to_text()),
        }
    }
}

impl Flow {
    pub(crate) fn skipped_rows(&self) -> Option<Text> {
        let (first, count) = (self.source.skipped.first()?, self.source.skipped.len() as u32);
        Some(Msg::ROWS_SKIPPED.with("count", count).with("error", first.in_brief()))
    }

    /// Why a file is needed, and the request for it.
    pub(crate) fn path_request(&self) -> Option<[Text; 2]> {
        let (wanted, error) = self.source.missing.first()?;
        Some([error.to_text(), Msg::ASK_PATH.with("file", Text::verbatim(wanted.file_name()))])
    }
}
