use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::{Value, json};

use super::play::Play;
use crate::games::potions::bot::Skill;
use crate::games::potions::plan::{Member, Plan, title_of};
use crate::games::potions::rules::Room;
use crate::games::potions::rules::{Kind, MOST_PLAYERS, Rules, Variant};
use crate::games::potions::view::difficulty_name;
use crate::games::potions::view::{Pose, draw_apprentice, draw_backdrop};
use crate::gfx::Rect;
use crate::stage::Identity;
use crate::stage::Shared;
use crate::stage::online::{BotSkill, Cast, Contender, Match, Table, TableRow, Vignette};
use crate::store::{FileError, Node, RulesFile};
use crate::ui::Canvas;
use crate::ui::{Msg, Text, cycle};

pub(in crate::games::potions) struct PotionTable {
    rules: Arc<Rules>,
    variant: Variant,
    vignette: Vignette<Kind>,
}

impl PotionTable {
    pub(in crate::games::potions) fn new(rules: Arc<Rules>, difficulty: usize) -> Self {
        Self {
            vignette: Vignette::new(),
            rules,
            variant: Variant { kind: Kind::Versus, difficulty },
        }
    }
}

pub(super) fn skill_of(skill: BotSkill) -> Skill {
    match skill {
        BotSkill::Random | BotSkill::Easy => Skill::Easy,
        BotSkill::Normal => Skill::Normal,
        BotSkill::Hard => Skill::Hard,
    }
}

impl Table for PotionTable {
    fn choices(&self) -> Value {
        json!(self.variant)
    }

    fn adopt(&mut self, choices: Value) {
        if let Some(Variant { kind, difficulty }) =
            serde_json::from_value(choices).ok().filter(|one: &Variant| one.kind.is_for_several())
        {
            self.variant =
                Variant { kind, difficulty: difficulty.min(self.rules.difficulties.len() - 1) };
        }
    }

    fn rows(&self) -> Vec<TableRow> {
        vec![
            TableRow::new(Msg::MODE, title_of(self.variant.kind, &self.rules)),
            TableRow::new(Msg::DIFFICULTY, difficulty_name(&self.rules, self.variant.difficulty)),
        ]
    }

    fn adjust(&mut self, row: usize, step: i32) {
        let Variant { kind, difficulty } = &mut self.variant;
        match row {
            0 => *kind = if *kind == Kind::Coop { Kind::Versus } else { Kind::Coop },
            _ => *difficulty = cycle(*difficulty, step, self.rules.difficulties.len()),
        }
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=MOST_PLAYERS
    }

    fn draw_preview(&self, canvas: &mut Canvas, _: &[Contender], area: Rect) {
        let kind = self.variant.kind;
        self.vignette.draw(canvas, area, kind, (320, 150), |canvas| {
            draw_backdrop(canvas.frame, Room::ALL[usize::from(kind == Kind::Coop)], 0);
            for (seat, at) in [(270, 160), (370, 150)].into_iter().enumerate() {
                let pose = if kind == Kind::Coop || seat == 1 { Pose::Proud } else { Pose::Idle };
                draw_apprentice(canvas.frame, Identity::guest(seat), pose, at, 0);
            }
        });
    }

    fn invite(&self, _: &[Contender], _: &mut Shared) -> Value {
        json!({"variant": self.variant, "rules": *self.rules})
    }

    fn begin(
        &mut self,
        invitation: &Node,
        cast: Cast,
        shared: &mut Shared,
    ) -> Result<Box<dyn Match>, FileError> {
        let variant: Variant = invitation.key("variant").parse()?;
        let rules = Rules::parse_whole(&invitation.key("rules"))?;
        let member = |one: &Contender| match one.bot {
            Some(skill) => Member { who: one.who, bot: Some(skill_of(skill)), auto: false },
            None => Member::person(one.who, variant.kind),
        };
        let plan = Plan::new(rules, variant, cast.players.iter().map(member).collect());
        let plan = plan.map_err(|why| invitation.error(Text::verbatim(why)))?;
        match variant.kind.is_for_several() {
            true => Ok(Box::new(Play::new(plan, cast, shared))),
            false => Err(invitation.error(Msg::FILE_NO_MATCH)),
        }
    }
}
