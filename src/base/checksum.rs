use std::fmt;

/// A running FNV-1a digest of integers.
///
/// `std::hash` is no substitute: what it feeds a hasher may change with the compiler or platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Checksum(u64);

impl Checksum {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0000_0100_0000_01b3;

    pub(crate) fn new() -> Self {
        Self(Self::OFFSET_BASIS)
    }

    pub(crate) fn add(&mut self, value: impl Into<i64>) -> &mut Self {
        for byte in value.into().to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
        self
    }

    pub(crate) fn of_texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let bytes = texts.into_iter().flat_map(|text| text.bytes().chain([0]));
        Self(bytes.fold(Self::OFFSET_BASIS, |all, byte| {
            (all ^ u64::from(byte)).wrapping_mul(Self::PRIME)
        }))
    }

    /// For state that is newer than some stored checksums: at its default it adds nothing. The tag
    /// keeps it from passing for other such state.
    pub(crate) fn add_new<T: Into<i64> + PartialEq>(
        &mut self,
        tag: &str,
        value: T,
        default: T,
    ) -> &mut Self {
        if value != default {
            self.add(Self::of_texts([tag]).0.cast_signed()).add(value);
        }
        self
    }

    pub(crate) fn add_option(&mut self, value: Option<impl Into<i64>>) -> &mut Self {
        self.add(value.map_or(i64::MIN, Into::into))
    }
}

impl From<Checksum> for u64 {
    fn from(sum: Checksum) -> Self {
        sum.0
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl TryFrom<String> for Checksum {
    type Error = String;

    fn try_from(digits: String) -> Result<Self, String> {
        u64::from_str_radix(&digits, 16).map(Self).map_err(|_| format!("`{digits}` is no checksum"))
    }
}

impl serde::Serialize for Checksum {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_matters_and_nothing_differs_from_zero() {
        assert_ne!(Checksum::new().add(1).add(2), Checksum::new().add(2).add(1));
        assert_ne!(Checksum::new().add_option(None::<i32>), Checksum::new().add_option(Some(0)));
    }

    #[test]
    fn is_fnv_1a_over_little_endian_bytes() {
        assert_eq!(Checksum::new().add(0).to_string(), "a8c7f832281a39c5");
    }
}
