use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::{Failure, GameName, replay};
use crate::games::ducks::{Level, Replay, Rules, Scenario};
use crate::games::potions;
use crate::host::system;
use crate::store::{Document, FileError};

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print what was understood, in place of a summary
    #[arg(long)]
    dump: bool,
}

/// What a file turned out to be.
struct Finding {
    /// The kind, and whatever else is worth a glance.
    summary: Value,
    understood: Value,
}

/// One bad file does not hide what the others are.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &arguments.files {
        match examine(path) {
            Ok(finding) if arguments.dump => system::print_json_line(&finding.understood)?,
            Ok(finding) => system::print_json_line(&finding.summary)?,
            Err(error) => {
                system::warn(error);
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

fn examine(path: &Path) -> Result<Finding, FileError> {
    let document = Document::read_packed(path)?;
    let (root, file) = (document.root(), path.to_string_lossy());
    let has_no_keys = root.keys().all(|key| key == "version");
    if Replay::is_in(&root) {
        let replay = Replay::parse(&root)?;
        let understood = replay.to_json();
        let timeline = replay::verified(replay, path)?;
        let summary = json!({"file": file, "kind": "replay", "ticks": timeline.ticks()});
        Ok(Finding { summary, understood })
    } else if !root.has("tiles") && (root.has("level") || root.has("ticks")) {
        let understood = json!(Scenario::parse(&root, &Rules::standard())?);
        Ok(Finding { summary: json!({"file": file, "kind": "scenario"}), understood })
    } else if root.has("tiles") || root.has("name") {
        let level = Level::parse(&root)?;
        let summary = json!({
            "file": file, "kind": "level", "name": level.name,
            "width": level.terrain.width(), "height": level.terrain.height(),
            "starts": level.starts.len(), "monsters": level.monsters.len(),
        });
        Ok(Finding { summary, understood: json!(level) })
    } else if let Some(game) =
        GameName::with_keys_of(&root).or(has_no_keys.then_some(GameName::Ducks))
    {
        let understood = match game {
            GameName::Ducks => json!(*Rules::standard().changed_by(&root)?),
            GameName::Potions => json!(*potions::Rules::parse(&root)?),
        };
        Ok(Finding { summary: json!({"file": file, "kind": "rules", "game": game}), understood })
    } else {
        let first = root.keys().find(|&key| key != "version").unwrap_or_default();
        let cause = "not a level, rules file, scenario or replay: it has no key that marks one";
        Err(root.key(first).error(cause))
    }
}
