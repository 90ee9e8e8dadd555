//! A duck's death: it is singed, its hat flies off, and its angel rises.

use super::costume::feathers_of;
use crate::base::Tick;
use crate::games::ducks::lineup::Member;
use crate::gfx::sprites::{DUCK_ANGEL, DUCK_DEATH};
use crate::gfx::{DrawList, Rect};

const ANGEL_FROM: Tick = 56;
const ANGEL_UNTIL: Tick = 130;

pub(super) fn list(list: &mut DrawList, member: &Member, area: Rect, age: Tick) {
    let ((x, y), time, tint) = (area.foot(), age.min(ANGEL_UNTIL) as i32, feathers_of(member));
    if let Some(body) = DUCK_DEATH.once(age) {
        list.stand(body.tinted(tint), (x, y));
    }
    if age < ANGEL_FROM {
        let hat = member.hat().small().frame(age / 6);
        list.add(i32::MAX, hat, (x + time / 3, y - time * 2 + time * time / 22));
    } else if age < ANGEL_UNTIL {
        let angel = DUCK_ANGEL.at(age).tinted(tint).see_through(age > ANGEL_UNTIL - 24);
        list.add(i32::MAX, angel, (x, y - (time - ANGEL_FROM as i32) / 2));
    }
}
