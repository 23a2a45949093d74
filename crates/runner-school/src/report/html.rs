//! The report as a web page to read or print. It has no script, and needs no other file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use runner_core::{Fact, Operation, counted};

use super::{Marks, Pupil, Report};

const STYLE: &str = include_str!("report.css");
const MOST_HARDEST: usize = 10;
/// A cell of the heat map has the first of these whose share of right answers it reaches. `report.css` colours them.
const HEATS: [(u32, &str, &str); 5] = [
    (100, "heat-0", "every answer right"),
    (85, "heat-1", "85% or more"),
    (70, "heat-2", "70% or more"),
    (50, "heat-3", "50% or more"),
    (0, "heat-4", "under 50%"),
];

impl Report {
    pub fn html(&self) -> String {
        WebPage(self).to_string()
    }

    /// Such as `2 pupils, 3 games, 2026-12-29`.
    pub fn headline(&self) -> String {
        let mut parts = vec![counted(self.pupils.len(), "pupil"), counted(self.games() as usize, "game")];
        parts
            .extend(self.pupils.iter().map(|pupil| &pupil.last_date).max().map(|date| format!("the latest on {date}")));
        parts.join(", ")
    }
}

/// Whatever came from a file, as text. It keeps its own direction, and leaves its neighbours theirs.
fn text(words: impl Display) -> String {
    let escaped = words.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<bdi>{}</bdi>", escaped.replace('"', "&quot;").replace('\'', "&#39;"))
}

fn chip(fact: Fact, note: &str) -> String {
    let note = if note.is_empty() { String::new() } else { format!(" <small>({note})</small>") };
    format!("<span class=\"fact\"><b>{fact}</b>{note}</span> ")
}

fn heat(marks: Marks) -> &'static str {
    HEATS.iter().find(|(least, ..)| marks.percent_right() >= *least).map_or("", |(_, class, _)| class)
}

struct WebPage<'a>(&'a Report);

impl Display for WebPage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(report) = self;
        writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(f, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
        writeln!(f, "<title>Math Ninja: class results</title>\n<style>\n{STYLE}</style>")?;
        let topic = report.homework.as_ref().map_or("Math Ninja".to_owned(), |homework| homework.topic());
        writeln!(f, "<h1>{topic}</h1>\n<p>{}.", report.headline())?;
        if report.repeats > 0 {
            writeln!(f, "{} came again, and counted once.", counted(report.repeats, "hand-in"))?;
        }
        writeln!(f, "</p>")?;
        self.unread(f)?;
        if !report.pupils.is_empty() {
            self.hardest(f)?;
            self.pupils(f)?;
            self.heat_maps(f)?;
        }
        writeln!(f, "</html>")
    }
}

impl WebPage<'_> {
    fn unread(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.unread.is_empty() {
            return Ok(());
        }
        writeln!(f, "<section class=\"unread\"><h2>Not read</h2><ul>")?;
        for problem in self.0.unread.iter().filter_map(|problems| problems.iter().next()) {
            let words = problem.to_string();
            let place_and_fault = words.lines().next().unwrap_or_default();
            writeln!(f, "<li>{}<br><small>To mend it, {}.</small></li>", text(place_and_fault), text(problem.cure()))?;
        }
        writeln!(f, "</ul></section>")
    }

    fn hardest(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hardest = self.0.hardest();
        writeln!(
            f,
            "<h2>Missed by the most pupils</h2>\n<p>{}",
            if hardest.is_empty() { "Nobody missed a fact." } else { "" }
        )?;
        for &(fact, pupils) in hardest.iter().take(MOST_HARDEST) {
            f.write_str(&chip(fact, &counted(pupils, "pupil")))?;
        }
        writeln!(f, "</p>")
    }

    fn pupils(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "<h2>Who played</h2>\n<table class=\"pupils\"><thead><tr><th>Pupil<th>Games<th>Last played<th>Right"
        )?;
        writeln!(
            f,
            "{}<th>Missed<th>Right, but slow</thead>",
            if self.0.has_telling_times() { "<th>Seconds each" } else { "" }
        )?;
        for pupil in &self.0.pupils {
            self.pupil(f, pupil)?;
        }
        writeln!(f, "</table>")
    }

    fn pupil(&self, f: &mut fmt::Formatter<'_>, pupil: &Pupil) -> fmt::Result {
        let Pupil { name, games, last_date, marks, notes, .. } = pupil;
        let notes: String = notes.iter().map(|note| format!("<br><small>{}</small>", text(note))).collect();
        write!(f, "<tr><th scope=\"row\">{}{notes}<td>{games}<td class=\"whole\">{last_date}", text(name))?;
        write!(f, "<td class=\"whole {}\">{} of {}", heat(*marks), marks.right, marks.asked)?;
        if self.0.has_telling_times() {
            write!(f, "<td>{:.1}", marks.seconds())?;
        }
        let how_often = |marks: Marks| format!("missed {} of {}", marks.missed(), marks.asked);
        let missed: String = pupil.missed().into_iter().map(|(fact, marks)| chip(fact, &how_often(marks))).collect();
        let slow: String = pupil.slow().into_iter().map(|fact| chip(fact, "")).collect();
        writeln!(f, "<td>{missed}<td>{slow}")
    }

    /// One for each operation, and then the facts that are in no table.
    fn heat_maps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tables: BTreeMap<Operation, BTreeSet<i32>> = BTreeMap::new();
        let mut others = Vec::new();
        for &fact in self.0.facts.keys() {
            match fact.table_and_row() {
                Some((table, _)) => _ = tables.entry(fact.terms().1).or_default().insert(table),
                None => others.push(fact),
            }
        }
        writeln!(f, "<section class=\"heat\"><h2>How often the class was right</h2>\n<p>")?;
        for (_, class, meaning) in HEATS {
            writeln!(f, "<span class=\"fact {class}\">{meaning}</span>")?;
        }
        writeln!(f, "</p>")?;
        for (operation, tables) in tables {
            let row_of = |table| Fact::ROWS.filter_map(|row| Fact::in_table(table, operation, row)).collect();
            self.heat_map(f, tables.into_iter().map(row_of))?;
        }
        self.heat_map(f, others.chunks(Fact::ROWS.count() / 2).map(<[Fact]>::to_vec))?;
        writeln!(f, "</section>")
    }

    fn heat_map(&self, f: &mut fmt::Formatter<'_>, rows: impl Iterator<Item = Vec<Fact>>) -> fmt::Result {
        writeln!(f, "<table>")?;
        for row in rows {
            write!(f, "<tr>")?;
            for fact in row {
                match self.0.facts.get(&fact) {
                    Some(&marks) => {
                        write!(f, "<td class=\"{}\">{fact}<br><b>{}/{}</b>", heat(marks), marks.right, marks.asked)?
                    }
                    None => write!(f, "<td class=\"unasked\">{fact}<br>–")?,
                }
            }
            writeln!(f)?;
        }
        writeln!(f, "</table>")
    }
}
