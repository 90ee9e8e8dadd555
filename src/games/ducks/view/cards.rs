//! The players' cards on both sides of the arena.

use super::art::{flag_picture, tint_of};
use super::figures::{dressed, is_blinking};
use crate::base::Direction;
use crate::games::ducks::controls::{self, BARRIER, BOMB};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::rules::{Duck, Effect, Tally, World};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Rect, SCREEN, Sprite, Tint};
use crate::input::Device;
use crate::stage::Shared;
use crate::ui::{Canvas, Msg, Prompt, Style, Text};

const WIDTH: i32 = 108;
const HEIGHT: i32 = 81;
const GAP: i32 = 3;
/// Above the hint at the bottom.
const ROOM: Rect = SCREEN.row(2, 340);

/// With `keys_from`, the people's cards show their keys.
pub(crate) fn draw_cards(
    canvas: &mut Canvas,
    world: &World,
    lineup: &Lineup,
    tally: &Tally,
    keys_from: Option<&Shared>,
) {
    let rows = world.ducks().len().div_ceil(2) as i32;
    let top = ROOM.centre_y() - (rows * (HEIGHT + GAP) - GAP) / 2;
    let free = (SCREEN.width - world.cells().width() * super::TILE) / 2;
    let margin = ((free - WIDTH) / 2).min(16);
    for (index, (duck, member)) in (0..).zip(world.ducks().iter().zip(&lineup.0)) {
        let x = if index % 2 == 0 { margin } else { SCREEN.width - margin - WIDTH };
        let card = Rect::new(x, top + index / 2 * (HEIGHT + GAP), WIDTH, HEIGHT);
        draw_card(canvas, duck, member, tally, card);
        let footer = card.row(63, 14).inset(4, 0);
        if let Some(skill) = member.skill_name() {
            canvas.frame.draw_centred(ICON_BOT, footer.column(4, 18));
            canvas.write(skill, footer.after(30), Style::QUIET);
        } else if let Some(shared) = keys_from {
            draw_keys(canvas, duck, shared, footer);
        }
    }
}

/// The name bar and frame that a player has on every screen. Returns the room below the bar.
pub(crate) fn draw_name_card(canvas: &mut Canvas, member: &Member, tint: Tint, card: Rect) -> Rect {
    canvas.tinted_panel(card, tint);
    let bar = card.inset(1, 1).row(0, 14);
    canvas.bevel(bar, tint.main(), tint.lightest());
    if let Some(flag) = member.flag {
        canvas.frame.draw_centred(flag_picture(flag), bar.column(2, 12));
    }
    let room = bar.after(if member.flag.is_some() { 13 } else { 0 });
    canvas.write(member.name(), room.inset(2, 0), Style::DARK.centred());
    card.inset(4, 0).row(16, card.height - 20)
}

fn draw_card(canvas: &mut Canvas, duck: &Duck, member: &Member, tally: &Tally, card: Rect) {
    let tint = if duck.is_alive() { tint_of(duck.player) } else { Tint::SLATE };
    let inside = draw_name_card(canvas, member, tint, card);
    let (x, y) = (inside.x + 1, inside.y);
    if duck.is_alive() {
        let body = DUCK_STAND_DOWN.frame(is_blinking(duck.player, canvas.age).into());
        for (part, dy) in dressed(duck.player, body, Direction::Down) {
            canvas.frame.draw(part, x, y + dy);
        }
    } else {
        canvas.frame.draw(DUCK_ANGEL.frame(canvas.age / 20).tinted(tint_of(duck.player)), x, y);
    }
    let beside = inside.after(30);
    draw_count(canvas, ICON_EXTRA_BOMB, duck.bombs, beside.row(3, 14).column(0, 34));
    draw_count(canvas, ICON_EXTRA_REACH, duck.reach, beside.row(3, 14).after(35));
    draw_wins(canvas, STAR_SMALL, tally.wins(duck.team), tally.target(), beside.row(19, 12));
    draw_badges(canvas, duck, inside.row(33, 13));
}

fn draw_count(canvas: &mut Canvas, icon: Sprite, count: u32, area: Rect) {
    canvas.frame.draw_centred(icon, area.column(0, icon.width));
    canvas.write(count, area.after(icon.width + 2), Style::BODY);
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

fn draw_badges(canvas: &mut Canvas, duck: &Duck, mut area: Rect) {
    if duck.barriers > 0 {
        draw_count(canvas, ICON_BARRIER, duck.barriers, area.column(0, 32));
        area = area.after(28);
    }
    let badges = [
        (duck.detonator, ICON_DETONATOR),
        (duck.skates, ICON_SKATES),
        (duck.kick, ICON_KICK),
        (duck.pierce, ICON_PIERCE),
        (duck.line_bomb, ICON_LINE_BOMB),
        (duck.has(Effect::Invincible), ICON_INVINCIBLE),
        (duck.has(Effect::Ghost), ICON_GHOST),
        (duck.is_cursed(), ICON_SKULL),
    ];
    let shown = badges.into_iter().filter(|(is_shown, _)| *is_shown);
    let pitch = ((area.width - 12) / (shown.clone().count() as i32 - 1).max(1)).min(14);
    for (slot, (_, icon)) in (0..).zip(shown) {
        canvas.frame.draw_centred(icon, area.column(slot * pitch, 12));
    }
}

/// The keys to walk and bomb with; once there are barriers to build, their key too.
fn draw_keys(canvas: &mut Canvas, duck: &Duck, shared: &Shared, area: Rect) {
    let Some(seat) = shared.seats.get(duck.player.index()) else { return };
    let device = seat.devices().find(|device| device.is_connected(&shared.devices));
    let Some(device) = device else {
        return canvas.write(Msg::NO_PAD, area, Style::BODY.color(Color::CORAL).centred());
    };
    let prompt = |action| {
        controls::button(device, action, shared).map(|button| Prompt::of(button, &shared.devices))
    };
    let barrier = prompt(BARRIER).filter(|_| duck.barriers > 0);
    let prompts = [walking_prompt(device, shared), prompt(BOMB), barrier];
    canvas.prompts(&prompts.into_iter().flatten().collect::<Vec<_>>(), area);
}

/// Such as `WASD`. `None` if some key's name is more than one character.
pub(crate) fn walking_prompt(device: Device, shared: &Shared) -> Option<Prompt> {
    if let Device::Pad(_) = device {
        return Some(Prompt::Icon(PAD_CROSS.into()));
    }
    let order = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let initials = order.into_iter().map(|way| {
        let button = controls::button(device, way as usize, shared)?;
        let name = Prompt::name_of(button, &shared.devices).translate(shared.language());
        name.rsplit(' ').next()?.parse::<char>().ok()
    });
    Some(Prompt::Cap(Text::Verbatim(initials.collect::<Option<_>>()?)))
}
