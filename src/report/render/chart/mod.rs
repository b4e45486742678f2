//! Charts, laid out to any width and painted by plotters.
//!
//! plotters' own chart layout has a fixed height and cuts long labels off. Users' names can be of
//! any length, so here text is wrapped first and the picture grows to hold it.

use plotters::style::text_anchor::HPos;

mod axis;
mod font;
mod heat_map;
mod lanes;
mod picture;
mod plot;

use std::io;

pub(super) use font::Font;
use picture::{MARGIN, Picture};
use rayon::prelude::*;

use crate::report::content::chart::{Body, Chart, ChartName, HeatMap, palette};
use crate::report::content::story::{Overview, Story};
use crate::wording::Language;

/// The widths of a chart on a desk and on a phone.
const WIDE: f64 = 760.0;
const NARROW: f64 = 350.0;
/// Stretched across an A4 page, a picture this wide has its smallest letters at 9 points.
const PRINTED: f64 = 620.0;

/// Each chart of a story as SVG and as PNG, by their names in a folder of results.
pub(crate) fn files(story: &Story) -> io::Result<Vec<(String, Vec<u8>)>> {
    let draw = |chart: &Chart| {
        (chart.name.clone(), chart.alternative(), chart.picture(WIDE, story.language))
    };
    let overview = story.overview.as_ref().map(|overview| overview.drawn(story));
    let paint = |(name, alternative, mut picture): (ChartName, String, Picture)| {
        picture.skip(8.0);
        picture.paragraph(&story.short_caveat, Font::SMALL);
        let [svg, png] = name.files();
        Ok([(svg, picture.svg(&alternative)?.into_bytes()), (png, picture.png()?)])
    };
    let pictures: Vec<_> = story.charts().into_iter().map(draw).chain(overview).collect();
    let painted: io::Result<Vec<_>> = pictures.into_par_iter().map(paint).collect();
    Ok(painted?.into_iter().flatten().collect())
}

impl Overview {
    fn drawn(&self, story: &Story) -> (ChartName, String, Picture) {
        let mut picture = Picture::new(WIDE, story.language);
        picture.paragraph(&story.title, Font { size: 22.0, ..Font::TITLE });
        picture.skip(6.0);
        picture.paragraph(&self.answer, Font { size: 17.0, ..Font::LABEL });
        self.chart.draw(&mut picture);
        for sentence in &self.sentences {
            picture.skip(8.0);
            picture.paragraph(sentence, Font { size: 13.5, ..Font::LABEL });
        }
        (ChartName::Overview, self.alternative.clone(), picture)
    }
}

impl HeatMap {
    /// For the play aid: drawn for paper, and for a phone.
    pub(super) fn svgs(&self, language: Language, alternative: &str) -> io::Result<[String; 2]> {
        let svg = |width: f64| {
            let mut picture = Picture::new(width, language);
            self.draw(&mut picture);
            picture.svg(alternative)
        };
        Ok([svg(PRINTED)?, svg(NARROW)?])
    }
}

impl Chart {
    /// For a page: drawn for a desk, and for a phone.
    pub(super) fn svgs(&self, language: Language) -> io::Result<[String; 2]> {
        let svg = |width: f64| self.picture(width, language).svg(&self.alternative());
        Ok([svg(WIDE)?, svg(NARROW)?])
    }

    fn picture(&self, width: f64, language: Language) -> Picture {
        let mut picture = Picture::new(width, language);
        self.draw(&mut picture);
        picture
    }

    /// Draws the chart below all else.
    fn draw(&self, picture: &mut Picture) {
        // The answer's picture stands under the answer, which is its title.
        if self.name != ChartName::Overview {
            picture.paragraph(&self.title, Font::TITLE);
            picture.paragraph(&self.subtitle, Font::SMALL);
        }
        picture.skip(6.0);
        self.draw_legend(picture);
        picture.skip(6.0);
        match &self.body {
            Body::Lanes(lanes) => lanes.draw(picture),
            Body::Plot(plot) => plot.draw(picture),
            Body::HeatMap(map) => map.draw(picture),
        }
    }

    fn draw_legend(&self, picture: &mut Picture) {
        const SWATCH: f64 = 12.0;
        let font = Font::SMALL.coloured(palette::INK);
        let (mut x, mut height): (f64, f64) = (MARGIN, 0.0);
        for (label, colour) in &self.legend {
            let lines = font.wrap(label, picture.right() - MARGIN - 1.5 * SWATCH);
            let width = 1.5 * SWATCH + font.widest(&lines);
            if x + width > picture.right() {
                picture.skip(height + 2.0);
                (x, height) = (MARGIN, 0.0);
            }
            let top = picture.bottom;
            picture.fill((x, top + 2.0), (x + SWATCH, top + 2.0 + SWATCH), *colour);
            height = height.max(picture.lines((x + 1.5 * SWATCH, top), &lines, font, HPos::Left));
            x += width + 1.5 * SWATCH;
        }
        picture.skip(height);
    }
}
