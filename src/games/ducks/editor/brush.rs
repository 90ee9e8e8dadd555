use super::Draft;
use crate::base::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// Terrain or a monster, by its symbol.
    Tile(char),
    /// The lowest number that is free.
    Start,
    Hazard(char),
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
    pub(crate) fn all() -> Vec<Self> {
        let (tiles, hazards) = (
            |symbols: &'static str| symbols.chars().map(Self::Tile),
            "^v<>ABCD~".chars().map(Self::Hazard),
        );
        tiles("#x. ").chain(tiles("wpht")).chain(hazards).chain([Self::Start]).collect()
    }

    fn flipped(self, across: bool, down: bool) -> Self {
        match self {
            Self::Hazard('<') if across => Self::Hazard('>'),
            Self::Hazard('>') if across => Self::Hazard('<'),
            Self::Hazard('^') if down => Self::Hazard('v'),
            Self::Hazard('v') if down => Self::Hazard('^'),
            other => other,
        }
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
        let mut painted = Vec::new();
        for (image, across, down) in mirror.images(tile, self) {
            if !painted.contains(&image) {
                self.put(image, brush.flipped(across, down));
                painted.push(image);
            }
        }
    }

    /// Paints all that is like this tile and joined to it.
    pub(crate) fn fill(&mut self, from: Tile, brush: Brush, mirror: Mirror) {
        let look = |tile: Tile| self.tiles.get(tile).zip(self.hazards.get(tile));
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
                    self.hazards[tile] = '.';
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
                if matches!(self.tiles[tile], '#' | ' ') {
                    self.tiles[tile] = '.';
                }
            }
        }
    }
}
