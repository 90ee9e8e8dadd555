//! Helping people to find their ducks: a tag at the start, after coming back and after standing still, and online a
//! mark on one's own.

use super::figures::{Figure, Figures};
use super::stance::{seat_height, whereabouts};
use super::{Sight, avengers, tint_of};
use crate::base::Tick;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{Duck, Player};
use crate::gfx::sprites::{ICON_BOT, MARKER};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

/// Every duck has its tag for this long into the round.
const AT_THE_START: Tick = 40;
const AFTER_COMING_BACK: Tick = 75;
/// Until then the tag on a cart goes on to say how to use it.
const CART_LESSON: Tick = 300;
const STILL_FOR: Tick = 75;
/// From the ground under a duck to the tip of the mark over its hat.
const HEIGHT: i32 = 33;

pub(super) fn draw(canvas: &mut Canvas, figures: &Figures, own: &[Player], sight: Sight) {
    let ducks = figures.0.iter().zip(sight.world.ducks());
    let is_in_play = |duck: &Duck| duck.is_alive() || sight.world.avenger(duck.player).is_some();
    for (figure, duck) in
        ducks.filter(|(_, duck)| is_in_play(duck) && sight.world.outcome().is_none())
    {
        let is_own = own.contains(&duck.player);
        let longest = if duck.is_alive() { AFTER_COMING_BACK } else { CART_LESSON };
        let is_back = figure.back_for.is_some_and(|ticks| ticks < longest);
        let is_idle = duck.is_alive() && figure.still_for >= STILL_FOR;
        let is_lost = figure.member.bot.is_none() && (is_back || is_idle);
        // On a shared screen, a tag would give a hiding place away.
        let is_tagged =
            sight.world.tick() < AT_THE_START || is_lost && (is_own || !figure.is_hidden());
        if is_tagged || is_own {
            draw_tag(canvas, figure, duck, is_tagged, own, sight);
        }
    }
}

fn draw_tag(
    canvas: &mut Canvas,
    figure: &Figure,
    duck: &Duck,
    has_words: bool,
    own: &[Player],
    sight: Sight,
) {
    let (area, flight) = match sight.world.avenger(duck.player) {
        Some(avenger) => (avengers::whereabouts(avenger, sight), 0),
        None => whereabouts(duck, sight),
    };
    let flight = flight + seat_height(duck);
    let is_bot = figure.member.bot.is_some();
    let bounce = if is_bot { 0 } else { [0, 1, 2, 1][(sight.clock / 6 % 4) as usize] };
    let tip = (area.centre_x(), area.bottom() - HEIGHT - flight - bounce);
    let tint = if own.contains(&duck.player) { Tint::WHITE } else { tint_of(&figure.member) };
    let marker = MARKER.frame(0).tinted(tint);
    canvas.frame.stand(marker, tip);

    // Two people at one screen need their names.
    let words = match figure.back_for {
        Some(AFTER_COMING_BACK..) if !duck.is_alive() => Msg::CART_LESSON.into(),
        _ if own == [duck.player] => Msg::YOU.into(),
        _ => short_name(&figure.member),
    };
    let width = (canvas.measure(&words, Style::DARK) + 8).max(18);
    let left = (tip.0 - width / 2).clamp(0, SCREEN.width - width);
    let mut tag = Rect::new(left, (marker.area_at(tip).y - 12).max(0), width, 13);
    let hides = |other: &Duck| {
        other.player != duck.player && whereabouts(other, sight).0.overlap(tag).is_some()
    };
    let hides_the_plates = !duck.is_alive() && tag.y < sight.board.0.y;
    if hides_the_plates || sight.world.is_quest() && sight.world.living_ducks().any(hides) {
        tag.y = area.bottom() + 1;
    }
    if !has_words
        || sight.world.tick() > 0 && sight.dangers().any(|danger| danger.overlap(tag).is_some())
    {
        return;
    }
    canvas.begin_layer(canvas.age);
    canvas.rounded(tag, Color::INK);
    if is_bot {
        return canvas.frame.draw_centred(ICON_BOT, tag);
    }
    canvas.bevel(tag.inset(1, 1), tint.main(), tint.lightest());
    canvas.write(words, tag.moved(0, 1), Style::DARK.centred());
}

pub(super) fn short_name(member: &Member) -> Text {
    let number = || Msg::PLAYER_TAG.with("number", u32::from(member.player.number()));
    member.name.map_or_else(number, Text::from)
}
