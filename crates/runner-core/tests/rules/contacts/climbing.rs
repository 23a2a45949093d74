//! The reference on a ladder.

use runner_core::{Controls, DVec2, Key, Material, Piece, Rect, Rises};

use super::geometry::{FLUSH, HAIR, is_inside, is_over_or_under, is_solid, moved};
use super::reference::Reference;

/// Up and down, once they have been used on a ladder and for as long as they are held.
#[derive(Debug, Clone, Copy, Default)]
pub struct Taken {
    pub up: bool,
    pub down: bool,
}

impl Taken {
    pub fn next(self, keys: Controls, is_at_a_ladder: bool) -> Self {
        Self { up: keys.up() && (self.up || is_at_a_ladder), down: keys.down() && (self.down || is_at_a_ladder) }
    }

    /// `keys` without these, and with any other up as the jump key.
    pub fn leave(self, keys: Controls) -> Controls {
        let mut input = keys.input();
        input.jump |= keys.up() && !self.up;
        keys.with_input(input).with_up(false).with_down(keys.down() && !self.down)
    }

    /// 1 for up, and -1 for down.
    pub fn direction(self) -> f64 {
        f64::from(u8::from(self.up)) - f64::from(u8::from(self.down))
    }
}

impl Reference<'_> {
    fn ladders(&self) -> impl Iterator<Item = Rect> {
        self.pieces.iter().filter(|piece| piece.material == Material::Ladder).map(|piece| piece.area)
    }

    /// Whether `piece` is a ladder that another of its column goes on from.
    pub fn is_a_join(&self, piece: &Piece) -> bool {
        let Rect { left, right, top, .. } = piece.area;
        let goes_on =
            |other: Rect| (other.left, other.right) == (left, right) && other.bottom <= top && top < other.top;
        piece.material == Material::Ladder && self.ladders().any(goes_on)
    }

    /// By more than `depth`.
    pub fn overlaps_a_ladder(&self, depth: f64) -> bool {
        self.ladders().any(|ladder| ladder.overlaps(&self.area().grown(-depth)))
    }

    /// The ladders that go on past the player's head, for 1, or its feet, for -1.
    fn ladders_on(&self, climb: f64) -> impl Iterator<Item = Rect> {
        let player = self.area();
        let past = if climb > 0.0 { player.top + HAIR } else { player.bottom - HAIR };
        self.ladders()
            .filter(move |ladder| is_over_or_under(&player, ladder) && ladder.bottom < past && past < ladder.top)
    }

    /// One tiny step: up or down if it can, round an edge if that is in the way, and else left or right.
    pub fn climb(&mut self, climb: f64, way: f64) {
        let step = self.plain.tuning[Key::ClimbSpeed] * self.dt();
        let before = self.area();
        if climb >= 0.0 && !self.overlaps_a_ladder(FLUSH) {
            self.is_climbing = false;
            self.plain.land();
            self.follow_the_ground(&before, false);
            return;
        }
        if climb != 0.0 && !self.is_blocked(&before, climb) {
            self.position.y += climb * step;
            if let Some(ceiling) = self.ceiling(&before) {
                self.position.y = ceiling - self.size.y;
            }
        } else if let Some(x) = self.way_round(climb) {
            self.position.x += (x - self.position.x).clamp(-step, step);
            return;
        } else if climb >= 0.0 {
            self.position.x += way * step;
            self.push_out_of_walls(&before);
        }
        self.leave_the_ladder(&before, climb);
    }

    fn leave_the_ladder(&mut self, before: &Rect, climb: f64) {
        let stops_a_climber = |piece: &Piece| {
            let top = piece.area.top;
            let is_passed =
                |ladder: Rect| is_over_or_under(before, &ladder) && ladder.bottom < top && top <= ladder.top;
            match piece.material {
                Material::OneWay | Material::Ladder => piece.patrol().is_none() && !self.ladders().any(is_passed),
                _ => true,
            }
        };
        let is_met = |index: usize, top: f64| {
            let throws = self.pieces[index].material == Material::Spring && !self.is_blocked(&self.area(), 1.0);
            self.position.y < top - HAIR || self.position.y < top + HAIR && (climb < 0.0 || climb == 0.0 && throws)
        };
        if let Some(floor) = self.floor(before, stops_a_climber).filter(|floor| is_met(floor.index, floor.top)) {
            self.position.y = floor.top;
            if self.pieces[floor.index].material == Material::Spring || self.way_round(climb).is_none() {
                self.stand_on(floor, before);
            }
        } else if !self.overlaps_a_ladder(FLUSH) {
            self.is_climbing = false;
            let left_behind =
                self.ladders().filter(|ladder| ladder.overlaps(&before.grown(-FLUSH))).map(|ladder| ladder.top);
            if let Some(top) = left_behind.reduce(f64::max).filter(|_| self.position.y > before.bottom) {
                self.position.y = top;
                self.plain.land();
            }
        }
    }

    /// Whether something solid is flush above `player`, for 1, or below it, for -1.
    pub fn is_blocked(&self, player: &Rect, climb: f64) -> bool {
        let leaning = moved(*player, DVec2::new(0.0, 3.0 * HAIR * climb));
        self.pieces.iter().any(|piece| is_inside(&leaning, piece, HAIR))
    }

    /// The nearest x, flush with something and no further than in line with a ladder, from which a blocked climb goes on.
    fn way_round(&self, climb: f64) -> Option<f64> {
        let player = self.area();
        if climb == 0.0 || !self.is_blocked(&player, climb) || climb < 0.0 && self.is_on_a_slope() {
            return None;
        }
        let is_toward_a_ladder = |x: f64| {
            self.ladders_on(climb).any(|ladder| {
                let in_line = [ladder.left, ladder.right - self.size.x, player.left];
                in_line.iter().any(|&end| end <= x + HAIR) && in_line.iter().any(|&end| x - HAIR <= end)
            })
        };
        let is_open = |x: f64| {
            let there = moved(player, DVec2::new(x - player.left, 0.0));
            let is_held_until_there = (1..20).all(|step| {
                self.is_blocked(&moved(player, DVec2::X * (x - player.left) * f64::from(step) / 20.0), climb)
            });
            is_held_until_there
                && !self.is_blocked(&there, climb)
                && !self.pieces.iter().any(|piece| is_inside(&there.union(&player), piece, HAIR))
        };
        let is_in_the_way = |piece: &&Piece| {
            let gap = if climb > 0.0 { piece.area.bottom - player.top } else { player.bottom - piece.area.top };
            is_solid(piece) && gap.abs() < HAIR
        };
        // Going down, the face of a slope is no way round it.
        let flush = self.pieces.iter().filter(is_in_the_way).flat_map(|piece| {
            let is_a_face = |rises| climb < 0.0 && piece.rises() == Some(rises);
            let right = (!is_a_face(Rises::Left)).then_some(piece.area.right);
            let left = (!is_a_face(Rises::Right)).then_some(piece.area.left - self.size.x);
            right.into_iter().chain(left)
        });
        let places = flush.filter(|&x| {
            x >= 0.0 && (x - player.left).abs() <= self.size.x + HAIR && is_toward_a_ladder(x) && is_open(x)
        });
        places.min_by(|a, b| (a - player.left).abs().total_cmp(&(b - player.left).abs()))
    }
}
