use std::rc::Rc;

use super::options::Options;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::draw_mascots;
use crate::gfx::sprites::{LOGO, SPARKLE, title};
use crate::gfx::{Rect, SCREEN};
use crate::stage::{Game, GameInfo, Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style};

const DEMO_AFTER: Tick = 20 * TICKS_PER_SECOND;

// Where the picture has them.
const SIGNPOST: Rect = Rect::new(225, 132, 190, 175);
const PLANK: i32 = 23;
const BOOTH_FLOOR: (i32, i32) = (520, 218);
const BOOTH_BOARD: Rect = Rect::new(448, 228, 144, 46);
const MASCOTS: [(i32, i32); 5] = [(46, 322), (104, 332), (166, 320), (440, 338), (606, 336)];

#[derive(Clone, Copy)]
enum Item {
    Play(usize),
    Options,
    Quit,
}

/// The title screen, which is also the launcher.
pub(super) struct Title {
    games: Vec<Rc<dyn Game>>,
    menu: Menu<Item>,
    idle_for: Tick,
    demos_shown: usize,
}

impl Title {
    pub(super) fn new(games: Vec<Rc<dyn Game>>, shared: &Shared) -> Self {
        let quit = (!shared.is_cabinet()).then_some(Item::Quit);
        let menu = Menu::new((0..games.len()).map(Item::Play).chain([Item::Options]).chain(quit));
        Self { games, menu, idle_for: 0, demos_shown: 0 }
    }
}

impl Scene for Title {
    fn name(&self) -> String {
        "arcade/title".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.idle_for = (self.idle_for + 1).min(shared.devices.idle_for());
        if self.idle_for >= DEMO_AFTER {
            let game = &self.games[self.demos_shown % self.games.len()];
            (self.idle_for, self.demos_shown) = (0, self.demos_shown + 1);
            let seed = shared.seeds.fingerprint().cast_unsigned() ^ self.demos_shown as u64;
            return Next::Push(game.demo_scene(seed, shared));
        }
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Play(game))) => {
                Next::Push(self.games[game].first_scene(shared)).confirmed(shared)
            }
            Some(Choice::Activate(Item::Options)) => {
                let tools = self.games.iter().flat_map(|game| game.tools());
                let all = self.games.iter().map(|game| game.info()).chain(tools);
                Next::open(Options::new(all, shared), shared)
            }
            Some(Choice::Activate(Item::Quit)) => Next::EXIT,
            // One Esc too many should not end the evening.
            Some(Choice::Back) => {
                self.menu.focus_last(&mut shared.mixer);
                Next::Stay
            }
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.scene(title::SCENE, title::LIFE);
        draw_mascots(canvas.frame, &MASCOTS, canvas.age);
        draw_logo(canvas);
        let panel = SIGNPOST.row(PLANK, self.menu.height());
        self.menu.draw(canvas, panel, |item| {
            Row::button(match item {
                Item::Play(game) => self.games[game].info().title,
                Item::Options => Msg::OPTIONS,
                Item::Quit => Msg::QUIT,
            })
        });
        canvas.write(Msg::PICK_A_GAME, SIGNPOST.row(8, 21), Style::TITLE);
        if let Item::Play(game) = self.menu.focused() {
            draw_showcase(canvas, self.games[game].info());
        }
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), (Hint::Confirm, Msg::HINT_SELECT)]);
    }
}

fn draw_showcase(canvas: &mut Canvas, game: &GameInfo) {
    let mascot = game.mascot.frame(canvas.age / 10);
    let (x, y) = BOOTH_FLOOR;
    canvas.frame.draw(mascot, x - mascot.width / 2, y - mascot.inked_rows().end);
    canvas.paragraph(game.tagline, BOOTH_BOARD.inset(3, 0), Style::BODY.centred());
}

fn draw_logo(canvas: &mut Canvas) {
    const FUSE_TIP: Rect = Rect::new(189, 3, 1, 1);
    let bob = [0, 1, 2, 1][(canvas.age / 24 % 4) as usize];
    let logo = SCREEN.row(14 + bob, LOGO.height).centred(LOGO.width, LOGO.height);
    canvas.frame.draw(LOGO, logo.x, logo.y);
    canvas.frame.draw_centred(SPARKLE.frame(canvas.age / 4), FUSE_TIP.moved(logo.x, logo.y));
}
