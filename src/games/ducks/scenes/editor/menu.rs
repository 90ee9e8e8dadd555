use std::rc::Rc;

use super::Bench;
use crate::audio::Sound;
use crate::games::ducks::arenas::own;
use crate::games::ducks::editor::{Workbench, generate};
use crate::games::ducks::rules::{Player, Theme};
use crate::games::ducks::view::draw_preview;
use crate::gfx::SCREEN;
use crate::stage::{Next, Question, Scene, Shared, Typing};
use crate::store::FileKey;
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Text, cycle};

const MOST_LETTERS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Save,
    Name,
    Theme,
    Width,
    Height,
    Generate,
    Open,
    New,
    Leave,
}

pub(super) struct EditorMenu {
    bench: Bench,
    reach: u32,
    menu: Menu<Item>,
    /// Of the last arena generated; 0 before the first.
    seed: u32,
    /// Among the player's files.
    file: usize,
}

impl EditorMenu {
    pub(super) fn new(bench: Bench, reach: u32) -> Self {
        use Item::{Generate, Height, Leave, Name, New, Open, Save, Theme, Width};
        Self {
            bench,
            reach,
            menu: Menu::new([Save, Name, Theme, Width, Height, Generate, Open, New, Leave]),
            seed: 0,
            file: 0,
        }
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let mut bench = self.bench.borrow_mut();
        let (width, height) = (bench.draft.tiles.width(), bench.draft.tiles.height());
        let has_changed = match item {
            Item::Theme => bench.change(false, |draft| {
                draft.theme = Theme::ALL[cycle(draft.theme as usize, step, Theme::ALL.len())]
            }),
            Item::Width => bench.change(false, |draft| draft.resize(width + step, height)),
            Item::Height => bench.change(false, |draft| draft.resize(width, height + step)),
            Item::Generate => {
                self.seed = self.seed.saturating_add_signed(step).max(1);
                let arena = generate(width, height, self.seed.into(), self.reach);
                bench.change(false, |draft| {
                    (draft.tiles, draft.hazards, draft.theme) =
                        (arena.tiles, arena.hazards, arena.theme)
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
            Item::Save if self.bench.borrow().draft.name.is_empty() => Next::open(
                ask_name(&self.bench, move |shared| match save(&bench, shared) {
                    Some(question) => Next::Replace(Box::new(question)),
                    None => Next::Pop(1),
                }),
                shared,
            ),
            Item::Save => {
                save(&bench, shared).map_or(Next::Stay, |question| Next::open(question, shared))
            }
            Item::Name => Next::open(ask_name(&bench, |_| Next::Pop(1)), shared),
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

fn ask_name(bench: &Bench, then: impl Fn(&mut Shared) -> Next + 'static) -> Typing {
    let (bench, name) = (Rc::clone(bench), bench.borrow().draft.name.clone());
    Typing::new("ducks/editor-name", Msg::LEVEL_NAME, name, MOST_LETTERS, move |name, shared| {
        bench.borrow_mut().change(false, |draft| draft.name = name.to_owned());
        then(shared)
    })
}

/// Returns what must be asked first, if anything.
fn save(bench: &Bench, shared: &mut Shared) -> Option<Question> {
    let key = bench.borrow().destination(shared.storage());
    if write(bench, &key, false, shared) {
        return None;
    }
    let (bench, text) =
        (Rc::clone(bench), Msg::OVERWRITE_QUESTION.quoting("file", key.file_name()));
    Some(Question::new("ducks/editor-overwrite", text, Msg::OVERWRITE, move |shared| {
        write(&bench, &key, true, shared);
        Next::Pop(1)
    }))
}

/// Says how it went, unless it returns false because another file is in the way.
fn write(bench: &Bench, key: &FileKey, may_overwrite: bool, shared: &mut Shared) -> bool {
    let mut bench = bench.borrow_mut();
    let news =
        if bench.draft.to_level().is_ok() { Msg::LEVEL_SAVED } else { Msg::LEVEL_SAVED_UNFINISHED };
    match bench.save(key, may_overwrite, shared.storage()) {
        Ok(false) => return false,
        Ok(true) => shared.notices.post(news.quoting("file", key.file_name())),
        Err(error) => shared.complain(error),
    }
    true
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
        if let Ok(level) = draft.to_level() {
            let map = panel.column(panel.width + 6, 214).centred(214, 176);
            canvas.panel(map);
            draw_preview(canvas.frame, &level, &Player::ALL, true, map.inset(3, 3));
        }
        self.menu.draw(canvas, panel, |item| match item {
            Item::Save => Row::button(Msg::HINT_SAVE),
            Item::Name => Row::setting(Msg::COLUMN_NAME, Text::verbatim(&draft.name)),
            Item::Theme => Row::setting(
                Msg::THEME,
                [Msg::THEME_POND, Msg::THEME_DESERT, Msg::THEME_SNOW, Msg::THEME_CASTLE]
                    [draft.theme as usize],
            ),
            Item::Width => Row::setting(Msg::WIDTH, draft.tiles.width() as u32),
            Item::Height => Row::setting(Msg::HEIGHT, draft.tiles.height() as u32),
            Item::Generate if self.seed == 0 => Row::setting(Msg::GENERATE, Text::verbatim("-")),
            Item::Generate => Row::setting(Msg::GENERATE, Msg::SEED.with("number", self.seed)),
            Item::Open => Row::setting(
                Msg::HINT_OPEN,
                self.chosen_file(shared)
                    .map_or(Msg::UNBOUND.into(), |key| Text::Verbatim(key.stem())),
            ),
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
