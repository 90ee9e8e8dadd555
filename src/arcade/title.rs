use std::rc::Rc;

use super::files::Files;
use super::options::Options;
use super::playlist::PlaylistEditor;
use crate::audio::Sound;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::draw_mascots;
use crate::gfx::sprites::{AWARD_CROWN, AWARD_STREAK, DUCK_CHEER, LOGO, SPARKLE, TROPHY, title};
use crate::gfx::{Color, Rect, SCREEN, Sprite};
use crate::input::Spot;
use crate::stage::online::OnlineMenu;
use crate::stage::{Game, Join, Next, Pose, Scene, Scoreboard, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style};

const DEMO_AFTER: Tick = 20 * TICKS_PER_SECOND;

// Where the picture has them.
const SIGNPOST: Rect = Rect::new(225, 132, 190, 175);
const PLANK: i32 = 23;
const BOOTH_FLOOR: (i32, i32) = (520, 218);
const BOOTH_BOARD: Rect = Rect::new(448, 228, 144, 46);
const MASCOTS: [(i32, i32); 5] = [(46, 322), (104, 332), (166, 320), (440, 338), (606, 336)];
/// For the sixth person and those after.
const MORE_SPOTS: [(i32, i32); 3] = [(496, 340), (552, 340), (206, 340)];
const PARTY_SIGN: Rect = Rect::new(58, 140, 146, 106);
const ONLINE_SIGN: Rect = Rect::new(464, 104, 112, 37);
const PARTY: [Item; 3] = [Item::Players, Item::Playlist, Item::Score];

#[derive(Clone, Copy)]
enum Item {
    Play(usize),
    Options,
    Files,
    Quit,
    Players,
    Playlist,
    Score,
    Online,
}

/// The menus, by the numbers that the mouse knows them by. The games' is between the other two.
const GAMES: usize = 0;
const TONIGHT: usize = 1;
const BOOTH: usize = 2;
const LEFT_TO_RIGHT: [usize; 3] = [TONIGHT, GAMES, BOOTH];

/// The title screen, which is also the launcher.
pub(super) struct Title {
    games: Vec<Rc<dyn Game>>,
    menus: [Menu<Item>; 3],
    column: usize,
    idle_for: Tick,
    demos_shown: usize,
}

impl Title {
    pub(super) fn new(games: Vec<Rc<dyn Game>>, shared: &Shared) -> Self {
        // A page cannot quit, and its player has no other way to the files.
        let last = if shared.courier().is_some() { Item::Files } else { Item::Quit };
        let last = (!shared.is_cabinet()).then_some(last);
        let menu = Menu::new((0..games.len()).map(Item::Play).chain([Item::Options]).chain(last));
        Self {
            games,
            menus: [menu, Menu::new(PARTY), Menu::new([Item::Online])],
            column: GAMES,
            idle_for: 0,
            demos_shown: 0,
        }
    }

    fn navigate(&mut self, shared: &mut Shared) -> Option<Choice<Item>> {
        let pointed = shared.devices.pointed();
        self.column = pointed.map_or(self.column, |spot| (spot / Spot::PER_COLUMN).min(BOOTH));
        let menu = &mut self.menus[self.column];
        menu.point_at(pointed.map(|spot| spot % Spot::PER_COLUMN), &mut shared.mixer);
        menu.navigate(&shared.devices.menu_actions(), &mut shared.mixer)
    }

    fn draw_menu(&self, canvas: &mut Canvas, column: usize, panel: Rect) {
        let (menu, first) = (&self.menus[column], column * Spot::PER_COLUMN);
        let row = |(place, &item): (usize, &Item)| {
            let label = match item {
                Item::Play(game) => self.games[game].info().title,
                Item::Options => Msg::OPTIONS,
                Item::Files => Msg::FILES,
                Item::Quit => Msg::QUIT,
                Item::Players => Msg::PLAYERS,
                Item::Playlist => Msg::PLAYLIST,
                Item::Score => Msg::SCOREBOARD,
                Item::Online => Msg::ONLINE,
            };
            (Row::button(label), column == self.column && place == menu.place())
        };
        canvas.rows(panel, first, menu.items().iter().enumerate().map(row).collect());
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
        match self.navigate(shared) {
            Some(Choice::Activate(Item::Play(game))) => {
                Next::Push(self.games[game].first_scene(shared)).confirmed(shared)
            }
            Some(Choice::Activate(Item::Options)) => {
                let tools = self.games.iter().flat_map(|game| game.tools());
                let all = self.games.iter().map(|game| game.info()).chain(tools);
                Next::open(Options::new(all, shared).with_files(shared), shared)
            }
            Some(Choice::Activate(Item::Files)) => Next::open(Files::new(shared), shared),
            Some(Choice::Activate(Item::Quit)) => Next::EXIT,
            Some(Choice::Activate(Item::Players)) => Next::open(Join::new(shared), shared),
            Some(Choice::Activate(Item::Playlist)) => {
                Next::open(PlaylistEditor::new(&self.games, shared), shared)
            }
            Some(Choice::Activate(Item::Score)) => Next::open(Scoreboard::new(shared), shared),
            // Opening its menu would be enough to search the network.
            Some(Choice::Activate(Item::Online)) if shared.refuses_a_phone() => Next::Stay,
            Some(Choice::Activate(Item::Online)) => Next::open(OnlineMenu::new(shared), shared),
            Some(Choice::Adjust(_, step)) => {
                let place = LEFT_TO_RIGHT.iter().position(|&column| column == self.column);
                if let Some(&beside) = place
                    .and_then(|place| LEFT_TO_RIGHT.get(place.checked_add_signed(step as isize)?))
                {
                    self.column = beside;
                    shared.mixer.play(Sound::MenuMove);
                }
                Next::Stay
            }
            // One Esc too many should not end the evening.
            Some(Choice::Back) => {
                self.column = GAMES;
                self.menus[GAMES].focus_last(&mut shared.mixer);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.scene(title::SCENE, title::LIFE);
        draw_party_sign(canvas);
        draw_people(canvas, shared);
        draw_logo(canvas);
        self.draw_menu(canvas, GAMES, SIGNPOST.row(PLANK, self.menus[GAMES].height()));
        canvas.write(Msg::PICK_A_GAME, SIGNPOST.row(8, 21), Style::TITLE);
        canvas.write(Msg::TONIGHT, PARTY_SIGN.row(9, 21), Style::TITLE);
        self.draw_menu(canvas, TONIGHT, PARTY_SIGN);
        draw_plank(canvas, ONLINE_SIGN.row(7, PLANK + 1));
        self.draw_menu(canvas, BOOTH, ONLINE_SIGN);
        match self.menus[self.column].focused() {
            Item::Play(game) => draw_showcase(
                canvas,
                self.games[game].info().mascot,
                self.games[game].info().tagline,
            ),
            Item::Players => draw_showcase(canvas, AWARD_CROWN, Msg::PLAYERS_TAGLINE),
            Item::Playlist => draw_showcase(canvas, AWARD_STREAK, Msg::PLAYLIST_TAGLINE),
            Item::Score => draw_showcase(canvas, TROPHY, Msg::SCOREBOARD_TAGLINE),
            Item::Online => draw_showcase(canvas, DUCK_CHEER, Msg::ONLINE_TAGLINE),
            Item::Options | Item::Files | Item::Quit => {}
        }
        canvas.hints(&[(Hint::Arrows, Msg::HINT_CHOOSE), (Hint::Confirm, Msg::HINT_SELECT)]);
    }
}

/// Planks on two posts, like the picture's own signpost.
fn draw_party_sign(canvas: &mut Canvas) {
    for left in [14, PARTY_SIGN.width - 22] {
        let post = PARTY_SIGN.column(left, 8).row(-3, 168);
        canvas.rounded(post, Color::INK);
        canvas.frame.fill(post.inset(1, 1), Color::BARK);
        canvas.frame.fill(post.inset(1, 1).after(4), Color::UMBER);
    }
    for (index, overhang) in (0..).zip([2, -2, 0, -3]) {
        draw_plank(canvas, PARTY_SIGN.inset(-overhang, 0).row(7 + index * PLANK, PLANK + 1));
    }
}

fn draw_plank(canvas: &mut Canvas, plank: Rect) {
    canvas.rounded(plank, Color::INK);
    canvas.bevel(plank.inset(1, 1), Color::BARK, Color::RUST);
    for left in [4, plank.width - 6] {
        canvas.frame.fill(plank.column(left, 2).row(11, 2), Color::BROWN);
    }
}

/// Those who have joined take the mascots' places.
fn draw_people(canvas: &mut Canvas, shared: &Shared) {
    if shared.company.is_empty() {
        return draw_mascots(canvas.frame, &MASCOTS, canvas.age);
    }
    for (person, feet) in shared.company.people().zip(MASCOTS.into_iter().chain(MORE_SPOTS)) {
        let cheers = canvas.age / 70 % 8 == person.who.seat() as u32;
        let pose = if cheers { Pose::Cheering } else { Pose::Idle };
        person.who.portrait().draw(canvas.frame, pose, feet, canvas.age);
    }
}

fn draw_showcase(canvas: &mut Canvas, mascot: Sprite, tagline: Msg) {
    let mascot = mascot.frame(canvas.age / 10);
    let (x, y) = BOOTH_FLOOR;
    canvas.frame.draw(mascot, x - mascot.width / 2, y - mascot.inked_rows().end);
    canvas.paragraph(tagline, BOOTH_BOARD.inset(3, 0), Style::BODY.centred());
}

fn draw_logo(canvas: &mut Canvas) {
    const FUSE_TIP: Rect = Rect::new(189, 3, 1, 1);
    let bob = [0, 1, 2, 1][(canvas.age / 24 % 4) as usize];
    let logo = SCREEN.row(14 + bob, LOGO.height).centred(LOGO.width, LOGO.height);
    canvas.frame.draw(LOGO, logo.x, logo.y);
    canvas.frame.draw_centred(SPARKLE.frame(canvas.age / 4), FUSE_TIP.moved(logo.x, logo.y));
}
