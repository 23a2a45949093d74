//! The outline, names and properties of an object.

use glam::{DAffine2, DVec2};
use tiled::{ObjectData, ObjectShape, Properties, PropertyValue};

use crate::sketch::{Outline, Tags, Value};

/// The number as it was written. Plain widening would turn 0.1 into 0.10000000149.
pub fn widened(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

/// With y up.
pub fn point(x: f32, y: f32) -> DVec2 {
    DVec2::new(widened(x), -widened(y))
}

/// From an object's own pixels to its layer's.
pub fn placement(object: &ObjectData) -> DAffine2 {
    let clockwise_degrees = widened(object.rotation).rem_euclid(360.0);
    // A quarter turn must leave edges exactly upright.
    let (sine, cosine) = match clockwise_degrees {
        0.0 => (0.0, 1.0),
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        degrees => libm::sincos(degrees.to_radians()),
    };
    DAffine2::from_cols(DVec2::new(cosine, -sine), DVec2::new(sine, cosine), point(object.x, object.y))
}

/// That of an object that is no tile, in its layer's pixels.
pub fn outline(object: &ObjectData) -> Outline {
    let hanging = |width: f32, height: f32| {
        DAffine2::from_translation(point(0.0, height))
            * DAffine2::from_scale(DVec2::new(widened(width), widened(height)))
    };
    let all = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| point(x, y)).collect();
    let own = match &object.shape {
        &ObjectShape::Rect { width, height } => Outline::Rectangle(hanging(width, height)),
        &ObjectShape::Ellipse { width, height } | &ObjectShape::Capsule { width, height } => {
            Outline::Round(hanging(width, height))
        }
        ObjectShape::Polygon { points } => Outline::Polygon(all(points)),
        ObjectShape::Polyline { points } => Outline::Line(all(points)),
        ObjectShape::Point(..) => Outline::Point(DVec2::ZERO),
        ObjectShape::Text { .. } => Outline::Writing(DVec2::ZERO),
    };
    own.moved(placement(object))
}

pub fn tags(name: &str, class: &str, properties: &Properties) -> Tags {
    let mut properties: Vec<_> = properties.iter().map(|(name, given)| (name.clone(), value(given))).collect();
    // They come in the order of a hash, which is not the same twice.
    properties.sort_by(|(a, _), (b, _)| a.cmp(b));
    Tags { name: name.to_owned(), classes: vec![class.to_owned()], number: None, properties }
}

fn value(given: &PropertyValue) -> Value {
    match given {
        PropertyValue::StringValue(text) => Value::Text(text.clone()),
        PropertyValue::ClassValue { properties, .. } => {
            // Tiled writes only the members that differ from their defaults.
            let axis = |name: &str| properties.get(name).and_then(|member| value(member).number());
            match (axis("x"), axis("y")) {
                (None, None) => Value::Flag(true),
                (x, y) => Value::Pair(DVec2::new(x.unwrap_or(0.0), y.unwrap_or(0.0))),
            }
        }
        _ => Value::Other,
    }
}
