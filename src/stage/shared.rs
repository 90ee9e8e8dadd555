use std::collections::BTreeMap;
use std::rc::Rc;

use super::evening::{Evening, Latest};
use super::guard::PressGuard;
use super::notices::Notices;
use super::people::Profiles;
use super::phones::Phones;
use super::{Company, Game, Identity, Kept, Nickname, Scoring, Settings};
use crate::audio::Mixer;
use crate::base::Random;
use crate::input::{
    Device, DeviceEvent, Devices, Joysticks, PadId, Rumble, Seats, as_cabinet_events,
};
use crate::net::room::Code;
use crate::net::{Connector, Switchboard};
use crate::store::{Archive, Courier, FileError, FileKey, Saves, Storage};
use crate::ui::{Choice, Language, Menu, Msg};

/// What the host hands over: its ways to the outside world, and what is asked of this run.
#[derive(Clone)]
pub(crate) struct Startup {
    pub(crate) storage: Rc<dyn Storage>,
    pub(crate) connector: Rc<dyn Connector>,
    /// Only in a browser, which also has no way to quit.
    pub(crate) courier: Option<Rc<dyn Courier>>,
    /// Only on a desktop.
    pub(crate) switchboard: Option<Rc<dyn Switchboard>>,
    pub(crate) seed: u64,
    pub(crate) system_language: Language,
    /// These two outrank the settings, and are not saved.
    pub(crate) language: Option<Language>,
    pub(crate) fullscreen: Option<bool>,
    pub(crate) is_cabinet: bool,
}

/// What outlives any one scene.
pub(crate) struct Shared {
    pub(crate) devices: Devices,
    pub(crate) joysticks: Joysticks,
    pub(crate) phones: Phones,
    pub(crate) guard: PressGuard,
    /// The devices of the match that is running, or of the last one.
    pub(crate) seats: Seats,
    pub(crate) company: Company,
    pub(crate) games: Vec<Rc<dyn Game>>,
    /// Of each of them.
    pub(crate) scorings: Vec<&'static Scoring>,
    /// A match's result then leads back to the playlist, and offers no rematch.
    pub(crate) is_on_playlist: bool,
    /// Who has which of its sets of keys, while several play a game of turns at once.
    pub(crate) key_holders: BTreeMap<usize, Identity>,
    pub(super) profiles: Kept<Profiles>,
    /// For the games to hear of. One that has no new name is deleted.
    pub(crate) renamed_profiles: Vec<(Nickname, Option<Nickname>)>,
    pub(super) evening: Kept<Evening>,
    pub(super) latest: Latest,
    pub(crate) mixer: Mixer,
    pub(crate) saves: Saves,
    /// For the arcade to import, once this tick is over.
    pub(crate) to_import: Option<Archive>,
    /// For the host to put on the clipboard.
    pub(crate) to_copy: Option<String>,
    /// What online rooms know this run of the program by.
    pub(super) ticket: Option<u128>,
    /// Of the room that this machine is in.
    pub(crate) room_code: Option<Code>,
    pub(crate) notices: Notices,
    /// Only for seeding matches, so that `--seed` repeats them whatever happens in the menus.
    pub(crate) seeds: Random,
    pub(crate) rumbles: Vec<Rumble>,
    /// For standard error.
    pub(crate) warnings: Vec<FileError>,
    settings: Settings,
    startup: Startup,
}

impl Shared {
    pub(crate) fn new(startup: Startup) -> Self {
        let mut saves = Saves::open(Rc::clone(&startup.storage));
        let mut devices = Devices::default();
        devices.is_cabinet = startup.is_cabinet;
        Self {
            devices,
            joysticks: Joysticks::default(),
            phones: Phones::default(),
            guard: PressGuard::default(),
            seats: Seats::default(),
            company: Company::default(),
            games: Vec::new(),
            scorings: Vec::new(),
            is_on_playlist: false,
            key_holders: BTreeMap::new(),
            latest: Latest::default(),
            mixer: Mixer::new(),
            to_import: None,
            to_copy: None,
            ticket: None,
            room_code: None,
            notices: Notices::default(),
            seeds: Random::new(startup.seed),
            rumbles: Vec::new(),
            warnings: Vec::new(),
            settings: saves.load(),
            profiles: Kept::load(&mut saves),
            renamed_profiles: Vec::new(),
            evening: Kept::load(&mut saves),
            saves,
            startup,
        }
    }

    /// After they have all been replaced.
    pub(crate) fn load_saves_again(&mut self) {
        self.saves = Saves::open(Rc::clone(&self.startup.storage));
        self.settings = self.saves.load();
        (self.profiles, self.evening) = (Kept::load(&mut self.saves), Kept::load(&mut self.saves));
        self.latest = Latest::default();
        self.catch_up_on_evening();
    }

    /// Takes in what the host has to tell, with a cabinet's keys and known joysticks as pads.
    pub(crate) fn begin_tick(&mut self, events: &[DeviceEvent]) {
        let events = self.joysticks.translate(events, &self.settings.joysticks);
        self.devices.begin_tick(&if self.is_cabinet() {
            as_cabinet_events(&events)
        } else {
            events
        });
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Saves at once, so that no way of quitting loses the change. `change` is also made to what is
    /// saved, which another run may have changed, so it must set values and not flip them.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.saves.update(change);
    }

    pub(crate) fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.startup.system_language)
    }

    /// `None` while it follows the system.
    pub(crate) fn chosen_language(&self) -> Option<Language> {
        self.startup.language.or(self.settings.language)
    }

    pub(crate) fn choose_language(&mut self, language: Option<Language>) {
        self.startup.language = None;
        self.change_settings(|settings| settings.language = language);
    }

    pub(crate) fn is_cabinet(&self) -> bool {
        self.startup.is_cabinet
    }

    pub(crate) fn connector(&self) -> &dyn Connector {
        &*self.startup.connector
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        self.saves.storage()
    }

    pub(crate) fn courier(&self) -> Option<&dyn Courier> {
        self.startup.courier.as_deref()
    }

    pub(crate) fn switchboard(&self) -> Option<&dyn Switchboard> {
        self.startup.switchboard.as_deref()
    }

    /// As a download, or else under a new number in this folder of the saves. Returns where it is.
    pub(crate) fn give_file(
        &self,
        folder: &str,
        stem: &str,
        ending: &str,
        bytes: Vec<u8>,
    ) -> Result<String, FileError> {
        if let Some(courier) = self.courier() {
            let name = format!("{stem}.{ending}");
            courier.hand_over(&name, bytes);
            return Ok(name);
        }
        let key = |number| FileKey::saved(folder).child(format!("{stem}-{number:04}.{ending}"));
        let key = self.storage().create((1_u64..).map(key), &bytes)?;
        Ok(self.storage().place_of(&key))
    }

    /// On screen, and on standard error with the file's whole path.
    pub(crate) fn complain(&mut self, error: FileError) {
        self.notices.post(Msg::NOTICE_FILE.with("problem", error.with_name_only().to_text()));
        self.warnings.push(error);
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.is_cabinet() || self.startup.fullscreen.unwrap_or(self.settings.fullscreen)
    }

    /// For a host whose player can change it behind the game's back.
    pub(crate) fn follow_fullscreen(&mut self, is_fullscreen: bool) {
        self.startup.fullscreen = Some(is_fullscreen);
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        let fullscreen = !self.is_fullscreen();
        self.startup.fullscreen = None;
        self.change_settings(|settings| settings.fullscreen = fullscreen);
    }

    /// Shakes the pad in this seat, if there is one and the players like it.
    pub(crate) fn rumble(&mut self, seat: usize, percent: u8, milliseconds: u32) {
        let Some(seat) = self.seats.get(seat) else { return };
        let pad = seat.devices().find_map(|device| match device {
            Device::Pad(slot) => self.devices.connection(slot),
            Device::Keys(_) => None,
        });
        let pad = pad.or(self.devices.is_touch.then_some(PadId::TOUCH_SCREEN));
        let pad = pad.filter(|_| self.settings.rumble);
        self.rumbles.extend(pad.map(|pad| Rumble { pad, percent, milliseconds }));
    }

    /// Feeds this tick's presses to a menu.
    pub(crate) fn navigate<T: Copy>(&mut self, menu: &mut Menu<T>) -> Option<Choice<T>> {
        menu.point_at(self.devices.pointed(), &mut self.mixer);
        menu.navigate(&self.devices.menu_actions(), &mut self.mixer)
    }
}
