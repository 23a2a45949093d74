//! How a window is shared between the view of the world, and the words and buttons over it.

use glam::{Vec2, vec2};

use crate::input::Device;
use crate::picture::{Area, VIEW_SIZE, Viewport};

/// Where a unit of the view would be smaller than this many points, its words are too small to read.
const LEAST_FRAMED_SCALE: f32 = 0.6;
/// Words and buttons then get this many points to a unit,
const READABLE_SCALE: f32 = 0.75;
/// but always at least this many units.
const LEAST_OVERLAY: Vec2 = vec2(480.0, 380.0);
/// On a tall screen the view starts below the head-up display, which takes this many units,
const HUD_HEIGHT: f32 = 240.0;
/// and at least this share of the way down.
const TALL_VIEW_TOP: f32 = 0.22;

/// An overlay narrower than this many units is a phone's.
const PHONE_WIDTH: f32 = 640.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Everything lies within the view, as on a desktop.
    Framed,
    /// Words and buttons have the whole space, and the view fills most of it.
    Wide,
    /// Words and buttons have the whole space, and the view is a band across it.
    Tall,
}

#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub view: Viewport,
    /// For the head-up display, cards and menus.
    pub overlay: Viewport,
    pub form: Form,
    pub device: Device,
    pixels_per_point: f32,
}

impl Layout {
    /// `None` if `space`, in the window's pixels, has no area.
    pub fn new(space: Area, pixels_per_point: f32, device: Device) -> Option<Self> {
        let mut view = Viewport::fit(VIEW_SIZE, space)?;
        if device != Device::Touch && view.scale >= LEAST_FRAMED_SCALE * pixels_per_point {
            return Some(Self { view, overlay: view, form: Form::Framed, device, pixels_per_point });
        }
        let scale = view.scale.max(READABLE_SCALE * pixels_per_point).min((space.size() / LEAST_OVERLAY).min_element());
        let overlay = Viewport { origin: space.top_left(), scale, size: space.size() / scale };
        let form = if space.h > space.w { Form::Tall } else { Form::Wide };
        if device == Device::Touch {
            // Thumbs come from below, so the spare room goes there.
            let top = if form == Form::Tall { (HUD_HEIGHT * scale).max(TALL_VIEW_TOP * space.h) } else { 0.0 };
            view.origin.y = view.origin.y.min(space.y + top).floor();
        }
        Some(Self { view, overlay, form, device, pixels_per_point })
    }

    pub fn is_for_fingers(&self) -> bool {
        self.device == Device::Touch
    }

    pub fn is_an_upright_phone(&self) -> bool {
        self.is_for_fingers() && self.form == Form::Tall && self.overlay.size.x < PHONE_WIDTH
    }

    /// How large a length in the view's units looks, in points.
    pub fn points_in_view(&self, units: f32) -> f32 {
        units * self.view.scale / self.pixels_per_point
    }

    /// Where the view lies, in the overlay's units.
    pub fn view_in_overlay(&self) -> Area {
        let pixels = self.view.pixels();
        Area::at(self.overlay.to_units(pixels.top_left()), pixels.size() / self.overlay.scale)
    }

    /// Where a point of the view is in the overlay's units.
    pub fn in_overlay(&self, in_view: Vec2) -> Vec2 {
        self.overlay.to_units(self.view.to_window(in_view))
    }
}
