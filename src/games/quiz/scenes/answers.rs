//! The four answers, as a phone shows them.

use crate::games::quiz::flow::{Offer, Phase, Round, Verdict, key_of, name_of};
use crate::games::quiz::rules::party::{self, Kind, Party, stakes};
use crate::games::quiz::view::button_for;
use crate::input::PadButton;
use crate::stage::{Answer, Answers, Face};
use crate::ui::{Msg, Text};

/// Where the game asks something else, such as whether to go on, it is a menu.
pub(super) fn of_hot_seat(round: &Round, only_watches: bool) -> Face {
    if !only_watches && matches!(round.phase, Phase::GivingUp | Phase::Deciding | Phase::Over) {
        return Face::Menu;
    }
    let (seat, card) = (&round.seat, round.seat.asked().card());
    let choices = std::array::from_fn(|answer| Answer {
        text: seat.standing.contains(&answer).then(|| Text::verbatim(card.answer(answer))),
        is_picked: round.is_picked(answer),
        rank: round.rank_of(answer),
        is_right: Some(round.verdict_on(answer))
            .filter(|&verdict| verdict != Verdict::Open)
            .map(|verdict| verdict == Verdict::Right),
    });
    let lifelines = seat.usable_lifelines().into_iter().filter(|_| round.is_open());
    let lifelines = lifelines.map(|one| (button_for(key_of(one)), name_of(one)));
    let offers = round.offers().into_iter().filter_map(|(offer, label)| match offer {
        Offer::Enter => Some((PadButton::South, label)),
        Offer::Escape => Some((PadButton::East, label)),
        Offer::Letter(letter) => Some((button_for(letter), label)),
        Offer::Answers | Offer::Scroll => None,
    });
    Face::Answers(Box::new(Answers {
        question: Text::verbatim(card.text()),
        choices,
        is_open: round.is_open() && !only_watches,
        extras: lifelines.chain(offers).filter(|_| !only_watches).collect(),
    }))
}

/// `who` is `None` for someone who only watches. While `is_hidden`, the big screen hides them too.
pub(super) fn of_party(party: &Party, who: Option<usize>, is_hidden: bool) -> Face {
    use party::Phase::{Opening, Reading, Staking, Verdict};
    let (card, solution) = (party.asked().card(), party.asked().solution());
    let own = who.map(|who| &party.contestants[who]);
    let picks = own.map_or(&[][..], |own| &own.picks);
    let place = |order: &[usize], answer| order.iter().position(|&other| other == answer);
    let choices = std::array::from_fn(|answer| match party.phase {
        _ if is_hidden => Answer::default(),
        Opening | Reading => Answer::default(),
        Staking => Answer {
            text: Some(Text::Grouped(stakes(party.turn())[answer].into())),
            is_picked: own.is_some_and(|own| own.stake == Some(answer)),
            ..Answer::default()
        },
        phase => {
            let (picked, right) = (place(picks, answer), place(solution, answer));
            let is_judged = phase == Verdict && (picked.is_some() || solution == [answer]);
            Answer {
                text: Some(Text::verbatim(card.answer(answer))),
                is_picked: picked.is_some(),
                rank: picked.filter(|_| solution.len() > 1),
                is_right: is_judged.then_some(picked == right || solution == [answer]),
            }
        }
    });
    let question = match party.phase {
        _ if is_hidden => Msg::PHONE_LOOK_UP.into(),
        Opening => Msg::PHONE_LOOK_UP.into(),
        Staking if card.category().is_empty() => Msg::HINT_STAKE.into(),
        Staking => Msg::STAKE_ON.with("category", Text::verbatim(card.category())),
        _ => Text::verbatim(card.text()),
    };
    let is_awaited = who.is_some_and(|who| party.is_waiting_for(who) || party.phase == Staking);
    let can_start_again = is_awaited && party.turn().kind == Kind::Order;
    let extras = [
        (party.phase == Opening, PadButton::South, Msg::HINT_GO_ON),
        (can_start_again, PadButton::LeftShoulder, Msg::HINT_ORDER_AGAIN),
        (true, PadButton::Start, Msg::HINT_PAUSE),
    ];
    let extras = extras
        .into_iter()
        .filter_map(|(is_there, button, label)| is_there.then_some((button, label)));
    Face::Answers(Box::new(Answers {
        question,
        choices,
        is_open: is_awaited && !is_hidden,
        extras: extras.collect(),
    }))
}
