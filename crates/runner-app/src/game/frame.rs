//! The whole frame, from the back to the front.

use glam::Vec2;

use super::director::Director;
use crate::lab::Painted;
use crate::picture::{Area, Layer, Picture, VIEW_SIZE, Viewport, Window};
use crate::screens::{Screen, over, running};
use crate::view::{cards, hud};

/// What a host draws, over black: the layers, and then the lab's panels.
pub struct Frame {
    pub layers: Vec<Layer>,
    pub panels: Option<Painted>,
}

/// Builds the frame, and does what the lab's panels ask. It also returns where the view lies, if it has room.
pub fn build(director: &mut Director, window: Window) -> (Frame, Option<Viewport>) {
    let mut space = Area::at(Vec2::ZERO, window.size);
    let mut panels = None;
    if director.screens.is_in_lab() {
        let (painted, left) = run_panels(director, window);
        panels = Some(painted);
        space = left;
    }
    let view = Viewport::fit(VIEW_SIZE, space);
    let layers = view.map_or(Vec::new(), |view| draw(director, view).into_layers());
    (Frame { layers, panels }, view)
}

fn run_panels(director: &mut Director, window: Window) -> (Painted, Area) {
    let Director { gui, lab, play, services, .. } = director;
    let mut requests = Vec::new();
    let output = gui.run(window, |ui, captions| requests.extend(lab.show(ui, captions, play, services)));
    // The change that comes with letting go is still part of the drag.
    let is_dragging = gui.is_dragging();
    if is_dragging {
        play.begin_drag();
    }
    for request in requests {
        director.request(request);
    }
    if !is_dragging {
        director.play.end_drag();
    }
    output
}

fn draw(director: &Director, view: Viewport) -> Picture {
    let Director { play, screens, lab, services, .. } = director;
    let session = play.session();
    let mut picture = Picture::new(view);

    session.draw_ground(&mut picture);
    if let Some(advice) = screens.ending().and_then(|ending| ending.advice()) {
        over::draw_advice(&mut picture, session, advice);
    }
    if screens.is_in_lab() {
        lab.draw(&mut picture, play);
    }
    session.draw_figures(&mut picture);

    if screens.bottom().is_a_run() && screens.ending().is_none() {
        hud::draw(&mut picture, session.world(), &running::notes(play, services.settings()));
    }
    match screens.top() {
        Screen::Running => running::draw_prompt(&mut picture, session, services.settings().keys()),
        Screen::Lab => running::draw_countdown(&mut picture, session),
        _ => {}
    }
    if let Some(sheet) = director.sheet() {
        sheet.draw(&mut picture, screens.cursor());
    }
    if let Some(problems) = lab.refusal().or(play.file_problems()) {
        cards::errors(&mut picture, "Not applied. The last good one plays on.", &problems.to_string());
    }
    services.draw_notice(&mut picture);
    picture
}
