//! Puts a tuning's values in place of a template's.

use runner_core::{Key, Tuning};

/// The start of a line that declares a value which a designer may set, in GDScript and in C#.
const DECLARATIONS: [&str; 2] = ["@export var ", "public "];
/// Enough for any key, and too few to show the rounding of one that was worked out from others.
const DECIMALS: usize = 10;

pub fn filled_in(template: &str, tuning: &Tuning) -> String {
    let mut code = String::new();
    for line in template.lines() {
        match declared(line) {
            Some((key, old)) => {
                let new = number(tuning[key], old.contains('.'));
                code += &line.replace(&format!("= {old}"), &format!("= {new}"));
            }
            None => code += line,
        }
        code.push('\n');
    }
    code
}

/// The key that `line` declares, in whichever spelling its language likes, and the value that it gives.
fn declared(line: &str) -> Option<(Key, &str)> {
    let rest = DECLARATIONS.iter().find_map(|start| line.trim_start().strip_prefix(start))?;
    let (names, value) = rest.split_once(" = ")?;
    let key = Key::named(names.split(':').next()?.split(' ').next_back()?)?;
    Some((key, value.trim_end_matches(';')))
}

fn number(value: f64, has_point: bool) -> String {
    let long = format!("{value:.DECIMALS$}");
    let short = long.trim_end_matches('0');
    match short.strip_suffix('.') {
        Some(whole) if has_point => format!("{whole}.0"),
        Some(whole) => whole.to_owned(),
        None => short.to_owned(),
    }
}

#[test]
fn each_template_has_every_movement_key_but_three_at_its_default() {
    use runner_core::Group;

    let left_out = [Key::ClimbSpeed, Key::DropThrough, Key::CornerCorrection];
    let script = include_str!("../templates/godot/runner_player.gd");
    // In Godot, the size is that of the scene's collision shape.
    let size = [Key::PlayerWidth, Key::PlayerHeight];
    for (template, elsewhere) in [(script, &size[..]), (include_str!("../templates/csharp/RunnerMotion.cs"), &[])] {
        let carried: Vec<_> = template.lines().filter_map(declared).map(|(key, _)| key).collect();
        for key in Group::Jump.keys().chain(Group::Player.keys()).filter(|key| !key.is_derived()) {
            assert_eq!(carried.contains(&key), !left_out.contains(&key) && !elsewhere.contains(&key), "{key}");
        }
        assert!(filled_in(template, &Tuning::default()).lines().eq(template.lines()));
    }
}
