//! All that polars writes. Here are a folder's CSV files: which commands write each, and its rows.

mod games_file;
mod sheet;

use std::io;

pub(crate) use games_file::{GamesTable, is_games_file};
pub(crate) use sheet::CsvStyle;
use sheet::Rows;

use super::rows::{Form, campaign, comparison, duel, ladder, players, sensitivity, tuning};
use crate::report::File;
use crate::rules::words;
use crate::study::{Campaign, Findings, Question};

words!(
    /// A CSV file of one scenario's results.
    Csv {
        Summary = "summary.csv",
        Reinforcements = "reinforcements.csv",
        Bonus = "bonus.csv",
        Losses = "losses.csv",
        Changes = "changes.csv",
        Curves = "curves.csv",
        Skill = "skill.csv",
        Duel = "duel.csv",
        Ladder = "ladder.csv",
        Tune = "tune.csv",
        Swings = "sensitivity.csv",
        Settings = "settings.csv",
        Robustness = "robustness.csv",
    }
);

impl Csv {
    pub(crate) fn written_by(question: Question) -> &'static [Self] {
        use Csv::*;
        match question {
            Question::Report => &Self::ALL,
            Question::Run => &[Summary, Reinforcements, Bonus, Losses],
            Question::Compare => &[Summary, Reinforcements, Bonus, Losses, Changes],
            Question::Duel => &[Duel],
            Question::Ladder => &[Ladder],
            Question::Tune => &[Tune],
            Question::Sensitivity => &[Swings, Settings, Robustness],
            Question::Replay => &[],
        }
    }

    /// None if the findings lack that part.
    fn rows<'f>(self, all: &'f Findings<'_>) -> Option<Rows<'f>> {
        let compared = all.comparison.as_ref();
        Some(match self {
            Self::Summary => Box::new(comparison::summary(compared?)),
            Self::Reinforcements => Box::new(comparison::reinforcements(compared?)),
            Self::Bonus => Box::new(comparison::bonuses(compared?)),
            Self::Losses => Box::new(comparison::losses(compared?)),
            Self::Changes => Box::new(comparison::changes(compared?)),
            Self::Curves => Box::new(comparison::curves(&all.curves)),
            Self::Skill => Box::new(players::skill(all)),
            Self::Duel => Box::new(duel::games(all.duel.as_ref()?)),
            Self::Ladder => Box::new(ladder::levels(all.ladder.as_ref()?)),
            Self::Tune => Box::new(tuning::targets(all, Form::Csv)?.into_iter()),
            Self::Swings => Box::new(sensitivity::swings(all.sensitivity.as_ref()?)),
            Self::Settings => Box::new(sensitivity::settings(all.spread()?)),
            Self::Robustness => Box::new(sensitivity::robustness(all.spread()?)),
        })
    }

    /// The columns of a file that has no row to take them from, if that can happen to it.
    fn bare_header(self) -> Option<&'static str> {
        Some(match self {
            Self::Reinforcements => "variant policy figure reinforcements games",
            Self::Bonus => "variant policy bonus tests share exact_share",
            Self::Losses => "variant policy task games",
            Self::Changes => "variant key old new",
            Self::Settings => "games griffon_win_rate verdict",
            Self::Swings => {
                "key assumed low high policy games griffon_win_rate_at_low \
                 griffon_win_rate_at_high swing swing_low swing_high"
            }
            Self::Robustness => {
                "variant settings effect same_sign_share no_effect_share effect_min effect_p05 \
                 effect_median effect_p95 effect_max effect_games reversal_share unclear_share \
                 steadiness"
            }
            _ => return None,
        })
    }
}

pub(crate) fn files(findings: &Findings<'_>, style: CsvStyle) -> io::Result<Vec<File>> {
    let file = |csv: &Csv| {
        let bytes = style.spell(csv.rows(findings)?, csv.bare_header());
        Some(bytes.map(|bytes| (csv.to_string(), bytes)))
    };
    Csv::written_by(findings.question).iter().filter_map(file).collect()
}

pub(crate) const CAMPAIGN_CSV: [&str; 2] = ["campaign.csv", "ladder.csv"];

pub(crate) fn campaign_files(of: &Campaign<'_>, style: CsvStyle) -> io::Result<Vec<File>> {
    let rows: [Rows<'_>; 2] = [Box::new(campaign::rows(of)), Box::new(campaign::levels(of))];
    let file = |(name, rows): (&str, _)| Ok((name.to_owned(), style.spell(rows, None)?));
    CAMPAIGN_CSV.into_iter().zip(rows).map(file).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;
    use crate::sim::Unwatched;
    use crate::study::{Plan, Request, Study};

    #[test]
    fn a_file_has_the_same_columns_with_rows_and_with_none() {
        let scenario = Scenario::load("laboratory", &["training.games=0"]).unwrap();
        let request = Request { games: Some(2), ..Request::default() };
        let study = Study::new(&scenario, &request, &Unwatched).unwrap();
        let findings = Plan::report(&study, None).unwrap().carry_out(&study).unwrap();
        for csv in Csv::ALL.into_iter().filter(|csv| csv.bare_header().is_some()) {
            let spelt = |rows: usize| {
                let rows = Box::new(csv.rows(&findings).unwrap().take(rows));
                String::from_utf8(CsvStyle::Standard.spell(rows, csv.bare_header()).unwrap())
                    .unwrap()
            };
            let (bare, full) = (spelt(0), spelt(1));
            let (header, _) = full.split_once('\n').unwrap();
            // A scenario's own keys, which have dots, come with the rows.
            let fixed: Vec<&str> = header.split(',').filter(|name| !name.contains('.')).collect();
            assert_eq!((bare, full.lines().count()), (fixed.join(",") + "\n", 2), "{csv}");
        }
    }
}
