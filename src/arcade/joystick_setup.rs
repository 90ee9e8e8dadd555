use crate::audio::Sound;
use crate::base::Direction::{Down, Left, Right, Up};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::gfx::{Color, Rect, SCREEN};
use crate::input::{Button, JoystickMap, JoystickPress, MenuAction, PadButton, PadId};
use crate::stage::{Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style};

/// In the order in which they are asked for, each with its place on the picture of a pad.
const STEPS: [(PadButton, Msg, (i32, i32)); 14] = [
    (PadButton::Cross(Up), Msg::UP, (-96, -18)),
    (PadButton::Cross(Down), Msg::DOWN, (-96, 26)),
    (PadButton::Cross(Left), Msg::LEFT, (-120, 4)),
    (PadButton::Cross(Right), Msg::RIGHT, (-72, 4)),
    (PadButton::South, Msg::JOYSTICK_SOUTH, (96, 26)),
    (PadButton::East, Msg::JOYSTICK_EAST, (120, 4)),
    (PadButton::Start, Msg::JOYSTICK_START, (26, 16)),
    (PadButton::West, Msg::PAD_WEST, (72, 4)),
    (PadButton::North, Msg::PAD_NORTH, (96, -18)),
    (PadButton::LeftShoulder, Msg::JOYSTICK_LEFT_SHOULDER, (-84, -52)),
    (PadButton::RightShoulder, Msg::JOYSTICK_RIGHT_SHOULDER, (84, -52)),
    (PadButton::LeftTrigger, Msg::JOYSTICK_LEFT_TRIGGER, (-116, -52)),
    (PadButton::RightTrigger, Msg::JOYSTICK_RIGHT_TRIGGER, (116, -52)),
    (PadButton::Select, Msg::JOYSTICK_SELECT, (-26, 16)),
];
/// A stick and two buttons are enough to play. The steps after them may be skipped.
const NEEDED: usize = 6;
/// It is the only way out for whoever has nothing but this joystick.
const CLOSES_AFTER: Tick = 20 * TICKS_PER_SECOND;

/// Asks for a joystick's directions and buttons one by one. It is for whichever is pressed first.
pub(super) struct JoystickSetup {
    joystick: Option<(PadId, String)>,
    map: JoystickMap,
    step: usize,
    was_taken: bool,
    unanswered_for: Tick,
}

impl JoystickSetup {
    pub(super) fn new(shared: &mut Shared) -> Self {
        shared.joysticks.is_setting_up = true;
        shared.notices.withdraw(Msg::JOYSTICK_UNKNOWN);
        shared.mixer.play(Sound::Join);
        Self {
            joystick: None,
            map: JoystickMap::new(),
            step: 0,
            was_taken: false,
            unanswered_for: 0,
        }
    }

    fn may_skip(&self) -> bool {
        self.step >= NEEDED
    }

    fn take(&mut self, JoystickPress { pad, identity, part }: JoystickPress) -> Sound {
        self.joystick.get_or_insert((pad, identity));
        match self.map.get(&part) {
            Some(Button::Pad(PadButton::South)) if self.may_skip() => self.go_on(Sound::MenuMove),
            Some(_) => {
                self.was_taken = true;
                Sound::MenuRefuse
            }
            None => {
                self.map.insert(part, Button::Pad(STEPS[self.step].0));
                self.go_on(Sound::MenuChange)
            }
        }
    }

    fn go_on(&mut self, sound: Sound) -> Sound {
        (self.step, self.was_taken) = (self.step + 1, false);
        sound
    }

    fn finish(&self, identity: &str, shared: &mut Shared) -> Next {
        shared.change_settings(|settings| {
            settings.joysticks.insert(identity.to_owned(), self.map.clone());
        });
        shared.notices.post(Msg::JOYSTICK_READY);
        Next::Pop(1).confirmed(shared).by_itself(Guard::Interlude, shared)
    }

    fn draw_pad(&self, canvas: &mut Canvas, area: Rect) {
        let body = area.centred(280, 84).moved(0, 4);
        for (rim, color) in [(-2, Color::INK), (0, Color::SLATE)] {
            for side in [-1, 1] {
                canvas.rounded(body.centred(68, 100).moved(side * 100, 8).inset(rim, rim), color);
                canvas.rounded(body.centred(66, 24).moved(side * 100, -54).inset(rim, rim), color);
            }
            canvas.rounded(body.inset(rim, rim), color);
        }
        canvas.frame.fill(body.inset(4, 0).row(1, 1), Color::STEEL);
        for (step, &(button, _, (x, y))) in STEPS.iter().enumerate() {
            let prompt = Prompt::of(Button::Pad(button), canvas.devices);
            let key = area.centred(canvas.prompt_width(&prompt).max(14) + 6, 20).moved(x, y);
            let is_set = self.map.values().any(|&set| set == Button::Pad(button));
            canvas.rounded(
                key,
                match (step == self.step, is_set) {
                    (true, _) if canvas.age % 40 < 28 => Color::YELLOW,
                    (true, _) => Color::GOLD,
                    (false, true) => Color::LEAF,
                    (false, false) => Color::DUSK,
                },
            );
            canvas.prompt(&prompt, key);
        }
    }
}

impl Scene for JoystickSetup {
    fn name(&self) -> String {
        "arcade/joystick".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let (own, actions) =
            (self.joystick.as_ref().map(|(pad, _)| *pad), shared.devices.menu_actions());
        let is_gone = !own
            .map_or(shared.joysticks.is_any_connected(), |pad| shared.joysticks.is_connected(pad));
        let is_answered = !(shared.joysticks.pressed().is_empty() && actions.is_empty());
        self.unanswered_for = if is_answered { 0 } else { self.unanswered_for + 1 };
        if is_gone || self.unanswered_for >= CLOSES_AFTER || actions.contains(&MenuAction::Back) {
            return Next::back(shared);
        }
        // One push may move a hat and an axis at once, so a tick gives one answer.
        let press =
            shared.joysticks.pressed().iter().find(|press| own.is_none_or(|pad| pad == press.pad));
        if let Some(press) = press.cloned() {
            shared.mixer.play(self.take(press));
        } else if actions.contains(&MenuAction::Confirm) {
            shared.mixer.play(if self.may_skip() {
                self.go_on(Sound::MenuMove)
            } else {
                Sound::MenuRefuse
            });
        }
        match &self.joystick {
            Some((_, identity)) if self.step == STEPS.len() => self.finish(identity, shared),
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.menu_screen(Msg::JOYSTICK_SETUP);
        let panel = canvas.eased(SCREEN.centred(440, 256).moved(0, 6));
        canvas.panel(panel);
        let count = Msg::JOYSTICK_STEP
            .with("number", self.step as u32 + 1)
            .with("count", STEPS.len() as u32);
        let seconds_left = (CLOSES_AFTER - self.unanswered_for).div_ceil(TICKS_PER_SECOND);
        let heading = if seconds_left <= 10 {
            Msg::JOYSTICK_CLOSING.with("seconds", seconds_left)
        } else {
            count
        };
        canvas.write(heading, panel.row(10, 14), Style::QUIET.centred());
        canvas.write(STEPS[self.step].1, panel.row(28, 22), Style::TITLE);
        self.draw_pad(canvas, panel.row(62, 144));
        let (advice, color) = match (self.was_taken, self.may_skip()) {
            (true, _) => (Msg::JOYSTICK_TAKEN, Color::CORAL),
            _ if STEPS[self.step].0 == PadButton::Start => (Msg::JOYSTICK_NO_START, Color::WHITE),
            (_, true) => (Msg::JOYSTICK_OPTIONAL, Color::WHITE),
            _ => (Msg::JOYSTICK_PRESS, Color::WHITE),
        };
        canvas.paragraph(
            advice,
            panel.row(214, 32).inset(12, 0),
            Style::BODY.color(color).centred(),
        );
        let hints = [(Hint::Confirm, Msg::HINT_SKIP), (Hint::Back, Msg::CANCEL)];
        canvas.hints(&hints[usize::from(!self.may_skip())..]);
    }

    fn leave(&mut self, shared: &mut Shared) {
        shared.joysticks.is_setting_up = false;
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
