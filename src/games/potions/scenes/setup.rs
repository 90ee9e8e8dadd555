use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::play::Play;
use super::{SharedRecords, help};
use crate::audio::{Song, Sound};
use crate::games::potions::records::Records;
use crate::games::potions::rules::{Mode, Rules, Variant};
use crate::games::potions::scoring::TURNS;
use crate::games::potions::view::draw_backdrop;
use crate::gfx::sprites::{ALCHEMIST_IDLE, POTIONS_LOGO};
use crate::gfx::{Color, Rect, SCREEN};
use crate::stage::{Next, Scene, Shared, asks_for_players};
use crate::store::RulesFile;
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

#[derive(Clone, Copy)]
enum Item {
    Start,
    Mode,
    Difficulty,
    Help,
}

pub(crate) struct Setup {
    rules: Arc<Rules>,
    records: SharedRecords,
    variant: Variant,
    menu: Menu<Item>,
}

impl Setup {
    pub(crate) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let records: Records = shared.saves.load();
        Self {
            variant: records.last_played(&rules),
            records: Rc::new(RefCell::new(records)),
            rules,
            menu: Menu::new([Item::Start, Item::Mode, Item::Difficulty, Item::Help]),
        }
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let (index, count) = match item {
            Item::Mode => (&mut self.variant.mode, self.rules.modes.len()),
            Item::Difficulty => (&mut self.variant.difficulty, self.rules.difficulties.len()),
            Item::Start | Item::Help => return,
        };
        *index = cycle(*index, step, count);
        shared.mixer.play(Sound::MenuChange);
    }

    fn draw_summary(&self, canvas: &mut Canvas, panel: Rect) {
        canvas.panel(panel);
        let inside = panel.inset(10, 6);
        let about = description(&self.rules.modes[self.variant.mode], &self.rules);
        canvas.paragraph(about, inside.row(0, 28), Style::BODY.color(Color::MIST).centred());
        let best = self.records.borrow().best(&self.rules, self.variant);
        let is_standard = self.rules == Rules::standard();
        let record = if is_standard { Msg::RECORDS } else { Msg::RECORDS_CHANGED_RULES };
        let record = record.with("score", best.score).with("potions", best.potions);
        canvas.write(record, inside.row(30, 14), Style::BODY.color(Color::GOLD).centred());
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
        if asks_for_players(matches!(self.menu.focused(), Item::Start | Item::Help), shared) {
            return TURNS.open(shared);
        }
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Start)) => {
                let (rules, records) = (Arc::clone(&self.rules), Rc::clone(&self.records));
                return Next::open(Play::new(rules, self.variant, records, shared), shared);
            }
            Some(Choice::Activate(Item::Help)) => return Next::open(help(&self.rules), shared),
            Some(Choice::Activate(item)) => self.adjust(item, 1, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        draw_backdrop(canvas.frame, SCREEN.row(0, 342), canvas.age);
        canvas.frame.draw_centred(POTIONS_LOGO, SCREEN.row(84, 0).moved(0, -24));
        canvas.describe(Msg::POTIONS);
        let bob = [0, 1, 2, 3, 2, 1][(canvas.age / 12 % 6) as usize];
        canvas.frame.draw(ALCHEMIST_IDLE.frame(canvas.age / 7), 76, 140 + bob);
        let panel = canvas.eased(SCREEN.row(108, self.menu.height()).inset(150, 0));
        canvas.panel(panel);
        let (mode, difficulty) = (
            &self.rules.modes[self.variant.mode],
            &self.rules.difficulties[self.variant.difficulty],
        );
        self.menu.draw(canvas, panel, |item| match item {
            Item::Start => Row::button(Msg::START_BREWING),
            Item::Mode => Row::setting(Msg::MODE, mode.id.named(mode.name.as_ref())),
            Item::Difficulty => {
                Row::setting(Msg::DIFFICULTY, difficulty.id.named(difficulty.name.as_ref()))
            }
            Item::Help => Row::button(Msg::HELP),
        });
        self.draw_summary(canvas, panel.row(panel.height + 6, 58));
        TURNS.draw_card(canvas, shared, panel.row(panel.height + 70, 44).inset(20, 0));
        let action = match self.menu.focused() {
            Item::Mode | Item::Difficulty => (Hint::LeftRight, Msg::HINT_CHANGE),
            Item::Start | Item::Help => (Hint::Confirm, Msg::HINT_SELECT),
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), action, (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Laboratory)
    }
}
