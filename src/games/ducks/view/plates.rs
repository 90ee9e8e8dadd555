//! Each duck's plate: its portrait, what it carries and its wins.

use super::costume::{feathers_of, flag_picture, tint_of};
use super::duck::{dressed, is_blinking};
use super::tags::short_name;
use crate::base::Direction;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{Duck, Effect, Player, Tally};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Picture, Rect, Sprite, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

/// From this width on there is room for a name, and a star for each win.
const ROOMY: i32 = 110;
const FACE: i32 = 24;
const PIP: i32 = 8;

pub(super) fn draw(
    canvas: &mut Canvas,
    duck: &Duck,
    member: &Member,
    own: &[Player],
    tally: &Tally,
    plate: Rect,
) {
    let (is_own, is_you) = (own.contains(&duck.player), own == [duck.player]);
    let rim = if duck.is_alive() { feathers_of(member) } else { Tint::SLATE };
    canvas.rounded(plate, Color::INK);
    canvas.frame.outline(plate.inset(1, 1), if is_own { Color::WHITE } else { rim.dark() });
    draw_face(canvas, duck, member, plate.inset(1, 1).column(0, FACE));

    let words = plate.inset(2, 2).after(FACE);
    let (upper, lower) = (words.row(0, 12), words.row(11, 12));
    let name: Text = if is_you { Msg::YOU.into() } else { member.name() };
    let name_style =
        Style::BODY.color(if duck.is_alive() { tint_of(member).lightest() } else { Color::STEEL });
    let wins = tally.wins(duck.team);
    let star = STAR_SMALL.frame((wins > 0).into());
    if plate.width >= ROOMY {
        let width = canvas.measure(&name, name_style).clamp(56, upper.width - 22);
        canvas.write(name, upper.column(1, width), name_style);
        let stars = upper.after(width + 2);
        if tally.target() as i32 * (STAR_SMALL.width + 1) <= stars.width {
            draw_wins(canvas, STAR_SMALL, wins, tally.target(), stars);
        } else {
            draw_count(canvas, star, wins, stars.after(stars.width - 22));
        }
        let rest = draw_stock(canvas, duck, lower.after(1));
        if !draw_badges(canvas, duck, rest.after(3))
            && let Some(skill) = member.skill_name()
        {
            canvas.write(skill, rest.inset(1, 0), Style::QUIET.right());
        }
        return;
    }
    canvas.describe(name.clone());
    let rest = draw_stock(canvas, duck, upper);
    let has_badges = draw_badges(canvas, duck, lower);
    if rest.width >= 2 * PIP - 3 {
        draw_count(canvas, star, wins, rest);
    }
    if !has_badges {
        let who = match (member.skill_name(), member.name) {
            (Some(skill), _) => skill.into(),
            _ if is_you => name,
            (_, Some(own)) if canvas.measure(&name, name_style) > lower.width => own.shortened(4),
            _ => short_name(member),
        };
        canvas.write(who, lower, name_style.centred());
    }
}

fn draw_face(canvas: &mut Canvas, duck: &Duck, member: &Member, area: Rect) {
    let feet = (area.centre_x(), area.y - DUCK_STAND_DOWN.frame(0).area_at((0, 0)).y);
    let head = |picture: Picture| picture.strip(0, picture.height.min(area.height));
    if duck.is_alive() {
        canvas.frame.fill(area, feathers_of(member).darkest().in_shadow());
        let body = DUCK_STAND_DOWN.frame(is_blinking(duck.player, canvas.age).into());
        for (part, point) in dressed(member, body, Direction::Down, feet) {
            canvas.frame.stand(head(part), point);
        }
    } else {
        canvas.frame.stand(head(DUCK_ANGEL.at(canvas.age / 3).tinted(feathers_of(member))), feet);
        canvas.frame.shade(area);
    }
    if let Some(flag) = member.flag {
        let flag = flag_picture(flag);
        canvas.frame.draw(flag, area.x, area.bottom() - flag.height);
    }
}

/// Returns the room that is left.
fn draw_stock(canvas: &mut Canvas, duck: &Duck, area: Rect) -> Rect {
    let rest = draw_count(canvas, PIP_BOMB.into(), duck.bombs, area);
    draw_count(canvas, PIP_REACH.into(), duck.reach, rest)
}

fn draw_count(canvas: &mut Canvas, icon: Picture, count: u32, area: Rect) -> Rect {
    let width = canvas.measure(&count.into(), Style::BODY);
    canvas.frame.draw_centred(icon, area.column(0, icon.width));
    canvas.write(count, area.column(icon.width + 1, width), Style::BODY);
    area.after(icon.width + width + 2)
}

/// A star for each win that the match takes, or a fraction where they would not fit.
pub(crate) fn draw_wins(canvas: &mut Canvas, star: Sprite, wins: u32, target: u32, area: Rect) {
    let pitch = star.width + 1;
    if target as i32 * pitch > area.width {
        let score = Msg::WINS_OF.with("wins", wins).with("target", target);
        return canvas.write(score, area, Style::BODY.color(Color::YELLOW).centred());
    }
    let row = area.centred(target as i32 * pitch, area.height);
    for index in 0..target {
        let place = row.column(index as i32 * pitch, pitch);
        canvas.frame.draw_centred(star.frame((index < wins).into()), place);
    }
}

/// Returns whether it has any.
fn draw_badges(canvas: &mut Canvas, duck: &Duck, mut area: Rect) -> bool {
    if duck.barriers > 0 {
        area = draw_count(canvas, PIP_BARRIER.into(), duck.barriers, area);
    }
    let badges = [
        (duck.detonator, PIP_DETONATOR),
        (duck.skates, PIP_SKATES),
        (duck.kick, PIP_KICK),
        (duck.pierce, PIP_PIERCE),
        (duck.line_bomb, PIP_LINE_BOMB),
        (duck.has(Effect::Invincible), PIP_INVINCIBLE),
        (duck.has(Effect::Ghost), PIP_GHOST),
        (duck.is_cursed(), PIP_SKULL),
    ];
    let shown = badges.into_iter().filter(|(is_shown, _)| *is_shown);
    let count = shown.clone().count() as i32;
    let pitch = ((area.width - PIP) / (count - 1).max(1)).min(PIP + 1);
    for (slot, (_, icon)) in (0..).zip(shown) {
        canvas.frame.draw_centred(icon, area.column(slot * pitch, PIP));
    }
    count > 0 || duck.barriers > 0
}
