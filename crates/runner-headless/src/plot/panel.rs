//! One chart with labelled axes, as SVG. Sizes are in the picture's pixels.

use std::fmt::Write;

use runner_core::check::Sample;
use runner_core::{DVec2, Rect};

use super::colors::{self, GRID, INK};
use crate::layout::rounded;
use crate::markup::xml;

pub const PAGE_WIDTH: f64 = 1200.0;
pub const MARGIN_LEFT: f64 = 80.0;
const MARGIN_RIGHT: f64 = 30.0;
const MARGIN_ABOVE: f64 = 36.0;
const MARGIN_BELOW: f64 = 54.0;
const WIDTH: f64 = PAGE_WIDTH - MARGIN_LEFT - MARGIN_RIGHT;
const LOWEST_WORLD_PANEL: f64 = 120.0;
const HIGHEST_WORLD_PANEL: f64 = 700.0;

const HALF_CHARACTER_WIDTH: f64 = 4.0;
const LINE_HEIGHT: f64 = 12.0;
const LABEL_ABOVE_POINT: f64 = 7.0;

const X_MARKS: f64 = 10.0;
const Y_MARK_SPACING: f64 = 45.0;
/// Ends the marks of an axis so short, or so far out, that a step is lost in rounding.
const MOST_MARKS: u32 = 30;
const MARK_DECIMALS: usize = 4;
const X_MARK_BELOW_PANEL: f64 = 17.0;
const X_NAME_BELOW_PANEL: f64 = 37.0;
/// Centres a number on its line.
const Y_MARK_BELOW_LINE: f64 = 4.0;

/// The name and unit of each axis.
#[derive(Clone, Copy)]
pub struct Axes {
    pub x: &'static str,
    pub y: &'static str,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Solid,
    Dashed,
}

impl Stroke {
    fn attributes(self) -> &'static str {
        match self {
            Self::Solid => r#"stroke-width="2.5""#,
            Self::Dashed => r#"stroke-width="2" stroke-dasharray="6 4" opacity="0.6""#,
        }
    }
}

pub struct Panel {
    title: String,
    /// What it shows, in the units of its axes.
    bounds: Rect,
    height: f64,
    axes: Axes,
    shapes: String,
    /// Drawn last, over everything.
    labels: String,
    has_path: bool,
}

impl Panel {
    pub fn new(title: String, bounds: Rect, height: f64, axes: Axes) -> Self {
        Self { title, bounds, height, axes, shapes: String::new(), labels: String::new(), has_path: false }
    }

    /// A panel of the world, to the same scale on both axes as far as the page allows.
    pub fn of_world(title: String, mut bounds: Rect) -> Self {
        let height = (WIDTH * bounds.height() / bounds.width()).clamp(LOWEST_WORLD_PANEL, HIGHEST_WORLD_PANEL);
        bounds.right = bounds.right.max(bounds.left + bounds.height() * WIDTH / height);
        Self::new(title, bounds, height, Axes { x: "x, px", y: "y, px" })
    }

    pub fn has_path(&self) -> bool {
        self.has_path
    }

    pub fn height_with_margins(&self) -> f64 {
        MARGIN_ABOVE + self.height + MARGIN_BELOW
    }

    /// From the panel's top-left corner, with y down.
    fn in_picture(&self, point: DVec2) -> DVec2 {
        let origin = DVec2::new(self.bounds.left, self.bounds.bottom);
        let share = (point - origin) / DVec2::new(self.bounds.width(), self.bounds.height());
        DVec2::new(share.x * WIDTH, (1.0 - share.y) * self.height)
    }

    /// At least a pixel each way, so that nothing vanishes.
    pub fn rect(&mut self, area: &Rect, fill: &str) {
        if !self.bounds.overlaps(area) {
            return;
        }
        let top_left = self.in_picture(DVec2::new(area.left, area.top));
        let bottom_right = self.in_picture(DVec2::new(area.right, area.bottom));
        let DVec2 { x, y } = top_left;
        let DVec2 { x: width, y: height } = (bottom_right - top_left).max(DVec2::ONE);
        _ = writeln!(
            self.shapes,
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#
        );
    }

    /// Above `point`, moved as far as it takes to stay inside the panel.
    pub fn label(&mut self, point: DVec2, text: &str) {
        if !self.bounds.overlaps(&Rect::new(point.x, point.y, 0.0, 0.0)) {
            return;
        }
        let at = self.in_picture(point);
        let half_width = HALF_CHARACTER_WIDTH * text.len() as f64;
        let x = at.x.min(WIDTH - half_width).max(half_width);
        let y = (at.y - LABEL_ABOVE_POINT).max(LINE_HEIGHT);
        let place = format!(r#"x="{x:.1}" y="{y:.1}" text-anchor="middle""#);
        let text = xml(text);
        // A white halo goes first, so that the text reads over any shape.
        _ = writeln!(self.labels, r#"<text {place} stroke="white" stroke-width="3">{text}</text>"#);
        _ = writeln!(self.labels, "<text {place} >{text}</text>");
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

            let is_outside = points.iter().all(|point| point.x < 0.0) || points.iter().all(|point| point.x > WIDTH);
            if is_outside {
                continue;
            }
            let state = stretch[0].state;
            let points: Vec<_> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
            _ = write!(self.shapes, r#"<polyline class="{}" points="{}" "#, state.name(), points.join(" "));
            _ = writeln!(self.shapes, r#"fill="none" stroke="{}" {}/>"#, colors::of_state(state), stroke.attributes());
            self.has_path = true;
        }
    }

    /// Adds the panel to `svg`, with its upper margin starting at `top`.
    pub fn write(&self, svg: &mut String, top: f64) {
        let size = format!(r#"width="{WIDTH}" height="{:.1}""#, self.height);
        _ = write!(svg, r#"<g transform="translate({MARGIN_LEFT},{})">"#, top + MARGIN_ABOVE);
        _ = writeln!(svg, r#"<text y="-10" font-size="15" font-weight="bold">{}</text>"#, xml(&self.title));
        self.write_grid(svg);
        // An inner `svg` clips what it holds.
        _ = writeln!(svg, "<svg {size}>{}{}</svg>", self.shapes, self.labels);
        _ = writeln!(svg, r#"<rect {size} fill="none" stroke="{INK}"/>"#);
        self.write_axis_names(svg);
        _ = writeln!(svg, "</g>");
    }

    fn write_grid(&self, svg: &mut String) {
        let height = self.height;
        for value in marks(self.bounds.left, self.bounds.right, X_MARKS) {
            let x = self.in_picture(DVec2::new(value, 0.0)).x;
            let text_y = height + X_MARK_BELOW_PANEL;
            let text = rounded(value, MARK_DECIMALS);
            _ = write!(svg, r#"<path d="M{x:.1} 0V{height:.1}" stroke="{GRID}"/>"#);
            _ = writeln!(svg, r#"<text x="{x:.1}" y="{text_y:.1}" text-anchor="middle">{text}</text>"#);
        }
        for value in marks(self.bounds.bottom, self.bounds.top, height / Y_MARK_SPACING) {
            let y = self.in_picture(DVec2::new(0.0, value)).y;
            let text_y = y + Y_MARK_BELOW_LINE;
            let text = rounded(value, MARK_DECIMALS);
            _ = write!(svg, r#"<path d="M0 {y:.1}H{WIDTH}" stroke="{GRID}"/>"#);
            _ = writeln!(svg, r#"<text x="-7" y="{text_y:.1}" text-anchor="end">{text}</text>"#);
        }
    }

    fn write_axis_names(&self, svg: &mut String) {
        let below = format!(r#"x="{}" y="{:.1}""#, WIDTH / 2.0, self.height + X_NAME_BELOW_PANEL);
        let upright_at_left = format!(r#"transform="translate(-58,{:.1}) rotate(-90)""#, self.height / 2.0);
        _ = writeln!(svg, r#"<text {below} text-anchor="middle">{}</text>"#, self.axes.x);
        _ = write!(svg, r#"<text {upright_at_left} text-anchor="middle">{}</text>"#, self.axes.y);
    }
}

/// Round values from `low` to `high`, at most about `count` of them.
fn marks(low: f64, high: f64, count: f64) -> impl Iterator<Item = f64> {
    let step = round_step((high - low) / count);
    let first_multiple = (low / step).ceil();
    let values = (0..MOST_MARKS).map(move |index| (first_multiple + f64::from(index)) * step);
    values.take_while(move |&value| value <= high)
}

/// The first of 1, 2, 5, 10, 20, 50 and so on, at any scale, that is at least `least`.
fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    for factor in [1.0, 2.0, 5.0] {
        if factor * decade >= least {
            return factor * decade;
        }
    }
    10.0 * decade
}
