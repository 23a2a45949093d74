//! `verify --level`.

use clap::Args;
use runner_core::check::{DEFAULT_EFFORT, Finding, Search, search};
use runner_core::{DVec2, Key, Problem, Problems, Replay, Run, Setup, limits};
use runner_io::{refuse_overwrite, say, write_atomic};
use serde_json::{Value, json};

use super::Flags;
use crate::report::{Report, Status, rounded};
use crate::{inputs, plot};

#[derive(Args)]
pub struct Effort {
    /// Give up a level's search after this many places
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT as u64, value_parser = clap::value_parser!(u64).range(1..=limits::SEARCH_PLACES as u64))]
    effort: u64,
}

impl Effort {
    pub fn search(&self, setup: &Setup) -> Result<Search, Problems> {
        search(setup, self.effort as usize, || true)
    }
}

/// What a search found, in a few words.
pub fn verdict(setup: &Setup, search: &Search) -> String {
    match &search.finding {
        Finding::Route(script) => {
            format!("winnable in {} s", rounded(script.ticks() as f64 / setup.tuning()[Key::TickRate], 2))
        }
        Finding::NoRoute => "NOT winnable".to_owned(),
        Finding::NoGoal => "skipped (no goal)".to_owned(),
        _ => "unknown (gave up)".to_owned(),
    }
}

/// How far a search that found no route got.
pub fn stuck(search: &Search) -> Option<String> {
    let at = |place: DVec2| format!("x = {}, y = {}", rounded(place.x, 1), rounded(place.y, 1));
    let has_none = matches!(search.finding, Finding::NoRoute | Finding::GaveUp);
    has_none.then(|| {
        format!(
            "the player gets no nearer than {}, and stands no nearer than {}",
            at(search.nearest),
            at(search.nearest_standing)
        )
    })
}

pub fn nearest_json(search: &Search) -> Value {
    stuck(search).map(|_| json!({ "x": search.nearest.x, "y": search.nearest.y })).into()
}

impl Flags {
    pub(super) fn verify_levels(&self) -> Result<Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        let levels = inputs::levels(&self.level)?;
        let read = levels.iter().map(|(origin, _)| origin).chain([&origin]).filter_map(|origin| origin.path());
        refuse_overwrite(read, &[("--record", &self.record), ("--plot", &self.plot)])?;
        if self.record.is_some() && levels.len() > 1 {
            return Err(Problem::new(
                "--record",
                format!("one replay cannot hold {} levels", levels.len()),
                "name a single level",
            )
            .into());
        }

        let (mut text, mut results, mut found) = (String::new(), Vec::new(), Vec::new());
        for (origin, level) in levels {
            let (name, setup) = (level.name().to_owned(), Setup::in_level(tuning.clone(), level));
            let search = self.effort.search(&setup)?;
            let (verdict, places, grid) = (verdict(&setup, &search), search.places, search.grid);
            text += &format!("{origin}: {verdict}\n");
            text += &match search.finding {
                Finding::NoGoal => String::new(),
                Finding::Route(_) => format!("    found among {places} places, on a grid of {grid}\n"),
                Finding::NoRoute => format!("    ran out of places: it tried all {places}, on a grid of {grid}\n"),
                _ => format!("    gave up after {places} places, on a grid of {grid}; --effort allows more\n"),
            };
            text.extend(stuck(&search).map(|stuck| format!("    {stuck}\n")));
            results.push(json!({
                "file": origin.to_string(), "name": name, "winnable": search.winnable(), "skipped": search.finding == Finding::NoGoal,
                "places": places, "grid": { "x": grid.cell.x, "y": grid.cell.y, "ticks": grid.ticks }, "nearest": nearest_json(&search),
            }));
            found.push((setup, search, format!("{name}: {verdict}")));
        }

        self.plot.iter().try_for_each(|path| {
            write_atomic(
                path,
                plot::searches(found.iter().map(|(setup, search, title)| (setup, search, title.clone()))),
            )
        })?;
        match (&self.record, &found[0].1.finding) {
            (Some(path), Finding::Route(script)) => {
                let mut run = Run::new(found[0].0.clone())?;
                script.inputs().for_each(|input| _ = run.step(input));
                write_atomic(path, Replay::of(&run).to_string())?;
            }
            (Some(_), _) => say!("no route was found, so nothing was recorded"),
            (None, _) => {}
        }
        let any = |finding: Finding| found.iter().any(|(_, search, _)| search.finding == finding);
        let (winnable, status) = match (any(Finding::NoRoute), any(Finding::GaveUp)) {
            (true, _) => (Some(false), Status::Failed),
            (_, true) => (None, Status::GaveUp),
            _ => (found.iter().find_map(|(_, search, _)| search.winnable()), Status::Fine),
        };
        Ok(Report::new(text, json!({ "winnable": winnable, "levels": results })).with(status))
    }
}
