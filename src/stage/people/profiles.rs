//! What is saved of the people who have named themselves.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Colour, Hat, Identity, Nickname};
use crate::input::Bindings;
use crate::stage::Shared;
use crate::store::SaveFile;
use crate::ui::{Msg, Text};

const MOST_PROFILES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::stage) struct Profile {
    pub(super) name: Nickname,
    #[serde(default, deserialize_with = "or_default")]
    pub(super) colour: Colour,
    #[serde(default, deserialize_with = "or_default")]
    pub(super) hat: Hat,
    /// By game id: what they have changed.
    #[serde(default, deserialize_with = "or_default")]
    pub(super) bindings: BTreeMap<String, Bindings>,
    /// By game id, and then by the figure's.
    #[serde(default, deserialize_with = "or_default")]
    figures: BTreeMap<String, BTreeMap<String, u32>>,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_zero")]
    hats_won: usize,
}

impl Profile {
    pub(in crate::stage) fn figure(&self, game: &str, id: &str) -> u32 {
        self.figures.get(game).and_then(|figures| figures.get(id)).copied().unwrap_or(0)
    }

    pub(in crate::stage) fn figure_mut(&mut self, game: &str, id: &str) -> &mut u32 {
        self.figures.entry(game.to_owned()).or_default().entry(id.to_owned()).or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::stage) struct Profiles {
    #[serde(deserialize_with = "those_with_a_name")]
    profiles: Vec<Profile>,
    /// By all who play without a profile. Anyone may wear those.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_zero")]
    hats_won: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// A mistake in one value costs only that value.
fn or_default<'a, D: Deserializer<'a>, T: DeserializeOwned + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(from)?).unwrap_or_default())
}

fn those_with_a_name<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Profile>, D::Error> {
    let all = Vec::<Value>::deserialize(from)?.into_iter();
    Ok(all.filter_map(|profile| serde_json::from_value(profile).ok()).collect())
}

impl SaveFile for Profiles {
    const FILE_NAME: &str = "profiles.json";
    const VERSION: u32 = 1;
}

impl Profiles {
    /// Whatever the case of its letters.
    pub(in crate::stage) fn find(&self, name: Nickname) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.name.is_like(name))
    }

    pub(in crate::stage) fn has(&self, who: Identity) -> bool {
        who.name.is_some_and(|name| self.find(name).is_some())
    }

    pub(super) fn hats_won(&self, who: Identity) -> usize {
        let own = who.name.and_then(|name| self.find(name)).map_or(0, |profile| profile.hats_won);
        own.max(self.hats_won)
    }

    pub(super) fn are_several(&self) -> bool {
        self.profiles.windows(2).any(|pair| !pair[0].name.is_like(pair[1].name))
    }

    /// In alphabetical order.
    pub(super) fn names(&self) -> Vec<Nickname> {
        let mut names: Vec<_> = self.profiles.iter().map(|profile| profile.name).collect();
        names.sort_by(|one, other| one.folded().cmp(other.folded()));
        names.dedup_by(|one, other| one.is_like(*other));
        names
    }

    /// It is made if it is missing, as when another copy has deleted it. A guest has none.
    pub(in crate::stage) fn of(&mut self, who: Identity) -> Option<&mut Profile> {
        let name = who.name?;
        if self.find(name).is_none() && self.profiles.len() < MOST_PROFILES {
            let (bindings, figures, hats_won) = Default::default();
            let Identity { colour, hat, .. } = who;
            self.profiles.push(Profile { name, colour, hat, bindings, figures, hats_won });
        }
        self.profiles.iter_mut().find(|profile| profile.name.is_like(name))
    }
}

impl Shared {
    /// From now on they can wear so many of the prize hats.
    pub(crate) fn award_hats(&mut self, who: Identity, count: usize) {
        self.profiles.change(&mut self.saves, |all| match all.of(who) {
            Some(profile) => profile.hats_won = profile.hats_won.max(count),
            None => all.hats_won = all.hats_won.max(count),
        });
    }

    /// Changes whoever is in the seat, and their profile with them.
    pub(super) fn dress(&mut self, seat: usize, colour: Option<Colour>, hat: Option<Hat>) {
        let Some(person) = self.company.get_mut(seat) else { return };
        person.who.colour = colour.unwrap_or(person.who.colour);
        person.who.hat = hat.unwrap_or(person.who.hat);
        let who = person.who;
        if who.name.is_some() {
            self.profiles.change(&mut self.saves, |profiles| {
                if let Some(profile) = profiles.of(who) {
                    profile.colour = colour.unwrap_or(profile.colour);
                    profile.hat = hat.unwrap_or(profile.hat);
                }
            });
        }
    }

    /// Returns whether that profile is still there, and in no other seat.
    pub(crate) fn resume_profile(&mut self, seat: usize, name: Nickname) -> bool {
        let is_free = self.profiles.find(name).is_some() && !self.company.has_other(name, seat);
        if is_free {
            self.take_profile(seat, Some(name));
        }
        is_free
    }

    /// Makes whoever is in the seat this saved person, or a nameless guest.
    pub(super) fn take_profile(&mut self, seat: usize, name: Option<Nickname>) {
        let mut who = Identity::guest(seat);
        if let Some(profile) = name.and_then(|name| self.profiles.find(name)) {
            (who.name, who.colour, who.hat) = (Some(profile.name), profile.colour, profile.hat);
        }
        who.colour = who.colour.or_free(&self.company.colours_besides(seat));
        if let Some(person) = self.company.get_mut(seat) {
            person.who = who;
        }
    }

    /// Whether whoever is in the seat could take this name.
    pub(in crate::stage) fn check_name(&mut self, seat: usize, name: Nickname) -> Result<(), Text> {
        self.profiles.refresh(&mut self.saves);
        match self.profiles.find(name).map(|profile| profile.name) {
            Some(saved) if self.company.has_other(saved, seat) => {
                Err(Msg::NAME_SEATED.with("name", saved))
            }
            None if self.profiles.profiles.len() >= MOST_PROFILES => {
                Err(Msg::PROFILES_FULL.with("count", MOST_PROFILES as u32))
            }
            _ => Ok(()),
        }
    }

    /// A name that is saved already is that person's. A new one starts a profile.
    pub(in crate::stage) fn take_name(&mut self, seat: usize, name: Nickname) -> Result<(), Text> {
        self.check_name(seat, name)?;
        if let Some(saved) = self.profiles.find(name).map(|profile| profile.name) {
            self.take_profile(seat, Some(saved));
        } else if let Some(person) = self.company.get_mut(seat) {
            person.who.name = Some(name);
            self.dress(seat, None, None);
        }
        Ok(())
    }

    pub(super) fn rename_profile(&mut self, old: Nickname, new: Nickname) -> Result<(), Text> {
        let is_free = |all: &Profiles| all.find(new).is_none_or(|other| other.name == old);
        self.profiles.refresh(&mut self.saves);
        if !is_free(&self.profiles) {
            return Err(Msg::NAME_TAKEN.with("name", new));
        }
        self.profiles.change(&mut self.saves, |all| {
            let may_rename = is_free(all);
            for profile in all.profiles.iter_mut().filter(|one| may_rename && one.name == old) {
                profile.name = new;
            }
        });
        for person in self.company.people_mut().filter(|person| person.who.name == Some(old)) {
            person.who.name = Some(new);
        }
        self.renamed_profiles.push((old, Some(new)));
        self.rename_in_evening(|who| who.name == Some(old), new);
        Ok(())
    }

    /// If they are seated, they stay as a nameless guest. Their points go.
    pub(super) fn delete_profile(&mut self, name: Nickname) {
        self.profiles.change(&mut self.saves, |all| all.profiles.retain(|one| one.name != name));
        for person in self.company.people_mut() {
            person.who.name.take_if(|own| *own == name);
        }
        self.renamed_profiles.push((name, None));
        self.strike_from_evening(name);
    }
}
