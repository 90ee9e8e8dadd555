//! Real question files. They are other people's, so they are not in the project: `.ci/run` runs
//! these tests when it finds their folder, and names it in `QUIZ_SAMPLES`.

use crate::support::{Run, Sandbox};
use serde_json::{Value, json};

fn check(options: &str, file: &str) -> Vec<Value> {
    let path = std::path::PathBuf::from(std::env::var_os("QUIZ_SAMPLES").unwrap()).join(file);
    Run::of(Sandbox::new().command(&format!("check {options}")).arg(path)).json()
}

#[test]
#[ignore = "needs QUIZ_SAMPLES"]
fn each_sample_has_its_known_count() {
    let samples = [
        ("source/loim.csv", "questions", 5000),
        ("source/sorok.csv", "ordering", 500),
        ("source/rangsor.csv", "leaderboard", 1),
        ("kerdes.txt", "questions", 5000),
        ("opentdb.json", "questions", 4467),
    ];
    for (file, kind, count) in samples {
        let found = &check("", file)[0];
        assert_eq!(
            [&found["kind"], &found["count"], &found["skipped"]],
            [&json!(kind), &json!(count), &json!(0)],
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs QUIZ_SAMPLES"]
fn the_two_copies_of_the_hungarian_bank_agree_down_to_their_quote_marks() {
    let (quoted, bare) = (check("--dump", "source/loim.csv"), check("--dump", "kerdes.txt"));
    let quotes = |row: &Value| row.to_string().matches("\\\"").count();
    assert!(quoted.iter().map(quotes).eq(bare.iter().map(quotes)));
    assert!(quoted.iter().zip(&bare).filter(|(one, other)| one == other).count() > 4900);
}

#[test]
#[ignore = "needs QUIZ_SAMPLES"]
fn each_kind_of_bank_has_its_expected_questions_and_right_answers() {
    let folder = std::path::PathBuf::from(std::env::var_os("QUIZ_SAMPLES").unwrap());
    let expected = std::fs::read(folder.join("../banks/expected.json")).unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_slice(&expected).unwrap();
    assert!(!expected.is_empty());
    for (file, questions) in expected {
        let right = |row: &Value| {
            row["answers"]["ABCD".find(row["correct"].as_str().unwrap()).unwrap()].clone()
        };
        let rows = check("--dump", &format!("../banks/{file}"));
        let read = rows.iter().map(|row| json!({"question": row["question"], "right": right(row)}));
        assert_eq!(read.collect::<Value>(), questions, "{file}");
    }
}
