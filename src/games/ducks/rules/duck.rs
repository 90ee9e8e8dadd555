use super::{BombKind, Buttons, Effect, Entrant, Item, Mount, Place, Player, Rules, Team};
use crate::base::{Direction, Tick, Tile};

/// While a duck is carried its keys do nothing, and only a closing wall can harm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Carried {
    Cart,
    Leap { from: Tile, lands_at: Tick },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duck {
    pub(crate) player: Player,
    pub(crate) team: Team,
    pub(crate) start: Tile,
    /// Its handicap and catch-up together: hearts above 0, and slowness below.
    pub(crate) edge: i32,
    pub(crate) place: Place,
    pub(crate) facing: Direction,
    pub(crate) died_at: Option<Tick>,
    /// How many bombs may be out at a time. Like `reach`, it ignores curses.
    pub(crate) bombs: u32,
    pub(crate) reach: u32,
    /// How many barriers may stand at a time.
    pub(crate) barriers: u32,
    pub(crate) detonator: bool,
    pub(crate) skates: bool,
    pub(crate) kick: bool,
    pub(crate) pierce: bool,
    pub(crate) line_bomb: bool,
    /// Pairs beyond the first.
    pub(crate) stacked_skates: u32,
    pub(crate) punch: bool,
    pub(crate) glove: bool,
    /// What its second bomb out is.
    pub(crate) special: BombKind,
    pub(crate) mount: Option<Mount>,
    pub(crate) trick_ready_at: Tick,
    /// Each takes one hit for it.
    pub(crate) hearts: u32,
    pub(crate) has_egg: bool,
    /// Until then no curse passes to it or from it.
    pub(super) untouchable_until: Tick,
    /// How many it has picked up of each of [`Item::LASTING`].
    pub(super) gathered: [u8; Item::LASTING.len()],
    /// The way that it went by itself in the last tick.
    pub(crate) momentum: Option<Direction>,
    pub(crate) carried: Option<Carried>,
    pub(super) effect_ends: [Option<Tick>; Effect::COUNT],
    /// Skates soften `slow` only if the duck had them when the curse struck.
    pub(super) slowed_on_skates: bool,
    /// Its time as a ghost ran out this tick, inside something solid.
    pub(super) entombed: bool,
    /// Its tile before this tick's movement.
    pub(super) came_from: Tile,
    pub(super) held: Buttons,
    /// The four directions, the most recently pressed first.
    pub(super) press_order: [Direction; 4],
}

impl Duck {
    pub(super) fn new(entrant: Entrant, rules: &Rules) -> Self {
        Self {
            player: entrant.player,
            team: entrant.team,
            start: entrant.start,
            edge: rules.handicap_of(entrant.player),
            place: Place::centre_of(entrant.start),
            facing: Direction::Down,
            died_at: None,
            bombs: rules.start_bombs,
            reach: rules.start_reach,
            barriers: 0,
            detonator: false,
            skates: false,
            kick: false,
            pierce: false,
            line_bomb: false,
            stacked_skates: 0,
            punch: false,
            glove: false,
            special: BombKind::Plain,
            mount: None,
            trick_ready_at: 0,
            hearts: 0,
            has_egg: false,
            untouchable_until: 0,
            gathered: Default::default(),
            momentum: None,
            carried: None,
            effect_ends: [None; Effect::COUNT],
            slowed_on_skates: false,
            entombed: false,
            came_from: entrant.start,
            held: Buttons::NONE,
            press_order: Direction::ALL,
        }
    }

    pub(crate) fn tile(&self) -> Tile {
        self.place.tile
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.died_at.is_none()
    }

    pub(crate) fn has(&self, effect: Effect) -> bool {
        self.effect_end(effect).is_some()
    }

    pub(crate) fn effect_end(&self, effect: Effect) -> Option<Tick> {
        self.effect_ends[effect as usize]
    }

    pub(crate) fn is_cursed(&self) -> bool {
        Effect::CURSES.into_iter().any(|curse| self.has(curse))
    }

    /// Whether its keys do nothing just now.
    pub(crate) fn is_busy(&self) -> bool {
        let is_held = [Effect::Shell, Effect::Charge, Effect::Dazed].map(|effect| self.has(effect));
        self.carried.is_some() || is_held.contains(&true)
    }

    /// Whether they share a tile, or have just passed each other.
    pub(super) fn touches(&self, other: &Self) -> bool {
        let swapped_tiles = self.came_from == other.tile() && self.tile() == other.came_from;
        let are_on_foot = self.carried.is_none() && other.carried.is_none();
        self.player != other.player && are_on_foot && (self.tile() == other.tile() || swapped_tiles)
    }

    /// In the dark, a duck shows its lantern for as long as it moves.
    pub(crate) fn carries_light(&self) -> bool {
        self.momentum.is_some() || self.carried.is_some()
    }

    pub(crate) fn ticks_per_tile(&self, rules: &Rules) -> Tick {
        let own = match (self.has(Effect::Slow), self.skates, self.stacked_skates) {
            _ if self.has(Effect::Charge) => return rules.toys.charge_pace_ticks,
            (true, ..) if self.slowed_on_skates => rules.walk_ticks,
            (true, ..) => rules.slow_ticks,
            (false, false, _) => rules.walk_ticks,
            (false, true, 0) => rules.skate_ticks,
            (false, true, pairs) => rules.stacked_skate_ticks[pairs as usize - 1],
        };
        own + self.edge.min(0).unsigned_abs() * rules.handicap_ticks
            + Tick::from(self.has_egg) * rules.modes.egg_drag_ticks
    }

    /// The reach of a bomb laid now.
    pub(super) fn bomb_reach(&self, rules: &Rules) -> u32 {
        if self.has(Effect::ShortReach) { rules.cursed_reach } else { self.reach }
    }
}
