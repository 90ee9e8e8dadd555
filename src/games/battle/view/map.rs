//! The campaign's map, and the briefing under it.

use super::field::between;
use super::plates::draw_marked;
use super::words::{artefact_text, difficulty_name, goal_text, in_brief, ware_name};
use super::{cast_of, dressed, mount_of, relic_picture, tint_of};
use crate::base::Tick;
use crate::games::battle::campaign::{Artefact, Campaign, Journey};
use crate::games::battle::rules::{Difficulty, Rules, Side, Troop};
use crate::gfx::sprites::{MARK_GOAL, MARK_GOLD, map};
use crate::gfx::{Color, ColorMap, Rect, SCREEN, Tint};
use crate::input::Spot;
use crate::ui::{Canvas, Msg, Style, Text};

const HEADER: Rect = SCREEN.row(0, 24);
const BRIEFING: Rect = SCREEN.row(262, 79).inset(2, 0);

pub(crate) struct Chart<'a> {
    pub(crate) title: Text,
    pub(crate) journey: &'a Journey,
    pub(crate) difficulty: Difficulty,
    /// The site that has the focus; `None` once the campaign is won.
    pub(crate) chosen: Option<usize>,
    /// For how long the hero has been riding there.
    pub(crate) ridden: Option<Tick>,
    /// The place of the artefact whose label shows while the mouse is not in use.
    pub(crate) examined: Option<usize>,
}

impl Chart<'_> {
    /// How long the way to a site takes.
    pub(crate) const RIDE: Tick = 50;

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        canvas.scene(map::LAND, map::LIFE);
        self.draw_roads(canvas);
        self.draw_sites(canvas);
        self.draw_header(canvas);
        canvas.tinted_panel(BRIEFING, Tint::BROWN);
        match self.chosen {
            Some(site) => self.draw_briefing(canvas, site),
            None => {
                let (epilogue, style) =
                    (Campaign::built_in().epilogue.clone(), Style::BODY.centred());
                canvas.write(Msg::CAMPAIGN_WON, BRIEFING.row(10, 22), Style::TITLE);
                canvas.paragraph(epilogue, BRIEFING.row(34, 36).inset(40, 0), style);
            }
        }
    }

    fn draw_roads(&self, canvas: &mut Canvas) {
        let campaign = Campaign::built_in();
        let mut from = campaign.home;
        for &site in &self.journey.won {
            draw_road(canvas, from, campaign.sites[site].at, tint_of(Side::Left).lightest(), 0);
            from = campaign.sites[site].at;
        }
        if let Some(site) = self.chosen {
            draw_road(canvas, from, campaign.sites[site].at, Color::YELLOW, canvas.age / 6);
        }
    }

    fn draw_sites(&self, canvas: &mut Canvas) {
        let (campaign, open, tint) =
            (Campaign::built_in(), self.journey.open_sites(), tint_of(Side::Left));
        for (index, site) in campaign.sites.iter().enumerate() {
            let marker = match open.contains(&index) {
                true => map::OPEN.at(canvas.age),
                false if self.journey.won.contains(&index) => map::WON.at(canvas.age).tinted(tint),
                false => map::SITE.into(),
            };
            if open.contains(&index) {
                canvas.offer(marker.area_at(site.at).inset(-12, -10), Spot::item(index));
            }
            if self.chosen == Some(index) {
                let glow =
                    if (canvas.age / 20).is_multiple_of(2) { Color::WHITE } else { Color::YELLOW };
                canvas.frame.stand(marker.rim(glow), site.at);
            }
            canvas.frame.stand(marker, site.at);
            if open.contains(&index) && self.chosen != Some(index) {
                let area = marker.area_at(site.at);
                canvas.frame.stencil(marker, area.x, area.y, ColorMap::SHADOW);
            }
        }
        let here = self.journey.won.last().map_or(campaign.home, |&site| campaign.sites[site].at);
        let goal = self.chosen.map_or(here, |site| campaign.sites[site].at);
        let rider = map::RIDER.at(self.ridden.unwrap_or(canvas.age / 4)).tinted(tint);
        canvas.frame.stand(
            rider.mirrored(goal.0 < here.0),
            between(here, goal, self.ridden.unwrap_or(0), Self::RIDE),
        );
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let (campaign, journey) = (Campaign::built_in(), self.journey);
        canvas.frame.fill(HEADER, Color::INK);
        let title = HEADER.column(6, 164);
        canvas.write(self.title.clone(), title.row(1, 12), Style::BODY.color(Color::YELLOW));
        let progress = Msg::CAMPAIGN_PROGRESS
            .with("won", journey.won.len() as u32)
            .with("all", campaign.length() as u32);
        canvas.write(progress, title.row(12, 12), Style::BODY.color(Color::MIST));
        draw_troops(
            canvas,
            &journey.party.army,
            Side::Left,
            &campaign.rules,
            HEADER.column(172, 404),
        );
        let gold = Text::Grouped(journey.gold(self.difficulty));
        draw_marked(canvas, MARK_GOLD, gold, Color::YELLOW, HEADER.after(580).row(1, 12));
        let difficulty = difficulty_name(self.difficulty);
        canvas.write(difficulty, HEADER.after(580).row(12, 12), Style::BODY.color(Color::MIST));
        for (place, &artefact) in (0..).zip(&journey.artefacts) {
            let (niche, artefact) =
                (Rect::new(3 + 38 * place, 27, 36, 36), &campaign.artefacts[artefact]);
            let is_chosen = self.examined == Some(place as usize);
            let is_examined =
                canvas.devices.pointer().map_or(is_chosen, |point| niche.contains(point));
            canvas.rounded(niche, if is_examined { Color::YELLOW } else { Color::INK });
            canvas.bevel(niche.inset(1, 1), Color::DUSK, Color::SLATE);
            canvas.frame.draw_centred(relic_picture(artefact.look), niche);
            canvas.describe(artefact.name.clone());
            if is_examined {
                draw_label(canvas, artefact, niche);
            }
        }
    }

    fn draw_briefing(&self, canvas: &mut Canvas, at: usize) {
        let (campaign, journey) = (Campaign::built_in(), self.journey);
        let (site, inside) = (&campaign.sites[at], BRIEFING.inset(7, 4));
        let (words, enemy) = (inside.column(0, 386), inside.after(394));
        canvas.write(site.name.clone(), words.row(0, 18), Style::HEADING.color(Color::YELLOW));
        canvas.paragraph(site.story.clone(), words.row(18, 39), Style::BODY);
        let goal = goal_text(&journey.encounter(at, &journey.party).battle());
        draw_marked(
            canvas,
            MARK_GOAL,
            goal.unwrap_or(Msg::GOAL_ROUT.into()),
            Color::SKY,
            words.row(58, 12),
        );

        let portrait = enemy.after(enemy.width - 50).row(0, 50);
        canvas.bevel(portrait, Color::WINE, Color::CRIMSON);
        canvas
            .frame
            .draw_centred(dressed(mount_of(site.staging.foe).portrait, Side::Right), portrait);
        let mut kinds: Vec<Troop> = Vec::new();
        for troop in &site.enemy.army {
            match kinds.iter_mut().find(|kind| kind.unit == troop.unit) {
                Some(kind) => kind.count += troop.count,
                None => kinds.push(*troop),
            }
        }
        draw_troops(
            canvas,
            &kinds,
            Side::Right,
            &campaign.rules,
            enemy.row(1, 22).column(0, enemy.width - 52),
        );
        let relief = journey.relief(at, self.difficulty);
        if relief > 0 {
            let text = Msg::RELIEF.with("amount", Text::Grouped(relief));
            canvas.paragraph(
                text,
                enemy.row(25, 25).column(0, enemy.width - 54),
                Style::BODY.color(Color::LIME),
            );
        }
        if let Some(reward) = self.reward_text(at) {
            canvas.paragraph(reward, enemy.row(49, 26), Style::BODY.color(Color::GOLD));
        }
    }

    /// `None` for a battle that pays nothing.
    fn reward_text(&self, at: usize) -> Option<Text> {
        let Campaign { rules, sites, .. } = Campaign::built_in();
        let (reward, prize) = (&sites[at].reward, self.journey.prize(at, self.difficulty));
        let wares = reward.wares.iter().map(|&ware| ware_name(ware, rules));
        let artefact = (!reward.artefacts.is_empty()).then(|| Msg::AN_ARTEFACT.into());
        let all = [Msg::SO_MUCH_GOLD.with("amount", Text::Grouped(prize))]
            .into_iter()
            .chain(wares)
            .chain(artefact);
        (prize > 0).then(|| Msg::REWARD.with("list", Text::List(all.collect())))
    }
}

/// Under an artefact's niche.
fn draw_label(canvas: &mut Canvas, artefact: &Artefact, niche: Rect) {
    let panel = Rect::new(niche.x, niche.bottom() + 2, 220, 62);
    canvas.begin_layer(canvas.age);
    canvas.panel(panel);
    let words = panel.inset(7, 5);
    canvas.write(artefact.name.clone(), words.row(0, 12), Style::BODY.color(Color::YELLOW));
    canvas.paragraph(
        artefact_text(artefact, &Campaign::built_in().rules),
        words.row(13, 39),
        Style::BODY,
    );
}

/// A dotted line, whose dots march on with `phase`.
fn draw_road(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), color: Color, phase: Tick) {
    const PITCH: Tick = 8;
    let length = ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).unsigned_abs().isqrt();
    for along in (phase % PITCH..length).step_by(PITCH as usize) {
        let (x, y) = between(from, to, along, length);
        canvas.rounded(Rect::new(x - 2, y - 2, 5, 5), Color::INK);
        canvas.frame.fill(Rect::new(x - 1, y - 1, 3, 3), color);
    }
}

/// A face and a number for each.
fn draw_troops(canvas: &mut Canvas, troops: &[Troop], side: Side, rules: &Rules, line: Rect) {
    let pitch = (line.width / troops.len().max(1) as i32).min(48);
    for (place, troop) in (0..).zip(troops) {
        let (cell, unit) = (line.column(place * pitch, pitch), &rules.units[troop.unit]);
        canvas.frame.draw_centred(dressed(cast_of(unit.look).face, side), cell.column(0, 20));
        canvas.describe(unit.name());
        canvas.write(in_brief(troop.count), cell.after(21), Style::BODY);
    }
}
