//! Intervals, tests, logistic regression and exact dice distributions.

mod bonus_law;
mod contrast;
mod logistic;
mod paired;
mod proportion;
mod sample;

pub use bonus_law::BonusLaw;
pub use contrast::Contrast;
pub use logistic::{LogisticRegression, Prediction};
pub use paired::{Paired, holm};
pub use proportion::Estimate;
pub use proportion::{Confidence, Proportion, log_odds, rate_of};
pub use sample::Sample;

/// The rows of `interval-cases.csv` for one method: the counts, then the two published bounds.
#[cfg(test)]
fn published_cases(method: &str) -> Vec<(Vec<u64>, f64, f64)> {
    let rows = include_str!("interval-cases.csv").lines();
    let cases: Vec<_> = rows
        .map(|row| row.split(',').collect::<Vec<_>>())
        .filter(|cells| cells[0] == method)
        .map(|cells| {
            let counts = cells[1..5].iter().filter_map(|cell| cell.parse().ok()).collect();
            (counts, cells[5].parse().unwrap(), cells[6].parse().unwrap())
        })
        .collect();
    assert!(!cases.is_empty());
    cases
}
