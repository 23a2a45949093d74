//! Which foothold a player is on.

use rustc_hash::FxHashMap;

use super::ground::Segment;
use super::site::SiteId;
use crate::level::{Map, Material};
use crate::motion::{Body, State};
use crate::rect::Rect;

/// Floors are listed by their height, in steps of this many pixels.
const HEIGHT_STEP: f64 = 1e-3;

#[derive(Debug, Default)]
pub(super) struct Finder {
    /// Each list is from left to right.
    floors: FxHashMap<i64, Vec<(Segment, SiteId)>>,
    slopes: Vec<(Segment, SiteId)>,
    widest_slope: f64,
    /// Ladders and moving platforms, by their numbers.
    pieces: FxHashMap<u32, SiteId>,
}

impl Finder {
    pub fn add_ground(&mut self, site: SiteId, segment: Segment) {
        if segment.is_level() {
            self.floors.entry(row_of(segment.left.y)).or_default().push((segment, site));
        } else {
            self.slopes.push((segment, site));
            self.widest_slope = self.widest_slope.max(segment.area().width());
        }
    }

    pub fn add_piece(&mut self, site: SiteId, number: u32) {
        self.pieces.insert(number, site);
    }

    /// Once all the ground is added.
    pub fn sort(&mut self) {
        for list in self.floors.values_mut().chain([&mut self.slopes]) {
            list.sort_by(|(a, _), (b, _)| a.left.x.total_cmp(&b.left.x));
        }
    }

    pub fn foothold_of(&self, body: &Body, map: &Map) -> Option<SiteId> {
        match (body.state(), body.riding) {
            (State::Grounded, Some(number)) => self.pieces.get(&number).copied(),
            (State::Grounded, None) => self.ground_under(body),
            (State::Climbing, _) => {
                let ladders = map.pieces_near(&Rect::point(body.position), &[Material::Ladder]);
                self.pieces.get(ladders.first()?).copied()
            }
            _ => None,
        }
    }

    fn ground_under(&self, body: &Body) -> Option<SiteId> {
        let position = body.position;
        let floors = self.floors.get(&row_of(position.y)).map_or(&[][..], Vec::as_slice);
        let floor = floors.get(floors.partition_point(|(floor, _)| floor.right.x < position.x));
        let first_slope = self.slopes.partition_point(|(slope, _)| slope.left.x < position.x - self.widest_slope);
        let slopes = self.slopes[first_slope..].iter().take_while(|(slope, _)| slope.left.x <= position.x);
        floor.into_iter().chain(slopes).find(|(segment, _)| segment.holds(position)).map(|&(_, site)| site)
    }
}

fn row_of(y: f64) -> i64 {
    (y / HEIGHT_STEP).round() as i64
}
