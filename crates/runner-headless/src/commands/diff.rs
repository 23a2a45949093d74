//! `diff`: what a change of tuning does to the jump, the course and each level.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use runner_core::check::{Demands, Finding, Press, Search};
use runner_core::{Key, Level, Problems, Setup, Takes, Tuning, World};
use runner_io::{Origin, PRESETS, refuse_overwrite, say, write_atomic};
use serde_json::{Value, json};

use super::jump::{FIGURES, figures, flight_json};
use super::verify::levels::{Effort, nearest_json, stuck, verdict};
use crate::markup::{markdown, shell};
use crate::report::{Report, Status, columns, rounded};
use crate::{inputs, plot};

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
    /// Search these levels, or folders of them, under both tunings
    #[arg(long, value_name = "PATH", num_args = 1..)]
    level: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    /// Print Markdown, for a pull request comment
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Draw the old jumps and the new as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// What a diff has found so far. A table's first row is its heading.
#[derive(Default)]
struct Findings {
    tables: Vec<Vec<[String; 4]>>,
    /// The name of each thing that the change breaks, and the details.
    breaks: Vec<(String, String)>,
    gave_up: bool,
}

impl Findings {
    fn note_lost_mode(&mut self, name: &str, was_playable: bool, now: Option<&Problems>) {
        let problems = now.filter(|_| was_playable).into_iter().flat_map(Problems::iter);
        self.breaks
            .extend(problems.map(|problem| (name.to_owned(), format!("{}; {}.", problem.fault(), problem.cure()))));
    }
}

fn figure_row(name: String, old: f64, new: f64, decimals: usize) -> [String; 4] {
    let change = match rounded(new - old, decimals) {
        same if same == "0" => String::new(),
        _ if old == 0.0 => "new".to_owned(),
        _ => format!("{:+.1}%", 100.0 * (new - old) / old),
    };
    [name, rounded(old, decimals), rounded(new, decimals), change]
}

fn heading(first: &str, last: &str) -> Vec<[String; 4]> {
    vec![[first, "old", "new", last].map(String::from)]
}

impl Flags {
    pub fn run(self) -> Result<Report, Problems> {
        let [old_origin, new_origin] = [&self.old, &self.new].map(|path| Origin::find(path, PRESETS));
        let tunings = [old_origin.tuning(&[])?, new_origin.tuning(&self.settings)?];
        say!("tuning: {old_origin} → {new_origin}");
        let levels = inputs::levels(&self.level)?;
        let read = levels.iter().map(|(origin, _)| origin).chain([&old_origin, &new_origin]).filter_map(Origin::path);
        refuse_overwrite(read, &[("--plot", &self.plot)])?;
        self.plot.iter().try_for_each(|path| write_atomic(path, plot::jumps(&tunings[1], Some(&tunings[0]))))?;

        let mut findings = Findings::default();
        let changed = self.keys(&tunings, &mut findings);
        let (jump, course) = (jump(&tunings, &mut findings), course(&tunings, &mut findings));
        let [old_quiz, new_quiz] = tunings.clone().map(|tuning| World::new(Setup::ninja(tuning, 0)));
        findings.note_lost_mode("Math Ninja", old_quiz.is_ok(), new_quiz.as_ref().err());
        if changed.is_empty() {
            findings.tables.clear();
        }
        findings.tables.push(heading("level", "verdict"));
        let levels: Vec<_> = levels
            .into_iter()
            .map(|(origin, level)| self.level(&tunings, &origin, level, &mut findings))
            .collect::<Result<_, _>>()?;
        let status = match (findings.breaks.is_empty(), findings.gave_up) {
            (false, _) => Status::Failed,
            (_, true) => Status::GaveUp,
            _ => Status::Fine,
        };
        let breaks: Vec<_> =
            findings.breaks.iter().map(|(name, reason)| json!({ "name": name, "reason": reason })).collect();
        let text = self.text(&findings, changed.is_empty(), levels.len());
        Ok(Report::new(
            text,
            json!({ "breaks": breaks, "changed": changed, "jump": jump, "course": course, "levels": levels }),
        )
        .with(status))
    }

    /// A name or value from a user's file, as this output needs it.
    fn literal(&self, text: &str) -> String {
        if self.markdown { markdown(text) } else { text.to_owned() }
    }

    fn keys(&self, tunings: &[Tuning; 2], findings: &mut Findings) -> Vec<Value> {
        let (mut rows, mut changed) = (heading("key", "unit"), Vec::new());
        for change in tunings[0].changes(&tunings[1]) {
            let value = |tuning: &Tuning| match change.key.takes() {
                Takes::List(_) => serde_json::from_str(&tuning.text(change.key)).unwrap_or_default(),
                _ => json!(tuning[change.key]),
            };
            changed.push(json!({ "key": change.key.name(), "old": value(&tunings[0]), "new": value(&tunings[1]) }));
            rows.push([
                self.literal(change.key.name()),
                self.literal(&change.old),
                self.literal(&change.new),
                change.key.unit().to_owned(),
            ]);
        }
        findings.tables.push(rows);
        changed
    }

    fn level(
        &self,
        tunings: &[Tuning; 2],
        origin: &Origin,
        level: Level,
        findings: &mut Findings,
    ) -> Result<Value, Problems> {
        let (name, level) = (level.name().to_owned(), Arc::new(level));
        let [old, new] = tunings.clone().map(|tuning| Setup::in_level(tuning, level.clone()));
        let (before, after) = match (self.effort.search(&old), self.effort.search(&new)) {
            (Err(problems), Err(_)) => return Err(problems),
            searches => searches,
        };
        // A tuning under which the player does not fit at the start cannot win.
        let winnable = |search: &Result<Search, Problems>| search.as_ref().map_or(Some(false), Search::winnable);
        let in_words = |setup, search: &Result<Search, Problems>| {
            search.as_ref().map_or("cannot start".to_owned(), |search| verdict(setup, search))
        };
        let is_broken = winnable(&before) == Some(true) && winnable(&after) == Some(false);
        findings.gave_up |= [&before, &after].into_iter().flatten().any(|search| search.finding == Finding::GaveUp);
        let note = match winnable(&after) {
            _ if is_broken && self.markdown => "**BROKEN**",
            _ if is_broken => "BROKEN",
            Some(false) if winnable(&before) == Some(false) => "was broken already",
            _ => "",
        };
        let row = [self.literal(&origin.to_string()), in_words(&old, &before), in_words(&new, &after), note.to_owned()];
        if let Some(table) = findings.tables.last_mut() {
            table.push(row);
        }
        if is_broken {
            let flags = inputs::tuning_words(Some(&self.new), &self.settings);
            let command = self.literal(&format!(
                "runner-headless verify --level {}{flags} --plot level.svg",
                shell(&origin.argument())
            ));
            let why = after.as_ref().map_or("the player no longer fits at the start".to_owned(), |search| {
                stuck(search).unwrap_or_default()
            });
            findings
                .breaks
                .push((self.literal(&name), format!("the goal is out of reach; {why}.\n  To see where: {command}")));
        }
        Ok(json!({
            "file": origin.to_string(), "name": name, "before": winnable(&before), "after": winnable(&after), "broken": is_broken,
            "skipped": level.goal().is_none(), "nearest": after.as_ref().map(nearest_json).ok(),
        }))
    }

    fn text(&self, findings: &Findings, is_same: bool, levels: usize) -> String {
        let summary = match (findings.breaks.len(), findings.gave_up) {
            (0, true) => "A search gave up, so nothing is known to be broken; --effort allows more.".to_owned(),
            (0, _) if is_same => "No key changed.".to_owned(),
            (0, _) if levels == 0 => "No level was checked; --level names some.".to_owned(),
            (0, _) => "This change breaks no level.".to_owned(),
            _ => findings
                .breaks
                .iter()
                .fold("This change breaks:".to_owned(), |text, (name, why)| format!("{text}\n- {name}: {why}")),
        };
        let tables = findings.tables.iter().filter(|rows| rows.len() > 1);
        if !self.markdown {
            return tables.map(|rows| columns(rows) + "\n").collect::<String>() + &summary;
        }
        let table = |rows: &Vec<[String; 4]>| {
            let lines: Vec<_> = rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
            format!("\n{}| --- | ---: | ---: | --- |\n{}", lines[0], lines[1..].concat())
        };
        format!("### Tuning change\n\n{summary}\n{}", tables.map(table).collect::<String>())
    }
}

fn jump(tunings: &[Tuning; 2], findings: &mut Findings) -> Value {
    let (mut rows, mut json) = (heading("jump", "change"), json!({}));
    rows.extend(
        [Key::JumpSpeed, Key::Gravity]
            .map(|key| figure_row(format!("{key}, {}", key.unit()), tunings[0][key], tunings[1][key], 2)),
    );
    for press in Press::ALL {
        let [old, new] = tunings.each_ref().map(|tuning| press.measure(tuning).flight);
        for ((name, unit, decimals), (old, new)) in
            FIGURES.into_iter().zip(figures(&old).into_iter().zip(figures(&new)))
        {
            rows.push(figure_row(format!("{} {name}, {unit}", press.name()), old, new, decimals - 2));
        }
        json[press.name()] = json!({ "old": flight_json(&old), "new": flight_json(&new) });
    }
    findings.tables.push(rows);
    json
}

fn course(tunings: &[Tuning; 2], findings: &mut Findings) -> Value {
    const NAMES: [(&str, &str); 4] = [
        ("hardestWindow", "hardest window, s"),
        ("longestHold", "longest hold, s"),
        ("widestGap", "widest gap, px"),
        ("highestStep", "highest step up, px"),
    ];
    let figures = |demands: Demands| {
        [demands.hardest_window_seconds, demands.longest_hold_seconds, demands.widest_gap, demands.highest_step]
    };
    let [old, new] = tunings.each_ref().map(|tuning| Demands::of(tuning).map(figures));
    let (mut rows, mut json) = (heading("endless course", "change"), json!({}));
    for (index, (field, name)) in NAMES.into_iter().enumerate() {
        let ([old, new], decimals) =
            ([&old, &new].map(|all| all.as_ref().ok().map(|all| all[index])), if index < 2 { 3 } else { 0 });
        let cell = |figure: Option<f64>| figure.map_or("no course".to_owned(), |figure| rounded(figure, decimals));
        rows.push(old.zip(new).map_or([name.to_owned(), cell(old), cell(new), String::new()], |(old, new)| {
            figure_row(name.to_owned(), old, new, decimals)
        }));
        json[field] = json!({ "old": old, "new": new });
    }
    findings.note_lost_mode("The endless runner", old.is_ok(), new.as_ref().err());
    findings.tables.push(rows);
    json
}
