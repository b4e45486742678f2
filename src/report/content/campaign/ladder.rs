//! The ladder that all the missions share.

use itertools::{Itertools, chain};

use super::CampaignTeller;
use crate::report::content::{Block, LevelNumber, Table, levels};
use crate::report::wording::{Games, Rate, keys, say, unless_empty};
use crate::scenario::{Change, Key};
use crate::study::{Ladder, Level, Mission};

impl CampaignTeller<'_> {
    /// The level to start each mission at.
    pub(super) fn starts(&self) -> Option<String> {
        let each = self.titles.iter().zip(self.campaign.ladders());
        let starts = each.filter(|(_, (of, _))| !of.is_one_sided).map(|(mission, (_, ladder))| {
            say!(self, "campaign-start-in", level = LevelNumber(ladder.start), mission)
        });
        let starts = unless_empty(self.and(starts));
        let starts = starts.map(|starts| say!(self, "campaign-starts", starts));
        let one_sided = self.those(self.campaign.missions.iter().map(|one| one.is_one_sided));
        let one_sided = one_sided.map(|missions| say!(self, "campaign-one-sided", missions));
        unless_empty(chain!(starts, one_sided).join(" "))
    }

    /// The one thing to play in each mission, spelt out.
    pub(super) fn to_play(&self) -> Vec<String> {
        self.remarks(self.campaign.ladders().map(|(mission, ladder)| {
            if mission.is_one_sided {
                return [say!(self, "campaign-play-own")];
            }
            let values = keys::values(mission.findings.scenario, &used(mission, ladder.advised()));
            let start = say!(self, "play-start", level = LevelNumber(ladder.start), values);
            [chain!([start], self.out_of_reach(ladder)).join(" ")]
        }))
    }

    pub(super) fn shared_ladder(&self) -> Option<Vec<Block>> {
        let (_, Ladder { levels, .. }) = self.campaign.ladders().next()?;
        let number = |level: &Level| LevelNumber(level.number);
        let set = levels::values_table(self.language, levels, number, |key| self.key_name(key));
        let mut wins = Table::of(self.language, levels);
        wins.words(say!(self, "ladder-level"), number);
        for (title, (mission, ladder)) in self.titles.iter().zip(self.campaign.ladders()) {
            wins.numbers(title.clone(), |&Level { number, .. }| {
                let is_start = number == ladder.start && !mission.is_one_sided;
                let rate = self.show(Rate(ladder.starters[0].results[&number].range));
                if is_start { format!("▸\u{a0}{rate}") } else { rate }
            });
        }
        let rule = self.shared_band.map(|band| levels::score_rule(self.language, band));
        let about = match levels.len() {
            1 => say!(self, "ladder-only-zero"),
            _ => chain!([say!(self, "campaign-ladder-about")], rule).join(" "),
        };
        let meaning =
            levels::meanings(self.language, levels, Some(self.campaign.reading)).join(" ");
        let starters = || self.campaign.ladders().flat_map(|(_, ladder)| &ladder.starters);
        let results = starters().flat_map(|starter| starter.results.values());
        let games = Games::among(results.map(|result| result.wins.trials));
        let players = self.or(starters().map(|starter| self.show(&starter.contender)).unique());
        let behind = Block::Note(say!(self, "campaign-ladder-wins", games, players));
        Some(vec![Block::Text(about), set.into(), Block::Note(meaning), wins.into(), behind])
    }

    /// Where a mission does not follow the table to the letter, or level 0 is not its own.
    pub(super) fn levels_left_out(&self) -> Vec<String> {
        self.remarks(self.campaign.ladders().map(|(mission, ladder)| {
            let (scenario, left_out) = (mission.findings.scenario, &mission.left_out);
            let figures = self.and(left_out.iter().map(|key| self.key_name(key)));
            let reversed = scenario.rules.readings.reinforcement_roll != self.campaign.reading;
            let zero = used(mission, ladder.level(0).expect("level 0 is there"));
            let changes = zero.iter().any(Change::is_real).then(|| keys::changes(scenario, &zero));
            chain!(
                (!left_out.is_empty()).then(|| say!(self, "campaign-unused", figures, reversed)),
                changes.map(|changes| say!(self, "campaign-own-values", changes)),
            )
        }))
    }

    /// As the first mission that uses the key calls it.
    fn key_name(&self, key: &Key) -> String {
        let user = self.campaign.missions.iter().find(|one| !one.left_out.contains(key));
        keys::short_key(user.map_or(self.scenario, |one| one.findings.scenario), key)
    }
}

/// The values that a level sets in a mission.
fn used(mission: &Mission<'_>, level: &Level) -> Vec<Change> {
    level.values.iter().filter(|value| !mission.left_out.contains(&value.key)).cloned().collect()
}
