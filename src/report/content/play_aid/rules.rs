//! The rules of a scenario, as far as a player needs them to run the Virtual Player.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::section::{AidLine, AidPart, AidSection};
use super::tracks::tracks;
use crate::report::content::reactions::{Reactions, reactions};
use crate::report::wording::figures::profile_line;
use crate::report::wording::rows::{RowWording, ability_effect, ability_name};
use crate::report::wording::text::capitalise;
use crate::report::wording::{cards, mission, provisions, say};
use crate::rules::{
    AbilityChoice, AbilityLevel, Condition, EventCard, Heading, Mode, ProfileId, Quantity, Query,
    Row, Rules, Side, Target, Tile,
};
use crate::scenario::{Key, Scenario};
use crate::wording::Language;

/// The tables of a scenario that make up its mission.
const MISSION: [&str; 5] = ["mission", "forces", "tasks", "groups", "triggers"];

/// The same sections for any rules. One that has nothing to say has no parts.
pub(super) fn rule_sections(scenario: &Scenario, rules: &Rules) -> Vec<AidSection> {
    let language = scenario.language;
    let assumed = scenario.assumed.iter().map(|assumption| assumption.key.clone());
    let stand_ins = assumed.chain(scenario.built_in_parts_in_play()).collect();
    let aid = Aid { language, rules, tables: reactions(language, rules), stand_ins };
    // A mission is invented as a whole, so its mark stands once, on its heading.
    let is_invented = MISSION.iter().any(|part| aid.is_guessed(&[part]));
    let sections = [
        (
            AidLine::new(say!(language, "aid-mission")).stand_in_if(is_invented),
            aid.mission(scenario),
        ),
        (AidLine::new(say!(language, "aid-tracks")), tracks(language, rules)),
        (AidLine::new(say!(language, "aid-round")), aid.round()),
        (AidLine::new(say!(language, "aid-griffons")), aid.griffons()),
        (AidLine::new(say!(language, "aid-activation")), aid.activation()),
        (AidLine::new(say!(language, "aid-reactions")), aid.reactions()),
        (AidLine::new(say!(language, "aid-events")), aid.events()),
    ];
    sections.map(|(heading, parts)| AidSection { heading, parts }).into()
}

struct Aid<'r> {
    language: Language,
    rules: &'r Rules,
    tables: Vec<Reactions<'r>>,
    /// The values and the parts that are guesses.
    stand_ins: Vec<Key>,
}

impl Aid<'_> {
    /// Whether a key is a stand-in, holds one, or lies within one.
    fn is_guessed(&self, key: &[&str]) -> bool {
        let key = Key::of(key);
        self.stand_ins.iter().any(|other| key.is_under(other) || other.is_under(&key))
    }

    fn mission(&self, scenario: &Scenario) -> Vec<AidPart> {
        let (language, rules) = (self.language, self.rules);
        let forces = mission::forces(language, rules);
        let text = |text: String| AidPart::Text(AidLine::new(text));
        let tasks = provisions::tasks(language, rules);
        let tasks = tasks.iter().map(|task| AidLine::new(capitalise(task))).collect();
        let mut parts = vec![
            text(scenario.note.as_ref().map(|note| language.show(note)).unwrap_or_default()),
            text(forces),
            AidPart::Steps(Some(AidLine::new(mission::time(language, rules))), tasks),
            text(mission::casualties(language, rules).join(" ")),
            text(mission::methods(language, rules).join(" ")),
        ];
        parts.retain(|part| !matches!(part, AidPart::Text(line) if line.text.is_empty()));
        parts.extend(provisions::of_mission(language, rules).into_iter().map(text));
        parts
    }

    fn round(&self) -> Vec<AidPart> {
        let (language, rules, cards) = (self.language, self.rules, self.rules.action_cards);
        let draw =
            say!(language, "aid-draw", hand = cards.hand, draw = cards.draw, die = cards.die);
        let draw =
            (cards.hand > 0).then(|| AidLine::new(draw).stand_in_if(self.is_guessed(&["cards"])));
        let (opposed, reinforcements) = (self.is_opposed(), self.reinforcements());
        let house_rules = provisions::of_returns(language, rules).into_iter();
        let house_rules = house_rules.filter(|_| reinforcements.is_some()).map(|rule| {
            AidPart::Text(AidLine::new(rule).stand_in_if(self.is_guessed(&["returns"])))
        });
        let (house_rules, entry) = (house_rules.collect_vec(), self.entry().filter(|_| opposed));
        let no_room = entry.as_ref().map(|_| AidLine::new(say!(language, "aid-no-room")));
        let steps = [
            draw.filter(|_| opposed),
            reinforcements,
            entry,
            no_room.map(|line| line.stand_in_if(true)),
            opposed.then(|| AidLine::new(say!(language, "aid-counters"))),
            Some(AidLine::new(say!(language, "aid-initiative", opposed)).stand_in_if(true)),
        ];
        let steps = AidPart::Steps(None, steps.into_iter().flatten().collect());
        [steps].into_iter().chain(house_rules).collect()
    }

    fn is_opposed(&self) -> bool {
        !self.rules.force(Side::Scorpion).is_empty()
    }

    /// The entrances share the faces of a d6 or a d10 evenly, and any others are rolled again.
    fn entry(&self) -> Option<AidLine> {
        let (language, entrances) = (self.language, &self.rules.map.entrances);
        let count = u8::try_from(entrances.len()).ok().filter(|&count| count > 0)?;
        let die: u8 = if count <= 6 && count != 5 { 6 } else { 10 };
        let share = die / count;
        let each = entrances.iter().zip(0_u8..).map(|(entrance, index)| {
            let faces = provisions::faces(language, index * share + 1..=(index + 1) * share);
            say!(language, "aid-entrance", faces, entrance = entrance.digit.to_string())
        });
        let (each, only) = (each.collect_vec().join(", "), entrances[0].digit.to_string());
        let again = !die.is_multiple_of(count);
        Some(AidLine::new(say!(language, "aid-entry", count, only, die, each, again)))
    }

    /// What a Griffon may do, and each type's card.
    fn griffons(&self) -> Vec<AidPart> {
        let (language, rules) = (self.language, self.rules);
        let card = |(id, _): (ProfileId, usize)| {
            let profile = rules.profile(id);
            let modes = Mode::ALL.iter().filter(|&&mode| mode != Mode::Firing || profile.range > 0);
            let best: Vec<(Mode, AbilityLevel)> =
                modes.map(|&mode| (mode, profile.mastery[mode as usize])).collect();
            let abilities: Vec<String> = best.iter().map(|&one| self.ability(one)).collect();
            let text = format!("{}. {}", profile_line(language, profile), abilities.join(" "));
            let is_guessed = self.is_guessed(&["figures", &profile.key])
                || best.iter().any(|&one| self.is_guessed_ability(one));
            AidLine::led(language.show(&profile.name), text).stand_in_if(is_guessed)
        };
        let turn = match self.is_opposed() {
            true => say!(language, "aid-griffon-turn", cards = rules.action_cards.hand > 0),
            false => say!(language, "aid-griffon-walk", costs = self.costs()),
        };
        let cards = rules.fielded(Side::Griffon).into_iter().map(card);
        [AidLine::new(turn).stand_in_if(true)].into_iter().chain(cards).map(AidPart::Text).collect()
    }

    fn costs(&self) -> String {
        let (costs, map) = (self.rules.costs, &self.rules.map);
        let door = if map.tiles().any(|(_, tile)| tile == Tile::Door) { costs.door } else { 0 };
        say!(self.language, "aid-costs", door, squeeze = costs.squeeze, leave = costs.disengage)
    }

    fn ability(&self, (mode, level): (Mode, AbilityLevel)) -> String {
        let language = self.language;
        let effect = ability_effect(language, mode, self.rules.ability(mode, level));
        say!(language, "aid-ability", name = ability_name(language, mode, level), effect)
    }

    fn is_guessed_ability(&self, (mode, level): (Mode, AbilityLevel)) -> bool {
        self.is_guessed(&["abilities", mode.word(), level.word()])
    }

    /// None if no figure can ever roll.
    fn reinforcements(&self) -> Option<AidLine> {
        /// The first in which a figure can have been lost.
        const ROUND: u8 = 2;
        let (language, rules) = (self.language, self.rules);
        let each = language.and(provisions::returning(rules).map(|profile| {
            let reading = rules.readings.reinforcement_roll;
            let faces = rules.returns.faces(profile.reinforcement, reading, ROUND);
            let faces = provisions::faces(language, faces);
            say!(language, "aid-returns-on", name = profile.name, faces)
        }));
        let sacrificed = match self.rows().any(|row| row.action.sacrifice) {
            true => language.show(rules.readings.sacrificed_return),
            false => String::new(),
        };
        let text = say!(language, "aid-reinforcements", each, sacrificed);
        let line = AidLine::led(say!(language, "aid-reinforcements-lead"), text);
        (!each.is_empty()).then(|| line.stand_in_if(self.is_guessed(&["reinforcements"])))
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.tables.iter().flat_map(|table| table.rows.iter().copied())
    }

    /// Whether some Scorpion may act in a mode.
    fn uses(&self, mode: Mode) -> bool {
        self.rows().any(|row| modes(row).contains(&mode))
    }

    /// What the rows take for granted. The solo rules leave moving, striking, sight and parries
    /// to the base game, so those lines are always stand-ins.
    fn activation(&self) -> Vec<AidPart> {
        if !self.is_opposed() {
            return Vec::new();
        }
        let (language, rules) = (self.language, self.rules);
        let is_d10 = |query: Query| matches!(query, Query::Compares(Quantity::D10, ..));
        let random = self.rows().any(|row| row.asks(is_d10));
        let aims = self.rows().any(|row| row.action.target != Target::Nearest);
        let is_sight = |query: Query| {
            matches!(query, Query::Holds(Condition::EnemyInSight | Condition::Alerted))
        };
        let (test, melee) = (rules.card_test, rules.readings.fire_into_melee);
        let (threshold, die, chain) = (test.threshold.0, test.die, test.chain);
        let cards = rules.action_cards;
        let is_guessed = |table: &str| self.is_guessed(&[table]);
        let rule = |lead: String, text: String| AidLine::led(lead, text).stand_in_if(true);
        let moving = say!(language, "aid-move", costs = self.costs());
        let testing = say!(language, "aid-test", factor = rules.perfect_multiplier);
        let bonus = say!(language, "aid-card-test", threshold, die, chain);
        let hand = say!(language, "aid-scorpion-hand", below = cards.tables_boost_below);
        let strike = rule(say!(language, "aid-strike-lead"), say!(language, "aid-strike"));
        let fire = rule(say!(language, "aid-fire-lead"), say!(language, "aid-fire", melee));
        let guard = rule(say!(language, "aid-guard-lead"), say!(language, "aid-guard"));
        let sight = rule(say!(language, "aid-sight-lead"), say!(language, "aid-sight"));
        let test = AidLine::led(say!(language, "aid-test-lead"), testing);
        let bonus = AidLine::led(say!(language, "aid-card-test-lead"), bonus);
        let lines = [
            Some(AidLine::new(say!(language, "aid-first-row", random, aims))),
            Some(rule(say!(language, "aid-move-lead"), moving)),
            self.uses(Mode::Offensive).then_some(strike),
            self.rows().any(|row| row.asks(is_sight)).then_some(sight),
            self.uses(Mode::Firing).then_some(fire),
            self.uses(Mode::Defensive).then_some(guard),
            Some(test.stand_in_if(is_guessed("combat"))),
            (threshold > 0).then(|| bonus.stand_in_if(is_guessed("bonus"))),
            (cards.hand > 0).then(|| AidLine::new(say!(language, "aid-hinder"))),
            (cards.scorpions && cards.hand > 0).then(|| AidLine::new(hand).stand_in_if(true)),
        ];
        lines.into_iter().flatten().map(AidPart::Text).collect()
    }

    fn reactions(&self) -> Vec<AidPart> {
        let table = |table: &Reactions<'_>| {
            let is_guessed =
                table.profile.is_some_and(|kind| self.is_guessed(&["figures", &kind.key]));
            let card = table.profile.map(|profile| profile_line(self.language, profile));
            let title = AidLine::led(table.title.clone(), card.unwrap_or_default());
            let rows = table.sentences.iter().cloned().map(|[when, then]| AidLine::led(when, then));
            AidPart::Steps(Some(title.stand_in_if(is_guessed)), rows.collect())
        };
        let parts = self.tables.iter().map(table).chain(self.abilities().map(AidPart::Text));
        parts.filter(|_| self.is_opposed()).collect()
    }

    /// The Basic abilities and any others that rows name, then those that a d6 picks.
    fn abilities(&self) -> impl Iterator<Item = AidLine> {
        let (language, rules) = (self.language, self.rules);
        // By the mode of a d6, or else none.
        let mut used: BTreeMap<Option<Mode>, BTreeSet<(Mode, AbilityLevel)>> = BTreeMap::new();
        for table in &self.tables {
            let wording = RowWording::new(language, rules, table.profile);
            for row in &table.rows {
                for mode in modes(row) {
                    let (rolled, levels) = match wording.level(row.action, mode) {
                        Some(level) => (None, vec![level]),
                        None if row.action.ability == AbilityChoice::D6 => {
                            (Some(mode), AbilityLevel::ALL.to_vec())
                        }
                        // A turned Griffon's best ability is on its own card.
                        None => continue,
                    };
                    used.entry(rolled)
                        .or_default()
                        .extend(levels.iter().map(|&level| (mode, level)));
                }
            }
        }
        used.into_iter().map(move |(rolled, abilities)| {
            let mut each = abilities.iter().map(|&(mode, level)| match rolled {
                Some(_) => {
                    let effect = ability_effect(language, mode, rules.ability(mode, level));
                    say!(language, "aid-face", face = level as u8 + 1, effect)
                }
                None => self.ability((mode, level)),
            });
            let lead = match rolled {
                Some(mode) => say!(language, "aid-rolled-abilities", mode = mode.word()),
                None => say!(language, "aid-abilities"),
            };
            AidLine::led(lead, each.join(" "))
                .stand_in_if(abilities.iter().any(|&one| self.is_guessed_ability(one)))
        })
    }

    fn events(&self) -> Vec<AidPart> {
        let (language, rules) = (self.language, self.rules);
        let card = |card: &EventCard| {
            let (when, effect) =
                (cards::timing(language, card), cards::effect(language, rules, card));
            let lead = say!(language, "aid-card-lead", name = card.name, copies = card.copies);
            AidLine::led(lead, say!(language, "aid-card", when, effect))
                .stand_in_if(self.is_guessed(&["events", &card.key]))
        };
        let deck = |side: Side| {
            let cards: Vec<AidLine> =
                rules.events.iter().filter(|one| one.deck == side).map(card).collect();
            let draw = (!cards.is_empty()).then(|| say!(language, "aid-deck", side = side.word()));
            draw.map(AidLine::new).into_iter().chain(cards)
        };
        let sides = [Side::Scorpion, Side::Griffon].into_iter().filter(|_| self.is_opposed());
        sides.flat_map(deck).map(AidPart::Text).collect()
    }
}

/// The modes whose abilities a row may use.
fn modes(row: &Row) -> Vec<Mode> {
    match row.action.mode {
        Some(Mode::Moving) if row.action.heading == Heading::Stay => Vec::new(),
        Some(Mode::Moving) => vec![Mode::Moving],
        _ if row.action.sacrifice => Vec::new(),
        Some(mode) => vec![mode],
        None => vec![Mode::Offensive, Mode::Defensive, Mode::Firing],
    }
}
