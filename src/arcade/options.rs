use super::controls::Controls;
use crate::audio::{MAX_VOLUME, Sound};
use crate::gfx::SCREEN;
use crate::stage::{GameInfo, Next, Scene, Settings, Shared};
use crate::ui::{Canvas, Choice, Hint, Language, Menu, Msg, Row, Style, Text, cycle_option};

#[derive(Clone, Copy)]
enum Setting {
    Display,
    Music,
    Effects,
    Language,
    Shake,
    Flashes,
    Rumble,
    Scanlines,
}

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    Controls(&'static GameInfo),
    Back,
}

pub(super) struct Options {
    menu: Menu<Item>,
}

impl Options {
    /// With an entry for the controls of each of these games that has any to rebind.
    pub(super) fn new(games: impl IntoIterator<Item = &'static GameInfo>, shared: &Shared) -> Self {
        use Setting::{Display, Effects, Flashes, Language, Music, Rumble, Scanlines, Shake};
        let settings = [Display, Music, Effects, Language, Shake, Flashes, Rumble, Scanlines]
            .map(Item::Setting);
        // A cabinet is always fullscreen.
        let settings = settings.into_iter().skip(shared.is_cabinet().into());
        let controls =
            games.into_iter().filter(|game| !game.scheme.actions.is_empty()).map(Item::Controls);
        Self { menu: Menu::new(settings.chain(controls).chain([Item::Back])) }
    }
}

impl Scene for Options {
    fn name(&self) -> String {
        "arcade/options".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Back | Choice::Activate(Item::Back)) => return Next::back(shared),
            Some(Choice::Activate(Item::Controls(game))) => {
                return Next::open(Controls::new(game), shared);
            }
            Some(Choice::Activate(Item::Setting(setting))) => setting.adjust(1, shared),
            Some(Choice::Adjust(Item::Setting(setting), step)) => setting.adjust(step, shared),
            Some(Choice::Adjust(..)) | None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::OPTIONS);
        let panel = canvas.eased(SCREEN.centred(440, self.menu.height()));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| match item {
            Item::Setting(setting) => setting.row(shared),
            Item::Controls(game) => Row::button(Msg::CONTROLS_FOR.with("game", game.title)),
            Item::Back => Row::button(Msg::BACK),
        });
        if let Item::Setting(setting) = self.menu.focused() {
            canvas.write(
                setting.explanation(),
                panel.row(panel.height + 6, 16),
                Style::BODY.centred().outlined(),
            );
        }
        let action = match self.menu.focused() {
            Item::Setting(_) => (Hint::LeftRight, Msg::HINT_CHANGE),
            Item::Controls(_) | Item::Back => (Hint::Confirm, Msg::HINT_SELECT),
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), action, (Hint::Back, Msg::BACK)]);
    }

    fn can_rest(&self) -> bool {
        true
    }
}

impl Setting {
    fn adjust(self, step: i32, shared: &mut Shared) {
        let now = shared.settings().clone();
        let nudged = |volume: u8| (i32::from(volume) + step).clamp(0, MAX_VOLUME.into()) as u8;
        match self {
            Self::Display => shared.toggle_fullscreen(),
            Self::Music => {
                shared.change_settings(|new| new.music_volume = nudged(now.music_volume))
            }
            Self::Effects => {
                shared.change_settings(|new| new.effects_volume = nudged(now.effects_volume))
            }
            Self::Shake => shared.change_settings(|new| new.shake = !now.shake),
            Self::Flashes => shared.change_settings(|new| new.flashes = !now.flashes),
            Self::Rumble => shared.change_settings(|new| new.rumble = !now.rumble),
            Self::Scanlines => shared.change_settings(|new| new.scanlines = !now.scanlines),
            Self::Language => {
                shared.choose_language(cycle_option(
                    shared.chosen_language(),
                    step,
                    &Language::ALL,
                ));
            }
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn explanation(self) -> Msg {
        match self {
            Self::Display => Msg::DISPLAY_TEXT,
            Self::Music | Self::Effects => Msg::VOLUME_TEXT,
            Self::Language => Msg::LANGUAGE_TEXT,
            Self::Shake => Msg::SHAKE_TEXT,
            Self::Flashes => Msg::FLASHES_TEXT,
            Self::Rumble => Msg::RUMBLE_TEXT,
            Self::Scanlines => Msg::SCANLINES_TEXT,
        }
    }

    fn row(self, shared: &Shared) -> Row {
        let Settings { music_volume, effects_volume, shake, flashes, rumble, .. } =
            *shared.settings();
        let meter =
            |name: Msg, level: u8| Row::Meter(name.into(), level.min(MAX_VOLUME), MAX_VOLUME);
        match self {
            Self::Display if shared.is_fullscreen() => Row::setting(Msg::DISPLAY, Msg::FULLSCREEN),
            Self::Display => Row::setting(Msg::DISPLAY, Msg::WINDOWED),
            Self::Music => meter(Msg::MUSIC, music_volume),
            Self::Effects => meter(Msg::EFFECTS, effects_volume),
            Self::Shake => Row::switch(Msg::SHAKE, shake),
            Self::Flashes => Row::switch(Msg::FLASHES, flashes),
            Self::Rumble => Row::switch(Msg::RUMBLE, rumble),
            Self::Scanlines => Row::switch(Msg::SCANLINES, shared.settings().scanlines),
            Self::Language => match shared.chosen_language() {
                Some(language) => Row::setting(Msg::LANGUAGE, Text::verbatim(language.own_name())),
                None => Row::setting(Msg::LANGUAGE, Msg::LANGUAGE_SYSTEM),
            },
        }
    }
}
