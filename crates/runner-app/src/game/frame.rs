//! The whole frame, from the back to the front.

use glam::Vec2;
use runner_core::Level;

use super::director::Director;
use crate::input::{Device, Held};
use crate::lab::{Fit, Painted};
use crate::layout::{Form, Layout};
use crate::picture::{Area, Layer, Picture, Window};
use crate::screens::{Screen, over, running};
use crate::session::{Phase, Worth};
use crate::view::clearance::Clearance;
use crate::view::{cards, hud, thumbs};

/// What a host draws, over black: the layers, and then the lab's panels.
pub struct Frame {
    pub layers: Vec<Layer>,
    pub panels: Option<Painted>,
}

impl Frame {
    /// Every text, and its place in the window's pixels, for whatever has to read the screen.
    pub fn texts(&self) -> Vec<(String, Area)> {
        let captions = self.panels.iter().flat_map(|panels| &panels.captions);
        let mut texts = Vec::new();
        for Layer { viewport, labels, .. } in self.layers.iter().chain(captions) {
            for label in labels {
                let area = label.area();
                let place = viewport.area_in_window(area);
                texts.push((label.text.replace('\u{a0}', " "), place));
            }
        }
        texts.extend(self.panels.iter().flat_map(Painted::texts));
        texts
    }
}

/// Builds the frame, and does what the lab's panels ask. It also returns its layout, if it has room for one.
pub fn build(director: &mut Director, window: Window, held: &Held) -> (Frame, Option<Layout>) {
    let mut space = Area::at(Vec2::ZERO, window.size);
    let mut panels = None;
    let fit = Fit::new(window, director.services.device);
    // A small screen has no room for a menu beside the panels.
    if director.screens.is_in_lab() && (director.has_lab_keys() || !fit.is_compact()) {
        let (painted, left) = run_panels(director, fit);
        panels = Some(painted);
        space = left;
    } else {
        director.hide_panels();
    }
    let layout = Layout::new(space, window.pixels_per_point, director.services.device);
    let layers = layout.map_or(Vec::new(), |layout| draw(director, &layout, held).into_layers());
    (Frame { layers, panels }, layout)
}

fn run_panels(director: &mut Director, fit: Fit) -> (Painted, Area) {
    director.has_panels = true;
    let Director { gui, lab, play, services, .. } = director;
    let mut requests = Vec::new();
    let output = gui.run(fit, |ui, captions| requests.extend(lab.show(ui, captions, fit, play, services)));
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

fn draw(director: &Director, layout: &Layout, held: &Held) -> Picture {
    let Director { play, screens, lab, services, .. } = director;
    let session = play.session();
    let mut picture = Picture::new(layout.view);
    if layout.form != Form::Framed {
        picture.enter(layout.overlay);
        session.scene().draw_margins(&mut picture, session.world(), layout.view_in_overlay());
        picture.enter(layout.view);
    }

    session.draw_ground(&mut picture);
    running::draw_flags(&mut picture, play);
    if let Some(advice) = screens.ending().and_then(|ending| ending.advice()) {
        over::draw_advice(&mut picture, layout, session, advice);
    }
    if screens.is_in_lab() {
        lab.draw(&mut picture, layout, play);
    }
    session.draw_figures(&mut picture);

    let sheet = director.sheet();
    // Behind a menu the player is only scenery, and words that made way for it would land on the menu.
    let player = sheet.is_none().then(|| session.scene().whereabouts(session.world()));
    let mut clearance = Clearance::new(layout, player);
    picture.enter(layout.overlay);
    if screens.bottom().is_a_run() && screens.ending().is_none() {
        running::draw_signs(&mut picture, layout, play);
        picture.raise();
        let medals = session.world().setup().level().and_then(Level::medals).filter(|_| play.can_earn_medals());
        let mut notes = running::notes(play, services);
        if matches!(screens.top(), Screen::Running) {
            notes.extend(running::missions(play));
        }
        // A pause is no time to work a sum out.
        let is_stopped = sheet.is_some() || (session.phase() == Phase::Held && session.worth() == Worth::Ranked);
        let typed = (!is_stopped).then(|| session.typed());
        hud::draw(&mut picture, layout, &mut clearance, session.world(), medals, &notes, typed);
    }
    if let Some(pad) = director.number_pad() {
        let cursor = (services.device == Device::Gamepad).then_some(director.pad_cursor);
        clearance.reserve(&mut picture, |picture| pad.draw(picture, layout, cursor));
    }
    if director.has_thumb_buttons(layout) {
        thumbs::draw(&mut picture, session.world().setup(), |button| held.holds(button));
    }
    clearance.place(&mut picture, |picture| match screens.top() {
        Screen::Running => running::draw_prompt(picture, layout, session, services),
        Screen::Lab => running::draw_countdown(picture, layout, session),
        _ => {}
    });
    if let Some(banner) = running::banner(play).filter(|_| screens.top().is_a_run()) {
        clearance.place(&mut picture, |picture| banner.draw(picture, layout));
    }
    if let Some(sheet) = sheet {
        sheet.draw(&mut picture, layout, screens.cursor());
    }
    if let Some(problems) = lab.refusal().or(play.file_problems()) {
        let log_name = services.host.platform().log_name();
        clearance.place(&mut picture, |picture| cards::errors(picture, &problems.to_string(), log_name));
    }
    clearance.place(&mut picture, |picture| services.notices.draw(picture, layout.form));
    picture
}
