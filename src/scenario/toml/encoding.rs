//! From the bytes of a file to its text, however an editor has encoded it and its accents.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

use super::error::{Result, fault};

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

/// The text of the file at `path`, given its bytes.
pub(crate) fn text_of(path: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(fault!("fault-file-too-large", path));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The domain says which old encoding is likeliest. A byte order mark overrules the guess.
    let (text, _, is_broken) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if is_broken || text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(fault!("fault-not-text", path));
    }
    Ok(text.into_owned())
}

/// Unicode has two ways to write `é`: as one character, or as `e` and an accent, as macOS may.
/// This gives the first.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}
