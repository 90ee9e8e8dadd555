//! `SOAK=1` runs the bulk tests at full length.

pub(crate) fn scaled<T>(quick: T, full: T) -> T {
    if std::env::var_os("SOAK").is_some() { full } else { quick }
}
