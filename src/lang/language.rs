use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    En,
    Hu,
    Hr,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::En, Self::Hu, Self::Hr];

    /// The first of the system's locales (such as `hu-HU`) that we speak, else English.
    pub(crate) fn from_locales(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| match locale.split(['-', '_', '.']).next()? {
            "C" | "POSIX" => Some(Self::En),
            code => Self::ALL.into_iter().find(|language| language.code() == code),
        };
        locales.into_iter().find_map(spoken).unwrap_or(Self::En)
    }

    /// Never translated, so that anyone can find their own.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Hu => "Magyar",
            Self::Hr => "Hrvatski",
        }
    }

    pub(super) fn thousands_mark(self) -> char {
        match self {
            Self::En => ',',
            Self::Hu => ' ',
            Self::Hr => '.',
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Hu => "hu",
            Self::Hr => "hr",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_first_locale_that_it_speaks() {
        let cases: [(&[&str], _); 6] = [
            (&["hu-HU"], Language::Hu),
            (&["hr_HR.UTF-8"], Language::Hr),
            (&["de-AT", "hr", "hu"], Language::Hr),
            (&["C", "hu-HU"], Language::En),
            (&["hup"], Language::En),
            (&[], Language::En),
        ];
        for (locales, expected) in cases {
            assert_eq!(Language::from_locales(locales.iter().map(|l| l.to_string())), expected);
        }
    }
}
