//! The texts that a scenario is made of, and spots in them and on its map.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::rules::words;

words!(
    /// The kinds of layer, in the order that they apply.
    Layer {
        BuiltIn = "built-in",
        Include = "include",
        Scenario = "scenario",
        With = "--with",
        Set = "--set",
        Variant = "variant",
    }
);

impl Layer {
    pub(crate) fn is_file(self) -> bool {
        self <= Self::With
    }
}

/// A file, or an argument of the command line.
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) layer: Layer,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, layer: Layer, text: &str) -> Arc<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.into(), layer, text })
    }
}

/// A spot in a source.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) source: Arc<Source>,
    pub(crate) offset: usize,
}

impl Origin {
    /// An argument of the command line, as typed.
    pub(crate) fn argument(typed: String, layer: Layer) -> Self {
        Self { source: Source::new(typed, layer, ""), offset: 0 }
    }

    /// The number and the text of the line, if this is in a file.
    pub(crate) fn line(&self) -> Option<(usize, &str)> {
        let text = &self.source.text;
        let number = text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count();
        self.source.layer.is_file().then(|| (number + 1, text.lines().nth(number).unwrap_or("")))
    }

    /// Where line `index` of the multi-line string that starts here was written.
    pub(crate) fn line_of_string(&self, index: usize) -> Self {
        let rest = self.source.text.get(self.offset..).unwrap_or("");
        let Some(body) = rest.strip_prefix("'''").or(rest.strip_prefix("\"\"\"")) else {
            return self.clone();
        };
        // TOML drops a line break that directly follows the opening quotes.
        let lines = index + usize::from(body.starts_with('\n'));
        let skipped: usize = rest.split_inclusive('\n').take(lines).map(str::len).sum();
        Self { source: self.source.clone(), offset: self.offset + skipped }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some((number, _)) => write!(f, "{}:{number}", self.source.name),
            None => f.write_str(&self.source.name),
        }
    }
}

/// A square of the map, counted from 0.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Spot {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self { x: square.x() as u8, y: square.y() as u8 }
    }
}
