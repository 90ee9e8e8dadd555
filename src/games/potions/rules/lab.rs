//! One laboratory: who is in it, what flies through it, and how they stand.

use std::ops::Range;
use std::sync::Arc;

use super::book::choose_potions;
use super::dealer::Dealer;
use super::flier::{TOUCH_Y, draught_at};
use super::pace::FlightClock;
use super::powers::Powers;
use super::shop::Shop;
use super::{Alchemist, Event, Flier, Happening, Input, LANE_SPAN, Rack, Rules, Terms, Toss};
use crate::base::{Random, Tick};

const READING_SPEED_PERCENT: u32 = 30;

#[derive(Clone, Debug)]
pub(crate) struct Lab {
    pub(crate) rules: Arc<Rules>,
    pub(crate) terms: Arc<Terms>,
    pub(crate) clock: FlightClock,
    pub(crate) alchemists: Vec<Alchemist>,
    /// In the order of their arrival.
    pub(crate) incoming: Vec<Flier>,
    /// Out of everyone's reach, and not yet off the screen.
    pub(crate) passed: Vec<Flier>,
    pub(crate) tosses: Vec<Toss>,
    pub(crate) powers: Powers,
    pub(crate) shop: Option<Shop>,
    pub(crate) lives: u32,
    /// At the start.
    pub(crate) full_lives: u32,
    pub(crate) score: u32,
    pub(crate) potions: u32,
    /// Potions since the last mistake.
    pub(crate) streak: u32,
    pub(crate) mistakes: u32,
    pub(crate) orders_filled: u32,
    pub(crate) combinations: u32,
    /// The potions of the combination that is under way, and the time for the next.
    pub(crate) chain: u32,
    pub(crate) chain_ticks_left: Tick,
    /// For so long, a rival who has run out of lives touches nothing.
    pub(crate) faint_ticks_left: Tick,
    /// `None` only while it deals, and in tests that place fliers themselves.
    pub(super) dealer: Option<Dealer>,
}

impl Lab {
    pub(super) fn new(
        rules: Arc<Rules>,
        terms: Arc<Terms>,
        players: Range<usize>,
        lives: u32,
        seed: u64,
    ) -> Self {
        let mut random = Random::new(seed);
        let rack = Rack::new(&rules, &terms, choose_potions(&rules, &terms, &mut random));
        let shop = terms.customers.as_ref().map(|who| Shop::new(who, &rack, &rules, &mut random));
        let middle = LANE_SPAN / 2 / rules.vessel_speed as i32;
        let alchemist = |(place, player): (usize, usize)| {
            let height = LANE_SPAN * (2 * place as i32 + 1) / (2 * players.len() as i32);
            // The first player starts at the front of the line.
            let from_back = players.len() - 1 - place;
            Alchemist::new(player, rack.clone(), height / rules.vessel_speed as i32, from_back)
        };
        let mut lab = Self {
            clock: FlightClock::new(&rules, &terms),
            alchemists: players.clone().enumerate().map(alchemist).collect(),
            incoming: Vec::new(),
            passed: Vec::new(),
            tosses: Vec::new(),
            powers: Powers::default(),
            shop,
            lives,
            full_lives: lives,
            score: 0,
            potions: 0,
            streak: 0,
            mistakes: 0,
            orders_filled: 0,
            combinations: 0,
            chain: 0,
            chain_ticks_left: 0,
            faint_ticks_left: 0,
            dealer: Some(Dealer::new(&rules, &terms, &rack, middle, random)),
            rules,
            terms,
        };
        lab.post_orders();
        lab
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.alchemists.len() > 1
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

    /// Up is -1 and down is 1.
    pub(crate) fn draught(&self) -> Option<i32> {
        self.terms.draught.then(|| draught_at(self.clock.now))
    }

    /// What has yet to pass this alchemist, the nearest first.
    pub(crate) fn ahead_of(&self, alchemist: &Alchemist) -> impl Iterator<Item = &Flier> + use<'_> {
        let player = alchemist.player;
        self.incoming.iter().filter(move |flier| !flier.has_met[player])
    }

    /// `inputs` has one for each player of the world.
    pub(super) fn obey(&mut self, inputs: &[Input], news: &mut Vec<Happening>) {
        for who in 0..self.alchemists.len() {
            let (lowest, alchemist) = (self.lowest_notch(), &mut self.alchemists[who]);
            let held = inputs[alchemist.player];
            let input = held.since(std::mem::replace(&mut alchemist.held, held));
            alchemist.steer(input.steer, lowest);
            if !self.is_shared() {
                self.choose_vessel(who, input, news);
            } else if input.turn != 0 {
                self.pass(who, news);
            }
        }
    }

    fn choose_vessel(&mut self, who: usize, input: Input, news: &mut Vec<Happening>) {
        let alchemist = &self.alchemists[who];
        let matters = alchemist.auto || input.switch_auto;
        let suggestion = matters.then(|| self.suggestion_for(alchemist)).flatten();
        for event in self.alchemists[who].choose_vessel(input, suggestion) {
            self.tell(who, event, news);
        }
    }

    pub(super) fn advance(&mut self, is_reading: bool, news: &mut Vec<Happening>) {
        self.fly(is_reading, news);
        self.run_timers(news);
        self.keep_juggling(news);
        self.meet_fliers(news);
        self.land_tosses(news);
        self.keep_customers_waiting(news);
        if let Some(mut dealer) = self.dealer.take() {
            while let Some(flier) = dealer.deal(self) {
                self.launch(flier);
            }
            self.dealer = Some(dealer);
        }
    }

    pub(super) fn launch(&mut self, flier: Flier) {
        let place = self.incoming.partition_point(|other| other.arrival <= flier.arrival);
        self.incoming.insert(place, flier);
    }

    fn fly(&mut self, is_reading: bool, news: &mut Vec<Happening>) {
        let (pace, draught, before) = (self.clock.pace_percent(), self.draught(), self.clock.now);
        let reading_percent = if is_reading { READING_SPEED_PERCENT } else { 100 };
        self.clock.advance(self.powers.speed_percent() * reading_percent / 100);
        if self.clock.pace_percent() > pace {
            self.tell(0, Event::PaceRose, news);
        }
        if self.draught() != draught {
            self.tell(0, Event::DraughtTurned, news);
        }
        let (now, prey) = (self.clock.now, self.height_at(self.alchemists[0].notch));
        self.incoming.iter_mut().for_each(|flier| flier.hunt(prey, now));
        if self.incoming.iter().any(|flier| flier.is_diving(now) && !flier.is_diving(before)) {
            self.tell(0, Event::BatDived, news);
        }
        self.passed.retain(|flier| !flier.has_left(now));
    }

    fn run_timers(&mut self, news: &mut Vec<Happening>) {
        if self.powers.tick(&self.rules) {
            self.resize_vessels();
            self.tell(0, Event::PowerUpOver, news);
        }
        self.chain_ticks_left = self.chain_ticks_left.saturating_sub(1);
        if self.chain_ticks_left == 0 {
            self.chain = 0;
        }
        if self.faint_ticks_left == 1 {
            self.lives = self.full_lives;
        }
        self.faint_ticks_left = self.faint_ticks_left.saturating_sub(1);
    }

    pub(super) fn resize_vessels(&mut self) {
        let extra_room = self.powers.extra_room();
        self.alchemists.iter_mut().for_each(|one| one.rack.set_extra_room(extra_room));
    }

    /// `who`, here and throughout a laboratory, is a place among its alchemists.
    pub(super) fn tell(&self, who: usize, event: Event, news: &mut Vec<Happening>) {
        news.push(Happening { player: self.alchemists[who].player, event });
    }
}
