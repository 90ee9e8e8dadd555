//! The painted maps, and where their roads run.

use crate::games::ducks::campaign::STAGES_A_WORLD;
use crate::games::ducks::rules::Theme;
use crate::gfx::Sprite;
use crate::gfx::sprites::{castle_map, desert_map, harbour_map, pond_map, snow_map};
use crate::ui::Msg;

pub(super) struct Chart {
    /// In the built-in adventure.
    pub(super) name: Msg,
    pub(super) scene: Sprite,
    pub(super) life: &'static [Sprite],
    /// The road runs straight from each to the next.
    pub(super) stops: [(i32, i32); STAGES_A_WORLD],
}

/// A theme that has no map of its own borrows one.
pub(super) fn chart_of(theme: Theme) -> Chart {
    match theme {
        Theme::Pond | Theme::Circus => Chart {
            name: Msg::WORLD_POND,
            scene: pond_map::SCENE,
            life: pond_map::LIFE,
            stops: [
                (60, 230),
                (140, 170),
                (225, 235),
                (310, 160),
                (395, 225),
                (470, 160),
                (570, 150),
            ],
        },
        Theme::Harbour => Chart {
            name: Msg::WORLD_HARBOUR,
            scene: harbour_map::SCENE,
            life: harbour_map::LIFE,
            stops: [
                (60, 130),
                (145, 200),
                (235, 250),
                (320, 190),
                (385, 115),
                (470, 190),
                (570, 215),
            ],
        },
        Theme::Desert | Theme::Mine => Chart {
            name: Msg::WORLD_DESERT,
            scene: desert_map::SCENE,
            life: desert_map::LIFE,
            stops: [
                (60, 240),
                (150, 245),
                (215, 165),
                (300, 110),
                (375, 185),
                (460, 245),
                (560, 165),
            ],
        },
        Theme::Snow => Chart {
            name: Msg::WORLD_SNOW,
            scene: snow_map::SCENE,
            life: snow_map::LIFE,
            stops: [
                (60, 250),
                (130, 180),
                (220, 125),
                (300, 200),
                (390, 245),
                (465, 180),
                (565, 125),
            ],
        },
        Theme::Castle | Theme::Graveyard => Chart {
            name: Msg::WORLD_CASTLE,
            scene: castle_map::SCENE,
            life: castle_map::LIFE,
            stops: [
                (60, 150),
                (135, 235),
                (230, 245),
                (305, 175),
                (395, 225),
                (470, 175),
                (560, 140),
            ],
        },
    }
}
