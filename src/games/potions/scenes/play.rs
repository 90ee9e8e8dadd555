//! A game in play, of any kind.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::SharedMemory;
use super::aftermath::Aftermath;
use super::coach::Coach;
use super::seating::seat_people;
use crate::audio::Song;
use crate::base::Tick;
use crate::games::potions::controls::INFO;
use crate::games::potions::hands::Hands;
use crate::games::potions::plan::Plan;
use crate::games::potions::records::Best;
use crate::games::potions::replay::Replay;
use crate::games::potions::rules::{Event, Happening, Input, Kind, World};
use crate::games::potions::scoring;
use crate::games::potions::view::{Extras, View};
use crate::stage::{GameInfo, Next, PauseMenu, Scene, Shared};
use crate::store::FileKey;
use crate::ui::{Canvas, Hint, Msg};

/// After the end, for the players to see what happened.
pub(super) const LINGER: Tick = 90;

pub(crate) struct Play {
    world: World,
    view: View,
    replay: Replay,
    /// Where else the player wants the replay.
    pub(in crate::games::potions) export: Option<FileKey>,
    /// With their players.
    people: Vec<(usize, Hands)>,
    coach: Option<Coach>,
    memory: SharedMemory,
    /// Before this game.
    best: Best,
    undiscovered: BTreeSet<usize>,
    /// By recipe, leaving out what rival bots have brewed.
    brewed: BTreeMap<usize, u32>,
    over_for: Tick,
}

impl Play {
    pub(in crate::games::potions) fn new(
        plan: Plan,
        memory: &SharedMemory,
        shared: &mut Shared,
    ) -> Self {
        let (people, seed) = (seat_people(&plan.crew, shared), shared.seeds.seed());
        let known = memory.borrow();
        let undiscovered = match people.is_empty() {
            true => BTreeSet::new(),
            false => known.progress.undiscovered(&plan.rules),
        };
        let (replay, world) = Replay::begin(plan.clone(), seed);
        let mut view = View::new(&plan, plan.room(seed), &world, undiscovered.clone());
        if matches!(plan.variant.kind, Kind::Solo(_)) && shared.company.people().count() > 1 {
            view.announce(Msg::TURN_OF.with("name", plan.crew[0].name()));
        }
        let is_coached = plan.crew.len() == 1 && !people.is_empty();
        Self {
            coach: is_coached.then(|| Coach::new(&world, &known.progress)),
            best: known.records.best(&plan.rules, plan.variant),
            memory: Rc::clone(memory),
            export: None,
            brewed: BTreeMap::new(),
            over_for: 0,
            world,
            view,
            replay,
            people,
            undiscovered,
        }
    }

    fn gather_inputs(&mut self, shared: &Shared) -> Vec<Input> {
        let crew = (0..).zip(&self.replay.plan.crew);
        let thought = crew.map(|(player, one)| one.bot.map(|bot| bot.input(&self.world, player)));
        let mut inputs: Vec<_> = thought.map(Option::unwrap_or_default).collect();
        for (player, hands) in &mut self.people {
            inputs[*player] = hands.read(&self.world, shared);
        }
        inputs[0].is_reading = self.coach.as_ref().is_some_and(Coach::needs_time);
        inputs
    }

    fn play(&mut self, shared: &mut Shared) {
        let inputs = self.gather_inputs(shared);
        let news = self.world.step(&inputs);
        self.replay.record(&inputs, &self.world);
        self.view.follow(&self.world, &news, &mut shared.mixer);
        View::sound_the_clock(&self.world, &mut shared.mixer);
        if let Some(coach) = &mut self.coach {
            coach.follow(&self.world, &news, &mut shared.mixer);
        }
        news.iter().for_each(|happening| self.take_note(happening, shared));
    }

    fn take_note(&mut self, Happening { player, event }: &Happening, shared: &mut Shared) {
        let hands = self.people.iter().find(|(own, _)| own == player).map(|(_, hands)| hands);
        if let Event::Brewed { recipe, .. } = *event
            && (hands.is_some() || self.world.variant.kind == Kind::Coop)
        {
            *self.brewed.entry(recipe).or_default() += 1;
        }
        hands.into_iter().for_each(|hands| rumble_for(event, hands, shared));
    }

    fn save_progress(&self, shared: &mut Shared) {
        let (world, mut memory) = (&self.world, self.memory.borrow_mut());
        let tips: Vec<_> = self.coach.iter().flat_map(Coach::tips_given).collect();
        let passed = world.stars().filter(|&stars| stars > 0);
        if !(self.brewed.is_empty() && tips.is_empty() && passed.is_none()) {
            memory.progress.change(&mut shared.saves, |progress| {
                progress.tips.extend(tips.iter().map(ToString::to_string));
                for (&recipe, &count) in &self.brewed {
                    progress.add_brewed(&world.rules, recipe, count);
                }
                if let (Kind::Lesson(lesson), Some(stars)) = (world.variant.kind, passed) {
                    progress.award(&world.rules, lesson, stars);
                }
            });
        }
        memory.records.enter(world, &mut shared.saves);
    }

    fn report(&self, shared: &mut Shared) {
        let report = scoring::report(&self.world, &self.replay.plan.crew);
        match (self.world.variant.kind, self.world.is_over()) {
            (Kind::Lesson(_), true) => shared.add_to_profiles(&report),
            (_, true) => shared.report(&report),
            // A game for one that is ended early counts too, once there is something to count.
            (Kind::Solo(_), false) if self.world.labs[0].score > 0 => shared.report(&report),
            (_, false) => {}
        }
    }
}

pub(super) fn rumble_for(event: &Event, hands: &Hands, shared: &mut Shared) {
    let (percent, milliseconds) = match event {
        Event::LifeLost => (90, 300),
        Event::Spilled(_) | Event::Robbed { .. } => (50, 150),
        Event::Brewed { .. } | Event::BatBumped { .. } => (30, 90),
        _ => return,
    };
    shared.rumble(hands.seat(), percent, milliseconds);
}

impl Scene for Play {
    fn name(&self) -> String {
        "potions/play".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if !self.world.is_over() {
            self.play(shared);
            return Next::Stay;
        }
        self.view.follow(&self.world, &[], &mut shared.mixer);
        self.over_for += 1;
        if self.over_for < LINGER {
            return Next::Stay;
        }
        let is_new = |recipe: &&usize| self.undiscovered.contains(recipe);
        let aftermath = Aftermath {
            room: self.replay.plan.room(self.replay.seed),
            plan: self.replay.plan.clone(),
            world: self.world.clone(),
            brewed: self.brewed.clone(),
            discovered: self.brewed.keys().filter(is_new).copied().collect(),
            memory: Rc::clone(&self.memory),
        };
        aftermath.shown(self.best, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let keys = self.people.iter().map(|(player, hands)| (*player, hands.keys(shared)));
        let extras = Extras {
            best_score: self.best.score,
            shows_name: !shared.company.is_empty(),
            keys: keys.collect(),
            pointed_out: self.coach.as_ref().and_then(Coach::pointed_out),
            is_steady: false,
        };
        self.view.draw(canvas, &self.world, shared.settings(), &extras);
        if let (Some(coach), [(_, keys)]) = (&self.coach, &extras.keys[..]) {
            coach.draw(canvas, keys, self.view.is_floor_taken(&self.world));
        }
        let mut hints = match &self.people[..] {
            [(_, alone)] => alone.hints(&self.world, shared),
            _ => Vec::new(),
        };
        hints.push((Hint::Pause, Msg::HINT_PAUSE));
        canvas.hints(&hints);
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.key_holders.clear();
        self.replay.save(&self.world, self.export.as_ref(), &mut shared.saves);
        if !self.people.is_empty() {
            self.save_progress(shared);
            self.report(shared);
        }
    }

    fn song(&self) -> Option<Song> {
        (!self.world.is_over()).then(|| self.view.song(&self.world))
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        (!self.world.is_over()).then_some(&INFO)
    }

    fn amend_pause(&self, menu: &mut PauseMenu) {
        menu.note = self.world.lesson().map(|lesson| lesson.idea.clone().into());
        menu.can_start_over = menu.note.is_some();
        if !matches!(self.world.variant.kind, Kind::Solo(_)) {
            menu.quit_question = Msg::ABANDON_QUESTION;
        }
    }

    fn start_over(&mut self, shared: &mut Shared) {
        self.leave(shared);
        let mut plan = self.replay.plan.clone();
        plan.crew[0].auto = self.world.seat(0).1.auto;
        *self = Self::new(plan, &self.memory, shared);
    }
}
