//! The tags and attributes of Tiled's files that bear on play.

/// No length or place in a map is larger, and an `i32` holds it.
const LARGEST: f64 = 1e9;

const RENDER_SIZES: &[&str] = &["tile", "grid"];
const FILL_MODES: &[&str] = &["stretch", "preserve-aspect-fit"];
const ALIGNMENTS: &[&str] =
    &["unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Map,
    Tileset,
    Template,
    TileOffset,
    Tile,
    Image,
    TileLayer,
    ObjectLayer,
    ImageLayer,
    Group,
    Object,
    Ellipse,
    Capsule,
    Point,
    Polygon,
    Polyline,
    Text,
    Properties,
    Property,
}

impl Tag {
    pub fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
            Self::TileOffset => "tileoffset",
            Self::Tile => "tile",
            Self::Image => "image",
            Self::TileLayer => "layer",
            Self::ObjectLayer => "objectgroup",
            Self::ImageLayer => "imagelayer",
            Self::Group => "group",
            Self::Object => "object",
            Self::Ellipse => "ellipse",
            Self::Capsule => "capsule",
            Self::Point => "point",
            Self::Polygon => "polygon",
            Self::Polyline => "polyline",
            Self::Text => "text",
            Self::Properties => "properties",
            Self::Property => "property",
        }
    }

    pub fn children(self) -> &'static [Self] {
        use Tag::*;
        match self {
            Map => &[Tileset, TileLayer, ObjectLayer, ImageLayer, Group],
            Group => &[Properties, TileLayer, ObjectLayer, ImageLayer, Group],
            Template => &[Tileset, Object],
            Tileset => &[TileOffset, Tile],
            Tile => &[Properties, Image, ObjectLayer],
            ObjectLayer => &[Properties, Object],
            Object => &[Properties, Ellipse, Capsule, Point, Polygon, Polyline, Text],
            TileLayer | Property => &[Properties],
            Properties => &[Property],
            TileOffset | Image | ImageLayer | Ellipse | Capsule | Point | Polygon | Polyline | Text => &[],
        }
    }

    /// Those that are copied once they are checked.
    pub fn attributes(self) -> &'static [(&'static str, Kind)] {
        use Kind::*;
        match self {
            Self::Map => &[("width", Size), ("height", Size), ("tilewidth", CellSize), ("tileheight", CellSize)],
            Self::Tileset => &[
                ("tilewidth", Size),
                ("tileheight", Size),
                ("tilerendersize", OneOf(RENDER_SIZES)),
                ("fillmode", OneOf(FILL_MODES)),
                ("objectalignment", OneOf(ALIGNMENTS)),
            ],
            Self::TileOffset => &[("x", Shift), ("y", Shift)],
            Self::Tile => &[("id", Size), ("width", Count), ("height", Count)],
            Self::Image => &[("width", Shift), ("height", Shift)],
            Self::TileLayer | Self::ObjectLayer | Self::ImageLayer | Self::Group => {
                &[("name", Words), ("offsetx", Real), ("offsety", Real)]
            }
            Self::Object => &[
                ("name", Words),
                ("gid", Count),
                ("x", Real),
                ("y", Real),
                ("width", Real),
                ("height", Real),
                ("rotation", Real),
            ],
            Self::Polygon | Self::Polyline => &[("points", Points)],
            _ => &[],
        }
    }
}

/// What an attribute holds.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Words,
    OneOf(&'static [&'static str]),
    Real,
    /// Any `u32`, if it is given.
    Count,
    /// A whole number from 0, which must be given.
    Size,
    /// The same from 1.
    CellSize,
    /// A whole number on either side of 0, which is 0 if it is not given.
    Shift,
    Points,
}

impl Kind {
    /// The value as the `tiled` crate takes it. An error is in words that follow the attribute's name.
    pub fn check(self, value: Option<&str>) -> Result<Option<String>, String> {
        let Some(value) = value else {
            return match self {
                Self::Size | Self::CellSize | Self::Points => Err("is missing".to_owned()),
                Self::Shift => Ok(Some("0".to_owned())),
                _ => Ok(None),
            };
        };
        let whole = |least: f64, most: f64| {
            let number = value
                .trim()
                .parse()
                .ok()
                .filter(|number: &f64| (least..=most).contains(number) && number.fract() == 0.0);
            number.map(|number| (number + 0.0).to_string()).ok_or(format!("a whole number from {least} to {most}"))
        };
        let checked = match self {
            Self::Words => Ok(value.to_owned()),
            Self::OneOf(words) if words.contains(&value.trim()) => Ok(value.trim().to_owned()),
            Self::OneOf(words) => Err(format!("one of: {}", words.join(", "))),
            Self::Real => real(value).ok_or(format!("a number from -{LARGEST} to {LARGEST}")),
            Self::Count => whole(0.0, u32::MAX.into()),
            Self::Size => whole(0.0, LARGEST),
            Self::CellSize => whole(1.0, LARGEST),
            Self::Shift => whole(-LARGEST, LARGEST),
            Self::Points => points(value).ok_or("points like 0,0 16,0 16,-16".to_owned()),
        };
        checked.map(Some).map_err(|wanted| format!("is `{value:.40}`, and should be {wanted}"))
    }
}

fn real(text: &str) -> Option<String> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= LARGEST).map(|number| number.to_string())
}

fn points(text: &str) -> Option<String> {
    let point = |pair: &str| pair.split_once(',').and_then(|(x, y)| Some(format!("{},{}", real(x)?, real(y)?)));
    let points: Vec<_> = text.split_whitespace().map(point).collect::<Option<_>>()?;
    // Tiled keeps a polygon whose last corner was removed.
    Some(if points.is_empty() { "0,0".to_owned() } else { points.join(" ") })
}
