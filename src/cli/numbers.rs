//! Numbers on the command line, as people type them.

use std::ops::RangeInclusive;

use crate::report;
use crate::scenario::{MAX_GAMES, MAX_SEED};
use crate::wording::Language::English;

type Parsed<T> = Result<T, String>;

const MAX_THREADS: u64 = 1024;

fn whole(typed: &str, range: RangeInclusive<u64>) -> Parsed<u64> {
    let digits = typed.trim().replace(['_', ' ', '\u{a0}', '\u{202f}'], "");
    // `10.000` is ten thousand to some people and ten to others; `4.0` is four to all.
    let digits = digits.strip_suffix(".0").unwrap_or(&digits);
    if digits.contains([',', '.']) {
        return Err("a comma or a point can mean decimals or thousands; write a whole number, as in 10000 or 10_000".to_owned());
    }
    let number = digits.parse().ok().filter(|number| range.contains(number));
    let [least, most] = [range.start(), range.end()].map(|&end| English.show(end));
    number.ok_or(format!("expected a whole number from {least} to {most}"))
}

pub(super) fn games(typed: &str) -> Parsed<u64> {
    whole(typed, 1..=MAX_GAMES)
}

pub(super) fn seed(typed: &str) -> Parsed<u64> {
    whole(typed, 0..=MAX_SEED)
}

pub(super) fn threads(typed: &str) -> Parsed<usize> {
    whole(typed, 1..=MAX_THREADS).map(|threads| threads as usize)
}

/// Reads percent or points, and gives a fraction.
fn hundredths(typed: &str, range: RangeInclusive<f64>) -> Parsed<f64> {
    let digits = typed.trim().trim_end_matches('%').trim_end();
    if digits.contains(',') {
        return Err(
            "this has a decimal comma; write a point, as in 2.5, and give one number for each flag"
                .to_owned(),
        );
    }
    let number = digits.parse::<f64>().ok().filter(|number| range.contains(number));
    let number = number
        .ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))?;
    Ok((number * 1e6).round() / 1e8)
}

pub(super) fn target(typed: &str) -> Parsed<f64> {
    let target = hundredths(typed, 0.0..=100.0)?;
    if target > 0.0 && target <= 0.01 && !typed.contains('%') {
        let (typed, meant) = (typed.trim(), report::hundredths(100.0 * target));
        return Err(format!(
            "a target is in percent, and this looks like a fraction; write {meant} for {meant}%, or {typed}% if you mean that"
        ));
    }
    Ok(target)
}

pub(super) fn points(typed: &str) -> Parsed<f64> {
    hundredths(typed, 0.01..=50.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_spellings_are_read() {
        assert_eq!(["10_000", "10 000", " 10000", "10000.0"].map(games), [const { Ok(10_000) }; 4]);
        assert_eq!(["50", "50%", "50 %", "50.0"].map(target), [const { Ok(0.5) }; 4]);
        assert_eq!(
            [target("0.5%"), target("0"), target("35.1"), points("0.5")],
            [Ok(0.005), Ok(0.0), Ok(0.351), Ok(0.005)]
        );
    }

    #[test]
    fn doubtful_ones_are_refused_with_the_cause() {
        assert!(target("0.5").unwrap_err().contains("write 50 for 50%"));
        assert!(target("47,5").unwrap_err().contains("decimal comma"));
        assert!(games("10.000").unwrap_err().contains("thousands"));
        for typed in ["0", "-1", "1e3", "", "99999999999999999999999"] {
            assert!(games(typed).unwrap_err().contains("from 1 to"), "{typed}");
        }
        assert!(["nan", "inf", "101", "-5"].into_iter().all(|typed| target(typed).is_err()));
        assert!(seed("9007199254740992").is_err());
    }
}
