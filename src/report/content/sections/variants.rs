//! What each variant changes.

use derive_more::Deref;
use itertools::{Itertools, chain};

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Mark, Unit, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Games, OrBlank, Points, PointsInterval, Rate};
use crate::report::wording::{capitalise, keys, players::label, say, unless_empty};
use crate::study::{Cell, Comparison, Difference, Question, VariantResult};

/// Beyond this many variants, only the largest effects get a sentence, and one player a row.
const IN_FULL: usize = 24;
const LARGEST: usize = 5;
/// The variants that a report leads with.
const WEIGHTIEST: usize = 3;

#[derive(Deref)]
struct Variants<'f> {
    #[deref]
    teller: Teller<'f>,
    all: &'f Comparison,
}

impl Teller<'_> {
    pub(crate) fn variants(&self) -> Option<Vec<Block>> {
        let variants = Variants { teller: *self, all: self.comparison? };
        let named = self.scenario.variant_names().len();
        match (self.findings.question, variants.all.variants.len() > 1) {
            (Question::Compare, true) => Some(variants.as_answer()),
            (Question::Report, true) => Some(variants.in_report()),
            // The workbench tells an answer before its variants have played.
            (Question::Report, false) if variants.all.skipped.len() < named => None,
            (Question::Compare | Question::Report, false) => {
                let told = chain!(variants.skipped(), [say!(self, "variants-none")]);
                Some(told.map(Block::Text).collect())
            }
            _ => None,
        }
    }

    pub(crate) fn variants_in_brief(&self) -> Option<Vec<Block>> {
        let all = self.comparison.filter(|all| all.variants.len() > 1)?;
        Some(Variants { teller: *self, all }.weightiest())
    }
}

impl<'f> Variants<'f> {
    fn as_answer(&self) -> Vec<Block> {
        let mut blocks = self.charts();
        blocks.extend(Block::points(self.sentences()));
        if !self.listed().is_empty() {
            blocks.push(Block::Fold(say!(self, "variants-table"), self.table()));
        }
        [blocks, self.grid(self.all).unwrap_or_default()].concat()
    }

    fn in_report(&self) -> Vec<Block> {
        let mut details = vec![Block::Points(self.sentences())];
        if self.all.variants.len() - 1 > IN_FULL {
            details.extend(self.table());
        }
        let details = Block::Fold(say!(self, "variants-details"), details);
        [self.weightiest(), self.charts(), vec![details]].concat()
    }

    fn weightiest(&self) -> Vec<Block> {
        let real = self.by_effect(&self.all.variants[1..]);
        let real = real.filter(|result| direction(self.all.lead_in(result)).is_some());
        let points = real.take(WEIGHTIEST).map(|result| {
            let cell = self.all.lead_in(result);
            let (rate, points) = (Rate(cell.win_rate), Points(cell.effect()));
            say!(self, "variant-weighty", subject = self.subject(result), rate, points)
        });
        let (player, rate) = (&self.all.best().contender, Rate(self.all.best().win_rate));
        let Some(points) = Block::points(points.collect()) else {
            return vec![Block::Text(say!(self, "variants-none-real", player))];
        };
        vec![Block::Text(say!(self, "variants-weightiest", player, rate)), points]
    }

    /// The variants that are told one by one: all but the points of a grid of several keys.
    fn listed(&self) -> &'f [VariantResult] {
        if self.all.sweeps.len() > 1 { self.all.named() } else { &self.all.variants[1..] }
    }

    /// Those that move the baseline's best player most come first.
    fn by_effect(&self, among: &'f [VariantResult]) -> impl Iterator<Item = &'f VariantResult> {
        let size = |result: &VariantResult| self.all.lead_in(result).effect().abs();
        among.iter().sorted_by(|a, b| size(b).total_cmp(&size(a)))
    }

    /// None for a variant that changes no game, as one does of a rule that the mission never meets.
    fn moved(&self, result: &VariantResult) -> Option<Difference> {
        self.all.lead_in(result).difference.filter(|shift| shift.changed_games > 0)
    }

    fn skipped(&self) -> impl Iterator<Item = String> {
        let titles = self.all.skipped.iter().map(|name| self.scenario.variant_title(name));
        let skipped = titles.map(move |name| say!(self, "variant-skipped", name));
        skipped.chain(keys::left_out(self.scenario, &self.all.left_out))
    }

    fn is_named(&self, result: &VariantResult) -> bool {
        self.all.named().iter().any(|named| std::ptr::eq(named, result))
    }

    /// A point of a grid is called by its values.
    fn name(&self, result: &VariantResult) -> String {
        if std::ptr::eq(result, self.all.baseline()) {
            say!(self, "variant-baseline")
        } else if self.is_named(result) {
            self.show(&result.variant.name)
        } else {
            capitalise(&keys::values(self.scenario, &result.variant.changes))
        }
    }

    /// A variant's name with what it changes.
    fn subject(&self, result: &VariantResult) -> String {
        let changes = keys::changes(self.scenario, &result.variant.changes);
        match self.is_named(result) {
            true => say!(self, "variant-subject", name = result.variant.name, changes),
            false => capitalise(&changes),
        }
    }

    fn sentences(&self) -> Vec<String> {
        let (listed, is_cut) = (self.listed(), self.listed().len() > IN_FULL);
        let told = match is_cut {
            true => self.by_effect(listed).take(LARGEST).collect_vec(),
            false => listed.iter().collect_vec(),
        };
        let told = told.iter().map(|one| chain!([self.effect(one)], self.remarks(one)).join(" "));
        let cut = is_cut.then(|| say!(self, "variants-cut", variants = listed.len()));
        chain!(told, cut, self.never_rolled(), self.skipped()).collect()
    }

    fn effect(&self, result: &VariantResult) -> String {
        if !result.variant.differs() {
            return say!(self, "variant-own", name = self.name(result));
        }
        let (subject, player) = (self.subject(result), &self.all.best().contender);
        let Some(Difference { estimate, is_real, .. }) = self.moved(result) else {
            return say!(self, "variant-idle", subject, player);
        };
        say!(
            self,
            "variant-effect",
            subject,
            player,
            real = is_real,
            rises = estimate.value > 0.0,
            before = Rate(self.all.best().win_rate),
            after = Rate(self.all.lead_in(result).win_rate),
            points = Points(estimate.value),
            confidence = self.confidence,
            range = PointsInterval(estimate),
        )
    }

    /// What following one player would hide: others who move otherwise, and a new verdict.
    fn remarks(&self, result: &VariantResult) -> impl Iterator<Item = String> {
        let lead = direction(self.all.lead_in(result));
        let differs = |cell: &&Cell| direction(cell).is_some() && direction(cell) != lead;
        let others = self.and(result.cells.iter().filter(differs).map(|cell| {
            say!(self, "variant-other", player = cell.contender, points = Points(cell.effect()))
        }));
        let (before, after) = (self.all.baseline().judgement, result.judgement);
        let (player, verdict) = (&result.best().contender, after.verdict);
        chain!(
            unless_empty(others).map(|others| say!(self, "variant-others", others)),
            (after.best != before.best).then(|| say!(self, "variant-new-best", player)),
            (verdict != before.verdict).then(|| say!(self, "variant-new-verdict", verdict, player)),
        )
    }

    /// The reinforcement thresholds that variants change, and that no game rolled against.
    fn never_rolled(&self) -> Option<String> {
        let changes = self.all.variants.iter().flat_map(|result| &result.variant.changes);
        let changed = changes.filter(|change| change.is_real()).map(|change| &change.key).unique();
        let is_idle = |kind: &str| {
            let is_varied =
                self.all.sweeps.iter().any(|one| keys::reinforced(&one.key) == Some(kind));
            (is_varied || self.scenario.rules.scorpion_types().any(|fielded| fielded.key == kind))
                && self.all.cells().all(|cell| cell.reinforcement_rolls(kind) == 0)
        };
        let idle = changed.filter(|key| keys::reinforced(key).is_some_and(is_idle));
        let keys = unless_empty(self.and(idle.map(|key| keys::key(self.scenario, key))))?;
        Some(say!(self, "variant-never-rolled", keys))
    }

    fn charts(&self) -> Vec<Block> {
        let any_moved = self.all.named().iter().any(|one| self.moved(one).is_some());
        let curve = (self.all.sweeps.len() == 1).then(|| self.curve(self.all, ChartName::Curve));
        chain!(any_moved.then(|| self.effects()), curve).map(Block::from).collect()
    }

    fn effects(&self) -> Chart {
        let (named, best) = (self.all.named(), self.all.best());
        let shift = |result| Some((result, self.moved(result)?.estimate));
        let mut shifts = self.by_effect(named).take(IN_FULL).filter_map(shift).collect_vec();
        shifts.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        let lanes = shifts.iter().map(|&(result, shift)| Lane {
            label: self.name(result),
            note: self.show(Points(shift.value)),
            marks: vec![Mark::Interval(shift, palette::of_policy(best.contender.policy))],
        });
        let ends = shifts.iter().flat_map(|(_, shift)| [shift.low, shift.high]);
        let axis = Axis::fitting(say!(self, "axis-change"), Unit::Points, ends);
        let (games, confidence) = (Games::of(self.all.games), self.confidence);
        let (player, rate) = (&best.contender, Rate(best.win_rate));
        Chart {
            name: ChartName::Variants,
            title: say!(self, "variants-chart", cut = named.len() > IN_FULL, shown = IN_FULL),
            subtitle: say!(self, "variants-chart-about", games, player, rate, confidence),
            legend: Vec::new(),
            body: Body::lanes(axis, Some(0.0), lanes),
        }
    }

    /// Each variant's best player comes first, beside its name and the verdict on it.
    fn table(&self) -> Vec<Block> {
        let players = if self.listed().len() > IN_FULL { 1 } else { usize::MAX };
        let rows = chain!([self.all.baseline()], self.listed()).flat_map(|result| {
            let mut cells = result.cells.iter().collect_vec();
            cells[..=result.judgement.best].rotate_right(1);
            let mut head = Some(result);
            cells.into_iter().take(players).map(move |cell| (head.take(), cell))
        });
        let shift = |cell: &Cell| cell.difference;
        let range = say!(self, "column-range", confidence = self.confidence);
        let effect = |Difference { changed_games, is_real, .. }| {
            say!(self, "variant-is-real", changed = changed_games > 0, real = is_real)
        };
        let mut table = Table::of(self.language, rows);
        table.words(say!(self, "column-variant"), |(head, _)| {
            OrBlank(head.map(|result| self.name(result)))
        });
        table.words(say!(self, "column-player"), |(_, cell)| label(self.language, &cell.contender));
        table.words(say!(self, "column-verdict"), |(head, _)| {
            OrBlank(head.map(|result| result.judgement.verdict))
        });
        table.numbers(say!(self, "column-wins"), |(_, cell)| Rate(cell.win_rate));
        table.numbers(say!(self, "column-change"), |(_, cell)| {
            OrBlank(shift(cell).map(|shift| Points(shift.estimate.value)))
        });
        table
            .numbers(range, |(_, cell)| OrBlank(shift(cell).map(|by| PointsInterval(by.estimate))));
        table.words(say!(self, "column-effect"), |(_, cell)| OrBlank(shift(cell).map(effect)));

        let fewest = self.all.cells().map(|cell| cell.tally.games()).min().unwrap_or(0);
        let (games, stopped) = (Games::of(self.all.games), fewest < self.all.games);
        let about = say!(self, "variants-table-about", games, stopped, fewest = Games::of(fewest));
        vec![table.into(), Block::Note(about)]
    }
}

/// Whether the win rate rises, if it moves by more than luck.
fn direction(cell: &Cell) -> Option<bool> {
    cell.difference.filter(|shift| shift.is_real).map(|shift| shift.estimate.value > 0.0)
}
