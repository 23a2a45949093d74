//! The obstacles, coins and districts of a course. Each record belongs to the platform before it.

use std::fmt::Write;
use std::ops::RangeInclusive;

use super::{MOST_ON_A_PLATFORM, area, edited, numbers, room_for_one_more};
use crate::course::{Action, Coin, District, Obstacle, ObstacleKind, Section};
use crate::limits;
use crate::rect::Rect;
use crate::text::{Explanation, same_name};

pub const LEGEND: &str =
    "or a coin, an obstacle or its spikes likewise, its drift rate reach or bounce height, district name, or gate x";

const COIN: &str = "coin";
const SPIKES: &str = "spikes";
const DRIFT: &str = "drift";
const BOUNCE: &str = "bounce";
const DISTRICT: &str = "district";
const GATE: &str = "gate";
/// The player must be able to pass it.
const DRIFT_RATES: RangeInclusive<f64> = -10.0..=0.9;

pub fn has_any(section: &Section) -> bool {
    section.district().is_some() || !section.obstacles().is_empty() || !section.coins().is_empty()
}

pub fn write(section: &Section, text: &mut String) {
    let write_area = |text: &mut String, name: &str, Rect { left, right, bottom, top }| {
        _ = writeln!(text, "{name} {left} {right} {bottom} {top}");
    };
    if let Some(district) = section.district() {
        _ = writeln!(text, "{DISTRICT} {}", district.name());
    }
    if let Some(x) = section.gate() {
        _ = writeln!(text, "{GATE} {x}");
    }
    for obstacle in section.obstacles() {
        write_area(text, obstacle.kind.name(), obstacle.area);
        match obstacle.action {
            Action::None => {}
            Action::Drift { rate, reach } => _ = writeln!(text, "{DRIFT} {rate} {reach}"),
            Action::Bounce { height } => _ = writeln!(text, "{BOUNCE} {height}"),
        }
        for &spikes in obstacle.spikes() {
            write_area(text, SPIKES, spikes);
        }
    }
    for coin in section.coins() {
        write_area(text, COIN, coin.area);
    }
}

#[derive(Default)]
pub struct ExtrasSoFar {
    coins: u64,
}

impl ExtrasSoFar {
    /// Adds a record of any `name` but those of the first format.
    pub fn add(&mut self, name: &str, words: &[&str], section: Option<&mut Section>) -> Result<(), Explanation> {
        let is = |other: &str| same_name(name, other);
        let kind = ObstacleKind::ALL.iter().copied().find(|&kind| kind != ObstacleKind::Gap && is(kind.name()));
        if kind.is_none() && ![COIN, SPIKES, DRIFT, BOUNCE, DISTRICT, GATE].into_iter().any(is) {
            return Err(edited(format!("unknown record `{name}`")));
        }
        let extras = section.ok_or_else(|| edited("this comes before any platform"))?.extras_mut();
        if let Some(kind) = kind {
            if extras.obstacles.iter().any(|obstacle| obstacle.kind == kind) {
                return Err(edited(format!("this platform has a `{}` already", kind.name())));
            }
            extras.obstacles.push(Obstacle::new(kind, area(words)?));
        } else if is(COIN) {
            room_for_one_more(extras.coins.len(), MOST_ON_A_PLATFORM)?;
            extras.coins.push(Coin { area: area(words)?, arc: None, number: self.coins });
            self.coins += 1;
        } else if is(DISTRICT) {
            let district = District::ALL.iter().find(|district| same_name(&words.concat(), district.name()));
            extras.district = Some(*district.ok_or_else(|| edited("there is no such district"))?);
        } else if is(GATE) {
            let [x] = numbers(words)?;
            extras.gate = Some(x);
        } else {
            let obstacle = extras.obstacles.last_mut().ok_or_else(|| edited("this comes before any obstacle"))?;
            add_detail(obstacle, name, words)?;
        }
        Ok(())
    }
}

fn add_detail(obstacle: &mut Obstacle, name: &str, words: &[&str]) -> Result<(), Explanation> {
    if same_name(name, SPIKES) {
        return obstacle.spikes.try_push(area(words)?).map_err(|_| edited("this obstacle has too many spikes"));
    }
    let (action, is_possible) = if same_name(name, DRIFT) {
        let [rate, reach] = numbers(words)?;
        (Action::Drift { rate, reach }, DRIFT_RATES.contains(&rate) && reach >= 0.0)
    } else {
        let [height] = numbers(words)?;
        (Action::Bounce { height }, limits::BOUNCE_HEIGHT.contains(&height))
    };
    if !is_possible {
        return Err(edited(format!("no obstacle has such a `{name}`")));
    }
    obstacle.action = action;
    Ok(())
}
