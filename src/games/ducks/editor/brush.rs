use super::Draft;
use crate::base::Tile;
use crate::games::ducks::rules::{Decor, MonsterKind, Thing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// Terrain or a monster, by its symbol.
    Tile(char),
    /// The lowest number that is free.
    Start,
    Hazard(char),
    Scenery(char),
    Thing(Thing),
    /// Leaves bare floor, but never opens the outer wall.
    Eraser,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    FourWays,
}

impl Brush {
    /// So many are for any arena. Those of a stage come after them.
    pub(crate) const FOR_ARENAS: usize = 34;

    pub(crate) fn all() -> Vec<Self> {
        let tiles = "#x. wpht".chars().map(Self::Tile);
        let hazards = "^v<>ABCD~*?%=O+KNSWE".chars().map(Self::Hazard);
        let scenery = "1234,".chars().map(Self::Scenery);
        let beasts = MonsterKind::LETTERS.into_iter().filter(|(_, kind)| kind.is_beast());
        let beasts = beasts.map(|(letter, _)| Self::Tile(letter));
        let things = Thing::SYMBOLS.map(|(_, thing)| Self::Thing(thing));
        tiles
            .chain(hazards)
            .chain(scenery)
            .chain([Self::Start])
            .chain(beasts)
            .chain(things)
            .collect()
    }

    fn flipped(self, across: bool, down: bool) -> Self {
        let Self::Hazard(symbol) = self else { return self };
        Self::Hazard(match symbol {
            '<' if across => '>',
            '>' if across => '<',
            'W' if across => 'E',
            'E' if across => 'W',
            '^' if down => 'v',
            'v' if down => '^',
            'N' if down => 'S',
            'S' if down => 'N',
            other => other,
        })
    }
}

impl Mirror {
    pub(crate) fn next(self) -> Self {
        [Self::LeftRight, Self::TopBottom, Self::FourWays, Self::Off][self as usize]
    }

    /// The tile itself first, and each image with how it is flipped.
    pub(crate) fn images(
        self,
        tile: Tile,
        draft: &Draft,
    ) -> impl DoubleEndedIterator<Item = (Tile, bool, bool)> + use<> {
        let (right, bottom) = (draft.tiles.width() - 1, draft.tiles.height() - 1);
        let flips: &[(bool, bool)] = match self {
            Self::Off => &[(false, false)],
            Self::LeftRight => &[(false, false), (true, false)],
            Self::TopBottom => &[(false, false), (false, true)],
            // The opposite corner comes second, so that two ducks start far apart.
            Self::FourWays => &[(false, false), (true, true), (true, false), (false, true)],
        };
        flips.iter().map(move |&(across, down)| {
            let image = Tile::new(
                if across { right - tile.x } else { tile.x },
                if down { bottom - tile.y } else { tile.y },
            );
            (image, across, down)
        })
    }
}

impl Draft {
    pub(crate) fn paint(&mut self, tile: Tile, brush: Brush, mirror: Mirror) {
        let is_large = matches!(brush, Brush::Scenery('3' | '4'));
        let mirror = if matches!(brush, Brush::Thing(thing) if thing.is_unique()) {
            Mirror::Off
        } else {
            mirror
        };
        let mut strokes: Vec<(Tile, Brush)> = Vec::new();
        for (mut image, across, down) in mirror.images(tile, self) {
            // A large landmark's foot is in its lower row, upside down too.
            image.y += i32::from(down && is_large);
            let is_too_close = is_large
                && (across && image.x.abs_diff(tile.x) < 3 || down && image.y.abs_diff(tile.y) < 2);
            let is_new = strokes.iter().all(|(done, _)| *done != image);
            if self.tiles.get(image).is_some() && is_new && !is_too_close {
                strokes.push((image, brush.flipped(across, down)));
            }
        }
        if let (Brush::Hazard(chosen @ 'A'..='D'), 2..) = (brush, strokes.len()) {
            let colours = self.spare_tunnels(chosen, &strokes);
            for (pair, colour) in strokes.chunks_mut(2).zip(colours) {
                pair.iter_mut().for_each(|(_, brush)| *brush = Brush::Hazard(colour));
            }
        }
        strokes.into_iter().for_each(|(tile, brush)| self.put(tile, brush));
    }

    /// Each mirrored pair of mouths needs a colour that is in use nowhere else. The best come first.
    fn spare_tunnels(&self, chosen: char, strokes: &[(Tile, Brush)]) -> [char; 4] {
        let is_kept = |tile: Tile| strokes.iter().all(|(painted, _)| *painted != tile);
        let uses = |colour: char| {
            self.hazards.iter().filter(|&(at, &symbol)| symbol == colour && is_kept(at)).count()
        };
        let mut colours = ['A', 'B', 'C', 'D'];
        colours.sort_by_key(|&colour| (uses(colour), colour != chosen));
        colours
    }

    /// Paints all that is like this tile and joined to it.
    pub(crate) fn fill(&mut self, from: Tile, brush: Brush, mirror: Mirror) {
        let look = |tile: Tile| {
            [&self.tiles, &self.hazards, &self.scenery, &self.things].map(|layer| layer.get(tile))
        };
        let (mut area, mut next) = (vec![from], 0);
        while let Some(tile) = area.get(next) {
            let joined: Vec<_> = tile
                .neighbours()
                .into_iter()
                .filter(|&near| look(near) == look(from) && !area.contains(&near))
                .collect();
            area.extend(joined);
            next += 1;
        }
        area.into_iter().for_each(|tile| self.paint(tile, brush, mirror));
    }

    fn put(&mut self, tile: Tile, brush: Brush) {
        match brush {
            Brush::Tile(symbol) => {
                self.tiles[tile] = symbol;
                // A hazard stays under a box or a monster.
                if matches!(symbol, '#' | ' ' | '.') {
                    (self.hazards[tile], self.scenery[tile], self.things[tile]) = ('.', '.', '.');
                }
            }
            Brush::Start if self.tiles[tile].is_ascii_digit() => {}
            Brush::Start => {
                let free = ('1'..='8')
                    .find(|&digit| self.tiles.iter().all(|(_, &symbol)| symbol != digit));
                self.tiles[tile] = free.unwrap_or(self.tiles[tile]);
            }
            Brush::Hazard(symbol) => {
                self.hazards[tile] = symbol;
                self.tiles[tile] = match (symbol, self.tiles[tile]) {
                    ('N' | 'S' | 'W' | 'E', _) | ('?', '#') => '#',
                    (_, '#' | ' ') => '.',
                    (_, ground) => ground,
                };
            }
            Brush::Thing(thing) => self.put_thing(tile, thing),
            Brush::Scenery(symbol) => return self.decorate(tile, symbol),
            Brush::Eraser => {
                let is_outer = matches!(self.tiles[tile], '#' | ' ')
                    && tile.surroundings().any(|near| self.is_outside(near));
                self.put(tile, Brush::Tile(if is_outer { self.tiles[tile] } else { '.' }));
            }
        }
        if brush == Brush::Eraser || !matches!(self.tiles[tile], '#' | ' ') {
            self.pull_down_landmarks_on(tile);
        }
    }

    /// A landmark brings its own walls.
    fn decorate(&mut self, foot: Tile, symbol: char) {
        let footprint =
            Decor::of_symbol(symbol).into_iter().flat_map(|decor| decor.footprint(foot));
        for tile in footprint {
            self.pull_down_landmarks_on(tile);
            if !self.is_outside(tile) {
                self.put(tile, Brush::Tile('#'));
            }
        }
        self.scenery[foot] = symbol;
    }

    fn pull_down_landmarks_on(&mut self, tile: Tile) {
        for foot in tile.surroundings() {
            let decor = self.scenery.get(foot).and_then(|&symbol| Decor::of_symbol(symbol));
            if decor.is_some_and(|decor| decor.footprint(foot).any(|covered| covered == tile)) {
                self.scenery[foot] = '.';
            }
        }
    }
}
