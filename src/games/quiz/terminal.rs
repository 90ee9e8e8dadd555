//! The quiz's face in a terminal.

use super::flow::{
    Board, Flow, List, Mark, Offer, Outcome, Picker, Round, Screen, Setting, Verdict, key_of,
    labelled, name_of, question_line,
};
use super::rules::LETTERS;
use crate::base::Tick;
use crate::stage::{Keystroke, Shared, TextGame};
use crate::ui::{Ink, Msg, Page, Text};

/// The rank, the name, and the columns after it.
const COLUMN_WIDTHS: [usize; 6] = [6, 25, 15, 11, 12, 9];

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
            Screen::Menu | Screen::Party | Screen::Closed => return draw_menu(page, self),
            Screen::List(list) => draw_list(page, list),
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

fn pointer(has_focus: bool) -> (String, Ink) {
    (if has_focus { "> " } else { "  " }.to_owned(), Ink::Title)
}

fn draw_menu(page: &mut Page, flow: &Flow) {
    page.paragraph(flow.about(page.language), Ink::Plain);
    page.gap();
    for (row, (key, label)) in flow.offers().into_iter().enumerate() {
        let is_mode = key == Offer::Letter('m');
        let label = if is_mode { labelled(label, flow.mode.name().into()) } else { label.into() };
        page.line([pointer(row == flow.focus)].into_iter().chain(offer(page, key, label)));
    }
    page.gap();
    for line in flow.settings_lines().into_iter().chain([flow.bank_line()]) {
        page.paragraph(line, Ink::Quiet);
    }
    page.gap();
    flow.warnings().into_iter().for_each(|warning| page.paragraph(warning, Ink::Bad));
}

fn draw_list(page: &mut Page, list: &List) {
    const ROWS_BELOW: usize = 3;
    page.paragraph(list.title, Ink::Title);
    page.paragraph(list.about.clone(), Ink::Plain);
    page.gap();
    let shown = list.page(page.rows_left().saturating_sub(ROWS_BELOW).max(1));
    for place in shown.clone() {
        let line = &list.lines[place];
        let mark = match line.mark {
            Mark::None => "",
            Mark::Off => "[ ] ",
            Mark::On => "[x] ",
        };
        let label = format!("{mark}{}", page.say(line.label.clone()));
        let note = line.note.iter().map(|note| (page.say(note.clone()), Ink::Quiet)).collect();
        page.left_and_right(vec![pointer(place == list.focus), (label, Ink::Plain)], note);
    }
    if shown.len() < list.lines.len() {
        let span =
            Msg::LIST_ROWS.with("first", shown.start as u32 + 1).with("last", shown.end as u32);
        page.paragraph(span.with("count", list.lines.len() as u32), Ink::Quiet);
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
    board.filter.iter().for_each(|filter| draw_picker(page, filter));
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
    draw_row(page, listing.headings.iter().map(|&heading| heading.into()).collect(), Ink::Key);
    let (rows, span) = listing.view(page.rows_left().saturating_sub(ROWS_BELOW).max(1));
    rows.into_iter().for_each(|(_, cells)| draw_row(page, cells, Ink::Plain));
    if let Some(span) = span {
        page.paragraph(span, Ink::Quiet);
    }
}

fn draw_round(page: &mut Page, round: &Round) {
    let (seat, card, (remark, verdict)) = (&round.seat, round.seat.asked().card(), round.remark());
    page.paragraph(remark, if verdict == Verdict::Open { Ink::Title } else { ink_of(verdict) });
    page.gap();
    page.paragraph(question_line(card), Ink::Plain);
    page.gap();
    for (answer, letter) in LETTERS.into_iter().enumerate() {
        let place = seat.chosen.iter().position(|&chosen| chosen == answer);
        let note = match (place, seat.votes) {
            (Some(place), _) if seat.number == 0 => format!("  ({})", place + 1),
            (_, Some(votes)) => {
                format!("  {} {}%", "■".repeat(votes[answer].div_ceil(5) as usize), votes[answer])
            }
            (_, None) => String::new(),
        };
        let mark = if round.is_picked(answer) && seat.number > 0 { "  <" } else { "" };
        let ink = if round.is_picked(answer) && !round.is_revealed() {
            Ink::Title
        } else {
            ink_of(round.verdict_on(answer))
        };
        let text = if seat.standing.contains(&answer) {
            format!("{}{note}{mark}", card.answer(answer))
        } else {
            String::new()
        };
        page.hanging((format!("{letter} - "), Ink::Key), Text::Verbatim(text), ink);
    }
    page.gap();
    if let Some([friend, words]) = round.advice() {
        page.hanging((page.say(friend) + ": ", Ink::Key), words, Ink::Plain);
        page.gap();
    }
    let (status, lifelines) = (round.status(), round.lifelines());
    for row in 0..lifelines.len().max(status.len()) {
        let usable = lifelines.get(row).filter(|(_, is_left)| *is_left && seat.number > 0);
        let right = usable.map(|&(one, _)| offer(page, Offer::Letter(key_of(one)), name_of(one)));
        let left = status.get(row).map(|status| (page.say(status.clone()), Ink::Plain));
        page.left_and_right(left.into_iter().collect(), right.unwrap_or_default());
    }
    if seat.terms.is_show() {
        draw_ladder(page, round);
    }
}

/// On one line, with the safe levels starred and the present one in brackets.
fn draw_ladder(page: &mut Page, round: &Round) {
    let (terms, number) = (&round.seat.terms, round.seat.number);
    let rung = |rung: u32| {
        let label = format!("{rung}{}", if terms.is_safe(rung) { "*" } else { "" });
        vec![match rung {
            _ if rung == number => (format!("[{label}]"), Ink::Title),
            _ if rung < number => (label, Ink::Good),
            _ => (label, Ink::Quiet),
        }]
    };
    let top = vec![(page.say(round.money(terms.prize_at(terms.questions()))), Ink::Quiet)];
    page.flow((1..=terms.questions()).map(rung).chain([top]), 1);
}

fn draw_result(page: &mut Page, outcome: &Outcome) {
    if let Some((correction, verdict)) = outcome.correction() {
        page.paragraph(correction, ink_of(verdict));
        page.gap();
    }
    page.paragraph(outcome.headline(), Ink::Title);
    page.gap();
    outcome.figures().into_iter().for_each(|figure| page.paragraph(figure, Ink::Plain));
    page.gap();
    let ink = if outcome.is_happy() { Ink::Good } else { Ink::Plain };
    page.paragraph(outcome.standing(), if outcome.rank.is_ok() { ink } else { Ink::Bad });
}
