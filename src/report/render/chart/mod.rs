//! Charts, laid out to any width and painted by plotters.
//!
//! plotters' own chart layout has a fixed height and cuts long labels off. Users' names can be of
//! any length, so here text is wrapped first and the picture grows to hold it.

mod axis;
mod font;
mod heat_map;
mod lanes;
mod picture;
mod plot;

use std::io;

pub(super) use font::Font;
use itertools::Itertools;
use picture::{MARGIN, Picture};
use plotters::style::text_anchor::HPos;
use rayon::prelude::*;

use crate::report::File;
use crate::report::content::chart::{Body, Chart, ChartName, HeatMap, palette};
use crate::report::content::story::{Overview, Story};
use crate::wording::Language;

/// The widths of a chart on a desk and on a phone.
const WIDE: f64 = 760.0;
const NARROW: f64 = 350.0;
/// Stretched across an A4 page, a picture this wide has its smallest letters at 9 points.
const PRINTED: f64 = 620.0;

/// Each chart of a story as SVG and as PNG, by their names in a folder of results.
pub(crate) fn files(story: &Story) -> io::Result<Vec<File>> {
    let paint = |name: &ChartName, alternative: &str, draw: &dyn Fn(&mut Picture)| {
        let mut picture = Picture::drawn(WIDE, story.language, draw);
        picture.skip(8.0);
        picture.paragraph(&story.short_caveat, Font::SMALL);
        let [svg, png] = name.files();
        Ok([(svg, picture.svg(alternative)?.into_bytes()), (png, picture.png()?)])
    };
    let charts = (Vec::from_iter(story.charts()).into_par_iter())
        .map(|chart| paint(&chart.name, &chart.alternative(), &|on| chart.draw(on)));
    let overview = (story.overview.par_iter())
        .map(|it| paint(&it.chart.name, &it.alternative, &|on| it.draw(on, &story.title)));
    charts.chain(overview).collect::<Vec<_>>().into_iter().flatten_ok().collect()
}

impl Overview {
    fn draw(&self, picture: &mut Picture, title: &str) {
        picture.paragraph(title, Font { size: 22.0, ..Font::TITLE });
        picture.skip(6.0);
        picture.paragraph(&self.answer, Font { size: 17.0, ..Font::LABEL });
        self.chart.draw(picture);
        for sentence in &self.sentences {
            picture.skip(8.0);
            picture.paragraph(sentence, Font { size: 13.5, ..Font::LABEL });
        }
    }
}

impl HeatMap {
    /// For the play aid: drawn for paper, and for a phone.
    pub(super) fn svgs(&self, language: Language, alternative: &str) -> io::Result<[String; 2]> {
        let drawn = |width: f64| Picture::drawn(width, language, &|picture| self.draw(picture));
        Ok([drawn(PRINTED).svg(alternative)?, drawn(NARROW).svg(alternative)?])
    }
}

impl Chart {
    /// For a page: drawn for a desk, and for a phone.
    pub(super) fn svgs(&self, language: Language) -> io::Result<[String; 2]> {
        let drawn = |width: f64| Picture::drawn(width, language, &|picture| self.draw(picture));
        Ok([drawn(WIDE).svg(&self.alternative())?, drawn(NARROW).svg(&self.alternative())?])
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
