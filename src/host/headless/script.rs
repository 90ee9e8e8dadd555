use std::path::PathBuf;

use crate::base::Tick;
use crate::input::{DeviceEvent, Key, MouseButton, PadButton, PadId};
use crate::store::{FileError, TextFile};
use crate::ui::Text;

/// In all of one script: about 46 hours of play.
const MAX_TICKS: u64 = 10_000_000;

#[derive(Debug)]
pub(super) enum Command {
    Send(DeviceEvent),
    Wait(Tick),
    Drop(PathBuf),
    Shot(PathBuf),
    Film(Tick, PathBuf),
    Text,
}

/// Each command comes with the number of its line.
pub(super) fn parse(file: &TextFile) -> Result<Vec<(usize, Command)>, FileError> {
    let (mut commands, mut ticks) = (Vec::new(), 0);
    for (number, line) in (1..).zip(file.text().lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let error = |cause| file.error_in_line(number, Text::Verbatim(cause));
        for command in parse_line(line).map_err(error)? {
            if let Command::Wait(more) | Command::Film(more, _) = command {
                ticks += u64::from(more);
            }
            commands.push((number, command));
        }
        if ticks > MAX_TICKS {
            return Err(error(format!("too long: the limit is {MAX_TICKS} ticks in all")));
        }
    }
    Ok(commands)
}

fn parse_line(line: &str) -> Result<Vec<Command>, String> {
    use Command::{Send, Wait};
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let rest = rest.trim_start();
    Ok(match (verb.to_ascii_lowercase().as_str(), rest) {
        ("text", "") => vec![Command::Text],
        ("text", _) => return Err("nothing may follow `text`".into()),
        ("wait", _) => vec![Wait(rest.parse().map_err(|_| {
            format!("`wait` needs a whole number of ticks, up to {MAX_TICKS}, not `{rest}`")
        })?)],
        ("tap", _) => vec![Send(press(rest, true)?), Wait(1), Send(press(rest, false)?), Wait(1)],
        ("hold", _) => vec![Send(press(rest, true)?)],
        ("release", _) => vec![Send(press(rest, false)?)],
        ("type", _) => vec![Send(DeviceEvent::Text(rest.into())), Wait(1)],
        ("point", _) => vec![Send(point(rest)?), Wait(1)],
        ("click", _) => [vec![Send(point(rest)?)], parse_line("tap mouse:left")?]
            .into_iter()
            .flatten()
            .collect(),
        ("drop", "") => return Err("`drop` needs a file name".into()),
        ("drop", _) => vec![Command::Drop(rest.into()), Wait(1)],
        ("shot", "") => return Err("`shot` needs a file name".into()),
        ("shot", _) => vec![Command::Shot(rest.into())],
        ("film", _) => match rest.split_once(' ').map(|(ticks, path)| (ticks.parse(), path.trim()))
        {
            Some((Ok(ticks), path)) => vec![Command::Film(ticks, path.into())],
            _ => return Err("`film` needs a number of ticks and a file name".into()),
        },
        ("plug", _) if let Some(pad) = joystick(rest) => {
            let name = rest.to_ascii_lowercase();
            vec![Send(DeviceEvent::JoystickAdded { pad, identity: name.clone(), name })]
        }
        ("plug", _) => {
            let pad = pad(rest)?;
            vec![Send(DeviceEvent::PadAdded { pad, identity: pad.0.to_string() })]
        }
        ("unplug", _) => vec![Send(DeviceEvent::PadRemoved {
            pad: joystick(rest).map_or_else(|| pad(rest), Ok)?,
        })],
        _ => {
            let known = "wait, tap, hold, release, type, point, click, drop, shot, film, text, plug or unplug";
            return Err(format!("unknown command `{verb}`; use {known}"));
        }
    })
}

fn point(place: &str) -> Result<DeviceEvent, String> {
    match place.split_whitespace().map(str::parse::<u16>).collect::<Vec<_>>()[..] {
        [Ok(x), Ok(y)] => Ok(DeviceEvent::MouseMoved(x.into(), y.into())),
        _ => Err(format!("needs the x and y of a pixel, such as `320 180`, not `{place}`")),
    }
}

fn press(name: &str, down: bool) -> Result<DeviceEvent, String> {
    let mouse = [("mouse:left", MouseButton::Left), ("mouse:right", MouseButton::Right)];
    if let Some(&(_, button)) = mouse.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Ok(DeviceEvent::MouseButton { button, down });
    }
    if let Some((owner, button)) = name.split_once(':') {
        if let Some(pad) = joystick(owner) {
            return Ok(DeviceEvent::JoystickPart { pad, part: button.to_ascii_lowercase(), down });
        }
        let unknown = || format!("unknown pad button `{button}`; try south, start or dpad_up");
        let button = PadButton::from_name(button).ok_or_else(unknown)?;
        return Ok(DeviceEvent::PadButton { pad: pad(owner)?, button, down });
    }
    let unknown = || format!("unknown key `{name}`; use SDL's names, such as Return, Up or W");
    Ok(DeviceEvent::Key { key: Key::from_name(name).ok_or_else(unknown)?, down })
}

fn pad(name: &str) -> Result<PadId, String> {
    let number = name.to_ascii_lowercase().strip_prefix("pad").and_then(|n| n.parse::<u8>().ok());
    number.map(|n| PadId(n.into())).ok_or_else(|| format!("`{name}` is no pad; use pad1, pad2…"))
}

/// Their ids come after the pads'.
fn joystick(name: &str) -> Option<PadId> {
    let number: u8 = name.to_ascii_lowercase().strip_prefix("joystick")?.parse().ok()?;
    Some(PadId(256 + u32::from(number)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_is_press_tick_release_tick() {
        let commands = parse(&TextFile::new("s", "# hello\r\n\r\n tap  left ALT \r\n")).unwrap();
        let key = |down| Command::Send(DeviceEvent::Key { key: Key(226), down });
        let expected = [key(true), Command::Wait(1), key(false), Command::Wait(1)];
        assert_eq!(format!("{commands:?}"), format!("{:?}", expected.map(|command| (3, command))));
    }

    #[test]
    fn mistakes_name_their_line() {
        let cases = [
            ("text\njump", "s: line 2: unknown command `jump`"),
            ("tap Anykey", "s: line 1: unknown key `Anykey`"),
            ("\n\nwait -1", "s: line 3: `wait` needs a whole number"),
            ("hold pad1:turbo", "s: line 1: unknown pad button `turbo`"),
            ("wait 9000000\nwait 9000000", "s: line 2: too long"),
        ];
        for (script, expected) in cases {
            let error = parse(&TextFile::new("s", script)).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
