//! The editor's tools, which have bindings of their own beside the game's.

use crate::games::ducks::controls::INFO;
use crate::input::{Action, Key, PadButton, Scheme};
use crate::stage::{GameInfo, Shortcut};
use crate::ui::Msg;

pub(super) const LAST_BRUSH: Shortcut = Shortcut(&EDITOR, 0);
pub(super) const NEXT_BRUSH: Shortcut = Shortcut(&EDITOR, 1);
pub(super) const FILL: Shortcut = Shortcut(&EDITOR, 2);
pub(super) const MIRROR: Shortcut = Shortcut(&EDITOR, 3);
pub(super) const UNDO: Shortcut = Shortcut(&EDITOR, 4);
pub(super) const REDO: Shortcut = Shortcut(&EDITOR, 5);
pub(super) const TEST: Shortcut = Shortcut(&EDITOR, 6);

pub(crate) static EDITOR: GameInfo = GameInfo {
    id: "editor",
    title: Msg::EDITOR,
    action_names: &[
        Msg::ACTION_LAST_BRUSH,
        Msg::ACTION_NEXT_BRUSH,
        Msg::TOOL_FILL,
        Msg::ACTION_MIRROR,
        Msg::TOOL_UNDO,
        Msg::TOOL_REDO,
        Msg::TOOL_TEST,
    ],
    scheme: Scheme {
        actions: &[
            Action::press("previous"),
            Action::press("next"),
            Action::press("fill"),
            Action::press("mirror"),
            Action::press("undo"),
            Action::press("redo"),
            Action::press("test"),
        ],
        keys: &[&[
            Key::letter('Q'),
            Key::letter('E'),
            Key::letter('F'),
            Key::letter('M'),
            Key::letter('U'),
            Key::letter('R'),
            Key::letter('T'),
        ]],
        pad: &[
            PadButton::LeftShoulder,
            PadButton::RightShoulder,
            PadButton::West,
            PadButton::Select,
            PadButton::LeftTrigger,
            PadButton::RightTrigger,
            PadButton::North,
        ],
        has_cursor: true,
        apart: &[],
    },
    ..INFO
};
