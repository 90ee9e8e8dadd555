use std::cell::RefCell;

use crate::gfx::{Frame, Rect};
use crate::ui::Canvas;

/// A part of a full screen's scenery. It is painted anew only when its subject or its size changes.
pub(crate) struct Vignette<S>(RefCell<Option<(S, Rect, Frame)>>);

impl<S: PartialEq> Vignette<S> {
    pub(crate) fn new() -> Self {
        Self(RefCell::new(None))
    }

    /// `middle` is the point of the scenery that comes to lie in the middle of `area`.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        subject: S,
        middle: (i32, i32),
        paint: impl FnOnce(&mut Canvas),
    ) {
        let (mut last, size) = (self.0.borrow_mut(), Rect { x: 0, y: 0, ..area });
        last.take_if(|(shown, shown_size, _)| (&*shown, *shown_size) != (&subject, size));
        let (.., picture) = last.get_or_insert_with(|| {
            let (mut whole, mut part) = (Frame::screen(), Frame::new(area.width, area.height));
            paint(&mut Canvas::new(&mut whole, canvas.devices, canvas.language, None));
            part.paste(&whole, size.centre_x() - middle.0, size.centre_y() - middle.1);
            (subject, size, part)
        });
        canvas.frame.paste(picture, area.x, area.y);
    }
}
