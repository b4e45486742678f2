//! One printed sheet that tells a solo player how to run the Virtual Player.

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
    /// For paper or a desk, and for a phone.
    map: [String; 2],
    map_key: String,
    sections: Vec<AidSection>,
}

pub(crate) fn play_aid(findings: &Findings<'_>) -> io::Result<Vec<u8>> {
    let language = findings.scenario.language;
    let (map, map_key) = content::map(findings.scenario);
    super::render(&PlayAid {
        language,
        title: say!(language, "aid-title", scenario = findings.scenario.name),
        report: INDEX,
        map: map.svgs(language, &say!(language, "aid-map"))?,
        map_key,
        sections: content::play_aid(findings),
    })
}
