//! Measuring, moving and fading a part of a picture once it is drawn.

use glam::Vec2;

use super::{Area, Label, Picture, Vertex, Viewport};

/// What one call drew. Its lengths are in the window's pixels, since it may span several viewports.
pub struct Part<'a> {
    spans: Vec<Span<'a>>,
}

/// What it added to one layer.
struct Span<'a> {
    viewport: Viewport,
    vertices: &'a mut [Vertex],
    labels: &'a mut [Label],
}

impl Picture {
    pub fn part(&mut self, draw: impl FnOnce(&mut Self)) -> Part<'_> {
        let first_layer = self.below.len();
        let mut first_vertex = self.top.vertices.len();
        let mut first_label = self.top.labels.len();
        draw(self);
        let mut spans = Vec::new();
        for layer in self.below[first_layer..].iter_mut().chain([&mut self.top]) {
            spans.push(Span {
                viewport: layer.viewport,
                vertices: &mut layer.vertices[std::mem::take(&mut first_vertex)..],
                labels: &mut layer.labels[std::mem::take(&mut first_label)..],
            });
        }
        Part { spans }
    }
}

impl Part<'_> {
    /// `None` if nothing was drawn.
    pub fn bounds(&self) -> Option<Area> {
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for span in &self.spans {
            let texts = span.labels.iter().map(Label::area);
            let corners = texts.flat_map(|area| [area.top_left(), area.top_left() + area.size()]);
            for point in span.vertices.iter().map(|vertex| vertex.position).chain(corners) {
                let pixel = span.viewport.to_window(point);
                least = least.min(pixel);
                most = most.max(pixel);
            }
        }
        (least.x <= most.x).then(|| Area::at(least, most - least))
    }

    pub fn shift(&mut self, pixels: Vec2) {
        for span in &mut self.spans {
            let units = pixels / span.viewport.scale;
            for vertex in span.vertices.iter_mut() {
                vertex.position += units;
            }
            for label in span.labels.iter_mut() {
                label.at += units;
            }
        }
    }

    pub fn fade(&mut self, opacity: f32) {
        for span in &mut self.spans {
            for vertex in span.vertices.iter_mut() {
                vertex.color.a *= opacity;
            }
            for label in span.labels.iter_mut() {
                label.style.color.a *= opacity;
            }
        }
    }
}
