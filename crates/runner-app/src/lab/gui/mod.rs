//! Runs egui for the lab's panels: signals go in, and triangles come out.

mod events;
mod fit;
mod theme;

use std::sync::Arc;

use egui::{ClippedPrimitive, Context, Galley, OutputCommand, RawInput, Shape, TexturesDelta, Ui, ViewportId};
pub use fit::{Dock, Fit};
use glam::{Vec2, vec2};

use self::events::Translator;
use crate::input::{Control, Mouse, Signal, TouchPhase};
use crate::picture::{Area, Layer};

/// One frame of the panels, for an egui painter.
pub struct Painted {
    pub primitives: Vec<ClippedPrimitive>,
    /// A host must apply every frame's, or later frames lack their letters.
    pub textures: TexturesDelta,
    pub pixels_per_point: f32,
    /// Labels that go over the panels.
    pub captions: Vec<Layer>,
    /// What can be seen of each text, in points.
    galleys: Vec<(Arc<Galley>, egui::Rect)>,
}

impl Painted {
    /// Each text that can be seen, and its place in the window's pixels.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (String, Area)> {
        self.galleys.iter().map(|(galley, place)| (galley.text().to_owned(), area(*place * self.pixels_per_point)))
    }
}

fn area(rect: egui::Rect) -> Area {
    Area::at(vec2(rect.left(), rect.top()), vec2(rect.width(), rect.height()))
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

    /// A finger works the panels as a mouse does, but is nowhere once it lifts.
    pub fn point_with_finger(&mut self, phase: TouchPhase, at: Vec2) {
        self.signals.push(Signal::Pointer(at));
        match phase {
            TouchPhase::Landed => self.signals.push(Signal::Down(Control::Mouse(Mouse::Left))),
            TouchPhase::Moved => {}
            TouchPhase::Lifted | TouchPhase::Cancelled => self.signals.push(Signal::FocusLost),
        }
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
    pub fn run(&mut self, fit: Fit, mut panels: impl FnMut(&mut Ui, &mut Vec<Layer>)) -> (Painted, Area) {
        theme::set_sizes(&self.context, fit);
        let pixels_per_point = fit.pixels_per_point;
        let input = self.take_input(fit);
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
        let mut galleys = Vec::new();
        for clipped in &output.shapes {
            if let Shape::Text(text) = &clipped.shape
                && clipped.clip_rect.contains(text.visual_bounding_rect().center())
            {
                galleys.push((text.galley.clone(), text.visual_bounding_rect()));
            }
        }
        let primitives = self.context.tessellate(output.shapes, pixels_per_point);
        (Painted { primitives, textures: output.textures_delta, pixels_per_point, captions, galleys }, area(left))
    }

    fn take_input(&mut self, Fit { size, pixels_per_point, .. }: Fit) -> RawInput {
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y))),
            time: Some(self.seconds),
            ..RawInput::default()
        };
        // egui's own zoom takes effect a frame late, and lays that frame out for a window of another size.
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(pixels_per_point);
        for signal in self.signals.drain(..) {
            input.events.extend(self.translator.translate(signal, pixels_per_point));
        }
        input
    }
}
