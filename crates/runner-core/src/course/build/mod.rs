//! Builds each kind of obstacle around its window. One that a tuning cannot clear fairly is left out.
//!
//! Each begins after every fair jump before it has landed, and ends before the next window opens. Sizes are in pixels
//! at the default `viewHeight`, and are part of every seed's course.

mod beam;
mod birds;
mod fork;
mod hall;
mod rolling;
mod sinking;
mod spring;

use glam::DVec2;

use super::feel::{self, Graded};
use super::programme::Bill;
use super::{Fairness, Feature, Obstacle, ObstacleKind, Platform, Section, Target, Window};
use crate::rect::Rect;

/// The running before an obstacle, and how much longer than `minJumpWindow` its window is.
const DEBUT_REST_SECONDS: f64 = 1.0;
const DEBUT_LEEWAY_SECONDS: f64 = 0.25;
const REST_SECONDS: Graded<f64> = Graded { easy: 0.45, hard: 0.15 };
const LEEWAY_SECONDS: Graded<f64> = Graded { easy: 0.2, hard: 0.1 };
/// The width of the spikes that make the player hop under a beam or at a fork.
const HOP_WIDTH: f64 = 44.0;
/// What hangs overhead should be this far under the top of the view.
const HEADROOM: f64 = 70.0;
/// A full jump must go this much higher than a tap's longest fair hold for anything to tell the two apart.
const LEAST_HOLD_DIFFERENCE: f64 = 12.0;

/// A platform whose far edge is not yet known.
#[derive(Debug, Clone)]
pub(super) struct Roof {
    pub section: Section,
    /// By this tick every fair way of making the last jump has landed.
    pub ready_tick: u64,
}

impl Roof {
    pub fn new(left: f64, top: f64, ready_tick: u64) -> Self {
        Self { section: Section::new(Platform { left, right: left, top }, Vec::new()), ready_tick }
    }

    pub fn left(&self) -> f64 {
        self.section.platform.left
    }

    pub fn top(&self) -> f64 {
        self.section.platform.top
    }

    pub fn has_a_debut(&self) -> bool {
        self.section.obstacles().iter().any(|obstacle| obstacle.is_first)
    }

    pub fn add_jump(&mut self, target: Target, area: Rect, window: Window) {
        self.section.features.push(Feature { target, area, window: Some(window) });
    }

    pub fn add(&mut self, obstacle: Obstacle) {
        self.section.extras_mut().obstacles.push(obstacle);
    }

    /// The next window opens no sooner than `tick`.
    pub fn busy_until(&mut self, tick: u64) {
        self.ready_tick = self.ready_tick.max(tick);
    }
}

/// The rule, and how kind to be within it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Builder<'a> {
    rule: &'a Fairness,
    rest_ticks: u64,
    /// The length that a window should have.
    window_ticks: u64,
    is_debut: bool,
}

impl<'a> Builder<'a> {
    pub fn new(rule: &'a Fairness, bill: &Bill, difficulty: f64, rest_share: f64) -> Self {
        let is_debut = bill.is_a_debut();
        let rest_seconds = if is_debut { DEBUT_REST_SECONDS } else { rest_share * REST_SECONDS.at(difficulty) };
        let leeway_seconds = if is_debut { DEBUT_LEEWAY_SECONDS } else { LEEWAY_SECONDS.at(difficulty) };
        Self {
            rule,
            rest_ticks: rule.ticks(rest_seconds),
            window_ticks: rule.min_window + rule.ticks(leeway_seconds),
            is_debut,
        }
    }

    /// Builds those of `kinds` that fit. A hall and a sinking roof come with the gaps at either end, and not here.
    pub fn build(&self, roof: &mut Roof, kinds: &[ObstacleKind]) {
        for &kind in kinds {
            let is_built = |kind| roof.section.obstacle(kind).is_some();
            let built = match kind {
                ObstacleKind::Barrel if is_built(ObstacleKind::Barrel) => None,
                ObstacleKind::Barrel => self.barrel(roof.clone()),
                ObstacleKind::Cart => self.cart(roof.clone()),
                ObstacleKind::Birds => self.birds(roof.clone()),
                ObstacleKind::Spring => self.spring(roof.clone()),
                ObstacleKind::Fork => self.fork(roof.clone()),
                ObstacleKind::Beam if kinds.contains(&ObstacleKind::Barrel) => self.beam_over_a_barrel(roof.clone()),
                ObstacleKind::Beam => self.beam(roof.clone()),
                ObstacleKind::Gap | ObstacleKind::Hazard | ObstacleKind::Hall | ObstacleKind::SinkingRoof => None,
            };
            if let Some(built) = built {
                *roof = built;
            }
        }
    }

    /// The nearest to `wished` of the tops that leave `kinds` room in the view.
    pub fn suitable_top(&self, kinds: &[ObstacleKind], wished: f64) -> f64 {
        let rule = self.rule;
        let mut top = wished;
        if kinds.contains(&ObstacleKind::SinkingRoof) {
            top = top.max(self.lowest_top_to_sink());
        }
        let reaches_high =
            |kind| matches!(kind, ObstacleKind::Beam | ObstacleKind::Fork | ObstacleKind::Hall | ObstacleKind::Spring);
        if kinds.iter().copied().any(reaches_high) {
            let climb = rule.jump.arc(rule.full_hold).peak + rule.physics.size.y;
            top = top.min(rule.view_height - self.scaled(HEADROOM) - climb);
        }
        top
    }

    fn scaled(&self, pixels: f64) -> f64 {
        pixels * self.rule.scale
    }

    fn obstacle(&self, kind: ObstacleKind, area: Rect) -> Obstacle {
        Obstacle { is_first: self.is_debut, ..Obstacle::new(kind, area) }
    }

    /// The height of spikes that are meant to be hopped.
    fn low_height(&self) -> f64 {
        feel::low_hazard_height(self.rule)
    }

    /// Spikes on a floor at `top` that a tap clears, and their window, which opens at `first_tick`.
    fn hop(&self, top: f64, first_tick: u64) -> Option<(Rect, Window)> {
        let size = DVec2::new(self.scaled(HOP_WIDTH), self.low_height());
        let window = self.rule.hazard_window(size, first_tick, self.window_ticks as f64, 0)?;
        let area = Rect::new(self.rule.hazard_left(&window, size.y), top, size.x, size.y);
        self.rule.is_in_sight(area.right, &window).then_some((area, window))
    }

    /// A height that no fair hold of a tap's window reaches, and a full jump passes.
    fn between_tap_and_full(&self) -> Option<f64> {
        const SHARE_OF_DIFFERENCE: f64 = 0.2;
        let [short, full] = [self.rule.min_window, self.rule.full_hold].map(|hold| self.rule.jump.arc(hold).peak);
        (full - short >= self.scaled(LEAST_HOLD_DIFFERENCE)).then_some(short + SHARE_OF_DIFFERENCE * (full - short))
    }
}
