//! Where online play begins: hosting a room, or finding one.

use std::cell::RefCell;
use std::rc::Rc;

use super::cast::Card;
use super::{Crew, Hosting, Mishap, Room, Table};
use crate::audio::Sound;
use crate::gfx::{Color, Rect, SCREEN};
use crate::net::room::{Address, Code, Listing, SEATS, decode};
use crate::net::{Lookout, is_a_relay};
use crate::stage::{GameInfo, Identity, Next, Pose, Scene, Shared, Typing};
use crate::ui::{Canvas, Choice, LetterBoard, Menu, Msg, Row, Style, Text};

const MOST_LETTERS: usize = 100;
const MOST_CODE_LETTERS: usize = 20;
const PANEL: Rect = Rect::new(100, 30, 440, 0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Host,
    Code,
    Address,
    Password,
    Watch,
    Relay,
    Found(usize),
}

/// What has been typed. None of it is saved.
#[derive(Default)]
struct Form {
    code: String,
    address: String,
    password: String,
    only_watches: bool,
    crew: Crew,
}

impl Form {
    fn crew(&self) -> Crew {
        if self.only_watches { Crew::watching() } else { self.crew.clone() }
    }

    fn join(&self, door: Address, shared: &mut Shared) -> Box<dyn Scene> {
        Box::new(Room::join(door, self.crew(), self.password.clone(), shared))
    }
}

type Laying = Box<dyn Fn(&mut Shared) -> Box<dyn Table>>;

/// Opening it is what first opens a socket.
pub(crate) struct OnlineMenu {
    /// The game whose screen it was opened from, with its table as that screen has it.
    from: Option<(&'static GameInfo, Laying)>,
    form: Rc<RefCell<Form>>,
    lookout: Option<Box<dyn Lookout>>,
    found: Vec<(String, Listing)>,
    fixed: Vec<Item>,
    menu: Menu<Item>,
}

impl OnlineMenu {
    pub(crate) fn new(shared: &mut Shared) -> Self {
        let looking = shared.connector().look_around();
        let address = looking.is_some().then_some(Item::Address);
        let fixed: Vec<_> = [Item::Host, Item::Code]
            .into_iter()
            .chain(address)
            .chain([Item::Password, Item::Watch, Item::Relay])
            .collect();
        Self {
            from: None,
            form: Rc::new(RefCell::new(Form { crew: Crew::of_guests(1), ..Form::default() })),
            lookout: looking.and_then(|lookout| {
                lookout.map_err(|trouble| Mishap::from(trouble).tell(shared)).ok()
            }),
            found: Vec::new(),
            menu: Menu::new(fixed.clone()),
            fixed,
        }
    }

    pub(crate) fn for_game(
        self,
        game: &'static GameInfo,
        crew: Crew,
        lay: impl Fn(&mut Shared) -> Box<dyn Table> + 'static,
    ) -> Self {
        self.form.borrow_mut().crew = crew;
        Self { from: Some((game, Box::new(lay))), ..self }
    }

    /// For a link: the room lies over the menu, where a password can be given if one is needed.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn scenes_for(code: &str, shared: &mut Shared) -> Vec<Box<dyn Scene>> {
        let menu = Self::new(shared);
        code.clone_into(&mut menu.form.borrow_mut().code);
        let room =
            Code::parse(code).map(|code| menu.form.borrow().join(Address::Code(code), shared));
        if room.is_none() {
            shared.notices.post(Msg::NOT_A_CODE);
        }
        [Box::new(Self { menu: menu.menu.focused_on(1), ..menu }) as Box<dyn Scene>]
            .into_iter()
            .chain(room)
            .collect()
    }

    fn scene_name(&self, part: &str) -> String {
        format!("{}/online{part}", self.from.as_ref().map_or("arcade", |(game, _)| game.id))
    }

    fn list_rooms(&mut self) {
        self.found = self.lookout.as_mut().map(|lookout| lookout.poll()).unwrap_or_default();
        let items: Vec<_> =
            self.fixed.iter().copied().chain((0..self.found.len()).map(Item::Found)).collect();
        let focus = self.menu.place().min(items.len() - 1);
        self.menu = Menu::new(items).focused_on(focus);
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) -> Next {
        let form = self.form.borrow();
        match item {
            Item::Host => {
                let (game, table) = self
                    .from
                    .as_ref()
                    .map_or(("", None), |(game, lay)| (game.id, Some(lay(shared))));
                let hosting = Hosting {
                    game,
                    table,
                    has_code: true,
                    needs_relay: false,
                    most_players: SEATS,
                };
                Next::open(Room::host(hosting, form.crew(), form.password.clone(), shared), shared)
            }
            Item::Found(index) => {
                Next::Push(form.join(Address::Place(self.found[index].0.clone()), shared))
                    .confirmed(shared)
            }
            Item::Code => {
                let ask = self.ask(
                    "-code",
                    Msg::ASK_CODE,
                    &form.code,
                    MOST_CODE_LETTERS,
                    |typed, form, shared| {
                        typed.clone_into(&mut form.code);
                        let Some(code) = Code::parse(typed) else {
                            return refuse(Msg::NOT_A_CODE, shared);
                        };
                        Next::Replace(form.join(Address::Code(code), shared))
                    },
                );
                Next::open(ask.with_board(LetterBoard::CODE), shared)
            }
            Item::Address => {
                let ask = self.ask(
                    "-address",
                    Msg::ASK_ADDRESS,
                    &form.address,
                    MOST_LETTERS,
                    |typed, form, shared| {
                        typed.clone_into(&mut form.address);
                        Next::Replace(
                            form.join(
                                Code::parse(typed)
                                    .map_or_else(|| Address::Place(typed.into()), Address::Code),
                                shared,
                            ),
                        )
                    },
                );
                Next::open(ask, shared)
            }
            Item::Password => {
                let ask = self.ask(
                    "-password",
                    Msg::PASSWORD,
                    &form.password,
                    MOST_LETTERS,
                    |typed, form, _| {
                        typed.clone_into(&mut form.password);
                        Next::Pop(1)
                    },
                );
                Next::open(ask, shared)
            }
            Item::Relay if shared.connector().given_relay().is_some() => {
                refuse(Msg::RELAY_IS_GIVEN, shared)
            }
            Item::Relay => {
                let old = shared.settings().relay.clone().unwrap_or_default();
                let ask =
                    self.ask("-relay", Msg::ASK_RELAY, &old, MOST_LETTERS, |typed, _, shared| {
                        if !typed.is_empty() && !is_a_relay(typed) {
                            return refuse(Msg::NOT_A_RELAY, shared);
                        }
                        shared.change_settings(|settings| {
                            settings.relay = Some(typed.to_owned()).filter(|url| !url.is_empty())
                        });
                        Next::Pop(1)
                    });
                Next::open(ask, shared)
            }
            Item::Watch => {
                drop(form);
                self.form.borrow_mut().only_watches ^= true;
                shared.mixer.play(Sound::MenuChange);
                Next::Stay
            }
        }
    }

    fn ask(
        &self,
        part: &str,
        request: Msg,
        old: &str,
        most: usize,
        on_done: fn(&str, &mut Form, &mut Shared) -> Next,
    ) -> Typing {
        let form = Rc::clone(&self.form);
        let on_done =
            move |typed: &str, shared: &mut Shared| on_done(typed, &mut form.borrow_mut(), shared);
        Typing::new(self.scene_name(part), request, old.into(), most, on_done)
            .with_board(LetterBoard::ADDRESS)
    }

    fn row_of(&self, item: Item, shared: &Shared) -> Row {
        let form = self.form.borrow();
        match item {
            Item::Host => Row::button(Msg::HOST_GAME),
            Item::Code => Row::button(Msg::JOIN_CODE),
            Item::Address => Row::button(Msg::JOIN_ADDRESS),
            Item::Password if form.password.is_empty() => Row::setting(Msg::PASSWORD, Msg::UNBOUND),
            Item::Password => Row::setting(
                Msg::PASSWORD,
                Text::verbatim("*".repeat(form.password.chars().count().min(12))),
            ),
            Item::Watch => Row::switch(Msg::WATCH_ONLY, form.only_watches),
            Item::Relay => {
                let has_own =
                    shared.connector().given_relay().is_some() || shared.settings().relay.is_some();
                Row::setting(Msg::RELAY, if has_own { Msg::RELAY_OWN } else { Msg::RELAY_PUBLIC })
            }
            Item::Found(index) => Row::button(describe(&self.found[index], shared)),
        }
    }

    fn explanation(&self, shared: &Shared) -> Text {
        let relay = shared.connector().given_relay().or(shared.settings().relay.clone());
        Text::from(match self.menu.focused() {
            Item::Host => Msg::ABOUT_HOSTING,
            Item::Code => Msg::ABOUT_CODE,
            Item::Address | Item::Found(_) => Msg::ABOUT_ADDRESS,
            Item::Password => Msg::ABOUT_PASSWORD,
            Item::Watch => Msg::ABOUT_WATCHING,
            Item::Relay => return relay.map_or(Msg::ABOUT_RELAY.into(), Text::verbatim),
        })
    }
}

fn refuse(reason: Msg, shared: &mut Shared) -> Next {
    shared.notices.post(reason);
    Next::Stay
}

fn describe((address, listing): &(String, Listing), shared: &Shared) -> Text {
    let name = decode::<Card>(&listing.card).and_then(|card| card.name);
    let host = name.map_or_else(
        || Text::verbatim(address.rsplit_once(':').map_or(&**address, |(ip, _)| ip)),
        Text::from,
    );
    let game =
        shared.games.get(usize::from(listing.game)).map_or(Msg::ONLINE, |game| game.info().title);
    let label = if listing.has_password { Msg::GAME_LOCKED } else { Msg::GAME_OPEN };
    label
        .with("host", host)
        .with("game", game)
        .with("taken", u32::from(listing.taken))
        .with("seats", u32::from(listing.seats))
}

impl Scene for OnlineMenu {
    fn name(&self) -> String {
        self.scene_name("")
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.list_rooms();
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(item) | Choice::Adjust(item @ Item::Watch, _)) => {
                self.activate(item, shared)
            }
            Some(Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::ONLINE);
        let row = |&item: &Item| (self.row_of(item, shared), item == self.menu.focused());
        let (fixed, found) = self.menu.items().split_at(self.fixed.len());
        let lift = if self.lookout.is_some() { 0 } else { 60 };
        let panel = canvas
            .eased(Rect { height: Row::panel_height(fixed.len()) + 30, ..PANEL.moved(0, lift) });
        canvas.panel(panel);
        canvas.rows(panel.row(0, panel.height - 30), 0, fixed.iter().map(row).collect());
        let note = panel.row(panel.height - 35, 28).inset(7, 0);
        canvas.rounded(note, Color::INK);
        canvas.paragraph(
            self.explanation(shared),
            note.inset(6, 0),
            Style::BODY.color(Color::SKY).centred(),
        );
        for (seat, x) in [(0, 52), (1, SCREEN.width - 52)] {
            let pose = if canvas.age / 90 % 2 == seat as u32 { Pose::Cheering } else { Pose::Idle };
            Identity::guest(seat).portrait().draw(
                canvas.frame,
                pose,
                (x, panel.bottom() - 4),
                canvas.age,
            );
        }
        if self.lookout.is_some() {
            let list = panel.row(panel.height + 3, 18 + Row::panel_height(found.len()));
            canvas.panel(list);
            canvas.write(
                if found.is_empty() { Msg::SEARCHING } else { Msg::GAMES_FOUND },
                list.row(6, 16),
                Style::BODY.centred(),
            );
            canvas.rows(list, fixed.len(), found.iter().map(row).collect());
        }
        canvas.menu_hints(Msg::BACK);
    }

    fn is_live(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
