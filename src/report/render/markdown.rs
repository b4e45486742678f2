//! `README.md`: the short story of a report, for a repository.

use itertools::Itertools;

use super::post::{Markup, paragraphs};
use crate::report::content::chart::ChartName;
use crate::report::content::story::Story;
use crate::report::content::table::Table;
use crate::report::file_names::{INDEX, PLAY_AID, POST};
use crate::report::wording::say;
use crate::report::wording::text::one_line;

struct Markdown;

impl Markup for Markdown {
    fn title(text: &str) -> String {
        format!("# {}", Self::plain(text))
    }

    fn heading(text: &str) -> String {
        format!("## {}", Self::plain(text))
    }

    fn plain(text: &str) -> String {
        let text = one_line(text);
        let (text, mut escaped) = (text.trim(), String::new());
        let marker = list_marker(text);
        for (index, letter) in text.char_indices() {
            match letter {
                '<' => escaped.push_str("&lt;"),
                '>' => escaped.push_str("&gt;"),
                '&' => escaped.push_str("&amp;"),
                _ if r"\`*_[]|#~$".contains(letter) || marker == Some(index) => {
                    escaped.extend(['\\', letter])
                }
                _ => escaped.push(letter),
            }
        }
        escaped
    }

    fn bold(text: &str) -> String {
        format!("**{}**", Self::plain(text))
    }

    fn list(points: &[String]) -> String {
        points.iter().map(|point| format!("- {}", Self::plain(point))).join("\n")
    }

    fn table(Table { columns, rows }: &Table) -> String {
        let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let titles = line(columns.iter().map(|column| Self::plain(&column.title)).collect());
        let rule = columns.iter().map(|column| if column.is_numeric { "---:" } else { "---" });
        let rule = line(rule.map(str::to_owned).collect());
        let rows = rows.iter().map(|row| line(row.iter().map(|cell| Self::plain(cell)).collect()));
        [titles, rule].into_iter().chain(rows).join("\n")
    }
}

/// Where the sign stands that would make a list or a rule of a text: `- a`, `1. a`, `1) a`, `---`.
fn list_marker(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = text.len() - rest.len();
    let after = rest.strip_prefix(if digits == 0 { ['-', '+'] } else { ['.', ')'] })?;
    (!after.starts_with(|letter: char| letter.is_ascii_digit())).then_some(digits)
}

pub(crate) fn readme(story: &Story, command: &str) -> String {
    let (language, [_, png]) = (story.language, ChartName::Overview.files());
    let picture = format!("![{}]({png})", say!(language, "overview"));
    let mut paragraphs = paragraphs::<Markdown>(story, Some(picture));
    let files = [
        (INDEX, say!(language, "more-report")),
        (PLAY_AID, say!(language, "more-play-aid")),
        (POST, say!(language, "more-post")),
    ];
    paragraphs.push(Markdown::heading(&say!(language, "more")));
    paragraphs.push(files.map(|(file, what)| format!("- [{file}]({file}), {what}")).join("\n"));
    paragraphs.extend(story.method.first().map(|played| Markdown::plain(played)));
    paragraphs.extend([say!(language, "repeat"), format!("    {}\n", one_line(command))]);
    paragraphs.join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::{Markdown, Markup};

    #[test]
    fn names_stay_text() {
        assert_eq!(Markdown::plain("[a](b) <i>|\n# *c*"), r"\[a\](b) &lt;i&gt;\| \# \*c\*");
        assert_eq!(
            ["- list", "+ list", "1. Hard", " 12) Hard", "---", "-2.4", "1.5", "Hard 1. a"]
                .map(Markdown::plain),
            [
                r"\- list",
                r"\+ list",
                r"1\. Hard",
                r"12\) Hard",
                r"\---",
                "-2.4",
                "1.5",
                "Hard 1. a"
            ]
        );
    }
}
