//! The games that players learn from, and the tests of what they have learnt.

use std::ops::Range;
use std::slice;

use rayon::prelude::*;

use super::monitor::{Interrupted, Stage};
use super::score::Score;
use super::simulator::{Matchup, Simulator};
use super::team::{portion, share_out};
use crate::game::DiceSeries;
use crate::player::{Part, Player, Trainer};
use crate::rules::{Rules, ScriptId, Side};

/// A batch is played in this many parts, whatever the number of threads.
const PARTS: u64 = 8;
/// A training's budget for each of its games, in orders weighed. A game of the laboratory takes
/// under half of it. Where games take more, as in a crowd, only as many are played as it pays for.
const WORK_PER_GAME: u64 = 3000;
/// The most games that each of two players plays in a test.
const TEST_GAMES: u64 = 1000;
/// A player is clearly better if McNemar's test gives less than this.
const CLEAR: f64 = 0.15;

/// Two sides that have learnt together.
pub struct SelfPlay<'r> {
    pub pair: Matchup<'r>,
    /// Whether the opponent does clearly better than the reaction tables against these Griffons.
    pub has_learnt: bool,
}

impl Simulator<'_> {
    /// The player that `games` games make of a script. They go round the settings, of which there
    /// is at least one. It has no weights, and just follows the script, unless they are clearly better.
    pub fn train(
        self,
        settings: &[&Rules],
        script: ScriptId,
        games: u64,
    ) -> Result<Player, Interrupted> {
        let simulator = Self { series: DiceSeries::Training, ..self };
        let scripted = Matchup::solo(settings[0], &Player::scripted(script));
        let (mut practice, tests) = with_tests(games);
        let test = |matchup: &Matchup<'_>| simulator.test(matchup, settings, tests.clone());
        let learn = |start: &Player, games: Range<u64>| {
            let start = &Matchup::solo(settings[0], start);
            let trained = simulator.practise(start, settings, &[Side::Griffon], games)?;
            Ok((test(&trained)?, trained.player))
        };
        let mut start = scripted.player.clone();
        // Hiding pays only once all do it, so a learner that begins by fighting seldom finds it.
        if !settings[0].mission.has_tasks() {
            let heat = portion(&practice, 0, 4);
            let bold = learn(&start, heat.clone())?;
            let wary = learn(&start.wary(settings[0]), heat.clone())?;
            start = if is_better(&wary.0, &bold.0) { wary.1 } else { bold.1 };
            practice.start = heat.end;
            self.monitor.begin(Stage::Training, None);
        }
        let (won, player) = learn(&start, practice)?;
        Ok(if is_better(&won, &test(&scripted)?) { player } else { scripted.player })
    }

    /// Has both sides learn at once, from nothing but a script and the tables. The Griffons just
    /// follow the script unless they are clearly better.
    pub fn self_play<'r>(
        self,
        settings: &[&'r Rules],
        script: ScriptId,
        games: u64,
    ) -> Result<SelfPlay<'r>, Interrupted> {
        let simulator = Self { series: DiceSeries::SelfPlay, ..self };
        let start = Matchup::solo(settings[0], &Player::scripted(script));
        let (practice, tests) = with_tests(games);
        let trained = simulator.practise(&start, settings, &Side::ALL, practice)?;
        let test = |matchup: &Matchup<'_>| simulator.test(matchup, settings, tests.clone());
        let scripted = Matchup { player: start.player, ..trained.clone() };
        let (new, old) = (test(&trained)?, test(&scripted)?);
        let (pair, won) = if is_better(&new, &old) { (trained, new) } else { (scripted, old) };
        let has_learnt = is_better(&test(&Matchup::solo(pair.rules, &pair.player))?, &won);
        Ok(SelfPlay { pair, has_learnt })
    }

    /// Has one side train again against the other, which is held fixed. None unless it clearly gains.
    pub fn best_reply<'r>(
        self,
        start: &Matchup<'r>,
        side: Side,
        games: u64,
    ) -> Result<Option<Matchup<'r>>, Interrupted> {
        let simulator = Self { series: DiceSeries::BestReply, ..self };
        let (settings, (practice, tests)) = (slice::from_ref(&start.rules), with_tests(games));
        let reply = simulator.practise(start, settings, &[side], practice)?;
        let test = |matchup: &Matchup<'_>| simulator.test(matchup, settings, tests.clone());
        let (new, old) = (test(&reply)?, test(start)?);
        let gains =
            if side == Side::Griffon { is_better(&new, &old) } else { is_better(&old, &new) };
        Ok(gains.then_some(reply))
    }

    /// Plays some games, which the settings share out.
    fn test(
        self,
        matchup: &Matchup<'_>,
        settings: &[&Rules],
        games: Range<u64>,
    ) -> Result<Score, Interrupted> {
        let mut score = Score::default();
        for (at, rules) in (0..).zip(settings) {
            let games = portion(&games, at, settings.len() as u64);
            score.append(self.score(&matchup.by(rules), games)?);
        }
        Ok(score)
    }

    /// Has one side learn while the other plays on as it does, or both at once. The games go round
    /// the settings.
    pub fn practise<'r>(
        self,
        matchup: &Matchup<'r>,
        settings: &[&Rules],
        learning: &[Side],
        games: Range<u64>,
    ) -> Result<Matchup<'r>, Interrupted> {
        let count = games.end - games.start;
        let seats = settings.iter().map(|rules| matchup.by(rules).seat()).collect();
        let mut trainer = Trainer::new(seats, learning);
        // More games go to more batches and to longer ones alike. Short ones are mostly noise.
        let batches = (count.isqrt() * 13 / 10).min(4 + count / 80);
        let mut work_per_game = WORK_PER_GAME;
        for index in 0..batches {
            let planned = portion(&games, index, batches);
            let played = ((planned.end - planned.start) * WORK_PER_GAME).div_ceil(work_per_game);
            let play = |part: usize| {
                self.monitor.check()?;
                let [planned, numbers] = [&planned, &(planned.start..planned.start + played)]
                    .map(|all| portion(all, part as u64, PARTS));
                self.monitor.advance(planned.end - planned.start);
                Ok(trainer.play(numbers.map(|number| self.game(number))))
            };
            let play_all = |parts: Range<u64>| {
                let parts = (parts.start as usize..parts.end as usize).into_par_iter();
                parts.with_max_len(1).map(play).collect::<Result<Vec<Part>, _>>()
            };
            let batch = share_out(self.monitor, 0..PARTS, play_all)?;
            let work: u64 = batch.iter().map(|part| part.work).sum();
            work_per_game = (work / played.max(1)).max(WORK_PER_GAME);
            trainer.update(&batch, index as f32 / batches as f32);
        }
        let weights = trainer.into_weights();
        let player = Player { weights: weights[Side::Griffon].clone(), ..matchup.player };
        Ok(Matchup { rules: matchup.rules, player, opponent: weights[Side::Scorpion].clone() })
    }
}

/// The numbers of the games to learn from, and of those that are kept for tests.
fn with_tests(games: u64) -> (Range<u64>, Range<u64>) {
    let tests = (games / 8).min(TEST_GAMES);
    let end = 1 + games - 2 * tests;
    (1..end, end..end + tests)
}

/// Whether the Griffons clearly win more of the same games in `new` than in `old`.
fn is_better(new: &Score, old: &Score) -> bool {
    let paired = new.against(old);
    paired.gain() > 0.0 && paired.mcnemar() < CLEAR
}
