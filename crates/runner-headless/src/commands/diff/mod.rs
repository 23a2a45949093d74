//! `diff`: what a change of tuning does to the jump, the course and each level.

mod level;
mod levels;
mod movement;
mod report;
mod table;
mod tunings;

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use runner_core::Problems;
use runner_io::{Origin, PRESETS, refuse_overwrite, say, warn_ignored};
use serde::Serialize;

use self::level::LevelChange;
use self::report::Diff;
use self::table::Style;
use crate::exam::{Effort, Standards};
use crate::output::{Format, Status};
use crate::{inputs, plot, progress};

#[derive(Args)]
#[command(
    override_usage = "runner-headless diff <OLD> <NEW> [OPTIONS]",
    after_help = "Examples:\n  runner-headless diff configs/tuning.toml floaty --plot diff.svg\n  runner-headless diff old.toml configs/tuning.toml --level configs/levels --markdown"
)]
pub struct Flags {
    /// The tuning before: a file or a preset
    old: PathBuf,
    /// The tuning after
    new: PathBuf,
    /// Set one key in the tuning after; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// Check these levels, or folders of them, under both tunings
    #[arg(long, value_name = "PATH", num_args = 1..)]
    level: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    standards: Standards,
    /// Compare only these modes, such as `level` for a game that has no endless course
    #[arg(
        long,
        value_name = "MODE,…",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "runner,ninja,level"
    )]
    modes: Vec<Mode>,
    /// Print Markdown, for a pull request comment
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Draw the old jumps and the new, and each level, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mode {
    Runner,
    Ninja,
    Level,
}

impl Mode {
    fn any_has_a_course(modes: &[Self]) -> bool {
        modes.iter().any(|&mode| mode != Self::Level)
    }
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        self.effort.warn_if_unused(&self.level);
        self.standards.check_against(&self.level)?;
        let wants_levels = self.modes.contains(&Mode::Level);
        if !wants_levels && !self.level.is_empty() {
            warn_ignored("--level", "as --modes leaves out `level`");
        }
        if self.standards.min_window.is_some() && self.level.is_empty() {
            warn_ignored("--min-window", "without --level; `verify --seeds` holds courses to it");
        }
        let style = self.style(format);
        let origins = Pair { old: Origin::find(&self.old, PRESETS), new: Origin::find(&self.new, PRESETS) };
        let tunings = Pair { old: origins.old.tuning(&[])?, new: origins.new.tuning(&self.settings)? };
        say!("tuning: {} → {}", origins.old, origins.new);
        let levels = inputs::levels(if wants_levels { &self.level } else { &[] })?.files;
        let of_levels = levels.iter().flat_map(|file| &file.paths).map(PathBuf::as_path);
        let read = of_levels.chain([&origins.old, &origins.new].into_iter().filter_map(Origin::path));
        refuse_overwrite(read, &[("--plot", &self.plot)])?;

        let level_changes = progress::for_each_level(levels, |file| LevelChange::of(file, &tunings, &self))?;
        if let Some(path) = &self.plot {
            let levels = level_changes.iter().filter_map(LevelChange::for_plot);
            let grounds = if Mode::any_has_a_course(&self.modes) { plot::Grounds::All } else { plot::Grounds::Levels };
            plot::save(path, plot::change(&tunings.new, &tunings.old, grounds, levels))?;
        }
        let new_tuning_flags = inputs::tuning_words(Some(&self.new), &self.settings);
        format.print(&Diff::new(&tunings, &self.modes, level_changes, style, &new_tuning_flags))
    }

    fn style(&self, format: Format) -> Style {
        if !self.markdown {
            return Style::Plain;
        }
        // Clap refuses the two flags together only when `--json` comes after the command.
        if format == Format::Json {
            warn_ignored("--markdown", "with --json");
            return Style::Plain;
        }
        Style::Markdown
    }
}

/// One thing before the change and after it.
#[derive(Clone, Copy, Default, Serialize)]
struct Pair<T> {
    old: T,
    new: T,
}

impl<T> Pair<T> {
    fn map<U>(&self, f: impl Fn(&T) -> U) -> Pair<U> {
        Pair { old: f(&self.old), new: f(&self.new) }
    }
}

/// Something that could be played before the change, and cannot now.
#[derive(Serialize)]
struct Break {
    name: String,
    reason: String,
}
