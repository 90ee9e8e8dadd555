use std::path::PathBuf;

use clap::Subcommand;
use serde_json::json;

use super::{Common, Failure};
use crate::host::{disk, system};
use crate::store::{Archive, Limit, Storage};

#[derive(Subcommand)]
pub(super) enum Deed {
    /// Write all saves to one file, which the browser build reads too
    Export { file: PathBuf },
    /// Take in such a file; what it replaces is kept in the saves' `backups`
    Import { file: PathBuf },
}

pub(super) fn run(deed: &Deed, common: &Common) -> Result<(), Failure> {
    let storage = common.disk();
    let line = match deed {
        Deed::Export { file } => {
            let (archive, name) = (Archive::of(&storage)?, file.display().to_string());
            disk::write(file, &archive.to_bytes(&name)?)?;
            json!({"file": name, "count": archive.count()})
        }
        Deed::Import { file } => {
            let archive = Archive::read(&disk::read(file, Limit::TABLE)?)?;
            storage.prepare()?;
            let backup = archive.unpack(&storage)?.map(|key| storage.place_of(&key));
            json!({"file": file.display().to_string(), "count": archive.count(), "backup": backup})
        }
    };
    Ok(system::print_json_line(&line)?)
}
