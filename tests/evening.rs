//! Whole evenings through the real screens: the score, the playlist and the ceremony.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::people::{NAME_THREE, SEAT_THREE, TO_PROFILES, figure};
use crate::support::{Sandbox, Screen};

const ONE_WIN: &str = r#"{"version": 1, "wins": 1, "monsters": false}"#;
/// Béla blows himself up, and then Cab does.
const ANNA_WINS: &str = "wait 140;tap Space;tap pad1:south;wait 800";
const TO_SCORE: &str = "tap Left;tap Up;tap Return;wait 80";
const TO_PLAYLIST: &str = "tap Down;tap Return";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("saves/ducks.json", ONE_WIN);
    sandbox
}

/// The last number on their line of the scoreboard, which is before the next line's place.
#[track_caller]
fn points(screen: &Screen, name: &str) -> u32 {
    let line = screen.text.iter().skip_while(|text| *text != name).skip(2);
    let mut numbers = line.filter(|text| !text.starts_with(['+', '-']));
    numbers.next().and_then(|text| text.parse().ok()).unwrap_or_else(|| panic!("{screen:?}"))
}

fn after<'a>(screen: &'a Screen, start: &str) -> &'a str {
    let found = screen.text.iter().find_map(|text| text.strip_prefix(start));
    found.unwrap_or_else(|| panic!("{screen:?}"))
}

#[test]
fn three_people_play_an_evening_and_find_their_names_and_figures_after_a_restart() {
    let sandbox = sandbox();
    let ducks = format!(
        "tap Right;tap Return;tap Return;wait 9;text;{ANNA_WINS};text;tap Escape;wait 80;text"
    );
    let battle = "tap Escape;tap Escape;tap Down;tap Return;tap Down;tap Down;tap Right;tap Right;text;\
                  tap Up;tap Up;tap Return;tap Return;text;tap R;tap Space;tap Space;wait 40;tap Return;tap R;tap Space;tap Space;\
                  tap C;wait 9000;text;tap Escape;tap Escape;tap Escape";
    let quiz = "tap Down;tap Return;tap Left;tap Tab;tap Left;tap Return;tap Return;text;tap Return;\
                tap Escape;wait 45;tap Return;wait 45;text;tap Escape;tap Escape;tap Escape";
    let potions = "tap Down;tap Return;tap Return;wait 9000;text;tap Escape;wait 80;text";
    let ceremony =
        format!("tap Right;tap Return;tap Down;tap Return;{}", "wait 20;text;wait 220;".repeat(12));
    let screens =
        sandbox.play("", &format!("{NAME_THREE};{ducks};{battle};{quiz};{potions};{ceremony}"));

    screens[0].assert("ducks/round", &["Anna", "Béla", "Cab"]);
    screens[1].assert("ducks/final-result", &["Anna wins the match!", "Tonight"]);
    screens[2].assert("evening/score", &[]);
    assert_eq!(["Anna", "Béla", "Cab"].map(|name| points(&screens[2], name)), [5, 1, 3]);
    screens[3].assert("battle/setup", &["Anna against Béla"]);
    screens[4].assert("battle/shop", &["Anna: raise an army"]);
    screens[5].assert("battle/result", &["Béla: casualties", "Tonight"]);
    let battles_won = u32::from(screens[5].says("Anna wins!"));
    assert!(battles_won == 1 || screens[5].says("Béla wins!"));
    screens[6].assert("quiz/name", &["Cab"]);
    screens[7].assert("quiz/result", &["Tonight"]);
    screens[8].assert("potions/game-over", &["Game over, Anna", "Béla’s turn"]);
    let totals = [7 + 4 * battles_won, 6 - 4 * battles_won, 4];
    assert_eq!(["Anna", "Béla", "Cab"].map(|name| points(&screens[9], name)), totals);

    let awards = &screens[10..];
    let award = |title: &str| awards.iter().find(|screen| screen.says(title));
    let own_goals = award("Own Worst Enemy").unwrap();
    let by_rank = if battles_won == 1 { "Cab, Béla" } else { "Béla, Cab" };
    own_goals.assert("evening/ceremony", &[by_rank, "Own goals: 1"]);
    let slain = after(award("Warlord").unwrap(), "Enemies slain: ");
    assert!(award("Master Blaster").is_none() && award("Golden Boot").is_none(), "nobody did that");
    awards.last().unwrap().assert("evening/podium", &["Anna wins the evening!"]);

    let script = format!(
        "{TO_SCORE};text;tap Escape;tap Right;{TO_PROFILES};text;tap Right;text;tap Right;text"
    );
    let [score, anna, bela, cab] = &sandbox.play("", &script)[..] else { panic!() };
    score.assert("evening/score", &["Nothing has been played yet"]);
    for (page, name, wins, own_goals) in
        [(anna, "Anna", "1", "0"), (bela, "Béla", "0", "1"), (cab, "Cab", "0", "1")]
    {
        page.assert("people/profile", &[name]);
        let ducks = ["Played", "Won", "Own goals"].map(|what| figure(page, "Explo-Ducks", what));
        assert_eq!(ducks, ["1", wins, own_goals]);
        assert_eq!(["Played", "Won"].map(|what| figure(page, "Evenings", what)), ["1", wins]);
    }
    let played = |game| [anna, bela, cab].map(|page| figure(page, game, "Played"));
    assert_eq!(played("Heroes’ Battle"), ["1", "1", "0"]);
    assert_eq!(played("Millionaire"), ["0", "0", "1"]);
    assert_eq!(played("PotionMixer"), ["1", "0", "0"]);
    assert!(
        [anna, bela].iter().any(|page| figure(page, "Heroes’ Battle", "Enemies slain") == slain)
    );
}

#[test]
fn the_score_outlasts_a_restart_but_not_the_night() {
    let sandbox = sandbox();
    let a_match = format!("tap Right;tap Return;tap Return;{ANNA_WINS}");
    sandbox.play("", &format!("{NAME_THREE};{a_match}"));
    let screens = sandbox.play("", &format!("{SEAT_THREE};{a_match};tap Escape;wait 80;text"));
    assert_eq!(["Anna", "Béla"].map(|name| points(&screens[0], name)), [10, 2]);

    let file = File::options().write(true).open(sandbox.path("saves/evening.json")).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_hours(9)).unwrap();
    let screens =
        sandbox.play("", &format!("{TO_SCORE};text;tap Escape;tap Down;{TO_PROFILES};text"));
    screens[0].assert("evening/score", &["Nothing has been played yet"]);
    assert_eq!(figure(&screens[1], "Explo-Ducks", "Won"), "2");
}

#[test]
fn a_rematch_is_still_one_press_and_counts_again() {
    let script = format!(
        "{NAME_THREE};tap Right;tap Return;tap Return;{ANNA_WINS};tap Return;text;{ANNA_WINS};tap Escape;wait 80;text"
    );
    let screens = sandbox().play("", &script);
    screens[0].assert("ducks/round", &[]);
    assert_eq!(points(&screens[1], "Anna"), 10);
}

#[test]
fn guests_count_too_and_take_their_points_along_when_they_are_named() {
    let script = "tap Return;tap Return;tap Space;tap Return;wait 140;tap Space;wait 800;tap Escape;text;\
                  tap Tab;tap Return;type Dóra;tap Return;tap Escape;tap Escape";
    let screens = sandbox().play("", &format!("{script};{TO_SCORE};text"));
    screens[0].assert("ducks/lobby", &[]);
    assert_eq!(["Dóra", "Player 2"].map(|name| points(&screens[1], name)), [5, 1]);
}

#[test]
fn a_playlist_goes_through_games_and_modes_and_gives_everyone_a_go() {
    let sandbox = sandbox();
    let quiz_go = "tap Escape;wait 45;tap Return;wait 45;tap Return";
    let a_go = "wait 45;tap Return;wait 9000;tap Return;wait 80;text";
    let script = format!(
        "{NAME_THREE};{TO_PLAYLIST};tap Return;text;tap Return;{ANNA_WINS};tap Return;wait 80;text;\
         {a_go};{a_go};{a_go};tap Return;wait 140;tap Escape;tap Up;tap Return;tap Down;tap Return;text;\
         tap Right;tap Return;tap Left;tap Return;text;{quiz_go};text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("evening/next", &["Next: Explo-Ducks: Last duck"]);
    for (screen, name) in screens[1..4].iter().zip(["Anna", "Béla", "Cab"]) {
        screen.assert("evening/next", &[&format!("PotionMixer: Normal · {name}’s turn")]);
    }
    assert_eq!(points(&screens[1], "Anna"), 5);
    screens[4].assert("evening/next", &["Next: Explo-Ducks: Frenzy"]);
    screens[5].assert("evening/next", &["Next: Explo-Ducks: Frenzy"]);
    screens[6].assert("quiz/ordering", &[]);
    screens[7].assert("evening/next", &["Millionaire: Classic · Béla’s turn"]);

    let goes = format!("tap Return;{quiz_go};wait 45;text;").repeat(2);
    let screens = sandbox.play("", &format!("{SEAT_THREE};{TO_PLAYLIST};tap Return;{goes}"));
    screens[0].assert("evening/next", &["Millionaire: Classic · Cab’s turn"]);
    screens[1].assert("evening/next", &["Next: Explo-Ducks: Paint"]);
}

#[test]
fn a_pad_with_two_buttons_edits_the_playlist_and_it_is_remembered() {
    let sandbox = sandbox();
    let entries = r#"[{"game": "quiz", "id": "classic"}, {"game": "gone", "id": "x"}, {"game": "ducks", "id": "egg"}]"#;
    sandbox.write("saves/playlist.json", format!(r#"{{"version": 1, "entries": {entries}}}"#));
    // Adds one, changes it, moves it up, and removes the first.
    let presses = "dpad_left dpad_down south dpad_up south dpad_right south dpad_down south \
                   dpad_up south dpad_up south";
    let script: String = presses.split_whitespace().map(|one| format!("tap pad1:{one};")).collect();
    sandbox.play("", &format!("plug pad1;{script}"));
    let screens = sandbox.play("", &format!("tap Left;{TO_PLAYLIST};text"));
    assert_eq!(
        screens[0].text[2..7],
        ["1", "Explo-Ducks: Frenzy", "2", "Explo-Ducks: Golden egg", "Add a match"]
    );
}

#[test]
fn the_first_saves_of_an_evening_still_open() {
    let sandbox = sandbox();
    sandbox
        .write("saves/profiles.json", include_str!("fixtures/profiles-1.json"))
        .write("saves/evening.json", include_str!("fixtures/evening-1.json"))
        .write("saves/playlist.json", include_str!("fixtures/playlist-1.json"));
    let script = format!(
        "tap Left;{TO_PLAYLIST};tap Return;wait 80;text;tap Escape;tap Escape;tap Up;{TO_PROFILES};text;\
         tap Escape;tap Up;tap Up;tap Up;tap Up;tap Right;text;tap Escape;tap Right;tap Return;tap Return;text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("evening/next", &["Next: Explo-Ducks: Paint"]);
    assert_eq!(["Anna", "Player 2"].map(|name| points(&screens[0], name)), [8, 6]);
    assert_eq!(figure(&screens[1], "Explo-Ducks", "Kills"), "1,234");
    screens[2].assert("people/join", &["Anna", "Orange", "Shark"]);
    screens[3].assert("ducks/round", &["Anna", "Right Ctrl"]);
}

#[test]
fn a_playlists_battle_is_between_two_people_and_leads_back_to_the_score() {
    let sandbox = sandbox();
    sandbox.write(
        "saves/playlist.json",
        r#"{"version": 1, "entries": [{"game": "battle", "id": "battle"}]}"#,
    );
    let armies = "wait 40;tap Return;tap R;tap Space;tap Space;".repeat(2);
    let script = format!(
        "{NAME_THREE};{TO_PLAYLIST};tap Return;text;tap Return;{armies}tap C;wait 9000;tap Return;wait 80;text"
    );
    let screens = sandbox.play("", &script);
    screens[0].assert("evening/next", &["Anna against Béla"]);
    screens[1].assert("evening/next", &["Cab’s turn"]);
    assert_eq!(points(&screens[1], "Anna") + points(&screens[1], "Béla"), 6);
}
