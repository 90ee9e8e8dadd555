//! Extra pads, from a `gamecontrollerdb.txt` in the saves folder.

use sdl2::GameControllerSubsystem;

use crate::store::{FileError, FileKey, Limit, Storage};
use crate::ui::Text;

const FILE_NAME: &str = "gamecontrollerdb.txt";

/// Returns what is wrong with it. A bad line keeps no other from being used.
pub(super) fn load(storage: &dyn Storage, controllers: &GameControllerSubsystem) -> Vec<FileError> {
    let key = FileKey::saved(FILE_NAME);
    let file = match storage.has(&key).then(|| storage.read(&key, Limit::TABLE)?.text(Limit::TABLE))
    {
        None => return Vec::new(),
        Some(Err(error)) => return vec![error],
        Some(Ok(file)) => file,
    };
    let lines = (1..).zip(file.text().lines().map(str::trim));
    let add = |(number, line): (usize, &str)| {
        let is_guid = |guid: &str| {
            guid == "xinput" || guid.len() == 32 && guid.chars().all(|c| c.is_ascii_hexdigit())
        };
        let added = match line.split_once(',') {
            Some((guid, _)) if is_guid(guid) => {
                controllers.add_mapping(line).map(drop).map_err(|e| e.to_string())
            }
            _ => Err("a mapping starts with 32 hexadecimal digits and a comma".into()),
        };
        added.err().map(|cause| file.skipped_row(number, Text::Verbatim(cause)))
    };
    lines.filter(|(_, line)| is_for_us(line)).filter_map(add).collect()
}

/// The community's file has a section for each system, and a pad's buttons differ between them.
fn is_for_us(line: &str) -> bool {
    let platform = line.split(',').find_map(|field| field.strip_prefix("platform:"));
    !line.is_empty()
        && !line.starts_with('#')
        && platform.is_none_or(|name| name.eq_ignore_ascii_case(sdl2::get_platform()))
}
