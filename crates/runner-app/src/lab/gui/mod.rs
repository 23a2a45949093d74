//! Runs egui for the lab's panels: signals go in, and triangles come out.

mod events;
mod theme;

use egui::{ClippedPrimitive, Context, OutputCommand, RawInput, TexturesDelta, Ui, ViewportId};
use glam::vec2;

use self::events::Translator;
use crate::input::Signal;
use crate::picture::{Area, Layer, VIEW_SIZE, Window};

/// The panels grow and shrink with the window, within these multiples of their usual size.
const LEAST_ZOOM: f32 = 0.8;
const MOST_ZOOM: f32 = 2.0;

/// One frame of the panels, for an egui painter.
pub struct Painted {
    pub primitives: Vec<ClippedPrimitive>,
    /// A host must apply every frame's, or later frames lack their letters.
    pub textures: TexturesDelta,
    pub pixels_per_point: f32,
    /// Labels that go over the panels.
    pub captions: Vec<Layer>,
}

pub struct Gui {
    context: Context,
    translator: Translator,
    /// Since the last frame.
    signals: Vec<Signal>,
    seconds: f64,
}

impl Gui {
    pub fn new() -> Self {
        Self { context: theme::context(), translator: Translator::default(), signals: Vec::new(), seconds: 0.0 }
    }

    /// Whether a field is being typed in.
    pub fn wants_keys(&self) -> bool {
        self.context.text_edit_focused()
    }

    /// Whether the pointer is down, perhaps on a slider.
    pub fn is_dragging(&self) -> bool {
        self.context.input(|input| input.pointer.primary_down())
    }

    pub fn signal(&mut self, signal: Signal) {
        self.signals.push(signal);
    }

    pub fn age(&mut self, seconds: f64) {
        self.seconds += seconds;
    }

    /// The panels are going away, and will not see a button come up.
    pub fn close(&mut self) {
        self.signals = vec![Signal::FocusLost];
        self.context.memory_mut(|memory| memory.stop_text_input());
    }

    /// Builds this frame's panels, and returns with them the part of the window that they leave.
    pub fn run(&mut self, window: Window, mut panels: impl FnMut(&mut Ui, &mut Vec<Layer>)) -> (Painted, Area) {
        let zoom = (window.size / window.pixels_per_point / VIEW_SIZE).min_element().clamp(LEAST_ZOOM, MOST_ZOOM);
        // egui's own zoom takes effect a frame late, and lays that frame out for a window of another size.
        let pixels_per_point = window.pixels_per_point * zoom;
        let input = self.take_input(window, pixels_per_point);
        let mut captions = Vec::new();
        let mut left = egui::Rect::ZERO;
        let output = self.context.run_ui(input, |ui| {
            captions.clear();
            panels(ui, &mut captions);
            left = ui.available_rect_before_wrap() * pixels_per_point;
        });
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.translator.clipboard = text;
            }
        }
        let primitives = self.context.tessellate(output.shapes, pixels_per_point);
        let painted = Painted { primitives, textures: output.textures_delta, pixels_per_point, captions };
        (painted, Area::at(vec2(left.left(), left.top()), vec2(left.width(), left.height())))
    }

    fn take_input(&mut self, window: Window, pixels_per_point: f32) -> RawInput {
        let points = window.size / pixels_per_point;
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(points.x, points.y))),
            time: Some(self.seconds),
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(pixels_per_point);
        for signal in self.signals.drain(..) {
            input.events.extend(self.translator.translate(signal, pixels_per_point));
        }
        input
    }
}
