//! Shapes laid out on a page that grows downwards, and their painting as SVG or PNG.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::font::{FAMILY, Font};
use crate::report::content::chart::palette::{Colour, PAPER};
use crate::report::wording::text::{escape_markup, one_line};
use crate::wording::Language;

/// plotters paints on whole pixels, so it is given twice as many as the layout has.
const SCALE: f64 = 2.0;
/// plotters sizes a font by its line, not by its em.
const LINE_PER_EM: f64 = 1.24;
pub(super) const MARGIN: f64 = 12.0;

pub(super) type Point = (f64, f64);

/// How much of a text of this width lies before the point that it is set at.
fn before(align: HPos, width: f64) -> f64 {
    match align {
        HPos::Left => 0.0,
        HPos::Center => width / 2.0,
        HPos::Right => width,
    }
}

enum Shape {
    Box([Point; 2], Colour),
    Line(Vec<Point>, Colour, f64),
    /// Translucent.
    Veil(Vec<Point>, Colour),
    Dot(Point, Colour, f64),
    /// The point is at half the text's height.
    Text(Point, String, Font, HPos),
}

pub(crate) struct Picture {
    pub(super) width: f64,
    pub(super) language: Language,
    /// Where the next thing goes.
    pub(super) bottom: f64,
    shapes: Vec<Shape>,
}

impl Picture {
    pub(super) fn drawn(width: f64, language: Language, draw: &dyn Fn(&mut Self)) -> Self {
        let mut picture = Self { width, language, bottom: MARGIN, shapes: Vec::new() };
        draw(&mut picture);
        picture
    }

    pub(super) fn right(&self) -> f64 {
        self.width - MARGIN
    }

    pub(super) fn fill(&mut self, from: Point, to: Point, colour: Colour) {
        let corners = [(from.0.min(to.0), from.1.min(to.1)), (from.0.max(to.0), from.1.max(to.1))];
        self.shapes.push(Shape::Box(corners, colour));
    }

    pub(super) fn line(&mut self, points: impl Into<Vec<Point>>, colour: Colour, width: f64) {
        self.shapes.push(Shape::Line(points.into(), colour, width));
    }

    pub(super) fn veil(&mut self, outline: Vec<Point>, colour: Colour) {
        self.shapes.push(Shape::Veil(outline, colour));
    }

    pub(super) fn dot(&mut self, centre: Point, colour: Colour, radius: f64) {
        self.shapes.push(Shape::Dot(centre, colour, radius));
    }

    /// One line of text, pushed back in if it would leave the picture.
    pub(super) fn text(&mut self, (x, y): Point, text: &str, font: Font, align: HPos) {
        let width = font.width(text);
        let before = before(align, width);
        let x = x.min(self.width - width + before).max(before);
        if !text.is_empty() {
            self.shapes.push(Shape::Text((x, y), one_line(text), font, align));
        }
    }

    /// Lines of text from a top edge down. Returns their height.
    pub(super) fn lines(&mut self, at: Point, lines: &[String], font: Font, align: HPos) -> f64 {
        let (x, top) = at;
        for (index, line) in lines.iter().enumerate() {
            self.text((x, top + (index as f64 + 0.5) * font.line_height()), line, font, align);
        }
        lines.len() as f64 * font.line_height()
    }

    /// Wrapped text across the picture, below all else.
    pub(super) fn paragraph(&mut self, text: &str, font: Font) {
        let lines = font.wrap(text, self.right() - MARGIN);
        self.bottom += self.lines((MARGIN, self.bottom), &lines, font, HPos::Left);
    }

    pub(super) fn skip(&mut self, height: f64) {
        self.bottom += height;
    }

    fn pixels(&self) -> (u32, u32) {
        ((self.width * SCALE) as u32, ((self.bottom + MARGIN).ceil() * SCALE) as u32)
    }

    pub(crate) fn svg(&self, alternative: &str) -> io::Result<String> {
        let (mut svg, (width, height)) = (String::new(), self.pixels());
        self.paint(SVGBackend::with_string(&mut svg, (width, height)), false)?;
        // plotters cannot give a picture a text alternative, or a size other than its pixels'.
        let body = svg.split_once('>').map_or("", |(_, body)| body);
        // It also repeats on every shape what can be said once, or goes without saying.
        let family = format!(" font-family=\"{FAMILY}\"");
        let body = [&family, " opacity=\"1\"", " stroke=\"none\""]
            .iter()
            .fold(body.to_owned(), |body, idle| body.replace(idle, ""));
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\"{family}><title>{}</title>{body}",
            self.width,
            f64::from(height) / SCALE,
            escape_markup(&one_line(alternative)),
        ))
    }

    pub(crate) fn png(&self) -> io::Result<Vec<u8>> {
        let (width, height) = self.pixels();
        let mut pixels: Vec<u8> = vec![0; 3 * width as usize * height as usize];
        self.paint(BitMapBackend::with_buffer(&mut pixels, (width, height)), true)?;
        let mut file: Vec<u8> = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        // Filters suit photographs; flat colours pack smaller without.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header()?.write_image_data(&pixels)?;
        Ok(file)
    }

    fn paint(&self, mut backend: impl DrawingBackend, is_bitmap: bool) -> io::Result<()> {
        let (width, height) = self.pixels();
        let corner = (width as i32, height as i32);
        let round = |length: f64, most: i32| ((length * SCALE).round() as i32).clamp(0, most);
        let pixel = |&(x, y): &Point| (round(x, corner.0), round(y, corner.1));
        let paper = Shape::Box([(0.0, 0.0), (self.width, f64::from(height) / SCALE)], PAPER);
        let painted = [&paper].into_iter().chain(&self.shapes).try_for_each(|shape| match shape {
            Shape::Box([from, to], colour) => {
                backend.draw_rect(pixel(from), pixel(to), &colour.filled(), true)
            }
            Shape::Line(points, colour, width) => {
                let style = colour.stroke_width((width * SCALE) as u32);
                backend.draw_path(points.iter().map(pixel), &style)
            }
            Shape::Veil(outline, colour) => {
                backend.fill_polygon(outline.iter().map(pixel), &colour.mix(0.2).filled())
            }
            Shape::Dot(centre, colour, radius) => {
                backend.draw_circle(pixel(centre), (radius * SCALE) as u32, &colour.filled(), true)
            }
            // plotters would drop each letter's side bearing and round its place, which spaces a
            // word unevenly. So the font paints the letters.
            Shape::Text((x, y), text, font, align) if is_bitmap => {
                let start = (x - before(*align, font.width(text)), *y);
                font.pixels(text, start, SCALE).into_iter().try_for_each(|(at, cover)| {
                    backend.draw_pixel(at, font.colour.mix(cover).to_backend_color())
                })
            }
            Shape::Text(at, text, font, align) => {
                let weight = if font.bold { FontStyle::Bold } else { FontStyle::Normal };
                let face = FontDesc::new(FAMILY.into(), font.size * SCALE * LINE_PER_EM, weight);
                let style = face.color(&font.colour).pos(Pos::new(*align, VPos::Center));
                backend.draw_text(text, &style, pixel(at))
            }
        });
        let presented = painted.and_then(|()| backend.present());
        presented.map_err(|error| io::Error::other(error.to_string()))
    }
}
