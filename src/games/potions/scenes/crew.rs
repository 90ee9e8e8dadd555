//! Who takes the four places of a game for several.

use std::rc::Rc;
use std::sync::Arc;

use super::SharedMemory;
use super::play::Play;
use crate::audio::{Song, Sound};
use crate::base::TICKS_PER_SECOND;
use crate::games::potions::bot::Skill;
use crate::games::potions::plan::{Member, Plan, title_of};
use crate::games::potions::rules::{Kind, MOST_PLAYERS, Room, Rules, Variant};
use crate::games::potions::scoring::SCORING;
use crate::games::potions::view::{Pose, difficulty_name, draw_apprentice, draw_backdrop, song_of};
use crate::gfx::{Color, Rect};
use crate::stage::{
    Identity, Join, Next, PLAYERS_BY_SELECT_HINT, PLAYERS_HINT, Scene, Shared, asks_for_players,
};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const MENU: Rect = Rect::new(10, 161, 340, 175);
const ABOUT: Rect = Rect::new(358, 161, 272, 175);
const BOTS: [(Skill, Msg); 3] = [
    (Skill::Easy, Msg::SKILL_EASY),
    (Skill::Normal, Msg::SKILL_NORMAL),
    (Skill::Hard, Msg::SKILL_HARD),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Person(Identity),
    /// Of [`BOTS`].
    Bot(usize),
    Free,
}

#[derive(Clone, Copy)]
enum Item {
    Start,
    Place(usize),
    Difficulty,
    Join,
}

pub(super) struct Crew {
    rules: Arc<Rules>,
    memory: SharedMemory,
    variant: Variant,
    /// As they were when the places were shared out.
    joined: Vec<Identity>,
    usual: [Place; MOST_PLAYERS],
    places: [Place; MOST_PLAYERS],
    menu: Menu<Item>,
}

fn joined(shared: &Shared) -> Vec<Identity> {
    shared.company.people().map(|person| person.who).collect()
}

/// Of more than four, those who have played least tonight. With nobody, there is a guest for each
/// pad. Someone alone gets a bot.
fn usual_places(shared: &Shared) -> [Place; MOST_PLAYERS] {
    let mut people = shared.queue_for(&SCORING);
    if people.is_empty() {
        people.extend(
            (0..shared.devices.connected_pads().count().clamp(1, MOST_PLAYERS))
                .map(Identity::guest),
        );
    }
    people.truncate(MOST_PLAYERS);
    people.sort_by_key(|who| who.seat());
    std::array::from_fn(|place| match people.get(place) {
        Some(&who) => Place::Person(who),
        None if place == 1 => Place::Bot(1),
        None => Place::Free,
    })
}

fn members(places: &[Place], kind: Kind) -> Vec<Member> {
    let person = |who| Member::person(who, kind);
    let people = places.iter().filter_map(|place| match *place {
        Place::Person(who) => Some(person(who)),
        _ => None,
    });
    let (mut everyone, mut crew) = (people.collect::<Vec<_>>(), Vec::new());
    for place in places {
        match *place {
            Place::Person(who) => crew.push(person(who)),
            Place::Bot(skill) => {
                everyone.push(Member::bot(BOTS[skill].0, &everyone));
                crew.extend(everyone.last());
            }
            Place::Free => {}
        }
    }
    crew
}

/// For a playlist, which has no set-up screen.
pub(crate) fn crew_of_those_here(kind: Kind, shared: &Shared) -> Vec<Member> {
    members(&usual_places(shared), kind)
}

impl Crew {
    pub(super) fn new(
        rules: Arc<Rules>,
        variant: Variant,
        memory: &SharedMemory,
        shared: &Shared,
    ) -> Self {
        let places = (0..MOST_PLAYERS).map(Item::Place);
        let menu = Menu::new(
            [Item::Start].into_iter().chain(places).chain([Item::Difficulty, Item::Join]),
        );
        let (joined, places) = (joined(shared), usual_places(shared));
        Self { rules, memory: Rc::clone(memory), variant, joined, usual: places, places, menu }
    }

    fn room(&self) -> Room {
        if self.variant.kind == Kind::Coop { Room::Greenhouse } else { Room::Tower }
    }

    fn plan(&self) -> Option<Plan> {
        Plan::new(Arc::clone(&self.rules), self.variant, members(&self.places, self.variant.kind))
            .ok()
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        match item {
            Item::Place(index) => {
                let guests =
                    (0..MOST_PLAYERS).map(Identity::guest).filter(|_| self.joined.is_empty());
                let people = self.joined.iter().copied().chain(guests).map(Place::Person);
                let is_open =
                    |place: &Place| *place == self.places[index] || !self.places.contains(place);
                let others = (0..BOTS.len()).map(Place::Bot).chain([Place::Free]);
                let choices: Vec<_> = people.filter(is_open).chain(others).collect();
                let now =
                    choices.iter().position(|&place| place == self.places[index]).unwrap_or(0);
                self.places[index] = choices[cycle(now, step, choices.len())];
            }
            Item::Difficulty => {
                self.variant.difficulty =
                    cycle(self.variant.difficulty, step, self.rules.difficulties.len());
            }
            Item::Start | Item::Join => return,
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn row(&self, item: Item) -> Row {
        match item {
            Item::Start => Row::button(Msg::START_BREWING),
            Item::Place(index) => {
                let taker: Text = match self.places[index] {
                    Place::Person(who) => who.label(),
                    Place::Bot(skill) => Msg::BOT_OF_SKILL.with("skill", BOTS[skill].1),
                    Place::Free => Msg::NOBODY.into(),
                };
                Row::setting(Msg::CREW_PLACE.with("number", index as u32 + 1), taker)
            }
            Item::Difficulty => {
                Row::setting(Msg::DIFFICULTY, difficulty_name(&self.rules, self.variant.difficulty))
            }
            Item::Join => Row::button(Msg::JOIN_OR_LEAVE),
        }
    }

    fn draw_crew(&self, canvas: &mut Canvas) {
        let crew = members(&self.places, self.variant.kind);
        for (place, member) in (0..).zip(&crew) {
            let x = 320 + 130 * place - 65 * (crew.len() as i32 - 1);
            let bob = [0, 1, 2, 3, 2, 1][(canvas.age as usize / 10 + 2 * place as usize) % 6];
            draw_apprentice(canvas.frame, member.who, Pose::Idle, (x, 108 + bob), canvas.age);
            let (name, tint) = (member.name(), member.who.colour.tint());
            let tag = Rect::new(x, 132, 0, 0).centred(canvas.measure(&name, Style::BODY) + 12, 15);
            canvas.outlined_bevel(tag, tint.main(), tint.lightest());
            canvas.write(name, tag.moved(0, 1), Style::DARK.centred());
        }
    }
}

impl Scene for Crew {
    fn name(&self) -> String {
        "potions/crew".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // After a game, it may be someone else's turn.
        let now = (joined(shared), usual_places(shared));
        if (&self.joined, self.usual) != (&now.0, now.1) {
            ((self.joined, self.usual), self.places) = (now.clone(), now.1);
        }
        if asks_for_players(matches!(self.menu.focused(), Item::Start | Item::Join), shared) {
            return Next::open(Join::new(shared), shared);
        }
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Start)) => match self.plan() {
                Some(plan) => return Next::open(Play::new(plan, &self.memory, shared), shared),
                None => {
                    shared.mixer.play(Sound::MenuRefuse);
                    shared.notices.post(Msg::CREW_TOO_SMALL);
                }
            },
            Some(Choice::Activate(Item::Join)) => return Next::open(Join::new(shared), shared),
            Some(Choice::Activate(item)) => self.adjust(item, 1, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        draw_backdrop(canvas.frame, self.room(), canvas.age);
        canvas.banner(title_of(self.variant.kind, &self.rules), 28);
        self.draw_crew(canvas);
        let (panel, about) = (canvas.eased(MENU), canvas.eased(ABOUT));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| self.row(item));
        canvas.panel(about);
        let seconds = self.rules.versus.combination_ticks.div_ceil(TICKS_PER_SECOND);
        let points: [Text; 3] = match self.variant.kind {
            Kind::Coop => [Msg::COOP_ORDERS, Msg::COOP_PASSING, Msg::COOP_LINE].map(Text::from),
            _ => [
                Msg::RIVALS_STREAM.into(),
                Msg::RIVALS_COMBINATION.with("seconds", seconds),
                Msg::RIVALS_FAINTING.into(),
            ],
        };
        for (row, point) in (0..).zip(points) {
            let place = about.inset(10, 7).row(54 * row, 53);
            canvas.paragraph(point, place, Style::BODY.color(Color::MIST));
        }
        let [action, players] = match self.menu.focused() {
            Item::Place(_) | Item::Difficulty => {
                [(Hint::LeftRight, Msg::HINT_CHANGE), PLAYERS_BY_SELECT_HINT]
            }
            Item::Start | Item::Join => [(Hint::Confirm, Msg::HINT_SELECT), PLAYERS_HINT],
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), action, players, (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(song_of(self.room()))
    }
}
