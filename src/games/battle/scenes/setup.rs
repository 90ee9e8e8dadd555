use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::map::Map;
use super::quest::Traveller;
use super::replay::Replay;
use super::skirmish::Skirmish;
use super::{Camp, help};
use crate::audio::{Song, Sound};
use crate::games::battle::bot::Skill;
use crate::games::battle::bout::Staging;
use crate::games::battle::campaign::{Campaign, Journeys};
use crate::games::battle::memory::{Choices, step_difficulty};
use crate::games::battle::rules::{Rules, Scenery, Side};
use crate::games::battle::scoring::SCORING;
use crate::games::battle::view::{
    Backdrop, difficulty_name, draw_plan, draw_rider, mount_of, record_text,
};
use crate::gfx::sprites::{BATTLE_LOGO_EN, BATTLE_LOGO_HR, BATTLE_LOGO_HU};
use crate::gfx::{Color, Rect, SCREEN};
use crate::stage::{Identity, Kept, Next, Question, Scene, Shared, Turns, asks_for_players};
use crate::ui::{Canvas, Choice, Hint, Language, Menu, Msg, Row, Style, Text, cycle_option};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Campaign,
    Resume,
    New,
    Difficulty,
    Opponent,
    Terrain,
    Replay,
    Help,
}

impl Item {
    fn is_a_setting(self) -> bool {
        matches!(self, Self::Difficulty | Self::Opponent | Self::Terrain)
    }
}

pub(crate) struct Setup {
    camp: Camp,
    journeys: Rc<RefCell<Kept<Journeys>>>,
    /// Whose turn it was when those were read. Renaming a profile changes both.
    read_for: Option<Identity>,
    backdrop: Backdrop,
    menu: Menu<Item>,
}

impl Setup {
    pub(crate) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let camp = Camp::new(rules, shared).with_saved_battles(shared);
        let journeys = Rc::new(RefCell::new(Kept::load(&mut shared.saves)));
        Self {
            menu: menu(&camp, None),
            backdrop: Backdrop::new(scenery(&camp)),
            camp,
            journeys,
            read_for: None,
        }
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let Choices { difficulty, opponent, ground, .. } = self.camp.choices().clone();
        match item {
            Item::Difficulty => self.camp.choose(shared, |choices| {
                choices.difficulty = step_difficulty(difficulty, step);
            }),
            Item::Opponent => self.camp.choose(shared, |choices| {
                choices.opponent =
                    cycle_option(opponent, step, &[Skill::Easy, Skill::Normal, Skill::Hard]);
            }),
            Item::Terrain => {
                self.camp.choose(shared, |choices| {
                    choices.ground = ground.stepped(step, &self.camp.rules)
                });
                self.backdrop = Backdrop::new(scenery(&self.camp));
            }
            _ => return,
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn activate(&mut self, item: Item, shared: &mut Shared) -> Next {
        let (camp, last) = (self.camp.clone(), self.camp.last.borrow().clone());
        let unfinished = camp.unfinished.borrow().battle.clone();
        let new_battle = |camp: Camp, shared: &mut Shared| {
            let opponent = camp.choices().opponent;
            Skirmish::new(camp, opponent, shared).begin()
        };
        match (item, unfinished, last.battle) {
            (Item::Campaign, ..) => {
                self.journeys.borrow_mut().refresh(&mut shared.saves);
                let traveller =
                    Traveller::new(self.turns().players(shared)[0], Rc::clone(&self.journeys));
                Next::open(Map::new(camp, traveller), shared)
            }
            (Item::Resume, Some(bout), _) => {
                Next::open(Skirmish::resume(camp, bout, shared), shared)
            }
            (Item::New, Some(_), _) => {
                let replace =
                    move |shared: &mut Shared| Next::Replace(new_battle(camp.clone(), shared));
                let question = Question::new(
                    "battle/replace",
                    Msg::REPLACE_BATTLE_QUESTION,
                    Msg::NEW_BATTLE,
                    replace,
                );
                Next::open(question, shared)
            }
            (Item::New | Item::Resume, None, _) => {
                Next::Push(new_battle(camp, shared)).confirmed(shared)
            }
            (Item::Replay, _, Some(bout)) => {
                Next::open(Replay::new(camp, &bout, last.commanders), shared)
            }
            (Item::Help, ..) => Next::open(help(&camp.rules), shared),
            (Item::Difficulty | Item::Opponent | Item::Terrain | Item::Replay, ..) => {
                self.adjust(item, 1, shared);
                Next::Stay
            }
        }
    }

    fn turns(&self) -> Turns {
        Turns { scoring: &SCORING, is_for_two: self.camp.choices().opponent.is_none() }
    }

    fn row(&self, item: Item) -> Row {
        let choices = self.camp.choices();
        match item {
            Item::Campaign => Row::button(Msg::CAMPAIGN),
            Item::Terrain => Row::setting(Msg::TERRAIN, choices.ground.name(&self.camp.rules)),
            Item::Replay => Row::button(Msg::WATCH_LAST_BATTLE),
            Item::Resume => Row::button(Msg::RESUME_BATTLE),
            Item::New => Row::button(Msg::NEW_BATTLE),
            Item::Difficulty => Row::setting(Msg::DIFFICULTY, difficulty_name(choices.difficulty)),
            Item::Opponent => Row::setting(
                Msg::OPPONENT,
                match choices.opponent {
                    None => Msg::SECOND_PLAYER.into(),
                    Some(Skill::Passive | Skill::Random | Skill::Easy) => {
                        Msg::COMPUTER.with("skill", Msg::SKILL_EASY)
                    }
                    Some(Skill::Normal) => Msg::COMPUTER.with("skill", Msg::SKILL_NORMAL),
                    Some(Skill::Hard) => Msg::COMPUTER.with("skill", Msg::SKILL_HARD),
                },
            ),
            Item::Help => Row::button(Msg::HELP),
        }
    }

    /// The line under the menu.
    fn note(&self, who: Identity) -> Text {
        let (choices, rules) = (self.camp.choices(), &self.camp.rules);
        match self.menu.focused() {
            Item::Campaign => {
                let won =
                    self.journeys.borrow().of(who.name).map_or(0, |journey| journey.won.len());
                Msg::CAMPAIGN_NOTE
                    .with("won", won as u32)
                    .with("all", Campaign::built_in().length() as u32)
            }
            Item::Terrain => Msg::TERRAIN_TEXT.into(),
            _ => if choices.opponent.is_some() { Msg::PURSES } else { Msg::PURSES_EQUAL }
                .with("own", Text::Grouped(rules.gold(choices.difficulty)))
                .with("other", Text::Grouped(rules.computer_gold.into())),
        }
    }

    fn draw_heroes(&self, canvas: &mut Canvas, players: &[Identity], shared: &Shared) {
        for (side, x) in [(Side::Left, 88), (Side::Right, 552)] {
            let idle = mount_of(Staging::default().rider(side)).idle;
            draw_rider(canvas.frame, idle.at(canvas.age + 23 * side as u32), side, (x, 186));
            if let Some(record) =
                players.get(side as usize).and_then(|&who| record_text(who, shared))
            {
                let tag =
                    Rect::new(x, 200, 0, 0).centred(canvas.measure(&record, Style::BODY) + 10, 14);
                canvas.rounded(tag, Color::INK);
                canvas.write(record, tag.moved(0, 1), Style::BODY.color(Color::YELLOW).centred());
            }
        }
    }
}

/// The focus stays on `focused` if that is still offered.
fn menu(camp: &Camp, focused: Option<Item>) -> Menu<Item> {
    let items = [
        Some(Item::Campaign),
        camp.unfinished.borrow().battle.as_ref().map(|_| Item::Resume),
        Some(Item::New),
        Some(Item::Difficulty),
        Some(Item::Opponent),
        Some(Item::Terrain),
        camp.last.borrow().battle.as_ref().map(|_| Item::Replay),
        Some(Item::Help),
    ];
    let menu = Menu::new(items.into_iter().flatten());
    let place = menu.items().iter().position(|&item| Some(item) == focused);
    menu.focused_on(place.unwrap_or(1))
}

fn scenery(camp: &Camp) -> Scenery {
    camp.choices().ground.field(&camp.rules).map_or(Scenery::Meadow, |field| field.scenery)
}

impl Scene for Setup {
    fn name(&self) -> String {
        "battle/setup".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // A battle that has just been left is the likeliest choice, not the one that replaces it.
        let offered = menu(&self.camp, Some(self.menu.focused()).filter(|&item| item != Item::New));
        if offered.items() != self.menu.items() {
            self.menu = offered;
        }
        let who = Some(self.turns().players(shared)[0]);
        if std::mem::replace(&mut self.read_for, who) != who {
            self.journeys.borrow_mut().refresh(&mut shared.saves);
        }
        if asks_for_players(!self.menu.focused().is_a_setting(), shared) {
            return self.turns().open(shared);
        }
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(item)) => return self.activate(item, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            Some(Choice::Back) => return Next::back(shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let players = self.turns().players(shared);
        self.backdrop.draw(canvas.frame, canvas.age);
        self.draw_heroes(canvas, &players, shared);
        self.backdrop.draw_weather(canvas.frame, canvas.age);
        let height = self.menu.height() + 18;
        let logo = match canvas.language {
            Language::En => BATTLE_LOGO_EN,
            Language::Hu => BATTLE_LOGO_HU,
            Language::Hr => BATTLE_LOGO_HR,
        };
        canvas.frame.draw_centred(logo, SCREEN.row(290 - height - 58, 56));
        canvas.describe(Msg::BATTLE);
        let panel = canvas.eased(SCREEN.row(290 - height, height).inset(140, 0));
        canvas.panel(panel);
        self.menu.draw(canvas, panel.row(0, self.menu.height()), |item| self.row(item));
        let line = panel.row(panel.height - 22, 16).inset(6, 0);
        canvas.write(self.note(players[0]), line, Style::BODY.color(Color::GOLD).centred());
        if let Some(field) = self.camp.choices().ground.field(&self.camp.rules) {
            draw_plan(canvas, &field.tiles, Rect::new(506, 216, 104, 74));
        }
        let card = SCREEN.row(panel.bottom() + 4, 44).inset(170, 0);
        let is_on_a_setting = self.menu.focused().is_a_setting();
        self.turns().draw_card(canvas, shared, card, !is_on_a_setting);
        let action = match is_on_a_setting {
            true => (Hint::LeftRight, Msg::HINT_CHANGE),
            false => (Hint::Confirm, Msg::HINT_SELECT),
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), action, (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }
}
