//! The tuning lab: panels beside the run, marks over it, and tools that work on its tuning and its time.

mod arcs;
mod folds;
mod grip;
mod gui;
mod overlay;
mod panels;
mod request;
mod solver;
mod steps;

use std::ops::ControlFlow;

use glam::Vec2;
pub use grip::Handle;
pub use gui::{Fit, Gui, Painted};
pub use request::{Request, Way};
use runner_core::{Key, Problems, Tuning};

use self::arcs::Arcs;
use self::grip::Grip;
use self::overlay::Ring;
use self::panels::{Facts, Panels};
use self::solver::Solver;
use crate::layout::Layout;
use crate::picture::{Layer, Picture};
use crate::play::{Play, Refit, saving};
use crate::services::Services;
use crate::session::Phase;
use crate::workbench::{Apply, Edit, Workbench, words};

/// Game seconds to a real one, which the lab goes through in turn.
const SPEEDS: [f64; 4] = [1.0, 0.5, 0.25, 0.1];
const REWIND_SECONDS: f64 = 0.5;

#[derive(Default)]
pub struct Lab {
    panels: Panels,
    arcs: Arcs,
    solver: Option<Solver>,
    grip: Option<Grip>,
    /// An index into [`SPEEDS`].
    slowness: usize,
    /// Why the last change was not taken.
    refusal: Option<Problems>,
    /// The last request was to save a test with no jump in it, and the lab has said so.
    has_doubted_the_test: bool,
}

impl Lab {
    /// Game seconds to a real one.
    pub fn speed(&self) -> f64 {
        SPEEDS[self.slowness]
    }

    #[cfg(test)]
    pub fn arcs(&self) -> &Arcs {
        &self.arcs
    }

    pub fn refusal(&self) -> Option<&Problems> {
        self.refusal.as_ref()
    }

    /// Drops what matters only while the lab is open.
    pub fn close(&mut self) {
        self.arcs = Arcs::default();
        self.solver = None;
        self.grip = None;
        self.refusal = None;
        self.has_doubted_the_test = false;
    }

    /// Call once a frame while the lab is open. `pointer` is in the view's units.
    pub fn update(&mut self, seconds: f64, pointer: Vec2, play: &mut Play, services: &mut Services) {
        // Once a frame, however often the mouse reports: each change plays the run again.
        self.drag(pointer, play, services);
        if self.slowness > 0 {
            play.session_mut().make_practice();
        }
        self.arcs.update(play);
        self.solver = play.venue().level().map(|level| {
            let current = self.solver.take().filter(|solver| solver.is_for(level));
            current.unwrap_or_else(|| Solver::new(level, play.tuning()))
        });
        if let Some(solver) = &mut self.solver {
            solver.update(seconds, play.tuning(), play.world(), &mut *services.host);
        }
    }

    /// Where the ring of each handle is drawn.
    pub fn rings(&self, play: &Play) -> impl Iterator<Item = (Handle, Vec2)> {
        let rings = self.arcs.in_the_world().map(|here| Ring::all(play.session(), here)).unwrap_or_default();
        rings.into_iter().map(|ring| (ring.handle, ring.center))
    }

    pub fn grab(&mut self, handle: Handle, pointer: Vec2, play: &mut Play) {
        self.grip = Grip::new(handle, pointer, play, &self.arcs);
        play.begin_drag();
    }

    fn drag(&mut self, pointer: Vec2, play: &mut Play, services: &mut Services) {
        if let Some(edit) = self.grip.as_mut().and_then(|grip| grip.drag_to(pointer)) {
            self.edit(&edit, play, services);
        }
    }

    pub fn let_go(&mut self, pointer: Vec2, play: &mut Play, services: &mut Services) {
        self.drag(pointer, play, services);
        if self.grip.take().is_some() {
            play.end_drag();
        }
    }

    /// Does what was asked. It breaks if that was to close the lab.
    pub fn carry_out(&mut self, request: Request, play: &mut Play, services: &mut Services) -> ControlFlow<()> {
        services.notices.clear();
        self.refusal = None;
        let was_doubted = std::mem::take(&mut self.has_doubted_the_test);
        match request {
            Request::Edit(edit) => self.edit(&edit, play, services),
            Request::LoadPreset(name) => {
                match services.host.read_preset(name).and_then(|preset| Tuning::parse(name, &preset.text)) {
                    Ok(preset) => self.edit(&Edit::Preset(preset.into()), play, services),
                    Err(problems) => self.refusal = Some(problems),
                }
            }
            Request::Nudge(way) => {
                let key = self.panels.knobs().chosen();
                if let Some(value) = steps::nudged(play.tuning(), key, way) {
                    self.edit(&Edit::Number(key, value), play, services);
                }
            }
            Request::Choose(way) => self.panels.knobs().choose(way),
            Request::Travel(travel) => self.tune(play, services, |workbench, apply| workbench.travel(travel, apply)),
            Request::Swap => self.swap(play, services),
            Request::PlayAgain => {
                if let Err(problems) = play.replay_attempt() {
                    services.warn(problems);
                }
            }
            Request::Hold if play.session().phase() == Phase::Held => play.session_mut().unhold(Phase::Playing),
            Request::Hold => play.session_mut().hold(),
            Request::Step => play.session_mut().step_once(),
            Request::Slow => self.slowness = (self.slowness + 1) % SPEEDS.len(),
            Request::Rewind => {
                let tick = play.world().tick().saturating_sub((REWIND_SECONDS * play.tuning()[Key::TickRate]) as u64);
                play.session_mut().rewind_to(tick);
            }
            Request::Restart => play.start_again(Phase::Playing, services),
            Request::Refit => play.refit_ground(Refit::Always),
            Request::Save => _ = saving::save_tuning(play, services),
            Request::SaveTest if !was_doubted && play.last_attempt().is_some_and(|attempt| !attempt.has_a_jump()) => {
                self.has_doubted_the_test = true;
                services.warn("Your last try has no jump in it. Make one first, or ask again to save it as it is.");
            }
            Request::SaveTest => saving::save_test(play, services),
            Request::Export(target) => saving::export(target, play, services),
            Request::Errand(errand) => services.ask_for(errand),
            Request::Close => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn tune(
        &mut self,
        play: &mut Play,
        services: &mut Services,
        change: impl FnOnce(&mut Workbench, Apply) -> Result<(), Problems>,
    ) {
        self.refusal = play.tune(services, |workbench, _, apply| change(workbench, apply)).err();
    }

    fn edit(&mut self, edit: &Edit, play: &mut Play, services: &mut Services) {
        self.tune(play, services, |workbench, apply| workbench.edit(edit, apply));
    }

    fn swap(&mut self, play: &mut Play, services: &mut Services) {
        self.tune(play, services, Workbench::swap);
        let history = play.workbench().history();
        if self.refusal.is_none() && history.other().is_some() {
            let age = if history.is_swapped() { "older" } else { "newer" };
            services.notify(format!("The {age} tuning: {}", words::heights(play.tuning())));
        }
    }

    /// Lays out the panels, and returns what they ask for. What is left of `ui` is for the game.
    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        captions: &mut Vec<Layer>,
        fit: Fit,
        play: &Play,
        services: &Services,
    ) -> Vec<Request> {
        let facts = Facts { play, services, arcs: &self.arcs, solver: self.solver.as_ref(), speed: self.speed(), fit };
        self.panels.show(ui, captions, &facts)
    }

    /// Draws the marks over the world.
    pub fn draw(&self, picture: &mut Picture, layout: &Layout, play: &Play) {
        overlay::draw(
            picture,
            layout,
            play,
            self.panels.overlays(),
            &self.arcs,
            self.solver.as_ref().and_then(Solver::verdict),
        );
    }
}
