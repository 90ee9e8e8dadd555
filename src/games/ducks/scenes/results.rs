//! After a round: every duck on a pillar that grows with its wins.

use super::Round;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::{INFO, is_go_on};
use crate::games::ducks::lineup::Member;
use crate::games::ducks::replay::Camera;
use crate::games::ducks::rules::{Goal, Outcome};
use crate::games::ducks::scoring;
use crate::games::ducks::view::{draw_portrait, draw_wins, feathers_of, flag_picture, shown_score};
use crate::gfx::sprites::{CROWN, STAR, TROPHY, podium};
use crate::gfx::{Color, Rect, SCREEN};
use crate::input::MenuAction;
use crate::stage::{
    Confetti, Face, GameInfo, Guard, Next, Pose, Scene, Shared, draw_score_glance, draw_team_badge,
};
use crate::ui::{Canvas, Hint, Msg, Row, Style, Text};

const COUNT_UP: std::ops::Range<Tick> = 20..44;
const BOTS_GO_ON_AFTER: Tick = 180;
const FANFARE_TICKS: Tick = 250;
// Where the picture has them.
const HEADLINE: Rect = Rect::new(130, 4, 380, 40);
const PLANK: Rect = Rect::new(225, 318, 190, 22);
const BESIDE_THE_PLANK: [Rect; 2] = [Rect::new(4, 310, 216, 32), Rect::new(420, 310, 216, 32)];
const GROUND: i32 = 230;
const COLUMN: i32 = 78;

pub(super) struct Results {
    contest: Contest,
    outcome: Outcome,
    age: Tick,
    confetti: Confetti,
    camera: Camera,
}

impl Results {
    pub(super) fn new(mut contest: Contest, outcome: Outcome) -> Self {
        contest.tally.record(outcome);
        Self::counted(contest, outcome)
    }

    /// For a contest whose tally has the outcome already.
    pub(super) fn counted(contest: Contest, outcome: Outcome) -> Self {
        Self { contest, outcome, age: 0, confetti: Confetti::default(), camera: Camera::default() }
    }

    /// Even after a skipped slow motion, the presses were meant for what came before.
    pub(super) fn shown(self, shared: &mut Shared) -> Next {
        if self.is_final() {
            shared.report(&scoring::report(&self.contest, Member::person));
        }
        let guard = if self.is_final() { Guard::Ending } else { Guard::Interlude };
        Next::Replace(Box::new(self)).by_itself(guard, shared)
    }

    pub(super) fn is_final(&self) -> bool {
        self.contest.tally.champion().is_some()
    }

    pub(super) fn celebrate(&mut self, shared: &mut Shared) {
        self.age += 1;
        if self.age == COUNT_UP.end && self.outcome != Outcome::Draw {
            shared.mixer.play(if self.is_final() { Sound::MatchWin } else { Sound::ScoreTick });
        }
        self.confetti.tick(self.is_final() && self.age >= COUNT_UP.end);
    }

    fn headline(&self) -> Text {
        match self.outcome.winner().and_then(|team| self.contest.plan().lineup.team_name(team)) {
            Some(name) if self.is_final() => Msg::MATCH_WON.with("name", name),
            Some(name) => Msg::ROUND_WON.with("name", name),
            None => Msg::DRAW.into(),
        }
    }

    /// There the next round comes by itself.
    pub(super) fn draw_online(&self, canvas: &mut Canvas, shared: &Shared) {
        self.draw_standings(canvas, shared);
        if self.is_final() {
            draw_button(canvas, Msg::BACK_TO_ROOM);
            canvas.hints(&[(Hint::Confirm, Msg::BACK_TO_ROOM), Camera::HINT]);
        } else {
            canvas.write(Msg::NEXT_ROUND_COMES, PLANK, Style::BODY.outlined().centred());
            canvas.hints(&[(Hint::Pause, Msg::HINT_LEAVE), Camera::HINT]);
        }
    }

    fn draw_standings(&self, canvas: &mut Canvas, shared: &Shared) {
        let (plan, tally) = (self.contest.plan(), &self.contest.tally);
        canvas.scene(podium::SCENE, podium::LIFE);
        self.confetti.draw(canvas.frame);
        canvas.write(self.headline(), HEADLINE.row(2, 22), Style::TITLE);
        let standing =
            Msg::STANDING.with("round", tally.rounds_played()).with("target", tally.target());
        canvas.write(standing, HEADLINE.row(24, 14), Style::BODY.centred());
        let row = SCREEN.centred(COLUMN * plan.lineup.0.len() as i32, SCREEN.height);
        for (index, member) in (0..).zip(&plan.lineup.0) {
            self.draw_column(canvas, member, row.column(index * COLUMN, COLUMN));
        }
        if self.is_final() {
            draw_score_glance(canvas, shared, &BESIDE_THE_PLANK);
        }
    }

    fn draw_column(&self, canvas: &mut Canvas, member: &Member, column: Rect) {
        let team = self.contest.plan().lineup.team_of(member);
        let (tally, tint) = (&self.contest.tally, feathers_of(member));
        let has_won = self.outcome == Outcome::Won(team);
        // The newest win is counted in before the players' eyes.
        let to_come =
            if has_won { COUNT_UP.end - self.age.clamp(COUNT_UP.start, COUNT_UP.end) } else { 0 };
        let wins = tally.wins(team) as f32 - to_come as f32 / COUNT_UP.len() as f32;
        let top = GROUND - 14 - (wins * 56.0 / tally.target() as f32) as i32;

        let plinth = podium::PLINTH.frame(0).tinted(tint).strip(0, GROUND - top);
        canvas.frame.stand(plinth, (column.centre_x(), top));

        let pose = if has_won { Pose::Cheering } else { Pose::Sad };
        draw_portrait(canvas.frame, member, pose, (column.centre_x(), top + 6), self.age);
        if has_won && self.is_final() {
            let glint = (self.age / 5 % 16).saturating_sub(13);
            canvas.frame.draw_centred(TROPHY.frame(glint), column.row(top - 110, TROPHY.height));
        } else if has_won {
            canvas.frame.draw_centred(CROWN, column.row(top - 74, CROWN.height));
        }

        let banner = column.row(GROUND + 4, podium::BANNER.height).inset(2, 0);
        canvas.frame.draw(podium::BANNER.frame(0).tinted(tint), banner.x, banner.y);
        canvas.rounded(banner.row(3, 12).inset(2, 0), tint.darkest());
        canvas.write(member.name(), banner.row(3, 12), Style::BODY.centred());
        if let Some(flag) = member.flag {
            canvas.frame.stand(flag_picture(flag), (column.centre_x() + 28, top + 2));
            draw_team_badge(canvas, flag as u8, (column.x + 3, top - 13));
        }
        let inside = banner.inset(3, 0).row(15, 63);
        draw_wins(canvas, STAR, wins as u32, tally.target(), inside.row(1, 14));
        let style = Style::BODY.color(Color::YELLOW).centred();
        canvas.write(Msg::WIN_COUNT.with("count", wins as u32), inside.row(16, 12), style);
        let deeds = tally.deeds(member.player);
        let goal = self.contest.plan().rules.goal;
        let score = shown_score(goal, tally.last_score(team));
        let (own_goals, boxes) = ((Msg::OWN_GOALS, deeds.own_goals), (Msg::BOXES, deeds.boxes));
        let [second, third] = match goal {
            Goal::LastTeamStanding | Goal::Survival => [own_goals, boxes],
            Goal::Frenzy => [own_goals, (Msg::SCORE, score)],
            Goal::Paint => [own_goals, (Msg::SCORE_IN_TILES, score)],
            Goal::Egg => [own_goals, (Msg::SCORE_IN_SECONDS, score)],
            // Here an own goal would not be taken for a duck's own bomb.
            Goal::Football => [boxes, (Msg::DEED_GOALS, score)],
        };
        let lines = [(Msg::KILLS, deeds.kills), second, third];
        for (index, (name, count)) in (0..).zip(lines) {
            let line = inside.row(28 + 11 * index, 12).inset(1, 0);
            canvas.write(name, line, Style::QUIET);
            canvas.write(
                count * self.age.min(COUNT_UP.end) / COUNT_UP.end,
                line,
                Style::BODY.right(),
            );
        }
    }
}

fn draw_button(canvas: &mut Canvas, label: Msg) {
    canvas.rows(PLANK.inset(-7, -7), 0, vec![(Row::button(label), true)]);
}

impl Scene for Results {
    fn name(&self) -> String {
        if self.is_final() { "ducks/final-result" } else { "ducks/round-result" }.into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.celebrate(shared);
        self.camera.tick(shared, || (self.contest.replay.clone(), Tick::MAX));
        let actions = shared.devices.menu_actions();
        let is_unattended =
            !self.is_final() && self.contest.plan().lineup.people().next().is_none();
        let goes_on = shared.devices.pressed().iter().any(|&press| is_go_on(press, shared))
            || is_unattended && self.age > BOTS_GO_ON_AFTER;
        if goes_on && self.is_final() && shared.is_on_playlist {
            Next::Pop(1).confirmed(shared)
        } else if goes_on {
            let contest = match self.is_final() {
                true => Contest::new(self.contest.plan().clone(), shared.seeds.seed()),
                false => self.contest.clone(),
            };
            Next::Replace(Box::new(Round::new(contest))).confirmed(shared)
        } else if self.is_final() && actions.contains(&MenuAction::Back) {
            Next::leave_match(shared)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.draw_standings(canvas, shared);
        let (go_on, leave) = match self.is_final() {
            true if shared.is_on_playlist => (Msg::HINT_GO_ON, (Hint::Back, Msg::HINT_LEAVE)),
            true => (Msg::REMATCH, (Hint::Back, Msg::HINT_LEAVE)),
            false => (Msg::NEXT_ROUND, (Hint::Pause, Msg::HINT_PAUSE)),
        };
        draw_button(canvas, go_on);
        canvas.hints(&[(Hint::Confirm, go_on), leave, Camera::HINT]);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.camera.finish(shared);
    }

    fn song(&self) -> Option<Song> {
        (!self.is_final() || self.age > COUNT_UP.end + FANFARE_TICKS).then_some(Song::Results)
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        (!self.is_final()).then_some(&INFO)
    }

    fn face(&self, _: Option<usize>) -> Face {
        Face::Menu
    }
}
