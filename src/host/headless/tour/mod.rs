//! Every message, on its real screen, in every language.

mod adventure;
mod battle;
mod editor;
mod files;
mod online;
mod party;
mod people;
mod phones;
mod potions;
mod quiz;
mod transfer;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use super::*;
use crate::arcade::Games;
use crate::base::Checksum;
use crate::games::ducks::{Arena, Ducks, Lineup, Proposal, Rules, Skill};
use crate::host::Disk;
use crate::net::simulated::{Ether, Weather};
use crate::net::simulated_phones::Exchange;
use crate::stage::Startup;
use crate::store::{FileKey, RulesFile};
use crate::ui::{Language, Msg};

const TOUR: &str = include_str!("../../../../tests/scripts/tour.txt");
const GLANCE: &str = "wait 20\ntext";

thread_local! {
    /// The messages that have been on a screen.
    static SHOWN: RefCell<BTreeSet<&'static str>> = RefCell::default();
}

fn note_messages(text: &Text) {
    match text {
        Text::Message(message, arguments) => {
            SHOWN.with_borrow_mut(|shown| shown.insert(message.id()));
            arguments.iter().for_each(|(_, argument)| note_messages(argument));
        }
        Text::List(items) => items.iter().for_each(note_messages),
        Text::English(_, translated) => note_messages(translated),
        _ => {}
    }
}

fn never_shown() -> Vec<&'static str> {
    let shown = SHOWN.take();
    Msg::IDS.iter().copied().filter(|id| !shown.contains(id)).collect()
}

pub(super) fn app_in(system_language: Language, saves: &Path) -> App {
    App::new(startup_in(system_language, saves), Games::standard())
}

pub(super) fn startup_in(system_language: Language, saves: &Path) -> Startup {
    Startup {
        storage: Rc::new(Disk::new(Some(saves.to_owned()))),
        connector: Ether::new(Weather::FAIR, 1).connector(0),
        courier: None,
        switchboard: Some(Rc::new(Exchange::default())),
        seed: 1,
        system_language,
        language: None,
        fullscreen: None,
        is_cabinet: false,
    }
}

/// Returns the screen's flaws. With `TOUR_SHOTS` naming a folder, it also leaves its picture there.
pub(super) fn look(seen: &Transcript, frame: &Frame, language: Language) -> Vec<String> {
    seen.said.iter().for_each(note_messages);
    if let Some(folder) = std::env::var_os("TOUR_SHOTS") {
        // Screens that differ only in their numbers are the same screen.
        let words: BTreeSet<_> =
            seen.text().iter().map(|text| text.replace(|c: char| !c.is_alphabetic(), "")).collect();
        let variant = Checksum::of_texts(words.iter().map(String::as_str));
        let name = format!("{}-{}-{variant}.png", language.code(), seen.scene.replace('/', "-"));
        fs::write(Path::new(&folder).join(name), frame.to_png().unwrap()).unwrap();
    }
    seen.flaws.iter().map(|flaw| format!("{}: {flaw}", seen.scene)).collect()
}

fn flaws(
    script: &str,
    language: Language,
    saves: &Path,
    prepare: impl FnOnce(&mut App),
) -> Vec<String> {
    let start = || {
        let mut app = app_in(language, saves);
        prepare(&mut app);
        app
    };
    let mut found = Vec::new();
    let collect = |seen: Transcript, frame: &Frame| {
        found.extend(look(&seen, frame, language));
        Ok(())
    };
    play(&TextFile::new("tour", script), start, collect, || false).unwrap();
    found
}

/// Eight ducks, a short clock, and a recording that cannot be written.
fn crowded_match(app: &mut App) {
    let mut rules = Rules::standard().as_ref().clone();
    rules.round_ticks = 60;
    let lineup = Lineup::free_for_all(5, [Skill::Hard; 3]);
    let plan = Proposal {
        arenas: vec![Arena::default_for(8).clone()],
        rules: rules.into(),
        wins: 99,
        lineup,
    };
    let record = FileKey::named("Cargo.toml/no/such/folder");
    app.open(|shared| Ducks::quick_match(plan.check().unwrap(), Some(record), shared));
}

/// The narrowest plates, with every kind of duck on them.
fn wide_match(app: &mut App) {
    let (arenas, lineup) =
        (vec![Arena::called("reeds").unwrap().clone()], Lineup::free_for_all(4, Skill::ALL));
    let plan = Proposal { arenas, rules: Rules::standard(), wins: 3, lineup };
    app.open(|shared| Ducks::quick_match(plan.check().unwrap(), None, shared));
}

/// A joystick is set up, and then the longest options and the battle's and the editor's bindings
/// show.
fn joystick_and_tools() -> String {
    let steps: String = (0..14)
        .map(|part| format!("tap joystick1:b{part};text;tap joystick1:b0;wait 20;text;"))
        .collect();
    format!(
        "plug pad1;plug joystick1;wait 20;text;tap joystick1:b0;wait 400;text;wait 300;text;{steps}wait 400;\
         tap Up;tap Up;tap Return;tap Up;tap Up;tap Up;tap Right;wait 20;text;tap Return;wait 20;text;tap Escape;\
         tap Up;tap Return;wait 20;text;tap Up;tap Up;tap Up;tap Return;wait 20;text"
    )
    .replace(';', "\n")
}

/// What is worded differently for a pad: the lobby's bar, and PotionMixer's first tip.
const BY_PAD: &str = "plug pad1;tap pad1:south;wait 45;text;tap pad1:south;text;tap pad1:east;\
    tap pad1:east;wait 45;tap pad1:dpad_up;tap pad1:dpad_up;tap pad1:dpad_up;tap pad1:south;wait 45;\
    tap pad1:south;wait 350;text;wait 100;text";

/// Replays of every age, one of them damaged.
fn add_old_replays(saves: &Path) {
    let folder = saves.join("replays");
    for (number, minutes) in (90..).zip([5, 300, 30_000, 0]) {
        let path = folder.join(format!("match-{number}.replay"));
        fs::copy(folder.join("match-0001.replay"), &path).unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        if minutes == 0 {
            file.set_len(99).unwrap();
        }
        file.set_modified(SystemTime::now() - Duration::from_mins(minutes)).unwrap();
    }
}

#[test]
fn every_string_fits_and_has_its_glyphs_in_every_language() {
    for language in Language::ALL {
        let root = tempfile::tempdir().unwrap();
        let saves = |name: &str, settings: Option<&str>| {
            let folder = root.path().join(name);
            fs::create_dir(&folder).unwrap();
            settings.inspect(|text| fs::write(folder.join("settings.json"), text).unwrap());
            folder
        };
        let unreadable = saves("unreadable", None);
        fs::create_dir(unreadable.join("settings.json")).unwrap();
        let unwritable = saves("unwritable", Some("")).join("settings.json/saves");
        let troubled = [
            saves("damaged", Some("{")),
            saves("newer", Some("{\"version\": 99}")),
            unreadable,
            unwritable,
        ];

        let mut found = flaws(TOUR, language, &saves("tour", None), |_| {});
        let crowd = saves("crowd", None);
        found.extend(flaws(&"wait 40\ntext\n".repeat(110), language, &crowd, crowded_match));
        add_old_replays(&crowd);
        found.extend(party::browse(language, &crowd));
        found.extend(flaws(GLANCE, language, &crowd, wide_match));
        found.extend(party::tour(language, &saves("party", None)));
        found.extend(adventure::tour(language, &saves("adventure", None)));
        found.extend(potions::tour(language, &saves("potions", None)));
        found.extend(battle::tour(language, &saves("battle", None)));
        found.extend(people::tour(language, &saves("people", None)));
        found.extend(quiz::tour(language, &saves("quiz", None)));
        found.extend(editor::tour(language, &saves("editor", None)));
        found.extend(flaws(&joystick_and_tools(), language, &saves("joystick", None), |_| {}));
        found.extend(flaws(&BY_PAD.replace(';', "\n"), language, &saves("pad", None), |_| {}));
        found.extend(files::tour(language, &saves("files", None)));
        found.extend(online::tour(language, &saves("online", None)));
        found.extend(phones::tour(language));
        found.extend(transfer::tour(language, &saves("transfer", None)));
        for folder in troubled {
            found.extend(flaws(GLANCE, language, &folder, |app| app.notify(Msg::NOTICE_NO_SOUND)));
        }
        found.sort();
        found.dedup();
        assert_eq!(found, [""; 0], "in {language:?}");
        // These reach the screen as names: on the leaderboard, and of a level.
        let mut unseen = never_shown();
        unseen.sort_unstable();
        assert_eq!(unseen, ["nameless", "remix-name"], "the tour must show these too");
    }
}
