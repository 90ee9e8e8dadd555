use super::sheets;
use crate::games::quiz::rules::Bank;
use crate::store::TextFile;
use crate::ui::Language;

/// The multiple-choice file and the ordering file.
pub(super) fn files(language: Language) -> [TextFile; 2] {
    let texts = match language {
        Language::Hu => [
            include_str!("../../../../res/questions/hu/loim.csv"),
            include_str!("../../../../res/questions/hu/sorok.csv"),
        ],
        Language::En | Language::Hr => [
            include_str!("../../../../res/questions/en/loim.csv"),
            include_str!("../../../../res/questions/en/sorok.csv"),
        ],
    };
    texts.map(|text| TextFile::new("the built-in questions", text))
}

pub(crate) fn built_in(language: Language) -> Bank {
    const CHECKED: &str = "a test reads the built-in questions";
    let [questions, orderings] = files(language);
    Bank {
        questions: sheets::questions(&questions).expect(CHECKED).values.into(),
        orderings: sheets::orderings(&orderings).expect(CHECKED).values.into(),
    }
}
