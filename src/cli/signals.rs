//! Ctrl-C and SIGTERM. The first asks the work to stop, and a second ends the process at once.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, Once, OnceLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// Signals within one such span count as one: `timeout` sends each twice.
const POLL: Duration = Duration::from_millis(25);

/// The number of a signal that has come and is not yet seen, or 0.
static PENDING: AtomicUsize = AtomicUsize::new(0);
static FIRST: OnceLock<Signal> = OnceLock::new();
static HAS_WORK: AtomicBool = AtomicBool::new(false);
static UNBROKEN: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, Debug)]
pub(super) struct Signal(c_int);

impl Signal {
    /// As shells have it: 130 for Ctrl-C, and 143 for SIGTERM.
    pub(super) fn exit_code(self) -> u8 {
        128 + self.0 as u8
    }
}

/// From here on, a signal ends the process with its exit code. SIGHUP is left alone, for the sake
/// of `nohup`.
pub(super) fn watch() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        // Without the thread or a handler, a signal keeps its usual effect.
        if thread::Builder::new().spawn(listen).is_ok() {
            for signal in [SIGINT, SIGTERM] {
                let _ = flag::register_usize(signal, &PENDING, signal as usize);
            }
        }
    });
}

/// From here on there is work to print or to tidy away, so a first signal only asks it to stop.
pub(super) fn let_work_finish() {
    HAS_WORK.store(true, Ordering::SeqCst);
}

pub(super) fn received() -> Option<Signal> {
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
        let signal = Signal(PENDING.swap(0, Ordering::SeqCst) as c_int);
        if signal.0 != 0 && (FIRST.set(signal).is_err() || !HAS_WORK.load(Ordering::SeqCst)) {
            unbroken(|| low_level::exit(signal.exit_code().into()));
        }
    }
}
