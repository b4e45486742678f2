//! Measuring and wrapping text in the embedded font, so that no label is ever cut off.

use std::sync::Once;

use plotters::style::{FontDesc, FontFamily, FontStyle, register_font};

use super::palette::{Colour, INK, MUTED};
use crate::report::wording::text::one_line;

/// An SVG names these. Verdana, which most machines have, is as wide as DejaVu Sans.
pub(super) const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";
/// plotters sizes a font by its line, not by its em.
const LINE_PER_EM: f64 = 1.2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub(crate) size: f64,
    pub(crate) bold: bool,
    pub(crate) colour: Colour,
}

impl Font {
    pub(crate) const TITLE: Self = Self { size: 16.0, bold: true, colour: INK };
    pub(crate) const LABEL: Self = Self { size: 13.0, bold: false, colour: INK };
    pub(crate) const VALUE: Self = Self { size: 12.0, bold: true, colour: INK };
    pub(crate) const SMALL: Self = Self { size: 11.5, bold: false, colour: MUTED };

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) fn line_height(self) -> f64 {
        (self.size * 1.35).round()
    }

    pub(super) fn face(self, scale: f64) -> FontDesc<'static> {
        static REGISTER: Once = Once::new();
        REGISTER.call_once(|| {
            let faces = [
                (FontStyle::Normal, dejavu::sans::regular()),
                (FontStyle::Bold, dejavu::sans::bold()),
            ];
            for (style, bytes) in faces {
                assert!(register_font(FAMILY, style, bytes).is_ok(), "the embedded font is valid");
            }
        });
        let style = if self.bold { FontStyle::Bold } else { FontStyle::Normal };
        FontDesc::new(FontFamily::Name(FAMILY), self.size * LINE_PER_EM * scale, style)
    }

    pub(super) fn width(self, text: &str) -> f64 {
        const FINE: f64 = 4.0;
        self.face(FINE).box_size(text).map_or(0.0, |(width, _)| f64::from(width) / FINE)
    }

    pub(super) fn widest<'t>(self, texts: impl IntoIterator<Item = &'t String>) -> f64 {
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
