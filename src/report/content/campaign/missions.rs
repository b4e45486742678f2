//! A row for each mission.

use itertools::Itertools;

use super::Teller;
use crate::report::content::blame;
use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, band_in_legend, palette,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::values::{Games, Interval, Rate};
use crate::report::wording::{players, say};
use crate::study::{Comparison, Mission, Verdict};

/// None where the mission itself is at fault.
fn verdict((mission, comparison): (&Mission<'_>, &Comparison)) -> Option<Verdict> {
    mission.findings.deciding_fault().is_none().then_some(comparison.baseline().judgement.verdict)
}

/// How many missions are fair, and then which missions have which verdict.
pub(super) fn answer(teller: &Teller<'_>) -> Option<(String, String)> {
    let Teller { campaign, language, .. } = *teller;
    let verdicts: Vec<Option<Verdict>> = campaign.played().map(verdict).collect();
    let fair = verdicts.iter().filter(|&&one| one == Some(Verdict::Fair)).count();
    let group = |wanted: Option<Verdict>| {
        let missions = teller.those(verdicts.iter().map(|&one| one == wanted))?;
        let verdict = wanted.map_or("fault", Verdict::key);
        Some(say!(language, "campaign-group", verdict, missions))
    };
    let groups = Verdict::ALL.map(Some).into_iter().chain([None]).filter_map(group);
    let meaning = match teller.band {
        Some(band) => say!(language, "context", band),
        None => say!(language, "campaign-bands"),
    };
    let context = groups.chain([meaning]).join(" ");
    let answer = say!(language, "campaign-answer", fair, count = verdicts.len());
    (!verdicts.is_empty()).then_some((answer, context))
}

pub(super) fn blocks(teller: &Teller<'_>) -> Vec<Block> {
    let Teller { campaign, language, .. } = *teller;
    let games = Games::among(campaign.played().map(|(_, comparison)| comparison.games));
    let about = say!(language, "campaign-missions-about", games = games.unwrap_or_default());
    let remarks = teller.remarks(campaign.played().map(|(Mission { findings, .. }, _)| {
        let fault = findings.deciding_fault().map(|fault| blame::causes(findings, fault));
        let note = findings.scenario.note.as_ref().map(|note| language.show(note));
        let remarks = [fault, blame::remarks(findings), note].into_iter().flatten().join(" ");
        Some(remarks).filter(|text| !text.is_empty())
    }));
    let mut blocks = vec![chart(teller).into(), Block::Table(table(teller)), Block::Note(about)];
    blocks.extend((!remarks.is_empty()).then_some(Block::Points(remarks)));
    blocks
}

fn table(teller: &Teller<'_>) -> Table {
    let Teller { campaign, language, band, .. } = *teller;
    let row = |(index, played @ (mission, comparison)): (usize, (&Mission<'_>, &Comparison))| {
        let rate = comparison.baseline().judgement.best_rate;
        let cells = [
            teller.titles[index].clone(),
            players::label(language, comparison.best().contender),
            verdict(played).map_or(say!(language, "campaign-at-fault"), |one| language.show(one)),
            language.show(Rate(rate)),
            language.show(Interval(rate)),
        ];
        let own_band =
            band.is_none().then(|| language.show(mission.findings.scenario.fairness.band));
        cells.into_iter().chain(own_band)
    };
    Table::new([
        say!(language, "campaign-column-mission"),
        say!(language, "campaign-column-player"),
        say!(language, "column-verdict"),
    ])
    .numbers([say!(language, "column-wins"), say!(language, "campaign-column-range")])
    .numbers(band.is_none().then(|| say!(language, "campaign-column-band")))
    .rows(campaign.played().enumerate().map(row))
}

fn chart(teller: &Teller<'_>) -> Chart {
    let Teller { campaign, first, language, ref titles, band } = *teller;
    let lane = |(title, (_, comparison)): (&String, (_, &Comparison))| {
        let rate = comparison.baseline().judgement.best_rate;
        Lane::rate(language, title.clone(), rate, palette::INDIGO)
    };
    let axis = Axis { band, ..Axis::win_rate(first) };
    Chart {
        name: ChartName::Missions,
        title: say!(language, "campaign-chart"),
        subtitle: say!(language, "campaign-chart-about"),
        legend: band.map(|_| band_in_legend(first)).into_iter().collect(),
        body: Body::Lanes(Lanes::new(axis, titles.iter().zip(campaign.played()).map(lane))),
    }
}
