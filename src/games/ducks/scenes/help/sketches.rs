//! What the help acts out.

use super::sketch::Script;
use crate::games::ducks::rules::{Goal, Item};

#[rustfmt::skip]
pub(super) static PUNCH: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "....#......",
        ".#.###.#.#.",
        ".1..#..2...",
        ".#.###.#.#.",
        "....#......",
    ],
    gifts: &[(10, Item::Punch)],
    keys: &[".40 R32 B L16 .6 R .10 S"],
    length: 290,
};

#[rustfmt::skip]
pub(super) static GLOVE: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        ".....xx....",
        ".#.#.##.#..",
        ".1...##.2..",
        ".#.#.##.#..",
        ".....xx....",
    ],
    gifts: &[(10, Item::Glove)],
    keys: &[".40 B .16 B14 BR48 B12"],
    length: 330,
};

#[rustfmt::skip]
pub(super) static KEG: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "....xx.2x..",
        ".#.#x#.#x#.",
        ".1.........",
        ".#.#x#x#x#.",
        "....xx.x...",
    ],
    gifts: &[(10, Item::Keg)],
    keys: &[".40 B R80 B R64"],
    length: 320,
};

#[rustfmt::skip]
pub(super) static MINE: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "..........2",
        ".#.#.#.#.#.",
        "1..........",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(10, Item::Mine)],
    keys: &[".30 B R64 B D32 L32", ".130 D32 L96"],
    length: 380,
};

#[rustfmt::skip]
pub(super) static FROG: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "...x...x...",
        ".#.#.#.#.#.",
        ".1.x...#...",
        ".#.#.#.#.#.",
        "2..x...x...",
    ],
    gifts: &[(20, Item::Frog)],
    keys: &[".50 R16 .10 S .40 R32 .30 S .40 R16"],
    length: 280,
};

#[rustfmt::skip]
pub(super) static OSTRICH: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "2..........",
        ".#.#.#.#.#.",
        "1.......x..",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(20, Item::Ostrich)],
    keys: &[".50 R8 .6 S .70 R32"],
    length: 220,
};

#[rustfmt::skip]
pub(super) static TURTLE: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "2..........",
        ".#.#.#.#.#.",
        "...1.......",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(20, Item::Turtle)],
    keys: &[".40 R16 B .84 S .80 B"],
    length: 400,
};

#[rustfmt::skip]
pub(super) static SKATES: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "1..........",
        ".#.#.#.#.#.",
        "2..........",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(10, Item::Skates), (60, Item::Skates), (110, Item::Skates), (160, Item::Skates)],
    keys: &[".30 R112 L84 R80", ".30 R160 L86"],
    length: 290,
};

#[rustfmt::skip]
pub(super) static CONTAGION: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "...........",
        ".#.#.#.#.#.",
        "1...2......",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(10, Item::Slow)],
    keys: &[".30 R96 U32 R64", ".160 R120"],
    length: 300,
};

#[rustfmt::skip]
pub(super) static KICK: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "...........",
        ".#.#.#.#.#.",
        ".1........2",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(10, Item::Kick)],
    keys: &[".40 R16 B L16 .6 R6"],
    length: 250,
};

#[rustfmt::skip]
pub(super) static PIERCE: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "..........2",
        ".#.#.#.#.#.",
        "..1xxxx....",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(10, Item::Pierce), (30, Item::ExtraReach), (30, Item::ExtraReach)],
    keys: &[".60 B U32 L16"],
    length: 240,
};

#[rustfmt::skip]
pub(super) static LINE_BOMB: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "..........2",
        ".#.#.#.#.#.",
        ".1.........",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[(10, Item::LineBomb), (30, Item::ExtraBomb), (30, Item::ExtraBomb), (30, Item::ExtraBomb)],
    keys: &[".50 R16 B .16 B U32 L16"],
    length: 240,
};

#[rustfmt::skip]
pub(super) static FRENZY: Script = Script {
    goal: Goal::Frenzy,
    tiles: [
        "...........",
        ".#.#.#.#.#.",
        "1.....2....",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[],
    keys: &[".20 R64 B U32 L16"],
    length: 400,
};

#[rustfmt::skip]
pub(super) static PAINT: Script = Script {
    goal: Goal::Paint,
    tiles: [
        "1..........",
        ".#.#.#.#.#.",
        "...........",
        ".#.#.#.#.#.",
        "..........2",
    ],
    gifts: &[],
    keys: &[".20 D32 R32 B R32 B U32 R16 .80 R16 D32 B D32 L16", ".20 U32 L32 B U32 R16"],
    length: 400,
};

#[rustfmt::skip]
pub(super) static EGG: Script = Script {
    goal: Goal::Egg,
    tiles: [
        "...........",
        ".#.#.#.#.#.",
        "1.........2",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[],
    keys: &[".20 R80 .20 L38", ".70 L130 U38 R76"],
    length: 380,
};

#[rustfmt::skip]
pub(super) static FOOTBALL: Script = Script {
    goal: Goal::Football,
    tiles: [
        "...........",
        ".#.#.#.#.#.",
        "1.........2",
        ".#.#.#.#.#.",
        "...........",
    ],
    gifts: &[],
    keys: &[".40 R48 .40 R8", ".30 U24"],
    length: 280,
};

#[rustfmt::skip]
pub(super) static CART: Script = Script {
    goal: Goal::LastTeamStanding,
    tiles: [
        "1..........",
        ".#.#.#.#.#.",
        "......2....",
        ".#.#.#.#.#.",
        "..........3",
    ],
    gifts: &[],
    keys: &[".10 B .210 R48 .10 B14"],
    length: 520,
};

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::audio::Mixer;

    #[test]
    fn each_sketch_shows_what_it_is_about() {
        let cases = [
            (&PUNCH, "punch bomb_land death:2"),
            (&GLOVE, "lift throw death:2"),
            (&KEG, "keg death:2"),
            (&MINE, "mine_dig mine_spring death:2"),
            (&FROG, "trick land trick land"),
            (&OSTRICH, "trick box_hit"),
            (&TURTLE, "trick explosion explosion spared"),
            (&SKATES, "pickup pickup pickup pickup"),
            (&CONTAGION, "infect"),
            (&KICK, "kick death:2"),
            (&PIERCE, "box_hit box_hit box_hit box_hit"),
            (&LINE_BOMB, "bomb bomb bomb bomb explosion"),
            (&FRENZY, "death:2 lead respawn"),
            (&PAINT, "paint lead paint"),
            (&EGG, "egg_taken:1 egg_taken:2"),
            (&FOOTBALL, "kick_off kick goal:1"),
            (&CART, "death:1 board throw death:2 respawn:1"),
        ];
        for (script, story) in cases {
            let mut performance = script.start();
            let events = (1..script.length).flat_map(|_| performance.step(&mut Mixer::new()));
            let name = |event: serde_json::Value| {
                format!("{}:{}", event["event"].as_str().unwrap(), event["player"])
            };
            let seen: Vec<_> = events.map(|event| name(json!(event))).collect();
            let mut rest = seen.iter();
            for beat in story.split(' ') {
                let is_it =
                    |event: &String| *event == beat || event.starts_with(&format!("{beat}:"));
                assert!(rest.any(is_it), "no {beat} of `{story}` in {seen:?}");
            }
            assert_eq!(seen.contains(&"death:1".into()), story.contains("death:1"), "{story}");
        }
    }
}
