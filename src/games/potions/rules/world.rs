use std::collections::VecDeque;
use std::sync::Arc;

use super::book::choose_potions;
use super::dealer::Dealer;
use super::flier::{TOUCH_Y, time_to_arrive};
use super::pace::{FlightClock, MOMENTS_A_TICK, Moment};
use super::powers::Powers;
use super::rack::{Rack, Reaction};
use super::tuning::Difficulty;
use super::{Cargo, Effect, Flier, LANE_SPAN, Mix, Mode, Rules};
use crate::base::{Random, Tick};

/// A mode and a difficulty, by their places in the rules' lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub(crate) mode: usize,
    pub(crate) difficulty: usize,
}

impl Variant {
    pub(crate) fn usual(rules: &Rules) -> Self {
        Self { mode: 0, difficulty: rules.difficulty_called("normal").unwrap_or(0) }
    }
}

/// The keys of one tick: all that a person or the perfect player can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// Up is -1 and down is 1.
    pub(crate) steer: i32,
    /// A number key, from 0.
    pub(crate) take: Option<usize>,
    /// The previous vessel is -1 and the next is 1.
    pub(crate) turn: i32,
    pub(crate) switch_auto: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swapped,
    AutoSwitched,
    Caught { ingredient: usize },
    Brewed { recipe: usize, points: u32 },
    MultiplierRose,
    Spilled(Mix),
    Poisoned,
    Shielded,
    Missed { y: i32 },
    LifeLost,
    PowerUp(usize),
    PowerUpOver,
    PaceRose,
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) variant: Variant,
    pub(crate) tick: Tick,
    pub(crate) clock: FlightClock,
    pub(crate) rack: Rack,
    pub(crate) in_hand: usize,
    /// The vessel's height, in steps of its speed.
    pub(crate) notch: i32,
    pub(crate) auto: bool,
    /// In the order of their arrival.
    pub(crate) incoming: VecDeque<Flier>,
    /// Out of reach, and not yet off the screen.
    pub(crate) passed: Vec<Flier>,
    pub(crate) powers: Powers,
    pub(crate) lives: u32,
    pub(crate) score: u32,
    pub(crate) potions: u32,
    /// Potions since the last mistake.
    pub(crate) streak: u32,
    /// The arrival for which the player has overruled the automatic choice.
    overruled: Option<Moment>,
    /// `None` only while it deals, and in tests that place fliers themselves.
    pub(super) dealer: Option<Dealer>,
}

impl World {
    pub(crate) fn new(rules: Arc<Rules>, variant: Variant, seed: u64) -> Self {
        let (mode, mut random) = (&rules.modes[variant.mode], Random::new(seed));
        let rack = Rack::new(&rules, mode, choose_potions(&rules, mode, &mut random));
        let has_all = rack.potions.len() == rules.recipes.len() && !mode.miss_costs_life;
        let flies = |index: &usize| has_all || rack.potions.iter().any(|p| p.mix.contains(index));
        let stock = (0..rules.ingredients.len()).filter(flies).collect();
        let slowest = rules.speeds.iter().map(|speed| time_to_arrive(speed.0)).max().unwrap_or(0);
        let opening = slowest - Moment::from(mode.gap_ticks) * MOMENTS_A_TICK;
        let notch = LANE_SPAN / 2 / rules.vessel_speed as i32;
        Self {
            variant,
            tick: 0,
            clock: FlightClock::new(&rules, &rules.difficulties[variant.difficulty]),
            rack,
            in_hand: 0,
            notch,
            auto: false,
            incoming: VecDeque::new(),
            passed: Vec::new(),
            powers: Powers::default(),
            lives: rules.lives,
            score: 0,
            potions: 0,
            streak: 0,
            overruled: None,
            dealer: Some(Dealer::new(stock, notch, opening.max(0), random)),
            rules,
        }
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.rules.modes[self.variant.mode]
    }

    pub(crate) fn difficulty(&self) -> &Difficulty {
        &self.rules.difficulties[self.variant.difficulty]
    }

    pub(crate) fn lowest_notch(&self) -> i32 {
        self.notch_at(LANE_SPAN)
    }

    pub(crate) fn height_at(&self, notch: i32) -> i32 {
        notch * self.rules.vessel_speed as i32
    }

    pub(crate) fn notch_at(&self, y: i32) -> i32 {
        y / self.rules.vessel_speed as i32
    }

    /// The shortest dodge from notch `from`, for something that flies at height `y`.
    pub(crate) fn nearest_notch_clear_of(&self, y: i32, from: i32) -> i32 {
        let is_clear = |&notch: &i32| (self.height_at(notch) - y).abs() > TOUCH_Y;
        let clear = (0..=self.lowest_notch()).filter(is_clear);
        clear.min_by_key(|notch| (notch - from).abs()).unwrap_or(from)
    }

    pub(crate) fn multiplier(&self) -> u32 {
        let rule = self.rules.multiplier;
        (1 + self.streak / rule.potions_per_step).min(rule.most)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.lives == 0
    }

    /// The next ingredient to arrive, and its flier.
    pub(crate) fn next_ingredient(&self) -> Option<(usize, &Flier)> {
        self.incoming.iter().find_map(|flier| match flier.cargo {
            Cargo::Ingredient(ingredient) => Some((ingredient, flier)),
            _ => None,
        })
    }

    pub(crate) fn step(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_over() {
            return events;
        }
        self.tick = self.tick.saturating_add(1);
        self.notch = (self.notch + input.steer.signum()).clamp(0, self.lowest_notch());
        self.choose_vessel(input, &mut events);
        self.fly(&mut events);
        self.meet_fliers(&mut events);
        if let Some(mut dealer) = self.dealer.take() {
            while let Some(flier) = dealer.deal(self) {
                self.incoming.push_back(flier);
            }
            self.dealer = Some(dealer);
        }
        events
    }

    fn choose_vessel(&mut self, input: Input, events: &mut Vec<Event>) {
        let (before, count) = (self.in_hand, self.rack.vessels.len());
        if input.switch_auto {
            (self.auto, self.overruled) = (!self.auto, None);
            events.push(Event::AutoSwitched);
        }
        let next = self.next_ingredient().map(|(ingredient, flier)| (ingredient, flier.arrival));
        let turned = (before as i32 + input.turn).rem_euclid(count as i32) as usize;
        let by_hand = input.take.filter(|&index| index < count);
        if let Some(vessel) = by_hand.or((input.turn != 0).then_some(turned)) {
            (self.in_hand, self.overruled) = (vessel, next.map(|(_, arrival)| arrival));
        } else if let Some((ingredient, arrival)) = next
            && self.auto
            && self.overruled != Some(arrival)
        {
            self.in_hand = self.rack.most_helped_by(ingredient).unwrap_or(self.rack.emptiest());
        }
        if self.in_hand != before {
            events.push(Event::Swapped);
        }
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        let pace = self.clock.pace_percent();
        self.clock.advance(self.powers.speed_percent());
        if self.clock.pace_percent() > pace {
            events.push(Event::PaceRose);
        }
        if self.powers.tick(&self.rules) {
            self.rack.set_extra_room(self.powers.extra_room());
            events.push(Event::PowerUpOver);
        }
        self.passed.retain(|flier| !flier.has_left(self.clock.now));
    }

    /// A flier is tested for touch before it can pass, so none is too fast to be caught.
    fn meet_fliers(&mut self, events: &mut Vec<Event>) {
        let now = self.clock.now;
        let Some(flier) = self.incoming.front().copied().filter(|f| f.arrival <= now) else {
            return;
        };
        if flier.is_in_line_with(self.height_at(self.notch)) {
            self.incoming.pop_front();
            match flier.cargo {
                Cargo::Ingredient(ingredient) => self.catch(ingredient, events),
                Cargo::Poison if self.powers.is_shielded() => events.push(Event::Shielded),
                Cargo::Poison => {
                    self.rack.empty(self.in_hand);
                    self.slip(Event::Poisoned, true, events);
                }
                Cargo::PowerUp(power_up) => self.use_power_up(power_up, events),
            }
        } else if flier.departure() <= now {
            self.passed.extend(self.incoming.pop_front());
            if matches!(flier.cargo, Cargo::Ingredient(_)) && self.mode().miss_costs_life {
                self.slip(Event::Missed { y: flier.y }, true, events);
            }
        }
    }

    fn catch(&mut self, ingredient: usize, events: &mut Vec<Event>) {
        match self.rack.add(self.in_hand, ingredient) {
            Reaction::Brewing => events.push(Event::Caught { ingredient }),
            Reaction::PouredAway(mix) => {
                self.slip(Event::Spilled(mix), self.mode().spill_costs_life, events);
            }
            Reaction::Finished { recipe } => {
                let multiplier = self.multiplier();
                let factors =
                    [self.rules.recipes[recipe].points, multiplier, self.powers.score_percent()];
                let points = factors.map(u64::from).iter().product::<u64>() / 100;
                let points = u32::try_from(points).unwrap_or(u32::MAX);
                self.score = self.score.saturating_add(points);
                (self.potions, self.streak) = (self.potions + 1, self.streak + 1);
                events.push(Event::Brewed { recipe, points });
                if self.multiplier() > multiplier {
                    events.push(Event::MultiplierRose);
                }
            }
        }
    }

    fn slip(&mut self, mistake: Event, costs_life: bool, events: &mut Vec<Event>) {
        self.streak = 0;
        events.push(mistake);
        if costs_life {
            self.change_lives(-1, events);
        }
    }

    fn change_lives(&mut self, change: i32, events: &mut Vec<Event>) {
        let most = self.rules.most_lives.max(self.rules.lives);
        let lives = self.lives.saturating_add_signed(change).min(most);
        events.extend((lives..self.lives).map(|_| Event::LifeLost));
        self.lives = lives;
    }

    fn use_power_up(&mut self, index: usize, events: &mut Vec<Event>) {
        let rules = Arc::clone(&self.rules);
        events.push(Event::PowerUp(index));
        for effect in &rules.power_ups[index].effects {
            if let Effect::Lives(change) = *effect {
                self.change_lives(change, events);
            }
        }
        if rules.power_ups[index].lasts() {
            self.powers.start(index, &rules);
            self.rack.set_extra_room(self.powers.extra_room());
        }
    }
}
