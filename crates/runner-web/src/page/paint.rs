//! Puts a [`Frame`] on a canvas, with egui's WebGL painter.

use std::sync::Arc;

use egui::epaint::{ColorImage, ImageDelta, Mesh, Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, Pos2, Rect, TextureId, TextureOptions, pos2};
use egui_glow::glow;
use glam::Vec2;
use runner_app::{Color, Frame, Label, Layer, Viewport};
use wasm_bindgen::{JsCast, JsValue};

use super::lettering::Lettering;

/// For shapes, which have only their colours.
const WHITE: TextureId = TextureId::User(0);
/// The shade of a usual sky or roof, from 0 to 1.
const USUAL_BACKDROP: f32 = 0.35;

pub struct Painter {
    gl: egui_glow::Painter,
    lettering: Lettering,
}

impl Painter {
    /// `context` is a canvas's, for WebGL 2 or 1.
    pub fn new(context: JsValue) -> Result<Self, String> {
        let context = match context.dyn_into() {
            Ok(second) => glow::Context::from_webgl2_context(second),
            Err(first) => glow::Context::from_webgl1_context(first.unchecked_into()),
        };
        #[expect(clippy::arc_with_non_send_sync, reason = "the painter takes nothing else")]
        let context = Arc::new(context);
        let mut gl = egui_glow::Painter::new(context, "", None, false).map_err(|error| error.to_string())?;
        gl.set_texture(WHITE, &ImageDelta::full(ColorImage::filled([1, 1], Color32::WHITE), TextureOptions::NEAREST));
        Ok(Self { gl, lettering: Lettering::default() })
    }

    pub fn paint(&mut self, size: [u32; 2], frame: &Frame) {
        self.gl.clear(size, [0.0, 0.0, 0.0, 1.0]);
        self.paint_layers(size, &frame.layers);
        if let Some(panels) = &frame.panels {
            self.gl.paint_and_update_textures(size, panels.pixels_per_point, &panels.primitives, &panels.textures);
            self.paint_layers(size, &panels.captions);
        }
        self.lettering.end_frame(&mut self.gl);
    }

    fn paint_layers(&mut self, size: [u32; 2], layers: &[Layer]) {
        let mut primitives = Vec::new();
        for layer in layers {
            let pixels = layer.viewport.pixels();
            let clip_rect = rect(pixels.top_left(), pixels.size());
            let labels = layer.labels.iter().map(|label| self.label(label, layer.viewport));
            for mesh in [shapes(layer)].into_iter().chain(labels).filter(|mesh| !mesh.is_empty()) {
                primitives.push(ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) });
            }
        }
        if !primitives.is_empty() {
            self.gl.paint_primitives(size, 1.0, &primitives);
        }
    }

    /// Text is set at its size on the screen, and on whole pixels, to stay sharp.
    fn label(&mut self, label: &Label, viewport: Viewport) -> Mesh {
        let line = self.lettering.line(&mut self.gl, label, viewport.scale);
        let top_left = label.image_top_left(viewport, line.size);
        let mut mesh = Mesh::with_texture(line.texture);
        mesh.add_rect_with_uv(rect(top_left, line.size), rect(Vec2::ZERO, Vec2::ONE), blendable(label.style.color));
        mesh
    }
}

fn rect(top_left: Vec2, size: Vec2) -> Rect {
    Rect::from_min_size(pos2(top_left.x, top_left.y), egui::vec2(size.x, size.y))
}

fn shapes(layer: &Layer) -> Mesh {
    let mut vertices = Vec::with_capacity(layer.vertices.len());
    for same_color in layer.vertices.chunk_by(|a, b| a.color == b.color) {
        let color = blendable(same_color[0].color);
        for vertex in same_color {
            let at = layer.viewport.to_window(vertex.position);
            vertices.push(Vertex { pos: pos2(at.x, at.y), uv: Pos2::ZERO, color });
        }
    }
    Mesh { indices: layer.indices.clone(), vertices, texture_id: WHITE }
}

/// A picture is meant to be blended as linear light, and a canvas blends sRGB values, in which a faint bright shape
/// such as the ghost would all but vanish. This gives the opacity that looks the same over a usual backdrop.
fn blendable(color: Color) -> Color32 {
    if color.a <= 0.0 || color.a >= 1.0 {
        return color.into();
    }
    let shade = 0.3 * color.r + 0.59 * color.g + 0.11 * color.b;
    if (shade - USUAL_BACKDROP).abs() < 0.01 {
        return color.into();
    }
    // A shade's square is near enough its light.
    let blended = (USUAL_BACKDROP * USUAL_BACKDROP * (1.0 - color.a) + shade * shade * color.a).sqrt();
    Color { a: (blended - USUAL_BACKDROP) / (shade - USUAL_BACKDROP), ..color }.into()
}
