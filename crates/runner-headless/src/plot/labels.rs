//! Keeps the labels of one panel clear of each other. Places are in the picture's pixels, from the panel's top left.

use std::fmt::Write;

use runner_core::{DVec2, Rect};
use unicode_width::UnicodeWidthStr;

use crate::markup::xml;

const HALF_CHARACTER_WIDTH: f64 = 4.0;
const LINE_HEIGHT: f64 = 15.0;
const LABEL_ABOVE_POINT: f64 = 7.0;
/// Any further from its part, and a label would seem to be another's.
const MOST_LINES_FROM_PART: usize = 3;
/// Each label is tried against every area that is taken, so a panel keeps no more than this clear.
const MOST_CLEAR_AREAS: usize = 500;
/// From the top of a label's letters to the line that they stand on.
const LETTER_HEIGHT: f64 = 11.0;

/// Which way a label first looks for a free line.
#[derive(Clone, Copy)]
pub enum Shift {
    Up,
    Down,
}

pub struct Labels {
    panel_size: DVec2,
    svg: String,
    /// Where each label is, and what else labels avoid. All are [`LETTER_HEIGHT`] lower than they show.
    taken: Vec<Rect>,
}

impl Labels {
    pub fn new(panel_size: DVec2) -> Self {
        Self { panel_size, svg: String::new(), taken: Vec::new() }
    }

    pub fn svg(&self) -> &str {
        &self.svg
    }

    pub fn keep_clear(&mut self, top_left: DVec2, size: DVec2) {
        if self.taken.len() < MOST_CLEAR_AREAS {
            self.taken.push(Rect::new(top_left.x, top_left.y + LETTER_HEIGHT, size.x, size.y));
        }
    }

    /// Just above `at`, or else on the nearest free line by `shift`, or else on the nearest the other way.
    pub fn add(&mut self, at: DVec2, text: &str, shift: Shift) {
        let step = match shift {
            Shift::Up => -LINE_HEIGHT,
            Shift::Down => LINE_HEIGHT,
        };
        let wished = self.area_above(at, text);
        let free = self.lines_from(wished, step).chain(self.lines_from(wished, -step)).find(|area| self.is_free(area));
        self.write(free.unwrap_or(wished), text);
    }

    /// It is left out if others have taken the lines near `at`.
    pub fn add_if_room(&mut self, at: DVec2, text: &str) {
        let wished = self.area_above(at, text);
        let near = |step: f64| self.lines_from(wished, step).take(MOST_LINES_FROM_PART);
        let free = near(-LINE_HEIGHT).chain(near(LINE_HEIGHT)).find(|area| self.is_free(area));
        if let Some(area) = free {
            self.write(area, text);
        }
    }

    /// Where a label would go if it were the only one.
    fn area_above(&self, at: DVec2, text: &str) -> Rect {
        let half_width = HALF_CHARACTER_WIDTH * text.width() as f64;
        let x = at.x.min(self.panel_size.x - half_width).max(half_width);
        let y = (at.y - LABEL_ABOVE_POINT).max(LINE_HEIGHT);
        Rect::new(x - half_width, y, 2.0 * half_width, LINE_HEIGHT - 1.0)
    }

    /// `first`, and then each area `step` further on that is inside the panel.
    fn lines_from(&self, first: Rect, step: f64) -> impl Iterator<Item = Rect> {
        let ys = (0..).map(move |line| first.bottom + f64::from(line) * step);
        let inside = ys.take_while(|y| (LINE_HEIGHT..=self.panel_size.y).contains(y));
        inside.map(move |y| Rect::new(first.left, y, first.width(), first.height()))
    }

    fn is_free(&self, area: &Rect) -> bool {
        !self.taken.iter().any(|taken| taken.overlaps(area))
    }

    fn write(&mut self, area: Rect, text: &str) {
        self.taken.push(area);
        let place = format!(r#"x="{:.1}" y="{:.1}" text-anchor="middle""#, area.center().x, area.bottom);
        let text = xml(text);
        // A white halo goes first, so that the text reads over any shape.
        _ = writeln!(self.svg, r#"<text {place} stroke="white" stroke-width="3">{text}</text>"#);
        _ = writeln!(self.svg, "<text {place} >{text}</text>");
    }
}
