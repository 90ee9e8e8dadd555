use std::path::{Path, PathBuf};
use std::{env, fs};

use directories::ProjectDirs;

const PACKAGE: &str = env!("CARGO_PKG_NAME");

/// Where saves go when the command line does not say.
pub(super) fn usual_saves_folder() -> Option<PathBuf> {
    let in_checkout = || {
        let here = env::current_dir().ok()?;
        saves_in(here.ancestors().find(|folder| is_checkout(folder))?)
    };
    let beside_binary = || saves_in(env::current_exe().ok()?.parent()?);
    let for_user = || Some(ProjectDirs::from("", "", PACKAGE)?.data_dir().to_owned());
    in_checkout().or_else(beside_binary).or_else(for_user)
}

fn saves_in(folder: &Path) -> Option<PathBuf> {
    Some(folder.join("saves")).filter(|saves| saves.is_dir())
}

/// Some other project's `saves` folder is none of our business.
fn is_checkout(folder: &Path) -> bool {
    fs::read_to_string(folder.join("Cargo.toml"))
        .is_ok_and(|manifest| manifest.contains(&format!("name = \"{PACKAGE}\"")))
}
