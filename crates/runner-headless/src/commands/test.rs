//! `test`: runs scenarios and replays.

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use runner_core::check::{Scenario, Wanted};
use runner_core::{Problem, Problems, Replay};
use runner_io::{
    FileKind, LEVELS, Origin, PRESETS, files_in, has_extension, read_text, refuse_overwrite, say, shown, write_atomic,
};
use serde_json::json;

use crate::inputs::tuning_words;
use crate::markup::{shell, xml};
use crate::report::{Report, Status};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  runner-headless test tests/scenarios tests/replays --junit report.xml\n  runner-headless test feel.toml --set jumpHeight=90"
)]
pub struct Flags {
    /// Scenario and replay files, or folders to search for .toml and .replay files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Set one tuning key in every scenario (replays keep their own); may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

struct Case {
    path: PathBuf,
    name: Option<String>,
    /// The other files that it read.
    reads: Vec<PathBuf>,
    /// What did not hold, or why it could not run.
    result: Result<Vec<String>, Problems>,
}

impl Flags {
    pub fn run(self) -> Result<Report, Problems> {
        let mut cases = Vec::new();
        for path in &self.paths {
            let files = if path.is_dir() { files_in(path, &["toml", "replay"])? } else { vec![path.clone()] };
            let found: Vec<_> = files.par_iter().filter_map(|file| self.case(file)).collect();
            if found.is_empty() {
                return Err(Problem::new(
                    &shown(path),
                    "there is no scenario or replay here",
                    "a scenario is a .toml file with an [[expect]]; a replay comes from --record",
                )
                .into());
            }
            cases.extend(found);
        }
        let read = cases.iter().flat_map(|case| case.reads.iter().chain([&case.path]));
        refuse_overwrite(read.map(PathBuf::as_path), &[("--junit", &self.junit)])?;
        self.junit.iter().try_for_each(|path| write_atomic(path, self.junit_xml(&cases)))?;

        let (mut text, mut results) = (String::new(), Vec::new());
        for case in &cases {
            let (faults, name) =
                (self.faults(case), case.name.as_ref().map_or(String::new(), |name| format!(": {name}")));
            text += &format!("{} {}{name}\n", if faults.is_empty() { "ok  " } else { "FAIL" }, shown(&case.path));
            match &case.result {
                Ok(_) => text.extend(faults.iter().map(|fault| format!("       {fault}\n"))),
                Err(problems) => {
                    text.extend(
                        problems.iter().take(1).map(|problem| format!("       cannot run: {}\n", problem.fault())),
                    );
                    say!("{problems}");
                }
            }
            results.push(
                json!({ "file": shown(&case.path), "name": case.name, "passed": faults.is_empty(), "faults": faults }),
            );
        }
        let passed = cases.iter().filter(|case| case.result.as_ref().is_ok_and(Vec::is_empty)).count();
        let failed = cases.len() - passed;
        let status = match failed {
            0 => Status::Fine,
            _ if cases.iter().any(|case| case.result.is_err()) => Status::BadInput,
            _ => Status::Failed,
        };
        Ok(Report::new(
            format!("{text}\n{passed} passed, {failed} failed"),
            json!({ "passed": passed, "failed": failed, "results": results }),
        )
        .with(status))
    }

    /// `None` for a file that is neither kind, such as a level that a scenario uses.
    fn case(&self, path: &Path) -> Option<Case> {
        let mut case = Case { path: path.to_owned(), name: None, reads: Vec::new(), result: Ok(Vec::new()) };
        case.result =
            match read_text(path, if has_extension(path, "toml") { FileKind::Scenario } else { FileKind::Replay }) {
                Err(problems) => Err(problems),
                Ok(file) if has_extension(path, "replay") || Replay::is_meant(&file.text) => {
                    let played = Replay::parse(&shown(path), &file.text).and_then(|replay| replay.play(|_, _| Ok(())));
                    played.map(|(_, divergence)| divergence.iter().map(ToString::to_string).collect())
                }
                Ok(file) if Scenario::is_meant(&file.text) => self.scenario(&file.text, &mut case),
                Ok(_) => {
                    say!("skipped {}: it is a level or a tuning", shown(path));
                    return None;
                }
            };
        Some(case)
    }

    fn scenario(&self, text: &str, case: &mut Case) -> Result<Vec<String>, Problems> {
        let scenario = Scenario::parse(&shown(&case.path), text)?;
        case.name = scenario.name().map(str::to_owned);
        let setup = scenario.setup(&self.settings, |wanted| {
            let (path, kind, shipped) = match wanted {
                Wanted::Level(path) => (path, FileKind::Level, LEVELS),
                Wanted::Tuning(path) => (path, FileKind::Tuning, PRESETS),
                _ => unreachable!("this program is built with its own core"),
            };
            // Paths start at the scenario, so that it runs from any directory and on any system.
            let folder = case.path.parent().unwrap_or(Path::new(""));
            let origin = Origin::find_in(folder, Path::new(&path.replace('\\', "/")), shipped);
            case.reads.extend(origin.path().map(Path::to_owned));
            Ok((origin.to_string(), origin.text(kind)?))
        });
        let misses =
            setup.and_then(|setup| scenario.run(setup)).map_err(|problems| problems.within(&shown(&case.path)))?;
        Ok(misses.iter().map(ToString::to_string).collect())
    }

    fn faults(&self, case: &Case) -> Vec<String> {
        let again = format!(
            "see it again: runner-headless test {}{}",
            shell(&case.path.to_string_lossy()),
            tuning_words(None, &self.settings)
        );
        match &case.result {
            Ok(misses) if misses.is_empty() => Vec::new(),
            Ok(misses) => [&misses[..], &[again]].concat(),
            Err(problems) => vec![problems.to_string()],
        }
    }

    fn junit_xml(&self, cases: &[Case]) -> String {
        let errors = cases.iter().filter(|case| case.result.is_err()).count();
        let failures = cases.iter().filter(|case| case.result.as_ref().is_ok_and(|misses| !misses.is_empty())).count();
        let counts = format!(r#"name="runner" tests="{}" failures="{failures}" errors="{errors}""#, cases.len());
        let mut text =
            format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n<testsuite {counts}>\n");
        for case in cases {
            let (file, faults) = (xml(&shown(&case.path)), xml(&self.faults(case).join("\n")));
            text += &format!(
                r#"<testcase classname="{file}" file="{file}" name="{}">"#,
                case.name.as_deref().map_or(file.clone(), xml)
            );
            if let Some(first) = faults.lines().next() {
                let tag = if case.result.is_err() { "error" } else { "failure" };
                text += &format!(r#"<{tag} message="{first}">{faults}</{tag}>"#);
            }
            text += "</testcase>\n";
        }
        text + "</testsuite>\n</testsuites>\n"
    }
}
