use crate::games::quiz::rules::{Bank, Card, Ordering, Question};
use crate::ui::Language;

const CHECKED: &str = "a test compares this with what is made of any other file";

/// The multiple-choice file and the ordering file.
pub(super) fn files(language: Language) -> [&'static str; 2] {
    match language {
        Language::En => [
            include_str!("../../../../res/questions/en/loim.csv"),
            include_str!("../../../../res/questions/en/sorok.csv"),
        ],
        Language::Hu => [
            include_str!("../../../../res/questions/hu/loim.csv"),
            include_str!("../../../../res/questions/hu/sorok.csv"),
        ],
        Language::Hr => [
            include_str!("../../../../res/questions/hr/loim.csv"),
            include_str!("../../../../res/questions/hr/sorok.csv"),
        ],
    }
}

/// Their form is known. Finding it out, as for other files, would hold a frame up.
pub(crate) fn built_in(language: Language) -> Bank {
    let [questions, orderings] = files(language).map(|text| text.lines().skip(1));
    let question = |row| {
        let [difficulty, text, a, b, c, d, key, category] = cells(row);
        let card = Card::new(text, [a, b, c, d], category);
        Question { difficulty: difficulty.parse().expect(CHECKED), card, correct: place(key, 0) }
    };
    let ordering = |row| {
        let [text, a, b, c, d, key, category] = cells(row);
        let order = std::array::from_fn(|rank| place(key, rank));
        Ordering { card: Card::new(text, [a, b, c, d], category), order }
    };
    Bank {
        questions: questions.map(question).collect(),
        orderings: orderings.map(ordering).collect(),
    }
}

fn cells<const COUNT: usize>(row: &str) -> [&str; COUNT] {
    let mut cells = row.split(';');
    std::array::from_fn(|_| cells.next().expect(CHECKED))
}

fn place(letters: &str, rank: usize) -> usize {
    usize::from(letters.as_bytes()[rank] - b'A')
}
