//! Coins, laid along one of the jumps that a window promises.

use super::{Fairness, Feature, Section, Target, Window};
use crate::random::{Purpose, Stream, between};
use crate::rect::Rect;

/// In pixels at the default `viewHeight`.
const SIZE: f64 = 22.0;
const SPACING: f64 = 110.0;
const MOST_ON_AN_ARC: f64 = 7.0;
/// The part of a flight that has coins.
const FIRST_SHARE: f64 = 0.12;
const LAST_SHARE: f64 = 0.9;

/// The press of the jump key that an arc of coins follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoinArc {
    /// The ticks before it.
    pub press_tick: u64,
    /// 0 is a tap.
    pub hold_ticks: u64,
}

/// A coin of the endless run.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Coin {
    /// Where it is.
    pub area: Rect,
    /// A jump that takes it, with the others of its arc, and is safe. `None` in a replay, which stores no windows.
    pub arc: Option<CoinArc>,
    /// Its place among the coins of the course.
    pub(crate) number: u64,
}

/// Which of a window's jumps an arc follows.
#[derive(Debug, Clone, Copy)]
enum Line {
    /// It shows the way past a new obstacle.
    Safe,
    /// It comes down at the last safe place.
    EarlyAndLow,
    /// These two take off at the last safe moment.
    LateAndLow,
    LateAndHigh,
}

const DARING_LINES: [Line; 3] = [Line::EarlyAndLow, Line::LateAndLow, Line::LateAndHigh];

impl Line {
    fn through(self, window: Window, rule: &Fairness) -> CoinArc {
        let Window { first_tick, last_tick, hold_ticks } = window;
        match self {
            Self::Safe => CoinArc { press_tick: window.middle(), hold_ticks },
            Self::EarlyAndLow => CoinArc { press_tick: first_tick, hold_ticks },
            Self::LateAndLow => CoinArc { press_tick: last_tick, hold_ticks },
            Self::LateAndHigh => CoinArc { press_tick: last_tick, hold_ticks: hold_ticks + rule.min_window },
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Mint {
    chance: f64,
    stream: Stream,
    minted: u64,
}

impl Mint {
    pub fn new(seed: u32, chance: f64) -> Self {
        Self { chance, stream: Stream::new(seed, Purpose::Coins), minted: 0 }
    }

    /// Adds coins to a finished section. With `shows_the_way`, each jump has them, on its safest line.
    pub fn scatter(&mut self, section: &mut Section, rule: &Fairness, shows_the_way: bool) {
        if self.chance == 0.0 {
            return;
        }
        let mut coins = Vec::new();
        for feature in &section.features {
            let is_drawn = self.stream.chance(self.chance);
            let daring = DARING_LINES[self.stream.below(DARING_LINES.len())];
            // A fork's coins are what makes its high road worth the risk.
            if feature.target == Target::Fork {
                for feature in section.high_road() {
                    self.lay(feature, Line::Safe, section, rule, &mut coins);
                }
            } else if shows_the_way {
                self.lay(feature, Line::Safe, section, rule, &mut coins);
            } else if is_drawn {
                self.lay(feature, daring, section, rule, &mut coins);
            }
        }
        if !coins.is_empty() {
            section.extras_mut().coins = coins;
        }
    }

    fn lay(&mut self, feature: &Feature, line: Line, section: &Section, rule: &Fairness, coins: &mut Vec<Coin>) {
        let Some(window) = feature.window else { return };
        let flight = line.through(window, rule);
        let press = flight.press_tick as f64;
        let roof = section.top_at(rule.pace.x(press));
        let (from_y, to_y) = match feature.target {
            Target::Gap | Target::Spring | Target::Fork => (roof, feature.area.top),
            _ => (feature.area.bottom, feature.area.bottom),
        };
        let arc = rule.jump.arc(flight.hold_ticks);
        let air_ticks = arc.down_at(to_y - from_y);
        let length = (rule.pace.speed(press) * air_ticks).max(2.0 * arc.peak);
        let count = (length / (SPACING * rule.scale) + 1.0).floor().min(MOST_ON_AN_ARC);
        let size = SIZE * rule.scale;
        for index in 0..count as u32 {
            let share = if count > 1.0 { f64::from(index) / (count - 1.0) } else { 0.5 };
            // At a whole tick, the player is exactly there.
            let ticks = (air_ticks * between(FIRST_SHARE, LAST_SHARE, share)).floor();
            let corner = (rule.physics.size - size) / 2.0;
            let area =
                Rect::new(rule.pace.x(press + ticks) + corner.x, from_y + arc.height_at(ticks) + corner.y, size, size);
            // The player may have been there already, or another coin may.
            if ticks > 0.0 && coins.last().is_none_or(|last| !last.area.overlaps(&area)) {
                coins.push(Coin { area, arc: Some(flight), number: self.minted });
                self.minted += 1;
            }
        }
    }
}
