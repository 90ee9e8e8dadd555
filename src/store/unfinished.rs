//! Work that is put aside to be taken up again, such as a battle or an unsaved level.

/// Beyond the latest. With more, the oldest goes.
const MOST_EARLIER: usize = 15;

/// Puts `new` in the place of `old`, which is this run's own work as it last saw it. What other
/// runs have put aside stays: the latest is offered first, and the earlier ones after it.
pub(crate) fn set_unfinished<T: PartialEq + Clone>(
    latest: &mut Option<T>,
    earlier: &mut Vec<T>,
    old: Option<&T>,
    new: Option<&T>,
) {
    earlier.extend(latest.take());
    earlier.retain(|work| Some(work) != old && Some(work) != new);
    *latest = new.cloned().or_else(|| earlier.pop());
    earlier.drain(..earlier.len().saturating_sub(MOST_EARLIER));
}
