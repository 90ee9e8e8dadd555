//! What a phone's page and the game say to each other, as JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::panel::{Middle, Panel};
use crate::gfx::{Frame, Tint};
use crate::input::PadButton;
use crate::stage::{Answer, Identity, Nickname, Pose};
use crate::ui::{Language, Msg, Text};

const PORTRAIT: (i32, i32) = (56, 68);

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request {
    /// `former` is the token that another tab of its browser last had.
    Hello {
        token: String,
        former: Option<String>,
    },
    Join {
        name: String,
    },
    /// All that is down now.
    Hold {
        buttons: Vec<String>,
    },
    Point {
        x: u16,
        y: u16,
        clicks: bool,
    },
    Leave,
}

/// Asks for a name, and says what was wrong with the last.
pub(super) fn welcome(refusal: Option<Text>, language: Language) -> Value {
    let refusal = refusal.map(|text| text.translate(language));
    json!({"type": "welcome", "language": language.code(), "refusal": refusal})
}

/// `who` is `None` while they have no seat.
pub(super) fn looks(name: Nickname, who: Option<Identity>, language: Language) -> Value {
    let tint = who.map_or(Tint::WHITE, |who| who.colour.tint());
    let mut portrait = Frame::new(PORTRAIT.0, PORTRAIT.1);
    portrait.fill(portrait.bounds(), tint.darkest().in_shadow().in_shadow());
    let pose = if who.is_some() { Pose::Idle } else { Pose::Absent };
    let feet = (PORTRAIT.0 / 2, PORTRAIT.1 - 4);
    who.unwrap_or(Identity::guest(0)).portrait().draw(&mut portrait, pose, feet, 20);
    let colour = who.map_or(Msg::PHONE_NO_SEAT, |who| who.colour.name());
    json!({
        "type": "looks",
        "name": who.map_or(name.into(), Identity::label).translate(language),
        "colour": Text::from(colour).translate(language),
        "shades": {
            "dark": tint.dark().to_css(),
            "main": tint.main().to_css(),
            "light": tint.lightest().to_css(),
        },
        "portrait": portrait.to_png().unwrap_or_default(),
    })
}

pub(super) fn panel(panel: &Panel, language: Language) -> Value {
    let button = |&(button, label): &(PadButton, Msg)| json!({"button": button.name(), "label": Text::from(label).translate(language)});
    let answer = |Answer { text, is_picked, rank, is_right }: &Answer| {
        let text = text.as_ref().map(|text| text.translate(language));
        json!({"text": text, "isPicked": is_picked, "rank": rank, "isRight": is_right})
    };
    let (middle, quiz) = match &panel.middle {
        Middle::Nothing => ("nothing", None),
        Middle::Stick => ("stick", None),
        Middle::Trackpad(_) => ("trackpad", None),
        Middle::Answers(quiz) => ("answers", Some(quiz)),
    };
    let is_in_turn = if let Middle::Trackpad(turn) = panel.middle { turn } else { None };
    json!({
        "type": "panel",
        "language": language.code(),
        "middle": middle,
        "isInTurn": is_in_turn,
        "buttons": Vec::from_iter(panel.buttons.iter().map(button)),
        "extras": Vec::from_iter(panel.extras.iter().map(button)),
        "quiz": quiz.map(|quiz| json!({
            "question": quiz.question.translate(language),
            "isOpen": quiz.is_open,
            "answers": quiz.choices.each_ref().map(answer),
        })),
    })
}

pub(super) fn buzz(milliseconds: u32) -> Value {
    json!({"type": "buzz", "milliseconds": milliseconds})
}

/// After it the page does not call again by itself.
pub(super) fn goodbye(why: &str) -> Value {
    json!({"type": "goodbye", "why": why})
}
