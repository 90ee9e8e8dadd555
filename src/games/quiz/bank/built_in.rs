use super::formats::{Sheet, Told};
use crate::games::quiz::rules::Bank;
use crate::store::TextFile;
use crate::ui::Language;

/// The multiple-choice file and the ordering file.
pub(super) fn files(language: Language) -> [TextFile; 2] {
    let texts = match language {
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
    };
    texts.map(|text| TextFile::new("the built-in questions", text))
}

pub(crate) fn built_in(language: Language) -> Bank {
    const CHECKED: &str = "a test reads the built-in questions";
    let [questions, orderings] = files(language);
    let (questions, orderings) = (Sheet::read(&questions), Sheet::read(&orderings));
    Bank {
        questions: questions
            .expect(CHECKED)
            .questions(Told::default())
            .expect(CHECKED)
            .values
            .into(),
        orderings: orderings.expect(CHECKED).orderings().values.into(),
    }
}
