//! One printed sheet that tells a solo player how to run the Virtual Player.

use std::io;

use askama::Template;

use crate::report::content::play_aid::{AidPart, Sheet};
use crate::report::file_names::INDEX;
use crate::report::wording::say;
use crate::scenario::Scenario;
use crate::wording::Language;

#[derive(Template)]
#[template(path = "play_aid.html")]
struct PlayAid<'p> {
    language: Language,
    title: String,
    sheet: &'p Sheet<'p>,
}

pub(crate) fn play_aid(scenario: &Scenario, sheet: &Sheet<'_>) -> io::Result<Vec<u8>> {
    let language = scenario.language;
    let title = say!(language, "aid-title", scenario = scenario.name);
    super::render(&PlayAid { language, title, sheet })
}
