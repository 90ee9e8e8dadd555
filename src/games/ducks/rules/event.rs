use serde::Serialize;

use super::{Attack, Effect, Item, MonsterKind, Mount, Player, Team};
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
    Punch {
        player: Player,
        at: Tile,
    },
    Lift {
        player: Player,
        at: Tile,
    },
    /// By a glove, from a cart on the wall, or a ball over what is in its way.
    Throw {
        player: Player,
        from: Tile,
        at: Tile,
    },
    BombLand {
        at: Tile,
    },
    Keg {
        at: Tile,
    },
    MineDig {
        player: Player,
        at: Tile,
    },
    MineSpring {
        player: Player,
        at: Tile,
    },
    Trick {
        player: Player,
        mount: Mount,
    },
    /// Its mount has taken a hit for it, or else a heart.
    Spared {
        player: Player,
        mount: Option<Mount>,
    },
    Infect {
        player: Player,
        by: Player,
    },
    Scatter {
        player: Player,
    },
    /// A dead duck has got its cart on the outer wall.
    Board {
        player: Player,
    },
    Respawn {
        player: Player,
        at: Tile,
    },
    Paint {
        player: Player,
        at: Tile,
    },
    EggTaken {
        player: Player,
    },
    EggDropped {
        at: Tile,
    },
    KickOff {
        at: Tile,
    },
    /// With who touched the ball last.
    Goal {
        player: Player,
        against: Team,
        at: Tile,
    },
    Lead {
        team: Team,
    },
    Overtime,
    TimeUp,
    /// A closing wall is about to fall here.
    Shadow {
        at: Tile,
    },
    Wall {
        at: Tile,
    },
    /// A monster shows what it is about to do.
    Tell {
        kind: MonsterKind,
        at: Tile,
    },
    MonsterTrick {
        kind: MonsterKind,
        at: Tile,
    },
    /// A charger has run into something.
    Crash {
        at: Tile,
    },
    /// A flame has met a shield or armour.
    Clang {
        at: Tile,
    },
    Portal {
        at: Tile,
    },
    Key {
        at: Tile,
    },
    Feather {
        at: Tile,
    },
    DucklingFreed {
        at: Tile,
    },
    DucklingFled {
        at: Tile,
    },
    DucklingSafe {
        at: Tile,
    },
    BeaconLit {
        at: Tile,
    },
    BeaconOut {
        at: Tile,
    },
    GooseHurt {
        at: Tile,
    },
    Flood,
    ExitOpen {
        at: Tile,
    },
    Revived {
        player: Player,
        at: Tile,
    },
    Wave {
        number: u32,
    },
    BossWarning {
        attack: Attack,
        at: Tile,
    },
    /// One of those that land in this tick.
    Blow {
        at: Tile,
    },
    BossLanding {
        at: Tile,
    },
    BossHurt {
        player: Player,
        at: Tile,
    },
    BossPhase {
        at: Tile,
    },
    BossBeaten {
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
    Flood,
    Boss,
}

impl Cause {
    pub(crate) fn culprit(self) -> Option<Player> {
        match self {
            Self::Flame { by } | Self::Cart { by } => Some(by),
            Self::Monster | Self::Wall | Self::Cannon | Self::Flood | Self::Boss => None,
        }
    }
}
