//! Each theme's tiles, scenery and music. `docs/art.md` says what the frames are.

use crate::audio::Song;
use crate::games::ducks::rules::Theme;
use crate::gfx::sprites::{castle, circus, desert, graveyard, harbour, mine, pond, snow};
use crate::gfx::{Sprite, Tint};
use crate::ui::Msg;

pub(super) struct ThemeArt {
    pub(super) name: Msg,
    pub(super) song: Song,
    pub(super) floor: Sprite,
    pub(super) path: Sprite,
    pub(super) wall: Sprite,
    pub(super) edge: Sprite,
    pub(super) whole_box: Sprite,
    pub(super) burning_box: Sprite,
    pub(super) fragments: Tint,
    pub(super) landmarks: &'static [Sprite],
    /// The land around the arena, and what stands on it.
    pub(super) shore: Sprite,
    pub(super) near: &'static [Sprite],
    /// Water, dunes or mist beyond the land, and what is out there.
    pub(super) ground: Sprite,
    pub(super) far: &'static [Sprite],
    pub(super) fan: Sprite,
    pub(super) cheering_fan: Sprite,
    pub(super) weather: Sprite,
    /// Across and down, in pixels a second.
    pub(super) wind: (i32, i32),
}

macro_rules! art {
    ($sprites:ident, $name:ident, $song:ident, fragments: $fragments:ident, wind: $wind:expr) => {
        &ThemeArt {
            name: Msg::$name,
            song: Song::$song,
            floor: $sprites::FLOOR,
            path: $sprites::PATH,
            wall: $sprites::WALL,
            edge: $sprites::EDGE,
            whole_box: $sprites::BOX,
            burning_box: $sprites::BOX_BURN,
            fragments: Tint::$fragments,
            landmarks: $sprites::LANDMARKS,
            shore: $sprites::SHORE,
            near: $sprites::NEAR,
            ground: $sprites::GROUND,
            far: $sprites::FAR,
            fan: $sprites::FAN,
            cheering_fan: $sprites::FAN_CHEER,
            weather: $sprites::WEATHER,
            wind: $wind,
        }
    };
}

pub(super) fn art_of(theme: Theme) -> &'static ThemeArt {
    match theme {
        Theme::Pond => art!(pond, THEME_POND, Pond, fragments: BROWN, wind: (22, 13)),
        Theme::Desert => art!(desert, THEME_DESERT, Desert, fragments: BROWN, wind: (70, 5)),
        Theme::Snow => art!(snow, THEME_SNOW, Snow, fragments: RED, wind: (-9, 24)),
        Theme::Castle => art!(castle, THEME_CASTLE, Castle, fragments: BROWN, wind: (-28, 15)),
        Theme::Harbour => art!(harbour, THEME_HARBOUR, Harbour, fragments: BROWN, wind: (-36, 7)),
        Theme::Mine => art!(mine, THEME_MINE, Mine, fragments: GOLD, wind: (3, 9)),
        Theme::Circus => art!(circus, THEME_CIRCUS, Circus, fragments: PINK, wind: (4, 20)),
        Theme::Graveyard => {
            art!(graveyard, THEME_GRAVEYARD, Graveyard, fragments: GOLD, wind: (7, -4))
        }
    }
}

pub(crate) fn theme_name(theme: Theme) -> Msg {
    art_of(theme).name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_theme_has_the_frames_that_the_painters_count_on_and_a_song_of_its_own() {
        for (index, art) in Theme::ALL.map(art_of).into_iter().enumerate() {
            let tiles = [art.floor, art.path, art.shore, art.edge, art.wall, art.whole_box];
            assert_eq!(tiles.map(|sprite| sprite.frames), [8, 20, 20, 22, 4, 3], "{:?}", art.name);
            assert!(tiles.iter().all(|sprite| (sprite.width, sprite.height) == (24, 24)));
            let is_large: Vec<_> = art.landmarks.iter().map(|sprite| sprite.width == 72).collect();
            assert_eq!(is_large, [false, false, true, true], "{:?}", art.name);
            assert!([art.ground, art.fan, art.cheering_fan].iter().all(|sprite| sprite.length > 0));
            assert!(Theme::ALL[..index].iter().all(|&other| art_of(other).song != art.song));
        }
    }
}
