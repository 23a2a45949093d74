//! How each part of a level looks, in a panel and in the legend alike. Sizes are in the picture's pixels, with y down.

use runner_core::{DVec2, Rises};

use super::colors::{self, INK};

const RUNG_SPACING: f64 = 5.0;
/// A coin is drawn at least this large, so that it shows whether it was taken.
const LEAST_COIN_RADIUS: f64 = 3.5;
const FLAG_WIDTH: f64 = 12.0;
const FLAG_HEIGHT: f64 = 9.0;
const CROSS_ARM: f64 = 5.0;
/// How often the coil of a spring goes across and back.
const COIL_TURNS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    /// A rectangle of one colour.
    Fill(&'static str),
    Slope(Rises),
    Ladder,
    Spring,
    /// From the top of a spring to as high as it throws.
    Bounce,
    Checkpoint,
    Coin,
    TakenCoin,
    /// Where a moving piece of this colour turns back.
    FarEnd(&'static str),
    /// A cross in the middle.
    Death,
    /// A stretch of a route.
    Line(&'static str),
    Trap,
    /// An outline of this colour.
    Zone(&'static str),
}

impl Glyph {
    /// One line of SVG.
    pub fn svg(self, top_left: DVec2, size: DVec2) -> String {
        let DVec2 { x, y } = top_left;
        let DVec2 { x: width, y: height } = size;
        let DVec2 { x: right, y: bottom } = top_left + size;
        let DVec2 { x: middle_x, y: middle_y } = top_left + size / 2.0;
        let rect = format!(r#"rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#);
        match self {
            Self::Fill(color) => format!(r#"<{rect} fill="{color}"/>"#),
            Self::Slope(rises) => {
                let high_x = if rises == Rises::Right { right } else { x };
                let corners = format!("{x:.1},{bottom:.1} {right:.1},{bottom:.1} {high_x:.1},{y:.1}");
                format!(r#"<polygon class="slope" points="{corners}" fill="{}"/>"#, colors::SLOPE)
            }
            Self::Ladder => {
                let rails = format!("M{x:.1} {bottom:.1}V{y:.1}H{right:.1}V{bottom:.1}");
                // The rungs are the dashes of one line as wide as the ladder.
                let rungs = format!(r#"stroke-width="{width:.1}" stroke-dasharray="1 {}""#, RUNG_SPACING - 1.0);
                let rungs = format!(r#"<path d="M{middle_x:.1} {y:.1}V{bottom:.1}" {rungs}/>"#);
                format!(r#"<g class="ladder" fill="none" stroke="{}"><path d="{rails}"/>{rungs}</g>"#, colors::LADDER)
            }
            Self::Spring => {
                let drop = height / (2.0 * COIL_TURNS);
                let turn = format!("l{:.1} {drop:.1}l{width:.1} {drop:.1}", -width);
                let coil = format!("M{x:.1} {y:.1}H{right:.1}{}H{x:.1}", turn.repeat(COIL_TURNS as usize));
                let pen = format!(r#"stroke="{}" stroke-width="1.5" stroke-linejoin="round""#, colors::SPRING);
                format!(r#"<path class="spring" d="{coil}" fill="none" {pen}/>"#)
            }
            Self::Bounce => {
                let rise = format!(r#"<path d="M{middle_x:.1} {bottom:.1}V{y:.1}" stroke-dasharray="2 3"/>"#);
                let peak = format!(r#"<path d="M{x:.1} {y:.1}H{right:.1}"/>"#);
                format!(r#"<g class="bounce" stroke="{}" stroke-width="1.5">{rise}{peak}</g>"#, colors::SPRING)
            }
            Self::Checkpoint => {
                let color = colors::CHECKPOINT;
                let half = FLAG_HEIGHT / 2.0;
                let flag = format!("M{x:.1} {bottom:.1}V{y:.1}l{FLAG_WIDTH} {half}l-{FLAG_WIDTH} {half}");
                let area = format!(r#"<{rect} opacity="0.2"/>"#);
                format!(r#"<g class="checkpoint" fill="{color}">{area}<path d="{flag}" stroke="{color}"/></g>"#)
            }
            Self::Coin | Self::TakenCoin => {
                let (class, fill) = if self == Self::Coin { ("coin", colors::COIN) } else { ("taken", "white") };
                let DVec2 { x: rx, y: ry } = (size / 2.0).max(DVec2::splat(LEAST_COIN_RADIUS));
                let shape = format!(r#"cx="{middle_x:.1}" cy="{middle_y:.1}" rx="{rx:.1}" ry="{ry:.1}""#);
                format!(r#"<ellipse class="{class}" {shape} fill="{fill}" stroke="{}"/>"#, colors::COIN_RIM)
            }
            Self::FarEnd(color) => {
                format!(
                    r#"<{rect} class="far-end" fill="{color}" fill-opacity="0.2" stroke="{color}" stroke-dasharray="3 2"/>"#
                )
            }
            Self::Line(color) => {
                format!(r#"<path d="M{x:.1} {middle_y:.1}H{right:.1}" stroke="{color}" stroke-width="3"/>"#)
            }
            Self::Trap => {
                let floor = format!(r#"<path d="M{x:.1} {bottom:.1}H{right:.1}" stroke-width="4"/>"#);
                let color = colors::TRAP;
                format!(r#"<g class="trap" stroke="{color}"><{rect} fill="{color}" opacity="0.3"/>{floor}</g>"#)
            }
            Self::Zone(color) => {
                format!(
                    r#"<{rect} class="zone" fill="none" stroke="{color}" stroke-width="1.5" stroke-dasharray="6 3"/>"#
                )
            }
            Self::Death => {
                let across = 2.0 * CROSS_ARM;
                let start = format!("M{:.1} {:.1}", middle_x - CROSS_ARM, middle_y - CROSS_ARM);
                let cross = format!("{start}l{across} {across}m0 -{across}l-{across} {across}");
                format!(r#"<path class="death" d="{cross}" stroke="{INK}" stroke-width="2.5"/>"#)
            }
        }
    }
}
