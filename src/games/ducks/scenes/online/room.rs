//! Who is there: the list before a match, and the pings during one.

use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::online::{HOST, Machine, MachineId, Peer};
use crate::games::ducks::rules::Player;
use crate::games::ducks::view::{Note, tint_of};
use crate::gfx::sprites::{DUCK_STAND_DOWN, ICON_BOT};
use crate::gfx::{Color, Rect, SCREEN};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const ROWS: usize = 8;
/// Of a duck with its name beside it.
const NAMED_WIDTH: i32 = 86;
const ROW_HEIGHT: i32 = 30;

pub(super) fn name_of(machine: MachineId) -> Text {
    match machine {
        HOST => Msg::MACHINE_HOST.into(),
        guest => Msg::MACHINE_GUEST.with("number", u32::from(guest.saturating_sub(HOST))),
    }
}

fn ping_of(machine: &Machine) -> (Text, Color) {
    let color = match machine.ping_ms {
        0..100 => Color::WHITE,
        100..200 => Color::YELLOW,
        _ => Color::CORAL,
    };
    (Msg::PING.with("number", machine.ping_ms.min(999)), color)
}

/// `port` is the host's own.
pub(super) fn draw_room(
    canvas: &mut Canvas,
    peer: &dyn Peer,
    port: Option<u16>,
    terms: Option<Text>,
) {
    canvas.menu_screen(Msg::ONLINE);
    let machines = peer.machines();
    let (columns, rows) =
        (machines.len().div_ceil(ROWS).clamp(1, 2) as i32, machines.len().clamp(2, ROWS) as i32);
    let panel = canvas.eased(
        SCREEN.moved(0, 14).centred(if columns == 1 { 440 } else { 630 }, 36 + rows * ROW_HEIGHT),
    );
    canvas.panel(panel);
    if let Some(terms) = terms {
        canvas.write(terms, panel.row(-18, 16), Style::BODY.centred().outlined());
    }
    let status = match port {
        Some(port) => Msg::HOSTING_ON.with("port", Text::verbatim(port)),
        None if machines.is_empty() => Msg::CONNECTING.into(),
        None => Msg::WAITING_FOR_HOST.into(),
    };
    canvas.write(status, panel.row(8, 16), Style::BODY.color(Color::YELLOW).centred());
    // As the host will number and dress them.
    let members = machines.iter().flat_map(|machine| &machine.crew.0).zip(Player::ALL);
    let everyone = Lineup(members.map(|(member, player)| Member { player, ..*member }).collect());
    let (mut players, width) = (everyone.told_apart().0.into_iter(), (panel.width - 12) / columns);
    for (index, machine) in machines.iter().enumerate().take(2 * ROWS) {
        let row = panel
            .column(6 + (index / ROWS) as i32 * width, width)
            .row(28 + (index % ROWS) as i32 * ROW_HEIGHT, ROW_HEIGHT)
            .inset(2, 1);
        draw_machine(canvas, machine, machine.id == peer.own_id(), &mut players, row);
    }
    let hints = [(Hint::Confirm, Msg::START), (Hint::Back, Msg::HINT_LEAVE)];
    canvas.hints(&hints[usize::from(!peer.can_start())..]);
}

/// Its ducks are the next ones of `players`.
fn draw_machine(
    canvas: &mut Canvas,
    machine: &Machine,
    is_own: bool,
    players: &mut impl Iterator<Item = Member>,
    row: Rect,
) {
    canvas.rounded(row, if is_own { Color::COBALT } else { Color::DUSK });
    let name = if is_own {
        Msg::MACHINE_OWN.with("name", name_of(machine.id))
    } else {
        name_of(machine.id)
    };
    canvas.write(name, row.column(6, 100), Style::BODY);
    let (ducks, count) = (row.after(106), machine.crew.0.len());
    if count == 0 {
        canvas.write(Msg::WATCHING, ducks.column(0, 100), Style::BODY);
    }
    let room = (row.width - 166) / count.max(1) as i32;
    let has_names =
        room >= NAMED_WIDTH && machine.crew.0.iter().any(|member| member.name.is_some());
    let pitch = if has_names { NAMED_WIDTH } else { room.min(30) };
    for (place, member) in (0..).zip(players.take(count)) {
        let (cell, tint) = (ducks.column(place * pitch, 24), tint_of(&member));
        let feet = (cell.centre_x(), cell.centre_y() + 18);
        canvas.frame.stand(DUCK_STAND_DOWN.frame(0).tinted(tint), feet);
        canvas.frame.stand(member.hat().small().frame(0), feet);
        if member.bot.is_some() {
            canvas.frame.draw_centred(ICON_BOT, cell.row(16, 12).moved(6, 0));
        }
        match member.name {
            Some(name) if has_names => {
                canvas.write(name, cell.column(25, 60), Style::BODY.color(tint.lightest()))
            }
            Some(name) => canvas.describe(name),
            None => {}
        }
    }
    if machine.id != HOST {
        let (ping, color) = ping_of(machine);
        canvas.write(ping, row.inset(6, 0), Style::BODY.color(color).right());
    }
}

/// A guest's ping goes with the first of its ducks.
pub(super) fn ping_note(
    player: Player,
    machines: &[Machine],
    owners: &[MachineId],
) -> Option<Note> {
    let owner = owners[player.index()];
    let is_first = !owners[..player.index()].contains(&owner);
    let machine =
        machines.iter().find(|machine| machine.id == owner && owner != HOST && is_first)?;
    let (ping, color) = ping_of(machine);
    Some(Note::Words(ping, color))
}
