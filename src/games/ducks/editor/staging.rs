//! Making a stage of a draft.

use super::Draft;
use crate::base::Tile;
use crate::games::ducks::campaign::Campaign;
use crate::games::ducks::rules::{BossKind, Item, MonsterKind, Objective, Stage, Thing};
use crate::ui::{cycle, cycle_option};

const MOST_OF_AN_ITEM: usize = 5;

/// What the editor can set of a stage. A boss's own phases are for its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Goal,
    Par,
    Kit(Item),
    Boss,
    FloodStart,
    FloodStep,
    FloodEnd,
    DenMonster,
    DenTime,
}

impl Draft {
    fn has(&self, thing: Thing) -> bool {
        self.things.iter().any(|(_, &symbol)| symbol == thing.symbol())
    }

    /// Those that have a bearing on it as it is.
    pub(crate) fn settings(&self) -> Vec<Setting> {
        let Some(stage) = &self.stage else { return vec![Setting::Goal] };
        let mut settings = vec![Setting::Goal, Setting::Par];
        settings.extend(
            [Item::ExtraBomb, Item::ExtraReach, Item::Skates, Item::Kick].map(Setting::Kit),
        );
        let others = [
            (stage.goal == Objective::Boss, Setting::Boss),
            (self.has(Thing::Spring), Setting::FloodStart),
            (self.has(Thing::Spring), Setting::FloodStep),
            (self.has(Thing::Spring) && stage.goal == Objective::Flood, Setting::FloodEnd),
            (self.has(Thing::Den), Setting::DenMonster),
            (self.has(Thing::Den), Setting::DenTime),
        ];
        settings
            .extend(others.into_iter().filter_map(|(applies, setting)| applies.then_some(setting)));
        settings
    }

    pub(crate) fn adjust(&mut self, setting: Setting, step: i32) {
        let goal = self.stage.as_ref().map(|stage| stage.goal);
        let Some(stage) = self.stage.as_mut().filter(|_| setting != Setting::Goal) else {
            return self.set_goal(cycle_option(goal, step, &Objective::ALL));
        };
        let nudge = |value: &mut u32, by: u32| {
            *value = value.saturating_add_signed(step * by as i32).clamp(by, 600)
        };
        match setting {
            Setting::Goal => {}
            Setting::Par => nudge(&mut stage.par_seconds, 5),
            Setting::Kit(item) => {
                let count = stage.kit.extract_if(.., |other| *other == item).count();
                let most = if item == Item::Kick { 1 } else { MOST_OF_AN_ITEM };
                stage.kit.extend(std::iter::repeat_n(item, cycle(count.min(most), step, most + 1)));
            }
            Setting::Boss => {
                let kind = stage.boss.as_ref().map_or(0, |boss| boss.kind as usize);
                stage.boss =
                    Campaign::usual_boss(BossKind::ALL[cycle(kind, step, BossKind::ALL.len())]);
            }
            Setting::FloodStart => nudge(&mut stage.flood.get_or_insert_default().start_seconds, 5),
            Setting::FloodStep => nudge(&mut stage.flood.get_or_insert_default().step_ticks, 15),
            Setting::FloodEnd => nudge(&mut stage.flood.get_or_insert_default().end_seconds, 5),
            Setting::DenMonster => {
                let monsters = &mut stage.dens.get_or_insert_default().monsters;
                let kinds = MonsterKind::LETTERS;
                *monsters = vec![kinds[cycle(monsters[0] as usize, step, kinds.len())].1];
            }
            Setting::DenTime => nudge(&mut stage.dens.get_or_insert_default().every_seconds, 1),
        }
    }

    fn set_goal(&mut self, goal: Option<Objective>) {
        let staged = |goal| {
            let stage = self.stage.take().unwrap_or(Stage::new(goal));
            let boss = stage.boss.or_else(|| Campaign::usual_boss(BossKind::Toad));
            Stage { goal, boss: boss.filter(|_| goal == Objective::Boss), ..stage }
        };
        self.stage = goal.map(staged);
    }

    /// One of which there can be only one moves. The first thing makes a stage of an arena.
    pub(super) fn put_thing(&mut self, tile: Tile, thing: Thing) {
        if thing.is_unique() {
            self.things =
                self.things.map(|&symbol| if symbol == thing.symbol() { '.' } else { symbol });
        }
        self.things[tile] = thing.symbol();
        if matches!(self.tiles[tile], '#' | ' ')
            || self.tiles[tile] == 'x' && !thing.fits_under_a_box()
        {
            self.tiles[tile] = '.';
        }
        let own_goal = Objective::ALL.into_iter().find(|goal| goal.own_things().contains(&thing));
        match (own_goal, self.stage.as_ref().map(|stage| stage.goal)) {
            (Some(goal), None | Some(Objective::Monsters | Objective::Exit)) => {
                self.set_goal(Some(goal))
            }
            (None, None) => self.set_goal(Some(Objective::Monsters)),
            _ => {}
        }
    }

    /// Without the plans of what is no longer laid out.
    pub(super) fn stage_as_laid_out(&self) -> Option<Stage> {
        let stage = self.stage.clone()?;
        let flood = stage.flood.filter(|_| self.has(Thing::Spring));
        Some(Stage { flood, dens: stage.dens.filter(|_| self.has(Thing::Den)), ..stage })
    }
}
