use std::rc::Rc;

use super::pause::Pause;
use super::title::Title;
use crate::audio::{MAX_VOLUME, Sound};
use crate::gfx::Frame;
use crate::input::{DeviceEvent, Rumble};
use crate::stage::{Game, Next, Scene, Shared, Stack, Startup};
use crate::store::{FileError, SaveTrouble};
use crate::ui::{Canvas, Msg, Text, Transcript};

/// The whole program as a host sees it: events go in; pixels and samples come out.
pub(crate) struct App {
    games: Vec<Rc<dyn Game>>,
    stack: Stack,
    shared: Shared,
    warnings: Vec<FileError>,
}

impl App {
    pub(crate) fn new(startup: Startup, games: Vec<Rc<dyn Game>>) -> Self {
        let (stack, shared) = (Stack::default(), Shared::new(startup));
        let mut app = Self { games: games.clone(), stack, shared, warnings: Vec::new() };
        app.open(|_| Box::new(Title::new(games)));
        app.report_save_troubles();
        app
    }

    /// Puts a scene on top, as if the player had found the way there.
    pub(crate) fn open(&mut self, scene: impl FnOnce(&mut Shared) -> Box<dyn Scene>) {
        let scene = scene(&mut self.shared);
        self.stack.apply(Next::Push(scene), &mut self.shared);
    }

    /// Lets every open scene save what it must. Hosts call it however the run ends.
    pub(crate) fn close(&mut self) {
        self.stack.apply(Next::EXIT, &mut self.shared);
        self.report_save_troubles();
    }

    /// A sixtieth of a second.
    pub(crate) fn tick(&mut self, events: &[DeviceEvent]) {
        let shared = &mut self.shared;
        shared.rumbles.clear();
        shared.devices.begin_tick(events);
        shared.seats.hand_out_spare_pads(&shared.devices);
        if shared.devices.toggled_fullscreen() {
            shared.toggle_fullscreen();
        }
        match self.game_to_pause() {
            Some(game) => {
                self.shared.mixer.play(Sound::Pause);
                let pause = Pause::new(game, self.shared.devices.pause_pressed());
                self.open(|_| Box::new(pause));
            }
            None => self.stack.tick(&mut self.shared),
        }
        self.report_save_troubles();
        self.shared.notices.tick(&mut self.shared.mixer);
        self.update_mixer();
    }

    fn game_to_pause(&mut self) -> Option<Rc<dyn Game>> {
        let running = self.stack.top()?.running_game()?;
        let Shared { devices, seats, .. } = &mut self.shared;
        let must_pause =
            seats.notice_lost_pads(devices) || devices.pause_pressed() || devices.lost_focus();
        self.games.iter().find(|game| must_pause && game.info().id == running.id).cloned()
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
        for trouble in self.shared.saves.take_troubles() {
            let about = |message: Msg, file: &str| message.with("file", Text::verbatim(file));
            let (notice, error) = match trouble {
                SaveTrouble::Damaged { kept_as, error } => {
                    (about(Msg::NOTICE_DAMAGED, &kept_as), Some(error))
                }
                SaveTrouble::Unreadable { file, error } => {
                    (about(Msg::NOTICE_UNREADABLE, file), Some(error))
                }
                SaveTrouble::NotWritten { error } => (Msg::NOTICE_NOT_WRITTEN.into(), Some(error)),
                SaveTrouble::Newer { file } => (about(Msg::NOTICE_NEWER, file), None),
                SaveTrouble::Unwritable { error } => (Msg::NOTICE_UNWRITABLE.into(), Some(error)),
            };
            self.shared.notices.post(notice);
            self.warnings.extend(error);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        self.draw_with(frame, None);
    }

    /// Draws, and says what the screen says.
    pub(crate) fn transcribe(&self, frame: &mut Frame) -> Transcript {
        let mut transcript = Transcript::default();
        transcript.scene = self.stack.top().map(Scene::name).unwrap_or_default();
        self.draw_with(frame, Some(&mut transcript));
        transcript
    }

    fn draw_with(&self, frame: &mut Frame, transcript: Option<&mut Transcript>) {
        let shared = &self.shared;
        let mut canvas = Canvas::new(frame, &shared.devices, shared.language(), transcript);
        self.stack.draw(&mut canvas, shared);
        shared.notices.draw(&mut canvas);
    }

    /// Interleaved stereo.
    pub(crate) fn mix(&mut self, samples: &mut [i16]) {
        self.shared.mixer.mix(samples);
    }

    /// What the last tick asked of the pads.
    pub(crate) fn rumbles(&self) -> &[Rumble] {
        &self.shared.rumbles
    }

    pub(crate) fn notify(&mut self, message: Msg) {
        self.shared.notices.post(message);
    }

    /// The details behind the notices on screen, for standard error.
    pub(crate) fn take_warnings(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.warnings)
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.shared.is_fullscreen()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.stack.top().is_none()
    }
}
