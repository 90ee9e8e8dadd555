//! The recipe book. A recipe enters it when it is first brewed, in any game.

use std::sync::Arc;

use super::SharedMemory;
use crate::audio::{Song, Sound};
use crate::games::potions::rules::{Potion, Rules};
use crate::games::potions::view::{flying, grand_bottle, recipe_name, recipe_tint};
use crate::gfx::sprites::{POTION_RAYS, RECIPE_BOOK};
use crate::gfx::{Color, Rect};
use crate::input::{Key, MenuAction, Spot};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style};

const LEFT_PAGE: Rect = Rect::new(54, 32, 248, 280);
const RIGHT_PAGE: Rect = Rect::new(339, 32, 248, 280);
const COLUMNS: usize = 4;
const A_PAGE: usize = 4 * COLUMNS;
const INK: Style = Style::DARK.color(Color::BARK);
const HEADING: Style = Style::DARK_HEADING.color(Color::CRIMSON).centred();

pub(super) struct Book {
    rules: Arc<Rules>,
    /// How often each recipe has been brewed.
    counts: Vec<u32>,
    focus: usize,
}

impl Book {
    pub(super) fn new(rules: Arc<Rules>, memory: &SharedMemory) -> Self {
        let (progress, all) = (&memory.borrow().progress, 0..rules.all_recipes().count());
        Self {
            counts: all.map(|recipe| progress.times_brewed(&rules, recipe)).collect(),
            rules,
            focus: 0,
        }
    }

    fn draw_index(&self, canvas: &mut Canvas) {
        let found = self.counts.iter().filter(|&&count| count > 0).count() as u32;
        canvas.write(Msg::RECIPE_BOOK, LEFT_PAGE.row(0, 22), HEADING);
        let tally = Msg::RECIPES_FOUND.with("count", found).with("total", self.counts.len() as u32);
        canvas.write(tally, LEFT_PAGE.row(22, 14), INK.centred());
        let (page, pages) = (self.focus / A_PAGE, self.counts.len().div_ceil(A_PAGE));
        for (place, recipe) in (0..).zip((page * A_PAGE..self.counts.len()).take(A_PAGE)) {
            let (column, row) = (place % COLUMNS as i32, place / COLUMNS as i32);
            let cell = LEFT_PAGE.column(8 + 58 * column, 58).row(42 + 56 * row, 56).inset(3, 2);
            canvas.offer(cell, Spot::item(recipe).pressing(None));
            if recipe == self.focus {
                canvas.rounded(cell, Color::CRIMSON);
                canvas.rounded(cell.inset(2, 2), Color::CREAM);
            }
            let bottle = grand_bottle(&self.rules, recipe);
            canvas.frame.draw_centred(
                if self.counts[recipe] > 0 { bottle } else { bottle.solid(Color::DUNE) },
                cell,
            );
        }
        if pages > 1 {
            let foot = LEFT_PAGE.row(268, 12);
            canvas.page_dots(page, pages, foot.inset(0, 4));
            canvas.offer(
                foot,
                Spot::key(if page + 1 < pages { Key::PAGE_DOWN } else { Key::PAGE_UP }),
            );
        }
    }

    fn draw_recipe(&self, canvas: &mut Canvas) {
        let (rules, recipe) = (&self.rules, self.focus);
        let (name, stage) = (recipe_name(rules, recipe), RIGHT_PAGE.row(24, 84));
        let style = canvas.fitting(&name, RIGHT_PAGE, HEADING);
        canvas
            .frame
            .draw_centred(POTION_RAYS.at(canvas.age / 2).tinted(recipe_tint(rules, recipe)), stage);
        canvas.frame.draw_centred(grand_bottle(rules, recipe), stage);
        canvas.write(name, RIGHT_PAGE.row(0, 22), style);
        let mix = Potion::of(recipe, rules).mix;
        let kinds: Vec<_> = mix.chunk_by(PartialEq::eq).collect();
        let width = RIGHT_PAGE.width / 2;
        for (place, same) in (0..).zip(&kinds) {
            let line = RIGHT_PAGE.column(place % 2 * width, width).row(116 + place / 2 * 23, 23);
            canvas.frame.draw_centred(flying(rules, same[0]), line.column(0, 22));
            let ingredient = &rules.ingredients[same[0]];
            let name = ingredient.id.named(ingredient.name.as_ref());
            canvas.write(
                Msg::TIMES.with("count", same.len() as u32).with("name", name),
                line.after(27),
                INK,
            );
        }
        let note = rules.recipe_notes.get(rules.recipe(recipe).id.as_str());
        if let Some(note) = note.filter(|_| kinds.len() <= 4) {
            canvas.frame.fill(RIGHT_PAGE.row(172, 1).inset(30, 0), Color::TAN);
            let style = INK.color(Color::UMBER).centred();
            canvas.paragraph(note.0.clone(), RIGHT_PAGE.row(176, 82).inset(8, 0), style);
        }
        let tally = Msg::RECIPE_TALLY.with("points", rules.recipe(recipe).points);
        canvas.write(
            tally.with("count", self.counts[recipe]),
            RIGHT_PAGE.row(262, 14),
            INK.centred(),
        );
    }

    /// With where it can be found.
    fn draw_blank(&self, canvas: &mut Canvas) {
        let rules = &self.rules;
        canvas.write(Msg::NOT_DISCOVERED, RIGHT_PAGE.row(0, 22), HEADING.color(Color::BROWN));
        canvas.frame.draw_centred(
            grand_bottle(rules, self.focus).solid(Color::DUNE),
            RIGHT_PAGE.row(24, 84),
        );
        let mut lessons = (1..).zip(&rules.lessons);
        let first =
            lessons.find(|(_, lesson)| rules.recipes_of(&lesson.game).any(|one| one == self.focus));
        let mut clue = vec![Msg::BREW_TO_DISCOVER.into()];
        clue.extend(first.map(|(number, lesson)| {
            Msg::FOUND_IN_LESSON.with("number", number).with("name", lesson.title())
        }));
        for (row, line) in (0..).zip(clue) {
            canvas.paragraph(line, RIGHT_PAGE.row(116 + 44 * row, 42).inset(16, 0), INK.centred());
        }
    }
}

impl Scene for Book {
    fn name(&self) -> String {
        "potions/book".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let mut step = shared.devices.page_turn() * A_PAGE as i32;
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Move(way) => step += way.delta().0 + way.delta().1 * COLUMNS as i32,
                MenuAction::Back => return Next::back(shared),
                MenuAction::Confirm | MenuAction::Clear => {}
            }
        }
        let from = shared.devices.pointed().unwrap_or(self.focus);
        let focus = from.saturating_add_signed(step as isize).min(self.counts.len() - 1);
        if std::mem::replace(&mut self.focus, focus) != focus {
            shared.mixer.play(Sound::PageTurn);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.scene(RECIPE_BOOK, &[]);
        self.draw_index(canvas);
        if self.counts[self.focus] > 0 {
            self.draw_recipe(canvas)
        } else {
            self.draw_blank(canvas)
        }
        canvas.hints(&[(Hint::Arrows, Msg::HINT_CHOOSE), (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Laboratory)
    }
}
