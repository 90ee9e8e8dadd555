//! What a battle is fought for, as far as the shop, the placing and the fight need to know.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::Camp;
use super::online::Wire;
use super::seating::Seating;
use crate::base::Random;
use crate::games::battle::bout::{Bout, Encounter};
use crate::games::battle::campaign::Spoils;
use crate::games::battle::rules::{Force, Rules, Side, Tiles, Ware};
use crate::games::battle::scoring::Commanders;
use crate::stage::{Scene, Shared};

/// A single battle, one of the campaign's, or one in an online room.
pub(super) trait Occasion {
    fn camp(&self) -> &Camp;

    fn commanders(&self) -> Commanders;

    /// For the side that is to get ready.
    fn terms(&self) -> Terms;

    /// What the shop opens with.
    fn last_army(&self) -> Force;

    fn remember(&self, force: &Force, shared: &mut Shared);

    /// What the computer would buy.
    fn suggestion(&self, random: &mut Random) -> Force;

    /// The battle with this force in it, and as much of the other side as may be seen.
    fn encounter(&self, force: &Force) -> Encounter;

    /// What comes once this force is placed.
    fn march(self: Rc<Self>, force: Force, seating: Seating, shared: &mut Shared)
    -> Box<dyn Scene>;

    /// Back to the shop, for another battle like the last.
    fn again(&self, seating: Seating, shared: &mut Shared) -> Box<dyn Scene>;

    /// Saves a battle that is not over.
    fn keep(&self, bout: &Bout, shared: &mut Shared);

    /// Takes in a battle that has just ended.
    fn conclude(&self, bout: &Bout, shared: &mut Shared) -> Verdict;

    /// Of an online battle, whose commands count only once its log has them.
    fn wire(&self) -> Option<&RefCell<Wire>> {
        None
    }
}

/// What one side may buy, and where it may stand.
pub(super) struct Terms {
    pub(super) rules: Arc<Rules>,
    pub(super) side: Side,
    /// What its force may cost in all.
    pub(super) gold: u64,
    /// What it has brought along, and cannot sell. `None` where nothing carries over.
    pub(super) veterans: Option<Force>,
    pub(super) for_sale: Vec<Ware>,
    pub(super) camp: Tiles,
    /// Whether the battle starts once it is placed.
    pub(super) is_last: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Single,
    Online,
    CampaignWin(Spoils),
    CampaignLoss,
}
