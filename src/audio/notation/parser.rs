//! Reads a score line by line.

use super::arrangement::{Arrangement, Pattern, Timing};
use super::{Instrument, ParseError, Score, number};

const KEYWORDS: [&str; 5] = ["tempo", "swing", "instrument", "pattern", "order"];

/// Parses the text of a `.sound` or `.song` file.
pub(crate) fn parse(text: &str) -> Result<Score, ParseError> {
    let mut parser = Parser::new();
    let mut line = 1;
    for (index, content) in text.lines().enumerate() {
        line = index + 1;
        // A comment starts a word, which tells it from the sharp in `f#4`.
        let words: Vec<_> =
            content.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        parser.read(&words).map_err(|message| ParseError { line, message })?;
    }
    parser.finish().map_err(|message| ParseError { line, message })
}

struct Parser<'a> {
    timing: Timing,
    instruments: Vec<(&'a str, Instrument)>,
    /// Notes outside any pattern, which are all that a sound needs.
    loose: Pattern<'a>,
    patterns: Vec<(&'a str, Pattern<'a>)>,
    arrangement: Arrangement<'a>,
}

impl<'a> Parser<'a> {
    fn new() -> Self {
        Self {
            timing: Timing { beats_per_minute: 120.0, swing: 0.0 },
            instruments: Vec::new(),
            loose: Pattern::new(),
            patterns: Vec::new(),
            arrangement: Arrangement::default(),
        }
    }

    fn read(&mut self, words: &[&'a str]) -> Result<(), String> {
        match *words {
            [] => {}
            ["tempo", value] => {
                self.timing.beats_per_minute = number("tempo", value, 20.0, 2000.0)?
            }
            ["swing", value] => self.timing.swing = number("swing", value, 0.0, 0.5)?,
            ["instrument", name, wave, ref settings @ ..] => {
                self.add_instrument(name, wave)?;
                self.configure(settings)?;
            }
            ["pattern", name] => self.add_pattern(name)?,
            ["order", ref sections @ ..] => {
                sections.iter().try_for_each(|section| self.add_section(section))?;
            }
            [keyword, ..] if KEYWORDS.contains(&keyword) => {
                return Err(format!("`{keyword}` has too few or too many words after it"));
            }
            [first, ..] if first.contains('=') => self.configure(words)?,
            [instrument, ref notes @ ..] => self.add_notes(instrument, notes)?,
        }
        Ok(())
    }

    fn add_instrument(&mut self, name: &'a str, wave: &str) -> Result<(), String> {
        if KEYWORDS.contains(&name) || find(&self.instruments, name).is_some() {
            return Err(format!("the name `{name}` is taken"));
        }
        self.instruments.push((name, Instrument::new(wave)?));
        Ok(())
    }

    fn configure(&mut self, settings: &[&str]) -> Result<(), String> {
        let (_, latest) = self.instruments.last_mut().ok_or("settings need an instrument")?;
        settings.iter().try_for_each(|setting| latest.set(setting))
    }

    fn add_pattern(&mut self, name: &'a str) -> Result<(), String> {
        if !self.loose.is_empty() {
            return Err("a score with patterns cannot have notes outside them".into());
        }
        if find(&self.patterns, name).is_some() {
            return Err(format!("the name `{name}` is taken"));
        }
        self.patterns.push((name, Pattern::new()));
        Ok(())
    }

    fn add_notes(&mut self, name: &'a str, words: &[&str]) -> Result<(), String> {
        let instrument =
            find(&self.instruments, name).ok_or_else(|| format!("no instrument `{name}`"))?;
        let pattern = self.patterns.last_mut().map_or(&mut self.loose, |(_, latest)| latest);
        pattern.entry(name).or_default().read(words, instrument.pitch)
    }

    /// Appends one word of the order: patterns, joined by `+`, that sound together.
    fn add_section(&mut self, section: &str) -> Result<(), String> {
        let mut layered = Pattern::new();
        for name in section.split('+') {
            let layer = find(&self.patterns, name).ok_or_else(|| format!("no pattern `{name}`"))?;
            for (&instrument, phrase) in layer {
                if layered.insert(instrument, phrase.clone()).is_some() {
                    return Err(format!("`{instrument}` plays twice at once in `{section}`"));
                }
            }
        }
        self.arrangement.append_filled(&layered).map_err(|error| format!("in `{section}`, {error}"))
    }

    fn finish(mut self) -> Result<Score, String> {
        self.arrangement.append_once(&self.loose);
        if self.arrangement.is_empty() {
            return Err("nothing is played: write some notes, or an `order` of patterns".into());
        }
        Ok(self.arrangement.score(&self.instruments, &self.timing))
    }
}

fn find<'a, T>(named: &'a [(&str, T)], wanted: &str) -> Option<&'a T> {
    named.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value)
}
