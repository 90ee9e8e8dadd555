//! Reading the text files that go into the binary.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

/// A line of a file, with its number.
pub(crate) type Line<'a> = (usize, &'a str);

/// A heading such as `sprite bomb`, and the lines under it.
pub(crate) struct Block<'a> {
    pub(crate) line: usize,
    pub(crate) title: &'a str,
    pub(crate) rows: Vec<Line<'a>>,
}

impl Source {
    pub(crate) fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref().to_owned();
        let text = fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
        Ok(Self { path, text: text.trim_start_matches('\u{feff}').to_owned() })
    }

    /// Every file with this extension at any depth, in the order of their paths.
    pub(crate) fn all_in(folder: impl AsRef<Path>, extension: &str) -> Result<Vec<Self>> {
        let mut sources = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                sources.extend(Self::all_in(&path, extension)?);
            } else if path.extension().is_some_and(|found| found == extension) {
                sources.push(Self::read(path)?);
            }
        }
        sources.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(sources)
    }

    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Without blank lines and comments.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let numbered = (1..).zip(self.text.lines().map(str::trim));
        numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    }

    /// The lines before the first heading, and the blocks that start with `keyword`.
    pub(crate) fn blocks(&self, keyword: &str) -> (Vec<Line<'_>>, Vec<Block<'_>>) {
        let (mut preamble, mut blocks) = (Vec::new(), Vec::<Block>::new());
        for (line, text) in self.lines() {
            match (text.split_once(' '), blocks.last_mut()) {
                (Some((word, title)), _) if word == keyword => {
                    blocks.push(Block { line, title, rows: Vec::new() });
                }
                (_, Some(block)) => block.rows.push((line, text)),
                (_, None) => preamble.push((line, text)),
            }
        }
        (preamble, blocks)
    }

    pub(crate) fn json(&self) -> Result<serde_json::Value> {
        serde_json::from_str(&self.text).map_err(|error| self.error(error.line(), error))
    }

    pub(crate) fn error(&self, line: usize, cause: impl Display) -> Box<dyn Error> {
        format!("{}: line {line}: {cause}", self.path.display()).into()
    }
}

pub(crate) fn constant_name(name: &str) -> String {
    name.to_uppercase().replace('-', "_")
}
