//! One tick in tiny steps, each pushed back out of whatever it entered.

use runner_core::{Controls, DVec2, Key, Material, Piece, Rect};

use super::geometry::{
    HAIR, area_at, is_at_an_end, is_inside, is_near_a_corner_of, is_over_or_under, is_solid, moved, shift_at, top_under,
};
use crate::plain::{Plain, Takeoff, direction};

pub const SUBSTEPS: u32 = 500;

/// How near the player came to a coin, a checkpoint or a hazard. Tiny steps cannot tell whether a graze touched.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub enum Nearness {
    Missed,
    Grazed,
    Touched,
}

pub struct Reference<'a> {
    pub plain: &'a mut Plain,
    pub pieces: Vec<Piece>,
    /// For each of the pieces.
    pub nearness: Vec<Nearness>,
    pub size: DVec2,
    pub position: DVec2,
    pub seconds: f64,
    /// An index among the pieces.
    pub platform: Option<usize>,
    /// A platform has carried the player into a slope or a ceiling, and goes on without it.
    pub was_set_down: bool,
    pub is_climbing: bool,
    /// The path came so near a corner, in mid-air, that tiny steps cannot tell which side it took.
    pub is_unsure: bool,
}

/// What the player has come down on, or stands on.
#[derive(Clone, Copy)]
pub struct Floor {
    pub index: usize,
    pub top: f64,
}

impl Reference<'_> {
    pub fn area(&self) -> Rect {
        Rect::new(self.position.x, self.position.y, self.size.x, self.size.y)
    }

    pub fn dt(&self) -> f64 {
        1.0 / self.plain.tuning[Key::TickRate] / f64::from(SUBSTEPS)
    }

    /// `keys` are those that no ladder has taken, and `climb` is 1 for up and -1 for down.
    pub fn tick(&mut self, keys: Controls, climb: f64, doubt: f64) {
        let drops = keys.down() && self.plain.tuning[Key::DropThrough] == 1.0;
        let floor = self.floor(&self.area(), |piece| holds(piece, drops));
        if drops && floor.is_none_or(|floor| floor.top < self.position.y - HAIR) {
            self.plain.is_grounded = false;
            self.platform = None;
        }
        for _ in 0..SUBSTEPS {
            let before = self.area();
            let was_on_a_floor = self.plain.is_grounded && self.platform.is_none() && !self.is_on_a_slope();
            if self.is_climbing {
                self.climb(climb, direction(keys));
            } else {
                self.move_sideways(keys);
                if !(self.plain.is_grounded && self.follow_the_ground(&before, drops)) {
                    self.rise_or_fall(keys, &before, drops);
                }
            }
            self.seconds += self.dt();
            self.look_around(was_on_a_floor, doubt);
        }
    }

    fn look_around(&mut self, was_on_a_floor: bool, doubt: f64) {
        let player = self.area();
        self.is_unsure |= self.has_a_doubtful_platform(doubt);
        for (index, piece) in self.pieces.iter().enumerate() {
            let area = area_at(piece, self.seconds);
            if matches!(piece.material, Material::Coin | Material::Checkpoint | Material::Hazard) {
                if player.grown(-doubt).overlaps(&area) {
                    self.nearness[index] = Nearness::Touched;
                } else if player.grown(doubt).overlaps(&area) && self.nearness[index] == Nearness::Missed {
                    self.nearness[index] = Nearness::Grazed;
                }
            } else if (!was_on_a_floor || piece.patrol().is_some()) && is_near_a_corner_of(&player, piece, &area, doubt)
            {
                self.is_unsure |= self.can_catch_on(piece);
            }
        }
    }

    /// Tiny steps cannot choose between two level platforms, and miss the instant at which one turns level with a floor.
    fn has_a_doubtful_platform(&self, doubt: f64) -> bool {
        let player = self.area();
        let is_level = |piece: &&Piece| (area_at(piece, self.seconds).top - player.bottom).abs() < doubt;
        let platforms =
            self.pieces.iter().filter(|piece| piece.material == Material::OneWay && piece.patrol().is_some());
        let mut underfoot =
            platforms.filter(is_level).filter(|piece| is_over_or_under(&player, &area_at(piece, self.seconds)));
        let Some(platform) = underfoot.next() else { return false };
        let turns_here = platform.path().height() > platform.area.height()
            && is_at_an_end(platform, &area_at(platform, self.seconds), doubt);
        underfoot.next().is_some() || turns_here && self.pieces.iter().filter(is_level).count() > 1
    }

    /// Going along slopes and level floors, the player meets many corners that leave no doubt.
    fn can_catch_on(&self, piece: &Piece) -> bool {
        let is_walking = self.plain.is_grounded && self.platform.is_none() && piece.patrol().is_none();
        let is_on_top = (self.position.y - top_under(piece, &self.area(), 0.0)).abs() < HAIR;
        !(is_walking && is_on_top)
    }

    fn move_sideways(&mut self, keys: Controls) {
        let dt = self.dt();
        let before = self.area();
        let carry = self.platform.map_or(0.0, |index| {
            let platform = &self.pieces[index];
            shift_at(platform, self.seconds + dt).x - shift_at(platform, self.seconds).x
        });
        let dx = self.plain.pull_x(keys).advance(&mut self.plain.speed.x, dt) + carry;
        self.plain.lock_seconds -= dt;
        self.position.x += dx;
        if self.push_out_of_walls(&before) {
            // A rider loses only the speed that closes on the wall.
            let way = dx.signum();
            let kept = way * (way * self.plain.speed.x).min((-way * carry / dt).max(0.0));
            self.plain.hit_wall();
            self.plain.speed.x = kept;
        }
    }

    /// It returns whether a wall stopped the player.
    pub fn push_out_of_walls(&mut self, before: &Rect) -> bool {
        let wanted_x = self.position.x;
        self.position.x = self.position.x.max(0.0);
        let feet = self.height_on_slopes(before).max(self.position.y);
        for piece in &self.pieces {
            let was_above = before.bottom >= top_under(piece, before, 0.0) - HAIR;
            let player = Rect { bottom: feet, ..self.area() };
            if is_inside(&player, piece, HAIR) && !was_above && !is_over_or_under(before, &piece.area) {
                self.position.x = if wanted_x > before.left { piece.area.left - self.size.x } else { piece.area.right };
            }
        }
        self.position.x != wanted_x
    }

    /// Where the slopes that the player stood on `before` have now lifted it to.
    fn height_on_slopes(&self, before: &Rect) -> f64 {
        let slopes = self.pieces.iter().filter(|piece| self.plain.is_grounded && stands_on_slope(before, piece));
        slopes.map(|slope| top_under(slope, &self.area(), 0.0)).fold(f64::MIN, f64::max)
    }

    pub fn is_on_a_slope(&self) -> bool {
        self.pieces.iter().any(|piece| stands_on_slope(&self.area(), piece))
    }

    /// The highest top under the player after this step, among those that it was on or above `before`.
    pub fn floor(&self, before: &Rect, counts: impl Fn(&Piece) -> bool) -> Option<Floor> {
        let player = self.area();
        let later = self.seconds + self.dt();
        let floors = self.pieces.iter().enumerate().filter_map(|(index, piece)| {
            let is_a_floor = !matches!(piece.material, Material::Coin | Material::Checkpoint | Material::Hazard);
            let was_above = before.bottom >= top_under(piece, before, self.seconds) - HAIR;
            let is_met = is_a_floor
                && !self.is_a_join(piece)
                && counts(piece)
                && !(self.was_set_down && piece.patrol().is_some())
                && was_above
                && is_over_or_under(&player, &area_at(piece, later));
            is_met.then(|| Floor { index, top: top_under(piece, &player, later) })
        });
        // Of level tops: a spring, then the platform that it is on, then a still floor.
        let rank = |floor: &Floor| {
            let piece = &self.pieces[floor.index];
            (piece.material == Material::Spring, self.platform == Some(floor.index), piece.patrol().is_none())
        };
        floors.reduce(|best, next| {
            let is_level = (next.top - best.top).abs() < HAIR;
            let is_better = if is_level { rank(&next) > rank(&best) } else { next.top > best.top };
            if is_better { next } else { best }
        })
    }

    /// Whether the player stays on it.
    pub fn follow_the_ground(&mut self, before: &Rect, drops: bool) -> bool {
        let Some(floor) = self.floor(before, |piece| holds(piece, drops)) else { return false };
        let was_on_a_slope = self.pieces.iter().any(|piece| stands_on_slope(before, piece));
        let furthest_down = match self.platform {
            Some(index) => before.bottom - top_under(&self.pieces[index], before, self.seconds + self.dt()),
            None => 0.0,
        };
        let is_a_slope = was_on_a_slope || self.pieces[floor.index].material == Material::Slope;
        let down_a_slope = if is_a_slope { 2.0 * (self.position.x - before.left).abs() } else { 0.0 };
        if before.bottom - floor.top > furthest_down.max(down_a_slope) + HAIR {
            return false;
        }
        self.stand_on(floor, before);
        true
    }

    pub fn stand_on(&mut self, floor: Floor, before: &Rect) {
        let piece = self.pieces[floor.index];
        self.position.y = floor.top;
        self.plain.land();
        self.is_climbing = false;
        self.was_set_down |= self.platform.is_some() && piece.material == Material::Slope;
        self.platform = piece.patrol().map(|_| floor.index);
        if let Some(ceiling) = self.ceiling(before) {
            if self.platform.take().is_some() {
                self.position.y = ceiling - self.size.y;
                self.plain.is_grounded = false;
                self.was_set_down = true;
                if self.pieces.iter().any(|piece| is_inside(&self.area(), piece, HAIR)) {
                    self.position.x = before.left;
                }
            } else {
                self.position = DVec2::new(before.left, top_under(&piece, before, 0.0));
                self.plain.hit_wall();
            }
        } else if let Some(height) = piece.bounce_height().filter(|_| !self.is_blocked(&self.area(), 1.0)) {
            self.plain.throw((2.0 * self.plain.tuning[Key::Gravity] * height).sqrt());
        }
    }

    /// The lowest that the player's head has gone through since `before`.
    pub fn ceiling(&self, before: &Rect) -> Option<f64> {
        let player = self.area();
        let is_met = |piece: &&Piece| {
            let bottom = piece.area.bottom;
            is_solid(piece)
                && is_over_or_under(&player, &piece.area)
                && before.top <= bottom + HAIR
                && player.top > bottom + HAIR
        };
        self.pieces.iter().filter(is_met).map(|piece| piece.area.bottom).reduce(f64::min)
    }

    fn rise_or_fall(&mut self, keys: Controls, before: &Rect, drops: bool) {
        let dt = self.dt();
        let way = direction(keys);
        let pushes_on_wall = way != 0.0 && way * self.plain.speed.x >= 0.0 && self.touches_wall(way);
        self.position.y += self.plain.pull_y(pushes_on_wall).advance(&mut self.plain.speed.y, dt);
        self.plain.is_grounded = false;
        self.platform = None;
        self.plain.boost_seconds -= dt;
        if self.plain.boost_seconds <= 0.0 {
            self.plain.end_boost();
        }
        if let Some(ceiling) = self.ceiling(before) {
            self.position.y = ceiling - self.size.y;
            self.plain.let_go();
            self.plain.speed.y = 0.0;
        }
        let floor = self.floor(before, |piece| holds(piece, drops));
        if let Some(floor) = floor.filter(|floor| self.position.y <= floor.top) {
            self.stand_on(floor, before);
        }
    }

    /// Whether an upright face is flush with the player on this `side`, -1 or 1.
    fn touches_wall(&self, side: f64) -> bool {
        let player = self.area();
        let leaning = moved(player, DVec2::new(3.0 * HAIR * side, 0.0));
        self.pieces.iter().any(|piece| is_inside(&leaning, piece, HAIR) && !is_over_or_under(&player, &piece.area))
    }

    /// With no coyote time, the place alone says what a jump pushed off from.
    pub fn takeoff(&self, keys: Controls) -> Takeoff {
        let first = if direction(keys) < 0.0 { -1.0 } else { 1.0 };
        match [first, -first].into_iter().find(|&side| self.touches_wall(side)) {
            _ if self.plain.is_grounded || self.is_climbing => Takeoff::Ground,
            Some(side) if self.plain.tuning[Key::WallJumpSpeed] > 0.0 => Takeoff::Wall(side),
            _ => Takeoff::Air,
        }
    }
}

fn holds(piece: &Piece, drops: bool) -> bool {
    !(drops && matches!(piece.material, Material::OneWay | Material::Ladder))
}

/// On its face, or at either end of that.
fn stands_on_slope(player: &Rect, piece: &Piece) -> bool {
    let top = top_under(piece, player, 0.0);
    let is_on_the_face = top < piece.area.top || top_under(piece, &player.grown(-HAIR), 0.0) < piece.area.top;
    piece.material == Material::Slope
        && is_over_or_under(&player.grown(2.0 * HAIR), &piece.area)
        && is_on_the_face
        && (player.bottom - top).abs() < HAIR
}
