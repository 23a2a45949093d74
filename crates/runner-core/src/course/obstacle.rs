//! What stands in a runner's way, and how the player meets it.
//!
//! The player's x depends on the tick alone. So whatever moves is placed by that x, and is to the player a still shape.

use arrayvec::ArrayVec;
use glam::DVec2;
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::motion::{Block, Fixture, Incline, Kind, Shape, Spring};
use crate::rect::Rect;

/// Each asks something else of the jump key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray, EnumCount)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum ObstacleKind {
    /// The space between two platforms.
    Gap,
    /// Still spikes.
    Hazard,
    /// It rolls at the player.
    Barrel,
    /// They fly at the player, just overhead.
    Birds,
    /// The only footing in a bed of spikes that is too long to jump.
    Spring,
    /// A solid storey over the start of a platform. The way in is the window under it.
    Hall,
    /// It hangs over something to hop, where a full jump would be.
    Beam,
    /// Spikes, and above them a one-way walkway that only a full jump reaches.
    Fork,
    /// It rolls the same way as the player, and so takes long to pass.
    Cart,
    /// The end of a platform, which goes down as the player runs along it.
    SinkingRoof,
}

impl ObstacleKind {
    /// Every kind, in the order in which a run meets them.
    pub const ALL: &[ObstacleKind] = Self::VARIANTS;

    /// The name in listings and replays.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What a player would call it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Gap => "Gap",
            Self::Hazard => "Spikes",
            Self::Barrel => "Barrel",
            Self::Birds => "Crows",
            Self::Spring => "Spring",
            Self::Hall => "Hall",
            Self::Beam => "Beam",
            Self::Fork => "High road",
            Self::Cart => "Cart",
            Self::SinkingRoof => "Sinking roof",
        }
    }

    /// What to do about it, in a few words.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Gap => "jump across",
            Self::Hazard => "jump over",
            Self::Barrel => "jump early",
            Self::Birds => "stay down",
            Self::Spring => "land on it",
            Self::Hall => "come in low, through the window",
            Self::Beam => "tap, don't hold",
            Self::Fork => "hold to go up, tap to stay low",
            Self::Cart => "jump late, and hold",
            Self::SinkingRoof => "hold to get out",
        }
    }

    /// Why it kills, and how to get past it, for a player whom it has killed.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Gap => "The next roof was out of reach of that jump.",
            Self::Hazard => "Spikes kill at a touch.",
            Self::Barrel => "A barrel rolls at you, so jump sooner than it looks.",
            Self::Birds => "Crows fly just over your head. Stay down until they pass.",
            Self::Spring => "No jump clears those spikes. Come down on the spring.",
            Self::Hall => "The only way in is the window. A late, long jump hits the wall above.",
            Self::Beam => "A long hold rises into the beam. Tap under it.",
            Self::Fork => "The high road has spikes of its own: hop over them.",
            Self::Cart => "A cart rolls away from you, so jump late and hold.",
            Self::SinkingRoof => "That roof sinks as you run. It takes a long hold to get out.",
        }
    }
}

/// What an obstacle does, besides being there.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Action {
    None,
    /// It goes `rate` pixels for each of the player's, while the player is within `reach` of where they meet.
    Drift {
        rate: f64,
        reach: f64,
    },
    Bounce {
        height: f64,
    },
}

/// One thing in the way.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// What it is.
    pub kind: ObstacleKind,
    /// Where it is as the player's x comes to its left edge. A sinking roof goes from this area's top left to its
    /// bottom right, under the player.
    pub area: Rect,
    /// Whether it is the first of its kind on a seed's course. That one comes alone, with time to spare.
    pub is_first: bool,
    pub(crate) action: Action,
    pub(crate) spikes: ArrayVec<Rect, 2>,
}

impl Obstacle {
    pub(crate) fn new(kind: ObstacleKind, area: Rect) -> Self {
        Self { kind, area, is_first: false, action: Action::None, spikes: ArrayVec::new() }
    }

    /// Where it is when the player is at `x`.
    pub fn area_at(&self, x: f64) -> Rect {
        match self.action {
            Action::Drift { rate, reach } => {
                self.area.shifted(DVec2::X * rate * (x - self.area.left).clamp(-reach, reach))
            }
            Action::None | Action::Bounce { .. } => self.area,
        }
    }

    /// The still spikes that are part of it.
    pub fn spikes(&self) -> &[Rect] {
        &self.spikes
    }

    /// Where the bottom-left corner of a player of this `size` would be inside it.
    pub fn footprint(&self, size: DVec2) -> Rect {
        let Rect { left, bottom, .. } = self.area;
        let Action::Drift { rate, .. } = self.action else {
            return Rect { left: left - size.x, bottom: bottom - size.y, ..self.area };
        };
        let closing = 1.0 - rate;
        Rect {
            left: left - size.x / closing,
            right: left + self.area.width() / closing,
            bottom: bottom - size.y,
            ..self.area
        }
    }

    pub(crate) fn blocks(&self, size: DVec2, mut visit: impl FnMut(&Block)) {
        for &spikes in &self.spikes {
            visit(&Block::new(spikes, Kind::Hazard, size));
        }
        let kind = match self.kind {
            ObstacleKind::Hazard
            | ObstacleKind::Barrel
            | ObstacleKind::Birds
            | ObstacleKind::Beam
            | ObstacleKind::Cart => Kind::Hazard,
            ObstacleKind::Hall => Kind::Solid,
            ObstacleKind::Fork => Kind::OneWay,
            ObstacleKind::Gap | ObstacleKind::Spring | ObstacleKind::SinkingRoof => return,
        };
        visit(&Block { area: self.footprint(size), kind });
    }

    pub(crate) fn fixture(&self, size: DVec2) -> Option<Fixture> {
        let Rect { left, right, bottom, top } = self.area;
        let shape = match (self.kind, self.action) {
            (_, Action::Bounce { height }) => {
                Shape::Spring(Spring { area: self.footprint(size), bounce_height: height })
            }
            (ObstacleKind::SinkingRoof, _) => {
                Shape::Incline(Incline::between(DVec2::new(left, top), DVec2::new(right, bottom))?)
            }
            _ => return None,
        };
        Some(Fixture::new(0, shape))
    }
}
