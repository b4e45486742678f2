//! The folder of a campaign.

use std::io;

use super::content::chart::ChartName;
use super::content::{campaign, repeat};
use super::file_names::{INDEX, POST, RESULTS, mission_files};
use super::render::{bbcode, chart, pages};
use super::tables::{self, CAMPAIGN_CSV, CsvStyle};
use super::{File, json};
use crate::scenario::Scenario;
use crate::study::{Campaign, Findings};

/// Every name that it needs, so that a clash is found before the games.
pub(crate) fn file_names(missions: &[Scenario]) -> Vec<String> {
    let fixed = [INDEX, POST, RESULTS].into_iter().chain(CAMPAIGN_CSV).map(str::to_owned);
    fixed.chain(ChartName::Missions.files()).chain(mission_files(missions.iter())).collect()
}

pub(crate) fn files(of: &Campaign<'_>, style: CsvStyle) -> io::Result<Vec<File>> {
    let story = campaign::story(of);
    let mut files = vec![
        (INDEX.to_owned(), pages::index(&story, false, &repeat::campaign(of, style.flag()))?),
        (POST.to_owned(), bbcode::post(&campaign::post(of, &story)).into()),
        (RESULTS.to_owned(), json::campaign(of).into()),
    ];
    for (name, mission) in mission_files(of.scenarios()).zip(&of.missions) {
        let Findings { scenario, seed, games, ref policies, .. } = mission.findings;
        files.push((name, scenario.to_standalone(seed, games, policies).into()));
    }
    Ok([files, tables::campaign_files(of, style)?, chart::files(&story)?].concat())
}
