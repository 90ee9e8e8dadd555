//! The ducks' part of the list of replays.

use super::Viewer;
use crate::base::Tick;
use crate::games::ducks::controls::INFO;
use crate::games::ducks::replay::{Camera, Replay, Timeline};
use crate::games::ducks::rules::Goal;
use crate::games::ducks::view::{Preview, mode_icon, mode_name, objective_icon, tint_of};
use crate::gfx::sprites::MINI_DUCK;
use crate::gfx::{Color, Rect};
use crate::stage::replays::Cinema;
use crate::stage::{GameInfo, Scene, Shared};
use crate::ui::{Canvas, Msg, Style};

pub(super) struct DuckCinema {
    camera: Camera,
    preview: Preview,
}

impl DuckCinema {
    pub(super) fn new() -> Self {
        Self { camera: Camera::default(), preview: Preview::new(3) }
    }
}

impl Cinema for DuckCinema {
    type Replay = Replay;
    const GAME: &GameInfo = &INFO;
    const MAKES_CLIPS: bool = true;

    fn viewer(replay: &Replay) -> Option<Box<dyn Scene>> {
        Some(Box::new(Viewer::new(Timeline::new(replay.clone()).ok()?)))
    }

    fn draw_players(canvas: &mut Canvas, replay: &Replay, area: Rect) {
        for (slot, member) in (0..).zip(&replay.plan.lineup.0) {
            let duck = MINI_DUCK.frame(0).tinted(tint_of(member));
            canvas.frame.draw_centred(duck, area.column(11 * slot, 10));
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, replay: &Replay, panel: Rect) {
        draw_details(canvas, replay, &self.preview, panel);
    }

    fn start_clip(&mut self, replay: &Replay, shared: &mut Shared) {
        self.camera.shoot(replay, Tick::MAX, shared);
    }

    fn work_on_clip(&mut self, focused: Option<&Replay>, shared: &mut Shared) {
        match focused {
            Some(replay) => self.camera.tick(shared, || (replay.clone(), Tick::MAX)),
            None => self.camera.finish(shared),
        }
    }
}

fn draw_details(canvas: &mut Canvas, replay: &Replay, preview: &Preview, panel: Rect) {
    let round = &replay.rounds[0];
    let picture = panel.inset(3, 3).row(0, 120);
    preview.draw(
        canvas.frame,
        &round.arena.level,
        &replay.plan.lineup,
        &replay.plan.rules,
        picture,
    );
    let (tally, words) = (replay.tally_after(replay.rounds.len()), panel.inset(8, 0));
    let winner = tally.champion().and_then(|team| replay.plan.lineup.team_name(team));
    let (goal, stage) = (replay.plan.rules.goal, round.arena.level.stage.as_ref());
    let verdict = match (winner, round.outcome) {
        (Some(_), _) if stage.is_some() => Msg::STAGE_CLEARED.into(),
        (Some(name), _) => Msg::WINNER.with("name", name),
        (None, Some(_)) if goal == Goal::Survival => Msg::OVERRUN.into(),
        (None, _) => Msg::UNFINISHED.into(),
    };
    let (icon, name) = stage.map_or((mode_icon(goal), mode_name(goal)), |stage| {
        (objective_icon(stage.goal), Msg::ADVENTURE)
    });
    canvas.frame.draw_centred(icon, words.row(126, 24).column(0, 24));
    canvas.write(name, words.row(126, 24).after(28), Style::BODY);
    let style = canvas.fitting(&verdict, words, Style::TITLE);
    canvas.write(verdict, words.row(152, 22), style);
    for (slot, member) in (0..).zip(&replay.plan.lineup.0) {
        let cell = words.column(slot % 2 * 102, 96).row(178 + slot / 2 * 18, 16);
        canvas.frame.draw_centred(MINI_DUCK.frame(0).tinted(tint_of(member)), cell.column(0, 10));
        canvas.write(member.name(), cell.column(14, 64), Style::BODY);
        if stage.is_some() || goal == Goal::Survival {
            continue;
        }
        canvas.write(
            tally.wins(replay.plan.lineup.team_of(member)),
            cell,
            Style::BODY.color(Color::YELLOW).right(),
        );
    }
}
