//! Question files that are tables.

use super::doubt::{Doubt, Told};
use super::header::{Header, Role};
use super::layout::Layout;
use super::row_reader::RowReader;
use super::sample::Sample;
use crate::games::quiz::bank::cells::{card, letters, level};
use crate::games::quiz::bank::rows::{Miss, Rows};
use crate::games::quiz::rules::{Ordering, Question};
use crate::store::{Cells, FileError, Grid, Quotes, Row, TextFile};
use crate::ui::{Msg, Text};

/// The layout is told from this many rows.
pub(super) const SAMPLE_ROWS: usize = 200;
/// The row of advice under the header of Quizizz's template starts so.
const ADVICE: &str = "Text of the question";

pub(crate) struct Sheet<'a> {
    file: &'a TextFile,
    grid: Grid<'a>,
}

/// A header, and the rows up to the next. Files that were joined together have several.
pub(super) struct Section<'a> {
    pub(super) header: Option<Header>,
    pub(super) rows: Vec<&'a Row<'a>>,
}

impl Section<'_> {
    fn sample(&self) -> Sample<'_> {
        // A template's spare rows have only their number and a time limit.
        let rows =
            self.rows.iter().map(|row| row.cells()).filter(|cells| cells.filled().count() > 2);
        Sample { header: self.header.as_ref(), rows: rows.take(SAMPLE_ROWS).collect() }
    }
}

impl<'a> Sheet<'a> {
    pub(crate) fn read(file: &'a TextFile) -> Result<Self, FileError> {
        Ok(Self { file, grid: Grid::read(file, Quotes::AsTheFileDoes)? })
    }

    fn sections(&self) -> Vec<Section<'_>> {
        let (mut sections, mut last) = (Vec::new(), Section { header: None, rows: Vec::new() });
        let rows = self.grid.rows.iter().map(|row| (row, row.cells()));
        for (row, cells) in rows.filter(|(_, cells)| !cells.are_filler()) {
            match Header::read(&cells) {
                Some(header) => {
                    last.rows
                        .retain(|row| last.header.is_some() || !row.cells().may_be_title(true));
                    let next = Section { header: Some(header), rows: Vec::new() };
                    sections.push(std::mem::replace(&mut last, next));
                }
                None if sections.is_empty()
                    && last.rows.is_empty()
                    && cells.may_be_title(false) => {}
                None => last.rows.push(row),
            }
        }
        sections.into_iter().chain([last]).filter(|section| !section.rows.is_empty()).collect()
    }

    /// Whether its keys are orders. If not `strictly`, they only have to be meant for such.
    pub(crate) fn has_orders(&self, strictly: bool) -> bool {
        let rows = self.grid.rows.iter().map(Row::cells).filter(|cells| cells.filled().count() > 4);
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

    pub(crate) fn questions(&self, told: Told) -> Result<Rows<Question>, Box<Doubt>> {
        let mut found = Rows::default();
        for section in self.sections() {
            let sample = section.sample();
            let layout = sample.layout(section.core(self.file, &sample, told)?);
            let notation = section.notation(self.file, &layout, told.notation)?;
            let has_entities = section.header.as_ref().is_some_and(|header| header.is_open_trivia);
            let reader = RowReader { grid: &self.grid, layout: &layout, notation, has_entities };
            self.read_rows(&section, &layout, &mut found, |cells| reader.question(cells));
            let is_guess = notation.is_a_number() && told == Told::default();
            let remarks = [
                unknown_level(&sample, &layout),
                unknown_key(&sample, &layout).filter(|_| is_guess),
            ];
            found.remarks.extend(remarks.into_iter().flatten().map(|cause| self.file.error(cause)));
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
            let cells = row.cells();
            let (question, (key, answers)) =
                (cells.at(layout.core.question), layout.core.keyed(&cells));
            let is_blank = question.is_empty() && key.is_empty() && answers.is_empty();
            let is_spare = section.header.is_some() && is_blank && !cells.0.is_empty();
            if !is_spare && !question.starts_with(ADVICE) {
                found.add(self.file, row.line, self.grid.understand(row, &cells, &parse));
            }
        }
    }
}

fn unknown_level(sample: &Sample, layout: &Layout) -> Option<Text> {
    let place = sample.named(Role::Difficulty).filter(|_| layout.difficulty.is_none())?;
    let cell = sample.column(place).find(|cell| !cell.is_empty() && level(cell).is_none())?;
    Some(Msg::FILE_NO_LEVELS.quoting("cell", cell))
}

/// Its name may be another language's for the right answer, or anything that is counted.
fn unknown_key(sample: &Sample, layout: &Layout) -> Option<Text> {
    let key = layout.core.key.filter(|&key| sample.header.is_some() && sample.is_unnamed(key))?;
    Some(Msg::FILE_UNKNOWN_COLUMN.with("number", key as u32 + 1))
}

fn order(key: &str) -> Option<[usize; 4]> {
    let order = <[usize; 4]>::try_from(letters(key)?).ok()?;
    (0..4).all(|place| order.contains(&place)).then_some(order)
}

fn is_meant_as_order(key: &str) -> bool {
    letters(key).is_some_and(|letters| letters.len() > 2)
}
