/// An area in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) const fn centre_x(self) -> i32 {
        self.x + self.width / 2
    }

    pub(crate) const fn centre_y(self) -> i32 {
        self.y + self.height / 2
    }

    pub(crate) const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    pub(crate) const fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)
    }

    /// An area of this size in the middle.
    pub(crate) const fn centred(self, width: i32, height: i32) -> Self {
        Self::new(self.centre_x() - width / 2, self.centre_y() - height / 2, width, height)
    }

    /// A full-width strip, `top` pixels down.
    pub(crate) const fn row(self, top: i32, height: i32) -> Self {
        Self::new(self.x, self.y + top, self.width, height)
    }

    /// A full-height strip, `left` pixels in.
    pub(crate) const fn column(self, left: i32, width: i32) -> Self {
        Self::new(self.x + left, self.y, width, self.height)
    }

    /// What is left without the first `left` pixels.
    pub(crate) const fn after(self, left: i32) -> Self {
        self.column(left, self.width - left)
    }

    /// The rows of the oval that fits in it.
    pub(crate) fn oval_rows(self) -> impl Iterator<Item = Self> {
        self.oval_rows_by(1)
    }

    /// The same in coarser strips, of so many rows each.
    pub(super) fn oval_rows_by(self, rows: i32) -> impl Iterator<Item = Self> {
        (0..self.height / rows).map(move |strip| {
            let row = strip * rows;
            let from_middle = (2 * row + rows - self.height) as f32 / self.height as f32;
            let margin = self.width as f32 / 2.0 * (1.0 - (1.0 - from_middle * from_middle).sqrt());
            self.row(row, rows).inset((margin + 0.5) as i32, 0)
        })
    }

    /// Where something stands that fills it.
    pub(crate) const fn foot(self) -> (i32, i32) {
        (self.centre_x(), self.bottom())
    }

    pub(crate) fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0 && height > 0).then_some(Self::new(x, y, width, height))
    }
}
