//! An alchemist and the vessel in their hand.

use super::liquid::Liquid;
use super::{SeatKeys, Sight};
use crate::base::Tick;
use crate::games::potions::rules::{Alchemist, Event, Kind, Rules};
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
            Event::Caught { .. } | Event::NothingToPass => self.recoil_left = 8,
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
        if alchemist.rack.vessels.len() > 1 {
            let tag = Rect::new(held.right() - 7, held.y, 11, 13);
            canvas.rounded(tag.inset(-1, -1), Color::INK);
            canvas.bevel(tag, Color::YELLOW, Color::WHITE);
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

impl Sight<'_> {
    /// Beside the vessel: their keys during the countdown, and later a pass that is worth making.
    pub(super) fn draw_prompts(&self, canvas: &mut Canvas, who: usize, keys: &SeatKeys) {
        let vessel = self.pane.vessel(self.lab, &self.lab.alchemists[who]);
        let beside = Rect::new(vessel.right() + 6, vessel.centre_y() - 9, 0, 18);
        canvas.begin_layer(canvas.age);
        if self.world.lead_in > 0 {
            let width = keys.steering.iter().map(|key| canvas.prompt_width(key) + 3).sum::<i32>();
            let plate = Rect { width: width + 3, ..beside };
            canvas.rounded(plate, Color::INK);
            canvas.prompts(&keys.steering, plate);
        } else if let Some(key) = &keys.next
            && let Some(pass) = self.lab.best_pass(who).filter(|pass| pass.is_a_gain)
        {
            let (cap, label) =
                (canvas.prompt_width(key), canvas.measure(&Msg::PASS_NOW.into(), Style::BODY));
            let above = (vessel.y - 22).max(self.pane.area.y + 1);
            let plate =
                Rect { y: above, height: 18, ..vessel.moved(-12, 0).centred(cap + label + 10, 18) };
            let is_lit = (canvas.age / 12).is_multiple_of(2);
            canvas.rounded(
                plate.inset(-1, -1),
                if is_lit { Color::WHITE } else { self.tint_of(pass.to).main() },
            );
            canvas.rounded(plate, Color::INK);
            canvas.prompt(key, plate.column(2, cap));
            canvas.write(
                Msg::PASS_NOW,
                plate.after(cap + 6),
                Style::BODY.color(self.tint_of(pass.to).lightest()),
            );
        }
    }
}
