//! Every message, on its real screen, in every language.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::*;
use crate::games::ducks::{Arena, Ducks, QuickMatch, Rules};
use crate::stage::Startup;
use crate::ui::{Language, Msg};

const TOUR: &str = include_str!("../../../tests/scripts/tour.txt");
const GLANCE: &str = "wait 20\ntext\nwait 200\ntext";

fn flaws(
    script: &str,
    language: Language,
    saves: &Path,
    prepare: fn(&mut App, &Ducks),
) -> Vec<String> {
    let start = || {
        let startup = Startup {
            saves: Some(saves.to_owned()),
            seed: 1,
            system_language: language,
            language: None,
            fullscreen: None,
        };
        let ducks = Rc::new(Ducks::new(Rules::standard()));
        let mut app = App::new(startup, vec![ducks.clone()]);
        prepare(&mut app, &ducks);
        app
    };
    let mut found = Vec::new();
    let collect = |seen: Transcript| {
        found.extend(seen.flaws.iter().map(|flaw| format!("{}: {flaw}", seen.scene)));
        Ok(())
    };
    play(&TextFile::new("tour", script), start, collect).unwrap();
    found
}

fn crowded_match(app: &mut App, ducks: &Ducks) {
    let quick = QuickMatch { arena: Arena::default_for(8).clone(), people: 8, wins: Some(99) };
    app.open(|shared| ducks.quick_match(quick, shared));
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

        let mut found = flaws(TOUR, language, &saves("tour", None), |_, _| {});
        found.extend(flaws(GLANCE, language, &saves("crowd", None), crowded_match));
        for folder in troubled {
            found.extend(flaws(GLANCE, language, &folder, |app, _| {
                app.notify(Msg::NOTICE_NO_SOUND)
            }));
        }
        assert_eq!(found, [""; 0], "in {language:?}");
        assert_eq!(Msg::never_shown(), [""; 0], "the tour must show these too");
    }
}
