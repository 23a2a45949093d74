//! A level and its player as a Godot scene. Godot's y goes down.

use std::fmt::{self, Display};

use runner_core::{DVec2, Key, Level, Material, Piece, Rect, Rises, Tuning};

/// As in `project.godot`.
const WINDOW_HEIGHT: f64 = 720.0;
/// Just over the steepest slope of a level, which is twice as high as wide.
const STEEPEST_FLOOR_RADIANS: f64 = 1.12;
// Godot's own constants, which a scene file has as numbers.
const PLATFORM_ON_LEAVE_DO_NOTHING: u8 = 2;
const CAMERA_PROCESS_PHYSICS: u8 = 0;

pub fn text(level: &Level, start: DVec2, tuning: &Tuning) -> String {
    Scene { level, start, tuning }.to_string()
}

struct Scene<'a> {
    level: &'a Level,
    start: DVec2,
    tuning: &'a Tuning,
}

impl Display for Scene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, tuning, .. } = *self;
        let size = DVec2::new(tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]);
        let view = tuning[Key::ViewHeight];
        let bounds = level.bounds();
        writeln!(f, "[gd_scene load_steps=4 format=3]\n")?;
        writeln!(f, r#"[ext_resource type="Script" path="res://level.gd" id="level"]"#)?;
        writeln!(f, r#"[ext_resource type="Script" path="res://runner_player.gd" id="player"]"#)?;
        writeln!(f, "\n[sub_resource type=\"RectangleShape2D\" id=\"body\"]\nsize = Vector2({}, {})", size.x, size.y)?;
        writeln!(f, "\n[node name=\"Level\" type=\"Node2D\"]\nscript = ExtResource(\"level\")")?;
        writeln!(f, "lowest_y = {:?}", view - bounds.bottom)?;

        let edge = Rect { left: -view, right: 0.0, bottom: bounds.bottom - view, top: bounds.top + 10.0 * view };
        node(f, "LeftEdge", "StaticBody2D", ".")?;
        writeln!(f, "position = {}", vector(foot_of(&edge)))?;
        outline(f, "LeftEdge", &corners(&edge, None), Material::Solid)?;
        for (number, piece) in level.pieces().iter().enumerate() {
            part(f, number, piece)?;
        }
        self.player(f, size)?;

        node(f, "Hud", "CanvasLayer", ".")?;
        node(f, "Words", "Label", "Hud")?;
        writeln!(f, "offset_left = 16.0\noffset_top = 12.0")?;
        writeln!(f, "text = \"Arrows walk, Space jumps, Shift sprints. R starts again.\"")
    }
}

impl Scene<'_> {
    fn player(&self, f: &mut fmt::Formatter<'_>, size: DVec2) -> fmt::Result {
        let Self { level, start, tuning } = *self;
        let area = Rect::new(start.x, start.y, size.x, size.y);
        node(f, "Player", "CharacterBody2D", ".")?;
        writeln!(f, "position = {}", vector(foot_of(&area)))?;
        // As in Runner, a rider jumps without its platform's speed.
        writeln!(f, "platform_on_leave = {PLATFORM_ON_LEAVE_DO_NOTHING}")?;
        if level.count(Material::Slope) > 0 {
            writeln!(f, "floor_constant_speed = true\nfloor_max_angle = {STEEPEST_FLOOR_RADIANS}")?;
        }
        writeln!(f, "script = ExtResource(\"player\")")?;

        node(f, "Shape", "CollisionShape2D", "Player")?;
        writeln!(f, "position = {}\nshape = SubResource(\"body\")", vector(DVec2::Y * size.y / 2.0))?;
        node(f, "Look", "Polygon2D", "Player")?;
        writeln!(f, "color = Color(0.18, 0.9, 0.77, 1)\npolygon = {}", polygon(&corners(&area, None)))?;
        node(f, "Camera", "Camera2D", "Player")?;
        let zoom = WINDOW_HEIGHT / tuning[Key::ViewHeight];
        writeln!(f, "position = {}", vector(DVec2::Y * tuning[Key::ViewHeight] / 6.0))?;
        writeln!(
            f,
            "zoom = Vector2({zoom}, {zoom})\nprocess_callback = {CAMERA_PROCESS_PHYSICS}\nlimit_left = 0\ndrag_vertical_enabled = true"
        )
    }
}

fn part(f: &mut fmt::Formatter<'_>, number: usize, piece: &Piece) -> fmt::Result {
    let kind = piece.material.name();
    let name = format!("{}{}{number}", kind[..1].to_uppercase(), &kind[1..]);
    if !piece.material.is_ground() {
        writeln!(f, "\n[node name=\"{name}\" type=\"Area2D\" parent=\".\" groups=[\"{kind}\"]]")?;
    } else if piece.patrol().is_some() {
        node(f, &name, "AnimatableBody2D", ".")?;
    } else {
        node(f, &name, "StaticBody2D", ".")?;
    }
    writeln!(f, "position = {}", vector(foot_of(&piece.area)))?;
    if let Some(patrol) = piece.patrol() {
        writeln!(f, "metadata/move_by = {}\nmetadata/period = {:?}", vector(patrol.by), patrol.period_seconds)?;
    }
    if let Some(height) = piece.bounce_height() {
        writeln!(f, "metadata/bounce_height = {height:?}")?;
    }
    outline(f, &name, &corners(&piece.area, piece.rises()), piece.material)
}

/// What a part collides with, and what it looks like.
fn outline(f: &mut fmt::Formatter<'_>, parent: &str, corners: &[DVec2], material: Material) -> fmt::Result {
    node(f, "Shape", "CollisionPolygon2D", parent)?;
    writeln!(f, "polygon = {}", polygon(corners))?;
    if matches!(material, Material::OneWay | Material::Ladder | Material::Spring) {
        writeln!(f, "one_way_collision = true")?;
    }
    node(f, "Look", "Polygon2D", parent)?;
    writeln!(f, "color = Color({})\npolygon = {}", color(material), polygon(corners))
}

fn node(f: &mut fmt::Formatter<'_>, name: &str, class: &str, parent: &str) -> fmt::Result {
    writeln!(f, "\n[node name=\"{name}\" type=\"{class}\" parent=\"{parent}\"]")
}

fn color(material: Material) -> &'static str {
    match material {
        Material::OneWay => "0.62, 0.47, 0.3, 1",
        Material::Ladder => "0.62, 0.47, 0.3, 0.3",
        Material::Hazard => "0.9, 0.2, 0.25, 1",
        Material::Spring => "0.85, 0.3, 0.7, 1",
        Material::Checkpoint => "0.3, 0.7, 0.9, 0.4",
        Material::Coin | Material::Goal => "1, 0.78, 0.3, 0.8",
        _ => "0.33, 0.29, 0.47, 1",
    }
}

/// The middle of its bottom edge, which is each node's origin.
fn foot_of(area: &Rect) -> DVec2 {
    DVec2::new(area.center().x, area.bottom)
}

/// From [`foot_of`].
fn corners(area: &Rect, rises: Option<Rises>) -> Vec<DVec2> {
    let half = area.width() / 2.0;
    let height = area.height();
    let mut corners = vec![DVec2::new(-half, 0.0), DVec2::new(half, 0.0)];
    if rises != Some(Rises::Left) {
        corners.push(DVec2::new(half, height));
    }
    if rises != Some(Rises::Right) {
        corners.push(DVec2::new(-half, height));
    }
    corners
}

fn pair(point: DVec2) -> String {
    // Taking it from zero never gives -0.
    format!("{}, {}", point.x as f32, (0.0 - point.y) as f32)
}

fn vector(point: DVec2) -> String {
    format!("Vector2({})", pair(point))
}

fn polygon(corners: &[DVec2]) -> String {
    let pairs: Vec<_> = corners.iter().copied().map(pair).collect();
    format!("PackedVector2Array({})", pairs.join(", "))
}
