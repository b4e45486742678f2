//! What can stand in a message, and how each language writes it.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use itertools::Itertools;

use super::Language;
use super::catalogue::{Argument, say};
use crate::board::Square;
use crate::rules::{AbilityChoice, AbilityLevel, Condition, Mode, Name, Quantity, Reading, Side};
use crate::stats::{Confidence, Estimate};

/// A number with N places after the mark, as in `2.50`.
pub(crate) struct Decimal(pub(crate) f64, pub(crate) usize);

/// A measured fraction, as in `35%`. Only none is `0%`, and only all is `100%`.
pub(crate) struct Percent(pub(crate) f64);

impl Percent {
    pub(crate) fn of(part: u64, whole: u64) -> Self {
        Self(part as f64 / whole as f64)
    }
}

/// The same, with a decimal if it is known to half a point.
pub(crate) struct Rate(pub(crate) Estimate);

/// A small measured fraction, as in `0.27%`.
pub(crate) struct FinePercent(pub(crate) f64);

/// A share of a few cases, as in `7.5%`. It is rounded down, so that `100%` means all of them.
pub(crate) struct Share(pub(crate) f64);

/// A fraction that the user chose, with no needless digit, as in `7%`.
pub(crate) struct RoundPercent(pub(crate) f64);

/// A difference of fractions, as in `+2.4` and `-37`. Only an exact zero is `0`.
pub(crate) struct Points(pub(crate) f64);

/// The interval of a rate, as in `33 to 36%`.
pub(crate) struct Interval(pub(crate) Estimate);

/// The interval of a difference, as in `-0.3 to +2.4`.
pub(crate) struct PointsInterval(pub(crate) Estimate);

/// A value, or nothing in its place.
pub(crate) struct OrBlank<T>(pub(crate) Option<T>);

/// A number of games with its noun, as in `2,000 games` and `500 to 2,000 games`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Games {
    least: u64,
    most: u64,
}

impl Games {
    pub(crate) fn of(games: u64) -> Self {
        Self { least: games, most: games }
    }

    pub(crate) fn among(counts: impl Iterator<Item = u64>) -> Self {
        let (least, most) = counts.minmax().into_option().unwrap_or_default();
        Self { least, most }
    }
}

/// The fraction in per cent, without the noise of binary fractions.
pub(crate) fn hundredths(fraction: f64) -> f64 {
    (fraction * 1e8).round() / 1e6
}

/// The places that an estimate's range leaves any meaning to.
fn places(estimate: Estimate) -> usize {
    usize::from(estimate.high - estimate.low <= 0.01)
}

impl Language {
    /// As in `a, b and c`.
    pub(crate) fn and(self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.list(items, |first, last| say!(self, "list-and", first, last))
    }

    /// As in `a, b or c`.
    pub(crate) fn or(self, items: impl IntoIterator<Item = impl Argument>) -> String {
        self.list(items, |first, last| say!(self, "list-or", first, last))
    }

    fn list(
        self,
        items: impl IntoIterator<Item = impl Argument>,
        join: impl Fn(String, String) -> String,
    ) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| self.show(item)).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => join(items.join(", "), last),
            last => last.unwrap_or_default(),
        }
    }

    /// A measured fraction, which does not pass for none or for all unless it is.
    fn measured(self, fraction: f64, places: usize) -> String {
        let step = 0.1_f64.powi(places as i32);
        let margin = hundredths(fraction.min(1.0 - fraction));
        if margin == 0.0 || margin > step / 2.0 {
            let places = if margin == 0.0 { 0 } else { places };
            return self.per_cent(Decimal(100.0 * fraction, places));
        }
        let over = fraction > 0.5;
        let bound = self.per_cent(Decimal(if over { 100.0 - step } else { step }, places));
        say!(self, "nearly", over, bound)
    }

    fn per_cent(self, number: impl Argument) -> String {
        say!(self, "per-cent", number)
    }
}

/// Says how the values of some types stand in a message.
macro_rules! arguments {
    ($($($kind:ty),+ => |$item:pat_param, $language:pat_param| $value:expr;)+) => {$($(
        impl $crate::wording::Argument for $kind {
            fn value(&self, $language: $crate::wording::Language) -> fluent_bundle::FluentValue<'_> {
                let $item = self;
                $value.into()
            }
        }
    )+)+};
}
pub(crate) use arguments;

arguments! {
    u8, u16, u32, u64, usize, i8, i16, i32, i64, f64 => |&number, _| number;
    // A message chooses between `[yes]` and `[no]`.
    bool => |&holds, _| if holds { "yes" } else { "no" };
    // A number that may not be known: a message chooses `[unknown]`, or a plural.
    Option<usize> => |number, _| number.map_or("unknown".into(), FluentValue::from);
    str => |text, _| text;
    String => |text, _| text.as_str();
    // A message has a case for each word.
    AbilityChoice, AbilityLevel, Condition, Mode, Quantity, Reading, Side => |word, _| word.word();
    Square => |square, _| square.to_string();
    Name => |name, language| language.name(name);
    Decimal => |&Decimal(number, places), _| {
        let options =
            FluentNumberOptions { minimum_fraction_digits: Some(places), ..Default::default() };
        // The plural follows the digits that are shown.
        FluentNumber::new(format!("{number:.places$}").parse().unwrap_or(number), options)
    };
    Percent => |&Percent(fraction), language| language.measured(fraction, 0);
    Rate => |&Rate(rate), language| language.measured(rate.value, places(rate));
    FinePercent => |&FinePercent(fraction), language| language.per_cent(Decimal(100.0 * fraction, 2));
    Share => |&Share(share), language| language.per_cent((10.0 * hundredths(share)).floor() / 10.0);
    Confidence => |confidence, language| language.per_cent(confidence.level());
    Games => |&Games { least, most }, language| match least == most {
        true => say!(language, "games", games = most),
        false => say!(language, "games-between", least, most),
    };
    RoundPercent => |&RoundPercent(fraction), language| language.per_cent(hundredths(fraction));
    Points => |&Points(difference), language| {
        let size = 100.0 * difference.abs();
        let size = language.show(Decimal(size, usize::from(size < 9.95)));
        match difference {
            0.0 => "0".to_owned(),
            ..0.0 => format!("-{size}"),
            _ => format!("+{size}"),
        }
    };
    Interval => |&Interval(rate), language| {
        let [low, high] = [rate.low, rate.high].map(|end| Decimal(100.0 * end, places(rate)));
        say!(language, "range", low, high = language.per_cent(high))
    };
    PointsInterval => |&PointsInterval(Estimate { low, high, .. }), language| {
        say!(language, "range", low = Points(low), high = Points(high))
    };
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, language: Language) -> FluentValue<'_> {
        (**self).value(language)
    }
}

impl<T: Argument> Argument for OrBlank<T> {
    fn value(&self, language: Language) -> FluentValue<'_> {
        self.0.as_ref().map_or("".into(), |value| value.value(language))
    }
}
