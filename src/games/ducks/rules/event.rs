use serde::Serialize;

use super::{Effect, Item, MonsterKind, Player, Team};
use crate::base::Tile;

/// Something that happened in a tick. Pictures, sounds and `sim` all follow these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    Bomb {
        player: Player,
        at: Tile,
    },
    Barrier {
        player: Player,
        at: Tile,
    },
    Detonator {
        player: Player,
    },
    Explosion {
        player: Player,
        at: Tile,
    },
    Flame {
        at: Tile,
    },
    FlameOut {
        at: Tile,
    },
    /// A box is lost to this player's bomb or cart, or else to a cannon.
    BoxHit {
        player: Option<Player>,
        at: Tile,
    },
    Item {
        item: Item,
        at: Tile,
    },
    ItemLost {
        item: Item,
        at: Tile,
    },
    Pickup {
        player: Player,
        item: Item,
    },
    EffectOver {
        player: Player,
        effect: Effect,
    },
    Monster {
        kind: MonsterKind,
        at: Tile,
    },
    MonsterDeath {
        kind: MonsterKind,
        at: Tile,
    },
    Death {
        player: Player,
        #[serde(flatten)]
        cause: Cause,
    },
    Kick {
        player: Player,
        at: Tile,
    },
    Tunnel {
        player: Player,
        from: Tile,
        at: Tile,
    },
    Leap {
        player: Player,
        from: Tile,
        at: Tile,
    },
    Land {
        player: Player,
        at: Tile,
    },
    CartStart {
        player: Player,
        at: Tile,
    },
    CartStop {
        player: Player,
        at: Tile,
    },
    CannonsAim,
    Cannon {
        at: Tile,
    },
    TideIn,
    TideOut,
    /// The tide has put out this player's bomb.
    Doused {
        player: Player,
        at: Tile,
    },
    TimeUp,
    /// A closing wall is about to fall here.
    Shadow {
        at: Tile,
    },
    Wall {
        at: Tile,
    },
    RoundOver {
        winner: Option<Team>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub(crate) enum Cause {
    Flame { by: Player },
    Monster,
    Wall,
    Cannon,
    Cart { by: Player },
}
