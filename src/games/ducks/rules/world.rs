use std::sync::Arc;

use super::bombs::BombId;
use super::cell::Cell;
use super::flames::FlameFront;
use super::quest::Quest;
use super::rim::Rim;
use super::scatter::Windfall;
use super::{
    Airborne, Avenger, Bomb, Cart, Duck, Effect, Entrant, Event, Goal, Inputs, Level, MAX_PLAYERS,
    Monster, Outcome, Player, Rules, Team, Terrain,
};
use crate::base::{Grid, Random, Tick, Tile, TimerQueue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timer {
    Fuse(BombId),
    Spread(FlameFront),
    BurnOut(Tile),
    EffectEnd(Player, Effect),
    /// For the wall with this place in the spiral.
    Shadow(usize),
    Wall(Tile),
    Aim,
    Salvo,
    Tide,
    Windfall(Windfall),
    Board(Player),
    Respawn(Player),
    KickOff,
}

/// One round. A clone that is given the same inputs stays identical.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct World {
    pub(super) rules: Arc<Rules>,
    /// The tick that the next step will run. It stops on the tick that ends the round.
    pub(super) tick: Tick,
    pub(super) cells: Grid<Cell>,
    pub(super) ducks: Vec<Duck>,
    pub(super) monsters: Vec<Monster>,
    pub(super) bombs: Vec<Bomb>,
    pub(super) airborne: Vec<Airborne>,
    /// Those that have dug in, and can be walked over.
    pub(super) mines: Vec<Bomb>,
    pub(super) next_bomb: BombId,
    pub(super) avengers: Vec<Avenger>,
    pub(super) rim: Rim,
    /// By [`Player::index`] of each team's first duck.
    pub(super) scores: [u32; MAX_PLAYERS],
    /// Who has last been ahead.
    pub(super) last_leader: Option<Team>,
    /// Where the golden egg starts, and balls are kicked off.
    pub(super) centre_spot: Tile,
    /// While nobody holds it.
    pub(super) loose_egg: Option<Tile>,
    pub(super) carts: Vec<Cart>,
    pub(super) quest: Quest,
    pub(super) timers: TimerQueue<Timer>,
    pub(super) random: Random,
    pub(super) spiral: Arc<[Tile]>,
    pub(super) walls_fallen: usize,
    /// When the last team standing wins, if it lives that long.
    pub(super) grace_end: Option<Tick>,
    pub(super) outcome: Option<Outcome>,
    pub(super) events: Vec<Event>,
}

impl World {
    pub(crate) fn new(level: &Level, rules: Arc<Rules>, entrants: &[Entrant], seed: u64) -> Self {
        let is_quest = level.stage.is_some() || rules.goal == Goal::Survival;
        let rules = if is_quest { Arc::new(rules.for_quest(level.stage.as_ref())) } else { rules };
        let duck = |&entrant: &Entrant| {
            let team = if is_quest { Team(entrants[0].player) } else { entrant.team };
            Duck::new(Entrant { team, ..entrant }, &rules)
        };
        let mut random = Random::new(seed);
        let cells = Grid::from_fn(level.terrain.width(), level.terrain.height(), |tile| {
            let terrain = level.terrain[tile];
            let hides_item = terrain == Terrain::Box && random.chance(rules.item_percent);
            let item = if hides_item { random.pick_weighted(rules.stock()) } else { None };
            Cell { item, hazard: level.hazards[tile].filter(|_| rules.party), ..Cell::of(terrain) }
        });
        let monsters = level.monsters.iter().filter(|_| rules.monsters);
        let mut timers = TimerQueue::new();
        if rules.closes_in() {
            timers.schedule(rules.round_ticks, Timer::Shadow(0));
        }
        let mut world = Self {
            tick: 0,
            carts: Cart::all_in(&cells),
            cells,
            ducks: entrants.iter().map(duck).collect(),
            monsters: monsters.map(|&(kind, at)| Monster::new(kind, at)).collect(),
            bombs: Vec::new(),
            airborne: Vec::new(),
            mines: Vec::new(),
            next_bomb: 0,
            avengers: Vec::new(),
            rim: Rim::around(&level.terrain),
            scores: [0; MAX_PLAYERS],
            last_leader: None,
            centre_spot: level.starts[0].1,
            loose_egg: None,
            quest: Quest::default(),
            timers,
            spiral: super::closing::spiral(&level.terrain).into(),
            walls_fallen: 0,
            random,
            grace_end: None,
            outcome: None,
            events: Vec::new(),
            rules,
        };
        world.load_cannons();
        world.await_tide();
        world.prepare_pitch();
        world.lay_out_quest(level);
        world.living_players().for_each(|player| world.equip(player));
        world.living_players().for_each(|player| world.unpack_kit(player, level));
        world
    }

    /// Runs one tick and returns what happened in it. A finished round stands still.
    pub(crate) fn step(&mut self, inputs: &Inputs) -> Vec<Event> {
        if self.outcome.is_none() {
            self.take_presses(inputs);
            self.steer_avengers(inputs);
            self.move_ducks();
            self.move_monsters();
            self.move_quest();
            self.move_carts();
            self.move_airborne();
            self.move_bombs();
            self.tend_mines();
            self.douse_bombs();
            self.run_timers();
            self.collect_items();
            self.pass_curses();
            self.resolve_deaths();
            self.play_for_goal();
            self.play_quest();
            self.judge_round();
            self.tick += Tick::from(self.outcome.is_none());
        }
        std::mem::take(&mut self.events)
    }

    /// One tick after the round's end, for show: flames burn out, and nothing else moves.
    pub(crate) fn smoulder(&mut self) -> Vec<Event> {
        self.tick += 1;
        self.quest.blows.clear();
        self.timers.retain(|timer| matches!(timer, Timer::Spread(_) | Timer::BurnOut(_)));
        self.run_timers();
        std::mem::take(&mut self.events)
    }

    fn run_timers(&mut self) {
        while let Some(timer) = self.timers.pop_due(self.tick) {
            match timer {
                Timer::Fuse(bomb) => self.explode(bomb, None),
                Timer::Spread(front) => self.spread(front),
                Timer::Shadow(index) => self.cast_shadow(index),
                Timer::Wall(tile) => self.drop_wall(tile),
                Timer::BurnOut(tile) => self.burn_out(tile),
                Timer::EffectEnd(player, effect) => self.end_effect(player, effect),
                Timer::Aim => self.aim_cannons(),
                Timer::Salvo => self.fire_cannons(),
                Timer::Tide => self.turn_tide(),
                Timer::Windfall(windfall) => self.land_windfall(windfall),
                Timer::Board(player) => self.board_avenger(player),
                Timer::Respawn(player) => self.respawn(player, self.duck(player).start),
                Timer::KickOff => self.kick_off(),
            }
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn tick(&self) -> Tick {
        self.tick
    }

    pub(crate) fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub(crate) fn ducks(&self) -> &[Duck] {
        &self.ducks
    }

    pub(crate) fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    pub(crate) fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// # Panics
    /// If the player is not in this round.
    pub(crate) fn duck(&self, player: Player) -> &Duck {
        &self.ducks[self.duck_index(player)]
    }

    pub(super) fn duck_mut(&mut self, player: Player) -> &mut Duck {
        let index = self.duck_index(player);
        &mut self.ducks[index]
    }

    fn duck_index(&self, player: Player) -> usize {
        self.ducks.iter().position(|duck| duck.player == player).expect("the player is entered")
    }

    pub(crate) fn living_ducks(&self) -> impl Iterator<Item = &Duck> + Clone {
        self.ducks.iter().filter(|duck| duck.is_alive())
    }

    /// Like [`World::living_ducks`], but leaves the world free to be changed meanwhile.
    pub(super) fn living_players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        let mut living = [None; MAX_PLAYERS];
        self.living_ducks().for_each(|duck| living[duck.player.index()] = Some(duck.player));
        living.into_iter().flatten()
    }

    /// Whether an ordinary duck or monster can step onto the tile.
    pub(crate) fn is_open(&self, tile: Tile) -> bool {
        self.cells[tile].terrain == Terrain::Floor && self.bomb_at(tile).is_none()
    }

    /// For a tile that may be anywhere, even off the grid.
    pub(crate) fn nearest_open(&self, to: Tile) -> Option<Tile> {
        if self.cells.get(to).is_some() && self.is_open(to) {
            return Some(to);
        }
        self.cells.tiles().filter(|&tile| self.is_open(tile)).min_by_key(|tile| tile.distance(to))
    }
}
