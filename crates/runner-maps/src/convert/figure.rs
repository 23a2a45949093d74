//! Turns an outline into the boxes and slopes that come nearest to it.

use glam::DVec2;
use runner_core::import::{Role, STEEPEST, snap};
use runner_core::{Rect, Rises};

use super::merge::{Joins, merge};
use super::polygon::{Strip, TINY, is_level, strips};
use crate::sketch::{Outline, bounds_of};

/// A sloped ceiling has this many steps to a cell's height,
const STEPS_A_CELL: f64 = 4.0;
/// and no more than this to an edge.
const MOST_STEPS: f64 = 32.0;
/// Of a line, in pixels.
const THICKNESS: f64 = 1.0;
/// Of a one-way line, in cells. It only shows.
const PLANK_THICKNESS: f64 = 0.25;
/// Of a coin at a point, in cells.
const COIN_SIZE: f64 = 0.5;

/// What an outline became.
#[derive(Debug, Default)]
pub struct Figure {
    pub boxes: Vec<Rect>,
    pub slopes: Vec<(Rises, Rect)>,
    /// How that differs from the outline, each in words that follow the thing's name.
    pub liberties: Vec<&'static str>,
}

impl Figure {
    /// `cell` is the size of the map's cells. Without a role, it is a zone's.
    pub fn of(outline: &Outline, role: Option<Role>, cell: DVec2) -> Self {
        let mut figure = Self::default();
        let mut corners: Vec<_> = outline.corners().into_iter().map(|corner| corner.map(snap)).collect();
        corners.dedup();
        let bounds = bounds_of(&corners);
        let is_closed = corners.len() > 3 && corners.first() == corners.last();
        match outline {
            Outline::Writing(_) => {}
            _ if role == Some(Role::Start) => figure.boxes.push(bounds),
            _ if bounds.width().max(bounds.height()) < TINY => figure.add_point(bounds.center(), role, cell),
            _ if bounds.width().min(bounds.height()) < TINY => figure.add_line(&corners, role, cell),
            Outline::Line(_) if !is_closed => figure.add_line(&corners, role, cell),
            Outline::Round(_) => figure.add_box(bounds, Some("is round, and became the box around it")),
            _ => figure.add_polygon(&corners, role, cell),
        }
        if role != Some(Role::Start) {
            let has_area = |area: &Rect| area.width().min(area.height()) >= TINY;
            figure.boxes.retain(has_area);
            figure.slopes.retain(|(_, area)| has_area(area));
            figure.boxes = merge(figure.boxes, Joins::Sideways);
        }
        figure
    }

    pub fn is_empty(&self) -> bool {
        self.boxes.is_empty() && self.slopes.is_empty()
    }

    fn add_box(&mut self, area: Rect, liberty: Option<&'static str>) {
        self.boxes.push(area);
        if let Some(liberty) = liberty {
            self.own_up(liberty);
        }
    }

    fn own_up(&mut self, liberty: &'static str) {
        if !self.liberties.contains(&liberty) {
            self.liberties.push(liberty);
        }
    }

    fn add_point(&mut self, at: DVec2, role: Option<Role>, cell: DVec2) {
        match role {
            Some(Role::Solid | Role::OneWay | Role::Ladder) => {}
            Some(Role::Coin) => {
                let size = cell * COIN_SIZE;
                self.add_box(Rect::new(at.x - size.x / 2.0, at.y - size.y / 2.0, size.x, size.y), None);
            }
            _ => {
                let area = Rect::new(at.x - cell.x / 2.0, at.y, cell.x, cell.y);
                self.add_box(area, Some("is a point, and became a box of one tile that stands on it"));
            }
        }
    }

    fn add_line(&mut self, corners: &[DVec2], role: Option<Role>, cell: DVec2) {
        const THIN: Option<&str> = Some("is a line, and became a box 1 px thick");
        match role {
            Some(Role::Solid | Role::OneWay | Role::Hazard) => {}
            Some(Role::Ladder) => {
                return self.add_box(widened(bounds_of(corners), cell.x), Some("is a line, and became one tile wide"));
            }
            _ => return self.add_box(thickened(bounds_of(corners)), Some("is a line, and became the box around it")),
        }
        for ends in corners.windows(2) {
            let area = bounds_of(ends);
            let is_flat = area.height() < TINY;
            if role == Some(Role::OneWay) && is_flat {
                self.add_box(Rect { bottom: area.top - cell.y * PLANK_THICKNESS, ..area }, None);
            } else if is_flat || area.width() < TINY {
                self.add_box(thickened(area), THIN);
            } else if role == Some(Role::Hazard) {
                self.add_box(area, Some("is a sloped line, and became the box around it"));
            } else if is_too_steep(&area) {
                let middle = area.center().x;
                self.add_box(thickened(Rect { left: middle, right: middle, ..area }), Some(TOO_STEEP));
            } else {
                let rises_to_the_right = (ends[1].x > ends[0].x) == (ends[1].y > ends[0].y);
                self.slopes.push((if rises_to_the_right { Rises::Right } else { Rises::Left }, area));
                self.own_up("is a sloped line, and became a solid slope");
            }
        }
    }

    fn add_polygon(&mut self, corners: &[DVec2], role: Option<Role>, cell: DVec2) {
        const BOXED: &str = "has a sloped side, and became the box around it";
        let strips = strips(corners);
        match role {
            Some(Role::Solid) => {
                for strip in strips {
                    self.add_solid(strip, cell);
                }
            }
            Some(Role::OneWay | Role::Hazard) => {
                for strip in strips {
                    self.add_box(strip.bounds(), (!strip.is_a_box()).then_some(BOXED));
                }
            }
            _ => {
                let bounds = bounds_of(corners);
                let fills_its_height =
                    |strip: &Strip| strip.is_a_box() && strip.bounds().height() > bounds.height() - TINY;
                let liberty = "is no rectangle, and became the box around it";
                self.add_box(bounds, (!strips.iter().all(fills_its_height)).then_some(liberty));
            }
        }
    }

    fn add_solid(&mut self, strip: Strip, cell: DVec2) {
        let mut steps = 1.0;
        if !is_level(strip.below) {
            self.own_up("has a sloped ceiling, which became steps");
            steps =
                ((strip.below[1] - strip.below[0]).abs() / cell.y * STEPS_A_CELL - TINY).ceil().clamp(1.0, MOST_STEPS);
        }
        for Strip { left, right, below, above } in strip.slices(steps as usize) {
            let wedge = Rect { left, right, bottom: above[0].min(above[1]), top: above[0].max(above[1]) };
            self.boxes.push(Rect { bottom: (below[0] + below[1]) / 2.0, top: wedge.bottom, ..wedge });
            let middle = wedge.center().x;
            let (rises, high_half) = if above[1] > above[0] {
                (Rises::Right, Rect { left: middle, ..wedge })
            } else {
                (Rises::Left, Rect { right: middle, ..wedge })
            };
            if is_too_steep(&wedge) {
                self.add_box(high_half, Some(TOO_STEEP));
            } else {
                self.slopes.push((rises, wedge));
            }
        }
    }
}

const TOO_STEEP: &str = "has a side too steep to stand on, which became a wall";

fn is_too_steep(slope: &Rect) -> bool {
    slope.height() > STEEPEST * slope.width() + TINY
}

/// A flat line grows downward, so that its top stays where it was drawn.
fn thickened(area: Rect) -> Rect {
    widened(Rect { bottom: area.bottom.min(area.top - THICKNESS), ..area }, THICKNESS)
}

fn widened(area: Rect, width: f64) -> Rect {
    let margin = (width - area.width()).max(0.0) / 2.0;
    Rect { left: area.left - margin, right: area.right + margin, ..area }
}
