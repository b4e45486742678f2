//! Set-ups that can be played, but whose results would mislead.

use std::collections::HashSet;

use super::compile::study::Assumption;
use super::layers::built_in;
use super::load::Scenario;
use super::schema::position_of;
use super::toml::{Key, printable_line};
use super::variant::Variant;
use crate::board::{Area, Base, Board, FigureId, Goal, Id, Mover, Set};
use crate::rules::{Arrival, Condition, Effect, Query, Row, Rules, Side};

impl Scenario {
    /// What is legal in this scenario but probably not meant, each with a remedy.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    pub(super) fn find_warnings(&self) -> Vec<String> {
        let mut found = misleading(&self.rules);
        found.extend(self.unused_tables());
        found.extend(self.outgrown_ranges());
        found.iter().map(|warning| printable_line(warning)).collect()
    }

    /// The warnings that variants add to the scenario's own, each for the first that has it.
    pub(crate) fn variant_warnings(&self, variants: &[Variant]) -> Vec<String> {
        let mut known: HashSet<String> = self.warnings.iter().cloned().collect();
        let mut found: Vec<String> = Vec::new();
        for Variant { name, rules, .. } in variants {
            let added = rules.scripts.iter().skip(self.rules.scripts.len()).map(|script| {
                format!("the policy {} is never played; define it outside the variant", script.name)
            });
            let new = misleading(rules)
                .into_iter()
                .chain(added)
                .filter(|warning| known.insert(printable_line(warning)));
            found.extend(
                new.map(|warning| printable_line(&format!("in the variant \"{name}\", {warning}"))),
            );
        }
        found
    }

    /// A misspelt `[reactions]` key defines a new table, and leaves the inherited one in force.
    fn unused_tables(&self) -> Vec<String> {
        let mut uses = self.document.root.leaves();
        uses.retain(|(key, _)| key.names_a_table());
        let uses: Vec<&str> = uses.iter().filter_map(|(_, node)| node.text()).collect();
        let names = self.rules.tables.iter().map(|table| &table.name);
        let unused =
            names.filter(|name| !uses.iter().any(|used| position_of(used, &[name]).is_some()));
        let keys = unused.map(|name| Key::of(&["reactions", name]));
        let warn = |key: Key| {
            format!("{key}: no figure type uses this table; name it in a type's `reactions`")
        };
        keys.filter(|key| !built_in::defines(key)).map(warn).collect()
    }

    /// An owner who types in a printed value may forget that the file still calls it a guess.
    fn outgrown_ranges(&self) -> Vec<String> {
        let warn = |Assumption { key, range }: &Assumption| {
            let value = self.number(key).filter(|value| !range.contains(value))?;
            let (low, high) = (range.start(), range.end());
            Some(format!(
                "{key} is {value}, outside its assumed range of {low} to {high}; if you know the \
                 value, delete its line under [assumed]"
            ))
        };
        self.assumed.iter().filter_map(warn).collect()
    }
}

fn misleading(rules: &Rules) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    found.extend(entrances(rules));
    found.extend(goals(rules));
    found.extend(quotas(rules));
    for table in rules.tables.iter() {
        found.extend(dead_row(&Key::of(&["reactions", &table.name]), &table.rows));
    }
    for script in rules.scripts.iter() {
        found.extend(dead_row(&Key::of(&["policies", &script.name]), &script.rows));
    }
    found
}

fn has_route(rules: &Rules, base: Base, opens_doors: bool, goal: Goal) -> bool {
    let figure = FigureId::new(0);
    let mut board = Board::new(&rules.map.terrain, rules.costs);
    board.put(figure, base);
    board.route_distance(Mover { figure, enemies: Set::EMPTY, opens_doors }, goal).is_some()
}

fn entrances(rules: &Rules) -> Vec<String> {
    let board = Board::new(&rules.map.terrain, rules.costs);
    let mut found: Vec<String> = Vec::new();
    for (profile, _) in rules.fielded(Side::Scorpion) {
        let profile = rules.profile(profile);
        let (name, side) = (&profile.name, profile.size.side());
        for entrance in rules.map.entrances.iter() {
            let digit = entrance.digit;
            match entrance.bases(profile.size).find(|&base| board.is_free(base)) {
                None => found.push(format!(
                    "entrance {digit} is too small for the {side}×{side} base of {name}, which \
                     would wait there for ever; widen the entrance"
                )),
                Some(base) if !has_route(rules, base, true, Goal::Area(Area::Start)) => {
                    found.push(format!(
                        "{name} ({side}×{side} base) has no route from entrance {digit} to the G \
                         squares; open a way there, with doors and corridors as wide as the base"
                    ));
                }
                Some(_) => {}
            }
        }
    }
    found
}

fn goals(rules: &Rules) -> Vec<String> {
    let griffons = rules.force(Side::Griffon);
    let opens_doors = griffons.iter().any(|figure| rules.profile_of(figure).opens_doors);
    let in_reach = |goal: Goal, least_rank: u8| {
        let able = griffons.iter().filter(|&figure| rules.profile_of(figure).rank >= least_rank);
        let mut starts = able.filter_map(|figure| match rules.figure(figure).arrival {
            Arrival::SetUp(base) => Some(base),
            _ => None,
        });
        starts.any(|base| has_route(rules, base, opens_doors, goal))
    };
    let terrain = &rules.map.terrain;
    let has_task = |key: &str| rules.mission.tasks.iter().any(|task| task.key == key);
    let mut cut_off: Vec<String> = Vec::new();
    for marker in terrain.markers().iter().filter(|_| has_task("mission.objectives")) {
        if !in_reach(Goal::Markers(Set::only(marker)), 1) {
            cut_off.push(format!("the objective at {}", terrain.marker(marker)));
        }
    }
    if has_task("mission.escape") && !in_reach(Goal::Area(Area::Exit), 0) {
        cut_off.push("the exit".to_owned());
    }
    let warn = |goal: String| format!("no Griffon can reach {goal}; open a way to it on the map");
    cut_off.into_iter().map(warn).collect()
}

/// More kills than there are figures need some of them to come back.
fn quotas(rules: &Rules) -> Vec<String> {
    let revives = rules.events.iter().any(|card| matches!(card.effect, Effect::Revive));
    let warn = |(id, fielded)| {
        let &(_, quota) = rules
            .mission
            .tasks
            .iter()
            .flat_map(|task| task.quotas())
            .find(|(wanted, _)| *wanted == id)?;
        let profile = rules.profile(id);
        let key = Key::of(&["mission", "destroy", &profile.key]);
        (usize::from(quota) > fielded && profile.reinforcement.0 == 0 && !revives).then(|| {
            format!(
                "{key} asks for {quota}, but the force has {fielded} and none ever returns; \
                 field more, or give the type a threshold under [reinforcements]"
            )
        })
    };
    rules.fielded(Side::Scorpion).into_iter().filter_map(warn).collect()
}

fn dead_row(key: &Key, rows: &[Row]) -> Option<String> {
    let always = |row: &Row| {
        row.when.iter().all(|c| c.query == Query::Holds(Condition::Always) && !c.negated)
    };
    let number = rows.iter().position(always)? + 1;
    (number < rows.len()).then(|| {
        let next = number + 1;
        format!("{key}: row {next} comes after an `always` row and is never played; move it up")
    })
}
