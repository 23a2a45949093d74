//! Turns a run into a scenario that it passes.

use std::fmt::Write;

use super::Scenario;
use crate::motion::Event;
use crate::replay::Run;
use crate::text::quoted;
use crate::tuning::Tuning;

/// Enough to pin a feel, and few enough to read.
const MOST_MOMENTS: usize = 24;

impl Scenario {
    /// A scenario file that expects the last apexes and landings of `run`, and its end.
    ///
    /// `config` is the path by which it should name its tuning file, and what that file gives. Keys in which the run
    /// differs from it are written under `[tuning]`.
    pub fn text_of(run: &Run, name: &str, config: Option<(&str, &Tuning)>) -> String {
        let mut world = run.start().clone();
        let (setup, start) = (run.world().setup(), world.body().position);
        let mut text = format!("name = {}\n", quoted(name));
        text.extend(config.map(|(path, _)| format!("config = {}\n", quoted(path))));
        text.extend(setup.seed().map(|seed| format!("mode = \"{}\"\nseed = {seed}\n", setup.mode().name())));
        _ = writeln!(text, "script = \"\"\"\n{}\"\"\"", run.inputs());

        let changes = config.map_or(&Tuning::default(), |(_, tuning)| tuning).changes(setup.tuning());
        let settings = setup.tuning().settings(&changes.iter().map(|change| change.key).collect::<Vec<_>>());
        text.extend(settings.first().map(|_| "\n[tuning]\n"));
        text.extend(settings.iter().map(|setting| setting.replacen('=', " = ", 1) + "\n"));

        if let Some(level) = setup.level() {
            text += &format!("\n[level]\n{}", level.to_toml(start));
        }

        let place = |x: f64, y: f64| format!("x = {x:.3}\ny = {y:.3}\n");
        let mut moments = Vec::new();
        for input in run.inputs().inputs() {
            let (events, at) = (world.step(input), world.body().position);
            if let Some(event) = [Event::Apex, Event::Landed].into_iter().find(|&event| events.contains(event)) {
                moments.push(format!(
                    "\n[[expect]]\ntick = {}\nevent = \"{}\"\n{}",
                    world.tick(),
                    event.name(),
                    place(at.x, at.y)
                ));
            }
        }
        text += &moments[moments.len().saturating_sub(MOST_MOMENTS)..].concat();
        let body = world.body();
        let peak = body.highest_y - start.y;
        text + &format!(
            "\n[[expect]]\noutcome = \"{}\"\n{}peakHeight = {peak:.3}\n",
            world.outcome().name(),
            place(body.position.x, body.position.y)
        )
    }
}
