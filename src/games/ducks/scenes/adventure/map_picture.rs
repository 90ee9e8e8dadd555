//! How the world map looks.

use super::charts::{Chart, chart_of};
use super::crew_strip;
use super::ending::MEDALS;
use super::expedition::Expedition;
use super::map::STRIDES;
use crate::base::{Direction, TICKS_PER_SECOND};
use crate::games::ducks::campaign::{Campaign, Medals, Stop};
use crate::games::ducks::rules::MonsterKind;
use crate::games::ducks::view::{
    boss_art, draw_walker, monster_name, monster_sprite, monster_text, objective_aim,
    objective_icon,
};
use crate::gfx::sprites::{EXIT_ARROW, MAP_BOSS_STOP, MAP_STOP, MEDAL_SMALL};
use crate::gfx::{Color, Picture, Rect, SCREEN, Tint};
use crate::input::{Button, Key, PadButton, Spot};
use crate::stage::Shared;
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const TITLE: Rect = Rect::new(4, 2, 220, 26);
const CREW: Rect = Rect::new(228, 6, 340, 18);
const TOTAL: Rect = Rect::new(572, 6, 64, 18);
const PANEL: Rect = Rect::new(4, 284, 632, 58);
const MEDALS_WIDTH: i32 = 132;
const MENU_KEY: Hint =
    Hint::Either(Button::Key(Key::DOWN), Button::Pad(PadButton::Cross(Direction::Down)));

pub(super) fn draw(
    canvas: &mut Canvas,
    expedition: &Expedition,
    stop: usize,
    walked: usize,
    shared: &Shared,
) {
    let (campaign, world) = (&expedition.campaign, expedition.campaign.world_of(stop));
    let (chart, stops) = (chart_of(campaign.theme_of(world)), campaign.worlds[world].clone());
    canvas.scene(chart.scene, chart.life);
    for (place, point) in stops.clone().zip(chart.stops) {
        draw_stop(canvas, expedition, place, point, shared);
    }
    draw_ducks(
        canvas,
        expedition,
        &chart,
        [walked, stop * STRIDES].map(|way| way - stops.start * STRIDES),
        shared,
    );
    let sides = [
        (stops.start > 0, stops.start, Key::LEFT),
        (expedition.reach() >= stops.end, stops.end - 1, Key::RIGHT),
    ];
    for (_, place, key) in sides.into_iter().filter(|(leads_on, ..)| *leads_on) {
        draw_signpost(canvas, place, key);
    }

    let name = if campaign.is_built_in() { chart.name.into() } else { campaign.title() };
    let heading = Msg::WORLD_HEADING.with("number", world as u32 + 1).with("name", name);
    canvas.tinted_panel(TITLE, Tint::GOLD);
    canvas.write(
        heading.clone(),
        TITLE.inset(6, 0),
        canvas.fitting(&heading, TITLE.inset(6, 0), Style::TITLE),
    );
    crew_strip::draw(canvas, expedition, CREW, shared);
    canvas.rounded(TOTAL, Color::INK);
    canvas.frame.draw_centred(MEDAL_SMALL.frame(1), TOTAL.column(4, 9));
    let total = format!(
        "{}/{}",
        expedition.medals(shared),
        campaign.stops.iter().map(Stop::medal_count).sum::<usize>()
    );
    canvas.write(Text::verbatim(total), TOTAL.after(14), Style::BODY.centred());
    draw_panel(canvas, expedition, stop, shared);
    let go = expedition.way_in(shared);
    canvas.hints(&[
        (Hint::LeftRight, Msg::HINT_CHOOSE),
        (Hint::Confirm, go),
        (Hint::Up, Msg::PLAYERS),
        (MENU_KEY, Msg::HINT_CAMP),
        (Hint::Back, Msg::BACK),
    ]);
}

fn draw_stop(
    canvas: &mut Canvas,
    expedition: &Expedition,
    stop: usize,
    (x, y): (i32, i32),
    shared: &Shared,
) {
    let medals = expedition.score(stop, shared).map(|score| score.medals);
    let count = expedition.campaign.stops[stop].medal_count();
    let is_open = stop <= expedition.reach();
    let look =
        medals.map_or(is_open.into(), |medals| 2 + u32::from(medals.count() as usize == count));
    let marker = if expedition.campaign.stops[stop].has_boss() { MAP_BOSS_STOP } else { MAP_STOP };
    canvas.frame.stand(marker.frame(look), (x, y + 8));
    if is_open {
        canvas.offer(Rect::new(x - 22, y - 26, 44, 46), Spot::item(stop));
    }
    if let Some(medals) = medals {
        let plate = Rect::new(x, y + 9, 0, 11).inset(-1 - 5 * count as i32, 0);
        canvas.rounded(plate, Color::INK);
        for (index, is_won) in (0..).zip(medals.each()).take(count) {
            canvas.frame.draw_centred(
                MEDAL_SMALL.frame(2 * index + u32::from(is_won)),
                plate.column(1 + 10 * index as i32, 10),
            );
        }
    }
}

/// The way to the world before or after, for the mouse.
fn draw_signpost(canvas: &mut Canvas, stop: usize, key: Key) {
    let x = if key == Key::LEFT { 4 } else { SCREEN.width - 28 };
    let area = Rect::new(x, PANEL.y - 26, 24, 22);
    let is_pointed_at = canvas.offer(area, Spot::item(stop).pressing(Some(key)));
    canvas.tinted_panel(area, if is_pointed_at { Tint::WHITE } else { Tint::GOLD });
    canvas.write(
        Text::verbatim(if key == Key::LEFT { '←' } else { '→' }),
        area,
        Style::BODY.centred(),
    );
}

/// `walked` and `goal` count from the first stop of this map.
fn draw_ducks(
    canvas: &mut Canvas,
    expedition: &Expedition,
    chart: &Chart,
    [walked, goal]: [usize; 2],
    shared: &Shared,
) {
    let (leg, done) = (walked / STRIDES, (walked % STRIDES) as i32);
    let (from, to) = (chart.stops[leg], chart.stops[(leg + 1).min(chart.stops.len() - 1)]);
    let between = |from: i32, to: i32| from + (to - from) * done / STRIDES as i32;
    let (x, y) = (between(from.0, to.0), between(from.1, to.1) + 6);
    let heading = [Some(Direction::Left), None, Some(Direction::Right)]
        [(goal.cmp(&walked) as i32 + 1) as usize];
    let lineup = expedition.lineup(shared);
    if lineup.0.is_empty() {
        canvas.frame.stand(EXIT_ARROW.at(canvas.age), (x, y - 14));
    }
    let places = [(0, 0), (-17, -3), (17, -3), (-32, -5)];
    for (member, (dx, dy)) in lineup.0.iter().zip(places).rev() {
        draw_walker(canvas.frame, member, heading, (x + dx, y + dy), canvas.age);
    }
}

fn draw_panel(canvas: &mut Canvas, expedition: &Expedition, place: usize, shared: &Shared) {
    let (campaign, score) = (&expedition.campaign, expedition.score(place, shared));
    let (stop, stage) = (&campaign.stops[place], campaign.stops[place].stage());
    canvas.panel(PANEL);
    let words = PANEL.inset(10, 0).column(0, PANEL.width - 20 - MEDALS_WIDTH);
    let news = newcomer(campaign, place);
    let left = words.column(0, if news.is_some() { 250 } else { words.width });
    let title = Msg::STAGE_CAPTION
        .quoting("number", campaign.number_of(place))
        .with("title", stop.arena.title());
    canvas.write(
        title.clone(),
        left.row(6, 20),
        canvas.fitting(&title, left, Style::HEADING.color(Color::YELLOW)),
    );
    canvas.frame.draw_centred(objective_icon(stage.goal), left.row(26, 26).column(0, 16));
    canvas.paragraph(objective_aim(stage.goal), left.row(26, 26).after(21), Style::BODY);
    if let Some((picture, name, text)) = news {
        let area = words.after(left.width + 4).inset(0, 5);
        canvas.rounded(area, Color::DUSK);
        canvas.frame.draw_centred(picture, area.column(2, 28));
        let rest = area.after(33);
        canvas.write(name, rest.row(0, 12), Style::BODY.color(Color::CORAL));
        canvas.paragraph(text, rest.row(11, 37), Style::BODY);
    }
    let case = PANEL.after(PANEL.width - MEDALS_WIDTH).inset(6, 0);
    for (index, is_won) in score
        .map_or(Medals::default(), |score| score.medals)
        .each()
        .into_iter()
        .enumerate()
        .take(stop.medal_count())
    {
        canvas.frame.draw_centred(
            MEDALS[index].frame(is_won.into()),
            case.column(index as i32 * 40, 40).row(6, 30),
        );
    }
    let par = Text::minutes(stage.par_seconds);
    let times = match score {
        Some(score) => Msg::MAP_TIMES
            .with("best", Text::minutes(score.ticks / TICKS_PER_SECOND))
            .with("par", par),
        None => Msg::MEDAL_TIME.with("time", par),
    };
    canvas.write(times, case.row(38, 14), Style::QUIET.centred());
}

/// Its boss, or a monster with a trick that no earlier stage has.
fn newcomer(campaign: &Campaign, place: usize) -> Option<(Picture, Msg, Msg)> {
    let kinds =
        |place: usize| campaign.stops[place].arena.level.monsters.iter().map(|&(kind, _)| kind);
    if let Some(boss) = &campaign.stops[place].stage().boss {
        let art = boss_art(boss.kind);
        let advice = if boss.phases[0].armoured { Msg::ADVICE_ARMOUR } else { Msg::ADVICE_BOSS };
        return Some((art.face.frame(0).tinted(art.tint(0)), art.name, advice));
    }
    let is_new =
        |kind: &MonsterKind| kind.is_beast() && (0..place).flat_map(kinds).all(|met| met != *kind);
    let kind = kinds(place).find(is_new)?;
    Some((monster_sprite(kind, Direction::Down).into(), monster_name(kind), monster_text(kind)))
}
