//! Finds the pieces near the player without looking at the rest, however they overlap.
//!
//! It is a k-d tree over the four edges of a piece. Each branch knows the range of each edge in it, so a whole branch
//! can be passed over: because it is far away, or because it lies hidden in a piece that was found already.

use std::ops::{ControlFlow, Range};

use arrayvec::ArrayVec;
use glam::DVec2;
use strum::VariantArray;

use super::{Material, Piece};
use crate::rect::Rect;

/// More than rounding, a hazard's lip or a contact's skin can move an edge, in pixels.
const SLACK: f64 = 1e-4;
/// How many of the last pieces found are tried as covers for the rest.
const COVERS: usize = 8;

#[derive(Debug, Clone, Copy, VariantArray)]
enum Edge {
    Left,
    Right,
    Bottom,
    Top,
}

impl Edge {
    /// Where this edge of `area` is, measured outward.
    fn of(self, area: &Rect) -> f64 {
        match self {
            Self::Left => -area.left,
            Self::Right => area.right,
            Self::Bottom => -area.bottom,
            Self::Top => area.top,
        }
    }
}

/// The range of each edge over some pieces.
#[derive(Debug, Clone, Copy)]
struct Spread {
    outermost: Rect,
    /// Inside out, if the pieces share no point.
    innermost: Rect,
}

impl Spread {
    fn of(area: Rect) -> Self {
        Self { outermost: area, innermost: area }
    }

    fn with(self, area: &Rect) -> Self {
        Self { outermost: self.outermost.union(area), innermost: self.innermost.common(area) }
    }

    fn widest_edge(&self) -> Edge {
        let range = |edge: Edge| edge.of(&self.outermost) - edge.of(&self.innermost);
        let mut widest = Edge::Left;
        for &edge in Edge::VARIANTS {
            if range(edge) > range(widest) {
                widest = edge;
            }
        }
        widest
    }
}

#[derive(Debug, Clone, Copy)]
struct Leaf {
    /// Everywhere that the piece goes.
    area: Rect,
    /// Its index among the level's pieces.
    number: u32,
}

/// Pieces that share a tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Family {
    pub material: Material,
    /// Only a plain piece hides another, or is hidden.
    pub is_plain: bool,
}

impl Family {
    fn of(piece: &Piece) -> Self {
        Self { material: piece.material, is_plain: piece.part.is_plain() }
    }
}

/// The pieces of one family. A branch is a range of entries: its root in the middle, and a branch on each side.
#[derive(Debug)]
struct Tree {
    family: Family,
    entries: Vec<Leaf>,
    /// For each entry, over the branch whose root it is.
    spreads: Vec<Spread>,
}

impl Tree {
    fn new(wanted: Family, pieces: &[Piece]) -> Self {
        let mut entries = Vec::new();
        for piece in pieces {
            if Family::of(piece) == wanted {
                entries.push(Leaf { area: piece.path(), number: piece.number });
            }
        }
        let mut tree = Self { family: wanted, spreads: Vec::with_capacity(entries.len()), entries };
        tree.spreads.resize(tree.entries.len(), Spread::of(Rect::EVERYWHERE));
        tree.arrange(0..tree.entries.len());
        tree
    }

    /// The outer pieces go first, so that a search meets a cover before what it hides.
    fn arrange(&mut self, branch: Range<usize>) {
        let root = branch.start.midpoint(branch.end);
        let entries = &mut self.entries[branch.clone()];
        let Some(first) = entries.first() else { return };
        let spread = entries.iter().fold(Spread::of(first.area), |spread, entry| spread.with(&entry.area));
        let edge = spread.widest_edge();
        entries.select_nth_unstable_by(root - branch.start, |a, b| edge.of(&b.area).total_cmp(&edge.of(&a.area)));
        self.spreads[root] = spread;
        self.arrange(branch.start..root);
        self.arrange(root + 1..branch.end);
    }
}

/// Whether a search lists the pieces that can make no difference to a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Hidden {
    Listed,
    LeftOut,
}

#[derive(Debug)]
pub(super) struct Index {
    trees: Vec<Tree>,
}

impl Index {
    pub fn new(pieces: &[Piece]) -> Self {
        let mut families = Vec::new();
        for family in pieces.iter().map(Family::of) {
            if !families.contains(&family) {
                families.push(family);
            }
        }
        Self { trees: families.into_iter().map(|family| Tree::new(family, pieces)).collect() }
    }

    /// Visits the number of each piece of the `wanted` families that a player of `size` could touch from a position in `area`, and perhaps of
    /// some that it just misses, until `visit` says to stop.
    pub fn search(
        &self,
        area: &Rect,
        size: DVec2,
        wanted: impl Fn(Family) -> bool,
        hidden: Hidden,
        mut visit: impl FnMut(u32) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let area = area.grown(SLACK);
        let touched = Rect { right: area.right + size.x, top: area.top + size.y, ..area };
        let horizon = Rect { left: area.left + size.x, bottom: area.bottom + size.y, ..area };
        for tree in self.trees.iter().filter(|tree| wanted(tree.family)) {
            let mut lookup = Lookup { tree, touched, horizon, hidden, covers: ArrayVec::new() };
            lookup.descend(0..tree.entries.len(), &mut visit)?;
        }
        ControlFlow::Continue(())
    }
}

/// How one edge of some pieces lies against the same edge of a cover.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Lie {
    /// It is past the horizon in all of them, and in the cover.
    OutOfReach,
    Flush,
    /// The player cannot get to it for the cover.
    Behind,
    Exposed,
}

/// One search of one tree.
struct Lookup<'a> {
    tree: &'a Tree,
    /// All that the player could cover.
    touched: Rect,
    /// The player cannot be outside an edge that lies further out than the same edge of this.
    horizon: Rect,
    hidden: Hidden,
    covers: ArrayVec<Rect, COVERS>,
}

impl Lookup<'_> {
    fn descend(&mut self, branch: Range<usize>, visit: &mut impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        let root = branch.start.midpoint(branch.end);
        if branch.is_empty() || !self.is_wanted(&self.tree.spreads[root]) {
            return ControlFlow::Continue(());
        }
        let entry = self.tree.entries[root];
        if self.is_wanted(&Spread::of(entry.area)) {
            visit(entry.number)?;
            self.add_cover(entry.area);
        }
        self.descend(branch.start..root, visit)?;
        self.descend(root + 1..branch.end, visit)
    }

    fn add_cover(&mut self, area: Rect) {
        if self.hidden == Hidden::Listed || !self.tree.family.is_plain {
            return;
        }
        if self.covers.is_full() {
            self.covers.remove(0);
        }
        self.covers.push(area);
    }

    #[inline]
    fn is_wanted(&self, pieces: &Spread) -> bool {
        pieces.outermost.overlaps(&self.touched) && !self.covers.iter().any(|cover| self.hides(cover, pieces))
    }

    /// Whether the player would move just the same with only `cover` as with `pieces` too.
    fn hides(&self, cover: &Rect, pieces: &Spread) -> bool {
        let mut lies = [Lie::Exposed; 4];
        for (lie, edge) in lies.iter_mut().zip([Edge::Left, Edge::Right, Edge::Bottom, Edge::Top]) {
            *lie = self.lie(edge, cover, pieces);
            if *lie == Lie::Exposed {
                return false;
            }
        }
        let [left, right, bottom, top] = lies;
        // Where a wall is shared, the player can be level with a piece's top or bottom, and then it counts.
        if left == Lie::Flush || right == Lie::Flush {
            return top != Lie::Behind && bottom != Lie::Behind;
        }
        // The player can get inside a one-way box, and stand on another there.
        self.tree.family.material != Material::OneWay || top != Lie::Behind
    }

    fn lie(&self, edge: Edge, cover: &Rect, pieces: &Spread) -> Lie {
        let cover = edge.of(cover);
        let outermost = edge.of(&pieces.outermost);
        let innermost = edge.of(&pieces.innermost);
        let horizon = edge.of(&self.horizon);
        if cover > horizon && innermost > horizon {
            Lie::OutOfReach
        } else if outermost == cover && innermost == cover {
            Lie::Flush
        } else if cover > horizon || outermost < cover - SLACK {
            Lie::Behind
        } else {
            Lie::Exposed
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Part;

    const PLAYER: DVec2 = DVec2::new(25.0, 50.0);

    fn found(index: &Index, position: DVec2, hidden: Hidden) -> usize {
        let mut count = 0;
        _ = index.search(
            &Rect::point(position).grown(20.0),
            PLAYER,
            |_| true,
            hidden,
            |_| {
                count += 1;
                ControlFlow::Continue(())
            },
        );
        count
    }

    #[test]
    fn a_few_boxes_stand_for_any_number_that_overlap() {
        const BOXES: u32 = 50_000;
        // Each takes a share from 0 to 1, and has its highest top at y = 1000.
        let heaps: [fn(f64) -> Rect; 5] = [
            |_| Rect::new(0.0, 0.0, 1000.0, 1000.0),
            |share| Rect::new(0.0, 0.0, 1000.0 - 50.0 * share, 1000.0 - 50.0 * share),
            |share| Rect::new(0.0, 0.0, 1000.0, 1000.0).grown(-50.0 * share),
            |share| Rect::new(0.0, 0.0, 400.0 + 600.0 * share, 1000.0),
            |share| Rect::new(1000.0 * share, 0.0, 500.0, 1000.0),
        ];
        for (number, heap) in heaps.into_iter().enumerate() {
            let piece = |index| Piece::new(index, Part::Solid, heap(f64::from(index) / f64::from(BOXES)));
            let index = Index::new(&(0..BOXES).map(piece).collect::<Vec<_>>());
            let on_top = DVec2::new(600.0, 1000.0);
            assert!(found(&index, on_top, Hidden::Listed) > 10_000, "heap {number}");
            let visited = found(&index, on_top, Hidden::LeftOut);
            assert!((1..=20).contains(&visited), "heap {number}: {visited}");
        }
    }
}
