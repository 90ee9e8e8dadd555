use std::rc::Rc;
use std::sync::Arc;

use super::stage_menu::{StageMenu, goal_name};
use super::{Bench, saving};
use crate::audio::Sound;
use crate::games::ducks::arenas::own;
use crate::games::ducks::editor::{Draft, Workbench, generate};
use crate::games::ducks::rules::{Level, Rules, Theme};
use crate::games::ducks::view::{Preview, theme_name};
use crate::games::ducks::{Arena, Lineup};
use crate::gfx::SCREEN;
use crate::stage::{Next, Question, Scene, Shared};
use crate::store::FileKey;
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Text, cycle};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Save,
    Name,
    Theme,
    Width,
    Height,
    Generate,
    Stage,
    Remix,
    Open,
    New,
    Leave,
}

pub(super) struct EditorMenu {
    bench: Bench,
    rules: Arc<Rules>,
    menu: Menu<Item>,
    /// Of the last arena generated; 0 before the first.
    seed: u32,
    /// Among the player's files.
    file: usize,
    /// Among the built-in arenas.
    original: usize,
    preview: Preview,
}

impl EditorMenu {
    pub(super) fn new(bench: Bench, rules: Arc<Rules>) -> Self {
        use Item::{Generate, Height, Leave, Name, New, Open, Remix, Save, Stage, Theme, Width};
        Self {
            bench,
            rules,
            menu: Menu::new([
                Save, Name, Theme, Width, Height, Generate, Stage, Remix, Open, New, Leave,
            ]),
            seed: 0,
            file: 0,
            original: 0,
            preview: Preview::new(3),
        }
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let mut bench = self.bench.borrow_mut();
        let (width, height) = (bench.draft.tiles.width(), bench.draft.tiles.height());
        let has_changed = match item {
            Item::Theme => bench.change(false, |draft| {
                draft.theme = Theme::ALL[cycle(draft.theme as usize, step, Theme::ALL.len())]
            }),
            Item::Width | Item::Height => bench.change(false, |draft| {
                let (across, down) = if item == Item::Width { (step, 0) } else { (0, step) };
                if let Err(cause) = draft.resize(width + across, height + down) {
                    shared.notices.post(Msg::PROBLEM_REFUSED.with("cause", cause));
                }
            }),
            Item::Remix => {
                self.original = cycle(self.original, step, Arena::built_in().len());
                true
            }
            Item::Generate => {
                self.seed = self.seed.saturating_add_signed(step).max(1);
                let arena = generate(width, height, self.seed.into(), self.rules.start_reach);
                bench.change(false, |draft| {
                    (draft.tiles, draft.hazards, draft.scenery, draft.things) =
                        (arena.tiles, arena.hazards, arena.scenery, arena.things)
                })
            }
            Item::Open => {
                self.file = cycle(self.file, step, own::files(shared.storage()).len().max(1));
                true
            }
            _ => return,
        };
        shared.mixer.play(if has_changed { Sound::MenuChange } else { Sound::MenuRefuse });
    }

    fn chosen_file(&self, shared: &Shared) -> Option<FileKey> {
        own::files(shared.storage()).into_iter().nth(self.file)
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) -> Next {
        let bench = Rc::clone(&self.bench);
        match item {
            Item::Stage => Next::open(StageMenu::new(bench), shared),
            Item::Save => saving::start(&bench, shared),
            Item::Name => Next::open(saving::ask_name(&bench, |_| Next::Pop(1)), shared),
            Item::Remix => {
                let arena = &Arena::built_in()[self.original];
                let name =
                    Msg::REMIX_NAME.with("arena", arena.title()).translate(shared.language());
                let remix = Workbench::starting_from(Draft::remix(&arena.level, name.to_string()));
                self.unless_work_is_lost(1, shared, move |bench| *bench = remix.clone())
            }
            Item::Open => {
                match self.chosen_file(shared).map(|key| Workbench::open(&key, shared.storage())) {
                    Some(Ok(opened)) => {
                        self.unless_work_is_lost(1, shared, move |bench| *bench = opened.clone())
                    }
                    Some(Err(error)) => {
                        shared.complain(error);
                        Next::Stay
                    }
                    None => Next::Stay,
                }
            }
            Item::New => self.unless_work_is_lost(1, shared, |bench| *bench = Workbench::blank()),
            Item::Leave => self.unless_work_is_lost(2, shared, Workbench::discard),
            Item::Theme | Item::Width | Item::Height | Item::Generate => {
                self.adjust(item, 1, shared);
                Next::Stay
            }
        }
    }

    /// Does it and closes that many scenes, after asking if there is unsaved work.
    fn unless_work_is_lost(
        &self,
        scenes: usize,
        shared: &mut Shared,
        act: impl Fn(&mut Workbench) + 'static,
    ) -> Next {
        if !self.bench.borrow().has_unsaved_work() {
            act(&mut self.bench.borrow_mut());
            return Next::Pop(scenes).confirmed(shared);
        }
        let bench = Rc::clone(&self.bench);
        let discard = move |_: &mut Shared| {
            act(&mut bench.borrow_mut());
            Next::Pop(scenes + 1)
        };
        Next::open(
            Question::new("ducks/editor-discard", Msg::DISCARD_QUESTION, Msg::DISCARD, discard),
            shared,
        )
    }
}

impl Scene for EditorMenu {
    fn name(&self) -> String {
        "ducks/editor-menu".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(item)) => return self.activate(item, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (draft, panel) = (
            &self.bench.borrow().draft,
            canvas.eased(SCREEN.column(20, 380).centred(380, self.menu.height())),
        );
        canvas.panel(panel);
        let original = &Arena::built_in()[self.original];
        let is_remixing = self.menu.focused() == Item::Remix;
        if let Some(level) =
            if is_remixing { Some(Level::clone(&original.level)) } else { draft.to_level().ok() }
        {
            let map = panel.column(panel.width + 6, 214).centred(214, 126);
            let (ducks, rules) =
                (Lineup::free_for_all(level.starts.len(), []), self.rules.with_party(true));
            canvas.panel(map);
            self.preview.draw(canvas.frame, &level, &ducks, &rules, map.inset(3, 3));
        }
        self.menu.draw(canvas, panel, |item| match item {
            Item::Save => Row::button(Msg::HINT_SAVE),
            Item::Name => Row::setting(Msg::COLUMN_NAME, Text::verbatim(&draft.name)),
            Item::Theme => Row::setting(Msg::THEME, theme_name(draft.theme)),
            Item::Width => Row::setting(Msg::WIDTH, draft.tiles.width() as u32),
            Item::Height => Row::setting(Msg::HEIGHT, draft.tiles.height() as u32),
            Item::Generate if self.seed == 0 => Row::setting(Msg::GENERATE, Text::verbatim("-")),
            Item::Generate => Row::setting(Msg::GENERATE, Msg::SEED.with("number", self.seed)),
            Item::Open => Row::setting(
                Msg::HINT_OPEN,
                self.chosen_file(shared)
                    .map_or(Msg::UNBOUND.into(), |key| Text::Verbatim(key.stem())),
            ),
            Item::Remix => Row::setting(Msg::REMIX, original.title()),
            Item::Stage => {
                Row::button(Msg::STAGE_SETTINGS.with("goal", goal_name(draft.stage.as_ref())))
            }
            Item::New => Row::button(Msg::NEW_LEVEL),
            Item::Leave => Row::button(Msg::LEAVE_EDITOR),
        });
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Confirm, Msg::HINT_SELECT),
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
