//! What flies from one stack to another. Each is drawn from its beat's age alone.

use super::Theatre;
use super::beat::{Beat, RELEASE};
use super::field::{between, feet};
use crate::base::Tick;
use crate::games::battle::rules::{BlowKind, Event, Look};
use crate::gfx::sprites::magic;
use crate::gfx::{Frame, Picture};

/// How far above the feet a missile leaves and lands.
const CHEST: i32 = 24;

pub(super) fn draw(frame: &mut Frame, theatre: &Theatre, beat: &Beat) {
    let Event::Hit { by, blow, change } = beat.event else { return };
    let chest = |stack: usize| {
        let (x, y) = feet(theatre.shown.stacks[stack].at);
        (x, y - CHEST)
    };
    let (from, to, age, impact) = (chest(by), chest(change.stack), theatre.age, beat.timing().0);
    let (flown, whole) = (age.checked_sub(RELEASE), impact - RELEASE);
    let in_flight = flown.filter(|&flown| flown < whole);
    let missile = match blow.kind {
        BlowKind::Shot if beat.look == Look::Mage => {
            in_flight.map(|flown| (magic::MISSILE.at(age), between(from, to, flown + 1, whole + 1)))
        }
        BlowKind::Shot => in_flight.map(|flown| arrow(from, to, flown, whole)),
        BlowKind::Breath => {
            let mouth = (from.0 + (to.0 - from.0) / 3, (from.1 + 3 * to.1) / 4);
            flown.and_then(|flown| magic::BREATH.once(flown)).map(|flame| (flame, mouth))
        }
        BlowKind::Melee | BlowKind::Retaliation => None,
    };
    if let Some((picture, point)) = missile {
        frame.stand(picture.mirrored(to.0 < from.0), point);
    }
    if let Some(spark) = age.checked_sub(impact).and_then(|since| magic::SLASH.once(since)) {
        frame.stand(spark.mirrored(to.0 < from.0), to);
    }
}

/// It flies in an arc, and points the way that it is going.
fn arrow(from: (i32, i32), to: (i32, i32), flown: Tick, whole: Tick) -> (Picture, (i32, i32)) {
    let lift = (to.0 - from.0).abs() / 3;
    let at = |part: Tick| {
        let (x, y) = between(from, to, part, whole);
        (x, y - lift * (part * (whole - part)) as i32 * 2 / (whole * whole) as i32)
    };
    let (here, next) = (at(flown), at(flown + 1));
    let slope = ((next.1 - here.1) as f32).atan2((next.0 - here.0).abs() as f32);
    let eighths = (slope / std::f32::consts::FRAC_PI_4).round() as i32;
    (magic::ARROW.frame((2 + eighths) as u32), here)
}
