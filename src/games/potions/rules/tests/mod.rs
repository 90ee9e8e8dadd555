//! Each rule, shown with fliers that the test places itself.

mod brewing;
mod dealing;
mod file;
mod power_ups;

use serde_json::{Value, json};

use super::*;
use crate::games::potions::bot::perfect_input;
use crate::store::RulesFile;
use crate::store::{Document, FileError};

const MINUTE: u32 = 3600;
const EYE: Cargo = Cargo::Ingredient(0);
const MOSS: Cargo = Cargo::Ingredient(1);
const TOADSTOOL: Cargo = Cargo::Ingredient(2);
const DEW: Cargo = Cargo::Ingredient(3);
const BERRY: Cargo = Cargo::Ingredient(4);
const CRYSTAL: Cargo = Cargo::Ingredient(6);
const ELIXIR: [Cargo; 3] = [EYE, MOSS, EYE];

fn parse(changes: &Value) -> Result<std::sync::Arc<Rules>, FileError> {
    Rules::parse(&Document::from_text("mine.json", &format!("{changes:#}"))?.root())
}

/// The built-in list with one more entry.
fn extended(list: &str, entry: Value) -> Value {
    let mut all = json!(*Rules::standard())[list].take();
    all.as_array_mut().unwrap().push(entry);
    all
}

fn game(changes: &Value, mode: &str, seed: u64) -> World {
    let rules = parse(changes).unwrap();
    let variant = Variant { mode: rules.mode_called(mode).unwrap(), ..Variant::usual(&rules) };
    World::new(rules, variant, seed)
}

fn still_air(changes: &Value, mode: &str) -> World {
    let mut world = game(changes, mode, 1);
    world.dealer = None;
    world
}

fn normal() -> World {
    still_air(&json!({}), "normal")
}

/// With the elixir as its recipe.
fn tetris() -> World {
    let mut modes = json!(*Rules::standard())["modes"].take();
    modes[1]["recipes"] = json!(["elixir"]);
    still_air(&json!({"modes": modes}), "tetris")
}

fn take(vessel: usize) -> Input {
    Input { take: Some(vessel), ..Input::default() }
}

impl World {
    fn send(&mut self, cargo: Cargo, below: i32, ticks: i64) {
        let (y, arrival) = (self.height_at(self.notch) + below, self.clock.now + 1000 * ticks);
        self.incoming.push_back(Flier { cargo, y, speed: 120, arrival });
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.step(Input::default())).collect()
    }

    fn catch_all(&mut self, cargoes: &[Cargo]) -> Vec<Event> {
        let catch = |&cargo: &Cargo| {
            self.send(cargo, 0, 0);
            self.wait(1)
        };
        cargoes.iter().flat_map(catch).collect()
    }

    fn play_perfectly(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.step(perfect_input(self))).collect()
    }

    fn mixes(&self) -> Vec<usize> {
        self.rack.vessels.iter().map(|vessel| vessel.mix.len()).collect()
    }
}
