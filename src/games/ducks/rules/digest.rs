//! A world's checksum. Replays hold checksums, so what is added here, and in which order, is
//! frozen.
//!
//! Every struct is taken apart without `..`, so a new field does not compile until it has a place:
//! either `Checksum::add_new`, which adds nothing while the field is unused, or a `_` with the
//! reason why it cannot differ alone.

use super::flames::FlameFront;
use super::scatter::Windfall;
use super::world::Timer;
use super::{
    Airborne, Avenger, Blast, Bomb, Carried, Cart, Cell, Duck, Fire, Flight, Goal, Monster, Place,
    Player, Revision, Terrain, World,
};
use crate::base::{Checksum, Tick, Tile};

/// So many effects have a place each, whether the duck has them or not.
const FIRST_EFFECTS: usize = 6;

impl World {
    pub(crate) fn checksum(&self) -> Checksum {
        let Self {
            rules,
            tick,
            cells,
            ducks,
            monsters,
            bombs,
            airborne,
            mines,
            avengers,
            scores,
            loose_egg,
            carts,
            quest,
            timers,
            random,
            grace_end,
            // Only tells bombs apart.
            next_bomb: _,
            // They follow from the level and from the cells.
            spiral: _,
            rim: _,
            centre_spot: _,
            walls_fallen: _,
            // A replay states it beside the checksum.
            outcome: _,
            // Only an event comes of it.
            last_leader: _,
            // Empty between ticks.
            events: _,
        } = self;
        let mut sum = Checksum::new();
        sum.add(*tick).add(random.fingerprint()).add_option(*grace_end);
        cells.iter().for_each(|(_, cell)| add_cell(&mut sum, cell));
        ducks.iter().for_each(|duck| add_duck(&mut sum, duck));
        monsters.iter().for_each(|monster| add_monster(&mut sum, monster));
        bombs.iter().for_each(|bomb| add_bomb(&mut sum, bomb));
        timers.iter().for_each(|&(due, timer)| add_timer(&mut sum, due, timer));
        sum.add_new("revision", rules.revision.0, Revision::FIRST.0);
        sum.add_new("goal", rules.goal as u8, Goal::LastTeamStanding as u8);
        carts.iter().for_each(|cart| add_cart(&mut sum, cart));
        airborne.iter().for_each(|airborne| add_airborne(&mut sum, airborne));
        mines.iter().for_each(|mine| add_bomb(sum.add_new("buried", true, false), mine));
        avengers.iter().for_each(|avenger| add_avenger(&mut sum, avenger));
        if *scores != [0; _] {
            scores.iter().for_each(|&score| _ = sum.add(score));
        }
        if let Some(tile) = *loose_egg {
            add_tile(&mut sum, tile);
        }
        if self.is_quest() {
            quest.add_to(&mut sum);
        }
        sum
    }
}

fn add_cell(sum: &mut Checksum, cell: &Cell) {
    // A hazard is the level's, and goes only with its terrain. A fire's age is only for show,
    // and its culprit shows in the deaths and scores that come of it.
    let Cell { terrain, item, fire, bare_until, claim, hazard: _ } = *cell;
    sum.add(terrain_code(terrain)).add_option(item.map(|item| item as u8));
    if let Some(Fire { until, owner, since: _, culprit: _ }) = fire {
        sum.add(until).add(number_of(owner));
    }
    sum.add_new("bare", bare_until, 0);
    sum.add_new("claim", number_of(claim.map(|team| team.0)), 0);
}

fn number_of(player: Option<Player>) -> u8 {
    player.map_or(0, Player::number)
}

fn terrain_code(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Void => 0,
        Terrain::OuterWall => 1,
        Terrain::Wall => 2,
        Terrain::Floor => 3,
        Terrain::Box => 4,
        Terrain::Sealed => 5,
        Terrain::Barrier(owner) => 10 + owner.number(),
    }
}

fn add_duck(sum: &mut Checksum, duck: &Duck) {
    let Duck {
        player,
        team,
        place,
        facing,
        died_at,
        bombs,
        reach,
        barriers,
        detonator,
        skates,
        kick,
        pierce,
        line_bomb,
        momentum,
        carried,
        effect_ends,
        slowed_on_skates,
        held,
        press_order,
        edge,
        stacked_skates,
        punch,
        glove,
        special,
        mount,
        trick_ready_at,
        hearts,
        has_egg,
        untouchable_until,
        // It is the level's.
        start: _,
        // It shows in what scatters.
        gathered: _,
        // They count only within the tick that sets them.
        entombed: _,
        came_from: _,
    } = *duck;
    add_place(sum, place).add(player.number()).add(team.0.number());
    sum.add_option(died_at).add(facing as u8).add(held.0);
    sum.add(bombs).add(reach).add(barriers);
    sum.add(detonator).add(skates).add(slowed_on_skates);
    sum.add(kick).add(pierce).add(line_bomb);
    sum.add_option(momentum.map(|way| way as u8));
    add_effects(sum, &effect_ends);
    for direction in press_order {
        sum.add(direction as u8);
    }
    // The cart says who rides it.
    if let Some(Carried::Leap { from, lands_at }) = carried {
        add_tile(sum, from).add_new("leap", lands_at, 0);
    }
    sum.add_new("edge", edge, 0).add_new("hearts", hearts, 0).add_new("egg", has_egg, false);
    sum.add_new("skates", stacked_skates, 0).add_new("special", special as u8, 0);
    sum.add_new("punch", punch, false).add_new("glove", glove, false);
    sum.add_new("mount", mount.map_or(0, |mount| mount as u8), 0);
    sum.add_new("trick", trick_ready_at, 0).add_new("untouchable", untouchable_until, 0);
}

fn add_effects(sum: &mut Checksum, ends: &[Option<Tick>]) {
    for (number, &end) in ends.iter().enumerate() {
        if number < FIRST_EFFECTS {
            sum.add_option(end);
        } else if let Some(end) = end {
            sum.add_new("effect", number as u32, 0).add(end);
        }
    }
}

fn add_monster(sum: &mut Checksum, monster: &Monster) {
    // Where it came from counts only within a tick.
    let Monster { kind, place, heading, gait, mood, mood_ends, came_from: _ } = *monster;
    add_place(sum, place).add(kind as u8).add(heading as u8).add(gait as u8);
    sum.add_new("mood", mood as u8, 0).add_new("until", mood_ends, 0);
}

fn add_cart(sum: &mut Checksum, cart: &Cart) {
    // Where it came from counts only within a tick.
    let Cart { place, heading, rider, station, came_from: _ } = *cart;
    add_place(sum, place).add(heading as u8).add(number_of(rider));
    add_tile(sum, station);
}

fn add_bomb(sum: &mut Checksum, bomb: &Bomb) {
    // The id only tells it apart, its fuse tells its age, and its sender becomes a culprit.
    let Bomb {
        kind,
        owner,
        place,
        blast,
        goes_off_at,
        kicked,
        rolls,
        id: _,
        laid_at: _,
        sender: _,
    } = *bomb;
    add_place(sum, place).add(owner.number()).add_option(goes_off_at);
    add_blast(sum, blast).add_option(kicked.map(|way| way as u8));
    sum.add_new("kind", kind as u8, 0).add_new("rolls", rolls, 0);
}

fn add_airborne(sum: &mut Checksum, &Airborne { bomb, flight, until }: &Airborne) {
    add_bomb(sum.add(until).add(bomb.sender.number()), &bomb);
    if let Flight::Thrown { from } = flight {
        add_tile(sum, from);
    }
}

fn add_avenger(sum: &mut Checksum, avenger: &Avenger) {
    let Avenger { player, along, steering: (x, y), spin, aiming_since, loaded_at } = *avenger;
    sum.add(player.number()).add(along).add(x).add(y).add(spin);
    sum.add_option(aiming_since).add(loaded_at);
}

fn add_timer(sum: &mut Checksum, due: Tick, timer: Timer) {
    match timer {
        // The chain shows in the beacons that it lights.
        Timer::Spread(FlameFront { owner, tile, direction, blast, culprit: _, chain: _ }) => {
            add_tile(sum, tile).add(due).add(direction as u8);
            add_blast(sum, blast).add(number_of(owner));
        }
        Timer::Windfall(Windfall { item, at, from: _ }) => {
            add_tile(sum, at).add(due).add(item as u8);
        }
        Timer::Respawn(player) => _ = sum.add(due).add(player.number()),
        Timer::KickOff => _ = sum.add(due),
        // They only repeat what the clock, bombs, fires and ducks say.
        Timer::Fuse(_)
        | Timer::BurnOut(_)
        | Timer::EffectEnd(..)
        | Timer::Shadow(_)
        | Timer::Board(_)
        | Timer::Aim
        | Timer::Salvo
        | Timer::Tide
        | Timer::Wall(_) => {}
    }
}

fn add_blast(sum: &mut Checksum, Blast { reach, pierces }: Blast) -> &mut Checksum {
    sum.add(reach).add(pierces)
}

pub(super) fn add_place(sum: &mut Checksum, place: Place) -> &mut Checksum {
    // The coordinates hold the side and the offset.
    let (Place { tile, side: _, offset: _ }, (x, y)) = (place, place.coordinates());
    add_tile(sum, tile).add(x).add(y)
}

pub(super) fn add_tile(sum: &mut Checksum, Tile { x, y }: Tile) -> &mut Checksum {
    sum.add(x).add(y)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_effects(ends: &[Option<Tick>]) -> Checksum {
        let mut sum = Checksum::new();
        add_effects(&mut sum, ends);
        sum
    }

    #[test]
    fn a_further_effect_moves_no_checksum_until_a_duck_has_it() {
        let six = [Some(480), None, None, Some(7), None, None];
        let with = |further: [Option<Tick>; 2]| with_effects(&[&six[..], &further].concat());
        assert_eq!(with([None, None]), with_effects(&six));
        let all = [[None, None], [Some(9), None], [None, Some(9)], [Some(10), None]].map(with);
        assert_eq!(std::collections::BTreeSet::from(all).len(), 4);
    }
}
