//! The lists inside a replay, one record a line. Edges are stored, not sizes, so that no bit is lost to a sum.

use std::fmt::Write;

use super::checkpoint::{Checkpoint, FIELDS};
use crate::course::{Feature, Platform, Section, Target};
use crate::level::LevelBuilder;
use crate::quiz::{Offer, Question};
use crate::rect::Rect;
use crate::text::{LineFault, Lines, Problems, same_name};
use crate::tuning::Fact;

/// Past the end of the longest run at the highest speed.
const FURTHEST: f64 = 1e13;
const MOST_FEATURES: usize = 64;
const MOST_RECORDS: usize = 2_000_000;

fn edited(fault: impl Into<String>) -> LineFault {
    (fault.into(), "the replay was edited wrongly; restore it, or record it again".to_owned())
}

fn room_for_one_more(count: usize, most: usize) -> Result<(), LineFault> {
    if count < most {
        Ok(())
    } else {
        Err((format!("this list passes the limit of {most}"), "record a shorter run".to_owned()))
    }
}

fn numbers<const N: usize>(words: &[&str]) -> Result<[f64; N], LineFault> {
    let words: [&str; N] = words.try_into().map_err(|_| edited(format!("this line should have {N} numbers")))?;
    let numbers = words.map(|word| word.parse::<f64>().unwrap_or(f64::NAN));
    match numbers.iter().position(|number| !(-FURTHEST..=FURTHEST).contains(number)) {
        Some(index) => Err(edited(format!("`{}` is not a usable number", words[index]))),
        None => Ok(numbers),
    }
}

fn area(words: &[&str]) -> Result<Rect, LineFault> {
    let [left, right, bottom, top] = numbers(words)?;
    if left <= right && bottom <= top {
        Ok(Rect { left, right, bottom, top })
    } else {
        Err(edited("these edges are inside out"))
    }
}

fn edges(Rect { left, right, bottom, top }: &Rect) -> String {
    format!("{left} {right} {bottom} {top}")
}

pub(super) fn of_course(sections: &[Section]) -> String {
    let mut text = String::new();
    for Section { platform, features } in sections {
        _ = writeln!(text, "platform {} {} {}", platform.left, platform.right, platform.top);
        for feature in features.iter().filter(|feature| feature.target != Target::Gap) {
            _ = writeln!(text, "{} {}", feature.target.name(), edges(&feature.area));
        }
    }
    text
}

pub(super) fn course(lines: Lines) -> Result<Vec<Section>, Problems> {
    let (mut sections, mut numbers_met, mut records): (Vec<Section>, _, _) = (Vec::new(), 0, 0);
    lines.each(|words| {
        room_for_one_more(records, MOST_RECORDS)?;
        records += 1;
        let target = match words[0] {
            word if same_name(word, "platform") => Target::Gap,
            word if same_name(word, "hazard") => Target::Hazard,
            word if same_name(word, "number") => Target::Number(numbers_met),
            word => return Err(edited(format!("unknown record `{word}`"))),
        };
        if target == Target::Gap {
            let [left, right, top] = numbers(&words[1..])?;
            let last_right = sections.last().map_or(f64::MIN, |last| last.platform.right);
            if left < last_right + 1.0 || right <= left {
                return Err(edited("this platform is not to the right of the last"));
            }
            if let Some(last) = sections.last_mut() {
                last.features.push(Feature {
                    target,
                    area: Rect { left: last_right, right: left, bottom: 0.0, top },
                    window: None,
                });
            }
            sections.push(Section { platform: Platform { left, right, top }, features: Vec::with_capacity(1) });
        } else {
            let features = &mut sections.last_mut().ok_or_else(|| edited("this comes before any platform"))?.features;
            room_for_one_more(features.len(), MOST_FEATURES)?;
            features.push(Feature { target, area: area(&words[1..])?, window: None });
            numbers_met += u32::from(!target.is_demanded());
        }
        Ok(())
    })?;
    Ok(sections)
}

pub(super) fn level(lines: Lines, builder: &mut LevelBuilder) -> Result<(), Problems> {
    lines.each(|words| builder.add_record(words).map_err(edited))
}

pub(super) fn of_questions(questions: &[Question]) -> String {
    let offers = |question: &Question| {
        question.offers.iter().map(|offer| format!(" {}={}", offer.number, offer.value)).collect::<String>()
    };
    questions.iter().map(|question| format!("{}{}\n", question.fact.ascii(), offers(question))).collect()
}

pub(super) fn questions(lines: Lines) -> Result<Vec<Question>, Problems> {
    let mut questions = Vec::new();
    lines.each(|words| {
        room_for_one_more(questions.len(), MOST_RECORDS)?;
        let (sum, offers) = words.split_at(words.len().min(3));
        let fact = Fact::parse(&sum.join(" ")).map_err(|fault| edited(format!("this question {fault}")))?;
        let offer = |word: &str| {
            word.split_once('=')
                .and_then(|(number, value)| Some(Offer { number: number.parse().ok()?, value: value.parse().ok()? }))
        };
        let offers =
            offers.iter().map(|word| offer(word).ok_or_else(|| edited(format!("`{word}` is not NUMBER=VALUE"))));
        questions.push(Question::new(fact, offers.collect::<Result<_, _>>()?));
        Ok(())
    })?;
    Ok(questions)
}

pub(super) fn checkpoints(lines: Lines, fields: usize) -> Result<Vec<Checkpoint>, Problems> {
    let mut checkpoints: Vec<Checkpoint> = Vec::new();
    lines.each(|words| {
        room_for_one_more(checkpoints.len(), MOST_RECORDS)?;
        if words.len() != fields {
            return Err(edited(format!("a checkpoint has {fields} fields: {}", FIELDS[..fields].join(" "))));
        }
        let [tick, ..] = numbers::<5>(&words[..5])?;
        if tick < 0.0 || checkpoints.last().is_some_and(|last| last.tick >= tick as u64) {
            return Err(edited("this checkpoint is not later than the last"));
        }
        checkpoints.push(Checkpoint { tick: tick as u64, line: words.join(" ") });
        Ok(())
    })?;
    Ok(checkpoints)
}
