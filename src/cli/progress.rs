//! The progress bar.

use std::fmt;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::signals;
use crate::sim::{Interrupted, Monitor};

/// Draws on standard error, and only if that is a terminal.
pub(super) struct ProgressLine(Option<ProgressBar>);

impl ProgressLine {
    pub(super) fn start(quiet: bool) -> Self {
        let style = ProgressStyle::with_template("{msg:11} {wide_bar} {percent:>3}%  {left:16}")
            .map(|style| style.with_key("left", time_left));
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr_with_hz(8));
        Self(style.ok().filter(|_| !quiet && !bar.is_hidden()).map(|style| bar.with_style(style)))
    }

    pub(super) fn clear(&self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// From the pace since the start. The first games fill tables, so they are no guide.
fn time_left(state: &ProgressState, output: &mut dyn fmt::Write) {
    let (spent, done) = (state.elapsed().as_secs_f64(), state.pos() as f64);
    let left = spent * (state.len().unwrap_or(0) as f64 - done) / done;
    if let Some(left) = Duration::try_from_secs_f64(left).ok().filter(|_| spent >= 1.0) {
        let _ = write!(output, "{} left", HumanDuration(left));
    }
}

impl Monitor for ProgressLine {
    fn expect(&self, work: u64) {
        self.0.iter().for_each(|bar| bar.set_length(bar.position().saturating_add(work)));
    }

    fn stage(&self, name: &str) {
        self.0.iter().for_each(|bar| bar.set_message(name.to_owned()));
    }

    fn advance(&self, work: u64) {
        self.0.iter().for_each(|bar| bar.inc(work));
    }

    fn check(&self) -> Result<(), Interrupted> {
        signals::received().map_or(Ok(()), |_| Err(Interrupted))
    }
}
