//! Exporting and importing, and the screens as a browser has them.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::{GLANCE, flaws, startup_in};
use crate::arcade::{App, Games};
use crate::stage::Startup;
use crate::store::Courier;
use crate::ui::Language;

const LOOK: &str = "wait 20;text;wait 400";
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

struct Idle;

impl Courier for Idle {
    fn ask_for_file(&self) {}

    fn hand_over(&self, _: &str, _: Vec<u8>) {}
}

pub(super) fn tour(language: Language, saves: &Path) -> Vec<String> {
    let (cut_off, archive) = (saves.join("cut.saves"), format!("{FIXTURES}/all-1.saves"));
    fs::write(&cut_off, "PK").unwrap();
    fs::create_dir(saves.join("levels")).unwrap();
    fs::write(saves.join("levels/mine.json"), "in the way").unwrap();
    let import = format!("drop {archive};{LOOK};tap Down;tap Return;{LOOK}");
    let by_dropping =
        format!("{import};drop {};{LOOK};drop {FIXTURES}/party-1.replay;{LOOK}", cut_off.display());
    let by_the_menu = format!(
        "plug joystick1;wait 400;tap Up;tap Up;tap Return;{LOOK};tap Up;tap Up;tap Return;{LOOK};tap Return;{LOOK};\
         tap Down;{LOOK};tap Return;{LOOK};{import};tap Down;tap Down;tap Return;tap Return;tap Return;drop {archive};{LOOK}"
    );
    let on_a_desktop = |script: String| flaws(&script.replace(';', "\n"), language, saves, |_| {});
    let mut found = [by_dropping, by_the_menu].map(on_a_desktop).concat();

    let in_a_browser = format!("{LOOK};tap Up;tap Return;tap Down;{LOOK}").replace(';', "\n");
    found.extend(flaws(&in_a_browser, language, saves, |app| {
        let startup = Startup { courier: Some(Rc::new(Idle)), ..startup_in(language, saves) };
        *app = App::new(startup, Games::standard());
    }));
    let by_touch = [
        "wait 20;text;tap Down;tap Down;tap Return;tap Return;wait 20;text",
        "tap Left;tap Return;tap Return;tap Return;wait 20;text",
        "tap Down;tap Down;tap Down;tap Return;tap Return;wait 300;text;wait 100;text;wait 100;text",
    ];
    for (number, script) in by_touch.into_iter().enumerate() {
        let (script, saves) = (script.replace(';', "\n"), saves.join(number.to_string()));
        found.extend(flaws(&script, language, &saves, |app| app.use_touch(true)));
    }
    found.extend(flaws(GLANCE, language, saves, |app| {
        [true, false].into_iter().for_each(|is_full| app.tell_of_unsaved(is_full));
    }));
    found
}
