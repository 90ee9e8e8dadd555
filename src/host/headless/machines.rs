//! Several arcades on a simulated network, ticked in step.

use std::path::{Path, PathBuf};

use super::tour::{look, startup_in};
use crate::arcade::{App, Games};
use crate::gfx::Frame;
use crate::input::{DeviceEvent, Key};
use crate::net::simulated::{Ether, Weather};
use crate::stage::Startup;
use crate::stage::online::OnlineMenu;
use crate::store::Document;
use crate::ui::{Language, Msg, Text};

pub(super) const ROOM: &str = "/online-room";
/// Rules that end each game soon: the ducks' by their closing walls.
const QUICK: [&str; 2] = [
    r#"{"round_ticks": 420, "closing_step_ticks": 2, "showdown_tiles": 0}"#,
    r#"{"party": [{"kind": "quick", "questions": 2, "difficulty": 2, "seconds": 10, "points": 1000},
                  {"kind": "order", "questions": 1, "difficulty": 2, "seconds": 15, "points": 1000},
                  {"kind": "wager", "questions": 1, "difficulty": 2, "seconds": 10, "points": 1000}]}"#,
];

pub(super) struct Machines {
    pub(super) ether: Ether,
    pub(super) apps: Vec<App>,
    /// These do not tick, as when a window is dragged or a tab is hidden.
    pub(super) stalled: Vec<usize>,
    pub(super) flaws: Vec<String>,
    language: Language,
    saves: PathBuf,
    seed: u64,
}

impl Machines {
    pub(super) fn new(weather: Weather, seed: u64, language: Language, saves: &Path) -> Self {
        let (apps, stalled, flaws) = Default::default();
        Self {
            ether: Ether::new(weather, seed),
            apps,
            stalled,
            flaws,
            language,
            saves: saves.into(),
            seed,
        }
    }

    pub(super) fn saves_of(&self, machine: usize) -> PathBuf {
        self.saves.join(machine.to_string())
    }

    /// On its title screen. A match of ducks is one round.
    pub(super) fn add(&mut self) -> usize {
        let (machine, mut games) = (self.apps.len(), Games::standard());
        let mut potions: serde_json::Value =
            include_str!("../../../res/rules/potions.json").parse().unwrap();
        (potions["coop"]["seconds"], potions["versus"]["seconds"]) = (30.into(), 30.into());
        let potions =
            serde_json::json!({"coop": potions["coop"], "versus": potions["versus"]}).to_string();
        for rules in QUICK.into_iter().chain([&*potions]) {
            games.adopt_rules(&Document::from_text("quick", rules).unwrap().root()).unwrap();
        }
        std::fs::create_dir_all(self.saves_of(machine)).unwrap();
        std::fs::write(self.saves_of(machine).join("ducks.json"), r#"{"version": 1, "wins": 1}"#)
            .unwrap();
        let (connector, seed) = (self.ether.connector(machine), self.seed << 8 | machine as u64);
        self.apps.push(App::new(
            Startup { connector, seed, ..startup_in(self.language, &self.saves_of(machine)) },
            games,
        ));
        machine
    }

    /// On the menu of online play.
    pub(super) fn add_online(&mut self) -> usize {
        let machine = self.add();
        self.tap(machine, "Right Return");
        machine
    }

    /// By a link to the room that was opened last.
    pub(super) fn add_guest(&mut self) -> usize {
        let (machine, code) = (self.add(), self.ether.code().unwrap().to_string());
        self.apps[machine].open_all(|shared| OnlineMenu::scenes_for(&code, shared));
        machine
    }

    /// Machine 0 hosts, and the others are in its room.
    pub(super) fn meet(&mut self, count: usize) {
        self.add_online();
        self.tap(0, "Return");
        for _ in 1..count {
            let guest = self.add_guest();
            self.expect(guest, ROOM, Msg::ROOM_READY);
        }
    }

    /// Everyone but the host says that they are ready, and the host starts.
    pub(super) fn start(&mut self, host: usize, guests: &[usize]) {
        self.wait(60);
        guests.iter().for_each(|&guest| self.choose(guest, Msg::ROOM_READY));
        self.wait(60);
        self.choose(host, Msg::START);
    }

    pub(super) fn send(&mut self, machine: usize, events: &[DeviceEvent]) {
        self.ether.tick();
        for (index, app) in
            self.apps.iter_mut().enumerate().filter(|(index, _)| !self.stalled.contains(index))
        {
            app.tick(if index == machine { events } else { &[] });
        }
    }

    pub(super) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.send(0, &[]));
    }

    pub(super) fn hold(&mut self, machine: usize, key: &str, down: bool) {
        self.send(machine, &[DeviceEvent::Key { key: Key::from_name(key).unwrap(), down }]);
    }

    pub(super) fn tap(&mut self, machine: usize, keys: &str) {
        for key in keys.split(' ') {
            [true, false].into_iter().for_each(|down| self.hold(machine, key, down));
        }
    }

    pub(super) fn enter(&mut self, machine: usize, text: &str) {
        self.send(machine, &[DeviceEvent::Text(text.into())]);
        self.look(machine);
        self.tap(machine, "Return");
    }

    /// Gives the focus to the row that has these words, by the mouse.
    #[track_caller]
    pub(super) fn point(&mut self, machine: usize, label: impl Into<Text>) {
        let label = label.into();
        self.wait(12);
        let seen = self.apps[machine].transcribe(&mut Frame::new(1, 1));
        let Some(place) = seen.place_of(&label) else {
            panic!("no {label:?} in {:?}", seen.text())
        };
        self.send(machine, &[DeviceEvent::MouseMoved(place.x + 1, place.centre_y())]);
    }

    #[track_caller]
    pub(super) fn choose(&mut self, machine: usize, label: impl Into<Text>) {
        self.point(machine, label);
        self.tap(machine, "Return");
    }

    pub(super) fn look(&mut self, machine: usize) -> (String, Vec<String>) {
        let mut frame = Frame::screen();
        let seen = self.apps[machine].transcribe(&mut frame);
        self.flaws.extend(look(&seen, &frame, self.language));
        (seen.scene.clone(), seen.text())
    }

    /// `scene` is the end of its name.
    pub(super) fn shows(&self, machine: usize, scene: &str, message: impl Into<Text>) -> bool {
        let (seen, wanted) = (
            self.apps[machine].transcribe(&mut Frame::new(1, 1)),
            message.into().translate(self.language),
        );
        seen.scene.ends_with(scene) && seen.text().iter().any(|text| text.contains(&wanted))
    }

    /// Waits for the scene, and for the message on it. Returns how many ticks that took.
    #[track_caller]
    pub(super) fn expect(&mut self, machine: usize, scene: &str, message: impl Into<Text>) -> u32 {
        const GLANCE: u32 = 4;
        let message = message.into();
        for glances in 0..4000 {
            if self.shows(machine, scene, message.clone()) {
                self.wait(if self.is_touring() { 15 } else { 0 });
                self.look(machine);
                return GLANCE * glances;
            }
            self.wait(GLANCE);
        }
        panic!("machine {machine} has no {message:?} in {scene}: {:?}", self.look(machine));
    }

    /// Its pictures should then be of screens that have come to rest.
    fn is_touring(&self) -> bool {
        std::env::var_os("TOUR_SHOTS").is_some()
    }

    /// Buys what the shop suggests, and leaves it standing where it is.
    pub(super) fn muster(&mut self, machine: usize) {
        self.expect(machine, "battle/shop", Msg::HINT_SUGGEST);
        self.tap(machine, "R Space");
        self.expect(machine, "battle/placing", Msg::TO_BATTLE);
        self.tap(machine, "Space");
    }

    /// From a match's result. Its screen ignores a press that comes too soon.
    #[track_caller]
    pub(super) fn go_to_room(&mut self, machine: usize) {
        self.wait(60);
        self.look(machine);
        self.tap(machine, "Return");
        self.expect(machine, ROOM, Msg::ROOM_SAY);
    }
}

pub(super) fn player(number: u32) -> Text {
    Msg::PLAYER.with("number", number)
}
