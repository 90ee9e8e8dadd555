//! What the adventure's screens share: the campaign, the progress, and who is playing.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::Trip;
use super::map::WorldMap;
use super::outing::{Outing, Venue};
use super::survival::Survival;
use crate::games::ducks::campaign::{Campaign, Crew, Preferences, Progress, Records, Run, Score};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::rules::{Kit, MAX_CREW, Player, Rules, World};
use crate::games::ducks::{Arena, Ducks, Skill};
use crate::stage::{Hat, Identity, Kept, Nickname, Person, Scene, Shared};
use crate::store::FileKey;
use crate::ui::Msg;

/// Who the command line asks for. It stands until somebody joins.
#[derive(Clone, Debug, Default)]
pub(crate) struct Casting {
    pub(crate) lineup: Option<Lineup>,
    /// Where each outing's replay is written too.
    pub(crate) record: Option<FileKey>,
}

pub(crate) struct Expedition {
    pub(super) campaign: Campaign,
    pub(super) rules: Arc<Rules>,
    pub(super) progress: Kept<Progress>,
    pub(super) records: Kept<Records>,
    pub(super) casting: Casting,
    /// The furthest stop that has been open on this visit. It stays so when a friend leaves.
    reach: usize,
    companions_kit: Kit,
    /// By their seats.
    greeted: Vec<usize>,
    /// Somebody has had no name, when they were last counted.
    was_nameless: bool,
    /// The stop that has just been cleared, and whether for the first time.
    pub(super) news: Option<(usize, bool)>,
}

/// What clearing a stage has brought.
pub(super) struct Spoils {
    pub(super) score: Score,
    pub(super) before: Option<Score>,
    pub(super) hat: Option<Hat>,
}

impl Expedition {
    pub(crate) fn new(
        campaign: Campaign,
        rules: Arc<Rules>,
        casting: Casting,
        shared: &mut Shared,
    ) -> Self {
        let (progress, records) = (Kept::load(&mut shared.saves), Kept::load(&mut shared.saves));
        Self {
            campaign,
            rules,
            progress,
            records,
            casting,
            reach: 0,
            companions_kit: Kit::default(),
            greeted: Vec::new(),
            was_nameless: false,
            news: None,
        }
    }

    /// The map, and over it the stage at this place, if one is given.
    pub(crate) fn scenes(self, stop: Option<usize>, shared: &mut Shared) -> Vec<Box<dyn Scene>> {
        let trip: Trip = Rc::new(RefCell::new(Self { reach: stop.unwrap_or(0), ..self }));
        let mut scenes: Vec<Box<dyn Scene>> =
            vec![Box::new(WorldMap::new(Rc::clone(&trip), stop, shared))];
        scenes.extend(stop.and_then(|stop| Outing::start(trip, Venue::Stage(stop), shared)));
        scenes
    }

    /// Survival's own screen, and over it a run on this arena, if one is given.
    pub(crate) fn survival_scenes(
        self,
        arena: Option<Arena>,
        shared: &mut Shared,
    ) -> Vec<Box<dyn Scene>> {
        let trip: Trip = Rc::new(RefCell::new(self));
        let mut scenes: Vec<Box<dyn Scene>> =
            vec![Box::new(Survival::new(Rc::clone(&trip), arena.as_ref(), shared))];
        scenes.extend(arena.and_then(|arena| Outing::start(trip, Venue::Survival(arena), shared)));
        scenes
    }

    pub(super) fn switch_to(&mut self, campaign: Campaign) {
        (self.campaign, self.reach, self.companions_kit) = (campaign, 0, Kit::default());
    }

    pub(super) fn preferences(&self) -> Preferences {
        self.progress.preferences
    }

    pub(super) fn is_cast(&self, shared: &Shared) -> bool {
        self.casting.lineup.is_some() && shared.company.is_empty()
    }

    /// How many people play because the command line says so.
    pub(super) fn cast_people(&self, shared: &Shared) -> usize {
        let cast = self.casting.lineup.iter().filter(|_| self.is_cast(shared));
        cast.flat_map(Lineup::people).count()
    }

    /// The first four who have joined, and a companion if one is wanted and there is room.
    pub(super) fn lineup(&self, shared: &Shared) -> Lineup {
        let people = shared.company.people().take(MAX_CREW).map(|person| Member::of(person.who));
        let cast = self.casting.lineup.clone().filter(|_| shared.company.is_empty());
        let mut lineup = cast.unwrap_or_else(|| Lineup(people.collect()));
        let has_room =
            lineup.people().count() == lineup.0.len() && (1..MAX_CREW).contains(&lineup.0.len());
        let seat = Player::ALL.into_iter().find(|&player| lineup.find(player).is_none());
        if let Some(player) = seat.filter(|_| has_room && self.preferences().companion) {
            lineup.0.push(Member { bot: Some(Skill::Hard), ..Member::alone(player) });
            lineup.0.sort_by_key(|member| member.player);
        }
        lineup.told_apart()
    }

    /// Whose progress counts. Before anyone has joined, that of whoever played last.
    pub(super) fn names(&self, shared: &Shared) -> Vec<Option<Nickname>> {
        let names: Vec<_> = people_of(&self.lineup(shared)).map(|who| who.name).collect();
        if names.is_empty() { vec![self.progress.last_leader()] } else { names }
    }

    pub(super) fn score(&self, stop: usize, shared: &Shared) -> Option<Score> {
        self.progress.score(&self.names(shared), &self.campaign, stop)
    }

    pub(super) fn medals(&self, shared: &Shared) -> u32 {
        self.progress.medals(&self.names(shared), &self.campaign)
    }

    pub(super) fn reach(&self) -> usize {
        self.reach
    }

    /// Who joins with no name is taken for whoever last sat in that seat. Who takes a new name
    /// keeps what they have won without one.
    pub(super) fn greet(&mut self, shared: &mut Shared) {
        let people: Vec<_> = shared.company.people().take(MAX_CREW).collect();
        for person in &people {
            let name = self.progress.last_in(person.who.seat());
            let is_new = !self.greeted.contains(&person.who.seat())
                && !person.is_regular
                && self.casting.lineup.is_none();
            if let Some(name) = name.filter(|_| is_new && person.who.name.is_none())
                && shared.resume_profile(person.who.seat(), name)
            {
                shared.notices.post(Msg::WELCOME_BACK.with("name", name));
            }
        }
        for Person { who, is_regular, .. } in shared.company.people().take(MAX_CREW) {
            // Only who has been on the join screen has chosen to have no name.
            if who.name != self.progress.last_in(who.seat()) && (is_regular || who.name.is_some()) {
                self.progress.change(&mut shared.saves, |all| all.note_seat_of(who));
            }
        }
        self.greeted = people.iter().map(|person| person.who.seat()).collect();
        let is_nameless = self.names(shared).contains(&None);
        let has_taken_a_name =
            std::mem::replace(&mut self.was_nameless, is_nameless) && !is_nameless;
        if let Some(heir) = people.first().filter(|_| has_taken_a_name && !self.progress.is_blank())
        {
            self.progress.change(&mut shared.saves, |all| all.hand_on(heir.who));
        }
    }

    /// After a profile may have been renamed.
    pub(super) fn refresh(&mut self, shared: &mut Shared) {
        self.progress.refresh(&mut shared.saves);
        self.records.refresh(&mut shared.saves);
    }

    /// Returns whether those who are here now have opened more of the map.
    pub(super) fn extend_reach(&mut self, shared: &Shared) -> bool {
        let before = self.reach;
        self.reach = before.max(self.progress.reach(&self.names(shared), &self.campaign));
        self.reach > before
    }

    /// With each one's kit, and their devices in their seats.
    pub(super) fn muster(&self, shared: &mut Shared) -> Crew {
        let lineup = self.lineup(shared);
        shared.seats = shared.company.seats();
        if shared.company.is_empty() {
            Ducks::seat_people(&lineup, shared);
        }
        let kit = |player| match lineup.find(player).map(|member| member.person()) {
            Some(Some(who)) => self.progress.kit(who, &self.campaign),
            Some(None) => self.companions_kit.clone(),
            None => Kit::default(),
        };
        Crew { kits: Player::ALL.map(kit).into(), lineup, preferences: self.preferences() }
    }

    /// Saves at once, for everyone who took part.
    pub(super) fn record_stage(
        &mut self,
        stop: usize,
        score: Score,
        world: &World,
        crew: impl Iterator<Item = (Player, Option<Identity>)>,
        shared: &mut Shared,
    ) -> Spoils {
        let (before, mut hat) = (self.score(stop, shared), None);
        for (player, person) in crew {
            let kit = Kit::of(world.duck(player));
            let Some(who) = person else {
                self.companions_kit = kit;
                continue;
            };
            let had = self.progress.hats_won(who.name);
            self.progress.change(&mut shared.saves, |all| {
                all.record(who, &self.campaign, stop, score, &kit)
            });
            let has = self.progress.hats_won(who.name);
            if has > had {
                shared.award_hats(who, has);
                hat = Some(Hat::prize(has - 1));
            }
        }
        self.reach = self.reach.max((stop + 1).min(self.campaign.stops.len() - 1));
        self.news = Some((stop, before.is_none() || self.news == Some((stop, true))));
        Spoils { score, before, hat }
    }

    /// Returns its place in the table, if it has one. Bots alone set no record.
    pub(super) fn record_run(
        &mut self,
        run: &Run,
        arena: &Arena,
        shared: &mut Shared,
    ) -> Option<usize> {
        run.crew.people().next()?;
        let table = self.records.table(arena, self.preferences().difficulty);
        let place =
            table.iter().filter(|other| (other.wave, other.kills) >= (run.wave, run.kills)).count();
        self.records.change(&mut shared.saves, |records| records.add(run));
        // The first run on an arena leads its table, but is no record unless it has beaten something.
        (place < Records::KEPT && (place > 0 || run.kills > 0)).then_some(place)
    }

    /// What the button that starts does.
    pub(super) fn way_in(&self, shared: &Shared) -> Msg {
        if self.lineup(shared).0.is_empty() { Msg::HINT_JOIN_THEN_START } else { Msg::HINT_START }
    }
}

fn people_of(lineup: &Lineup) -> impl Iterator<Item = Identity> {
    lineup.0.iter().filter_map(Member::person)
}
