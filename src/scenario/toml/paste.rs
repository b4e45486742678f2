//! Undoes what a forum, a chat or a web page adds to a file that is copied from it.
//!
//! Only what lies outside quotes and comments is touched, and there none of it is valid TOML, so
//! a file that could be read without this reads the same. Lines keep their numbers.

/// What a stretch of a file is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    Code,
    Quoted,
    /// A quoted text that its line, or the file, ends within.
    Unclosed,
    Comment,
}

pub(crate) fn clean(text: &str) -> String {
    let cleaned = stretches(text).map(|(kind, stretch)| match kind {
        Stretch::Code => without_fences(&with_plain_spaces(stretch)),
        _ => stretch.to_owned(),
    });
    cleaned.collect()
}

/// The same file, in which no quoted text holds what a forum would take for a tag, or would hide.
pub(crate) fn without_markup(text: &str) -> String {
    let is_risky = |letter: char| {
        "[]<>".contains(letter) || is_invisible(letter) || (letter.is_control() && letter != '\n')
    };
    let spelt = |letter: char| match is_risky(letter) || "\"\\\n".contains(letter) {
        true => format!("\\u{:04X}", u32::from(letter)),
        false => letter.to_string(),
    };
    let safe = |(kind, stretch): (Stretch, &str)| {
        let value =
            (kind == Stretch::Quoted && stretch.contains(is_risky)).then(|| stretch.parse());
        match value {
            Some(Ok(toml::Value::String(text))) => {
                format!("\"{}\"", text.chars().map(spelt).collect::<String>())
            }
            _ => stretch.to_owned(),
        }
    };
    stretches(text).map(safe).collect()
}

/// A line without its comment and its closed quotes, in which any character is welcome.
pub(super) fn code_of(line: &str) -> String {
    let code =
        stretches(line).filter(|(kind, _)| matches!(kind, Stretch::Code | Stretch::Unclosed));
    code.map(|(_, stretch)| stretch).collect()
}

/// Zero-width spaces and joiners, the soft hyphen, and the marks of a text's direction.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn with_plain_spaces(code: &str) -> String {
    let plain =
        |letter: char| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter };
    code.chars().filter(|&letter| !is_invisible(letter)).map(plain).collect()
}

/// Takes out the fences of Markdown and the tags of BBCode.
fn without_fences(code: &str) -> String {
    const TAGS: [&str; 6] =
        ["[code]", "[code=toml]", "[/code]", "[CODE]", "[CODE=toml]", "[/CODE]"];
    let is_fence = |line: &str| {
        let language = line.trim().trim_start_matches(['`', '~']).trim_start();
        ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence))
            && language.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    let lines: Vec<&str> =
        code.split('\n').map(|line| if is_fence(line) { "" } else { line }).collect();
    TAGS.iter().fold(lines.join("\n"), |code, tag| code.replace(tag, ""))
}

fn stretches(mut text: &str) -> impl Iterator<Item = (Stretch, &str)> {
    std::iter::from_fn(move || {
        let (kind, length) = match text.chars().next()? {
            '#' => (Stretch::Comment, text.find('\n').unwrap_or(text.len())),
            '"' | '\'' => quoted(text.as_bytes()),
            _ => (Stretch::Code, text.find(['#', '"', '\'']).unwrap_or(text.len())),
        };
        let (stretch, rest) = text.split_at(length);
        text = rest;
        Some((kind, stretch))
    })
}

/// The stretch that the quote at the start of `text` opens, and its length.
fn quoted(text: &[u8]) -> (Stretch, usize) {
    let quote = text[0];
    let opening = if text.starts_with(&[quote; 3]) { 3 } else { 1 };
    let mut at = opening;
    while let Some(&byte) = text.get(at) {
        if text[at..].starts_with(&text[..opening]) {
            // A long text may end with a quote or two of its own.
            let quotes = text[at..].iter().take_while(|&&byte| byte == quote).count();
            return (Stretch::Quoted, at + if opening == 3 { quotes.min(5) } else { 1 });
        }
        if byte == b'\n' && opening == 1 {
            break;
        }
        at += if byte == b'\\' && quote == b'"' { 2 } else { 1 };
    }
    (Stretch::Unclosed, at.min(text.len()))
}
