//! The apprenticeship's lessons, six to a page, and what the master says of each.

use std::rc::Rc;
use std::sync::Arc;

use super::SharedMemory;
use super::aftermath::{Face, draw_master};
use super::lesson_icon::icon_of;
use super::play::Play;
use crate::audio::{Song, Sound};
use crate::base::{Direction, Tick};
use crate::games::potions::plan::{Member, Plan};
use crate::games::potions::progress::open_lessons;
use crate::games::potions::rules::{Kind, Lesson, MOST_STARS, Rules, Variant};
use crate::games::potions::scoring::SCORING;
use crate::games::potions::view::{draw_backdrop, draw_stars, goal_text, song_of};
use crate::gfx::sprites::STAR;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::{Key, MenuAction, Spot};
use crate::stage::{Next, Scene, Shared, is_blinking};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const A_PAGE: usize = 6;
const SPEECH: Rect = Rect::new(116, 8, 404, 176);
const TILES: Rect = Rect::new(26, 230, 588, 100);
const TALKS_FOR: Tick = 70;

pub(crate) struct Lessons {
    /// They have at least one lesson.
    rules: Arc<Rules>,
    memory: SharedMemory,
    stars: Vec<usize>,
    focus: usize,
    /// Since the focus moved.
    talked_for: Tick,
}

/// What each of a lesson's stars is given for.
pub(super) fn star_terms(lesson: &Lesson) -> [Text; MOST_STARS] {
    let time = Msg::STAR_QUICK.with("time", Text::minutes(lesson.par_seconds));
    [goal_text(lesson.goal), Msg::STAR_FAULTLESS.into(), time]
}

impl Lessons {
    /// With no `focus`, it is on the one after the last that was passed.
    pub(in crate::games::potions) fn new(
        rules: Arc<Rules>,
        focus: Option<usize>,
        memory: &SharedMemory,
    ) -> Self {
        let stars = memory.borrow().progress.all_stars(&rules);
        let next = stars.iter().rposition(|&stars| stars > 0).map_or(0, |last| last + 1);
        let focus = focus.unwrap_or(next.min(stars.len() - 1));
        Self { rules, memory: Rc::clone(memory), stars, focus, talked_for: 0 }
    }

    fn is_open(&self, lesson: usize) -> bool {
        lesson < open_lessons(&self.stars)
    }

    fn move_to(&mut self, lesson: usize, shared: &mut Shared) {
        let lesson = lesson.min(self.stars.len() - 1);
        if lesson != self.focus {
            let turns_page = lesson / A_PAGE != self.focus / A_PAGE;
            shared.mixer.play(if turns_page { Sound::PageTurn } else { Sound::MenuMove });
            (self.focus, self.talked_for) = (lesson, 0);
        }
    }

    fn start(&self, shared: &mut Shared) -> Next {
        if !self.is_open(self.focus) {
            shared.mixer.play(Sound::MenuRefuse);
            return Next::Stay;
        }
        let variant = Variant { kind: Kind::Lesson(self.focus), difficulty: 0 };
        let crew = vec![Member::person(shared.whose_turn(&SCORING)[0], variant.kind)];
        let plan = Plan { rules: Arc::clone(&self.rules), variant, crew };
        Next::open(Play::new(plan, &self.memory, shared), shared)
    }

    fn draw_speech(&self, canvas: &mut Canvas) {
        let lesson = &self.rules.lessons[self.focus];
        let panel = canvas.eased(SPEECH);
        canvas.rounded(panel.inset(-1, -1), Color::INK);
        for step in 0..12 {
            let sliver = Rect::new(panel.x - step, panel.y + 116 + step, 1, 12 - step * 2 / 3);
            canvas.frame.fill(sliver.inset(0, -1).moved(-1, 0), Color::INK);
            canvas.frame.fill(sliver, Color::CREAM);
        }
        canvas.bevel(panel, Color::CREAM, Color::WHITE);
        let inside = panel.inset(10, 6);
        let title =
            Msg::LESSON_TITLE.with("number", self.focus as u32 + 1).with("name", lesson.title());
        let style = canvas.fitting(&title, inside, Style::DARK_HEADING.color(Color::PURPLE));
        canvas.write(title, inside.row(0, 20), style);
        let idea = if self.is_open(self.focus) {
            lesson.idea.clone().into()
        } else {
            Text::from(Msg::LESSON_LOCKED)
        };
        let room = inside.row(21, 95);
        let is_short =
            canvas.paragraph_height(&idea, room.width, Style::DARK_HEADING) <= room.height;
        canvas.paragraph(idea, room, if is_short { Style::DARK_HEADING } else { Style::DARK });
        canvas.frame.fill(inside.row(118, 1), Color::SAND);
        for (star, terms) in (0..).zip(star_terms(lesson)) {
            let line = inside.row(122 + 14 * star, 14);
            canvas.frame.draw_centred(STAR.frame(1), line.column(0, 11));
            canvas.write(terms, line.after(16).moved(0, 1), Style::DARK.color(Color::UMBER));
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, lesson: usize, tile: Rect) {
        canvas.offer(tile, Spot::item(lesson));
        if lesson == self.focus {
            canvas.focus_frame(tile);
        }
        let (is_open, stars) = (self.is_open(lesson), self.stars[lesson]);
        canvas.tinted_panel(tile, if stars == MOST_STARS { Tint::GOLD } else { Tint::SLATE });
        let (icon, plinth) = (icon_of(&self.rules, lesson), tile.inset(4, 0).row(4, 46));
        canvas.rounded(plinth, if is_open { Color::STEEL } else { Color::DUSK });
        canvas.frame.draw_centred(if is_open { icon } else { icon.solid(Color::NIGHT) }, plinth);
        canvas.write(lesson as u32 + 1, plinth.inset(3, 0).row(2, 12), Style::BODY);
        let style = if is_open { Style::BODY } else { Style::QUIET };
        let (name, words) =
            (self.rules.lessons[lesson].title().into(), tile.inset(4, 0).row(52, 28));
        if canvas.paragraph_height(&name, words.width, style) <= words.height {
            canvas.paragraph(name, words, style.centred());
        }
        draw_stars(canvas.frame, stars, tile.row(81, 13));
    }
}

impl Scene for Lessons {
    fn name(&self) -> String {
        "potions/lessons".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.stars = self.memory.borrow().progress.all_stars(&self.rules);
        self.talked_for = self.talked_for.saturating_add(1);
        let up_next = self.memory.borrow_mut().up_next.take();
        if let Some(lesson) = up_next.or(shared.devices.pointed()) {
            self.move_to(lesson, shared);
        }
        let mut step = shared.devices.page_turn() * A_PAGE as i32;
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Move(way @ (Direction::Left | Direction::Right)) => {
                    step += way.delta().0
                }
                MenuAction::Move(way) => step += way.delta().1 * A_PAGE as i32,
                MenuAction::Confirm => return self.start(shared),
                MenuAction::Back => return Next::back(shared),
                MenuAction::Clear => {}
            }
        }
        self.move_to(self.focus.saturating_add_signed(step as isize), shared);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        draw_backdrop(canvas.frame, self.rules.lessons[self.focus].room, canvas.age);
        let is_talking = self.talked_for < TALKS_FOR && (self.talked_for / 10).is_multiple_of(2);
        let face = if is_blinking(1, canvas.age) { Face::Blinking } else { Face::Kind };
        draw_master(canvas, if is_talking { Face::Talking } else { face });
        self.draw_speech(canvas);
        let total = Rect::new(SCREEN.right() - 104, 12, 94, 28);
        canvas.panel(total);
        canvas.frame.draw_centred(STAR.frame(1), total.column(8, 11));
        let (earned, most) = (self.stars.iter().sum::<usize>(), MOST_STARS * self.stars.len());
        let count = Text::verbatim(format!("{earned}/{most}"));
        let style = canvas.fitting(&count, total.after(22).inset(4, 0), Style::TITLE);
        canvas.write(count, total.after(22).inset(4, 0), style);

        let (page, pages) = (self.focus / A_PAGE, self.stars.len().div_ceil(A_PAGE));
        let width = TILES.width / A_PAGE as i32;
        for (place, lesson) in (0..).zip((page * A_PAGE..self.stars.len()).take(A_PAGE)) {
            self.draw_tile(canvas, lesson, TILES.column(place * width, width).inset(4, 0));
        }
        if pages > 1 {
            canvas.arrows(TILES.inset(-16, 0));
            canvas.offer(TILES.column(-26, 26), Spot::key(Key::PAGE_UP));
            canvas.offer(TILES.column(TILES.width, 26), Spot::key(Key::PAGE_DOWN));
            canvas.page_dots(page, pages, TILES.row(TILES.height + 6, 4));
        }
        canvas.hints(&[
            (Hint::LeftRight, Msg::HINT_CHOOSE),
            (Hint::UpDown, Msg::HINT_PAGE),
            (Hint::Confirm, Msg::HINT_START),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn song(&self) -> Option<Song> {
        Some(song_of(self.rules.lessons[self.focus].room))
    }
}
