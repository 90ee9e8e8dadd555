use super::{Canvas, Msg, Style, Text};
use crate::audio::{Mixer, Sound};
use crate::base::Direction;
use crate::gfx::sprites::CURSOR;
use crate::gfx::{Color, Rect};
use crate::input::{Key, MenuAction, Spot};

const ROW_HEIGHT: i32 = 23;
const PADDING: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice<T> {
    Activate(T),
    /// Left is -1 and right is 1.
    Adjust(T, i32),
    Back,
}

/// How one item of a [`Menu`] looks.
pub(crate) enum Row {
    Button(Text),
    Setting(Text, Text),
    Meter(Text, u8, u8),
}

impl Row {
    pub(crate) fn panel_height(rows: usize) -> i32 {
        rows as i32 * ROW_HEIGHT + 2 * PADDING
    }

    pub(crate) fn button(label: impl Into<Text>) -> Self {
        Self::Button(label.into())
    }

    pub(crate) fn setting(label: impl Into<Text>, value: impl Into<Text>) -> Self {
        Self::Setting(label.into(), value.into())
    }

    pub(crate) fn switch(label: impl Into<Text>, is_on: bool) -> Self {
        Self::setting(label, if is_on { Msg::ON } else { Msg::OFF })
    }
}

/// A column of items, one of which has the focus.
#[derive(Clone, Debug)]
pub(crate) struct Menu<T> {
    items: Vec<T>,
    focus: usize,
}

impl<T: Copy> Menu<T> {
    pub(crate) fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), focus: 0 }
    }

    pub(crate) fn focused(&self) -> T {
        self.items[self.focus]
    }

    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    /// Of the item that has the focus.
    pub(crate) fn place(&self) -> usize {
        self.focus
    }

    pub(crate) fn focused_on(self, focus: usize) -> Self {
        Self { focus, ..self }
    }

    pub(crate) fn focus_last(&mut self, mixer: &mut Mixer) {
        self.focus = self.items.len() - 1;
        mixer.play(Sound::MenuMove);
    }

    /// Moves the focus to the item at this place, if there is one.
    pub(crate) fn point_at(&mut self, place: Option<usize>, mixer: &mut Mixer) {
        if let Some(place) = place.filter(|&place| place < self.items.len() && place != self.focus)
        {
            self.focus = place;
            mixer.play(Sound::MenuMove);
        }
    }

    /// Of the panel that holds it.
    pub(crate) fn height(&self) -> i32 {
        Row::panel_height(self.items.len())
    }

    /// Moves the focus, and returns the first action that is for the scene to handle.
    pub(crate) fn navigate(
        &mut self,
        actions: &[MenuAction],
        mixer: &mut Mixer,
    ) -> Option<Choice<T>> {
        actions.iter().find_map(|action| match *action {
            MenuAction::Move(way @ (Direction::Up | Direction::Down)) => {
                self.focus = cycle(self.focus, way.delta().1, self.items.len());
                mixer.play(Sound::MenuMove);
                None
            }
            MenuAction::Move(way) => Some(Choice::Adjust(self.focused(), way.delta().0)),
            MenuAction::Confirm => Some(Choice::Activate(self.focused())),
            MenuAction::Back => Some(Choice::Back),
            MenuAction::Clear => None,
        })
    }

    /// Fills the bottom of `panel`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, panel: Rect, row_of: impl Fn(T) -> Row) {
        let rows = self.items.iter().enumerate();
        canvas.rows(
            panel,
            0,
            rows.map(|(index, &item)| (row_of(item), index == self.focus)).collect(),
        );
    }
}

/// `index` moved by `step` among `count` places, wrapping round.
pub(crate) fn cycle(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

/// As few pages as hold them all. They differ in length by one at most, so none is left nearly empty.
pub(crate) fn even_pages<T>(items: &[T], most_a_page: usize) -> impl Iterator<Item = &[T]> {
    let pages = items.len().div_ceil(most_a_page);
    let start = move |page: usize| (page * items.len()).div_ceil(pages);
    (0..pages).map(move |page| &items[start(page)..start(page + 1)])
}

/// The next of `choices`, with `None` as one more between the last and the first.
pub(crate) fn cycle_option<T: Copy + PartialEq>(
    current: Option<T>,
    step: i32,
    choices: &[T],
) -> Option<T> {
    let index = choices.iter().position(|&choice| Some(choice) == current).unwrap_or(choices.len());
    choices.get(cycle(index, step, choices.len() + 1)).copied()
}

fn draw_row(canvas: &mut Canvas, area: Rect, row: Row, has_focus: bool, spot: Spot) {
    canvas.offer(area, spot);
    if has_focus {
        canvas.highlight(area.inset(0, 1));
        let beat = canvas.age / 20;
        canvas.frame.draw_centred(CURSOR.frame(beat), area.column(4 + beat as i32 % 2, 14));
    }
    let style = Style::HEADING.color(if has_focus { Color::WHITE } else { Color::ASH });
    let inside = area.inset(22, 0);
    let (name, value) = (inside.column(0, inside.width / 2 - 8), inside.after(inside.width / 2));
    let value = value.moved(6, 0);
    if has_focus && !matches!(row, Row::Button(_)) {
        canvas.arrows(value.inset(-11, 0));
    }
    if !matches!(row, Row::Button(_)) {
        canvas.offer(value.column(-18, 18 + value.width / 3), spot.pressing(Some(Key::LEFT)));
    }
    match row {
        Row::Button(label) => {
            let line = area.after(22);
            let style = canvas.fitting(&label, line, style);
            canvas.write(label, line, style);
        }
        Row::Setting(label, chosen) => {
            canvas.write(label, name, style);
            let color = if has_focus { Color::YELLOW } else { Color::SAND };
            canvas.write(chosen, value, style.color(color).centred());
        }
        Row::Meter(label, level, most) => {
            canvas.write(label, name, style);
            let meter = value.centred(i32::from(most) * 10 + 26, 11);
            for pip in 0..most {
                let (face, light) = if pip < level {
                    (Color::GOLD, Color::CREAM)
                } else {
                    (Color::INK, Color::INK)
                };
                canvas.bevel(meter.column(i32::from(pip) * 10, 8), face, light);
            }
            canvas.write(u32::from(level), meter, style.right());
        }
    }
}

impl Canvas<'_> {
    /// Fills the bottom of `panel`. Each row comes with whether it has the focus. `first` is the
    /// first one's place in its menu.
    pub(crate) fn rows(&mut self, panel: Rect, first: usize, rows: Vec<(Row, bool)>) {
        let height = Row::panel_height(rows.len());
        let inside = panel.row(panel.height - height, height).inset(PADDING, PADDING);
        for (index, (row, has_focus)) in (0..).zip(rows) {
            draw_row(
                self,
                inside.row(index * ROW_HEIGHT, ROW_HEIGHT),
                row,
                has_focus,
                Spot::item(first + index as usize),
            );
        }
    }

    /// A slab with a word on it. It lights up under the mouse too.
    pub(crate) fn button(
        &mut self,
        label: impl Into<Text>,
        area: Rect,
        has_focus: bool,
        spot: Spot,
    ) {
        let is_lit = self.offer(area, spot) || has_focus;
        self.rounded(area.inset(-1, -1), if is_lit { Color::YELLOW } else { Color::INK });
        let (face, light) =
            if is_lit { (Color::COBALT, Color::BLUE) } else { (Color::DUSK, Color::SLATE) };
        self.bevel(area, face, light);
        self.write(label, area.inset(4, 0), Style::HEADING.centred());
    }

    /// [`Self::arrows`] that the mouse can press, on this item.
    pub(crate) fn clickable_arrows(&mut self, area: Rect, item: Option<usize>) {
        self.arrows(area);
        for (x, key) in [(0, Key::LEFT), (area.width - 16, Key::RIGHT)] {
            self.offer(area.column(x, 16), Spot { item, key: Some(key) });
        }
    }

    /// At both ends of `area`, to say that left and right change what is between them.
    pub(crate) fn arrows(&mut self, area: Rect) {
        for step in 0..5 {
            let sliver = area.centred(area.width, 2 * step + 1);
            self.frame.fill(sliver.column(2 + step, 1), Color::YELLOW);
            self.frame.fill(sliver.column(area.width - 3 - step, 1), Color::YELLOW);
        }
    }
}
