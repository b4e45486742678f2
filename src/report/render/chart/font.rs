//! Measuring, wrapping and painting text in the embedded font, so that no label is ever cut off.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, point};
use unicode_width::UnicodeWidthChar;

use super::picture::Point;
use crate::report::content::chart::palette::{Colour, INK, MUTED};
use crate::report::wording::text::one_line;

/// An SVG names these. Verdana, which most machines have, is as wide as DejaVu Sans.
pub(super) const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";
/// A browser takes a letter that the font lacks from another font. Chinese and Japanese letters,
/// which fill two columns of a terminal, are then an em wide, and emoji a little more.
const EMS_PER_COLUMN: f64 = 0.63;
/// How far the baseline lies below the middle of a line, in ems.
const BASELINE: f64 = 0.33;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    /// The em, in pixels.
    pub(crate) size: f64,
    pub(super) bold: bool,
    pub(super) colour: Colour,
}

impl Font {
    pub(super) const TITLE: Self = Self { size: 15.5, bold: true, colour: INK };
    pub(crate) const LABEL: Self = Self { size: 12.5, bold: false, colour: INK };
    pub(crate) const VALUE: Self = Self { size: 12.0, bold: true, colour: INK };
    pub(super) const SMALL: Self = Self { size: 11.5, bold: false, colour: MUTED };
    pub(super) const SMALLEST: Self = Self { size: 10.5, ..Self::SMALL };

    pub(super) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn line_height(self) -> f64 {
        (self.size * 1.35).round()
    }

    fn face(self) -> &'static FontRef<'static> {
        static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            let regular: &[u8] = include_bytes!("fonts/DejaVuSans.ttf");
            [regular, include_bytes!("fonts/DejaVuSans-Bold.ttf")]
                .map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded font is valid"))
        });
        &FACES[usize::from(self.bold)]
    }

    /// A length in the font's own units, in pixels.
    fn scaled(self, units: f32) -> f64 {
        self.size * f64::from(units / self.face().units_per_em().unwrap_or(1.0))
    }

    /// Each letter's glyph with where it starts, and where the last one ends.
    fn lay_out(self, text: &str) -> (Vec<(GlyphId, f64)>, f64) {
        let face = self.face();
        let (mut glyphs, mut x): (Vec<(GlyphId, f64)>, f64) = (Vec::new(), 0.0);
        for letter in text.chars() {
            let glyph = face.glyph_id(letter);
            if let Some(&(previous, _)) = glyphs.last() {
                x += self.scaled(face.kern_unscaled(previous, glyph));
            }
            glyphs.push((glyph, x));
            x += match glyph {
                GlyphId(0) => self.size * EMS_PER_COLUMN * letter.width().unwrap_or(1) as f64,
                _ => self.scaled(face.h_advance_unscaled(glyph)),
            };
        }
        (glyphs, x)
    }

    pub(crate) fn width(self, text: &str) -> f64 {
        self.lay_out(text).1
    }

    /// The pixels of a line whose left end is at a point, each with how much of it is covered.
    pub(super) fn pixels(self, text: &str, (x, y): Point, scale: f64) -> Vec<((i32, i32), f64)> {
        let height = (scale * self.scaled(self.face().height_unscaled())) as f32;
        let baseline = (scale * (y + BASELINE * self.size)).round() as f32;
        let mut pixels: Vec<((i32, i32), f64)> = Vec::new();
        for (glyph, start) in self.lay_out(text).0 {
            let at = point((scale * (x + start)) as f32, baseline);
            let outline = self.face().outline_glyph(glyph.with_scale_and_position(height, at));
            let Some(outline) = outline else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|across, down, cover| {
                let at = (corner.x as i32 + across as i32, corner.y as i32 + down as i32);
                pixels.extend((cover > 0.0).then_some((at, f64::from(cover.min(1.0)))));
            });
        }
        pixels
    }

    pub(crate) fn widest<'t>(self, texts: impl IntoIterator<Item = &'t String>) -> f64 {
        texts.into_iter().map(|text| self.width(text)).fold(0.0, f64::max)
    }

    /// Breaks between words; within a word too long for a line, after a dot, or else anywhere.
    pub(super) fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let text = one_line(text);
        let fits = |text: &str| self.width(text.trim_end()) <= width;
        let split = |piece: &'_ str, after: fn(char) -> bool| -> Vec<String> {
            let whole = fits(piece);
            piece.split_inclusive(|letter| !whole && after(letter)).map(str::to_owned).collect()
        };
        let parts = text.split_inclusive(' ').flat_map(|word| split(word, |at| ".-_".contains(at)));
        let mut lines: Vec<String> = Vec::new();
        for piece in parts.flat_map(|part| split(&part, |_| true)) {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line}{piece}")) => line.push_str(&piece),
                _ => lines.push(piece),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn a_chinese_or_japanese_letter_is_at_least_an_em_wide() {
        let name = "増援なしの特別ルール";
        assert!(Font::LABEL.width(name) >= 10.0 * Font::LABEL.size);
        let lines = Font::LABEL.wrap(name, 5.0 * Font::LABEL.size);
        assert!(lines.concat() == name && lines.iter().all(|line| line.chars().count() <= 5));
    }

    #[test]
    fn the_subset_draws_latin_greek_and_cyrillic_names_and_keeps_its_kerning() {
        for font in [Font::LABEL, Font::VALUE] {
            let (glyphs, _) = font.lay_out("Œdipe Łódź Nguyễn Ὀδυσσεύς Їжак «−5 %» ’–…†→≥");
            assert!(glyphs.iter().all(|(glyph, _)| glyph.0 != 0));
            assert!(font.width("AV") < font.width("A") + font.width("V"));
        }
    }

    #[test]
    fn a_letter_keeps_the_space_on_both_its_sides() {
        let font = Font { size: 100.0, ..Font::LABEL };
        let inked = font.pixels("l", (0.0, 50.0), 1.0).into_iter().map(|((x, _), _)| f64::from(x));
        let (left, right) = (inked.clone().fold(f64::MAX, f64::min), inked.fold(0.0, f64::max));
        assert!((left - (font.width("l") - right)).abs() < 2.0, "{left} to {right}");
    }
}
