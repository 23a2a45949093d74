//! The open space of a level, cut into rectangles that meet side by side.

use super::HAIR;
use crate::check::slice::Slice;
use crate::rect::Rect;

/// Looking at this many rectangles takes about as long as a tick.
const LOOKS_A_TICK: usize = 8;

#[derive(Debug)]
pub(super) struct Room {
    /// Its top and bottom are obstacles, or the edge of the space.
    pub area: Rect,
    /// The rooms that it meets on its left or its right.
    pub doors: Vec<u32>,
}

/// In the order of their left edges; `None` if that takes more than `slice` allows.
///
/// Each obstacle is first made a hair smaller. So a gap that the player just fits is a room like any other.
pub(super) async fn rooms(space: Rect, obstacles: &[Rect], slice: &mut Slice) -> Option<Vec<Room>> {
    let shrunk = obstacles.iter().map(|area| area.common(&space.grown(1.0)).grown(-HAIR));
    let mut waiting: Vec<_> = shrunk.filter(|area| area.overlaps(&space)).collect();
    waiting.sort_unstable_by(|a, b| b.left.total_cmp(&a.left));
    // The obstacles that the sweep is in, from the lowest, and the rooms between them.
    let mut crossed: Vec<Rect> = Vec::new();
    let mut open: Vec<u32> = Vec::new();
    let mut rooms: Vec<Room> = Vec::new();
    let mut x = space.left;
    while x < space.right {
        crossed.retain(|area| area.right > x);
        let first_met = waiting.partition_point(|area| area.left > x);
        if first_met < waiting.len() {
            crossed.extend(waiting.drain(first_met..));
            sort_and_drop_hidden(&mut crossed);
        }
        open = go_on(&mut rooms, &open, &gaps_between(&crossed, Rect { left: x, ..space }));
        let next_edges = crossed.iter().map(|area| area.right).chain(waiting.last().map(|area| area.left));
        x = next_edges.fold(space.right, f64::min);
        for &room in &open {
            rooms[room as usize].area.right = x;
        }
        slice.spend(LOOKS_A_TICK + crossed.len());
        slice.pause_within_budget().await?;
    }
    Some(rooms)
}

/// Sorts them from the lowest. One that lies within another from here on makes no room, and a heap of those would
/// otherwise be looked through at each of their edges.
fn sort_and_drop_hidden(crossed: &mut Vec<Rect>) {
    crossed
        .sort_by(|a, b| a.bottom.total_cmp(&b.bottom).then(b.top.total_cmp(&a.top)).then(b.right.total_cmp(&a.right)));
    crossed.dedup_by(|area, kept| area.top <= kept.top && area.right <= kept.right);
}

/// The parts of `space` at the heights that none of `crossed` has, from the lowest.
fn gaps_between(crossed: &[Rect], space: Rect) -> Vec<Rect> {
    let mut gaps = Vec::new();
    let mut bottom = space.bottom;
    for area in crossed {
        if area.bottom > bottom {
            gaps.push(Rect { bottom, top: area.bottom, ..space });
        }
        bottom = bottom.max(area.top);
    }
    gaps.extend((bottom < space.top).then_some(Rect { bottom, ..space }));
    gaps
}

/// Each of the `open` rooms goes on if it is as high as one of the `gaps`. Any other gap begins a room, with a door from
/// each that ends beside it. Returns the rooms that are then open.
fn go_on(rooms: &mut Vec<Room>, open: &[u32], gaps: &[Rect]) -> Vec<u32> {
    let is_as_high = |a: &Rect, b: &Rect| a.bottom == b.bottom && a.top == b.top;
    let mut now_open = Vec::with_capacity(gaps.len());
    for gap in gaps {
        let first = open.partition_point(|&room| rooms[room as usize].area.top <= gap.bottom);
        let count = open[first..].partition_point(|&room| rooms[room as usize].area.bottom < gap.top);
        match open[first..first + count] {
            [room] if is_as_high(&rooms[room as usize].area, gap) => now_open.push(room),
            ref beside => {
                let new = rooms.len() as u32;
                for &room in beside {
                    rooms[room as usize].doors.push(new);
                }
                rooms.push(Room { area: *gap, doors: beside.to_vec() });
                now_open.push(new);
            }
        }
    }
    now_open
}

/// Each room and each of `areas` that touch, by their indexes, in the order of the areas.
pub(super) async fn touching(rooms: &[Room], areas: &[Rect], slice: &mut Slice) -> Option<Vec<(u32, u32)>> {
    let mut waiting: Vec<u32> = (0..areas.len() as u32).collect();
    waiting.sort_unstable_by(|&a, &b| areas[b as usize].left.total_cmp(&areas[a as usize].left));
    let mut near_rooms: Vec<u32> = Vec::new();
    let mut near_areas: Vec<u32> = Vec::new();
    let mut pairs = Vec::new();
    let mut next_room = 0;
    let is_a_pair = |&(room, area): &(u32, u32)| rooms[room as usize].area.touches(&areas[area as usize]);
    while !waiting.is_empty() || next_room < rooms.len() {
        let room_x = rooms.get(next_room).map_or(f64::INFINITY, |room| room.area.left);
        if let Some(area) = waiting.pop_if(|area| areas[*area as usize].left < room_x) {
            near_rooms.retain(|&room| rooms[room as usize].area.right >= areas[area as usize].left);
            pairs.extend(near_rooms.iter().map(|&room| (room, area)).filter(is_a_pair));
            near_areas.push(area);
            slice.spend(1 + near_rooms.len() / LOOKS_A_TICK);
        } else {
            near_areas.retain(|&area| areas[area as usize].right >= room_x);
            pairs.extend(near_areas.iter().map(|&area| (next_room as u32, area)).filter(is_a_pair));
            near_rooms.push(next_room as u32);
            next_room += 1;
            slice.spend(1 + near_areas.len() / LOOKS_A_TICK);
        }
        slice.pause_within_budget().await?;
    }
    pairs.sort_unstable_by_key(|&(room, area)| (area, room));
    Some(pairs)
}

/// Each span of x, narrower than `widest`, that is the only way up or down between two obstacles.
pub(super) fn slots(rooms: &[Room], widest: f64) -> Vec<(f64, f64)> {
    let is_a_slot = |room: &&Room| {
        let beside = || room.doors.iter().map(|&door| rooms[door as usize].area);
        // A height at which no door opens begins at the bottom, or at the top of a door.
        let mut heights = beside().map(|area| area.top).chain([room.area.bottom]).map(|y| y + HAIR);
        let is_walled = |y: f64| y < room.area.top && !beside().any(|area| (area.bottom..area.top).contains(&y));
        room.area.width() < widest && heights.any(is_walled)
    };
    rooms.iter().filter(is_a_slot).map(|room| (room.area.left + HAIR, room.area.right - HAIR)).collect()
}
