//! What a course is made of.

use strum::IntoStaticStr;

use super::{Coin, District, Obstacle, ObstacleKind};
use crate::motion::Input;
use crate::random::between;
use crate::rect::Rect;

/// A rooftop, solid all the way down.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Platform {
    /// The x of its near edge.
    pub left: f64,
    /// The x of its far edge.
    pub right: f64,
    /// The y of its surface.
    pub top: f64,
}

/// A promise that a jump works. Press after any number of ticks from `first_tick` to `last_tick`, and let go after
/// `hold_ticks` or up to `minJumpWindow` later: the player lands safely before the next window opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Window {
    /// The earliest press.
    pub first_tick: u64,
    /// The latest press.
    pub last_tick: u64,
    /// The shortest hold; 0 is a tap.
    pub hold_ticks: u64,
}

impl Window {
    /// The press that the bot makes.
    pub fn middle(&self) -> u64 {
        self.first_tick.midpoint(self.last_tick)
    }

    /// The keys after `tick` ticks, for a press in the middle with the shortest hold.
    pub(crate) fn input(&self, tick: u64) -> Input {
        match tick.checked_sub(self.middle()) {
            Some(elapsed) => Input::of_press(elapsed, self.hold_ticks),
            None => Input::NONE,
        }
    }
}

/// What a jump is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Target {
    /// Crossing to the next platform.
    Gap,
    /// Clearing a hazard.
    Hazard,
    /// Touching the number with this index, in Math Ninja. The course does not demand it.
    Number(u32),
    /// Clearing a barrel.
    Barrel,
    /// Clearing a cart.
    Cart,
    /// Clearing what lies under a beam.
    Beam,
    /// Coming down on a spring.
    Spring,
    /// Clearing the spikes at a fork, to take one of its roads.
    Fork,
}

impl Target {
    /// The name in listings.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a player who skips this jump crashes.
    pub fn is_demanded(self) -> bool {
        !matches!(self, Self::Number(_))
    }
}

/// Something to jump over or at.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Feature {
    /// What it is.
    pub target: Target,
    /// Where it is. A gap reaches from the bottom of the view to the top of the platform after it. Apart from gaps,
    /// hazards and numbers, it only marks the place of one of the section's [obstacles](Section::obstacles).
    pub area: Rect,
    /// When to jump. `None` in a replay, which stores no windows.
    pub window: Option<Window>,
}

/// A platform and its features, from left to right. The last feature is the gap after it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// The platform.
    pub platform: Platform,
    /// The jumps of one whole way along it, and the gap after it.
    pub features: Vec<Feature>,
    /// Most have none, and a replay may list millions.
    extras: Option<Box<Extras>>,
}

/// What a section has only with `obstacleChance`, `coinChance` or `districtTime`.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Extras {
    pub obstacles: Vec<Obstacle>,
    pub high_road: Vec<Feature>,
    pub coins: Vec<Coin>,
    pub district: Option<District>,
    pub gate: Option<f64>,
}

impl Section {
    pub(crate) fn new(platform: Platform, features: Vec<Feature>) -> Self {
        Self { platform, features, extras: None }
    }

    pub(crate) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// What stands on it, besides the hazards among its features.
    #[inline]
    pub fn obstacles(&self) -> &[Obstacle] {
        self.extras.as_ref().map_or(&[], |extras| &extras.obstacles)
    }

    /// Those, its hazards and its gap, from left to right.
    pub fn all_obstacles(&self) -> Vec<Obstacle> {
        let mut all = self.obstacles().to_vec();
        for feature in &self.features {
            match feature.target {
                Target::Gap => all.push(Obstacle::new(ObstacleKind::Gap, feature.area)),
                Target::Hazard => all.push(Obstacle::new(ObstacleKind::Hazard, feature.area)),
                _ => {}
            }
        }
        all.sort_by(|one, other| one.area.left.total_cmp(&other.area.left));
        all
    }

    /// Its obstacle of this kind. It never has two.
    #[inline]
    pub fn obstacle(&self, kind: ObstacleKind) -> Option<&Obstacle> {
        self.obstacles().iter().find(|obstacle| obstacle.kind == kind)
    }

    /// If it has a fork, the jumps that can be made in place of that one feature: up to the walkway, and along it.
    pub fn high_road(&self) -> &[Feature] {
        self.extras.as_ref().map_or(&[], |extras| &extras.high_road)
    }

    /// The coins on the jumps that start from it.
    pub fn coins(&self) -> &[Coin] {
        self.extras.as_ref().map_or(&[], |extras| &extras.coins)
    }

    /// `None` unless `districtTime` is set.
    pub fn district(&self) -> Option<District> {
        self.extras.as_ref()?.district
    }

    /// The x of the gate into its district, if it is the first platform of that.
    pub fn gate(&self) -> Option<f64> {
        self.extras.as_ref()?.gate
    }

    /// The y of the platform's surface when the player is at `x`. Only a sinking roof's changes.
    pub fn top_at(&self, x: f64) -> f64 {
        match self.obstacle(ObstacleKind::SinkingRoof) {
            Some(Obstacle { area, .. }) if x > area.left => {
                between(area.top, area.bottom, ((x - area.left) / area.width()).min(1.0))
            }
            _ => self.platform.top,
        }
    }
}
