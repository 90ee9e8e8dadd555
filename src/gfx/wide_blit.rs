//! Backdrops and other wide pictures, put on a frame by the processor's vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::picture::{TINTED, TRANSPARENT};
use super::sprite::Makeup;
use super::{Frame, Picture, Rect};

pub(super) const NARROWEST: usize = 64;

impl Frame {
    /// `seen` is the visible part of a picture at `(x, y)`, and is at least [`NARROWEST`] wide.
    pub(super) fn blit_wide(&mut self, picture: &Picture, (x, y): (i32, i32), seen: Rect) {
        let mut shades = [0; NARROWEST];
        shades[..4].copy_from_slice(&picture.tint.0.map(|color| color.index()));
        dispatch!(Level::new(), simd => {
            let shades = (picture.makeup == Makeup::Tinted).then(|| u8x64::from_slice(simd, &shades));
            for top in seen.y..seen.bottom() {
                let start = ((top - y) * picture.width + seen.x - x) as usize;
                let source = &picture.indices[start..][..seen.width as usize];
                let target = self.row_mut(seen, top);
                // The last vector may overlap the one before it: covering twice changes nothing.
                for place in (0..source.len()).step_by(NARROWEST) {
                    let place = place.min(source.len() - NARROWEST);
                    let own = u8x64::from_slice(simd, &source[place..][..NARROWEST]);
                    cover(&mut target[place..][..NARROWEST], own, shades);
                }
            }
        });
    }
}

#[inline(always)]
fn cover<S: Simd>(target: &mut [u8], own: u8x64<S>, shades: Option<u8x64<S>>) {
    let colors = match shades {
        Some(shades) => own.simd_lt(TINTED).select(own, shades.swizzle_dyn(own & 3)),
        None => own,
    };
    let below = u8x64::from_slice(own.simd, target);
    own.simd_lt(TRANSPARENT).select(colors, below).store_slice(target);
}
