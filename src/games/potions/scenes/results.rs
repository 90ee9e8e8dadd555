//! How a game for several went: a team's stars, or the rivals' places.

use super::aftermath::{Aftermath, draw_star, sound_stars};
use crate::audio::{Mixer, Song, Sound};
use crate::base::Tick;
use crate::games::potions::rules::{Kind, MOST_STARS, Outcome};
use crate::games::potions::view::{Pose, draw_apprentice, draw_backdrop};
use crate::gfx::sprites::CROWN;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::stage::{Confetti, Next, Scene, Shared, draw_score_glance};
use crate::ui::{Canvas, Msg, Style, Text};

const CARD_WIDTH: i32 = 148;
const CARDS: Rect = SCREEN.row(228, 104);
const COUNT_UP: Tick = 40;

pub(super) struct Results {
    game: Aftermath,
    confetti: Confetti,
    age: Tick,
}

impl Results {
    pub(super) fn new(game: Aftermath, mixer: &mut Mixer) -> Self {
        mixer.play(match game.world.stars() {
            Some(0) => Sound::GameOver,
            None if game.world.sole_leader().is_none() => Sound::RoundDraw,
            _ => Sound::MatchWin,
        });
        Self { game, confetti: Confetti::default(), age: 0 }
    }

    pub(super) fn celebrate(&mut self, mixer: &mut Mixer) {
        self.age = self.age.saturating_add(1);
        sound_stars(&self.earned(), self.age, mixer);
        self.confetti
            .tick(self.game.world.sole_leader().is_some() || self.earned() == [true; MOST_STARS]);
    }

    pub(super) fn draw_standings(&self, canvas: &mut Canvas, shared: &Shared) {
        let Aftermath { world, plan, room, .. } = &self.game;
        draw_backdrop(canvas.frame, *room, canvas.age);
        self.confetti.draw(canvas.frame);
        match world.sole_leader() {
            _ if self.is_team() => self.draw_team(canvas),
            Some(winner) => canvas.banner(Msg::WINNER.with("name", plan.crew[winner].name()), 30),
            None => canvas.banner(Msg::DEAD_HEAT, 30),
        }
        let row = canvas.eased(CARDS.centred(CARD_WIDTH * plan.crew.len() as i32, CARDS.height));
        for player in 0..plan.crew.len() {
            self.draw_player(
                canvas,
                player,
                row.column(player as i32 * CARD_WIDTH, CARD_WIDTH).inset(3, 0),
            );
        }
        draw_score_glance(canvas, shared, &[Rect::new(516, 4, 120, 70), Rect::new(4, 4, 120, 70)]);
    }

    fn is_team(&self) -> bool {
        self.game.world.variant.kind == Kind::Coop
    }

    fn earned(&self) -> [bool; MOST_STARS] {
        std::array::from_fn(|star| self.game.world.stars().is_some_and(|stars| star < stars))
    }

    fn has_won(&self, player: usize) -> bool {
        let world = &self.game.world;
        world.stars().map_or(world.place_of(player) == 1, |stars| stars > 0)
    }

    fn draw_team(&self, canvas: &mut Canvas) {
        let (world, lab) = (&self.game.world, &self.game.world.labs[0]);
        let panel = canvas.eased(SCREEN.row(12, 118).inset(140, 0));
        canvas.tinted_panel(panel, if self.has_won(0) { Tint::GOLD } else { Tint::SLATE });
        let is_cut_short = world.outcome == Some(Outcome::OutOfLives);
        let headline = if is_cut_short { Msg::GAME_OVER } else { Msg::CLOSING_TIME };
        canvas.write(headline, panel.row(8, 22), Style::TITLE);
        let tally = Msg::TEAM_TALLY
            .with("orders", lab.orders_filled)
            .with("score", Text::Grouped(lab.score.into()));
        let style = canvas.fitting(&tally, panel.inset(8, 0), Style::HEADING.centred());
        canvas.write(tally, panel.row(34, 20).inset(8, 0), style);
        let row = panel.row(62, 44).inset(54, 0);
        for (star, target) in world.team_targets().into_iter().enumerate() {
            let cell = row.column(star as i32 * row.width / 3, row.width / 3);
            canvas.write(
                Msg::ORDER_COUNT.with("count", target),
                cell.row(32, 12),
                Style::QUIET.centred(),
            );
            draw_star(canvas, star, self.earned()[star], cell.row(0, 28));
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, player: usize, card: Rect) {
        let (world, member) = (&self.game.world, self.game.plan.crew[player]);
        let ((lab, alchemist), tint) = (world.seat(player), member.who.colour.tint());
        let is_last = !self.has_won(player)
            && (0..world.players()).all(|other| world.place_of(other) <= world.place_of(player));
        let pose = if self.has_won(player) {
            Pose::Proud
        } else if is_last {
            Pose::Sick
        } else {
            Pose::Idle
        };
        // The better the place, the higher they fly.
        let lift =
            if self.is_team() { 0 } else { 24 * (world.players() - world.place_of(player)) as i32 };
        let at = (card.centre_x(), 196 - lift * canvas.age.min(COUNT_UP) as i32 / COUNT_UP as i32);
        canvas.frame.shade_oval(Rect::new(at.0 - 20, 208, 40, 7));
        draw_apprentice(canvas.frame, member.who, pose, at, canvas.age);
        if world.sole_leader() == Some(player) {
            canvas.frame.stand(CROWN, (at.0, at.1 - 38));
        }
        canvas.tinted_panel(card, tint);
        let (inside, name) = (card.inset(8, 6), member.name());
        let style = canvas.fitting(&name, inside, Style::HEADING.color(tint.lightest()).centred());
        canvas.write(name, inside.row(0, 20), style);
        let mut figures = vec![(Msg::POTIONS_BREWED, alchemist.potions)];
        if self.is_team() {
            figures.push((Msg::PASSES, alchemist.passes));
        } else {
            let counted =
                u64::from(lab.score) * u64::from(canvas.age.min(COUNT_UP)) / u64::from(COUNT_UP);
            canvas.write(
                Text::verbatim(format!("{}.", world.place_of(player))),
                inside.row(24, 22),
                Style::HEADING.color(Color::ASH),
            );
            canvas.write(
                Text::Grouped(counted),
                inside.row(24, 22).after(20),
                Style::HEADING.color(Color::YELLOW).right(),
            );
            figures.push((Msg::POISON_SENT, lab.combinations));
        }
        for (row, (label, count)) in (0..).zip(figures) {
            let line = inside.row(if self.is_team() { 36 } else { 54 } + 17 * row, 14);
            canvas.write(label, line.column(0, line.width - 22), Style::QUIET);
            canvas.write(count, line, Style::BODY.right());
        }
    }
}

impl Scene for Results {
    fn name(&self) -> String {
        "potions/results".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.celebrate(&mut shared.mixer);
        self.game.again_or_leave(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.draw_standings(canvas, shared);
        Aftermath::draw_hints(canvas, shared);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Results)
    }
}
