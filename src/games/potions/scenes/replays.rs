//! PotionMixer's part of the list of replays.

use super::Viewer;
use crate::games::potions::controls::INFO;
use crate::games::potions::replay::{Replay, Timeline};
use crate::games::potions::view::{draw_backdrop, draw_stars};
use crate::gfx::sprites::MINI_DUCK;
use crate::gfx::{Color, Rect};
use crate::stage::replays::Cinema;
use crate::stage::{GameInfo, Scene};
use crate::ui::{Canvas, Msg, Style, Text};

pub(super) struct PotionCinema;

impl Cinema for PotionCinema {
    type Replay = Replay;
    const GAME: &GameInfo = &INFO;

    fn viewer(replay: &Replay) -> Option<Box<dyn Scene>> {
        Some(Box::new(Viewer::new(Timeline::new(replay.clone()).ok()?)))
    }

    fn draw_players(canvas: &mut Canvas, replay: &Replay, area: Rect) {
        for (place, member) in (0..).zip(&replay.plan.crew) {
            let duck = MINI_DUCK.frame(0).tinted(member.who.colour.tint());
            canvas.frame.draw_centred(duck, area.column(11 * place, 10));
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, replay: &Replay, panel: Rect) {
        let before = canvas.frame.clip(panel.inset(3, 3).row(0, 120));
        draw_backdrop(canvas.frame, replay.plan.room(replay.seed), canvas.age);
        canvas.frame.unclip(before);
        let (words, title) = (panel.inset(8, 0), replay.plan.title());
        let style = canvas.fitting(&title, words, Style::TITLE);
        canvas.write(title, words.row(128, 22), style);
        match replay.end.stars {
            _ if !replay.end.is_over => {
                canvas.write(Msg::UNFINISHED, words.row(152, 14), Style::QUIET.centred())
            }
            Some(stars) => draw_stars(canvas.frame, stars, words.row(152, 14)),
            None => {}
        }
        for (player, member) in replay.plan.crew.iter().enumerate() {
            let line = words.row(176 + 18 * player as i32, 16);
            canvas.frame.draw_centred(
                MINI_DUCK.frame(0).tinted(member.who.colour.tint()),
                line.column(0, 10),
            );
            canvas.write(member.name(), line.column(14, 110), Style::BODY);
            // A team has one score, which stands on its first line.
            if let Some(&score) = replay.end.scores.get(player) {
                canvas.write(
                    Text::Grouped(score.into()),
                    line.after(126),
                    Style::BODY.color(Color::YELLOW).right(),
                );
            }
        }
    }
}
