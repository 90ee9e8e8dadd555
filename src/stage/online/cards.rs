//! How the room looks: its code, who is in it, and what it waits for.

use super::session::Session;
use super::{Contender, Room};
use crate::base::Tick;
use crate::gfx::sprites::{CROWN_SMALL, ICON_BOT, ICON_DONE};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::Spot;
use crate::net::room::{Code, Door, Machine, MachineId, SEATS};
use crate::stage::{Identity, Pose, Shared, draw_own_badge, draw_team_badge, team_name};
use crate::ui::{Canvas, Msg, Style, Text};

/// The mouse knows the cards by the numbers from here on.
pub(super) const FIRST_SPOT: usize = 20;
const HEADER: Rect = Rect::new(6, 6, 396, 52);
const GRID: Rect = Rect::new(4, 60, 400, 236);
/// Over the second row of cards, which is more often empty.
pub(super) const BELOW_THE_CODE: Rect = GRID.row(GRID.height / 2, GRID.height / 2);
const SPECTATORS: Rect = Rect::new(6, 296, 396, 16);
const STATUS: Rect = Rect::new(6, 314, 396, 26);
const LETTER: i32 = 22;
pub(super) const SLOW_PING: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    Seat(usize),
    Spectator(MachineId),
}

impl Pick {
    pub(super) fn all(session: &Session) -> Vec<Self> {
        let spectators = session.roster.connected().filter(|machine| machine.players.is_empty());
        (0..SEATS)
            .map(Self::Seat)
            .chain(spectators.map(|machine| Self::Spectator(machine.id)))
            .collect()
    }
}

pub(super) struct Cards<'a> {
    room: &'a Room,
    session: &'a Session,
    next_up: Vec<Contender>,
}

impl<'a> Cards<'a> {
    pub(super) fn of(room: &'a Room) -> Self {
        Self {
            room,
            session: &room.session,
            next_up: room.session.line_up(*room.choosing.table().seats().end()),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.wallpaper();
        if !self.session.is_in() {
            return draw_connecting(canvas);
        }
        self.draw_header(canvas, shared);
        let (picks, mut bubbles) = (Pick::all(self.session), Vec::new());
        for (index, &pick) in picks.iter().enumerate() {
            let area = canvas.eased(place_of(index as i32, picks.len() as i32));
            canvas.offer(area, Spot::item(FIRST_SPOT + index));
            if self.room.picked() == Some(pick) {
                canvas.focus_frame(area);
            }
            let speaker = match pick {
                Pick::Seat(seat) => self.draw_seat(canvas, seat, area),
                Pick::Spectator(id) => self.draw_spectator(canvas, id, area),
            };
            let said = self.session.emotes.iter().filter(|(from, ..)| Some(*from) == speaker);
            bubbles.extend(said.map(|&(_, words, age)| (words, age, area)));
        }
        let status = canvas.eased(STATUS);
        canvas.rounded(status, Color::INK);
        canvas.paragraph(
            self.status(),
            status.inset(6, 0),
            Style::BODY.color(Color::YELLOW).centred(),
        );
        let age = canvas.age;
        bubbles.into_iter().for_each(|(words, age, card)| draw_bubble(canvas, words, age, card));
        canvas.begin_layer(age);
    }

    fn draw_header(&self, canvas: &mut Canvas, shared: &Shared) {
        let (roster, panel) = (&self.session.roster, canvas.eased(HEADER));
        canvas.tinted_panel(panel, Tint::GOLD);
        let (line, below) = (panel.row(7, 25).inset(12, 0), panel.row(33, 13).inset(8, 0));
        let advice = match (roster.code, roster.at_relay, roster.at_port) {
            _ if roster.is_locked => Msg::ROOM_IS_LOCKED.into(),
            (Some(_), Door::Opening, _) | (None, _, Door::Opening) => Msg::ROOM_OPENING.into(),
            (Some(_), Door::Open(()), _) if self.room.has_password => Msg::ROOM_HAS_PASSWORD.into(),
            (Some(_), Door::Open(()), _) => {
                self.room.link(shared).map_or(Msg::ROOM_HOW_TO_JOIN.into(), |link| shortened(&link))
            }
            (_, _, Door::Open(port)) => Msg::HOSTING_ON.quoting("port", port),
            _ => Msg::ONLINE_NO_RELAY.into(),
        };
        canvas.write(advice, below, Style::QUIET.centred());
        match roster.code.filter(|_| roster.at_relay != Door::Stuck) {
            Some(code) => draw_code(
                canvas,
                code,
                roster.at_relay == Door::Open(()) && !roster.is_locked,
                line,
            ),
            None if roster.code.is_some() => canvas.write(Msg::ROOM_NO_RELAY, line, Style::TITLE),
            None => canvas.write(Msg::ONLINE, line, Style::TITLE),
        }
    }

    /// Returns the machine that speaks from this card.
    fn draw_seat(&self, canvas: &mut Canvas, seat: usize, card: Rect) -> Option<MachineId> {
        let (roster, feet) = (&self.session.roster, (card.centre_x(), card.y + 76));
        let Some(&one) = self.session.contenders.iter().find(|one| one.seat() == seat) else {
            canvas.rounded(card, Color::INK);
            canvas.rounded(card.inset(1, 1), Color::NIGHT);
            Identity::guest(seat).portrait().draw(canvas.frame, Pose::Absent, feet, 0);
            if self.room.picked() == Some(Pick::Seat(seat)) {
                canvas.write(
                    Msg::SEAT_FREE_ONLINE,
                    card.row(77, 14).inset(4, 0),
                    Style::BODY.centred(),
                );
            }
            return None;
        };
        let (machine, tint) = (roster.machine(one.machine)?, one.who.colour.tint());
        let is_ready = machine.is_ready || machine.id == roster.host || one.bot.is_some();
        canvas.tinted_panel(card, if machine.is_connected { tint } else { Tint::SLATE });
        let pose = match machine.is_connected {
            false => Pose::Sad,
            true if machine.is_ready && one.bot.is_none() => Pose::Cheering,
            true => Pose::Idle,
        };
        one.who.portrait().draw(canvas.frame, pose, feet, canvas.age);
        let is_own = machine.id == self.session.you && one.bot.is_none();
        canvas.write(
            one.label(),
            card.row(77, 14).inset(4, 0),
            Style::BODY.color(tint.lightest()).centred(),
        );
        let is_first = machine.players.first().is_some_and(|first| first.key == one.key);
        self.draw_badges(canvas, one, machine, is_first, card);
        let running = self.room.playing.as_ref().filter(|_| self.room.is_match_running());
        let is_up = running
            .map_or(&self.next_up, |playing| &playing.cast.players)
            .iter()
            .any(|up| (up.seat(), up.machine) == (seat, one.machine));
        let (state, face) = match one.bot {
            _ if !machine.is_connected => (Msg::CARD_DROPPED, Color::CRIMSON),
            _ if running.is_some() && is_up => (Msg::CARD_PLAYS, Color::GREEN),
            _ if !is_up => (Msg::CARD_SITS_OUT, Color::DUSK),
            Some(skill) => (skill.name(), Color::DUSK),
            None if machine.id == roster.host => (Msg::MACHINE_HOST, Color::COBALT),
            None if is_ready => (Msg::CARD_READY, Color::GREEN),
            None => (Msg::CARD_NOT_READY, Color::DUSK),
        };
        let plate = card.row(93, 15).inset(6, 0);
        canvas.rounded(plate, face);
        canvas.write(state, plate, Style::BODY.centred());
        if is_own {
            draw_own_badge(canvas, (card.x - 1, card.y + 42));
        }
        is_first.then_some(machine.id)
    }

    /// In the corners: its points, its ping, its team, and whether it is ready or a bot.
    fn draw_badges(
        &self,
        canvas: &mut Canvas,
        one: Contender,
        machine: &Machine,
        is_first: bool,
        card: Rect,
    ) {
        let (roster, top) = (&self.session.roster, card.row(5, 13).inset(6, 0));
        let points_of = |seat| {
            roster
                .players()
                .find(|player| usize::from(player.number) == seat)
                .map_or(0, |player| player.points)
        };
        let (points, most) = (points_of(one.seat()), (0..SEATS).map(points_of).max().unwrap_or(0));
        if most > 0 && one.bot.is_none() {
            canvas.write(
                Msg::CARD_POINTS.with("points", points.min(999)),
                top,
                Style::BODY.color(Color::YELLOW).outlined(),
            );
            if points == most {
                canvas.frame.draw_centred(CROWN_SMALL, top.row(14, 12).column(0, 14));
            }
        }
        if let Some(team) = one.team.filter(|_| self.room.choosing.table().has_teams()) {
            draw_team_badge(canvas, team, (card.x + 6, card.y + 60));
            canvas.describe(team_name(team));
        }
        let corner = card.row(60, 15).after(card.width - 21).column(0, 15);
        match one.bot {
            Some(_) => canvas.frame.draw_centred(ICON_BOT, corner),
            None if machine.is_ready => canvas.frame.draw_centred(ICON_DONE, corner),
            None => {}
        }
        if is_first && machine.id != roster.host && machine.is_connected {
            let (ping, color) = ping_of(machine);
            canvas.write(ping, top, Style::BODY.color(color).outlined().right());
        }
    }

    fn draw_spectator(&self, canvas: &mut Canvas, id: MachineId, area: Rect) -> Option<MachineId> {
        let is_own = id == self.session.you;
        canvas.outlined_bevel(area, if is_own { Color::COBALT } else { Color::DUSK }, Color::SLATE);
        let label = Text::from(if is_own { Msg::YOU_WATCH } else { Msg::SPECTATOR });
        let label = if canvas.measure(&label, Style::BODY) < area.width - 4 {
            label
        } else {
            Text::Number(id % 100)
        };
        canvas.write(label, area, Style::BODY.centred());
        Some(id)
    }

    fn status(&self) -> Text {
        let waiting = self.session.roster.connected().flat_map(|machine| &machine.players).count()
            - self.next_up.len();
        match self.room.hindrance() {
            _ if self.room.is_match_running() => Msg::ROOM_MATCH_RUNS.into(),
            Some(hindrance) => hindrance,
            None if waiting > 0 => Msg::ROOM_TAKES_TURNS.with("seats", self.next_up.len() as u32),
            None if self.session.is_host() => Msg::ROOM_ALL_READY.into(),
            None => Msg::WAITING_FOR_HOST.into(),
        }
    }
}

/// Of this one of so many picks.
fn place_of(index: i32, count: i32) -> Rect {
    let Some(spectator) = (index >= SEATS as i32).then(|| index - SEATS as i32) else {
        return GRID.column(index % 4 * 100, 100).row(index / 4 * 118, 118).inset(2, 2);
    };
    let width = (SPECTATORS.width / (count - SEATS as i32)).min(99);
    SPECTATORS.column(spectator * width, width).inset(2, 1)
}

pub(super) fn ping_of(machine: &Machine) -> (Text, Color) {
    let color = match machine.ping_ms {
        0..100 => Color::MIST,
        100..SLOW_PING => Color::YELLOW,
        _ => Color::CORAL,
    };
    (Msg::PING.with("number", u32::from(machine.ping_ms.min(999))), color)
}

/// Its ends, which say where it leads and into which room.
fn shortened(link: &str) -> Text {
    const HALF: usize = 26;
    let letters: Vec<_> = link.chars().collect();
    match letters.len().checked_sub(HALF).filter(|&start| start > HALF) {
        Some(start) => Text::verbatim(String::from_iter(
            [&letters[..HALF], &['…'], &letters[start..]].concat(),
        )),
        None => Text::verbatim(link),
    }
}

fn draw_code(canvas: &mut Canvas, code: Code, works: bool, line: Rect) {
    let tiles = line.after(line.width - 10 * LETTER - 12);
    canvas.write(Msg::ROOM_CODE, line.column(0, tiles.x - line.x - 4), Style::TITLE);
    canvas.describe(Text::verbatim(code.spaced()));
    for (place, letter) in (0..).zip(code.to_string().chars()) {
        let tile = tiles.column(place * (LETTER + 1) + place / 3 * 11, LETTER).inset(1, 1);
        canvas.outlined_bevel(tile, if works { Color::STRAW } else { Color::STEEL }, Color::WHITE);
        canvas.letter(letter, tile, Style::DARK_HEADING.centred());
    }
}

fn draw_connecting(canvas: &mut Canvas) {
    let panel = canvas.eased(SCREEN.centred(260, 130));
    canvas.panel(panel);
    let walker = Identity::guest(0).portrait();
    walker.draw(canvas.frame, Pose::Cheering, (panel.centre_x(), panel.y + 84), canvas.age);
    canvas.write(Msg::CONNECTING, panel.row(94, 22), Style::TITLE);
}

fn draw_bubble(canvas: &mut Canvas, words: Msg, age: Tick, card: Rect) {
    canvas.begin_layer(age);
    let width = canvas.measure(&words.into(), Style::BODY) + 14;
    let bubble =
        canvas.eased(card.row(if card.height > 20 { 2 } else { -22 }, 18).centred(width, 18));
    let bubble = bubble.moved((2 - bubble.x).max(0), 0);
    canvas.rounded(bubble.inset(-1, -1), Color::INK);
    canvas.rounded(bubble, Color::WHITE);
    for depth in 0..4 {
        canvas
            .frame
            .fill(bubble.row(18 + depth, 1).column(width / 2 - 14, 4 - depth), Color::WHITE);
    }
    canvas.write(words, bubble, Style::DARK.centred());
}
