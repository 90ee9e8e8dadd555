//! What the lobby is set to. It is saved, so that the next evening starts where this one ended.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bot::Skill;
use super::house::HouseRules;
use super::lineup::{Flag, Lineup, Member};
use super::rules::{Goal, Item, MAX_PLAYERS, MAX_WINS, Player, Rules};
use super::{Arena, DEFAULT_WINS, Proposal, SHUFFLE, arenas};
use crate::input::Device;
use crate::stage::online::Crew;
use crate::stage::{Company, Shared};
use crate::store::{SaveFile, take_change};
use crate::ui::{cycle, cycle_option};

const MOST_WINS_OFFERED: usize = 9;
/// A duck that would be alone gets these for company.
const SPARRING: [Skill; 3] = [Skill::Easy, Skill::Easy, Skill::Normal];

/// What a person last played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Hand {
    Keys(usize),
    Pad,
}

impl From<Device> for Hand {
    fn from(device: Device) -> Self {
        match device {
            Device::Keys(set) => Self::Keys(set),
            Device::Pad(_) => Self::Pad,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Chair {
    pub(super) bot: Option<Skill>,
    /// Whoever joins with this gets the seat, and its team, back.
    pub(super) person: Option<Hand>,
    pub(super) team: Option<Flag>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Setup {
    pub(super) seats: [Chair; MAX_PLAYERS],
    /// An arena's id, one of `own_arenas`, or [`SHUFFLE`].
    pub(super) arena: String,
    pub(super) wins: u32,
    pub(super) party: bool,
    pub(super) items_off: BTreeSet<Item>,
    pub(super) monsters: bool,
    /// `None` is the rules file's.
    pub(super) goal: Option<Goal>,
    pub(super) house: HouseRules,
    /// What the players had set, and not saved, before they chose another set.
    pub(super) earlier_house: Option<HouseRules>,
    #[serde(skip)]
    pub(super) own_arenas: Vec<(String, Arena)>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seats: Default::default(),
            arena: Arena::default_for(2).id.unwrap_or(SHUFFLE).to_owned(),
            wins: DEFAULT_WINS,
            party: false,
            items_off: BTreeSet::new(),
            monsters: true,
            goal: None,
            house: HouseRules::default(),
            earlier_house: None,
            own_arenas: Vec::new(),
        }
    }
}

impl SaveFile for Setup {
    const FILE_NAME: &str = "ducks.json";
    const VERSION: u32 = 1;
}

impl Setup {
    pub(super) fn load(shared: &mut Shared) -> Self {
        Self { own_arenas: arenas::own::arenas(shared.storage()), ..shared.saves.load() }
    }

    /// Only what the players have changed from `before`.
    pub(super) fn take_changes(&mut self, before: &Self, now: &Self) {
        let Self {
            seats,
            arena,
            wins,
            party,
            items_off,
            monsters,
            goal,
            house,
            earlier_house,
            own_arenas: _,
        } = self;
        for (index, seat) in seats.iter_mut().enumerate() {
            take_change(seat, &before.seats[index], &now.seats[index]);
        }
        take_change(arena, &before.arena, &now.arena);
        take_change(wins, &before.wins, &now.wins);
        take_change(party, &before.party, &now.party);
        take_change(monsters, &before.monsters, &now.monsters);
        take_change(goal, &before.goal, &now.goal);
        house.take_changes(&before.house, &now.house);
        take_change(earlier_house, &before.earlier_house, &now.earlier_house);
        items_off.retain(|item| now.items_off.contains(item) || !before.items_off.contains(item));
        items_off.extend(now.items_off.difference(&before.items_off));
    }

    /// Who is in this seat now.
    fn member(&self, player: Player, company: &Company) -> Option<Member> {
        let Chair { bot, team, .. } = self.seats[player.index()];
        match company.get(player.index()) {
            Some(person) => Some(Member { flag: team, ..Member::of(person.who) }),
            None => bot.map(|_| Member { bot, flag: team, ..Member::alone(player) }),
        }
    }

    pub(super) fn lineup(&self, company: &Company) -> Lineup {
        let members = Player::ALL.into_iter().filter_map(|player| self.member(player, company));
        Lineup(members.collect()).told_apart()
    }

    /// The chooser's entries that have room, each with what `arena` calls it.
    pub(super) fn arenas(&self, ducks: usize) -> impl Iterator<Item = (&str, &Arena)> {
        let built_in = Arena::built_in().iter().filter_map(|arena| Some((arena.id?, arena)));
        let own = self.own_arenas.iter().map(|(key, arena)| (key.as_str(), arena));
        built_in.chain(own).filter(move |(_, arena)| arena.capacity() >= ducks)
    }

    /// `None` for shuffle. One that is too small gives way to the first that is not.
    pub(super) fn choice_for(&self, ducks: usize) -> Option<(&str, &Arena)> {
        let chosen = self.arenas(ducks).find(|(key, _)| *key == self.arena);
        chosen.or_else(|| self.arenas(ducks).next()).filter(|_| self.arena != SHUFFLE)
    }

    pub(super) fn arena_for(&self, ducks: usize) -> Option<&Arena> {
        self.choice_for(ducks).map(|(_, arena)| arena)
    }

    /// Through those that have room, and shuffle.
    pub(super) fn step_arena(&mut self, ducks: usize, step: i32) {
        let keys: Vec<_> = self.arenas(ducks).map(|(key, _)| key).collect();
        let current = self.choice_for(ducks).map(|(key, _)| key);
        self.arena = cycle_option(current, step, &keys).unwrap_or(SHUFFLE).to_owned();
    }

    pub(super) fn step_wins(&mut self, step: i32) {
        self.wins = cycle(self.wins() as usize - 1, step, MOST_WINS_OFFERED) as u32 + 1;
    }

    /// Its bots and teams, for an online room.
    pub(super) fn crew(&self, company: &Company) -> Crew {
        let mut crew = Crew::of_guests(1);
        for Member { player, bot, flag, .. } in self.lineup(company).0 {
            crew.seat(player.index(), bot.map(Into::into), flag.map(|flag| flag as u8));
        }
        crew
    }

    pub(super) fn wins(&self) -> u32 {
        self.wins.clamp(1, MAX_WINS)
    }

    /// Without the handicaps, which depend on who plays.
    pub(super) fn rules(&self, base: &Rules) -> Arc<Rules> {
        let mut rules = base.clone();
        rules.party |= self.party;
        rules.monsters &= self.monsters;
        for weights in [&mut rules.item_weights, &mut rules.party_item_weights] {
            weights.retain(|item, _| !self.items_off.contains(item));
        }
        self.house.apply(&mut rules);
        // Survival is no match, and has a screen of its own.
        rules.with_goal(
            self.goal
                .or(Some(rules.goal))
                .filter(|&goal| goal != Goal::Survival)
                .unwrap_or_default(),
        )
    }

    pub(super) fn proposal(&self, company: &Company, base: &Rules) -> Proposal {
        let mut lineup = self.lineup(company);
        let arena = self.arena_for(lineup.0.len());
        if let [alone] = lineup.0[..] {
            let free = Player::ALL.into_iter().filter(|&player| player != alone.player);
            let bots = free
                .zip(SPARRING)
                .map(|(player, skill)| Member { bot: Some(skill), ..Member::alone(player) });
            lineup.0.extend(bots.take(arena.map_or(MAX_PLAYERS, Arena::capacity) - 1));
            lineup.0.sort_by_key(|member| member.player);
        }
        let arenas = match arena {
            Some(arena) => vec![arena.clone()],
            None => Arena::with_room_for(lineup.0.len()).cloned().collect(),
        };
        let mut rules = self.rules(base);
        let handicap = |player| self.house.handicap_of(&lineup.member(player), base);
        Arc::make_mut(&mut rules).handicaps = Player::ALL.map(handicap).into();
        Proposal { arenas, rules, wins: self.wins(), lineup: lineup.told_apart() }
    }
}
