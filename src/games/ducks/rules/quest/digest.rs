//! A quest's part of the checksum. It is frozen in the same way as the rest.

use super::beacons::Barrel;
use super::{Beacon, Blow, Boss, Duckling, Goose, Portal, Quest, Waves, Whereabouts};
use crate::base::Checksum;
use crate::games::ducks::rules::digest::{add_place, add_tile};

impl Quest {
    pub(in crate::games::ducks::rules) fn add_to(&self, sum: &mut Checksum) {
        let Self {
            objective,
            is_met,
            key,
            feather,
            has_feather,
            ducklings,
            beacons,
            barrels,
            goose,
            portals,
            boss,
            blows,
            waves,
            tended_for,
            falls,
            kills,
            // They are the level's.
            exit: _,
            flood: _,
            dens: _,
        } = self;
        sum.add_option(objective.map(|objective| objective as u8)).add(*is_met);
        sum.add(key.is_some()).add(feather.is_some()).add(*has_feather).add(*falls).add(*kills);
        tended_for.iter().for_each(|&ticks| _ = sum.add(ticks));
        ducklings.iter().for_each(|duckling| add_duckling(sum, duckling));
        for &Beacon { tile, lit } in beacons {
            add_tile(sum, tile).add_option(lit.map(|(_, until)| until));
        }
        for &Barrel { tile, back_at } in barrels {
            add_tile(sum, tile).add_option(back_at);
        }
        if let Some(Goose { place, heading, hearts, cowers_until }) = *goose {
            add_place(sum, place).add(heading as u8).add(hearts).add(cowers_until);
        }
        for &Portal { tile, kind, opens_at } in portals {
            add_tile(sum, tile).add(kind as u8).add(opens_at);
        }
        boss.iter().for_each(|boss| add_boss(sum, boss));
        for &Blow { tile, lands_at } in blows {
            add_tile(sum, tile).add(lands_at);
        }
        if let Some(Waves { number, next_at }) = *waves {
            sum.add(number).add(next_at);
        }
    }
}

fn add_duckling(sum: &mut Checksum, duckling: &Duckling) {
    // Its last step is only for show.
    let Duckling { whereabouts, tile, cage, from: _, moved_at: _ } = *duckling;
    add_tile(add_tile(sum, tile), cage).add(match whereabouts {
        Whereabouts::Waiting => 0,
        Whereabouts::Following(player) => player.number(),
        Whereabouts::Safe => u8::MAX,
    });
}

fn add_boss(sum: &mut Checksum, boss: &Boss) {
    // The plan is the level's, and the act's start is only for show.
    let Boss { phase, health, at, bound_for, act, until, turn, hurt_at, plan: _, since: _ } = *boss;
    add_tile(add_tile(sum, at), bound_for).add(phase as u32).add(health);
    sum.add(act as u8).add(until).add(turn as u32).add_option(hurt_at);
}
