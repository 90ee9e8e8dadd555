//! What the lists of banks, categories and ways to read a file offer.

use super::banks::Action;
use super::{Flow, Line, List, Mark, Pacing};
use crate::games::quiz::bank::{Charset, Doubt, Pick, Reading, Told, shelf};
use crate::stage::Shared;
use crate::ui::{Msg, Text};

/// Those that the player can choose from in place of the guess.
const ENCODINGS: [&str; 9] = [
    "utf-8",
    "windows-1250",
    "windows-1251",
    "windows-1252",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "iso-8859-2",
    "cp852",
];
/// In bytes, of the line that shows what each would make of the file.
const PREVIEW: usize = 56;

impl Flow {
    pub(super) fn list_of_banks(&self, shared: &Shared) -> List {
        let (source, left_out) = (&self.source, self.left_out(shared));
        let bank = |pick: Pick, label: Text| {
            let is_usual_built_in = source.usual.is_none() && pick == Pick::BuiltIn;
            let is_chosen =
                |chosen: &Pick| *chosen == pick || is_usual_built_in && *chosen == Pick::Usual;
            let (questions, orderings) =
                (is_chosen(&source.choice.questions), is_chosen(&source.choice.orderings));
            let is_on = questions || orderings && matches!(pick, Pick::Shelved(_));
            let line = Line::new(is_on, label, Action::Use(pick));
            if is_on && !questions { line.noting(Msg::BANK_OF_ORDERINGS) } else { line }
        };
        let categories = source.categories();
        let kept = categories.keys().filter(|&&category| !left_out.contains(category)).count();
        let kept = if kept == 0 { categories.len() } else { kept };
        let share = Msg::SOME_OF.with("some", kept as u32).with("all", categories.len() as u32);
        let mut lines =
            vec![Line::new(Mark::None, Msg::CATEGORIES, Action::OpenCategories).noting(share)];
        if let Some(opened) = &source.opened {
            let encoding = Line::new(Mark::None, Msg::ENCODING, Action::OpenEncodings);
            lines.extend(
                opened
                    .encoding
                    .map(|encoding_used| encoding.noting(Text::verbatim(encoding_used.name()))),
            );
            let ask_again = Action::Settle(Reading { answers: Told::default(), ..opened.reading });
            let notation = Line::new(Mark::None, Msg::RIGHT_ANSWERS, ask_again);
            lines.extend(opened.reading.answers.name().map(|settled| notation.noting(settled)));
        }
        lines.push(bank(Pick::BuiltIn, Msg::BANK_BUILT_IN.into()));
        lines.extend(
            source.usual.as_ref().map(|key| bank(Pick::Usual, Text::Verbatim(key.file_name()))),
        );
        for name in shelf::names(shared.storage()) {
            let extra = Some(('x', Msg::HINT_REMOVE, Action::AskToRemove(name.clone())));
            lines.push(Line { extra, ..bank(Pick::Shelved(name.clone()), Text::Verbatim(name)) });
        }
        let about = match self.pacing {
            Pacing::Suspense => Msg::BANKS_ABOUT.with("bank", self.bank_line()),
            Pacing::Instant => self.bank_line(),
        };
        List {
            name: "quiz/banks",
            title: Msg::QUESTIONS,
            about,
            lines,
            focus: 0,
            way_out: (Msg::BACK, Action::OpenMenu),
        }
    }

    pub(super) fn list_of_categories(&self, shared: &Shared) -> List {
        let (categories, left_out) = (self.source.categories(), self.left_out(shared));
        let are_all_on = categories.keys().all(|&category| !left_out.contains(category));
        let all = categories.keys().filter(|_| are_all_on).map(|&category| category.to_owned());
        let first = Line::new(are_all_on, Msg::HINT_ALL, Action::LeaveOut(all.collect()));
        let line = |(&category, &count): (&&str, &u32)| {
            let label = if category.is_empty() {
                Msg::NO_CATEGORY.into()
            } else {
                Text::verbatim(category)
            };
            Line::new(!left_out.contains(category), label, Action::Switch(category.to_owned()))
                .noting(count)
        };
        List {
            name: "quiz/categories",
            title: Msg::CATEGORIES,
            about: Msg::CATEGORIES_ABOUT.with("bank", self.bank_line()),
            lines: [first].into_iter().chain(categories.iter().map(line)).collect(),
            focus: 0,
            way_out: (Msg::BACK, Action::OpenBanks),
        }
    }

    pub(super) fn list_of_encodings(&self) -> Option<List> {
        let opened = self.source.opened.as_ref()?;
        let accents =
            |line: &&[u8]| line.iter().take(PREVIEW).filter(|byte| !byte.is_ascii()).count();
        let telling =
            opened.file.bytes.split(|&byte| byte == b'\n').take(500).max_by_key(accents)?;
        let line = |charset: Charset| {
            let action = Action::Settle(Reading { encoding: Some(charset), ..opened.reading });
            let preview = charset.preview(&telling[..telling.len().min(PREVIEW)]);
            let line =
                Line::new(opened.encoding == Some(charset), Text::verbatim(charset.name()), action);
            charset.can_read(&opened.file.bytes).then(|| line.noting(Text::Verbatim(preview)))
        };
        let guess = Action::Settle(Reading { encoding: None, ..opened.reading });
        let others = ENCODINGS.iter().filter_map(|name| line(name.parse().ok()?));
        Some(List {
            name: "quiz/encoding",
            title: Msg::ENCODING,
            about: Msg::ENCODING_ABOUT.into(),
            lines: [Line::new(Mark::None, Msg::ENCODING_GUESS, guess)]
                .into_iter()
                .chain(others)
                .collect(),
            focus: 0,
            way_out: (Msg::BACK, Action::OpenBanks),
        })
    }

    pub(super) fn list_of_readings(&self, doubt: &Doubt) -> List {
        let so_far = self.source.opened.as_ref().map(|opened| opened.reading).unwrap_or_default();
        let lines = doubt.readings.iter().filter_map(|(told, answer)| {
            let action = Action::Settle(Reading { answers: told.or(so_far.answers), ..so_far });
            Some(Line::new(Mark::None, Text::verbatim(answer), action).noting(told.name()?))
        });
        List {
            name: "quiz/right-answers",
            title: Msg::RIGHT_ANSWERS,
            about: Msg::DOUBT_ABOUT
                .with("place", doubt.error.in_brief())
                .quoting("question", &doubt.question),
            lines: lines.collect(),
            focus: 0,
            way_out: (Msg::HINT_BUILT_IN, Action::DoWithoutMissing),
        }
    }
}

pub(super) fn list_to_remove(name: String) -> List {
    List {
        name: "quiz/remove",
        title: Msg::HINT_REMOVE,
        about: Msg::REMOVE_ABOUT.quoting("name", &name),
        lines: vec![
            Line::new(Mark::None, Msg::CANCEL, Action::OpenBanks),
            Line::new(Mark::None, Msg::HINT_REMOVE, Action::Remove(name)),
        ],
        focus: 0,
        way_out: (Msg::CANCEL, Action::OpenBanks),
    }
}
