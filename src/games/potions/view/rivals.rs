//! What a split screen has in place of the bar and the vessels' cards.

use super::art::{self, places_in_row};
use super::hud::{draw_chain, draw_lives, draw_powers, time_left};
use super::pane::Pane;
use super::{RIVALS, Sight};
use crate::games::potions::plan::Member;
use crate::games::potions::rules::{Alchemist, World};
use crate::gfx::sprites::{CROWN, MASTER};
use crate::gfx::{Color, Rect};
use crate::stage::is_blinking;
use crate::ui::{Canvas, Msg, Style, Text};

/// One rival's name, lives and score, and their vessels.
pub(super) fn draw_standing(canvas: &mut Canvas, sight: &Sight, shown_score: u32) {
    let (lab, area) = (sight.lab, sight.pane.area);
    let (alchemist, bar) = (&lab.alchemists[0], area.row(0, 17));
    let tint = sight.tint_of(alchemist.player);
    canvas.begin_layer(canvas.age);
    canvas.frame.fill(bar, Color::INK);
    canvas.frame.fill(bar.row(bar.height - 2, 2), tint.main());
    let line = bar.row(0, 15);
    let name = sight.crew[alchemist.player].name();
    canvas.write(name, line.column(4, 66).moved(0, 1), Style::BODY.color(tint.lightest()));
    draw_lives(canvas, lab, line.column(72, 46));
    let (score, place) = (Text::Grouped(shown_score.into()), line.column(120, 56).moved(0, 1));
    let style = canvas.fitting(&score, place, Style::HEADING.right());
    canvas.write(score, place, style);
    let multiplier = Text::verbatim(format!("×{}", lab.multiplier()));
    let color = if lab.multiplier() > 1 { Color::GOLD } else { Color::STEEL };
    canvas.write(multiplier, line.column(180, 20).moved(0, 1), Style::BODY.color(color));
    if sight.world.sole_leader() == Some(alchemist.player) {
        canvas.frame.draw_centred(CROWN, line.column(200, 18));
    }
    draw_powers(canvas, lab, line.after(222).inset(2, 0));
    if lab.chain_ticks_left > 0 {
        draw_chain(canvas, lab, area.row(20, 6).column(120, 80));
    }
    draw_rack(canvas, sight, alchemist, area.row(area.height - 15, 14).after(120).inset(3, 0));
}

fn draw_rack(canvas: &mut Canvas, sight: &Sight, alchemist: &Alchemist, area: Rect) {
    let vessels = &alchemist.rack.vessels;
    let width = (area.width / vessels.len() as i32).min(64);
    for (index, vessel) in vessels.iter().enumerate() {
        let card = area.column(area.width - (vessels.len() - index) as i32 * width, width - 2);
        let is_in_hand = index == alchemist.in_hand;
        canvas.offer(card, Pane::vessel_spot(alchemist.player, index));
        canvas.rounded(card, if is_in_hand { Color::YELLOW } else { Color::INK });
        canvas.rounded(card.inset(1, 1), Color::DUSK);
        let color = if is_in_hand { Color::YELLOW } else { Color::ASH };
        canvas.write(index as u32 + 1, card.column(3, 8).moved(0, 1), Style::BODY.color(color));
        let places = places_in_row(card.after(10).inset(1, 0), vessel.mix.len(), 9);
        for (&ingredient, place) in vessel.mix.iter().zip(places) {
            canvas.frame.draw_centred(art::ingredient(&sight.lab.rules, ingredient).small, place);
        }
    }
}

/// The line between the panes, the clock, and the corner that three leave free.
pub(super) fn draw_between(canvas: &mut Canvas, world: &World, crew: &[Member]) {
    if world.labs.len() == 3 {
        draw_table(canvas, world, crew, Pane::of(world, 3).area);
    }
    if world.labs.len() > 2 {
        canvas.frame.fill(RIVALS.centred(2, RIVALS.height), Color::INK);
    }
    let (time, color) = time_left(world);
    let plate = Rect::new(RIVALS.right() - 58, RIVALS.bottom() + 8, 52, 24);
    canvas.panel(plate);
    canvas.write(time, plate, Style::HEADING.color(color).centred());
}

fn draw_table(canvas: &mut Canvas, world: &World, crew: &[Member], area: Rect) {
    canvas.frame.fill(area, Color::NIGHT);
    let master = MASTER.frame(is_blinking(1, canvas.age).into());
    canvas.frame.stand(master, (area.x + 56, area.bottom()));
    let list = area.after(116).inset(8, 0);
    canvas.write(Msg::STANDINGS, list.row(20, 20), Style::HEADING.color(Color::YELLOW));
    let mut players: Vec<_> = (0..crew.len()).collect();
    players.sort_by_key(|&player| world.place_of(player));
    for (row, player) in (0..).zip(players) {
        let (line, tint) = (list.row(48 + 26 * row, 20), crew[player].who.colour.tint());
        canvas.write(
            crew[player].name(),
            line.column(0, 124),
            Style::HEADING.color(tint.lightest()),
        );
        canvas.write(
            Text::Grouped(world.labs[player].score.into()),
            line.after(126),
            Style::BODY.right(),
        );
    }
}
