//! Keeps words off the player, and off each other. What has a fixed place fades; the rest moves.

use std::cmp::Reverse;

use glam::{Vec2, vec2};

use crate::layout::Layout;
use crate::picture::{Area, Part, Picture};

/// How much is left of what lies over the player.
pub const FAINTEST: f32 = 0.15;
/// Fading starts this far from the player, and what moves keeps this far off, in the overlay's units.
const BERTH: f32 = 24.0;
/// Between what has moved and its neighbour, or the screen's edge, in the overlay's units.
const GAP: f32 = 14.0;

/// Where the player is.
#[derive(Debug, Clone, Copy)]
pub struct Whereabouts {
    pub body: Area,
    /// The body, down or up to where it last stood. Words that keep off this do not hop with every jump.
    pub leap: Area,
}

/// The room on the screen in one frame, in the window's pixels.
pub struct Clearance {
    screen: Area,
    /// Pixels to a unit of the overlay.
    scale: f32,
    player: Option<Whereabouts>,
    taken: Vec<Area>,
}

impl Clearance {
    /// `player` is in the view's units, and `None` if it may be covered.
    pub fn new(layout: &Layout, player: Option<Whereabouts>) -> Self {
        let in_window = |area: Area| layout.view.area_in_window(area);
        Self {
            screen: layout.overlay.pixels(),
            scale: layout.overlay.scale,
            player: player.map(|player| Whereabouts { body: in_window(player.body), leap: in_window(player.leap) }),
            taken: Vec::new(),
        }
    }

    /// Draws what fades as the player nears, and which later words may cover.
    pub fn fade(&self, picture: &mut Picture, draw: impl FnOnce(&mut Picture)) {
        let mut part = picture.part(draw);
        if let Some(area) = part.bounds() {
            self.fade_near_player(&mut part, area);
        }
    }

    /// Like [`Self::fade`], and later words keep off it.
    pub fn reserve(&mut self, picture: &mut Picture, draw: impl FnOnce(&mut Picture)) {
        let mut part = picture.part(draw);
        if let Some(area) = part.bounds() {
            self.fade_near_player(&mut part, area);
            self.taken.push(area);
        }
    }

    /// Draws what moves if it is in the way. It fades only if no place is clear of the player.
    pub fn place(&mut self, picture: &mut Picture, draw: impl FnOnce(&mut Picture)) {
        let mut part = picture.part(draw);
        let Some(usual) = part.bounds() else { return };
        let area = self.places(usual).into_iter().min_by_key(|place| self.harm(place)).unwrap_or(usual);
        part.shift(area.top_left() - usual.top_left());
        if self.player.is_some_and(|player| player.body.overlaps(&area)) {
            part.fade(FAINTEST);
        }
        self.taken.push(area);
    }

    fn fade_near_player(&self, part: &mut Part, area: Area) {
        let Some(player) = self.player else { return };
        let apart = (player.body.center() - area.center()).abs() - (player.body.size() + area.size()) / 2.0;
        let share = apart.max(Vec2::ZERO).length() / (BERTH * self.scale);
        if share < 1.0 {
            part.fade(FAINTEST + (1.0 - FAINTEST) * share);
        }
    }

    /// Where something could go, the best first: its own row, the top, under other words, and the bottom.
    fn places(&self, usual: Area) -> Vec<Area> {
        let gap = GAP * self.scale;
        let lowest = self.screen.bottom() - gap - usual.h;
        let under_others = self.taken.iter().map(|area| area.bottom() + gap);
        let other_rows = [self.screen.y + gap].into_iter().chain(under_others).chain([lowest]);
        let rows = [usual.y].into_iter().chain(other_rows.filter(|y| (self.screen.y..=lowest).contains(y)));
        let mirrored = self.screen.x + self.screen.right() - usual.right();
        rows.flat_map(|y| [usual.x, mirrored].map(|x| Area::at(vec2(x, y), usual.size()))).collect()
    }

    fn harm(&self, place: &Area) -> Harm {
        Harm {
            hides_player: self.player.is_some_and(|player| player.body.overlaps(place)),
            hides_words: self.taken.iter().position(|area| area.overlaps(place)).map(Reverse),
            crowds_player: self.player.is_some_and(|player| player.leap.grown(BERTH * self.scale).overlaps(place)),
        }
    }
}

/// What something would cover in one place, the worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    hides_player: bool,
    /// The first of those drawn that it would cover. The earlier that is, the more it matters.
    hides_words: Option<Reverse<usize>>,
    crowds_player: bool,
}
