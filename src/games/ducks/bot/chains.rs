//! Laying bombs so that one chain lights all the beacons.

use super::charges::Charge;
use super::dangers::Caution;
use super::mission::{self, Role};
use super::prudence::is_prudent;
use super::search::Step;
use super::situation::Situation;
use crate::base::{Grid, Random, Tick, Tile};
use crate::games::ducks::rules::{Objective, World};

/// How many unfinished layouts it keeps in mind.
const KEPT: usize = 80;
const THINKS_AGAIN_AFTER: Tick = 60;
/// Of the first fuse, what it keeps in hand.
const SPARE_TICKS: Tick = 24;
const FAR: u32 = 999;

pub(super) enum Move {
    Lay,
    Walk(Option<Step>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    /// The next one last.
    to_lay: Vec<Tile>,
    next_thought: Tick,
}

impl Chain {
    /// `None` while it has no layout to follow.
    pub(super) fn advance(&mut self, situation: &Situation, random: &mut Random) -> Option<Move> {
        let Situation { world, me, .. } = *situation;
        if self.to_lay.is_empty() && world.tick() >= self.next_thought && is_time_for_it(situation)
        {
            self.next_thought = world.tick() + THINKS_AGAIN_AFTER;
            self.to_lay = find_layout(situation, random).unwrap_or_default();
            self.to_lay.reverse();
        }
        let &next = self.to_lay.last()?;
        let found = if next == me.tile() {
            self.to_lay.pop();
            is_prudent(situation, &[situation.bomb_by(me, next)], Caution::Desperate)
                .then_some(Move::Lay)
        } else {
            let chart = situation.chart(me, &situation.forecast, Caution::Bold);
            chart.stops(0).find(|stop| stop.tile == next).map(|stop| Move::Walk(stop.first_step))
        };
        self.to_lay.retain(|_| found.is_some());
        found
    }
}

fn is_wanted(situation: &Situation) -> bool {
    let (world, quest) = (situation.world, situation.world.quest());
    quest.objective == Some(Objective::Beacons) && !quest.is_met && !mission::is_disturbed(world)
}

fn is_time_for_it(situation: &Situation) -> bool {
    let world = situation.world;
    is_wanted(situation)
        && situation.role == Role::Alone
        && world.are_barrels_ready()
        && world.bombs().iter().all(|bomb| bomb.is_barrel())
}

struct Layout {
    bombs: Vec<Tile>,
    /// From the first bomb to the last.
    steps: u32,
    burnt: Grid<bool>,
}

/// It adds one bomb after another, each where the chain so far would set it off.
fn find_layout(situation: &Situation, random: &mut Random) -> Option<Vec<Tile>> {
    let Situation { world, me, .. } = *situation;
    let most_steps =
        world.rules().fuse_ticks.saturating_sub(SPARE_TICKS) / me.ticks_per_tile(world.rules());
    let chart = situation.chart(me, &situation.forecast, Caution::Bold);
    let firsts = chart.stops(0).filter(|stop| stop.is_haven && world.is_open(stop.tile));
    let mut layouts: Vec<_> =
        firsts.map(|stop| Layout::of(situation, vec![stop.tile], 0)).collect();
    for _ in 0..me.bombs {
        random.shuffle(&mut layouts);
        layouts.sort_by_cached_key(|layout| (layout.shortfall(world), layout.steps));
        layouts.truncate(KEPT);
        let mut longer = Vec::new();
        for layout in layouts {
            let steps = layout.steps_on(world);
            let in_time =
                steps.iter().filter(|(_, more)| (1..=most_steps - layout.steps).contains(more));
            let (onward, shelters): (Vec<_>, Vec<_>) =
                in_time.partition(|(tile, _)| layout.burnt[*tile]);
            if layout.shortfall(world) == 0 && !shelters.is_empty() {
                return Some(layout.bombs);
            }
            longer.extend(onward.into_iter().map(|(tile, more)| {
                Layout::of(situation, [&layout.bombs[..], &[tile]].concat(), layout.steps + more)
            }));
        }
        layouts = longer;
    }
    None
}

impl Layout {
    fn of(situation: &Situation, bombs: Vec<Tile>, steps: u32) -> Self {
        let (world, mut burnt) = (situation.world, situation.world.cells().filled_with(false));
        let mut barrels = situation.charges.clone();
        let mut lit: Vec<_> =
            bombs.iter().map(|&tile| situation.bomb_by(situation.me, tile)).collect();
        while let Some(charge) = lit.pop() {
            charge.cover(world, |tile| burnt[tile] = true);
            lit.extend(barrels.extract_if(.., |barrel: &mut Charge| burnt[barrel.tile]));
        }
        Self { bombs, steps, burnt }
    }

    /// 0 if it lights them all, and else more the further its flames stay from the rest.
    fn shortfall(&self, world: &World) -> u32 {
        let cold = world.quest().beacons.iter().filter(|beacon| !self.burnt[beacon.tile]);
        let flames = || self.burnt.iter().filter(|(_, is_burnt)| **is_burnt).map(|(tile, _)| tile);
        cold.map(|beacon| 4 + flames().map(|tile| tile.distance(beacon.tile)).min().unwrap_or(FAR))
            .sum()
    }

    /// From its last bomb to each tile.
    fn steps_on(&self, world: &World) -> Grid<u32> {
        let passes = |tile| world.is_open(tile) && !self.bombs.contains(&tile);
        world.cells().steps_from(self.bombs.last().copied().into_iter().collect(), FAR, passes)
    }
}
