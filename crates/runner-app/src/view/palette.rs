//! Every colour in the game, but those of outfits.

use runner_core::{Belt, District, Medal, Scenery, State};

use crate::picture::Color;

pub(super) const fn hex(rgb: u32) -> Color {
    Color::new((rgb >> 16) as f32 / 255.0, (rgb >> 8 & 255) as f32 / 255.0, (rgb & 255) as f32 / 255.0, 1.0)
}

pub const INK: Color = hex(0x120d1f);
pub const WALL: Color = hex(0x1d1630);
pub const TILE: Color = hex(0x3a2c55);
pub const STONE: Color = hex(0x211936);
pub const BRICK: Color = hex(0x30254b);
pub const SUIT: Color = hex(0x161c3c);
pub const CREAM: Color = hex(0xfff2d9);
pub const MIST: Color = hex(0xc9b8dc);
pub const GREY: Color = hex(0xa0a0a0);
pub const GOLD: Color = hex(0xffc45c);
pub const SCARF: Color = hex(0x2ee6c5);
pub const RUST: Color = hex(0xb5622b);
pub const RIBBON: Color = hex(0x5b7cf0);
/// Only what kills, and what is wrong, is this colour.
pub const DANGER: Color = hex(0xff3d54);

pub const LIME: Color = hex(0xa6f05a);
const GRASS: Color = hex(0x4f9e5c);
pub const FLAME: Color = hex(0xff9c45);
pub const TIMBER: Color = hex(0x9a6238);
pub const BANNER: Color = hex(0x6a3fb0);
pub const CRYSTALS: [Color; 2] = [hex(0x62c8ff), hex(0xb98cff)];
/// Of whatever stands for the running jump, in the world and in the panels.
pub const RUNNING_COLOR: Color = Color::new(1.0, 0.62, 0.5, 1.0);
pub const GLASS: Color = hex(0xaee6ff);
pub const PETAL: Color = hex(0xffc2dc);
pub const SNOW: Color = hex(0xeef4ff);
pub const CAVE_ROOF: Color = hex(0x0b1724);
pub const CAVE: Color = hex(0x1a3a4a);
pub const CAVE_DEPTHS: Color = hex(0x265a66);

pub fn belt_color(belt: Belt) -> Color {
    hex(match belt {
        Belt::White => 0xffffff,
        Belt::Yellow => 0xffe23d,
        Belt::Orange => 0xff8c1a,
        Belt::Green => 0x3dcc4f,
        Belt::Blue => 0x3d8bff,
        Belt::Purple => 0xa64dff,
        Belt::Brown => 0x8c5226,
        _ => 0x000000,
    })
}

/// What a level's parts are made of.
#[derive(Debug, Clone, Copy)]
pub struct Fabric {
    pub stone: Color,
    /// The palest of the stone's pattern.
    pub grain: Color,
    /// Each edge that stops the player.
    pub rim: Color,
    pub plank: Color,
    pub ladder: Color,
}

impl Fabric {
    /// For high contrast.
    pub const STARK: Self = Self { stone: MIST, grain: MIST, rim: CREAM, plank: MIST, ladder: CREAM };

    /// The grass of the hills, in the same light as the edges.
    pub fn turf(&self) -> Color {
        mix(GRASS, self.rim, 0.25)
    }

    /// In the hills, the edges catch the colour of the `sky`.
    pub fn of(scenery: Scenery, sky: &Sky) -> Self {
        match scenery {
            Scenery::Mine => Self {
                stone: hex(0x22130f),
                grain: hex(0x4d2f20),
                rim: hex(0xf2b877),
                plank: TIMBER,
                ladder: hex(0xdba468),
            },
            Scenery::Citadel => Self {
                stone: hex(0x1b1c26),
                grain: hex(0x4a4c5c),
                rim: hex(0xdfe9ff),
                plank: hex(0x8a93ad),
                ladder: hex(0xc3cde3),
            },
            _ => Self { stone: STONE, grain: BRICK, rim: sky.rim(), plank: mix(INK, TILE, 0.6), ladder: hex(0xe3d58a) },
        }
    }
}

/// The sky at one time of day, and the haze that the skyline fades into.
#[derive(Debug, Clone, Copy)]
pub struct Sky {
    pub zenith: Color,
    pub middle: Color,
    pub horizon: Color,
    pub city: Color,
    /// 0 at sunset, 1 at night.
    pub night: f32,
}

impl Sky {
    /// The light that catches an edge under it.
    pub fn rim(&self) -> Color {
        mix(self.horizon, CREAM, 0.45)
    }

    pub fn toward(&self, to: &Sky, share: f32) -> Sky {
        Sky {
            zenith: mix(self.zenith, to.zenith, share),
            middle: mix(self.middle, to.middle, share),
            horizon: mix(self.horizon, to.horizon, share),
            city: mix(self.city, to.city, share),
            night: self.night + (to.night - self.night) * share,
        }
    }

    pub fn over(district: District) -> Sky {
        let sky = |[zenith, middle, horizon, city]: [u32; 4], night| Sky {
            zenith: hex(zenith),
            middle: hex(middle),
            horizon: hex(horizon),
            city: hex(city),
            night,
        };
        match district {
            District::Harbour => sky([0x1a3045, 0x3d7085, 0xb5d8c8, 0x1f4254], 0.38),
            District::NightMarket => sky([0x0b0828, 0x3a1a6b, 0xb04ab8, 0x241552], 1.0),
            District::Foundry => sky([0x1f1c24, 0x5c4f50, 0xd9935c, 0x352a2c], 0.3),
            District::Peaks => sky([0x27488a, 0x6f9bd1, 0xd9e6f5, 0x47618f], 0.0),
            _ => SKIES[0],
        }
    }
}

/// What the buildings of a course are made of.
#[derive(Debug, Clone, Copy)]
pub struct Masonry {
    pub wall: Color,
    pub roof: Color,
    /// In a lit window.
    pub lamp: Color,
}

impl Masonry {
    pub fn of(district: Option<District>) -> Self {
        let masonry = |[wall, roof]: [u32; 2], lamp| Self { wall: hex(wall), roof: hex(roof), lamp };
        match district {
            Some(District::Harbour) => masonry([0x10202b, 0x2b505e], hex(0xffe3a1)),
            Some(District::NightMarket) => masonry([0x120d2b, 0x32225c], CRYSTALS[0]),
            Some(District::Foundry) => masonry([0x1a1413, 0x4a403b], FLAME),
            Some(District::Peaks) => masonry([0x1c2540, 0x3c4a70], GOLD),
            _ => Self { wall: WALL, roof: TILE, lamp: GOLD },
        }
    }
}

pub const CITADEL_SKY: Sky =
    Sky { zenith: hex(0x0a0f33), middle: hex(0x2b3688), horizon: hex(0xa06fb8), city: hex(0x1c2260), night: 1.0 };

const SKIES: [Sky; 4] = [
    Sky { zenith: hex(0x352a66), middle: hex(0xc2557e), horizon: hex(0xffb06a), city: hex(0x532f66), night: 0.0 },
    Sky { zenith: hex(0x1d1b4d), middle: hex(0x6f3d8c), horizon: hex(0xf27a86), city: hex(0x3e2b66), night: 0.4 },
    Sky { zenith: hex(0x0c1233), middle: hex(0x24397a), horizon: hex(0x5f8ac2), city: hex(0x252f62), night: 1.0 },
    Sky { zenith: hex(0x28407c), middle: hex(0x8f7fb8), horizon: hex(0xffcfa3), city: hex(0x4a437c), night: 0.3 },
];

/// Dusk, twilight, night and dawn, then round again. `distance` is in art pixels.
pub fn sky_at(distance: f64) -> Sky {
    const PIXELS_PER_SKY: f64 = 16_000.0;
    let place = distance.max(0.0) / PIXELS_PER_SKY;
    let from = SKIES[place as usize % SKIES.len()];
    let to = SKIES[(place as usize + 1) % SKIES.len()];
    from.toward(&to, place.fract() as f32)
}

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let part = |from: f32, to: f32| from + (to - from) * share;
    Color::new(part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a))
}

pub const fn faded(color: Color, opacity: f32) -> Color {
    Color { a: color.a * opacity, ..color }
}

pub fn medal_color(medal: Medal) -> Color {
    match medal {
        Medal::Gold => GOLD,
        Medal::Silver => hex(0xcdd6e4),
        Medal::Bronze => hex(0xd0844c),
    }
}

pub fn state_color(state: State) -> Color {
    match state {
        State::Boosting => GOLD,
        State::Rising => SCARF,
        State::Falling => hex(0x7fb2ff),
        State::Terminal => hex(0xe9a3ff),
        State::Sliding | State::Climbing => hex(0xb6f06a),
        _ => MIST,
    }
}
