//! SVG panels with labelled axes.

use std::fmt::Write;

use runner_core::check::Sample;
use runner_core::{DVec2, Rect, State};

use crate::layout::rounded;
use crate::markup::xml;

const WIDTH: f64 = 1200.0;
const LEFT: f64 = 80.0;
const PLOT_WIDTH: f64 = WIDTH - LEFT - 30.0;
const ABOVE: f64 = 36.0;
const BELOW: f64 = 54.0;
pub const INK: &str = "#222";

/// Colours that stay apart under the common kinds of colour blindness (Okabe and Ito).
pub fn state_color(state: State) -> &'static str {
    match state {
        State::Grounded => "#555555",
        State::Boosting => "#e69f00",
        State::Rising => "#009e73",
        State::Falling => "#0072b2",
        _ => "#cc79a7",
    }
}

pub struct Panel {
    title: String,
    bounds: Rect,
    height: f64,
    axes: [&'static str; 2],
    body: String,
    /// Drawn last, over everything.
    labels: String,
}

impl Panel {
    pub fn new(title: String, bounds: Rect, height: f64, axes: [&'static str; 2]) -> Self {
        Self { title, bounds, height, axes, body: String::new(), labels: String::new() }
    }

    /// A panel of the world, to the same scale on both axes as far as the page allows.
    pub fn of_world(title: String, mut bounds: Rect) -> Self {
        let height = (PLOT_WIDTH * bounds.height() / bounds.width()).clamp(120.0, 700.0);
        bounds.right = bounds.right.max(bounds.left + bounds.height() * PLOT_WIDTH / height);
        Self::new(title, bounds, height, ["x, px", "y, px"])
    }

    pub fn shows(&self, area: &Rect) -> bool {
        self.bounds.overlaps(area)
    }

    fn at(&self, point: DVec2) -> DVec2 {
        let share = (point - DVec2::new(self.bounds.left, self.bounds.bottom))
            / DVec2::new(self.bounds.width(), self.bounds.height());
        DVec2::new(share.x * PLOT_WIDTH, (1.0 - share.y) * self.height)
    }

    pub fn rect(&mut self, area: &Rect, fill: &str) {
        if self.shows(area) {
            let corner = self.at(DVec2::new(area.left, area.top));
            let size = (self.at(DVec2::new(area.right, area.bottom)) - corner).max(DVec2::ONE);
            _ = writeln!(
                self.body,
                r#"<rect x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" fill="{fill}"/>"#,
                corner.x, corner.y, size.x, size.y
            );
        }
    }

    pub fn label(&mut self, point: DVec2, text: &str) {
        if self.shows(&Rect::new(point.x, point.y, 0.0, 0.0)) {
            let (at, halo) = (self.at(point), r#"stroke="white" stroke-width="3""#);
            let x = at
                .x
                .clamp(4.0 * text.len() as f64, (PLOT_WIDTH - 4.0 * text.len() as f64).max(4.0 * text.len() as f64));
            for extra in [halo, ""] {
                _ = writeln!(
                    self.labels,
                    r#"<text x="{x:.1}" y="{:.1}" text-anchor="middle" {extra}>{}</text>"#,
                    (at.y - 7.0).max(12.0),
                    xml(text)
                );
            }
        }
    }

    pub fn ring(&mut self, point: DVec2, color: &str) {
        let at = self.at(point);
        _ = writeln!(
            self.body,
            r#"<circle cx="{:.1}" cy="{:.1}" r="5" fill="white" stroke="{color}" stroke-width="2.5"/>"#,
            at.x, at.y
        );
    }

    /// A path coloured by state. `place` says where a sample goes; `is_old` draws it faint and dashed.
    pub fn path(&mut self, path: &[Sample], place: impl Fn(&Sample) -> DVec2, is_old: bool) {
        let style =
            if is_old { r#"stroke-width="2" stroke-dasharray="6 4" opacity="0.6""# } else { r#"stroke-width="2.5""# };
        let mut start = 0;
        for run in path.chunk_by(|a, b| a.state == b.state) {
            // Each run joins on to the one before.
            let samples = &path[start.max(1) - 1..start + run.len()];
            start += run.len();
            let points: Vec<_> = samples.iter().map(|sample| self.at(place(sample))).collect();
            if points.iter().any(|point| point.x >= 0.0) && points.iter().any(|point| point.x <= PLOT_WIDTH) {
                let points: Vec<_> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect();
                _ = writeln!(
                    self.body,
                    r#"<polyline class="{}" points="{}" fill="none" stroke="{}" {style}/>"#,
                    run[0].state.name(),
                    points.join(" "),
                    state_color(run[0].state)
                );
            }
        }
    }

    fn write(&self, svg: &mut String, top: f64) {
        let (height, [x_axis, y_axis]) = (self.height, self.axes);
        _ = writeln!(
            svg,
            r#"<g transform="translate({LEFT},{})"><text y="-10" font-size="15" font-weight="bold">{}</text>"#,
            top + ABOVE,
            xml(&self.title)
        );
        for value in marks(self.bounds.left, self.bounds.right, 10.0) {
            let x = self.at(DVec2::new(value, 0.0)).x;
            _ = writeln!(
                svg,
                r##"<path d="M{x:.1} 0V{height:.1}" stroke="#e6e6e6"/><text x="{x:.1}" y="{:.1}" text-anchor="middle">{}</text>"##,
                height + 17.0,
                rounded(value, 4)
            );
        }
        for value in marks(self.bounds.bottom, self.bounds.top, height / 45.0) {
            let y = self.at(DVec2::new(0.0, value)).y;
            _ = writeln!(
                svg,
                r##"<path d="M0 {y:.1}H{PLOT_WIDTH}" stroke="#e6e6e6"/><text x="-7" y="{:.1}" text-anchor="end">{}</text>"##,
                y + 4.0,
                rounded(value, 4)
            );
        }
        _ = writeln!(svg, r#"<svg width="{PLOT_WIDTH}" height="{height:.1}">{}{}</svg>"#, self.body, self.labels);
        _ = writeln!(svg, r#"<rect width="{PLOT_WIDTH}" height="{height:.1}" fill="none" stroke="{INK}"/>"#);
        _ = writeln!(
            svg,
            r#"<text x="{}" y="{:.1}" text-anchor="middle">{x_axis}</text>"#,
            PLOT_WIDTH / 2.0,
            height + 37.0
        );
        _ = writeln!(
            svg,
            r#"<text transform="translate(-58,{:.1}) rotate(-90)" text-anchor="middle">{y_axis}</text></g>"#,
            height / 2.0
        );
    }
}

/// Round values from `low` to `high`, at most about `count` of them.
fn marks(low: f64, high: f64, count: f64) -> impl Iterator<Item = f64> {
    let rough = (high - low) / count;
    let decade = 10_f64.powf(rough.log10().floor());
    let step =
        [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade).find(|&step| step >= rough).unwrap_or(10.0 * decade);
    (0..30).map(move |index| ((low / step).ceil() + f64::from(index)) * step).take_while(move |&value| value <= high)
}

/// The panels, one below another, under a legend of the states and of `extra` colours.
pub fn page(panels: &[Panel], extra: &[(&str, &str)]) -> String {
    let (mut body, mut x, mut top) = (String::new(), LEFT, 30.0);
    let states = State::ALL.iter().filter(|_| panels.iter().any(|panel| panel.body.contains("<polyline")));
    for (name, color) in states.map(|&state| (state.name(), state_color(state))).chain(extra.iter().copied()) {
        _ = writeln!(
            body,
            r#"<rect x="{x}" y="13" width="16" height="10" fill="{color}"/><text x="{}" y="23">{name}</text>"#,
            x + 21.0
        );
        x += 40.0 + 7.0 * name.len() as f64;
    }
    for panel in panels {
        panel.write(&mut body, top);
        top += ABOVE + panel.height + BELOW;
    }
    let size = format!(r#"width="{WIDTH}" height="{top:.0}""#);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} viewBox=\"0 0 {WIDTH} {top:.0}\" font-family=\"sans-serif\" font-size=\"13\" fill=\"{INK}\">\n\
         <rect {size} fill=\"white\"/>\n{body}</svg>\n"
    )
}
