use std::cell::RefCell;

use super::{Looks, RoundView};
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Level, Rules, World};
use crate::gfx::{Frame, Rect};

/// All that a preview shows.
#[derive(PartialEq)]
struct Subject {
    level: Level,
    lineup: Lineup,
    rules: Rules,
}

/// A round's first frame, shrunk. It is drawn anew only when its subject changes.
pub(crate) struct Preview {
    shrunk_by: i32,
    last: RefCell<Option<(Subject, Frame)>>,
}

impl Preview {
    pub(crate) fn new(shrunk_by: i32) -> Self {
        Self { shrunk_by, last: RefCell::default() }
    }

    /// As much of its middle as fits into `area`.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        level: &Level,
        lineup: &Lineup,
        rules: &Rules,
        area: Rect,
    ) {
        let subject =
            Subject { level: level.clone(), lineup: lineup.clone(), rules: rules.clone() };
        let mut last = self.last.borrow_mut();
        last.take_if(|(shown, picture)| {
            *shown != subject || picture.bounds().height != area.height
        });
        let (_, picture) = last.get_or_insert_with(|| {
            let picture = self.render(&subject, area);
            (subject, picture)
        });
        frame.paste(picture, area.x, area.y);
    }

    fn render(&self, Subject { level, lineup, rules }: &Subject, area: Rect) -> Frame {
        let world = World::new(level, rules.clone().into(), &lineup.entrants(level), 0);
        let (view, mut whole) = (RoundView::new(&world, level, lineup), Frame::screen());
        view.draw(&mut whole, &world, Looks::CALM);
        let (small, mut cropped) =
            (whole.shrunk(self.shrunk_by), Frame::new(area.width, area.height));
        let place = cropped.bounds().centred(small.bounds().width, small.bounds().height);
        cropped.paste(&small, place.x, place.y);
        cropped
    }
}
