//! The ducks' adventure and survival.

use serde_json::{Value, json};

use super::*;
use crate::games::ducks::{Campaign, Casting, Expedition, Skill};
use crate::store::Document;

const SEE: &str = "wait 20;text;";

fn rules(changes: Value) -> std::sync::Arc<Rules> {
    Rules::parse(&Document::from_text("rules", &changes.to_string()).unwrap().root()).unwrap()
}

/// These stages have been cleared slowly, with so many medals each.
fn save_progress(saves: &Path, stages: &[(String, usize)]) {
    let score = |medals| json!({"ticks": 200_000, "medals": {"time": medals > 2, "no_deaths": medals > 1, "feather": medals > 0}});
    let cleared: serde_json::Map<_, _> =
        stages.iter().map(|(id, medals)| (id.clone(), score(*medals))).collect();
    let journey = json!({"name": null, "campaign": "", "cleared": cleared, "kits": {}});
    let save = json!({"version": 1, "preferences": {"companion": true}, "journeys": [journey]});
    fs::write(saves.join("ducks-adventure.json"), save.to_string()).unwrap();
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let see = |script: &str, prepare: &dyn Fn(&mut App)| {
        flaws(&script.replace(';', "\n"), language, saves, prepare)
    };
    let visit =
        |script: &str, campaign: &Campaign, stop: Option<usize>, people: usize, changes: Value| {
            let casting = Casting {
                lineup: (people > 0).then(|| Lineup::free_for_all(people, [])),
                record: None,
            };
            see(script, &|app| {
                let (campaign, rules, casting) =
                    (campaign.clone(), rules(changes.clone()), casting.clone());
                app.open_all(|shared| {
                    Expedition::new(campaign, rules, casting, shared).scenes(stop, shared)
                })
            })
        };
    let (adventure, mut found) = (Campaign::built_in(), Vec::new());
    found.extend(see(
        &format!("tap Return;tap Left;{SEE}tap Escape;tap Q;wait 60;tap Escape;{SEE}"),
        &|_| {},
    ));

    // The companion beats the first boss, and that makes enough medals for a hat.
    save_progress(saves, &[("1-1".into(), 3), ("1-7".into(), 1)]);
    let shielded = json!({"start_items": ["invincible"], "invincible_ticks": 1_000_000});
    found.extend(visit(
        &format!(
            "{}text",
            "hold Left;wait 40;release Left;hold Right;wait 40;release Right;".repeat(110)
        ),
        adventure,
        Some(6),
        1,
        shielded,
    ));
    for stop in 0..adventure.stops.len() {
        found.extend(visit(
            "wait 20;text;wait 160;text",
            adventure,
            Some(stop),
            1 + stop % 4,
            json!({}),
        ));
    }
    let help = format!(
        "wait 140;tap Escape;{SEE}tap Down;tap Down;tap Return;{SEE}tap Right;{SEE}tap Escape;tap Down;tap Down;tap Return;{SEE}"
    );
    found.extend(visit(&help, adventure, Some(0), 4, json!({})));

    let all: Vec<_> = adventure.stops.iter().map(|stop| (stop.id.clone(), 3)).collect();
    save_progress(saves, &all);
    fs::write(
        saves.join("profiles.json"),
        json!({"version": 1, "profiles": [], "hats_won": 6}).to_string(),
    )
    .unwrap();
    let own = own_stages(saves);
    for (folder, files) in [("arenas", 1), ("crowded", 201)] {
        let folder = saves.join("levels").join(folder);
        fs::create_dir(&folder).unwrap();
        for number in 0..files {
            fs::write(
                folder.join(format!("{number}.json")),
                include_str!("../../../../levels/duel.json"),
            )
            .unwrap();
        }
        found.extend(visit(&format!("tap Down;{SEE}"), adventure, None, 0, json!({})));
        fs::remove_dir_all(folder).unwrap();
    }
    found.extend(visit(&map_and_menu(), adventure, None, 0, json!({})));
    // The last is cleared, and so ends its campaign.
    for stop in 0..own.stops.len() {
        found.extend(visit(
            "wait 140;text;hold Right;wait 900;text;release Right;tap Return;wait 20;text",
            &own,
            Some(stop),
            1,
            json!({}),
        ));
    }
    fs::remove_file(saves.join("ducks-adventure.json")).unwrap();
    let losses = "wait 140;tap Return;wait 280;tap Return;wait 280;text;tap Return;".repeat(3);
    found.extend(visit(&losses, &own, Some(3), 1, json!({})));
    fs::write(
        saves.join("ducks-adventure.json"),
        json!({"version": 1, "last_crew": ["Ann"]}).to_string(),
    )
    .unwrap();
    fs::write(
        saves.join("profiles.json"),
        json!({"version": 1, "profiles": [{"name": "Ann"}]}).to_string(),
    )
    .unwrap();
    found.extend(visit(
        &format!("wait 60;tap Escape;wait 40;tap Return;{SEE}"),
        adventure,
        None,
        0,
        json!({}),
    ));
    let run = "wait 400;text;tap Return;wait 280;tap Return;wait 400;text";
    let runs =
        format!("{SEE}tap Return;tap Return;{run};tap Return;{run};tap Escape;{SEE}tap Down;{SEE}");
    let helped = Some(Lineup::free_for_all(1, [Skill::Easy]));
    let pacing = "hold Down;wait 20;release Down;hold Up;wait 20;release Up;wait 200;".repeat(150);
    for (script, lineup) in [(runs, None), (format!("tap Return;{pacing}text"), helped)] {
        found.extend(see(&script, &|app| {
            let casting = Casting { lineup: lineup.clone(), record: None };
            app.open_all(|shared| {
                Expedition::new(adventure.clone(), Rules::standard(), casting, shared)
                    .survival_scenes(None, shared)
            })
        }));
    }
    found
}

fn map_and_menu() -> String {
    let (stops, panels) = ("tap Left;text;".repeat(35), format!("{SEE}tap Return;").repeat(10));
    let hats = "tap Left;text;".repeat(7);
    format!(
        "{SEE}tap Return;{stops}tap Down;{SEE}tap Right;text;tap Right;text;tap Right;tap Down;text;tap Right;tap Down;text;\
         tap Down;text;tap Right;text;tap Left;tap Down;text;tap Return;{panels}{SEE}tap Down;text;tap Escape;\
         tap Up;tap Down;tap Down;{hats}tap Escape;tap Space;tap U;plug pad1;tap pad1:south;text;plug pad2;tap pad2:south;{SEE}"
    )
}

/// Small ones, in which a duck that walks to the right soon wins or loses.
fn own_stages(saves: &Path) -> Campaign {
    let phase = |armoured| json!({"health": 9, "attacks": ["lash"], "pause_ticks": 1, "warning_ticks": 30, "rest_ticks": 1, "armoured": armoured});
    let boss =
        |armoured| json!({"goal": "boss", "boss": {"kind": "crab", "phases": [phase(armoured)]}});
    let stages = [
        ("......B", boss(false)),
        ("......B", boss(true)),
        (".H..HHHHSE", json!({"goal": "exit", "flood": {"start_seconds": 1, "step_ticks": 2}})),
        (".......E", json!({"goal": "exit"})),
    ];
    let folder = saves.join("levels");
    fs::create_dir_all(&folder).unwrap();
    for (number, (things, stage)) in stages.into_iter().enumerate() {
        let (wall, floor) = ("###########", "#.........#");
        let level = json!({"version": 3, "name": "own", "tiles": [wall, floor, "#1........#", floor, wall], "things": ["", "", things], "stage": stage});
        fs::write(folder.join(format!("{number}.json")), level.to_string()).unwrap();
    }
    Campaign::read(&FileKey::named(folder), &Disk::new(None)).unwrap()
}
