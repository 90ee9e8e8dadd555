//! The messages in `res/lang/`. `build.rs` has spelt out the plain ones. Each of the others is parsed
//! when it is first shown, and so cannot refer to another.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use once_cell::race::OnceBox;

use super::Language;

const CHECKED: &str = "build.rs has checked every message";

type Bundle = FluentBundle<FluentResource>;

/// There is a constant for each, so a wrong or unused one cannot compile cleanly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Msg(u16);

/// All of a language's messages, one after another.
struct PhraseBook {
    text: &'static str,
    starts: [u32; MESSAGE_COUNT + 1],
    is_plain: [bool; MESSAGE_COUNT],
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl PhraseBook {
    fn source(&self, place: usize) -> &'static str {
        &self.text[self.starts[place] as usize..self.starts[place + 1] as usize]
    }
}

fn book_of(language: Language) -> &'static PhraseBook {
    [&EN, &HU, &HR][language as usize]
}

impl Msg {
    pub(super) fn format(self, language: Language, arguments: &FluentArgs) -> String {
        let (book, place) = (book_of(language), usize::from(self.0));
        let source = book.source(place);
        if book.is_plain[place] {
            return source.to_owned();
        }
        let bundle = parsed(language, place);
        let message = source.split_once(' ').and_then(|(id, _)| bundle.get_message(id));
        let pattern = message.and_then(|message| message.value()).expect(CHECKED);
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{source}: {errors:?}");
        text.into_owned()
    }

    #[cfg(test)]
    pub(crate) fn id(self) -> &'static str {
        Self::IDS[usize::from(self.0)]
    }
}

fn parsed(language: Language, place: usize) -> &'static Bundle {
    static BUNDLES: [[OnceBox<Bundle>; MESSAGE_COUNT]; 3] =
        [const { [const { OnceBox::new() }; MESSAGE_COUNT] }; 3];
    BUNDLES[language as usize][place].get_or_init(|| {
        let source = book_of(language).source(place).to_owned();
        let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate right-to-left text have no glyphs.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source).expect(CHECKED));
        Box::new(bundle)
    })
}

#[cfg(test)]
pub(crate) fn parse_every_message() {
    for language in Language::ALL {
        for place in (0..MESSAGE_COUNT).filter(|&place| !book_of(language).is_plain[place]) {
            parsed(language, place);
        }
    }
}
