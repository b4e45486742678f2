//! How the results were measured.

use itertools::{Itertools, chain};

use crate::report::content::Teller;
use crate::report::wording::{Games, say};
use crate::study::{Contender, Findings, Policy};

impl Teller<'_> {
    /// The first paragraph says what was played, and can stand alone.
    pub(crate) fn method(&self) -> Vec<String> {
        let Self { findings, scenario, .. } = self;
        let Findings { closeup, sensitivity, curves, ladder, seed, .. } = findings;
        let is_tense = closeup.as_ref().is_some_and(|closeup| closeup.tension.is_some());
        let has_trained = sensitivity.as_ref().is_some_and(|found| found.has_trained);
        let learns = findings.contenders().any(Contender::learns);
        let training = say!(self, "method-training", games = Games::of(scenario.training_games));
        let practised = has_trained.then(|| say!(self, "method-training-stand-ins"));

        let has_other_name = |one: &&Contender| {
            !matches!(one.policy, Policy::Script(_)) || self.show(&one.title) != one.name
        };
        let named = findings.contenders().filter(has_other_name).unique_by(|one| one.policy);
        let names = named.map(|one| say!(self, "method-name", player = one, name = one.name));
        let (names, version) = (names.collect_vec(), env!("CARGO_PKG_VERSION"));
        let paragraphs = chain!(
            [say!(self, "method-games", version, seed = seed.to_string())],
            [say!(self, "method-statistics", confidence = self.confidence)],
            learns.then(|| chain!([training], practised).join(" ")),
            is_tense.then(|| say!(self, "method-tension")),
            ladder.as_ref().map(|_| say!(self, "method-ladder")),
            (sensitivity.is_some() || !curves.is_empty()).then(|| say!(self, "method-corrected")),
            [say!(self, "method-routines", count = names.len(), names = self.and(&names))],
        );
        paragraphs.collect()
    }

    /// That the trained player is no more than a script, if its training found nothing.
    pub(crate) fn untrained(&self) -> Option<String> {
        let player = &self.findings.contenders().find(|one| one.policy == Policy::Trained)?.player;
        let script =
            Contender::new(Policy::Script(player.script), player.clone(), &self.scenario.rules);
        player.weights.is_none().then(|| say!(self, "caveat-untrained", name = script.title))
    }
}
