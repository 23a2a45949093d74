//! Shapes, as triangles.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Area, Color, Picture, Vertex};

/// `first`, turned again and again by one of `steps` in a full turn. A sine for each point would cost a frame dearly.
fn turning(first: Vec2, steps: usize) -> impl Iterator<Item = Vec2> {
    let step = Vec2::from_angle(TAU / steps as f32);
    std::iter::successors(Some(first), move |&way| Some(step.rotate(way)))
}

impl Picture {
    /// Adds `points`, and returns the index of the first.
    fn vertices(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) -> u32 {
        let first = self.top.vertices.len() as u32;
        self.top.vertices.extend(points.into_iter().map(|position| Vertex { position, color }));
        first
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.top.indices.extend([a, b, c, a, c, d]);
    }

    pub fn rect(&mut self, rect: Area, color: Color) {
        self.gradient(rect, color, color);
    }

    pub fn gradient(&mut self, rect: Area, top: Color, bottom: Color) {
        if rect.overlaps(&self.area()) && rect.w > 0.0 && rect.h > 0.0 {
            let left = rect.x.max(0.0);
            let right = rect.right().min(self.area().w);
            let first = self.vertices([vec2(left, rect.y), vec2(right, rect.y)], top);
            self.vertices([vec2(right, rect.bottom()), vec2(left, rect.bottom())], bottom);
            self.quad([first, first + 1, first + 2, first + 3]);
        }
    }

    /// One pixel of the window, in the picture's units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.top.viewport.scale
    }

    /// A convex polygon with hard edges, so that no seam shows between two that meet.
    pub fn facet(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) {
        let first = self.vertices(points, color);
        let end = self.top.vertices.len() as u32;
        self.top.indices.extend((first + 2..end).flat_map(|corner| [first, corner - 1, corner]));
    }

    /// A convex polygon.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let count = points.len();
        let edge = |index: usize| points[(index + 1) % count] - points[index % count];
        let turn: f32 = (0..count).map(|index| edge(index).perp_dot(edge(index + 1))).sum();
        // Each edge fades over one pixel of the window, which smooths it without multisampling.
        let reach = -0.5 / self.top.viewport.scale * turn.signum();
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
        let points: Vec<_> = turning(Vec2::X, sides).take(sides).map(|way| center + radii * way).collect();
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
            turning(Vec2::X, SIDES as usize).take(SIDES as usize).map(|way| center + radius * way),
            Color { a: 0.0, ..color },
        );
        self.top.indices.extend((0..SIDES).flat_map(|side| [middle, rim + side, rim + (side + 1) % SIDES]));
    }

    /// A [`Self::glow`] that fades more gently at its rim, which would show as a ring against the dark.
    pub fn halo(&mut self, center: Vec2, radius: f32, color: Color) {
        const SIDES: u32 = 20;
        const RINGS: u32 = 4;
        let middle = self.vertices([center], color);
        for ring in 1..=RINGS {
            let share = ring as f32 / RINGS as f32;
            let points = turning(Vec2::X, SIDES as usize).take(SIDES as usize).map(|way| center + share * radius * way);
            let outer = self.vertices(points, Color { a: color.a * (1.0 - share).powi(3), ..color });
            for side in 0..SIDES {
                let next = (side + 1) % SIDES;
                if ring == 1 {
                    self.top.indices.extend([middle, outer + side, outer + next]);
                } else {
                    self.quad([outer - SIDES + side, outer + side, outer + next, outer - SIDES + next]);
                }
            }
        }
    }

    /// A stroke with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or(Vec2::X).perp() * width / 2.0;
        self.polygon(&[from - side, to - side, to + side, from + side], color);
    }

    /// A stroke with round ends.
    pub fn capsule(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or(Vec2::X).perp() * width / 2.0;
        let mut points = [Vec2::ZERO; 12];
        for (index, way) in turning(side, 10).take(6).enumerate() {
            points[index] = from + way;
            points[index + 6] = to - way;
        }
        self.polygon(&points, color);
    }

    pub fn rounded(&mut self, rect: Area, radius: f32, color: Color) {
        let radius = radius.min(rect.w / 2.0 - 0.1).min(rect.h / 2.0 - 0.1).max(0.1);
        let low = vec2(rect.x, rect.y) + radius;
        let high = vec2(rect.right(), rect.bottom()) - radius;
        let corners = [high, vec2(low.x, high.y), low, vec2(high.x, low.y)];
        let mut points = Vec::with_capacity(20);
        for (corner, start) in corners.into_iter().zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
            points.extend(turning(radius * start, 16).take(5).map(|way| corner + way));
        }
        self.polygon(&points, color);
    }
}
