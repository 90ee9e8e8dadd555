use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::bank::built_in;
use crate::games::quiz::flow::{Pacing, Phase, Round};
use crate::games::quiz::rules::{Asked, Options, Show};
use crate::games::quiz::view;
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
        let mut show = Show::new(built_in(language), options, &[], seed);
        if let Asked::Ordering(ordering) = show.asked() {
            for answer in ordering.order {
                show.choose(answer);
            }
        }
        show.go_on();
        Self { round: Round::new(show, Pacing::Suspense) }
    }

    fn next_move(&self) -> Keystroke {
        let show = &self.round.show;
        match (self.round.phase, show.asked()) {
            (Phase::Asking, _) if show.number == 2 && show.has_vote => Keystroke::Character('v'),
            (Phase::Asking, _) if show.number == 3 && show.has_halving => Keystroke::Character('h'),
            (Phase::Asking, Asked::Question(question)) => {
                Keystroke::Character((b'a' + question.correct as u8).into())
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
        Next::after_demo(self.round.show.number > QUESTIONS_SHOWN, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        view::draw_round(canvas, &self.round, None, Tick::MAX, shared.settings().flashes);
        canvas.begin_layer(canvas.age);
        canvas.banner(Msg::DEMO, 50);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Thinking)
    }
}
