use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::fight::Fight;
use super::shop::Shop;
use super::{Camp, help};
use crate::audio::{Song, Sound};
use crate::games::battle::bot::Skill;
use crate::games::battle::memory::Choices;
use crate::games::battle::rules::{Difficulty, Rules, Side};
use crate::games::battle::scoring::SCORING;
use crate::games::battle::view::{draw_scenery, hero_cast, tint_of};
use crate::gfx::sprites::BATTLE_LOGO;
use crate::gfx::{Color, SCREEN};
use crate::stage::{Next, Question, Scene, Shared, Turns, asks_for_players};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle, cycle_option};

const DIFFICULTIES: [(Difficulty, Msg); 3] = [
    (Difficulty::Easy, Msg::GOLD_EASY),
    (Difficulty::Medium, Msg::GOLD_MEDIUM),
    (Difficulty::Hard, Msg::GOLD_HARD),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    New,
    Difficulty,
    Opponent,
    Help,
}

pub(crate) struct Setup {
    camp: Camp,
    menu: Menu<Item>,
    offers_resume: bool,
}

impl Setup {
    pub(crate) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let (choices, unfinished) =
            (RefCell::new(shared.saves.load()), RefCell::new(shared.saves.load()));
        let camp = Camp { rules, choices: Rc::new(choices), unfinished: Rc::new(unfinished) };
        let offers_resume = camp.unfinished.borrow().battle.is_some();
        Self { camp, menu: menu(offers_resume), offers_resume }
    }

    fn adjust(&self, item: Item, step: i32, shared: &mut Shared) {
        let Choices { difficulty, opponent, .. } = *self.camp.choices.borrow();
        match item {
            Item::Difficulty => self.camp.choose(shared, |choices| {
                choices.difficulty = DIFFICULTIES[cycle(difficulty as usize, step, 3)].0;
            }),
            Item::Opponent => self.camp.choose(shared, |choices| {
                choices.opponent =
                    cycle_option(opponent, step, &[Skill::Easy, Skill::Normal, Skill::Hard]);
            }),
            _ => return,
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn activate(&self, item: Item, shared: &mut Shared) -> Next {
        let camp = self.camp.clone();
        let unfinished = camp.unfinished.borrow().battle.clone();
        match (item, unfinished) {
            (Item::Resume, Some(bout)) => Next::open(Fight::new(camp, bout, shared), shared),
            (Item::New, Some(_)) => {
                let shop = move |_: &mut Shared| Next::Replace(Box::new(Shop::first(camp.clone())));
                Next::open(
                    Question::new(
                        "battle/replace",
                        Msg::REPLACE_BATTLE_QUESTION,
                        Msg::NEW_BATTLE,
                        shop,
                    ),
                    shared,
                )
            }
            (Item::New | Item::Resume, None) => Next::open(Shop::first(camp), shared),
            (Item::Help, _) => Next::open(help(&camp.rules), shared),
            (Item::Difficulty | Item::Opponent, _) => {
                self.adjust(item, 1, shared);
                Next::Stay
            }
        }
    }

    fn turns(&self) -> Turns {
        Turns { scoring: &SCORING, is_for_two: self.camp.choices.borrow().opponent.is_none() }
    }

    fn row(&self, item: Item) -> Row {
        let choices = self.camp.choices.borrow();
        match item {
            Item::Resume => Row::button(Msg::RESUME_BATTLE),
            Item::New => Row::button(Msg::NEW_BATTLE),
            Item::Difficulty => {
                Row::setting(Msg::DIFFICULTY, DIFFICULTIES[choices.difficulty as usize].1)
            }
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
}

fn menu(offers_resume: bool) -> Menu<Item> {
    let items = [Item::Resume, Item::New, Item::Difficulty, Item::Opponent, Item::Help];
    Menu::new(items.into_iter().skip(usize::from(!offers_resume)))
}

impl Scene for Setup {
    fn name(&self) -> String {
        "battle/setup".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let has_unfinished = self.camp.unfinished.borrow().battle.is_some();
        if has_unfinished != self.offers_resume {
            (self.menu, self.offers_resume) = (menu(has_unfinished), has_unfinished);
        }
        if asks_for_players(
            !matches!(self.menu.focused(), Item::Difficulty | Item::Opponent),
            shared,
        ) {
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
        draw_scenery(canvas.frame, canvas.age);
        for (side, x) in [(Side::Left, 52), (Side::Right, 540)] {
            let picture = hero_cast(side).idle.frame(canvas.age / 14).tinted(tint_of(side));
            canvas.frame.draw(picture.mirrored(side == Side::Right), x, 176);
        }
        canvas.frame.draw_centred(BATTLE_LOGO, SCREEN.row(52, 56));
        canvas.describe(Msg::BATTLE);
        let panel = canvas.eased(SCREEN.row(126, self.menu.height() + 24).inset(124, 0));
        canvas.panel(panel);
        self.menu.draw(canvas, panel.row(0, self.menu.height()), |item| self.row(item));
        let (choices, rules) = (self.camp.choices.borrow(), &self.camp.rules);
        let purses = if choices.opponent.is_some() { Msg::PURSES } else { Msg::PURSES_EQUAL };
        let purses = purses
            .with("own", Text::Grouped(rules.gold(choices.difficulty)))
            .with("other", Text::Grouped(rules.computer_gold.into()));
        canvas.write(
            purses,
            panel.row(panel.height - 26, 16),
            Style::BODY.color(Color::GOLD).centred(),
        );
        self.turns().draw_card(canvas, shared, SCREEN.row(panel.bottom() + 6, 44).inset(170, 0));
        let action = match self.menu.focused() {
            Item::Difficulty | Item::Opponent => (Hint::LeftRight, Msg::HINT_CHANGE),
            _ => (Hint::Confirm, Msg::HINT_SELECT),
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), action, (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }
}
