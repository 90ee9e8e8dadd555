//! Phones on a simulated line, with the real scenes.

mod limits;
mod playing;
mod seats;

use std::rc::Rc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::script::{self, Command};
use super::tour::startup_in;
use crate::arcade::{App, Games};
use crate::gfx::Frame;
use crate::net::simulated_phones::Exchange;
use crate::net::{Call, Switchboard};
use crate::stage::Startup;
use crate::store::{FileKey, Limit, TextFile};
use crate::ui::{Language, Transcript};

/// Each call goes by a number, and has the token of that number.
pub(super) struct Room {
    pub(super) app: App,
    exchange: Exchange,
    saves: TempDir,
}

fn token(number: u64) -> String {
    format!("{number:032}")
}

impl Room {
    pub(super) fn in_language(language: Language) -> Self {
        let (exchange, saves) = (Exchange::default(), TempDir::new().unwrap());
        let startup = Startup {
            switchboard: Some(Rc::new(exchange.clone())),
            ..startup_in(language, saves.path())
        };
        Self { app: App::new(startup, Games::standard()), exchange, saves }
    }

    /// The line is open, and these have joined.
    fn with(names: &[&str]) -> Self {
        let mut room = Self::in_language(Language::En);
        room.app.welcome_phones(room.exchange.open().unwrap());
        (0..).zip(names).for_each(|(call, name)| room.join(call, name));
        room
    }

    /// What the host does, as a script with `;` between its commands. Unlike a real one, it does
    /// not keep time with the clock while phones are welcome.
    pub(super) fn host(&mut self, commands: &str) {
        let mut events = Vec::new();
        for (_, command) in
            script::parse(&TextFile::new("host", &commands.replace(';', "\n"))).unwrap()
        {
            match command {
                Command::Send(event) => events.push(event),
                Command::Wait(ticks) => {
                    (0..ticks).for_each(|_| self.app.tick(&std::mem::take(&mut events)))
                }
                other => panic!("no test needs {other:?}"),
            }
        }
    }

    fn queue(&self, call: u64, message: Value) {
        self.exchange.0.borrow_mut().said.push_back((Call(call), Some(message.to_string())));
    }

    /// One tick passes.
    fn say(&mut self, call: u64, message: Value) {
        self.queue(call, message);
        self.app.tick(&[]);
    }

    pub(super) fn cut_off(&mut self, call: u64) {
        self.exchange.0.borrow_mut().said.push_back((Call(call), None));
        self.app.tick(&[]);
    }

    pub(super) fn join(&mut self, call: u64, name: &str) {
        self.say(call, json!({"type": "hello", "token": token(call)}));
        self.say(call, json!({"type": "join", "name": name}));
    }

    fn hold(&mut self, call: u64, buttons: &[&str]) {
        self.say(call, json!({"type": "hold", "buttons": buttons}));
    }

    pub(super) fn tap(&mut self, call: u64, buttons: &str) {
        for button in buttons.split(' ') {
            self.hold(call, &[button]);
            self.hold(call, &[]);
        }
    }

    fn point(&mut self, call: u64, (x, y): (u16, u16), clicks: bool) {
        self.say(call, json!({"type": "point", "x": x, "y": y, "clicks": clicks}));
    }

    /// The last message of this type that the call has had.
    pub(super) fn last(&self, call: u64, kind: &str) -> Value {
        let wires = self.exchange.0.borrow();
        let mut told = wires.told.get(&Call(call)).into_iter().flatten().rev();
        told.find(|message| message["type"] == kind).cloned().unwrap_or_default()
    }

    fn is_hung_up(&self, call: u64) -> bool {
        self.exchange.0.borrow().hung_up.contains(&Call(call))
    }

    fn screen(&self) -> Transcript {
        self.app.transcribe(&mut Frame::new(1, 1))
    }

    fn says(&self, words: &str) -> bool {
        self.screen().text().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    fn assert(&self, scene: &str, words: &str) {
        let seen = self.screen();
        assert!(seen.scene == scene && self.says(words), "{}", seen.to_json());
    }

    /// For half a minute at most.
    #[track_caller]
    fn wait_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        let has_come = (0..1800).any(|_| {
            self.app.tick(&[]);
            is_there(self)
        });
        assert!(has_come, "{}", self.screen().to_json());
    }

    /// It ends the run. What each duck has held, and for how many ticks.
    fn recorded_buttons(&mut self) -> Vec<Vec<(u8, u32)>> {
        self.app.close();
        let replay =
            self.app.storage().read(&FileKey::saved("replays/match-0001.replay"), Limit::RECORDED);
        let replay: Value = replay.unwrap().recorded_document().unwrap().root().parse().unwrap();
        let run = |run: &str| {
            run.split_once('x').map(|(held, ticks)| (held.parse().unwrap(), ticks.parse().unwrap()))
        };
        let inputs = replay["rounds"][0]["inputs"].as_array().unwrap().iter();
        inputs.map(|runs| runs.as_str().unwrap().split(' ').filter_map(run).collect()).collect()
    }
}
