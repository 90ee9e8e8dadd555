use std::io::{self, Write};
use std::path::Path;

/// Replaces the file in one step: after a crash it holds either the old bytes or the new ones.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = tempfile::Builder::new().make_in(
        folder.unwrap_or(Path::new(".")),
        // An ordinary file, where `tempfile` would make one that only its owner can read.
        |draft| std::fs::File::create_new(draft),
    )?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
