use std::hint::black_box;
use std::io::{self, Write};

use clap::{Args, value_parser};
use serde_json::{Map, json};

use super::{Common, Failure, play};
use crate::arcade::{App, Games};
use crate::audio::Mixer;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::BenchmarkRound;
use crate::gfx::{Frame, SCREEN};
use crate::host::{Longest, Rehearsal, Timings, system};
use crate::input::Devices;
use crate::stage::{Game, Startup};
use crate::ui::{Canvas, Language};

const ROUNDS: u64 = 4;
const TICKS_ROLLED_BACK: usize = 8;
const TICKS_A_ROUND: Tick = 20 * TICKS_PER_SECOND;
const MATCHES_A_GAME: u64 = 6;

#[derive(Args)]
pub(super) struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Play this much of each of a game's six matches, to find its slowest frame
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u32).range(1..=3600))]
    seconds: u32,
}

struct Extremes {
    game: &'static str,
    drawing: Longest,
    frame: Longest,
}

pub(super) fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let seed = common.seed.unwrap_or(1);
    // These come first, so that they pay for whatever is loaded on its first use.
    let of_game = |game: &dyn Game| extremes_of(game, seed, arguments.seconds, common);
    let extremes: Vec<_> = Games::standard().0.iter().map(|game| of_game(&**game)).collect();
    let medians = medians(seed);
    Ok(if arguments.json { print_json(&medians, &extremes) } else { print(&medians, &extremes) }?)
}

fn micros(Longest(time, _): &Longest) -> f64 {
    time.as_nanos() as f64 / 1000.0
}

fn print_json(medians: &[(&str, f64)], extremes: &[Extremes]) -> io::Result<()> {
    let mut fields: Map<_, _> =
        medians.iter().map(|(name, micros)| (format!("{name}_us"), json!(micros))).collect();
    let games = extremes.iter().map(|Extremes { game, drawing, frame }| {
        let figures = json!({
            "busiest_draw_us": micros(drawing), "busiest_draw_in": drawing.1,
            "slowest_frame_us": micros(frame), "slowest_frame_in": frame.1,
        });
        (game.to_string(), figures)
    });
    let slowest = extremes.iter().map(|one| &one.frame).max();
    fields.insert("slowest_frame_us".into(), json!(slowest.map(micros)));
    fields.insert("games".into(), games.collect());
    system::print_json_line(&fields)
}

fn print(medians: &[(&str, f64)], extremes: &[Extremes]) -> io::Result<()> {
    let mut out = io::stdout();
    let figure = |name: &str, micros: f64| {
        format!("{name:<11}{micros:>9.2} µs {:>7.2} frame copies", micros / medians[0].1)
    };
    writeln!(out, "medians for an eight-duck round in full swing")?;
    for &(name, micros) in medians {
        writeln!(out, "{}", figure(name, micros))?;
    }
    writeln!(out, "\nthe busiest drawing")?;
    for Extremes { game, drawing, .. } in extremes {
        writeln!(out, "{}, in {}", figure(game, micros(drawing)), drawing.1)?;
    }
    writeln!(out, "\nthe slowest frame, with bots, sound and enlarging")?;
    for Extremes { game, frame, .. } in extremes {
        writeln!(out, "{}, in {}", figure(game, micros(frame)), frame.1)?;
    }
    Ok(())
}

fn extremes_of(game: &dyn Game, seed: u64, seconds: u32, common: &Common) -> Extremes {
    let mut rehearsal = Rehearsal::new();
    for number in 0..MATCHES_A_GAME {
        let (storage, seed) = (Rehearsal::storage(), seed.wrapping_add(number));
        let mut app =
            App::new(Startup { storage, seed, ..play::startup(common) }, Games::standard());
        rehearsal.start(&app);
        rehearsal
            .play(&mut app, TICKS_PER_SECOND, |app| app.open(|shared| game.first_scene(shared)));
        rehearsal.play(&mut app, seconds * TICKS_PER_SECOND, |app| {
            app.open(|shared| game.busiest_scene(number, shared));
        });
    }
    Extremes {
        game: game.info().id,
        drawing: rehearsal.busiest_drawing,
        frame: rehearsal.slowest_frame,
    }
}

/// All are timed in every tick, so that a busy machine slows them alike.
fn medians(seed: u64) -> [(&'static str, f64); 6] {
    let [mut copy, mut draw, mut step, mut bots, mut snapshot, mut rollback]: [Timings; 6] =
        Default::default();
    // The yardstick is a frame as a display has it, with four bytes a pixel.
    let shown = vec![u32::MAX; (SCREEN.width * SCREEN.height) as usize];
    let (mut frame, mut other) = (Frame::screen(), shown.clone());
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
                copy.time(|| black_box(&mut other).copy_from_slice(black_box(&shown)));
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
