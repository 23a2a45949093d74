//! What a change of tuning does to the jump, and to speeding up and stopping.

use runner_core::{Key, Tuning};
use serde::{Serialize, Serializer};

use super::table::{Reading, Table};
use super::{Mode, Pair};
use crate::flight::{AT_RUN_SPEED, Jump, Unit};
use crate::footwork::{Gait, SpeedChange};
use crate::ruler::Ruler;

/// It serializes as each jump's size, by the name of the jump.
pub struct JumpChange {
    tunings: Pair<Tuning>,
    /// Whether `--modes` has any that is played on a course.
    has_courses: bool,
}

impl JumpChange {
    /// Two that follow from other keys, and the speeds that distances are given at.
    const KEYS: [Key; 4] = [Key::JumpSpeed, Key::Gravity, Key::RunSpeed, Key::WalkSpeed];
    const KEY_DECIMALS: usize = 2;

    pub fn of(tunings: &Pair<Tuning>, modes: &[Mode]) -> Self {
        Self { tunings: tunings.clone(), has_courses: Mode::any_has_a_course(modes) }
    }

    pub fn table(&self) -> Table {
        let mut table = Table::new("jump", "change");
        for key in Self::KEYS.into_iter().filter(|&key| self.has_courses || key != Key::RunSpeed) {
            let values = self.tunings.map(|tuning| Reading::new(tuning[key], tuning));
            table.push_figure(key.name(), key.unit(), values, |_| Self::KEY_DECIMALS);
        }
        let top_speeds = self.tunings.map(|tuning| Reading::new(tuning.top_speed(), tuning));
        table.push_figure("top speed in a level", Key::WalkSpeed.unit(), top_speeds, |_| Self::KEY_DECIMALS);

        for jump in Jump::ALL {
            let sizes = self.tunings.map(|tuning| (jump.measured(tuning), Ruler::of(tuning)));
            for figure in jump.figures().iter().filter(|figure| self.has_courses || figure.name != AT_RUN_SPEED.name) {
                let values = sizes.map(|&(size, ruler)| Reading { value: Ok((figure.of)(&size)), ruler });
                push_felt(&mut table, &format!("{} {}", jump.name(), figure.name), figure.unit, values);
            }
        }
        table
    }
}

impl Serialize for JumpChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Jump::ALL.map(|jump| (jump.name(), self.tunings.map(|tuning| jump.measured(tuning)))))
    }
}

/// It serializes as each gait's footwork, by the name of the gait.
pub struct FootworkChange {
    tunings: Pair<Tuning>,
}

impl FootworkChange {
    pub fn of(tunings: &Pair<Tuning>) -> Self {
        Self { tunings: tunings.clone() }
    }

    /// Each change of speed that takes time under either tuning.
    pub fn table(&self) -> Table {
        let mut table = Table::new("on the ground of a level", "change");
        for gait in Gait::ALL {
            for change in &SpeedChange::ALL {
                let ramps = self.tunings.map(|tuning| {
                    let ramp = gait.footwork(tuning).map(|footwork| (change.of)(&footwork));
                    (ramp.ok_or("no sprint"), Ruler::of(tuning))
                });
                let times = ramps.map(|&(ramp, ruler)| Reading { value: ramp.map(|ramp| ramp.seconds), ruler });
                let distances = ramps.map(|&(ramp, ruler)| Reading { value: ramp.map(|ramp| ramp.distance), ruler });
                if [times.old, times.new].iter().any(|time| time.value.is_ok_and(|seconds| seconds > 0.0)) {
                    push_felt(&mut table, &change.label(gait), Unit::Seconds, times);
                    push_felt(&mut table, &change.label(gait), Unit::Pixels, distances);
                }
            }
        }
        table
    }
}

impl Serialize for FootworkChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Gait::ALL.map(|gait| (gait.name(), self.tunings.map(|tuning| gait.json(tuning)))))
    }
}

fn push_felt(table: &mut Table, name: &str, unit: Unit, values: Pair<Reading>) {
    table.push_figure(name, unit.symbol(), values, |value| unit.felt_decimals(value));
}
