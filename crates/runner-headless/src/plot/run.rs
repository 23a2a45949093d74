//! A run's path, alone or beside the one that was recorded.

use std::collections::VecDeque;
use std::path::PathBuf;

use runner_core::check::Sample;
use runner_core::{Problems, Setup, World};

use super::panel::Stroke;
use super::path::Path;
use super::{MOST_SAMPLES, course, level};
use crate::layout::rounded;
use crate::ruler::Ruler;

/// The platforms that begin up to this far past the end of the run are drawn, in pixels at the default `viewHeight`.
const PLOTTED_AHEAD: f64 = 300.0;

/// The latest part of a run's path: as much as one picture holds.
pub struct Trail {
    /// Each with the number of respawns before it.
    samples: VecDeque<(Sample, u64)>,
    /// It takes in nothing later than this.
    until_seconds: f64,
}

impl Trail {
    /// `plot` is the value of `--plot`. Without one, the trail stays empty.
    pub fn for_flag(plot: &Option<PathBuf>) -> Self {
        let until_seconds = if plot.is_some() { f64::INFINITY } else { f64::NEG_INFINITY };
        Self { samples: VecDeque::new(), until_seconds }
    }

    pub fn until(self, seconds: f64) -> Self {
        Self { until_seconds: self.until_seconds.min(seconds), ..self }
    }

    pub fn follow(&mut self, world: &World) {
        if world.seconds() > self.until_seconds {
            return;
        }
        if self.samples.len() == MOST_SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back((Sample::of(world), world.respawns()));
    }

    /// Its samples, parted at each respawn.
    fn lives(&self) -> Vec<Vec<Sample>> {
        let samples = Vec::from_iter(self.samples.iter().copied());
        let lives = samples.chunk_by(|(_, before), (_, after)| before == after);
        lives.map(|life| life.iter().map(|&(sample, _)| sample).collect()).collect()
    }
}

/// A run that has stopped, and its trail.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub end: &'a World,
    pub trail: &'a Trail,
}

impl<'a> Played<'a> {
    fn summary(self) -> String {
        let mut summary = format!("{} after {} s", self.end.outcome().name(), rounded(self.end.seconds(), 2));
        if let Some((first, _)) = self.trail.samples.front().filter(|(first, _)| first.seconds > 0.0) {
            summary += &format!(", drawn from {} s", rounded(first.seconds, 2));
        }
        summary
    }

    /// With a `name`, its end is labelled if the trail goes that far.
    fn path(self, stroke: Stroke, name: Option<&str>) -> Path<'a> {
        let name = name.filter(|_| self.end.seconds() <= self.trail.until_seconds);
        Path {
            end: self.end,
            lives: self.trail.lives(),
            stroke,
            end_label: name.map(|name| format!("{name}: {}", self.end.outcome().name())),
        }
    }
}

/// The path of a run, and dashed, that of the same keys as they were `recorded`.
pub fn run(now: Played<'_>, recorded: Option<Played<'_>>) -> Result<String, Problems> {
    let ruler = Ruler::of(now.end.setup().tuning());
    let Some(recorded) = recorded else {
        return draw(now.end.setup(), ruler, &now.summary(), &[now.path(Stroke::Solid, None)]);
    };
    // The platforms were made for the recorded tuning, so it is their scale.
    let setup = recorded.end.setup();
    let summary = format!("{} (solid); as recorded, {} (dashed)", now.summary(), recorded.summary());
    let paths = [recorded.path(Stroke::Dashed, Some("recorded")), now.path(Stroke::Solid, Some("now"))];
    draw(setup, Ruler::of(setup.tuning()).or(ruler), &summary, &paths)
}

fn draw(setup: &Setup, ruler: Ruler, summary: &str, paths: &[Path<'_>]) -> Result<String, Problems> {
    if let Some(level) = setup.level() {
        return Ok(level::level_run(format!("{}: {summary}", level.name()), setup.tuning(), ruler, level, paths));
    }
    let xs = || paths.iter().flat_map(Path::positions).map(|position| position.x);
    let left = xs().fold(f64::INFINITY, f64::min);
    let right = xs().fold(0.0, f64::max) + PLOTTED_AHEAD * setup.tuning().view_scale();
    let met: Vec<_> = setup
        .course()?
        .skip_while(|section| section.platform.right < left)
        .take_while(|section| section.platform.left < right)
        .collect();
    let title = format!("{}, seed {}: {summary}", setup.mode().name(), setup.seed().unwrap_or(0));
    Ok(course::course_run(&title, setup, ruler, &met, paths))
}
