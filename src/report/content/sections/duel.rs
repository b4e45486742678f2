//! The Virtual Player beside an opponent that thinks.

use itertools::{Itertools, chain};

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, palette};
use crate::report::content::{Block, LevelNumber, Teller};
use crate::report::wording::values::{Decimal, Games, Percent, Points, PointsInterval, Rate};
use crate::report::wording::{provisions, say, spaced};
use crate::rules::{Rules, Side};
use crate::study::{Duel, DuelSpread, Leg, Standing};

impl Teller<'_> {
    /// Whether solo is easier than facing a friend, and the level that makes up for it.
    pub(crate) fn against_a_friend(&self) -> Option<String> {
        let duel = self.findings.duel.as_ref().filter(|_| !self.is_mission_to_blame())?;
        if !duel.has_learnt() && !duel.is_one_sided() {
            return Some(say!(self, "duel-unlearnt"));
        }
        let standing = if duel.is_one_sided() { "one-sided" } else { duel.standing().word() };
        let [solo, thinking] = [duel.solo, duel.thinking].map(|leg| Rate(leg.win_rate));
        let differs = matches!(duel.standing(), Standing::Weaker | Standing::Stronger);
        let ladder = self.findings.ladder.as_ref().filter(|_| differs && !duel.is_one_sided());
        let par = ladder.map(|ladder| match duel.par(ladder) {
            Some(0) => say!(self, "duel-par-own"),
            Some(level) => say!(self, "duel-par", level = LevelNumber(level)),
            None => say!(self, "duel-no-par"),
        });
        Some(chain!([say!(self, "duel-answer", standing, solo, thinking)], par).join(" "))
    }

    pub(crate) fn duel(&self) -> Option<Vec<Block>> {
        let mut blocks = self.duel_in_brief()?;
        let details = Block::Fold(say!(self, "opening-sure"), blocks.split_off(1));
        blocks.extend([self.duel_chart(self.findings.duel.as_ref()?).into(), details]);
        Some(blocks)
    }

    pub(crate) fn duel_in_brief(&self) -> Option<Vec<Block>> {
        let duel = self.findings.duel.as_ref()?;
        let [griffon, scorpion] =
            Side::ALL.map(|side| Percent(duel.best_replies[side].wins.rate()));
        let (difference, range) = (Points(duel.difference.value), PointsInterval(duel.difference));
        let settled = duel.is_settled();
        let doubt = say!(self, "duel-doubt", difference, range, griffon, scorpion, settled);
        // Count the side that the answer has taken, even where most other guesses go against it.
        let spread = duel.spread.and_then(|DuelSpread { settings, weaker, stronger }| {
            let (weaker, count) = match duel.standing() {
                Standing::Weaker => (true, weaker),
                Standing::Stronger => (false, stronger),
                Standing::Even | Standing::Undecided => return None,
            };
            Some(say!(self, "duel-spread", settings, weaker, count))
        });
        let told = chain!(self.opponent(), self.worth(duel)).join(" ");
        Some(vec![Block::Text(told), Block::Note(chain!([doubt], spread).join(" "))])
    }

    /// What the thinking opponent has, and what of the Virtual Player's it goes without.
    fn opponent(&self) -> Option<String> {
        let means = |rules: &Rules| {
            let means = [
                ("hand", rules.action_cards.scorpions && rules.action_cards.hand > 0),
                ("test", rules.card_test.threshold.0 > 0),
                ("reinforcements", provisions::returning(rules).next().is_some()),
                ("events", rules.events.iter().any(|card| card.deck == Side::Scorpion)),
            ];
            let means = means.into_iter().filter(|&(_, has)| has);
            let later = rules.reserve() & rules.force(Side::Scorpion);
            let waves = rules.mission.groups.iter().filter(|group| group.figures.meets(later));
            let waves = waves.map(|group| say!(self, "duel-wave", name = spaced(&group.key)));
            means.map(|(means, _)| say!(self, "duel-means", means)).chain(waves).collect_vec()
        };
        let has = means(&self.scenario.two_player_game(&[]).ok()?.rules);
        let lacks = means(&self.scenario.rules).into_iter().filter(|one| !has.contains(one));
        let sentences = [(true, self.and(&has)), (false, self.and(lacks))].into_iter();
        let sentences = sentences.filter(|(_, means)| !means.is_empty());
        let sentences = sentences.map(|(has, means)| say!(self, "duel-has", has, means));
        Some(chain!([say!(self, "duel-about")], sentences).join(" "))
    }

    /// What each step of the walk is worth to the Scorpions, where its two ranges lie apart.
    fn worth(&self, duel: &Duel) -> Vec<String> {
        let sentence = |((_, before), (step, after)): ((&str, Leg), (&str, Leg))| {
            // The first step takes something away from the Scorpions, and the others give.
            let (without, with) = if step == "tables" { (after, before) } else { (before, after) };
            let (without, with) = (without.win_rate, with.win_rate);
            let way = match (with.high < without.low, with.low > without.high) {
                (true, _) => "gains",
                (_, true) => "costs",
                _ => "unclear",
            };
            let points = Decimal(100.0 * (with.value - without.value).abs(), 0);
            say!(self, "duel-worth", step, way, points)
        };
        walk(&self.scenario.rules, duel).into_iter().tuple_windows().map(sentence).collect()
    }

    fn duel_chart(&self, duel: &Duel) -> Chart {
        let (steps, thinking) = (walk(&self.scenario.rules, duel), duel.thinking.wins);
        let lanes = steps.iter().enumerate().map(|(index, (step, leg))| {
            let solo = index + 1 == steps.len();
            let colour = match (index, solo) {
                (0, _) => palette::INDIGO,
                (_, false) => palette::MUTED,
                (_, true) => palette::WINE,
            };
            Lane::rate(self.language, say!(self, "duel-step", step, solo), leg.win_rate, colour)
        });
        let axis = Axis::whole(say!(self, "axis-win-rate"));
        Chart {
            name: ChartName::Duel,
            title: say!(self, "duel-chart"),
            subtitle: say!(self, "duel-chart-about", games = Games::of(thinking.trials)),
            legend: Vec::new(),
            body: Body::lanes(axis, Some(thinking.rate()), lanes),
        }
    }
}

/// The games from the thinking opponent's to the solo one, each under the name of its last change.
fn walk(rules: &Rules, duel: &Duel) -> Vec<(&'static str, Leg)> {
    let swap = if rules.card_test.threshold.0 > 0 { "bonus" } else { "hand" };
    let advantages = match (duel.bonus_only, provisions::returning(rules).next()) {
        (Some(bonus_only), Some(_)) => vec![(swap, bonus_only), ("reinforcements", duel.solo)],
        (Some(_), None) => vec![(swap, duel.solo)],
        (None, _) => vec![("solo", duel.solo)],
    };
    [vec![("thinking", duel.thinking), ("tables", duel.tables)], advantages].concat()
}
