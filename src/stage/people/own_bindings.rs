//! Bindings follow the person. What a named person has changed lies over the settings' bindings,
//! on whichever keys or pad they hold.

use std::borrow::Cow;

use super::Identity;
use crate::input::{Bindings, Button, Device, Layout};
use crate::stage::{GameInfo, Players, Shared};

impl Shared {
    /// As they are for the people who are here now.
    pub(crate) fn bindings(&self, game: &GameInfo) -> Cow<'_, Bindings> {
        let mut bindings = Cow::Borrowed(self.settings().bindings(game));
        let own = |who: Identity| self.profiles.find(who.name?)?.bindings.get(game.id);
        if self.company.people().all(|person| own(person.who).is_none()) {
            return bindings;
        }
        for layout in self.layouts(game) {
            let Some((who, filed_as)) = self.owner(game, layout) else { continue };
            for action in 0..game.scheme.actions.len() {
                if let Some(to) =
                    own(who).and_then(|own| own.changed(&game.scheme, filed_as, action))
                {
                    bindings.to_mut().assign(&game.scheme, layout, action, to);
                }
            }
        }
        bindings
    }

    /// The named person whose bindings these are, if any.
    pub(crate) fn owner_of(&self, game: &GameInfo, layout: Layout) -> Option<Identity> {
        self.owner(game, layout).map(|(who, _)| who)
    }

    /// In its owner's profile, or else in the settings.
    pub(crate) fn bind(
        &mut self,
        game: &GameInfo,
        layout: Layout,
        action: usize,
        to: Option<Button>,
    ) {
        let Some((who, filed_as)) = self.owner(game, layout) else {
            return self.change_settings(|settings| {
                settings.bindings_mut(game).assign(&game.scheme, layout, action, to)
            });
        };
        self.profiles.change(&mut self.saves, |profiles| {
            if let Some(profile) = profiles.of(who) {
                let own = profile.bindings.entry(game.id.to_owned()).or_default();
                own.set(&game.scheme, filed_as, action, to);
            }
        });
    }

    /// The settings', and those of the people whose bindings are in use.
    pub(crate) fn restore_bindings(&mut self, game: &GameInfo) {
        self.change_settings(|settings| *settings.bindings_mut(game) = Bindings::default());
        for layout in self.layouts(game) {
            if let Some(who) = self.owner_of(game, layout) {
                self.profiles.change(&mut self.saves, |profiles| {
                    profiles.of(who).map(|profile| profile.bindings.remove(game.id));
                });
            }
        }
    }

    /// The set of keys that they have made their own.
    fn home_keys(&self, game: &GameInfo, who: Identity) -> Option<usize> {
        let set = self.profiles.find(who.name?)?.bindings.get(game.id)?.first_changed_set()?;
        (set < game.scheme.keys.len()).then_some(set)
    }

    /// Those who have joined with other keys than their own, each with their own set if that is
    /// free. They move there when the join screen closes.
    pub(super) fn moves_home(&self, game: &GameInfo) -> Vec<(Identity, usize)> {
        let mut moves: Vec<(Identity, usize)> = Vec::new();
        for person in self.company.people().filter(|one| matches!(one.device, Device::Keys(_))) {
            let is_free = |&set: &usize| {
                self.company.seat_of(Device::Keys(set)).is_none()
                    && moves.iter().all(|&(_, taken)| taken != set)
            };
            moves.extend(
                self.home_keys(game, person.who).filter(is_free).map(|set| (person.who, set)),
            );
        }
        moves
    }

    /// What they will have for this action, once the join screen has closed.
    pub(super) fn own_key(&self, game: &GameInfo, set: usize, action: usize) -> Option<Button> {
        let holder = self.company.seat_of(Device::Keys(set));
        let mut moves = self.moves_home(game).into_iter();
        let Some((who, home)) = moves.find(|(who, _)| Some(who.seat()) == holder) else {
            return self.bindings(game).get(&game.scheme, Layout::Keys(set), action);
        };
        let own = self.profiles.find(who.name?)?.bindings.get(game.id)?;
        let usual = || self.settings().bindings(game).get(&game.scheme, Layout::Keys(home), action);
        own.changed(&game.scheme, Layout::Keys(home), action).unwrap_or_else(usual)
    }

    fn layouts(&self, game: &GameInfo) -> Vec<Layout> {
        let pads = self.devices.connected_pads().map(|pad| Device::Pad(pad).layout(&self.devices));
        (0..game.scheme.keys.len()).map(Layout::Keys).chain(pads).collect()
    }

    /// With the layout that their profile files it under.
    fn owner(&self, game: &GameInfo, layout: Layout) -> Option<(Identity, Layout)> {
        let scoring = self.scorings.iter().find(|scoring| scoring.game.id == game.id)?;
        let mut people = self.company.people();
        let holder =
            people.find(|one| one.device.layout(&self.devices) == layout).map(|one| one.who);
        let up = || self.whose_turn(scoring)[0];
        let (who, filed_as) = match (scoring.players, layout) {
            (_, Layout::Pad(None)) => return None,
            (Players::All, Layout::Keys(set)) => {
                (holder?, Layout::Keys(self.home_keys(game, holder?).unwrap_or(set)))
            }
            (Players::All, Layout::Pad(_)) => (holder?, Layout::Pad(None)),
            (_, Layout::Keys(set)) if !self.key_holders.is_empty() => {
                (*self.key_holders.get(&set)?, layout)
            }
            // In a game of turns, the whole keyboard and any spare pad are handed round.
            (_, Layout::Keys(_)) => (up(), layout),
            (_, Layout::Pad(_)) => (holder.unwrap_or_else(up), Layout::Pad(None)),
        };
        who.name.map(|_| (who, filed_as))
    }
}
