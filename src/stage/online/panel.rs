//! The room's menu.

use super::Room;
use super::cards::{FIRST_SPOT, Pick};
use super::popup::Popup;
use super::session::EMOTES;
use crate::audio::Sound;
use crate::base::Tick;
use crate::gfx::sprites::CURSOR;
use crate::gfx::{Color, Rect};
use crate::input::{MenuAction, Spot};
use crate::net::room::{Door, Wish};
use crate::stage::{Join, Next, PLAYERS_BY_SELECT_HINT, Shared, asks_for_players};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Style, Text, cycle};

const AREA: Rect = Rect::new(408, 6, 226, 334);
const ROW: i32 = 18;
const COPIED_FOR: Tick = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Start,
    Ready,
    /// To a match that is running.
    Return,
    /// For a spectator.
    TakeSeat,
    Game,
    Setting(usize),
    Say,
    Copy,
    Lock,
    Players,
}

#[derive(Default)]
pub(super) struct Panel {
    /// `None` is the first item, whichever that is just now.
    focus: Option<Item>,
    /// Among [`Pick::all`].
    pick: usize,
    emote: usize,
    copied_at: Option<Tick>,
    pub(super) age: Tick,
}

impl Panel {
    /// Those that can have the focus.
    pub(super) fn items(&self, room: &Room) -> Vec<Item> {
        let (is_host, roster) = (room.session.is_host(), &room.session.roster);
        let first = match room.session.own() {
            _ if room.is_match_running() => Item::Return,
            _ if is_host => Item::Start,
            Some(own) if own.players.is_empty() => Item::TakeSeat,
            _ => Item::Ready,
        };
        let settings = [Item::Game]
            .into_iter()
            .chain((0..room.choosing.table().rows().len()).map(Item::Setting));
        let copy = (roster.code.is_some() && roster.at_relay != Door::Stuck).then_some(Item::Copy);
        let items =
            [first].into_iter().chain(settings.filter(|_| is_host)).chain([Item::Say]).chain(copy);
        items.chain(is_host.then_some(Item::Lock)).chain([Item::Players]).collect()
    }

    fn menu(&self, room: &Room) -> Menu<Item> {
        let items = self.items(room);
        let place = items.iter().position(|&item| Some(item) == self.focus);
        Menu::new(items).focused_on(place.unwrap_or(0))
    }
}

impl Room {
    /// Why the host cannot start.
    pub(super) fn hindrance(&self) -> Option<Text> {
        let table = self.choosing.table();
        let players = self.session.line_up(*table.seats().end());
        let unready: Vec<_> =
            self.session.roster.unready().map(|machine| self.session.name_of(machine.id)).collect();
        if players.len() < *table.seats().start() {
            Some(Msg::ROOM_NEEDS_PLAYERS.into())
        } else if let Some(objection) = table.objection(&players) {
            Some(objection.into())
        } else {
            (!unready.is_empty()).then(|| Msg::ROOM_WAITS_FOR.with("names", Text::List(unready)))
        }
    }

    /// The card that has the focus, if one has.
    pub(super) fn picked(&self) -> Option<Pick> {
        let picks = Pick::all(&self.session);
        (self.panel.focus == Some(Item::Players))
            .then(|| picks[self.panel.pick.min(picks.len() - 1)])
    }

    pub(super) fn tick_panel(&mut self, shared: &mut Shared) -> Next {
        if !self.session.is_in() {
            let goes_back = shared.devices.menu_actions().contains(&MenuAction::Back);
            return if goes_back { Next::back(shared) } else { Next::Stay };
        }
        let mut menu = self.panel.menu(self);
        if let Some(card) = shared.devices.pointed().and_then(|spot| spot.checked_sub(FIRST_SPOT)) {
            self.panel.pick = card;
            menu.point_at(Some(menu.items().len() - 1), &mut shared.mixer);
        }
        let choice = shared.navigate(&mut menu);
        self.panel.focus = (menu.place() > 0).then(|| menu.focused());
        match choice {
            _ if asks_for_players(false, shared) => self.open_players(shared),
            Some(Choice::Activate(item)) => self.activate(item, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => {
                shared.mixer.play(Sound::MenuBack);
                self.popup = Some(Popup::leaving_room(&self.session))
            }
            None => {}
        }
        Next::Stay
    }

    pub(super) fn open_players(&mut self, shared: &mut Shared) {
        self.crew.stop_watching();
        self.inner.apply(Next::open(Join::new(shared), shared), shared);
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) {
        let roster = &self.session.roster;
        match item {
            Item::Start if self.hindrance().is_some() => {
                return shared.mixer.play(Sound::MenuRefuse);
            }
            Item::Start => self.start(shared),
            Item::Ready => {
                self.session.wish(Wish::Ready(self.session.own().is_some_and(|own| !own.is_ready)))
            }
            Item::Return => {
                self.playing.iter_mut().for_each(|playing| playing.show(shared));
                shared.guard.lower();
            }
            Item::TakeSeat if roster.players().count() >= roster.most_players.into() => {
                return shared.notices.post(Msg::ONLINE_FULL);
            }
            Item::TakeSeat => self.crew.stop_watching(),
            Item::Setting(row) => match self.choosing.table_to_change().open(row, shared) {
                Some(scene) => self.inner.apply(Next::Push(scene), shared),
                None => return self.adjust(item, 1, shared),
            },
            Item::Game | Item::Lock => return self.adjust(item, 1, shared),
            Item::Say => return self.session.wish(Wish::Emote(self.panel.emote as u8)),
            Item::Copy => {
                shared.to_copy = self.link(shared).or(roster.code.map(|code| code.spaced()));
                self.panel.copied_at = Some(self.panel.age);
            }
            Item::Players => self.popup = self.picked().and_then(|pick| Popup::about(pick, self)),
        }
        let is_refused = item == Item::Players && self.popup.is_none();
        shared.mixer.play(if is_refused { Sound::MenuRefuse } else { Sound::MenuConfirm });
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        match item {
            Item::Game => self.choosing.step_game(step, shared),
            Item::Setting(row) if self.choosing.table().rows()[row].has_arrows => {
                self.choosing.table_to_change().adjust(row, step)
            }
            Item::Say => self.panel.emote = cycle(self.panel.emote, step, EMOTES.len()),
            Item::Lock if shared.refuses_a_phone() => return,
            Item::Lock => self.session.wish(Wish::Lock(!self.session.roster.is_locked)),
            Item::Players => {
                self.panel.pick = cycle(self.panel.pick, step, Pick::all(&self.session).len())
            }
            // The cards lie to the left of the menu.
            _ if step < 0 => self.panel.focus = Some(Item::Players),
            _ => return,
        }
        shared.mixer.play(Sound::MenuChange);
    }

    pub(super) fn link(&self, shared: &Shared) -> Option<String> {
        shared.connector().link_to(self.session.roster.code?, shared.settings().relay.as_deref())
    }

    /// A label, and for a setting its value and whether left and right change it.
    fn row_of(&self, item: Item, shared: &Shared) -> (Text, Option<(Text, bool)>) {
        let is_ready = self.session.own().is_some_and(|own| own.is_ready);
        let (label, value): (Msg, Option<Text>) = match item {
            Item::Start => (Msg::START, None),
            Item::Ready => (if is_ready { Msg::ROOM_NOT_READY } else { Msg::ROOM_READY }, None),
            Item::Return => (Msg::ROOM_RETURN, None),
            Item::TakeSeat => (Msg::ROOM_TAKE_SEAT, None),
            Item::Game => (Msg::ROOM_GAME, Some(self.choosing.info().title.into())),
            Item::Setting(row) => {
                let row = self.choosing.table().rows().swap_remove(row);
                return (row.label.into(), Some((row.value, row.has_arrows)));
            }
            Item::Say => (Msg::ROOM_SAY, Some(EMOTES[self.panel.emote].into())),
            Item::Copy
                if self.panel.copied_at.is_some_and(|at| self.panel.age < at + COPIED_FOR) =>
            {
                (Msg::ROOM_COPIED, None)
            }
            Item::Copy => (
                if self.link(shared).is_some() { Msg::ROOM_COPY_LINK } else { Msg::ROOM_COPY_CODE },
                None,
            ),
            Item::Lock => (
                Msg::ROOM_DOOR,
                Some(
                    if self.session.roster.is_locked { Msg::ROOM_LOCKED } else { Msg::ROOM_OPEN }
                        .into(),
                ),
            ),
            Item::Players if self.choosing.table().has_teams() => (Msg::ROOM_PLAYERS, None),
            Item::Players => (Msg::ROOM_PLAYERS_NO_TEAMS, None),
        };
        (label.into(), value.map(|value| (value, true)))
    }

    pub(super) fn draw_panel(&self, canvas: &mut Canvas, shared: &Shared) {
        if !self.session.is_in() {
            return canvas.hints(&[(Hint::Back, Msg::CANCEL)]);
        }
        let (panel, menu) = (canvas.eased(AREA), self.panel.menu(self));
        canvas.panel(panel);
        let (inside, table) = (panel.inset(7, 7), self.choosing.table());
        let settings = [Item::Game].into_iter().chain((0..table.rows().len()).map(Item::Setting));
        let is_a_setting = |item: &Item| matches!(item, Item::Game | Item::Setting(_));
        let rows: Vec<_> = settings
            .chain(menu.items()[1..].iter().copied().filter(|item| !is_a_setting(item)))
            .collect();
        let list = inside.row(inside.height - ROW * rows.len() as i32, ROW * rows.len() as i32);
        let button = inside.row(list.y - inside.y - 30, 25).inset(3, 0);
        let picture = inside.row(0, button.y - inside.y - 5);
        canvas.rounded(picture, Color::INK);
        table.draw_preview(
            canvas,
            &self.session.line_up(*table.seats().end()),
            picture.inset(1, 1),
        );
        canvas.button(
            self.row_of(menu.items()[0], shared).0,
            button,
            menu.place() == 0,
            Spot::item(0),
        );
        let words: Vec<_> = rows.iter().map(|&item| self.row_of(item, shared)).collect();
        let labels = words.iter().filter(|(_, value)| value.is_some());
        let widest = labels.map(|(label, _)| canvas.measure(label, Style::BODY)).max().unwrap_or(0);
        for (index, (item, words)) in (0..).zip(rows.into_iter().zip(words)) {
            let place = menu.items().iter().position(|&other| other == item);
            draw_row(
                canvas,
                list.row(index * ROW, ROW),
                words,
                widest,
                place,
                menu.focused() == item,
            );
        }
        let act = if menu.focused() == Item::Say { Msg::ROOM_SAY } else { Msg::HINT_SELECT };
        let hints = [
            (Hint::Arrows, Msg::HINT_CHOOSE),
            (Hint::Confirm, act),
            PLAYERS_BY_SELECT_HINT,
            (Hint::Back, Msg::HINT_LEAVE),
        ];
        canvas.hints(&hints);
    }
}

/// One that has no place in the menu is only to be read.
fn draw_row(
    canvas: &mut Canvas,
    area: Rect,
    (label, value): (Text, Option<(Text, bool)>),
    widest_label: i32,
    place: Option<usize>,
    has_focus: bool,
) {
    if let Some(place) = place {
        canvas.offer(area, Spot::item(place));
    }
    if has_focus {
        canvas.highlight(area.inset(0, 1));
        canvas.frame.draw_centred(CURSOR.frame(canvas.age / 20), area.column(0, 16));
    }
    let style = if place.is_some() { Style::BODY } else { Style::QUIET };
    let Some((value, has_arrows)) = value else {
        return canvas.write(label, area.after(17), style);
    };
    // The values stand in one column, but a long one may reach further left.
    let room = area.width - 39 - canvas.measure(&value, style);
    let split = 21 + widest_label.min(room).max(canvas.measure(&label, style));
    canvas.write(label, area.column(17, split), style);
    let field = area.after(split);
    if has_focus && has_arrows {
        canvas.clickable_arrows(field, place);
    }
    let color = if has_focus { Color::YELLOW } else { Color::SAND };
    canvas.write(value, field.inset(9, 0), style.color(color).centred());
}
