//! The game's things, in the words of each language.

mod cards;
mod figures;
pub(crate) mod keys;
mod mission;
pub(crate) mod places;
pub(crate) mod players;
pub(crate) mod provisions;
pub(crate) mod rows;
pub(crate) mod text;

use derive_more::Deref;
pub(crate) use text::{capitalise, signed, spaced, unless_empty};
pub(crate) use values::*;

use crate::game::Outcome;
use crate::rules::{Rules, Threshold};
use crate::scenario::Band;
use crate::study::{Illegal, Verdict};
use crate::wording::Language;
pub(crate) use crate::wording::{Argument, say, values};

/// One set of rules, told in one language. Each topic adds its own methods.
#[derive(Deref)]
pub(crate) struct Rulebook<'r> {
    #[deref]
    pub(crate) language: Language,
    pub(crate) rules: &'r Rules,
    /// By figure.
    names: Vec<figures::FigureName>,
}

impl<'r> Rulebook<'r> {
    pub(crate) fn new(language: Language, rules: &'r Rules) -> Self {
        Self { language, rules, names: figures::names(language, rules) }
    }
}

arguments! {
    Verdict => |verdict, language| say!(language, "verdict", verdict = verdict.key());
    Outcome => |outcome, language| say!(language, "outcome", outcome = outcome.word());
    Threshold => |threshold, _| threshold.0;
    Illegal => |why, _| why.word();
    Band => |band, language| {
        say!(language, "range", low = hundredths(band.low), high = RoundPercent(band.high))
    };
}
