//! Whether a bot and its allies would live through what it has in mind.

use super::charges::Charge;
use super::dangers::Caution;
use super::forecast::Forecast;
use super::situation::{NEARBY, Situation};
use crate::base::Tick;
use crate::games::ducks::rules::{Bomb, Duck};

/// An ally may be a person, who needs time to see a bomb.
const ALLY_REACTION: Tick = 40;
/// Its own escape must work even after a stumble.
pub(super) const OWN_MARGIN: Tick = 8;
/// How many tiles a calm bot expects an enemy to walk in order to cut off its retreat.
const ENEMY_RANGE: u32 = 4;
/// In safe tiles.
const ROOM_A_BOMB: usize = 2;

pub(super) fn escapes(
    situation: &Situation,
    duck: &Duck,
    forecast: &Forecast,
    delay: Tick,
) -> bool {
    situation.chart(duck, forecast, Caution::Desperate).has_escape(delay)
}

pub(super) fn is_trapped(situation: &Situation) -> bool {
    situation.forecast.will_burn(situation.me.tile())
        && !escapes(situation, situation.me, &situation.forecast, 0)
}

/// Whether it is in the line of a bomb of its own side's.
pub(super) fn is_retreating(situation: &Situation) -> bool {
    let Situation { world, me, .. } = *situation;
    let is_ours = |bomb: &&Bomb| !bomb.is_ball() && world.duck(bomb.sender).team == me.team;
    world
        .bombs()
        .iter()
        .filter(is_ours)
        .any(|bomb| Charge::of(world, me, bomb).covers(world, me.tile()))
}

/// Whether a duck that can get away as things stand could not under `forecast`.
pub(super) fn dooms(situation: &Situation, duck: &Duck, forecast: &Forecast, delay: Tick) -> bool {
    !escapes(situation, duck, forecast, delay) && escapes(situation, duck, &situation.forecast, 0)
}

pub(super) fn spares_allies(situation: &Situation, forecast: &Forecast) -> bool {
    // With an enemy about, the way out that an ally has now may soon be shut.
    let is_put_at_risk = |ally: &Duck| {
        let is_near = |enemy: &&Duck| enemy.tile().distance(ally.tile()) <= NEARBY;
        forecast.burns[ally.tile()] != situation.forecast.burns[ally.tile()]
            && situation.enemies.iter().any(is_near)
    };
    !situation
        .wards()
        .any(|ally| is_put_at_risk(ally) || dooms(situation, ally, forecast, ALLY_REACTION))
}

pub(super) fn spares_own_side(
    situation: &Situation,
    forecast: &Forecast,
    caution: Caution,
) -> bool {
    let is_exposed =
        caution != Caution::Desperate && forecast.at_enemys_mercy.contains(&situation.me.tile());
    !is_exposed
        && situation.chart(situation.me, forecast, caution).has_escape(OWN_MARGIN)
        && spares_allies(situation, forecast)
}

/// How many tiles an enemy is expected to walk in order to cut off a retreat.
pub(super) fn enemy_range(situation: &Situation) -> u32 {
    ENEMY_RANGE - ENEMY_RANGE * situation.daring / 100
}

/// Whether it can lay these bombs.
pub(super) fn is_prudent(situation: &Situation, bombs: &[Charge], caution: Caution) -> bool {
    let Situation { world, me, .. } = *situation;
    let mut charges = situation.with_every_bomb();
    charges.extend(bombs.iter().flat_map(|bomb| bomb.drifting(world)));
    // A crowd that outlasts the walls ends on one tile, in a draw.
    let is_now_or_never = !situation.deadlines.is_empty()
        && world.ticks_left() == Some(0)
        && situation.enemies.len() > 1;
    let wary = || situation.wary_chart(bombs, enemy_range(situation));
    let forecast = situation.forecast_of(charges);
    // A detonator works only once every bomb is out, so there must be room for the rest.
    let more = world.bombs_in_hand(me.player).saturating_sub(bombs.len());
    let has_room = || {
        let chart = situation.chart(me, &forecast, Caution::Desperate);
        chart.stops(0).filter(|stop| stop.is_haven).nth(ROOM_A_BOMB * more).is_some()
    };
    spares_own_side(situation, &forecast, caution)
        && (!me.detonator || has_room())
        && (is_now_or_never || wary().is_none_or(|wary| wary.has_escape(0)))
}
