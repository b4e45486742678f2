//! The simulated players, named by what they do.

use fluent_bundle::FluentValue;

use super::catalogue::{Argument, say};
use crate::rules::Language;
use crate::study::{Contender, Policy};

/// Within a sentence, with its article: `the trained player`. In French it must not follow `de`
/// or `à`, which would merge with the article.
impl Argument for Contender {
    fn value(&self, language: Language) -> FluentValue<'_> {
        let name = match self.policy {
            Policy::Script(_) => say!(language, "player-script", name = self.name),
            Policy::Trained => say!(language, "player-trained"),
            Policy::Lookahead { playouts } => say!(language, "player-ahead", tries = playouts),
        };
        name.into()
    }
}

/// In a table or a chart: `Trained player`.
pub(crate) fn label(language: Language, contender: &Contender) -> String {
    match contender.policy {
        Policy::Script(_) => say!(language, "player-script-label", name = contender.name),
        Policy::Trained => say!(language, "player-trained-label"),
        Policy::Lookahead { playouts } => say!(language, "player-ahead-label", tries = playouts),
    }
}
