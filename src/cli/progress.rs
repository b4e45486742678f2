//! The progress bar, and the note that a run will be long.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console::tell;
use super::signals;
use crate::sim::{Interrupted, Monitor, Stage};
use crate::study::Study;
use crate::wording::{Language, say};

/// The first games fill tables, so the pace of less than this is no guide.
const WARM_UP: Duration = Duration::from_secs(2);
const LONG: Duration = Duration::from_mins(3);
const TRAINING: [Stage; 2] = [Stage::Training, Stage::SelfPlay];

/// On standard error. The bar is drawn only if that is a terminal.
pub(super) struct ProgressLine {
    bar: ProgressBar,
    quiet: bool,
    /// The arguments that would shorten the games and the training, until one has been suggested.
    remedies: Mutex<Option<(Language, [String; 2])>>,
}

impl ProgressLine {
    pub(super) fn start(quiet: bool) -> Self {
        let target = match quiet {
            true => ProgressDrawTarget::hidden(),
            false => ProgressDrawTarget::stderr_with_hz(8),
        };
        Self { bar: ProgressBar::with_draw_target(None, target), quiet, remedies: Mutex::default() }
    }

    /// Once the pace shows that a stage is long, a remedy is suggested.
    pub(super) fn advise(&self, Study { scenario, .. }: &Study<'_>, for_games: String) {
        let for_training = format!("--set training.games={}", scenario.training_games / 4);
        let remedies = (scenario.language, [for_games, for_training]);
        *self.remedies.lock().expect("telling does not panic") = Some(remedies);
    }

    /// Writes above the bar.
    pub(super) fn tell(&self, message: &str) {
        if !self.quiet {
            self.bar.suspend(|| tell(message));
        }
    }

    pub(super) fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn tell_if_long(&self) {
        // Another thread is already looking.
        let Ok(mut remedies) = self.remedies.try_lock() else { return };
        if self.bar.elapsed() >= WARM_UP
            && self.bar.eta() > LONG
            && let Some((language, [for_games, for_training])) = remedies.take()
        {
            let minutes = self.bar.eta().as_secs().div_ceil(60);
            let (in_hours, hours) = (minutes >= 120, (minutes + 30) / 60);
            let count = if in_hours { hours } else { minutes };
            let is_training = TRAINING.iter().any(|stage| stage.word() == self.bar.message());
            let remedy = if is_training { for_training } else { for_games };
            self.tell(&say!(language, "long-run", hours = in_hours, count, remedy));
        }
    }
}

impl Monitor for ProgressLine {
    fn begin(&self, stage: Stage, games: Option<u64>) {
        let template = match games {
            Some(_) => "{msg:11} {wide_bar} {percent:>3}%",
            None => "{msg:11} {human_pos} games",
        };
        games.map_or_else(|| self.bar.unset_length(), |games| self.bar.set_length(games));
        self.bar.set_style(ProgressStyle::with_template(template).expect("the template is sound"));
        self.bar.set_message(stage.word());
        self.bar.reset();
    }

    fn advance(&self, games: u64) {
        self.bar.inc(games);
        self.tell_if_long();
    }

    fn check(&self) -> Result<(), Interrupted> {
        signals::received().map_or(Ok(()), |_| Err(Interrupted))
    }
}
