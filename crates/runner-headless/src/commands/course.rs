//! `course`: platforms, and the window of each jump.

use std::path::PathBuf;

use clap::Args;
use runner_core::{Key, Problems, Rect, Section, Setup, Target, limits};
use runner_io::{CourseFlags, TuningFlags, refuse_overwrite, write_atomic};
use serde::Serialize;

use crate::report::{Report, columns, rounded};
use crate::{inputs, plot};

#[derive(Args)]
#[command(after_help = "Examples:\n  runner-headless course --seed 7\n  runner-headless course --platforms 100 --json")]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    #[command(flatten)]
    course: CourseFlags,
    /// How many platforms to list
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=limits::PLATFORMS as u64))]
    platforms: u64,
    /// Draw the first 300 platforms and their windows as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

#[derive(Default, Serialize)]
struct Listing {
    platforms: Vec<PlatformJson>,
    jumps: Vec<JumpJson>,
    hazards: Vec<AreaJson>,
    numbers: Vec<NumberJson>,
}

#[derive(Serialize)]
struct NumberJson {
    #[serde(flatten)]
    area: AreaJson,
    #[serde(flatten)]
    jump: JumpJson,
}

#[derive(Serialize)]
struct PlatformJson {
    left: f64,
    right: f64,
    top: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JumpJson {
    first_tick: u64,
    last_tick: u64,
    hold_ticks: u64,
    /// The index of the platform that it starts from.
    platform: usize,
    target: &'static str,
}

#[derive(Serialize)]
struct AreaJson {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl From<Rect> for AreaJson {
    fn from(area: Rect) -> Self {
        Self { x: area.left, y: area.bottom, width: area.width(), height: area.height() }
    }
}

impl Flags {
    pub fn run(self, as_json: bool) -> Result<Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(origin.path(), &[("--plot", &self.plot)])?;
        let setup = self.course.setup(tuning);
        let course = setup.course().map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;
        let mut sections: Vec<Section> = course.take(self.platforms as usize).collect();
        // The last gap leads to a platform that is not listed.
        sections.last_mut().map(|last| last.features.pop());
        let title = format!("{}, seed {}", setup.mode().name(), setup.seed().unwrap_or(0));
        let drawn = &sections[..sections.len().min(plot::MOST_PLATFORMS)];
        self.plot.iter().try_for_each(|path| write_atomic(path, plot::course(&title, &setup, drawn, &[])))?;
        // A long course is large either way, so only the form that is wanted is made.
        Ok(if as_json {
            Report::new(String::new(), listing(&sections))
        } else {
            Report::new(text(&title, &setup, &sections), ())
        })
    }
}

fn listing(sections: &[Section]) -> Listing {
    let mut listing = Listing::default();
    for (index, Section { platform, features, .. }) in sections.iter().enumerate() {
        listing.platforms.push(PlatformJson { left: platform.left, right: platform.right, top: platform.top });
        for feature in features {
            let Some(window) = feature.window else { continue };
            let (first_tick, last_tick, hold_ticks) = (window.first_tick, window.last_tick, window.hold_ticks);
            let jump = JumpJson { first_tick, last_tick, hold_ticks, platform: index, target: feature.target.name() };
            if feature.target.is_demanded() {
                listing.jumps.push(jump);
            } else {
                listing.numbers.push(NumberJson { area: feature.area.into(), jump });
            }
            if feature.target == Target::Hazard {
                listing.hazards.push(feature.area.into());
            }
        }
    }
    listing
}

fn text(title: &str, setup: &Setup, sections: &[Section]) -> String {
    let rate = setup.tuning()[Key::TickRate];
    let mut rows =
        vec![["platform", "left", "right", "top", "jump", "press after ticks", "window", "hold"].map(String::from)];
    for (index, Section { platform, features, .. }) in sections.iter().enumerate() {
        let mut row: [String; 8] = Default::default();
        [row[0], row[1], row[2], row[3]] =
            [index as f64, platform.left, platform.right, platform.top].map(|number| rounded(number, 0));
        for (feature, window) in features.iter().filter_map(|feature| Some((feature, feature.window?))) {
            row[4] = match feature.target {
                Target::Gap => format!("gap {:.0} px wide", feature.area.width()),
                Target::Hazard => format!("hazard {:.0} px high", feature.area.height()),
                other => other.name().to_owned(),
            };
            row[5] = format!("{} to {}", window.first_tick, window.last_tick);
            row[6] = format!("{:.0} ms", (window.last_tick - window.first_tick) as f64 / rate * 1000.0);
            row[7] = if window.hold_ticks == 0 { "tap".to_owned() } else { format!("{} ticks", window.hold_ticks) };
            rows.push(std::mem::take(&mut row));
        }
        if !row[0].is_empty() {
            rows.push(row);
        }
    }
    format!("{title}, {rate} ticks a second\n\n{}", columns(&rows))
}
