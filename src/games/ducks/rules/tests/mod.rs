//! The rules, line by line, played on small arenas.

mod beasts;
mod blame;
mod bombs;
mod bosses;
mod closing;
mod hazards;
mod house;
mod levels;
mod modes;
mod monsters;
mod mounts;
mod moving;
mod party;
mod power_ups;
mod properties;
mod quests;
mod revenge;
mod rounds;
mod stages;
mod together;
mod toys;

use serde::Serialize;
use serde_json::{Value, json};

use super::*;
use crate::base::{Fixed, Tick, Tile};
use crate::store::RulesFile;
use crate::store::{Document, FileError};

const P1: Player = Player::ALL[0];
const P2: Player = Player::ALL[1];
const P3: Player = Player::ALL[2];
const NONE: Buttons = Buttons::NONE;
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const BOMB: Buttons = Buttons::BOMB;
const BARRIER: Buttons = Buttons::BARRIER;
/// The bomb key of a player who has no barrier key.
const ONLY_KEY: Buttons = Buttons(BOMB.0 | Buttons::BARRIER_UNBOUND.0);

/// Player 1 has a long lane; player 2 is walled in and keeps the round going.
const LANE: &[&str] = &["#################", "#1............#2#", "#################"];

fn at(x: i32, y: i32) -> Tile {
    Tile::new(x, y)
}

fn parse_level(level: Value) -> Result<Level, FileError> {
    Level::parse(&Document::from_text("level.json", &format!("{level:#}"))?.root())
}

fn level(rows: &[impl Serialize]) -> Level {
    parse_level(json!({"name": "test", "tiles": rows})).unwrap()
}

fn rules(changes: Value) -> std::sync::Arc<Rules> {
    let document = Document::from_text("rules.json", &changes.to_string()).unwrap();
    Rules::standard().changed_by(&document.root()).unwrap()
}

/// Tiles and things in one, inside a wall that is left unsaid: a capital is a thing, and `X` the key
/// under a box.
fn stage_file(rows: &[&str], stage: Value) -> Value {
    let wall = "#".repeat(rows[0].len() + 2);
    let inside = rows.iter().map(|row| format!("#{row}#"));
    let rows: Vec<_> = [wall.clone()].into_iter().chain(inside).chain([wall]).collect();
    let layer = |read: fn(char) -> char| {
        rows.iter().map(|row| row.chars().map(read).collect()).collect::<Vec<String>>()
    };
    let tiles = layer(|symbol| match symbol {
        'X' => 'x',
        'A'..='Z' => '.',
        _ => symbol,
    });
    let things = layer(|symbol| match symbol {
        'X' => 'K',
        'A'..='Z' => symbol,
        _ => '.',
    });
    json!({"version": 3, "name": "test", "tiles": tiles, "things": things, "stage": stage})
}

/// A round, and all that has happened in it. Unless it says otherwise, a method acts for player 1.
struct Play {
    world: World,
    inputs: Inputs,
    log: Vec<(Tick, Event)>,
}

impl Play {
    fn on(rows: &[&str]) -> Self {
        Self::with(rows, json!({"item_percent": 0}), 1)
    }

    fn with(rows: &[impl Serialize], changes: Value, seed: u64) -> Self {
        let level = level(rows);
        Self::of(World::new(&level, rules(changes), &level.free_for_all(), seed))
    }

    /// With nothing in the boxes, and these rules changed.
    fn changed(rows: &[&str], changes: Value) -> Self {
        Self::in_teams(rows, changes, &[])
    }

    /// `allies` are in player 1's team.
    fn in_teams(rows: &[&str], mut changes: Value, allies: &[Player]) -> Self {
        changes["item_percent"] = 0.into();
        let (level, rules) = (level(rows), rules(changes));
        let mut entrants = level.free_for_all();
        entrants
            .iter_mut()
            .filter(|one| allies.contains(&one.player))
            .for_each(|one| one.team = Team(P1));
        Self::of(World::new(&level, rules, &entrants, 1))
    }

    fn stage(rows: &[&str], stage: Value) -> Self {
        Self::stage_with(rows, stage, json!({"friendly_fire": false}))
    }

    fn stage_with(rows: &[&str], stage: Value, changes: Value) -> Self {
        let level = parse_level(stage_file(rows, stage)).unwrap();
        Self::of(World::new(&level, rules(changes), &level.free_for_all(), 1))
    }

    /// Player 1's, from wherever it stands, with a reach of 2 and this fuse.
    fn drop_bomb(&mut self, at: Tile, fuse: Tick) -> &mut Self {
        let bomb = self.world.new_bomb(BombKind::Plain, P1, at, Blast { reach: 2, pierces: false });
        self.world.put_down(Bomb { goes_off_at: Some(self.world.tick() + fuse), ..bomb });
        self
    }

    /// The ticks of the events that have this name in `sim`.
    fn ticks_of(&self, name: &str) -> Vec<Tick> {
        let found = self.find(|event| (json!(event)["event"] == name).then_some(()));
        found.into_iter().map(|(tick, ())| tick).collect()
    }

    fn of(world: World) -> Self {
        Self { world, inputs: Inputs::default(), log: Vec::new() }
    }

    fn lane_with(items: &[Item]) -> Self {
        let mut play = Self::on(LANE);
        play.give(items);
        play
    }

    fn give(&mut self, items: &[Item]) -> &mut Self {
        items.iter().for_each(|&item| self.world.give(P1, item));
        self
    }

    fn run(&mut self, ticks: Tick) -> &mut Self {
        for _ in 0..ticks {
            let tick = self.world.tick();
            self.log.extend(self.world.step(&self.inputs).into_iter().map(|event| (tick, event)));
        }
        self
    }

    /// Runs every tick before this one.
    fn until(&mut self, tick: Tick) -> &mut Self {
        self.run(tick - self.world.tick())
    }

    fn hold_for(&mut self, player: Player, buttons: Buttons, ticks: Tick) -> &mut Self {
        self.inputs[player.index()] = buttons;
        self.run(ticks).inputs[player.index()] = NONE;
        self
    }

    fn hold(&mut self, buttons: Buttons, ticks: Tick) -> &mut Self {
        self.hold_for(P1, buttons, ticks)
    }

    /// One tick down and one tick up.
    fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.hold(buttons, 1).run(1)
    }

    /// Whole tiles, at the duck's present speed.
    fn walk(&mut self, buttons: Buttons, tiles: u32) -> &mut Self {
        let ticks = self.duck().ticks_per_tile(self.world.rules());
        self.hold(buttons, tiles * ticks)
    }

    /// Measures the speed over one tick to the right.
    fn ticks_a_tile(&mut self) -> i64 {
        let before = self.duck().place.coordinates().0;
        let moved = self.hold(RIGHT, 1).duck().place.coordinates().0 - before;
        i64::from(Fixed::TILE) / i64::from(moved)
    }

    fn duck(&self) -> &Duck {
        self.world.duck(P1)
    }

    /// In sixteenths of a tile, which is one tick's walk.
    fn position(&self) -> (i32, i32) {
        let (x, y) = self.duck().place.coordinates();
        (x.to_pixels(16), y.to_pixels(16))
    }

    fn terrain(&self, x: i32, y: i32) -> Terrain {
        self.world.cells()[at(x, y)].terrain
    }

    fn find<T>(&self, pick: impl Fn(Event) -> Option<T>) -> Vec<(Tick, T)> {
        self.log.iter().filter_map(|&(tick, event)| Some((tick, pick(event)?))).collect()
    }

    fn bombs_laid(&self) -> Vec<(Tick, Tile)> {
        self.find(|event| if let Event::Bomb { at, .. } = event { Some(at) } else { None })
    }

    fn barriers_built(&self) -> Vec<(Tick, Tile)> {
        self.find(|event| if let Event::Barrier { at, .. } = event { Some(at) } else { None })
    }

    fn explosions(&self) -> Vec<(Tick, Tile)> {
        self.find(|event| if let Event::Explosion { at, .. } = event { Some(at) } else { None })
    }

    fn flames(&self) -> Vec<(Tick, Tile)> {
        self.find(|event| if let Event::Flame { at } = event { Some(at) } else { None })
    }

    fn monster_steps(&self) -> Vec<(Tick, Tile)> {
        self.find(|event| if let Event::Monster { at, .. } = event { Some(at) } else { None })
    }

    fn death(&self) -> Option<(Tick, Cause)> {
        let own =
            |event| if let Event::Death { player: P1, cause } = event { Some(cause) } else { None };
        self.find(own).pop()
    }

    /// Every victim, and whom it counts for.
    fn kills(&self) -> Vec<(Player, Option<Player>)> {
        let kill = |event| match event {
            Event::Death { player, cause } => Some((player, cause.culprit())),
            _ => None,
        };
        self.find(kill).into_iter().map(|(_, kill)| kill).collect()
    }

    fn bomb_tiles(&self) -> Vec<Tile> {
        self.world.bombs().iter().map(Bomb::tile).collect()
    }

    fn scores(&self) -> Vec<u32> {
        self.world.teams().map(|team| self.world.score(team)).collect()
    }

    fn ending(&self) -> Option<(Tick, Option<Team>)> {
        self.find(|event| if let Event::RoundOver { winner } = event { Some(winner) } else { None })
            .pop()
    }

    fn reaches_out(&self) -> Vec<u32> {
        self.world.bombs().iter().map(|bomb| bomb.blast.reach).collect()
    }
}
