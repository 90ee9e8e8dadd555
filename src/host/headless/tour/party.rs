//! The ducks' modes, house rules and replays.

use super::*;

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    flaws("tap Return\nwait 20\ntext", language, saves, |_| {})
}

/// For saves with replays in them.
pub(super) fn browse(language: Language, saves: &Path) -> Vec<String> {
    let script = "tap Return;tap Up;tap Up;tap Up;tap Return;tap Return;wait 20;text;tap Down;text";
    flaws(&script.replace(';', "\n"), language, saves, |_| {})
}
