//! One frame as plain triangles and labels, in the view's 1280 × 720 pixels with y down. It needs no window.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use ggez::graphics::{Color, LinearColor, Rect, Vertex};
use glam::{Vec2, vec2};

pub const WIDTH: f32 = runner_core::VIEW.x as f32;
pub const HEIGHT: f32 = runner_core::VIEW.y as f32;
pub const SCREEN: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Plain,
    Bold,
    Mono,
}

impl Font {
    pub const ALL: [Font; 3] = [Self::Plain, Self::Bold, Self::Mono];

    pub fn name(self) -> &'static str {
        ["plain", "bold", "mono"][self as usize]
    }

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Plain => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
            Self::Mono => dejavu::sans_mono::regular(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub font: Font,
    /// The height of a line.
    pub size: f32,
    pub color: Color,
    /// Which point of the text sits at its position: 0 is the left end, 0.5 the middle, 1 the right.
    pub anchor: f32,
}

impl Style {
    pub const fn new(font: Font, size: f32, color: Color) -> Self {
        Self { font, size, color, anchor: 0.0 }
    }

    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub fn width(&self, text: &str) -> f32 {
        static FONTS: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            Font::ALL.map(|font| FontRef::try_from_slice(font.bytes()).expect("the font is built in"))
        });
        let font = FONTS[self.font as usize].as_scaled(self.size);
        text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
    }

    /// `text` in lines no wider than `width`, broken at spaces where there are any.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for c in paragraph.chars() {
                let advance = self.width(c.encode_utf8(&mut [0; 4]));
                if used + advance > width && c != ' ' {
                    let rest = line.rfind(' ').map_or(String::new(), |space| line.split_off(space + 1));
                    lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
                    used = self.width(&line);
                }
                line.push(c);
                used += advance;
            }
            lines.push(line);
        }
        lines
    }
}

#[derive(Debug, Clone)]
pub struct Label {
    pub text: String,
    pub top_left: Vec2,
    pub style: Style,
}

/// Triangles, and the labels over them.
#[derive(Debug, Default)]
pub struct Layer {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub labels: Vec<Label>,
}

#[derive(Debug)]
pub struct Picture {
    below: Vec<Layer>,
    top: Layer,
    /// One pixel of the screen. Slanted edges fade over this width, which smooths them without multisampling.
    pixel: f32,
}

impl Picture {
    /// `scale` is screen pixels to one of the view's.
    pub fn new(scale: f32) -> Self {
        Self { below: Vec::new(), top: Layer::default(), pixel: 1.0 / scale.max(0.05) }
    }

    pub fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.below.iter().chain([&self.top])
    }

    /// What is drawn from here on covers the labels so far.
    pub fn raise(&mut self) {
        self.below.push(std::mem::take(&mut self.top));
    }

    fn vertices(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) -> u32 {
        let (first, color) = (self.top.vertices.len() as u32, LinearColor::from(color).into());
        self.top.vertices.extend(points.into_iter().map(|point| Vertex {
            position: point.into(),
            uv: [0.0; 2],
            color,
        }));
        first
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.top.indices.extend([a, b, c, a, c, d]);
    }

    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        if rect.overlaps(&SCREEN) && rect.w > 0.0 && rect.h > 0.0 {
            let (left, right) = (rect.left().max(0.0), rect.right().min(WIDTH));
            let first = self.vertices([vec2(left, rect.top()), vec2(right, rect.top())], top);
            self.vertices([vec2(right, rect.bottom()), vec2(left, rect.bottom())], bottom);
            self.quad([first, first + 1, first + 2, first + 3]);
        }
    }

    /// A convex polygon.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let count = points.len();
        let edge = |index: usize| points[(index + 1) % count] - points[index % count];
        let turn: f32 = (0..count).map(|index| edge(index).perp_dot(edge(index + 1))).sum();
        let reach = -0.5 * self.pixel * turn.signum();
        let outward = |index: usize| {
            let mean = (edge(index + count - 1).normalize_or_zero() + edge(index).normalize_or_zero()).perp() / 2.0;
            mean / mean.length_squared().max(0.25) * reach
        };
        let inner = self.vertices((0..count).map(|index| points[index] - outward(index)), color);
        let outer = self.vertices((0..count).map(|index| points[index] + outward(index)), Color { a: 0.0, ..color });
        for index in 0..count as u32 {
            let next = (index + 1) % count as u32;
            self.quad([inner + index, inner + next, outer + next, outer + index]);
            if index > 0 && next > 0 {
                self.top.indices.extend([inner, inner + index, inner + next]);
            }
        }
    }

    pub fn ellipse(&mut self, center: Vec2, radii: Vec2, color: Color) {
        let sides = (radii.max_element().sqrt() * 5.0).clamp(8.0, 72.0) as usize;
        let points: Vec<_> =
            (0..sides).map(|side| center + radii * Vec2::from_angle(TAU * side as f32 / sides as f32)).collect();
        self.polygon(&points, color);
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.ellipse(center, Vec2::splat(radius), color);
    }

    /// Light that fades to nothing at `radius`.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        const SIDES: u32 = 24;
        let middle = self.vertices([center], color);
        let rim = self.vertices(
            (0..SIDES).map(|side| center + radius * Vec2::from_angle(TAU * side as f32 / SIDES as f32)),
            Color { a: 0.0, ..color },
        );
        self.top.indices.extend((0..SIDES).flat_map(|side| [middle, rim + side, rim + (side + 1) % SIDES]));
    }

    /// A stroke with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or(Vec2::X).perp() * width / 2.0;
        self.polygon(&[from - side, to - side, to + side, from + side], color);
    }

    /// A stroke with round ends.
    pub fn capsule(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or(Vec2::X).perp() * width / 2.0;
        let points: [Vec2; 12] = std::array::from_fn(|index| {
            let turned = Vec2::from_angle((index % 6) as f32 * TAU / 10.0).rotate(side);
            if index < 6 { from + turned } else { to - turned }
        });
        self.polygon(&points, color);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        let radius = radius.min(rect.w / 2.0 - 0.1).min(rect.h / 2.0 - 0.1).max(0.1);
        let (low, high) = (vec2(rect.left(), rect.top()) + radius, vec2(rect.right(), rect.bottom()) - radius);
        let corners = [high, vec2(low.x, high.y), low, vec2(high.x, low.y)];
        let points: [Vec2; 20] = std::array::from_fn(|index| {
            corners[index / 5] + radius * Vec2::from_angle((index - index / 5) as f32 * TAU / 16.0)
        });
        self.polygon(&points, color);
    }

    /// One line of text. `at.y` is its top.
    pub fn text(&mut self, text: impl Into<String>, at: Vec2, style: Style) {
        let text = text.into();
        let top_left = at - vec2(style.anchor * style.width(&text), 0.0);
        self.top.labels.push(Label { text, top_left, style });
    }
}
