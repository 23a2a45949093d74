//! A point of an arc, in the hand. For an apex, up is height and along the arc is time.

use glam::{DVec2, Vec2};
use runner_core::check::fit::{self, Unit, Wish};
use runner_core::check::{Flight, Press};
use runner_core::{Key, Tuning};

use super::arcs::Arcs;
use super::steps::{dragged, within_range};
use crate::play::Play;
use crate::workbench::Edit;

/// How far a jump has gone along x at each moment, as points of seconds and pixels. Both only rise.
struct DistanceCurve(Vec<DVec2>);

impl DistanceCurve {
    fn pixels_at(&self, seconds: f64) -> f64 {
        self.read(seconds, |point| point)
    }

    fn seconds_at(&self, pixels: f64) -> f64 {
        self.read(pixels, |point| DVec2::new(point.y, point.x))
    }

    /// The y for `x` on the line through the `turned` points, which goes straight on past its ends.
    fn read(&self, x: f64, turned: impl Fn(DVec2) -> DVec2) -> f64 {
        let next = self.0.partition_point(|&point| turned(point).x < x).clamp(1, self.0.len() - 1);
        let from = turned(self.0[next - 1]);
        let to = turned(self.0[next]);
        from.y + (x - from.x) * (to.y - from.y) / (to.x - from.x)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    TapApex,
    FullApex,
    /// Of the running jump.
    Landing,
}

pub struct Grip {
    handle: Handle,
    /// The pointer and the tuning when it was taken.
    from: Vec2,
    tuning: Tuning,
    /// From a move of the pointer to pixels onward, and to pixels of a standing jump's height.
    gearing: DVec2,
    curve: DistanceCurve,
    /// Where the pointer was for the last edit.
    last: Vec2,
}

impl Grip {
    pub fn new(handle: Handle, pointer: Vec2, play: &Play, arcs: &Arcs) -> Option<Self> {
        let tuning = play.tuning();
        let here = arcs.in_the_world()?;
        let mut points = vec![DVec2::ZERO, DVec2::new(1.0, here.speed)];
        if play.world().setup().level().is_some() {
            let path = &arcs.now()?.jumps.fastest_full().path;
            points = path.iter().map(|sample| DVec2::new(sample.seconds, sample.position.x)).collect();
            // The landing may be at the very moment of the tick before it.
            points.dedup_by(|next, last| next.cmple(*last).any());
        }
        if points.len() < 2 || points[1].y <= 0.0 {
            points = vec![DVec2::ZERO, DVec2::new(1.0, tuning[Key::RunSpeed])];
        }
        let lift = if here.jumps.running.is_some() { tuning[Key::RunningJumpScale] } else { 1.0 };
        let zoom = f64::from(play.session().scene().lens().scale);
        Some(Self {
            handle,
            from: pointer,
            tuning: tuning.clone(),
            gearing: DVec2::new(f64::from(here.facing()), -1.0 / lift) / zoom,
            curve: DistanceCurve(points),
            last: pointer,
        })
    }

    /// The edit for the pointer's place now, if it has moved.
    pub fn drag_to(&mut self, pointer: Vec2) -> Option<Edit> {
        if std::mem::replace(&mut self.last, pointer) == pointer {
            return None;
        }
        let moved = (pointer - self.from).as_dvec2() * self.gearing;
        let tuning = &self.tuning;
        // A drag turns no key on.
        let in_use = |always: &[Key], if_on: &[Key]| -> Vec<Key> {
            always.iter().chain(if_on.iter().filter(|&&key| tuning[key] != Tuning::default()[key])).copied().collect()
        };
        Some(Edit::Numbers(match self.handle {
            Handle::TapApex => {
                let (height, seconds) = self.moved_apex(tuning[Key::JumpHeight], tuning[Key::TimeToJumpApex], moved);
                let numbers = [(Key::JumpHeight, height), (Key::TimeToJumpApex, seconds)];
                numbers.map(|(key, value)| (key, within_range(key, value))).into()
            }
            Handle::FullApex => {
                let full = |tuning: &Tuning| Press::Full.asked(tuning);
                let Flight { height, time_to_apex, .. } = full(tuning);
                let (height, seconds) = self.moved_apex(height, time_to_apex, moved);
                let wishes = [
                    Wish::new(move |tuning| full(tuning).height, Unit::Pixels, height.max(tuning[Key::JumpHeight])),
                    Wish::new(move |tuning| full(tuning).time_to_apex, Unit::Seconds, seconds),
                ];
                // The tap keeps its height.
                let boost = [Key::BoostGravityScale, Key::BoostSpeedScale];
                self.granted(&wishes, &in_use(&[Key::TimeToJumpApex, Key::Fuel], &boost))
            }
            Handle::Landing => {
                let distance = |tuning: &Tuning| Press::Full.asked_running(tuning).distance;
                let wanted = if moved.x == 0.0 { distance(tuning) } else { dragged(distance(tuning) + moved.x) };
                self.granted(
                    &[Wish::new(distance, Unit::Pixels, wanted)],
                    &in_use(&[Key::WalkSpeed], &[Key::SprintSpeed]),
                )
            }
        }))
    }

    /// A value is rounded only if the pointer has moved its way.
    fn moved_apex(&self, mut height: f64, mut seconds: f64, moved: DVec2) -> (f64, f64) {
        if moved.y != 0.0 {
            height = dragged(height + moved.y);
        }
        if moved.x != 0.0 {
            seconds = dragged(self.curve.seconds_at(self.curve.pixels_at(seconds) + moved.x));
        }
        (height, seconds)
    }

    /// The values of `keys` that come nearest to `wishes`, with every other key as it is.
    fn granted(&self, wishes: &[Wish], keys: &[Key]) -> Vec<(Key, f64)> {
        let is_kept = |key: &Key| !key.is_derived() && !keys.contains(key);
        let kept: Vec<_> = Key::ALL.iter().copied().filter(is_kept).collect();
        let tuning = fit::grant(wishes, &self.tuning, &kept);
        keys.iter().map(|&key| (key, tuning[key])).collect()
    }
}
