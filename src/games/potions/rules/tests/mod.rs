//! Each rule, shown with fliers that the test places itself.

mod air;
mod brewing;
mod coop;
mod dealing;
mod file;
mod lessons;
mod marks;
mod power_ups;
mod versus;

use serde_json::{Value, json};

use super::*;
use crate::games::potions::tournament::Standings;
use crate::games::potions::{Plan, Skill, play_tournament};
use crate::store::RulesFile;
use crate::store::{Document, FileError};

const MINUTE: u32 = 3600;
const EYE: Cargo = Cargo::Ingredient(0);
const MOSS: Cargo = Cargo::Ingredient(1);
const TOADSTOOL: Cargo = Cargo::Ingredient(2);
const DEW: Cargo = Cargo::Ingredient(3);
const BERRY: Cargo = Cargo::Ingredient(4);
const FEATHER: Cargo = Cargo::Ingredient(5);
const CRYSTAL: Cargo = Cargo::Ingredient(6);
const HEALING: [Cargo; 3] = [BERRY, DEW, BERRY];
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

/// For two, if the mode is for several.
fn game(changes: &Value, mode: &str, seed: u64) -> World {
    let rules = parse(changes).unwrap();
    let kind = rules.kind_called(mode).or(rules.lesson_called(mode).map(Kind::Lesson)).unwrap();
    let variant = Variant { kind, ..Variant::usual(&rules) };
    World::new(rules, variant, 1 + usize::from(kind.is_for_several()), seed)
}

fn still_air(changes: &Value, mode: &str) -> World {
    let mut world = game(changes, mode, 1);
    world.labs.iter_mut().for_each(|lab| lab.dealer = None);
    world
}

/// A file with one lesson, called `own`.
fn own_lesson(goal: Value, game: Value) -> Value {
    json!({"lessons": [{"id": "own", "idea": "Try.", "goal": goal, "par_seconds": 10, "game": game}]})
}

fn tournament(kind: Kind, difficulty: usize, skills: &[Skill], rounds: u32) -> Standings {
    let plan = Plan::for_guests(&Rules::standard(), Variant { kind, difficulty }, 0, skills);
    play_tournament(&plan.unwrap(), rounds, 1)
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

fn turn() -> Input {
    Input { turn: 1, ..Input::default() }
}

/// Unless they name a player, these are about the first.
impl World {
    fn me(&self) -> &Alchemist {
        self.seat(0).1
    }

    fn press(&mut self, input: Input) -> Vec<Event> {
        self.press_as(0, input)
    }

    fn press_as(&mut self, player: usize, input: Input) -> Vec<Event> {
        let mut inputs = vec![Input::default(); self.players()];
        inputs[player] = input;
        self.step(&inputs).into_iter().map(|happening| happening.event).collect()
    }

    fn send(&mut self, cargo: Cargo, below: i32, ticks: i64) {
        self.send_to(0, cargo, below, ticks);
    }

    fn send_to(&mut self, player: usize, cargo: Cargo, below: i32, ticks: i64) {
        let ((lab, alchemist), number) = (self.seat(player), ticks as u32);
        let y = lab.height_at(alchemist.notch) + below;
        let arrival = lab.clock.now + 1000 * ticks + 500 * i64::from(alchemist.offset);
        let lab = self.lab_index(player);
        self.labs[lab].launch(Flier { number, ..Flier::new(cargo, y, 120, arrival) });
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.press(Input::default())).collect()
    }

    fn catch_all(&mut self, cargoes: &[Cargo]) -> Vec<Event> {
        self.catch_as(0, cargoes)
    }

    fn catch_as(&mut self, player: usize, cargoes: &[Cargo]) -> Vec<Event> {
        let catch = |&cargo: &Cargo| {
            self.send_to(player, cargo, 0, 0);
            self.wait(1)
        };
        cargoes.iter().flat_map(catch).collect()
    }

    fn play_perfectly(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.press(Skill::Perfect.input(self, 0))).collect()
    }

    /// Of everyone's vessels.
    fn mixes(&self) -> Vec<usize> {
        let alchemists = self.labs.iter().flat_map(|lab| &lab.alchemists);
        alchemists.flat_map(|one| &one.rack.vessels).map(|vessel| vessel.mix.len()).collect()
    }
}
