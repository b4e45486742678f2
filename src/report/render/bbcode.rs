//! `post.txt`, with only the tags that every forum knows.

use itertools::{Itertools, chain};

use crate::report::content::post::{Post, is_link};
use crate::report::wording::text::one_line;
use crate::scenario::without_markup;

pub(crate) fn post(Post { title, paragraphs, blocks }: &Post) -> String {
    let paragraphs = paragraphs.iter().enumerate().map(|(index, text)| match index {
        0 => format!("[b]{}[/b]", plain(text)),
        _ => plain(text),
    });
    let blocks = blocks.iter().map(|file| format!("[code]\n{}[/code]", without_markup(file)));
    chain!([format!("[u][b]{}[/b][/u]", plain(title))], paragraphs, blocks).join("\n\n") + "\n"
}

/// Text that is read as nothing else. A forum makes a link of a bare address, if it is left whole.
fn plain(text: &str) -> String {
    let word = |word: &str| if is_link(word) { word.to_owned() } else { without_smileys(word) };
    inert(&one_line(text)).split(' ').map(word).join(" ")
}

/// BBCode has no escape that all forums share, and some let HTML through. So brackets give way to
/// letters that look like them, and are as wide.
fn inert(text: &str) -> String {
    let replace = |letter: char| match letter {
        '[' => '⁅',
        ']' => '⁆',
        '<' => '‹',
        '>' => '›',
        _ => letter,
    };
    text.chars().map(replace).collect()
}

/// Forums draw `8)`, `:D` and their like as faces, except in code. An invisible word joiner after
/// the eyes keeps them text.
fn without_smileys(text: &str) -> String {
    let next_letters = text.chars().skip(1).chain([' ']);
    let join = |(letter, next): (char, char)| {
        let is_face = match letter {
            ':' | ';' => !next.is_whitespace(),
            '8' | 'B' => matches!(next, ')' | '-'),
            _ => false,
        };
        [letter].into_iter().chain(is_face.then_some('\u{2060}'))
    };
    text.chars().zip(next_letters).flat_map(join).collect()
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
