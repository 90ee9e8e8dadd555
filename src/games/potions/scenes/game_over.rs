use super::SharedRecords;
use super::play::Play;
use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::records::Best;
use crate::games::potions::rules::World;
use crate::games::potions::scoring::TURNS;
use crate::games::potions::view::{bottle_frame, draw_backdrop, recipe_tint};
use crate::gfx::sprites::{
    ALCHEMIST_CHEER, ALCHEMIST_PORTRAIT, ALCHEMIST_SICK, POTION_BOTTLE, SPARKLE,
};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::MenuAction;
use crate::stage::{Identity, Next, Scene, Shared, asks_for_players, draw_score_glance};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const COUNT_UP: Tick = 40;

pub(super) struct GameOver {
    world: World,
    /// Before this game.
    best: Best,
    player: Identity,
    records: SharedRecords,
}

impl GameOver {
    pub(super) fn new(world: World, best: Best, player: Identity, records: SharedRecords) -> Self {
        Self { world, best, player, records }
    }

    pub(super) fn is_record(&self) -> bool {
        self.world.score > self.best.score || self.world.potions > self.best.potions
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
        match shared.devices.menu_actions().first() {
            Some(MenuAction::Confirm) if shared.is_on_playlist => Next::Pop(1).confirmed(shared),
            Some(MenuAction::Confirm) => {
                let play = Play::again(&self.world, &self.records, shared);
                Next::Replace(Box::new(play)).confirmed(shared)
            }
            Some(MenuAction::Back) => Next::leave_match(shared),
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let Self { world, best, .. } = self;
        draw_backdrop(canvas.frame, SCREEN.row(0, 342), canvas.age);
        let alchemist = if self.is_record() { ALCHEMIST_CHEER } else { ALCHEMIST_SICK };
        canvas.frame.draw(alchemist.frame(canvas.age / 8), 60, 140);
        let panel = canvas.eased(SCREEN.row(0, 330).centred(380, 190));
        canvas.tinted_panel(panel, if self.is_record() { Tint::GOLD } else { Tint::SLATE });
        let headline = self
            .player
            .name
            .map_or(Msg::GAME_OVER.into(), |name| Msg::GAME_OVER_FOR.with("name", name));
        canvas.write(headline, panel.row(10, 22), Style::TITLE);
        let (mode, difficulty) = (world.mode(), world.difficulty());
        let played = Msg::GAME_PLAYED
            .with("mode", mode.id.named(mode.name.as_ref()))
            .with("difficulty", difficulty.id.named(difficulty.name.as_ref()))
            .with("time", Text::minutes(world.tick / TICKS_PER_SECOND));
        canvas.write(played, panel.row(33, 14).inset(8, 0), Style::QUIET.centred());
        let face = if self.is_record() { 1 } else { 2 * u32::from(world.potions == 0) };
        canvas.frame.draw_centred(ALCHEMIST_PORTRAIT.frame(face), panel.row(54, 40));
        let bottles = (0..world.potions.min(14) as i32)
            .filter(|bottle| canvas.age as i32 > 3 * bottle)
            .collect::<Vec<_>>();
        for bottle in bottles {
            let (side, recipe) =
                (if bottle % 2 == 0 { -1 } else { 1 }, bottle as usize % world.rules.recipes.len());
            let picture =
                POTION_BOTTLE.frame(bottle_frame(recipe)).tinted(recipe_tint(&world.rules, recipe));
            canvas
                .frame
                .draw_centred(picture, panel.row(70, 20).moved(side * (34 + bottle / 2 * 20), 0));
        }
        let figures = panel.row(100, 76).inset(16, 0);
        let half = figures.width / 2;
        draw_figure(canvas, Msg::SCORE, world.score, best.score, figures.column(0, half));
        draw_figure(canvas, Msg::POTIONS_BREWED, world.potions, best.potions, figures.after(half));
        draw_score_glance(canvas, shared, &[Rect::new(516, panel.y, 120, panel.height)]);
        if takes_turns(shared) {
            TURNS.draw_card(canvas, shared, SCREEN.row(panel.bottom() + 8, 44).inset(170, 0));
        }
        let go_on = if shared.is_on_playlist { Msg::HINT_GO_ON } else { Msg::PLAY_AGAIN };
        canvas.hints(&[(Hint::Confirm, go_on), (Hint::Back, Msg::BACK)]);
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
    canvas.write(counted as u32, area.row(24, 22), Style::TITLE.color(Color::WHITE));
    let line = area.row(52, 16);
    if value > best {
        canvas.write(Msg::NEW_RECORD, line, Style::BODY.color(Color::YELLOW).centred());
        for place in [line.column(14, 12), line.after(line.width - 26).column(0, 12)] {
            canvas.frame.draw_centred(SPARKLE.frame(canvas.age / 5), place);
        }
    } else {
        canvas.write(Msg::RECORD_IS.with("count", best), line, Style::QUIET.centred());
    }
}
