//! The story, in pictures with a line each.

use std::ops::Range;

use crate::audio::{Song, Sound};
use crate::base::{Direction, Tick};
use crate::games::ducks::controls::is_go_on;
use crate::gfx::sprites::*;
use crate::gfx::{Color, SCREEN, Sprite, Tint};
use crate::input::{Key, MenuAction, Spot};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style};

const PANELS: [(Sprite, &[Sprite], Msg); 10] = [
    (story_1::SCENE, story_1::LIFE, Msg::STORY_MORNING),
    (story_2::SCENE, story_2::LIFE, Msg::STORY_SHADOW),
    (story_3::SCENE, story_3::LIFE, Msg::STORY_NET),
    (story_4::SCENE, story_4::LIFE, Msg::STORY_FUSES),
    (story_5::SCENE, story_5::LIFE, Msg::STORY_TOAD),
    (story_6::SCENE, story_6::LIFE, Msg::STORY_CRAB),
    (story_7::SCENE, story_7::LIFE, Msg::STORY_COBRA),
    (story_8::SCENE, story_8::LIFE, Msg::STORY_YETI),
    (story_9::SCENE, story_9::LIFE, Msg::STORY_BARON),
    (story_10::SCENE, story_10::LIFE, Msg::STORY_HOME),
];
/// Where the opening ends, and then what is told after each world.
const CHAPTER_ENDS: [usize; 6] = [4, 5, 6, 7, 8, 10];
const UNVEILING: Tick = 12;

pub(super) struct Story {
    panels: Range<usize>,
    shown: usize,
    shown_for: Tick,
}

impl Story {
    /// What is told once so many worlds are behind the ducks.
    pub(super) fn chapter(worlds: usize) -> Self {
        let start = worlds.checked_sub(1).map_or(0, |before| CHAPTER_ENDS[before]);
        Self { panels: start..CHAPTER_ENDS[worlds], shown: start, shown_for: 0 }
    }

    /// From the beginning up to there.
    pub(super) fn so_far(worlds: usize) -> Self {
        Self { panels: 0..CHAPTER_ENDS[worlds], shown: 0, shown_for: 0 }
    }

    fn turn_to(&mut self, panel: usize, shared: &mut Shared) {
        (self.shown, self.shown_for) = (panel, 0);
        shared.mixer.play(Sound::PageTurn);
    }
}

impl Scene for Story {
    fn name(&self) -> String {
        "ducks/story".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.shown_for = self.shown_for.saturating_add(1);
        let actions = shared.devices.menu_actions();
        let goes_on = actions.contains(&MenuAction::Move(Direction::Right))
            || shared.devices.pressed().iter().any(|&press| is_go_on(press, shared));
        let skips = shared.devices.pause_pressed() || actions.contains(&MenuAction::Back);
        if skips || goes_on && self.shown + 1 == self.panels.end {
            return Next::Pop(1).confirmed(shared);
        }
        if goes_on {
            self.turn_to(self.shown + 1, shared);
        } else if actions.contains(&MenuAction::Move(Direction::Left))
            && self.shown > self.panels.start
        {
            self.turn_to(self.shown - 1, shared);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let (scene, life, caption) = PANELS[self.shown];
        let is_the_end = self.shown + 1 == PANELS.len();
        canvas.menu_screen(if is_the_end { Msg::STORY_END } else { Msg::ADVENTURE_TITLE });
        let area = SCREEN.row(48, scene.height).centred(scene.width, scene.height);
        canvas.tinted_panel(area.inset(-6, -6), Tint::GOLD);
        canvas.offer(area, Spot::key(Key::RETURN));
        let unveiled = area.width * self.shown_for.min(UNVEILING) as i32 / UNVEILING as i32;
        let outside = canvas.frame.clip(area.column(0, unveiled));
        for sprite in [scene].iter().chain(life) {
            canvas.frame.stand(sprite.at(canvas.age), (area.x, area.y));
        }
        canvas.frame.unclip(outside);
        let plate = SCREEN.row(area.bottom() + 12, 46).inset(50, 0);
        canvas.panel(plate);
        canvas.paragraph(caption, plate.inset(8, 2), Style::HEADING.color(Color::CREAM).centred());
        if self.panels.len() > 1 {
            canvas.page_dots(
                self.shown - self.panels.start,
                self.panels.len(),
                SCREEN.row(plate.bottom() + 3, 14),
            );
        }
        canvas.hints(&[(Hint::Confirm, Msg::HINT_GO_ON), (Hint::Back, Msg::HINT_SKIP)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Storybook)
    }

    fn is_watched(&self) -> bool {
        true
    }
}
