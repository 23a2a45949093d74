//! The space that the player might get to, for a report to name and draw.

use glam::DVec2;

use super::Atlas;
use super::missed::tidy;
use crate::check::slice::Slice;
use crate::rect::Rect;

/// A long level gets wider columns than half the player.
const MOST_COLUMNS: f64 = 4000.0;

/// No keys take the player outside it.
#[derive(Debug)]
pub(in crate::check) struct Outline {
    /// In rows from the bottom.
    pub areas: Vec<Rect>,
    /// To the goal.
    pub nearest: DVec2,
    pub nearest_standing: DVec2,
}

/// A room in upright strips, with the highest that the player might be at each of their edges.
struct Strips {
    room: Rect,
    width: f64,
    heights: Vec<f64>,
}

impl Strips {
    fn new(room: Rect, widest: f64) -> Self {
        let count = (room.width() / widest).ceil().max(1.0);
        Self { room, width: room.width() / count, heights: vec![f64::MIN; count as usize + 1] }
    }

    fn x_of(&self, edge: usize) -> f64 {
        self.room.left + self.width * edge as f64
    }

    /// `highest_at` falls away on both sides of `from`. Returns how many edges it looked at.
    fn raise(&mut self, from: &Rect, highest_at: impl Fn(f64) -> f64) -> usize {
        let middle = (((from.center().x - self.room.left) / self.width) as usize).min(self.heights.len() - 1);
        self.raise_along((0..=middle).rev(), &highest_at)
            + self.raise_along(middle + 1..self.heights.len(), &highest_at)
    }

    /// It stops once the height has fallen out of the room.
    fn raise_along(&mut self, edges: impl Iterator<Item = usize>, highest_at: impl Fn(f64) -> f64) -> usize {
        let mut looks = 0;
        for edge in edges {
            let height = highest_at(self.x_of(edge));
            self.heights[edge] = self.heights[edge].max(height);
            looks += 1;
            if height < self.room.bottom {
                break;
            }
        }
        looks
    }

    /// The upright line at each edge that the player might be on.
    fn lines(&self) -> impl Iterator<Item = Rect> {
        let reached = self.heights.iter().enumerate().filter(|&(_, &top)| top >= self.room.bottom);
        reached.map(|(edge, &top)| Rect { left: self.x_of(edge), right: self.x_of(edge), top, ..self.room })
    }

    /// Those of one height that meet are one.
    fn add_areas(&self, areas: &mut Vec<Rect>) {
        let first = areas.len();
        for (edge, pair) in self.heights.windows(2).enumerate() {
            let strip = Rect { left: self.x_of(edge), right: self.x_of(edge + 1), ..self.room };
            let top = pair[0].max(pair[1]);
            match areas[first..].last_mut() {
                _ if top < strip.bottom => {}
                Some(last) if last.top == top && last.right == strip.left => last.right = strip.right,
                _ => areas.push(Rect { top, ..strip }),
            }
        }
    }
}

impl Atlas {
    pub async fn outline(&self, slice: &mut Slice) -> Outline {
        let start = self.start.body().position;
        let goal = self.goal().map_or(Rect::point(start), |goal| self.site(goal).area);
        let mut outline = Outline { areas: Vec::new(), nearest: start, nearest_standing: start };
        let offer = |nearest: &mut DVec2, point: DVec2| {
            if goal.distance_to(&Rect::point(point)) < goal.distance_to(&Rect::point(*nearest)) {
                *nearest = point;
            }
        };
        for strips in self.strips(slice).await.iter().flatten() {
            strips.add_areas(&mut outline.areas);
            for line in strips.lines() {
                offer(&mut outline.nearest, line.nearest_to(goal.center()).map(tidy));
            }
            slice.spend(strips.heights.len());
            slice.pause().await;
        }
        for site in self.ids().filter(|&site| self.may_reach(site)).map(|site| self.site(site)) {
            if site.is_a_foothold() {
                offer(&mut outline.nearest_standing, site.point_at(goal.left).map(tidy));
            }
        }
        outline.areas.sort_by(|a, b| a.bottom.total_cmp(&b.bottom).then(a.left.total_cmp(&b.left)));
        outline
    }

    /// For each room that might be entered.
    async fn strips(&self, slice: &mut Slice) -> Vec<Option<Strips>> {
        let size = self.start.physics().size;
        // Past the last site, there is nothing to get nearer to.
        let right = self.sites.iter().map(|site| site.area.right).fold(0.0, f64::max) + 4.0 * size.x;
        let widest = (size.x / 2.0).max(right / MOST_COLUMNS);
        let mut all: Vec<Option<Strips>> = self.layout.rooms.iter().map(|_| None).collect();
        let mut flood = self.flood();
        for berth in (0..self.spread.len() as u32).filter(|&berth| self.spread[berth as usize].is_some()) {
            if !self.fill(&mut flood, berth, 0.0, slice).await {
                continue;
            }
            for &room in flood.rooms() {
                let area = self.layout.rooms[room as usize].area;
                let area = Rect { right: area.right.min(right.max(area.left + widest)), ..area };
                let strips = all[room as usize].get_or_insert_with(|| Strips::new(area, widest));
                let highest_at = |x: f64| flood.highest_in(room, &Rect::point(DVec2::X * x));
                slice.spend(strips.raise(&self.layout.berths[berth as usize].area, highest_at));
            }
            slice.pause().await;
        }
        all
    }
}
