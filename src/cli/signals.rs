//! Ctrl-C and SIGTERM. The first asks the work to stop, and a second ends the process at once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Signals within one such span count as one: `timeout` sends each twice.
const POLL: Duration = Duration::from_millis(25);

/// The exit code of a signal that has come and is not yet seen, or 0.
static PENDING: AtomicUsize = AtomicUsize::new(0);
static FIRST: OnceLock<u8> = OnceLock::new();
static HAS_WORK: AtomicBool = AtomicBool::new(false);
static UNBROKEN: Mutex<()> = Mutex::new(());

/// From here on, a signal ends the process with its exit code. SIGHUP is left alone, for the sake
/// of `nohup`.
pub(super) fn watch() {
    // Without the thread or a handler, a signal keeps its usual effect.
    if thread::Builder::new().spawn(listen).is_ok() {
        for signal in [SIGINT, SIGTERM] {
            // As shells have it: 130 for Ctrl-C, and 143 for SIGTERM.
            let _ = flag::register_usize(signal, &PENDING, 128 + signal as usize);
        }
    }
}

/// From here on there is work to print or to tidy away, so a first signal only asks it to stop.
pub(super) fn let_work_finish() {
    HAS_WORK.store(true, Ordering::SeqCst);
}

/// The exit code of the first signal.
pub(super) fn received() -> Option<u8> {
    FIRST.get().copied()
}

/// Does a short step that even a second signal must not cut in two.
pub(super) fn unbroken<T>(step: impl FnOnce() -> T) -> T {
    let _held = UNBROKEN.lock();
    step()
}

fn listen() {
    loop {
        thread::sleep(POLL);
        let code = PENDING.swap(0, Ordering::SeqCst) as u8;
        if code != 0 && (FIRST.set(code).is_err() || !HAS_WORK.load(Ordering::SeqCst)) {
            unbroken(|| low_level::exit(code.into()));
        }
    }
}
