//! The quiz's face in a terminal.

use super::flow::{
    Board, Flow, Offer, Outcome, Picker, Round, Screen, Setting, Verdict, question_line,
};
use super::rules::LETTERS;
use crate::base::Tick;
use crate::stage::{Keystroke, Shared, TextGame};
use crate::ui::{Ink, Msg, Page, Text};

/// The rank, the name, and the columns after it.
const COLUMN_WIDTHS: [usize; 6] = [7, 25, 12, 11, 12, 9];

impl TextGame for Flow {
    fn press(&mut self, keystroke: Keystroke, shared: &mut Shared) {
        Flow::press(self, keystroke, shared);
    }

    fn pass_time(&mut self, ticks: Tick, shared: &mut Shared) {
        Flow::pass_time(self, ticks, shared);
    }

    fn draw(&self, page: &mut Page) {
        page.large_title(Msg::QUIZ);
        page.gap();
        match &self.screen {
            Screen::Path(typed) => draw_path(page, self, typed),
            Screen::Menu | Screen::Closed => return draw_menu(page, self),
            Screen::Settings(picker) => {
                page.paragraph(Msg::SETTINGS, Ink::Title);
                page.gap();
                draw_picker(page, picker);
            }
            Screen::Leaderboard(board) => draw_board(page, board),
            Screen::Name(typed) => draw_field(page, Msg::ASK_NAME.into(), typed),
            Screen::Round(round) => draw_round(page, round),
            Screen::Result(outcome) => draw_result(page, outcome),
        }
        page.gap();
        let offers: Vec<_> =
            self.offers().into_iter().map(|(key, label)| offer(page, key, label)).collect();
        page.flow(offers, 2);
    }

    fn has_ended(&self) -> bool {
        matches!(self.screen, Screen::Closed)
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.remember_questions(shared);
    }
}

fn offer(page: &Page, offer: Offer, label: impl Into<Text>) -> Vec<(String, Ink)> {
    let key = match offer {
        Offer::Letter(letter) => letter.into(),
        Offer::Answers => "a-d".into(),
        Offer::Enter => page.say(Msg::KEY_ENTER),
        Offer::Escape => page.say(Msg::KEY_ESCAPE),
        Offer::Scroll => "↑↓".into(),
    };
    vec![(format!("[{key}] "), Ink::Key), (page.say(label), Ink::Plain)]
}

fn ink_of(verdict: Verdict) -> Ink {
    match verdict {
        Verdict::Open => Ink::Plain,
        Verdict::Right => Ink::Good,
        Verdict::Wrong => Ink::Bad,
    }
}

fn draw_menu(page: &mut Page, flow: &Flow) {
    page.paragraph(Msg::QUIZ_ABOUT, Ink::Plain);
    page.gap();
    for (key, label) in flow.offers() {
        page.line(offer(page, key, label));
    }
    page.gap();
    page.paragraph(
        Text::List(Setting::ALL.map(|setting| setting.line(flow.options())).into()),
        Ink::Quiet,
    );
    if let Some(skipped) = flow.skipped_rows() {
        page.gap();
        page.paragraph(skipped, Ink::Bad);
    }
}

fn draw_path(page: &mut Page, flow: &Flow, typed: &str) {
    let Some([reason, request]) = flow.path_request() else { return };
    page.paragraph(Msg::CANNOT_OPEN, Ink::Bad);
    page.paragraph(reason, Ink::Plain);
    page.gap();
    draw_field(page, request, typed);
}

fn draw_field(page: &mut Page, request: Text, typed: &str) {
    page.paragraph(request, Ink::Title);
    page.hanging(("> ".into(), Ink::Key), Text::Verbatim(format!("{typed}_")), Ink::Plain);
}

/// Brackets mark the current value, as colour may be off.
fn draw_picker(page: &mut Page, picker: &Picker) {
    for setting in Setting::ALL {
        page.line(offer(page, Offer::Letter(setting.key()), setting.line(picker.options)));
        if picker.focus == Some(setting) {
            let spelt = |value| match page.say(setting.spell(value)) {
                text if value == setting.value_in(picker.options) => {
                    vec![(format!("[{text}]"), Ink::Good)]
                }
                text => vec![(format!(" {text} "), Ink::Plain)],
            };
            page.flow(setting.values().into_iter().map(spelt).collect::<Vec<_>>(), 1);
        }
    }
}

fn draw_board(page: &mut Page, board: &Board) {
    const ROWS_BELOW: usize = 4;
    page.paragraph(Msg::LEADERBOARD, Ink::Title);
    draw_picker(page, &board.filter);
    page.gap();
    let listing = match board.listing() {
        Ok(listing) => listing,
        Err(instead) => return page.paragraph(instead, Ink::Plain),
    };
    let draw_row = |page: &mut Page, cells: Vec<Text>, ink| {
        let cells = cells.into_iter().zip(COLUMN_WIDTHS);
        let padded: Vec<_> =
            cells.map(|(cell, width)| Page::cell(&page.say(cell), width - 1)).collect();
        page.line([(padded.join(" "), ink)]);
    };
    draw_row(page, listing.headings().into_iter().map(Text::from).collect(), Ink::Key);
    let (rows, span) = listing.view(page.rows_left().saturating_sub(ROWS_BELOW).max(1));
    rows.into_iter().for_each(|(_, cells)| draw_row(page, cells, Ink::Plain));
    if let Some(span) = span {
        page.paragraph(span, Ink::Quiet);
    }
}

fn draw_round(page: &mut Page, round: &Round) {
    let (show, card, (remark, verdict)) = (&round.show, round.show.asked().card(), round.remark());
    page.paragraph(remark, if verdict == Verdict::Open { Ink::Title } else { ink_of(verdict) });
    page.gap();
    page.paragraph(question_line(card), Ink::Plain);
    page.gap();
    for (answer, letter) in LETTERS.into_iter().enumerate() {
        let place = show.chosen.iter().position(|&chosen| chosen == answer);
        let note = match (place, show.votes) {
            (Some(place), _) if show.number == 0 => format!("  ({})", place + 1),
            (Some(_), _) => "  <".to_owned(),
            (None, Some(votes)) => {
                format!("  {} {}%", "■".repeat(votes[answer].div_ceil(5) as usize), votes[answer])
            }
            (None, None) => String::new(),
        };
        let ink = if place.is_some() && show.number == 0 {
            Ink::Title
        } else {
            ink_of(round.verdict_on(answer))
        };
        let text = if show.standing.contains(&answer) {
            format!("{}{note}", card.answers[answer])
        } else {
            String::new()
        };
        page.hanging((format!("{letter} - "), Ink::Key), Text::Verbatim(text), ink);
    }
    page.gap();
    for (status, lifeline) in round.status().into_iter().zip(round.lifelines()) {
        let usable = lifeline.filter(|_| show.number > 0);
        let right = usable.map(|(key, name)| offer(page, Offer::Letter(key), name));
        page.left_and_right(vec![(page.say(status), Ink::Plain)], right.unwrap_or_default());
    }
}

fn draw_result(page: &mut Page, outcome: &Outcome) {
    if let Some(correction) = outcome.correction() {
        page.paragraph(correction, Ink::Bad);
        page.gap();
    }
    page.paragraph(outcome.headline(), Ink::Title);
    page.gap();
    outcome.figures().into_iter().for_each(|figure| page.paragraph(figure, Ink::Plain));
    page.gap();
    page.paragraph(outcome.standing(), if outcome.rank.is_ok() { Ink::Good } else { Ink::Bad });
}
