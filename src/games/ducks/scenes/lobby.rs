use std::sync::Arc;

use super::{Help, Round, seat_cards, seating};
use crate::audio::Sound;
use crate::games::ducks::Arena;
use crate::games::ducks::contest::{Contest, DEFAULT_WINS, Plan};
use crate::games::ducks::rules::{Player, Rules, Team};
use crate::games::ducks::view::draw_preview;
use crate::gfx::Rect;
use crate::input::Seats;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, cycle};

const MOST_WINS: usize = 9;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Arena,
    Wins,
    Help,
}

/// Where players join, and choose the arena and the length of the match.
pub(crate) struct Lobby {
    rules: Arc<Rules>,
    arena: usize,
    wins: u32,
    menu: Menu<Item>,
}

impl Lobby {
    pub(crate) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        shared.seats = Seats::default();
        let menu = Menu::new([Item::Start, Item::Arena, Item::Wins, Item::Help]);
        Self { rules, arena: 0, wins: DEFAULT_WINS, menu }
    }

    fn arena(&self) -> &'static Arena {
        &Arena::built_in()[self.arena]
    }

    /// Passes over the arenas that are too small for those who have joined.
    fn skip_small_arenas(&mut self, step: i32, shared: &Shared) {
        while self.arena().capacity() < shared.seats.taken().count() {
            self.arena = cycle(self.arena, step, Arena::built_in().len());
        }
    }

    fn start(&self, shared: &mut Shared) -> Next {
        // A match needs two ducks, and there are always keys for two.
        while shared.seats.taken().count() < 2 {
            let Some(keys) = seating::free_key_sets(shared).next() else { break };
            seating::join(keys, shared);
        }
        let lineup = players(shared).into_iter().map(|player| (player, Team(player))).collect();
        let (arena, rules) = (self.arena().clone(), Arc::clone(&self.rules));
        let plan = Plan { arena, rules, wins: self.wins, lineup };
        Next::open(Round::new(Contest::new(plan, shared.seeds.seed())), shared)
    }
}

fn players(shared: &Shared) -> Vec<Player> {
    shared.seats.taken().map(|(index, _)| Player::ALL[index]).collect()
}

impl Scene for Lobby {
    fn name(&self) -> String {
        "ducks/lobby".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let actions = seating::take_presses(shared);
        self.skip_small_arenas(1, shared);
        match self.menu.navigate(&actions, &mut shared.mixer) {
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Activate(Item::Help)) => {
                return Next::open(Help::new(&self.rules), shared);
            }
            Some(Choice::Activate(_)) => return self.start(shared),
            Some(Choice::Adjust(Item::Arena, step)) => {
                self.arena = cycle(self.arena, step, Arena::built_in().len());
                self.skip_small_arenas(step, shared);
            }
            Some(Choice::Adjust(Item::Wins, step)) => {
                self.wins = cycle(self.wins as usize - 1, step, MOST_WINS) as u32 + 1;
            }
            Some(Choice::Adjust(..)) | None => return Next::Stay,
        }
        shared.mixer.play(Sound::MenuChange);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::DUCKS);
        seat_cards::draw(canvas, shared);

        let preview = canvas.eased(Rect::new(10, 156, 230, 180));
        canvas.panel(preview);
        let map = preview.inset(3, 3).row(0, 158);
        draw_preview(canvas.frame, &self.arena().level, &players(shared), map);
        let capacity = Msg::ARENA_CAPACITY.with("count", self.arena().capacity() as u32);
        canvas.write(capacity, preview.row(162, 14), Style::BODY.centred());

        let panel = canvas.eased(Rect::new(244, 156, 386, self.menu.height()));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| match item {
            Item::Start => Row::button(Msg::START),
            Item::Arena => Row::setting(Msg::ARENA, self.arena().title()),
            Item::Wins => Row::setting(Msg::WINS, self.wins),
            Item::Help => Row::button(Msg::HELP),
        });
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Confirm, Msg::HINT_JOIN_THEN_START),
            (Hint::Back, Msg::BACK),
        ]);
    }
}
