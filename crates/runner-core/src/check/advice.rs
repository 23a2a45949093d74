//! Explains a death by finding the smallest change to one jump that would have survived it.

use std::fmt;

use super::Sample;
use crate::course::Feature;
use crate::motion::{Event, Input, State};
use crate::replay::{Run, Script};
use crate::world::{Outcome, World};

/// Ticks of trials, after which the search stops: a death must not hold up the next frame for long.
const BUDGET: u64 = 3_000_000;
const RUN_UP_SECONDS: f64 = 1.0;
/// The most that the advice reaches back from the death.
const MEMORY_SECONDS: f64 = 20.0;

/// What would have saved a run. It displays as `jumped 40 ms too late`.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Advice {
    /// How much later the press was than one that works; negative if earlier. `None` if there was no press.
    pub late_seconds: Option<f64>,
    /// How much longer the key had to be held; negative if shorter.
    pub hold_longer_seconds: f64,
    /// The run's inputs with that change, up to the safe landing.
    pub inputs: Script,
    /// The saving jump.
    pub path: Vec<Sample>,
    /// A tick a little before it, to [rewind](Run::rewound) to for another try.
    pub retry_tick: u64,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by = |verb: &str, seconds: f64| {
            (seconds != 0.0).then(|| {
                format!("{verb} {:.0} ms too {}", seconds.abs() * 1000.0, if seconds > 0.0 { "late" } else { "early" })
            })
        };
        let Some(late) = self.late_seconds else { return f.write_str("did not jump") };
        let faults: Vec<_> =
            [by("jumped", late), by("let go", -self.hold_longer_seconds)].into_iter().flatten().collect();
        f.write_str(&if faults.is_empty() { "jumped again too soon".to_owned() } else { faults.join(" and ") })
    }
}

/// Why `run` died and what would have saved it, if one jump could have.
pub fn advice(run: &Run) -> Option<Advice> {
    let end = run.world();
    if end.outcome() != Outcome::Died || end.quiz().is_some() {
        return None;
    }
    let first = end.tick().saturating_sub((MEMORY_SECONDS * end.physics().tick_rate) as u64);
    let mut world = run.rewound(first).world().clone();
    let inputs: Vec<_> = run.inputs().inputs().skip(first as usize).collect();
    // Each stretch runs from one landing to the next.
    let mut stretches = vec![(world.clone(), None)];
    for &input in &inputs {
        let (tick, events) = (world.tick(), world.step(input));
        let (_, press) = stretches.last_mut()?;
        if events.contains(Event::Jumped) {
            press.get_or_insert(tick);
        }
        if events.contains(Event::Landed) && world.outcome() == Outcome::Running {
            stretches.push((world.clone(), None));
        }
    }
    let mut trials = Trials { run, first, inputs, budget: BUDGET };
    // A jump that comes down just short of the danger, with no time for another, was itself the mistake.
    if let [.., (before, Some(_)), (last, None)] = &stretches[..]
        && obstacle(before).zip(obstacle(last)).is_some_and(|((first, _), (second, _))| {
            first == second && second.window.is_some_and(|window| last.tick() > window.first_tick)
        })
    {
        stretches.pop();
    }
    // The last jump may have been past saving because of the one before it.
    stretches.into_iter().rev().take(3).find_map(|(start, jumped)| trials.mend(start, jumped))
}

struct Trials<'a> {
    run: &'a Run,
    /// The run's inputs from this tick on.
    first: u64,
    inputs: Vec<Input>,
    budget: u64,
}

impl Trials<'_> {
    /// What the player pressed; past the death, the last keys again.
    fn keys(&self, tick: u64) -> Input {
        self.inputs.get((tick - self.first) as usize).or(self.inputs.last()).copied().unwrap_or_default()
    }

    /// The player's steering, with one press in place of its own jumps.
    fn input(&self, tick: u64, press: u64, hold: u64) -> Input {
        let jump = tick.checked_sub(press).map_or(Input::NONE, |elapsed| Input::of_press(elapsed, hold));
        Input { jump: jump.jump, tap: tick == press, ..self.keys(tick) }
    }

    fn mend(&mut self, start: World, jumped: Option<u64>) -> Option<Advice> {
        let (physics, death) = (*start.physics(), self.run.world().tick());
        let (rate, full) = (physics.tick_rate, physics.jump.full_hold());
        // The world at each moment when a press would still have jumped.
        let (mut chances, mut world) = (Vec::new(), start.clone());
        while world.outcome() == Outcome::Running
            && world.tick() < death + rate as u64
            && (chances.is_empty() || world.body().has_footing())
        {
            chances.extend(world.body().has_footing().then(|| world.clone()));
            world.step(self.input(world.tick(), u64::MAX, 0));
        }

        let is_fresh = |&tick: &u64| {
            self.keys(tick).tap || self.keys(tick).jump && (tick == self.first || !self.keys(tick - 1).jump)
        };
        let press = jumped.or_else(|| (start.tick()..death).find(is_fresh));
        // A key still down at the death would have stayed down.
        let held =
            press.map_or(full, |press| (0..full).find(|elapsed| !self.keys(press + elapsed).jump).unwrap_or(full));
        let window = obstacle(&start).and_then(|(feature, _)| feature.window);
        let is_on_time =
            press.zip(window).is_some_and(|(press, window)| (window.first_tick..=window.last_tick).contains(&press));
        let (aim, aim_hold) = match (press, window) {
            (None, Some(window)) => (window.middle(), window.hold_ticks),
            (None, None) => (death, 0),
            (Some(press), _) => (press, held),
        };

        // One fault is easier to learn from than two, and a press inside the window was not mistimed.
        let holds = (0..full).step_by((full as usize / 24).max(1)).chain([full, aim_hold]);
        let mut tries: Vec<_> = holds.flat_map(|hold| (0..chances.len()).map(move |chance| (chance, hold))).collect();
        tries.sort_by_cached_key(|&(chance, hold)| {
            let (shift, change) = (chances[chance].tick().abs_diff(aim), hold.abs_diff(aim_hold));
            (shift > 0 && change > 0, is_on_time && shift > 0, shift + change, chance, hold)
        });
        let (chance, hold, path) = tries
            .into_iter()
            .find_map(|(chance, hold)| Some((chance, hold, self.survives(&start, chances[chance].clone(), hold)?)))?;

        let tick = chances[chance].tick();
        let mended = (start.tick()..tick + path.len() as u64 - 1).map(|now| self.input(now, tick, hold));
        // On a course the retry may begin in the last jump's flight, once that no longer needs the key.
        let released = (self.first..start.tick())
            .rfind(|&tick| self.keys(tick).jump || self.keys(tick).tap)
            .map_or(self.first, |tick| tick + 1);
        let earliest = if start.track().is_some() { released } else { start.tick() };
        Some(Advice {
            late_seconds: press.map(|press| (press as f64 - tick as f64) / rate),
            hold_longer_seconds: (hold as f64 - held as f64) / rate,
            inputs: self.run.inputs().inputs().take(start.tick() as usize).chain(mended).collect(),
            path,
            retry_tick: tick.min(aim).saturating_sub((RUN_UP_SECONDS * rate) as u64).max(earliest),
        })
    }

    /// The path of a press made now, if it lands past the danger with the next jump still possible.
    fn survives(&mut self, start: &World, mut world: World, hold: u64) -> Option<Vec<Sample>> {
        let (press, from, died_at) = (world.tick(), world.body().position, self.run.world().body().position);
        let mut path = vec![Sample::of(&world)];
        while world.outcome() == Outcome::Running && (world.tick() == press || world.body().state() != State::Grounded)
        {
            self.budget = self.budget.checked_sub(1)?;
            world.step(self.input(world.tick(), press, hold));
            path.push(Sample::of(&world));
        }
        let at = world.body().position;
        let is_safe = match (world.outcome(), obstacle(start)) {
            (Outcome::Running, Some((feature, deadline))) => {
                world.player().area().right >= feature.area.right && world.tick() <= deadline
            }
            (Outcome::Running, None) => {
                (at.x - died_at.x) * (died_at.x - from.x) > 0.0
                    || at.y != from.y && (at.x - from.x) * (died_at.x - from.x) > 0.0
            }
            (outcome, _) => outcome == Outcome::Finished,
        };
        is_safe.then_some(path)
    }
}

/// On a course, the next gap or hazard, and the last tick at which the one after it can be jumped.
fn obstacle(world: &World) -> Option<(&Feature, u64)> {
    let mut ahead = world.features().filter(|feature| feature.area.right > world.player().area().right);
    Some((ahead.next()?, ahead.next().and_then(|feature| feature.window).map_or(u64::MAX, |window| window.last_tick)))
}
