//! `course`: platforms, obstacles, and the window of each jump.

mod json;
mod text;

use std::path::PathBuf;

use clap::Args;
use runner_core::{DVec2, Key, Obstacle, Problems, Section, Setup, limits};
use runner_io::{CourseFlags, TuningFlags, refuse_overwrite};

use crate::output::{Format, Report, Status};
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

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(origin.path(), &[("--plot", &self.plot)])?;
        let listing = Listing::new(self.course.setup(tuning), self.platforms as usize)
            .map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;
        if let Some(path) = &self.plot {
            let drawn: Vec<_> = listing.sections().take(plot::MOST_PLATFORMS).collect();
            plot::save(path, plot::course(&listing.title(), &listing.setup, &drawn))?;
        }
        format.print(&listing)
    }
}

/// The start of a course. A long one would not fit in memory, so it is generated afresh for each pass over it.
struct Listing {
    setup: Setup,
    platforms: usize,
}

impl Listing {
    /// Fails if the tuning allows no course.
    fn new(setup: Setup, platforms: usize) -> Result<Self, Problems> {
        _ = setup.course()?;
        Ok(Self { setup, platforms })
    }

    fn title(&self) -> String {
        format!("{}, seed {}", self.setup.mode().name(), self.setup.seed().unwrap_or(0))
    }

    /// When the player gets to it.
    fn tick_of(&self, obstacle: &Obstacle) -> u64 {
        let tuning = self.setup.tuning();
        let player = DVec2::new(tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]);
        self.setup.tick_at(obstacle.footprint(player).left).unwrap_or(0)
    }

    fn sections(&self) -> impl Iterator<Item = Section> {
        let course = self.setup.course().expect("`new` made this course once already");
        course.take(self.platforms).enumerate().map(|(index, mut section)| {
            // The last gap leads to a platform that is not listed.
            if index + 1 == self.platforms {
                section.features.pop();
            }
            section
        })
    }
}

impl Report for Listing {}
