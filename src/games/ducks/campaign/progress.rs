//! How far each player has come, saved by the stages' ids.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Campaign, Preferences};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::{Kit, Stage, World};
use crate::stage::{Hat, Identity, Nickname};
use crate::store::SaveFile;

/// The built-in adventure's medals that each prize hat takes.
pub(crate) const HAT_PRICES: [u32; Hat::PRIZES] = [5, 15, 30, 50, 70, 95];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Medals {
    pub(crate) time: bool,
    pub(crate) no_deaths: bool,
    pub(crate) feather: bool,
}

impl Medals {
    pub(crate) fn each(self) -> [bool; 3] {
        [self.time, self.no_deaths, self.feather]
    }

    pub(crate) fn count(self) -> u32 {
        self.each().into_iter().map(u32::from).sum()
    }
}

/// Of a stage that has been cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub(crate) ticks: Tick,
    pub(crate) medals: Medals,
}

impl Score {
    /// `is_retry` if the crew has been wiped out since it came from the map.
    pub(crate) fn of(world: &World, stage: &Stage, is_retry: bool) -> Self {
        let (ticks, quest) = (world.tick(), world.quest());
        let medals = Medals {
            time: ticks / TICKS_PER_SECOND <= stage.par_seconds,
            no_deaths: quest.falls == 0 && !is_retry,
            feather: quest.has_feather,
        };
        Self { ticks, medals }
    }

    /// The medals of different runs add up.
    fn best(self, other: Self) -> Self {
        let medals = Medals {
            time: self.medals.time || other.medals.time,
            no_deaths: self.medals.no_deaths || other.medals.no_deaths,
            feather: self.medals.feather || other.medals.feather,
        };
        Self { ticks: self.ticks.min(other.ticks), medals }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Journey {
    /// `None` is all who play without a profile.
    name: Option<Nickname>,
    campaign: String,
    cleared: BTreeMap<String, Score>,
    /// A profile has one. Those without have one for each seat.
    kits: BTreeMap<String, Kit>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) preferences: Preferences,
    /// Who last sat in each seat.
    last_crew: Vec<Option<Nickname>>,
    journeys: Vec<Journey>,
}

impl SaveFile for Progress {
    const FILE_NAME: &str = "ducks-adventure.json";
    const VERSION: u32 = 1;
}

fn kit_key(who: Identity) -> String {
    who.name.map_or((who.seat() + 1).to_string(), |_| "own".to_owned())
}

impl Progress {
    pub(crate) fn last_leader(&self) -> Option<Nickname> {
        self.last_crew.iter().find_map(|&name| name)
    }

    /// Whether nobody has cleared anything.
    pub(crate) fn is_blank(&self) -> bool {
        self.journeys.is_empty()
    }

    pub(crate) fn last_in(&self, seat: usize) -> Option<Nickname> {
        self.last_crew.get(seat).copied().flatten()
    }

    pub(crate) fn note_seat_of(&mut self, who: Identity) {
        self.last_crew.resize(self.last_crew.len().max(who.seat() + 1), None);
        self.last_crew.iter_mut().for_each(|name| _ = name.take_if(|name| Some(*name) == who.name));
        self.last_crew[who.seat()] = who.name;
    }

    fn place_of(&self, name: Option<Nickname>, campaign: &Campaign) -> Option<usize> {
        self.journeys.iter().position(|one| one.name == name && one.campaign == campaign.key)
    }

    fn journey(&self, name: Option<Nickname>, campaign: &Campaign) -> Option<&Journey> {
        self.place_of(name, campaign).map(|place| &self.journeys[place])
    }

    /// The best that any of these has done on that stage.
    pub(crate) fn score(
        &self,
        names: &[Option<Nickname>],
        campaign: &Campaign,
        stop: usize,
    ) -> Option<Score> {
        let journeys = names.iter().filter_map(|&name| self.journey(name, campaign));
        journeys
            .filter_map(|one| one.cleared.get(&campaign.stops[stop].id))
            .copied()
            .reduce(Score::best)
    }

    pub(crate) fn medals(&self, names: &[Option<Nickname>], campaign: &Campaign) -> u32 {
        let scores = (0..campaign.stops.len()).filter_map(|stop| self.score(names, campaign, stop));
        scores.map(|score| score.medals.count()).sum()
    }

    /// The last stop that is open to them: the one after the furthest that any has cleared.
    pub(crate) fn reach(&self, names: &[Option<Nickname>], campaign: &Campaign) -> usize {
        let furthest =
            (0..campaign.stops.len()).rfind(|&stop| self.score(names, campaign, stop).is_some());
        furthest.map_or(0, |stop| (stop + 1).min(campaign.stops.len() - 1))
    }

    pub(crate) fn hats_won(&self, name: Option<Nickname>) -> usize {
        let medals = self.medals(&[name], Campaign::built_in());
        HAT_PRICES.into_iter().filter(|&price| price <= medals).count()
    }

    pub(crate) fn kit(&self, who: Identity, campaign: &Campaign) -> Kit {
        let kit = self.journey(who.name, campaign).and_then(|one| one.kits.get(&kit_key(who)));
        kit.cloned().unwrap_or_default()
    }

    pub(crate) fn record(
        &mut self,
        who: Identity,
        campaign: &Campaign,
        stop: usize,
        score: Score,
        kit: &Kit,
    ) {
        let place = self.place_of(who.name, campaign).unwrap_or_else(|| {
            self.journeys.push(Journey {
                name: who.name,
                campaign: campaign.key.clone(),
                ..Journey::default()
            });
            self.journeys.len() - 1
        });
        let journey = &mut self.journeys[place];
        let best = journey.cleared.entry(campaign.stops[stop].id.clone()).or_insert(score);
        *best = best.best(score);
        journey.kits.insert(kit_key(who), kit.clone());
    }

    /// For somebody who has played without a profile and now has a new one.
    pub(crate) fn hand_on(&mut self, heir: Identity) {
        if self.journeys.iter().any(|one| one.name == heir.name) {
            return;
        }
        let inherited = |journey: &Journey| {
            let kit = journey.kits.get(&kit_key(Identity::guest(heir.seat())));
            let kits = kit.map(|kit| (kit_key(heir), kit.clone())).into_iter().collect();
            Journey { name: heir.name, kits, ..journey.clone() }
        };
        let copies: Vec<_> =
            self.journeys.iter().filter(|one| one.name.is_none()).map(inherited).collect();
        self.journeys.extend(copies);
    }

    /// After a profile has been renamed, or deleted.
    pub(crate) fn follow(&mut self, old: Nickname, new: Option<Nickname>) {
        self.last_crew.iter_mut().filter(|name| **name == Some(old)).for_each(|name| *name = new);
        self.journeys.retain(|one| new.is_some() || one.name != Some(old));
        self.journeys.iter_mut().filter(|one| one.name == Some(old)).for_each(|one| one.name = new);
    }
}
