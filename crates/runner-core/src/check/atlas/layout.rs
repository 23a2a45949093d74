//! The rooms of a level, and where its sites lie in them.

use super::gather::Mark;
use super::rooms::{Room, rooms, touching};
use super::site::{Site, SiteId, SiteKind};
use crate::check::slice::Slice;
use crate::limits;
use crate::motion::Physics;
use crate::rect::Rect;

/// Further than any flight goes, in pixels.
const FAR: f64 = 100.0 * limits::COORDINATE;

/// A part of a site. A player who can touch any of it is taken to get to all of it.
#[derive(Debug)]
pub(super) struct Berth {
    pub site: SiteId,
    pub area: Rect,
    pub rooms: Vec<u32>,
}

#[derive(Debug)]
pub(super) struct Layout {
    pub rooms: Vec<Room>,
    /// Those of the start come first.
    pub berths: Vec<Berth>,
    /// For each room, the berths in it.
    pub berths_in: Vec<Vec<u32>>,
}

impl Layout {
    /// `lowest` is the bottom of the lowest ground. `None` if it takes more than `slice` allows.
    pub async fn new(
        sites: &[Site],
        marks: &[Mark],
        obstacles: &[Rect],
        lowest: f64,
        physics: &Physics,
        slice: &mut Slice,
    ) -> Option<Self> {
        // A fall kills at the end of a tick, and the first tick is played wherever the start is.
        let bottom = (lowest - physics.size.y).min(sites[0].area.bottom) - physics.fastest().y - 1.0;
        let rooms = rooms(Rect { left: -1.0, right: FAR, bottom, top: FAR }, obstacles, slice).await?;
        let areas: Vec<_> = marks.iter().map(|mark| mark.area).collect();
        let pairs = touching(&rooms, &areas, slice).await?;

        let mut layout = Self { berths_in: vec![Vec::new(); rooms.len()], rooms, berths: Vec::new() };
        for of_one_mark in pairs.chunk_by(|(_, a), (_, b)| a == b) {
            let Mark { site, area } = marks[of_one_mark[0].1 as usize];
            let rooms = of_one_mark.iter().map(|&(room, _)| room);
            // Only ground has been cut wherever something is in the way.
            if matches!(sites[site.index()].kind, SiteKind::Ground(_)) {
                layout.add(Berth { site, area, rooms: rooms.collect() });
            } else {
                for room in rooms {
                    layout.add(Berth { site, area: area.common(&layout.rooms[room as usize].area), rooms: vec![room] });
                }
            }
            slice.spend(of_one_mark.len());
            slice.pause().await;
        }
        Some(layout)
    }

    fn add(&mut self, berth: Berth) {
        for &room in &berth.rooms {
            self.berths_in[room as usize].push(self.berths.len() as u32);
        }
        self.berths.push(berth);
    }

    pub fn berths_of_the_start(&self) -> impl Iterator<Item = u32> {
        0..self.berths.partition_point(|berth| berth.site == SiteId::START) as u32
    }
}
