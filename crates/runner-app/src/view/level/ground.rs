//! Solid boxes and slopes: stone with a bright edge on every open side. Nothing in a backdrop has such an edge.

use glam::Vec2;
use runner_core::{Rises, Scenery};

use super::shape::Shape;
use super::{Brush, pattern, turf};
use crate::picture::{Area, Color, Picture};

/// In the picture's pixels.
const EDGE: f32 = 2.0;

/// Every edge is drawn before any stone, which covers those where shapes meet. So they look like one.
pub fn draw(picture: &mut Picture, brush: &Brush, shapes: &[Shape]) {
    if !brush.is_stark() {
        for shape in shapes {
            match shape.rises {
                Some(rises) => slope_edges(picture, brush, shape, rises),
                None => box_edges(picture, brush.lens.area(&shape.rect), brush.fabric.rim),
            }
        }
    }
    if brush.scenery == Some(Scenery::Hills) {
        for shape in
            shapes.iter().filter(|shape| shape.rect.top < brush.lens.surroundings().top || shape.rises.is_some())
        {
            turf::draw(picture, brush, shape);
        }
    }
    let shown = || shapes.iter().filter(|shape| brush.lens.view.overlaps(&shape.rect));
    for shape in shown() {
        fill(picture, brush, shape);
        pattern::draw(picture, brush, shape);
    }
    for shape in shown() {
        pattern::hang_banners(picture, brush, shape);
    }
}

fn fill(picture: &mut Picture, brush: &Brush, shape: &Shape) {
    if shape.rises.is_none() {
        return picture.rect(brush.lens.area(&shape.rect), brush.fabric.stone);
    }
    let outline = shape.within(&brush.lens.surroundings());
    picture.facet(outline.into_iter().map(|corner| brush.lens.point(corner)), brush.fabric.stone);
    // A facet's edges are hard, so that no seam shows at a join. This smooths the one that is in the open.
    let [from, to] = incline(brush, shape);
    picture.line(from, to, picture.pixel(), brush.fabric.stone);
}

/// The ends of as much of a slope's top as can show.
fn incline(brush: &Brush, shape: &Shape) -> [Vec2; 2] {
    let around = brush.lens.surroundings();
    [around.left, around.right].map(|x| brush.lens.point(shape.top_at(x)))
}

/// In a small window it is still a whole pixel, or it would come and go as the view moves.
fn edge_width(picture: &Picture) -> f32 {
    EDGE.max(picture.pixel())
}

fn slope_edges(picture: &mut Picture, brush: &Brush, shape: &Shape, rises: Rises) {
    let edge = edge_width(picture);
    let rim = brush.fabric.rim;
    let area = brush.lens.area(&shape.rect);
    let upright = if rises == Rises::Right { area.right() } else { area.x - edge };
    picture.rect(Area::new(upright, area.y, edge, area.h + edge), rim);
    picture.rect(Area { y: area.bottom(), h: edge, ..area }, rim);
    let [from, to] = incline(brush, shape);
    picture.capsule(from, to, 2.0 * edge + picture.pixel(), rim);
}

fn box_edges(picture: &mut Picture, area: Area, color: Color) {
    /// Without a GPU every pixel drawn twice costs time, so a box larger than this gets four strips.
    const LARGEST_BACKING: f32 = 70.0;
    let edge = edge_width(picture);
    let outer = area.grown(edge);
    if area.size().min_element() <= LARGEST_BACKING {
        return picture.rect(outer, color);
    }
    picture.rect(Area { h: edge, ..outer }, color);
    picture.rect(Area { y: area.bottom(), h: edge, ..outer }, color);
    picture.rect(Area { w: edge, ..outer }, color);
    picture.rect(Area { x: area.right(), w: edge, ..outer }, color);
}
