//! What flies, each with a mark that says what it is good for.

use super::Sight;
use super::art::{self, emblem, power_tint};
use super::pane::Pane;
use crate::games::potions::rules::{Cargo, DRAUGHT, Flier, Toss, Use};
use crate::gfx::sprites::{
    BADGE_CATCH, BADGE_NONE, BAT_DIVE, BAT_FLY, DRAUGHT_DOWN, DRAUGHT_FAN, DRAUGHT_UP, FLY_CURSE,
    FLY_PARCEL, FLY_POISON, FLY_RAINBOW, HOP_SPRING, MARK_CATCH, MARK_FINISH, MARK_OTHER,
    POINT_HAND, POWER_BUBBLE,
};
use crate::gfx::{Color, Frame, Rect, Tint};
use crate::ui::{Canvas, Msg, Style};

impl Sight<'_> {
    /// `None` for what is not, or not yet, an ingredient.
    pub(super) fn use_of(&self, flier: &Flier) -> Option<(usize, Use)> {
        let Cargo::Ingredient(index) = flier.seen_cargo(self.lab.clock.now)? else { return None };
        Some((index, self.lab.use_of(index, &self.lab.alchemists[0])))
    }

    fn centre_of(&self, flier: &Flier) -> Rect {
        let now = self.lab.clock.now;
        self.pane.spot(flier.x(now), flier.course(now) - flier.hop(now))
    }

    fn on_screen(&self) -> impl DoubleEndedIterator<Item = &Flier> {
        self.lab.incoming.iter().filter(|flier| flier.x(self.lab.clock.now) < 680)
    }

    pub(super) fn draw_fliers(&self, canvas: &mut Canvas, pointed_out: Option<u32>) {
        for flier in &self.lab.passed {
            self.draw_flier(canvas, flier, false);
        }
        for flier in self.on_screen().rev() {
            self.draw_flier(canvas, flier, true);
            if pointed_out == Some(flier.number) {
                let centre = self.centre_of(flier);
                canvas.frame.draw_centred(POINT_HAND.at(canvas.age), centre.moved(0, -24));
            }
        }
        self.lab.tosses.iter().for_each(|toss| self.draw_toss(canvas.frame, toss));
    }

    fn draw_flier(&self, canvas: &mut Canvas, flier: &Flier, is_ahead: bool) {
        let (now, clock, rules) = (self.lab.clock.now, canvas.age, &self.lab.rules);
        let centre = self.centre_of(flier);
        let picture = match (flier.seen_cargo(now), flier.sender) {
            (None, _) => FLY_PARCEL.at(clock),
            (Some(Cargo::Ingredient(index)), _) if is_ahead => {
                return self.draw_ingredient(canvas, flier, index, centre);
            }
            (Some(Cargo::Ingredient(index)), _) => art::ingredient(rules, index).large,
            (Some(Cargo::Poison), None) => FLY_POISON.at(clock),
            (Some(Cargo::Poison), Some(rival)) => FLY_CURSE.at(clock).tinted(self.tint_of(rival)),
            (Some(Cargo::Bat), _) if flier.is_diving(now) && is_ahead => BAT_DIVE.at(clock),
            (Some(Cargo::Bat), _) => BAT_FLY.at(clock),
            (Some(Cargo::Rainbow), _) => {
                canvas.frame.draw_centred(MARK_CATCH.at(clock), centre);
                FLY_RAINBOW.at(clock)
            }
            (Some(Cargo::PowerUp(index)), _) => {
                let tint = power_tint(rules, index);
                let glow =
                    if (clock / 10).is_multiple_of(2) { tint.lightest() } else { Color::WHITE };
                for (size, color) in [(30, Color::INK), (28, glow), (22, Color::NAVY)] {
                    let disc = centre.centred(size, size);
                    disc.oval_rows().for_each(|row| canvas.frame.fill(row, color));
                }
                canvas.frame.draw_centred(POWER_BUBBLE.frame(clock / 8), centre);
                emblem(&rules.power_ups[index]).frame(0).tinted(tint)
            }
        };
        canvas.frame.draw_centred(picture, centre);
        if is_ahead && flier.seen_cargo(now) == Some(Cargo::Bat) {
            let would_bonk = self.lab.alchemists[0].mix_in_hand().is_empty();
            let badge = if would_bonk { BADGE_CATCH } else { BADGE_NONE };
            canvas.frame.draw_centred(badge, centre.moved(12, 12));
        }
    }

    fn draw_ingredient(&self, canvas: &mut Canvas, flier: &Flier, index: usize, centre: Rect) {
        let (lab, clock) = (self.lab, canvas.age);
        let (icon, alchemist) = (art::ingredient(&lab.rules, index), &lab.alchemists[0]);
        let (worth, corner) = (lab.use_of(index, alchemist), centre.moved(12, 12));
        if flier.hops {
            let stretch =
                u32::from(flier.hop(lab.clock.now) > 8) + u32::from(flier.hop(lab.clock.now) > 0);
            let hips = if worth == Use::Useless { 10 } else { 19 };
            canvas.frame.draw_centred(HOP_SPRING.frame(stretch), centre.moved(0, hips));
        }
        match worth {
            Use::Useless => {
                canvas.frame.draw_centred(icon.large.tinted(Tint::SLATE), centre);
                return canvas.frame.draw_centred(BADGE_NONE, centre.moved(7, 7));
            }
            Use::Finishes => canvas.frame.draw_centred(MARK_FINISH.at(clock), centre),
            Use::Helps => canvas.frame.draw_centred(MARK_CATCH.at(clock), centre),
            Use::HelpsOther { .. } => {
                canvas.rounded(centre.centred(28, 28), Color::NAVY);
                canvas.rounded(centre.centred(26, 26), Color::ICE);
                canvas.frame.draw_centred(MARK_OTHER.at(clock), centre);
            }
        }
        canvas.frame.draw_centred(art::flying(&lab.rules, index), centre);
        if let Use::HelpsOther { vessel } = worth {
            canvas.offer(centre.centred(44, 44), Pane::vessel_spot(alchemist.player, vessel));
            let tag = corner.centred(11, 13);
            canvas.outlined_bevel(tag, Color::COBALT, Color::SKY);
            if tag.right() <= self.pane.area.right() {
                canvas.begin_layer(clock);
                canvas.write(vessel as u32 + 1, tag.inset(-2, 0), Style::BODY.centred());
            }
        } else {
            canvas.frame.draw_centred(BADGE_CATCH, corner);
        }
    }

    /// A dotted line to where the next thing to catch will arrive. It is red as far as something
    /// harmful comes along it first.
    pub(super) fn draw_guide(&self, canvas: &mut Canvas) {
        let (lab, now) = (self.lab, self.lab.clock.now);
        let is_to_catch =
            |flier: &&Flier| self.use_of(flier).is_some_and(|(_, it)| it.is_to_catch());
        let next = self.on_screen().filter(|flier| flier.has_entered(now)).find(is_to_catch);
        let Some(flier) = next.filter(|_| !lab.is_shared()) else { return };
        let (from, y) = self.pane.point(flier.x(now), flier.course(now));
        let is_harmful = |other: &&Flier| match self.use_of(other) {
            Some((_, worth)) => !worth.is_to_catch(),
            None => other.seen_cargo(now) == Some(Cargo::Poison),
        };
        let sooner = self.on_screen().take_while(|other| other.arrival < flier.arrival);
        let in_the_way = sooner.filter(|other| other.is_in_line_with(flier.course(now)));
        let safe_from = in_the_way.filter(is_harmful).map(|other| self.centre_of(other).x).max();
        let vessel = self.pane.vessel(lab, &lab.alchemists[0]).right();
        for x in (vessel..from - 16).rev().step_by(9) {
            let is_safe = safe_from.is_none_or(|obstacle| x > obstacle);
            let (rim, dot) =
                if is_safe { (Color::PINE, Color::LIME) } else { (Color::WINE, Color::RED) };
            canvas.rounded(Rect::new(x - 2, y - 2, 5, 5), rim);
            canvas.frame.fill(Rect::new(x - 1, y - 1, 3, 3), dot);
        }
        if let Some((index, _)) = self.use_of(flier) {
            let ingredient = &lab.rules.ingredients[index];
            let name = ingredient.id.named(ingredient.name.as_ref());
            canvas.describe(Msg::NEXT_TO_CATCH.with("name", name));
        }
    }

    /// In an arc that ends wherever the friend has got to.
    fn draw_toss(&self, frame: &mut Frame, toss: &Toss) {
        let goal = self.pane.vessel(self.lab, &self.lab.alchemists[toss.to]);
        let (from, whole) = (self.pane.point(toss.from.0, toss.from.1), Toss::LASTS as i32);
        let at = |age: i32| {
            let between = |from: i32, to: i32| from + (to - from) * age / whole;
            let arc = 120 * age * (whole - age) / whole.pow(2);
            let y = (between(from.1, goal.y) - arc).max(self.pane.area.y + 10);
            Rect::new(between(from.0, goal.centre_x()), y, 0, 0)
        };
        for age in (0..toss.age as i32).rev().step_by(2).take(6) {
            frame.fill(at(age).centred(5, 5), Color::INK);
            frame.fill(at(age).centred(3, 3), self.tint_of(toss.to).main());
        }
        frame.draw_centred(art::flying(&self.lab.rules, toss.ingredient), at(toss.age as i32));
    }

    pub(super) fn draw_draught(&self, frame: &mut Frame, clock: u32) {
        let Some(way) = self.lab.draught() else { return };
        let (area, width) = (self.pane.area, DRAUGHT.end - DRAUGHT.start);
        let column = area.column(DRAUGHT.start, width);
        let arrow = if way < 0 { DRAUGHT_UP } else { DRAUGHT_DOWN };
        for x in [column.x, column.right() - 1] {
            frame.dither(Rect { x, width: 1, ..column }, Color::STEEL);
        }
        for gust in 0..12 {
            let travelled = (clock as i32 % 9000 * 2 + gust * 67) % area.height;
            let y = if way < 0 { area.bottom() - travelled } else { area.y + travelled };
            frame.draw(arrow.at(clock), column.x + 6 + gust % 4 * 23, y - arrow.height / 2);
        }
        for x in [0, width / 2] {
            frame.draw(DRAUGHT_FAN.at(clock), column.x + x, area.bottom() - DRAUGHT_FAN.height);
        }
    }
}
