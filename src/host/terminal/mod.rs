//! Playing in a terminal, with no display or sound.

mod session;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::{Color, Print, ResetColor, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use self::session::Session;
use super::{HostError, system};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::stage::{Keystroke, Shared, Startup, TextGame};

use crate::ui::{Ink, Page};

/// How soon a signal to end is noticed.
const POLL: Duration = Duration::from_millis(100);
const USUAL_SIZE: (u16, u16) = (80, 24);
const ROWS_A_PAGE: i32 = 8;

/// `start` is called only once there is a terminal.
pub(crate) fn play_in_terminal<G: TextGame>(
    startup: Startup,
    start: impl FnOnce(&mut Shared) -> G,
) -> Result<(), HostError> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Err(HostError::NoTerminal);
    }
    let mut shared = Shared::new(startup);
    let mut game = start(&mut shared);
    let outcome = Session::open().and_then(|session| play(&mut game, &mut shared, &session));
    game.leave(&mut shared);
    // Any sooner, and they would be lost with the game's screen.
    let troubles = shared.saves.take_troubles().into_iter().map(|trouble| trouble.details);
    troubles.chain(shared.warnings).for_each(system::warn);
    outcome.map_err(HostError::Terminal)
}

fn play(game: &mut impl TextGame, shared: &mut Shared, session: &Session) -> io::Result<()> {
    let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let events = listen();
    let (started, mut ticks, mut shown) = (Instant::now(), 0, None);
    while !game.has_ended() && !session.was_told_to_end() {
        let (width, height) = terminal::size().ok().filter(|size| size.0 > 0).unwrap_or(USUAL_SIZE);
        // The last column stays empty: some terminals wrap as soon as it is written to.
        let width = usize::from(width.min(USUAL_SIZE.0)) - 1;
        let mut page = Page::new(width, height.into(), shared.language());
        game.draw(&mut page);
        if shown.as_ref() != Some(&page) {
            show(shown.insert(page).clone(), has_colour)?;
        }
        let event = events.recv_timeout(POLL).ok().transpose()?;
        if !io::stdin().is_terminal() {
            break;
        }
        let now = (started.elapsed().as_secs_f64() * f64::from(TICKS_PER_SECOND)) as Tick;
        game.pass_time(now - std::mem::replace(&mut ticks, now), shared);
        match event {
            Some(Event::Key(key)) if is_interrupt(key) => break,
            Some(Event::Key(key)) => keystrokes(key).for_each(|stroke| game.press(stroke, shared)),
            Some(Event::Resize(..)) => shown = None,
            _ => {}
        }
    }
    Ok(())
}

/// On a thread of its own, because crossterm never returns once the terminal has hung up.
fn listen() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

fn is_interrupt(key: KeyEvent) -> bool {
    key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('c')
}

fn keystrokes(key: KeyEvent) -> impl Iterator<Item = Keystroke> {
    let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
    let modifiers = key.modifiers & (control | alt);
    let stroke = match key.code {
        _ if key.kind == KeyEventKind::Release => None,
        KeyCode::Char('h') if modifiers == control => Some(Keystroke::Erase),
        KeyCode::Char('j') if modifiers == control => Some(Keystroke::Enter),
        KeyCode::Char(_) if modifiers == control => None,
        KeyCode::Char(character) => Some(Keystroke::Character(character)),
        KeyCode::Enter => Some(Keystroke::Enter),
        KeyCode::Esc => Some(Keystroke::Escape),
        KeyCode::Backspace => Some(Keystroke::Erase),
        KeyCode::Up => Some(Keystroke::Scroll(-1)),
        KeyCode::Down => Some(Keystroke::Scroll(1)),
        KeyCode::PageUp => Some(Keystroke::Scroll(-ROWS_A_PAGE)),
        KeyCode::PageDown => Some(Keystroke::Scroll(ROWS_A_PAGE)),
        _ => None,
    };
    // A terminal sends Esc and a quick key after it just as it sends Alt with that key.
    let follows_escape = modifiers == alt
        && matches!(stroke, Some(Keystroke::Character(_) | Keystroke::Enter | Keystroke::Erase));
    follows_escape.then_some(Keystroke::Escape).into_iter().chain(stroke)
}

/// In one write, so that it does not flicker.
fn show(page: Page, has_colour: bool) -> io::Result<()> {
    let (height, mut lines) = (page.height as u16, page.into_lines().into_iter());
    let mut out = Vec::new();
    for row in 0..height {
        queue!(out, cursor::MoveTo(0, row))?;
        for (text, ink) in lines.next().unwrap_or_default() {
            match colour_of(ink).filter(|_| has_colour) {
                Some(colour) => queue!(out, SetForegroundColor(colour), Print(text), ResetColor)?,
                None => queue!(out, Print(text))?,
            }
        }
        queue!(out, Clear(ClearType::UntilNewLine))?;
    }
    io::stdout().write_all(&out).and_then(|()| io::stdout().flush())
}

/// From the terminal's own palette, and readable on a light background as well as a dark one.
fn colour_of(ink: Ink) -> Option<Color> {
    match ink {
        Ink::Plain => None,
        Ink::Quiet => Some(Color::DarkGrey),
        Ink::Title => Some(Color::DarkYellow),
        Ink::Key => Some(Color::DarkCyan),
        Ink::Good => Some(Color::DarkGreen),
        Ink::Bad => Some(Color::Red),
    }
}
