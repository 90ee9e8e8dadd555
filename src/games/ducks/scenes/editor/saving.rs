//! Naming and saving a level, from the editor's menu or by its key.

use std::rc::Rc;

use super::Bench;
use crate::stage::{Next, Question, Shared, Typing};
use crate::store::FileKey;
use crate::ui::{LetterBoard, Msg};

const MOST_LETTERS: usize = 40;

/// It asks for a name first, if there is none.
pub(super) fn start(bench: &Bench, shared: &mut Shared) -> Next {
    if !bench.borrow().draft.name.is_empty() {
        return save(bench, shared).map_or(Next::Stay, |question| Next::open(question, shared));
    }
    let named = Rc::clone(bench);
    let then = move |shared: &mut Shared| match save(&named, shared) {
        Some(question) => Next::Replace(Box::new(question)),
        None => Next::Pop(1),
    };
    Next::open(ask_name(bench, then).with_board(LetterBoard::AT_A), shared)
}

pub(super) fn ask_name(bench: &Bench, then: impl Fn(&mut Shared) -> Next + 'static) -> Typing {
    let (bench, name) = (Rc::clone(bench), bench.borrow().draft.name.clone());
    Typing::new("ducks/editor-name", Msg::LEVEL_NAME, name, MOST_LETTERS, move |name, shared| {
        bench.borrow_mut().change(false, |draft| draft.name = name.to_owned());
        then(shared)
    })
}

/// Returns what must be asked first, if anything.
fn save(bench: &Bench, shared: &mut Shared) -> Option<Question> {
    let key = bench.borrow().destination(shared.storage());
    if write(bench, &key, false, shared) {
        return None;
    }
    let (bench, text) =
        (Rc::clone(bench), Msg::OVERWRITE_QUESTION.quoting("file", key.file_name()));
    Some(Question::new("ducks/editor-overwrite", text, Msg::OVERWRITE, move |shared| {
        write(&bench, &key, true, shared);
        Next::Pop(1)
    }))
}

/// Says how it went, unless it returns false because another file is in the way.
fn write(bench: &Bench, key: &FileKey, may_overwrite: bool, shared: &mut Shared) -> bool {
    let mut bench = bench.borrow_mut();
    let news =
        if bench.draft.to_level().is_ok() { Msg::LEVEL_SAVED } else { Msg::LEVEL_SAVED_UNFINISHED };
    match bench.save(key, may_overwrite, shared.storage()) {
        Ok(false) => return false,
        Ok(true) => shared.notices.post(news.quoting("file", shared.storage().place_of(key))),
        Err(error) => shared.complain(error),
    }
    true
}
