//! A person's wins at one level, as typed after `--record`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::scenario::{MAX_GAMES, ScenarioError};
use crate::stats::Proportion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrackRecord {
    pub(crate) wins: Proportion,
    pub(crate) level: i32,
}

impl TrackRecord {
    /// Refuses it unless it was played at one of a ladder's levels.
    pub(super) fn check(&self, levels: RangeInclusive<i32>) -> Result<(), ScenarioError> {
        let levels = match (levels.start(), levels.end()) {
            _ if levels.contains(&self.level) => return Ok(()),
            (0, 0) => "it has only level 0".to_owned(),
            (easiest, 0) => format!("its levels go from {easiest} to 0"),
            (easiest, hardest) => format!("its levels go from {easiest} to +{hardest}"),
        };
        let problem = format!("--record {self}: this ladder has no level {:+}", self.level);
        Err(ScenarioError::new(problem).help(format!(
            "{levels}; use the scenario, --seed and --vary of the ladder that you played"
        )))
    }
}

impl FromStr for TrackRecord {
    type Err = String;

    /// Reads `7/12` or `2/5@+2`.
    fn from_str(typed: &str) -> Result<Self, String> {
        // The pages print a true minus sign, which people paste back.
        let typed = typed.replace('−', "-");
        let (score, level) = typed.split_once('@').unwrap_or((&typed, "0"));
        let count = |text: &str| text.trim().parse::<u64>().ok();
        let counts = score.split_once('/').and_then(|(wins, games)| count(wins).zip(count(games)));
        match counts.zip(level.trim().parse::<i32>().ok()) {
            None => Err("write wins/games, as in 7/12, or with a level, as in 2/5@+2".to_owned()),
            Some(((_, games), _)) if !(1..=MAX_GAMES).contains(&games) => {
                Err(format!("the games must number from 1 to {MAX_GAMES}"))
            }
            Some(((wins, games), _)) if wins > games => {
                Err("there are more wins than games: write the wins first, as in 7/12".to_owned())
            }
            Some(((wins, games), level)) => Ok(Self { wins: Proportion::new(wins, games), level }),
        }
    }
}

/// As it would be typed.
impl fmt::Display for TrackRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.wins.successes, self.wins.trials)?;
        if self.level == 0 { Ok(()) } else { write!(f, "@{:+}", self.level) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_is_read_with_or_without_its_level() {
        let cases =
            [("7/12", "7/12"), ("0/5@0", "0/5"), ("2/5@2", "2/5@+2"), ("5 / 5 @ −1", "5/5@-1")];
        for (typed, tidy) in cases {
            assert_eq!(typed.parse::<TrackRecord>().unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn what_is_no_record_is_refused() {
        for typed in ["", "7", "12/7", "0/0", "-1/5", "1/2@", "1/2@hard", "1.5/3", "1/2/3"] {
            assert!(typed.parse::<TrackRecord>().is_err(), "{typed}");
        }
    }
}
