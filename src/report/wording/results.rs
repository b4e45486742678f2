//! Verdicts, outcomes and the fair band, as they stand in a message.

use fluent_bundle::FluentValue;

use super::{Argument, RoundPercent, hundredths, say};
use crate::game::Outcome;
use crate::scenario::Band;
use crate::study::Verdict;
use crate::wording::Language;

impl Argument for Verdict {
    fn value(&self, language: Language) -> FluentValue<'_> {
        say!(language, "verdict", verdict = self.key()).into()
    }
}

impl Argument for Outcome {
    fn value(&self, language: Language) -> FluentValue<'_> {
        say!(language, "outcome", outcome = self.word()).into()
    }
}

impl Argument for Band {
    fn value(&self, language: Language) -> FluentValue<'_> {
        say!(language, "range", low = hundredths(self.low), high = RoundPercent(self.high)).into()
    }
}
