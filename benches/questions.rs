//! How long a question bank takes to load, with the program's own start included.
//!
//! The banks are the built-in Hungarian questions that Windows-1250 can spell, repeated and
//! saved in it.

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use encoding_rs::WINDOWS_1250;

const RUNS: usize = 15;

fn main() -> Result<(), Box<dyn Error>> {
    let is_spelt = |row: &&str| !WINDOWS_1250.encode(row).2;
    let rows =
        include_str!("../res/questions/hu/loim.csv").lines().skip(1).filter(is_spelt).cycle();
    let folder = tempfile::tempdir()?;
    println!("median milliseconds; the target is 50 for 5,000, and ten times that for 50,000");
    for count in [5_000, 50_000] {
        let text = rows.clone().take(count).collect::<Vec<_>>().join("\r\n");
        let path = folder.path().join("loim.csv");
        std::fs::write(&path, WINDOWS_1250.encode(&text).0)?;
        let mut times = Vec::<Duration>::new();
        for _ in 0..RUNS {
            let started = Instant::now();
            let output =
                Command::new(env!("CARGO_BIN_EXE_explo-ducks")).arg("check").arg(&path).output()?;
            times.push(started.elapsed());
            let summary: serde_json::Value = serde_json::from_slice(&output.stdout)?;
            if summary["count"] != count {
                return Err(format!("{count} questions were not all read: {summary}").into());
            }
        }
        times.sort();
        println!("{:>7.1}  {count} questions", times[RUNS / 2].as_secs_f64() * 1000.0);
    }
    Ok(())
}
