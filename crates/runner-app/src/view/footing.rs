//! Where the figure's feet meet a slope. The player's box stands on one by a corner, which leaves its middle in the air.

use runner_core::{Material, Piece, Rect, World};

use super::level::Shape;

/// Room for rounding, as a share of the player's width.
const SLACK: f64 = 1e-3;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Footing {
    /// From the bottom of the box down to the ground under its middle, in the world's pixels.
    pub drop: f64,
    /// How far that ground goes up for each pixel to the right.
    pub gradient: f64,
}

impl Footing {
    /// For a player who stands with its box at `body`.
    pub fn under(world: &World, body: &Rect) -> Self {
        let slack = SLACK * body.width();
        let middle = body.center().x;
        // On the steepest slope, the ground is as far down as the box is wide.
        let below = Rect { top: body.bottom + slack, bottom: body.bottom - body.width() - slack, ..*body };
        let shapes: Vec<_> = world
            .pieces_in(&below)
            .filter(|piece| is_still_floor(piece) && piece.area.overlaps(&below))
            .map(|piece| Shape { rect: piece.area, rises: piece.rises() })
            .collect();
        let on = |shape: &Shape| Self { drop: body.bottom - shape.top_at(middle).y, gradient: shape.gradient() };
        let is_under_middle = |shape: &&Shape| (shape.rect.left..=shape.rect.right).contains(&middle);
        // It sinks no lower than a slope goes, so never off the edge of a box.
        let slopes_beside = shapes.iter().filter(|shape| shape.rises.is_some());
        let lowest_slope = slopes_beside.map(|shape| on(shape).drop).max_by(f64::total_cmp);
        let Some(deepest) = lowest_slope else { return Self::default() };
        let ground = shapes.iter().filter(is_under_middle).map(on).min_by(|a, b| a.drop.total_cmp(&b.drop));
        let Self { drop, gradient } = ground.unwrap_or(Self { drop: deepest, gradient: 0.0 });
        Self { drop: drop.min(deepest).clamp(0.0, body.width()), gradient }
    }
}

fn is_still_floor(piece: &Piece) -> bool {
    let is_floor = matches!(piece.material, Material::Solid | Material::Slope | Material::OneWay | Material::Ladder);
    is_floor && piece.patrol().is_none()
}
