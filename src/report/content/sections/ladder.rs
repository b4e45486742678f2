//! The ladder of difficulty: its levels, and which suits whom.

use std::slice;

use itertools::{Itertools, chain};

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Mark, palette};
use crate::report::content::table::Listing;
use crate::report::content::{Block, LevelNumber, Teller, levels};
use crate::report::wording::{Games, OrBlank, Rate, capitalise, keys, players, say, unless_empty};
use crate::study::{Advice, Fit, Ladder, Level, LevelResult, Question, Starter, TrackRecord};

/// A page leaves out a look-ahead's rate that rests on fewer games. The files have it.
const FEWEST_GAMES: u64 = 100;

impl Teller<'_> {
    /// What a newcomer should play. With a person's own record, its advice stands in place of this.
    pub(crate) fn what_to_play(&self) -> Option<String> {
        let ladder = self.findings.ladder.as_ref().filter(|ladder| ladder.advice.is_none())?;
        let values = keys::values(self.scenario, &ladder.advised().values);
        let start = match ladder.has_only_level_zero() {
            true => say!(self, "play-own"),
            false => say!(self, "play-start", level = LevelNumber(ladder.start), values),
        };
        Some(self.remedy().unwrap_or_else(|| chain!([start], self.out_of_reach(ladder)).join(" ")))
    }

    /// For whom no level is fair, if that is shown of anyone.
    pub(crate) fn out_of_reach(&self, ladder: &Ladder) -> Option<String> {
        let those = |fit: Fit, hard: bool| {
            let those = ladder.starters.iter().filter(|one| one.fit == fit);
            let players = unless_empty(self.or(those.map(|one| &one.contender)))?;
            Some(say!(self, "ladder-out-of-reach", hard, players))
        };
        let sentences = chain!(those(Fit::EasiestTooHard, false), those(Fit::HardestTooEasy, true));
        unless_empty(sentences.collect_vec().join(" "))
    }

    pub(crate) fn ladder(&self) -> Option<Vec<Block>> {
        let ladder = self.findings.ladder.as_ref()?;
        let is_asked_for = self.findings.question == Question::Ladder;
        let mut blocks = [self.advice(ladder), self.suited(ladder)].concat();
        if !ladder.has_only_level_zero() || is_asked_for {
            blocks.extend([self.ladder_chart(ladder).into(), self.values_table(ladder).into()]);
            blocks.extend(self.values_note(ladder).map(Block::Note));
            let entries = self.entries_of(&ladder.levels).filter(|_| is_asked_for);
            blocks.extend(entries.map(|all| Block::Fold(say!(self, "ladder-paste"), vec![all])));
        }
        Some(blocks)
    }

    pub(crate) fn ladder_in_brief(&self) -> Option<Vec<Block>> {
        let ladder = self.findings.ladder.as_ref()?;
        let rates = if ladder.has_only_level_zero() { Vec::new() } else { self.with_rates(ladder) };
        Some([self.suited(ladder), rates].concat())
    }

    pub(crate) fn ladder_for_terminal(&self) -> Option<Vec<Block>> {
        let ladder = self.findings.ladder.as_ref()?;
        let entry = Vec::from_iter(self.entries_of(slice::from_ref(ladder.advised())));
        Some([self.advice(ladder), self.suited(ladder), self.with_rates(ladder), entry].concat())
    }

    /// A level's number, with a mark on the one to start at.
    pub(crate) fn level_label(&self, ladder: &Ladder, level: &Level) -> String {
        let start = level.number == ladder.advised().number && !ladder.has_only_level_zero();
        say!(self, "ladder-label", start, level = LevelNumber(level.number))
    }

    /// The easiest level comes first.
    pub(crate) fn values_table<'l>(&self, ladder: &'l Ladder) -> Listing<&'l Level> {
        let name = |key: &_| keys::short_key(self.scenario, key);
        levels::values_table(self.language, &ladder.levels, |at| self.level_label(ladder, at), name)
    }

    /// How to read that table.
    fn values_note(&self, ladder: &Ladder) -> Option<String> {
        let readings = ladder.levels.iter().map(|level| level.rules.readings.reinforcement_roll);
        let reading = readings.dedup().exactly_one().ok();
        let order = (!ladder.has_only_level_zero()).then(|| say!(self, "ladder-order"));
        let meanings = levels::meanings(self.language, &ladder.levels, reading);
        unless_empty(chain!(order, meanings).join(" "))
    }

    /// With no chart, the rates stand beside the values.
    fn with_rates(&self, ladder: &Ladder) -> Vec<Block> {
        let mut table = self.values_table(ladder);
        for starter in shown_starters(ladder) {
            table.numbers(players::label(self.language, &starter.contender), |level| {
                OrBlank(shown(starter, level).map(|result| Rate(result.range)))
            });
        }
        let note = chain!(self.values_note(ladder), [self.games_behind(ladder)]).join(" ");
        vec![table.into(), Block::Note(note)]
    }

    /// How to move, and the level that is fairest for each simulated player.
    fn suited(&self, ladder: &Ladder) -> Vec<Block> {
        if ladder.has_only_level_zero() {
            return vec![Block::Text(say!(self, "ladder-only-zero"))];
        }
        let fairest = ladder.starters.iter().map(|starter| {
            let Starter { contender: player, even, is_rough: rough, fit, results } = starter;
            let (fit, level, there) = (fit.word(), LevelNumber(*even), results[even]);
            let (rate, games) = (Rate(there.range), Games::of(there.wins.trials));
            capitalise(&say!(self, "ladder-fairest", fit, player, level, rate, games, rough))
        });
        let about = say!(self, "ladder-about", rule = levels::score_rule(self.language, self.band));
        vec![Block::Text(about), Block::Points(fairest.collect())]
    }

    /// The answer to `--record`.
    fn advice(&self, ladder: &Ladder) -> Vec<Block> {
        let Some(Advice { ref records, level, fit, level_low, level_high }) = ladder.advice else {
            return Vec::new();
        };
        let values = |number: i32| {
            keys::values(self.scenario, ladder.level(number).map_or(&[], |level| &level.values))
        };
        let records = records.iter().map(|&TrackRecord { wins, level }| {
            let (wins, games) = (wins.successes, Games::of(wins.trials));
            say!(self, "record", wins, games, level = LevelNumber(level), values = values(level))
        });
        let play = say!(self, "record-play", level = LevelNumber(level), values = values(level));
        let hard = fit == Fit::HardestTooEasy;
        let beyond = (fit != Fit::Nearest).then(|| say!(self, "record-out-of-reach", hard));
        let [low, high] = [level_low, level_high].map(LevelNumber);
        let (same, confidence) = (level_low == level_high, self.confidence);
        let range = (!ladder.has_only_level_zero())
            .then(|| say!(self, "record-range", same, low, high, confidence));
        vec![Block::Points(records.collect()), Block::Text(chain!([play], beyond, range).join(" "))]
    }

    /// How many games stand behind each player's rates.
    fn games_behind(&self, ladder: &Ladder) -> String {
        let played = shown_starters(ladder).map(|starter| {
            let results = ladder.levels.iter().filter_map(|level| shown(starter, level));
            (Games::among(results.map(|result| result.wins.trials)), &starter.contender)
        });
        let played = played.collect_vec();
        let mut each = played.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            let players = self.and(alike.iter().map(|&(_, player)| player));
            say!(self, "games-for", games = alike[0].0, player = players)
        });
        say!(self, "ladder-games", each = each.join(", "))
    }

    fn ladder_chart(&self, ladder: &Ladder) -> Chart {
        let lanes = ladder.levels.iter().map(|level| {
            let (mut rings, mut rates, mut notes) = (Vec::new(), Vec::new(), Vec::new());
            for (index, starter) in ladder.starters.iter().enumerate() {
                let Some(LevelResult { range, .. }) = shown(starter, level) else { continue };
                let colour = palette::of_policy(starter.contender.policy);
                if starter.even == level.number {
                    rings.push(Mark::Ring(range.value, colour));
                }
                if index < 2 && !starter.contender.policy.looks_ahead() {
                    notes.push(self.show(Rate(range)));
                }
                rates.push(Mark::Interval(range, colour));
            }
            let label = self.level_label(ladder, level);
            Lane { label, note: notes.join(" · "), marks: [rings, rates].concat() }
        });
        Chart {
            name: ChartName::Ladder,
            title: say!(self, "ladder-chart"),
            subtitle: [say!(self, "ladder-chart-about"), self.games_behind(ladder)].join(" "),
            legend: self.legend(shown_starters(ladder).map(|one| &one.contender)),
            body: Body::lanes(Axis::win_rate(self.scenario), None, lanes),
        }
    }

    /// Some levels as variants, to paste into a scenario.
    fn entries_of(&self, levels: &[Level]) -> Option<Block> {
        let is_changed = !self.scenario.overridden_values().is_empty();
        let mut entries = levels.iter().filter(|at| at.number != 0 || is_changed).map(|level| {
            let name = say!(self, "ladder-variant", level = LevelNumber(level.number));
            self.scenario.variant_entry(&name, &level.values)
        });
        Some(Block::Paste(say!(self, "paste"), unless_empty(entries.join("\n"))?))
    }
}

/// A starter's result at a level, if it is one to show.
fn shown(starter: &Starter, level: &Level) -> Option<LevelResult> {
    let result = *starter.results.get(&level.number)?;
    (!starter.contender.policy.looks_ahead() || result.wins.trials >= FEWEST_GAMES)
        .then_some(result)
}

/// Those that have a result to show.
fn shown_starters(ladder: &Ladder) -> impl Iterator<Item = &Starter> {
    ladder.starters.iter().filter(|one| ladder.levels.iter().any(|at| shown(one, at).is_some()))
}
