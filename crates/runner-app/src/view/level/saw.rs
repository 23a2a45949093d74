//! A moving hazard: a chain of teeth that runs round a red plate. A round blade would leave corners that kill unseen,
//! but these teeth reach every edge and corner of the box, whatever its shape.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2};
use runner_core::Rect;

use super::Brush;
use super::shape::corners;
use crate::picture::Picture;
use crate::view::geometry::swollen;
use crate::view::palette::{CREAM, DANGER, INK, mix};

const TOOTH_PITCH: f64 = 10.0;
const LONGEST_TOOTH: f64 = 10.0;
const TEETH_A_SECOND: f32 = 5.0;
const TURNS_A_SECOND: f32 = 1.2;
const LARGEST_HUB: f32 = 24.0;
const OUTLINE: f32 = 1.5;

pub fn draw(picture: &mut Picture, brush: &Brush, rect: &Rect) {
    let lens = &brush.lens;
    let thickness = rect.width().min(rect.height());
    let depth = LONGEST_TOOTH.min(0.2 * thickness);
    let plate = rect.grown(-depth);
    let middle = lens.point(rect.center());
    picture.halo(middle, (1.2 * thickness as f32 + 24.0).min(130.0), DANGER);

    let teeth = teeth(rect, &plate, &lens.view, f64::from((TEETH_A_SECOND * brush.seconds).fract()));
    for tooth in &teeth {
        let [back, tip, front] = tooth.map(|corner| lens.point(corner));
        let center = (back + tip + front) / 3.0;
        picture.polygon(&[back, tip, front].map(|at| swollen(at, center, 2.0 * OUTLINE)), INK);
    }
    for tooth in &teeth {
        picture.polygon(&tooth.map(|corner| lens.point(corner)), CREAM);
    }
    let area = lens.area(&plate);
    picture.rounded(area.grown(OUTLINE), 3.0, INK);
    picture.rounded(area, 2.0, DANGER);
    hub(picture, middle, (0.4 * area.size().min_element()).min(LARGEST_HUB), brush.seconds);
}

/// The back, tip and front of each tooth that may be in `view`. They have gone `shift` of the way from one's place to the next.
fn teeth(rect: &Rect, plate: &Rect, view: &Rect, shift: f64) -> Vec<[DVec2; 3]> {
    let tips = corners(rect);
    let roots = corners(plate);
    let mut teeth = Vec::new();
    for side in 0..4 {
        let from = roots[side];
        let to = roots[(side + 1) % 4];
        let along = (to - from).normalize_or_zero();
        let out = (tips[side] - from).reject_from_normalized(along);
        let count = (from.distance(to) / TOOTH_PITCH).round().max(1.0);
        let [a, _, b, _] = corners(view).map(|corner| (corner - from).dot(along) / from.distance(to) * count);
        for index in (a.min(b) - 2.0).max(-1.0) as i64..(a.max(b) + 1.0).min(count) as i64 {
            // A tooth grows out of one corner, and shrinks into the next.
            let [back, front] = [0.0, 1.0].map(|end| (index as f64 + shift + end).clamp(0.0, count));
            let at = |place: f64| from.lerp(to, place / count);
            if front > back {
                teeth.push([at(back), at(0.2 * back + 0.8 * front) + out * (front - back), at(front)]);
            }
        }
        let half_base = 0.55 * (tips[side] - from).perp() / 2.0_f64.sqrt();
        let root = from - 0.3 * (tips[side] - from);
        teeth.push([root - half_base, tips[side], root + half_base]);
    }
    teeth
}

fn hub(picture: &mut Picture, middle: Vec2, radius: f32, seconds: f32) {
    const BLADES: usize = 3;
    picture.disc(middle, radius, mix(DANGER, INK, 0.75));
    for blade in 0..BLADES {
        let way = Vec2::from_angle(-TAU * (TURNS_A_SECOND * seconds + blade as f32 / BLADES as f32)) * radius;
        picture.polygon(&[middle - 0.3 * way.perp(), middle + 0.95 * way, middle + 0.3 * way.perp()], CREAM);
    }
    picture.disc(middle, 0.2 * radius, INK);
}

#[test]
fn the_teeth_reach_every_corner_of_the_box_and_never_leave_it() {
    let rect = Rect::new(100.0, 50.0, 90.0, 30.0);
    for shift in [0.0, 0.3, 0.9] {
        let points = teeth(&rect, &rect.grown(-7.0), &rect, shift).concat();
        assert!(corners(&rect).iter().all(|corner| points.contains(corner)));
        assert!(points.iter().all(|at| rect.grown(1e-9).overlaps(&Rect::new(at.x, at.y, 0.0, 0.0))));
    }
}
