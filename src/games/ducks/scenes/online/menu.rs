use std::cell::RefCell;
use std::rc::Rc;

use super::{Session, Trouble};
use crate::audio::Sound;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::online::Terms;
use crate::gfx::SCREEN;
use crate::net::{NetworkError, Search};
use crate::stage::{Next, Scene, Shared, Typing};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text};

const MOST_LETTERS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Host,
    Address,
    Password,
    Watch,
    Found(usize),
}

const FIXED: [Item; 4] = [Item::Host, Item::Address, Item::Password, Item::Watch];

/// What has been typed. None of it is saved.
#[derive(Default)]
struct Form {
    address: String,
    password: String,
    only_watches: bool,
}

/// Opening it is what first opens a socket.
pub(crate) struct OnlineMenu {
    terms: Terms,
    form: Rc<RefCell<Form>>,
    search: Option<Search>,
    menu: Menu<Item>,
}

impl OnlineMenu {
    pub(crate) fn open(terms: Terms, shared: &mut Shared) -> Next {
        let search = Search::start(shared.connector());
        let is_hopeless = matches!(search, Err(NetworkError::NotInABrowser));
        let search = search.map_err(|error| Trouble::from(error).tell(shared)).ok();
        if is_hopeless {
            shared.mixer.play(Sound::MenuRefuse);
            return Next::Stay;
        }
        Next::open(Self { terms, form: Rc::default(), search, menu: Menu::new(FIXED) }, shared)
    }

    fn found(&self) -> Vec<(String, Text)> {
        let games = self.search.iter().flat_map(Search::games).map(|(address, notice)| {
            let label = if notice.has_password { Msg::GAME_LOCKED } else { Msg::GAME_OPEN };
            let label = label
                .with("address", Text::verbatim(address.ip()))
                .with("taken", u32::from(notice.taken));
            (address.to_string(), label.with("seats", u32::from(notice.seats)))
        });
        games.collect()
    }

    fn list_games(&mut self) {
        if let Some(search) = &mut self.search {
            search.tick();
        }
        let items: Vec<_> =
            FIXED.into_iter().chain((0..self.found().len()).map(Item::Found)).collect();
        let focus =
            items.iter().position(|&item| item == self.menu.focused()).unwrap_or(items.len() - 1);
        self.menu = Menu::new(items).focused_on(focus);
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) -> Next {
        let (form, password) = (Rc::clone(&self.form), self.form.borrow().password.clone());
        let crew = if form.borrow().only_watches {
            Lineup::free_for_all(0, [])
        } else {
            self.terms.crew.clone()
        };
        match item {
            Item::Host => {
                let (terms, seed) =
                    (Terms { crew, password, ..self.terms.clone() }, shared.seeds.seed());
                enter(Session::host(shared.connector(), terms, seed), Next::Push, shared)
            }
            Item::Found(index) => enter(
                Session::join(shared.connector(), &self.found()[index].0, password, crew),
                Next::Push,
                shared,
            ),
            Item::Address => {
                let last = form.borrow().address.clone();
                let join = move |address: &str, shared: &mut Shared| {
                    address.clone_into(&mut form.borrow_mut().address);
                    enter(
                        Session::join(shared.connector(), address, password.clone(), crew.clone()),
                        Next::Replace,
                        shared,
                    )
                };
                Next::open(
                    Typing::new("ducks/online-address", Msg::ASK_ADDRESS, last, MOST_LETTERS, join)
                        .with_signs(),
                    shared,
                )
            }
            Item::Password => {
                let keep = move |password: &str, _: &mut Shared| {
                    password.clone_into(&mut form.borrow_mut().password);
                    Next::Pop(1)
                };
                Next::open(
                    Typing::new(
                        "ducks/online-password",
                        Msg::PASSWORD,
                        password,
                        MOST_LETTERS,
                        keep,
                    )
                    .with_signs(),
                    shared,
                )
            }
            Item::Watch => {
                form.borrow_mut().only_watches ^= true;
                shared.mixer.play(Sound::MenuChange);
                Next::Stay
            }
        }
    }
}

fn enter(
    session: Result<Session, Trouble>,
    way: fn(Box<dyn Scene>) -> Next,
    shared: &mut Shared,
) -> Next {
    match session {
        Ok(session) => way(Box::new(session)).confirmed(shared),
        Err(trouble) => {
            trouble.tell(shared);
            Next::Stay
        }
    }
}

impl Scene for OnlineMenu {
    fn name(&self) -> String {
        "ducks/online".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.list_games();
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(item) | Choice::Adjust(item @ Item::Watch, _)) => {
                self.activate(item, shared)
            }
            Some(Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let (form, found, focus) = (self.form.borrow(), self.found(), self.menu.focused());
        canvas.menu_screen(Msg::ONLINE);
        let stars = Text::verbatim("*".repeat(form.password.chars().count().min(12)));
        let rows = [
            Row::button(Msg::HOST_GAME),
            Row::button(Msg::JOIN_ADDRESS),
            Row::setting(
                Msg::PASSWORD,
                if form.password.is_empty() { Msg::UNBOUND.into() } else { stars },
            ),
            Row::switch(Msg::WATCH_ONLY, form.only_watches),
        ];
        let panel = canvas.eased(SCREEN.centred(420, 0).row(-120, Row::panel_height(FIXED.len())));
        canvas.panel(panel);
        canvas.rows(panel, 0, rows.into_iter().zip(FIXED.map(|item| item == focus)).collect());

        let list = panel.row(panel.height + 8, 18 + Row::panel_height(found.len()));
        canvas.panel(list);
        canvas.write(
            if found.is_empty() { Msg::SEARCHING } else { Msg::GAMES_FOUND },
            list.row(6, 16),
            Style::BODY.centred(),
        );
        let games = found
            .into_iter()
            .enumerate()
            .map(|(index, (_, label))| (Row::button(label), focus == Item::Found(index)));
        canvas.rows(list, FIXED.len(), games.collect());
        canvas.menu_hints(Msg::BACK);
    }

    fn is_live(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
