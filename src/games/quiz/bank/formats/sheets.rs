//! Question files that are tables.

use super::header::{Header, Role};
use super::layout::{Core, Layout};
use super::notation::{Doubt, Notation};
use super::row_reader::RowReader;
use super::sample::Sample;
use crate::games::quiz::bank::cells::{card, cleaned, letters};
use crate::games::quiz::bank::rows::{Miss, Rows};
use crate::games::quiz::rules::{Ordering, Question};
use crate::store::{Cells, FileError, Grid, Quotes, Row, TextFile};
use crate::ui::{Msg, Text};

/// The layout is told from this many rows.
const SAMPLE_ROWS: usize = 200;
/// The row of advice under the header of Quizizz's template starts so.
const ADVICE: &str = "Text of the question";

pub(crate) struct Sheet<'a> {
    file: &'a TextFile,
    grid: Grid<'a>,
}

/// A header, and the rows up to the next. Files that were joined together have several.
struct Section<'a> {
    header: Option<Header>,
    rows: Vec<&'a Row<'a>>,
}

impl Section<'_> {
    fn sample(&self) -> Sample<'_> {
        // A template's spare rows have only their number and a time limit.
        let rows =
            self.rows.iter().map(|row| &row.cells).filter(|cells| cells.filled().count() > 2);
        Sample { header: self.header.as_ref(), rows: rows.take(SAMPLE_ROWS).collect() }
    }
}

impl<'a> Sheet<'a> {
    pub(crate) fn read(file: &'a TextFile) -> Result<Self, FileError> {
        Ok(Self { file, grid: Grid::read(file, Quotes::AsTheFileDoes)? })
    }

    fn sections(&self) -> Vec<Section<'_>> {
        let (mut sections, mut last) = (Vec::new(), Section { header: None, rows: Vec::new() });
        for row in self.grid.rows.iter().filter(|row| !row.is_filler()) {
            match Header::read(&row.cells) {
                Some(header) => {
                    last.rows.retain(|row| !row.may_be_title(true) || last.header.is_some());
                    let next = Section { header: Some(header), rows: Vec::new() };
                    sections.push(std::mem::replace(&mut last, next));
                }
                None if sections.is_empty() && last.rows.is_empty() && row.may_be_title(false) => {}
                None => last.rows.push(row),
            }
        }
        sections.into_iter().chain([last]).filter(|section| !section.rows.is_empty()).collect()
    }

    /// Whether its keys are orders. If not `strictly`, they only have to be meant for such.
    pub(crate) fn has_orders(&self, strictly: bool) -> bool {
        let rows =
            self.grid.rows.iter().map(|row| &row.cells).filter(|cells| cells.filled().count() > 4);
        let sample = Sample { header: None, rows: rows.take(SAMPLE_ROWS).collect() };
        sample
            .column_of(if strictly { |key| order(key).is_some() } else { is_meant_as_order })
            .is_some()
    }

    pub(crate) fn orderings(&self) -> Rows<Ordering> {
        let mut found = Rows::default();
        for section in self.sections() {
            let sample = section.sample();
            let layout = sample.layout(sample.core_of_orderings(is_meant_as_order));
            self.read_rows(&section, &layout, &mut found, |cells| {
                self.grid.check_width(cells, layout.core.needed(), layout.width)?;
                let key = layout.core.keyed(cells).0;
                let answers = [0, 1, 2, 3].map(|answer| cells.at(layout.core.answers[answer]));
                let card =
                    card(cells.at(layout.core.question), answers, layout.category_in(cells))?;
                let order = order(key).ok_or_else(|| Msg::FILE_BAD_ORDER.quoting("cell", key))?;
                Ok(Ordering { card, order })
            });
        }
        found
    }

    /// `told` is how the player says that the right answers are given.
    pub(crate) fn questions(&self, told: Option<Notation>) -> Result<Rows<Question>, Box<Doubt>> {
        let mut found = Rows::default();
        for section in self.sections() {
            let sample = section.sample();
            let layout = sample.layout(sample.core_of_questions(told));
            let notation = self.notation(&section, &layout.core, told)?;
            let has_entities = section.header.as_ref().is_some_and(|header| header.is_open_trivia);
            let reader = RowReader { grid: &self.grid, layout: &layout, notation, has_entities };
            self.read_rows(&section, &layout, &mut found, |cells| reader.question(cells));
            if let Some(place) =
                sample.named(Role::Difficulty).filter(|_| layout.difficulty.is_none())
                && let Some(cell) = sample.column(place).find(|cell| !cell.is_empty())
            {
                found.remarks.push(self.file.error(Msg::FILE_NO_LEVELS.quoting("cell", cell)));
            }
        }
        Ok(found)
    }

    fn read_rows<T>(
        &self,
        section: &Section,
        layout: &Layout,
        found: &mut Rows<T>,
        parse: impl Fn(&Cells) -> Result<T, Miss>,
    ) {
        found.has_header |= section.header.is_some();
        for row in &section.rows {
            let (question, (key, answers)) =
                (row.cells.at(layout.core.question), layout.core.keyed(&row.cells));
            let is_blank = question.is_empty() && key.is_empty() && answers.is_empty();
            let is_spare = section.header.is_some() && is_blank && !row.cells.0.is_empty();
            if !is_spare && !question.starts_with(ADVICE) {
                found.add(self.file, row.line, self.grid.understand(row, &parse));
            }
        }
    }

    fn notation(
        &self,
        section: &Section,
        core: &Core,
        told: Option<Notation>,
    ) -> Result<Notation, Box<Doubt>> {
        let header = section.header.as_ref();
        let candidates: &[_] = match core.key {
            Some(_) => &Notation::OF_A_COLUMN,
            None if header.is_some_and(|header| header.all(Role::Key).eq([core.answers[0]])) => {
                return Ok(Notation::First);
            }
            None => &[Notation::First, Notation::Last],
        };
        let keyed = |count| -> Vec<_> {
            section.rows.iter().take(count).map(|row| core.keyed(&row.cells)).collect()
        };
        let first = keyed(SAMPLE_ROWS);
        let fits = |notation: &Notation| {
            candidates.contains(notation) && 2 * notation.explains(&first) > first.len()
        };
        // Letters need no second look, which spares most large files one.
        if let Some(plain) = told.into_iter().chain([Notation::Letter]).find(fits) {
            return Ok(plain);
        }
        let all = keyed(usize::MAX);
        // The Cyrillic В is the third letter, but among look-alikes of A to D it is meant for B.
        let has_look_alikes = all.iter().any(|(key, _)| ["С", "с", "D", "d"].contains(key));
        let mut candidates = candidates.to_vec();
        candidates.retain(|&notation| notation != Notation::Cyrillic || !has_look_alikes);
        let (standing, example) = Notation::shortlist(&candidates, &all);
        let said = told.into_iter().chain(header.and_then(|header| header.notation));
        match (said.into_iter().find(|said| standing.contains(said)), example) {
            (Some(said), _) => Ok(said),
            (None, None) => Ok(standing[0]),
            (None, Some(place)) => {
                let (row, (key, answers)) = (section.rows[place], &all[place]);
                let reading =
                    |one: Notation| Some((one, cleaned(answers[one.read(key, answers)?])));
                let readings: Vec<_> = standing.into_iter().filter_map(reading).collect();
                let offer = |(notation, answer): &(Notation, String)| {
                    Msg::FILE_READING.quoting("answer", answer).quoting("flag", notation.flag())
                };
                let cause = Msg::FILE_DOUBT
                    .with("readings", Text::List(readings.iter().map(offer).collect()));
                let question = cleaned(row.cells.at(core.question));
                Err(Box::new(Doubt {
                    error: self.file.error_in_line(row.line, cause),
                    question,
                    readings,
                }))
            }
        }
    }
}

fn order(key: &str) -> Option<[usize; 4]> {
    let order = <[usize; 4]>::try_from(letters(key)?).ok()?;
    (0..4).all(|place| order.contains(&place)).then_some(order)
}

fn is_meant_as_order(key: &str) -> bool {
    letters(key).is_some_and(|letters| letters.len() > 2)
}
