//! The Virtual Player's reaction tables, each as it reads for the figures that play by it.

use indexmap::IndexMap;

use crate::board::{FigureId, Id, Set};
use crate::report::wording::{Rulebook, say, spaced};
use crate::rules::{Condition, Effect, Profile, Query, Row, Side, TableId, Target};

/// A table for one type, as distances depend on the type.
pub(crate) struct Reactions<'r> {
    pub(crate) title: String,
    /// None for turned Griffons, which keep their own.
    pub(crate) profile: Option<&'r Profile>,
    /// Those that it can ever play.
    pub(crate) rows: Vec<&'r Row>,
    /// Each row in two halves: when it holds, and what the figure does.
    pub(crate) sentences: Vec<[String; 2]>,
    /// It belongs to a group, or asks what the solo rules never ask.
    pub(crate) is_house_rule: bool,
}

impl<'r> Rulebook<'r> {
    pub(crate) fn reactions(&self) -> Vec<Reactions<'r>> {
        let rules = self.rules;
        let mut users: IndexMap<(usize, usize), Set<FigureId>> = IndexMap::new();
        for id in rules.force(Side::Scorpion) {
            let figure = rules.figure(id);
            if let Some(table) = figure.reactions {
                users.entry((figure.profile.index(), table.index())).or_default().insert(id);
            }
        }
        let of_types = users.into_iter().map(|((profile, table), figures)| {
            let (profile, table) = (&rules.profiles[profile], TableId::new(table));
            let groups = rules.mission.groups.iter().filter(|group| group.figures.meets(figures));
            let groups = groups.map(|group| say!(self, "rule-quoted", name = spaced(&group.key)));
            let (name, groups) = (&profile.name, self.and(groups));
            let title = match profile.reactions == Some(table) {
                true => self.show(name),
                false => say!(self, "rule-type-in-groups", name, groups),
            };
            self.table(Some(profile), title, table)
        });
        let turning = rules.events.iter().filter_map(|card| match card.effect {
            Effect::Infect { reactions, .. } if self.type_that_plays(reactions).is_none() => {
                let title = say!(self, "rule-turned-griffon", card = card.name);
                Some(self.table(None, title, reactions))
            }
            _ => None,
        });
        of_types.chain(turning).collect()
    }

    fn table(&self, profile: Option<&'r Profile>, title: String, id: TableId) -> Reactions<'r> {
        let of_a_group = profile.is_some_and(|profile| profile.reactions != Some(id));
        let (wording, written) = (self.rows(profile), &self.rules.tables[id.index()].rows);
        let rows: Vec<&Row> = wording.playable(written).into_iter().map(|(_, row)| row).collect();
        let is_house_rule = of_a_group || written.iter().any(is_house_rule);
        let title = if is_house_rule { say!(wording, "rule-house-table", title) } else { title };
        let sentences =
            rows.iter().enumerate().map(|(index, row)| wording.row(row, index == 0)).collect();
        Reactions { title, profile, rows, sentences, is_house_rule }
    }
}

fn is_house_rule(row: &Row) -> bool {
    let is_added = |query: Query| match query {
        Query::Holds(condition) => matches!(condition, Condition::Alerted | Condition::Carrying),
        Query::Is(_) | Query::Compares(..) => true,
    };
    row.action.target != Target::Nearest || row.asks(is_added)
}
