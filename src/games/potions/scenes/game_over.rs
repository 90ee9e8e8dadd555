//! The score of a game for one.

use super::aftermath::{Aftermath, Face, draw_master};
use crate::audio::{Mixer, Song, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::records::Best;
use crate::games::potions::scoring::TURNS;
use crate::games::potions::view::{difficulty_name, draw_backdrop, potion};
use crate::gfx::sprites::SPARKLE;
use crate::gfx::{Color, Rect, Tint};
use crate::stage::{Next, Scene, Shared, asks_for_players, draw_score_glance};
use crate::ui::{Canvas, Msg, Style, Text};

const COUNT_UP: Tick = 40;
const PANEL: Rect = Rect::new(130, 40, 380, 170);
const MOST_BOTTLES: usize = 40;

pub(super) struct GameOver {
    game: Aftermath,
    /// Before this game.
    best: Best,
}

impl GameOver {
    pub(super) fn new(game: Aftermath, best: Best, mixer: &mut Mixer) -> Self {
        let over = Self { game, best };
        mixer.play(if over.is_record() { Sound::Record } else { Sound::GameOver });
        over
    }

    fn is_record(&self) -> bool {
        let lab = &self.game.world.labs[0];
        lab.score > self.best.score || lab.potions > self.best.potions
    }

    /// What was brewed, coming one by one.
    fn draw_bottles(&self, canvas: &mut Canvas, shelf: Rect) {
        let kinds = self.game.brewed.iter();
        let all = kinds.flat_map(|(&recipe, &count)| std::iter::repeat_n(recipe, count as usize));
        let bottles: Vec<_> = all.take(MOST_BOTTLES).collect();
        let step = (shelf.width / bottles.len().max(1) as i32).min(17);
        let row = shelf.centred(step * (bottles.len() as i32 - 1) + 16, 16);
        for (place, &recipe) in (0..).zip(bottles.iter().take(canvas.age as usize / 2)) {
            canvas.frame.draw(
                potion(&self.game.world.rules, recipe).large,
                row.x + step * place,
                row.y,
            );
        }
    }
}

impl Scene for GameOver {
    fn name(&self) -> String {
        "potions/game-over".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if takes_turns(shared) && asks_for_players(true, shared) {
            return TURNS.open(shared);
        }
        self.game.again_or_leave(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (Aftermath { plan, world, room, .. }, best) = (&self.game, self.best);
        let lab = &world.labs[0];
        draw_backdrop(canvas.frame, *room, canvas.age);
        draw_master(canvas, if self.is_record() { Face::Proud } else { Face::Dismayed });
        let panel = canvas.eased(PANEL);
        canvas.tinted_panel(panel, if self.is_record() { Tint::GOLD } else { Tint::SLATE });
        let name = plan.crew[0].who.name;
        let headline =
            name.map_or(Msg::GAME_OVER.into(), |name| Msg::GAME_OVER_FOR.with("name", name));
        canvas.write(headline, panel.row(10, 22), Style::TITLE);
        let played = Msg::GAME_PLAYED
            .with("mode", plan.title())
            .with("difficulty", difficulty_name(&world.rules, world.variant.difficulty))
            .with("time", Text::minutes(world.tick / TICKS_PER_SECOND));
        canvas.write(played, panel.row(33, 14).inset(8, 0), Style::QUIET.centred());
        self.draw_bottles(canvas, panel.row(54, 20).inset(20, 0));
        let figures = panel.row(82, 76).inset(16, 0);
        let half = figures.width / 2;
        draw_figure(canvas, Msg::SCORE, lab.score, best.score, figures.column(0, half));
        draw_figure(canvas, Msg::POTIONS_BREWED, lab.potions, best.potions, figures.after(half));
        draw_score_glance(canvas, shared, &[Rect::new(516, panel.y, 120, panel.height)]);
        self.game.draw_discoveries(canvas, PANEL.row(PANEL.height + 24, 48));
        if takes_turns(shared) {
            TURNS.draw_card(canvas, shared, PANEL.row(PANEL.height + 80, 44).inset(40, 0), true);
        }
        Aftermath::draw_hints(canvas, shared);
    }

    fn song(&self) -> Option<Song> {
        None
    }
}

/// Whether playing again is someone else's turn.
fn takes_turns(shared: &Shared) -> bool {
    shared.company.people().count() > 1 && !shared.is_on_playlist
}

fn draw_figure(canvas: &mut Canvas, label: Msg, value: u32, best: u32, area: Rect) {
    canvas.bevel(area.inset(4, 0), Color::DUSK, Color::SLATE);
    canvas.write(label, area.row(6, 14), Style::QUIET.centred());
    let counted = u64::from(value) * u64::from(canvas.age.min(COUNT_UP)) / u64::from(COUNT_UP);
    canvas.write(Text::Grouped(counted), area.row(24, 22), Style::TITLE.color(Color::WHITE));
    let line = area.row(52, 16);
    if value > best {
        canvas.write(Msg::NEW_RECORD, line, Style::BODY.color(Color::YELLOW).centred());
        for place in [line.column(14, 12), line.after(line.width - 26).column(0, 12)] {
            canvas.frame.draw_centred(SPARKLE.frame(canvas.age / 5), place);
        }
    } else {
        let record = Msg::RECORD_IS.with("count", Text::Grouped(best.into()));
        canvas.write(record, line, Style::QUIET.centred());
    }
}
