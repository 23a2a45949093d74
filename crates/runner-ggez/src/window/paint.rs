//! Puts a [`Frame`] into ggez's.

use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use ggez::GameResult;
use ggez::graphics::{Canvas, Color, DrawParam, GraphicsContext, Mesh, MeshData, Rect, Text, Vertex};
use glam::{Vec2, vec2};
use runner_app::{Frame, Label, Layer, Painted, Viewport};

use super::lettering::Lettering;

pub struct Painter {
    panels: Renderer,
    lettering: Lettering,
}

impl Painter {
    pub fn new(gfx: &GraphicsContext) -> Self {
        let panels = Renderer::new(&gfx.wgpu().device, gfx.frame().format(), RendererOptions::default());
        Self { panels, lettering: Lettering::default() }
    }

    pub fn paint(&mut self, gfx: &mut GraphicsContext, frame: &Frame) -> GameResult {
        self.paint_layers(gfx, &frame.layers, Some(Color::BLACK))?;
        if let Some(painted) = &frame.panels {
            self.paint_panels(gfx, painted);
            if !painted.captions.is_empty() {
                self.paint_layers(gfx, &painted.captions, None)?;
            }
        }
        Ok(())
    }

    fn paint_layers(&mut self, gfx: &mut GraphicsContext, layers: &[Layer], ground: Option<Color>) -> GameResult {
        let mut canvas = Canvas::from_frame(gfx, ground);
        let frame_size = vec2(gfx.frame().width() as f32, gfx.frame().height() as f32);
        for layer in layers {
            // ggez refuses to cut at anything outside its frame.
            let pixels = layer.viewport.pixels();
            let corner = pixels.top_left().max(Vec2::ZERO);
            let size = (pixels.top_left() + pixels.size()).min(frame_size) - corner;
            if size.min_element() < 1.0 {
                continue;
            }
            canvas.set_scissor_rect(Rect::new(corner.x, corner.y, size.x, size.y))?;
            if !layer.indices.is_empty() {
                let place = DrawParam::new().dest(layer.viewport.origin).scale(Vec2::splat(layer.viewport.scale));
                canvas.draw(&mesh(gfx, layer), place);
            }
            for label in &layer.labels {
                self.paint_label(gfx, &mut canvas, label, layer.viewport);
            }
        }
        canvas.finish(gfx)
    }

    /// Text is set at its size on the screen, and on whole pixels, to stay sharp.
    fn paint_label(&mut self, gfx: &GraphicsContext, canvas: &mut Canvas, label: &Label, viewport: Viewport) {
        let style = label.style;
        let tinted = DrawParam::new().color(Color::new(style.color.r, style.color.g, style.color.b, style.color.a));
        if label.is_simple() {
            let mut text = Text::new(label.text.as_str());
            text.set_font(style.font.name()).set_scale(style.size * viewport.scale).set_wrap(false);
            canvas.draw(&text, tinted.dest(viewport.to_window(label.area().top_left()).round()));
        } else {
            let image = self.lettering.image(gfx, label, viewport.scale);
            let size = vec2(image.width() as f32, image.height() as f32);
            canvas.draw(image, tinted.dest(label.image_top_left(viewport, size)));
        }
    }

    fn paint_panels(&mut self, gfx: &mut GraphicsContext, painted: &Painted) {
        let device = gfx.wgpu().device.clone();
        let queue = gfx.wgpu().queue.clone();
        let frame = gfx.frame().clone();
        let Some(encoder) = gfx.commands() else { return };
        let size_in_pixels = [frame.width(), frame.height()];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point: painted.pixels_per_point };
        for (id, delta) in &painted.textures.set {
            self.panels.update_texture(&device, &queue, *id, delta);
        }
        self.panels.update_buffers(&device, &queue, encoder, &painted.primitives, &screen);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let target =
            wgpu::RenderPassColorAttachment { view: frame.wgpu(), depth_slice: None, resolve_target: None, ops };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        self.panels.render(&mut pass.forget_lifetime(), &painted.primitives, &screen);
        for id in &painted.textures.free {
            self.panels.free_texture(id);
        }
    }
}

fn mesh(gfx: &GraphicsContext, layer: &Layer) -> Mesh {
    let mut vertices = Vec::with_capacity(layer.vertices.len());
    for same_color in layer.vertices.chunk_by(|a, b| a.color == b.color) {
        let color = same_color[0].color.linear();
        vertices.extend(same_color.iter().map(|vertex| Vertex {
            position: vertex.position.into(),
            uv: [0.0; 2],
            color,
        }));
    }
    Mesh::from_data(gfx, MeshData { vertices: &vertices, indices: &layer.indices })
}
