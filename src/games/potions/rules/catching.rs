//! What happens when something reaches a vessel.

use std::sync::Arc;

use super::rack::Reaction;
use super::{Cargo, Effect, Event, Flier, Happening, Lab};

const BAT_POINTS: u32 = 50;

impl Lab {
    /// A flier is tested for touch before it can pass, so none is too fast to be caught.
    pub(super) fn meet_fliers(&mut self, news: &mut Vec<Happening>) {
        for who in 0..self.alchemists.len() {
            if let Some(flier) = self.take_touching(who) {
                self.touch(who, flier.cargo, news);
            }
        }
        let alchemists = &self.alchemists;
        let is_past = |flier: &mut Flier| alchemists.iter().all(|one| flier.has_met[one.player]);
        for flier in self.incoming.extract_if(.., is_past).collect::<Vec<_>>() {
            if matches!(flier.cargo, Cargo::Ingredient(_)) && self.terms.miss_costs_life {
                self.slip(0, Event::Missed { y: flier.y }, true, news);
            }
            self.passed.push(flier);
        }
    }

    /// It also marks those that have got past this alchemist.
    fn take_touching(&mut self, who: usize) -> Option<Flier> {
        let (now, alchemist) = (self.clock.now, &self.alchemists[who]);
        let (player, height) = (alchemist.player, self.height_at(alchemist.notch));
        for (index, flier) in self.incoming.iter_mut().enumerate() {
            let reach = flier.time_in_reach(alchemist.offset);
            if flier.has_met[player] || now < reach.start {
                continue;
            }
            if flier.is_in_line_with(height) && self.faint_ticks_left == 0 {
                return Some(self.incoming.remove(index));
            }
            flier.has_met[player] = now >= reach.end;
        }
        None
    }

    fn touch(&mut self, who: usize, cargo: Cargo, news: &mut Vec<Happening>) {
        let is_shielded = self.powers.is_shielded();
        let alchemist = &mut self.alchemists[who];
        match cargo {
            Cargo::Ingredient(ingredient) => match self.is_only_for_a_friend(who, ingredient) {
                true => self.juggle(who, ingredient, news),
                false => self.mix_in(who, ingredient, news),
            },
            Cargo::Rainbow => {
                if let Some(&lacking) = alchemist.rack.needs(alchemist.in_hand).first() {
                    self.mix_in(who, lacking, news);
                }
            }
            Cargo::Poison if is_shielded => self.tell(who, Event::Shielded, news),
            Cargo::Poison => {
                alchemist.rack.empty(alchemist.in_hand);
                self.slip(who, Event::Poisoned, true, news);
            }
            Cargo::Bat => match alchemist.rack.take_last(alchemist.in_hand) {
                Some(ingredient) => self.tell(who, Event::Robbed { ingredient }, news),
                None => {
                    let points = self.earn(BAT_POINTS);
                    self.tell(who, Event::BatBumped { points }, news);
                }
            },
            Cargo::PowerUp(power_up) => self.use_power_up(who, power_up, news),
        }
    }

    pub(super) fn mix_in(&mut self, who: usize, ingredient: usize, news: &mut Vec<Happening>) {
        let alchemist = &mut self.alchemists[who];
        match alchemist.rack.add(alchemist.in_hand, ingredient) {
            Reaction::Brewing => self.tell(who, Event::Caught { ingredient }, news),
            Reaction::PouredAway(mix) => {
                self.slip(who, Event::Spilled(mix), self.terms.spill_costs_life, news);
            }
            Reaction::Finished { recipe } => self.finish(who, recipe, news),
        }
    }

    fn finish(&mut self, who: usize, recipe: usize, news: &mut Vec<Happening>) {
        let multiplier = self.multiplier();
        let points = self.earn(self.rules.recipe(recipe).points);
        self.tell(who, Event::Brewed { recipe, points }, news);
        self.serve(who, recipe, news);
        self.alchemists[who].potions += 1;
        (self.potions, self.streak) = (self.potions + 1, self.streak + 1);
        if self.multiplier() > multiplier {
            self.tell(who, Event::MultiplierRose, news);
        }
        if self.terms.combination_ticks > 0 {
            (self.chain, self.chain_ticks_left) = (self.chain + 1, self.terms.combination_ticks);
        }
        if self.chain > 1 {
            self.combinations += 1;
            self.tell(who, Event::Combination(self.chain), news);
        }
    }

    /// Returns what the multiplier and the power-ups have made of the points.
    pub(super) fn earn(&mut self, points: u32) -> u32 {
        let factors = [points, self.multiplier(), self.powers.score_percent()];
        let points = factors.map(u64::from).iter().product::<u64>() / 100;
        let points = u32::try_from(points).unwrap_or(u32::MAX);
        self.score = self.score.saturating_add(points);
        points
    }

    pub(super) fn slip(
        &mut self,
        who: usize,
        mistake: Event,
        costs_life: bool,
        news: &mut Vec<Happening>,
    ) {
        (self.streak, self.chain, self.chain_ticks_left) = (0, 0, 0);
        self.mistakes += 1;
        self.tell(who, mistake, news);
        if costs_life {
            self.change_lives(who, -1, news);
        }
    }

    fn change_lives(&mut self, who: usize, change: i32, news: &mut Vec<Happening>) {
        let most = self.rules.most_lives.max(self.full_lives);
        let lives = self.lives.saturating_add_signed(change).min(most);
        (lives..self.lives).for_each(|_| self.tell(who, Event::LifeLost, news));
        self.lives = lives;
    }

    fn use_power_up(&mut self, who: usize, index: usize, news: &mut Vec<Happening>) {
        let rules = Arc::clone(&self.rules);
        self.tell(who, Event::PowerUp(index), news);
        for effect in &rules.power_ups[index].effects {
            if let Effect::Lives(change) = *effect {
                self.change_lives(who, change, news);
            }
        }
        if rules.power_ups[index].lasts() {
            self.powers.start(index, &rules);
            self.resize_vessels();
        }
    }
}
