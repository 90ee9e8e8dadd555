//! A game for several on this machine, rolled back to what the log has.

use std::collections::{BTreeMap, BTreeSet};

use super::table::skill_of;
use crate::audio::Song;
use crate::base::Tick;
use crate::games::potions::bot::Skill;
use crate::games::potions::controls::INFO;
use crate::games::potions::hands::Hands;
use crate::games::potions::plan::Plan;
use crate::games::potions::replay::Replay;
use crate::games::potions::rules::{Event, Happening, Input, Kind, World};
use crate::games::potions::scenes::aftermath::Aftermath;
use crate::games::potions::scenes::play::{LINGER, rumble_for};
use crate::games::potions::scenes::results::Results;
use crate::games::potions::scenes::seating::seat_at_machine;
use crate::games::potions::scenes::{Memory, SharedMemory};
use crate::games::potions::scoring;
use crate::games::potions::view::{Extras, View};
use crate::input::MenuAction;
use crate::net::{Rollback, Simulation, room};
use crate::stage::online::{Cast, Ending, Match, Moment};
use crate::stage::{GameInfo, Guard, Next, Nickname, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Text};

#[derive(Clone)]
struct Brewing {
    world: World,
    /// Each player's seat, and the skill of a bot in it.
    seats: Vec<(usize, Skill)>,
    /// What the last step gave the world, and what came of it.
    last: (Vec<Input>, Vec<Happening>),
}

impl Simulation for Brewing {
    type Event = Happening;

    fn step(&mut self, held: &room::Inputs) -> Vec<Happening> {
        let input = |(player, &(seat, skill)): (usize, &(usize, Skill))| match held[seat] {
            Some(bits) => Input { is_reading: false, ..Input::from_bits(bits) },
            None => skill.input(&self.world, player),
        };
        let inputs: Vec<_> = self.seats.iter().enumerate().map(input).collect();
        let news = self.world.step(&inputs);
        self.last = (inputs, news.clone());
        news
    }
}

pub(super) struct Play {
    rollback: Rollback<Brewing>,
    replay: Replay,
    cast: Cast,
    view: View,
    /// With their players.
    people: Vec<(usize, Hands)>,
    memory: SharedMemory,
    undiscovered: BTreeSet<usize>,
    /// By recipe: this machine's people's, or the whole team's.
    brewed: BTreeMap<usize, u32>,
    was_seen: bool,
    over_for: Tick,
    results: Option<Results>,
}

impl Play {
    pub(super) fn new(plan: Plan, cast: Cast, shared: &mut Shared) -> Self {
        let memory = Memory::load(shared);
        let undiscovered = memory.borrow().progress.undiscovered(&plan.rules);
        let seats = plan
            .crew
            .iter()
            .map(|one| (one.who.seat(), one.bot.unwrap_or(Skill::Normal)))
            .collect();
        let (replay, world) = Replay::begin(plan.clone(), cast.seed);
        // Someone who is alone here, and has no name, would have to remember a number.
        let mut seen = plan.clone();
        if let [(player, _)] = cast.own().collect::<Vec<_>>()[..] {
            let you = Text::from(Msg::YOU).translate(shared.language());
            seen.crew[player].who.name = plan.crew[player].who.name.or(Nickname::new(&you));
        }
        Self {
            view: View::new(&seen, plan.room(cast.seed), &world, undiscovered.clone()),
            rollback: Rollback::new(Brewing { world, seats, last: Default::default() }),
            people: seat_at_machine(&cast, shared),
            replay,
            cast,
            memory,
            undiscovered,
            brewed: BTreeMap::new(),
            was_seen: true,
            over_for: 0,
            results: None,
        }
    }

    fn confirmed(&self) -> &World {
        &self.rollback.confirmed().world
    }

    fn show_results(&mut self, shared: &mut Shared) {
        let (plan, is_new) =
            (self.replay.plan.clone(), |recipe: &&usize| self.undiscovered.contains(recipe));
        let aftermath = Aftermath {
            room: plan.room(self.replay.seed),
            plan,
            world: self.confirmed().clone(),
            discovered: self.brewed.keys().filter(is_new).copied().collect(),
            brewed: self.brewed.clone(),
            memory: self.memory.clone(),
        };
        self.results = Some(Results::new(aftermath, &mut shared.mixer));
        shared.guard.raise(Guard::Ending);
    }
}

impl Match for Play {
    fn is_real_time(&self) -> bool {
        true
    }

    fn apply_tick(&mut self, inputs: &room::Inputs) {
        if self.confirmed().is_over() {
            return;
        }
        self.rollback.confirm(inputs);
        let Brewing { world, last: (inputs, news), .. } = self.rollback.confirmed();
        self.replay.record(inputs, world);
        for Happening { player, event } in news {
            let is_ours =
                |&(own, _): &(usize, Hands)| own == *player || world.variant.kind == Kind::Coop;
            if let (Event::Brewed { recipe, .. }, true) = (event, self.people.iter().any(is_ours)) {
                *self.brewed.entry(*recipe).or_default() += 1;
            }
        }
    }

    fn checksum(&self) -> u64 {
        self.confirmed().checksum().into()
    }

    fn hands(&mut self, has_focus: bool, shared: &Shared) -> room::Inputs {
        let (world, mut held) = (&self.rollback.guess().world, room::Inputs::default());
        for (player, hands) in &mut self.people {
            let input = match self.cast.autopilot {
                Some(skill) => skill_of(skill).input(world, *player),
                None if has_focus => hands.read(world, shared),
                None => Input::default(),
            };
            held[self.cast.players[*player].seat()] = Some(input.to_bits());
        }
        held
    }

    /// With no delay, since the mouse steers by where its alchemist is seen to be.
    fn follow(&mut self, moment: &Moment, shared: &mut Shared) {
        let before = self.rollback.guess().world.clock();
        let news = self.rollback.predict(moment.ahead);
        let has_just_appeared = !std::mem::replace(&mut self.was_seen, moment.is_seen);
        if !moment.is_seen || self.results.is_some() {
            return;
        }
        let (world, news) =
            (&self.rollback.guess().world, if has_just_appeared { Vec::new() } else { news });
        self.view.follow(world, &news, &mut shared.mixer);
        if world.clock() != before {
            View::sound_the_clock(world, &mut shared.mixer);
        }
        for Happening { player, event } in &news {
            let own = self.people.iter().filter(|(own, _)| own == player);
            own.for_each(|(_, hands)| rumble_for(event, hands, shared));
        }
        self.over_for += Tick::from(self.confirmed().is_over());
        if self.over_for == LINGER {
            self.show_results(shared);
        }
    }

    fn ending(&self) -> Option<Ending> {
        let world = Some(self.confirmed()).filter(|world| world.is_over())?;
        let report = Some(scoring::report(world, &self.replay.plan.crew));
        Some(Ending { length: self.replay.ticks(), checksum: world.checksum(), report })
    }

    fn conclude(&mut self, shared: &mut Shared) {
        let world = &self.rollback.confirmed().world;
        self.replay.save(world, self.cast.record.as_ref(), &mut shared.saves);
        if !self.brewed.is_empty() && self.cast.autopilot.is_none() {
            self.memory.borrow_mut().progress.change(&mut shared.saves, |progress| {
                self.brewed
                    .iter()
                    .for_each(|(&recipe, &count)| progress.add_brewed(&world.rules, recipe, count))
            });
        }
        shared.key_holders.clear();
    }
}

impl Scene for Play {
    fn name(&self) -> String {
        self.results.as_ref().map_or("potions/play".into(), Scene::name)
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let Some(results) = &mut self.results else { return Next::Stay };
        results.celebrate(&mut shared.mixer);
        match shared.devices.menu_actions().first() {
            Some(MenuAction::Confirm | MenuAction::Back) => Next::Pop(1),
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        if let Some(results) = &self.results {
            results.draw_standings(canvas, shared);
            return canvas.hints(&[(Hint::Confirm, Msg::BACK_TO_ROOM)]);
        }
        let world = &self.rollback.guess().world;
        let keys = self.people.iter().map(|(player, hands)| (*player, hands.keys(shared)));
        self.view.draw(
            canvas,
            world,
            shared.settings(),
            &Extras { keys: keys.collect(), ..Extras::default() },
        );
        let mut hints = match &self.people[..] {
            [(_, alone)] => alone.hints(world, shared),
            _ => Vec::new(),
        };
        hints.push((Hint::Pause, Msg::HINT_LEAVE));
        canvas.hints(&hints);
    }

    fn song(&self) -> Option<Song> {
        let world = self.confirmed();
        self.results.as_ref().map_or((!world.is_over()).then(|| self.view.song(world)), Scene::song)
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        (!self.confirmed().is_over()).then_some(&INFO)
    }
}
