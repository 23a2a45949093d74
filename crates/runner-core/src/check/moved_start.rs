//! A map's start that has no room for the player, who then begins somewhere else.

use glam::DVec2;

use crate::level::{Level, Material, Piece};
use crate::rect::Rect;
use crate::text::{Problem, brief};
use crate::world::World;

const CURE: &str = "use your game's tuning, or give the map a `scale`";
/// A move of no more than this share of the player's size only mends a start that was placed by eye.
const NUDGE: f64 = 0.125;
/// A corner is tested this far inside the player, in pixels, so that it is on no edge.
const INSIDE: f64 = 1e-3;

pub(super) struct MovedStart<'a> {
    level: &'a Level,
    size: DVec2,
    to: DVec2,
}

impl<'a> MovedStart<'a> {
    /// `None` if the player begins where its level says.
    pub fn of(world: &'a World) -> Option<Self> {
        let level = world.setup().level()?;
        let to = world.level_start().filter(|&start| start != level.start())?;
        Some(Self { level, size: world.physics().size, to })
    }

    /// Whether a wall lies between the start and the player. A route from there would say nothing of the level.
    pub fn is_past_a_wall(&self) -> bool {
        let from = self.level.start() + INSIDE;
        let way = Rect::between(from, from.min(self.to + self.size - INSIDE).max(self.to + INSIDE));
        // A start that was put a little into the floor comes out of that.
        let is_between = |solid: &Piece| solid.area.overlaps(&way) && !solid.area.overlaps(&Rect::point(from));
        self.level.any_piece_touching(&way, &[Material::Solid], is_between)
    }

    pub fn as_warning(&self) -> Problem {
        let fault = format!("{}, and starts at {}", self.lack_of_room(), self.level.describe_point(self.to));
        let is_a_nudge = (self.to - self.level.start()).abs().cmple(self.size * NUDGE).all();
        Problem::new(self.level.name(), fault, if is_a_nudge { "move the start there" } else { CURE })
    }

    pub fn as_flaw(&self) -> Problem {
        Problem::new(self.level.name(), format!("{}, and the nearest room is behind a wall", self.lack_of_room()), CURE)
    }

    fn lack_of_room(&self) -> String {
        let start = self.level.describe_point(self.level.start());
        format!("a {} × {} player has no room at the start, {start}", brief(self.size.x), brief(self.size.y))
    }
}
