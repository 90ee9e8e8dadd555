use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::Failure;
use super::quiz::ReadingArguments;
use crate::arcade::{Games, Verified};
use crate::games::battle;
use crate::games::ducks::{Campaign, Level, Replay, Rules, Scenario};
use crate::games::quiz::{self, Examined};
use crate::host::{Disk, disk, system};
use crate::store::{Archive, Document, File, FileError, FileKey, Limit, RulesFile};
use crate::ui::Text;

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print what was understood, in place of a summary
    #[arg(long)]
    dump: bool,
    #[command(flatten)]
    reading: ReadingArguments,
}

/// What a file turned out to be.
struct Finding {
    /// The kind, and whatever else is worth a glance.
    summary: Value,
    /// A line each.
    understood: Vec<Value>,
}

impl Finding {
    fn new(summary: Value, understood: Value) -> Self {
        Self { summary, understood: vec![understood] }
    }
}

/// One bad file does not hide what the others are.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in &arguments.files {
        match examine(path, arguments) {
            Ok(finding) if arguments.dump => {
                finding.understood.iter().try_for_each(system::print_json_line)?
            }
            Ok(finding) => system::print_json_line(&finding.summary)?,
            Err(error) => {
                system::warn(error);
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

fn examine(path: &Path, arguments: &Arguments) -> Result<Finding, FileError> {
    if path.is_dir() {
        let campaign = Campaign::read(&FileKey::named(path), &Disk::new(None))?;
        let summary = json!({"file": path.to_string_lossy(), "kind": "campaign", "count": campaign.stops.len()});
        return Ok(Finding { summary, understood: campaign.summaries().collect() });
    }
    let file = disk::read(path, Limit::TABLE)?;
    if Archive::is_in(&file) {
        let archive = Archive::read(&file)?;
        let summary =
            json!({"file": path.to_string_lossy(), "kind": "saves", "count": archive.count()});
        let understood = archive.paths().map(|path| json!({"path": path})).collect();
        return Ok(Finding { summary, understood });
    }
    match quiz::examine(&file, arguments.reading.into(), arguments.dump)? {
        Some(Examined { kind, count, left_out, encoding, rows, skipped, remarks }) => {
            skipped.iter().chain(&remarks).for_each(system::warn);
            let summary = json!({
                "file": path.to_string_lossy(), "kind": kind, "count": count,
                "skipped": skipped.len(), "left_out": left_out, "encoding": encoding,
            });
            Ok(Finding { summary, understood: rows })
        }
        None => examine_json(path, &document_of(&file)?),
    }
}

/// A replay may be packed, and larger than the files that people edit.
fn document_of(file: &File) -> Result<Document, FileError> {
    if file.is_packed() || Replay::may_be_in(&file.text(Limit::TABLE)?) {
        file.recorded_document()
    } else {
        file.document()
    }
}

fn examine_json(path: &Path, document: &Document) -> Result<Finding, FileError> {
    let (root, file) = (document.root(), path.to_string_lossy());
    let mut games = Games::standard();
    let has_no_keys = root.keys().all(|key| key == "version");
    if Replay::is_in(&root) {
        let replay = Verified::read(&root, &path.display().to_string())?;
        let summary = json!({"file": file, "kind": "replay", "ticks": replay.end().0});
        Ok(Finding::new(summary, replay.to_json()))
    } else if root.has("sides") {
        let understood = battle::Scenario::parse(&root, battle::Rules::standard())?.to_json();
        Ok(Finding::new(json!({"file": file, "kind": "scenario", "game": "battle"}), understood))
    } else if !root.has("tiles") && (root.has("level") || root.has("ticks")) {
        let understood = json!(Scenario::parse(&root, &Rules::standard())?);
        Ok(Finding::new(json!({"file": file, "kind": "scenario"}), understood))
    } else if root.has("tiles") || root.has("name") {
        let level = Level::parse(&root)?;
        let mut summary = json!({
            "file": file, "kind": "level", "name": level.name,
            "width": level.terrain.width(), "height": level.terrain.height(),
            "starts": level.starts.len(), "monsters": level.monsters.len(),
        });
        if let Some(stage) = &level.stage {
            summary["goal"] = json!(stage.goal);
        }
        Ok(Finding::new(summary, json!(level)))
    } else if has_no_keys || games.owner_of(&root).is_some() {
        let (game, understood) = games.adopt_rules(&root)?;
        Ok(Finding::new(json!({"file": file, "kind": "rules", "game": game}), understood))
    } else {
        let first = root.keys().find(|&key| key != "version").unwrap_or_default();
        let cause =
            "not a level, rules file, scenario, replay or quiz file: it has no key that marks one";
        Err(root.key(first).error(Text::verbatim(cause)))
    }
}
