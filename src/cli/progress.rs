//! The progress bar, and the note that a run will be long.

use std::fmt;
use std::sync::Mutex;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::console::tell;
use super::signals;
use crate::rules::Language;
use crate::sim::{Interrupted, Monitor};
use crate::wording::say;

/// The first games fill tables, so the pace of less than this is no guide.
const WARM_UP: Duration = Duration::from_secs(2);
const LONG: Duration = Duration::from_mins(3);

/// On standard error. The bar is drawn only if that is a terminal.
pub(super) struct ProgressLine {
    bar: ProgressBar,
    quiet: bool,
    /// The argument that would shorten the run, until that has been said.
    remedy: Mutex<Option<(Language, String)>>,
}

impl ProgressLine {
    pub(super) fn start(quiet: bool) -> Self {
        let draw_left = |state: &ProgressState, output: &mut dyn fmt::Write| {
            if let Some(left) = time_left(state.elapsed(), state.pos(), state.len()) {
                let _ = write!(output, "{} left", HumanDuration(left));
            }
        };
        let style = ProgressStyle::with_template("{msg:11} {wide_bar} {percent:>3}%  {left:16}");
        let style = style.expect("the template is sound").with_key("left", draw_left);
        let target = if quiet {
            ProgressDrawTarget::hidden()
        } else {
            ProgressDrawTarget::stderr_with_hz(8)
        };
        let bar = ProgressBar::with_draw_target(None, target).with_style(style);
        Self { bar, quiet, remedy: Mutex::default() }
    }

    /// Starts the clock. Once the pace shows that the run is long, the remedy is suggested.
    pub(super) fn begin(&self, language: Language, remedy: String) {
        self.bar.reset_elapsed();
        *self.remedy.lock().expect("telling does not panic") = Some((language, remedy));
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
        let Ok(mut remedy) = self.remedy.try_lock() else { return };
        let left = time_left(self.bar.elapsed(), self.bar.position(), self.bar.length());
        if let Some(left) = left.filter(|&left| left > LONG)
            && let Some((language, remedy)) = remedy.take()
        {
            let minutes = left.as_secs().div_ceil(60);
            let (in_hours, hours) = (minutes >= 120, (minutes + 30) / 60);
            let count = if in_hours { hours } else { minutes };
            self.tell(&say!(language, "long-run", hours = in_hours, count, remedy));
        }
    }
}

/// From the pace since the start.
fn time_left(spent: Duration, done: u64, all: Option<u64>) -> Option<Duration> {
    let left = spent.as_secs_f64() * all?.saturating_sub(done) as f64 / done as f64;
    Duration::try_from_secs_f64(left).ok().filter(|_| spent >= WARM_UP)
}

impl Monitor for ProgressLine {
    fn expect(&self, work: u64) {
        self.bar.set_length(self.bar.position().saturating_add(work));
    }

    fn stage(&self, name: &str) {
        self.bar.set_message(name.to_owned());
    }

    fn advance(&self, work: u64) {
        self.bar.inc(work);
        self.tell_if_long();
    }

    fn check(&self) -> Result<(), Interrupted> {
        signals::received().map_or(Ok(()), |_| Err(Interrupted))
    }
}
