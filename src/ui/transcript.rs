use serde_json::{Value, json};

use super::{Language, Msg, Text};
use crate::gfx::{Font, Rect, SCREEN};
use crate::input::PadButton;

/// What one frame says, for scripts, tests and screen readers.
#[derive(Debug)]
pub(crate) struct Transcript {
    pub(crate) scene: String,
    pub(crate) said: Vec<Text>,
    /// Strings that are cut short, lack a glyph or run into another.
    pub(crate) flaws: Vec<String>,
    /// The pad's buttons that the topmost scene's hints name.
    pub(crate) buttons: Vec<(PadButton, Msg)>,
    pub(crate) language: Language,
    /// Where each string that is written stands, by its place in `said`.
    inked: Vec<(usize, Rect)>,
    /// The first of those that is on the topmost layer.
    layer: usize,
}

impl Transcript {
    pub(crate) fn new(scene: String, language: Language) -> Self {
        let (said, flaws, buttons, inked, layer) = Default::default();
        Self { scene, said, flaws, buttons, language, inked, layer }
    }

    pub(crate) fn text(&self) -> Vec<String> {
        self.said.iter().map(|text| text.translate(self.language)).collect()
    }

    pub(crate) fn to_json(&self) -> Value {
        let mut line = json!({"scene": self.scene, "text": self.text()});
        if !self.flaws.is_empty() {
            line["flaws"] = json!(self.flaws);
        }
        line
    }

    pub(super) fn note(&mut self, said: Text, font: &Font, ink: Rect, fits: bool) {
        let text = said.translate(self.language);
        if text.is_empty() {
            return;
        }
        let checks = [
            (fits && ink.overlap(SCREEN) == Some(ink), "does not fit"),
            (text.chars().all(|character| font.has(character)), "lacks a glyph"),
            (
                self.inked[self.layer..].iter().all(|(_, other)| other.overlap(ink).is_none()),
                "overlaps",
            ),
        ];
        let failed = checks.into_iter().filter(|(passed, _)| !passed);
        self.flaws.extend(failed.map(|(_, flaw)| format!("{flaw}: {text}")));
        self.inked.push((self.said.len(), ink));
        self.said.push(said);
    }

    pub(super) fn begin_layer(&mut self) {
        self.layer = self.inked.len();
    }

    #[cfg(test)]
    pub(crate) fn place_of(&self, text: &Text) -> Option<Rect> {
        self.inked.iter().rev().find(|(said, _)| self.said[*said] == *text).map(|(_, ink)| *ink)
    }
}
