use crate::audio::Sound;
use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::games::ducks::rules::{Item, MonsterKind, Rules};
use crate::games::ducks::view::{item_name, item_sprite, monster_sprite};
use crate::gfx::sprites::{
    BOMB, CLOSING_WALL, DUCK_CHEER, DUCK_WALK_DOWN, FLAME_CENTRE, HAZARD_BELT_RIGHT, HAZARD_ICE,
    HAZARD_TUNNEL, ICON_FLAG, POND_BOX,
};
use crate::gfx::{Color, Rect, SCREEN, Sprite};
use crate::input::MenuAction;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text, cycle};

struct Entry {
    sprite: Sprite,
    name: Msg,
    text: Text,
}

pub(crate) struct Help {
    pages: Vec<(Msg, Vec<Entry>)>,
    page: usize,
}

impl Help {
    pub(crate) fn new(rules: &Rules) -> Self {
        let pages = vec![
            (Msg::HELP, basics()),
            (Msg::POWER_UPS, power_ups(rules)),
            (Msg::MONSTERS, monsters()),
            (Msg::PARTY_RULES, party()),
        ];
        Self { pages, page: 0 }
    }
}

fn entry(sprite: Sprite, name: Msg, text: impl Into<Text>) -> Entry {
    Entry { sprite, name, text: text.into() }
}

fn item(item: Item, text: impl Into<Text>) -> Entry {
    entry(item_sprite(item), item_name(item), text)
}

fn basics() -> Vec<Entry> {
    vec![
        entry(DUCK_WALK_DOWN, Msg::HELP_WALK, Msg::HELP_WALK_TEXT),
        entry(BOMB, Msg::HELP_BOMB, Msg::HELP_BOMB_TEXT),
        entry(FLAME_CENTRE, Msg::HELP_FLAME, Msg::HELP_FLAME_TEXT),
        entry(POND_BOX, Msg::HELP_BOX, Msg::HELP_BOX_TEXT),
        entry(item_sprite(Item::Slow), Msg::HELP_CURSES, Msg::HELP_CURSES_TEXT),
        entry(CLOSING_WALL, Msg::HELP_CLOCK, Msg::HELP_CLOCK_TEXT),
        entry(ICON_FLAG, Msg::HELP_TEAMS, Msg::HELP_TEAMS_TEXT),
        entry(DUCK_CHEER, Msg::HELP_WIN, Msg::HELP_WIN_TEXT),
    ]
}

fn power_ups(rules: &Rules) -> Vec<Entry> {
    let timed = |text: Msg, ticks: Tick| text.with("seconds", ticks.div_ceil(TICKS_PER_SECOND));
    vec![
        item(Item::ExtraBomb, Msg::EXTRA_BOMB_TEXT),
        item(Item::ExtraReach, Msg::EXTRA_REACH_TEXT),
        item(Item::Detonator, Msg::DETONATOR_TEXT),
        item(Item::Skates, Msg::SKATES_TEXT),
        item(Item::Invincible, timed(Msg::INVINCIBLE_TEXT, rules.invincible_ticks)),
        item(Item::Ghost, timed(Msg::GHOST_TEXT, rules.ghost_ticks)),
        item(Item::Barrier, Msg::BARRIER_TEXT.with("count", rules.barriers_per_item)),
        item(Item::Slow, timed(Msg::SKULL_TEXT, rules.curse_ticks)),
    ]
}

fn party() -> Vec<Entry> {
    vec![
        item(Item::Kick, Msg::KICK_TEXT),
        entry(HAZARD_ICE, Msg::ICE, Msg::ICE_TEXT),
        item(Item::Pierce, Msg::PIERCE_TEXT),
        entry(HAZARD_BELT_RIGHT, Msg::BELT, Msg::BELT_TEXT),
        item(Item::LineBomb, Msg::LINE_BOMB_TEXT),
        entry(HAZARD_TUNNEL, Msg::TUNNEL, Msg::TUNNEL_TEXT),
    ]
}

fn monsters() -> Vec<Entry> {
    let monsters = [
        (MonsterKind::Wanderer, Msg::WANDERER, Msg::WANDERER_TEXT),
        (MonsterKind::Phaser, Msg::PHASER, Msg::PHASER_TEXT),
        (MonsterKind::Hunter, Msg::HUNTER, Msg::HUNTER_TEXT),
        (MonsterKind::Tracker, Msg::TRACKER, Msg::TRACKER_TEXT),
    ];
    let describe = |(kind, name, text)| entry(monster_sprite(kind, Direction::Right), name, text);
    monsters.into_iter().map(describe).collect()
}

impl Scene for Help {
    fn name(&self) -> String {
        "ducks/help".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        for action in shared.devices.menu_actions() {
            let step = match action {
                MenuAction::Back => return Next::back(shared),
                MenuAction::Move(Direction::Left | Direction::Up) => -1,
                MenuAction::Move(_) | MenuAction::Confirm => 1,
                MenuAction::Clear => continue,
            };
            self.page = cycle(self.page, step, self.pages.len());
            shared.mixer.play(Sound::MenuChange);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        const CELL: (i32, i32) = (312, 73);
        let (title, entries) = &self.pages[self.page];
        canvas.menu_screen(*title);
        canvas.arrows(SCREEN.row(4, 22).centred(260, 22));
        for (index, dot) in (0..).zip(0..self.pages.len()) {
            let dots = SCREEN.row(29, 4).centred(self.pages.len() as i32 * 10 - 4, 4);
            let color = if dot == self.page { Color::YELLOW } else { Color::SLATE };
            canvas.rounded(dots.column(index * 10, 6), color);
        }
        let rows = entries.len().div_ceil(2) as i32;
        let grid = canvas.eased(SCREEN.row(38, 302).centred(2 * CELL.0, rows * CELL.1));
        for (index, entry) in (0..).zip(entries) {
            let cell = grid.column(index % 2 * CELL.0, CELL.0).row(index / 2 * CELL.1, CELL.1);
            draw_entry(canvas, entry, cell.inset(3, 2));
        }
        canvas.hints(&[(Hint::LeftRight, Msg::HINT_PAGE), (Hint::Back, Msg::BACK)]);
    }
}

fn draw_entry(canvas: &mut Canvas, entry: &Entry, area: Rect) {
    canvas.panel(area);
    let plinth = area.column(8, 40).centred(40, 40);
    canvas.bevel(plinth, Color::SLATE, Color::STEEL);
    let ticks_a_frame = if entry.sprite.frames > 2 { 8 } else { 24 };
    canvas.frame.draw_centred(entry.sprite.frame(canvas.age / ticks_a_frame), plinth);
    let words = area.inset(6, 0).after(50);
    canvas.write(entry.name, words.row(6, 20), Style::HEADING.color(Color::YELLOW));
    canvas.paragraph(entry.text.clone(), words.row(26, 39), Style::BODY);
}
