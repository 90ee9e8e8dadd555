//! How a game of PotionMixer looks and sounds.

mod art;
mod calls;
mod counter;
mod effects;
mod figure;
mod fliers;
mod hud;
mod liquid;
mod needs;
mod pane;
mod prompts;
mod recipe_cards;
mod rivals;
mod room;
mod sight;
mod sounds;
mod triumph;
mod vessel_cards;
mod words;

pub(super) use self::art::{
    bottle_frame, draw_stars, emblem, flying, grand_bottle, potion, power_tint, recipe_tint,
};
pub(super) use self::figure::{Pose, draw_apprentice};
pub(super) use self::pane::Pane;
pub(super) use self::prompts::SeatKeys;
pub(super) use self::room::{ROOM, draw_backdrop, song_of};
pub(super) use self::words::{difficulty_name, goal_text, recipe_name};

use std::collections::BTreeSet;

use self::effects::Effects;
use self::figure::Figure;
use self::sight::Sight;
use super::plan::{Member, Plan};
use super::rules::{Alchemist, Event, Happening, Kind, LANE_SPAN, Room, World};
use crate::audio::{Mixer, Song, Sound};
use crate::gfx::sprites::WORKBENCH;
use crate::gfx::{Rect, SCREEN};
use crate::stage::Settings;
use crate::ui::{Canvas, Text};

const HUD: Rect = SCREEN.row(0, 22);
pub(super) const LABORATORY: Rect = SCREEN.row(HUD.bottom(), ROOM.height);
const VESSEL_CARDS: Rect = SCREEN.row(LABORATORY.bottom() + 3, 52);
pub(super) const RECIPE_CARDS: Rect = SCREEN.row(VESSEL_CARDS.bottom() + 1, 45);
/// A split screen has no panel but the recipes.
const RIVALS: Rect = SCREEN.row(0, 304);
const RIVALS_RECIPES: Rect = SCREEN.row(RIVALS.bottom() + 3, 35);

// With the bar of hints, the lower panel takes a third of the height.
const _: () = assert!(3 * (SCREEN.height - LABORATORY.bottom()) <= SCREEN.height);

/// What a scene adds to the picture of a world.
#[derive(Default)]
pub(super) struct Extras {
    pub(super) best_score: u32,
    /// Of someone who plays alone.
    pub(super) shows_name: bool,
    /// With their players.
    pub(super) keys: Vec<(usize, SeatKeys)>,
    /// The number of the flier that a tip is about.
    pub(super) pointed_out: Option<u32>,
    /// For a picture that is paused or filmed.
    pub(super) is_steady: bool,
}

pub(super) struct View {
    room: Room,
    crew: Vec<Member>,
    /// What the countdown announces.
    caption: Text,
    undiscovered: BTreeSet<usize>,
    /// One for each laboratory, and one for each player.
    effects: Vec<Effects>,
    figures: Vec<Figure>,
}

impl View {
    pub(super) fn new(
        plan: &Plan,
        room: Room,
        world: &World,
        undiscovered: BTreeSet<usize>,
    ) -> Self {
        let effects = world.labs.iter().map(|lab| {
            let mut effects = Effects::default();
            effects.shown_score = lab.score;
            effects
        });
        let alchemists = world.labs.iter().flat_map(|lab| &lab.alchemists);
        Self {
            room,
            crew: plan.crew.clone(),
            caption: words::caption(plan, world),
            undiscovered,
            effects: effects.collect(),
            figures: alchemists.map(|one| Figure::new(one, &world.rules)).collect(),
        }
    }

    pub(super) fn announce(&mut self, caption: Text) {
        self.caption = caption;
    }

    /// Called on each tick, with what it has brought.
    pub(super) fn follow(&mut self, world: &World, news: &[Happening], mixer: &mut Mixer) {
        for (effects, lab) in self.effects.iter_mut().zip(&world.labs) {
            effects.tick(lab.score);
        }
        for (player, figure) in self.figures.iter_mut().enumerate() {
            figure.tick(world.seat(player).1, &world.rules);
        }
        for happening @ Happening { player, event } in news {
            let lab = world.lab_index(*player);
            let sight = Sight::new(world, lab, &self.crew, &self.undiscovered);
            self.effects[lab].react(&sight, happening);
            self.figures[*player].react(event);
            let is_noticed = self.crew[*player].bot.is_none() || world.labs.len() == 1;
            sounds::sound_of(event, is_noticed).into_iter().for_each(|sound| mixer.play(sound));
            if matches!(event, Event::Brewed { recipe, .. } if self.undiscovered.remove(recipe))
                && world.labs.len() == 1
            {
                mixer.play(Sound::Discovery);
            }
        }
    }

    /// For a tick in which the world has moved, so that a pause does not repeat them.
    pub(super) fn sound_the_clock(world: &World, mixer: &mut Mixer) {
        calls::sound_of(world).into_iter().for_each(|sound| mixer.play(sound));
    }

    /// By customers, or by a potion that has just been finished.
    pub(super) fn is_floor_taken(&self, world: &World) -> bool {
        world.labs[0].shop.is_some() || !self.effects[0].triumphs.is_empty()
    }

    pub(super) fn song(&self, world: &World) -> Song {
        match world.variant.kind {
            Kind::Versus => Song::Rivals,
            _ if world.terms().miss_costs_life => Song::TetrisLab,
            _ => song_of(self.room),
        }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        world: &World,
        settings: &Settings,
        extras: &Extras,
    ) {
        let sight_of = |lab| Sight::new(world, lab, &self.crew, &self.undiscovered);
        for (lab, effects) in self.effects.iter().enumerate() {
            let before = canvas.frame.clip(Pane::of(world, lab).area);
            self.draw_lab(canvas, &sight_of(lab), effects, settings, extras);
            canvas.frame.unclip(before);
        }
        canvas.begin_layer(canvas.age);
        let sight = sight_of(0);
        let panel_top = if sight.pane.is_split() { RIVALS.bottom() } else { LABORATORY.bottom() };
        canvas.frame.draw(WORKBENCH.frame(0).strip(3, 102), 0, panel_top);
        if sight.pane.is_split() {
            rivals::draw_between(canvas, world, &self.crew);
            recipe_cards::draw(canvas, &sight, RIVALS_RECIPES);
        } else {
            hud::draw(canvas, &sight, self.effects[0].shown_score, extras);
            vessel_cards::draw(canvas, &sight, &self.figures);
            recipe_cards::draw(canvas, &sight, RECIPE_CARDS);
        }
        calls::draw(canvas, world, &self.caption, &self.crew);
    }

    fn draw_lab(
        &self,
        canvas: &mut Canvas,
        sight: &Sight,
        effects: &Effects,
        settings: &Settings,
        extras: &Extras,
    ) {
        let (lab, pane) = (sight.lab, sight.pane);
        let jolt =
            if settings.shake && !extras.is_steady { effects.shake.offset() } else { (0, 0) };
        let height =
            if lab.is_shared() { LANE_SPAN / 2 } else { lab.height_at(lab.alchemists[0].notch) };
        let (corner, sunk) =
            ((pane.area.x, pane.area.y - pane.hidden_rows), room::PARALLAX * height / LANE_SPAN);
        room::draw(canvas.frame, self.room, corner, sunk, jolt, canvas.age);
        if lab.faint_ticks_left > 0 {
            canvas.frame.dim();
        } else if settings.flashes && !extras.is_steady {
            effects.draw_flash(canvas.frame, pane.area);
        }
        sight.draw_draught(canvas.frame, canvas.age);
        if pane.is_split() {
            rivals::draw_standing(canvas, sight, effects.shown_score);
        } else {
            effects.counter.draw(canvas, sight);
        }
        effects.triumphs.iter().for_each(|triumph| triumph.draw(canvas, sight));
        sight.draw_guide(canvas);
        for alchemist in &lab.alchemists {
            self.figures[alchemist.player].draw(canvas, sight, alchemist);
        }
        let keys_of = |one: &Alchemist| {
            extras.keys.iter().find(|(player, _)| *player == one.player).map(|(_, keys)| keys)
        };
        if sight.world.lead_in > 0 && self.crew.len() > 1 {
            return lab
                .alchemists
                .iter()
                .for_each(|one| sight.introduce(canvas, one, keys_of(one)));
        }
        lab.alchemists.iter().for_each(|alchemist| sight.draw_needs(canvas, alchemist));
        effects.draw(canvas);
        sight.draw_fliers(canvas, extras.pointed_out);
        for (who, one) in lab.alchemists.iter().enumerate() {
            keys_of(one).into_iter().for_each(|keys| sight.urge_pass(canvas, who, keys));
        }
    }
}
