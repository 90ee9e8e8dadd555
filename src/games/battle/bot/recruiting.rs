//! A whole purchase, for the computer and for "suggest an army". It never sees the rival's.

use std::cell::OnceCell;
use std::sync::Arc;

use super::book::Book;
use super::{Skill, deploy, reinforce};
use crate::base::Random;
use crate::games::battle::rules::{Force, Rules, Side, Terrain, Ware};

pub(crate) struct Recruiter {
    rules: Arc<Rules>,
    /// Under changed rules it takes a moment to find, so that waits for the first purchase.
    book: OnceCell<Book>,
}

impl Recruiter {
    pub(crate) fn new(rules: Arc<Rules>) -> Self {
        Self { rules, book: OnceCell::new() }
    }

    pub(crate) fn for_the_computer(&self, skill: Skill, side: Side, random: &mut Random) -> Force {
        self.recruit(self.rules.computer_gold.into(), skill, side, random)
    }

    pub(crate) fn suggestion(&self, gold: u64, side: Side, random: &mut Random) -> Force {
        self.recruit(gold, Skill::Normal, side, random)
    }

    /// It stands in the camp of `side`, as for the plain field.
    fn recruit(&self, gold: u64, skill: Skill, side: Side, random: &mut Random) -> Force {
        let (rules, book) = (&self.rules, self.book.get_or_init(|| Book::for_rules(&self.rules)));
        let mut force = book.draw(rules, gold, skill, random).unwrap_or_else(|| {
            let mut force = Force::default();
            reinforce(&mut force, rules, gold, &Ware::all(rules).collect::<Vec<_>>(), random);
            force
        });
        deploy(&mut force, rules, side, side.camp(), &Terrain::default(), random);
        force
    }
}
