//! How a lesson went.

use super::aftermath::{Aftermath, Face, draw_master, draw_star, sound_stars};
use super::lessons::star_terms;
use crate::audio::{Mixer, Song, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::potions::rules::{Grade, MOST_STARS};
use crate::games::potions::view::draw_backdrop;
use crate::gfx::{Color, Rect, Tint};
use crate::stage::{Confetti, Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text};

const PANEL: Rect = Rect::new(130, 14, 400, 150);

#[derive(Clone, Copy)]
enum Item {
    Next,
    Again,
    Lessons,
}

pub(super) struct ReportCard {
    game: Aftermath,
    lesson: usize,
    grade: Grade,
    menu: Menu<Item>,
    confetti: Confetti,
    age: Tick,
}

impl ReportCard {
    pub(super) fn new(game: Aftermath, lesson: usize, mixer: &mut Mixer) -> Self {
        let lessons = &game.world.rules.lessons;
        let grade = lessons[lesson].grade(&game.world.labs[0], game.world.tick);
        let next = (grade.is_passed && lesson + 1 < lessons.len()).then_some(Item::Next);
        let menu = Menu::new(next.into_iter().chain([Item::Again, Item::Lessons]));
        let card = Self { game, lesson, grade, menu, confetti: Confetti::default(), age: 0 };
        match card.grade.is_passed {
            false => mixer.play(Sound::GameOver),
            true if card.is_graduation() => mixer.play(Sound::MatchWin),
            true => {}
        }
        card
    }

    fn is_graduation(&self) -> bool {
        self.grade.is_passed && self.lesson + 1 == self.game.world.rules.lessons.len()
    }

    fn is_perfect(&self) -> bool {
        self.grade.earned() == [true; MOST_STARS]
    }

    /// What was made of each star's terms.
    fn achieved(&self) -> [Text; MOST_STARS] {
        let (world, lab) = (&self.game.world, &self.game.world.labs[0]);
        let (done, needed) = world.rules.lessons[self.lesson].goal.progress(lab);
        [
            Msg::TIME_OF.with("now", done.min(needed)).with("total", needed),
            Msg::MISTAKES.with("count", lab.mistakes),
            Text::minutes(world.tick / TICKS_PER_SECOND),
        ]
    }
}

impl Scene for ReportCard {
    fn name(&self) -> String {
        "potions/report-card".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.age = self.age.saturating_add(1);
        sound_stars(&self.grade.earned(), self.age, &mut shared.mixer);
        self.confetti
            .tick(self.is_graduation() || self.is_perfect() && (66..160).contains(&self.age));
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Next)) => {
                self.game.memory.borrow_mut().up_next = Some(self.lesson + 1);
                Next::Pop(1).confirmed(shared)
            }
            Some(Choice::Activate(Item::Again)) => self.game.again(shared),
            Some(Choice::Activate(Item::Lessons) | Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let lesson = &self.game.world.rules.lessons[self.lesson];
        draw_backdrop(canvas.frame, self.game.room, canvas.age);
        draw_master(canvas, if self.grade.is_passed { Face::Proud } else { Face::Dismayed });
        self.confetti.draw(canvas.frame);
        let panel = canvas.eased(PANEL);
        canvas.tinted_panel(panel, if self.grade.is_passed { Tint::GOLD } else { Tint::SLATE });
        let verdict = match self.grade.is_passed {
            true if self.is_graduation() => Msg::GRADUATED,
            true if self.is_perfect() => Msg::LESSON_PERFECT,
            true => Msg::LESSON_PASSED,
            false => Msg::LESSON_FAILED,
        };
        canvas.write(verdict, panel.row(8, 22), Style::TITLE);
        canvas.write(lesson.title(), panel.row(31, 14).inset(8, 0), Style::QUIET.centred());
        let lines = star_terms(lesson).into_iter().zip(self.achieved()).zip(self.grade.earned());
        for (star, ((terms, achieved), is_earned)) in lines.enumerate() {
            let line = panel.row(52 + 30 * star as i32, 28).inset(14, 0);
            let (words, color) =
                (line.column(34, 250), if is_earned { Color::WHITE } else { Color::ASH });
            let style = canvas.fitting(&terms, words, Style::HEADING.color(color));
            canvas.write(terms, words, style);
            let color = if is_earned { Color::LIME } else { Color::CORAL };
            canvas.write(achieved, line.after(288), Style::BODY.color(color).right());
            draw_star(canvas, star, is_earned, line.column(0, 26));
        }
        self.game.draw_discoveries(canvas, PANEL.row(PANEL.height + 4, 48));
        let buttons = canvas.eased(PANEL.row(226, self.menu.height()).inset(70, 0));
        canvas.panel(buttons);
        self.menu.draw(canvas, buttons, |item| {
            Row::button(match item {
                Item::Next => Msg::NEXT_LESSON,
                Item::Again => Msg::LESSON_AGAIN,
                Item::Lessons => Msg::ALL_LESSONS,
            })
        });
        canvas.menu_hints(Msg::BACK);
    }

    fn song(&self) -> Option<Song> {
        self.grade.is_passed.then_some(Song::Results)
    }
}
