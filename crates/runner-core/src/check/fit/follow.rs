//! A tuning from a game's logs. The jump and the footwork are fitted in turn, each with what the other has found.

use glam::DVec2;

use super::descent::{Knob, Task};
use super::log::{Log, LoggedJump};
use super::model::{AlongX, Leap};
use super::search;
use crate::motion::Physics;
use crate::tuning::{Key, Tuning};

/// In pixels. An engine's safe margin alone can be half of this, and no key should be turned on to follow that.
const CLOSE_ENOUGH: f64 = 0.16;
/// Whole pixels are up to half of one off by themselves.
const CLOSE_ENOUGH_IF_ROUNDED: f64 = 0.7;
/// A hold for more than this share of its flight ends near the apex, and says little of letting go.
const SHORT_PRESS_SHARE: f64 = 0.25;
/// So fast that no fall reaches it.
const NO_TERMINAL_VELOCITY: f64 = 10_000.0;

/// A tuning that was fitted to logs.
#[derive(Debug, Clone)]
pub struct Followed {
    pub tuning: Tuning,
    /// For each log, where that puts the player at each frame. In one that is not steered, x is as logged.
    pub paths: Vec<Vec<DVec2>>,
    /// What the logs could not tell.
    pub doubts: Vec<&'static str>,
}

/// The tuning nearest to `logs`, with as few keys on as it takes. What they do not show stays as in `start`, and so
/// does each of `kept`.
pub fn follow(logs: &[Log], start: &Tuning, kept: &[Key]) -> Followed {
    let start = &with_the_moves_of(logs, start, kept);
    let mut fit = Fit { logs, start, kept, tuning: start.clone(), run_ups: logged_run_ups(logs) };
    fit.fit_the_jump();
    if logs.iter().any(Log::is_steered) {
        fit.fit_the_footwork();
        if fit.tuning[Key::RunningJumpScale] != 1.0 {
            fit.fit_the_jump();
            fit.fit_the_footwork();
        }
    }
    Followed { paths: fit.paths(), doubts: doubts(logs), tuning: fit.tuning }
}

/// With as many air jumps as the logs show, and no sprint if they steer and never use one.
fn with_the_moves_of(logs: &[Log], start: &Tuning, kept: &[Key]) -> Tuning {
    let air_jumps = flights(logs).map(|(_, flight)| flight.earlier_jumps).max().unwrap_or(0);
    let mut numbers = vec![(Key::AirJumps, start[Key::AirJumps].max(air_jumps.into()))];
    let sprints = logs.iter().flat_map(Log::frames).any(|frame| frame.steering.sprint());
    if logs.iter().any(Log::is_steered) && !sprints {
        numbers.push((Key::SprintSpeed, 0.0));
    }
    numbers.retain(|(key, _)| !kept.contains(key));
    start.with_numbers(&numbers).unwrap_or_else(|_| start.clone())
}

struct Fit<'a> {
    logs: &'a [Log],
    start: &'a Tuning,
    kept: &'a [Key],
    tuning: Tuning,
    /// For each flight of each log.
    run_ups: Vec<Vec<f64>>,
}

impl<'a> Fit<'a> {
    fn leaps(&self, log: usize, physics: &Physics) -> impl Iterator<Item = Leap<'a>> {
        let run_ups = &self.run_ups[log];
        let log = &self.logs[log];
        log.flights.iter().zip(run_ups).map(move |(flight, &run_up)| Leap::new(log, flight, physics, run_up))
    }

    fn landings(&self, log: usize) -> Vec<f64> {
        self.leaps(log, &Physics::new(&self.tuning)).map(|leap| leap.landing_seconds()).collect()
    }

    fn fit_the_jump(&mut self) {
        let misses = |tuning: &Tuning| {
            let physics = Physics::new(tuning);
            let mut misses = Vec::new();
            for leap in (0..self.logs.len()).flat_map(|log| self.leaps(log, &physics)) {
                leap.add_misses(&mut misses);
            }
            misses
        };
        self.tuning = self.simplest(&misses, &jump_knobs(self.logs, self.start));
    }

    fn fit_the_footwork(&mut self) {
        let steered = (0..self.logs.len()).filter(|&log| self.logs[log].is_steered());
        let steered: Vec<_> = steered.map(|log| (log, self.landings(log))).collect();
        let misses = |tuning: &Tuning| {
            let physics = Physics::new(tuning);
            let mut misses = Vec::new();
            for (log, landings) in &steered {
                let log = &self.logs[*log];
                let track = AlongX::new(log, &physics, landings);
                misses.extend(track.x.iter().zip(&log.frames).map(|(x, frame)| x - frame.x));
            }
            misses
        };
        self.tuning = self.simplest(&misses, &footwork_knobs(self.logs, self.start));
        for (log, landings) in steered {
            self.run_ups[log] = AlongX::new(&self.logs[log], &Physics::new(&self.tuning), &landings).run_ups;
        }
    }

    /// The search starts with every extra off. Afterwards, a key that makes no difference goes back to its start.
    fn simplest(&self, misses: &dyn Fn(&Tuning) -> Vec<f64>, knobs: &[Knob]) -> Tuning {
        let is_rounded = self.logs.iter().any(|log| log.is_rounded);
        let close_enough = if is_rounded { CLOSE_ENOUGH_IF_ROUNDED } else { CLOSE_ENOUGH };
        let task = Task { misses, kept: self.kept, close_enough };
        let as_it_is = task.judge(self.tuning.clone());
        if as_it_is.worst() <= close_enough {
            return as_it_is.tuning;
        }
        let found = task.judge(search::simplest(&task, &self.tuning, knobs));
        let mut tuning = found.tuning.clone();
        for knob in knobs.iter().filter(|knob| !self.kept.contains(&knob.key)) {
            let restored = task.try_with(&tuning, [(knob.key, self.start[knob.key])]);
            if let Some(restored) = restored.filter(|restored| search::is_as_good(&task, restored, &found)) {
                tuning = restored.tuning;
            }
        }
        tuning
    }

    fn paths(&self) -> Vec<Vec<DVec2>> {
        let physics = Physics::new(&self.tuning);
        let path_of = |(number, log): (usize, &Log)| {
            let mut path: Vec<_> = log.frames.iter().map(|frame| DVec2::new(frame.x, 0.0)).collect();
            for (flight, leap) in log.flights.iter().zip(self.leaps(number, &physics)) {
                for (index, point) in path.iter_mut().enumerate().take(flight.end + 1).skip(flight.start + 1) {
                    point.y = leap.height_at(index).max(0.0);
                }
            }
            for (point, x) in path.iter_mut().zip(AlongX::new(log, &physics, &self.landings(number)).x) {
                point.x = x;
            }
            path
        };
        self.logs.iter().enumerate().map(path_of).collect()
    }
}

fn flights(logs: &[Log]) -> impl Iterator<Item = (&Log, &LoggedJump)> {
    logs.iter().flat_map(|log| log.flights.iter().map(move |flight| (log, flight)))
}

fn fastest(logs: &[Log]) -> f64 {
    let speeds = logs.iter().flat_map(|log| (0..log.frames.len()).map(|index| log.speed_at(index).abs()));
    speeds.fold(1.0, f64::max)
}

/// Until the footwork is known, the fastest that the player went stands for the top speed.
fn logged_run_ups(logs: &[Log]) -> Vec<Vec<f64>> {
    let top = fastest(logs);
    logs.iter().map(|log| log.flights.iter().map(|flight| log.speed_at(flight.start).abs() / top).collect()).collect()
}

fn extra(key: Key, guesses: &[f64]) -> Knob {
    Knob { key, rest: Tuning::default()[key], is_extra: true, guesses: guesses.to_vec() }
}

fn basic(key: Key, start: &Tuning, guesses: &[f64]) -> Knob {
    Knob { key, rest: start[key], is_extra: false, guesses: guesses.to_vec() }
}

fn jump_knobs(logs: &[Log], start: &Tuning) -> Vec<Knob> {
    let mut height = 1.0;
    let mut seconds = 0.1;
    for (log, flight) in flights(logs) {
        let frames = &log.frames[flight.start..=flight.end];
        for frame in frames {
            if frame.y - frames[0].y > height {
                height = frame.y - frames[0].y;
                seconds = frame.seconds - frames[0].seconds;
            }
        }
    }
    let speed = height / seconds;
    let no_limit = NO_TERMINAL_VELOCITY.max(start[Key::TerminalVelocity]);
    vec![
        extra(Key::ApexSpeed, &[0.5 * speed, 0.2 * speed]),
        extra(Key::ApexGravityScale, &[0.5, 0.9]),
        extra(Key::RunningJumpScale, &[1.0]),
        extra(Key::BoostSpeedScale, &[1.0, 1.2, 1.8]),
        extra(Key::BoostGravityScale, &[0.4, 0.0, 1.0]),
        Knob { rest: no_limit, ..extra(Key::TerminalVelocity, &[1.4 * speed, speed, 0.6 * speed]) },
        extra(Key::FallGravityScale, &[1.0, 1.5]),
        Knob { rest: 0.0, ..extra(Key::Fuel, &[0.5 * seconds, 0.2 * seconds, 0.9 * seconds]) },
        basic(Key::TimeToJumpApex, start, &[0.5 * seconds, 0.9 * seconds]),
        basic(Key::JumpHeight, start, &[0.4 * height, 0.8 * height]),
    ]
}

fn footwork_knobs(logs: &[Log], start: &Tuning) -> Vec<Knob> {
    let top = fastest(logs);
    let times = [0.2, 0.05, 1.0];
    vec![
        extra(Key::OverspeedFriction, &[1.0, 0.3]),
        extra(Key::JumpBoost, &[0.2 * top, 0.0]),
        extra(Key::AirFriction, &[0.7, 0.0]),
        extra(Key::AirControl, &[1.0, 0.5]),
        extra(Key::TimeToTurn, &times),
        extra(Key::TimeToStop, &times),
        extra(Key::TimeToTopSpeed, &times),
        extra(Key::SprintSpeed, &[0.9 * top]),
        basic(Key::WalkSpeed, start, &[0.9 * top, 0.5 * top]),
    ]
}

fn doubts(logs: &[Log]) -> Vec<&'static str> {
    let mut doubts = Vec::new();
    let is_short = |(log, flight): (&Log, &LoggedJump)| {
        flight.holds[0] < SHORT_PRESS_SHARE * (log.frames[flight.end].seconds - log.frames[flight.start].seconds)
    };
    let has_a_short_press = flights(logs).any(is_short);
    let has_a_long_hold = !flights(logs).all(is_short);
    match [has_a_short_press, has_a_long_hold] {
        [false, false] => doubts.push("there is no jump, so only the footwork is fitted"),
        [false, true] => doubts.push("there is no short press, so the tap is a guess; log one too"),
        [true, false] => doubts.push("there is no long hold, so the full jump is a guess; log one too"),
        [true, true] => {}
    }
    if !logs.iter().any(Log::is_steered) {
        doubts.push("nothing is steered, so the footwork is not fitted; for that, log `x`, `left` and `right`");
    }
    if logs.iter().any(|log| log.has_a_delayed_jump) {
        doubts.push("a jump leaves the ground some frames after its press; it is fitted from its take-off");
    }
    doubts
}
