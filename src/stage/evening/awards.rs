//! The ceremony's awards. Each goes to whoever has the most of something that did happen.

use super::record::Finish;
use super::standings::Standing;
use super::{Deed, Evening, Scoring};
use crate::gfx::Sprite;
use crate::gfx::sprites::{AWARD_CROWN, AWARD_SNAIL, AWARD_STREAK};
use crate::stage::Identity;
use crate::ui::Msg;

/// More than two who are level have not stood out.
const MOST_HOLDERS: usize = 2;
/// So that the ceremony is not all one person's.
const MOST_EACH: usize = 4;
/// One win is no run, and one last place is no habit.
const A_HABIT: u32 = 2;

pub(super) struct Award {
    pub(super) title: Msg,
    pub(super) picture: Sprite,
    /// What was counted, and how much of it they have.
    pub(super) counted: Msg,
    pub(super) figure: u32,
    pub(super) holders: Vec<Identity>,
}

pub(super) fn earned(evening: &Evening, standings: &[Standing], games: &[&Scoring]) -> Vec<Award> {
    let judge = |(title, picture), counted, least, figure_of: &dyn Fn(Identity) -> u32| {
        let people = standings.iter().map(|line| line.who);
        let figure = people.clone().map(figure_of).max().filter(|&most| most >= least)?;
        let holders: Vec<_> = people.filter(|&who| figure_of(who) == figure).collect();
        let is_everyones = holders.len() == standings.len() && holders.len() > 1;
        (holders.len() <= MOST_HOLDERS && !is_everyones).then_some(Award {
            title,
            picture,
            counted,
            figure,
            holders,
        })
    };
    let finishes = |who| evening.matches_of(who).map(|(one, entry)| one.finish(entry));
    let wins = |who| finishes(who).filter(|finish| finish.is_win()).count() as u32;
    let run = |who| longest_run(finishes(who));
    let lasts = |who| finishes(who).filter(|finish| finish.is_last()).count() as u32;

    let mut all = vec![judge((Msg::AWARD_WINS, AWARD_CROWN), Msg::COUNTED_WINS, 1, &wins)];
    // Every game's first award comes before any game's second.
    let most_deeds = games.iter().map(|game| game.deeds.len()).max().unwrap_or(0);
    for index in 0..most_deeds {
        for game in games {
            if let Some(deed @ Deed { award: Some(award), .. }) = game.deeds.get(index) {
                all.push(judge(*award, deed.name, 1, &|who| total(evening, game, deed, who)));
            }
        }
    }
    all.push(judge((Msg::AWARD_RUN, AWARD_STREAK), Msg::COUNTED_RUN, A_HABIT, &run));
    all.push(judge((Msg::AWARD_LAST, AWARD_SNAIL), Msg::COUNTED_LAST, A_HABIT, &lasts));

    let mut given: Vec<Award> = Vec::new();
    for award in all.into_iter().flatten() {
        let held = |who| given.iter().filter(|other| other.holders.contains(who)).count();
        if award.holders.iter().all(|who| held(who) < MOST_EACH) {
            given.push(award);
        }
    }
    given
}

fn total(evening: &Evening, game: &Scoring, deed: &Deed, who: Identity) -> u32 {
    let own = evening.matches_of(who).filter(|(one, _)| one.game == game.game.id);
    own.filter_map(|(_, entry)| entry.deeds.get(deed.id)).fold(0, |sum, &more| deed.add(sum, more))
}

fn longest_run(finishes: impl Iterator<Item = Finish>) -> u32 {
    let runs = finishes.scan(0, |run, finish| {
        *run = if finish.is_win() { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}
