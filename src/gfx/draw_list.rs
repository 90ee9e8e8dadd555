use super::{Frame, Picture};

/// Things that stand on the ground. The lower their feet are on the screen, the later they are
/// drawn, and otherwise in the order in which they came.
#[derive(Default)]
pub(crate) struct DrawList(Vec<(i32, Picture, (i32, i32))>);

impl DrawList {
    pub(crate) fn stand(&mut self, picture: Picture, feet: (i32, i32)) {
        self.add(feet.1, picture, feet);
    }

    /// With its anchor at `point`, for what belongs to something whose feet are at `ground`.
    pub(crate) fn add(&mut self, ground: i32, picture: Picture, point: (i32, i32)) {
        self.0.push((ground, picture, point));
    }

    pub(crate) fn draw(mut self, frame: &mut Frame) {
        self.0.sort_by_key(|&(ground, ..)| ground);
        self.0.into_iter().for_each(|(_, picture, point)| frame.stand(picture, point));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::sprites::{BARRIER, DUCK_STAND_DOWN};

    #[test]
    fn what_stands_lower_covers_what_stands_higher_in_whichever_order_they_come() {
        let things = [(BARRIER.frame(0), (20, 30)), (DUCK_STAND_DOWN.frame(0), (20, 38))];
        let (mut listed, mut expected) = (Frame::new(40, 40), Frame::new(40, 40));
        let mut list = DrawList::default();
        things.into_iter().rev().for_each(|(picture, feet)| list.stand(picture, feet));
        list.draw(&mut listed);
        things.into_iter().for_each(|(picture, feet)| expected.stand(picture, feet));
        assert_eq!(listed.pixels(), expected.pixels());
    }
}
