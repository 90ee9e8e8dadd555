//! How long a question bank takes to load, with the program's own start included, and how much
//! memory. It needs GNU `time`.
//!
//! The banks are the built-in Hungarian questions that Windows-1250 can spell, repeated and
//! saved in it.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use encoding_rs::WINDOWS_1250;

const LARGEST_FILE: usize = 32 << 20;
const RUNS: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let is_spelt = |row: &&str| !WINDOWS_1250.encode(row).2;
    let rows =
        include_str!("../res/questions/hu/loim.csv").lines().skip(1).filter(is_spelt).cycle();
    let folder = tempfile::tempdir()?;
    println!("questions  file, KiB  median, ms  peak, KiB  times the file");
    for count in [5_000, 50_000, 500_000] {
        // Only short rows keep the most questions that a file may have within its limit of size.
        let fits = |row: &&str| row.chars().count() + 2 <= LARGEST_FILE / count;
        let text = rows.clone().filter(fits).take(count).collect::<Vec<_>>().join("\r\n");
        let (path, bytes) = (folder.path().join("loim.csv"), WINDOWS_1250.encode(&text).0);
        std::fs::write(&path, &bytes)?;
        let mut runs = (0..RUNS).map(|_| check(&path, count)).collect::<Result<Vec<_>, _>>()?;
        runs.sort();
        let ((time, peak), size) = (runs[RUNS / 2], bytes.len() / 1024);
        let (millis, share) = (time.as_millis(), peak as f64 / size as f64);
        println!("{count:>9}  {size:>9}  {millis:>10}  {peak:>9}  {share:>14.1}");
    }
    Ok(())
}

/// Returns its time, and its peak memory in KiB.
fn check(path: &Path, count: usize) -> Result<(Duration, usize), Box<dyn Error>> {
    let (program, started) = (env!("CARGO_BIN_EXE_explo-ducks"), Instant::now());
    let output = Command::new("time").args(["-f", "%M", program, "check"]).arg(path).output()?;
    let time = started.elapsed();
    let summary: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    if summary["count"] != count {
        return Err(format!("{count} questions were not all read: {summary}").into());
    }
    Ok((time, String::from_utf8(output.stderr)?.trim().parse()?))
}
