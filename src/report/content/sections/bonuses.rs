//! The Virtual Player's action-point bonuses, beside their exact law.

use crate::report::content::chart::{Axis, Body, Categories, Chart, ChartName, Series, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Decimal, FinePercent, Percent, say};

impl Teller<'_> {
    pub(crate) fn bonus_in_brief(&self) -> Option<Vec<Block>> {
        let (rules, tally) = self.best().map(|best| (&best.variant.rules, &best.tally))?;
        let taken = tally.bonuses.total();
        // With a threshold of 0 the dice are rolled all the same, but there is no test.
        if taken == 0 || rules.card_test.threshold.0 == 0 {
            return None;
        }
        let passed = taken - tally.bonuses.count(0);
        let [tests, bonuses] = [taken, passed].map(|count| Decimal(tally.per_game(count), 1));
        let (share, points) =
            (Percent::of(passed, taken), Decimal(tally.bonuses.mean() * tests.0, 1));
        Some(vec![Block::Text(say!(self, "bonus", tests, bonuses, share, points))])
    }

    pub(crate) fn bonuses(&self) -> Option<Vec<Block>> {
        let (mut blocks, best) = (self.bonus_in_brief()?, self.best()?);
        let (tally, law) = (&best.tally, best.variant.rules.card_test.law());
        let tests = tally.bonuses.total();
        let last = tally.bonuses.last_above(tests / 1000).unwrap_or(0).clamp(1, 20);
        let counts = tally.bonuses.lumped_from(last);
        let categories = Categories::counts(say!(self, "axis-action-points"), last);

        let share = |count: u64| count as f64 / tests as f64;
        let per_game = |count: u64| Decimal(tally.per_game(count), 2);
        let at_least = |bonus: usize| counts[bonus..].iter().sum::<u64>();
        let mut odds = Table::of(self.language, 1..=last);
        odds.words(say!(self, "column-bonus"), |bonus| &categories.labels[bonus]);
        odds.numbers(say!(self, "column-exactly"), |bonus| FinePercent(share(counts[bonus])));
        odds.numbers(say!(self, "column-at-least"), |bonus| FinePercent(share(at_least(bonus))));
        odds.numbers(say!(self, "column-exactly-per-game"), |bonus| per_game(counts[bonus]));
        odds.numbers(say!(self, "column-at-least-per-game"), |bonus| per_game(at_least(bonus)));

        let seen: Vec<f64> = counts.iter().map(|&count| share(count)).collect();
        let mut exact = law.shares(last);
        exact.push((1.0 - exact.iter().sum::<f64>()).max(0.0));
        let axis = Axis::shares(say!(self, "axis-tests"), seen.iter().chain(&exact).copied());
        let series = vec![Series::Columns(vec![(seen, palette::TEAL)]), Series::Dots(exact)];
        let (simulated, by_law) = (say!(self, "column-simulated"), say!(self, "column-exact"));
        let chart = Chart {
            name: ChartName::Bonus,
            title: say!(self, "bonus-chart"),
            subtitle: say!(self, "bonus-chart-about", tests, player = best.contender),
            legend: vec![(simulated, palette::TEAL), (by_law, palette::INK)],
            body: Body::plot(axis, categories, series),
        };
        let [simulated, exact] = [tally.bonuses.mean(), law.mean()].map(|mean| Decimal(mean, 2));
        let means = Block::Note(say!(self, "bonus-means", simulated, exact));
        let details = vec![odds.into(), chart.into(), means];
        blocks.push(Block::Fold(say!(self, "bonus-details"), details));
        Some(blocks)
    }
}
