//! Saves and files: taking them to another machine, and bringing them in.

use crate::audio::Sound;
use crate::gfx::{Rect, SCREEN};
use crate::stage::{Next, Question, Scene, Shared, Typing};
use crate::store::{Archive, File, FileError, FileKey, Limit};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text};

const WIDTH: i32 = 500;
const MOST_ROWS: usize = 10;
const LONGEST_PATH: usize = 1024;
const ARCHIVE_NAME: &str = "explo-ducks";

#[derive(Clone, Copy)]
enum Item {
    Export,
    Import,
    Back,
    Download(usize),
}

pub(super) struct Files {
    menu: Menu<Item>,
    /// Levels, replays and banks, the newest first. A desktop has its file manager for them.
    downloads: Vec<(String, FileKey)>,
    /// The topmost row.
    first: usize,
}

impl Files {
    pub(super) fn new(shared: &Shared) -> Self {
        let mut files =
            shared.courier().map(|_| shared.storage().saved_files()).unwrap_or_default();
        files.retain(|(path, _)| path.contains('/') || path.ends_with(".csv"));
        files.sort_by_key(|(_, file)| file.age);
        let items =
            [Item::Export, Item::Import].into_iter().chain((0..files.len()).map(Item::Download));
        Self {
            menu: Menu::new(items.chain([Item::Back])),
            downloads: files.into_iter().map(|(path, file)| (path, file.key)).collect(),
            first: 0,
        }
    }

    fn activate(&self, item: Item, shared: &mut Shared) -> Result<Next, FileError> {
        match (item, shared.courier()) {
            (Item::Back, _) => return Ok(Next::back(shared)),
            (Item::Import, None) => return Ok(Next::open(ask_for_path(), shared)),
            (Item::Import, Some(courier)) => courier.ask_for_file(),
            (Item::Export, _) => {
                let name = format!("{ARCHIVE_NAME}.{}", Archive::ENDING);
                let bytes = Archive::of(shared.storage())?.to_bytes(&name)?;
                let place =
                    shared.give_file(Archive::BACKUPS, ARCHIVE_NAME, Archive::ENDING, bytes)?;
                shared.notices.post(Msg::SAVES_EXPORTED.quoting("place", place));
            }
            (Item::Download(index), courier) => {
                let key = &self.downloads[index].1;
                let file = shared.storage().read(key, Limit::TABLE)?;
                if let Some(courier) = courier {
                    courier.hand_over(&key.file_name(), file.bytes);
                }
            }
        }
        Ok(Next::Stay.confirmed(shared))
    }

    fn label(&self, item: Item, shared: &Shared) -> Text {
        match item {
            Item::Export => Msg::EXPORT_SAVES.into(),
            Item::Import if shared.courier().is_some() => Msg::ADD_A_FILE.into(),
            Item::Import => Msg::IMPORT_SAVES.into(),
            Item::Back => Msg::BACK.into(),
            Item::Download(index) => Msg::DOWNLOAD.quoting("file", &self.downloads[index].0),
        }
    }

    fn explanation(&self, shared: &Shared) -> Option<Msg> {
        match self.menu.focused() {
            Item::Export => Some(Msg::EXPORT_SAVES_TEXT),
            Item::Import if shared.courier().is_some() => Some(Msg::ADD_A_FILE_TEXT),
            Item::Import => Some(Msg::IMPORT_SAVES_TEXT),
            Item::Back | Item::Download(_) => None,
        }
    }
}

fn ask_for_path() -> Typing {
    let open = |typed: &str, shared: &mut Shared| {
        let file = shared.storage().read(&shared.storage().key_for(typed), Limit::TABLE);
        match file.and_then(|file| import_question(&file)) {
            Ok(question) => Next::Replace(Box::new(question)),
            Err(error) => {
                shared.complain(error);
                Next::Stay
            }
        }
    };
    Typing::new("arcade/import-path", Msg::IMPORT_PATH, String::new(), LONGEST_PATH, open)
        .with_board(crate::ui::LetterBoard::ADDRESS)
}

/// The arcade does the importing, since every open scene must first save what it has.
pub(super) fn import_question(file: &File) -> Result<Question, FileError> {
    let archive = Archive::read(file)?;
    let text = Msg::IMPORT_QUESTION.with("count", archive.count() as u32);
    let agree = move |shared: &mut Shared| {
        shared.to_import = Some(archive.clone());
        Next::Pop(1)
    };
    Ok(Question::new("arcade/import", text, Msg::IMPORT, agree).for_the_host())
}

pub(super) fn import(archive: &Archive, shared: &mut Shared) {
    let outcome = archive.unpack(shared.storage());
    shared.load_saves_again();
    match outcome {
        Ok(None) => shared.notices.post(Msg::SAVES_IMPORTED),
        Ok(Some(backup)) => {
            shared.notices.post(Msg::SAVES_REPLACED.quoting("file", backup.file_name()))
        }
        Err(error) => shared.complain(error),
    }
}

impl Scene for Files {
    fn name(&self) -> String {
        "arcade/files".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if shared.devices.has_drop() {
            let Self { menu, downloads, .. } = Self::new(shared);
            (self.menu, self.downloads) = (menu.focused_on(self.menu.place().min(1)), downloads);
        }
        let last = self.menu.items().len() - 1;
        let turn = shared.devices.page_turn() as isize * MOST_ROWS as isize;
        self.menu.point_at(
            Some(self.menu.place().saturating_add_signed(turn).min(last)),
            &mut shared.mixer,
        );
        let choice = shared.navigate(&mut self.menu);
        // One row beyond the focus shows too, so that a finger can work its way along the list.
        let focus = self.menu.place();
        if shared.devices.pointed().is_none() || shared.devices.is_touch {
            self.first =
                self.first.clamp((focus + 2).saturating_sub(MOST_ROWS), focus.saturating_sub(1));
            self.first = self.first.min((last + 1).saturating_sub(MOST_ROWS));
        }
        match choice {
            Some(Choice::Activate(item)) => self.activate(item, shared).unwrap_or_else(|error| {
                shared.mixer.play(Sound::MenuRefuse);
                shared.complain(error);
                Next::Stay
            }),
            Some(Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::SAVES_AND_FILES);
        let items = self.menu.items();
        let shown = items.iter().enumerate().skip(self.first).take(MOST_ROWS);
        let rows: Vec<_> = shown
            .map(|(place, &item)| {
                (Row::button(self.label(item, shared)), place == self.menu.place())
            })
            .collect();
        let panel = canvas.eased(SCREEN.row(0, 320).centred(WIDTH, Row::panel_height(rows.len())));
        canvas.panel(panel);
        canvas.rows(Rect { width: WIDTH - 8, ..panel }, self.first, rows);
        let track = panel.inset(7, 8).after(WIDTH - 18);
        canvas.scrollbar(track, self.first..self.first + MOST_ROWS, items.len());
        if let Some(text) = self.explanation(shared) {
            let style = Style::BODY.centred().outlined();
            canvas.paragraph(text, panel.row(panel.height + 6, 44), style);
        }
        canvas.menu_hints(Msg::BACK);
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
