use super::Camp;
use super::log::Log;
use crate::audio::{Song, Sound};
use crate::base::Direction;
use crate::games::battle::bout::Bout;
use crate::games::battle::controls::LOG;
use crate::games::battle::rules::{Command, Outcome};
use crate::games::battle::scoring::Commanders;
use crate::games::battle::view::{self, Marks, Theatre};
use crate::gfx::Color;
use crate::gfx::sprites::{ACT_EARLIER, ACT_LATER, ACT_LOG, ACT_MENU, ACT_WAIT};
use crate::input::{Button, Key, MenuAction, PadButton};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

/// A finished battle, played again from its commands and its dice.
pub(super) struct Replay {
    camp: Camp,
    commanders: Commanders,
    commands: Vec<Command>,
    /// As far as it has been played.
    bout: Bout,
    theatre: Theatre,
    is_paused: bool,
}

impl Replay {
    pub(super) fn new(camp: Camp, finished: &Bout, commanders: Commanders) -> Self {
        let (commands, bout) = (finished.commands.clone(), finished.rewound());
        let theatre = Theatre::opening(&bout.battle, bout.encounter.staging);
        Self { camp, commanders, commands, bout, theatre, is_paused: false }
    }

    fn next_command(&self) -> Option<Command> {
        self.commands.get(self.bout.commands.len()).copied()
    }

    fn has_ended(&self) -> bool {
        self.next_command().is_none() && self.theatre.is_idle()
    }

    /// To the start of that round, or to the end.
    fn seek(&mut self, round: u32) {
        self.bout = self.bout.rewound();
        while let Some(command) = self.next_command().filter(|_| self.bout.battle.round < round) {
            self.bout.apply(command).expect("it was allowed the first time");
        }
        self.theatre.cut_to(&self.bout.battle);
    }

    fn play_on(&mut self, shared: &mut Shared) {
        self.theatre.tick(&self.bout.battle, &mut shared.mixer);
        if let Some(command) = self.next_command().filter(|_| self.theatre.is_idle()) {
            self.theatre.play(self.bout.apply(command).expect("it was allowed the first time"));
        }
    }
}

impl Scene for Replay {
    fn name(&self) -> String {
        "battle/replay".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let ticks = self.camp.take_speed(shared);
        if LOG.take(shared) {
            return Next::open(Log::of(&self.bout), shared);
        }
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Back => return Next::back(shared),
                MenuAction::Confirm if self.has_ended() => {
                    self.seek(1);
                    self.is_paused = false;
                }
                MenuAction::Confirm => self.is_paused ^= true,
                MenuAction::Move(way @ (Direction::Left | Direction::Right)) => {
                    self.seek(self.theatre.shown.round.saturating_add_signed(way.delta().0));
                }
                MenuAction::Move(_) | MenuAction::Clear => continue,
            }
            shared.mixer.play(Sound::MenuChange);
        }
        if !self.is_paused {
            (0..ticks).for_each(|_| self.play_on(shared));
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        view::draw_battle(canvas, &self.theatre, &Marks::default(), None, self.commanders, shared);
        let news = match self.theatre.shown.outcome {
            _ if !self.has_ended() => self.theatre.news.clone(),
            Some(Outcome::Won(side)) => {
                let winner = Msg::SIDE_WINS.with("side", view::side_title(side, self.commanders));
                Msg::SENTENCES.with("first", winner).with("second", Msg::REPLAY_OVER)
            }
            _ => Msg::REPLAY_OVER.into(),
        };
        view::draw_status(canvas, None, news, Color::MIST);
        let arrow = |key, way| Hint::Either(Button::Key(key), Button::Pad(PadButton::Cross(way)));
        let play =
            if self.is_paused || self.has_ended() { Msg::HINT_PLAY } else { Msg::HINT_PAUSE };
        view::draw_buttons(
            canvas,
            &[
                (Hint::Confirm, ACT_WAIT, play.into()),
                (arrow(Key::LEFT, Direction::Left), ACT_EARLIER, Msg::HINT_EARLIER.into()),
                (arrow(Key::RIGHT, Direction::Right), ACT_LATER, Msg::HINT_LATER.into()),
                self.camp.speed_button(shared),
                (LOG.hint(shared), ACT_LOG, Msg::ACT_LOG.into()),
                (Hint::Back, ACT_MENU, Msg::BACK.into()),
            ],
        );
    }

    fn song(&self) -> Option<Song> {
        self.theatre.song()
    }

    fn is_watched(&self) -> bool {
        true
    }
}
