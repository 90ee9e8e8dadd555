//! The card on a game's set-up screen that says whose turn it is, and the menu behind it.

use super::{Identity, Join, Pose};
use crate::audio::Sound;
use crate::base::Direction;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::{Button, Control, Key, PadButton, Spot};
use crate::stage::{Next, Scene, Scoring, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const RIGHT: PadButton = PadButton::Cross(Direction::Right);

pub(crate) const PLAYERS_HINT: (Hint, Msg) =
    (Hint::Either(Button::Key(Key::TAB), Button::Pad(RIGHT)), Msg::PLAYERS);
/// For where right has another job.
pub(crate) const PLAYERS_BY_SELECT_HINT: (Hint, Msg) =
    (Hint::Either(Button::Key(Key::TAB), Button::Pad(PadButton::Select)), Msg::PLAYERS);

/// Tab or Select. Right does too where it has no other job, so that two buttons are enough.
pub(crate) fn asks_for_players(right_is_free: bool, shared: &Shared) -> bool {
    shared.devices.pressed().iter().any(|press| match *press {
        Control::Key(Key::TAB) | Control::Pad(_, PadButton::Select) => true,
        Control::Key(Key::RIGHT) | Control::Pad(_, RIGHT) => right_is_free,
        _ => false,
    })
}

#[derive(Clone, Copy)]
enum Item {
    Player(usize),
    Join,
}

/// The next match of a game for one or two.
#[derive(Clone, Copy)]
pub(crate) struct Turns {
    pub(crate) scoring: &'static Scoring,
    pub(crate) is_for_two: bool,
}

impl Turns {
    pub(crate) fn players(self, shared: &Shared) -> Vec<Identity> {
        shared.whose_turn(self.scoring)[..1 + usize::from(self.is_for_two)].to_vec()
    }

    pub(crate) fn announcement(self, shared: &Shared) -> Text {
        let [first, second] = shared.whose_turn(self.scoring).map(Identity::label);
        match self.is_for_two {
            true => Msg::TURN_OF_TWO.with("first", first).with("second", second),
            false => Msg::TURN_OF.with("name", first),
        }
    }

    /// The join screen itself, while there is nobody to choose between.
    pub(crate) fn open(self, shared: &mut Shared) -> Next {
        if shared.company.people().count() < 2 {
            return Next::open(Join::new(shared), shared);
        }
        let players = (0..self.players(shared).len()).map(Item::Player);
        Next::open(TurnMenu { turns: self, menu: Menu::new(players.chain([Item::Join])) }, shared)
    }

    /// It is 44 pixels high. `right_is_free` is as for [`asks_for_players`].
    pub(crate) fn draw_card(
        self,
        canvas: &mut Canvas,
        shared: &Shared,
        area: Rect,
        right_is_free: bool,
    ) {
        let players = if shared.company.is_empty() { Vec::new() } else { self.players(shared) };
        if canvas.offer(area, Spot::key(Key::TAB)) {
            canvas.focus_frame(area);
        }
        canvas.tinted_panel(area, players.first().map_or(Tint::SLATE, |who| who.colour.tint()));
        for (who, x) in players.iter().zip([area.x + 20, area.right() - 20]) {
            who.draw_small(canvas.frame, (x, area.bottom() - 3), canvas.age);
        }
        let words = area.inset(34, 5);
        let line =
            if players.is_empty() { Msg::WHO_PLAYS.into() } else { self.announcement(shared) };
        let style = canvas.fitting(&line, words, Style::HEADING.color(Color::YELLOW).centred());
        canvas.write(line, words.row(0, 18), style);
        let hint = if right_is_free { PLAYERS_HINT } else { PLAYERS_BY_SELECT_HINT };
        canvas.hints_in(&[hint], words.row(18, 16));
    }
}

struct TurnMenu {
    turns: Turns,
    menu: Menu<Item>,
}

impl TurnMenu {
    /// Picking the other player swaps the two.
    fn pick(&self, place: usize, step: i32, shared: &mut Shared) {
        let people: Vec<_> = shared.company.people().map(|person| person.who).collect();
        let mut players = self.turns.players(shared);
        let Some(index) = people.iter().position(|&who| who == players[place]) else { return };
        let next = people[cycle(index, step, people.len())];
        match players.iter().position(|&who| who == next) {
            Some(other) if other > place || people.len() <= 2 => players.swap(place, other),
            Some(_) => players[place] = people[cycle(index, 2 * step, people.len())],
            None => players[place] = next,
        }
        shared.give_turn(self.turns.scoring, &players);
        shared.mixer.play(Sound::MenuChange);
    }
}

impl Scene for TurnMenu {
    fn name(&self) -> String {
        "people/turns".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let is_clicked = shared.devices.pointer().is_some();
        match shared.navigate(&mut self.menu) {
            Some(Choice::Adjust(Item::Player(place), step)) => self.pick(place, step, shared),
            Some(Choice::Activate(Item::Player(place))) if is_clicked => {
                self.pick(place, 1, shared)
            }
            Some(Choice::Activate(Item::Player(_))) => return Next::Pop(1).confirmed(shared),
            Some(Choice::Activate(Item::Join)) => return Next::open(Join::new(shared), shared),
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Adjust(Item::Join, _)) | None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let players = self.turns.players(shared);
        let panel = canvas.eased(SCREEN.centred(340, 104 + self.menu.height()));
        canvas.tinted_panel(panel, players[0].colour.tint());
        canvas.write(Msg::WHOSE_TURN, panel.row(8, 22), Style::TITLE);
        let row = panel.centred(80 * players.len() as i32, 0);
        for (index, who) in (0..).zip(&players) {
            let feet = (row.x + 40 + 80 * index, panel.y + 102);
            who.portrait().draw(canvas.frame, Pose::Idle, feet, canvas.age);
        }
        self.menu.draw(canvas, panel, |item| match item {
            Item::Player(place) => {
                Row::setting([Msg::TURN_PLAYS, Msg::OPPONENT][place], players[place].label())
            }
            Item::Join => Row::button(Msg::JOIN_OR_LEAVE),
        });
        let (choose, back) = ((Hint::UpDown, Msg::HINT_CHOOSE), (Hint::Back, Msg::BACK));
        canvas.hints(&match self.menu.focused() {
            Item::Player(_) => {
                vec![
                    choose,
                    (Hint::LeftRight, Msg::HINT_CHANGE),
                    (Hint::Confirm, Msg::HINT_DONE),
                    back,
                ]
            }
            Item::Join => vec![choose, (Hint::Confirm, Msg::HINT_SELECT), back],
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
