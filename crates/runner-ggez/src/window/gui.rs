//! Runs egui inside ggez's frame.

use egui::{FontData, FontDefinitions, FontFamily, FontId, TextStyle, ViewportId};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use ggez::graphics::{GraphicsContext, Rect};
use ggez::winit::event::WindowEvent;

use crate::lab::panel::color;
use crate::picture::{Font, HEIGHT, WIDTH};
use crate::view::palette::{CREAM, GOLD, INK, MIST, TILE, WALL};

pub struct Gui {
    state: egui_winit::State,
    renderer: Renderer,
    output: Option<egui::FullOutput>,
}

impl Gui {
    pub fn new(gfx: &GraphicsContext) -> Self {
        let context = egui::Context::default();
        let mut fonts = FontDefinitions::empty();
        for (font, family) in [(Font::Plain, FontFamily::Proportional), (Font::Mono, FontFamily::Monospace)] {
            fonts.font_data.insert(font.name().to_owned(), FontData::from_static(font.bytes()).into());
            fonts.families.insert(family, vec![font.name().to_owned()]);
        }
        context.set_fonts(fonts);
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| {
            style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
            (style.spacing.slider_width, style.spacing.item_spacing.x) = (112.0, 6.0);
            style.interaction.selectable_labels = false;
            let visuals = &mut style.visuals;
            (visuals.panel_fill, visuals.extreme_bg_color, visuals.faint_bg_color) =
                (color(WALL), color(INK), color(INK));
            (visuals.widgets.inactive.bg_fill, visuals.widgets.inactive.weak_bg_fill) = (color(TILE), color(TILE));
            (visuals.widgets.noninteractive.fg_stroke.color, visuals.widgets.inactive.fg_stroke.color) =
                (color(MIST), color(CREAM));
            (visuals.selection.bg_fill, visuals.selection.stroke.color) = (color(GOLD), color(INK));
        });
        let (window, device) = (gfx.window(), &gfx.wgpu().device);
        let largest_texture = device.limits().max_texture_dimension_2d as usize;
        let state = egui_winit::State::new(
            context,
            ViewportId::ROOT,
            window,
            Some(window.scale_factor() as f32),
            None,
            Some(largest_texture),
        );
        Self { state, renderer: Renderer::new(device, gfx.frame().format(), RendererOptions::default()), output: None }
    }

    pub fn event(&mut self, gfx: &GraphicsContext, event: &WindowEvent) {
        _ = self.state.on_window_event(gfx.window(), event);
    }

    /// Whether a field is being typed in.
    pub fn wants_keys(&self) -> bool {
        self.state.egui_ctx().text_edit_focused()
    }

    /// Builds this frame's panels, and returns the part of the window that they leave, in physical pixels.
    pub fn run(&mut self, gfx: &GraphicsContext, mut panels: impl FnMut(&mut egui::Ui)) -> Rect {
        let (window, context) = (gfx.window(), self.state.egui_ctx().clone());
        let size = window.inner_size().to_logical::<f32>(window.scale_factor());
        context.set_zoom_factor((size.width / WIDTH).min(size.height / HEIGHT).clamp(0.8, 2.0));
        let mut left = egui::Rect::ZERO;
        let mut output = context.run_ui(self.state.take_egui_input(window), |ui| {
            panels(ui);
            left = ui.available_rect_before_wrap();
        });
        self.state.handle_platform_output(window, std::mem::take(&mut output.platform_output));
        let left = left * output.pixels_per_point;
        self.output = Some(output);
        Rect::new(left.min.x, left.min.y, left.width(), left.height())
    }

    /// Draws what [`Self::run`] built, over the frame so far.
    pub fn draw(&mut self, gfx: &mut GraphicsContext) {
        let Some(output) = self.output.take() else { return };
        let (device, queue, frame) = (gfx.wgpu().device.clone(), gfx.wgpu().queue.clone(), gfx.frame().clone());
        let Some(encoder) = gfx.commands() else { return };
        let shapes = self.state.egui_ctx().tessellate(output.shapes, output.pixels_per_point);
        let screen = ScreenDescriptor {
            size_in_pixels: [frame.width(), frame.height()],
            pixels_per_point: output.pixels_per_point,
        };
        for (id, delta) in &output.textures_delta.set {
            self.renderer.update_texture(&device, &queue, *id, delta);
        }
        self.renderer.update_buffers(&device, &queue, encoder, &shapes, &screen);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let target =
            wgpu::RenderPassColorAttachment { view: frame.wgpu(), depth_slice: None, resolve_target: None, ops };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        self.renderer.render(&mut pass.forget_lifetime(), &shapes, &screen);
        output.textures_delta.free.iter().for_each(|id| self.renderer.free_texture(id));
    }
}
