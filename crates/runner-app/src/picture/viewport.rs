//! Where a picture lies in its window.

use glam::Vec2;

use super::Area;

/// Less than this many pixels each way is nothing to draw in.
const SMALLEST: f32 = 2.0;

/// What a host has to draw on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Window {
    /// In pixels.
    pub size: Vec2,
    /// The screen's own scale: 2 where everything is drawn twice as fine.
    pub pixels_per_point: f32,
}

/// A part of the window, with units of its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// Its top-left corner, in the window's pixels.
    pub origin: Vec2,
    /// The window's pixels to one of its units.
    pub scale: f32,
    /// In its own units.
    pub size: Vec2,
}

impl Viewport {
    /// `size` as large as it fits in `space`, centred; `None` if it would have no area.
    pub fn fit(size: Vec2, space: Area) -> Option<Self> {
        let scale = (space.size() / size).min_element();
        let origin = (space.center() - size * scale / 2.0).floor().max(Vec2::ZERO);
        ((size * scale).min_element() >= SMALLEST).then_some(Self { origin, scale, size })
    }

    /// All of it, in its own units.
    pub fn area(&self) -> Area {
        Area::at(Vec2::ZERO, self.size)
    }

    /// All of it, in the window's whole pixels.
    pub fn pixels(&self) -> Area {
        Area::at(self.origin, (self.size * self.scale).round())
    }

    pub fn to_window(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn area_in_window(&self, area: Area) -> Area {
        Area::at(self.to_window(area.top_left()), area.size() * self.scale)
    }

    pub fn to_units(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }
}

#[test]
fn the_view_keeps_its_shape_in_any_window() {
    let fit = |width: f32, height: f32| {
        let viewport = Viewport::fit(Vec2::new(1280.0, 720.0), Area::new(0.0, 0.0, width, height));
        viewport.map(|viewport| viewport.pixels())
    };
    assert_eq!(fit(2560.0, 1440.0), Some(Area::new(0.0, 0.0, 2560.0, 1440.0)));
    assert_eq!(fit(640.0, 1000.0), Some(Area::new(0.0, 320.0, 640.0, 360.0)));
    assert_eq!(fit(2000.0, 720.0), Some(Area::new(360.0, 0.0, 1280.0, 720.0)));
    assert_eq!(fit(0.0, 0.0), None);
    assert_eq!(fit(-50.0, 400.0), None);
}
