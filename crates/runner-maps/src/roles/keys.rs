//! Properties that are named as the keys of a level file, and mean the same.

use std::ops::RangeInclusive;
use std::rc::Rc;

use glam::DVec2;
use runner_core::import::{Explanation, brief, is_one_slip_from, same_name, snap, suggest};
use runner_core::{Expect, Patrol, Rises, limits};

use crate::sketch::{Tags, Value};

pub const ONE_WAY: &str = "oneWay";
pub const BOUNCE_HEIGHT: &str = "bounceHeight";
pub const MOVE_BY: &str = "moveBy";
const PERIOD: &str = "period";
const EXPECT: &str = "expect";
pub const RISES: &str = "rises";

/// Lengths are in the level's pixels.
#[derive(Debug, Clone, Copy, Default)]
pub struct Keys {
    pub one_way: Option<bool>,
    pub bounce_height: Option<f64>,
    pub patrol: Option<Patrol>,
    pub expect: Option<Expect>,
    pub rises: Option<Rises>,
}

impl Keys {
    /// Each is taken from the most specific of `tags` that has it.
    pub fn of(tags: &[Rc<Tags>], scale: f64) -> Result<Self, Explanation> {
        // An editor gives every thing of a class all of its fields, so one that is blank is not set.
        let is_set = |value: &&Value| !matches!(value, Value::Text(text) if text.trim().is_empty());
        let get = |key: &str| tags.iter().find_map(|tags| tags.property(key).filter(is_set));
        let bounce_height = get(BOUNCE_HEIGHT).filter(|value| value.number() != Some(0.0));
        let expects: Vec<_> = Expect::ALL.iter().map(|&expect| (expect.name(), expect)).collect();
        let directions = [Rises::Left, Rises::Right].map(|rises| (rises.name(), rises));
        Ok(Self {
            one_way: get(ONE_WAY).map(one_way).transpose()?,
            bounce_height: bounce_height
                .map(|value| number(BOUNCE_HEIGHT, value, scale, limits::BOUNCE_HEIGHT))
                .transpose()?,
            patrol: patrol(get(MOVE_BY), get(PERIOD), scale)?,
            expect: get(EXPECT).map(|value| choice(EXPECT, value, &expects)).transpose()?,
            rises: get(RISES).map(|value| choice(RISES, value, &directions)).transpose()?,
        })
    }
}

/// Each property that is one slip of the hand from one of our keys, and what is wrong with it.
pub fn slips(tags: &[Rc<Tags>]) -> impl Iterator<Item = (&str, String)> {
    tags.iter().flat_map(|tags| &tags.properties).filter_map(|(name, _)| {
        let is_near = |key: &&str| is_one_slip_from(name, key) && !same_name(name, key);
        let key = [ONE_WAY, BOUNCE_HEIGHT, MOVE_BY, PERIOD, EXPECT, RISES].into_iter().find(is_near)?;
        Some((name.as_str(), format!("which may be a slip for `{key}`")))
    })
}

pub fn has_only_a_period(tags: &[Rc<Tags>]) -> bool {
    let has = |key| tags.iter().any(|tags| tags.property(key).is_some());
    has(PERIOD) && !has(MOVE_BY)
}

fn one_way(value: &Value) -> Result<bool, Explanation> {
    let as_a_number = value.number().filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0);
    let fault =
        || Explanation::new(format!("`{ONE_WAY}` is neither true nor false"), "make it a property of the type bool");
    value.flag().or(as_a_number).ok_or_else(fault)
}

fn number(key: &str, value: &Value, scale: f64, range: RangeInclusive<f64>) -> Result<f64, Explanation> {
    let cure = format!("use a number from {} to {}", brief(range.start() / scale), brief(range.end() / scale));
    match value.number() {
        Some(number) if range.contains(&snap(number * scale)) => Ok(snap(number * scale)),
        Some(number) => Err(Explanation::new(format!("`{key}` = {} is out of range", brief(number)), cure)),
        None => Err(Explanation::new(format!("`{key}` is not a number"), cure + ", with a point for decimals")),
    }
}

fn choice<T: Copy>(key: &str, value: &Value, choices: &[(&str, T)]) -> Result<T, Explanation> {
    let word = if let Value::Text(text) = value { text.trim().trim_matches('"') } else { "" };
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    let found = choices.iter().find(|(name, _)| same_name(name, word));
    found
        .map(|&(_, choice)| choice)
        .ok_or_else(|| Explanation::new(format!("unknown {key} `{word}`"), suggest(word, &names)))
}

/// A `period` alone is no patrol: other things in a game have periods too.
fn patrol(by: Option<&Value>, period: Option<&Value>, scale: f64) -> Result<Option<Patrol>, Explanation> {
    let Some(by) = by else { return Ok(None) };
    let Some(by) = pair(by).filter(|by| by.is_finite()) else {
        let cure = "write it as text, like 200, 0: to the right, and up";
        return Err(Explanation::new(format!("`{MOVE_BY}` is not two numbers"), cure));
    };
    if by.abs().max_element() * scale > limits::COORDINATE {
        let fault = format!("`{MOVE_BY}` passes the limit of {} px", brief(limits::COORDINATE / scale));
        return Err(Explanation::new(fault, "give how far it moves from where it is drawn, like 200, 0"));
    }
    if by == DVec2::ZERO {
        return Ok(None);
    }
    let period = period.ok_or_else(|| {
        let cure = format!("add a `{PERIOD}`: how many seconds it takes there and back");
        Explanation::new(format!("it has `{MOVE_BY}`, but no `{PERIOD}`"), cure)
    })?;
    Ok(Some(Patrol::new((by * scale).map(snap), number(PERIOD, period, 1.0, limits::PERIOD_SECONDS)?)))
}

fn pair(value: &Value) -> Option<DVec2> {
    let text = match value {
        Value::Pair(pair) => return Some(*pair),
        Value::Text(text) => text,
        _ => return None,
    };
    let is_a_separator = |letter: char| letter.is_whitespace() || ",;[]()".contains(letter);
    let numbers: Vec<_> = text.split(is_a_separator).filter(|word| !word.is_empty()).map(str::parse).collect();
    if let [Ok(x), Ok(y)] = numbers[..] { Some(DVec2::new(x, y)) } else { None }
}
