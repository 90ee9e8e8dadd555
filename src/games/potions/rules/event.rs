use super::{Mix, Order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Swapped,
    AutoSwitched,
    Caught {
        ingredient: usize,
    },
    Brewed {
        recipe: usize,
        points: u32,
    },
    MultiplierRose,
    /// So many potions in quick succession.
    Combination(u32),
    Spilled(Mix),
    Poisoned,
    Shielded,
    Missed {
        y: i32,
    },
    LifeLost,
    PowerUp(usize),
    PowerUpOver,
    PaceRose,
    DraughtTurned,
    BatDived,
    Robbed {
        ingredient: usize,
    },
    BatBumped {
        points: u32,
    },
    Served {
        order: Order,
        points: u32,
    },
    CustomerLeft(Order),
    Juggled,
    Dropped {
        ingredient: usize,
    },
    Passed,
    NothingToPass,
    Cursed {
        rival: usize,
    },
    Fainted {
        points_lost: u32,
    },
}

/// An event, and whom it befell. What concerns a whole laboratory goes to its first alchemist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Happening {
    pub(crate) player: usize,
    pub(crate) event: Event,
}
