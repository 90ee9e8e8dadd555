use serde_json::Value;

use crate::games::battle::HeroesBattle;
use crate::games::ducks::Ducks;
use crate::games::potions::Potions;
use crate::games::quiz::Quiz;
use crate::stage::Game;
use crate::store::{FileError, Node};

/// The games, in the title screen's order.
pub(crate) struct Games(pub(crate) Vec<Box<dyn Game>>);

impl Games {
    pub(crate) fn standard() -> Self {
        Self(vec![
            Box::new(Ducks::default()),
            Box::new(HeroesBattle::default()),
            Box::new(Quiz::default()),
            Box::new(Potions::default()),
        ])
    }

    /// With this in place of its standard self.
    pub(crate) fn with(mut self, game: impl Game + 'static) -> Self {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.info().id == game.info().id) {
            *entry = Box::new(game);
        }
        self
    }

    /// The id and the built-in rules of each game that has a rules file.
    pub(crate) fn rules_files(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.iter().filter_map(|game| Some((game.info().id, game.built_in_rules()?)))
    }

    /// The place of the game whose rules have the most of this file's keys, if any has one. Two
    /// games may share a key, but not its kind of value.
    pub(crate) fn owner_of(&self, rules: &Node) -> Option<usize> {
        let keys_in_common = |place: &usize| {
            let own = self.0[*place].built_in_rules().and_then(|text| text.parse::<Value>().ok());
            let own = own.unwrap_or_default();
            let common = rules.keys().filter(|&key| key != "version" && own.get(key).is_some());
            let are_alike: Vec<_> =
                common.map(|key| rules.key(key).is_of_kind(&own[key])).collect();
            (are_alike.len(), are_alike.iter().filter(|&&is_alike| is_alike).count())
        };
        (0..self.0.len()).max_by_key(keys_in_common).filter(|place| keys_in_common(place).0 > 0)
    }

    /// Gives the rules to their owner, or else to the first game. Returns its id, and the rules
    /// with every key filled in.
    pub(crate) fn adopt_rules(&mut self, rules: &Node) -> Result<(&'static str, Value), FileError> {
        let owner = self.owner_of(rules).unwrap_or(0);
        let game = &mut self.0[owner];
        Ok((game.info().id, game.adopt_rules(rules)?))
    }
}
