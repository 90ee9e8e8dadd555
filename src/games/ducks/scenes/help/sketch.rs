//! A few seconds of a real round with scripted keys, to show one thing.

use crate::audio::Mixer;
use crate::base::{Random, Tick};
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::{
    Buttons, Event, Goal, Inputs, Item, Level, LevelFile, Player, Rules,
};
use crate::games::ducks::view::Looks;
use crate::games::ducks::{Arena, Plan};
use crate::gfx::{Color, Frame, Rect};
use crate::input::{Button, Key, PadButton};
use crate::stage::Sketch;
use crate::store::RulesFile;
use crate::ui::{Canvas, Hint, Msg};

/// Shorter than in play, since nobody has to run.
const FUSE: Tick = 100;
/// A key's cap stays for this long after it is let go.
const KEY_SHOWN: Tick = 30;

pub(super) struct Script {
    pub(super) goal: Goal,
    /// The arena inside its outer wall.
    pub(super) tiles: [&'static str; 5],
    /// What the first duck picks up, and when.
    pub(super) gifts: &'static [(Tick, Item)],
    /// For each duck, keys and for how many ticks: `BR16` is bomb and right, `S` is the second key,
    /// and `.` is none.
    pub(super) keys: &'static [&'static str],
    pub(super) length: Tick,
}

pub(super) struct Performance {
    script: &'static Script,
    display: RoundDisplay,
    tick: Tick,
}

impl Script {
    pub(super) fn start(&'static self) -> Box<Performance> {
        let mut rules = Rules::standard().as_ref().clone();
        (rules.goal, rules.party, rules.kill_revives) = (self.goal, true, true);
        (rules.item_percent, rules.fuse_ticks, rules.grace_ticks) = (0, FUSE, self.length);
        let wall = "#".repeat(self.tiles[0].len() + 2);
        let inside = self.tiles.iter().map(|row| format!("#{row}#"));
        let tiles = [wall.clone()].into_iter().chain(inside).chain([wall]).collect();
        let level = Level::build(&LevelFile::bare(tiles));
        let arena = Arena::recorded(None, level.expect("a test plays every sketch").into());
        let plan = Plan::filling(&arena, rules.into(), arena.capacity(), &[]);
        let display =
            RoundDisplay::new(Driver::new(&plan, &arena, &mut Random::new(1)), &plan.lineup);
        let mut performance = Box::new(Performance { script: self, display, tick: 0 });
        performance.step(&mut Mixer::new());
        performance
    }

    fn inputs_at(&self, tick: Tick) -> Inputs {
        std::array::from_fn(|duck| {
            self.keys.get(duck).map_or(Buttons::NONE, |keys| held_at(keys, tick))
        })
    }
}

fn held_at(keys: &str, tick: Tick) -> Buttons {
    let mut runs = keys.split(' ').flat_map(|run| {
        let (letters, ticks) = run.split_at(run.find(char::is_numeric).unwrap_or(run.len()));
        let bits = letters.chars().filter_map(|letter| "UDLRBS".find(letter));
        std::iter::repeat_n(Buttons(bits.map(|bit| 1 << bit).sum()), ticks.parse().unwrap_or(1))
    });
    runs.nth(tick as usize).unwrap_or_default()
}

impl Performance {
    pub(super) fn step(&mut self, mixer: &mut Mixer) -> Vec<Event> {
        for &(_, item) in self.script.gifts.iter().filter(|(tick, _)| *tick == self.tick) {
            self.display.driver.give(Player::ALL[0], item);
        }
        self.tick += 1;
        self.display.step(self.script.inputs_at(self.tick - 1), mixer)
    }

    /// The bomb key or the second key, if the first duck has just used one.
    fn key_in_use(&self) -> Option<(Hint, Msg)> {
        let second = Hint::Either(Button::Key(Key::BACKSPACE), Button::Pad(PadButton::East));
        (self.tick.saturating_sub(KEY_SHOWN)..self.tick).rev().find_map(|tick| {
            let held = self.script.inputs_at(tick)[0];
            let bomb = held.has(Buttons::BOMB).then_some((Hint::Confirm, Msg::BOMB));
            bomb.or(held.has(Buttons::BARRIER).then_some((second, Msg::BARRIER)))
        })
    }
}

impl Sketch for Performance {
    fn tick(&mut self, mixer: &mut Mixer) -> bool {
        self.step(mixer);
        self.tick < self.script.length
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (mut whole, mut middle) = (Frame::screen(), Frame::new(area.width, area.height));
        let mut backstage = Canvas::new(&mut whole, canvas.devices, canvas.language, None);
        self.display.view.draw(backstage.frame, self.display.world(), Looks::CALM);
        self.display.view.draw_callouts(&mut backstage, self.display.world());
        let cut = self.display.board().0.centred(area.width, area.height);
        if let Some(key) = self.key_in_use() {
            backstage.hints_in(&[key], cut.row(cut.height - 20, 18));
        }
        middle.paste(&whole, -cut.x, -cut.y);
        canvas.frame.paste(&middle, area.x, area.y);
        canvas.frame.outline(area, Color::INK);
    }
}
