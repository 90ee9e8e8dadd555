use super::{Key, MouseButton, PadAxis, PadButton, PadId};
use crate::store::{File, FileError};

/// Everything that a host can tell the arcade, be it SDL or a script.
#[derive(Clone, Debug)]
pub(crate) enum DeviceEvent {
    Key {
        key: Key,
        down: bool,
    },
    /// The character that each key types in the current layout.
    Layout(Vec<(Key, char)>),
    /// Typed or pasted.
    Text(String),
    PadAdded {
        pad: PadId,
        /// The same each time that this pad is plugged in. Pads of one model may share it.
        identity: String,
    },
    /// A device with buttons whose meaning the host does not know.
    JoystickAdded {
        pad: PadId,
        identity: String,
        name: String,
    },
    JoystickPart {
        pad: PadId,
        /// A button such as `b3`, or one direction of a hat or an axis, such as `h0.1` or `-a1`.
        part: String,
        down: bool,
    },
    /// A joystick's too.
    PadRemoved {
        pad: PadId,
    },
    PadButton {
        pad: PadId,
        button: PadButton,
        down: bool,
    },
    PadAxis {
        pad: PadId,
        axis: PadAxis,
        value: i16,
    },
    /// To this place on the frame.
    MouseMoved(i32, i32),
    /// A phone's, which works as the mouse does.
    PadPointer {
        pad: PadId,
        at: (i32, i32),
        clicks: bool,
    },
    MouseButton {
        button: MouseButton,
        down: bool,
    },
    /// One notch, towards the user or away.
    MouseWheel {
        down: bool,
    },
    FocusLost,
    /// Or why the host could not read it.
    FileDropped(Result<File, FileError>),
}

impl DeviceEvent {
    pub(crate) fn is_a_press(&self) -> bool {
        match *self {
            Self::Key { down, .. }
            | Self::JoystickPart { down, .. }
            | Self::PadButton { down, .. }
            | Self::MouseButton { down, .. }
            | Self::PadPointer { clicks: down, .. } => down,
            _ => false,
        }
    }
}
