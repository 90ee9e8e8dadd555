//! Sending a bomb elsewhere: with a kick, a punch or a glove.

use super::charges::Charge;
use super::dangers::Caution;
use super::prudence::{escapes, is_trapped, spares_allies, spares_own_side};
use super::situation::Situation;
use super::tactics::{can_face, can_turn, facing};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::rules::{Bomb, Buttons, Effect};

/// A bomb that ends up this close to an enemy is worth sending.
const ON_TARGET: u32 = 2;
/// It sends none this close to an ally, beyond the flame's own reach.
const ALLY_MARGIN: u32 = 2;

/// To get out when bombs shut it in, or to send one at an enemy.
pub(super) fn choose(situation: &Situation) -> Option<Buttons> {
    let Situation { world, me, .. } = *situation;
    let here = me.tile();
    Direction::ALL.into_iter().find_map(|way| {
        if let Some(sent) = thrown(situation, way).filter(|_| can_turn(world, me, way))
            && is_worth_sending(situation, here, sent)
        {
            // It lets go in the next tick.
            return Some(Buttons::BOMB | Buttons::toward(way));
        }
        let at = here.step(way);
        let sent = struck(situation, at, way).filter(|_| can_face(me, way))?;
        let is_kick = me.kick && world.can_slide(at, way);
        let keys = if is_kick { Buttons::toward(way) } else { facing(me, way, Buttons::BARRIER) };
        is_worth_sending(situation, at, sent).then_some(keys)
    })
}

/// Whether a kick or a punch from this tile would clear a bomb out of the way.
pub(super) fn can_break_out(situation: &Situation, from: Tile) -> bool {
    Direction::ALL.into_iter().any(|way| struck(situation, from.step(way), way).is_some())
}

/// Whether a bomb that it laid now could be thrown at an enemy.
pub(super) fn has_throw_in_view(situation: &Situation) -> bool {
    let Situation { world, me, .. } = *situation;
    let landing = |way| world.throw_target(me.tile(), way).filter(|_| can_turn(world, me, way));
    me.glove && Direction::ALL.into_iter().filter_map(landing).any(|at| is_on_target(situation, at))
}

/// The bomb on this tile, where a kick or else a punch would leave it.
fn struck(situation: &Situation, at: Tile, way: Direction) -> Option<Charge> {
    let Situation { world, me, .. } = *situation;
    let is_loose = |bomb: &&Bomb| bomb.kicked.is_none() && !bomb.is_ball();
    // A ghost would only float through it.
    let bomb = world.bomb_at(at).filter(is_loose).filter(|_| !me.has(Effect::Ghost))?;
    let charge = Charge::of(world, me, bomb);
    if me.kick && world.can_slide(at, way) {
        let sent = charge.kicked(world, way, u32::MAX);
        let lane = at.ray(way).take(at.distance(sent.tile) as usize);
        let arrivals = (1..).map(|tiles| (tiles + 1) * world.rules().kick_ticks);
        let is_lit = |&(tile, ticks): &(Tile, Tick)| situation.forecast.burns_within(tile, ticks);
        return Some(Charge {
            tile: lane.zip(arrivals).find(is_lit).map_or(sent.tile, |(tile, _)| tile),
            ..sent
        });
    }
    let landing = me.punch.then(|| world.throw_target(at, way))??;
    Some(charge.flown(landing, world.rules().toys.flight_ticks))
}

/// The bomb under it, where a throw would leave it.
fn thrown(situation: &Situation, way: Direction) -> Option<Charge> {
    let Situation { world, me, .. } = *situation;
    let bomb = world.bomb_at(me.tile()).filter(|bomb| me.glove && !bomb.is_ball())?;
    let landing = world.throw_target(me.tile(), way)?;
    Some(Charge::of(world, me, bomb).flown(landing, world.rules().toys.flight_ticks))
}

fn is_on_target(situation: &Situation, tile: Tile) -> bool {
    situation.enemies.iter().any(|enemy| enemy.tile().distance(tile) <= ON_TARGET)
}

fn is_worth_sending(situation: &Situation, from: Tile, sent: Charge) -> bool {
    let me = situation.me;
    let forecast = || situation.forecast_after_sending(from, sent);
    if is_trapped(situation) {
        let forecast = forecast();
        return escapes(situation, me, &forecast, 0) && spares_allies(situation, &forecast);
    }
    let nearest =
        |tile: Tile| situation.enemies.iter().map(|enemy| enemy.tile().distance(tile)).min();
    situation.traits.keeps_its_head
        && is_on_target(situation, sent.tile)
        && nearest(sent.tile) < nearest(from)
        && !situation
            .wards()
            .any(|ally| ally.tile().distance(sent.tile) <= sent.blast.reach + ALLY_MARGIN)
        && spares_own_side(situation, &forecast(), Caution::Bold)
}
