//! How the lobby looks.

use super::{ADVENTURE_KEY, COLUMNS, Item, Lobby, ROWS};
use crate::games::ducks::Arena;
use crate::games::ducks::house::HouseRules;
use crate::games::ducks::rules::{Player, Rules};
use crate::games::ducks::scenes::modes::{self, MODES_KEY};
use crate::games::ducks::scenes::{chooser, seat_cards};
use crate::games::ducks::setup::Setup;
use crate::gfx::sprites::{DUCKLING_RIGHT, lobby};
use crate::gfx::{Color, Rect, Tint};
use crate::input::{Device, Key, Spot};
use crate::stage::{PLAYERS_HINT, Shared};
use crate::ui::{Canvas, Hint, Msg, Row, Style};

// Where the picture has them.
const HEADING: Rect = Rect::new(220, 2, 200, 22);
const EASEL: Rect = Rect::new(16, 170, 208, 120);
const MODE_SIGN: Rect = Rect::new(26, 152, 188, 30);
const PLANK: Rect = Rect::new(14, 296, 212, 38);
const CHALKBOARD: Rect = Rect::new(247, 156, 382, 180);
const ADVENTURE_SIGN: Rect = Rect::new(470, 3, 166, 28);
const SWITCHES_WIDTH: i32 = 205;

impl Lobby {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, shared: &Shared) {
        let (setup, focus) = (self.setup.borrow(), self.focused());
        canvas.scene(lobby::SCENE, lobby::LIFE);
        canvas.write(Msg::DUCKS, HEADING, Style::TITLE);
        seat_cards::draw(
            canvas,
            &setup,
            (focus == Item::Seats).then_some(Player::ALL[self.seat]),
            shared,
        );
        self.draw_arena(canvas, &setup, shared);
        let row = |item| (row_of(item, &setup, &self.rules, shared), item == focus);
        let bottom = CHALKBOARD.moved(0, -2);
        let (padding, pitch) =
            (Row::panel_height(0) / 2, Row::panel_height(1) - Row::panel_height(0));
        canvas.rows(bottom.moved(0, -3 * pitch), 1, ROWS.map(row).into());
        let shared_row = bottom.inset(padding, 0).row(bottom.height - padding - 3 * pitch, pitch);
        self.draw_switches_and_house(canvas, &setup, shared_row);
        for (index, items) in (0..).zip(COLUMNS) {
            canvas.rows(
                bottom.column(index * bottom.width / 2, bottom.width / 2),
                items[0] as usize,
                items.map(row).into(),
            );
        }

        draw_adventure_sign(canvas);
        canvas.hints(&self.hints(shared));
    }

    fn hints(&self, shared: &Shared) -> Vec<(Hint, Msg)> {
        let pad = shared.devices.pad_in_hand().filter(|_| shared.devices.last_used_pad());
        let seat = shared.company.seat_of(pad.map_or(Device::Keys(0), Device::Pad));
        let person = seat.and_then(|seat| shared.company.get(seat));
        // A pad's two buttons take and leave a seat before they do anything else.
        let (must_join, leaves) =
            (pad.is_some() && seat.is_none(), pad.and(person).is_some_and(|one| !one.is_regular));
        let confirm = |label| (Hint::Confirm, if must_join { Msg::JOIN } else { label });
        let go = (
            Hint::Confirm,
            if seat.is_some() { Msg::HINT_START } else { Msg::HINT_JOIN_THEN_START },
        );
        let (choose, change) =
            ((Hint::UpDown, Msg::HINT_CHOOSE), (Hint::LeftRight, Msg::HINT_CHANGE));
        let (roam, seats) = ((Hint::Arrows, Msg::HINT_CHOOSE), Msg::HINT_BOTS_AND_TEAMS);
        let mut hints = match self.focused() {
            Item::Seats => vec![roam, confirm(seats)],
            Item::Start => vec![go, (MODES_KEY, Msg::HINT_MODE), PLAYERS_HINT, (Hint::Up, seats)],
            Item::Arena => vec![choose, change, confirm(Msg::ALL_ARENAS)],
            Item::Wins | Item::Rules => vec![choose, change, go],
            Item::Switches
            | Item::House
            | Item::Online
            | Item::Editor
            | Item::Replays
            | Item::Help => {
                vec![roam, confirm(Msg::HINT_SELECT)]
            }
        };
        hints.push((Hint::Back, if leaves { Msg::LEAVE_SEAT } else { Msg::BACK }));
        hints
    }

    fn draw_arena(&self, canvas: &mut Canvas, setup: &Setup, shared: &Shared) {
        let plan = setup.proposal(&shared.company, &self.rules);
        let shown = canvas.age as usize / 50 % plan.arenas.len();
        // The first frame has the arenas to read, and the wipe still covers the easel.
        if canvas.age > 1 {
            let level = &plan.arenas[shown].level;
            self.preview.draw(canvas.frame, level, &plan.lineup, &plan.rules, EASEL);
        }
        canvas.offer(EASEL, Spot::item(Item::Arena as usize));
        let arena = setup.arena_for(setup.lineup(&shared.company).0.len());
        chooser::describe(canvas, arena, plan.rules.party, [PLANK.row(0, 14), PLANK.row(13, 25)]);
        seat_cards::draw_handicaps(canvas, &setup.lineup(&shared.company), &plan.rules);
        let opens_modes = Spot::item(Item::Start as usize).pressing(Some(Key::LEFT));
        modes::draw_sign(
            canvas,
            plan.rules.goal,
            MODE_SIGN,
            opens_modes,
            self.focused() == Item::Start,
        );
    }

    /// The house rules stand out while any is in force.
    fn draw_switches_and_house(&self, canvas: &mut Canvas, setup: &Setup, row: Rect) {
        let usual = if setup.house == HouseRules::default() { Color::ASH } else { Color::GOLD };
        let halves = [
            (Item::Switches, Msg::SWITCHES, row.column(0, SWITCHES_WIDTH), Color::ASH),
            (Item::House, Msg::HOUSE_RULES, row.after(SWITCHES_WIDTH), usual),
        ];
        for (item, label, area, color) in halves {
            canvas.offer(area, Spot::item(item as usize));
            if item == self.focused() {
                canvas.highlight(area.inset(0, 1));
            }
            let color = if item == self.focused() { Color::WHITE } else { color };
            let words = area.after(if item == Item::House { 8 } else { 22 });
            canvas.write(
                label,
                words,
                canvas.fitting(&label.into(), words, Style::HEADING.color(color)),
            );
        }
    }
}

fn draw_adventure_sign(canvas: &mut Canvas) {
    let (sign, prompt) = (ADVENTURE_SIGN, ADVENTURE_KEY.prompt(canvas.devices));
    let is_pointed_at =
        canvas.offer(sign, Spot::default().pressing(ADVENTURE_KEY.key(canvas.devices)));
    canvas.tinted_panel(sign, if is_pointed_at { Tint::WHITE } else { Tint::GOLD });
    canvas.frame.draw_centred(DUCKLING_RIGHT.at(canvas.age), sign.column(3, 24).moved(0, -2));
    canvas.write(Msg::ADVENTURE, sign.inset(26, 0), Style::TITLE);
    canvas.prompt(&prompt, sign.after(sign.width - 26).inset(3, 0));
    canvas.note_hints(&[(ADVENTURE_KEY, Msg::ADVENTURE)]);
}

fn row_of(item: Item, setup: &Setup, rules: &Rules, shared: &Shared) -> Row {
    let ducks = setup.lineup(&shared.company).0.len();
    match item {
        Item::Start if ducks == 1 && !shared.company.is_empty() => Row::button(Msg::START_ALONE),
        Item::Seats | Item::Start => Row::button(Msg::START),
        Item::Arena => Row::setting(
            Msg::ARENA,
            setup.arena_for(ducks).map_or(Msg::SHUFFLE.into(), Arena::title),
        ),
        Item::Wins => Row::setting(Msg::WINS, setup.wins()),
        Item::Rules => Row::setting(
            Msg::RULES,
            if setup.party || rules.party { Msg::PARTY } else { Msg::CLASSIC },
        ),
        Item::Switches => Row::button(Msg::SWITCHES),
        Item::House => Row::button(Msg::HOUSE_RULES),
        Item::Online => Row::button(Msg::ONLINE),
        Item::Editor => Row::button(Msg::EDITOR),
        Item::Replays => Row::button(Msg::REPLAYS),
        Item::Help => Row::button(Msg::HELP),
    }
}
