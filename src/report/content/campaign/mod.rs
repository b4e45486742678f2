//! The story of a campaign: its missions, their shared ladder, and their variants side by side.

mod ladder;
mod missions;
mod variants;

use derive_more::Deref;
use indexmap::IndexMap;
use itertools::Itertools;

use super::opening::Opening;
use super::post::Post;
use super::section::Section;
use super::story::Story;
use super::{Block, Teller};
use crate::report::wording::{say, unless_empty};
use crate::scenario::{Band, Scenario};
use crate::study::Campaign;

/// Tells a campaign. What its missions have in common is told as for the first of them.
#[derive(Deref)]
struct CampaignTeller<'t> {
    #[deref]
    first: Teller<'t>,
    campaign: &'t Campaign<'t>,
    /// By mission. Namesakes are numbered.
    titles: Vec<String>,
    /// None if the missions differ in it.
    shared_band: Option<Band>,
}

pub(crate) fn story(campaign: &Campaign<'_>) -> Story {
    let teller = CampaignTeller::of(campaign);
    let points = |all: Vec<String>| Block::points(all).map(|points| vec![points]);
    let left_out = [teller.levels_left_out(), teller.variants_left_out()].concat();
    let sections = [
        ("play", say!(teller, "campaign-topic-play"), points(teller.to_play())),
        ("missions", say!(teller, "campaign-topic-missions"), Some(teller.missions())),
        ("values", say!(teller, "campaign-topic-ladder"), teller.shared_ladder()),
        ("variants", say!(teller, "campaign-topic-variants"), Some(teller.shared_variants())),
        ("left-out", say!(teller, "campaign-topic-left-out"), points(left_out)),
    ];
    let sections = (sections.into_iter().filter(|_| campaign.played().next().is_some()))
        .filter_map(|(anchor, heading, blocks)| Some(Section { anchor, heading, blocks: blocks? }))
        .collect_vec();
    let name = say!(teller, "campaign-name", count = teller.titles.len());
    let stand_ins = campaign.scenarios().any(Scenario::rests_on_stand_ins);
    let seeds = campaign.missions.iter().map(|one| one.findings.seed.to_string()).dedup();
    let (version, seed) = (env!("CARGO_PKG_VERSION"), teller.or(seeds));
    Story {
        language: teller.language,
        title: say!(teller, "campaign-title", name),
        opening: teller.opening(),
        caveats: Vec::new(),
        short_caveat: say!(teller, "caveat-short", scenario = name, stand_ins),
        brief: sections.clone(),
        sections,
        method: vec![
            say!(teller, "campaign-method", version, seed),
            say!(teller, "method-statistics", confidence = teller.confidence),
            say!(teller, "method-ladder"),
        ],
        overview: None,
    }
}

pub(crate) fn post(campaign: &Campaign<'_>, story: &Story) -> Post {
    let missions = campaign.missions.iter().map(|mission| &mission.findings).collect_vec();
    Post::new(story, CampaignTeller::of(campaign).to_play(), &missions)
}

impl<'t> CampaignTeller<'t> {
    fn of(campaign: &'t Campaign<'t>) -> Self {
        let first = Teller::of(&campaign.missions[0].findings);
        let names = campaign.scenarios().map(|scenario| first.show(&scenario.name)).collect_vec();
        let titles = names.iter().enumerate().map(|(index, name)| {
            let number = names[..=index].iter().filter(|&other| other == name).count();
            if number == 1 { name.clone() } else { format!("{name} ({number})") }
        });
        let shared_band = campaign.scenarios().map(|one| one.fairness.band).all_equal_value().ok();
        Self { first, campaign, titles: titles.collect(), shared_band }
    }

    /// The titles of the missions for which something holds, as a list; none if there is none.
    fn those(&self, holds: impl Iterator<Item = bool>) -> Option<String> {
        let those = self.titles.iter().zip(holds).filter(|&(_, holds)| holds);
        unless_empty(self.and(those.map(|(title, _)| title)))
    }

    /// From the remarks on each mission, a line for each remark, with all those that it is about.
    fn remarks(&self, by_mission: impl Iterator<Item: IntoIterator<Item = String>>) -> Vec<String> {
        let mut about: IndexMap<String, Vec<&String>> = IndexMap::new();
        for (title, remarks) in self.titles.iter().zip(by_mission) {
            remarks.into_iter().for_each(|remark| about.entry(remark).or_default().push(title));
        }
        let line = |(text, titles)| say!(self, "campaign-of", mission = self.and(titles), text);
        about.into_iter().map(line).collect()
    }

    fn opening(&self) -> Opening {
        let guessed = self.those(self.campaign.scenarios().map(Scenario::rests_on_stand_ins));
        let sure = guessed.map(|missions| say!(self, "campaign-stand-ins", missions));
        let points = [
            (say!(self, "opening-play"), self.starts()),
            (say!(self, "opening-changed"), self.what_was_changed()),
        ];
        let mission = say!(self, "campaign-aim", count = self.titles.len());
        let (answer, context) = self.fair_missions().unzip();
        Opening {
            game: say!(self, "opening-game", mission),
            answer,
            context,
            points: points.into_iter().filter_map(|(ask, told)| Some((ask, told?))).collect(),
            sure: sure.map(|told| (say!(self, "opening-sure"), told)),
            ..Opening::default()
        }
    }
}
