use std::hint::black_box;
use std::io::{self, Write};

use clap::Args;
use serde_json::{Map, Value};

use super::{Common, Failure};
use crate::audio::Mixer;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::BenchmarkRound;
use crate::gfx::Frame;
use crate::host::{Timings, system};
use crate::input::Devices;
use crate::ui::{Canvas, Language};

const ROUNDS: u64 = 4;
const TICKS_ROLLED_BACK: usize = 8;
const TICKS_A_ROUND: Tick = 20 * TICKS_PER_SECOND;

#[derive(Args)]
pub(super) struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let medians = measure(common.seed.unwrap_or(1));
    if arguments.json {
        let fields =
            medians.iter().map(|(name, micros)| (format!("{name}_us"), Value::from(*micros)));
        return Ok(system::print_json_line(&fields.collect::<Map<_, _>>())?);
    }
    writeln!(io::stdout(), "medians for an eight-duck round in full swing")?;
    for (name, micros) in medians {
        writeln!(
            io::stdout(),
            "{name:<11}{micros:>9.2} µs {:>7.2} frame copies",
            micros / medians[0].1
        )?;
    }
    Ok(())
}

/// All are timed in every tick, so that a busy machine slows them alike.
fn measure(seed: u64) -> [(&'static str, f64); 6] {
    let [mut copy, mut draw, mut step, mut bots, mut snapshot, mut rollback]: [Timings; 6] =
        Default::default();
    let (mut frame, mut other) = (Frame::screen(), Frame::screen());
    let (devices, mut mixer) = (Devices::default(), Mixer::new());
    for number in 0..ROUNDS {
        let mut round = BenchmarkRound::new(seed.wrapping_add(number));
        for _ in 0..TICKS_A_ROUND {
            if round.is_in_full_swing() {
                bots.time(|| round.think());
                let mut world = snapshot.time(|| round.snapshot());
                step.time(|| round.step(&mut world));
                draw.time(|| {
                    round.draw(&mut Canvas::new(&mut frame, &devices, Language::En, None))
                });
                copy.time(|| black_box(&mut other).copy_from(black_box(&frame)));
                rollback.time(|| round.roll_back(TICKS_ROLLED_BACK));
            } else {
                round.think();
            }
            round.advance(&mut mixer);
        }
    }
    let all = [
        ("frame_copy", copy),
        ("draw", draw),
        ("step", step),
        ("bots", bots),
        ("snapshot", snapshot),
        ("rollback", rollback),
    ];
    all.map(|(name, mut timings)| (name, timings.percentile_us(50)))
}
