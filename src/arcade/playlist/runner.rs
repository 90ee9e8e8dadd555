//! Between a playlist's matches: the score, and what comes next.

use std::cell::RefCell;
use std::rc::Rc;

use super::editor::Desk;
use super::programme::Number;
use crate::audio::{Song, Sound};
use crate::gfx::Color;
use crate::stage::{
    ButtonRow, Guard, Identity, Join, Next, Players, Scene, ScoreTable, Shared, Turns,
    ask_to_close_evening,
};
use crate::ui::{Canvas, Choice, Msg, Style};

#[derive(Clone, Copy)]
enum Item {
    Play,
    Skip,
    Players,
    Ceremony,
}

const BUTTONS: [(Item, Msg); 4] = [
    (Item::Play, Msg::PLAY_MATCH),
    (Item::Skip, Msg::SKIP_MATCH),
    (Item::Players, Msg::PLAYERS),
    (Item::Ceremony, Msg::CEREMONY),
];

pub(super) struct Runner {
    desk: Rc<RefCell<Desk>>,
    table: ScoreTable,
    buttons: ButtonRow<Item>,
    /// A game for one stays up until everyone has had a go.
    have_played: Vec<Identity>,
}

impl Runner {
    pub(super) fn new(desk: Rc<RefCell<Desk>>, shared: &mut Shared) -> Self {
        shared.is_on_playlist = true;
        shared.catch_up_on_evening();
        shared.take_latest_players();
        let (table, buttons) = (ScoreTable::default(), ButtonRow::new(BUTTONS));
        Self { desk, table, buttons, have_played: Vec::new() }
    }

    fn up_next(&self) -> Option<Number> {
        self.desk.borrow().programme.up_next()
    }

    fn move_on(&mut self, shared: &mut Shared) {
        let programme = &mut self.desk.borrow_mut().programme;
        programme.set_next(programme.next() + 1, shared);
        self.have_played.clear();
    }

    /// For a match that has just been played. One that was abandoned comes up again.
    fn follow_result(&mut self, number: &Number, shared: &mut Shared) {
        let players = shared.take_latest_players();
        if players.is_empty() {
            return;
        }
        self.have_played.extend(players);
        self.table = ScoreTable::default();
        shared.guard.raise(Guard::Question);
        let (scoring, mut people) =
            (number.game.scoring(), shared.company.people().map(|one| one.who));
        let waiting = people.find(|who| !self.have_played.iter().any(|other| other.is(*who)));
        drop(people);
        match waiting {
            Some(who) if scoring.players == Players::One => shared.give_turn(scoring, &[who]),
            _ => self.move_on(shared),
        }
    }
}

/// `None` for a game that everyone plays at once.
fn turns_of(number: &Number, shared: &Shared) -> Option<Turns> {
    let scoring = number.game.scoring();
    let is_for_two = scoring.players == Players::Two && shared.company.people().count() > 1;
    (scoring.players != Players::All).then_some(Turns { scoring, is_for_two })
}

impl Scene for Runner {
    fn name(&self) -> String {
        "evening/next".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // The match's result may have changed which it is.
        let Some(last) = self.up_next() else { return Next::Pop(1) };
        self.follow_result(&last, shared);
        let Some(number) = self.up_next() else { return Next::Pop(1) };
        self.table.tick(shared);
        match self.buttons.navigate(shared) {
            Some(Choice::Activate(Item::Play)) if shared.company.is_empty() => {
                return Next::open(Join::new(shared), shared);
            }
            Some(Choice::Activate(Item::Play)) => {
                match number.game.start(&number.offering.id, shared) {
                    Some(scene) => return Next::Push(scene).confirmed(shared),
                    None => shared.mixer.play(Sound::MenuRefuse),
                }
            }
            Some(Choice::Activate(Item::Skip)) => {
                self.move_on(shared);
                shared.mixer.play(Sound::MenuChange);
            }
            Some(Choice::Activate(Item::Players)) => {
                return match turns_of(&number, shared) {
                    Some(turns) => turns.open(shared),
                    None => Next::open(Join::new(shared), shared),
                };
            }
            Some(Choice::Activate(Item::Ceremony)) if shared.has_score() => {
                return ask_to_close_evening(shared);
            }
            Some(Choice::Activate(Item::Ceremony)) => shared.mixer.play(Sound::MenuRefuse),
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Adjust(..)) | None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.table.draw(canvas, shared);
        if let Some(number) = self.up_next() {
            let line = match turns_of(&number, shared).filter(|_| !shared.company.is_empty()) {
                Some(turns) => Msg::UP_NEXT_FOR.with("turn", turns.announcement(shared)),
                None => Msg::UP_NEXT.into(),
            };
            let line = line.with("match", number.name());
            let style = Style::HEADING.color(Color::CREAM).centred();
            let style = canvas.fitting(&line, ScoreTable::FOOTNOTE, style);
            canvas.write(line, ScoreTable::FOOTNOTE, style);
        }
        self.buttons.draw(canvas);
    }

    fn leave(&mut self, shared: &mut Shared) {
        // The program may be ending on a match's result.
        if let Some(number) = self.up_next() {
            self.follow_result(&number, shared);
        }
        shared.is_on_playlist = false;
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Results)
    }
}
