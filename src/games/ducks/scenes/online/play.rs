//! An online match or stage on this machine.

use std::cell::RefCell;
use std::rc::Rc;

use super::field::Field;
use crate::audio::Song;
use crate::base::Tick;
use crate::games::ducks::bot::{Bot, Bots};
use crate::games::ducks::controls::{Hands, INFO, is_go_on};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::online::{Invitation, Record, skill_of};
use crate::games::ducks::replay::Camera;
use crate::games::ducks::rules::{Inputs, Kit, Outcome};
use crate::games::ducks::scenes::adventure::OnlineEnding;
use crate::games::ducks::{Skill, scoring};
use crate::input::MenuAction;
use crate::net::room;
use crate::stage::online::{Cast, Ending, Match, Moment};
use crate::stage::{GameInfo, Next, Scene, Shared};
use crate::ui::Canvas;

/// A press shows so many ticks later, and so many fewer must be guessed.
const INPUT_DELAY: usize = 2;

/// Each seat's kit after a stage that has been cleared.
pub(super) type Spoils = Rc<RefCell<Option<Vec<(usize, Kit)>>>>;

pub(super) struct Play {
    record: Record,
    cast: Cast,
    /// This machine's people.
    own: Lineup,
    stop: Option<usize>,
    spoils: Spoils,
    hands: Hands,
    /// With the round that they are for.
    autopilots: (u32, Bots),
    field: Field,
    was_seen: bool,
    saved_rounds: u32,
    stage_ending: Option<OnlineEnding>,
    camera: Camera,
}

impl Play {
    pub(super) fn new(Invitation { plan, stop }: Invitation, cast: Cast, spoils: Spoils) -> Self {
        let own = Lineup(cast.own().map(|(place, _)| plan.lineup.0[place]).collect());
        let mut record = Record::new(plan, cast.seed);
        record.contest.export.clone_from(&cast.record);
        let field = Field::new(&record, &own, stop);
        let (hands, autopilots, saved_rounds, stage_ending, camera) = Default::default();
        Self {
            record,
            cast,
            own,
            stop,
            spoils,
            hands,
            autopilots,
            field,
            was_seen: true,
            saved_rounds,
            stage_ending,
            camera,
        }
    }

    fn is_final(&self) -> bool {
        self.record.is_decided() && self.field.has_lingered()
    }

    fn fly(&mut self, skill: Skill) -> Inputs {
        let round = self.record.round;
        if self.autopilots.0 != round {
            let seed = |member: &Member| {
                self.cast.seed ^ u64::from(round << 4 | u32::from(member.player.number()))
            };
            self.autopilots = (
                round,
                Bots(self.own.0.iter().map(|own| Bot::new(own.player, skill, seed(own))).collect()),
            );
        }
        self.autopilots.1.press(&self.record.rollback.guess().world, Inputs::default())
    }
}

impl Match for Play {
    fn is_real_time(&self) -> bool {
        true
    }

    fn apply_tick(&mut self, inputs: &room::Inputs) {
        self.record.add(inputs);
    }

    fn checksum(&self) -> u64 {
        self.record.world().checksum().into()
    }

    fn hands(&mut self, has_focus: bool, shared: &Shared) -> room::Inputs {
        let held = match self.cast.autopilot {
            Some(skill) => self.fly(skill_of(skill)),
            None if has_focus => self.hands.read(&self.own, shared),
            None => Inputs::default(),
        };
        std::array::from_fn(|seat| self.cast.local(seat).map(|_| held[seat].0.into()))
    }

    fn follow(&mut self, moment: &Moment, shared: &mut Shared) {
        let delay = if self.cast.autopilot.is_some() { 0 } else { INPUT_DELAY };
        let events =
            self.record.rollback.predict(&moment.ahead[..moment.ahead.len().saturating_sub(delay)]);
        let has_just_appeared = !std::mem::replace(&mut self.was_seen, moment.is_seen);
        let rounds = self.record.contest.tally.rounds_played();
        if !moment.is_seen {
            return self.camera.finish(shared);
        } else if has_just_appeared || self.field.round != self.record.round {
            self.field = Field::new(&self.record, &self.own, self.stop);
        }
        self.field.follow(
            &self.record,
            if has_just_appeared { Vec::new() } else { events },
            shared,
        );
        if std::mem::replace(&mut self.saved_rounds, rounds) != rounds && !self.record.is_decided()
        {
            self.record.contest.save(&mut shared.saves);
        }
        let Record { contest, driver, .. } = &self.record;
        self.camera.tick(shared, || (contest.replay_so_far(driver), Tick::MAX));
    }

    fn ending(&self) -> Option<Ending> {
        let (contest, world) = (&self.record.contest, self.record.world());
        self.record.is_decided().then(|| Ending {
            length: contest.replay.ticks(),
            checksum: world.checksum(),
            report: (!world.is_quest()).then(|| scoring::report(contest, Member::person)),
        })
    }

    fn conclude(&mut self, shared: &mut Shared) {
        self.camera.finish(shared);
        let Record { contest, driver, .. } = &mut self.record;
        contest.close_round(driver);
        contest.save(&mut shared.saves);
        let world = driver.world();
        if world.is_quest() && world.outcome().is_some() {
            let people = self
                .own
                .0
                .iter()
                .filter_map(|own| Some((own.player, self.cast.local(own.player.index())?.who)));
            let people: Vec<_> = people.filter(|_| self.cast.autopilot.is_none()).collect();
            self.stage_ending =
                Some(OnlineEnding::new(self.stop, world, &driver.arena().level, &people, shared));
            let kits = world.ducks().iter().map(|duck| (duck.player.index(), Kit::of(duck)));
            self.spoils.replace(world.outcome().and_then(Outcome::winner).map(|_| kits.collect()));
        }
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        self.stage_ending
            .as_ref()
            .filter(|_| self.is_final())
            .map_or_else(|| self.field.name(), OnlineEnding::name)
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if !self.is_final() {
            return Next::Stay;
        }
        self.stage_ending.iter_mut().for_each(|ending| ending.tick(shared));
        let goes_on = shared.devices.pressed().iter().any(|&press| is_go_on(press, shared));
        if goes_on || shared.devices.menu_actions().contains(&MenuAction::Back) {
            Next::Pop(1)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.field.draw(canvas, shared);
        if let Some(ending) = self.stage_ending.as_ref().filter(|_| self.is_final()) {
            ending.draw(canvas, shared);
        }
    }

    fn song(&self) -> Option<Song> {
        self.field.song()
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        (!self.record.is_decided()).then_some(&INFO)
    }
}
