//! Before a run of survival: the arena, the terms and the records.

use super::outing::{Outing, Venue};
use super::terms::Term;
use super::{Trip, crew_strip};
use crate::audio::{Song, Sound};
use crate::games::ducks::arenas::own;
use crate::games::ducks::campaign::{Records, Run};
use crate::games::ducks::scenes::seating;
use crate::games::ducks::view::Preview;
use crate::games::ducks::{Arena, Goal, Lineup};
use crate::gfx::{Color, Rect};
use crate::input::Device;
use crate::stage::{Join, Next, PLAYERS_HINT, Scene, Shared, asks_for_players};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const CREW: Rect = Rect::new(14, 42, 360, 18);
const MENU: Rect = Rect::new(14, 64, 390, 129);
const PICTURE: Rect = Rect::new(410, 64, 216, 129);
const TABLE: Rect = Rect::new(14, 198, 612, 138);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Start,
    Arena,
    Term(Term),
}

pub(super) struct Survival {
    trip: Trip,
    menu: Menu<Item>,
    arenas: Vec<Arena>,
    chosen: usize,
    opener: Option<Device>,
    was_covered: bool,
    preview: Preview,
}

impl Survival {
    pub(super) fn new(trip: Trip, first: Option<&Arena>, shared: &mut Shared) -> Self {
        let own = own::arenas(shared.storage()).into_iter().map(|(_, arena)| arena);
        let mut arenas: Vec<_> = Arena::built_in().iter().cloned().chain(own).collect();
        arenas.extend(first.filter(|&arena| !arenas.contains(arena)).cloned());
        let chosen = arenas.iter().position(|arena| Some(arena) == first).unwrap_or(0);
        let menu =
            Menu::new([Item::Start, Item::Arena].into_iter().chain(Term::ALL.map(Item::Term)));
        Self {
            trip,
            menu,
            arenas,
            chosen,
            opener: seating::opener(shared),
            was_covered: false,
            preview: Preview::new(3),
        }
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        match item {
            Item::Start => {}
            Item::Arena => {
                self.chosen = cycle(self.chosen, step, self.arenas.len());
                shared.mixer.play(Sound::MenuChange);
            }
            Item::Term(term) => term.adjust(step, &mut self.trip.borrow_mut(), shared),
        }
    }

    fn start(&self, shared: &mut Shared) -> Next {
        seating::release_unplugged(shared);
        let venue = Venue::Survival(self.arenas[self.chosen].clone());
        Outing::start(self.trip.clone(), venue, shared)
            .map_or(Next::Stay, |run| Next::Push(run).confirmed(shared))
    }

    fn draw_records(&self, canvas: &mut Canvas) {
        let expedition = self.trip.borrow();
        let runs = expedition
            .records
            .table(&self.arenas[self.chosen], expedition.preferences().difficulty);
        canvas.panel(TABLE);
        let row = |index: usize| TABLE.inset(14, 0).row(8 + 21 * index as i32, 20);
        let headings = [Msg::RUN_BEST.into(), Msg::RUN_WAVE.into(), Msg::MONSTERS.into()];
        draw_row(canvas, headings, row(0), Style::HEADING.color(Color::YELLOW));
        for place in 0..Records::KEPT {
            let blank = || [(); 3].map(|()| Text::verbatim("-"));
            let cells = runs.get(place).map_or_else(blank, |&run| cells_of(run));
            canvas.rounded(row(place + 1).inset(-6, 0), Color::DUSK);
            draw_row(
                canvas,
                cells,
                row(place + 1),
                Style::BODY.color(if place == 0 { Color::GOLD } else { Color::WHITE }),
            );
        }
    }
}

fn cells_of(run: &Run) -> [Text; 3] {
    [
        Text::List(run.crew.0.iter().map(|member| member.name()).collect()),
        run.wave.into(),
        run.kills.into(),
    ]
}

fn draw_row(canvas: &mut Canvas, [crew, wave, kills]: [Text; 3], row: Rect, style: Style) {
    canvas.write(crew, row.column(0, 350), style);
    canvas.write(wave, row.column(350, 100), style.centred());
    canvas.write(kills, row.after(450), style.centred());
}

impl Scene for Survival {
    fn name(&self) -> String {
        "ducks/survival".into()
    }

    fn cover(&mut self) {
        self.was_covered = true;
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if std::mem::take(&mut self.was_covered) {
            self.trip.borrow_mut().refresh(shared);
        }
        self.menu.point_at(shared.devices.pointed(), &mut shared.mixer);
        let is_on_start = self.menu.focused() == Item::Start;
        let actions =
            crew_strip::take_presses(&self.trip.borrow(), is_on_start, self.opener, shared);
        if asks_for_players(is_on_start, shared) {
            return Next::open(Join::new(shared), shared);
        }
        match self.menu.navigate(&actions, &mut shared.mixer) {
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Activate(Item::Start)) => return self.start(shared),
            Some(Choice::Activate(item)) => self.adjust(item, 1, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (expedition, arena) = (self.trip.borrow(), &self.arenas[self.chosen]);
        canvas.menu_screen(Msg::MODE_SURVIVAL);
        crew_strip::draw(canvas, &expedition, CREW, shared);
        canvas.panel(MENU);
        self.menu.draw(canvas, MENU, |item| match item {
            Item::Start => Row::button(Msg::HINT_START),
            Item::Arena => Row::setting(Msg::ARENA, arena.title()),
            Item::Term(term) => term.row(expedition.preferences()),
        });
        canvas.panel(PICTURE);
        let (nobody, rules) =
            (Lineup(Vec::new()), expedition.rules.with_party(true).with_goal(Goal::Survival));
        self.preview.draw(canvas.frame, &arena.level, &nobody, &rules, PICTURE.inset(4, 4));
        self.draw_records(canvas);
        let (choose, back) = ((Hint::UpDown, Msg::HINT_CHOOSE), (Hint::Back, Msg::BACK));
        canvas.hints(&match self.menu.focused() {
            Item::Start => {
                vec![choose, (Hint::Confirm, expedition.way_in(shared)), PLAYERS_HINT, back]
            }
            _ => vec![choose, (Hint::LeftRight, Msg::HINT_CHANGE), back],
        });
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Adventure)
    }
}
