//! The ducks' side of an online room.

mod field;
mod play;
mod table;

pub(crate) use self::table::DuckTable;
