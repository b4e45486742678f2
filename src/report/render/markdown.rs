//! `README.md`: the short story of a report, for a repository.

use itertools::Itertools;

use crate::report::content::chart::ChartName;
use crate::report::content::post::is_link;
use crate::report::content::section::Block;
use crate::report::content::story::Story;
use crate::report::content::table::Table;
use crate::report::file_names::{INDEX, PLAY_AID, POST};
use crate::report::wording::say;
use crate::report::wording::text::one_line;

/// Text that is read as nothing else. A bare address stays a link.
fn plain(text: &str) -> String {
    let text = one_line(text);
    let (text, mut escaped) = (text.trim(), String::new());
    let marker = list_marker(text);
    for (index, letter) in text.char_indices() {
        let is_in_link = || is_link(text[..index].rsplit(' ').next().unwrap_or_default());
        match letter {
            '&' | '_' | '#' | '~' if is_in_link() => escaped.push(letter),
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

fn block(block: &Block) -> Option<String> {
    match block {
        Block::Text(text) | Block::Note(text) => Some(plain(text)),
        Block::Points(all) => Some(all.iter().map(|one| format!("- {}", plain(one))).join("\n")),
        Block::Table(numbers) => Some(table(numbers)),
        Block::Chart(_) | Block::Paste(..) | Block::Links(..) | Block::Fold(..) => None,
    }
}

fn table(Table { columns, rows }: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let titles = line(columns.iter().map(|column| plain(&column.title)).collect());
    let rule = columns.iter().map(|column| if column.is_numeric { "---:" } else { "---" });
    let rule = line(rule.map(str::to_owned).collect());
    let rows = rows.iter().map(|row| line(row.iter().map(|cell| plain(cell)).collect()));
    [titles, rule].into_iter().chain(rows).join("\n")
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
    let (opening, heading) = (&story.opening, |text: &str| format!("## {}", plain(text)));
    let mut paragraphs = vec![format!("# {}", plain(&story.title))];
    paragraphs.extend(opening.answer.iter().map(|answer| format!("**{}**", plain(answer))));
    paragraphs.extend(opening.context.as_deref().map(plain));
    paragraphs
        .extend(story.overview.iter().map(|_| format!("![{}]({png})", say!(language, "overview"))));
    let point = |(ask, told): &(String, String)| format!("**{}** {}", plain(ask), plain(told));
    paragraphs.extend(opening.points.iter().chain(&opening.sure).map(point));
    paragraphs.extend([&opening.game].into_iter().chain(&story.caveats).map(|text| plain(text)));
    for section in &story.brief {
        paragraphs.push(heading(&section.heading));
        paragraphs.extend(section.blocks.iter().filter_map(block));
    }
    let files = [
        (INDEX, say!(language, "more-report")),
        (PLAY_AID, say!(language, "more-play-aid")),
        (POST, say!(language, "more-post")),
    ];
    paragraphs.push(heading(&say!(language, "more")));
    paragraphs.push(files.map(|(file, what)| format!("- [{file}]({file}), {what}")).join("\n"));
    paragraphs.extend(story.method.first().map(|played| plain(played)));
    paragraphs.extend([say!(language, "repeat"), format!("    {}\n", one_line(command))]);
    paragraphs.join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn names_stay_text() {
        assert_eq!(plain("[a](b) <i>|\n# *c*"), r"\[a\](b) &lt;i&gt;\| \# \*c\*");
        assert_eq!(
            ["- list", "+ list", "1. Hard", " 12) Hard", "---", "-2.4", "1.5", "Hard 1. a"]
                .map(plain),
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
