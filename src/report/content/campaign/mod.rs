//! The story of a campaign: its missions, their shared ladder, and their variants side by side.

use itertools::Itertools;

mod ladder;
mod missions;
mod variants;

use indexmap::IndexMap;

use super::opening::{self, Opening};
use super::post::Post;
use super::section::{Block, Section};
use super::story::Story;
use crate::report::wording::say;
use crate::scenario::{Band, Scenario};
use crate::study::Campaign;
use crate::wording::Language;

/// A campaign, with what all its parts need to tell it.
struct Teller<'t> {
    campaign: &'t Campaign<'t>,
    first: &'t Scenario,
    language: Language,
    /// By mission. Namesakes are numbered.
    titles: Vec<String>,
    /// None if the missions differ in it.
    band: Option<Band>,
}

pub(crate) fn story(campaign: &Campaign<'_>) -> Story {
    let teller = Teller::of(campaign);
    let Teller { language, ref titles, .. } = teller;
    let section = |(anchor, heading, blocks): (&'static str, String, Vec<Block>)| {
        (!blocks.is_empty()).then_some(Section { anchor, heading, blocks })
    };
    let left_out = [ladder::left_out(&teller), variants::left_out(&teller)].concat();
    let points = |all: Vec<String>| Vec::from_iter((!all.is_empty()).then_some(Block::Points(all)));
    let sections = [
        ("play", say!(language, "campaign-topic-play"), points(ladder::to_play(&teller))),
        ("missions", say!(language, "campaign-topic-missions"), missions::blocks(&teller)),
        ("values", say!(language, "campaign-topic-ladder"), ladder::blocks(&teller)),
        ("variants", say!(language, "campaign-topic-variants"), variants::blocks(&teller)),
        ("left-out", say!(language, "campaign-topic-left-out"), points(left_out)),
    ];
    let has_results = campaign.played().next().is_some();
    let sections: Vec<Section> =
        sections.into_iter().filter(|_| has_results).filter_map(section).collect();
    let name = say!(language, "campaign-name", count = titles.len());
    let stand_ins = campaign.scenarios().any(Scenario::rests_on_stand_ins);
    Story {
        language,
        title: say!(language, "campaign-title", name),
        opening: teller.opening(),
        caveats: Vec::new(),
        short_caveat: say!(language, "caveat-short", scenario = name, stand_ins),
        brief: sections.clone(),
        sections,
        method: teller.method(),
        overview: None,
    }
}

pub(crate) fn post(campaign: &Campaign<'_>, story: &Story) -> Post {
    let missions = campaign.missions.iter().map(|mission| &mission.findings);
    Post::new(story, ladder::to_play(&Teller::of(campaign)).into_iter(), missions)
}

impl<'t> Teller<'t> {
    fn of(campaign: &'t Campaign<'t>) -> Self {
        let first = campaign.missions[0].findings.scenario;
        let (language, band) = (first.language, first.fairness.band);
        let names: Vec<&str> =
            campaign.scenarios().map(|scenario| language.name(&scenario.name)).collect();
        let title = |(index, name): (usize, &&str)| {
            let number = names[..=index].iter().filter(|other| *other == name).count();
            if number == 1 { name.to_string() } else { format!("{name} ({number})") }
        };
        let titles = names.iter().enumerate().map(title).collect();
        let band = campaign.scenarios().all(|one| one.fairness.band == band).then_some(band);
        Self { campaign, first, language, titles, band }
    }

    /// The titles of the missions for which something holds, as a list; none if there is none.
    fn those(&self, holds: impl Iterator<Item = bool>) -> Option<String> {
        let those = self.titles.iter().zip(holds).filter(|&(_, holds)| holds);
        Some(self.language.and(those.map(|(title, _)| title))).filter(|list| !list.is_empty())
    }

    /// From the remarks on each mission, a line for each remark, with all those that it is about.
    fn remarks<Each: IntoIterator<Item = String>>(
        &self,
        by_mission: impl Iterator<Item = Each>,
    ) -> Vec<String> {
        let mut about: IndexMap<String, Vec<&String>> = IndexMap::new();
        for (title, remarks) in self.titles.iter().zip(by_mission) {
            remarks.into_iter().for_each(|remark| about.entry(remark).or_default().push(title));
        }
        let line = |(text, titles)| {
            say!(self.language, "campaign-of", mission = self.language.and(titles), text)
        };
        about.into_iter().map(line).collect()
    }

    fn opening(&self) -> Opening {
        let Self { campaign, language, .. } = *self;
        let guessed = self.those(campaign.scenarios().map(Scenario::rests_on_stand_ins));
        let sure = guessed.map(|missions| say!(language, "campaign-stand-ins", missions));
        let changed = opening::what_was_changed(&campaign.missions[0].findings);
        let points = [
            (say!(language, "opening-play"), ladder::in_a_line(self)),
            (say!(language, "opening-changed"), changed),
        ];
        let aim = say!(language, "campaign-aim", count = self.titles.len());
        let (answer, context) = missions::answer(self).unzip();
        Opening {
            game: say!(language, "opening-game", mission = aim),
            chart: None,
            answer,
            verdict: None,
            context,
            points: points.into_iter().filter_map(|(ask, told)| Some((ask, told?))).collect(),
            sure: sure.map(|told| (say!(language, "opening-sure"), told)),
            trick: None,
        }
    }

    fn method(&self) -> Vec<String> {
        let (language, version) = (self.language, env!("CARGO_PKG_VERSION"));
        let seeds = self.campaign.missions.iter().map(|one| one.findings.seed.to_string()).dedup();
        vec![
            say!(language, "campaign-method", version, seed = language.or(seeds)),
            say!(language, "method-statistics", confidence = self.first.fairness.confidence),
            say!(language, "method-ladder"),
        ]
    }
}
