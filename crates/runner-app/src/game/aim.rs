//! What lies under a point of the window, as it was last drawn.

use glam::Vec2;

use super::director::Director;
use crate::lab::Handle;
use crate::layout::Layout;
use crate::screens::dojo::Wish;
use crate::screens::menu::{Cursor, Spot};
use crate::screens::{Command, Page, Screen};
use crate::view::{hud, thumbs};

/// How near the pointer must be to take hold of a ring, in the overlay's units.
const RING_REACH: f32 = 30.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Target {
    /// The lab's panels.
    Panel,
    /// An item of a menu, a key of the pad for answers, or the pause button.
    Button(Option<Cursor>, Command),
    /// A ring on one of the lab's arcs.
    Ring(Handle),
    /// A button for a thumb to walk, sprint, climb or drop with.
    Walk,
    /// The run itself.
    Run,
    /// Outside the menu on top.
    Behind,
    Nothing,
}

pub fn at(pixel: Vec2, layout: Option<&Layout>, director: &Director) -> Target {
    let Some(layout) = layout else { return if director.has_panels { Target::Panel } else { Target::Run } };
    let screen = layout.overlay.area();
    let point = layout.overlay.to_units(pixel);
    if director.has_panels && !screen.contains(point) {
        return Target::Panel;
    }
    if let Some(sheet) = director.sheet() {
        return match sheet.spot(pixel, layout) {
            Spot::Item(cursor, command) => Target::Button(Some(cursor), command),
            Spot::Panel => Target::Nothing,
            Spot::Outside => Target::Behind,
        };
    }
    if let Some(key) = director.number_pad().and_then(|pad| pad.key_at(point, layout)) {
        return Target::Button(None, Wish::Type(key).into());
    }
    let distance = |ring: Vec2| layout.overlay.to_units(layout.view.to_window(ring)).distance(point);
    if matches!(director.screens.top(), Screen::Lab)
        && let Some((handle, ring)) =
            director.lab.rings(&director.play).min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
        && distance(ring) < RING_REACH
    {
        return Target::Ring(handle);
    }
    // After the rings, each of which is far smaller and on a phone may lie on a button for sprinting.
    if director.has_thumb_buttons(layout) && thumbs::buttons_at(screen, director.play.world().setup(), point).is_some()
    {
        return Target::Walk;
    }
    if hud::pause_button(layout).contains(point) {
        Target::Button(None, Command::Open(Page::Paused))
    } else {
        Target::Run
    }
}
