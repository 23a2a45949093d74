//! `run`: steps a script or the bot.

use std::collections::VecDeque;
use std::path::PathBuf;

use clap::Args;
use runner_core::check::{Sample, route};
use runner_core::{Bot, Event, Events, Input, Key, Outcome, Problems, Replay, Run, Script, Setup, World, limits};
use runner_io::{FileKind, PlayFlags, TuningFlags, read_text, refuse_overwrite, shown, write_atomic};
use serde_json::{Value, json};

use crate::report::{Report, rounded};
use crate::trace::Trace;
use crate::{inputs, plot};

const DEFAULT_SECONDS: f64 = 60.0;
const EXAMPLES: &str = "\
Examples:
  runner-headless run --bot --seed 7 --plot run.svg
  runner-headless run --level 1-first-steps --script keys.txt --trace run.csv

A script has one step a line, TICKS [left] [right] [jump] [tap]:
  120 right        # walk for 120 ticks
  24 right jump    # and hold jump for 24
  60 tap           # press and let go in the first of 60 ticks";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    #[command(flatten)]
    play: PlayFlags,
    /// The keys to press; with neither this nor --bot, none
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    script: Option<PathBuf>,
    /// Let the bot play; in a level, it follows the route that `verify` finds
    #[arg(long)]
    bot: bool,
    /// Stop after this many ticks [default: the script's length, else 60 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::TICKS))]
    ticks: Option<u64>,
    /// Write every tick as CSV
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the path as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self) -> Result<Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        let level = self.play.level_origin();
        let read = [origin.path(), self.script.as_deref(), level.as_ref().and_then(|level| level.path())];
        refuse_overwrite(
            read.into_iter().flatten(),
            &[("--trace", &self.trace), ("--record", &self.record), ("--plot", &self.plot)],
        )?;
        let setup = match level {
            Some(level) => Setup::in_level(tuning, level.level()?),
            None => self.play.course.setup(tuning),
        };
        let script = match &self.script {
            Some(path) => Some(Script::parse(&shown(path), &read_text(path, FileKind::Script)?.text)?),
            None if self.bot && setup.level().is_some() => Some(route(&setup)?),
            None => None,
        };
        let ticks = self
            .ticks
            .or(script.as_ref().map(Script::ticks))
            .unwrap_or((DEFAULT_SECONDS * setup.tuning()[Key::TickRate]) as u64);
        let mut run = Run::new(setup).map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;

        let mut world = run.world().clone();
        let mut trace = self.trace.as_ref().map(|path| Trace::create(path, &world)).transpose()?;
        let (mut scripted, mut events) = (script.map(Script::into_inputs), Events::default());
        let mut path = VecDeque::from([Sample::of(&world)]);
        while world.tick() < ticks && world.outcome() == Outcome::Running {
            let input = match &mut scripted {
                Some(inputs) => inputs.next().unwrap_or_default(),
                None if self.bot => Bot::Perfect.input(&world),
                None => Input::NONE,
            };
            events = world.step(input);
            trace.iter_mut().try_for_each(|trace| trace.row(&world, events))?;
            // Only a recording keeps its inputs, so that without one memory stays flat.
            if self.record.is_some() {
                run.step(input);
            }
            if self.plot.is_some() {
                path.push_back(Sample::of(&world));
                path.drain(..path.len().saturating_sub(plot::MOST_SAMPLES));
            }
        }
        trace.map(Trace::finish).transpose()?;
        self.record.iter().try_for_each(|file| write_atomic(file, Replay::of(&run).to_string()))?;
        self.plot.iter().try_for_each(|file| write_atomic(file, picture(&world, path.make_contiguous())?))?;
        let (text, json) = ending(&world, events);
        Ok(Report::new(text, json))
    }
}

fn picture(world: &World, path: &[Sample]) -> Result<String, Problems> {
    let (setup, (from, to)) = (world.setup(), (path[0], path[path.len() - 1]));
    let mut title = format!("{} after {} s", world.outcome().name(), rounded(to.seconds, 2));
    title.extend((from.seconds > 0.0).then(|| format!(", drawn from {} s", rounded(from.seconds, 2))));
    if let Some(level) = setup.level() {
        return Ok(plot::level_run(format!("{}: {title}", level.name()), setup.tuning(), level, path));
    }
    let met = setup.course()?.skip_while(|section| section.platform.right < from.position.x);
    let met: Vec<_> = met.take_while(|section| section.platform.left < to.position.x + 300.0).collect();
    Ok(plot::course(
        &format!("{}, seed {}: {title}", setup.mode().name(), setup.seed().unwrap_or(0)),
        setup,
        &met,
        path,
    ))
}

/// How a run ended, for people and as JSON. `events` are those of its last tick.
pub fn ending(world: &World, events: Events) -> (String, Value) {
    let (outcome, player, checksum) = (world.outcome().name(), world.player(), world.checksum());
    let (x, y, seed) = (player.position.x, player.position.y, world.setup().seed());
    let cause = (world.outcome() == Outcome::Died).then_some(match world.quiz() {
        Some(_) => "lives",
        None if events.contains(Event::Hazard) => "hazard",
        None if events.contains(Event::Wall) && seed.is_some() => "wall",
        None => "fall",
    });
    let mut text = format!(
        "{outcome} after {} ticks ({} s) at x = {}, y = {}",
        world.tick(),
        rounded(world.seconds(), 3),
        rounded(x, 3),
        rounded(y, 3)
    );
    text.extend(seed.map(|seed| format!(", on seed {seed}")));
    text.extend(cause.map(|cause| format!("\ncause: {}", if cause == "lives" { "no lives left" } else { cause })));
    let mut json = json!({
        "outcome": outcome, "ticks": world.tick(), "x": x, "y": y, "checksum": checksum,
        "state": player.state.name(), "seed": seed, "cause": cause,
    });
    if let Some(quiz) = world.quiz() {
        let missed: Vec<_> = quiz.missed().iter().map(|fact| format!("{fact} = {}", fact.answer())).collect();
        text += &format!("\n{} right of {} asked; lives left: {}", quiz.score(), quiz.asked(), quiz.lives());
        text.extend(missed.iter().map(|fact| format!("\nmissed {fact}")));
        json["quiz"] = json!({ "asked": quiz.asked(), "right": quiz.score(), "lives": quiz.lives(), "missed": missed });
    }
    (format!("{text}\nchecksum {checksum}"), json)
}
