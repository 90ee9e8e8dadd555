//! The game's first screen.

use std::sync::Arc;

use super::aftermath::Face;
use super::book::Book;
use super::crew::Crew;
use super::lessons::Lessons;
use super::play::Play;
use super::replays::PotionCinema;
use super::{Memory, SharedMemory, help};
use crate::audio::{Song, Sound};
use crate::games::potions::plan::{Member, Plan, title_of};
use crate::games::potions::rules::{Kind, MOST_STARS, Mode, Room, Rules, Variant};
use crate::games::potions::scoring::{SCORING, TURNS};
use crate::games::potions::view::{difficulty_name, draw_backdrop};
use crate::gfx::sprites::{MASTER, POTIONS_LOGO};
use crate::gfx::{Color, Rect};
use crate::stage::replays::Browser;
use crate::stage::{Next, Scene, Shared, asks_for_players, is_blinking};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const MENU: Rect = Rect::new(10, 115, 300, 221);
const SUMMARY: Rect = Rect::new(318, 224, 312, 64);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Start,
    Mode,
    Difficulty,
    Lessons,
    Together(Kind),
    Book,
    Replays,
    Help,
}

pub(crate) struct Setup {
    rules: Arc<Rules>,
    /// Those that the lessons are played by.
    school: Arc<Rules>,
    is_changed: bool,
    memory: SharedMemory,
    mode: usize,
    difficulty: usize,
    menu: Menu<Item>,
}

impl Setup {
    pub(crate) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let (memory, school) = (Memory::load(shared), rules.for_lessons());
        let (mode, difficulty) = memory.borrow().records.last_played(&rules);
        let items = [
            Item::Start,
            Item::Mode,
            Item::Difficulty,
            Item::Lessons,
            Item::Together(Kind::Coop),
            Item::Together(Kind::Versus),
            Item::Book,
            Item::Replays,
            Item::Help,
        ];
        let menu = Menu::new(
            items.into_iter().filter(|&item| item != Item::Lessons || !school.lessons.is_empty()),
        );
        Self {
            is_changed: rules.fingerprint().is_some(),
            rules,
            school,
            memory,
            mode,
            difficulty,
            menu,
        }
    }

    fn variant(&self, kind: Kind) -> Variant {
        Variant { kind, difficulty: self.difficulty }
    }

    fn is_on_a_setting(&self) -> bool {
        matches!(self.menu.focused(), Item::Mode | Item::Difficulty)
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let (index, count) = match item {
            Item::Mode => (&mut self.mode, self.rules.modes.len()),
            Item::Difficulty => (&mut self.difficulty, self.rules.difficulties.len()),
            _ => return,
        };
        *index = cycle(*index, step, count);
        shared.mixer.play(Sound::MenuChange);
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) -> Next {
        let (rules, school, memory) =
            (Arc::clone(&self.rules), Arc::clone(&self.school), &self.memory);
        match item {
            Item::Start => {
                let variant = self.variant(Kind::Solo(self.mode));
                let crew = vec![Member::person(shared.whose_turn(&SCORING)[0], variant.kind)];
                let plan = Plan { rules, variant, crew };
                Next::open(Play::new(plan, memory, shared), shared)
            }
            Item::Mode | Item::Difficulty => {
                self.adjust(item, 1, shared);
                Next::Stay
            }
            Item::Lessons => Next::open(Lessons::new(school, None, memory), shared),
            Item::Together(kind) => {
                Next::open(Crew::new(rules, self.variant(kind), memory, shared), shared)
            }
            Item::Book => Next::open(Book::new(school, memory), shared),
            Item::Replays => Next::open(Browser::new(PotionCinema, shared), shared),
            Item::Help => Next::open(help(&rules), shared),
        }
    }

    fn stars(&self) -> u32 {
        self.memory.borrow().progress.all_stars(&self.school).iter().sum::<usize>() as u32
    }

    /// What the item with the focus is, and how the players stand in it.
    fn summary(&self) -> (Text, Option<Text>) {
        let memory = self.memory.borrow();
        match self.menu.focused() {
            Item::Start | Item::Mode | Item::Difficulty => {
                let best = memory.records.best(&self.rules, self.variant(Kind::Solo(self.mode)));
                let record =
                    if self.is_changed { Msg::RECORDS_CHANGED_RULES } else { Msg::RECORDS };
                let record = record
                    .with("score", Text::Grouped(best.score.into()))
                    .with("potions", best.potions);
                (description(&self.rules.modes[self.mode], &self.rules), Some(record))
            }
            Item::Lessons => {
                let most = (MOST_STARS * self.school.lessons.len()) as u32;
                (
                    Msg::ABOUT_LESSONS.into(),
                    Some(Msg::STARS_EARNED.with("count", self.stars()).with("total", most)),
                )
            }
            Item::Together(Kind::Coop) => (Msg::ABOUT_COOP.into(), None),
            Item::Together(_) => (Msg::ABOUT_RIVALS.into(), None),
            Item::Book => {
                let all = self.school.all_recipes().count() as u32;
                let found = all - memory.progress.undiscovered(&self.school).len() as u32;
                (
                    Msg::ABOUT_BOOK.into(),
                    Some(Msg::RECIPES_FOUND.with("count", found).with("total", all)),
                )
            }
            Item::Replays => (Msg::ABOUT_REPLAYS.into(), None),
            Item::Help => (Msg::ABOUT_HELP.into(), None),
        }
    }

    fn draw_summary(&self, canvas: &mut Canvas) {
        let (panel, (about, standing)) = (canvas.eased(SUMMARY), self.summary());
        canvas.panel(panel);
        let inside = panel.inset(8, 5);
        let height = if standing.is_some() { 40 } else { inside.height };
        canvas.paragraph(about, inside.row(0, height), Style::BODY.color(Color::MIST).centred());
        if let Some(standing) = standing {
            canvas.write(standing, inside.row(40, 14), Style::BODY.color(Color::GOLD).centred());
        }
    }

    /// He invites whoever has no star yet.
    fn draw_master(&self, canvas: &mut Canvas) {
        let face = if is_blinking(1, canvas.age) { Face::Blinking } else { Face::Kind };
        canvas.frame.stand(MASTER.frame(face as u32), (576, 218));
        if self.stars() == 0 && !self.school.lessons.is_empty() {
            let bubble = canvas.eased(Rect::new(470, 58, 160, 44));
            canvas.outlined_bevel(bubble, Color::CREAM, Color::WHITE);
            canvas.paragraph(Msg::INVITATION, bubble.inset(6, 2), Style::DARK.centred());
        }
    }
}

/// Made from the mode's settings, so that a new mode explains itself.
fn description(mode: &Mode, rules: &Rules) -> Text {
    let all = if mode.recipes.is_empty() { rules.recipes.len() } else { mode.recipes.len() } as u32;
    let recipes = if mode.recipe_count > 0 { mode.recipe_count.min(all) } else { all };
    let vessels =
        if mode.vessel_count > 0 { mode.vessel_count } else { rules.vessels.len() as u32 };
    let stakes = match (mode.miss_costs_life, mode.spill_costs_life) {
        (false, false) => Msg::STAKES_POISON,
        (false, true) => Msg::STAKES_SPILL,
        (true, false) => Msg::STAKES_MISS,
        (true, true) => Msg::STAKES_ALL,
    };
    Msg::MODE_TEXT.with("recipes", recipes).with("vessels", vessels).with("stakes", stakes)
}

impl Scene for Setup {
    fn name(&self) -> String {
        "potions/setup".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if asks_for_players(!self.is_on_a_setting(), shared) {
            return TURNS.open(shared);
        }
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(item)) => return self.activate(item, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        draw_backdrop(canvas.frame, Room::Kitchen, canvas.age);
        canvas.frame.draw_centred(POTIONS_LOGO, MENU.row(-58, 0));
        canvas.describe(Msg::POTIONS);
        let panel = canvas.eased(MENU.row(MENU.height - self.menu.height(), self.menu.height()));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| match item {
            Item::Start => Row::button(Msg::START_BREWING),
            Item::Mode => Row::setting(Msg::MODE, title_of(Kind::Solo(self.mode), &self.rules)),
            Item::Difficulty => {
                Row::setting(Msg::DIFFICULTY, difficulty_name(&self.rules, self.difficulty))
            }
            Item::Lessons => Row::button(Msg::APPRENTICESHIP),
            Item::Together(kind) => Row::button(title_of(kind, &self.rules)),
            Item::Book => Row::button(Msg::RECIPE_BOOK),
            Item::Replays => Row::button(Msg::REPLAYS),
            Item::Help => Row::button(Msg::HELP),
        });
        self.draw_master(canvas);
        self.draw_summary(canvas);
        TURNS.draw_card(
            canvas,
            shared,
            SUMMARY.row(SUMMARY.height + 4, 44),
            !self.is_on_a_setting(),
        );
        let action = match self.is_on_a_setting() {
            true => (Hint::LeftRight, Msg::HINT_CHANGE),
            false => (Hint::Confirm, Msg::HINT_SELECT),
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), action, (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Laboratory)
    }
}
