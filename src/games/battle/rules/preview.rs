//! What to expect of a command, found by trying it with the best and the worst dice.

use super::dice::ExtremeDice;
use super::{AverageDice, Battle, BlowKind, Command, Refusal, Stack, Unheard};

/// An attack, its retaliation and a fire breath.
const MOST_BLOWS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) least: u64,
    pub(crate) usual: u64,
    pub(crate) most: u64,
}

/// For one stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub(crate) stack: usize,
    /// Lost, or gained by healing.
    pub(crate) health: Span,
    pub(crate) units: Span,
}

impl Battle {
    /// Whom the stack could attack from where it stands, and the usual damage of its first blow.
    pub(crate) fn threats(&self, stack: usize) -> Vec<(usize, u64)> {
        let threat = |target: usize| {
            let kind = self.kind_of_attack(stack, target).ok()?;
            let (mut after, mut blow) = (self.clone(), self.blow(stack, kind, &mut AverageDice));
            if kind == BlowKind::Shot {
                blow.cover_percent = self.cover_percent(stack, target);
            }
            Some((target, after.hurt(target, blow.damage()).amount))
        };
        let enemies = self.living(self.stacks[stack].side.other());
        enemies.filter(|_| self.stacks[stack].fights).filter_map(threat).collect()
    }

    /// For each stack whose health may change. Every result rises or falls steadily with each
    /// roll, so the extremes of the dice give the extremes of the result.
    pub(crate) fn preview(&self, command: Command) -> Result<Vec<Forecast>, Refusal> {
        let mut usual = self.clone();
        usual.act(command, &mut AverageDice, &mut Unheard)?;
        let mut extremes = vec![self.clone(); 1 << MOST_BLOWS];
        for (bits, battle) in (0..).zip(&mut extremes) {
            battle.act(command, &mut ExtremeDice(bits), &mut Unheard)?;
        }
        let forecast = |stack: usize| {
            let span = |measure: fn(&Stack) -> u64| {
                let change = |after: &Self| {
                    measure(&after.stacks[stack]).abs_diff(measure(&self.stacks[stack]))
                };
                let changes = || extremes.iter().map(change);
                Span {
                    least: changes().min().unwrap_or(0),
                    usual: change(&usual),
                    most: changes().max().unwrap_or(0),
                }
            };
            Forecast { stack, health: span(|stack| stack.health), units: span(Stack::count) }
        };
        Ok((0..self.stacks.len())
            .map(forecast)
            .filter(|forecast| forecast.health.most > 0)
            .collect())
    }
}
