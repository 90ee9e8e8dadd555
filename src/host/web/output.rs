//! What the page takes from the arcade.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Arcade;
use super::errands::Parcel;
use crate::arcade::Thumb;
use crate::base::Tick;
use crate::gfx::{Frame, PALETTE};
use crate::input::{PadId, Rumble};
use crate::stage::Face;

/// While nothing is pressed. It costs a drawing, and a screen reader needs no more.
const DESCRIBED_EVERY: Tick = 12;

#[wasm_bindgen(getter_with_clone)]
pub struct Description {
    pub scene: String,
    pub language: String,
    pub text: Vec<String>,
    /// The labels of a touch screen's two buttons, or none if this screen is better without.
    pub thumbs: Vec<String>,
    /// Whether taps on the picture could not stand in for the thumbs.
    #[wasm_bindgen(js_name = isSteering)]
    pub is_steering: bool,
    #[wasm_bindgen(js_name = isAiming)]
    pub is_aiming: bool,
}

#[wasm_bindgen]
pub struct Shake {
    pub pad: u32,
    pub percent: u8,
    pub milliseconds: u32,
}

#[wasm_bindgen]
impl Arcade {
    /// Where in the memory the picture is, as RGBA. There is none while the last one will do.
    pub fn draw(&mut self) -> Option<usize> {
        if self.app.is_still() || self.undrawn_for < self.app.ticks_a_frame() {
            return None;
        }
        self.undrawn_for = 0;
        self.app.draw(&mut self.frame);
        let rgba = PALETTE.map(|argb| argb.rotate_left(8).to_be());
        self.picture.clear();
        self.picture.extend(self.frame.pixels().iter().map(|&pixel| rgba[usize::from(pixel)]));
        Some(self.picture.as_ptr().addr())
    }

    /// All of the left channel, and then all of the right.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0; 2 * frames];
        self.app.mix(&mut samples);
        let channel = |first| samples.iter().skip(first).step_by(2);
        channel(0).chain(channel(1)).map(|&sample| f32::from(sample) / 32768.0).collect()
    }

    pub fn describe(&mut self) -> Description {
        self.undescribed_for = 0;
        let (said, face) = (self.app.transcribe(&mut Frame::new(1, 1)), self.app.face());
        let label = |name| crate::ui::Text::from(name).translate(said.language);
        let thumbs = if self.app.wants_text() { Vec::new() } else { Thumb::labels(&face) };
        Description {
            text: said.text(),
            language: said.language.code().into(),
            thumbs: thumbs.into_iter().map(label).collect(),
            is_steering: matches!(face, Face::Steering(_)),
            is_aiming: matches!(face, Face::Pointer),
            scene: said.scene,
        }
    }

    #[wasm_bindgen(js_name = describeIfDue)]
    pub fn describe_if_due(&mut self) -> Option<Description> {
        (self.undescribed_for >= DESCRIBED_EVERY && !self.app.is_still()).then(|| self.describe())
    }

    #[wasm_bindgen(js_name = takeRumbles)]
    pub fn take_rumbles(&mut self) -> Vec<Shake> {
        let of_pads = self.rumbles.extract_if(.., |rumble| rumble.pad != PadId::TOUCH_SCREEN);
        let shake =
            |Rumble { pad, percent, milliseconds }| Shake { pad: pad.0, percent, milliseconds };
        of_pads.map(shake).collect()
    }

    /// In milliseconds.
    #[wasm_bindgen(js_name = takeThumbRumble)]
    pub fn take_thumb_rumble(&mut self) -> u32 {
        let own = self.rumbles.extract_if(.., |rumble| rumble.pad == PadId::TOUCH_SCREEN);
        own.map(Rumble::as_buzz).max().unwrap_or(0)
    }

    #[wasm_bindgen(js_name = takeWishForFile)]
    pub fn take_wish_for_file(&self) -> bool {
        self.errands.wants_file.take()
    }

    #[wasm_bindgen(js_name = takeParcels)]
    pub fn take_parcels(&self) -> Vec<Parcel> {
        self.errands.parcels.take()
    }

    #[wasm_bindgen(js_name = wantsText)]
    pub fn wants_text(&self) -> bool {
        self.app.wants_text()
    }

    #[wasm_bindgen(js_name = takesCommands)]
    pub fn takes_commands(&self) -> bool {
        self.app.takes_commands()
    }

    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen(&self) -> bool {
        self.app.is_fullscreen()
    }

    #[wasm_bindgen(js_name = hasScanlines)]
    pub fn has_scanlines(&self) -> bool {
        self.app.has_scanlines()
    }
}

impl Arcade {
    /// After a press the text has probably changed.
    pub(super) fn describe_soon(&mut self) {
        self.undescribed_for = DESCRIBED_EVERY;
    }
}
