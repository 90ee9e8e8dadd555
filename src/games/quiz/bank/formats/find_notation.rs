//! Settling how a table gives its right answers, or else finding a question to ask the player about.

use std::collections::BTreeSet;

use super::doubt::{Doubt, Told};
use super::header::Role;
use super::layout::{Core, Layout};
use super::notation::Notation;
use super::sample::Sample;
use super::sheets::{SAMPLE_ROWS, Section};
use crate::games::quiz::bank::cells::cleaned;
use crate::store::{Row, TextFile};

/// One way to read the table, and what the player would say to choose it.
type Choice<'a> = (Told, &'a Core, Notation);

const PLACES: [Notation; 2] = [Notation::First, Notation::Last];

impl Section<'_> {
    pub(super) fn core(
        &self,
        file: &TextFile,
        sample: &Sample,
        told: Told,
    ) -> Result<Core, Box<Doubt>> {
        let cores = sample.cores_of_questions(told);
        if let [only] = &cores[..] {
            return Ok(only.clone());
        }
        let choices_of = |core| match core {
            &Core { key: Some(key), .. } => {
                vec![(Told { column: Some(key + 1), notation: None }, core, sample.fit(core).0)]
            }
            _ => PLACES.map(|place| (Told::by(place), core, place)).to_vec(),
        };
        let choices: Vec<_> = cores.iter().flat_map(choices_of).collect();
        let differences = |row: &&&Row| {
            let answers = readings(row, &choices).into_iter().map(|(_, answer)| answer);
            answers.collect::<BTreeSet<_>>().len()
        };
        match self.rows.iter().take(SAMPLE_ROWS).rev().max_by_key(differences) {
            Some(row) if differences(&row) > 1 => Err(doubt(file, row, &choices)),
            _ => Ok(cores[0].clone()),
        }
    }

    pub(super) fn notation(
        &self,
        file: &TextFile,
        Layout { core, is_own, .. }: &Layout,
        told: Option<Notation>,
    ) -> Result<Notation, Box<Doubt>> {
        let header = self.header.as_ref();
        let candidates: &[_] = match core.key {
            Some(_) => &Notation::OF_A_COLUMN,
            None if header.is_some_and(|header| header.all(Role::Key).eq([core.answers[0]])) => {
                return Ok(Notation::First);
            }
            None => &PLACES,
        };
        let all = || self.rows.iter().map(|row| row.cells());
        let first: Vec<_> = all().take(SAMPLE_ROWS).collect();
        let first: Vec<_> = first.iter().map(|cells| core.keyed(cells)).collect();
        let fits = |notation: &Notation| {
            candidates.contains(notation) && 2 * notation.explains(&first) > first.len()
        };
        // Letters need no second look, unless the answers are letters too, as the names of notes are.
        let letter = (*is_own || !fits(&Notation::Text)).then_some(Notation::Letter);
        if let Some(plain) = told.into_iter().chain(letter).find(fits) {
            return Ok(plain);
        }
        // The Cyrillic В is the third letter, but among look-alikes of A to D it is meant for B.
        let has_look_alikes =
            all().any(|cells| ["С", "с", "D", "d"].contains(&core.keyed(&cells).0));
        let mut candidates = candidates.to_vec();
        candidates.retain(|&notation| notation != Notation::Cyrillic || !has_look_alikes);
        let (standing, example) = Notation::shortlist(&candidates, core, all());
        let mut said = told.into_iter().chain(header.and_then(|header| header.notation));
        match (said.find(|said| standing.contains(said)), example) {
            (Some(said), _) => Ok(said),
            (None, None) => Ok(standing[0]),
            (None, Some(place)) => {
                let choices: Vec<_> =
                    standing.iter().map(|&one| (Told::by(one), core, one)).collect();
                Err(doubt(file, self.rows[place], &choices))
            }
        }
    }
}

fn readings(row: &Row, choices: &[Choice]) -> Vec<(Told, String)> {
    let cells = row.cells();
    let reading = |&(told, core, notation): &Choice| {
        let (key, answers) = core.keyed(&cells);
        Some((told, cleaned(answers[notation.read(key, &answers)?])))
    };
    choices.iter().filter_map(reading).collect()
}

fn doubt(file: &TextFile, row: &Row, choices: &[Choice]) -> Box<Doubt> {
    let question = cleaned(row.cells().at(choices[0].1.question));
    Doubt::new(file, row.line, question, readings(row, choices))
}
