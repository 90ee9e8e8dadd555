//! What the cursor would do, and showing that before it is done.

use crate::base::Tile;
use crate::games::battle::rules::{
    Attribute, Battle, BlowKind, Casting, Command, Effect, Feature, Refusal, Target, Tiles,
    steps_between,
};
use crate::games::battle::view::{
    Marks, arrival_text, draw_preview, draw_status, feature_text, ground_text, refusal_text,
    spell_text, tile_area, tile_number,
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
    /// Several dead stacks lie there, and one of these is to be chosen.
    Choose(Vec<Casting>),
}

impl Aim {
    /// A command that comes back has yet to pass the rules.
    pub(super) fn step_at(self, battle: &Battle, tile: Tile) -> Result<Step, Refusal> {
        Ok(Step::Command(match self {
            Self::Stack if enemy_at(battle, tile).is_some() => Command::Attack(tile),
            Self::Stack => Command::Move(tile),
            Self::Strike => Command::Strike(tile),
            Self::Spell(spell) => {
                let casting = Casting::new(spell, Some(tile));
                battle.spell_targets(casting)?;
                match castings_by_unit(battle, casting) {
                    _ if battle.rules.spells[spell].effect == Effect::Teleport => {
                        return Ok(Step::Aim(Self::Destination { spell, from: tile }));
                    }
                    several if several.len() > 1 => return Ok(Step::Choose(several)),
                    _ => Command::Cast(casting),
                }
            }
            Self::Destination { spell, from } => {
                Command::Cast(Casting { to: Some(tile), ..Casting::new(spell, Some(from)) })
            }
        }))
    }

    /// The tiles worth a look, the likeliest first, for the key that jumps from one to the next.
    pub(super) fn stops(self, battle: &Battle) -> Vec<Tile> {
        let (current, side) = (battle.current(), battle.side_to_act());
        let spell = if let Self::Spell(spell) = self { Some(spell) } else { None };
        let for_own = spell.filter(|&spell| battle.rules.spells[spell].target == Target::Own);
        let heals = spell.is_some_and(|spell| battle.rules.spells[spell].effect == Effect::Heal);
        let is_a_target = |&index: &usize| match (for_own, &battle.stacks[index]) {
            (Some(spell), stack) => {
                let casting =
                    Casting { unit: Some(stack.unit), ..Casting::new(spell, Some(stack.at)) };
                stack.side == side && battle.spell_targets(casting).is_ok()
            }
            (None, stack) => stack.side != side && stack.is_alive(),
        };
        let mut stacks: Vec<_> = (0..battle.stacks.len()).filter(is_a_target).collect();
        stacks.sort_by_key(|&index| {
            let (stack, here) = (&battle.stacks[index], battle.stacks[current].at);
            let is_out_of_reach =
                self == Self::Stack && battle.kind_of_attack(current, index).is_err();
            let need = (heals && stack.is_alive(), heals && stack.health == stack.full_health);
            (
                is_out_of_reach,
                need,
                steps_between(here, stack.at),
                here.distance(stack.at),
                tile_number(stack.at),
            )
        });
        let mut tiles: Vec<_> = stacks.into_iter().map(|stack| battle.stacks[stack].at).collect();
        tiles.dedup();
        tiles
    }

    pub(super) fn marks(self, battle: &Battle, cursor: Tile) -> Marks {
        let current = battle.current();
        let mut marks = Marks { cursor: Some(cursor), chosen: Some(current), ..Marks::default() };
        match self {
            Self::Stack => {
                (marks.open, marks.path) = (battle.reach(current), battle.path(current, cursor));
                marks.risky = marks.open & beside_enemies(battle);
                if let Some(enemy) = enemy_at(battle, cursor) {
                    (marks.danger, marks.threats) = (battle.reach(enemy), battle.threats(enemy));
                }
            }
            Self::Destination { .. } => {
                (marks.open, marks.is_at_the_ground) = (battle.free_tiles(), true)
            }
            Self::Spell(spell) if !battle.rules.spells[spell].needs_a_tile() => {
                let touched = battle.spell_targets(Casting::new(spell, None)).unwrap_or_default();
                marks.danger = touched.into_iter().map(|stack| battle.stacks[stack].at).collect();
            }
            Self::Spell(spell) if battle.rules.spells[spell].target == Target::Area => {
                let radius = battle.rules.spells[spell].radius;
                marks.is_at_the_ground = true;
                marks.danger = Tiles::ALL
                    .iter()
                    .filter(|&tile| steps_between(tile, cursor) <= radius)
                    .collect();
            }
            Self::Strike | Self::Spell(_) => marks.open = self.stops(battle).into_iter().collect(),
        }
        marks
    }

    /// The sign on the tile, the preview beside it and the line under the field.
    pub(super) fn draw(self, canvas: &mut Canvas, battle: &Battle, cursor: Tile) {
        if self == Self::Stack && battle.stack_at(cursor) == Some(battle.current()) {
            let prompt = Msg::AIM_TURN.with("name", battle.unit(battle.current()).name());
            return draw_status(canvas, Some(Hint::Arrows), prompt, Color::WHITE);
        }
        let step = self.step_at(battle, cursor);
        let is_a_choice = matches!(step, Ok(Step::Choose(_)));
        let forecast = step.and_then(|step| match step {
            Step::Command(command) => Ok(Some((command, battle.preview(command)?))),
            Step::Aim(_) | Step::Choose(_) => Ok(None),
        });
        let (sign, words, color) = match &forecast {
            Ok(_) if is_a_choice => (INTENT_CAST, Msg::AIM_GRAVES.into(), Color::WHITE),
            Ok(_) => self.intent(battle, cursor),
            Err(Refusal::TooFar) if let Some(arrival) = arrival_text(battle, cursor) => {
                (INTENT_FORBIDDEN, arrival, Color::YELLOW)
            }
            Err(refusal) => (INTENT_FORBIDDEN, refusal_text(*refusal).into(), Color::CORAL),
        };
        canvas.frame.draw(sign, tile_area(cursor).x - 4, tile_area(cursor).y - 5);
        draw_status(canvas, forecast.is_ok().then_some(Hint::Confirm), words, color);
        if let Ok(Some((command, forecasts))) = forecast {
            draw_preview(canvas, battle, command, &forecasts, cursor);
        }
    }

    fn intent(self, battle: &Battle, cursor: Tile) -> (Sprite, Text, Color) {
        let side = battle.side_to_act();
        let attack =
            battle.stack_at(cursor).map(|target| battle.kind_of_attack(battle.current(), target));
        let (sign, words) = match (self, attack) {
            (Self::Stack, None) => return move_intent(battle, cursor),
            (Self::Stack, Some(Ok(BlowKind::Shot))) => (INTENT_SHOOT, Msg::AIM_SHOOT.into()),
            (Self::Stack, Some(_)) => (INTENT_MELEE, Msg::AIM_ATTACK.into()),
            (Self::Strike, _) => (
                INTENT_MELEE,
                Msg::STRIKE_TEXT.with("amount", Text::Grouped(battle.strike_damage(side))),
            ),
            (Self::Spell(spell), _) => {
                let power = battle.attribute(side, Attribute::Power);
                (INTENT_CAST, spell_text(&battle.rules.spells[spell], Some(power)))
            }
            (Self::Destination { .. }, _) => (INTENT_CAST, Msg::AIM_DESTINATION.into()),
        };
        (sign, words, Color::WHITE)
    }
}

fn move_intent(battle: &Battle, to: Tile) -> (Sprite, Text, Color) {
    let is_risky = beside_enemies(battle).contains(to);
    let wades = battle.would_wade(battle.current(), to);
    let ground =
        ground_text(battle, to).or(wades.then(|| feature_text(Feature::Mud, &battle.rules)));
    let verb = Text::from(if is_risky { Msg::AIM_MOVE_BESIDE } else { Msg::AIM_MOVE });
    let words = match ground {
        Some(ground) => Msg::SENTENCES.with("first", verb).with("second", ground),
        None => verb,
    };
    (INTENT_MOVE, words, if is_risky { Color::YELLOW } else { Color::WHITE })
}

fn enemy_at(battle: &Battle, tile: Tile) -> Option<usize> {
    battle.stack_at(tile).filter(|&stack| battle.stacks[stack].side != battle.side_to_act())
}

fn beside_enemies(battle: &Battle) -> Tiles {
    let enemies = battle.living(battle.side_to_act().other()).map(|enemy| &battle.stacks[enemy]);
    enemies.filter(|enemy| enemy.fights).map(|enemy| enemy.at).collect::<Tiles>().grown()
}

/// One for each kind of own stack that the spell could touch on its tile.
fn castings_by_unit(battle: &Battle, casting: Casting) -> Vec<Casting> {
    let is_for_own = battle.rules.spells[casting.spell].target == Target::Own;
    let each = (0..battle.rules.units.len()).map(|unit| Casting { unit: Some(unit), ..casting });
    each.filter(|&one| is_for_own && battle.spell_targets(one).is_ok()).collect()
}
