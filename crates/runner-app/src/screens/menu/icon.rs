//! The small pictures in a menu.

use glam::Vec2;
use runner_core::{Belt, Medal};

use crate::picture::Picture;
use crate::view::{Outfit, icons};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Coin,
    Medal(Medal),
    /// A medal that is yet to be won.
    Aim(Medal),
    Mission {
        is_done: bool,
    },
    Outfit(Outfit),
    Lock,
    Belt(Belt),
    Star,
}

impl Icon {
    /// None reaches further from its middle.
    pub(super) const RADIUS: f32 = 14.0;
    const SMALL_RADIUS: f32 = 10.0;

    pub(super) fn draw(self, picture: &mut Picture, center: Vec2) {
        match self {
            Self::Coin => icons::coin(picture, center, Self::SMALL_RADIUS),
            Self::Medal(medal) => icons::medal(picture, center, Self::RADIUS, medal),
            Self::Aim(medal) => icons::medal(picture, center, Self::SMALL_RADIUS, medal),
            Self::Mission { is_done } => icons::tick_box(picture, center, Self::SMALL_RADIUS, is_done),
            Self::Outfit(outfit) => outfit.draw_badge(picture, center, Self::RADIUS),
            Self::Belt(belt) => icons::belt(picture, center, Self::RADIUS, belt),
            Self::Star => icons::star(picture, center, Self::RADIUS),
            Self::Lock => icons::lock(picture, center, Self::SMALL_RADIUS),
        }
    }
}
