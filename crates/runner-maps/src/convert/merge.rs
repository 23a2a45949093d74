//! Joins rectangles that together make a rectangle.

use runner_core::Rect;

use super::polygon::TINY;

/// Which neighbours become one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Joins {
    None,
    /// The top of each row stays a floor.
    Sideways,
    RowsFirst,
    /// A ladder stays one from its foot to its top.
    ColumnsFirst,
}

pub fn merge(mut areas: Vec<Rect>, joins: Joins) -> Vec<Rect> {
    let directions: &[Direction] = match joins {
        Joins::None => &[],
        Joins::Sideways => &[Direction::Sideways],
        Joins::RowsFirst => &[Direction::Sideways, Direction::Upward],
        Joins::ColumnsFirst => &[Direction::Upward, Direction::Sideways],
    };
    for &direction in directions {
        join(&mut areas, direction);
    }
    areas
}

#[derive(Clone, Copy)]
enum Direction {
    Sideways,
    Upward,
}

impl Direction {
    /// The two edges that neighbours must share, and then where it starts and ends along this direction.
    fn edges(self, area: &Rect) -> [f64; 4] {
        match self {
            Self::Sideways => [area.bottom, area.top, area.left, area.right],
            Self::Upward => [area.left, area.right, area.bottom, area.top],
        }
    }
}

fn join(areas: &mut Vec<Rect>, direction: Direction) {
    areas.sort_unstable_by(|a, b| {
        let pairs = direction.edges(a).into_iter().zip(direction.edges(b));
        pairs.map(|(a, b)| a.total_cmp(&b)).find(|order| order.is_ne()).unwrap_or(std::cmp::Ordering::Equal)
    });
    areas.dedup_by(|next, kept| {
        let ([near, far, start, _], [kept_near, kept_far, _, end]) = (direction.edges(next), direction.edges(kept));
        let continues = near == kept_near && far == kept_far && start <= end + TINY;
        if continues {
            *kept = kept.union(next);
        }
        continues
    });
}
