use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::bank::built_in;
use crate::games::quiz::flow::{Pacing, Phase, Round};
use crate::games::quiz::rules::{HotSeat, Lifeline, Options, Terms};
use crate::games::quiz::view::{Look, classic};
use crate::gfx::Tint;
use crate::stage::{Keystroke, Next, Scene, Shared};
use crate::ui::{Canvas, Language, Msg};

const MOVE_EVERY: Tick = 3 * TICKS_PER_SECOND;
const QUESTIONS_SHOWN: u32 = 3;

/// A contestant who knows the easiest questions, for an idle title screen. Nothing is saved.
pub(crate) struct Demo {
    round: Round,
}

impl Demo {
    pub(crate) fn new(seed: u64, language: Language) -> Self {
        let options = Options { difficulty: 1, ..Options::default() };
        let mut seat = HotSeat::new(built_in(language), Terms::classic(options), &[], seed);
        for answer in seat.asked().solution().to_vec() {
            seat.choose(answer);
        }
        seat.go_on();
        Self { round: Round::new(seat, Pacing::Suspense) }
    }

    fn next_move(&self) -> Keystroke {
        let seat = &self.round.seat;
        match (self.round.phase, seat.number) {
            (Phase::Asking, 2) if seat.can_use(Lifeline::Vote) => Keystroke::Character('v'),
            (Phase::Asking, 3) if seat.can_use(Lifeline::Halve) => Keystroke::Character('h'),
            (Phase::Asking, _) => {
                Keystroke::Character((b'a' + seat.asked().solution()[0] as u8).into())
            }
            _ => Keystroke::Enter,
        }
    }
}

impl Scene for Demo {
    fn name(&self) -> String {
        "quiz/demo".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.round.pass_time(1, &mut shared.mixer);
        if self.round.phase_age > 0 && self.round.phase_age.is_multiple_of(MOVE_EVERY) {
            self.round.press(self.next_move(), &mut shared.mixer);
        }
        Next::after_demo(self.round.seat.number > QUESTIONS_SHOWN, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let look =
            Look { age: Tick::MAX, flashes: shared.settings().flashes, feathers: Tint::GOLD };
        classic::draw(canvas, &self.round, None, look);
        canvas.begin_layer(canvas.age);
        canvas.banner(Msg::DEMO, 50);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Thinking)
    }

    fn is_watched(&self) -> bool {
        true
    }
}
