//! The colours of every plot.

use runner_core::check::Leeway;
use runner_core::{Material, State};

pub const INK: &str = "#222";
pub const GRID: &str = "#dcdcdc";
pub const TILE_GRID: &str = "#efefef";
pub const SOLID: &str = "#b9b4c7";
pub const SLOPE: &str = "#a39cb8";
pub const ONE_WAY: &str = "#8c6d46";
pub const HAZARD: &str = "#d7191c";
pub const LADDER: &str = "#a9793a";
pub const SPRING: &str = "#c51b8a";
pub const CHECKPOINT: &str = "#00868b";
pub const COIN: &str = "#ffc61a";
pub const COIN_RIM: &str = "#8a6500";
pub const GOAL: &str = "#f0d000";
pub const NUMBER: &str = GOAL;
pub const WINDOW: &str = "#56b4e9";
pub const REACHED: &str = "#cdebd9";
pub const WALKING: &str = "#555555";
pub const TRAP: &str = "#7b1fa2";
pub const ZONE: &str = "#0072b2";
pub const LOGGED: &str = "#f2b880";
pub const FITTED: &str = ZONE;

/// From dark and warm to light and cool, so that their order shows in grey too.
pub const fn of_leeway(leeway: Leeway) -> &'static str {
    match leeway {
        Leeway::Harsh => "#a50f15",
        Leeway::Tight => "#e66100",
        Leeway::Fair => "#2c7fb8",
        Leeway::Easy => "#35b779",
    }
}

/// These stay apart under the common kinds of colour blindness (Okabe and Ito's, and a violet darker than any).
pub fn of_state(state: State) -> &'static str {
    match state {
        State::Grounded => "#555555",
        State::Boosting => "#e69f00",
        State::Rising => "#009e73",
        State::Falling => "#0072b2",
        State::Sliding => "#56b4e9",
        State::Climbing => "#4b1d91",
        _ => "#cc79a7",
    }
}

pub fn of_material(material: Material) -> &'static str {
    match material {
        Material::OneWay => ONE_WAY,
        Material::Hazard => HAZARD,
        Material::Goal => GOAL,
        _ => SOLID,
    }
}
