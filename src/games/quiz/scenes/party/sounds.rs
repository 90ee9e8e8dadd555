//! How each part of a party sounds, and what its screen is called.

use crate::audio::{Mixer, Song, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::rules::party::{Kind, Party, Phase};

const CLOCK_HEARD_FOR: Tick = 5 * TICKS_PER_SECOND;

pub(super) fn scene_name(party: &Party) -> &'static str {
    match party.phase {
        Phase::Opening => "quiz/party-round",
        Phase::Staking => "quiz/party-wager",
        Phase::Reading | Phase::Answering | Phase::Suspense => "quiz/party-question",
        Phase::Verdict | Phase::Over => "quiz/party-verdict",
    }
}

pub(super) fn song(party: &Party) -> Song {
    match party.turn().kind {
        Kind::SuddenDeath => Song::Heartbeat,
        Kind::Wager => Song::Tension,
        Kind::Quick | Kind::Order | Kind::Steal => Song::QuizParty,
    }
}

/// Every answer sounds the same, so that none gives itself away.
pub(super) fn of_pick(party: &Party, who: usize) -> Sound {
    if party.is_waiting_for(who) { Sound::KeyClick } else { Sound::BuzzIn }
}

/// For the time from this age of the phase to the present one.
pub(super) fn of_clock(party: &Party, before: Tick, mixer: &mut Mixer) {
    let is_timed = matches!(party.phase, Phase::Staking | Phase::Answering);
    let mut left = (before..party.phase_age).map(|age| party.time_limit() - age);
    if is_timed && left.any(|left| left <= CLOCK_HEARD_FOR && left.is_multiple_of(TICKS_PER_SECOND))
    {
        mixer.play(Sound::ClockTick);
    }
}

/// The big chair may change hands too.
pub(super) fn begin(
    phase: Phase,
    has_run_out: bool,
    party: &Party,
    leader: &mut Option<usize>,
    mixer: &mut Mixer,
) {
    let sounds: &[Sound] = match phase {
        Phase::Opening if party.turn().kind == Kind::SuddenDeath => &[Sound::LightsDown],
        Phase::Opening => &[Sound::RoundSting],
        Phase::Staking => &[Sound::Coin],
        Phase::Reading => &[Sound::Chatter],
        Phase::Answering => &[Sound::Notice],
        Phase::Suspense if has_run_out => &[Sound::TimeUp],
        Phase::Suspense => &[Sound::FinalAnswer],
        Phase::Verdict if party.theft.is_some() => &[Sound::Steal, Sound::Applause],
        Phase::Verdict if party.fastest().is_some() => &[Sound::RightAnswer, Sound::Applause],
        Phase::Verdict => &[Sound::WrongAnswer, Sound::Groan],
        Phase::Over => &[Sound::Jackpot, Sound::Applause],
    };
    sounds.iter().for_each(|&sound| mixer.play(sound));
    let now = party.leader(*leader);
    if std::mem::replace(leader, now) != now {
        mixer.play(Sound::LeadChange);
    }
}
