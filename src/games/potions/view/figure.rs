//! An alchemist and the vessel in their hand.

use super::liquid::Liquid;
use super::{Sight, art};
use crate::base::Tick;
use crate::games::potions::rules::{Alchemist, Event, Juggle, Kind, Rules};
use crate::gfx::sprites::{
    ALCHEMIST_CHEER, ALCHEMIST_DOWN, ALCHEMIST_IDLE, ALCHEMIST_SICK, ALCHEMIST_UP,
    APPRENTICE_CHEER, APPRENTICE_DOWN, APPRENTICE_IDLE, APPRENTICE_SICK, APPRENTICE_UP,
};
use crate::gfx::{Color, Frame, Rect};
use crate::stage::Identity;
use crate::ui::{Canvas, Msg, Style};

const MOOD_LASTS: Tick = 36;
/// A hat's frame for that.
const FACING_RIGHT: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pose {
    Idle,
    Rising,
    Sinking,
    Proud,
    Sick,
}

pub(super) struct Figure {
    pub(super) liquids: Vec<Liquid>,
    /// With how long it stays.
    mood: Option<(Pose, Tick)>,
    /// For so long, a catch pushes the vessel down.
    recoil_left: Tick,
}

impl Figure {
    pub(super) fn new(alchemist: &Alchemist, rules: &Rules) -> Self {
        let vessels = 0..alchemist.rack.vessels.len();
        let liquids = vessels.map(|vessel| Liquid::new(&alchemist.rack, vessel, rules)).collect();
        Self { liquids, mood: None, recoil_left: 0 }
    }

    pub(super) fn tick(&mut self, alchemist: &Alchemist, rules: &Rules) {
        for (vessel, liquid) in self.liquids.iter_mut().enumerate() {
            liquid.follow(&alchemist.rack, vessel, rules);
        }
        self.mood = self.mood.and_then(|(pose, left)| Some((pose, left.checked_sub(1)?)));
        self.recoil_left = self.recoil_left.saturating_sub(1);
    }

    pub(super) fn react(&mut self, event: &Event) {
        match event {
            Event::Caught { .. } | Event::Juggled | Event::NothingToPass => self.recoil_left = 8,
            Event::Brewed { .. } | Event::BatBumped { .. } => {
                self.mood = Some((Pose::Proud, MOOD_LASTS))
            }
            Event::LifeLost | Event::Spilled(_) | Event::Robbed { .. } => {
                self.mood = Some((Pose::Sick, MOOD_LASTS));
            }
            _ => {}
        }
    }

    fn pose(&self, sight: &Sight, alchemist: &Alchemist) -> Pose {
        match (self.mood, alchemist.held.steer) {
            _ if sight.lab.lives == 0 => Pose::Sick,
            _ if sight.world.is_over() && sight.world.place_of(alchemist.player) == 1 => {
                Pose::Proud
            }
            (Some((pose, _)), _) => pose,
            (None, ..0) => Pose::Rising,
            (None, 0) => Pose::Idle,
            (None, 1..) => Pose::Sinking,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, sight: &Sight, alchemist: &Alchemist) {
        let (vessel, clock) = (sight.pane.vessel(sight.lab, alchemist), canvas.age);
        let pose = self.pose(sight, alchemist);
        if !sight.pane.is_split() {
            let floor = sight.pane.area.bottom() - 13;
            canvas.frame.shade_oval(Rect::new(vessel.x - 36, floor, 62, 7));
        }
        if sight.lab.powers.is_shielded() {
            let dome = vessel.moved(-18, 0).centred(88, 60);
            dome.oval_rows().for_each(|row| canvas.frame.dither(row, Color::MINT));
        }
        if let Kind::Solo(_) = sight.world.variant.kind {
            let poses =
                [ALCHEMIST_IDLE, ALCHEMIST_UP, ALCHEMIST_DOWN, ALCHEMIST_CHEER, ALCHEMIST_SICK];
            let picture = poses[pose as usize].frame(clock / 7);
            canvas.frame.draw(picture, vessel.x - picture.width + 8, vessel.centre_y() - 25);
        } else {
            let feet = (vessel.centre_x() - 30, vessel.centre_y() + 11);
            draw_apprentice(canvas.frame, sight.crew[alchemist.player].who, pose, feet, clock);
        }
        let held = vessel.moved(0, self.recoil_left.div_ceil(3) as i32);
        let in_hand = alchemist.in_hand;
        self.liquids[in_hand].draw(canvas.frame, &alchemist.rack, in_hand, held, clock);
        if let Some(Juggle { ingredient, ticks_left }) = alchemist.juggle {
            // Its bounces die down as its time runs out.
            let (phase, height) = (ticks_left as i32 % 20, 4 + 12 * ticks_left / Juggle::LASTS);
            let place = held.row(-phase * (20 - phase) * height as i32 / 100, 0);
            canvas.frame.draw_centred(art::flying(&sight.lab.rules, ingredient), place);
        }
        if alchemist.rack.vessels.len() > 1 {
            let tag = Rect::new(held.right() - 7, held.y, 11, 13);
            canvas.outlined_bevel(tag, Color::YELLOW, Color::WHITE);
            canvas.begin_layer(clock);
            canvas.write(in_hand as u32 + 1, tag.inset(-2, 0), Style::DARK.centred());
            canvas.describe(Msg::IN_HAND.with("number", in_hand as u32 + 1));
        }
    }
}

/// Someone's own duck, on a flying book.
pub(crate) fn draw_apprentice(
    frame: &mut Frame,
    who: Identity,
    pose: Pose,
    at: (i32, i32),
    clock: Tick,
) {
    let poses =
        [APPRENTICE_IDLE, APPRENTICE_UP, APPRENTICE_DOWN, APPRENTICE_CHEER, APPRENTICE_SICK];
    let clock = clock + 5 * who.seat() as Tick;
    frame.stand(poses[pose as usize].at(clock).tinted(who.colour.tint()), at);
    frame.stand(who.hat.small().frame(FACING_RIGHT), at);
}
