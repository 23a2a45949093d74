//! Where Tiled draws a tile and its collision shapes: in a cell, or as an object.

use std::rc::Rc;

use glam::{DAffine2, DVec2};
use tiled::{FillMode, ObjectAlignment, ObjectData, ObjectShape, TileRenderSize, Tileset};

use super::objects::{outline, placement, tags, widened};
use crate::sketch::{Noun, Outline, Tags, Thing};

/// A corner that was placed by hand, this near to its tile's edge as a share of the tile, was meant to be on it.
const NEAR_AN_EDGE: f64 = 1.0 / 32.0;

/// How a tile is turned. Tiled swaps its axes first, and then flips it.
#[derive(Debug, Clone, Copy)]
pub struct Flips {
    pub horizontal: bool,
    pub vertical: bool,
    pub diagonal: bool,
}

impl Flips {
    pub fn of_number(number: u32) -> Self {
        let has = |bit: u32| number & (1 << bit) != 0;
        Self { horizontal: has(31), vertical: has(30), diagonal: has(29) }
    }

    /// What they do to the square from (0, 0) to (1, 1), with y up.
    fn in_a_square(self) -> DAffine2 {
        let steps = [
            (self.diagonal, DAffine2::from_cols(DVec2::NEG_Y, DVec2::NEG_X, DVec2::ONE)),
            (self.horizontal, DAffine2::from_cols(DVec2::NEG_X, DVec2::Y, DVec2::X)),
            (self.vertical, DAffine2::from_cols(DVec2::X, DVec2::NEG_Y, DVec2::Y)),
        ];
        steps.into_iter().filter(|&(is_taken, _)| is_taken).fold(DAffine2::IDENTITY, |so_far, (_, step)| step * so_far)
    }
}

/// A tile of a tileset, before it is placed.
pub struct Tile {
    tags: Rc<Tags>,
    /// In the square from (0, 0) to (1, 1).
    shapes: Vec<(Rc<Tags>, Outline)>,
    /// That of its picture.
    size: DVec2,
    offset: DVec2,
    render_size: TileRenderSize,
    fill: FillMode,
    alignment: ObjectAlignment,
    doubt: Option<&'static str>,
}

impl Tile {
    /// `count` is how many tiles the tileset has, if that is known.
    pub fn of(tileset: &Tileset, id: u32, count: Option<u32>) -> Self {
        let data = tileset.get_tile(id);
        let own_picture =
            data.as_ref().and_then(|data| data.image_rect).filter(|picture| picture.width > 0 && picture.height > 0);
        let size = match own_picture {
            Some(picture) => DVec2::new(picture.width.into(), picture.height.into()),
            None => DVec2::new(tileset.tile_width.into(), tileset.tile_height.into()).max(DVec2::ONE),
        };
        let is_missing = data.is_none() && count.is_some_and(|count| id >= count);
        let mut tile = Self {
            tags: data.as_ref().map(|data| tags("", &data.user_type, &data.properties)).unwrap_or_default().into(),
            shapes: Vec::new(),
            size,
            offset: DVec2::new(tileset.offset_x.into(), -f64::from(tileset.offset_y)),
            render_size: tileset.tile_render_size,
            fill: tileset.fill_mode,
            alignment: tileset.object_alignment,
            doubt: is_missing.then_some("is not in its tileset, and became a plain square"),
        };
        for shape in data.iter().flat_map(|data| &data.collision).flat_map(|layer| layer.object_data()) {
            tile.add_shape(shape);
        }
        tile
    }

    fn add_shape(&mut self, shape: &ObjectData) {
        let mut drawn = outline(shape).moved(DAffine2::from_translation(DVec2::new(0.0, self.size.y)));
        // A point or a text marks a spot on a tile, and is no shape of it.
        if matches!(drawn, Outline::Point(_) | Outline::Writing(_)) {
            return;
        }
        let corners = drawn.corners();
        let pulled: Vec<_> = corners
            .iter()
            .map(|corner| DVec2::new(pulled(corner.x, self.size.x), pulled(corner.y, self.size.y)))
            .collect();
        if pulled != corners && !matches!(drawn, Outline::Round(_)) {
            self.doubt = Some("has a collision shape that nearly meets the tile's edge, and was drawn up to it");
            drawn = if matches!(drawn, Outline::Line(_)) { Outline::Line(pulled) } else { Outline::Polygon(pulled) };
        }
        let in_a_square = drawn.moved(DAffine2::from_scale(self.size.recip()));
        self.shapes.push((tags(&shape.name, &shape.user_type, &shape.properties).into(), in_a_square));
    }

    /// What a copy of it costs, in items.
    pub fn cost(&self) -> usize {
        const OF_A_THING: usize = 6;
        let of_shapes: usize =
            self.shapes.iter().map(|(tags, outline)| tags.properties.len() + outline.corners().len()).sum();
        OF_A_THING + self.tags.properties.len() + of_shapes
    }

    /// In a cell of this size, whose bottom-left corner is at (0, 0). A larger tile reaches up and to the right.
    pub fn in_cell(&self, flips: Flips, cell: DVec2) -> Thing {
        let room = if self.render_size == TileRenderSize::Grid { cell } else { self.size };
        self.drawn(Noun::Tile, room, flips, DAffine2::IDENTITY)
    }

    pub fn as_object(&self, object: &ObjectData, flips: Flips) -> Thing {
        let room = match object.shape {
            ObjectShape::Rect { width, height } if width != 0.0 && height != 0.0 => {
                DVec2::new(widened(width), widened(height))
            }
            _ => self.size,
        };
        let anchored = placement(object) * DAffine2::from_translation(-anchor(self.alignment) * room);
        let mut thing = self.drawn(Noun::Object, room, flips, anchored);
        thing.tags.insert(0, tags(&object.name, &object.user_type, &object.properties).into());
        thing
    }

    /// Fitted into `room`, whose bottom-left corner `placed` then takes to where it goes.
    fn drawn(&self, noun: Noun, room: DVec2, flips: Flips, placed: DAffine2) -> Thing {
        let mut stretch = room / self.size;
        if self.fill == FillMode::PreserveAspectFit {
            stretch = DVec2::splat(stretch.min_element());
        }
        let turned = |size: DVec2| if flips.diagonal { DVec2::new(size.y, size.x) } else { size };
        let size = turned(self.size * stretch);
        let bottom_left = self.offset * stretch + (turned(room) - size) / 2.0;
        let frame = placed * DAffine2::from_translation(bottom_left) * DAffine2::from_scale(size) * flips.in_a_square();
        Thing {
            noun,
            tags: vec![self.tags.clone()],
            outline: Outline::Rectangle(frame),
            shapes: self.shapes.iter().map(|(tags, outline)| (tags.clone(), outline.moved(frame))).collect(),
            doubt: self.doubt,
        }
    }
}

/// A whole number of pixels is no slip of the hand.
fn pulled(place: f64, size: f64) -> f64 {
    let is_near = |edge: &f64| (place - edge).abs() <= size * NEAR_AN_EDGE && place.fract() != 0.0;
    [0.0, size].into_iter().find(is_near).unwrap_or(place)
}

/// The point of a tile object that is at its x and y, in the square from (0, 0) to (1, 1).
fn anchor(alignment: ObjectAlignment) -> DVec2 {
    use ObjectAlignment::*;
    let x = match alignment {
        Unspecified | TopLeft | Left | BottomLeft => 0.0,
        Top | Center | Bottom => 0.5,
        TopRight | Right | BottomRight => 1.0,
    };
    let y = match alignment {
        Unspecified | BottomLeft | Bottom | BottomRight => 0.0,
        Left | Center | Right => 0.5,
        TopLeft | Top | TopRight => 1.0,
    };
    DVec2::new(x, y)
}
