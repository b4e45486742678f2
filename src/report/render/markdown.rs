//! The short story of a report, for a forum or a repository.

use crate::report::content::sections::Topic;
use crate::report::content::story::Story;
use crate::report::content::table::Table;
use crate::report::wording::text::one_line;

/// Keeps text from being read as Markdown or HTML.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (index, letter) in one_line(text).trim().chars().enumerate() {
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => {
                escaped.extend(['\\', letter])
            }
            '-' | '+' if index == 0 && !text.trim()[1..].starts_with(char::is_numeric) => {
                escaped.extend(['\\', letter])
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}

fn bullets(points: &[String]) -> String {
    points.iter().map(|point| format!("- {}", escape(point))).collect::<Vec<String>>().join("\n")
}

fn table(Table { columns, rows }: &Table) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let titles = line(columns.iter().map(|column| escape(&column.title)).collect());
    let rule = line(
        columns
            .iter()
            .map(|column| if column.is_numeric { "---:" } else { "---" }.to_owned())
            .collect(),
    );
    let rows = rows.iter().map(|row| line(row.iter().map(|cell| escape(cell)).collect()));
    [titles, rule].into_iter().chain(rows).collect::<Vec<String>>().join("\n")
}

pub(crate) fn readme(story: &Story, command: &str) -> String {
    let mut blocks: Vec<String> = vec![format!("# {}", escape(&story.title))];
    blocks.extend(story.headline.as_deref().map(escape));
    blocks.push("![Griffon win rates against the fair band](charts/overview.png)".to_owned());
    blocks
        .extend(story.section(Topic::Skill).into_iter().flat_map(|skill| &skill.tables).map(table));
    blocks.push(escape(&story.basis.join(" ")));
    let robustness = story
        .section(Topic::Robustness)
        .map(|section| (section.topic.question(), section.answers.clone()));
    for (heading, points) in story.highlights.iter().chain(&robustness) {
        blocks.extend([format!("## {heading}"), bullets(points)]);
    }
    blocks.extend([
        "## More".to_owned(),
        "[index.html](index.html) is the full report, and [play-aid.html](play-aid.html) a sheet for the table.".to_owned(),
        escape(&story.method[0]),
        format!("To repeat it, run `{command}` in this folder.\n"),
    ]);
    blocks.join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape("[a](b) <i>|\n# *c*"), r"\[a\](b) &lt;i&gt;\| \# \*c\*");
        assert_eq!([escape("- list"), escape("-2.4")], [r"\- list", "-2.4"]);
    }
}
