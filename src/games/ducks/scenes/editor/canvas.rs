use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::controls::{FILL, LAST_BRUSH, MIRROR, NEXT_BRUSH, REDO, TEST, UNDO};
use super::menu::EditorMenu;
use super::playtest::Playtest;
use super::tools::{FIRST_BRUSH_SPOT, Tools};
use super::{Bench, saving};
use crate::audio::Sound;
use crate::base::Tile;
use crate::games::ducks::editor::{Brush, Mirror, Workbench};
use crate::games::ducks::rules::Rules;
use crate::games::ducks::view::{Blueprint, Board};
use crate::gfx::sprites::ICON_WARNING;
use crate::gfx::{Color, Rect};
use crate::input::{MenuAction, Spot};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, cycle};

/// More than the widest level, so that a tile keeps its number when the level is resized.
const SPOTS_A_ROW: usize = 32;

pub(crate) struct Editor {
    bench: Bench,
    rules: Arc<Rules>,
    /// The unsaved work that it found at its start.
    resumed: Option<serde_json::Value>,
    cursor: Tile,
    brush: usize,
    mirror: Mirror,
    /// While the paint key or the right button is down: whether this stroke has changed anything yet.
    stroke: Option<bool>,
    blueprint: Blueprint,
    /// After a click on Fill, the next click on a tile fills.
    is_bucket: bool,
}

impl Editor {
    /// With no file it takes up whatever was left unsaved.
    pub(crate) fn new(file: Option<Workbench>, rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let (bench, resumed) = match file {
            Some(bench) => (bench, None),
            None => Workbench::resumed(&mut shared.saves),
        };
        Self {
            bench: Rc::new(RefCell::new(bench)),
            rules,
            resumed,
            cursor: Tile::new(1, 1),
            brush: 0,
            mirror: Mirror::Off,
            stroke: None,
            blueprint: Blueprint::default(),
            is_bucket: false,
        }
    }

    fn use_tools(&mut self, command: Option<char>, shared: &mut Shared) {
        let (brushes, mut bench) = (Brush::all(), self.bench.borrow_mut());
        let has_worked = if FILL.take(shared) {
            self.is_bucket = shared.devices.pointer().is_some();
            self.is_bucket
                || bench.change(false, |draft| {
                    draft.fill(self.cursor, brushes[self.brush], self.mirror)
                })
        } else if command == Some('z') || UNDO.take(shared) {
            bench.undo()
        } else if command == Some('y') || REDO.take(shared) {
            bench.redo()
        } else if MIRROR.take(shared) {
            self.mirror = self.mirror.next();
            true
        } else {
            match i32::from(NEXT_BRUSH.take(shared)) - i32::from(LAST_BRUSH.take(shared)) {
                0 => return,
                step => {
                    // Most levels are arenas, and the way round their brushes stays short.
                    let wants_all = bench.draft.stage.is_some() || self.brush >= Brush::FOR_ARENAS;
                    self.brush = cycle(
                        self.brush,
                        step,
                        if wants_all { brushes.len() } else { Brush::FOR_ARENAS },
                    )
                }
            }
            true
        };
        self.stroke = None;
        shared.mixer.play(if has_worked { Sound::MenuChange } else { Sound::MenuRefuse });
    }

    fn move_and_paint(&mut self, shared: &mut Shared) {
        let (actions, mut bench, from) =
            (shared.devices.menu_actions(), self.bench.borrow_mut(), self.cursor);
        let erases = shared.devices.right_click() || actions.contains(&MenuAction::Clear);
        let is_pressed = erases || actions.contains(&MenuAction::Confirm);
        match shared.devices.pointed() {
            Some(spot @ FIRST_BRUSH_SPOT..) if is_pressed => {
                self.brush = spot - FIRST_BRUSH_SPOT;
                return shared.mixer.play(Sound::MenuChange);
            }
            Some(spot @ ..FIRST_BRUSH_SPOT) => {
                self.cursor = Tile::new((spot % SPOTS_A_ROW) as i32, (spot / SPOTS_A_ROW) as i32)
            }
            _ => {}
        }
        for action in actions {
            if let MenuAction::Move(way) = action {
                self.cursor = self.cursor.step(way);
            }
        }
        let (right, bottom) = (bench.draft.tiles.width() - 1, bench.draft.tiles.height() - 1);
        let inside = |tile: Tile| Tile::new(tile.x.clamp(0, right), tile.y.clamp(0, bottom));
        let holds = |action| {
            shared.devices.held().iter().any(|(held, _)| MenuAction::of(*held) == Some(action))
        };
        let is_erasing =
            erases || shared.devices.right_button_is_down() || holds(MenuAction::Clear);
        let is_held = is_erasing || holds(MenuAction::Confirm);
        let brush = if is_erasing { Brush::Eraser } else { Brush::all()[self.brush] };
        let (mirror, to) = (self.mirror, inside(self.cursor));
        self.cursor = to;
        let has_changed = match (is_pressed, self.stroke.filter(|_| is_held)) {
            (true, _) if std::mem::take(&mut self.is_bucket) => {
                bench.change(false, |draft| draft.fill(to, brush, mirror))
            }
            (true, _) => {
                *self.stroke.insert(bench.change(false, |draft| draft.paint(to, brush, mirror)))
            }
            (false, Some(is_under_way)) if from != to => {
                let has_changed = bench.change(is_under_way, |draft| {
                    line(inside(from), to).for_each(|tile| draft.paint(tile, brush, mirror))
                });
                self.stroke = Some(is_under_way || has_changed);
                has_changed
            }
            (false, stroke) => return self.stroke = stroke,
        };
        shared.mixer.play(if has_changed { Sound::BarrierBuild } else { Sound::Step });
    }
}

/// A quick mouse skips tiles.
fn line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    (1..=steps).map(move |step| {
        Tile::new(from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps)
    })
}

impl Scene for Editor {
    fn name(&self) -> String {
        "ducks/editor".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let command = shared.devices.take_command();
        if command == Some('s') {
            return saving::start(&self.bench, shared);
        }
        // Over the level the right button erases. Anywhere else it goes back, as on every screen.
        let is_on_level = shared.devices.pointed().is_some_and(|spot| spot < FIRST_BRUSH_SPOT);
        let goes_back = shared.devices.pause_pressed()
            || shared.devices.menu_actions().contains(&MenuAction::Back);
        if goes_back && !(is_on_level && shared.devices.right_click()) {
            return Next::open(
                EditorMenu::new(Rc::clone(&self.bench), Arc::clone(&self.rules)),
                shared,
            );
        }
        if TEST.take(shared) {
            match self.bench.borrow().draft.to_level() {
                Ok(level) => {
                    return Next::open(
                        Playtest::new(level, Arc::clone(&self.rules), shared),
                        shared,
                    );
                }
                Err(_) => shared.mixer.play(Sound::MenuRefuse),
            }
        }
        self.use_tools(command, shared);
        self.move_and_paint(shared);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let bench = self.bench.borrow();
        let (draft, problems) = (&bench.draft, bench.draft.problems(self.rules.start_reach));
        let board = Board::of(&draft.tiles);
        self.blueprint.draw(canvas, draft, self.cursor);
        for tile in draft.tiles.tiles() {
            canvas.offer(
                board.tile(tile),
                Spot::item(tile.y as usize * SPOTS_A_ROW + tile.x as usize),
            );
        }
        for area in problems.iter().filter_map(|problem| Some(board.tile(problem.at?))) {
            canvas.frame.dither(area, Color::RED);
            canvas.frame.draw_centred(ICON_WARNING, area.moved(0, -(canvas.age as i32 / 20 % 2)));
        }
        for (index, (tile, ..)) in self.mirror.images(self.cursor, draft).enumerate() {
            let color = if index > 0 {
                Color::SKY
            } else if self.is_bucket {
                Color::PINK
            } else {
                Color::YELLOW
            };
            outline(canvas, board.tile(tile), color);
        }
        let tools = Tools {
            brush: self.brush,
            mirror: self.mirror,
            theme: draft.theme,
            problem: problems
                .iter()
                .find(|problem| problem.at == Some(self.cursor))
                .or(problems.first()),
            has_unsaved_work: bench.has_unsaved_work(),
        };
        tools.draw(canvas, board, shared);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.bench.borrow().put_away(self.resumed.as_ref(), &mut shared.saves);
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        true
    }

    fn takes_commands(&self) -> bool {
        true
    }
}

fn outline(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.frame.outline(area.inset(-1, -1), Color::INK);
    canvas.frame.outline(area, color);
    canvas.frame.outline(area.inset(1, 1), color);
}
