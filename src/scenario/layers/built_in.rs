//! The files of `scenarios/`, embedded in the binary.

use std::sync::LazyLock;

use super::Document;
use crate::scenario::toml::{Key, Layer, Node, Source};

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

/// The built-in layer, of which every value is a stand-in.
pub(super) static DOCUMENT: LazyLock<Document> = LazyLock::new(|| {
    let mut document = Document::empty();
    for (name, text) in RULES {
        let source = Source::new(format!("{name} (built-in)"), Layer::BuiltIn, text);
        let mut layer = Node::parse_file(&source).expect("the built-in rules are TOML");
        layer.mark_as_stand_in();
        document.lay(layer, &[]).expect("the built-in rules stack");
    }
    document
});

pub(crate) fn find(key: &Key) -> Option<&'static Node> {
    DOCUMENT.root.find(key)
}

/// Whether the built-in layer has this key.
pub(crate) fn defines(key: &Key) -> bool {
    find(key).is_some()
}
