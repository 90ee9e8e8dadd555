//! How a round looks and sounds. It reads the world and its events, and never changes either.

mod art;
mod avengers;
mod bestiary;
mod blueprint;
mod board;
mod bombs;
mod border;
mod boss;
mod callouts;
mod clock;
mod costume;
mod duck;
mod effects;
mod feathers;
mod figures;
mod floor;
mod hazards;
mod landmarks;
mod layout;
mod light;
mod monsters;
mod notes;
mod passing;
mod pitch;
mod plates;
mod portraits;
mod preview;
mod props;
mod quest;
mod quest_effects;
mod quest_plates;
mod scenery;
mod scorch;
mod setting;
mod site;
mod sounds;
mod stance;
mod tags;
mod themes;
mod tiling;
mod weather;

pub(super) use art::{
    hazard_name, item_name, item_sprite, mode_aim, mode_icon, mode_name, mount_sprite, shown_score,
};
pub(super) use bestiary::{boss_art, monster_name, monster_sprite, monster_text};
pub(super) use blueprint::{Blueprint, draw_brush};
pub(super) use board::Board;
pub(super) use clock::draw_clock_face;
pub(super) use costume::{feathers_of, flag_picture, seat_tint, tint_of};
pub(super) use duck::draw_walker;
pub(super) use notes::{Note, walking_prompt};
pub(super) use plates::draw_wins;
pub(crate) use portraits::draw_mascots;
pub(super) use portraits::draw_portrait;
pub(super) use preview::Preview;
pub(super) use quest_plates::{objective_aim, objective_icon};
pub(super) use themes::theme_name;

use self::callouts::Callouts;
use self::costume::Tints;
use self::effects::Effects;
use self::figures::Figures;
use self::scorch::ScorchMarks;
use self::setting::Setting;
use self::site::Site;
use self::themes::ThemeArt;
use super::lineup::Lineup;
use super::rules::{Event, Level, Player, Tally, World};
use crate::audio::{Mixer, Song};
use crate::base::Tick;
use crate::gfx::sprites::MARKER;
use crate::gfx::{DrawList, Frame, Rect};
use crate::stage::Settings;
use crate::ui::Canvas;

const TILE: i32 = 24;

/// What the players can switch off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Looks {
    pub(super) shake: bool,
    pub(super) flashes: bool,
}

impl Looks {
    pub(super) const CALM: Self = Self { shake: false, flashes: false };
}

impl From<&Settings> for Looks {
    fn from(settings: &Settings) -> Self {
        Self { shake: settings.shake, flashes: settings.flashes }
    }
}

/// What every part of the picture needs to know.
#[derive(Clone, Copy)]
struct Sight<'a> {
    world: &'a World,
    /// With the shake in it.
    board: Board,
    shake: (i32, i32),
    art: &'static ThemeArt,
    lineup: &'a Lineup,
    tints: Tints,
    /// For idle animation. Unlike the world's tick, it runs during the countdown.
    clock: Tick,
    flashes: bool,
}

impl Sight<'_> {
    fn flames(self) -> impl Iterator<Item = Rect> {
        self.world
            .cells()
            .iter()
            .filter_map(move |(tile, cell)| cell.fire.map(|_| self.board.tile(tile)))
    }

    fn bombs(self) -> impl Iterator<Item = Rect> {
        self.world.bombs().iter().map(move |bomb| self.board.place(bomb.place))
    }

    fn dangers(self) -> impl Iterator<Item = Rect> {
        let monsters = self.world.monsters().iter().map(|monster| monster.place);
        let carts = self.world.carts().iter().filter_map(|cart| cart.rider.and(Some(cart.place)));
        self.flames()
            .chain(self.bombs())
            .chain(monsters.chain(carts).map(move |place| self.board.place(place)))
    }

    /// All that a landmark must not hide.
    fn sights(self) -> Vec<Rect> {
        let ducks = self.world.living_ducks().filter(|duck| !self.world.hides(duck));
        let items = self.world.cells().iter().filter(|(_, cell)| cell.visible_item().is_some());
        let items = items.map(|(tile, _)| self.board.tile(tile));
        let carts = self.world.avengers().iter().map(|one| avengers::whereabouts(one, self));
        let ducks = ducks.map(|duck| self.board.place(duck.place)).chain(carts);
        self.dangers().chain(ducks).chain(items).collect()
    }
}

pub(super) struct RoundView {
    clock: Tick,
    setting: Setting,
    scorch_marks: ScorchMarks,
    figures: Figures,
    lineup: Lineup,
    tints: Tints,
    effects: Effects,
    callouts: Callouts,
    /// It stands still once the round is over.
    ticks_played: Tick,
    par_seconds: Option<u32>,
    /// Online, the ducks of the people at this screen.
    pub(super) own: Vec<Player>,
}

impl RoundView {
    pub(super) fn new(world: &World, level: &Level, lineup: &Lineup) -> Self {
        let mut setting = Setting::new(&Site::of_level(level, world.rules().party));
        let (scorch_marks, effects) =
            (ScorchMarks::new(world), Effects::new(setting.board, setting.art));
        setting.follow(world, &scorch_marks, lineup);
        Self {
            clock: 0,
            setting,
            scorch_marks,
            figures: Figures::new(world, lineup),
            lineup: lineup.clone(),
            tints: Tints::new(lineup),
            effects,
            callouts: Callouts::default(),
            ticks_played: world.tick(),
            par_seconds: level.stage.as_ref().map(|stage| stage.par_seconds),
            own: Vec::new(),
        }
    }

    pub(super) fn board(&self) -> Board {
        self.setting.board
    }

    pub(super) fn song(&self, world: &World) -> Song {
        match (&world.quest().boss, world.quest().waves) {
            (Some(boss), _) => boss_art(boss.plan.kind).song,
            (_, Some(_)) => Song::Waves,
            _ => self.setting.art.song,
        }
    }

    /// Once a tick, with what happened in it.
    pub(super) fn follow(&mut self, world: &World, events: &[Event], mixer: &mut Mixer) {
        self.clock += 1;
        if world.outcome().is_none() {
            self.ticks_played = world.tick();
        }
        self.scorch_marks.follow(world, events);
        self.setting.follow(world, &self.scorch_marks, &self.lineup);
        self.figures.follow(world, mixer);
        self.effects.follow(world, events, &self.lineup, self.clock);
        self.callouts.follow(world, events);
        sounds::play(world, events, mixer);
    }

    fn sight<'a>(&'a self, world: &'a World, looks: Looks) -> Sight<'a> {
        let shake = if looks.shake { self.effects.shake() } else { (0, 0) };
        let (board, art) = (self.board().moved(shake), self.setting.art);
        Sight {
            world,
            board,
            shake,
            art,
            lineup: &self.lineup,
            tints: self.tints,
            clock: self.clock,
            flashes: looks.flashes,
        }
    }

    /// The ground and the light on it, then all that stands, sorted by its feet, then what flies.
    pub(super) fn draw(&self, frame: &mut Frame, world: &World, looks: Looks) {
        let (sight, mut list) = (self.sight(world, looks), DrawList::default());
        let Sight { board, shake, clock, .. } = sight;
        self.setting.scenery.draw(frame, clock, shake);
        hazards::draw(frame, &mut list, sight);
        quest::draw_floor(frame, sight);
        self.effects.draw_below(frame, sight);
        light::draw_darkness(frame, sight, &self.figures);
        light::draw_firelight(frame, sight);
        self.setting.landmarks.draw(frame, &mut list, board, clock, &sight.sights());
        pitch::draw(frame, &mut list, sight);
        bombs::draw_below(frame, sight);
        monsters::draw_warnings(frame, sight);
        boss::draw(frame, &mut list, sight);
        quest::draw(frame, &mut list, sight);
        props::draw(frame, &mut list, sight);
        bombs::draw(frame, &mut list, sight);
        self.figures.draw(frame, &mut list, sight);
        let cheers = self.effects.is_cheered(clock) || world.outcome().is_some();
        self.setting.border.list(&mut list, clock, shake, cheers);
        list.draw(frame);
        self.figures.draw_gauges(frame, sight);
        props::draw_falling_walls(frame, sight);
        self.effects.draw_above(frame, sight);
        weather::draw(frame, sight.art, clock);
    }

    /// An arrow over the duck to watch.
    pub(super) fn point_out(&self, frame: &mut Frame, world: &World, player: Player) {
        let over = self.board().place(world.duck(player).place);
        let marker = MARKER.frame(0).tinted(self.tints.of(player));
        frame.draw_centred(marker, over.moved(0, -28 + (self.clock / 4 % 2) as i32));
    }

    /// The interface, which does not shake.
    pub(super) fn draw_interface(
        &self,
        canvas: &mut Canvas,
        world: &World,
        tally: &Tally,
        note_for: impl Fn(Player) -> Option<Note>,
    ) {
        let (board, count) = (self.board(), world.ducks().len());
        let mut notes = Vec::new();
        for (index, (figure, duck)) in self.figures.0.iter().zip(world.ducks()).enumerate() {
            // On a quest the ducks keep to the left, and the goal has the right.
            let plate = board.plate(index, if world.is_quest() { 2 * count } else { count });
            plates::draw(canvas, world, duck, &figure.member, &self.own, tally, plate);
            notes.extend(note_for(duck.player).map(|note| (note, &figure.member, plate)));
        }
        for (index, (note, member, plate)) in notes.iter().enumerate() {
            note.draw(canvas, member, board.note(*plate, index, notes.len()));
        }
        if world.is_quest() {
            quest_plates::draw_clock(
                canvas,
                self.ticks_played,
                self.par_seconds,
                board.clock_plate(),
            );
            quest_plates::draw(canvas, world, board.goal_plate());
        } else {
            clock::draw(canvas, world, board.clock_plate());
        }
        tags::draw(canvas, &self.figures, &self.own, self.sight(world, Looks::CALM));
        self.draw_callouts(canvas, world);
    }

    pub(super) fn draw_callouts(&self, canvas: &mut Canvas, world: &World) {
        self.callouts.draw(canvas, self.sight(world, Looks::CALM));
        canvas.begin_layer(canvas.age);
    }
}
