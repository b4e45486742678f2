//! What a study can be asked.

use crate::rules::words;

words!(
    /// Each with the command that asks it.
    Question {
        Report = "report",
        Run = "run",
        Duel = "duel",
        Compare = "compare",
        Tune = "tune",
        Ladder = "ladder",
        Sensitivity = "sensitivity",
        Replay = "replay",
    }
);
