//! PotionMixer's apprenticeship and recipe book.

use crate::support::Sandbox;
use serde_json::json;

const TO_LESSONS: &str = "tap Down;tap Down;tap Down;tap Return";
const TO_BOOK: &str = "tap Up;tap Up;tap Up;tap Return";

/// Its lessons are passed by whoever waits, the second one too slowly.
fn easy_school() -> Sandbox {
    let lesson = |id: &str, par_seconds: u32, recipe: &str| {
        json!({"id": id, "idea": format!("Think of {id}."), "goal": {"potions": 1},
               "par_seconds": par_seconds, "game": {"recipes": [recipe]}})
    };
    let rules = json!({
        "ingredients": [{"id": "moss"}],
        "recipes": [{"id": "tea", "ingredients": {"moss": 1}}],
        "secret_recipes": [{"id": "soup", "ingredients": {"moss": 2}}],
        "lessons": [lesson("ants", 99, "tea"), lesson("bees", 1, "soup"), lesson("cats", 99, "tea")],
    });
    let sandbox = Sandbox::new();
    sandbox.write("saves/potions.json", rules.to_string());
    sandbox
}

#[test]
fn a_lesson_earns_stars_that_are_kept_and_opens_the_way() {
    let sandbox = easy_school();
    let script = format!(
        "{TO_LESSONS};tap Right;tap Right;tap Return;text;tap Left;tap Left;tap Return;wait 3000;text;\
         tap Return;wait 2;text;tap Right;text;tap Left;tap Return;wait 3000;text"
    );
    let screens = sandbox.play("potions", &script);
    screens[0].assert("potions/lessons", &["3. Cats", "All in good time", "0/9"]);
    screens[1].assert("potions/report-card", &["Perfect!", "Mistakes: 0"]);
    screens[2].assert("potions/lessons", &["2. Bees", "3/9"]);
    screens[3].assert("potions/lessons", &["Think of cats."]);
    screens[4].assert("potions/report-card", &["Lesson passed"]);

    let screens = sandbox.play("potions", &format!("{TO_LESSONS};text;tap Return;wait 3000;text"));
    screens[0].assert("potions/lessons", &["3. Cats", "5/9"]);
    screens[1].assert("potions/report-card", &["You are a master alchemist!"]);

    sandbox.write("saves/potions.json", "{}");
    sandbox.play("potions", &format!("{TO_LESSONS};text"))[0].assert("potions/lessons", &["0/72"]);
}

#[test]
fn a_secret_recipe_has_no_name_until_it_is_brewed_and_is_then_in_the_book() {
    let (sandbox, look_it_up) = (easy_school(), format!("{TO_BOOK};tap Right;text"));
    let screens = sandbox.play("potions", &look_it_up);
    screens[0].assert("potions/book", &["Discovered: 0 of 2", "lesson 2: Bees"]);
    assert!(!screens[0].says("Soup"));

    let screens =
        sandbox.play("potions --mode bees", "text;wait 3000;text;tap Down;tap Return;text");
    assert!(screens[0].says("A secret") && !screens[0].says("Soup"));
    screens[1].assert("potions/report-card", &["New in the book", "Soup"]);
    screens[2].assert("potions/play", &["Soup"]);
    sandbox.play("potions", &look_it_up)[0]
        .assert("potions/book", &["Discovered: 1 of 2", "2 × Moss", "Times brewed: 1"]);
}

#[test]
fn a_bots_lesson_earns_nobody_anything() {
    let sandbox = Sandbox::new();
    let screens =
        sandbox.play("potions --mode poison --players 0 --skill perfect", "wait 3000;text");
    screens[0].assert("potions/report-card", &["Perfect!"]);
    assert!(!sandbox.path("saves/potions-progress.json").exists());
}

#[test]
fn the_mouse_and_a_pad_each_get_from_the_first_screen_through_a_lesson() {
    let mouse = "click 160 212;wait 20;click 170 280;wait 3000;text;click 330 252;wait 2;text";
    let down = "tap pad1:dpad_down";
    let pad = format!(
        "plug pad1;{down};{down};{down};tap pad1:south;tap pad1:dpad_right;tap pad1:south;\
         wait 3000;text;tap pad1:south;wait 2;text"
    );
    for script in [mouse, &pad] {
        let screens = easy_school().play("potions", script);
        screens[0].assert("potions/report-card", &["Bees"]);
        screens[1].assert("potions/lessons", &["3. Cats"]);
    }
}

#[test]
fn progress_of_version_1_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.write("saves/potions-progress.json", include_str!("fixtures/potions-progress-1.json"));
    let script = format!("{TO_LESSONS};text;tap Escape;tap Down;tap Down;tap Down;tap Return;text");
    let screens = sandbox.play("potions", &script);
    screens[0].assert("potions/lessons", &["4. Two at once", "6/72"]);
    screens[1].assert("potions/book", &["Discovered: 4 of 16", "Times brewed: 12"]);
}

#[test]
fn every_listed_lesson_is_a_mode_and_a_files_own_are_listed_in_their_place() {
    let sandbox = easy_school();
    let lessons = Sandbox::new().run("list lessons").json();
    assert_eq!((lessons.len(), &lessons[0]["id"]), (24, &json!("first_catch")));
    let last = lessons[23]["id"].as_str().unwrap();
    let play = format!("tournament potions --players perfect --rounds 2 --mode {last}");
    assert_eq!(Sandbox::new().run(&play).json()[0]["stars"], json!([0, 0, 0, 2]));
    Sandbox::new().run(&format!("{play} --difficulty hard")).assert_failed(2, "no difficulty");

    let own = sandbox.run("list lessons --rules saves/potions.json").json();
    assert_eq!(
        own.iter().map(|lesson| &lesson["id"]).collect::<Vec<_>>(),
        ["ants", "bees", "cats"]
    );
}

#[test]
fn a_lessons_pause_repeats_its_idea_and_can_start_it_over() {
    let script = "wait 400;tap Escape;text;tap Down;tap Return;text";
    let screens = Sandbox::new().play("potions --mode draught", script);
    screens[0].assert("potions/pause", &["A draught carries", "Try again"]);
    screens[1].assert("potions/play", &["Brew 8 potions", "0:00 / "]);
    assert!(!Sandbox::new().play("potions --mode normal", script)[0].says("Try again"));
}
