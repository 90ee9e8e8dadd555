//! A quest's part of the interface: what to do, how far that has come, and the boss's health.

use super::bestiary::boss_art;
use super::clock::draw_clock_face;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::{Boss, Objective, World};
use crate::gfx::sprites::{GOAL_ICON, MEDAL_SMALL, PIP_HEART};
use crate::gfx::{Color, Picture, Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

pub(crate) fn objective_icon(objective: Objective) -> Picture {
    GOAL_ICON.frame(objective as u32)
}

/// What to do, in one line.
pub(crate) fn objective_aim(objective: Objective) -> Msg {
    match objective {
        Objective::Monsters => Msg::AIM_MONSTERS,
        Objective::Ducklings => Msg::AIM_DUCKLINGS,
        Objective::Key => Msg::AIM_KEY,
        Objective::Beacons => Msg::AIM_BEACONS,
        Objective::Escort => Msg::AIM_ESCORT,
        Objective::Flood => Msg::AIM_FLOOD,
        Objective::Boss => Msg::AIM_BOSS,
        Objective::Exit => Msg::AIM_EXIT,
    }
}

/// It counts up, and is golden for as long as the medal can be won.
pub(super) fn draw_clock(canvas: &mut Canvas, ticks: Tick, par: Option<u32>, plate: Rect) {
    let seconds = ticks / TICKS_PER_SECOND;
    let rim = if par.is_some_and(|par| seconds <= par) { Tint::GOLD } else { Tint::SLATE };
    draw_clock_face(canvas, Text::minutes(seconds), rim, Color::WHITE, plate);
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, area: Rect) {
    match &world.quest().boss {
        Some(boss) => draw_health(canvas, world, boss, area),
        None => draw_goal(canvas, world, area),
    }
}

fn draw_goal(canvas: &mut Canvas, world: &World, area: Rect) {
    let quest = world.quest();
    let objective = if quest.is_met && quest.exit.is_some() && quest.goose.is_none() {
        Some(Objective::Exit)
    } else {
        quest.objective
    };
    let (words, hearts) =
        (standing(world, objective), quest.goose.map_or(0, |goose| goose.hearts as i32));
    let wanted = canvas.measure(&words, Style::BODY)
        + 30
        + 9 * hearts
        + if quest.has_feather { 12 } else { 0 };
    let plate = area.column(0, wanted.min(area.width));
    canvas.rounded(plate, Color::INK);
    draw_flood_warning(canvas, world, area.after(plate.width + 2));
    canvas.frame.draw_centred(
        objective_icon(objective.unwrap_or(Objective::Monsters)),
        plate.column(3, 16),
    );
    let mut rest = plate.after(22).column(0, plate.width - 25);
    let feather = quest.has_feather.then_some(MEDAL_SMALL.frame(5));
    for badge in feather.into_iter().chain((0..hearts).map(|_| PIP_HEART.into())) {
        canvas.frame.draw_centred(badge, rest.after(rest.width - 9));
        rest.width -= 9;
    }
    canvas.paragraph(
        words,
        rest,
        Style::BODY.color(if quest.is_met { Color::YELLOW } else { Color::WHITE }),
    );
}

/// Where a flood is only the time limit, nothing else would tell of it.
fn draw_flood_warning(canvas: &mut Canvas, world: &World, room: Rect) {
    const WIDTH: i32 = 52;
    let wait = world.flood_starts_at().and_then(|due| due.checked_sub(world.tick()));
    if let Some(wait) = wait.filter(|_| world.flood_ends_in().is_none() && room.width >= WIDTH) {
        let plate = room.column(0, WIDTH);
        canvas.rounded(plate, Color::INK);
        canvas.frame.draw_centred(objective_icon(Objective::Flood), plate.column(3, 16));
        canvas.write(
            Text::minutes(wait.div_ceil(TICKS_PER_SECOND)),
            plate.after(22),
            Style::BODY.color(Color::SKY),
        );
    }
}

fn standing(world: &World, objective: Option<Objective>) -> Text {
    let quest = world.quest();
    let share = |done: usize, all: usize| Text::verbatim(format!("{done}/{all}"));
    let count = |label: Msg, count: Text| label.with("count", count);
    match objective {
        None => {
            let wave = quest.waves.map_or(0, |waves| waves.number).max(1);
            Msg::STANDING_WAVE.with("wave", wave).with("count", world.monster_count())
        }
        Some(Objective::Monsters) => count(Msg::STANDING_MONSTERS, world.monster_count().into()),
        Some(Objective::Ducklings) => {
            let safe = quest.ducklings.iter().filter(|one| one.is_safe()).count();
            count(Msg::STANDING_DUCKLINGS, share(safe, quest.ducklings.len()))
        }
        Some(Objective::Beacons) => {
            let lit = quest.beacons.iter().filter(|one| one.is_lit()).count();
            count(Msg::STANDING_BEACONS, share(lit, quest.beacons.len()))
        }
        Some(Objective::Flood) => {
            let left = world.flood_ends_in().unwrap_or(0).div_ceil(TICKS_PER_SECOND);
            count(Msg::STANDING_FLOOD, Text::minutes(left))
        }
        Some(Objective::Key) => Msg::STANDING_KEY.into(),
        Some(Objective::Escort) => Msg::THING_GOOSE.into(),
        Some(Objective::Boss | Objective::Exit) => Msg::STANDING_EXIT.into(),
    }
}

/// A notch for each hit, with the later phases' on the left.
fn draw_health(canvas: &mut Canvas, world: &World, boss: &Boss, area: Rect) {
    let art = boss_art(boss.plan.kind);
    canvas.rounded(area, Color::INK);
    canvas.frame.stand(
        art.face.frame(0).tinted(art.tint(boss.phase)),
        area.inset(1, 1).column(0, 24).foot(),
    );
    let (name, bar) =
        (area.after(28).row(1, 13), area.after(26).row(area.height - 11, 8).inset(2, 0));
    canvas.write(art.name, name, Style::BODY.color(Color::YELLOW));
    let phases = boss.plan.phases.iter().enumerate().rev();
    let notches = phases.flat_map(|(phase, terms)| {
        let left = if phase == boss.phase {
            boss.health
        } else {
            u32::MAX * u32::from(phase > boss.phase)
        };
        (0..world.health_of(terms)).map(move |hit| (hit < left).then_some(phase))
    });
    let notches: Vec<_> = notches.collect();
    let edge = |index: i32| index * bar.width / notches.len() as i32;
    for (index, phase) in (0..).zip(&notches) {
        let notch = bar.column(edge(index), (edge(index + 1) - edge(index) - 1).max(1));
        let tint = phase.map_or(Tint([Color::DUSK; 4]), |phase| art.tint(phase));
        canvas.frame.fill(notch, tint.dark());
        canvas.frame.fill(notch.row(0, 3), tint.main());
    }
    canvas.describe(Msg::STANDING_BOSS.with("count", notches.iter().flatten().count() as u32));
    if world.quest().has_feather {
        canvas.frame.draw_centred(MEDAL_SMALL.frame(5), name.after(name.width - 12));
    }
}
