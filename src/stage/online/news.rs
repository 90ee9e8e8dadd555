//! Putting a change of the roster into words.

use super::Contender;
use crate::audio::{Mixer, Sound};
use crate::net::room::{MachineId, Roster};
use crate::ui::{Msg, Text};

/// A machine goes by its first player.
pub(super) fn name_of(machine: MachineId, contenders: &[Contender]) -> Text {
    let own = contenders.iter().filter(|one| one.machine == machine);
    own.min_by_key(|one| one.key).map_or(Msg::SPECTATOR.into(), |first| first.label())
}

pub(super) fn between(
    before: &Roster,
    now: &Roster,
    you: MachineId,
    mixer: &mut Mixer,
) -> Vec<Text> {
    let (were, are, mut news) = (Contender::all_of(before), Contender::all_of(now), Vec::new());
    let has_new_host = before.host != now.host;
    for machine in before.connected().filter(|old| now.connected().all(|one| one.id != old.id)) {
        let words = if now.machine(machine.id).is_some() {
            Msg::MACHINE_DROPPED
        } else {
            Msg::MACHINE_LEFT
        };
        news.push(words.with("name", name_of(machine.id, &were)));
    }
    for machine in now.connected().filter(|one| one.id != you) {
        match before.machine(machine.id) {
            None => news.push(Msg::MACHINE_JOINED.with("name", name_of(machine.id, &are))),
            Some(old) if !old.is_connected => {
                news.push(Msg::MACHINE_BACK.with("name", name_of(machine.id, &are)))
            }
            Some(old) if machine.is_ready && !old.is_ready => mixer.play(Sound::LockIn),
            Some(_) => {}
        }
    }
    let was_ready = before.machine(you).is_some_and(|own| own.is_ready);
    match has_new_host {
        true if now.host == you => news.push(Msg::YOU_HOST_NOW.into()),
        true => news.push(Msg::HOSTS_NOW.with("name", name_of(now.host, &are))),
        false if was_ready && before.terms != now.terms && now.host != you => {
            news.push(Msg::TERMS_CHANGED.into())
        }
        false => {}
    }
    news
}
