//! The short story of a report, in whichever markup it is to be posted.

use crate::report::content::section::Block;
use crate::report::content::story::Story;
use crate::report::content::table::Table;

/// Each method takes plain text, and keeps it from being read as markup.
pub(super) trait Markup {
    fn title(text: &str) -> String;
    fn heading(text: &str) -> String;
    fn plain(text: &str) -> String;
    fn bold(text: &str) -> String;
    fn list(points: &[String]) -> String;
    fn table(table: &Table) -> String;
}

/// The paragraphs of a post. The picture is markup already.
pub(super) fn paragraphs<M: Markup>(story: &Story, picture: Option<String>) -> Vec<String> {
    let opening = &story.opening;
    let mut paragraphs = vec![M::title(&story.title), M::plain(&opening.game)];
    paragraphs.extend(opening.duel.as_deref().map(M::bold));
    let weight = if opening.duel.is_some() { M::plain } else { M::bold };
    paragraphs.extend(opening.answer.as_deref().map(weight));
    paragraphs.extend(opening.context.as_deref().map(M::plain));
    paragraphs.extend(
        opening.points.iter().map(|(ask, told)| format!("{} {}", M::bold(ask), M::plain(told))),
    );
    paragraphs.extend(picture.filter(|_| story.overview.is_some()));
    for section in &story.brief {
        paragraphs.push(M::heading(&section.heading));
        paragraphs.extend(section.blocks.iter().filter_map(|block| match block {
            Block::Text(text) | Block::Note(text) => Some(M::plain(text)),
            Block::Points(points) => Some(M::list(points)),
            Block::Table(table) => Some(M::table(table)),
            Block::Chart(_) | Block::Paste(..) | Block::Links(..) | Block::Fold(..) => None,
        }));
    }
    paragraphs.extend(story.caveats.iter().map(|caveat| M::plain(caveat)));
    paragraphs
}
