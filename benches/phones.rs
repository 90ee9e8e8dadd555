//! How long a phone's press takes to reach the rules, with eight phones on loopback.
//!
//! They play the quiz's party, where a phone is told at the end of a tick what the rules have taken
//! from it. So each time is a round trip, and more than the press alone takes.

use std::error::Error;
use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::Message;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const PRESSES_EACH: usize = 12;
const TICK: Duration = Duration::from_micros(16_667);
/// Each phone says something this often, as one that is being pointed with does.
const CHATTER: Duration = Duration::from_millis(15);
const STUCK_AFTER: Duration = Duration::from_secs(40);

fn main() -> Outcome<()> {
    let saves = tempfile::tempdir()?;
    let mut game = Command::new(env!("CARGO_BIN_EXE_explo-ducks"))
        .args([
            "quiz",
            "--mode",
            "party",
            "--mute",
            "--seed",
            "1",
            "--phones",
            "127.0.0.1:0",
            "--saves",
        ])
        .arg(saves.path())
        .env("SDL_VIDEODRIVER", "dummy")
        .stdout(Stdio::piped())
        .spawn()?;
    let mut line = String::new();
    BufReader::new(game.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
    let url = serde_json::from_str::<Value>(&line)?["url"].as_str().ok_or("no address")?.to_owned();
    let phone = |number| {
        let url = url.clone();
        thread::spawn(move || play(number, &url))
    };
    let phones: Vec<_> = (0..8).map(phone).collect();
    let times: Outcome<Vec<_>> =
        phones.into_iter().map(|one| one.join().map_err(|_| "a phone failed")?).collect();
    game.kill()?;
    game.wait()?;

    let mut times = times?.concat();
    times.sort();
    println!("milliseconds from a press to the rules' answer, over {} presses", times.len());
    for (measure, time) in [("median", times[times.len() / 2]), ("longest", times[times.len() - 1])]
    {
        println!("{measure}: {:.1}", time.as_secs_f64() * 1000.0);
    }
    println!("over two ticks: {}", times.iter().filter(|&&time| time > 2 * TICK).count());
    Ok(())
}

fn play(number: u32, url: &str) -> Outcome<Vec<Duration>> {
    let stream = TcpStream::connect(url.split('/').nth(2).ok_or("no host")?)?;
    stream.set_nodelay(true)?;
    let (mut socket, _) = tungstenite::client(url.replace("http", "ws") + "line", stream)?;
    socket.get_ref().set_read_timeout(Some(CHATTER))?;
    socket.send(Message::text(
        json!({"type": "hello", "token": format!("{number:032}")}).to_string(),
    ))?;
    socket.send(Message::text(
        json!({"type": "join", "name": format!("Phone {number}")}).to_string(),
    ))?;

    let (mut times, mut panel, mut changed_at) = (Vec::new(), Value::Null, Instant::now());
    let mut pressed_at: Option<Instant> = None;
    while times.len() < PRESSES_EACH {
        if changed_at.elapsed() > STUCK_AFTER {
            return Err(format!("phone {number} is stuck at {panel}").into());
        }
        match socket.read() {
            Ok(message) => {
                let news: Value = serde_json::from_str(message.to_text()?)?;
                if news["type"] == "panel" {
                    (panel, changed_at) = (news, Instant::now());
                    // So early in a question, nothing but its own press changes a phone's panel.
                    times.extend(pressed_at.take().map(|at| at.elapsed()));
                }
            }
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Err(error) => return Err(error.into()),
        }
        let is_picked = panel["quiz"]["answers"][0]["isPicked"] == true;
        // Each waits its own time, so that the presses fall anywhere in a tick.
        let has_thought = changed_at.elapsed() > Duration::from_millis((700 + 37 * number).into());
        let buttons = if !has_thought || pressed_at.is_some() {
            vec![]
        } else if panel["quiz"]["isOpen"] == true && !is_picked {
            pressed_at = Some(Instant::now());
            vec!["answer_a"]
        } else if number == 0 && panel["middle"] == "stick" {
            changed_at = Instant::now();
            vec!["south"]
        } else {
            vec![]
        };
        socket.send(Message::text(json!({"type": "hold", "buttons": buttons}).to_string()))?;
    }
    Ok(times)
}
