//! Random keys, pads and mouse in all four games. `SOAK=1` makes it ten million ticks.

mod modes;

use std::collections::BTreeMap;

use super::tour::startup_in;
use crate::arcade::{App, Games};
use crate::base::{Direction, Random, Tick};
use crate::gfx::Frame;
use crate::input::{DeviceEvent, Key, MouseButton, PadAxis, PadButton, PadId};
use crate::net::simulated::{Ether, Weather};
use crate::stage::Startup;
use crate::ui::Language;

const A_VISIT: Tick = 2500;
const SOAK_TICKS: Tick = 10_000_000;
const STICK: PadId = PadId(3);
const TITLE: &str = "arcade/title";
/// Here a pad may not send the others away, or a side answers only to its own device.
const OF_SOMEBODY: [&str; 5] =
    ["ducks/lobby", "ducks/map", "ducks/survival", "battle/hero", "battle/fight"];
/// Profiles, bindings and the evening's results are still filling.
const MOST_GROWTH: i64 = 64 * 1024;

/// For a test that has this share of a soak.
fn visits(usually: u32, percent: u32) -> u32 {
    crate::soak::scaled(usually, SOAK_TICKS / 100 * percent / A_VISIT)
}

#[track_caller]
fn assert_reached(seen: &[String], scenes: &[&str]) {
    for scene in scenes {
        assert!(seen.iter().any(|seen| seen == scene), "it never reached {scene}");
    }
}

/// One tick's.
fn random_events(random: &mut Random) -> Vec<DeviceEvent> {
    (0..random.below(4).saturating_sub(1)).map(|_| random_event(random)).collect()
}

fn random_event(random: &mut Random) -> DeviceEvent {
    let (pad, down) = (PadId(random.below(3)), random.chance(45));
    let key = |name: &str| DeviceEvent::Key { key: Key::from_name(name).unwrap(), down };
    let pick = |random: &mut Random, names: &'static str| random.pick(names.split(' ')).unwrap();
    match random.below(100) {
        0..45 => key(pick(
            random,
            "Up Down Left Right Return Return Return Space A B C D H V W S R Tab F L 1 3",
        )),
        45 => key(pick(random, "Escape Backspace Delete F11")),
        46..50 => DeviceEvent::Key { key: Key(random.below(300) as u16), down },
        50..70 => {
            let name = pick(
                random,
                "south south south west north dpad_up dpad_down dpad_left dpad_right left_shoulder right_shoulder select",
            );
            DeviceEvent::PadButton { pad, button: PadButton::from_name(name).unwrap(), down }
        }
        70 => DeviceEvent::PadButton {
            pad,
            button: [PadButton::East, PadButton::Start][random.below(2) as usize],
            down,
        },
        71..76 => {
            let axis = random.pick(
                [PadAxis::StickX, PadAxis::StickY, PadAxis::LeftTrigger, PadAxis::RightTrigger]
                    .into_iter(),
            );
            DeviceEvent::PadAxis { pad, axis: axis.unwrap(), value: random.seed() as i16 }
        }
        76..86 => DeviceEvent::MouseMoved(random.between(0, 639), random.between(0, 359)),
        86..94 => DeviceEvent::MouseButton {
            button: if random.chance(97) { MouseButton::Left } else { MouseButton::Right },
            down,
        },
        94 => match random.below(8) {
            0 => DeviceEvent::JoystickAdded {
                pad: STICK,
                identity: "stick".into(),
                name: "Stick".into(),
            },
            1..5 => DeviceEvent::JoystickPart {
                pad: STICK,
                part: format!("b{}", random.below(16)),
                down,
            },
            _ => DeviceEvent::MouseWheel { down },
        },
        95 | 96 => DeviceEvent::Text(pick(random, "a ő =; \"' 語 \u{1b} \u{301}").into()),
        97 | 98 => DeviceEvent::PadAdded { pad, identity: pad.0.to_string() },
        _ if random.chance(80) => DeviceEvent::Key { key: Key::RETURN, down },
        _ if down => DeviceEvent::PadRemoved { pad },
        _ => DeviceEvent::FocusLost,
    }
}

/// Back, up, down and confirm, on one device, must lead to the title screen.
fn find_the_way_out(app: &mut App, number: u32, random: &mut Random) {
    let (pad, with_a_pad, mut stays) = (PadId(0), number / 4 % 2 == 1, BTreeMap::<_, u32>::new());
    app.tick(&[DeviceEvent::FocusLost, DeviceEvent::PadAdded { pad, identity: "0".into() }]);
    let ways = [
        (Key::ESCAPE, PadButton::East),
        (Key::ESCAPE, PadButton::East),
        (Key::ESCAPE, PadButton::Start),
        (Key::UP, PadButton::Cross(Direction::Up)),
        (Key::DOWN, PadButton::Cross(Direction::Down)),
        (Key::RETURN, PadButton::South),
    ];
    let is_out = (0..200_000).any(|_| {
        let (key, button) = random.pick(ways.into_iter()).unwrap();
        let (pad, with_a_pad) = match OF_SOMEBODY.contains(&&*app.scene_name()) {
            true => (PadId(random.below(3)), random.chance(50)),
            false => (pad, with_a_pad),
        };
        let event = |down| {
            if with_a_pad {
                DeviceEvent::PadButton { pad, button, down }
            } else {
                DeviceEvent::Key { key, down }
            }
        };
        let is_out = app.scene_name() == TITLE;
        if !is_out {
            *stays.entry(app.scene_name()).or_default() += 1;
            // Without a pause now and then, this would be mashing, which an ending does not give
            // way to.
            if random.chance(5) {
                (0..45).for_each(|_| app.tick(&[]));
            }
            app.tick(&[event(true), event(false)]);
        }
        is_out
    });
    assert!(is_out, "visit {number} is stuck, after so many presses in each scene: {stays:?}");
}

/// Returns the scenes that it saw.
fn visit(app: &mut App, number: u32, frame: &mut Frame) -> Vec<String> {
    let game = Games::standard().0.swap_remove(number as usize % 4);
    visit_by(|app| app.open(|shared| game.first_scene(shared)), app, number, frame)
}

/// `enter` leads on from the title screen.
fn visit_by(
    enter: impl Fn(&mut App),
    app: &mut App,
    number: u32,
    frame: &mut Frame,
) -> Vec<String> {
    let (mut random, mut seen) = (Random::new(number.into()), Vec::new());
    for tick in 0..A_VISIT {
        if app.scene_count() == 1 {
            enter(app);
        }
        app.tick(&random_events(&mut random));
        if app.has_ended() {
            return seen;
        }
        if tick % 16 == 0 {
            seen.push(app.transcribe(frame).scene);
            app.mix(&mut [0; 1470]);
            app.take_warnings();
        }
    }
    find_the_way_out(app, number, &mut random);
    // Sounds that are still playing would count as growth.
    app.tick(&[]);
    (0..120).for_each(|_| app.mix(&mut [0; 1470]));
    seen
}

#[test]
fn random_input_breaks_nothing_traps_nobody_and_leaks_nothing() {
    let visits = visits(16, 20);
    // What is loaded when it is first needed is no leak.
    crate::audio::parse_every_score();
    crate::lang::parse_every_message();
    let (saves, ether) = (tempfile::tempdir().unwrap(), Ether::new(Weather::FAIR, 1));
    let startup =
        Startup { connector: ether.connector(0), ..startup_in(Language::Hu, saves.path()) };
    let (mut app, mut frame) = (App::new(startup, Games::standard()), Frame::screen());
    let mut visit = |number| {
        let seen = visit(&mut app, number, &mut frame);
        ether.forget_nodes();
        seen
    };
    let seen: Vec<_> = (0..visits / 2).flat_map(&mut visit).collect();
    assert_reached(&seen, &["ducks/round", "battle/fight", "quiz/ordering", "potions/play"]);
    let second_half =
        allocation_counter::measure(|| (visits / 2..visits).for_each(|number| drop(visit(number))));
    println!("in the second half the heap grew by {} bytes", second_half.bytes_current);
    assert!(second_half.bytes_current < MOST_GROWTH, "{second_half:?}");
}
