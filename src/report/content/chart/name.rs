//! Every chart, with the name of its files and the questions that draw it.

use crate::report::wording::text::slug;
use crate::scenario::Key;
use crate::study::Question;

macro_rules! chart_names {
    ($($chart:ident = $file:literal in $($question:ident)|+,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum ChartName {
            $($chart,)+
            /// A campaign's only chart.
            Missions,
            /// A report's curve along one threshold.
            Threshold(String),
        }

        impl ChartName {
            fn stem(&self) -> &str {
                match self {
                    $(Self::$chart => $file,)+
                    Self::Missions => "missions",
                    Self::Threshold(stem) => stem,
                }
            }

            /// The charts that a question may draw, apart from the threshold curves.
            pub(crate) fn drawn_for(question: Question) -> impl Iterator<Item = Self> {
                [$(matches!(question, $(Question::$question)|+).then_some(Self::$chart)),+]
                    .into_iter()
                    .flatten()
            }
        }
    };
}

chart_names! {
    Overview = "overview" in Report,
    Duel = "duel" in Report | Duel,
    Ladder = "ladder" in Report | Duel | Ladder,
    Tuned = "tuned" in Tune,
    WinRates = "win-rates" in Report | Run | Compare,
    Spread = "spread" in Report | Sensitivity,
    Tornado = "tornado" in Report | Sensitivity,
    Robustness = "robustness" in Report | Sensitivity,
    Variants = "variants" in Report | Compare,
    Curve = "curve" in Compare,
    HeatMap = "heat-map" in Compare,
    Endings = "endings" in Report | Run | Compare,
    Tension = "tension" in Report,
    Wounds = "wounds" in Report,
    Board = "board" in Report,
    Reinforcements = "reinforcements" in Report | Run | Compare,
    Arrivals = "arrivals" in Report,
    Bonus = "bonus" in Report | Run | Compare,
}

impl ChartName {
    /// Keys that differ only in accents or signs would share a name, so later ones are numbered.
    pub(crate) fn of_thresholds(keys: impl Iterator<Item = Key>) -> Vec<Self> {
        let mut stems: Vec<String> = Vec::new();
        for key in keys {
            let stem = format!("curve-{}", slug(&key.to_string()));
            let is_taken = stems.contains(&stem);
            stems.push(if is_taken { format!("{stem}_{}", stems.len() + 1) } else { stem });
        }
        stems.into_iter().map(Self::Threshold).collect()
    }

    /// The SVG and the PNG, within a folder of results.
    pub(crate) fn files(&self) -> [String; 2] {
        ["svg", "png"].map(|format| format!("charts/{}.{format}", self.stem()))
    }
}
