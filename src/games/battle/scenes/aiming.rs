//! What the cursor would do, and showing that before it is done.

use crate::base::Tile;
use crate::games::battle::rules::{
    Attribute, Battle, BlowKind, Casting, Command, Effect, Refusal, Target, Tiles, steps_between,
};
use crate::games::battle::view::{
    Marks, draw_preview, draw_status, refusal_text, spell_text, tile_area,
};
use crate::gfx::sprites::{INTENT_CAST, INTENT_FORBIDDEN, INTENT_MELEE, INTENT_MOVE, INTENT_SHOOT};
use crate::gfx::{Color, Sprite};
use crate::ui::{Canvas, Hint, Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The current stack moves or attacks.
    Stack,
    Strike,
    Spell(usize),
    /// The second half of a teleport.
    Destination {
        spell: usize,
        from: Tile,
    },
}

/// What Enter on a tile comes to.
pub(super) enum Step {
    Command(Command),
    Aim(Aim),
}

impl Aim {
    /// A command that comes back has yet to pass the rules.
    pub(super) fn step_at(self, battle: &Battle, tile: Tile) -> Result<Step, Refusal> {
        let is_enemy = battle
            .stack_at(tile)
            .is_some_and(|stack| battle.stacks[stack].side != battle.side_to_act());
        Ok(Step::Command(match self {
            Self::Stack if is_enemy => Command::Attack(tile),
            Self::Stack => Command::Move(tile),
            Self::Strike => Command::Strike(tile),
            Self::Spell(spell) if battle.rules.spells[spell].effect == Effect::Teleport => {
                battle.spell_targets(Casting::new(spell, Some(tile)))?;
                return Ok(Step::Aim(Self::Destination { spell, from: tile }));
            }
            Self::Spell(spell) => Command::Cast(Casting::new(spell, Some(tile))),
            Self::Destination { spell, from } => {
                Command::Cast(Casting { to: Some(tile), ..Casting::new(spell, Some(from)) })
            }
        }))
    }

    /// The stacks worth a look, for the key that jumps from one to the next.
    pub(super) fn stops(self, battle: &Battle) -> Vec<Tile> {
        let is_for_own =
            matches!(self, Self::Spell(spell) if battle.rules.spells[spell].target == Target::Own);
        let side = if is_for_own { battle.side_to_act() } else { battle.side_to_act().other() };
        let mut stacks: Vec<_> = battle.living(side).collect();
        stacks.sort_by_key(|&stack| {
            self == Self::Stack && battle.kind_of_attack(battle.current(), stack).is_err()
        });
        stacks.into_iter().map(|stack| battle.stacks[stack].at).collect()
    }

    pub(super) fn marks(self, battle: &Battle, cursor: Tile) -> Marks {
        let mut marks = Marks { cursor: Some(cursor), ..Marks::default() };
        match self {
            Self::Stack => {
                (marks.open, marks.path) =
                    (battle.reach(battle.current()), battle.path(battle.current(), cursor));
                let enemy = battle
                    .stack_at(cursor)
                    .filter(|&stack| battle.stacks[stack].side != battle.side_to_act());
                marks.danger = enemy.map_or_else(Tiles::default, |enemy| battle.reach(enemy));
            }
            Self::Strike => marks.open = self.stops(battle).into_iter().collect(),
            Self::Destination { .. } => marks.open = battle.free_tiles(),
            Self::Spell(spell) => match &battle.rules.spells[spell] {
                spell if spell.target == Target::Everyone => marks.danger = !battle.free_tiles(),
                spell if spell.target == Target::Area => {
                    marks.danger = Tiles::ALL
                        .iter()
                        .filter(|&tile| steps_between(tile, cursor) <= spell.radius)
                        .collect();
                }
                _ => {
                    marks.open = Tiles::ALL
                        .iter()
                        .filter(|&tile| {
                            battle.spell_targets(Casting::new(spell, Some(tile))).is_ok()
                        })
                        .collect()
                }
            },
        }
        marks
    }

    /// The sign on the tile, the preview beside it and the line under the field.
    pub(super) fn draw(self, canvas: &mut Canvas, battle: &Battle, cursor: Tile) {
        if self == Self::Stack && battle.stack_at(cursor) == Some(battle.current()) {
            let prompt = Msg::AIM_TURN.with("name", battle.unit(battle.current()).name());
            return draw_status(canvas, Some(Hint::Arrows), prompt, Color::WHITE);
        }
        let forecast = self.step_at(battle, cursor).and_then(|step| match step {
            Step::Command(command) => Ok(Some((command, battle.preview(command)?))),
            Step::Aim(_) => Ok(None),
        });
        let (sign, words, color) = match &forecast {
            Ok(_) => self.intent(battle, cursor),
            Err(refusal) => (INTENT_FORBIDDEN, refusal_text(*refusal).into(), Color::CORAL),
        };
        canvas.frame.draw(sign, tile_area(cursor).x - 2, tile_area(cursor).y - 3);
        draw_status(canvas, forecast.is_ok().then_some(Hint::Confirm), words, color);
        if let Ok(Some((command, forecasts))) = forecast {
            draw_preview(canvas, battle, command, &forecasts, cursor);
        }
    }

    fn intent(self, battle: &Battle, cursor: Tile) -> (Sprite, Text, Color) {
        let side = battle.side_to_act();
        let is_beside_enemy = battle
            .living(side.other())
            .any(|enemy| steps_between(battle.stacks[enemy].at, cursor) == 1);
        let attack =
            battle.stack_at(cursor).map(|target| battle.kind_of_attack(battle.current(), target));
        let (sign, words) = match (self, attack) {
            (Self::Stack, None) if is_beside_enemy => {
                return (INTENT_MOVE, Msg::AIM_MOVE_BESIDE.into(), Color::YELLOW);
            }
            (Self::Stack, None) => (INTENT_MOVE, Msg::AIM_MOVE.into()),
            (Self::Stack, Some(Ok(BlowKind::Shot))) => (INTENT_SHOOT, Msg::AIM_SHOOT.into()),
            (Self::Stack, Some(_)) => (INTENT_MELEE, Msg::AIM_ATTACK.into()),
            (Self::Strike, _) => (
                INTENT_MELEE,
                Msg::STRIKE_TEXT.with("amount", Text::Grouped(battle.strike_damage(side))),
            ),
            (Self::Spell(spell), _) => (
                INTENT_CAST,
                spell_text(
                    &battle.rules.spells[spell],
                    Some(battle.attribute(side, Attribute::Power)),
                ),
            ),
            (Self::Destination { .. }, _) => (INTENT_CAST, Msg::AIM_DESTINATION.into()),
        };
        (sign, words, Color::WHITE)
    }
}
