//! A result's way into the evening's score and into people's lifetime figures.

use std::time::Duration;

use super::awards::{self, Award};
use super::record::Match;
use super::scoring::{PLAYED, WON};
use super::standings::Standing;
use super::{Evening, Report};
use crate::stage::{GameInfo, Identity, Nickname, Shared};
use crate::store::{FileKey, SaveFile};
use crate::ui::Msg;

/// After this long with no result, the next one starts another evening.
const OVER_AFTER: Duration = Duration::from_hours(8);

/// What the profiles file these figures under, as they do a game's.
pub(in crate::stage) const EVENINGS: &str = "evenings";
const AWARDS: &str = "awards";
pub(in crate::stage) const EVENING_FIGURES: [(&str, Msg); 3] =
    [(PLAYED, Msg::FIGURE_PLAYED), (WON, Msg::FIGURE_WON), (AWARDS, Msg::FIGURE_AWARDS)];

/// The last result of this run.
#[derive(Default)]
pub(in crate::stage) struct Latest {
    /// How things stood before it.
    before: Option<Vec<Standing>>,
    /// Who played, until someone asks.
    players: Vec<Identity>,
}

impl Shared {
    pub(crate) fn report(&mut self, report: &Report) {
        if report.placings.is_empty() {
            return;
        }
        self.catch_up_on_evening();
        let new = Match::of(report);
        let players: Vec<_> = new.entries.iter().map(|entry| entry.who).collect();
        self.latest = Latest { before: Some(self.evening.standings()), players };
        self.evening.change(&mut self.saves, |evening| evening.add(&new));
        self.pass_turn();
        self.add_to_profiles(report);
    }

    /// For a match that is no part of the evening's score.
    pub(crate) fn add_to_profiles(&mut self, report: &Report) {
        let (new, game) = (Match::of(report), report.scoring.game.id);
        if new.entries.iter().all(|entry| entry.who.name.is_none()) {
            return;
        }
        self.profiles.change(&mut self.saves, |profiles| {
            for entry in &new.entries {
                let Some(profile) = profiles.of(entry.who) else { continue };
                count(profile.figure_mut(game, PLAYED), 1);
                count(profile.figure_mut(game, WON), new.finish(entry).is_win().into());
                for deed in report.scoring.deeds {
                    let figure = profile.figure_mut(game, deed.id);
                    *figure = deed.add(*figure, entry.deeds.get(deed.id).copied().unwrap_or(0));
                }
            }
        });
    }

    /// How many matches of this game they have won, and of how many. A guest has no record.
    pub(crate) fn record_of(&self, game: &GameInfo, who: Identity) -> Option<(u32, u32)> {
        let profile = self.profiles.find(who.name?)?;
        Some((profile.figure(game.id, WON), profile.figure(game.id, PLAYED)))
    }

    /// Who played in the result that has come in since this was last asked.
    pub(crate) fn take_latest_players(&mut self) -> Vec<Identity> {
        std::mem::take(&mut self.latest.players)
    }

    /// Takes in other copies' results, and forgets an evening that is long past.
    pub(crate) fn catch_up_on_evening(&mut self) {
        self.evening.refresh(&mut self.saves);
        let file = self.storage().look_up(&FileKey::saved(Evening::FILE_NAME));
        if file.is_some_and(|file| file.age > OVER_AFTER) && self.has_score() {
            self.clear_evening();
        }
    }

    pub(crate) fn has_score(&self) -> bool {
        !self.evening.matches.is_empty()
    }

    /// Each with what the last result changed its points by. Those who are seated look as they do now.
    pub(super) fn standings(&self) -> Vec<(Standing, i32)> {
        let with_gain = |mut line: Standing| {
            let seated = self.company.people().find(|person| person.who.is(line.who));
            line.who = seated.map_or(line.who, |person| person.who);
            let before = self.latest.before.as_ref().map_or(line.points, |all| {
                all.iter().find(|old| old.who.is(line.who)).map_or(0, |old| old.points)
            });
            (line, line.points as i32 - before as i32)
        };
        self.evening.standings().into_iter().map(with_gain).collect()
    }

    pub(in crate::stage) fn rename_in_evening(
        &mut self,
        is_them: impl Fn(Identity) -> bool,
        name: Nickname,
    ) {
        if self.evening.standings().iter().any(|line| is_them(line.who)) {
            self.evening.change(&mut self.saves, |evening| evening.rename(&is_them, name));
            self.latest = Latest::default();
        }
    }

    pub(in crate::stage) fn strike_from_evening(&mut self, name: Nickname) {
        if self.has_score() {
            self.evening.change(&mut self.saves, |evening| evening.strike(name));
        }
    }

    /// Returns the final standings and the awards, and starts the next evening.
    pub(super) fn close_evening(&mut self) -> (Vec<Standing>, Vec<Award>) {
        self.evening.refresh(&mut self.saves);
        let standings: Vec<_> = self.standings().into_iter().map(|(line, _)| line).collect();
        let awards = awards::earned(&self.evening, &standings, &self.scorings);
        // Another copy may have deleted a profile, which must not come back.
        let known: Vec<_> = standings.iter().filter(|line| self.profiles.has(line.who)).collect();
        if !known.is_empty() {
            self.profiles.change(&mut self.saves, |profiles| {
                for line in &known {
                    let Some(profile) = profiles.of(line.who) else { continue };
                    let has_won = line.place == 1 && standings.iter().any(|other| other.place > 1);
                    let own = awards.iter().filter(|award| award.holders.contains(&line.who));
                    count(profile.figure_mut(EVENINGS, PLAYED), 1);
                    count(profile.figure_mut(EVENINGS, WON), has_won.into());
                    count(profile.figure_mut(EVENINGS, AWARDS), own.count() as u32);
                }
            });
        }
        self.clear_evening();
        (standings, awards)
    }

    fn clear_evening(&mut self) {
        self.evening.change(&mut self.saves, |evening| *evening = Evening::default());
        self.latest = Latest::default();
    }
}

fn count(figure: &mut u32, more: u32) {
    *figure = figure.saturating_add(more);
}
