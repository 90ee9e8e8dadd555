mod forms;

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::formats::Sheet;
use super::*;
use crate::games::quiz::rules::Options;
use crate::gfx::BODY;
use crate::host::Disk;
use crate::store::{File, FileError, FileKey, TextFile};
use crate::ui::Language;

const HEADER: &str = "Nehézség;Kérdés;A;B;C;D;Válasz;Kategória";
const ROWS: &str = "1;Melyik őz?;ez;az;amaz;egyik sem;B;Erdő\n12;Hány tű?;1;2;3;4;D;Varrás";

fn examined(text: &str) -> Result<Examined, String> {
    let file = File::new("f.csv", text.into());
    examine(&file, Reading::default(), true).map(Option::unwrap).map_err(|error| error.to_string())
}

/// The rows, and the messages about the others.
fn read(text: &str) -> (Vec<Value>, Vec<String>) {
    let found = examined(text).unwrap();
    (found.rows, found.skipped.iter().map(FileError::to_string).collect())
}

#[test]
fn the_built_in_questions_are_many_even_and_drawable() {
    for (language, home) in Language::ALL.into_iter().zip(["Britain", "Magyarország", "Hrvatska"])
    {
        let [questions, orderings] = built_in::files(language).map(|text| TextFile::new("f", text));
        let questions = Sheet::read(&questions).unwrap().questions(Told::default()).unwrap();
        let orderings = Sheet::read(&orderings).unwrap().orderings();
        let played = built_in::built_in(language);
        assert!(*played.questions == questions.values && *played.orderings == orderings.values);
        assert!(
            questions.skipped.is_empty()
                && questions.left_out.is_empty()
                && orderings.skipped.is_empty()
        );
        let all = &questions.values;
        for level in 1..=10 {
            let letters = [0, 1, 2, 3].map(|letter| {
                all.iter().filter(|q| (q.difficulty, q.correct) == (level, letter)).count()
            });
            assert!(letters.iter().all(|count| (23..=27).contains(count)), "{letters:?}");
        }
        assert_eq!(all.iter().map(|q| q.card.text()).collect::<BTreeSet<_>>().len(), all.len());
        let lists: [Vec<_>; 2] = [
            all.iter().map(|q| &q.card).collect(),
            orderings.values.iter().map(|o| &o.card).collect(),
        ];
        for (cards, least) in lists.into_iter().zip([900, 120]) {
            let at_home = cards.iter().filter(|card| card.category() == home).count();
            assert!(cards.len() >= least && 10 * at_home >= cards.len(), "{language:?}");
            for card in cards {
                assert_eq!(
                    card.answers().into_iter().collect::<BTreeSet<_>>().len(),
                    4,
                    "{card:?}"
                );
                assert!(card.texts().flat_map(str::chars).all(|c| BODY.has_own(c)), "{card:?}");
            }
        }
    }
}

#[test]
fn every_ordinary_form_of_a_file_reads_the_same() {
    let clean = format!("{HEADER}\n{ROWS}\n");
    let expected = read(&clean).0;
    assert_eq!(
        expected[0],
        json!({"difficulty": 1, "question": "Melyik őz?", "answers": ["ez", "az", "amaz", "egyik sem"], "correct": "B", "category": "Erdő"})
    );
    let each_line = |change: fn(Vec<&str>) -> String| {
        clean.lines().map(|line| change(line.split(';').collect()) + "\n").collect::<String>()
    };
    let forms = [
        ROWS.to_owned(),
        clean.replace(';', "\t"),
        clean.replace(';', "|"),
        clean.replace(';', ","),
        clean.replace(';', " ; "),
        clean.replace('\n', ";;\n;;;;;;;\n\n"),
        clean.replace(";B;Erdő", ";b;Erdő").replace("\n12;", "\n12,0;"),
        clean.replace('ő', "o\u{30b}"),
        format!("{clean}END;END;END;END;END;END;END;END"),
        format!("sep=;\nKvíz, 2026;második kiadás\n\n{clean}"),
        format!("Kvíz\n{ROWS}"),
        each_line(|cells| format!("\"{}\"", cells.join("\";\""))),
        each_line(|cells| cells.into_iter().rev().collect::<Vec<_>>().join(";")),
        each_line(|cells| format!(";{};notes", cells.join(";"))),
    ];
    for form in forms {
        assert_eq!(read(&form), (expected.clone(), vec![]), "{form}");
    }
    assert_eq!(read("3;Hol?;a;b;c;d;A").0[0]["category"], "");
}

#[test]
fn quote_marks_are_quoting_or_text_as_the_file_uses_them() {
    let spreadsheet =
        read("1;\"Mi az \"\"izé\"\"?\";\"a;b\";\"b\";\"c\nd\";d;A;x\n2;Egy 5\" lemez?;a;b;c;d;A;x");
    assert_eq!(spreadsheet.0[0]["question"], "Mi az \"izé\"?");
    assert_eq!(spreadsheet.0[0]["answers"], json!(["a;b", "b", "c d", "d"]));
    assert_eq!(spreadsheet.0[1]["question"], "Egy 5\" lemez?");

    let plain = read(
        "1;\"Izé\" mit jelent?;\"Állj\";b;c;d;A;x\n2;Mi a \"b\"?;a;b;c;d;A;x\n3;Mi?;\"a;b\";b;c;d;A;x",
    );
    assert_eq!(plain.0[0]["question"], "\"Izé\" mit jelent?");
    assert_eq!([&plain.0[0]["answers"][0], &plain.0[2]["answers"][0]], ["\"Állj\"", "a;b"]);
}

#[test]
fn a_broken_row_is_reported_by_its_line_and_harms_no_other() {
    let cases = [
        ("1;\"Nincs vége;a;b".to_owned(), "has 4 of the 7 columns"),
        ("1;Egy; kettő?;a;b;c;A;A;x".to_owned(), "has 9 columns"),
        ("sok;Mi?;a;b;c;d;A;x".to_owned(), "the difficulty is `sok`"),
        ("1;Mi?;a;b;c;d;E;x".to_owned(), "the right answer is `E`"),
        ("1;Mi?;a;;c;d;A;x".to_owned(), "answer B must have"),
        (format!("1;{};a;b;c;d;A;x", "ó".repeat(301)), "1 to 300 characters"),
        ("x;".repeat(5000), "longer than 8192 bytes"),
    ];
    for (broken, cause) in cases {
        for (before, line) in [(format!("{HEADER}\n\n"), 3), (String::new(), 1)] {
            let (rows, messages) =
                read(&format!("{before}{broken}\n{ROWS}\n4;\"Idézet\";a;b;c;d;A;x"));
            assert_eq!(
                (&rows[..2], rows.len(), messages.len()),
                (&read(ROWS).0[..], 3, 1),
                "{broken}"
            );
            assert!(
                messages[0].starts_with(&format!("f.csv: line {line}: "))
                    && messages[0].contains(cause),
                "{messages:?}"
            );
        }
    }
}

#[test]
fn the_kind_is_told_by_the_content_and_a_useless_file_is_refused() {
    let kind = |text| examined(text).map(|found| (found.kind, found.count));
    assert_eq!(
        kind("Sorkérdés;A;B;C;D;Válasz;Kategória\nSorba!;a;b;c;d;cadb;x"),
        Ok(("ordering", 1))
    );
    assert_eq!(kind("Éva;0;37;8;75"), Ok(("leaderboard", 1)));
    assert_eq!(
        kind("Név;Nyeremény;Játék idő;Nehézség;Szavazás segítség esélye"),
        Ok(("leaderboard", 0))
    );
    assert!(kind(HEADER).unwrap_err().contains("no usable row"));
    let refusal = kind("1;Mi?;a;b;c;d;X;x").unwrap_err();
    assert!(refusal.contains("line 1: no usable row") && refusal.contains("`X`"), "{refusal}");
}

#[test]
fn open_trivia_is_decoded_and_its_right_answers_are_spread() {
    let entry = |question: String, wrong: &[&str]| json!({"difficulty": "hard", "category": "Art &amp; Caf&eacute;", "question": question, "correct_answer": " It&#039;s ", "incorrect_answers": wrong});
    let mut results: Vec<_> =
        (0..40).map(|n| entry(format!("&quot;Q&shy;{n}&quot;  ?"), &["x", "y", "z"])).collect();
    results
        .splice(0..0, [entry("True?".into(), &["False"]), entry(String::new(), &["x", "y", "z"])]);
    let (rows, messages) = read(&format!("{:#}", json!({"results": results})));
    assert_eq!(
        messages,
        ["f.csv: line 12: row skipped: entry 2: the question must have 1 to 300 characters"]
    );
    assert_eq!(
        (&rows[0]["question"], &rows[0]["category"], rows.len()),
        (&json!("\"Q0\" ?"), &json!("Art & Café"), 40)
    );
    let place = |row: &Value| "ABCD".find(row["correct"].as_str().unwrap()).unwrap();
    assert!(rows.iter().all(|row| row["answers"][place(row)] == "It's"));
    assert_eq!(rows.iter().map(place).collect::<BTreeSet<_>>().len(), 4);
}

fn result(name: &str, prize: u32, seconds: u32) -> Entry {
    Entry { name: name.into(), prize, seconds, options: Options::default() }
}

fn board_with(bytes: &[u8]) -> (tempfile::TempDir, Leaderboard) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rangsor.csv"), bytes).unwrap();
    let board = Leaderboard::in_folder(Some(&FileKey::named(folder.path())));
    (folder, board)
}

#[test]
fn a_name_keeps_its_better_row_at_each_pair_of_settings() {
    let (_folder, board) = board_with(b"");
    let harder =
        Entry { options: Options { difficulty: 9, audience_percent: 75 }, ..result("Ann", 0, 5) };
    let results = [
        (result("Ann", 20_000, 60), Some(1)),
        (result("Bob", 20_000, 70), Some(2)),
        (result("Ann", 10_000, 10), None),
        (result("Ann", 20_000, 61), None),
        (result("Bob", 20_000, 50), Some(1)),
        (result("Ann", 30_000, 99), Some(1)),
        (harder, Some(1)),
    ];
    for (entry, rank) in &results {
        assert_eq!(board.enter(entry, &Disk::new(None)), Ok(*rank), "{entry:?}");
    }
    assert_eq!(
        board.read(&Disk::new(None)).unwrap().0,
        [5, 4, 6].map(|index| results[index].0.clone())
    );
}

#[test]
fn any_name_stays_that_text_and_none_is_a_formula() {
    let names = [
        "a;b",
        "\"Q\"",
        "Say \"hi\"",
        "Őz Úr",
        "=1+1",
        "'=1+1",
        "'tis",
        "-",
        "@x",
        "007",
        "END",
        "Név",
    ];
    let (folder, board) = board_with(b"");
    for (seconds, name) in (0..).zip(names) {
        board.enter(&result(name, 0, seconds), &Disk::new(None)).unwrap();
    }
    assert_eq!(
        board.read(&Disk::new(None)).unwrap().0.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        names
    );

    let bytes = fs::read(folder.path().join("rangsor.csv")).unwrap();
    assert!(bytes.starts_with(
        "\u{feff}Név;Nyeremény;Játék idő;Nehézség;Szavazás segítség esélye\r\n".as_bytes()
    ));
    let mut spreadsheet = csv::ReaderBuilder::new().delimiter(b';').from_reader(&bytes[..]);
    let cells: Vec<_> = spreadsheet.records().map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(cells[..6], ["a;b", "\"Q\"", "Say \"hi\"", "Őz Úr", "'=1+1", "''=1+1"]);
}

#[test]
fn what_a_spreadsheet_saved_reads_back_and_nothing_in_it_is_lost() {
    let saved =
        b"Best of 2026,,\r\nN\xe9v,Nyerem\xe9ny,Id\xf5,Neh\xe9zs\xe9g,K\xf6z\xf6ns\xe9g,Notes\r\n\
        \"\xd5z, J\",\"50,000 Ft\",37.0,5,75%,lucky\r\nwho \"knows,?\r\n";
    let (folder, board) = board_with(saved);
    assert_eq!(board.enter(&result("Ann", 0, 1), &Disk::new(None)), Ok(Some(2)));
    let (entries, skipped) = board.read(&Disk::new(None)).unwrap();
    assert_eq!(
        (entries, skipped.len()),
        (vec![result("Őz, J", 50_000, 37), result("Ann", 0, 1)], 1)
    );
    let text = fs::read_to_string(folder.path().join("rangsor.csv")).unwrap();
    let expected = [
        "\u{feff}Best of 2026,,",
        "Név;Nyeremény;Idő;Nehézség;Közönség;Notes",
        "Őz, J;50000;37;5;75;lucky",
        "who \"knows,?",
        "Ann;0;1;5;75",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_file_that_is_not_text_is_never_overwritten() {
    let (folder, board) = board_with(b"PK\x03\x04\0\0\0\0");
    assert!(
        board
            .enter(&result("Ann", 0, 1), &Disk::new(None))
            .unwrap_err()
            .to_string()
            .contains("not a text file")
    );
    assert_eq!(fs::read(folder.path().join("rangsor.csv")).unwrap(), b"PK\x03\x04\0\0\0\0");
}

#[test]
fn games_that_end_together_lose_no_result() {
    let (_folder, board) = board_with(b"");
    std::thread::scope(|scope| {
        for player in 0..16 {
            let board = &board;
            scope.spawn(move || {
                board.enter(&result(&format!("P{player}"), 0, 1), &Disk::new(None)).unwrap()
            });
        }
    });
    assert_eq!(board.read(&Disk::new(None)).unwrap().0.len(), 16);
}

#[test]
fn a_line_break_in_the_first_or_the_last_cell_stays_in_its_row() {
    let (rows, messages) =
        read("\"Sorba!\nElöl a kicsi!\";a;b;c;d;ABCD;x\nMás;a;b;c;d;DCBA;\"IRO\nDALOM\"");
    assert_eq!([&rows[0]["question"], &rows[1]["category"]], ["Sorba! Elöl a kicsi!", "IRO DALOM"]);
    assert_eq!((rows.len(), messages.len()), (2, 0));
}

#[test]
fn a_header_is_followed_as_far_as_its_names_are_known() {
    let expected = read("{HUN}Őz;50000;12;5;75").0;
    for form in [
        "Név;Játék idő (s);Nyeremény;Nehézség;Szavazás segítség esélye\n{HUN}Őz;12;50000;5;75",
        "Helyezés;Név;Nyeremény;Idő (mp);Nehézség;Esély\n1;{HUN}Őz;50000;12;5;75",
    ] {
        assert_eq!(read(form), (expected.clone(), vec![]), "{form}");
    }
}

#[test]
fn a_broken_row_passes_for_neither_a_header_nor_a_title_nor_a_category() {
    let short_header = "Nehézség;Kérdés;A;B;C;D;Válasz\n1;Egy; kettő?;A;B;C;D;A\n1;Mi?;a;b;c;d;A";
    let wordy = format!("{ROWS}\n;Mi a felelet?;kérdés;válasz;ige;név;B;NYELV");
    for text in [short_header, &wordy, &format!("1;Mi?;a;b;c;d;X;x\n{HEADER}\n{ROWS}")] {
        assert_eq!(read(text).1.len(), 1, "{text}");
    }
}

#[test]
fn the_hungarian_bank_reads_alike_in_each_form_that_it_goes_round_in() {
    let text = format!("{HEADER}\n{ROWS}\n3;Árvíztűrő?;Š;ž;Ő;Ű;A;x\n");
    let windows = |text: &str| encoding_rs::WINDOWS_1250.encode(text).0.into_owned();
    let dos = |text: &str| {
        oem_cp::encode_string_checked(text, &oem_cp::code_table::ENCODING_TABLE_CP852).unwrap()
    };
    let (first, rest) = text.split_at(text.find("\n12").unwrap());
    let forms = [
        windows(&text),
        dos(&text),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [format!("\u{feff}{first}").into_bytes(), windows(rest)].concat(),
        [dos(first), rest.into()].concat(),
    ];
    for (form, bytes) in forms.into_iter().enumerate() {
        let found = examine(&File::new("f.csv", bytes), Reading::default(), true).unwrap().unwrap();
        assert_eq!(found.rows, read(&text).0, "form {form}");
    }
    let short = examine(&File::new("f.csv", windows("Ľubo;0;1;5;75")), Reading::default(), true);
    assert_eq!(short.unwrap().unwrap().rows[0]["name"], "Ľubo");
}

#[test]
fn a_number_that_a_spreadsheet_wrote_with_an_exponent_is_read_if_it_is_whole() {
    let prize = |cell: &str| cells::whole_number(cell, &["ft"]);
    for cell in ["1.50E+05", "1,50E+05", "1.5e5", "15E4", "1.50000E+05 Ft"] {
        assert_eq!(prize(cell), Some(150_000), "{cell}");
    }
    assert_eq!([prize("0.00E+00"), prize("5.00E+00")], [Some(0), Some(5)]);
    for cell in ["1.55E+01", "1E-01", "1E+99", "-1E+05", "E+05", "1E", "free"] {
        assert_eq!(prize(cell), None, "{cell}");
    }
    assert_eq!(read("Ann;1.50E+05;3.70E+01;5;75"), read("Ann;150000;37;5;75"));
}
