//! Turns a run into a scenario that it passes.

use super::Scenario;
use super::expect::Playback;
use super::keys::{CONFIG, Count, EVENT, EXPECT, Figure, LEVEL, MODE, NAME, OUTCOME, SCRIPT, SEED, TICK, TUNING};
use crate::events::Event;
use crate::replay::Run;
use crate::text::quoted;
use crate::tuning::Tuning;

/// Enough to pin a feel, and few enough to read.
const MOST_MOMENTS: usize = 24;

impl Scenario {
    /// A scenario file that expects the last apexes, landings and bounces of `run`, and its end.
    ///
    /// `config` is the path by which it should name its tuning file, and what that file gives. Keys in which the run
    /// differs from it are written under `[tuning]`.
    pub fn text_of(run: &Run, name: &str, config: Option<(&str, &Tuning)>) -> String {
        let setup = run.world().setup();
        let mut text = format!("{NAME} = {}\n", quoted(name));
        if let Some((path, _)) = config {
            text += &format!("{CONFIG} = {}\n", quoted(path));
        }
        if let Some(seed) = setup.seed() {
            text += &format!("{MODE} = {}\n{SEED} = {seed}\n", quoted(setup.mode().name()));
        }
        text += &format!("{SCRIPT} = \"\"\"\n{}\"\"\"\n", run.inputs());
        text += &match config {
            Some((_, base)) => tuning_table(base, setup.tuning()),
            None => tuning_table(&Tuning::default(), setup.tuning()),
        };
        if let Some(level) = setup.level() {
            text += &format!("\n[{LEVEL}]\n{}", level.to_toml(run.start().body().position));
        }
        text + &expectations(run)
    }
}

/// Nothing, if `tuning` is the same as `base`.
fn tuning_table(base: &Tuning, tuning: &Tuning) -> String {
    let changed: Vec<_> = base.changes(tuning).iter().map(|change| change.key).collect();
    let settings = tuning.settings(&changed);
    if settings.is_empty() {
        return String::new();
    }
    let mut text = format!("\n[{TUNING}]\n");
    for setting in settings {
        text += &setting.replacen('=', " = ", 1);
        text.push('\n');
    }
    text
}

fn expectations(run: &Run) -> String {
    let mut playback = Playback::new(run.start().clone());
    let mut moments = Vec::new();
    for controls in run.inputs().controls() {
        let events = playback.step(controls);
        if let Some(event) =
            [Event::Apex, Event::Landed, Event::Bounced].into_iter().find(|&event| events.contains(event))
        {
            let heading = format!("{TICK} = {}\n{EVENT} = {}", playback.world().tick(), quoted(event.name()));
            moments.push(expect_table(&heading, &playback, &[Figure::X, Figure::Y]));
        }
    }
    let last_moments = &moments[moments.len().saturating_sub(MOST_MOMENTS)..];
    let mut heading = format!("{OUTCOME} = {}", quoted(playback.world().outcome().name()));
    for count in Count::ALL.into_iter().filter(|&count| playback.count(count) > 0) {
        heading += &format!("\n{} = {}", count.key(), playback.count(count));
    }
    last_moments.concat() + &expect_table(&heading, &playback, &[Figure::X, Figure::Y, Figure::PeakHeight])
}

fn expect_table(heading: &str, playback: &Playback, figures: &[Figure]) -> String {
    let mut text = format!("\n[[{EXPECT}]]\n{heading}\n");
    for &figure in figures {
        text += &format!("{} = {:.3}\n", figure.key(), playback.figure(figure));
    }
    text
}
