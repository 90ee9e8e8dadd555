//! What the names at the top of a table say about its columns.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::notation::{CYRILLIC, Notation};
use crate::games::quiz::bank::cells::{DIFFICULTY, letters};
use crate::store::{Cells, simplified};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Difficulty,
    Question,
    /// With its letter's or number's rank.
    Answer(u8),
    /// Names the right answer, or is it.
    Key,
    /// With its number, if it has one.
    Wrong(u8),
    Category,
    /// Multiple choice, or something else.
    Kind,
    /// Known to be of no use, and so never taken for the difficulty or the category.
    Unused,
}

/// As [`simplified`] spells them, with spaces between.
const NAMES: [(Role, &str); 5] = [
    (
        Role::Question,
        "question questions questiontext text prompt stem kerdes sorkerdes pitanje frage pregunta \
         pergunta domanda pytanie otazka vraag soru вопрос питання ερωτηση",
    ),
    (
        Role::Key,
        "answer answers ans antwoord juist correct correctanswer correctanswers correctoption correctchoice right \
         rightanswer key answerkey solution answerindex correctindex correctanswerindex \
         answernumber correctletter order valasz helyes helyesvalasz jovalasz megoldas sorrend \
         odgovor tocan tocanodgovor antwort richtig richtigeantwort losung respuesta correcta \
         respuestacorrecta reponse bonnereponse resposta risposta odpowiedz poprawna \
         poprawnaodpowiedz ответ правильныиответ απαντηση",
    ),
    (
        Role::Category,
        "category categories topic subject theme kategoria temakor tema kategorija kategorie thema \
         categoria categorie категория тема κατηγορια",
    ),
    (Role::Kind, "type questiontype"),
    (
        Role::Unused,
        "id no nr num number index qid questionid questionno questionnumber sno srno slno qno sorszam azonosito broj \
         time timelimit timeinseconds points score marks explanation answerexplanation feedback \
         hint image imagelink source notes remarks comment comments author rationale reason description reference funfact magyarazat objasnjenje erklarung explicacion пояснение megjegyzes номер",
    ),
];
static ROLES: LazyLock<BTreeMap<&str, Role>> = LazyLock::new(|| {
    let others =
        NAMES.into_iter().flat_map(|(role, names)| names.split(' ').map(move |name| (name, role)));
    DIFFICULTY.iter().map(|&name| (name, Role::Difficulty)).chain(others).collect()
});
/// Each goes with a letter or a number, before or after it.
const ANSWERS: &str = "answer answeroption option opt optie choice ans response antwoord valasz odgovor antwort \
                       respuesta opcion reponse choix resposta risposta odpowiedz ответ вариант";
/// Each may go on in any way.
const WRONG: &str = "incorrect wrong distractor false fake rossz helytelen hibas netocan falsch mauvais errad sbagliat fout неправильн неверн";

pub(super) struct Header {
    /// For each column.
    pub(super) roles: Vec<Option<Role>>,
    /// What the name of the right answer's column says of it.
    pub(super) notation: Option<Notation>,
    /// Open Trivia DB's own names. Its texts have HTML entities.
    pub(super) is_open_trivia: bool,
}

impl Header {
    pub(super) fn read(cells: &Cells) -> Option<Self> {
        // Nearly every row is none, and most have a number, a question or an order to show it.
        let is_data = |cell: &str| {
            cell.parse::<u32>().is_ok_and(|number| number > 6)
                || cell.ends_with('?') && cell.len() > 18
                || cell.len() == 4 && letters(cell).is_some_and(|letters| letters.len() == 4)
        };
        if cells.iter().any(is_data) {
            return None;
        }
        let roles: Vec<_> = cells.iter().take(64).map(role_of).collect();
        let known = || roles.iter().flatten();
        let is_twice = |role: &Role| known().filter(|other| *other == role).count() > 1;
        let is_header = known().count() >= cells.filled().count().div_ceil(2).clamp(3, 6)
            && known().any(|role| matches!(role, Role::Question | Role::Key | Role::Difficulty))
            && !known().any(|role| matches!(role, Role::Answer(_)) && is_twice(role))
            && !has_a_stray_label(cells);
        if !is_header {
            return None;
        }
        let has = |words: &str| cells.iter().any(|cell| simplified(cell).contains(words));
        // The templates of Blooket, Kahoot and Quizizz count from one.
        let is_template = has("correctanswers") && has("timelimit") || has("timeinseconds");
        let key = roles.iter().position(|role| *role == Some(Role::Key));
        let key = simplified(key.map_or("", |place| cells.at(place)));
        let notation = match () {
            () if key.contains("03") || key.contains("0based") => Some(Notation::FromZero),
            () if key.contains("14") || key.contains("1based") || is_template => {
                Some(Notation::FromOne)
            }
            () => None,
        };
        Some(Self { roles, notation, is_open_trivia: has("incorrectanswer") })
    }

    pub(super) fn all(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&place| self.roles[place] == Some(role))
    }

    /// In the order of their letters or numbers.
    pub(super) fn ranked(&self, role: fn(u8) -> Role) -> Vec<usize> {
        (0..=9).flat_map(|rank| self.all(role(rank))).collect()
    }
}

/// A bare letter or number names a column only as one of a set.
fn has_a_stray_label(cells: &Cells) -> bool {
    let count = |is_label: fn(&u8) -> bool| {
        cells.iter().filter(|cell| matches!(cell.as_bytes(), [mark] if is_label(mark))).count()
    };
    matches!(count(u8::is_ascii_digit), 1 | 2) || count(|mark| b"abcdABCD".contains(mark)) == 1
}

fn role_of(cell: &str) -> Option<Role> {
    // Templates go on with advice: "Answer 1 - max 75 characters".
    let end = ["(", "\n", " - ", " – "].iter().filter_map(|mark| cell.find(mark)).min();
    let (name, advice) = cell.split_at(end.unwrap_or(cell.len()));
    if ["#", "_id", " id", " ID"].iter().any(|ending| name.trim_end().ends_with(ending)) {
        return Some(Role::Unused);
    }
    let name = simplified(name);
    let is_answer = |word: &str| word.is_empty() || ANSWERS.split(' ').any(|known| known == word);
    let rank = |label: char| {
        ["abcdef", CYRILLIC]
            .iter()
            .find_map(|all| all.chars().position(|own| own == label))
            .map(|rank| rank as u32)
            .or(label.to_digit(10))
    };
    let labelled = |label: Option<char>, word: Option<&str>| {
        rank(label?).filter(|_| word.is_some_and(is_answer))
    };
    let before = labelled(name.chars().next(), name.strip_prefix(|_| true));
    let after = labelled(name.chars().last(), name.strip_suffix(|_| true));
    match ROLES.get(&*name) {
        Some(&role) => Some(role),
        None if WRONG.split(' ').any(|word| name.starts_with(word)) => Some(Role::Wrong(
            name.chars().last().and_then(|last| last.to_digit(10)).unwrap_or(0) as u8,
        )),
        None => before.or(after).map(|rank| match &*simplified(advice) {
            "correct" | "right" => Role::Key,
            _ => Role::Answer(rank as u8),
        }),
    }
}
