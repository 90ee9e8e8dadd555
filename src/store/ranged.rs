//! Whole numbers that must lie in a range, with the range in the error.

use std::ops::RangeInclusive;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};

/// Declares a function for `#[serde(deserialize_with)]` for each named range.
macro_rules! ranges {
    ($visibility:vis $($name:ident: $range:expr,)*) => {
        $($visibility fn $name<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
            $crate::store::within(deserializer, $range)
        })*
    };
}
pub(crate) use ranges;

pub(crate) fn within<'de, D: Deserializer<'de>, T: TryFrom<i64>>(
    deserializer: D,
    range: RangeInclusive<i64>,
) -> Result<T, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    let whole = value.as_i64().filter(|number| range.contains(number));
    whole.and_then(|number| T::try_from(number).ok()).ok_or_else(|| {
        let expected = format!("a whole number from {} to {}", range.start(), range.end());
        D::Error::invalid_value(Unexpected::Other(&value.to_string()), &expected.as_str())
    })
}
