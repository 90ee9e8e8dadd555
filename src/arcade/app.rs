use std::rc::Rc;

use super::pause::Pause;
use super::title::Title;
use crate::audio::{MAX_VOLUME, Sound};
use crate::gfx::Frame;
use crate::gfx::sprites::MOUSE_POINTER;
use crate::input::{DeviceEvent, Rumble, Spot};
use crate::stage::{Game, GameInfo, Next, PauseMenu, Scene, Shared, Stack, Startup};
use crate::store::{FileError, SaveTrouble};
use crate::ui::{Canvas, Msg, Text, Transcript};

/// The whole program as a host sees it: events go in; pixels and samples come out.
pub(crate) struct App {
    games: Vec<Rc<dyn Game>>,
    stack: Stack,
    shared: Shared,
}

impl App {
    pub(crate) fn new(startup: Startup, games: Vec<Rc<dyn Game>>) -> Self {
        let (stack, shared) = (Stack::default(), Shared::new(startup));
        let mut app = Self { games: games.clone(), stack, shared };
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
        self.shared.devices.begin_tick(events);
        if self.shared.devices.pointer_has_stirred() {
            // Only drawing knows where things are, and on a frame of one pixel it costs little.
            let spot = self.draw_with(&mut Frame::new(1, 1), None);
            self.shared.devices.point_at(spot);
        }
        let shared = &mut self.shared;
        shared.rumbles.clear();
        shared.seats.hand_out_spare_pads(&shared.devices);
        if shared.devices.toggled_fullscreen() {
            shared.toggle_fullscreen();
        }
        match self.game_to_pause() {
            Some((game, menu)) => {
                self.shared.mixer.play(Sound::Pause);
                let pause = Pause::new(game, menu, self.shared.devices.pause_pressed());
                self.open(|_| Box::new(pause));
            }
            None => self.stack.tick(&mut self.shared),
        }
        self.report_save_troubles();
        self.shared.notices.tick(&mut self.shared.mixer);
        self.update_mixer();
    }

    fn game_to_pause(&mut self) -> Option<(&'static GameInfo, PauseMenu)> {
        let running = self.stack.top()?.running_game()?;
        let Shared { devices, seats, .. } = &mut self.shared;
        let must_pause =
            seats.notice_lost_pads(devices) || devices.pause_pressed() || devices.lost_focus();
        let game = self.games.iter().find(|game| must_pause && game.info().id == running.id)?;
        Some((running, game.pause_menu()?))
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
            self.shared.notices.post(match &trouble {
                SaveTrouble::Damaged { kept_as, .. } => about(Msg::NOTICE_DAMAGED, kept_as),
                SaveTrouble::Unreadable { file, .. } => about(Msg::NOTICE_UNREADABLE, file),
                SaveTrouble::NotWritten { .. } => Msg::NOTICE_NOT_WRITTEN.into(),
                SaveTrouble::Newer { file } => about(Msg::NOTICE_NEWER, file),
                SaveTrouble::Unwritable { .. } => Msg::NOTICE_UNWRITABLE.into(),
            });
            self.shared.warnings.push(trouble.into_error());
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

    /// Returns what the mouse is over.
    fn draw_with(&self, frame: &mut Frame, transcript: Option<&mut Transcript>) -> Spot {
        let shared = &self.shared;
        let mut canvas = Canvas::new(frame, &shared.devices, shared.language(), transcript);
        self.stack.draw(&mut canvas, shared);
        shared.notices.draw(&mut canvas);
        if let Some((x, y)) = shared.devices.pointer() {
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

    pub(crate) fn notify(&mut self, message: Msg) {
        self.shared.notices.post(message);
    }

    /// The details behind the notices on screen, for standard error.
    pub(crate) fn take_warnings(&mut self) -> Vec<FileError> {
        std::mem::take(&mut self.shared.warnings)
    }

    pub(crate) fn wants_text(&self) -> bool {
        self.stack.top().is_some_and(Scene::wants_text)
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.shared.is_fullscreen()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.stack.top().is_none()
    }
}
