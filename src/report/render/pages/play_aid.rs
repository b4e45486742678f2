//! One printed page that tells a solo player how to run the Virtual Player.

use std::io;

use askama::Template;

use crate::report::content::play_aid::{self as content, AidPart, AidSection};
use crate::report::file_names::INDEX;
use crate::report::wording::say;
use crate::rules::Language;
use crate::study::Findings;

#[derive(Template)]
#[template(path = "play_aid.html")]
struct PlayAid {
    language: Language,
    title: String,
    report: &'static str,
    sections: Vec<AidSection>,
}

pub(crate) fn play_aid(findings: &Findings<'_>) -> io::Result<Vec<u8>> {
    let language = findings.scenario.language;
    super::html::render(&PlayAid {
        language,
        title: say!(language, "aid-title", scenario = findings.scenario.name),
        report: INDEX,
        sections: content::play_aid(findings),
    })
}
