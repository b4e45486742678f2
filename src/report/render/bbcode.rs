//! `post.txt`, with only the tags that every forum knows.

use itertools::{Itertools, chain};

use crate::report::content::post::{Post, is_link};
use crate::report::wording::text::one_line;
use crate::scenario::without_markup;

pub(crate) fn post(Post { title, paragraphs, blocks }: &Post) -> String {
    let mut paragraphs = paragraphs.iter().map(|text| plain(text));
    let answer = paragraphs.next().map(|text| format!("[b]{text}[/b]"));
    let title = format!("[u][b]{}[/b][/u]", plain(title));
    let blocks = blocks.iter().map(|file| format!("[code]\n{}[/code]", without_markup(file)));
    chain!([title], answer, paragraphs, blocks).join("\n\n") + "\n"
}

/// Text that is read as nothing else. A forum makes a link of a bare address, if it is left whole.
fn plain(text: &str) -> String {
    let word = |word: &str| if is_link(word) { word.to_owned() } else { without_smileys(word) };
    inert(&one_line(text)).split(' ').map(word).join(" ")
}

/// BBCode has no escape that all forums share, and some let HTML through. So brackets give way to
/// letters that look like them, and are as wide.
fn inert(text: &str) -> String {
    text.replace('[', "⁅").replace(']', "⁆").replace('<', "‹").replace('>', "›")
}

/// Forums draw `8)`, `:D` and their like as faces, except in code. An invisible word joiner after
/// the eyes keeps them text.
fn without_smileys(text: &str) -> String {
    let mut kept = String::new();
    for (letter, next) in text.chars().chain([' ']).tuple_windows() {
        kept.push(letter);
        let is_face = matches!((letter, next), ('8' | 'B', ')' | '-'))
            || (matches!(letter, ':' | ';') && !next.is_whitespace());
        kept.extend(is_face.then_some('\u{2060}'));
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn nothing_becomes_a_smiley_and_a_link_stays_whole() {
        let link = "See https://example.org/t?a=B-8;p:1 (rules).";
        assert_eq!(plain(link), link);
        let posted = plain("(Pest 8), 8-) ;) :D: 18 (7)").replace('\u{2060}', "_");
        assert_eq!(posted, "(Pest 8_), 8_-) ;_) :_D: 18 (7)");
    }
}
