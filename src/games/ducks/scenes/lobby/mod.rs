mod picture;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::chooser::Chooser;
use super::house::House;
use super::modes::{self, Modes};
use super::online::DuckTable;
use super::replays::DuckCinema;
use super::seat_menu::SeatMenu;
use super::switches::Switches;
use super::{Editor, Round, help, seat_cards, seating};
use crate::audio::{Mixer, Sound};
use crate::base::Direction;
use crate::games::ducks::arenas::own;
use crate::games::ducks::contest::Contest;
use crate::games::ducks::controls::INFO;
use crate::games::ducks::rules::{MAX_PLAYERS, Player, Rules};
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::Preview;
use crate::input::{Button, Device, Key, MenuAction, PadButton};
use crate::stage::online::OnlineMenu;
use crate::stage::replays::Browser;
use crate::stage::{Join, Next, Scene, Shared, asks_for_players};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, cycle};

const ADVENTURE_KEY: Hint =
    Hint::Either(Button::Key(Key::letter('Q')), Button::Pad(PadButton::North));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Seats,
    Start,
    Arena,
    Wins,
    Rules,
    Switches,
    Online,
    Editor,
    Replays,
    Help,
    /// Beside the switches, and not in the menu's own order.
    House,
}

const ROWS: [Item; 4] = [Item::Start, Item::Arena, Item::Wins, Item::Rules];
/// Side by side, under the rows.
const COLUMNS: [[Item; 2]; 2] = [[Item::Online, Item::Editor], [Item::Replays, Item::Help]];

/// Where players join, and agree on the match.
pub(crate) struct Lobby {
    rules: Arc<Rules>,
    /// Shared with the screens that open from here.
    setup: Rc<RefCell<Setup>>,
    saved: Setup,
    menu: Menu<Item>,
    seat: usize,
    /// The focus was moved to the right on purpose, and so stays there going up and down.
    keeps_right: bool,
    /// Another screen has been open, where a level may have been saved or dropped.
    was_away: bool,
    opener: Option<Device>,
    preview: Preview,
}

impl Lobby {
    pub(crate) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        shared.seats = shared.company.seats();
        let saved = Setup::load(shared);
        let menu = Menu::new(
            [Item::Seats].into_iter().chain(ROWS).chain([Item::Switches]).chain(COLUMNS.concat()),
        )
        .focused_on(1);
        Self {
            rules,
            setup: Rc::new(RefCell::new(saved.clone())),
            saved,
            menu,
            seat: 0,
            keeps_right: false,
            was_away: false,
            opener: seating::opener(shared),
            preview: Preview::new(3),
        }
    }

    fn focused(&self) -> Item {
        match self.menu.focused() {
            Item::Switches if self.keeps_right => Item::House,
            item => item,
        }
    }

    /// The menu's own order runs down the left column, and then down the right one.
    fn navigate(&mut self, actions: &[MenuAction], mixer: &mut Mixer) -> Option<Choice<Item>> {
        let skip = match (self.focused(), actions) {
            (Item::House, [MenuAction::Move(Direction::Down)]) => Some(Item::Replays),
            (Item::Replays, [MenuAction::Move(Direction::Up)]) if self.keeps_right => {
                Some(Item::Switches)
            }
            _ => None,
        };
        self.menu.point_at(skip.map(|item| item as usize), mixer);
        let choice = self.menu.navigate(if skip.is_some() { &[] } else { actions }, mixer);
        self.keeps_right &=
            matches!(self.menu.focused(), Item::Switches | Item::Replays | Item::Help);
        choice
    }

    /// One that is new is chosen.
    fn list_own_arenas(&mut self, shared: &Shared) {
        let (mut setup, found) = (self.setup.borrow_mut(), own::arenas(shared.storage()));
        if let Some((key, _)) = found.iter().find(|entry| !setup.own_arenas.contains(entry)) {
            setup.arena.clone_from(key);
        }
        setup.own_arenas = found;
    }

    fn go_online(&mut self, shared: &mut Shared) -> Next {
        seating::release_unplugged(shared);
        let (rules, setup) = (Arc::clone(&self.rules), self.setup.borrow().clone());
        let crew = setup.crew(&shared.company);
        let lay = move |shared: &mut Shared| {
            Box::new(DuckTable::new(Arc::clone(&rules), setup.clone(), shared)) as _
        };
        Next::open(OnlineMenu::new(shared).for_game(&INFO, crew, lay), shared)
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) -> Next {
        self.was_away = true;
        let setup = Rc::clone(&self.setup);
        match item {
            // A finger has no key to join with.
            Item::Seats if shared.devices.is_touch && shared.company.is_empty() => {
                self.menu.point_at(Some(Item::Start as usize), &mut shared.mixer);
                self.start(shared)
            }
            Item::Seats => Next::open(SeatMenu::new(setup, Player::ALL[self.seat], shared), shared),
            Item::Switches => Next::open(Switches::new(setup, Arc::clone(&self.rules)), shared),
            Item::House => Next::open(House::new(setup, Arc::clone(&self.rules), shared), shared),
            // Opening its menu would be enough to search the network.
            Item::Online if shared.refuses_a_phone() => Next::Stay,
            Item::Online => self.go_online(shared),
            Item::Editor => Next::open(Editor::new(None, Arc::clone(&self.rules), shared), shared),
            Item::Replays => Next::open(Browser::new(DuckCinema::new(), shared), shared),
            Item::Help => Next::open(help(&self.rules), shared),
            Item::Arena => Next::open(Chooser::new(setup, Arc::clone(&self.rules), shared), shared),
            Item::Start | Item::Wins | Item::Rules => self.start(shared),
        }
    }

    fn start(&mut self, shared: &mut Shared) -> Next {
        seating::release_unplugged(shared);
        if shared.company.is_empty() {
            seating::join(Device::Keys(0), &mut self.setup.borrow_mut(), shared);
            return Next::Stay;
        }
        // A lone duck gets company and the arenas have room, so only the teams can be wrong.
        let Ok(plan) = self.setup.borrow().proposal(&shared.company, &self.rules).check() else {
            shared.notices.post(Msg::ONE_TEAM);
            return Next::Stay;
        };
        self.leave(shared);
        shared.seats = shared.company.seats();
        Next::open(Round::new(Contest::new(plan, shared.seeds.seed())), shared)
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let mut setup = self.setup.borrow_mut();
        match item {
            Item::Seats => self.seat = cycle(self.seat, step, MAX_PLAYERS),
            Item::Arena => {
                let ducks = setup.lineup(&shared.company).0.len();
                setup.step_arena(ducks, step);
            }
            Item::Wins => setup.step_wins(step),
            Item::Rules => {
                // A rules file may ask for Party; from here on the players decide.
                setup.party = !setup.rules(&self.rules).party;
                Arc::make_mut(&mut self.rules).party = false;
            }
            Item::Start => return,
            Item::Switches | Item::House => {
                self.keeps_right ^= true;
                return shared.mixer.play(Sound::MenuMove);
            }
            Item::Online | Item::Editor | Item::Replays | Item::Help => {
                let across =
                    if COLUMNS[0].contains(&item) { item as usize + 2 } else { item as usize - 2 };
                self.keeps_right = COLUMNS[0].contains(&item);
                return self.menu.point_at(Some(across), &mut shared.mixer);
            }
        }
        shared.mixer.play(Sound::MenuChange);
    }
}

fn asks_for_adventure(shared: &Shared) -> bool {
    shared.devices.pressed().iter().any(|&press| ADVENTURE_KEY.names(press, &shared.devices))
}

impl Scene for Lobby {
    fn name(&self) -> String {
        "ducks/lobby".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if std::mem::take(&mut self.was_away) || shared.devices.has_drop() {
            self.list_own_arenas(shared);
        }
        match shared.devices.pointed() {
            Some(spot @ seat_cards::FIRST_SPOT..) => {
                self.seat = spot - seat_cards::FIRST_SPOT;
                self.menu.point_at(Some(Item::Seats as usize), &mut shared.mixer);
            }
            Some(row) => {
                self.keeps_right = row == Item::House as usize;
                let row = if self.keeps_right { Item::Switches as usize } else { row };
                self.menu.point_at(Some(row), &mut shared.mixer);
            }
            None => {}
        }
        let starts = matches!(self.menu.focused(), Item::Start | Item::Wins | Item::Rules);
        let actions =
            seating::take_presses(&mut self.setup.borrow_mut(), starts, self.opener, shared);
        if asks_for_players(self.menu.focused() == Item::Start, shared) {
            return Next::open(Join::new(shared), shared);
        }
        if asks_for_adventure(shared) {
            return Next::Push(modes::open_quest(false, &self.rules, shared)).confirmed(shared);
        }
        match self.navigate(&actions, &mut shared.mixer) {
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Activate(_)) => return self.activate(self.focused(), shared),
            Some(Choice::Adjust(Item::Start, ..0)) => {
                return Next::open(Modes::new(Rc::clone(&self.setup), &self.rules), shared);
            }
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.draw_all(canvas, shared);
    }

    fn leave(&mut self, shared: &mut Shared) {
        if *self.setup.borrow() != self.saved {
            let before = std::mem::replace(&mut self.saved, self.setup.borrow().clone());
            shared.saves.update(|saved: &mut Setup| saved.take_changes(&before, &self.saved));
        }
    }
}
