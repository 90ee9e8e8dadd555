//! What an outing has come to, over its last picture. Trying again is one press.

use super::expedition::Spoils;
use crate::audio::Sound;
use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::games::ducks::campaign::Run;
use crate::games::ducks::controls::is_go_on;
use crate::games::ducks::rules::{Duck, Level, MonsterKind, Objective, World};
use crate::games::ducks::view::{
    boss_art, monster_sprite, monster_text, objective_aim, objective_icon,
};
use crate::gfx::sprites::{BOMB, MEDAL_FEATHER, MEDAL_FLAWLESS, MEDAL_TIME, SPARKLE};
use crate::gfx::{Color, Picture, Rect, SCREEN, Sprite, Tint};
use crate::input::MenuAction;
use crate::stage::{Confetti, Hat, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

pub(super) const MEDALS: [Sprite; 3] = [MEDAL_TIME, MEDAL_FLAWLESS, MEDAL_FEATHER];
/// From one medal to the next.
const BEAT: Tick = 30;

pub(super) enum Verdict {
    Cleared {
        spoils: Spoils,
        par_seconds: u32,
        medals: usize,
    },
    Failed {
        picture: Picture,
        advice: Msg,
    },
    /// With its place among the records.
    Overrun {
        run: Run,
        place: Option<usize>,
    },
}

impl Verdict {
    /// With a word on the boss, or the nearest monster, or else the goal.
    pub(super) fn failed(world: &World, level: &Level) -> Self {
        let objective = level.stage.as_ref().map_or(Objective::Monsters, |stage| stage.goal);
        let last =
            world.ducks().iter().max_by_key(|duck| duck.died_at).filter(|duck| !duck.is_alive());
        let is_own_doing = |duck: &Duck| {
            world.cells()[duck.tile()].fire.is_some_and(|fire| fire.culprit == Some(duck.player))
        };
        let distance = |tile| last.map_or(u32::MAX, |duck| duck.tile().distance(tile));
        let nearest = world.monsters().iter().min_by_key(|monster| distance(monster.place.tile));
        let culprit =
            nearest.filter(|monster| distance(monster.place.tile) <= 5).map(|monster| monster.kind);
        let (picture, advice) =
            match (&world.quest().boss, culprit.filter(|kind| MonsterKind::is_beast(*kind))) {
                _ if world.has_flood_won() => (objective_icon(Objective::Flood), Msg::ADVICE_FLOOD),
                _ if last.is_some_and(is_own_doing) => (BOMB.into(), Msg::ADVICE_OWN_BOMB),
                (Some(boss), _) => {
                    let art = boss_art(boss.plan.kind);
                    let advice =
                        if boss.terms().armoured { Msg::ADVICE_ARMOUR } else { Msg::ADVICE_BOSS };
                    (art.face.frame(0).tinted(art.tint(boss.phase)), advice)
                }
                (None, Some(kind)) => {
                    (monster_sprite(kind, Direction::Down).into(), monster_text(kind))
                }
                (None, None) => (objective_icon(objective), objective_aim(objective)),
            };
        Self::Failed { picture, advice }
    }
}

pub(super) struct Ending {
    verdict: Verdict,
    confetti: Confetti,
    age: Tick,
    /// The only way on is then back to the room.
    is_online: bool,
}

impl Ending {
    pub(super) fn new(verdict: Verdict) -> Self {
        Self { verdict, confetti: Confetti::default(), age: 0, is_online: false }
    }

    pub(super) fn in_a_room(self) -> Self {
        Self { is_online: true, ..self }
    }

    pub(super) fn celebrate(&mut self, shared: &mut Shared) {
        self.age = self.age.saturating_add(1);
        let beat = self.age.is_multiple_of(BEAT).then_some((self.age / BEAT) as usize);
        let sound = match (&self.verdict, beat) {
            (Verdict::Cleared { spoils, .. }, Some(medal @ 1..=3)) => {
                spoils.score.medals.each()[medal - 1].then_some(Sound::Medal)
            }
            (Verdict::Cleared { spoils, .. }, Some(5)) => spoils.hat.map(|_| Sound::HatUnlocked),
            (Verdict::Overrun { place: Some(0), .. }, Some(2)) => Some(Sound::Record),
            _ => None,
        };
        sound.into_iter().for_each(|sound| shared.mixer.play(sound));
        self.confetti.tick(matches!(
            self.verdict,
            Verdict::Cleared { .. } | Verdict::Overrun { place: Some(0), .. }
        ));
    }

    fn draw_cleared(&self, canvas: &mut Canvas, spoils: &Spoils, par_seconds: u32, medals: usize) {
        let panel =
            open_panel(canvas, Msg::STAGE_CLEARED, if spoils.hat.is_some() { 206 } else { 150 });
        let seconds = spoils.score.ticks / TICKS_PER_SECOND;
        let is_best = spoils.before.is_some_and(|before| spoils.score.ticks < before.ticks);
        let time = if is_best { Msg::STAGE_BEST_TIME } else { Msg::STAGE_TIME };
        canvas.write(
            time.with("time", Text::minutes(seconds)),
            panel.row(36, 20),
            Style::HEADING.centred(),
        );
        let had = spoils.before.map(|before| before.medals).unwrap_or_default().each();
        let labels = [
            Msg::MEDAL_TIME.with("time", Text::minutes(par_seconds)),
            Msg::MEDAL_NO_DEATHS.into(),
            Msg::MEDAL_FEATHER.into(),
        ];
        for (index, label) in labels.into_iter().enumerate().take(medals) {
            let cell = panel
                .centred(110 * medals as i32, panel.height)
                .column(index as i32 * 110, 110)
                .row(62, 80)
                .inset(3, 0);
            let age = self
                .age
                .checked_sub((index as Tick + 1) * BEAT)
                .filter(|_| spoils.score.medals.each()[index]);
            draw_medal(canvas, MEDALS[index], had[index], age, cell);
            let color = if age.is_some() { Color::YELLOW } else { Color::ASH };
            canvas.paragraph(
                label,
                cell.row(46, 30).inset(3, 0),
                Style::BODY.color(color).centred(),
            );
        }
        if let Some(hat) = spoils.hat.filter(|_| self.age >= 5 * BEAT) {
            draw_prize(canvas, hat, panel.inset(13, 0).row(148, 48));
        }
    }
}

fn open_panel(canvas: &mut Canvas, title: Msg, height: i32) -> Rect {
    let panel = canvas.eased(SCREEN.centred(350, height));
    canvas.panel(panel);
    canvas.write(title, panel.row(10, 22), Style::TITLE);
    panel
}

/// `age` is the time since it was won just now. It drops into its socket.
fn draw_medal(
    canvas: &mut Canvas,
    medal: Sprite,
    was_won_before: bool,
    age: Option<Tick>,
    cell: Rect,
) {
    canvas.bevel(cell, if age.is_some() { Color::COBALT } else { Color::DUSK }, Color::SLATE);
    let socket = cell.row(8, 34);
    canvas.frame.draw_centred(medal.frame(was_won_before.into()), socket);
    let Some(age) = age else { return };
    let height = 8_u32.saturating_sub(age).pow(2) as i32 / 3;
    canvas.frame.draw_centred(medal.frame(1), socket.moved(0, -height));
    for (delay, across, down) in [(0, -20, -6), (7, 21, 8), (15, 17, -12)] {
        canvas.frame.draw_centred(SPARKLE.at(age + delay), socket.moved(across, down));
    }
}

fn draw_prize(canvas: &mut Canvas, hat: Hat, area: Rect) {
    canvas.tinted_panel(area, Tint::GOLD);
    canvas.frame.draw_centred(hat.big().frame(0), area.column(6, 52));
    canvas.paragraph(Msg::HAT_WON.with("hat", hat.name()), area.after(62).inset(4, 0), Style::BODY);
}

impl Scene for Ending {
    fn name(&self) -> String {
        let kind = match self.verdict {
            Verdict::Cleared { .. } => "cleared",
            Verdict::Failed { .. } => "failed",
            Verdict::Overrun { .. } => "overrun",
        };
        format!("ducks/{kind}")
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.celebrate(shared);
        let actions = shared.devices.menu_actions();
        let goes_on = shared.devices.pressed().iter().any(|&press| is_go_on(press, shared));
        let is_cleared = matches!(self.verdict, Verdict::Cleared { .. });
        if goes_on && !is_cleared || actions.contains(&MenuAction::Clear) {
            Next::StartOver.confirmed(shared)
        } else if goes_on || actions.contains(&MenuAction::Back) {
            // This and the outing.
            Next::Pop(2).confirmed(shared)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        self.confetti.draw(canvas.frame);
        let again = (Hint::Confirm, Msg::LESSON_AGAIN);
        let ways_on = |usual: [(Hint, Msg); 2]| {
            if self.is_online { vec![(Hint::Confirm, Msg::BACK_TO_ROOM)] } else { usual.into() }
        };
        match &self.verdict {
            Verdict::Cleared { spoils, par_seconds, medals } => {
                self.draw_cleared(canvas, spoils, *par_seconds, *medals);
                canvas.hints(&ways_on([
                    (Hint::Confirm, Msg::HINT_GO_ON),
                    (Hint::Clear, Msg::LESSON_AGAIN),
                ]));
            }
            Verdict::Failed { picture, advice } => {
                let panel = open_panel(canvas, Msg::STAGE_FAILED, 128);
                let row = panel.inset(14, 0).row(38, 50);
                canvas.frame.draw_centred(*picture, row.column(0, 34));
                canvas.paragraph(*advice, row.after(42), Style::BODY);
                canvas.hints_in(&ways_on([again, (Hint::Back, Msg::HINT_MAP)]), panel.row(98, 18));
            }
            Verdict::Overrun { run, place } => {
                let panel = open_panel(canvas, Msg::OVERRUN, 138);
                let figures = Msg::RUN_FIGURES.with("wave", run.wave).with("kills", run.kills);
                canvas.write(figures, panel.row(42, 22), Style::HEADING.centred());
                let place = place.map(|place| match place {
                    0 => Msg::RUN_RECORD.into(),
                    _ => Msg::RUN_PLACE.with("place", place as u32 + 1),
                });
                place
                    .into_iter()
                    .for_each(|words| canvas.write(words, panel.row(72, 22), Style::TITLE));
                canvas.hints_in(&[again, (Hint::Back, Msg::BACK)], panel.row(108, 18));
            }
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_watched(&self) -> bool {
        true
    }
}
