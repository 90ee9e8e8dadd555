//! The battle's side of an online room. Its shop, placing and fight are those of any other battle.

mod play;
mod table;
mod tryst;
mod waiting;

pub(in crate::games::battle) use self::table::BattleTable;
pub(super) use self::tryst::Wire;
