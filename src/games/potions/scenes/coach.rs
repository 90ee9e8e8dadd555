//! Tips for someone who plays alone. Each comes once, when the thing that it is about is in the
//! air, and all that flies waits a little for them to act on it.

use crate::audio::{Mixer, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::progress::Progress;
use crate::games::potions::rules::{Cargo, Event, Flier, Happening, Kind, Use, World};
use crate::games::potions::view::{LABORATORY, RECIPE_CARDS, SeatKeys};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Prompt, Style};

/// A tip about a flier starts while that is within these bounds, and may slow it from the last on.
const FURTHEST_X: i32 = 470;
const NEAREST_X: i32 = 150;
const SLOWS_FROM_X: i32 = 190;
const LONGEST_SLOWING: Tick = 4 * TICKS_PER_SECOND;
/// Time to read one, even if its flier has gone.
const SHORTEST: Tick = 7 * TICKS_PER_SECOND / 2;
const AUTO_AFTER_POTIONS: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tip {
    Catch,
    Needs,
    Spoilt,
    LetPass,
    Swap,
    Dodge,
    PowerUp,
    Auto,
}

impl Tip {
    const ALL: [Self; 8] = [
        Self::Catch,
        Self::Needs,
        Self::Spoilt,
        Self::LetPass,
        Self::Swap,
        Self::Dodge,
        Self::PowerUp,
        Self::Auto,
    ];

    /// In the saves.
    fn id(self) -> &'static str {
        match self {
            Self::Catch => "catch",
            Self::Needs => "needs",
            Self::Spoilt => "spoilt",
            Self::LetPass => "let_pass",
            Self::Swap => "swap",
            Self::Dodge => "dodge",
            Self::PowerUp => "power_up",
            Self::Auto => "auto",
        }
    }

    /// The one that suits this flier just now.
    fn about(flier: &Flier, world: &World) -> Option<Self> {
        let (lab, alchemist) = world.seat(0);
        match flier.seen_cargo(lab.clock.now)? {
            Cargo::Ingredient(ingredient) => Some(match lab.use_of(ingredient, alchemist) {
                Use::Finishes | Use::Helps => Self::Catch,
                Use::HelpsOther { .. } => Self::Swap,
                Use::Useless => Self::LetPass,
            }),
            Cargo::Poison => Some(Self::Dodge),
            Cargo::PowerUp(_) => Some(Self::PowerUp),
            Cargo::Rainbow | Cargo::Bat => None,
        }
    }

    fn is_heeded(self, flier: &Flier, world: &World) -> bool {
        let (lab, alchemist) = world.seat(0);
        let is_in_line = flier.is_in_line_with(lab.height_at(alchemist.notch));
        match self {
            Self::Catch => is_in_line,
            Self::LetPass | Self::Dodge => !is_in_line,
            Self::Swap => Self::about(flier, world) != Some(Self::Swap),
            Self::Needs | Self::Spoilt | Self::PowerUp | Self::Auto => true,
        }
    }

    fn wording(self, keys: &SeatKeys) -> (Msg, &[Prompt]) {
        match self {
            Self::Catch if keys.is_touch => (Msg::TIP_CATCH_BY_TOUCH, &keys.steering),
            Self::Catch if keys.is_a_pad => (Msg::TIP_CATCH_BY_PAD, &keys.steering),
            Self::Catch => (Msg::TIP_CATCH, &keys.steering),
            Self::Needs => (Msg::TIP_NEEDS, &[]),
            Self::Spoilt => (Msg::TIP_SPOILT, &[]),
            Self::LetPass => (Msg::TIP_LET_PASS, &[]),
            Self::Swap => (Msg::TIP_SWAP, keys.next.as_slice()),
            Self::Dodge => (Msg::TIP_DODGE, &[]),
            Self::PowerUp => (Msg::TIP_POWER_UP, &[]),
            Self::Auto => (Msg::TIP_AUTO, keys.auto.as_slice()),
        }
    }
}

struct Showing {
    tip: Tip,
    /// By its number, while it has yet to arrive.
    flier: Option<u32>,
    age: Tick,
    is_slowing: bool,
    slowed_for: Tick,
}

pub(super) struct Coach {
    to_give: Vec<Tip>,
    given: Vec<Tip>,
    showing: Option<Showing>,
}

impl Coach {
    /// The first lesson always has its tips, for whoever is new on the couch.
    pub(super) fn new(world: &World, progress: &Progress) -> Self {
        let is_due =
            |tip: &Tip| !progress.tips.contains(tip.id()) || world.variant.kind == Kind::Lesson(0);
        Self {
            to_give: Tip::ALL.into_iter().filter(is_due).collect(),
            given: vec![],
            showing: None,
        }
    }

    pub(super) fn tips_given(&self) -> impl Iterator<Item = &'static str> {
        self.given.iter().map(|tip| tip.id())
    }

    pub(super) fn needs_time(&self) -> bool {
        self.showing.as_ref().is_some_and(|showing| showing.is_slowing)
    }

    pub(super) fn pointed_out(&self) -> Option<u32> {
        self.showing.as_ref()?.flier
    }

    pub(super) fn follow(&mut self, world: &World, news: &[Happening], mixer: &mut Mixer) {
        let is_spoilt = news.iter().any(|one| matches!(one.event, Event::Spilled(_)))
            && self.to_give.contains(&Tip::Spoilt);
        if is_spoilt {
            // It cannot wait, so the one that it cuts short comes again.
            self.to_give.extend(self.showing.take().map(|showing| showing.tip));
        }
        let Some(showing) = &mut self.showing else {
            let urgent = is_spoilt.then_some((Tip::Spoilt, None));
            if let Some((tip, flier)) = urgent.or_else(|| self.choose(world)) {
                self.to_give.retain(|&other| other != tip);
                self.showing =
                    Some(Showing { tip, flier, age: 0, is_slowing: false, slowed_for: 0 });
                mixer.play(Sound::Tip);
            }
            return;
        };
        let lab = &world.labs[0];
        let flier = lab.incoming.iter().find(|flier| Some(flier.number) == showing.flier);
        let must_wait = |flier: &Flier| {
            flier.x(lab.clock.now) < SLOWS_FROM_X && !showing.tip.is_heeded(flier, world)
        };
        showing.is_slowing = flier.is_some_and(must_wait) && showing.slowed_for < LONGEST_SLOWING;
        showing.slowed_for += Tick::from(showing.is_slowing);
        (showing.flier, showing.age) = (flier.map(|flier| flier.number), showing.age + 1);
        if showing.tip == Tip::Needs && lab.alchemists[0].mix_in_hand().is_empty() {
            // The bubble has nothing to show now. A tip that was only glimpsed comes again.
            let was_read = showing.age >= SHORTEST / 2;
            if was_read { &mut self.given } else { &mut self.to_give }.push(Tip::Needs);
            self.showing = None;
        } else if flier.is_none() && showing.age >= SHORTEST || world.is_over() {
            self.given.push(showing.tip);
            self.showing = None;
        }
    }

    fn choose(&self, world: &World) -> Option<(Tip, Option<u32>)> {
        let (lab, alchemist) = world.seat(0);
        let is_due = |tip: &Tip| self.to_give.contains(tip) && !world.is_over();
        if is_due(&Tip::Needs) && !alchemist.mix_in_hand().is_empty() {
            return Some((Tip::Needs, None));
        }
        // Only of the nearest ingredient is it sure that its mark will not change.
        let next = lab.incoming.iter().find(|flier| matches!(flier.cargo, Cargo::Ingredient(_)));
        let is_sure =
            |flier: &&Flier| Some(*flier) == next || !matches!(flier.cargo, Cargo::Ingredient(_));
        let is_near = |flier: &&Flier| (NEAREST_X..FURTHEST_X).contains(&flier.x(lab.clock.now));
        let about_a_flier =
            lab.incoming.iter().filter(is_sure).filter(is_near).find_map(|flier| {
                Some((Tip::about(flier, world).filter(is_due)?, Some(flier.number)))
            });
        let could_use_auto = !alchemist.auto
            && alchemist.rack.vessels.len() > 2
            && lab.potions >= AUTO_AFTER_POTIONS;
        about_a_flier.or((is_due(&Tip::Auto) && could_use_auto).then_some((Tip::Auto, None)))
    }

    /// On the floor, or else over the recipes, which are missed least.
    pub(super) fn draw(&self, canvas: &mut Canvas, keys: &SeatKeys, is_floor_taken: bool) {
        let Some(showing) = &self.showing else { return };
        let (words, prompts) = showing.tip.wording(keys);
        let floor = LABORATORY.row(LABORATORY.height - 30, 28).after(140);
        let room = if is_floor_taken { RECIPE_CARDS.row(8, 28) } else { floor }.inset(3, 0);
        let keys_width: i32 = prompts.iter().map(|key| canvas.prompt_width(key) + 3).sum();
        let style = Style::DARK_HEADING;
        let style = canvas.fitting(&words.into(), room.after(keys_width + 24), style);
        let width = canvas.measure(&words.into(), style) + keys_width + 20;
        let plate = room.centred(width.min(room.width), room.height);
        canvas.begin_layer(showing.age);
        let plate: Rect = canvas.eased(plate);
        canvas.outlined_bevel(plate, Color::CREAM, Color::WHITE);
        if !prompts.is_empty() {
            let caps = plate.column(5, keys_width + 3).inset(0, 5);
            canvas.rounded(caps, Color::INK);
            canvas.prompts(prompts, caps);
        }
        canvas.write(words, plate.after(keys_width + 12), style);
    }
}
