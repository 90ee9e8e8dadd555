//! The end of an evening: the awards one by one, a roll of drums, and the podium.

use super::awards::Award;
use super::standings::Standing;
use crate::audio::{Song, Sound};
use crate::base::Tick;
use crate::gfx::sprites::{AWARD_MEDAL, SPARKLE, TROPHY, podium};
use crate::gfx::{Color, Rect, SCREEN};
use crate::input::MenuAction;
use crate::stage::{Confetti, Guard, Next, Pose, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const AWARD_TICKS: Tick = 240;
const DRUMROLL_TICKS: Tick = 130;
const RISE_TICKS: Tick = 30;
const FANFARE_TICKS: Tick = 300;
const MOST_COLUMNS: usize = 8;
// Where the picture has them.
const HEADLINE: Rect = Rect::new(130, 4, 380, 40);
const PLANK: Rect = Rect::new(225, 318, 190, 22);
const GROUND: i32 = 230;
const COLUMN: i32 = 78;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Award(usize),
    Drumroll,
    Podium,
}

pub(super) struct Ceremony {
    standings: Vec<Standing>,
    awards: Vec<Award>,
    act: Act,
    /// Of the act.
    age: Tick,
    confetti: Confetti,
}

impl Ceremony {
    pub(super) fn new(shared: &mut Shared) -> Self {
        let (standings, awards) = shared.close_evening();
        let mut ceremony =
            Self { standings, awards, act: Act::Drumroll, age: 0, confetti: Confetti::default() };
        ceremony.begin(Act::Award(0), shared);
        ceremony
    }

    fn begin(&mut self, act: Act, shared: &mut Shared) {
        let (act, sound, guard) = match act {
            Act::Award(index) if index < self.awards.len() => (act, Sound::Award, Guard::Interlude),
            Act::Award(_) | Act::Drumroll => (Act::Drumroll, Sound::Drumroll, Guard::Interlude),
            Act::Podium => (act, Sound::Ceremony, Guard::Ending),
        };
        (self.act, self.age) = (act, 0);
        shared.mixer.play(sound);
        shared.guard.raise(guard);
    }

    fn headline(&self) -> Text {
        let winners = self.standings.iter().filter(|line| line.place == 1);
        match (self.act, &winners.map(|line| line.who.label()).collect::<Vec<_>>()[..]) {
            (Act::Award(_), _) => Msg::CEREMONY_AWARDS.into(),
            (Act::Drumroll, _) => Msg::CEREMONY_DRUMROLL.into(),
            (Act::Podium, [one]) => Msg::EVENING_WON.with("name", one.clone()),
            (Act::Podium, _) => Msg::EVENING_SHARED.into(),
        }
    }

    /// On the podium the best are in the middle. Until then, the order gives nothing away.
    fn line_up(&self) -> Vec<&Standing> {
        let mut lines: Vec<_> = self.standings.iter().take(MOST_COLUMNS).enumerate().collect();
        match self.act {
            Act::Podium => lines.sort_by_key(|&(rank, _)| rank as i32 * [1, -1][rank % 2]),
            _ => lines.sort_by_key(|(_, line)| line.who.seat()),
        }
        lines.into_iter().map(|(_, line)| line).collect()
    }

    fn draw_column(&self, canvas: &mut Canvas, line: &Standing, column: Rect) {
        let (tint, is_podium) = (line.who.colour.tint(), self.act == Act::Podium);
        let rise = [56, 38, 22]
            .get(line.place as usize - 1)
            .filter(|_| is_podium && line.has_medal)
            .unwrap_or(&0);
        let top = GROUND - 14 - rise * self.age.min(RISE_TICKS) as i32 / RISE_TICKS as i32;
        let plinth = podium::PLINTH.frame(0).tinted(tint).strip(0, GROUND - top);
        canvas.frame.stand(plinth, (column.centre_x(), top));
        let (is_cheering, given) = match self.act {
            Act::Award(index) => (self.awards[index].holders.contains(&line.who), index + 1),
            Act::Drumroll => (false, self.awards.len()),
            Act::Podium => (line.place == 1, self.awards.len()),
        };
        let pose = if is_cheering { Pose::Cheering } else { Pose::Idle };
        line.who.portrait().draw(canvas.frame, pose, (column.centre_x(), top + 6), canvas.age);

        let banner = column.row(GROUND + 4, podium::BANNER.height).inset(2, 0);
        canvas.frame.draw(podium::BANNER.frame(0).tinted(tint), banner.x, banner.y);
        canvas.write(line.who.label(), banner.row(3, 12), Style::BODY.centred().outlined());
        let own = self.awards[..given].iter().filter(|award| award.holders.contains(&line.who));
        let own: Vec<_> = own.collect();
        let (count, shelves) = (own.len() as i32, banner.inset(4, 0).row(28, 52));
        for (index, award) in (0..).zip(own) {
            // Two to a shelf, and an odd one in the middle.
            let shelf = if count > 2 { shelves.row(index / 2 * 20, 32) } else { shelves };
            let is_odd_one = index == count - 1 && count % 2 == 1;
            let place = if is_odd_one { shelf } else { shelf.column(index % 2 * 33, 33) };
            canvas.frame.draw_centred(award.picture, place);
            canvas.describe(award.title);
        }
        if is_podium {
            let points = Msg::POINT_COUNT.with("count", line.points);
            canvas.write(points, banner.row(17, 12), Style::BODY.color(Color::YELLOW).centred());
            if line.has_medal && self.age >= RISE_TICKS {
                canvas
                    .frame
                    .draw_centred(AWARD_MEDAL.frame(line.place - 1), column.row(top + 14, 20));
            }
            if line.place == 1 {
                let glint = (self.age / 5 % 16).saturating_sub(13);
                canvas
                    .frame
                    .draw_centred(TROPHY.frame(glint), column.row(top - 110, TROPHY.height));
            }
        }
    }

    fn draw_award(&self, canvas: &mut Canvas, award: &Award) {
        let clock = std::mem::replace(&mut canvas.age, self.age);
        let panel = canvas.eased(SCREEN.row(62, 76).centred(320, 76));
        canvas.age = clock;
        canvas.tinted_panel(panel, award.holders[0].colour.tint());
        let (picture, words) = (panel.column(10, 56).inset(0, 10), panel.inset(8, 0).after(60));
        canvas.bevel(picture, Color::DUSK, Color::SLATE);
        canvas.frame.draw_centred(award.picture, picture);
        for (corner, (x, y)) in (0..).zip([(6, 8), (50, 46)]) {
            let spot = Rect::new(picture.x + x, picture.y + y, 0, 0);
            canvas.frame.draw_centred(SPARKLE.frame(self.age / 5 + 2 * corner), spot);
        }
        canvas.write(award.title, words.row(8, 22), Style::TITLE);
        let names = Text::List(award.holders.iter().map(|who| who.label()).collect());
        canvas.write(names, words.row(30, 22), Style::HEADING.centred());
        let figure = Msg::AWARD_FIGURE.with("what", award.counted);
        let figure = figure.with("figure", Text::Grouped(award.figure.into()));
        canvas.write(figure, words.row(53, 14), Style::BODY.color(Color::MIST).centred());
    }
}

impl Scene for Ceremony {
    fn name(&self) -> String {
        if self.act == Act::Podium { "evening/podium" } else { "evening/ceremony" }.into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.age = self.age.saturating_add(1);
        self.confetti.tick(self.act == Act::Podium);
        let actions = shared.devices.menu_actions();
        let [goes_on, goes_back] =
            [MenuAction::Confirm, MenuAction::Back].map(|one| actions.contains(&one));
        match self.act {
            // This screen, and the scoreboard that it came from.
            Act::Podium if goes_on || goes_back => return Next::Pop(2).confirmed(shared),
            Act::Award(_) | Act::Drumroll if goes_back => self.begin(Act::Podium, shared),
            Act::Award(index) if goes_on || self.age >= AWARD_TICKS => {
                self.begin(Act::Award(index + 1), shared)
            }
            Act::Drumroll if self.age >= DRUMROLL_TICKS => self.begin(Act::Podium, shared),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.scene(podium::SCENE, podium::LIFE);
        self.confetti.draw(canvas.frame);
        let lines = self.line_up();
        let row = SCREEN.centred(COLUMN * lines.len() as i32, SCREEN.height);
        canvas.write(self.headline(), HEADLINE, Style::TITLE);
        for (index, line) in (0..).zip(lines) {
            self.draw_column(canvas, line, row.column(index * COLUMN, COLUMN));
        }
        let (go_on, skip) = ((Hint::Confirm, Msg::HINT_GO_ON), (Hint::Back, Msg::HINT_SKIP));
        match self.act {
            Act::Award(index) => {
                self.draw_award(canvas, &self.awards[index]);
                canvas.page_dots(index, self.awards.len(), PLANK.centred(PLANK.width, 6));
                canvas.hints(&[go_on, skip]);
            }
            Act::Drumroll => canvas.hints(&[skip]),
            Act::Podium => {
                canvas.write(Msg::GOOD_NIGHT, PLANK, Style::HEADING.centred());
                canvas.hints(&[(Hint::Confirm, Msg::HINT_DONE)]);
            }
        }
    }

    fn song(&self) -> Option<Song> {
        match self.act {
            Act::Award(_) => Some(Song::Results),
            Act::Drumroll => None,
            Act::Podium => (self.age > FANFARE_TICKS).then_some(Song::Results),
        }
    }
}
