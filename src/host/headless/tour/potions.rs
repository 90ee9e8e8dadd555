use std::path::Path;

use super::{GLANCE, flaws};
use crate::games::potions::{self, Potions};
use crate::stage::Game;
use crate::store::Document;
use crate::store::RulesFile;
use crate::ui::Language;

fn potions_by(rules: &str) -> Potions {
    Potions::new(potions::Rules::parse(&Document::from_text("mine.json", rules).unwrap().root()))
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    const ODD_MODES: &str = r#"{"modes": [{"id": "a", "miss_costs_life": true},
                                          {"id": "b", "spill_costs_life": true}]}"#;
    let watch = "wait 45\ntext\n".repeat(200);
    let tour = include_str!("../../../../tests/scripts/potions.txt").replace("# watch", &watch);
    let recipe = |count| {
        format!(r#"{{"id": "{count}", "ingredients": {{"moss": {count}, "dew": {}}}}}"#, 7 - count)
    };
    let recipes = (1..7).map(recipe).collect::<Vec<_>>().join(",");
    let crowded = format!(
        r#"{{"lives": 99, "recipes": [{recipes}], "vessels": [{{"id": "tub", "capacity": 7}}]}}"#
    );
    let play = format!("tap Return\n{watch}");
    let visits = [
        (&*crowded, &*play),
        ("{}", &tour),
        (ODD_MODES, "text\ntap Down\ntap Right\ntext"),
        ("[]", GLANCE),
    ];
    let visit = |(rules, script)| {
        flaws(script, language, saves, |app| {
            app.open(|shared| potions_by(rules).first_scene(shared))
        })
    };
    visits.into_iter().flat_map(visit).collect()
}
