//! What a study can be asked.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Report,
    Run,
    Duel,
    Compare,
    Tune,
    Ladder,
    Sensitivity,
    Replay,
}

impl Question {
    /// The command that asks it.
    pub(crate) fn command(self) -> &'static str {
        match self {
            Self::Report => "report",
            Self::Run => "run",
            Self::Duel => "duel",
            Self::Compare => "compare",
            Self::Tune => "tune",
            Self::Ladder => "ladder",
            Self::Sensitivity => "sensitivity",
            Self::Replay => "replay",
        }
    }
}
