//! A course as JSON.

use runner_core::{CoinArc, District, Feature, Rect, Target};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Listing;

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("platforms", &Streamed(|| self.platforms()))?;
        object.serialize_entry("jumps", &Streamed(|| self.jumps()))?;
        object.serialize_entry("hazards", &Streamed(|| self.hazards()))?;
        object.serialize_entry("obstacles", &Streamed(|| self.obstacles()))?;
        object.serialize_entry("highRoad", &Streamed(|| self.high_road()))?;
        object.serialize_entry("coins", &Streamed(|| self.coins()))?;
        object.serialize_entry("districts", &Streamed(|| self.districts()))?;
        object.serialize_entry("numbers", &Streamed(|| self.numbers()))?;
        object.end()
    }
}

/// A list whose items are made one at a time, as they are written.
struct Streamed<F>(F);

impl<F, I> Serialize for Streamed<F>
where
    F: Fn() -> I,
    I: Iterator<Item: Serialize>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(make_items) = self;
        serializer.collect_seq(make_items())
    }
}

impl Listing {
    fn platforms(&self) -> impl Iterator<Item = Platform> {
        let platforms = self.sections().map(|section| section.platform);
        platforms.map(|platform| Platform { left: platform.left, right: platform.right, top: platform.top })
    }

    fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.features(Target::is_demanded).map(|feature| feature.jump)
    }

    fn hazards(&self) -> impl Iterator<Item = Area> {
        self.features(|target| target == Target::Hazard).map(|feature| feature.area)
    }

    fn numbers(&self) -> impl Iterator<Item = ListedFeature> {
        self.features(|target| !target.is_demanded())
    }

    fn obstacles(&self) -> impl Iterator<Item = Obstacle> {
        self.sections().enumerate().flat_map(move |(platform, section)| {
            section.all_obstacles().into_iter().map(move |obstacle| Obstacle {
                kind: obstacle.kind.name(),
                tick: self.tick_of(&obstacle),
                area: obstacle.area.into(),
                platform,
                spikes: obstacle.spikes().iter().map(|&spikes| spikes.into()).collect(),
            })
        })
    }

    fn high_road(&self) -> impl Iterator<Item = Jump> {
        self.sections().enumerate().flat_map(|(platform, section)| {
            let jumps = section.high_road().iter().filter_map(|feature| ListedFeature::new(feature, platform));
            jumps.map(|feature| feature.jump).collect::<Vec<_>>()
        })
    }

    fn coins(&self) -> impl Iterator<Item = Coin> {
        self.sections().flat_map(|section| section.coins().to_vec()).filter_map(|coin| {
            let CoinArc { press_tick, hold_ticks, .. } = coin.arc?;
            Some(Coin { area: coin.area.into(), press_tick, hold_ticks })
        })
    }

    fn districts(&self) -> impl Iterator<Item = ListedDistrict> {
        self.sections().enumerate().filter_map(|(platform, section)| {
            let x = if platform == 0 { 0.0 } else { section.gate()? };
            Some(ListedDistrict { name: section.district().map(District::name)?, tick: self.setup.tick_at(x)?, x })
        })
    }

    fn features(&self, is_wanted: fn(Target) -> bool) -> impl Iterator<Item = ListedFeature> {
        self.sections().enumerate().flat_map(move |(platform, section)| {
            let wanted = section.features.into_iter().filter(move |feature| is_wanted(feature.target));
            wanted.filter_map(move |feature| ListedFeature::new(&feature, platform))
        })
    }
}

#[derive(Serialize)]
struct Platform {
    left: f64,
    right: f64,
    top: f64,
}

#[derive(Serialize)]
struct Obstacle {
    kind: &'static str,
    tick: u64,
    #[serde(flatten)]
    area: Area,
    platform: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    spikes: Vec<Area>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Coin {
    #[serde(flatten)]
    area: Area,
    press_tick: u64,
    hold_ticks: u64,
}

#[derive(Serialize)]
struct ListedDistrict {
    name: &'static str,
    tick: u64,
    x: f64,
}

#[derive(Serialize)]
struct ListedFeature {
    #[serde(flatten)]
    area: Area,
    #[serde(flatten)]
    jump: Jump,
}

impl ListedFeature {
    /// `None` for a feature that has no window.
    fn new(feature: &Feature, platform: usize) -> Option<Self> {
        let window = feature.window?;
        let jump = Jump {
            first_tick: window.first_tick,
            last_tick: window.last_tick,
            hold_ticks: window.hold_ticks,
            platform,
            target: feature.target.name(),
        };
        Some(Self { area: feature.area.into(), jump })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Jump {
    first_tick: u64,
    last_tick: u64,
    hold_ticks: u64,
    /// The index of the platform that it starts from.
    platform: usize,
    target: &'static str,
}

#[derive(Serialize)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl From<Rect> for Area {
    fn from(area: Rect) -> Self {
        Self { x: area.left, y: area.bottom, width: area.width(), height: area.height() }
    }
}
