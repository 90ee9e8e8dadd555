use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::play::Play;
use super::quizmaster::Quizmaster;
use crate::games::quiz::Quiz;
use crate::games::quiz::bank::built_in;
use crate::games::quiz::broadcast::Broadcast;
use crate::games::quiz::flow::{Flow, Memory, Pacing};
use crate::games::quiz::rules::{HARDEST, Rules, difficulty};
use crate::games::quiz::view::party::draw_studio;
use crate::gfx::Rect;
use crate::input::Seats;
use crate::stage::Shared;
use crate::stage::online::{Cast, Contender, Match, Table, TableRow, Vignette};
use crate::store::{FileError, Node, RulesFile};
use crate::ui::Canvas;
use crate::ui::{Language, Msg, Text, cycle, cycle_option};

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Choices {
    #[serde(deserialize_with = "difficulty")]
    difficulty: u32,
    /// Of the built-in questions. `None` is the bank that the host's quiz is set to.
    language: Option<Language>,
}

#[derive(Deserialize)]
struct Terms {
    choices: Choices,
    /// Of the questions that another machine would ask in the host's place.
    hosts_language: Language,
}

pub(crate) struct QuizTable {
    quiz: Quiz,
    vignette: Vignette<()>,
    choices: Choices,
}

impl QuizTable {
    pub(crate) fn new(quiz: Quiz, shared: &mut Shared) -> Self {
        let difficulty = shared.saves.load::<Memory>().party.difficulty;
        Self { vignette: Vignette::new(), quiz, choices: Choices { difficulty, language: None } }
    }
}

impl Table for QuizTable {
    fn choices(&self) -> Value {
        json!(self.choices)
    }

    fn adopt(&mut self, choices: Value) {
        self.choices = serde_json::from_value(choices).unwrap_or(self.choices);
    }

    fn rows(&self) -> Vec<TableRow> {
        let Choices { difficulty, language } = self.choices;
        let questions =
            language.map_or(Msg::HOSTS_QUESTIONS.into(), |one| Text::verbatim(one.own_name()));
        vec![TableRow::new(Msg::DIFFICULTY, difficulty), TableRow::new(Msg::QUESTIONS, questions)]
    }

    fn adjust(&mut self, row: usize, step: i32) {
        let Choices { difficulty, language } = &mut self.choices;
        match row {
            0 => *difficulty = cycle(*difficulty as usize - 1, step, HARDEST as usize) as u32 + 1,
            _ => *language = cycle_option(*language, step, &Language::ALL),
        }
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=Seats::COUNT
    }

    fn draw_preview(&self, canvas: &mut Canvas, _: &[Contender], area: Rect) {
        self.vignette.draw(canvas, area, (), (320, 124), draw_studio);
    }

    fn invite(&self, _: &[Contender], shared: &mut Shared) -> Value {
        json!({"rules": *self.quiz.rules.get(), "choices": self.choices, "hosts_language": shared.language()})
    }

    fn begin(
        &mut self,
        invitation: &Node,
        cast: Cast,
        shared: &mut Shared,
    ) -> Result<Box<dyn Match>, FileError> {
        let rules = Rules::parse_whole(&invitation.key("rules"))?;
        let Terms { choices: Choices { difficulty, language }, hosts_language } =
            invitation.parse()?;
        if !self.seats().contains(&cast.players.len()) {
            return Err(invitation.error(Msg::FILE_NO_MATCH));
        }
        let bank = match language {
            None if cast.is_hosts => Flow::new(&self.quiz, Pacing::Suspense, shared).bank,
            _ => built_in(language.unwrap_or(hosts_language)),
        };
        let master = Quizmaster::new(bank, &rules.party, difficulty, shared);
        Ok(Box::new(Play::new(
            Broadcast::new(&rules.party, cast.players.clone(), cast.seed),
            master,
            cast,
        )))
    }
}
