use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::play::Play;
use crate::base::Random;
use crate::games::battle::bout::{Encounter, Staging};
use crate::games::battle::duel::Duel;
use crate::games::battle::memory::{self, Ground};
use crate::games::battle::rules::{Difficulty, Rules, Setting};
use crate::games::battle::rules::{Scenery, Side};
use crate::games::battle::scenes::Camp;
use crate::games::battle::view::difficulty_name;
use crate::games::battle::view::{Backdrop, draw_rider, mount_of};
use crate::gfx::Rect;
use crate::stage::Shared;
use crate::stage::online::{Cast, Contender, Match, Table, TableRow, Vignette};
use crate::store::{FileError, Node, RulesFile};
use crate::ui::Canvas;
use crate::ui::Msg;

#[derive(Serialize, Deserialize)]
struct Choices {
    difficulty: Difficulty,
    ground: Ground,
}

pub(in crate::games::battle) struct BattleTable {
    rules: Arc<Rules>,
    choices: Choices,
    vignette: Vignette<Scenery>,
}

impl BattleTable {
    pub(in crate::games::battle) fn new(rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let memory::Choices { difficulty, ground, .. } = shared.saves.load();
        Self { vignette: Vignette::new(), rules, choices: Choices { difficulty, ground } }
    }
}

impl Table for BattleTable {
    fn choices(&self) -> Value {
        json!(self.choices)
    }

    fn adopt(&mut self, choices: Value) {
        serde_json::from_value(choices).into_iter().for_each(|choices| self.choices = choices);
    }

    fn rows(&self) -> Vec<TableRow> {
        vec![
            TableRow::new(Msg::DIFFICULTY, difficulty_name(self.choices.difficulty)),
            TableRow::new(Msg::TERRAIN, self.choices.ground.name(&self.rules)),
        ]
    }

    fn adjust(&mut self, row: usize, step: i32) {
        let Choices { difficulty, ground } = &mut self.choices;
        match row {
            0 => *difficulty = memory::step_difficulty(*difficulty, step),
            _ => *ground = ground.stepped(step, &self.rules),
        }
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn draw_preview(&self, canvas: &mut Canvas, _: &[Contender], area: Rect) {
        let scenery =
            self.choices.ground.field(&self.rules).map(|field| field.scenery).unwrap_or_default();
        self.vignette.draw(canvas, area, scenery, (320, 96), |canvas| {
            Backdrop::new(scenery).draw(canvas.frame, 0);
            for (side, x) in Side::BOTH.into_iter().zip([270, 370]) {
                draw_rider(
                    canvas.frame,
                    mount_of(Staging::default().rider(side)).idle.at(0),
                    side,
                    (x, 156),
                );
            }
        });
    }

    fn invite(&self, _: &[Contender], _: &mut Shared) -> Value {
        json!({"choices": self.choices, "rules": *self.rules})
    }

    fn begin(
        &mut self,
        invitation: &Node,
        cast: Cast,
        shared: &mut Shared,
    ) -> Result<Box<dyn Match>, FileError> {
        let Choices { difficulty, ground } = invitation.key("choices").parse()?;
        let rules = Rules::parse_whole(&invitation.key("rules"))?;
        let players =
            cast.players[..].try_into().map_err(|_| invitation.error(Msg::FILE_NO_MATCH))?;
        let mut random = Random::new(cast.seed);
        let (scenery, terrain) = ground.lay_out(&rules, &mut random);
        let setting = Encounter {
            rules: Arc::clone(&rules),
            forces: Default::default(),
            setting: Setting { terrain, limit: None },
            staging: Staging { scenery, ..Staging::default() },
            opponent: None,
        };
        let duel = Duel::new(setting, rules.gold(difficulty), players, random.seed());
        Ok(Box::new(Play::new(duel, Camp::new(rules, shared), cast, shared)))
    }
}
