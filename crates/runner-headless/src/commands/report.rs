//! `report`: what a class has handed in.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::Args;
use runner_core::{Fact, Problem, Problems, counted, printable};
use runner_io::{FileKind, every_file_in, has_extension, read_text, refuse_overwrite, say, shown, write_atomic};
use runner_school::{Class, Marks, Pupil, is_meant_as_hand_in};
use serde::Serialize;

use crate::output::{Format, Report, Status};

const MOST_HARDEST: usize = 10;
const EXAMPLES: &str = "\
Examples:
  runner-headless report hand-ins/ --html class.html --csv class.csv
  runner-headless report codes.txt --homework next-week.toml

A hand-in that cannot be read is named and the rest are read; the exit status is then 1.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    /// Hand-ins, text files with their codes pasted in, or folders of those
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Write a row for each fact of each pupil
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a page to print, with the class's heat map
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the next homework, with the most missed facts as its tricky ones
    #[arg(long, value_name = "FILE")]
    homework: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let mut class = Class::default();
        let mut read = Vec::new();
        for path in &self.paths {
            read.extend(read_into(&mut class, path)?);
        }
        let outputs = [("--csv", &self.csv), ("--html", &self.html), ("--homework", &self.homework)];
        refuse_overwrite(read.iter().map(PathBuf::as_path), &outputs)?;

        let report = class.report();
        for problems in &report.unread {
            say!("{problems}");
        }
        let Some(next_homework) = report.next_homework() else {
            let cure = "name the files that Hand in saved, their folder, or a text file of their codes";
            return Err(Problem::new("", "no hand-in was read", cure).into());
        };
        for (path, text) in
            [(&self.csv, report.csv()), (&self.html, report.html()), (&self.homework, next_homework.to_string())]
        {
            if let Some(path) = path {
                write_atomic(path, text)?;
            }
        }
        format.print(&Results(report))
    }
}

/// It returns the files that it took for hand-ins. A folder may hold other things too, such as the last report.
fn read_into(class: &mut Class, path: &Path) -> Result<Vec<PathBuf>, Problems> {
    let is_a_folder = path.is_dir();
    let mut taken = Vec::new();
    for file in if is_a_folder { every_file_in(path)? } else { vec![path.to_owned()] } {
        let text = read_text(&file, FileKind::HandIn).map(|file| file.text);
        let is_a_report = ["csv", "html"].iter().any(|extension| has_extension(&file, extension));
        let is_meant = has_extension(&file, "replay") || text.as_deref().is_ok_and(is_meant_as_hand_in);
        if is_a_folder && (is_a_report || !is_meant) {
            say!("note: {} is not a hand-in, and is left out", shown(&file));
            continue;
        }
        match text {
            Ok(text) => class.read(&shown(&file), &text),
            Err(problems) => class.refuse(problems),
        }
        taken.push(file);
    }
    Ok(taken)
}

struct Results(runner_school::Report);

impl Report for Results {
    fn status(&self) -> Status {
        if self.0.unread.is_empty() { Status::Fine } else { Status::Failed }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(report) = self;
        writeln!(f, "{}", report.headline())?;
        for (count, what) in
            [(report.repeats, "came again, and counted once"), (report.unread.len(), "could not be read")]
        {
            if count > 0 {
                writeln!(f, "hand-ins that {what}: {count}")?;
            }
        }
        for pupil in &report.pupils {
            let Pupil { name, games, marks, .. } = pupil;
            let games = counted(games, "game");
            writeln!(
                f,
                "\n{}: {} of {} right in {games}, {:.1} s each",
                printable(name),
                marks.right,
                marks.asked,
                marks.seconds()
            )?;
            let missed = pupil
                .missed()
                .into_iter()
                .map(|(fact, marks)| format!("{fact} ({} of {})", marks.missed(), marks.asked));
            write_list(f, "  missed", missed)?;
            write_list(f, "  slow at", pupil.slow().iter().map(Fact::to_string))?;
            write_list(f, "  note", pupil.notes.iter().cloned())?;
        }
        let hardest =
            report.hardest().into_iter().take(MOST_HARDEST).map(|(fact, pupils)| format!("{fact} ({pupils})"));
        write_list(f, "\nmissed by the most pupils", hardest)
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, heading: &str, items: impl Iterator<Item = String>) -> fmt::Result {
    let items: Vec<_> = items.collect();
    if items.is_empty() { Ok(()) } else { writeln!(f, "{heading}: {}", items.join(", ")) }
}

impl Serialize for Results {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(report) = self;
        let json = Json {
            pupils: report.pupils.iter().map(PupilJson::of).collect(),
            facts: report.facts.iter().map(FactJson::of).collect(),
            repeats: report.repeats,
            unread: report.unread.iter().map(Problems::to_string).collect(),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    pupils: Vec<PupilJson<'a>>,
    facts: Vec<FactJson>,
    repeats: usize,
    unread: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PupilJson<'a> {
    name: &'a str,
    games: u32,
    asked: u32,
    right: u32,
    facts: Vec<FactJson>,
    last_date: &'a str,
    notes: &'a [String],
}

impl<'a> PupilJson<'a> {
    fn of(Pupil { name, games, last_date, marks, facts, notes }: &'a Pupil) -> Self {
        let facts = facts.iter().map(FactJson::of).collect();
        Self { name, games: *games, asked: marks.asked, right: marks.right, facts, last_date, notes }
    }
}

#[derive(Serialize)]
struct FactJson {
    fact: String,
    asked: u32,
    right: u32,
    seconds: f64,
    slow: u32,
}

impl FactJson {
    fn of((fact, marks): (&Fact, &Marks)) -> Self {
        Self {
            fact: fact.to_string(),
            asked: marks.asked,
            right: marks.right,
            seconds: marks.seconds(),
            slow: marks.slow,
        }
    }
}
