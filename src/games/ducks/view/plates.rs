//! Each duck's plate: its portrait, what it carries and its wins.

use super::art::shown_score;
use super::costume::{feathers_of, flag_picture, tint_of};
use super::duck::{dressed, is_blinking};
use super::tags::short_name;
use crate::base::Direction;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{BombKind, Duck, Effect, Player, Tally, World};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Picture, Rect, Sprite, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

/// From this width on there is room for a name, and a star for each win.
const ROOMY: i32 = 110;
const FACE: i32 = 24;
const SCORE: i32 = 26;
const PIP: i32 = 8;

pub(super) fn draw(
    canvas: &mut Canvas,
    world: &World,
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
    if world.rules().mode().is_some() {
        let rest = draw_score(canvas, world, duck, words);
        let (upper, lower) = (rest.row(0, 12), rest.row(11, 12));
        if plate.width >= ROOMY {
            canvas.write(name, upper.after(1), name_style);
            let rest = draw_count(canvas, star, wins, lower.after(1));
            let rest = draw_stock(canvas, duck, rest);
            draw_badges(canvas, duck, true, rest.after(1));
        } else {
            canvas.describe(name);
            draw_count(canvas, star, wins, upper);
            draw_badges(canvas, duck, true, lower);
        }
        return;
    }
    if plate.width >= ROOMY {
        let width = canvas.measure(&name, name_style).clamp(56, upper.width - 22);
        canvas.write(name, upper.column(1, width), name_style);
        let stars = upper.after(width + 2);
        if world.is_quest() {
            draw_hearts(canvas, duck, stars);
        } else if tally.target() as i32 * (STAR_SMALL.width + 1) <= stars.width {
            draw_wins(canvas, STAR_SMALL, wins, tally.target(), stars);
        } else {
            draw_count(canvas, star, wins, stars.after(stars.width - 22));
        }
        let rest = draw_stock(canvas, duck, lower.after(1));
        if !draw_badges(canvas, duck, !world.is_quest(), rest.after(3))
            && let Some(skill) = member.skill_name().filter(|_| !world.is_quest())
        {
            canvas.write(skill, rest.inset(1, 0), Style::QUIET.right());
        }
        return;
    }
    canvas.describe(name.clone());
    let rest = draw_stock(canvas, duck, upper);
    let has_badges = draw_badges(canvas, duck, true, lower);
    if rest.width >= 2 * PIP - 3 && !world.is_quest() {
        draw_count(canvas, star, wins, rest);
    }
    if !has_badges {
        let who = match (member.skill_name().filter(|_| !world.is_quest()), member.name) {
            (Some(skill), _) => skill.into(),
            _ if is_you => name,
            (_, Some(own)) if canvas.measure(&name, name_style) > lower.width => own.shortened(4),
            _ => short_name(member),
        };
        canvas.write(who, lower, name_style.centred());
    }
}

/// At the right end, on gold for whoever is ahead. Returns the room that is left.
fn draw_score(canvas: &mut Canvas, world: &World, duck: &Duck, area: Rect) -> Rect {
    let (score, rules) = (world.score(duck.team), world.rules());
    let (slab, is_ahead) = (area.after(area.width - SCORE), world.leader() == Some(duck.team));
    let (face, light) =
        if is_ahead { (Color::RUST, Color::GOLD) } else { (Color::DUSK, Color::SLATE) };
    canvas.bevel(slab, face, light);
    let shown = Text::from(shown_score(rules.goal, score));
    let style = canvas.fitting(&shown, slab, Style::HEADING.centred());
    canvas.write(shown, slab, style);
    if let Some(target) = rules.mode().map(|mode| mode.target).filter(|&target| target > 0) {
        let bar = slab.row(slab.height - 2, 2);
        canvas.frame.fill(bar, Color::NIGHT);
        canvas
            .frame
            .fill(bar.column(0, (SCORE as u32 * score.min(target) / target) as i32), Color::YELLOW);
    }
    area.column(0, area.width - SCORE - 1)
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

fn draw_hearts(canvas: &mut Canvas, duck: &Duck, area: Rect) {
    for slot in 0..duck.hearts as i32 {
        canvas.frame.draw_centred(PIP_HEART, area.column(area.width - (slot + 1) * (PIP + 1), PIP));
    }
}

/// Returns whether it has any.
fn draw_badges(canvas: &mut Canvas, duck: &Duck, with_hearts: bool, mut area: Rect) -> bool {
    let hearts = if with_hearts { duck.hearts } else { 0 };
    let counted = [(PIP_HEART, hearts), (PIP_BARRIER, duck.barriers)];
    for (icon, count) in counted {
        if count > 0 && area.width >= 2 * PIP {
            area = draw_count(canvas, icon.into(), count, area);
        }
    }
    let badges = [
        (duck.detonator, PIP_DETONATOR),
        (duck.skates, PIP_SKATES),
        (duck.kick, PIP_KICK),
        (duck.pierce, PIP_PIERCE),
        (duck.line_bomb, PIP_LINE_BOMB),
        (duck.punch, PIP_PUNCH),
        (duck.glove, PIP_GLOVE),
        (duck.special == BombKind::Keg, PIP_KEG),
        (duck.special == BombKind::Mine, PIP_MINE),
        (duck.edge < 0, PIP_SNAIL),
        (duck.has(Effect::Invincible), PIP_INVINCIBLE),
        (duck.has(Effect::Ghost), PIP_GHOST),
        (duck.is_cursed(), PIP_SKULL),
    ];
    let shown = badges.into_iter().filter(|(is_shown, _)| *is_shown && area.width >= PIP);
    let count = shown.clone().count() as i32;
    let pitch = ((area.width - PIP) / (count - 1).max(1)).min(PIP + 1);
    for (slot, (_, icon)) in (0..).zip(shown) {
        canvas.frame.draw_centred(icon, area.column(slot * pitch, PIP));
    }
    count > 0 || duck.barriers + hearts > 0
}
