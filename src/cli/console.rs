//! Standard output for results, and standard error for all else.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use super::failure::Failure;
use crate::report::text::printable;
use crate::wording::{Language, say};

/// A reader that has stopped reading, as `head` does, is no failure.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Broken(format!("cannot print the results: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn tell(message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

pub(super) fn warn(warnings: &[String]) {
    warn_in(Language::English, warnings);
}

pub(super) fn warn_in(language: Language, warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(say!(language, "fault-warning", warning)));
}
