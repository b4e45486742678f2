//! The ladder that all the missions share.

use itertools::{Itertools, chain};

use super::CampaignTeller;
use crate::report::content::{Block, LevelNumber, Table, levels};
use crate::report::wording::{Games, Rate, keys, say, unless_empty};
use crate::scenario::{Key, Scenario};
use crate::study::{Ascent, Fit, SharedLadder};

impl CampaignTeller<'_> {
    /// The level to start each mission at.
    pub(super) fn starts(&self) -> Option<String> {
        let ascents = &self.campaign.ladder.as_ref()?.ascents;
        let starts = self.titles.iter().zip(ascents).filter(|(_, one)| !one.is_one_sided);
        let starts = self.and(starts.map(|(mission, ascent)| {
            say!(self, "campaign-start-in", level = LevelNumber(ascent.start), mission)
        }));
        let starts = unless_empty(starts).map(|starts| say!(self, "campaign-starts", starts));
        let one_sided = self.those(ascents.iter().map(|one| one.is_one_sided));
        let one_sided = one_sided.map(|missions| say!(self, "campaign-one-sided", missions));
        Some(chain!(starts, one_sided).join(" "))
    }

    /// The one thing to play in each mission, spelt out.
    pub(super) fn to_play(&self) -> Vec<String> {
        let Some(ladder) = &self.campaign.ladder else { return Vec::new() };
        let at = |level: i32| (level - ladder.levels[0].number) as usize;
        let tell = |(scenario, ascent): (&Scenario, &Ascent)| {
            let Ascent { starter, start, results, left_out, .. } = ascent;
            if ascent.is_one_sided {
                return [say!(self, "campaign-play-own")];
            }
            let mut values = ladder.levels[at(*start)].values.clone();
            values.retain(|value| !left_out.contains(&value.key));
            let (level, values) = (LevelNumber(*start), keys::values(scenario, &values));
            let fit = starter.shown_fit(results[at(starter.even.level)], scenario.fairness.band);
            let (hard, players) = (fit == Fit::HardestTooEasy, &starter.contender);
            let beyond =
                (fit != Fit::Nearest).then(|| say!(self, "ladder-out-of-reach", hard, players));
            [chain!([say!(self, "play-start", level, values)], beyond).join(" ")]
        };
        self.remarks(self.campaign.scenarios().zip(&ladder.ascents).map(tell))
    }

    pub(super) fn shared_ladder(&self) -> Option<Vec<Block>> {
        let ladder = self.campaign.ladder.as_ref()?;
        let SharedLadder { levels, ascents, reading, .. } = ladder;
        let rows = levels.iter().map(|at| (self.show(LevelNumber(at.number)), &at.values[..]));
        let (rows, values) = (rows.collect_vec(), &levels[0].values);
        let set = levels::values_table(self.language, &rows, |key| self.key_name(ladder, key));
        let mut wins = Table::of(self.language, 0..levels.len());
        wins.words(say!(self, "ladder-level"), |at| &rows[at].0);
        for (title, Ascent { start, results, is_one_sided, .. }) in self.titles.iter().zip(ascents)
        {
            wins.numbers(title.clone(), |at| {
                let mark =
                    if *start == levels[at].number && !is_one_sided { "▸\u{a0}" } else { "" };
                format!("{mark}{}", self.show(Rate(results[at].range)))
            });
        }
        let rule = self.shared_band.map(|band| levels::score_rule(self.language, band));
        let about = match levels.len() {
            1 => say!(self, "ladder-only-zero"),
            _ => chain!([say!(self, "campaign-ladder-about")], rule).join(" "),
        };
        let has_thresholds = values.iter().any(|value| keys::reinforced(&value.key).is_some());
        let meaning = has_thresholds.then(|| say!(self, "ladder-thresholds", reading));
        let meaning = chain!(meaning, levels::card_test_note(self.language, values)).join(" ");
        let results = ascents.iter().flat_map(|ascent| &ascent.results);
        let games = Games::among(results.map(|result| result.wins.trials));
        let players = self.or(ascents.iter().map(|one| self.show(&one.starter.contender)).unique());
        let behind = Block::Note(say!(self, "campaign-ladder-wins", games, players));
        Some(vec![Block::Text(about), set.into(), Block::Note(meaning), wins.into(), behind])
    }

    /// Where a mission does not follow the table to the letter, or level 0 is not its own.
    pub(super) fn levels_left_out(&self) -> Vec<String> {
        let Some(ladder) = &self.campaign.ladder else { return Vec::new() };
        let tell = |(scenario, Ascent { left_out, at_level_zero, .. }): (&Scenario, &Ascent)| {
            let figures = self.and(left_out.iter().map(|key| self.key_name(ladder, key)));
            let reversed = scenario.rules.readings.reinforcement_roll != ladder.reading;
            let changes = keys::changes(scenario, at_level_zero);
            chain!(
                (!left_out.is_empty()).then(|| say!(self, "campaign-unused", figures, reversed)),
                (!at_level_zero.is_empty()).then(|| say!(self, "campaign-own-values", changes)),
            )
        };
        self.remarks(self.campaign.scenarios().zip(&ladder.ascents).map(tell))
    }

    /// As the first mission that uses the key calls it.
    fn key_name(&self, ladder: &SharedLadder, key: &Key) -> String {
        let mut missions = self.campaign.scenarios().zip(&ladder.ascents);
        let user = missions.find(|(_, ascent)| !ascent.left_out.contains(key));
        keys::short_key(user.map_or(self.first.scenario, |(scenario, _)| scenario), key)
    }
}
