//! The names of the files in a folder of results, for those who write them and who link to them.

use super::wording::text::slug;
use crate::scenario::Scenario;
use crate::study::Showcase;

pub(crate) const INDEX: &str = "index.html";
pub(super) const PLAY_AID: &str = "play-aid.html";
pub(super) const POST: &str = "post.txt";
pub(super) const README: &str = "README.md";
pub(crate) const RESULTS: &str = "results.json";
pub(crate) const SCENARIO: &str = "scenario.toml";

pub(super) fn showcase_file(showcase: Showcase) -> String {
    format!("replays/{showcase}.html")
}

/// Where a campaign keeps every value that its missions played.
pub(super) fn mission_files<'s>(
    missions: impl Iterator<Item = &'s Scenario>,
) -> impl Iterator<Item = String> {
    missions.zip(1..).map(|(one, number)| format!("missions/{number}-{}.toml", slug(one.name())))
}
