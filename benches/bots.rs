//! How many times faster than real time eight hard bots play, with no window.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

const TARGET: f64 = 200.0;
const PLAYERS: &str = "hard,hard,hard,hard,hard,hard,hard,hard";

fn main() -> Result<(), Box<dyn Error>> {
    // Dead bots cost nothing, so short rounds are measured too, in which most are alive.
    let folder = tempfile::tempdir()?;
    let all_alive = folder.path().join("rules.json");
    std::fs::write(&all_alive, r#"{"round_ticks": 1500, "closing_step_ticks": 2}"#)?;

    println!("times real time; the target is {TARGET}");
    for (name, options) in [
        ("Classic", vec![]),
        ("Party", vec!["--party"]),
        ("Classic with a 25-second clock", vec!["--rules", &all_alive.to_string_lossy()]),
    ] {
        println!("{:>6.0}  {name}", speed(&options)?);
    }
    Ok(())
}

fn speed(options: &[&str]) -> Result<f64, Box<dyn Error>> {
    let mut tournament = Command::new(env!("CARGO_BIN_EXE_explo-ducks"));
    tournament.args(["tournament", "ducks", "--players", PLAYERS, "--rounds", "40"]).args(options);
    let started = Instant::now();
    let standings: serde_json::Value = serde_json::from_slice(&tournament.output()?.stdout)?;
    let ticks = standings["ticks"].as_f64().ok_or("the tournament printed no ticks")?;
    Ok(ticks / 60.0 / started.elapsed().as_secs_f64())
}
