use crate::audio::Sound;
use crate::games::potions::rules::Event;

/// `is_noticed` is false for a bot among people, whose every move would drown out theirs.
pub(super) fn sound_of(event: &Event, is_noticed: bool) -> Option<Sound> {
    Some(match event {
        Event::Swapped | Event::AutoSwitched | Event::Caught { .. } | Event::PowerUpOver
            if !is_noticed =>
        {
            return None;
        }
        Event::Swapped => Sound::Swap,
        Event::AutoSwitched => Sound::MenuChange,
        Event::Caught { .. } => Sound::Catch,
        Event::Brewed { .. } => Sound::Brew,
        Event::MultiplierRose => Sound::Multiplier,
        Event::Combination(_) => Sound::Combination,
        Event::Spilled(_) => Sound::Spill,
        Event::Poisoned => Sound::Poison,
        Event::Shielded => Sound::Shielded,
        Event::Missed { .. } => Sound::Missed,
        Event::PowerUp(_) => Sound::PowerUp,
        Event::PowerUpOver => Sound::EffectEnd,
        Event::PaceRose => Sound::Notice,
        Event::DraughtTurned => Sound::Gust,
        Event::BatDived => Sound::BatSqueak,
        Event::Robbed { .. } => Sound::Steal,
        Event::BatBumped { .. } => Sound::Bonk,
        Event::Served { .. } => Sound::Served,
        Event::CustomerLeft(_) => Sound::Grumble,
        Event::Juggled => Sound::Swap,
        Event::Dropped { .. } => Sound::Missed,
        Event::Passed => Sound::Toss,
        Event::NothingToPass => Sound::MenuRefuse,
        Event::Cursed { .. } => Sound::Hex,
        Event::Fainted { .. } => Sound::Faint,
        Event::LifeLost => return None,
    })
}
