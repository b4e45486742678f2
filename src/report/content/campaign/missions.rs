//! A row for each mission.

use itertools::{Itertools, chain};

use super::CampaignTeller;
use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Games, Interval, Rate, players, say, unless_empty};
use crate::study::{Comparison, Mission, Verdict};

/// None where the mission itself is at fault.
fn verdict((mission, comparison): (&Mission<'_>, &Comparison)) -> Option<Verdict> {
    mission.findings.deciding_fault().is_none().then_some(comparison.baseline().judgement.verdict)
}

impl CampaignTeller<'_> {
    /// How many missions are fair, and then which missions have which verdict.
    pub(super) fn fair_missions(&self) -> Option<(String, String)> {
        let verdicts: Vec<Option<Verdict>> = self.campaign.played().map(verdict).collect();
        let fair = verdicts.iter().filter(|&&one| one == Some(Verdict::Fair)).count();
        let groups = chain!(Verdict::ALL.map(Some), [None]).filter_map(|wanted| {
            let missions = self.those(verdicts.iter().map(|&one| one == wanted))?;
            let verdict = wanted.map_or("fault", Verdict::key);
            Some(say!(self, "campaign-group", verdict, missions))
        });
        let meaning = match self.shared_band {
            Some(band) => say!(self, "context", band),
            None => say!(self, "campaign-bands"),
        };
        let answer = say!(self, "campaign-answer", fair, count = verdicts.len());
        (!verdicts.is_empty()).then(|| (answer, groups.chain([meaning]).join(" ")))
    }

    pub(super) fn missions(&self) -> Vec<Block> {
        let played = || self.campaign.played();
        let rate = |all: &Comparison| all.baseline().judgement.best_rate;
        let lanes = self.titles.iter().zip(played()).map(|(title, (_, all))| {
            Lane::rate(self.language, title.clone(), rate(all), palette::INDIGO)
        });
        let axis = Axis { band: self.shared_band, ..Axis::win_rate(self.first.scenario) };
        let chart = Chart {
            name: ChartName::Missions,
            title: say!(self, "campaign-chart"),
            subtitle: say!(self, "campaign-chart-about"),
            legend: if self.shared_band.is_some() { self.legend([]) } else { Vec::new() },
            body: Body::lanes(axis, None, lanes),
        };

        let mut table = Table::of(self.language, self.titles.iter().zip(played()));
        let player = |all: &Comparison| players::label(self.language, &all.best().contender);
        table.words(say!(self, "campaign-column-mission"), |(title, _)| title);
        table.words(say!(self, "campaign-column-player"), |(_, (_, all))| player(all));
        table.words(say!(self, "column-verdict"), |(_, played)| {
            verdict(played).map_or(say!(self, "campaign-at-fault"), |one| self.show(one))
        });
        table.numbers(say!(self, "column-wins"), |(_, (_, all))| Rate(rate(all)));
        table.numbers(say!(self, "campaign-column-range"), |(_, (_, all))| Interval(rate(all)));
        if self.shared_band.is_none() {
            let title = say!(self, "campaign-column-band");
            table.numbers(title, |(_, (mission, _))| mission.findings.scenario.fairness.band);
        }

        let games = Games::among(played().map(|(_, all)| all.games));
        let about = Block::Note(say!(self, "campaign-missions-about", games));
        let remarks = self.remarks(played().map(|(Mission { findings, .. }, _)| {
            let teller = Teller::of(findings);
            let fault = findings.deciding_fault().map(|fault| teller.causes(fault));
            let note = findings.scenario.note.as_ref().map(|note| self.show(note));
            unless_empty(chain!(fault, teller.remarks_on_mission(), note).join(" "))
        }));
        chain!([chart.into(), table.into(), about], Block::points(remarks)).collect()
    }
}
