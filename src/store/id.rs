use std::fmt;

use serde::{Deserialize, Serialize};

use crate::lang::{Name, one_short_line};

/// What other entries, saves and the command line call an entry of a rules file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Id(String);

impl Id {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The given name, or else this id as words: `newt_eye` becomes "Newt eye".
    pub(crate) fn named(&self, given: Option<&Name>) -> Name {
        given.cloned().unwrap_or_else(|| {
            let mut letters = self.0.chars().map(|letter| if letter == '_' { ' ' } else { letter });
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            Name::in_english(first.chain(letters).collect())
        })
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        one_short_line(text).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
