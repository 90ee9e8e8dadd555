use std::rc::Rc;

use super::joystick_setup::JoystickSetup;
use super::pause::Pause;
use super::phones::Hints;
use super::title::Title;
use super::{Games, files};
use crate::audio::{MAX_VOLUME, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::gfx::sprites::MOUSE_POINTER;
use crate::gfx::{Frame, SCREEN};
use crate::input::{DeviceEvent, Rumble, Seats, Spot};
use crate::net::PhoneLine;
use crate::stage::{Game, GameInfo, Next, PauseMenu, Scene, Shared, Stack, Startup};
use crate::store::{Archive, File, FileError, SaveTrouble, Storage};
use crate::ui::{Canvas, Msg, Text, Transcript};

const REST_AFTER: Tick = 4 * TICKS_PER_SECOND;
/// A cabinet then goes back to its title screen and the demos.
const ABANDONED_AFTER: Tick = 120 * TICKS_PER_SECOND;

/// The whole program as a host sees it: events go in; pixels and samples come out.
pub(crate) struct App {
    pub(super) stack: Stack,
    pub(super) shared: Shared,
    pub(super) hints: Hints,
    still_for: Tick,
}

impl App {
    pub(crate) fn new(startup: Startup, games: Games) -> Self {
        let games: Vec<Rc<dyn Game>> = games.0.into_iter().map(Rc::from).collect();
        let (stack, mut shared) = (Stack::default(), Shared::new(startup));
        shared.scorings = games.iter().map(|game| game.scoring()).collect();
        shared.catch_up_on_evening();
        shared.games.clone_from(&games);
        let mut app = Self { stack, shared, hints: Hints::default(), still_for: 0 };
        app.open(|shared| Box::new(Title::new(games, shared)));
        app.report_save_troubles();
        app
    }

    /// Puts a scene on top, as if the player had found the way there.
    pub(crate) fn open(&mut self, scene: impl FnOnce(&mut Shared) -> Box<dyn Scene>) {
        let scene = scene(&mut self.shared);
        self.stack.apply(Next::Push(scene), &mut self.shared);
    }

    /// The last of them ends up on top.
    pub(crate) fn open_all(&mut self, scenes: impl FnOnce(&mut Shared) -> Vec<Box<dyn Scene>>) {
        scenes(&mut self.shared).into_iter().for_each(|scene| self.open(|_| scene));
    }

    /// Lets every open scene save what it must. Hosts call it however the run ends.
    pub(crate) fn close(&mut self) {
        self.stack.apply(Next::EXIT, &mut self.shared);
        self.report_save_troubles();
    }

    /// A sixtieth of a second.
    pub(crate) fn tick(&mut self, events: &[DeviceEvent]) {
        let events = self.with_phones(events);
        self.shared.rumbles.clear();
        self.step(&events);
        self.answer_phones();
    }

    fn step(&mut self, events: &[DeviceEvent]) {
        self.shared.begin_tick(events);
        self.still_for =
            if events.is_empty() && self.can_rest() { self.still_for.saturating_add(1) } else { 0 };
        if self.shared.is_cabinet() && self.shared.devices.idle_for() == ABANDONED_AFTER {
            self.stack.apply(Next::Pop(self.scene_count().saturating_sub(1)), &mut self.shared);
            // Whoever comes next is someone else.
            (0..Seats::COUNT).for_each(|seat| self.shared.set_seat(seat, None));
        } else if self.is_still() {
            return;
        }
        if self.shared.devices.pointer_has_stirred() {
            // Only drawing knows where things are, and on a frame of one pixel it costs little.
            let spot = self.draw_with(&mut Frame::new(1, 1), None);
            self.shared.devices.point_at(spot);
        }
        for event in events {
            if let DeviceEvent::FileDropped(file) = event {
                self.take_file(file);
            }
        }
        let shared = &mut self.shared;
        shared.seats.hand_out_spare_pads(&shared.devices);
        if shared.devices.toggled_fullscreen() && !shared.is_cabinet() {
            shared.toggle_fullscreen();
        }
        for name in shared.joysticks.take_strangers() {
            shared.notices.post(Msg::JOYSTICK_UNKNOWN.quoting("name", name));
        }
        if let Some((game, menu)) = self.game_to_pause() {
            self.pause(game, menu);
        } else if self.can_be_interrupted() && self.shared.joysticks.calls_for_setup() {
            self.open(|shared| Box::new(JoystickSetup::new(shared)));
        } else {
            self.stack.tick(&mut self.shared);
        }
        if let Some(archive) = self.shared.to_import.take() {
            self.stack.apply(Next::Pop(self.scene_count() - 1), &mut self.shared);
            files::import(&archive, &mut self.shared);
        }
        for (old, new) in std::mem::take(&mut self.shared.renamed_profiles) {
            self.shared
                .games
                .clone()
                .iter()
                .for_each(|game| game.follow_profile(old, new, &mut self.shared));
        }
        self.report_save_troubles();
        self.shared.notices.tick(&mut self.shared.mixer);
        self.update_mixer();
    }

    fn pause(&mut self, game: &'static GameInfo, menu: PauseMenu) {
        self.shared.mixer.play(Sound::Pause);
        self.open(|_| Box::new(Pause::new(game, menu)));
        self.shared.guard.raise_for_pause(&self.shared.devices);
    }

    pub(super) fn can_be_interrupted(&self) -> bool {
        self.stack.top().is_some_and(|top| top.running_game().is_none() && !top.is_live())
    }

    fn take_file(&mut self, dropped: &Result<File, FileError>) {
        match dropped {
            Ok(file) if Archive::is_in(file) => match files::import_question(file) {
                Ok(question) if self.can_be_interrupted() => self.open(|_| Box::new(question)),
                Ok(_) => self.notify(Msg::IMPORT_LATER),
                Err(error) => self.shared.complain(error),
            },
            Ok(file) => {
                let games = self.shared.games.clone();
                let taker = games.iter().find(|game| game.knows_file(file));
                taker.unwrap_or(&games[0]).take_file(file, &mut self.shared);
            }
            Err(error) => self.shared.complain(error.clone()),
        }
    }

    fn can_rest(&self) -> bool {
        let is_waiting = self.stack.top().is_some_and(Scene::can_rest);
        is_waiting && self.shared.notices.is_empty() && self.shared.devices.idle_for() > 0
    }

    /// While this holds, every frame is the same as the last.
    pub(crate) fn is_still(&self) -> bool {
        self.still_for > REST_AFTER
    }

    /// Of a menu that is left alone, every other frame is enough.
    pub(crate) fn ticks_a_frame(&self) -> Tick {
        let is_left_alone = self.shared.devices.idle_for() > REST_AFTER;
        if is_left_alone && !self.stack.top().is_some_and(Scene::is_watched) { 2 } else { 1 }
    }

    pub(crate) fn scene_name(&self) -> String {
        self.stack.top().map(Scene::name).unwrap_or_default()
    }

    pub(crate) fn scene_count(&self) -> usize {
        self.stack.depth()
    }

    fn game_to_pause(&mut self) -> Option<(&'static GameInfo, PauseMenu)> {
        let running = self.stack.top()?.running_game()?;
        let Shared { devices, seats, .. } = &mut self.shared;
        let must_pause =
            seats.notice_lost_pads(devices) || devices.pause_pressed() || devices.lost_focus();
        let game =
            self.shared.games.iter().find(|game| must_pause && game.info().id == running.id)?;
        let mut menu = game.pause_menu(&self.shared)?;
        self.stack.top()?.amend_pause(&mut menu);
        Some((running, menu))
    }

    fn update_mixer(&mut self) {
        let settings = self.shared.settings();
        let (music, effects) = (settings.music_volume, settings.effects_volume);
        let mixer = &mut self.shared.mixer;
        mixer.set_volumes(music.min(MAX_VOLUME), effects.min(MAX_VOLUME));
        mixer.set_song(self.stack.song());
        mixer.set_ducked(self.stack.top().is_some_and(Scene::is_overlay));
    }

    fn report_save_troubles(&mut self) {
        for SaveTrouble { notice, details } in self.shared.saves.take_troubles() {
            self.shared.notices.post(notice);
            self.shared.warnings.push(details);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        self.draw_with(frame, None);
    }

    /// Draws, and says what the screen says.
    pub(crate) fn transcribe(&self, frame: &mut Frame) -> Transcript {
        let mut transcript = Transcript::new(self.scene_name(), self.shared.language());
        self.draw_with(frame, Some(&mut transcript));
        transcript
    }

    /// Returns what the mouse is over.
    fn draw_with(&self, frame: &mut Frame, transcript: Option<&mut Transcript>) -> Spot {
        let shared = &self.shared;
        let mut canvas = Canvas::new(frame, &shared.devices, shared.language(), transcript);
        self.stack.draw(&mut canvas, shared);
        shared.notices.draw(&mut canvas, self.stack.top().map_or(SCREEN, Scene::room_for_notices));
        if let Some((x, y)) = shared.devices.pointer().filter(|_| !shared.devices.is_touch) {
            canvas.frame.draw(MOUSE_POINTER, x, y);
        }
        canvas.spot
    }

    /// Interleaved stereo.
    pub(crate) fn mix(&mut self, samples: &mut [i16]) {
        self.shared.mixer.mix(samples);
    }

    /// What the last tick asked of the pads.
    pub(crate) fn rumbles(&self) -> &[Rumble] {
        &self.shared.rumbles
    }

    pub(crate) fn notify(&mut self, message: impl Into<Text>) {
        self.shared.notices.post(message);
        self.still_for = 0;
    }

    /// The details behind the notices on screen, for standard error.
    pub(crate) fn take_warnings(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.shared.warnings)
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn room_code(&self) -> Option<crate::net::room::Code> {
        self.shared.room_code
    }

    pub(crate) fn take_text_to_copy(&mut self) -> Option<String> {
        self.shared.to_copy.take()
    }

    pub(crate) fn welcome_phones(&mut self, line: Box<dyn PhoneLine>) {
        self.shared.phones.listen_on(line);
    }

    pub(crate) fn is_live(&self) -> bool {
        self.stack.top().is_some_and(Scene::is_live) || self.shared.phones.are_welcome()
    }

    pub(crate) fn wants_text(&self) -> bool {
        self.stack.top().is_some_and(Scene::wants_text)
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.shared.is_fullscreen()
    }

    pub(crate) fn has_scanlines(&self) -> bool {
        self.shared.settings().scanlines
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        self.shared.storage()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.stack.top().is_none()
    }
}
