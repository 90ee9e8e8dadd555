use super::controls::Controls;
use super::files::Files;
use super::joystick_setup::JoystickSetup;
use crate::audio::{MAX_VOLUME, Sound};
use crate::gfx::SCREEN;
use crate::input::Spot;
use crate::stage::{GameInfo, Next, Scene, Settings, Shared};
use crate::ui::{Canvas, Choice, Hint, Language, Menu, Msg, Row, Style, Text, cycle_option};

const WIDTH: i32 = 612;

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
    Joystick,
    Files,
    Back,
}

/// The settings, and under them two columns of buttons.
pub(super) struct Options {
    settings: Vec<Item>,
    /// The left one is the longer.
    columns: [Vec<Item>; 2],
    rows: Menu<usize>,
    is_on_the_right: bool,
}

impl Options {
    /// With an entry for the controls of each of these games that has any to rebind.
    pub(super) fn new(games: impl IntoIterator<Item = &'static GameInfo>, shared: &Shared) -> Self {
        use Setting::{Display, Effects, Flashes, Language, Music, Rumble, Scanlines, Shake};
        let settings = [Display, Music, Effects, Language, Shake, Flashes, Rumble, Scanlines]
            .map(Item::Setting);
        // A cabinet is always fullscreen.
        let settings = settings[shared.is_cabinet().into()..].to_vec();
        let mut games: Vec<_> =
            games.into_iter().filter(|game| !game.scheme.actions.is_empty()).collect();
        games.sort_by_key(|game| game.scheme.has_cursor);
        let mut left: Vec<_> = games.into_iter().map(Item::Controls).collect();
        let mut right = left.split_off(left.len().div_ceil(2));
        left.push(Item::Back);
        if shared.joysticks.is_any_connected() {
            right.push(Item::Joystick);
        }
        let rows = Menu::new(0..settings.len() + left.len());
        Self { settings, columns: [left, right], rows, is_on_the_right: false }
    }

    /// For the title screen. A cabinet's players have no business with its files.
    pub(super) fn with_files(mut self, shared: &Shared) -> Self {
        let [left, right] = &mut self.columns;
        match right.len() < left.len() {
            _ if shared.is_cabinet() => {}
            true => right.push(Item::Files),
            false => left.insert(left.len() - 1, Item::Files),
        }
        Self { rows: Menu::new(0..self.settings.len() + self.columns[0].len()), ..self }
    }

    /// The column and the place in it, unless a setting has the focus.
    fn focused_button(&self) -> Option<(usize, usize)> {
        let place = self.rows.focused().checked_sub(self.settings.len())?;
        Some((usize::from(self.is_on_the_right && place < self.columns[1].len()), place))
    }

    fn focused(&self) -> Item {
        match self.focused_button() {
            Some((column, place)) => self.columns[column][place],
            None => self.settings[self.rows.focused()],
        }
    }
}

impl Item {
    fn row(self, shared: &Shared) -> Row {
        match self {
            Self::Setting(setting) => setting.row(shared),
            Self::Controls(game) => Row::button(Msg::CONTROLS_FOR.with("game", game.title)),
            Self::Joystick => Row::button(Msg::JOYSTICK_SETUP),
            Self::Files => Row::button(Msg::SAVES_AND_FILES),
            Self::Back => Row::button(Msg::BACK),
        }
    }
}

impl Scene for Options {
    fn name(&self) -> String {
        "arcade/options".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(spot) = shared.devices.pointed() {
            self.is_on_the_right = spot >= Spot::PER_COLUMN;
            self.rows.point_at(Some(spot % Spot::PER_COLUMN), &mut shared.mixer);
        }
        match (shared.navigate(&mut self.rows), self.focused()) {
            (None, _) => {}
            (Some(Choice::Back), _) | (Some(Choice::Activate(_)), Item::Back) => {
                return Next::back(shared);
            }
            (Some(Choice::Activate(_)), Item::Controls(game)) => {
                return Next::open(Controls::new(game, shared), shared);
            }
            (Some(Choice::Activate(_)), Item::Files) => {
                return Next::open(Files::new(shared), shared);
            }
            (Some(Choice::Activate(_)), Item::Joystick) => {
                return Next::open(JoystickSetup::new(shared), shared);
            }
            (Some(Choice::Activate(_)), Item::Setting(setting)) => setting.adjust(1, shared),
            (Some(Choice::Adjust(_, step)), Item::Setting(setting)) => setting.adjust(step, shared),
            (Some(Choice::Adjust(..)), _) => {
                self.is_on_the_right = matches!(self.focused_button(), Some((0, _)));
                shared.mixer.play(Sound::MenuMove);
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::OPTIONS);
        let panel = canvas.eased(SCREEN.centred(WIDTH, self.rows.height()));
        canvas.panel(panel);
        let (above, focus) = (self.settings.len(), self.rows.focused());
        let settings =
            self.settings.iter().enumerate().map(|(row, item)| (item.row(shared), row == focus));
        canvas.rows(panel.row(0, Row::panel_height(above)), 0, settings.collect());
        for (column, items) in self.columns.iter().enumerate() {
            let area = panel
                .column(column as i32 * WIDTH / 2, WIDTH / 2)
                .row(0, Row::panel_height(above + items.len()));
            let row = |(place, item): (usize, &Item)| {
                (item.row(shared), self.focused_button() == Some((column, place)))
            };
            canvas.rows(
                area,
                column * Spot::PER_COLUMN + above,
                items.iter().enumerate().map(row).collect(),
            );
        }
        let [choose, action] = match self.focused() {
            Item::Setting(setting) => {
                let style = Style::BODY.centred().outlined();
                canvas.write(setting.explanation(), panel.row(panel.height + 6, 16), style);
                [(Hint::UpDown, Msg::HINT_CHOOSE), (Hint::LeftRight, Msg::HINT_CHANGE)]
            }
            _ => [(Hint::Arrows, Msg::HINT_CHOOSE), (Hint::Confirm, Msg::HINT_SELECT)],
        };
        canvas.hints(&[choose, action, (Hint::Back, Msg::BACK)]);
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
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
