//! From the bytes of a file to its text, in whatever encoding an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Result, fault};

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;

/// The text of the file at `path`, given its bytes.
pub(crate) fn text_of(path: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(fault!("fault-file-too-large", path));
    }
    let zeros_at = |parity: usize| {
        let zeros = bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0);
        zeros.count() * 4 > bytes.len()
    };
    let encoding: &Encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if zeros_at(1) => UTF_16LE,
        None if zeros_at(0) => UTF_16BE,
        None => UTF_8,
    };
    let text = match encoding.decode_with_bom_removal(bytes) {
        (text, false) => Some(text.into_owned()),
        (_, true) => (encoding == UTF_8).then(|| mixed(bytes)),
    };
    let text = text.filter(|text| !text.contains('\0') && !text.starts_with(r"{\rtf"));
    let text = text.ok_or_else(|| fault!("fault-not-text", path))?;
    // Joining two files, or saving one twice over, can leave a mark inside the text.
    Ok(text.replace('\u{feff}', ""))
}

/// Windows-1252, or UTF-8 to which another editor has added some.
fn mixed(bytes: &[u8]) -> String {
    let western = |bytes: &[u8]| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    if !shows_utf8(bytes) {
        return western(bytes);
    }
    let line = |line: &[u8]| -> String {
        if str::from_utf8(line).is_err() && !shows_utf8(line) {
            return western(line);
        }
        line.utf8_chunks().map(|part| part.valid().to_owned() + &western(part.invalid())).collect()
    };
    bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(line).collect()
}

/// Whether some character is surely UTF-8. In Windows-1252 an accented letter with punctuation
/// after it, as at the end of `« été »`, can be valid UTF-8 by chance.
fn shows_utf8(bytes: &[u8]) -> bool {
    /// `Â`, `Ã`, `Å` and `â`: they end no word, and begin the commonest characters of UTF-8.
    const SURE_STARTS: &[u8] = b"\xC2\xC3\xC5\xE2";
    /// The ellipsis, curly quotes, dashes, the no-break space and the guillemets.
    const PUNCTUATION: &[u8] = b"\x85\x91\x92\x93\x94\x96\x97\xA0\xAB\xBB";
    let is_sure = |letter: char| match letter.encode_utf8(&mut [0; 4]).as_bytes() {
        [] | [_] => false,
        [start, rest @ ..] => {
            SURE_STARTS.contains(start) || rest.iter().any(|byte| !PUNCTUATION.contains(byte))
        }
    };
    bytes.utf8_chunks().any(|part| part.valid().chars().any(is_sure))
}
