//! Every arena that has room for the ducks, as it will look.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::audio::Sound;
use crate::base::Direction;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Hazard, Level, Rules};
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{Preview, hazard_name, theme_name};
use crate::games::ducks::{Arena, SHUFFLE};
use crate::gfx::sprites::MINI_DUCK;
use crate::gfx::{Color, ColorMap, Rect, SCREEN};
use crate::input::{Key, MenuAction, Spot};
use crate::stage::{Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text, cycle};

const COLUMNS: usize = 4;
const PER_PAGE: usize = 3 * COLUMNS;
const FIRST_CELL: Rect = Rect::new(6, 27, 157, 100);
const PICTURE_HEIGHT: i32 = 84;
const FACTS: Rect = Rect::new(8, 327, 624, 14);

struct Entry {
    /// As the lobby's save has it.
    key: String,
    /// `None` for shuffle.
    arena: Option<Arena>,
    preview: Preview,
}

pub(super) struct Chooser {
    setup: Rc<RefCell<Setup>>,
    rules: Arc<Rules>,
    entries: Vec<Entry>,
    focus: usize,
}

impl Chooser {
    pub(super) fn new(setup: Rc<RefCell<Setup>>, rules: Arc<Rules>, shared: &Shared) -> Self {
        let chosen = setup.borrow().clone();
        let ducks = chosen.lineup(&shared.company).0.len();
        let entry =
            |key: &str, arena| Entry { key: key.to_owned(), arena, preview: Preview::new(4) };
        let arenas = chosen.arenas(ducks).map(|(key, arena)| entry(key, Some(arena.clone())));
        let entries: Vec<_> = [entry(SHUFFLE, None)].into_iter().chain(arenas).collect();
        let key = chosen.choice_for(ducks).map_or(SHUFFLE, |(key, _)| key);
        let focus = entries.iter().position(|entry| entry.key == key).unwrap_or(0);
        Self { setup, rules, entries, focus }
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(PER_PAGE)
    }

    fn focus_on(&mut self, place: usize, shared: &mut Shared) {
        let place = place.min(self.entries.len() - 1);
        if std::mem::replace(&mut self.focus, place) != place {
            shared.mixer.play(Sound::MenuMove);
        }
    }

    fn step(&mut self, way: Direction, shared: &mut Shared) {
        let (count, (dx, dy)) = (self.entries.len(), way.delta());
        let row = cycle(self.focus / COLUMNS, dy, count.div_ceil(COLUMNS));
        let place = if way.is_horizontal() {
            cycle(self.focus, dx, count)
        } else {
            row * COLUMNS + self.focus % COLUMNS
        };
        self.focus_on(place, shared);
    }

    fn draw_entry(&self, canvas: &mut Canvas, place: usize, lineup: &Lineup, rules: &Rules) {
        let (entry, slot) = (&self.entries[place], place % PER_PAGE);
        let (column, row) = ((slot % COLUMNS) as i32, (slot / COLUMNS) as i32);
        let cell = FIRST_CELL.moved(column * FIRST_CELL.width, row * FIRST_CELL.height);
        let card = canvas.eased(cell.inset(2, 1));
        canvas.offer(card, Spot::item(place));
        let has_focus = place == self.focus;
        if has_focus {
            canvas.focus_frame(card.inset(1, 1));
        }
        canvas.rounded(card, if has_focus { Color::COBALT } else { Color::INK });
        // Shuffle leafs through the others.
        let other = &self.entries[1 + canvas.age as usize / 50 % (self.entries.len() - 1)];
        if let Some(arena) = entry.arena.as_ref().or(other.arena.as_ref()) {
            let picture = card.inset(1, 1).row(0, PICTURE_HEIGHT);
            entry.preview.draw(canvas.frame, &arena.level, lineup, rules, picture);
            if entry.arena.is_none() {
                canvas.frame.recolor(picture, ColorMap::DUSK);
                canvas.write(Text::verbatim("? ? ?"), picture, Style::TITLE);
            }
        }
        let label = card.row(PICTURE_HEIGHT + 2, 12).inset(4, 0);
        let title = entry.arena.as_ref().map_or(Msg::SHUFFLE.into(), Arena::title);
        canvas.write(title, label.column(0, label.width - 22), Style::BODY);
        if let Some(arena) = &entry.arena {
            canvas.frame.draw_centred(MINI_DUCK, label.column(label.width - 18, 10));
            canvas.write(arena.capacity() as u32, label, Style::BODY.color(Color::YELLOW).right());
        }
    }
}

/// Whom an arena is for, and what its hazards are or that they are off. `None` is shuffle.
pub(super) fn describe(
    canvas: &mut Canvas,
    arena: Option<&Arena>,
    is_party: bool,
    [first, second]: [Rect; 2],
) {
    let facts = arena.map_or(Msg::SHUFFLE_TEXT.into(), |arena| {
        let theme = theme_name(arena.level.theme);
        Msg::ARENA_CAPACITY.with("theme", theme).with("count", arena.capacity() as u32)
    });
    canvas.write(facts, first, Style::BODY.centred());
    let (text, color) = match (arena.map(|arena| hazards_of(&arena.level)), is_party) {
        (Some(Some(hazards)), true) => (Msg::HAZARDS_ON.with("hazards", hazards), Color::LIME),
        (Some(Some(hazards)), false) => (Msg::HAZARDS_OFF.with("hazards", hazards), Color::SAND),
        (None, false) => (Msg::ALL_HAZARDS_OFF.into(), Color::SAND),
        _ => return,
    };
    canvas.paragraph(text, second, Style::BODY.color(color).centred());
}

/// The names of the two kinds that it has most of.
fn hazards_of(level: &Level) -> Option<Text> {
    let kind = |hazard| hazard_name(if hazard == Hazard::Rails { Hazard::Station } else { hazard });
    let mut names: Vec<_> =
        level.hazards.iter().filter_map(|(_, hazard)| hazard.map(kind)).collect();
    let mut take_commonest = || {
        let name = *names
            .iter()
            .max_by_key(|&name| names.iter().filter(|&other| other == name).count())?;
        names.retain(|&other| other != name);
        Some(name)
    };
    Some(match (take_commonest()?, take_commonest()) {
        (only, None) => only.into(),
        (first, Some(second)) => Msg::HAZARD_PAIR.with("first", first).with("second", second),
    })
}

impl Scene for Chooser {
    fn name(&self) -> String {
        "ducks/arenas".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(place) = shared.devices.pointed() {
            self.focus_on(place, shared);
        }
        if let step @ (-1 | 1) = shared.devices.page_turn() {
            let page = cycle(self.focus / PER_PAGE, step, self.pages());
            self.focus_on(page * PER_PAGE + self.focus % PER_PAGE, shared);
        }
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Move(way) => self.step(way, shared),
                MenuAction::Back => return Next::back(shared),
                MenuAction::Confirm => {
                    self.setup.borrow_mut().arena.clone_from(&self.entries[self.focus].key);
                    if shared.devices.pointer().is_some() {
                        // Or the rest of a double click would land in the lobby.
                        shared.guard.raise(Guard::Interlude);
                    }
                    return Next::Pop(1).confirmed(shared);
                }
                MenuAction::Clear if self.rules.party => {}
                MenuAction::Clear => {
                    self.setup.borrow_mut().party ^= true;
                    shared.mixer.play(Sound::MenuChange);
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (setup, page) = (self.setup.borrow(), self.focus / PER_PAGE);
        let (lineup, rules) = (setup.lineup(&shared.company), setup.rules(&self.rules));
        canvas.menu_screen(Msg::ALL_ARENAS);
        let pager = SCREEN.row(4, 22).column(SCREEN.width - 150, 140);
        canvas.arrows(pager);
        canvas.write(
            Msg::WINS_OF.with("wins", page as u32 + 1).with("target", self.pages() as u32),
            pager,
            Style::HEADING.centred(),
        );
        for (left, key) in [(0, Key::PAGE_UP), (pager.width / 2, Key::PAGE_DOWN)] {
            canvas.offer(pager.column(left, pager.width / 2), Spot::key(key));
        }
        for place in (page * PER_PAGE..self.entries.len()).take(PER_PAGE) {
            self.draw_entry(canvas, place, &lineup, &rules);
        }
        let places = [FACTS.column(0, 220), FACTS.after(220)];
        describe(canvas, self.entries[self.focus].arena.as_ref(), rules.party, places);
        let other_rules = if rules.party { Msg::CLASSIC_RULES } else { Msg::PARTY_RULES };
        let mut hints = vec![(Hint::Arrows, Msg::HINT_CHOOSE), (Hint::Confirm, Msg::HINT_SELECT)];
        // A rules file that asks for Party gives way only in the lobby.
        hints.extend((!self.rules.party).then_some((Hint::Clear, other_rules)));
        hints.push((Hint::Back, Msg::BACK));
        canvas.hints(&hints);
    }
}
