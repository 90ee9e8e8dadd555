//! Moodle's GIFT: `::title:: Question {=right ~wrong ~wrong ~wrong}`.

use super::Prose;
use super::draft::{Draft, Right};
use crate::games::quiz::bank::rows::{Miss, Rows, Unfit};
use crate::games::quiz::rules::Question;
use crate::store::{TextFile, simplified};
use crate::ui::Msg;

const GAP: &str = "_____";
const TRUTHS: [&str; 4] = ["t", "true", "f", "false"];

pub(super) const FORM: Prose = Prose { is_telling, read };

fn is_telling(line: &str) -> bool {
    let opens_answers = |inside: &str| inside.trim_start().starts_with(['=', '~', 'T', 'F']);
    line.starts_with('~') || line.split('{').skip(1).any(opens_answers)
}

/// The lines of one question, with their numbers.
type Block<'a> = Vec<(usize, &'a str)>;

fn read(file: &TextFile, lines: &[&str]) -> Rows<Question> {
    let (mut rows, mut category) = (Rows::default(), String::new());
    for block in blocks(lines) {
        let source = block.iter().map(|(_, line)| *line).collect::<Vec<_>>().join(" ");
        match source.strip_prefix("$CATEGORY:") {
            Some(path) => category = path.rsplit('/').next().unwrap_or(path).trim().to_owned(),
            None => rows.add(file, block[0].0, question(&source, &category)),
        }
    }
    rows
}

/// An empty line ends a question, though people put them among its answers, and forget them after.
fn blocks<'a>(lines: &[&'a str]) -> Vec<Block<'a>> {
    let (mut blocks, mut block) = (Vec::new(), Block::new());
    // How many of the block's lines it took to close its answers, once they have been opened.
    let mut braces: Option<Option<usize>> = None;
    for (number, line) in (1..).zip(lines.iter().map(|line| line.trim())) {
        if line.starts_with("//") || line.is_empty() && braces == Some(None) {
            continue;
        }
        if line.is_empty() || line.starts_with("$CATEGORY:") {
            blocks.push(std::mem::take(&mut block));
            blocks.extend((!line.is_empty()).then(|| vec![(number, line)]));
            braces = None;
            continue;
        }
        if split_at(line, "{").is_some() {
            if let Some(closed) = braces {
                blocks.push(block.drain(..closed.unwrap_or(block.len())).collect());
            }
            braces = Some(None);
        }
        block.push((number, line));
        if braces == Some(None) && split_at(line, "}").is_some() {
            braces = Some(Some(block.len()));
        }
    }
    blocks.into_iter().chain([block]).filter(|block| !block.is_empty()).collect()
}

fn question(source: &str, category: &str) -> Result<Question, Miss> {
    let untitled = source.strip_prefix("::").and_then(|rest| split_at(rest, "::"));
    let source = untitled.map_or(source, |(_, rest)| rest).trim();
    let (before, rest) = split_at(source, "{").ok_or(Miss::Unfit(Unfit::NoChoice))?;
    let (inside, after) = split_at(rest, "}").ok_or(Msg::FILE_OPEN_BRACE)?;
    let inside = split_at(inside, "####").map_or(inside, |(answers, _)| answers);
    if TRUTHS.contains(&&*simplified(without_feedback(inside))) && !inside.contains(['=', '~']) {
        return Err(Miss::Unfit(Unfit::FewAnswers));
    }
    if split_at(inside, "~").is_none() || inside.trim().starts_with('#') || source.contains("<img")
    {
        return Err(Miss::Unfit(Unfit::NoChoice));
    }
    let choices = choices(inside);
    let best = choices.iter().map(|(weight, _)| *weight).max().filter(|&best| best > 0);
    let best = best.ok_or(Msg::FILE_NO_KEY)?;
    let places: Vec<_> = (0..choices.len()).filter(|&place| choices[place].0 == best).collect();
    let (&[right], 100) = (&places[..], best) else { return Err(Miss::Unfit(Unfit::SeveralRight)) };

    let is_html = source.starts_with("[html]");
    let answers: Vec<_> = choices.iter().map(|(_, answer)| plain(answer, is_html)).collect();
    let text = match plain(after, is_html).is_empty() {
        true => plain(before, is_html),
        false => plain(&[before, GAP, after].concat(), is_html),
    };
    // Moodle shuffles the answers, so many authors put the right one first.
    Draft { category, ..Draft::new(&text, &answers, Right::AlwaysAt(right)) }.finish()
}

/// Each with its share of the marks, in percent.
fn choices(inside: &str) -> Vec<(i32, &str)> {
    let is_sign = |place: &usize| inside[*place..].starts_with(['=', '~']);
    let starts: Vec<_> = unescaped_places(inside).filter(is_sign).chain([inside.len()]).collect();
    let choice = |bounds: &[usize]| {
        let (sign, answer) = inside[bounds[0]..bounds[1]].split_at(1);
        let weighed = answer.trim_start().strip_prefix('%').and_then(|rest| {
            let (weight, answer) = rest.split_once('%')?;
            Some((weight.split('.').next()?.parse().ok()?, answer))
        });
        let (weight, answer) = weighed.unwrap_or((if sign == "=" { 100 } else { 0 }, answer));
        (weight, without_feedback(answer))
    };
    starts.windows(2).map(choice).collect()
}

fn without_feedback(answer: &str) -> &str {
    let is_feedback = |&place: &usize| {
        answer[place..].strip_prefix('#').is_some_and(|feedback| !feedback.trim().is_empty())
            && !answer[..place].ends_with('&')
    };
    unescaped_places(answer).find(is_feedback).map_or(answer, |place| &answer[..place])
}

/// Of the characters that no backslash protects.
fn unescaped_places(text: &str) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    text.char_indices().filter_map(move |(place, character)| {
        let was_escaped = is_escaped;
        is_escaped = character == '\\' && !was_escaped;
        (!was_escaped).then_some(place)
    })
}

fn split_at<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let place = unescaped_places(text).find(|&place| text[place..].starts_with(mark))?;
    Some((&text[..place], &text[place + mark.len()..]))
}

/// With no format mark, escapes or tags.
fn plain(marked: &str, is_html: bool) -> String {
    let marked = marked.trim();
    let is_html = is_html || marked.starts_with("[html]");
    let formats = ["[html]", "[moodle]", "[plain]", "[markdown]"];
    let marked = formats.iter().find_map(|mark| marked.strip_prefix(mark)).unwrap_or(marked);
    let (mut text, mut characters) = (String::new(), marked.chars().peekable());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && "~=#{}:\\n".contains(*next));
        text.push(escaped.map_or(character, |next| if next == 'n' { ' ' } else { next }));
    }
    if is_html {
        text = html_escape::decode_html_entities(&without_tags(&text)).into_owned();
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A tag that would start a line leaves a space, a numbered item its number, and a power a `^`.
fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let (mut text, mut numbers) = (pieces.next().unwrap_or_default().to_owned(), None);
    for piece in pieces {
        let is_tag = piece.starts_with(|first: char| first.is_ascii_alphabetic() || first == '/');
        let (tag, rest) = piece.split_once('>').filter(|_| is_tag).unwrap_or(("", piece));
        let name = tag.trim_end_matches('/').split(' ').next().unwrap_or_default();
        if matches!(name, "ol" | "/ol") {
            numbers = (name == "ol").then_some(1..);
        }
        let is_one_term = || rest.trim_start_matches('-').chars().all(char::is_alphanumeric);
        text += &match (name, &mut numbers) {
            _ if tag.is_empty() => format!("<{rest}"),
            ("li", Some(numbers)) => format!(" {}. {rest}", numbers.next().unwrap_or(0)),
            ("p" | "br" | "div" | "li", _) => format!(" {rest}"),
            ("sup", _) if is_one_term() => format!("^{rest}"),
            ("sup", _) => format!("^({rest})"),
            _ => rest.to_owned(),
        };
    }
    text
}
