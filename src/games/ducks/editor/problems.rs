//! What would make a draft unplayable or unfair, and on which tiles.

use super::Draft;
use crate::base::Tile;
use crate::ui::Text;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    OpenWall,
    TooFewStarts,
    LoneTunnel,
    NoSafeBomb,
    CutOff,
    /// Something else that the level's own checks refuse, such as a cannon that faces a wall.
    Refused(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub(crate) fault: Fault,
    pub(crate) at: Option<Tile>,
}

impl Draft {
    /// The gravest first. `reach` is that of a duck's first bomb.
    pub(crate) fn problems(&self, reach: u32) -> Vec<Problem> {
        let is_open = |&tile: &Tile| {
            !matches!(self.tiles[tile], '#' | ' ')
                && tile.neighbours().iter().any(|&near| self.is_outside(near))
        };
        let mouths = |symbol| self.hazards.iter().filter(|(_, other)| **other == symbol).count();
        let is_lone = |&tile: &Tile| {
            matches!(self.hazards[tile], 'A'..='D') && mouths(self.hazards[tile]) != 2
        };
        let on = |fault: Fault| move |tile| Problem { fault: fault.clone(), at: Some(tile) };
        let mut problems: Vec<_> =
            self.tiles.tiles().filter(is_open).map(on(Fault::OpenWall)).collect();
        if self.stage.is_none() && self.starts().count() < 2 {
            problems.push(Problem { fault: Fault::TooFewStarts, at: None });
        }
        problems.extend(self.tiles.tiles().filter(is_lone).map(on(Fault::LoneTunnel)));
        if problems.is_empty()
            && let Err(flaw) = self.to_level()
        {
            problems.push(Problem { fault: Fault::Refused(flaw.cause), at: flaw.at });
        }
        problems.extend(
            self.starts()
                .filter(|&start| !self.has_safe_bomb(start, reach))
                .map(on(Fault::NoSafeBomb)),
        );
        let cut_off = self.cut_off_starts().into_iter().filter(|_| self.stage.is_none());
        problems.extend(cut_off.map(on(Fault::CutOff)));
        problems
    }

    pub(super) fn region(&self, from: Tile, passes: impl Fn(char) -> bool) -> Vec<Tile> {
        let (mut seen, mut region, mut next) = (self.tiles.filled_with(false), vec![from], 0);
        seen[from] = true;
        while let Some(&tile) = region.get(next) {
            for near in tile.neighbours() {
                if self.tiles.get(near).is_some_and(|&symbol| passes(symbol))
                    && !std::mem::replace(&mut seen[near], true)
                {
                    region.push(near);
                }
            }
            next += 1;
        }
        region
    }

    /// If boxes shut the duck in, the bomb must be one that breaks a box.
    fn has_safe_bomb(&self, start: Tile, reach: u32) -> bool {
        let room = self.region(start, |symbol| !matches!(symbol, '#' | ' ' | 'x'));
        let touches_a_box =
            |tile: &&Tile| tile.neighbours().iter().any(|&near| self.tiles.get(near) == Some(&'x'));
        let has_boxes = room.iter().any(|tile| touches_a_box(&tile));
        let is_shelter = |bomb: &Tile, duck: &Tile| {
            bomb.x != duck.x && bomb.y != duck.y || bomb.distance(*duck) > reach
        };
        room.iter()
            .filter(|bomb| !has_boxes || touches_a_box(bomb))
            .any(|bomb| room.iter().any(|duck| is_shelter(bomb, duck)))
    }

    /// Those that cannot reach the largest group. Tunnels do not count: only the Party rules have them.
    fn cut_off_starts(&self) -> Vec<Tile> {
        let group = |start| {
            let region = self.region(start, |symbol| !matches!(symbol, '#' | ' '));
            self.starts().filter(|other| region.contains(other)).collect::<Vec<_>>()
        };
        let largest = self.starts().map(group).max_by_key(Vec::len).unwrap_or_default();
        let is_alone = largest.len() == 1 && self.starts().count() > 1;
        self.starts().filter(|start| is_alone || !largest.contains(start)).collect()
    }
}
