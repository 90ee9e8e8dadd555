//! A pad's buttons as the keys that they stand for.

use crate::audio::{Mixer, Sound};
use crate::base::Direction;
use crate::games::quiz::flow::{Board, Flow, Offer, Phase, Screen, Setting, key_of};
use crate::games::quiz::view::{Cursors, button_for};
use crate::input::PadButton;
use crate::stage::Keystroke;
use crate::ui::{LetterBoard, LetterKey};

pub(super) fn press(
    button: PadButton,
    flow: &mut Flow,
    cursors: &mut Cursors,
    is_repeat: bool,
    mixer: &mut Mixer,
) -> Option<Keystroke> {
    let is_asking = matches!(&flow.screen, Screen::Round(round) if round.phase == Phase::Asking);
    match (button, &flow.screen) {
        (PadButton::Cross(way) | PadButton::Stick(way), _) => steer(way, flow, cursors, mixer),
        (PadButton::West, Screen::Name(_)) => Some(Keystroke::Erase),
        (PadButton::East, Screen::Name(typed)) if !typed.is_empty() => Some(Keystroke::Erase),
        _ if is_repeat => None,
        (PadButton::South, Screen::Name(typed)) => press_letter(&mut cursors.letters, typed, mixer),
        (PadButton::North, Screen::Name(_)) => {
            cursors.letters.shift();
            mixer.play(Sound::MenuChange);
            None
        }
        (PadButton::South | PadButton::Answer(_), Screen::Round(round))
            if round.has_just_picked() =>
        {
            None
        }
        // A second tap makes it final.
        (PadButton::Answer(answer), Screen::Round(round)) => Some(match round.phase {
            Phase::Confirming(picked) if picked == usize::from(answer) => Keystroke::Enter,
            _ => Keystroke::Character((b'a' + answer).into()),
        }),
        (PadButton::South, _) if is_asking => {
            Some(Keystroke::Character((b'a' + cursors.answer as u8).into()))
        }
        (PadButton::Start, Screen::Menu) => {
            flow.focus = 0;
            Some(Keystroke::Enter)
        }
        // As in the other games, it leads to the way out and back, and decides nothing.
        (PadButton::Start, Screen::Round(round))
            if round.is_open() || round.phase == Phase::GivingUp =>
        {
            Some(Keystroke::Escape)
        }
        (PadButton::South | PadButton::Start, Screen::Result(_)) | (PadButton::East, _) => {
            Some(Keystroke::Escape)
        }
        (PadButton::South | PadButton::Start, _) => Some(Keystroke::Enter),
        (_, screen) => {
            let offers: Vec<_> = match screen {
                Screen::Round(round) if round.seat.number > 0 => {
                    round.seat.lifelines.iter().map(|&one| Offer::Letter(key_of(one))).collect()
                }
                _ => flow.offers().into_iter().map(|(offer, _)| offer).collect(),
            };
            offers.into_iter().find_map(|offer| match offer {
                Offer::Letter(letter) if button_for(letter) == button => {
                    Some(Keystroke::Character(letter))
                }
                _ => None,
            })
        }
    }
}

/// The board's key that has the focus.
pub(super) fn press_letter(
    letters: &mut LetterBoard,
    typed: &str,
    mixer: &mut Mixer,
) -> Option<Keystroke> {
    match letters.press(typed) {
        LetterKey::Letter(letter) => Some(Keystroke::Character(letter)),
        LetterKey::Done => Some(Keystroke::Enter),
        LetterKey::Shift => {
            mixer.play(Sound::MenuChange);
            None
        }
    }
}

fn steer(
    way: Direction,
    flow: &mut Flow,
    cursors: &mut Cursors,
    mixer: &mut Mixer,
) -> Option<Keystroke> {
    let (dx, dy) = way.delta();
    match &mut flow.screen {
        Screen::Settings(picker) | Screen::Leaderboard(Board { filter: Some(picker), .. })
            if dx != 0 =>
        {
            picker.focus.get_or_insert(Setting::Difficulty);
            picker.step(dx, mixer);
            return None;
        }
        Screen::Leaderboard(_) | Screen::Menu | Screen::List(_) if dy != 0 => {
            return Some(Keystroke::Scroll(dy));
        }
        Screen::Settings(picker) => {
            let is_first = picker.focus == Some(Setting::Difficulty);
            picker.focus = Some(Setting::ALL[usize::from(is_first)]);
        }
        Screen::Name(_) => cursors.letters.step(way),
        Screen::Round(round) if round.is_open() => {
            cursors.step(way, round).then_some(())?;
            if round.phase != Phase::Asking {
                // Moving away from an answer takes it back.
                return Some(Keystroke::Escape);
            }
        }
        _ => return None,
    }
    mixer.play(Sound::MenuMove);
    None
}
