//! What the ninja wears. It changes no rule, and no collision box.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::geometry::swollen;
use super::ninja::Paint;
use super::palette::{CREAM, CRYSTALS, GOLD, INK, LIME, faded, hex};
use crate::picture::Picture;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum Outfit {
    #[default]
    Midnight,
    Bamboo,
    Wanderer,
    Fox,
    Snow,
    Samurai,
    Blossom,
    Emperor,
}

#[derive(Debug, Clone, Copy)]
pub enum Hat {
    Straw,
    Ears,
    Horns,
    Crown,
}

impl Outfit {
    pub const ALL: &[Outfit] = Self::VARIANTS;

    /// The settings hold it, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Midnight => "Midnight",
            Self::Bamboo => "Bamboo",
            Self::Wanderer => "Wanderer",
            Self::Fox => "Fox",
            Self::Snow => "Snow",
            Self::Samurai => "Samurai",
            Self::Blossom => "Blossom",
            Self::Emperor => "Emperor",
        }
    }

    /// How many missions unlock it.
    pub fn price(self) -> usize {
        match self {
            Self::Midnight => 0,
            Self::Bamboo => 1,
            Self::Wanderer => 3,
            Self::Fox => 6,
            Self::Snow => 10,
            Self::Samurai => 14,
            Self::Blossom => 19,
            Self::Emperor => 24,
        }
    }

    /// No outfit is red, as that is the colour of what kills.
    pub(super) fn paint(self) -> Paint {
        let (suit, outline, scarf, hat) = match self {
            Self::Midnight => return Paint::PLAYER,
            Self::Bamboo => (0x14472e, CREAM, LIME, None),
            Self::Wanderer => (0x3b2a20, CREAM, GOLD, Some(Hat::Straw)),
            Self::Fox => (0xe07a22, CREAM, CREAM, Some(Hat::Ears)),
            Self::Snow => (0xdbe7f7, INK, hex(0x3d8bff), None),
            Self::Samurai => (0x2b2f38, CREAM, CRYSTALS[1], Some(Hat::Horns)),
            Self::Blossom => (0xf59ac4, INK, hex(0x7a3fd1), Some(Hat::Straw)),
            Self::Emperor => (0x45208a, GOLD, GOLD, Some(Hat::Crown)),
        };
        Paint { suit: hex(suit), outline, scarf, hat, belt: None }
    }

    /// Its head and scarf, within `radius` of `center`.
    pub fn draw_badge(self, picture: &mut Picture, center: Vec2, radius: f32) {
        let paint = self.paint();
        let at = |point: Vec2| center + vec2(point.x, 1.0 - point.y) * radius / 12.0;
        picture.disc(at(Vec2::ZERO), 0.82 * radius, CREAM);
        picture.disc(at(Vec2::ZERO), 0.7 * radius, paint.suit);
        picture.capsule(at(vec2(1.0, 0.8)), at(vec2(6.0, 0.2)), 0.36 * radius, CREAM);
        picture.capsule(at(vec2(-9.0, -8.0)), at(vec2(6.0, -8.5)), 0.36 * radius, paint.scarf);
        if let Some(hat) = paint.hat {
            hat.draw(picture, &at, paint);
        }
    }
}

impl Hat {
    /// `at` places a point that is given from the middle of the head, with y up.
    pub(super) fn draw(self, picture: &mut Picture, at: &impl Fn(Vec2) -> Vec2, paint: Paint) {
        let (triangles, color): (&[[(f32, f32); 3]], _) = match self {
            Self::Straw => (&[[(-15.0, 4.5), (0.0, 13.5), (15.0, 4.5)]], hex(0xe8c878)),
            Self::Ears => {
                (&[[(-8.0, 4.0), (-7.0, 16.0), (-1.0, 8.0)], [(0.0, 8.0), (5.0, 16.0), (7.5, 4.0)]], paint.suit)
            }
            Self::Horns => (&[[(0.0, 6.0), (-8.0, 17.0), (3.0, 8.5)], [(2.0, 8.5), (12.0, 16.0), (5.0, 6.0)]], GOLD),
            Self::Crown => (
                &[
                    [(-7.0, 6.0), (-8.0, 15.0), (0.0, 7.0)],
                    [(-4.0, 7.0), (0.0, 17.0), (4.0, 7.0)],
                    [(0.0, 7.0), (8.0, 15.0), (7.0, 6.0)],
                ],
                GOLD,
            ),
        };
        for (color, swell) in [(faded(INK, 0.9), 1.6), (color, 0.0)] {
            for triangle in triangles {
                let corners = triangle.map(Vec2::from);
                let middle = (corners[0] + corners[1] + corners[2]) / 3.0;
                picture.polygon(&corners.map(|corner| at(swollen(corner, middle, swell))), color);
            }
        }
    }
}
