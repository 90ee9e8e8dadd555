//! Three arcades on loopback, ticked in step, go from the lobby to a match's end and back.

use std::path::Path;

use super::{GLANCE, app_on, flaws, look};
use crate::arcade::App;
use crate::games::ducks::{Ducks, Rules};
use crate::gfx::Frame;
use crate::host::Network;
use crate::input::{DeviceEvent, Key};
use crate::stage::Game;
use crate::store::RulesFile;
use crate::ui::{Language, Msg, Text};

const TO_ONLINE: &str = "Up Up Up Up Up Return";

struct Machines {
    apps: Vec<App>,
    language: Language,
    flaws: Vec<String>,
}

impl Machines {
    fn send(&mut self, machine: usize, events: &[DeviceEvent]) {
        for (index, app) in self.apps.iter_mut().enumerate() {
            app.tick(if index == machine { events } else { &[] });
        }
    }

    fn tap(&mut self, machine: usize, keys: &str) {
        for key in keys.split(' ').map(|name| Key::from_name(name).unwrap()) {
            [true, false]
                .into_iter()
                .for_each(|down| self.send(machine, &[DeviceEvent::Key { key, down }]));
        }
    }

    fn enter(&mut self, machine: usize, text: &str) {
        self.send(machine, &[DeviceEvent::Text(text.into())]);
        self.look(machine);
        self.tap(machine, "Return");
    }

    fn look(&mut self, machine: usize) -> (String, Vec<String>) {
        let mut frame = Frame::screen();
        let seen = self.apps[machine].transcribe(&mut frame);
        self.flaws.extend(look(&seen, &frame, self.language));
        (seen.scene.clone(), seen.text())
    }

    /// Waits for the scene, and for the message on it.
    #[track_caller]
    fn expect(&mut self, machine: usize, scene: &str, message: impl Into<Text>) {
        let wanted = message.into().translate(self.language);
        let is_there = (0..200).any(|_| {
            (0..20).for_each(|_| self.send(0, &[]));
            let (name, text) = self.look(machine);
            name == scene && text.iter().any(|text| text.contains(&wanted))
        });
        assert!(is_there, "machine {machine} has no {wanted} in {scene}: {:?}", self.look(machine));
    }
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let network =
        Network(std::net::UdpSocket::bind(Network::LOOPBACK.0).unwrap().local_addr().unwrap());
    let machine = |number: u32| {
        let mut app = app_on(network, language, &saves.join(number.to_string()));
        app.open(|shared| Ducks::new(Rules::standard()).first_scene(shared));
        app
    };
    let mut machines =
        Machines { apps: (0..3).map(machine).collect(), language, flaws: Vec::new() };
    meet(&mut machines, network);
    play(&mut machines);
    let version = Msg::ONLINE_VERSION.with("version", Text::verbatim("10.20.30"));
    let rare =
        [Msg::ONLINE_FULL, Msg::ONLINE_NO_ANSWER, Msg::ONLINE_NO_NETWORK, Msg::ONLINE_DESYNC]
            .map(Text::from);
    let notices = flaws(GLANCE, language, saves, |app| {
        rare.into_iter().chain([version]).for_each(|text| app.notify(text))
    });
    [machines.flaws, notices].concat()
}

fn meet(machines: &mut Machines, network: Network) {
    const MENU: &str = "ducks/online";
    const ROOM: &str = "ducks/online-room";
    machines.tap(0, "Down Down Left Left Up Up");
    (0..3).for_each(|machine| machines.tap(machine, TO_ONLINE));
    machines.expect(0, MENU, Msg::SEARCHING);
    machines.tap(0, "Return");
    machines.expect(1, MENU, Msg::GAMES_FOUND);
    machines.tap(1, "Return");
    machines.expect(1, MENU, Msg::ONLINE_BUSY.with("port", Text::verbatim(network.0.port())));
    machines.tap(1, "Up Return");
    machines.look(1);
    machines.expect(1, ROOM, Msg::WAITING_FOR_HOST);
    machines.tap(0, "Escape Down Down Return");
    machines.expect(1, MENU, Msg::ONLINE_HOST_LEFT);
    machines.enter(0, "quack");
    machines.tap(0, "Up Up Return");

    machines.tap(2, "Down Return");
    machines.enter(2, "nowhere");
    machines.expect(2, "ducks/online-address", Msg::ONLINE_UNKNOWN);
    machines.tap(2, &["Backspace"; 7].join(" "));
    machines.enter(2, &network.0.to_string());
    machines.expect(2, MENU, Msg::ONLINE_PASSWORD);
    machines.tap(2, "Down Return");
    machines.enter(2, "quack");

    machines.tap(1, "Escape");
    machines.tap(1, "Return Down Down Return");
    machines.enter(1, "quack");
    machines.expect(1, MENU, Msg::GAMES_FOUND);
    machines.tap(1, "Down Down Return");
    machines.expect(0, ROOM, Msg::START);
}

fn play(machines: &mut Machines) {
    machines.tap(0, "Return");
    machines.look(0);
    machines.tap(2, "Up Return Return");
    machines.expect(2, "ducks/online", Msg::ONLINE_STARTED);
    machines.tap(2, "Down Down Return Up Up Return Return");
    machines.expect(1, "ducks/round", Msg::GO);
    machines.expect(1, "ducks/round", Msg::YOU);
    machines.tap(1, "Return");
    for machine in 0..3 {
        machines.expect(
            machine,
            "ducks/final-result",
            Msg::MATCH_WON.with("name", Msg::PLAYER.with("number", 1)),
        );
    }
    machines.tap(0, "Escape");
    machines.expect(0, "ducks/online-room", Msg::WATCHING);
    machines.tap(2, "Escape Escape");
    machines.expect(
        0,
        "ducks/online-room",
        Msg::MACHINE_LEFT.with("name", Msg::MACHINE_GUEST.with("number", 2)),
    );
    machines.tap(0, "Return");
    machines.expect(1, "ducks/round", Msg::GO);
    machines.tap(1, "Escape");
    machines.expect(1, "ducks/online-leave", Msg::LEAVE_ONLINE_QUESTION);
    machines.tap(1, "Down Return");
    machines.expect(
        0,
        "ducks/round",
        Msg::MACHINE_DROPPED.with("name", Msg::MACHINE_GUEST.with("number", 1)),
    );
}

#[test]
fn names_cross_the_network_and_each_machine_scores_its_own_people() {
    let saves = tempfile::tempdir().unwrap();
    let network =
        Network(std::net::UdpSocket::bind(Network::LOOPBACK.0).unwrap().local_addr().unwrap());
    let machine = |name: &str| {
        let folder = saves.path().join(name);
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("ducks.json"), r#"{"version": 1, "wins": 1}"#).unwrap();
        let mut app = app_on(network, Language::En, &folder);
        app.open(|shared| Ducks::new(Rules::standard()).first_scene(shared));
        app
    };
    let names = ["Anna", "Béla"];
    let mut machines =
        Machines { apps: names.map(machine).into(), language: Language::En, flaws: Vec::new() };
    for (machine, name) in names.into_iter().enumerate() {
        machines.tap(machine, "Tab Return Return");
        machines.enter(machine, name);
        machines.tap(machine, &format!("Escape {TO_ONLINE}"));
    }
    machines.tap(0, "Return");
    machines.expect(1, "ducks/online", Msg::GAMES_FOUND);
    machines.tap(1, "Up Return");
    machines.expect(0, "ducks/online-room", Text::verbatim("Béla"));
    machines.tap(0, "Return");
    machines.expect(1, "ducks/round", Msg::GO);
    machines.expect(1, "ducks/round", Text::verbatim("Anna"));
    machines.tap(1, "Return");
    for (machine, (name, won)) in names.into_iter().zip([1, 0]).enumerate() {
        machines.expect(machine, "ducks/final-result", Text::verbatim("Anna wins the match!"));
        let profiles = std::fs::read_to_string(saves.path().join(name).join("profiles.json"));
        let profiles: serde_json::Value = profiles.unwrap().parse().unwrap();
        let [own] = &profiles["profiles"].as_array().unwrap()[..] else { panic!("{profiles}") };
        assert_eq!([&own["figures"]["ducks"]["played"], &own["figures"]["ducks"]["won"]], [1, won]);
    }
    assert_eq!(machines.flaws, [""; 0]);
}
