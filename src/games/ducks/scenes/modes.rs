//! Choosing what a round is played for.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::{Casting, Expedition};
use crate::base::Direction;
use crate::games::ducks::campaign::Campaign;
use crate::games::ducks::rules::{Goal, Rules};
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{mode_aim, mode_icon, mode_name};
use crate::gfx::sprites::DUCKLING_WAITING;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::{Button, Key, PadButton, Spot};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Style};

const ROW_HEIGHT: i32 = 41;

/// It opens them from the lobby's first row.
pub(super) const MODES_KEY: Hint =
    Hint::Either(Button::Key(Key::LEFT), Button::Pad(PadButton::Cross(Direction::Left)));

pub(super) struct Modes {
    setup: Rc<RefCell<Setup>>,
    rules: Arc<Rules>,
    /// `None` is the adventure.
    menu: Menu<Option<Goal>>,
}

impl Modes {
    pub(super) fn new(setup: Rc<RefCell<Setup>>, base: &Arc<Rules>) -> Self {
        let goals = Goal::WITH_SURVIVAL.into_iter().map(Some).chain([None]);
        let menu = Menu::new(goals).focused_on(setup.borrow().rules(base).goal as usize);
        Self { setup, rules: Arc::clone(base), menu }
    }
}

/// The adventure's map, or survival's screen.
pub(super) fn open_quest(
    is_survival: bool,
    rules: &Arc<Rules>,
    shared: &mut Shared,
) -> Box<dyn Scene> {
    let expedition = Expedition::new(
        Campaign::built_in().clone(),
        Arc::clone(rules),
        Casting::default(),
        shared,
    );
    let scenes = if is_survival {
        expedition.survival_scenes(None, shared)
    } else {
        expedition.scenes(None, shared)
    };
    scenes.into_iter().next().expect("each begins with a screen of its own")
}

/// The lobby's sign with the chosen one. `spot` is what a click on it does.
pub(super) fn draw_sign(canvas: &mut Canvas, goal: Goal, area: Rect, spot: Spot, shows_key: bool) {
    let is_pointed_at = canvas.offer(area, spot);
    canvas.tinted_panel(area, if is_pointed_at { Tint::WHITE } else { Tint::GOLD });
    canvas.frame.draw_centred(mode_icon(goal), area.column(5, 24));
    let (name, words) = (mode_name(goal).into(), area.column(32, area.width - 66));
    let style = canvas.fitting(&name, words, Style::HEADING.color(Color::YELLOW).centred());
    canvas.write(name, words, style);
    if shows_key {
        canvas.prompt(&MODES_KEY.prompt(canvas.devices), area.after(area.width - 34).inset(4, 0));
    }
}

impl Scene for Modes {
    fn name(&self) -> String {
        "ducks/modes".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(quest @ (None | Some(Goal::Survival)))) => {
                Next::Replace(open_quest(quest.is_some(), &self.rules, shared)).confirmed(shared)
            }
            Some(Choice::Activate(Some(goal))) => {
                self.setup.borrow_mut().goal = (goal != self.rules.goal).then_some(goal);
                Next::Pop(1).confirmed(shared)
            }
            Some(Choice::Back | Choice::Adjust(_, 1)) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let panel = canvas.eased(
            SCREEN.centred(440, 44 + ROW_HEIGHT * self.menu.items().len() as i32).moved(0, -9),
        );
        canvas.panel(panel);
        canvas.write(Msg::MODES, panel.row(8, 22), Style::TITLE);
        for (index, goal) in (0..).zip(self.menu.items().iter().copied()) {
            let row = panel.inset(8, 0).row(36 + index * ROW_HEIGHT, ROW_HEIGHT).inset(0, 1);
            canvas.offer(row, Spot::item(index as usize));
            let has_focus = goal == self.menu.focused();
            if has_focus {
                canvas.highlight(row);
            }
            let plinth = row.column(5, 34).centred(34, 34);
            canvas.bevel(plinth, Color::SLATE, Color::STEEL);
            let hop = i32::from(has_focus && canvas.age / 12 % 2 == 1);
            canvas.frame.draw_centred(
                goal.map_or(DUCKLING_WAITING.into(), mode_icon),
                plinth.moved(0, -hop),
            );
            let (words, color) =
                (row.after(48), if has_focus { Color::YELLOW } else { Color::ASH });
            canvas.write(
                goal.map_or(Msg::ADVENTURE, mode_name),
                words.row(2, 22),
                Style::HEADING.color(color),
            );
            canvas.write(goal.map_or(Msg::ADVENTURE_AIM, mode_aim), words.row(23, 14), Style::BODY);
        }
        canvas.menu_hints(Msg::CANCEL);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }
}
