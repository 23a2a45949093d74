//! Carries out what the lab asks.

use runner_core::{Group, Key, Problem, Problems, Run, Script, Takes, Tuning};

use super::Game;
use super::tuning::heights;
use crate::lab::panel::{Facts, short, slider_range};
use crate::lab::solver::Solver;
use crate::lab::{Grip, Lab, Request, SPEEDS, settings_for};
use crate::menu::Page;
use crate::session::{Ghost, Phase, Pilot};

/// How near the pointer must be to take hold of the apex, in the view's pixels.
const GRIP_REACH: f32 = 30.0;

impl Game {
    pub fn is_lab_open(&self) -> bool {
        self.lab.is_open
    }

    /// Lays out the lab's panels, and does what they ask.
    pub fn lab_panels(&mut self, ui: &mut egui::Ui) {
        let (unsaved, file, is_held) = (self.unsaved(), self.tuning_file.name(), self.session.phase == Phase::Held);
        let facts = Facts {
            world: self.session.world(),
            tuning: &self.tuning,
            unsaved: &unsaved,
            file,
            is_held,
            dropped_ticks: self.session.dropped_ticks(),
        };
        let requests = self.lab.panels(ui, &facts);
        let is_dragging = ui.input(|input| input.pointer.primary_down());
        for request in requests {
            self.request(request);
            self.lab.is_mid_gesture = is_dragging;
        }
        self.lab.is_mid_gesture &= is_dragging;
    }

    pub(super) fn toggle_lab(&mut self) {
        (self.lab.is_open, self.lab.grip, self.lab.refusal) = (!self.lab.is_open, None, None);
        if self.session.phase == Phase::Held {
            self.session.phase = Phase::Waiting;
        }
        if self.lab.is_open && self.menus.top() == Some(Page::Paused) {
            self.menus.back();
            self.hold();
        }
    }

    fn hold(&mut self) {
        if self.session.phase != Phase::Over {
            self.session.phase = Phase::Held;
        }
    }

    pub(super) fn update_lab(&mut self) {
        if !self.lab.is_open {
            self.lab.solver = None;
            return;
        }
        // Once a frame, however often the mouse reports: each change plays the run again.
        self.drag_apex();
        if self.lab.slowness > 0 {
            self.session.make_practice();
        }
        if self.lab.solver.is_none() && self.choice.level().is_some() {
            self.lab.solver = Some(Solver::start(self.choice.setup(&self.tuning)));
        }
        self.lab.observe(self.session.world(), self.session.scene.facing());
    }

    /// Keeps the run so far as the last attempt, if the player did anything in it.
    pub(super) fn note_attempt(&mut self) {
        if self.session.is_played_by_keys()
            && let Some(attempt) = self.session.run().trimmed()
        {
            self.lab.attempt = Some(attempt);
        }
    }

    /// The start of `attempt` with the tuning in play, and its keys.
    pub(super) fn retuned(&self, attempt: &Run) -> Result<(Run, Script), Problems> {
        let setup = attempt.world().setup();
        let inputs = attempt.inputs().retimed(self.tuning[Key::TickRate] / setup.tuning()[Key::TickRate]);
        Ok((Run::new(setup.with_tuning(self.tuning.clone()))?, inputs))
    }

    pub(super) fn request(&mut self, request: Request) {
        self.notice = None;
        self.lab.refusal = self.try_request(request).err();
    }

    fn try_request(&mut self, request: Request) -> Result<(), Problems> {
        match request {
            Request::Set(key, value) => self.edit(&settings_for(&self.tuning, key, &value))?,
            Request::Nudge(way) => self.nudge(way)?,
            Request::Choose(way) => {
                self.lab.chosen =
                    Some(self.lab.chosen.map_or(0, |index| index.saturating_add_signed(way).min(Key::ALL.len() - 1)));
                self.lab.scrolls_to_chosen = true;
            }
            Request::Load(preset) => {
                let keys: Vec<_> = Key::ALL.iter().copied().filter(|key| key.group() != Group::Quiz).collect();
                self.edit(&Tuning::parse("the preset", preset)?.settings(&keys))?;
            }
            Request::Undo | Request::Redo => self.walk_history(request == Request::Undo)?,
            Request::Swap => self.swap_tunings()?,
            Request::PlayAgain => self.play_attempt()?,
            Request::Hold if self.session.phase == Phase::Held => self.session.phase = Phase::Playing,
            Request::Hold => self.hold(),
            Request::Step => {
                self.hold();
                self.session.make_practice();
                if self.session.phase == Phase::Held {
                    self.session.step();
                }
            }
            Request::Slow => self.lab.slowness = (self.lab.slowness + 1) % SPEEDS.len(),
            Request::Rewind { seconds } => {
                let tick = self.session.world().tick().saturating_sub((seconds * self.tuning[Key::TickRate]) as u64);
                self.swap_in(self.session.run().rewound(tick), Phase::Held);
                if !matches!(self.session.pilot, Pilot::Bot) {
                    self.session.pilot = Pilot::Keys;
                }
            }
            Request::Restart => self.start_again(),
            Request::Save => self.save_tuning().map(|news| self.notify(news))?,
            Request::SaveTest => self.save_test().map(|news| self.notify(news))?,
            Request::Close => self.toggle_lab(),
        }
        Ok(())
    }

    fn edit(&mut self, settings: &[String]) -> Result<(), Problems> {
        // The flag that a problem names is this lab's business, not the user's.
        let unplaced = |problems: Problems| {
            problems
                .iter()
                .next()
                .map_or(problems.clone(), |problem| Problem::new("", problem.fault(), problem.cure()).into())
        };
        let (old, new) = (self.tuning.clone(), self.tuning.with(settings).map_err(unplaced)?);
        self.retune(new)?;
        if old != self.tuning && !self.lab.is_mid_gesture {
            self.lab.remember(&old);
        }
        Ok(())
    }

    fn nudge(&mut self, way: f64) -> Result<(), Problems> {
        let key = Key::ALL[*self.lab.chosen.get_or_insert(0)];
        let Some(range) = slider_range(key) else { return Ok(()) };
        let size = if *range.start() > 0.0 { self.tuning[key] } else { range.end() / 2.0 };
        let step = 10_f64.powf((size / 20.0).log10().round());
        let step = if matches!(key.takes(), Takes::Whole(_)) { step.max(1.0) } else { step };
        self.edit(&settings_for(&self.tuning, key, &short((self.tuning[key] + way * step).max(0.0))))
    }

    fn walk_history(&mut self, is_back: bool) -> Result<(), Problems> {
        let Some(target) = if is_back { &self.lab.undo } else { &self.lab.redo }.last().cloned() else { return Ok(()) };
        let old = self.tuning.clone();
        self.retune(target)?;
        let Lab { undo, redo, .. } = &mut self.lab;
        let (from, to) = if is_back { (undo, redo) } else { (redo, undo) };
        from.pop();
        to.push(old.clone());
        self.lab.compare_with(&old);
        Ok(())
    }

    pub(super) fn swap_tunings(&mut self) -> Result<(), Problems> {
        let Some((other, _)) = self.lab.other.clone() else { return Ok(()) };
        let (old, was_swapped) = (self.tuning.clone(), self.lab.is_swapped);
        self.retune(other)?;
        self.lab.compare_with(&old);
        self.lab.is_swapped = !was_swapped;
        self.notify(format!("The {} tuning: {}", if was_swapped { "newer" } else { "older" }, heights(&self.tuning)));
        Ok(())
    }

    fn play_attempt(&mut self) -> Result<(), Problems> {
        // A replayed attempt is still the same attempt, and keeps its first ghost.
        if self.session.ghost.is_none() || !self.session.run().is_practice() {
            self.note_attempt();
        }
        let attempt = self.lab.attempt.clone().filter(|attempt| attempt.world().setup().level().is_some());
        let attempt = attempt.ok_or_else(|| {
            Problem::new(
                "",
                "there is no attempt to play again",
                "in a level or on the practice ground, make a jump first",
            )
        })?;
        let (run, inputs) = self.retuned(&attempt)?;
        self.swap_in(run, Phase::Playing);
        self.session.make_practice();
        self.session.pilot = Pilot::Attempt(Box::new(inputs.into_inputs()));
        self.session.ghost = Some(Ghost::new(attempt.rewound(0).world(), attempt.inputs()));
        Ok(())
    }

    /// Takes hold of the tap's apex, if the pointer is on it.
    pub(super) fn grip_apex(&mut self) -> bool {
        let handle = self
            .lab
            .handle(&self.session.scene, self.session.world())
            .filter(|at| self.lab.is_open && at.distance(self.pointer) < GRIP_REACH);
        self.lab.grip = handle.map(|_| Grip {
            pointer: self.pointer,
            height: self.tuning[Key::JumpHeight],
            time: self.tuning[Key::TimeToJumpApex],
        });
        self.lab.grip.is_some()
    }

    /// Up is height, and along the arc is time.
    pub(super) fn drag_apex(&mut self) {
        let Some(grip) = self.lab.grip else { return };
        let moved = ((self.pointer - grip.pointer) / self.session.scene.lens.scale).as_dvec2();
        let speed = Lab::speed_x(&self.session.scene, self.session.world(), &self.tuning);
        let (height, time) = (
            (grip.height - moved.y).round().max(1.0),
            ((grip.time + moved.x / speed) * 200.0).round().max(4.0) / 200.0,
        );
        if self.pointer == grip.pointer && !self.lab.is_mid_gesture {
            return;
        }
        let old = self.tuning.clone();
        self.lab.refusal =
            self.edit(&[format!("{}={height}", Key::JumpHeight), format!("{}={time}", Key::TimeToJumpApex)]).err();
        self.lab.is_mid_gesture |= old != self.tuning;
    }
}
