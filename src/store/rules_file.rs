use std::sync::Arc;

use once_cell::sync::OnceCell;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FileError, Node};

/// A game's numbers: one built-in file, of which players may replace any top-level key.
pub(crate) trait RulesFile: Serialize + DeserializeOwned + 'static {
    const VERSION: u32;
    const BUILT_IN: &str;

    /// Where the built-in rules are kept once they have been read.
    fn cache() -> &'static OnceCell<Arc<Self>>;

    /// Finds the mistakes that no single value shows. `file` is what these rules were read from.
    fn check(&self, file: &Node) -> Result<(), FileError>;

    fn standard() -> Arc<Self> {
        let read = || serde_json::from_str(Self::BUILT_IN).expect("the built-in rules are valid");
        Arc::clone(Self::cache().get_or_init(|| Arc::new(read())))
    }

    /// The built-in rules, with the keys that `changes` has replaced.
    fn parse(changes: &Node) -> Result<Arc<Self>, FileError> {
        Self::standard().changed_by(changes)
    }

    fn changed_by(&self, changes: &Node) -> Result<Arc<Self>, FileError> {
        read(changes, &serde_json::json!(self))
    }

    /// Rules that spell out every key, and so owe nothing to today's defaults.
    fn parse_whole(file: &Node) -> Result<Arc<Self>, FileError> {
        read(file, &serde_json::Value::Null)
    }
}

/// A file's rules, or else the built-in ones, which are not read until they are needed.
#[derive(Clone)]
pub(crate) struct ChosenRules<R>(Option<Arc<R>>);

impl<R: RulesFile> ChosenRules<R> {
    pub(crate) fn new(rules: Arc<R>) -> Self {
        Self(Some(rules))
    }

    pub(crate) fn get(&self) -> Arc<R> {
        self.0.clone().unwrap_or_else(R::standard)
    }
}

impl<R> Default for ChosenRules<R> {
    fn default() -> Self {
        Self(None)
    }
}

fn read<R: RulesFile>(file: &Node, defaults: &serde_json::Value) -> Result<Arc<R>, FileError> {
    file.refuse_if_newer_than(R::VERSION)?;
    let rules: R = file.parse_over(defaults)?;
    rules.check(file)?;
    Ok(Arc::new(rules))
}
