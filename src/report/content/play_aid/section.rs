//! What a play aid is made of.

use crate::report::content::table::Table;

#[derive(Clone, PartialEq)]
pub(crate) struct AidSection {
    pub(crate) heading: AidLine,
    pub(crate) parts: Vec<AidPart>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum AidPart {
    Text(AidLine),
    /// Numbered lines, under the line that they follow from.
    Steps(Option<AidLine>, Vec<AidLine>),
    /// Under the line that says what it is for.
    Table(AidLine, Table),
    Tracks(Vec<Track>),
}

/// Numbered boxes, to cross off in turn.
#[derive(Clone, PartialEq)]
pub(crate) struct Track {
    pub(crate) name: String,
    pub(crate) boxes: Vec<u8>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct AidLine {
    /// Its first words, which the eye looks for.
    pub(crate) lead: String,
    pub(crate) text: String,
    pub(crate) is_stand_in: bool,
}

impl From<String> for AidLine {
    fn from(text: String) -> Self {
        Self::led(String::new(), text)
    }
}

impl AidLine {
    pub(super) fn led(lead: String, text: String) -> Self {
        Self { lead, text, is_stand_in: false }
    }

    pub(super) fn stand_in_if(self, is_stand_in: bool) -> Self {
        Self { is_stand_in, ..self }
    }
}
