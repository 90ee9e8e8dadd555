//! What the games that record their matches have in common: the file's parts, the folder that keeps
//! them, the list, and the controls for watching.

mod browser;
mod format;
pub(crate) mod library;
mod row;
mod transport;

pub(crate) use browser::{Browser, Cinema};
pub(crate) use format::{CHECKSUM_EVERY, Divergence, ensure, game_of, read_runs, spell_runs};
pub(crate) use transport::{Jump, Progress, Transport};

use crate::store::{File, FileError};
use crate::ui::Text;

/// One game's kind of replay.
pub(crate) trait Recording: Sized + 'static {
    /// Among the saves.
    const FOLDER: &str;

    fn read(file: &File) -> Result<Self, FileError>;

    fn title(&self) -> Text;

    fn seconds(&self) -> u32;
}
