use super::ceremony::Ceremony;
use super::{ButtonRow, ScoreTable};
use crate::audio::Song;
use crate::stage::{Next, Question, Scene, Shared};
use crate::ui::{Canvas, Choice, Msg, Style};

#[derive(Clone, Copy)]
enum Item {
    GoOn,
    Ceremony,
}

/// The evening's score on a screen of its own.
pub(crate) struct Scoreboard {
    table: ScoreTable,
    buttons: ButtonRow<Item>,
}

impl Scoreboard {
    pub(crate) fn new(shared: &mut Shared) -> Self {
        shared.catch_up_on_evening();
        let ceremony = shared.has_score().then_some((Item::Ceremony, Msg::CEREMONY));
        let buttons = ButtonRow::new([(Item::GoOn, Msg::HINT_GO_ON)].into_iter().chain(ceremony));
        Self { table: ScoreTable::default(), buttons }
    }

    /// It comes between matches once two people who have been on the join screen are seated. A
    /// playlist has its own.
    pub(crate) fn after_match(shared: &mut Shared) -> Option<Self> {
        let regulars = shared.company.people().filter(|person| person.is_regular).count();
        (regulars > 1 && !shared.is_on_playlist).then(|| Self::new(shared))
    }
}

impl Next {
    /// For going back from a match's result.
    pub(crate) fn leave_match(shared: &mut Shared) -> Self {
        match Scoreboard::after_match(shared) {
            Some(scoreboard) => Self::Replace(Box::new(scoreboard)).confirmed(shared),
            None => Self::back(shared),
        }
    }
}

/// The ceremony that follows closes the screen that asked as well.
pub(crate) fn ask_to_close_evening(shared: &mut Shared) -> Next {
    let begin = |shared: &mut Shared| Next::Replace(Box::new(Ceremony::new(shared)));
    Next::open(Question::new("evening/close", Msg::CEREMONY_QUESTION, Msg::CEREMONY, begin), shared)
}

impl Scene for Scoreboard {
    fn name(&self) -> String {
        "evening/score".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.table.tick(shared);
        match self.buttons.navigate(shared) {
            Some(Choice::Activate(Item::Ceremony)) => ask_to_close_evening(shared),
            Some(Choice::Activate(Item::GoOn) | Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.table.draw(canvas, shared);
        canvas.write(Msg::POINTS_RULE, ScoreTable::FOOTNOTE, Style::QUIET.centred());
        self.buttons.draw(canvas);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Results)
    }
}
