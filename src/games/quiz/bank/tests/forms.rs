//! The forms in which people publish questions.

use std::io::{Cursor, Write};

use super::*;

/// A question, its answers, and the right one's place.
const FACTS: [(&str, [&str; 4], usize); 4] = [
    ("Which bird lays the largest egg?", ["Emu", "Ostrich", "Swan", "Kiwi"], 1),
    ("What is a young goose called?", ["Cygnet", "Eaglet", "Squab", "Gosling"], 3),
    ("Which duck gives the softest down?", ["Eider", "Teal", "Mallard", "Wigeon"], 0),
    ("Where does a puffin nest?", ["In a tree", "On a raft", "In a burrow", "In reeds"], 2),
];

/// With a part for each fact, in which `{n}` counts from 1, `{q}` is the question, `{a}` to `{d}` the
/// answers, `{right}` and `{w1}` to `{w3}` the right and wrong ones, and `{L}`, `{Б}`, `{0}` and `{1}` the key.
fn file(header: &str, part: &str) -> String {
    let fill = |(number, (question, answers, right)): (usize, (&str, [&str; 4], usize))| {
        let mut wrong = answers.to_vec();
        let values = [
            ("n", (number + 1).to_string()),
            ("q", question.into()),
            ("right", wrong.remove(right).into()),
            ("L", ["A", "B", "C", "D"][right].into()),
            ("Б", ["А", "Б", "В", "Г"][right].into()),
            ("0", right.to_string()),
            ("1", (right + 1).to_string()),
        ];
        let texts = ["a", "b", "c", "d"]
            .into_iter()
            .zip(answers)
            .chain(["w1", "w2", "w3"].into_iter().zip(wrong));
        let all = values.into_iter().chain(texts.map(|(name, text)| (name, text.to_owned())));
        all.fold(part.to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), &value)
        }) + "\n"
    };
    [header.to_owned()].into_iter().chain(FACTS.into_iter().enumerate().map(fill)).collect()
}

fn told(bytes: impl Into<Vec<u8>>, reading: Reading) -> Result<Examined, String> {
    let found = examine(&File::new("f", bytes.into()), reading, true);
    found.map(Option::unwrap).map_err(|error| error.to_string())
}

fn saying(notation: Option<Notation>, column: Option<usize>) -> Reading {
    Reading { encoding: None, answers: Told { notation, column } }
}

/// Twenty rows with answers of their own, `w0` to `z19`. `{key}` and `{level}` go round from 1 to 4,
/// starting at 3 and at 2, and `{round}` rises.
fn long_file(header: &str, row: &str) -> String {
    let fill = |n: usize| {
        let values = [
            ("{q}", format!("Question {n}?")),
            ("{three}", format!("w{n};x{n};y{n}")),
            ("{four}", format!("w{n};x{n};y{n};z{n}")),
            ("{key}", ((n + 2) % 4 + 1).to_string()),
            ("{level}", ((n + 1) % 4 + 1).to_string()),
            ("{round}", (n / 5 + 1).to_string()),
            ("{topic}", ["Birds", "Fish"][n % 2].into()),
        ];
        values.iter().fold(row.to_owned(), |text, (name, value)| text.replace(name, value)) + "\n"
    };
    [header.to_owned()].into_iter().chain((0..20).map(fill)).collect()
}

fn rights(found: &Examined) -> Vec<(&str, &str)> {
    fn right(row: &Value) -> (&str, &str) {
        let place = "ABCD".find(row["correct"].as_str().unwrap()).unwrap();
        (row["question"].as_str().unwrap(), row["answers"][place].as_str().unwrap())
    }
    found.rows.iter().map(right).collect()
}

#[track_caller]
fn assert_has_the_facts(found: Result<Examined, String>, form: &str) -> Examined {
    let found = found.unwrap_or_else(|error| panic!("{error}\n{form}"));
    assert_eq!(
        rights(&found),
        FACTS.map(|(question, answers, right)| (question, answers[right])),
        "{form}"
    );
    assert_eq!((found.kind, &found.skipped[..]), ("questions", &[][..]), "{form}");
    found
}

const KAHOOT: &str = ",Quiz template,,,,,,\n,\"Add questions, at least two answer alternatives, and a time limit\",,,,,,\n\
    ,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,\
    Answer 4 - max 75 characters,\"Time limit (sec) – 5, 10, 20, 30, 60\",Correct answer(s) - choose at least one\n";
const QUIZIZZ: &str = "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,Time in seconds,\
    Image Link,Answer explanation\n\"Text of the question\n\n(required)\",\"Question Type\n(default is Multiple Choice)\",\
    Text for option 1,Text for option 2,Text for option 3,Text for option 4,Text for option 5,The correct option,Time,Link,Why\n";

#[test]
fn every_kind_of_table_gives_the_right_answers() {
    let forms = [
        ("", "{q};{a};{b};{c};{d};{L}"),
        ("", "{q}\t{a}\t{b}\t{c}\t{d}\t{right}"),
        ("", "{q}|{right}|{a}|{b}|{c}|{d}"),
        ("", "{q}:{a}:{b}:{c}:{d}:{0}"),
        ("", "{q};{1};{a};{b};{c};{d}"),
        ("", "10{n},Birds,{q},{a},{b},{c},{d},20,{1}"),
        ("", "{q};{a};{b};{c};{d};{L}) {right}"),
        ("", "{L};{q};{a};{b};{c};{d}"),
        ("", "{q};{a};{b};{c};{d};{1};2"),
        ("", "{q};{a};{b};{c};{d};2;{1}"),
        ("", "{q};{a};{b};{c};{d};{right}."),
        ("Вопрос;А;Б;В;Г;Ответ\n", "{q};{a};{b};{c};{d};{Б}"),
        (
            "Question;Bonne réponse;Mauvaise 1;Mauvaise 2;Mauvaise 3;Niveau\n",
            "{q};{right};{w1};{w2};{w3};{n}",
        ),
        (
            "|Question|Text|A|B|C|D|Key|\n|---|---|---|---|---|---|:--:|\n",
            "|Q{n}|{q}|{a}|{b}|{c}|{d}|{L}|",
        ),
        ("Question;1;2;3;4;Answer\n", "{q};{a};{b};{c};{d};{1}"),
        ("answer,question,option_a,option_b,option_c,option_d\n", "Option {L},{q},{a},{b},{c},{d}"),
        ("Question,Answer,Distractor 1,Distractor 2,Distractor 3\n", "{q},{right},{w1},{w2},{w3}"),
        ("Wrong,Wrong,Wrong,Right,Question\n", "{w1},{w2},{w3},{right},{q}"),
        ("Question;Correct;Option 1;Option 2;Option 3\n", "{q};{right};{w1};{w2};{w3}"),
        ("Question;Answer 1 (correct);Answer 2;Answer 3;Answer 4\n", "{q};{right};{w1};{w2};{w3}"),
        ("Вопрос;Вариант 1;Вариант 2;Вариант 3;Вариант 4;Ответ\n", "{q};{a};{b};{c};{d};{1}"),
        (KAHOOT, "{n},{q},{a},{b},{c},{d},20,{1}\n9,,,,,,20,"),
        (QUIZIZZ, "{q},Multiple Choice,{a},{b},{c},{d},,{1},30,,It is {right}."),
    ];
    for (header, part) in forms {
        let text = file(header, part);
        let found = assert_has_the_facts(examined(&text), &text);
        assert!(found.remarks.is_empty(), "{text}");
    }
}

#[test]
fn aiken_gift_and_trivia_blocks_give_the_right_answers() {
    let forms = [
        ("", "{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nANSWER: {L}"),
        ("Birds, part 1\n\n", "{q}\n\na) {a}\nb) {b}\nc) {c}\nd) {d}\n\nAnswer : {L}\n"),
        ("", "{q}\nА) {a}\nБ) {b}\nВ) {c}\nГ) {d}\nANSWER: {Б}\nFeedback: It is {right}."),
        ("\n", "#Q {q}\n^ {right}\nA {a}\nB {b}\nC {c}\nD {d}\n"),
        ("// birds\n", "{q} {={right} ~{w1} ~{w2} ~{w3}}"),
        (
            "",
            "::Q{n}::\n{q} {\n  ~{w1} # No \\= no\n\n  ~%100%{right}#Yes\n  ~{w2}\n  ~%-5%{w3}\n  ####Well\n}\n",
        ),
        (
            "",
            "::Q\\:{n}::[html]<p dir\\=\"ltr\">{q}<br></p>{\n=<p>{right}&#32;</p>\n~{w1}\n~{w2}\n~{w3}\n}",
        ),
    ];
    for (header, part) in forms {
        let text = file(header, part);
        assert_has_the_facts(examined(&text), &text);
    }
    let wrapped = read("Who?\nA. w\nB. x and\nmore\nC. y\nD. z\nANSWER: B").0;
    assert_eq!(wrapped[0]["answers"], json!(["w", "x and more", "y", "z"]));
    let signs = read("[html]Is 3 < 5 in <b>C\\#</b> > 2? {=C# ~x ~y ~z}").0;
    assert_eq!(signs[0]["question"], "Is 3 < 5 in C# > 2?");
    assert!(signs[0]["answers"].as_array().unwrap().contains(&json!("C#")));
    let marked =
        read("[html]2<sup>n+1</sup>, x<sup>2</sup>?<ol><li>Yes</li><li>No</li></ol>{=w ~x ~y ~z}")
            .0;
    assert_eq!(marked[0]["question"], "2^(n+1), x^2? 1. Yes 2. No");
    let gap = read("$CATEGORY: top/Sums\n2 \\{x\\} {~1 =2 ~3 ~4} \\= 4").0;
    assert_eq!([&gap[0]["question"], &gap[0]["category"]], ["2 {x} _____ = 4", "Sums"]);
}

#[test]
fn a_right_answer_that_always_comes_first_is_moved_and_the_wrong_ones_are_kept() {
    let rows: String = (0..40).map(|n| format!("Q{n}?,yes,no,nay,never\n")).collect();
    let rows = read(&format!("question,correct,wrong1,wrong2,wrong3\n{rows}")).0;
    assert_eq!(rows.iter().map(|row| row["correct"].as_str()).collect::<BTreeSet<_>>().len(), 4);
    let wrong = |row: &Value| {
        row["answers"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|&answer| answer != "yes")
            .eq(&["no", "nay", "never"].map(Value::from))
    };
    assert!(rows.iter().all(wrong));
}

#[test]
fn a_difficulty_is_a_number_or_a_word_but_never_an_id_and_a_category_is_no_explanation() {
    let cases = [
        ("", "{n};{q};{a};{b};{c};{d};{L}", [1, 2, 3, 4], ""),
        ("#;Question;A;B;C;D;Answer\n", "{n};{q};{a};{b};{c};{d};{L}", [5; 4], ""),
        ("", "2{n};{q};{a};{b};{c};{d};{L};Birds", [5; 4], "Birds"),
        ("", "10{n};{1};{q};{a};{b};{c};{d};{L}", [2, 4, 1, 3], ""),
        ("", "Birds;Hard;{q};{a};{b};{c};{d};{L}", [9; 4], "Birds"),
        ("", "{q};{a};{b};{c};{d};{L};könnyű", [2; 4], ""),
        ("", "0;{q};{a};{b};{c};{d};{L}", [1; 4], ""),
        ("", "{q};{a};{b};{c};{d};{L};It is {right}.", [5; 4], ""),
        ("Question;A;B;C;D;Answer;Why\n", "{q};{a};{b};{c};{d};{L};{right}", [5; 4], ""),
        (KAHOOT, "{n},{q},{a},{b},{c},{d},20,{1}", [5; 4], ""),
        ("", "{n};Easy;{q};{a};{b};{c};{d};{L}", [2; 4], ""),
        ("category_id;Question;A;B;C;D;Answer\n", "3;{q};{a};{b};{c};{d};{L}", [5; 4], ""),
    ];
    for (header, part, levels, category) in cases {
        let text = file(header, part);
        let found = assert_has_the_facts(examined(&text), &text);
        let read: Vec<_> = found
            .rows
            .iter()
            .map(|row| (row["difficulty"].clone(), row["category"].clone()))
            .collect();
        assert_eq!(read, levels.map(|level| (json!(level), json!(category))), "{text}");
    }
    let unknown =
        examined(&file("Level;Question;A;B;C;D;Answer\n", "Year 7;{q};{a};{b};{c};{d};{L}"))
            .unwrap();
    assert!(unknown.count == 4 && unknown.remarks[0].to_string().contains("`Year 7`"));
    let mixed = file(
        "Level;Question;A;B;C;D;Answer\nEasy;Who?;w;x;y;z;A\n",
        "Tricky;{q};{a};{b};{c};{d};{L}",
    );
    assert!(examined(&mixed).unwrap().remarks[0].to_string().contains("`Tricky`"));
}

#[test]
fn a_file_that_cannot_tell_its_right_answers_is_refused_until_it_is_told() {
    let cases = [
        ("Who?;w;x;y;z;1\nWhat?;w;x;y;z;3", [(Notation::FromOne, "w"), (Notation::FromZero, "x")]),
        (
            "Who?;w;x;y;z;1\nWhat?;w;x;y;z;0\nHow?;w;x;y;z;4",
            [(Notation::FromOne, "w"), (Notation::FromZero, "x")],
        ),
        ("2+2?;4;3;2;1;4\n1+0?;4;3;2;1;1", [(Notation::Text, "4"), (Notation::FromOne, "1")]),
        ("Who?;w;x;y;z\nWhat?;w;x;y;z", [(Notation::First, "w"), (Notation::Last, "z")]),
        ("Question;A;B;C;D;Level\nWho?;w;x;y;z;4", [(Notation::First, "w"), (Notation::Last, "z")]),
        (
            &("Who?;w;x;y;z;1\n".repeat(30) + "What?;w;x;y;z;0"),
            [(Notation::FromOne, "w"), (Notation::FromZero, "x")],
        ),
        (
            "Question;1;2;3;4;Answer\n440 Hz?;C;D;A;B;A\nDo?;D;A;B;C;C",
            [(Notation::Letter, "C"), (Notation::Text, "A")],
        ),
        ("Question;A;B;C;D\nWho?;w;x;y;z", [(Notation::First, "w"), (Notation::Last, "z")]),
    ];
    for (text, readings) in cases {
        let refusal = examined(text).err().expect(text);
        for (notation, right) in readings {
            assert!(
                refusal.contains(&format!("`{right}` (--answers {})", notation.flag())),
                "{refusal}"
            );
            let found = told(text, saying(Some(notation), None)).unwrap();
            assert_eq!(rights(&found)[0].1, right, "{text}");
        }
    }
    let template = examined(&format!("{KAHOOT}1,Who?,w,x,y,z,20,1")).unwrap();
    let named = examined("Question;A;B;C;D;Correct (0-3)\nWho?;w;x;y;z;1").unwrap();
    let late =
        examined(&("Who?;w;x;y;z;1\n".repeat(500) + &"What?;w;x;y;z;0\n".repeat(50))).unwrap();
    assert_eq!([&template, &named, &late].map(|found| rights(found)[0].1), ["w", "x", "x"]);
}

#[test]
fn a_column_of_numbers_that_may_be_something_else_is_no_key_until_it_is_told() {
    let (first, from_one) =
        (saying(Some(Notation::First), None), saying(Some(Notation::FromOne), None));
    let column = |number| saying(None, Some(number));
    let cases = [
        ("Question;A;B;C;D;Round\n", "{q};{four};{round}", 6, [(first, "w9"), (column(6), "x9")]),
        ("", "{q};{four};{level};{key}", 7, [(column(6), "y9"), (column(7), "z9")]),
        ("", "{key};{q};{four}", 1, [(first, "w9"), (from_one, "z9")]),
    ];
    for (header, row, offered, readings) in cases {
        let text = long_file(header, row);
        let refusal = examined(&text).err().expect(row);
        assert!(refusal.contains(&format!("(--answer-column {offered})")), "{refusal}");
        for (reading, right) in readings {
            assert_eq!(rights(&told(&*text, reading).unwrap())[9].1, right, "{row}");
        }
    }
    let beside_a_round = examined(&long_file("", "{q};{four};{round};{key}")).unwrap();
    assert_eq!(rights(&beside_a_round)[9].1, "z9");
    let oddly_named = examined(&long_file("Question;A;B;C;D;Oikea\n", "{q};{four};{key}")).unwrap();
    assert!(oddly_named.remarks[0].to_string().contains("column 6 is taken for the right answer"));
}

#[test]
fn a_category_beside_the_answers_is_none_of_them() {
    let found = examined(&long_file("", "{q};{topic};{four};{key}")).unwrap();
    assert_eq!((rights(&found)[9].1, &found.rows[9]["category"]), ("z9", &json!("Fish")));
    let refusal = examined(&long_file("", "{q};{three};{topic};B")).err().unwrap();
    assert!(refusal.contains("two or three answers are left out (20)"), "{refusal}");
}

#[test]
fn sound_questions_that_the_game_cannot_ask_are_counted_and_not_called_broken() {
    let few = "two or three answers are left out (2)";
    let cases = [
        (file("", "{q};{a};{b};{c};{d};{L}") + "True?;Yes;No;;;A\nWhich?;x;y;z;C", few),
        (
            file(KAHOOT, ",{q},{a},{b},{c},{d},20,{1}")
                + ",True?,Yes,No,,,20,1\n,Which?,x,y,z,,20,3",
            few,
        ),
        (
            file("question,correct,wrong 1,wrong 2,wrong 3\n", "{q},{right},{w1},{w2},{w3}")
                + "T?,Yes,No\nW?,x,y,z,",
            few,
        ),
        (
            file("", "{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nANSWER: {L}")
                + &"True?\nA. Yes\nB. No\nANSWER: B\n".repeat(2),
            few,
        ),
        (
            file("", "#Q {q}\n^ {right}\nA {a}\nB {b}\nC {c}\nD {d}")
                + &"#Q True?\n^ No\nA Yes\nB No\n".repeat(2),
            few,
        ),
        (file("", "{q} {={right} ~{w1} ~{w2} ~{w3}}\n") + "True? {T}\n\nWhich? {=x ~y ~z}", few),
        (
            file("", "{q} {={right} ~{w1} ~{w2} ~{w3}}\n") + "Sum? {#4:1}\n\nName? {=x =y}",
            "not multiple choice, or need a picture, are left out (2)",
        ),
        (
            file(QUIZIZZ, "{q},,{a},{b},{c},{d},,{1},,,")
                + &"Which?,Checkbox,w,x,y,z,,\"1,3\",,,\n".repeat(2),
            "several right answers are left out (2)",
        ),
        (
            file(QUIZIZZ, "{q},,{a},{b},{c},{d},,{1},,,") + &"Which?,,v,w,x,y,z,5,,,\n".repeat(2),
            "more than four answers are left out (2)",
        ),
    ];
    for (text, remark) in cases {
        let found = assert_has_the_facts(examined(&text), &text);
        assert!(
            found.left_out == 2 && found.remarks[0].to_string().ends_with(remark),
            "{:?}\n{text}",
            found.remarks
        );
    }
    for only in [file("", "{q};{right};{w1};{w2};A"), file("", "{q};x;{a};{b};{c};{d};A")] {
        assert!(examined(&only).err().unwrap().contains("answers are left out (4)"), "{only}");
    }
}

#[test]
fn a_faulty_block_is_reported_by_its_line_and_harms_no_other() {
    let aiken = "{q}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nANSWER: {L}";
    let cases = [
        ("Who?\nA. w\nB. x\nC. y\nD. z\n", aiken, "nothing says which"),
        ("Who?\nA. w\nB. x\nC. y\nD. z\nANSWER: E\n", aiken, "is `E`"),
        (
            "#Q Who?\n^ v\nA w\nB x\nC y\nD z\n",
            "#Q {q}\n^ {right}\nA {a}\nB {b}\nC {c}\nD {d}",
            "none of the answers",
        ),
        ("Who? {=w ~x ~y ~z\n", "{q} {={right} ~{w1} ~{w2} ~{w3}}", "no closing }"),
    ];
    for (faulty, part, cause) in cases {
        let (rows, messages) = read(&file(faulty, part));
        assert!(rows.len() == 4 && messages.len() == 1, "{messages:?}");
        assert!(
            messages[0].starts_with("f.csv: line 1: ") && messages[0].contains(cause),
            "{messages:?}"
        );
    }
}

#[test]
fn an_overlong_cell_with_line_breaks_gives_one_right_error() {
    for (lines, cause) in
        [(2, "1 to 300 characters"), (30, "1 to 300 characters"), (90, "longer than 8192 bytes")]
    {
        let long = vec!["word, ".repeat(30); lines].join("\n");
        let (rows, messages) = read(&format!("{HEADER}\n1;\"{long}\";a;b;c;d;A;x\n{ROWS}"));
        assert!(rows.len() == 2 && messages.len() == 1, "{messages:?}");
        assert!(
            messages[0].starts_with("f.csv: line 2: ") && messages[0].contains(cause),
            "{messages:?}"
        );
    }
}

#[test]
fn a_faulty_ordering_file_is_blamed_for_its_own_fault() {
    for header in ["", "Kérdés;A;B;C;D;Válasz;Kategória\n"] {
        for (row, cause) in [
            (";w;x;y;z;CADB;x", "the question must have"),
            ("Sort!;w;x;y;z;CADD;x", "the right order is `CADD`"),
        ] {
            let refusal = examined(&format!("{header}{row}")).err().unwrap();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}

#[test]
fn questions_with_numbers_for_answers_are_no_leaderboard() {
    assert_eq!(examined("7 x 8?;54;56;5;64;B\n3 x 3?;6;9;12;15;B").unwrap().kind, "questions");
    assert!(
        examined("7 x 8?;56;54;5;64\n3 x 3?;9;6;12;15").err().unwrap().contains("--answers first")
    );
}

#[test]
fn a_table_of_scores_has_no_questions_and_a_question_is_no_header() {
    assert!(examined("Team Anna;2;3;4;10;4\nTeam Bob;1;1;2;5;1").is_err());
    assert_eq!(examined("1;Say which;Ask;Answer;Reply;Tell;4\n2;Who?;w;x;y;z;1").unwrap().count, 2);
    assert!(examined("1;Who?;w;x;y;;D").err().unwrap().contains("answer D must have"));
}

#[test]
fn each_windows_code_page_is_told_from_the_others_or_can_be_named() {
    let questions = [
        ("windows-1252", "¿Qué pájaro pone el huevo más grande?;El ñandú;El avestruz"),
        (
            "windows-1252",
            "Où niche le macareux près de la côte?;Dans un terrier;À l'abri d'un chêne",
        ),
        ("windows-1252", "Qual è la città più antica?;Perché;Sì"),
        ("windows-1252", "Qual é a maior região do país?;Amazônia;São João"),
        ("windows-1252", "Hvilken ø er størst?;Sjælland;Als på Ærø"),
        ("windows-1252", "What is the name of the warm current?;El Niño;The Solskjær stream"),
        ("windows-1252", "Qual è la capitale della Francia?;Parigi;Roma"),
        ("windows-1252", "Quelle ville est la capitale fédérale?;Berne;Genève"),
        ("windows-1252", "Wat is de hoofdstad van België?;Brussel;Italië"),
        ("windows-1251", "Какая птица несёт самые большие яйца?;Страус;Эму"),
        ("windows-1250", "Który ptak składa największe jaja?;Struś;Łabędź"),
        ("windows-1250", "Který pták snáší největší vejce?;Pštros;Labuť"),
        ("windows-1250", "Koja ptica nese najveća jaja?;Čaplja;Žuna"),
        ("windows-1250", "Melyik a legnagyobb tojású madár?;A fűzike;Az ökörszem, sőt"),
    ];
    for (name, text) in questions {
        let text = format!("{text};x;y;A");
        let bytes = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap().encode(&text).0;
        for encoding in [None, name.parse().ok()] {
            let found = told(&*bytes, Reading { encoding, ..Reading::default() }).unwrap();
            assert_eq!((found.rows, found.encoding.unwrap().name()), (read(&text).0, name));
        }
    }
    let as_utf8 = Reading { encoding: "utf-8".parse().ok(), ..Reading::default() };
    assert_eq!(
        told(*b"Q?;a;b;c;d;A\n\xe9?;a;b;c;d;A", as_utf8).err().unwrap(),
        "f: line 2: this is not UTF-8"
    );
}

#[test]
fn letters_that_the_window_cannot_show_are_named() {
    let found = examined("Ποιο; Кто?|Łódź|Ærø|Việt|鴨|A\nWho?|w|x|y|z|A").unwrap();
    assert_eq!(
        found.remarks[0].to_string(),
        "f.csv: questions with letters that the window cannot show: 1 (ệ U+1EC7, 鴨 U+9D28)"
    );
}

#[test]
fn workbooks_read_as_their_tables_do_and_their_sheets_of_advice_are_passed_over() {
    let workbooks = [
        &include_bytes!("../../../../../tests/fixtures/questions.xlsx")[..],
        include_bytes!("../../../../../tests/fixtures/questions.ods"),
    ];
    // Only Excel's reader tells how a cell is formatted.
    for (bytes, half) in workbooks.into_iter().zip(["50%", "0.5"]) {
        let found = told(bytes, Reading::default()).unwrap();
        assert_eq!(
            rights(&found),
            [
                ("Which bird lays; the \"largest\" egg?", "Ostrich"),
                ("How many eggs make a dozen?", "12"),
                ("What share is a half?", half)
            ]
        );
        assert_eq!(
            found.skipped.iter().map(FileError::to_string).collect::<Vec<_>>(),
            ["f [Birds]: line 7: row skipped: the right answer is `7`, not a number from 1 to 4"]
        );
        let is_warned =
            found.remarks.iter().any(|remark| remark.to_string().contains("lost their format: 1"));
        assert_eq!(is_warned, half == "0.5");
        assert!(
            told(&bytes[..bytes.len() / 2], Reading::default()).err().unwrap().contains("damaged")
        );
    }
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..129).for_each(|_| archive.write_all(&[b' '; 1 << 20]).unwrap());
    let refusal = told(archive.finish().unwrap().into_inner(), Reading::default()).err().unwrap();
    assert_eq!(refusal, "f: too large: the limit is 128 MiB");
}
