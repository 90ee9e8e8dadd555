use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use once_cell::sync::OnceCell;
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
        self.source().0
    }

    fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::En => ("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
            Self::Hu => ("hu", include_str!(concat!(env!("OUT_DIR"), "/hu.ftl"))),
            Self::Hr => ("hr", include_str!(concat!(env!("OUT_DIR"), "/hr.ftl"))),
        }
    }

    pub(super) fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("build.rs has checked that every language has every message");
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        text.into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 3] =
            [const { OnceCell::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let (code, source) = self.source();
            let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
            // The marks that isolate right-to-left text have no glyphs.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.expect("build.rs has checked the syntax"));
            bundle
        })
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
