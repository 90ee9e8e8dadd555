//! A word over the arena where a point is made, and the mode's aim before the round begins.

use super::Sight;
use super::art::{mode_aim, mode_icon, shown_score};
use super::pitch::team_tint;
use super::quest_plates::{objective_aim, objective_icon};
use crate::base::{Tick, Tile};
use crate::games::ducks::rules::{Event, Goal, Team, World};
use crate::gfx::{Picture, Rect, SCREEN, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const SHOWN_FOR: Tick = 60;
const WIDTH: i32 = 150;

struct Callout {
    words: Text,
    at: Tile,
    /// It has that team's colour.
    team: Team,
    age: Tick,
}

#[derive(Default)]
pub(super) struct Callouts(Vec<Callout>);

impl Callouts {
    pub(super) fn follow(&mut self, world: &World, events: &[Event]) {
        self.0.iter_mut().for_each(|callout| callout.age += 1);
        self.0.retain(|callout| callout.age < SHOWN_FOR);
        self.0.extend(events.iter().filter_map(|&event| callout_for(event, world)));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, sight: Sight) {
        for Callout { words, at, team, age } in &self.0 {
            let rise = 14 + (4 * age).isqrt() as i32;
            let area = sight.board.tile(*at).centred(WIDTH, 20).moved(0, -rise);
            let half = canvas.measure(words, Style::TITLE) / 2 + 2;
            let x = area.centre_x().clamp(half, SCREEN.width - half) - WIDTH / 2;
            let style = Style::TITLE.color(team_tint(*team, sight.lineup).lightest());
            canvas.begin_layer(canvas.age);
            canvas.write(words.clone(), Rect { x, y: area.y.max(sight.board.0.y), ..area }, style);
        }
        if let Some((aim, icon)) = aim_of(sight.world).filter(|_| sight.world.tick() == 0) {
            draw_aim(canvas, aim, icon, sight.board.opening(sight.world));
        }
    }
}

fn callout_for(event: Event, world: &World) -> Option<Callout> {
    let team_of = |player| world.duck(player).team;
    let (words, at, team) = match event {
        Event::Goal { player, against, at } if team_of(player) == against => {
            (Msg::OWN_GOAL.into(), at, against)
        }
        Event::Goal { player, at, .. } => (Msg::GOAL.into(), at, team_of(player)),
        Event::Death { player, cause } if world.rules().goal == Goal::Frenzy => {
            let team = team_of(cause.culprit()?);
            let points = if team == team_of(player) { "-1" } else { "+1" };
            (Text::verbatim(points), world.duck(player).tile(), team)
        }
        Event::Respawn { player, at } if world.rules().mode().is_none() => {
            (Msg::REVIVED.into(), at, team_of(player))
        }
        Event::Revived { player, at } => (Msg::REVIVED.into(), at, team_of(player)),
        Event::Wave { number } => {
            let middle = Tile::new(world.cells().width() / 2, world.cells().height() / 2);
            (Msg::WAVE_NUMBER.with("wave", number), middle, world.ducks()[0].team)
        }
        _ => return None,
    };
    Some(Callout { words, at, team, age: 0 })
}

/// `None` for the last duck standing, which everyone knows.
fn aim_of(world: &World) -> Option<(Text, Picture)> {
    if let Some(objective) = world.quest().objective {
        return Some((objective_aim(objective).into(), objective_icon(objective)));
    }
    let goal = Some(world.rules().goal).filter(|&goal| goal != Goal::LastTeamStanding)?;
    let aim = match shown_score(goal, world.rules().mode().map_or(0, |mode| mode.target)) {
        0 => mode_aim(goal).into(),
        count => Msg::AIM_AND_TARGET.with("aim", mode_aim(goal)).with("count", count),
    };
    Some((aim, mode_icon(goal)))
}

fn draw_aim(canvas: &mut Canvas, aim: Text, icon: Picture, opening: Rect) {
    let width = canvas.measure(&aim, Style::BODY) + icon.width + 22;
    let plate = opening.row(74, 32).centred(width, 32);
    let plate = Rect { x: plate.x.min(SCREEN.width - width).max(0), ..plate };
    canvas.begin_layer(canvas.age);
    canvas.tinted_panel(plate, Tint::SLATE);
    canvas.frame.draw_centred(icon, plate.column(6, icon.width));
    canvas.write(aim, plate.after(icon.width + 12), Style::BODY);
}
