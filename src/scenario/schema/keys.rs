//! What each key at the top of a scenario is for.

/// The version of the file format that this release reads and writes.
pub(crate) const FORMAT: u8 = 1;
/// The keys that say how a file is to be stacked, and are no part of the merged scenario.
pub(crate) const DIRECTIVES: [&str; 5] = ["format", "include", "remove", "standalone", "stand_ins"];
pub(crate) const STUDY_KEYS: [&str; 6] = ["name", "note", "fairness", "run", "assumed", "variants"];
/// The tables that describe a game, which a variant may change.
pub(crate) const RULE_TABLES: [&str; 15] = [
    "board",
    "mission",
    "forces",
    "figures",
    "abilities",
    "movement",
    "combat",
    "cards",
    "bonus",
    "reinforcements",
    "readings",
    "reactions",
    "deck",
    "events",
    "policies",
];
