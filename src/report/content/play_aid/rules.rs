//! The rules of a scenario, as far as a player needs them to run the Virtual Player.

use std::collections::{BTreeMap, BTreeSet};

use super::section::{AidLine, AidPart, AidSection};
use crate::board::Set;
use crate::report::content::reactions::{Reactions, reactions};
use crate::report::wording::figures::{headcount, profile_line};
use crate::report::wording::provisions::{self, Provision};
use crate::report::wording::rows::{RowWording, ability_effect, ability_name};
use crate::report::wording::text::capitalise;
use crate::report::wording::{cards, mission, say};
use crate::rules::{
    AbilityChoice, AbilityLevel, EventCard, Heading, Language, Mode, ProfileId, Quantity, Query,
    Row, Rules, Side, Target, Word,
};
use crate::scenario::{Key, Scenario};

pub(super) fn rule_sections(scenario: &Scenario) -> Vec<AidSection> {
    let (language, rules) = (scenario.language, &scenario.rules);
    let assumed = scenario.assumed.iter().map(|assumption| assumption.key.clone());
    let stand_ins = assumed.chain(scenario.built_in_parts_in_play()).collect();
    let aid = Aid { language, rules, tables: reactions(language, rules), stand_ins };
    let sections = [
        (say!(language, "aid-mission"), aid.mission(scenario)),
        (say!(language, "aid-round"), aid.round()),
        (say!(language, "aid-activation"), aid.activation()),
        (say!(language, "aid-reactions"), aid.reactions()),
        (say!(language, "aid-events"), aid.events()),
    ];
    let sections = sections.into_iter().filter(|(_, parts)| !parts.is_empty());
    sections.map(|(heading, parts)| AidSection { heading, parts }).collect()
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

    fn provision(&self, Provision { key, text }: Provision) -> AidPart {
        AidPart::Text(AidLine::new(text).stand_in_if(self.is_guessed(&key.words())))
    }

    fn mission(&self, scenario: &Scenario) -> Vec<AidPart> {
        let (language, rules) = (self.language, self.rules);
        let [griffons, scorpions] = [Side::Griffon, Side::Scorpion]
            .map(|side| headcount(language, rules, rules.force(side)));
        let opposed = !scorpions.is_empty();
        let forces = say!(
            language,
            "aid-forces",
            griffons = griffons,
            scorpions = scorpions,
            opposed = opposed
        );
        let time = AidLine::new(mission::time(language, rules));
        let tasks = mission::tasks(language, rules).into_iter().zip(&rules.mission.tasks);
        let tasks = tasks.map(|(text, task)| {
            let in_mission = Key::parse(&task.key).is_some_and(|key| self.is_guessed(&key.words()));
            AidLine::new(capitalise(&text))
                .stand_in_if(in_mission || self.is_guessed(&["tasks", &task.key]))
        });
        let casualties = AidLine::new(mission::casualties(language, rules).join(" "));
        let note = scenario.note.as_ref().map(|note| language.show(note)).unwrap_or_default();
        let mut parts = vec![
            AidPart::Text(AidLine::new(note)),
            AidPart::Text(AidLine::new(forces).stand_in_if(self.is_guessed(&["forces"]))),
            AidPart::Steps(
                Some(time.stand_in_if(self.is_guessed(&["mission", "rounds"]))),
                tasks.collect(),
            ),
            AidPart::Text(casualties.stand_in_if(self.is_guessed(&["mission", "survivors"]))),
            AidPart::Text(AidLine::new(mission::methods(language, rules).join(" "))),
        ];
        parts.retain(|part| !matches!(part, AidPart::Text(line) if line.text.is_empty()));
        parts.extend(
            provisions::of_mission(language, rules).into_iter().map(|one| self.provision(one)),
        );
        parts
    }

    fn round(&self) -> Vec<AidPart> {
        let (language, rules, cards) = (self.language, self.rules, self.rules.action_cards);
        let draw =
            say!(language, "aid-draw", hand = cards.hand, draw = cards.draw, die = cards.die);
        let draw =
            (cards.hand > 0).then(|| AidLine::new(draw).stand_in_if(self.is_guessed(&["cards"])));
        let digits = rules.map.entrances.iter().map(|entrance| entrance.digit.to_string());
        let (count, entrances) = (digits.len(), language.or(digits));
        let entry = say!(language, "aid-entry", count = count, entrances = entrances);
        let steps = [
            draw,
            self.reinforcements(),
            (count > 0).then(|| AidLine::new(entry)),
            Some(AidLine::new(say!(language, "aid-counters"))),
            Some(AidLine::new(say!(language, "aid-initiative")).stand_in_if(true)),
        ];
        let house_rules = provisions::of_returns(language, rules).into_iter();
        let steps = AidPart::Steps(None, steps.into_iter().flatten().collect());
        [steps].into_iter().chain(house_rules.map(|one| self.provision(one))).collect()
    }

    /// None if no figure can ever roll.
    fn reinforcements(&self) -> Option<AidLine> {
        /// The first in which a figure can have been lost.
        const ROUND: u8 = 2;
        let (language, rules) = (self.language, self.rules);
        let returning = rules.roster.iter().filter(|figure| figure.returns);
        let types: Set<ProfileId> = returning.map(|figure| figure.profile).collect();
        let each = types.iter().map(|id| rules.profile(id)).map(|profile| {
            let reading = rules.readings.reinforcement_roll;
            let faces = rules.returns.faces(profile.reinforcement, reading, ROUND);
            match provisions::faces(language, faces) {
                Some(faces) => say!(language, "aid-returns-on", name = profile.name, faces = faces),
                None => say!(language, "aid-returns-never", name = profile.name),
            }
        });
        let (each, sacrificed) = (language.and(each), rules.readings.sacrificed_return);
        let text = say!(language, "aid-reinforcements", each = each, sacrificed = sacrificed);
        let line = AidLine::led(say!(language, "aid-reinforcements-lead"), text);
        (!types.is_empty()).then(|| line.stand_in_if(self.is_guessed(&["reinforcements"])))
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.tables.iter().flat_map(|table| table.rows.iter().copied())
    }

    /// Whether some Scorpion may act in a mode.
    fn uses(&self, mode: Mode) -> bool {
        self.rows().any(|row| modes(row).contains(&mode))
    }

    /// What the rows take for granted. The solo rules leave whom to strike and how a parry works
    /// to the base game, so those lines are always stand-ins.
    fn activation(&self) -> Vec<AidPart> {
        if self.tables.is_empty() {
            return Vec::new();
        }
        let (language, rules) = (self.language, self.rules);
        let is_d10 = |query: Query| matches!(query, Query::Compares(Quantity::D10, ..));
        let random = self.rows().any(|row| row.asks(is_d10));
        let aims = self.rows().any(|row| row.action.target != Target::Nearest);
        let (door, squeeze, leave) = (rules.costs.door, rules.costs.squeeze, rules.costs.disengage);
        let (test, melee) = (rules.card_test, rules.readings.fire_into_melee);
        let (threshold, die, chain) = (test.threshold.0, test.die, test.chain);
        let lines = [
            Some(AidLine::new(say!(language, "aid-first-row", random = random, aims = aims))),
            Some(AidLine::led(
                say!(language, "aid-move-lead"),
                say!(language, "aid-move", door = door, squeeze = squeeze, leave = leave),
            ))
            .map(|line| line.stand_in_if(self.is_guessed(&["movement"]))),
            self.uses(Mode::Offensive).then(|| {
                AidLine::led(say!(language, "aid-strike-lead"), say!(language, "aid-strike"))
                    .stand_in_if(true)
            }),
            self.uses(Mode::Firing).then(|| {
                AidLine::led(
                    say!(language, "aid-fire-lead"),
                    say!(language, "aid-fire", melee = melee),
                )
            }),
            self.uses(Mode::Defensive).then(|| {
                AidLine::led(say!(language, "aid-guard-lead"), say!(language, "aid-guard"))
                    .stand_in_if(true)
            }),
            Some(AidLine::led(
                say!(language, "aid-test-lead"),
                say!(language, "aid-test", factor = rules.perfect_multiplier),
            ))
            .map(|line| line.stand_in_if(self.is_guessed(&["combat"]))),
            Some(AidLine::led(
                say!(language, "aid-card-test-lead"),
                say!(language, "aid-card-test", threshold = threshold, die = die, chain = chain),
            ))
            .map(|line| line.stand_in_if(self.is_guessed(&["bonus"]))),
        ];
        lines.into_iter().flatten().map(AidPart::Text).collect()
    }

    fn reactions(&self) -> Vec<AidPart> {
        let table = |table: &Reactions<'_>| {
            let is_guessed =
                table.profile.is_some_and(|kind| self.is_guessed(&["figures", &kind.key]));
            let card = table.profile.map(|profile| profile_line(self.language, profile));
            let title = AidLine::led(table.title.clone(), card.unwrap_or_default());
            let rows = table.sentences.iter().zip(&table.rows).map(|([when, then], row)| {
                let runs = row.action.mode == Some(Mode::Moving);
                let is_guessed = is_guessed || runs && self.is_guessed(&["abilities", "moving"]);
                let has_distance =
                    row.action.heading != Heading::Stay || row.action.mode == Some(Mode::Firing);
                AidLine::led(when.clone(), then.clone()).stand_in_if(is_guessed && has_distance)
            });
            AidPart::Steps(Some(title.stand_in_if(is_guessed)), rows.collect())
        };
        self.tables.iter().map(table).chain(self.abilities().map(AidPart::Text)).collect()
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
            let each = abilities.iter().map(|&(mode, level)| {
                let effect = ability_effect(language, mode, rules.ability(mode, level));
                match rolled {
                    Some(_) => say!(language, "aid-face", face = level as u8 + 1, effect = effect),
                    None => {
                        let name = ability_name(language, mode, level);
                        say!(language, "aid-ability", name = name, effect = effect)
                    }
                }
            });
            let lead = match rolled {
                Some(mode) => say!(language, "aid-rolled-abilities", mode = mode.word()),
                None => say!(language, "aid-abilities"),
            };
            let is_guessed = |&(mode, level): &(Mode, AbilityLevel)| {
                self.is_guessed(&["abilities", mode.word(), level.word()])
            };
            AidLine::led(lead, each.collect::<Vec<String>>().join(" "))
                .stand_in_if(abilities.iter().any(is_guessed))
        })
    }

    fn events(&self) -> Vec<AidPart> {
        let (language, rules) = (self.language, self.rules);
        let card = |card: &EventCard| {
            let (when, effect) =
                (cards::timing(language, card), cards::effect(language, rules, card));
            let lead = say!(language, "aid-card-lead", name = card.name, copies = card.copies);
            AidLine::led(lead, say!(language, "aid-card", when = when, effect = effect))
                .stand_in_if(self.is_guessed(&["events", &card.key]))
        };
        let deck = |side: Side| {
            let cards: Vec<AidLine> =
                rules.events.iter().filter(|one| one.deck == side).map(card).collect();
            let draw = (!cards.is_empty()).then(|| say!(language, "aid-deck", side = side.word()));
            draw.map(AidLine::new).into_iter().chain(cards)
        };
        [Side::Scorpion, Side::Griffon].into_iter().flat_map(deck).map(AidPart::Text).collect()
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
