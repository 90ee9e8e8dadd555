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
}

impl Runner {
    pub(super) fn new(desk: Rc<RefCell<Desk>>, shared: &mut Shared) -> Self {
        shared.is_on_playlist = true;
        shared.take_latest_players();
        let (table, buttons) = (ScoreTable::default(), ButtonRow::new(BUTTONS));
        shared.pass_turn();
        Self { desk, table, buttons }
    }

    fn up_next(&self) -> Option<Number> {
        self.desk.borrow().programme.up_next()
    }

    fn move_on(&self, shared: &mut Shared) {
        let programme = &mut self.desk.borrow_mut().programme;
        programme.set_next(programme.next() + 1, shared);
        shared.pass_turn();
    }

    /// For a match that has just been played. One that was abandoned comes up again.
    fn follow_result(&mut self, shared: &mut Shared) {
        let players = shared.take_latest_players();
        if players.is_empty() {
            return;
        }
        self.desk.borrow_mut().programme.add_players(&players, shared);
        self.table = ScoreTable::default();
        shared.guard.raise(Guard::Question);
        let is_for_all = self.up_next().is_some_and(|up| up.players() == Players::All);
        if is_for_all || self.waiting(shared).is_empty() {
            self.move_on(shared);
        }
    }

    fn waiting(&self, shared: &Shared) -> Vec<Identity> {
        let (desk, people) = (self.desk.borrow(), shared.company.people());
        people.map(|one| one.who).filter(|&who| !desk.programme.has_played(who)).collect()
    }

    /// Nobody gets a second go. In a game for two, someone left over plays the computer.
    fn share_out_turns(&self, shared: &mut Shared) {
        let Some(turns) = self.up_next().and_then(|number| turns_of(&number, shared)) else {
            return;
        };
        let waiting = self.waiting(shared);
        if shared.company.is_empty() || turns.players(shared).iter().all(|up| waiting.contains(up))
        {
            return;
        }
        match waiting.len().min(1 + usize::from(turns.is_for_two)) {
            0 => self.move_on(shared),
            count => shared.give_turn(turns.scoring, &waiting[..count]),
        }
    }
}

/// `None` for a game that everyone plays at once.
fn turns_of(number: &Number, shared: &Shared) -> Option<Turns> {
    let (scoring, players) = (number.game.scoring(), number.players());
    let is_for_two = players == Players::Two && shared.has_two_up(scoring);
    (players != Players::All).then_some(Turns { scoring, is_for_two })
}

impl Scene for Runner {
    fn name(&self) -> String {
        "evening/next".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.follow_result(shared);
        self.share_out_turns(shared);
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
        self.follow_result(shared);
        shared.is_on_playlist = false;
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Results)
    }
}
