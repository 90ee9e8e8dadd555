//! What makes the draft a stage: its goal, its time, its kit, and the plans of what is laid out.

use super::Bench;
use crate::audio::Sound;
use crate::games::ducks::editor::Setting;
use crate::games::ducks::rules::{Objective, Stage};
use crate::games::ducks::view::{boss_art, item_name, monster_name, objective_aim};
use crate::gfx::SCREEN;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text};

pub(super) struct StageMenu {
    bench: Bench,
    menu: Menu<Setting>,
}

impl StageMenu {
    pub(super) fn new(bench: Bench) -> Self {
        let menu = Menu::new(bench.borrow().draft.settings());
        Self { bench, menu }
    }

    fn adjust(&mut self, setting: Setting, step: i32, shared: &mut Shared) {
        let mut bench = self.bench.borrow_mut();
        let has_changed = bench.change(false, |draft| draft.adjust(setting, step));
        self.menu = Menu::new(bench.draft.settings()).focused_on(self.menu.place());
        shared.mixer.play(if has_changed { Sound::MenuChange } else { Sound::MenuRefuse });
    }
}

pub(super) fn goal_name(stage: Option<&Stage>) -> Msg {
    match stage.map(|stage| stage.goal) {
        None => Msg::GOAL_NONE,
        Some(Objective::Monsters) => Msg::MONSTERS,
        Some(Objective::Ducklings) => Msg::GOAL_DUCKLINGS,
        Some(Objective::Key) => Msg::THING_KEY,
        Some(Objective::Beacons) => Msg::GOAL_BEACONS,
        Some(Objective::Escort) => Msg::THING_GOOSE,
        Some(Objective::Flood) => Msg::GOAL_FLOOD,
        Some(Objective::Boss) => Msg::THING_BOSS,
        Some(Objective::Exit) => Msg::THING_EXIT,
    }
}

fn row_of(setting: Setting, stage: Option<&Stage>) -> Row {
    let Some(stage) = stage else { return Row::setting(Msg::STAGE_GOAL, goal_name(None)) };
    let (flood, dens) = (stage.flood.unwrap_or_default(), stage.dens.clone().unwrap_or_default());
    match setting {
        Setting::Goal => Row::setting(Msg::STAGE_GOAL, goal_name(Some(stage))),
        Setting::Par => Row::setting(Msg::STAGE_PAR, Text::minutes(stage.par_seconds)),
        Setting::Kit(item) => {
            let count = stage.kit.iter().filter(|&&other| other == item).count();
            Row::setting(Msg::STAGE_KIT.with("item", item_name(item)), count as u32)
        }
        Setting::Boss => Row::setting(
            Msg::THING_BOSS,
            stage.boss.as_ref().map_or(Msg::UNBOUND, |boss| boss_art(boss.kind).name),
        ),
        Setting::FloodStart => {
            Row::setting(Msg::STAGE_FLOOD_START, Text::minutes(flood.start_seconds))
        }
        Setting::FloodStep => Row::setting(Msg::STAGE_FLOOD_STEP, flood.step_ticks),
        Setting::FloodEnd => Row::setting(Msg::STAGE_FLOOD_END, Text::minutes(flood.end_seconds)),
        Setting::DenMonster => Row::setting(Msg::THING_DEN, monster_name(dens.monsters[0])),
        Setting::DenTime => Row::setting(Msg::STAGE_DEN_TIME, Text::minutes(dens.every_seconds)),
    }
}

impl Scene for StageMenu {
    fn name(&self) -> String {
        "ducks/editor-stage".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(setting)) => self.adjust(setting, 1, shared),
            Some(Choice::Adjust(setting, step)) => self.adjust(setting, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let bench = self.bench.borrow();
        let stage = bench.draft.stage.as_ref();
        let panel = canvas.eased(SCREEN.row(16, self.menu.height() + 34).inset(80, 0));
        canvas.panel(panel);
        let aim = stage.map_or(Msg::GOAL_NONE_TEXT, |stage| objective_aim(stage.goal));
        canvas.paragraph(aim, panel.row(7, 28).inset(12, 0), Style::QUIET.centred());
        self.menu.draw(canvas, panel, |setting| row_of(setting, stage));
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }
}
