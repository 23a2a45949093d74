//! A tuning as code for another engine. The files in `templates/` work as they are, with the default tuning.
//!
//! This crate serves Runner's own programs, and makes no promise to others.

mod ground;
mod scene;
mod stamp;
mod values;

use runner_core::{DVec2, Key, Level, Material, Tuning, World};

pub use self::stamp::Found;

/// These need Runner's own collisions.
const KEYS_LEFT_OUT: [Key; 2] = [Key::CornerCorrection, Key::DropThrough];
const TEMPLATE_RATE: &str = "physics_ticks_per_second=120";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Godot,
    CSharp,
}

#[derive(Debug, Clone, PartialEq)]
pub struct File {
    pub name: &'static str,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Export {
    /// A name for the folder that holds the files.
    pub name: &'static str,
    pub files: Vec<File>,
    /// What the tuning or the level has that the code does not.
    pub left_out: Vec<String>,
}

impl Export {
    /// Godot's project gets some ground that suits the jump.
    pub fn new(target: Target, tuning: &Tuning) -> Self {
        let ground = ground::for_jump(tuning);
        Self::with_level(target, tuning, &ground, ground.start())
    }

    /// With the tuning of `world`, and for Godot its level, if it has one.
    pub fn of_world(target: Target, world: &World) -> Self {
        let setup = world.setup();
        match setup.level().zip(world.level_start()) {
            Some((level, start)) => Self::with_level(target, setup.tuning(), level, start),
            None => Self::new(target, setup.tuning()),
        }
    }

    fn with_level(target: Target, tuning: &Tuning, level: &Level, start: DVec2) -> Self {
        let (name, files) = match target {
            Target::Godot => ("runner-godot", godot(tuning, &scene::text(level, start, tuning))),
            Target::CSharp => ("runner-csharp", csharp(tuning)),
        };
        let mut left_out: Vec<_> =
            KEYS_LEFT_OUT.iter().filter(|&&key| tuning.is_on(key)).map(|key| key.to_string()).collect();
        if target == Target::Godot && level.count(Material::Ladder) > 0 {
            left_out.push("climbing the level's ladders".to_owned());
        }
        Self { name, files, left_out }
    }
}

fn godot(tuning: &Tuning, scene: &str) -> Vec<File> {
    let player = values::filled_in(include_str!("../templates/godot/runner_player.gd"), tuning);
    let rate = format!("physics_ticks_per_second={}", tuning[Key::TickRate]);
    let project = include_str!("../templates/godot/project.godot").replace(TEMPLATE_RATE, &rate);
    vec![
        File::stamped("runner_player.gd", &player),
        File::stamped("project.godot", &project),
        File::stamped("level.tscn", scene),
        File::stamped("level.gd", include_str!("../templates/godot/level.gd")),
        File::stamped("README.md", include_str!("../templates/godot/README.md")),
    ]
}

fn csharp(tuning: &Tuning) -> Vec<File> {
    let motion = values::filled_in(include_str!("../templates/csharp/RunnerMotion.cs"), tuning);
    vec![
        File::stamped("RunnerMotion.cs", &motion),
        File::stamped("RunnerPlayer.cs", include_str!("../templates/csharp/RunnerPlayer.cs")),
        File::stamped("README.md", include_str!("../templates/csharp/README.md")),
    ]
}
