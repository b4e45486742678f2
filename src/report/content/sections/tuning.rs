//! The values that give each wanted win rate.

use itertools::{Itertools, chain};

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane};
use crate::report::content::{Block, Teller};
use crate::report::wording::{Games, Interval, Rate, RoundPercent, hundredths, keys, say};
use crate::study::{Contender, Reach, Tuned, Tuning};

/// A setting, with its number among those of its target.
type Choice<'t> = (&'t Tuned, usize);

impl Teller<'_> {
    pub(crate) fn tuning(&self) -> Option<Vec<Block>> {
        let tuning = self.findings.tuning.as_ref()?;
        let choices = tuning.targets.iter().flat_map(|one| one.choices().zip(1..)).collect_vec();
        let keys = self.and(tuning.sweeps.iter().map(|sweep| keys::key(self.scenario, &sweep.key)));
        let (tolerance, settings) = (hundredths(tuning.tolerance), tuning.settings_tried);
        let games = Games::of(tuning.search_games);
        let entries = choices.iter().map(|&choice| self.tuned_entry(choice)).join("\n");
        let blocks = chain!(
            [Block::Points(choices.iter().map(|&choice| self.tuned(choice)).collect())],
            self.remedies(tuning).map(Block::Text),
            keys::left_out(self.scenario, &tuning.left_out).map(Block::Text),
            [self.tuning_chart(tuning, &choices).into()],
            [Block::Note(say!(self, "tuning-search", tolerance, keys, settings, games))],
            [Block::Paste(say!(self, "paste"), entries)],
        );
        Some(blocks.collect())
    }

    fn tuned(&self, (tuned, number): Choice<'_>) -> String {
        let (player, games) = (&tuned.contender, Games::of(tuned.games));
        let [target, low, high] = [tuned.target, self.band.low, self.band.high].map(RoundPercent);
        let changes = keys::changes(self.scenario, &tuned.changes);
        let setting = match number {
            1 => say!(self, "tuning-setting", reach = tuned.reach.word(), target, changes),
            _ => say!(self, "tuning-other", number, changes),
        };
        let (rate, range) = (Rate(tuned.rate), Interval(tuned.rate));
        let result = say!(self, "tuning-result", player, rate, games, range);
        let sure = self.band.contains(tuned.rate.low) && self.band.contains(tuned.rate.high);
        let fair = tuned.is_fair(self.band).then(|| say!(self, "tuning-fair", sure, low, high));
        chain!([setting, result], fair).join(" ")
    }

    /// What would do better, each said once. A mission that has been made fair needs nothing.
    fn remedies(&self, tuning: &Tuning) -> impl Iterator<Item = String> {
        let games = tuning.targets.iter().filter_map(|tuned| tuned.games_to_settle).max();
        let any = |reach: Reach| {
            let mut targets = tuning.targets.iter().filter(|tuned| !tuned.is_fair(self.band));
            targets.any(|tuned| tuned.reach == reach && tuned.games_to_settle.is_none())
        };
        chain!(
            games.map(|games| say!(self, "tuning-more-games", games = games.to_string())),
            any(Reach::Unsettled).then(|| say!(self, "tuning-too-fine")),
            any(Reach::Missed).then(|| say!(self, "tuning-more-values")),
        )
    }

    fn tuning_chart(&self, tuning: &Tuning, choices: &[Choice<'_>]) -> Chart {
        let lanes = choices.iter().map(|&(tuned, number)| {
            let name = say!(self, "tuning-target", target = RoundPercent(tuned.target));
            let label = say!(self, "tuning-numbered", name, number);
            Lane { label, ..self.player_lane(&tuned.contender, tuned.rate) }
        });
        let is_best =
            |of: &&Contender| choices.iter().any(|one| one.0.contender.policy == of.policy);
        let games = Games::of(tuning.targets[0].games);
        Chart {
            name: ChartName::Tuned,
            title: say!(self, "tuning-chart"),
            subtitle: say!(self, "tuning-chart-about", games, confidence = self.confidence),
            legend: self.legend(tuning.contenders.iter().filter(is_best)),
            body: Body::lanes(Axis::win_rate(self.scenario), None, lanes),
        }
    }

    /// It is named after its target and its number, so that no two share a name.
    fn tuned_entry(&self, (tuned, number): Choice<'_>) -> String {
        let (reached, target) = (tuned.reach == Reach::Reached, RoundPercent(tuned.target));
        let name = say!(self, "tuning-variant", reached, target);
        // The name is typed back after `--variant`, and a keyboard has plain spaces.
        let name = say!(self, "tuning-numbered", name, number).replace('\u{a0}', " ");
        let entry = self.scenario.variant_entry(&name, &tuned.changes);
        match tuned.changes.is_empty() && self.scenario.overridden_values().is_empty() {
            true => format!("{entry}# {}\n", say!(self, "tuning-own-values")),
            false => entry,
        }
    }
}
