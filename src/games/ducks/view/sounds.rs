use crate::audio::{Mixer, Sound};
use crate::base::Tile;
use crate::games::ducks::rules::{Event, Item, MonsterKind, Mount, World};

/// How far towards a speaker the arena's edges sound.
const STEREO_WIDTH: f32 = 0.6;

pub(super) fn play(world: &World, events: &[Event], mixer: &mut Mixer) {
    let tile_of = |player| world.duck(player).tile();
    let middle = Tile::new(world.cells().width() / 2, 0);
    if !world.is_quest() && events.iter().any(|event| matches!(event, Event::Death { .. })) {
        mixer.play(Sound::Cheer);
    }
    for &event in events {
        let (sound, tile) = match event {
            Event::Bomb { at, .. } => (Sound::BombLay, at),
            Event::Barrier { at, .. } => (Sound::BarrierBuild, at),
            Event::Detonator { player } => (Sound::Detonator, tile_of(player)),
            Event::Explosion { at, .. } => (Sound::Explosion, at),
            Event::BoxHit { at, .. } => (Sound::BoxBreak, at),
            Event::Item { at, .. } => (Sound::ItemAppear, at),
            Event::ItemLost { at, .. } => (Sound::ItemBurn, at),
            Event::Pickup { player, item } if item.is_curse() => (Sound::Curse, tile_of(player)),
            Event::Pickup { player, item } if Item::EGGS.contains(&item) => {
                (Sound::Hatch, tile_of(player))
            }
            Event::Pickup { player, .. } => (Sound::Pickup, tile_of(player)),
            Event::EffectOver { player, .. } => (Sound::EffectEnd, tile_of(player)),
            Event::MonsterDeath { at, .. } => (Sound::MonsterDeath, at),
            Event::Death { player, .. } => (Sound::DuckDeath, tile_of(player)),
            Event::Kick { at, .. } if world.bomb_at(at).is_some_and(|bomb| bomb.is_ball()) => {
                (Sound::BallKick, at)
            }
            Event::Kick { at, .. } => (Sound::Kick, at),
            Event::Tunnel { at, .. } => (Sound::Tunnel, at),
            Event::Wall { at } => (Sound::WallDrop, at),
            Event::Leap { from, .. } => (Sound::Leap, from),
            Event::Land { at, .. } => (Sound::Land, at),
            Event::CartStart { at, .. } => (Sound::CartStart, at),
            Event::CartStop { at, .. } => (Sound::CartStop, at),
            Event::Cannon { at } => (Sound::CannonFire, at),
            Event::Doused { at, .. } => (Sound::Douse, at),
            Event::CannonsAim => (Sound::CannonFuse, middle),
            Event::TideIn => (Sound::TideIn, middle),
            Event::TideOut => (Sound::TideOut, middle),
            Event::Punch { at, .. } => (Sound::Punch, at),
            Event::Lift { at, .. } => (Sound::Lift, at),
            Event::Throw { from, .. } => (Sound::Throw, from),
            Event::BombLand { at } => (Sound::BombLand, at),
            Event::Keg { at } => (Sound::KegBlast, at),
            Event::MineDig { at, .. } => (Sound::MineDig, at),
            Event::MineSpring { at, .. } => (Sound::MineSpring, at),
            Event::Trick { player, mount: Mount::Frog } => (Sound::Hop, tile_of(player)),
            Event::Trick { player, mount: Mount::Ostrich } => (Sound::Charge, tile_of(player)),
            Event::Trick { player, mount: Mount::Turtle } => (Sound::Shell, tile_of(player)),
            Event::Spared { player, .. } => (Sound::Unseat, tile_of(player)),
            Event::Infect { player, .. } => (Sound::Infect, tile_of(player)),
            Event::Scatter { player } => (Sound::Scatter, tile_of(player)),
            Event::Board { player } => (Sound::BoardCart, tile_of(player)),
            Event::Respawn { at, .. } => (Sound::Respawn, at),
            Event::EggTaken { player } => (Sound::EggTake, tile_of(player)),
            Event::EggDropped { at } => (Sound::EggDrop, at),
            Event::Goal { at, .. } => (Sound::Goal, at),
            Event::KickOff { at } => (Sound::Whistle, at),
            Event::Lead { .. } => (Sound::LeadChange, middle),
            Event::TimeUp if world.rules().mode().is_some() => (Sound::Whistle, middle),
            Event::TimeUp | Event::Overtime => (Sound::Hurry, middle),
            Event::Tell { kind: MonsterKind::Puffer, at } => (Sound::Swell, at),
            Event::Tell { at, .. } => (Sound::MonsterTell, at),
            Event::MonsterTrick { kind, at } => (trick(kind), at),
            Event::Crash { at } => (Sound::Bonk, at),
            Event::Clang { at } => (Sound::Clang, at),
            Event::Portal { at } => (Sound::Teleport, at),
            Event::Key { at } => (Sound::KeyFound, at),
            Event::Feather { at } => (Sound::FeatherFound, at),
            Event::DucklingFreed { at } => (Sound::Cheep, at),
            Event::DucklingFled { at } => (Sound::EggDrop, at),
            Event::DucklingSafe { at } => (Sound::Star, at),
            Event::BeaconLit { at } => (Sound::BeaconLit, at),
            Event::BeaconOut { at } => (Sound::BeaconOut, at),
            Event::GooseHurt { at } => (Sound::Honk, at),
            Event::Flood => (Sound::FloodRise, middle),
            Event::ExitOpen { at } => (Sound::ExitOpen, at),
            Event::Revived { at, .. } => (Sound::Revive, at),
            Event::Wave { .. } => (Sound::WaveStart, middle),
            Event::BossWarning { at, .. } => (Sound::BossWarn, at),
            Event::Blow { at } => (Sound::BossBlow, at),
            Event::BossLanding { at } => (Sound::BossThud, at),
            Event::BossHurt { at, .. } => (Sound::BossHurt, at),
            Event::BossPhase { at } => (Sound::BossRoar, at),
            Event::BossBeaten { at } => (Sound::BossDefeat, at),
            Event::Shadow { .. }
            | Event::Paint { .. }
            | Event::Flame { .. }
            | Event::FlameOut { .. }
            | Event::Monster { .. }
            | Event::RoundOver { .. } => continue,
        };
        let across = (2 * tile.x + 1) as f32 / world.cells().width() as f32 - 1.0;
        mixer.play_at(sound, across * STEREO_WIDTH);
    }
}

fn trick(kind: MonsterKind) -> Sound {
    match kind {
        MonsterKind::Gobbler => Sound::Gulp,
        MonsterKind::Charger => Sound::MonsterRush,
        MonsterKind::Splitter => Sound::Split,
        MonsterKind::Mole => Sound::DigUp,
        MonsterKind::Spitter => Sound::Spit,
        MonsterKind::Puffer => Sound::Explosion,
        _ => Sound::Hop,
    }
}
