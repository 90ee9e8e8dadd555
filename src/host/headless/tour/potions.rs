use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::{GLANCE, flaws};
use crate::games::potions::{self, Kind, Plan, Potions, Skill, Variant};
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
    let mut found: Vec<_> = visits.into_iter().flat_map(visit).collect();
    found.extend(lessons(language, saves));
    found.extend(games_for_several(language, saves));
    found.extend(study(language, saves));
    found
}

/// With a look at its pause, one every `step` ticks, and a last one at how it has ended.
fn watch(
    (kind, people, bots): (Kind, usize, &[Skill]),
    (step, looks): (u32, usize),
    language: Language,
    saves: &Path,
) -> Vec<String> {
    let rules = potions::Rules::standard();
    let variant = Variant { kind, ..Variant::usual(&rules) };
    let plan = Plan::for_guests(&rules, variant, people, bots).unwrap();
    let pause = "tap Escape\nwait 20\ntext\ntap Up\ntap Return\ntext\ntap Escape\ntap Escape\n";
    let script = format!("{pause}{}wait 9000\ntext", format!("wait {step}\ntext\n").repeat(looks));
    flaws(&script, language, saves, |app| {
        app.open_all(|shared| Potions::quick_game(plan, None, shared))
    })
}

/// Each by a bot, and some by someone who does nothing.
fn lessons(language: Language, saves: &Path) -> Vec<String> {
    let rules = potions::Rules::standard();
    let idle = ["first_catch", "poison", "sizes", "in_a_hurry", "bat"]
        .map(|id| ((Kind::Lesson(rules.lesson_called(id).unwrap()), 1, &[][..]), (45, 80)));
    let played = |lesson| ((Kind::Lesson(lesson), 0, &[Skill::Perfect][..]), (110, 12));
    let games = (0..rules.lessons.len()).map(played).chain(idle);
    games.flat_map(|(game, looks)| watch(game, looks, language, saves)).collect()
}

fn games_for_several(language: Language, saves: &Path) -> Vec<String> {
    let games: [(Kind, usize, &[Skill]); 5] = [
        (Kind::Coop, 2, &[]),
        (Kind::Coop, 2, &[Skill::Perfect; 2]),
        (Kind::Versus, 2, &[]),
        (Kind::Versus, 1, &[Skill::Perfect; 2]),
        (Kind::Versus, 3, &[Skill::Perfect]),
    ];
    games.into_iter().flat_map(|game| watch(game, (55, 70), language, saves)).collect()
}

/// Every lesson's and every recipe's page, before they have been earned and after.
fn study(language: Language, saves: &Path) -> Vec<String> {
    let rules = potions::Rules::standard();
    let each = |count| "wait 20;text;tap Right;".repeat(count);
    let script = format!(
        "tap Down;tap Down;tap Down;text;tap Return;tap Up;tap Up;tap Up;tap Up;{}tap Escape;\
         tap Down;tap Down;tap Down;text;tap Return;{}",
        each(rules.lessons.len()),
        each(rules.all_recipes().count())
    );
    let earned = |id: String| (id, json!(3));
    let stars: Map<_, _> = rules.lessons.iter().map(|one| earned(one.id.to_string())).collect();
    let brewed: Map<_, _> = rules.all_recipes().map(|one| earned(one.id.to_string())).collect();
    let visit = |progress: Value| {
        fs::write(saves.join("potions-progress.json"), progress.to_string()).unwrap();
        flaws(&script.replace(';', "\n"), language, saves, |app| {
            app.open(|shared| Potions::default().first_scene(shared))
        })
    };
    let all = [json!({"version": 1}), json!({"version": 1, "stars": stars, "brewed": brewed})];
    all.into_iter().flat_map(visit).collect()
}
