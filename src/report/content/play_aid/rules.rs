//! The rules of a scenario, as far as a player needs them to run the Virtual Player.

use std::collections::{BTreeMap, BTreeSet};

use derive_more::Deref;
use itertools::{Itertools, chain};

use super::section::{AidLine, AidPart, AidSection, Track};
use crate::board::{FigureId, Set};
use crate::report::content::reactions::Reactions;
use crate::report::wording::{OrBlank, Rulebook, capitalise, provisions, say, unless_empty};
use crate::rules::{AbilityChoice, AbilityLevel, Condition, EventCard, Heading, Mode};
use crate::rules::{Quantity, Query, Row, Rules, Side, Target, Tile};
use crate::scenario::{Key, Scenario};

/// The tables of a scenario that make up its mission.
const MISSION: [&str; 5] = ["mission", "forces", "tasks", "groups", "triggers"];

/// The same sections for any rules. One that has nothing to say has no parts.
pub(super) fn rule_sections(scenario: &Scenario, rules: &Rules) -> Vec<AidSection> {
    let book = Rulebook::new(scenario.language, rules);
    let is_opposed = !rules.force(Side::Scorpion).is_empty();
    let assumed = scenario.assumed.iter().map(|assumption| assumption.key.clone());
    let stand_ins = assumed.chain(scenario.built_in_parts_in_play()).collect();
    let aid = Aid { tables: book.reactions(), book, is_opposed, stand_ins };
    let if_opposed = |parts: Vec<AidPart>| if is_opposed { parts } else { Vec::new() };
    let sections = [
        (say!(aid, "aid-mission"), aid.mission(scenario)),
        (say!(aid, "aid-tracks"), aid.tracks()),
        (say!(aid, "aid-round"), aid.round()),
        (say!(aid, "aid-griffons"), aid.griffons()),
        (say!(aid, "aid-activation"), if_opposed(aid.activation())),
        (say!(aid, "aid-reactions"), if_opposed(aid.reaction_tables())),
        (say!(aid, "aid-events"), if_opposed(aid.events())),
    ];
    let mut sections = sections.map(|(title, parts)| AidSection { heading: title.into(), parts });
    // A mission is invented as a whole, so its mark stands once, on its heading.
    sections[0].heading.is_stand_in = MISSION.iter().any(|part| aid.is_guessed(&[part]));
    sections.into()
}

#[derive(Deref)]
struct Aid<'r> {
    #[deref]
    book: Rulebook<'r>,
    is_opposed: bool,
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
        let text = |text: String| unless_empty(text).map(|text| AidPart::Text(text.into()));
        let tasks = self.tasks_with_effects().into_iter().map(|one| capitalise(&one).into());
        let parts = chain!(
            scenario.note.as_ref().and_then(|note| text(self.show(note))),
            text(self.forces()),
            [AidPart::Steps(Some(self.time().into()), tasks.collect())],
            text(self.casualties().join(" ")),
            text(self.methods().join(" ")),
            self.mission_provisions().into_iter().filter_map(text),
        );
        parts.collect()
    }

    /// The boxes to cross off: the rounds, and each figure's health.
    fn tracks(&self) -> Vec<AidPart> {
        let rules = self.rules;
        let health = |figures: Set<FigureId>| {
            let boxes = |figure| (1..=rules.profile_of(figure).nv).rev().collect();
            let tracks =
                figures.iter().map(|one| Track { name: self.name(one), boxes: boxes(one) });
            AidPart::Tracks(tracks.collect())
        };
        let (name, boxes) = (say!(self, "aid-track-round"), (1..=rules.mission.rounds).collect());
        let mut parts = vec![AidPart::Tracks(vec![Track { name, boxes }])];
        parts.push(AidPart::Text(say!(self, "aid-wound").into()));
        parts.extend(Side::ALL.map(|side| health(rules.force(side) - rules.reserve())));
        if !rules.reserve().is_empty() {
            let later = AidLine::led(say!(self, "aid-track-later"), String::new());
            parts.extend([AidPart::Text(later), health(rules.reserve())]);
        }
        parts
    }

    fn round(&self) -> Vec<AidPart> {
        let (cards, opposed) = (self.rules.action_cards, self.is_opposed);
        let line = |text: String, is_guessed: bool| AidLine::from(text).stand_in_if(is_guessed);
        let draw = say!(self, "aid-draw", hand = cards.hand, draw = cards.draw, die = cards.die);
        let (reinforcements, entry) = (self.reinforcements(), self.entry().filter(|_| opposed));
        let (any_returns, any_enters) = (reinforcements.is_some(), entry.is_some());
        let steps = chain!(
            (opposed && cards.hand > 0).then(|| line(draw, self.is_guessed(&["cards"]))),
            reinforcements,
            entry,
            any_enters.then(|| line(say!(self, "aid-no-room"), true)),
            opposed.then(|| say!(self, "aid-counters").into()),
            [line(say!(self, "aid-initiative", opposed), true)],
        );
        let house_rules = self.rules_on_returns().into_iter();
        let house_rules = (house_rules.filter(|_| any_returns))
            .map(|rule| AidPart::Text(line(rule, self.is_guessed(&["returns"]))));
        chain!([AidPart::Steps(None, steps.collect())], house_rules).collect()
    }

    /// The entrances share the faces of a d6 or a d10 evenly, and any others are rolled again.
    fn entry(&self) -> Option<AidLine> {
        let entrances = &self.rules.map.entrances;
        let count = u8::try_from(entrances.len()).ok().filter(|&count| count > 0)?;
        let die: u8 = if count <= 6 && count != 5 { 6 } else { 10 };
        let (share, again) = (die / count, !die.is_multiple_of(count));
        let mut each = entrances.iter().zip(0_u8..).map(|(entrance, index)| {
            let faces = self.faces(index * share + 1..=(index + 1) * share);
            say!(self, "aid-entrance", faces, entrance = entrance.digit.to_string())
        });
        let (each, only) = (each.join(", "), entrances[0].digit.to_string());
        Some(say!(self, "aid-entry", count, only, die, each, again).into())
    }

    /// What a Griffon may do, and each type's card.
    fn griffons(&self) -> Vec<AidPart> {
        let cards = self.rules.fielded(Side::Griffon).into_iter().map(|(id, _)| {
            let profile = self.rules.profile(id);
            let modes = Mode::ALL.iter().filter(|&&mode| mode != Mode::Firing || profile.range > 0);
            let mut best = modes.map(|&mode| (mode, profile.mastery[mode as usize]));
            let abilities = best.clone().map(|one| self.ability(one)).join(" ");
            let text = format!("{}. {abilities}", self.profile_line(profile));
            let is_guessed = self.is_guessed(&["figures", &profile.key])
                || best.any(|one| self.is_guessed_ability(one));
            AidLine::led(self.show(&profile.name), text).stand_in_if(is_guessed)
        });
        let turn = match self.is_opposed {
            true => say!(self, "aid-griffon-turn", cards = self.rules.action_cards.hand > 0),
            false => say!(self, "aid-griffon-walk", costs = self.costs()),
        };
        chain!([AidLine::from(turn).stand_in_if(true)], cards).map(AidPart::Text).collect()
    }

    fn costs(&self) -> String {
        let (costs, map) = (self.rules.costs, &self.rules.map);
        let door = if map.tiles().any(|(_, tile)| tile == Tile::Door) { costs.door } else { 0 };
        say!(self, "aid-costs", door, squeeze = costs.squeeze, leave = costs.disengage)
    }

    fn ability(&self, (mode, level): (Mode, AbilityLevel)) -> String {
        let effect = self.ability_effect(mode, level);
        say!(self, "aid-ability", name = self.ability_name(mode, level), effect)
    }

    fn is_guessed_ability(&self, (mode, level): (Mode, AbilityLevel)) -> bool {
        self.is_guessed(&["abilities", mode.word(), level.word()])
    }

    /// None if no figure can ever roll.
    fn reinforcements(&self) -> Option<AidLine> {
        /// The first in which a figure can have been lost.
        const ROUND: u8 = 2;
        let Rules { returns, readings, .. } = self.rules;
        let each = unless_empty(self.and(provisions::returning(self.rules).map(|kind| {
            let faces = returns.faces(kind.reinforcement, readings.reinforcement_roll, ROUND);
            say!(self, "aid-returns-on", name = kind.name, faces = self.faces(faces))
        })))?;
        let sacrifices = self.any_row(|row| row.action.sacrifice);
        let sacrificed = OrBlank(sacrifices.then_some(readings.sacrificed_return));
        let text = say!(self, "aid-reinforcements", each, sacrificed);
        let line = AidLine::led(say!(self, "aid-reinforcements-lead"), text);
        Some(line.stand_in_if(self.is_guessed(&["reinforcements"])))
    }

    fn any_row(&self, holds: impl Fn(&Row) -> bool) -> bool {
        self.tables.iter().flat_map(|table| &table.rows).any(|row| holds(row))
    }

    /// What the rows take for granted. The solo rules leave moving, striking, sight and parries
    /// to the base game, so those lines are always stand-ins.
    fn activation(&self) -> Vec<AidPart> {
        let (rules, test, cards) = (self.rules, self.rules.card_test, self.rules.action_cards);
        let uses = |mode: Mode| self.any_row(|row| modes(row).contains(&mode));
        let asks = |about: fn(Query) -> bool| self.any_row(|row| row.asks(about));
        let random = asks(|query| matches!(query, Query::Compares(Quantity::D10, ..)));
        let looks =
            asks(|one| matches!(one, Query::Holds(Condition::EnemyInSight | Condition::Alerted)));
        let aims = self.any_row(|row| row.action.target != Target::Nearest);
        let rule = |lead: String, text: String| AidLine { lead, text, is_stand_in: true };
        let fire = say!(self, "aid-fire", melee = rules.readings.fire_into_melee);
        let testing = say!(self, "aid-test", factor = rules.perfect_multiplier);
        let testing = AidLine::led(say!(self, "aid-test-lead"), testing);
        let (threshold, die, chain) = (test.threshold.0, test.die, test.chain);
        let bonus = say!(self, "aid-card-test", threshold, die, chain);
        let bonus = AidLine::led(say!(self, "aid-card-test-lead"), bonus);
        let hand = say!(self, "aid-scorpion-hand", below = cards.tables_boost_below);
        let lines = [
            (true, say!(self, "aid-first-row", random, aims).into()),
            (true, rule(say!(self, "aid-move-lead"), say!(self, "aid-move", costs = self.costs()))),
            (uses(Mode::Offensive), rule(say!(self, "aid-strike-lead"), say!(self, "aid-strike"))),
            (looks, rule(say!(self, "aid-sight-lead"), say!(self, "aid-sight"))),
            (uses(Mode::Firing), rule(say!(self, "aid-fire-lead"), fire)),
            (uses(Mode::Defensive), rule(say!(self, "aid-guard-lead"), say!(self, "aid-guard"))),
            (true, testing.stand_in_if(self.is_guessed(&["combat"]))),
            (threshold > 0, bonus.stand_in_if(self.is_guessed(&["bonus"]))),
            (cards.hand > 0, say!(self, "aid-hinder").into()),
            (cards.scorpions && cards.hand > 0, AidLine::from(hand).stand_in_if(true)),
        ];
        let lines = lines.into_iter().filter_map(|(applies, line)| applies.then_some(line));
        lines.map(AidPart::Text).collect()
    }

    fn reaction_tables(&self) -> Vec<AidPart> {
        let tables = self.tables.iter().map(|Reactions { title, profile, sentences, .. }| {
            let is_guessed = profile.is_some_and(|kind| self.is_guessed(&["figures", &kind.key]));
            let card = profile.map(|profile| self.profile_line(profile));
            let title = AidLine::led(title.clone(), card.unwrap_or_default());
            let rows = sentences.iter().cloned().map(|[when, then]| AidLine::led(when, then));
            AidPart::Steps(Some(title.stand_in_if(is_guessed)), rows.collect())
        });
        tables.chain(self.abilities().map(AidPart::Text)).collect()
    }

    /// The Basic abilities and any others that rows name, then those that a d6 picks.
    fn abilities(&self) -> impl Iterator<Item = AidLine> {
        // By the mode of a d6, or else none.
        let mut used: BTreeMap<Option<Mode>, BTreeSet<(Mode, AbilityLevel)>> = BTreeMap::new();
        for table in &self.tables {
            for row in &table.rows {
                for mode in modes(row) {
                    // A turned Griffon's best ability has no level here: it is on its own card.
                    if let Some(level) = self.rows(table.profile).level(row.action, mode) {
                        used.entry(None).or_default().insert((mode, level));
                    } else if row.action.ability == AbilityChoice::D6 {
                        used.insert(Some(mode), AbilityLevel::ALL.map(|one| (mode, one)).into());
                    }
                }
            }
        }
        used.into_iter().map(move |(rolled, abilities)| {
            let face = |&(mode, level): &(Mode, AbilityLevel)| {
                let effect = self.ability_effect(mode, level);
                say!(self, "aid-face", face = level as u8 + 1, effect)
            };
            let each = abilities.iter();
            let (lead, text) = match rolled {
                Some(mode) => (say!(self, "aid-rolled-abilities", mode), each.map(face).join(" ")),
                None => (say!(self, "aid-abilities"), each.map(|&one| self.ability(one)).join(" ")),
            };
            let is_stand_in = abilities.iter().any(|&one| self.is_guessed_ability(one));
            AidLine { lead, text, is_stand_in }
        })
    }

    fn events(&self) -> Vec<AidPart> {
        let card = |card: &EventCard| {
            let (when, effect) = (self.card_timing(card), self.card_effect(card));
            let lead = say!(self, "aid-card-lead", name = card.name, copies = card.copies);
            let is_stand_in = self.is_guessed(&["events", &card.key]);
            AidLine { lead, text: say!(self, "aid-card", when, effect), is_stand_in }
        };
        let deck = |side: Side| {
            let cards =
                self.rules.events.iter().filter(|one| one.deck == side).map(card).collect_vec();
            chain!((!cards.is_empty()).then(|| say!(self, "aid-deck", side).into()), cards)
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
