//! The files of `scenarios/`, embedded in the binary.

use std::sync::LazyLock;

use crate::scenario::toml::{Accents, Key, Layer, Node, Source};

/// The built-in layer: file names and their texts.
pub(crate) const RULES: [(&str, &str); 4] = [
    ("rules/base.toml", include_str!("../../../scenarios/rules/base.toml")),
    ("rules/solo.toml", include_str!("../../../scenarios/rules/solo.toml")),
    ("rules/policies.toml", include_str!("../../../scenarios/rules/policies.toml")),
    ("rules/study.toml", include_str!("../../../scenarios/rules/study.toml")),
];

/// The scenarios that can be named without a file. The first is the default.
pub(crate) const SCENARIOS: [(&str, &str); 5] = [
    ("laboratory", include_str!("../../../scenarios/laboratory.toml")),
    ("chapel", include_str!("../../../scenarios/chapel.toml")),
    ("prison", include_str!("../../../scenarios/prison.toml")),
    ("relic", include_str!("../../../scenarios/relic.toml")),
    ("last-stand", include_str!("../../../scenarios/last-stand.toml")),
];

pub(crate) fn find(key: &Key) -> Option<&'static Node> {
    static FILES: LazyLock<Vec<Node>> = LazyLock::new(|| {
        let sources = RULES.iter().map(|(name, text)| Source::new(*name, Layer::BuiltIn, text));
        sources.filter_map(|source| Node::parse_file(&source, Accents::Composed).ok()).collect()
    });
    FILES.iter().find_map(|file| file.find(key))
}

/// Whether the built-in layer has this key.
pub(crate) fn defines(key: &Key) -> bool {
    find(key).is_some()
}
