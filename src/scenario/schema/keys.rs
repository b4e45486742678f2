//! What each key of a scenario is for.

use crate::scenario::toml::Key;

/// The version of the file format that this release reads and writes.
pub(crate) const FORMAT: u8 = 1;
/// The name under which the unchanged scenario stands among its variants.
pub(crate) const BASELINE: &str = "baseline";
/// The table that turns the scenario into the two-player game.
pub(crate) const DUEL: &str = "duel";
/// The keys that say when a trigger goes off, of which it has one.
pub(crate) const MOMENTS: [&str; 3] = ["round", "task", "enters"];
/// Each text that people are shown, with its French twin.
const TWINS: [(&str, &str); 2] = [("name", "name_fr"), ("note", "note_fr")];

const MISSION: &[&str] =
    &["board", "mission", "forces", "places", "locks", "groups", "tasks", "triggers"];
const BASE_GAME: &[&str] = &["figures", "abilities", "movement", "combat", "cards"];
const VIRTUAL_PLAYER: &[&str] =
    &["bonus", "reinforcements", "returns", "readings", "reactions", "deck", "events"];
/// The tables that describe the game, and that a variant may change.
pub(crate) const RULES: [&[&str]; 4] = [MISSION, BASE_GAME, VIRTUAL_PLAYER, &["policies"]];
/// The keys that say how the game is studied.
pub(crate) const STUDY: &[&str] = &[
    "name", "name_fr", "note", "note_fr", "fairness", "run", "training", "assumed", DUEL,
    "variants",
];
/// The keys that say how a file is stacked, and are no part of the merged scenario.
pub(crate) const DIRECTIVES: &[&str] = &["format", "include", "remove", "standalone", "stand_ins"];

/// Where the parts lie that are each a stand-in, or not, as a whole.
pub(crate) const PARTS: [&[&str]; 6] = [
    &["figures", "*"],
    &["abilities", "*", "*"],
    &["events", "*", "effect"],
    &["groups", "*"],
    &["tasks", "*"],
    &["triggers", "*"],
];

/// All the keys at the top of a file, in the order in which the tool writes them.
pub(crate) fn top_keys() -> Vec<&'static str> {
    [&RULES.concat(), STUDY, DIRECTIVES].concat()
}

impl Key {
    pub(crate) fn is_rule(&self) -> bool {
        RULES.iter().any(|tables| tables.contains(&self.first()))
    }

    pub(crate) fn is_played(&self) -> bool {
        self.is_rule() && !self.is_label()
    }

    /// A name, and which table a type plays by, are not values from the cards.
    pub(crate) fn can_be_a_guess(&self) -> bool {
        !self.is_label() && !self.names_a_table()
    }

    /// Whether it counts towards making one of the [`PARTS`] a stand-in.
    pub(crate) fn is_value_of_a_part(&self) -> bool {
        self.can_be_a_guess() && PARTS.iter().any(|pattern| self.fits(&Self::of(pattern)))
    }

    /// The two-player game counts as one.
    pub(crate) fn is_in_variant(&self) -> bool {
        self.words_of_variant() > 0
    }

    /// Its words, without the `variants.NAME` or `duel` in front if there is one.
    fn words_in_scenario(&self) -> Vec<&str> {
        self.words().into_iter().skip(self.words_of_variant()).collect()
    }

    fn words_of_variant(&self) -> usize {
        match self.first() {
            "variants" => 2,
            DUEL => 1,
            _ => 0,
        }
    }

    /// Whether it holds a name or a note, which may be any text and plays no part in a game.
    pub(crate) fn is_label(&self) -> bool {
        let is_label = |last: &str| TWINS.iter().any(|twins| last == twins.0 || last == twins.1);
        match self.words_in_scenario()[..] {
            [last] | ["figures" | "events", _, last] => is_label(last),
            ["policies", _, "name_fr"] => true,
            _ => false,
        }
    }

    pub(crate) fn is_french_twin(&self) -> bool {
        self.is_label() && TWINS.iter().any(|&(_, french)| self.last() == french)
    }

    pub(crate) fn french_twin(&self) -> Option<Self> {
        let (_, french) = TWINS.into_iter().find(|&(plain, _)| self.last() == plain)?;
        self.is_label().then(|| self.parent().child(french))
    }

    /// The inherited keys that give way when a layer sets this one and not them.
    pub(crate) fn displaces(&self) -> Vec<Self> {
        match self.words_in_scenario()[..] {
            ["triggers", _, moment] if MOMENTS.contains(&moment) => {
                let others = MOMENTS.into_iter().filter(|&other| other != moment);
                others.map(|other| self.parent().child(other)).collect()
            }
            _ => self.french_twin().into_iter().collect(),
        }
    }

    /// Whether it is a table whose `kind` decides which other keys it may hold.
    pub(crate) fn has_kinds(&self) -> bool {
        matches!(self.words_in_scenario()[..], ["events", _, "effect"] | ["tasks", _])
    }

    /// The figure type that this key describes, or gives a number for.
    pub(crate) fn figure_type(&self) -> Option<&str> {
        match self.words()[..] {
            ["figures", name, ..]
            | ["reinforcements", name]
            | ["forces", _, name]
            | ["groups", _, "figures", name]
            | ["mission", "destroy", name] => Some(name),
            _ => None,
        }
    }

    /// The figure type of which it says how many play.
    pub(crate) fn fielded_type(&self) -> Option<&str> {
        match self.words_in_scenario()[..] {
            ["forces", _, name] | ["groups", _, "figures", name] => Some(name),
            _ => None,
        }
    }

    pub(crate) fn is_map(&self) -> bool {
        self.words_in_scenario() == ["board", "map"]
    }

    /// Whether a name in this table may be a whole dotted key, between quotes.
    pub(crate) fn takes_dotted_names(&self) -> bool {
        matches!(self.words()[..], ["assumed" | DUEL] | ["variants", _])
    }

    /// Which of its parts is the name of an entry of this table, in a variant or a range too.
    pub(crate) fn part_naming(&self, table: &str) -> Option<usize> {
        let words = self.words();
        let skipped = self.words_of_variant().max(words.starts_with(&["assumed"]).into());
        match *words.get(skipped..)? {
            [first, _, ..] if first == table => Some(skipped + 1),
            ref own if table == "figures" => Self::of(own).figure_type().map(|_| words.len() - 1),
            _ => None,
        }
    }

    /// The table whose entries its value names. The rows of a list have the key of the list.
    pub(crate) fn refers_to(&self) -> Option<&'static str> {
        Some(match self.words_in_scenario()[..] {
            ["tasks", _, "place" | "from" | "to"]
            | ["triggers", _, "enters"]
            | ["groups", _, "start"] => "places",
            ["figures" | "groups", _, "reactions"] | ["events", _, "effect", "reactions"] => {
                "reactions"
            }
            ["triggers", _, "unlock"] => "locks",
            ["triggers", _, "bring"] => "groups",
            ["triggers", _, "task"] => "tasks",
            ["mission", "protect"]
            | ["tasks", _, "by" | "type"]
            | ["reactions" | "policies", .., "when" | "target"] => "figures",
            _ => return None,
        })
    }

    /// Whether it names the reaction table that something plays by.
    pub(crate) fn names_a_table(&self) -> bool {
        self.refers_to() == Some("reactions")
    }
}
