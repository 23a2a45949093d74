//! `run`: steps a script or the bot.

use std::path::PathBuf;

use clap::Args;
use runner_core::check::route;
use runner_core::{Bot, Key, Outcome, Problems, Script, Setup, World, limits};
use runner_io::{FileKind, PlayFlags, TuningFlags, read_text, refuse_overwrite, shown};
use serde_json::json;

use crate::inputs;
use crate::report::{Report, rounded};
use crate::trace::Trace;

const DEFAULT_SECONDS: f64 = 60.0;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  runner-headless run --bot --seed 7\n  runner-headless run --script keys.txt --trace run.csv\n\n\
A script has one step a line: TICKS [left] [right] [jump] [tap]"
)]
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
}

impl Flags {
    pub fn run(self) -> Result<Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(
            [origin.path(), self.script.as_deref(), self.play.level.as_deref()].into_iter().flatten(),
            &[("--trace", &self.trace)],
        )?;
        let script = self
            .script
            .map(|path| Script::parse(&shown(&path), &read_text(&path, FileKind::Script)?.text))
            .transpose()?;
        let setup = match self.play.level_origin() {
            Some(level) => Setup::in_level(tuning, level.level()?),
            None => self.play.course.setup(tuning, 0),
        };
        let script = if self.bot && setup.level().is_some() { Some(route(&setup)?) } else { script };
        let ticks = self
            .ticks
            .or(script.as_ref().map(Script::ticks))
            .unwrap_or((DEFAULT_SECONDS * setup.tuning()[Key::TickRate]) as u64);
        let is_bot = self.bot && script.is_none();
        let mut world = World::new(setup).map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;

        let mut trace = self.trace.map(|path| Trace::create(&path, &world)).transpose()?;
        let mut scripted = script.unwrap_or_default().into_inputs();
        while world.tick() < ticks && world.outcome() == Outcome::Running {
            let input = if is_bot { Bot::Perfect.input(&world) } else { scripted.next().unwrap_or_default() };
            let events = world.step(input);
            trace.iter_mut().try_for_each(|trace| trace.row(&world, events))?;
        }
        trace.map(Trace::finish).transpose()?;
        Ok(report(&world))
    }
}

pub fn report(world: &World) -> Report {
    let (outcome, player, checksum) = (world.outcome().name(), world.player(), world.checksum());
    let (x, y) = (player.position.x, player.position.y);
    let mut text = format!(
        "{outcome} after {} ticks ({} s) at x = {}, y = {}\n",
        world.tick(),
        rounded(world.seconds(), 3),
        rounded(x, 3),
        rounded(y, 3)
    );
    let mut json = json!({ "outcome": outcome, "ticks": world.tick(), "x": x, "y": y, "state": player.state.name(), "checksum": checksum });
    if let Some(quiz) = world.quiz() {
        let missed: Vec<_> = quiz.missed().iter().map(|fact| format!("{fact} = {}", fact.answer())).collect();
        text += &format!("{} right of {} asked; lives left: {}\n", quiz.score(), quiz.asked(), quiz.lives());
        text.extend(missed.iter().map(|fact| format!("missed {fact}\n")));
        json["quiz"] = json!({ "asked": quiz.asked(), "right": quiz.score(), "lives": quiz.lives(), "missed": missed });
    }
    Report::new(format!("{text}checksum {checksum}"), json)
}
