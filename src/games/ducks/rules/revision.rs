use serde::{Deserialize, Serialize};

crate::store::ranges! { from_one: 1..=1_000_000, }

/// Which behaviour the rules have, where no number of theirs says. Every revision stays playable,
/// since replays name theirs.
///
/// A change adds a constant here, raises [`Self::LATEST`] and the built-in file's key, and applies
/// only from its own revision on. Under an earlier one it must not draw a random number either, or
/// all the later ones would shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Revision(#[serde(deserialize_with = "from_one")] pub(super) u32);

impl Revision {
    pub(super) const FIRST: Self = Self(1);
    pub(super) const LATEST: Self = Self::FIRST;
}

/// For a replay that names none.
impl Default for Revision {
    fn default() -> Self {
        Self::FIRST
    }
}
