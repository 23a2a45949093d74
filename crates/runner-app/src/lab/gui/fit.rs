//! How the lab's panels fit a window.

use glam::{Vec2, vec2};

use crate::input::Device;
use crate::picture::{VIEW_SIZE, Window};

/// The panels grow and shrink with the window, within these multiples of their usual size.
const LEAST_ZOOM: f32 = 0.8;
const MOST_ZOOM: f32 = 2.0;
/// For fingers they never shrink, and grow only where the window's shorter side is more than this many points.
const FINGER_SIDE: f32 = 720.0;
/// A window of fewer points cannot show everything at once.
const LEAST_ROOMY: Vec2 = vec2(700.0, 420.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dock {
    /// Everything at once, beside the game and under it.
    Around,
    /// One panel of tabs, beside the game.
    Side,
    /// One panel of tabs, under the game.
    Below,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fit {
    pub dock: Dock,
    pub device: Device,
    /// The window's pixels to one of the panels' points.
    pub pixels_per_point: f32,
    /// The window, in those points.
    pub size: Vec2,
}

impl Fit {
    pub fn new(window: Window, device: Device) -> Self {
        let points = window.size / window.pixels_per_point;
        let dock = if device != Device::Touch && points.cmpge(LEAST_ROOMY).all() {
            Dock::Around
        } else if points.x >= points.y {
            Dock::Side
        } else {
            Dock::Below
        };
        let zoom = match dock {
            Dock::Around => (points / VIEW_SIZE).min_element().clamp(LEAST_ZOOM, MOST_ZOOM),
            Dock::Side | Dock::Below => (points.min_element() / FINGER_SIDE).clamp(1.0, MOST_ZOOM),
        };
        Self { dock, device, pixels_per_point: window.pixels_per_point * zoom, size: points / zoom }
    }

    pub fn is_compact(&self) -> bool {
        self.dock != Dock::Around
    }

    pub fn is_for_fingers(&self) -> bool {
        self.device == Device::Touch
    }
}
