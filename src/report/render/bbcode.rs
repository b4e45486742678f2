//! `post.txt`: the short story of a report, for a forum.

use super::post::{Markup, paragraphs};
use crate::report::content::chart::ChartName;
use crate::report::content::story::Story;
use crate::report::content::table::Table;
use crate::report::wording::say;
use crate::report::wording::text::printable;

/// Only the tags that every forum knows: `b`, `i`, `u`, `list` and `code`.
struct BbCode;

impl Markup for BbCode {
    fn title(text: &str) -> String {
        format!("[u]{}[/u]", Self::bold(text))
    }

    fn heading(text: &str) -> String {
        Self::bold(text)
    }

    fn plain(text: &str) -> String {
        without_smileys(&inert(&text.replace('\n', " ")))
    }

    fn bold(text: &str) -> String {
        format!("[b]{}[/b]", Self::plain(text))
    }

    fn list(points: &[String]) -> String {
        let items: String =
            points.iter().map(|point| format!("[*]{}\n", Self::plain(point))).collect();
        format!("[list]\n{items}[/list]")
    }

    fn table(table: &Table) -> String {
        format!("[code]\n{}[/code]", inert(&table.to_text()))
    }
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
    printable(text).chars().map(replace).collect()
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

pub(crate) fn post(story: &Story) -> String {
    let [_, png] = ChartName::Overview.files();
    let picture = format!("[i]{}[/i]", say!(story.language, "post-picture", file = png));
    let mut paragraphs = paragraphs::<BbCode>(story, Some(picture));
    paragraphs.extend(story.method.first().map(|played| BbCode::plain(played)));
    paragraphs.join("\n\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::{BbCode, Markup};

    #[test]
    fn nothing_becomes_a_smiley() {
        let posted = BbCode::plain("(Pest 8), 8-) ;) :D: 18 (7)").replace('\u{2060}', "_");
        assert_eq!(posted, "(Pest 8_), 8_-) ;_) :_D: 18 (7)");
    }
}
