//! What both faces say.

use super::{Flow, Mode, Outcome, Phase, Round, Setting};
use crate::games::quiz::rules::{
    AMOUNT, Advice, Asked, Card, Confidence, Ending, FRIENDS, HotSeat, LETTERS, Terms,
};
use crate::ui::{Language, Msg, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Open,
    Right,
    Wrong,
}

pub(crate) fn money(amount: u32, currency: &str) -> Text {
    let (before, after) = currency.split_once(AMOUNT).unwrap_or_default();
    Msg::MONEY
        .quoting("before", before)
        .with("amount", Text::Grouped(amount.into()))
        .quoting("after", after)
}

pub(crate) fn labelled(name: Msg, value: Text) -> Text {
    Msg::SETTING_IS.with("name", name).with("value", value)
}

pub(crate) fn question_line(card: &Card) -> Text {
    Text::Verbatim(match card.category() {
        "" => card.text().to_owned(),
        category => format!("{} - {category}", card.text()),
    })
}

pub(crate) fn answer_line(card: &Card, answer: usize) -> Text {
    Text::Verbatim(format!("{} - {}", LETTERS[answer], card.answer(answer)))
}

fn solution(seat: &HotSeat) -> Text {
    match seat.asked() {
        Asked::Ordering(ordering) => Text::Verbatim(ordering.letters()),
        Asked::Question(question) => answer_line(&question.card, question.correct),
    }
}

impl Round {
    pub(crate) fn money(&self, amount: u32) -> Text {
        money(amount, &self.seat.terms.currency)
    }

    /// Such as "Question 3 of 15".
    pub(crate) fn caption(&self) -> Text {
        let (number, terms) = (self.seat.number, &self.seat.terms);
        let caption = if terms.is_show() { Msg::QUESTION_FOR } else { Msg::QUESTION_NUMBER };
        match number {
            0 => Msg::ORDERING_ROUND.into(),
            _ => caption.with("number", number).with("prize", self.money(terms.prize_at(number))),
        }
    }

    /// What the host says.
    pub(crate) fn remark(&self) -> (Text, Verdict) {
        let (seat, prize) = (&self.seat, self.money(self.seat.prize()));
        let safe_prize = self.money(seat.terms.prize_at(seat.safe_rung()));
        match (self.phase, seat.number, seat.is_right()) {
            (Phase::GivingUp, ..) if seat.terms.is_show() && seat.right_answers > 0 => {
                (Msg::WALK_AWAY_PRIZE.with("prize", prize), Verdict::Open)
            }
            (Phase::GivingUp, ..) => (Msg::GIVE_UP_PRIZE.with("prize", safe_prize), Verdict::Wrong),
            (Phase::Confirming(answer), ..) => {
                (Msg::IS_IT_FINAL.quoting("letter", LETTERS[answer]), Verdict::Open)
            }
            (Phase::Calling, ..) => (Msg::CALLING.into(), Verdict::Open),
            (Phase::LockedIn, ..) => (Msg::LOCKED_IN.into(), Verdict::Open),
            (_, 0, None) if seat.orderings_failed > 0 => (Msg::ORDER_AGAIN.into(), Verdict::Open),
            (.., None) => (self.caption(), Verdict::Open),
            (_, 0, Some(true)) => (Msg::ORDER_RIGHT.into(), Verdict::Right),
            (_, 0, Some(false)) => (Msg::ORDER_WRONG.with("order", solution(seat)), Verdict::Wrong),
            (_, number, Some(true)) if seat.terms.is_safe(number) => {
                (Msg::ANSWER_SAFE.with("prize", prize), Verdict::Right)
            }
            (.., Some(true)) => (Msg::ANSWER_RIGHT.with("prize", prize), Verdict::Right),
            (.., Some(false)) => (Msg::ANSWER_WRONG.with("answer", solution(seat)), Verdict::Wrong),
        }
    }

    /// What walking away and a wrong answer would leave, while those differ.
    pub(crate) fn risk(&self) -> Option<Text> {
        let seat = &self.seat;
        let (now, safe) = (self.prize_so_far(), seat.terms.prize_at(seat.safe_rung()));
        let risk = Msg::RISK.with("prize", self.money(now)).with("safe", self.money(safe));
        (seat.terms.is_show() && self.is_open() && now > safe).then_some(risk)
    }

    /// The friend's name and words, once the telephone is picked up.
    pub(crate) fn advice(&self) -> Option<[Text; 2]> {
        const NAMES: [Msg; FRIENDS as usize] =
            [Msg::FRIEND_GRANNY, Msg::FRIEND_PROFESSOR, Msg::FRIEND_NEIGHBOUR];
        let Advice { friend, answer, confidence } =
            self.seat.advice.filter(|_| self.phase != Phase::Calling)?;
        let words = match confidence {
            Confidence::Sure => Msg::FRIEND_SURE,
            Confidence::Fairly => Msg::FRIEND_FAIRLY,
            Confidence::Guessing => Msg::FRIEND_GUESSING,
        };
        Some([NAMES[friend as usize].into(), words.quoting("letter", LETTERS[answer])])
    }

    /// How one answer is to be marked.
    pub(crate) fn verdict_on(&self, answer: usize) -> Verdict {
        let place = |order: &[usize]| order.iter().position(|&other| other == answer);
        match self.seat.asked() {
            _ if !self.is_revealed() => Verdict::Open,
            Asked::Question(question) if question.correct == answer => Verdict::Right,
            Asked::Ordering(ordering) if place(&ordering.order) == place(&self.seat.chosen) => {
                Verdict::Right
            }
            _ if self.seat.chosen.contains(&answer) => Verdict::Wrong,
            _ => Verdict::Open,
        }
    }

    /// The difficulty or the safe prize, and under it the prize so far.
    pub(crate) fn status(&self) -> [Text; 2] {
        let first = match self.seat.terms.options {
            Some(options) => labelled(Msg::DIFFICULTY, options.difficulty.into()),
            None => labelled(
                Msg::SAFE_PRIZE,
                self.money(self.seat.terms.prize_at(self.seat.safe_rung())),
            ),
        };
        [first, labelled(Msg::COLUMN_PRIZE, self.money(self.prize_so_far()))]
    }
}

impl Outcome {
    pub(crate) fn headline(&self) -> Text {
        let headline = match self.seat.ending {
            Some(Ending::Won) if self.seat.terms.is_show() => Msg::ENDED_TOP,
            Some(Ending::Won) => Msg::ENDED_WON,
            Some(Ending::Stopped) if self.seat.prize() > 0 => Msg::ENDED_STOPPED,
            Some(Ending::RanDry) => Msg::ENDED_DRY,
            _ => Msg::ENDED_LOST,
        };
        headline.with("name", Text::verbatim(&self.name))
    }

    /// Whether there is anything to cheer.
    pub(crate) fn is_happy(&self) -> bool {
        self.seat.prize() > 0 && !matches!(self.seat.ending, Some(Ending::Wrong | Ending::GaveUp))
    }

    /// The answer to the question that ended it.
    pub(crate) fn correction(&self) -> Option<(Text, Verdict)> {
        let (seat, answer) = (&self.seat, solution(&self.seat));
        match seat.is_right().filter(|_| seat.number > 0) {
            Some(false) => Some((Msg::ANSWER_WRONG.with("answer", answer), Verdict::Wrong)),
            None if seat.number > 0 && seat.terms.is_show() => {
                Some((Msg::ANSWER_WOULD_BE.with("answer", answer), Verdict::Open))
            }
            _ => None,
        }
    }

    /// The prize and the play time.
    pub(crate) fn figures(&self) -> [Text; 2] {
        let prize = money(self.seat.prize(), &self.seat.terms.currency);
        [
            labelled(Msg::COLUMN_PRIZE, prize),
            labelled(Msg::COLUMN_TIME, Text::minutes(self.seconds)),
        ]
    }

    pub(crate) fn standing(&self) -> Text {
        match &self.rank {
            Ok(Some(_)) if self.seat.prize() == 0 => Msg::RESULT_NOTHING.into(),
            Ok(Some(rank)) if self.seat.terms.is_show() => {
                Msg::RESULT_SHOW_RANK.with("rank", *rank)
            }
            Ok(Some(rank)) => Msg::RESULT_RANK.with("rank", *rank),
            Ok(None) => Msg::RESULT_NOT_BETTER.into(),
            Err(error) => Msg::RESULT_NOT_SAVED.with("error", error.to_text()),
        }
    }
}

impl Flow {
    pub(crate) fn about(&self, language: Language) -> Text {
        match self.mode {
            Mode::Classic => Msg::QUIZ_ABOUT.into(),
            Mode::Show => {
                let terms = Terms::show(&self.rules, language);
                Msg::SHOW_ABOUT
                    .with("prize", money(terms.prize_at(terms.questions()), &terms.currency))
            }
            Mode::Party => Msg::PARTY_ABOUT.into(),
        }
    }

    /// They are the classic's alone.
    pub(crate) fn settings_lines(&self) -> Vec<Text> {
        let lines = Setting::ALL.map(|setting| setting.line(self.options));
        if self.mode == Mode::Classic { lines.into() } else { Vec::new() }
    }

    /// Where the questions are from, and how many can come.
    pub(crate) fn bank_line(&self) -> Text {
        let file = self.source.opened.as_ref().map(|opened| Text::Verbatim(opened.key.file_name()));
        let name = file.unwrap_or(Msg::BANK_BUILT_IN.into());
        Msg::BANK_LINE
            .with("name", name)
            .with("count", Text::Grouped(self.bank.questions.len() as u64))
    }

    /// What the player should know about the files.
    pub(crate) fn warnings(&self) -> Vec<Text> {
        let (skipped, remarks) = (&self.source.skipped, &self.source.remarks);
        let count = skipped.len() as u32;
        let first = skipped
            .first()
            .map(|first| Msg::ROWS_SKIPPED.with("count", count).with("error", first.in_brief()));
        first
            .into_iter()
            .chain(remarks.iter().map(|remark| remark.with_name_only().to_text()))
            .collect()
    }

    /// Why a file is needed, and the request for it.
    pub(crate) fn path_request(&self) -> Option<[Text; 2]> {
        let (wanted, why) = self.source.missing.first()?;
        Some([
            why.error().to_text(),
            Msg::ASK_PATH.with("file", Text::verbatim(wanted.file_name())),
        ])
    }
}
