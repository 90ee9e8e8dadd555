//! The list of recorded matches.

use super::Viewer;
use crate::audio::Sound;
use crate::games::ducks::replay::library::{self, Entry};
use crate::games::ducks::replay::{Replay, Timeline};
use crate::games::ducks::view::{Preview, tint_of};
use crate::gfx::sprites::MINI_DUCK;
use crate::gfx::{Color, Rect, SCREEN};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Style, Text};

const LIST: Rect = Rect::new(10, 32, 400, 302);
const DETAILS: Rect = Rect::new(416, 32, 214, 302);
const ROW_HEIGHT: i32 = 24;
const ROWS: usize = 12;

pub(super) struct Browser {
    entries: Vec<Entry>,
    menu: Menu<usize>,
    preview: Preview,
}

impl Browser {
    pub(super) fn new(shared: &Shared) -> Self {
        let entries = library::entries(shared.storage());
        Self { menu: Menu::new(0..entries.len().max(1)), entries, preview: Preview::new(3) }
    }

    fn watch(&self, index: usize, shared: &mut Shared) -> Next {
        let Some(entry) = self.entries.get(index) else { return Next::back(shared) };
        let timeline = entry.replay.clone().ok().and_then(|replay| Timeline::new(replay).ok());
        match timeline.map(Viewer::new) {
            Some(viewer) => Next::open(viewer, shared),
            None => {
                shared.mixer.play(Sound::MenuRefuse);
                shared.notices.post(Msg::REPLAY_BROKEN);
                Next::Stay
            }
        }
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let (panel, focus) = (canvas.eased(LIST), self.menu.focused());
        canvas.panel(panel);
        let first = focus.saturating_sub(ROWS / 2).min(self.entries.len().saturating_sub(ROWS));
        for (slot, (index, entry)) in
            (0..).zip(self.entries.iter().enumerate().skip(first).take(ROWS))
        {
            let row =
                panel.inset(7, 7).row(slot * ROW_HEIGHT, ROW_HEIGHT).column(0, panel.width - 20);
            if index == focus {
                canvas.highlight(row.inset(0, 1));
            }
            draw_row(canvas, entry, row.inset(6, 0));
        }
        if self.entries.len() > ROWS {
            let track = panel.inset(7, 8).after(panel.width - 18);
            let along = |rows: usize| track.height * rows as i32 / self.entries.len() as i32;
            canvas.rounded(track, Color::INK);
            canvas.rounded(track.row(along(first), along(ROWS)), Color::STEEL);
        }
    }
}

fn age_of(entry: &Entry) -> Text {
    match (entry.age.as_secs() / 60) as u32 {
        0 => Msg::JUST_NOW.into(),
        minutes @ 1..60 => Msg::MINUTES_AGO.with("count", minutes),
        minutes @ 60..2880 => Msg::HOURS_AGO.with("count", minutes / 60),
        minutes => Msg::DAYS_AGO.with("count", minutes / (24 * 60)),
    }
}

fn draw_row(canvas: &mut Canvas, entry: &Entry, row: Rect) {
    canvas.write(age_of(entry), row.column(0, 84), Style::BODY.color(Color::MIST));
    let Ok(replay) = &entry.replay else {
        return canvas.write(
            Msg::REPLAY_UNREADABLE,
            row.after(88),
            Style::HEADING.color(Color::CORAL),
        );
    };
    canvas.write(replay.rounds[0].arena.title(), row.column(88, 140), Style::HEADING);
    for (slot, member) in (0..).zip(&replay.plan.lineup.0) {
        canvas.frame.draw_centred(
            MINI_DUCK.frame(0).tinted(tint_of(member)),
            row.column(234 + 11 * slot, 10),
        );
    }
    canvas.write(Text::minutes(replay.seconds()), row.after(326), Style::BODY.right());
}

fn draw_details(canvas: &mut Canvas, replay: &Replay, preview: &Preview, panel: Rect) {
    let round = &replay.rounds[0];
    let picture = panel.inset(3, 3).row(0, 120);
    preview.draw(
        canvas.frame,
        &round.arena.level,
        &replay.plan.lineup,
        &replay.plan.rules,
        picture,
    );
    let (tally, words) = (replay.tally_after(replay.rounds.len()), panel.inset(8, 0));
    let winner = tally.champion().and_then(|team| replay.plan.lineup.team_name(team));
    let verdict = winner.map_or(Msg::UNFINISHED.into(), |name| Msg::WINNER.with("name", name));
    canvas.write(verdict, words.row(142, 22), Style::TITLE);
    for (slot, member) in (0..).zip(&replay.plan.lineup.0) {
        let cell = words.column(slot % 2 * 102, 96).row(178 + slot / 2 * 18, 16);
        canvas.frame.draw_centred(MINI_DUCK.frame(0).tinted(tint_of(member)), cell.column(0, 10));
        canvas.write(member.name(), cell.column(14, 64), Style::BODY);
        canvas.write(
            tally.wins(replay.plan.lineup.team_of(member)),
            cell,
            Style::BODY.color(Color::YELLOW).right(),
        );
    }
}

impl Scene for Browser {
    fn name(&self) -> String {
        "ducks/replays".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(index)) => self.watch(index, shared),
            Some(Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.menu_screen(Msg::REPLAYS);
        let Some(entry) = self.entries.get(self.menu.focused()) else {
            let panel = canvas.eased(SCREEN.centred(400, 80));
            canvas.panel(panel);
            canvas.paragraph(Msg::NO_REPLAYS, panel.inset(16, 8), Style::HEADING.centred());
            return canvas.hints(&[(Hint::Back, Msg::BACK)]);
        };
        self.draw_list(canvas);
        let panel = canvas.eased(DETAILS);
        canvas.panel(panel);
        match &entry.replay {
            Ok(replay) => draw_details(canvas, replay, &self.preview, panel),
            Err(_) => {
                canvas.paragraph(Msg::REPLAY_BROKEN, panel.inset(12, 40), Style::BODY.centred())
            }
        }
        canvas.write(
            Text::verbatim(&entry.name),
            panel.inset(8, 0).row(280, 14),
            Style::QUIET.centred(),
        );
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_PLAY),
            (Hint::Back, Msg::BACK),
        ]);
    }
}
