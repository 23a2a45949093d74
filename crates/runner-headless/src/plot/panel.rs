//! One chart with labelled axes, as SVG. Sizes are in the picture's pixels.

use std::fmt::Write;

use runner_core::check::Sample;
use runner_core::{DVec2, Rect, State};

use super::axis::Axis;
use super::colors::{self, GRID, INK, TILE_GRID};
use super::glyph::Glyph;
use super::labels::{Labels, Shift};
use crate::markup::xml;
use crate::ruler::Ruler;

pub const PAGE_WIDTH: f64 = 1200.0;
pub const MARGIN_LEFT: f64 = 104.0;
const MARGIN_RIGHT: f64 = 44.0;
const MARGIN_ABOVE: f64 = 36.0;
const MARGIN_BELOW: f64 = 54.0;
pub const WIDTH: f64 = PAGE_WIDTH - MARGIN_LEFT - MARGIN_RIGHT;
/// Room for the marks of a y axis.
pub const BETWEEN_COLUMNS: f64 = 70.0;
const LOWEST_WORLD_PANEL: f64 = 120.0;
const HIGHEST_WORLD_PANEL: f64 = 1200.0;

const X_MARKS: f64 = 10.0;
const Y_MARK_SPACING: f64 = 45.0;
/// Any closer, and a line for each tile would grey the panel.
const LEAST_TILE_SPACING: f64 = 6.0;
const X_MARK_BELOW_PANEL: f64 = 17.0;
const X_NAME_BELOW_PANEL: f64 = 37.0;
const Y_NAME_LEFT_OF_PANEL: f64 = 86.0;
/// Centres a number on its line.
const Y_MARK_BELOW_LINE: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Axes {
    pub x: Axis,
    pub y: Axis,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Solid,
    Thin,
    Dashed,
}

impl Stroke {
    fn attributes(self) -> &'static str {
        match self {
            Self::Solid => r#"stroke-width="2.5""#,
            Self::Thin => r#"stroke-width="1.2""#,
            Self::Dashed => r#"stroke-width="2" stroke-dasharray="6 4" opacity="0.6""#,
        }
    }
}

pub struct Panel {
    title: String,
    /// What it shows, in the units of its axes.
    bounds: Rect,
    width: f64,
    height: f64,
    axes: Axes,
    shapes: String,
    /// Drawn last, over everything.
    labels: Labels,
    /// Those that its paths show, each once.
    states: Vec<State>,
    /// Those that it shows, each once.
    glyphs: Vec<Glyph>,
}

impl Panel {
    pub fn new(title: String, bounds: Rect, height: f64, axes: Axes) -> Self {
        Self::sized(title, bounds, WIDTH, height, axes)
    }

    fn sized(title: String, bounds: Rect, width: f64, height: f64, axes: Axes) -> Self {
        Self {
            title,
            bounds,
            width,
            height,
            axes,
            shapes: String::new(),
            labels: Labels::new(DVec2::new(width, height)),
            states: Vec::new(),
            glyphs: Vec::new(),
        }
    }

    /// A panel of the world, to the same scale on both axes as far as the page allows.
    pub fn of_world(title: String, mut bounds: Rect, width: f64, ruler: Ruler) -> Self {
        let height = (width * bounds.height() / bounds.width()).clamp(LOWEST_WORLD_PANEL, HIGHEST_WORLD_PANEL);
        bounds.right = bounds.right.max(bounds.left + bounds.height() * width / height);
        let axes = Axes { x: Axis::pixels("x", ruler), y: Axis::pixels("y", ruler) };
        Self::sized(title, bounds, width, height, axes)
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// Whether it has `glyph`, or a slope that rises the other way.
    pub fn shows(&self, glyph: Glyph) -> bool {
        self.glyphs.iter().any(|&shown| shown == glyph || matches!((shown, glyph), (Glyph::Slope(_), Glyph::Slope(_))))
    }

    /// In the unit of its y axis.
    pub fn bottom(&self) -> f64 {
        self.bounds.bottom
    }

    /// Whether it goes on from the panel before it, and fits beside that one's right edge.
    pub fn fits_after(&self, right: f64) -> bool {
        self.title.is_empty() && right + BETWEEN_COLUMNS + self.width <= MARGIN_LEFT + WIDTH + 1.0
    }

    pub fn width(&self) -> f64 {
        self.width
    }

    pub fn height_with_margins(&self) -> f64 {
        MARGIN_ABOVE + self.height + MARGIN_BELOW
    }

    /// From the panel's top-left corner, with y down.
    fn in_picture(&self, point: DVec2) -> DVec2 {
        let origin = DVec2::new(self.bounds.left, self.bounds.bottom);
        let share = (point - origin) / DVec2::new(self.bounds.width(), self.bounds.height());
        DVec2::new(share.x * self.width, (1.0 - share.y) * self.height)
    }

    pub fn rect(&mut self, area: &Rect, fill: &'static str) {
        self.glyph(area, Glyph::Fill(fill));
    }

    /// At least a pixel each way, so that nothing vanishes.
    pub fn glyph(&mut self, area: &Rect, glyph: Glyph) {
        if !self.bounds.overlaps(area) {
            return;
        }
        let top_left = self.in_picture(DVec2::new(area.left, area.top));
        let bottom_right = self.in_picture(DVec2::new(area.right, area.bottom));
        _ = writeln!(self.shapes, "{}", glyph.svg(top_left, (bottom_right - top_left).max(DVec2::ONE)));
        if !self.shows(glyph) {
            self.glyphs.push(glyph);
        }
    }

    pub fn dashed_line(&mut self, from: DVec2, to: DVec2, color: &str) {
        let [from, to] = [from, to].map(|point| self.in_picture(point));
        if from.x.max(to.x) < 0.0 || from.x.min(to.x) > self.width {
            return;
        }
        let line = format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y);
        _ = writeln!(self.shapes, r#"<path d="{line}" stroke="{color}" stroke-dasharray="3 2"/>"#);
    }

    /// Above `point`, moved as far as it takes to stay inside the panel, and up to clear other labels.
    pub fn label(&mut self, point: DVec2, text: &str) {
        if let Some(at) = self.if_shown(point) {
            self.labels.add(at, text, Shift::Up);
        }
    }

    /// A [`Panel::label`] for something above it, so it moves down to clear others.
    pub fn caption(&mut self, point: DVec2, text: &str) {
        if let Some(at) = self.if_shown(point) {
            self.labels.add(at, text, Shift::Down);
        }
    }

    /// A [`Panel::label`] that is left out if others have taken the lines near `point`.
    pub fn label_if_room(&mut self, point: DVec2, text: &str) {
        if let Some(at) = self.if_shown(point) {
            self.labels.add_if_room(at, text);
        }
    }

    /// Later labels avoid `area`.
    pub fn keep_clear(&mut self, area: &Rect) {
        if self.bounds.overlaps(area) {
            let top_left = self.in_picture(DVec2::new(area.left, area.top));
            self.labels.keep_clear(top_left, self.in_picture(DVec2::new(area.right, area.bottom)) - top_left);
        }
    }

    /// Where `point` is in the picture, unless it is outside the panel.
    fn if_shown(&self, point: DVec2) -> Option<DVec2> {
        let Rect { left, right, bottom, top } = self.bounds;
        ((left..=right).contains(&point.x) && (bottom..=top).contains(&point.y)).then(|| self.in_picture(point))
    }

    /// Through `points`, leaving out what is far from the panel.
    pub fn line(&mut self, points: &[DVec2], color: &'static str, stroke: Stroke) {
        let glyph = Glyph::Line(color);
        let near = self.bounds.grown(self.bounds.width() / 10.0);
        let is_near = |point: &DVec2| near.overlaps(&Rect::new(point.x, point.y, 0.0, 0.0));
        for stretch in points.split(|point| !is_near(point)).filter(|stretch| stretch.len() > 1) {
            let points = stretch.iter().map(|&point| self.in_picture(point));
            let mut points: Vec<_> = points.map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
            points.dedup();
            let pen = format!(r#"fill="none" stroke="{color}" {}"#, stroke.attributes());
            _ = writeln!(self.shapes, r#"<polyline class="route" points="{}" {pen}/>"#, points.join(" "));
            if !self.shows(glyph) {
                self.glyphs.push(glyph);
            }
        }
    }

    pub fn dots(&mut self, points: &[DVec2], color: &str) {
        let points = points.iter().map(|&point| self.in_picture(point));
        let dots: String = points.map(|point| format!("M{:.1} {:.1}h0", point.x, point.y)).collect();
        let pen = format!(r#"stroke="{color}" stroke-width="6" stroke-linecap="round""#);
        _ = writeln!(self.shapes, r#"<path class="dots" d="{dots}" {pen}/>"#);
    }

    pub fn ring(&mut self, point: DVec2, color: &str) {
        let DVec2 { x, y } = self.in_picture(point);
        _ = writeln!(
            self.shapes,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="5" fill="white" stroke="{color}" stroke-width="2.5"/>"#
        );
    }

    /// A path coloured by state. `place` says where a sample goes.
    pub fn path(&mut self, path: &[Sample], place: impl Fn(&Sample) -> DVec2, stroke: Stroke) {
        let mut last_point = None;
        for stretch in path.chunk_by(|a, b| a.state == b.state) {
            let mut points = Vec::new();
            // Each stretch joins on to the one before.
            if let Some(point) = last_point {
                points.push(point);
            }
            points.extend(stretch.iter().map(|sample| self.in_picture(place(sample))));
            last_point = points.last().copied();

            let is_outside =
                points.iter().all(|point| point.x < 0.0) || points.iter().all(|point| point.x > self.width);
            if is_outside {
                continue;
            }
            let state = stretch[0].state;
            let points: Vec<_> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
            _ = write!(self.shapes, r#"<polyline class="{}" points="{}" "#, state.name(), points.join(" "));
            _ = writeln!(self.shapes, r#"fill="none" stroke="{}" {}/>"#, colors::of_state(state), stroke.attributes());
            if !self.states.contains(&state) {
                self.states.push(state);
            }
        }
    }

    /// Adds the panel to `svg`, with its left edge at `left` and its upper margin starting at `top`.
    pub fn write(&self, svg: &mut String, left: f64, top: f64) {
        let width = self.width;
        let size = format!(r#"width="{width}" height="{:.1}""#, self.height);
        _ = write!(svg, r#"<g transform="translate({left},{})">"#, top + MARGIN_ABOVE);
        _ = writeln!(svg, r#"<text y="-10" font-size="15" font-weight="bold">{}</text>"#, xml(&self.title));
        self.write_tile_grid(svg);
        self.write_marks(svg);
        // An inner `svg` clips what it holds.
        _ = writeln!(svg, "<svg {size}>{}{}</svg>", self.shapes, self.labels.svg());
        _ = writeln!(svg, r#"<rect {size} fill="none" stroke="{INK}"/>"#);
        self.write_axis_names(svg, left == MARGIN_LEFT);
        _ = writeln!(svg, "</g>");
    }

    fn write_tile_grid(&self, svg: &mut String) {
        let Rect { left, right, bottom, top } = self.bounds;
        let width = self.width;
        let mut lines = String::new();
        for value in self.axes.x.tile_edges(left, right, self.width / LEAST_TILE_SPACING) {
            _ = write!(lines, "M{:.1} 0V{:.1}", self.in_picture(DVec2::new(value, 0.0)).x, self.height);
        }
        for value in self.axes.y.tile_edges(bottom, top, self.height / LEAST_TILE_SPACING) {
            _ = write!(lines, "M0 {:.1}H{width}", self.in_picture(DVec2::new(0.0, value)).y);
        }
        if !lines.is_empty() {
            _ = writeln!(svg, r#"<path class="tiles" d="{lines}" stroke="{TILE_GRID}"/>"#);
        }
    }

    fn write_marks(&self, svg: &mut String) {
        let Self { width, height, .. } = *self;
        for value in self.axes.x.marks(self.bounds.left, self.bounds.right, X_MARKS * self.width / WIDTH) {
            let x = self.in_picture(DVec2::new(value, 0.0)).x;
            let text_y = height + X_MARK_BELOW_PANEL;
            let text = self.axes.x.mark_in_words(value);
            _ = write!(svg, r#"<path d="M{x:.1} 0V{height:.1}" stroke="{GRID}"/>"#);
            _ = writeln!(svg, r#"<text x="{x:.1}" y="{text_y:.1}" text-anchor="middle">{text}</text>"#);
        }
        for value in self.axes.y.marks(self.bounds.bottom, self.bounds.top, height / Y_MARK_SPACING) {
            let y = self.in_picture(DVec2::new(0.0, value)).y;
            let text_y = y + Y_MARK_BELOW_LINE;
            let text = self.axes.y.mark_in_words(value);
            _ = write!(svg, r#"<path d="M0 {y:.1}H{width}" stroke="{GRID}"/>"#);
            _ = writeln!(svg, r#"<text x="-7" y="{text_y:.1}" text-anchor="end">{text}</text>"#);
        }
    }

    fn write_axis_names(&self, svg: &mut String, has_room_at_left: bool) {
        let below = format!(r#"x="{}" y="{:.1}""#, self.width / 2.0, self.height + X_NAME_BELOW_PANEL);
        let upright_at_left =
            format!(r#"transform="translate(-{Y_NAME_LEFT_OF_PANEL},{:.1}) rotate(-90)""#, self.height / 2.0);
        _ = writeln!(svg, r#"<text {below} text-anchor="middle">{}</text>"#, self.axes.x.name());
        if has_room_at_left {
            _ = write!(svg, r#"<text {upright_at_left} text-anchor="middle">{}</text>"#, self.axes.y.name());
        }
    }
}
