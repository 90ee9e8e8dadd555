//! PotionMixer's side of an online room.

mod play;
mod table;

pub(in crate::games::potions) use self::table::PotionTable;
