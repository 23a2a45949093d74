//! `fit`: the tuning that gives wanted figures, or that follows another game's log.

mod log;
mod wish;

use std::fmt;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use runner_core::check::fit::{self, Log, Wish};
use runner_core::import::suggest;
use runner_core::{DVec2, Key, Problem, Problems, Tuning};
use runner_io::{FileKind, TuningFlags, refuse_overwrite, say, shown};
use serde::Serialize;
use serde_json::{Map, Value};

use self::log::Upward;
use crate::layout::rounded;
use crate::output::{Format, Report, Status};
use crate::{inputs, plot};

const EXAMPLES: &str = "\
Examples:
  runner-headless fit --want full.height=64 --want tap.airTime=0.35 --want running.distance=140 > mine.toml
  runner-headless fit --trace log.csv --y-down --plot fit.svg > mine.toml

The tuning goes to stdout, and how far off it is to stderr. If the wishes cannot all hold, the exit status is 1.";
const DECIMALS: usize = 3;
/// In pixels.
const POOR_FIT: f64 = 2.0;
/// Each takes a player further in a level, and none shows on flat ground.
const UNSEEN_KEYS: [Key; 5] =
    [Key::CoyoteTime, Key::CornerCorrection, Key::WallJumpSpeed, Key::WallSlideSpeed, Key::DropThrough];

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("aim").required(true))]
pub struct Flags {
    /// A figure of `jump --json` and its value, such as full.height=64; may be repeated
    #[arg(long = "want", value_name = "FIGURE=VALUE", group = "aim")]
    wishes: Vec<String>,
    /// CSV logged from a game on flat ground, a row a frame: time, y and jump, and for the footwork x, left, right and sprint
    #[arg(long = "trace", value_name = "FILE", num_args = 1.., group = "aim")]
    logs: Vec<PathBuf>,
    /// In the logs, y grows downward, as in Godot
    #[arg(long, conflicts_with = "wishes")]
    y_down: bool,
    /// Hold this key at the value that it starts with; may be repeated
    #[arg(long = "keep", value_name = "KEY", value_delimiter = ',')]
    kept: Vec<String>,
    #[command(flatten)]
    tuning: TuningFlags,
    /// Draw the logs under the fitted arcs, or the new jumps over the old, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// What either kind of fit comes to.
struct Fit {
    tuning: Tuning,
    misses: Vec<Miss>,
    clash: Vec<String>,
}

#[derive(Serialize)]
struct Miss {
    /// A figure, or a log and an axis.
    name: String,
    error: f64,
    #[serde(skip)]
    words: String,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let (start, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(self.logs.iter().map(PathBuf::as_path).chain(origin.path()), &[("--plot", &self.plot)])?;
        let kept = self.kept.iter().map(|name| key_named(name)).collect::<Result<Vec<_>, _>>()?;
        let Fit { tuning, misses, clash } =
            if self.logs.is_empty() { self.grant(&start, &kept)? } else { self.follow(&start, &kept)? };

        let stored: Vec<_> = Key::ALL.iter().copied().filter(|key| !key.is_derived()).collect();
        let changed: Vec<_> = stored.iter().filter(|&&key| tuning.text(key) != start.text(key)).collect();
        let changes: Vec<_> = changed.iter().map(|&&key| format!("{key} {}", rounded(tuning[key], 6))).collect();
        say!("changed: {}", if changes.is_empty() { "nothing".to_owned() } else { changes.join(", ") });
        for Miss { name, words, .. } in &misses {
            say!("{name}: {words}");
        }
        let error = misses.iter().map(|miss| miss.error).fold(0.0, f64::max);
        say!("the worst miss is {} px", rounded(error, DECIMALS));
        say_clash(&clash, &kept);

        let as_json = |key: Key| serde_json::from_str(&tuning.text(key)).unwrap_or(Value::Null);
        format.print(&Fitted {
            text: tuning.written_into(&origin.to_string(), &origin.text(FileKind::Tuning)?, &stored, &[])?,
            tuning: stored.iter().map(|&key| (key.name().to_owned(), as_json(key))).collect(),
            error,
            changed: changed.iter().map(|key| key.name()).collect(),
            misses,
            clash,
        })
    }

    fn grant(&self, start: &Tuning, kept: &[Key]) -> Result<Fit, Problems> {
        let (names, wishes): (Vec<_>, Vec<_>) =
            self.wishes.iter().map(|text| wish::read(text)).collect::<Result<Vec<_>, _>>()?.into_iter().unzip();
        let tuning = fit::grant(&wishes, start, kept);
        let miss_of = |(name, wish): (&String, &Wish)| {
            let got = rounded((wish.figure)(&tuning), DECIMALS + 1);
            let unit = wish::symbol(wish.unit);
            let words = format!("{got} {unit}, for {} wanted", wish.value);
            Miss { name: name.clone(), error: wish.miss(&tuning, start).abs(), words }
        };
        let misses: Vec<_> = names.iter().zip(&wishes).map(miss_of).collect();
        let mut clash = Vec::new();
        if misses.iter().any(|miss| miss.error > Wish::CLOSE_ENOUGH) {
            let in_words = |index: usize| format!("{}={}", names[index], wishes[index].value);
            clash.extend(fit::clash(&wishes, start, kept).into_iter().map(in_words));
        }
        if let Some(path) = &self.plot {
            plot::save(path, plot::changed_jumps(&tuning, start))?;
        }
        Ok(Fit { tuning, misses, clash })
    }

    fn follow(&self, start: &Tuning, kept: &[Key]) -> Result<Fit, Problems> {
        let upward = if self.y_down { Upward::Less } else { Upward::More };
        let logs = log::read_all(&self.logs, upward)?;
        let followed = fit::follow(&logs, start, kept);
        for doubt in &followed.doubts {
            say!("note: {doubt}");
        }
        let names: Vec<_> = self.logs.iter().map(|path| shown(path)).collect();
        let mut misses = Vec::new();
        for ((name, log), path) in names.iter().zip(&logs).zip(&followed.paths) {
            misses.push(worst_miss(format!("{name}, y"), log, path, DVec2::Y));
            if log.is_steered() {
                misses.push(worst_miss(format!("{name}, x"), log, path, DVec2::X));
            }
        }
        say_what_is_unseen(&followed.tuning);
        if misses.iter().any(|miss| miss.error > POOR_FIT) {
            say!(
                "note: no tuning follows the log closely; --plot shows where. Runner has no drag, and no jump whose speed is \
                 multiplied down when the key is let go. A wall, a slope or a respawn in the log does this too"
            );
        }
        if let Some(path) = &self.plot {
            plot::save(path, plot::fitted(&names, &logs, &followed))?;
        }
        Ok(Fit { tuning: followed.tuning, misses, clash: Vec::new() })
    }
}

fn say_what_is_unseen(tuning: &Tuning) {
    let on = UNSEEN_KEYS.iter().filter(|&&key| tuning.is_on(key));
    let on: Vec<_> = on.map(|&key| format!("{key} {}", tuning.text(key))).collect();
    if !on.is_empty() {
        say!(
            "note: no log on flat ground shows these, so they stay on: {}; use --set if your game differs",
            on.join(", ")
        );
    }
}

fn key_named(name: &str) -> Result<Key, Problem> {
    let known: Vec<_> = Key::ALL.iter().map(|key| key.name()).collect();
    let unknown = || Problem::new("--keep", format!("unknown key `{name}`"), suggest(name, &known));
    Key::named(name.trim()).ok_or_else(unknown)
}

fn worst_miss(name: String, log: &Log, path: &[DVec2], axis: DVec2) -> Miss {
    let misses = log.frames().iter().zip(path);
    let misses = misses.map(|(frame, &fitted)| ((fitted - DVec2::new(frame.x, frame.y)).dot(axis).abs(), frame.line));
    let (error, line) = misses.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    Miss { name, error, words: format!("off by at most {} px, at line {line}", rounded(error, DECIMALS)) }
}

fn say_clash(clash: &[String], kept: &[Key]) {
    let names: Vec<_> = kept.iter().map(|key| format!("`{key}`")).collect();
    let keeping = if kept.is_empty() { String::new() } else { format!(" while it keeps {}", names.join(", ")) };
    match clash {
        [] => {}
        [only] => say!("no tuning was found that gives {only}{keeping}"),
        [others @ .., last] => {
            say!("these wishes clash: {} and {last}", others.join(", "));
            say!("    help: no tuning was found that gives them all{keeping}; change or drop one");
        }
    }
}

#[derive(Serialize)]
struct Fitted {
    /// The file that it started from, with the new values written in.
    #[serde(skip)]
    text: String,
    tuning: Map<String, Value>,
    error: f64,
    changed: Vec<&'static str>,
    misses: Vec<Miss>,
    clash: Vec<String>,
}

impl Report for Fitted {
    fn status(&self) -> Status {
        if self.clash.is_empty() { Status::Fine } else { Status::Failed }
    }
}

impl fmt::Display for Fitted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.text.trim_start_matches('\u{feff}').trim_end())
    }
}
