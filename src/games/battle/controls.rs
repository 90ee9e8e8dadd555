//! The keys and buttons beyond those of any menu.

use crate::gfx::sprites::unit_dragon;
use crate::input::{Action, Key, PadButton, Scheme};
use crate::stage::{GameInfo, Shortcut};
use crate::ui::Msg;

pub(super) const HERO: Shortcut = Shortcut(&INFO, 0);
pub(super) const WAIT: Shortcut = Shortcut(&INFO, 1);
pub(super) const NEXT: Shortcut = Shortcut(&INFO, 2);
pub(super) const AUTO: Shortcut = Shortcut(&INFO, 3);
pub(super) const SPEED: Shortcut = Shortcut(&INFO, 4);
pub(super) const LOG: Shortcut = Shortcut(&INFO, 5);
pub(super) const SUGGEST: Shortcut = Shortcut(&INFO, 6);
pub(super) const SELL: Shortcut = Shortcut(&INFO, 7);
/// Leaves the shop, and then the placing.
pub(super) const READY: Shortcut = WAIT;

pub(super) static INFO: GameInfo = GameInfo {
    id: "battle",
    title: Msg::BATTLE,
    tagline: Msg::BATTLE_TAGLINE,
    mascot: unit_dragon::IDLE,
    action_names: &[
        Msg::SHOP_HERO,
        Msg::ACTION_WAIT,
        Msg::ACTION_NEXT,
        Msg::ACT_AUTO,
        Msg::ACTION_SPEED,
        Msg::ACT_LOG,
        Msg::HINT_SUGGEST,
        Msg::ACTION_SELL,
    ],
    scheme: Scheme {
        actions: &[
            Action::press("hero"),
            Action::press("wait"),
            Action::press("next"),
            Action::press("auto"),
            Action::press("speed"),
            Action::press("log"),
            Action::press("suggest"),
            Action::press("sell"),
        ],
        keys: &[&[
            Key::letter('H'),
            Key::SPACE,
            Key::TAB,
            Key::letter('C'),
            Key::letter('F'),
            Key::letter('L'),
            Key::letter('R'),
            Key::DELETE,
        ]],
        pad: &[
            PadButton::West,
            PadButton::North,
            PadButton::RightShoulder,
            PadButton::RightTrigger,
            PadButton::LeftShoulder,
            PadButton::Select,
            PadButton::LeftShoulder,
            PadButton::West,
        ],
        has_cursor: true,
        // Of each pair, the first is the fight's and the second the shop's.
        apart: &[[4, 6], [0, 7]],
    },
};
