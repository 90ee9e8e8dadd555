//! How long the hard skill takes over one decision.

use std::error::Error;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    let mut tournament = Command::new(env!("CARGO_BIN_EXE_explo-ducks"));
    tournament.args([
        "tournament",
        "battle",
        "--players",
        "hard,normal",
        "--rounds",
        "200",
        "--timing",
    ]);
    let standings: serde_json::Value = serde_json::from_slice(&tournament.output()?.stdout)?;
    println!("milliseconds a decision; the target is 50 at the 99th percentile");
    for measure in ["median", "p99"] {
        let micros =
            standings["decision_us"][0][measure].as_f64().ok_or("no timing was printed")?;
        println!("{:>6.2}  {measure}", micros / 1000.0);
    }
    Ok(())
}
