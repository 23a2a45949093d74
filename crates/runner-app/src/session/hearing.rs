//! What a tick sounds like.

use runner_core::{Event, Events, Key, Level, Material, ObstacleKind, Player, Reply, Section, State, World};

use crate::sound::Sound;
use crate::view::Stunt;

/// A tight stop is over sooner than this, and a squeal at every one would wear.
const SHORTEST_HEARD_SKID_SECONDS: f64 = 0.12;
/// From one sound of a climb to the next, and of a run on a slope, in heights of the player.
const RUNG: f64 = 0.64;
const STEP: f64 = 1.2;
/// A moving hazard is heard as it comes within this many pixels, at the default `viewHeight`.
const EARSHOT: f64 = 110.0;
/// On a course, what moves is heard from this far.
const WARNING_DISTANCE: f64 = 700.0;

/// Adds the sounds of the tick that `world` has just played. `before` is the player as that began.
///
/// The cue for a window comes `cue_lead_seconds` early, to be heard as the window opens; `None` is no cue.
pub fn listen(before: &Player, world: &World, events: Events, cue_lead_seconds: Option<f64>, sounds: &mut Vec<Sound>) {
    sounds.extend(events.iter().filter_map(Sound::of));
    if world.setup().level().is_some() && !events.contains(Event::Respawned) {
        sounds.extend(underfoot(before, &world.player()));
        sounds.extend(has_a_hazard_come_near(before, world).then_some(Sound::Saw));
    }
    sounds.extend(warning(before, world));
    let question = world.quiz().and_then(|quiz| quiz.question());
    let is_unanswered = question.is_some_and(|question| question.reply == Reply::Missed);
    if is_unanswered && events.contains(Event::PlayerActionEvaluated) {
        sounds.push(Sound::Wrong);
    }
    if let Some(lead) = cue_lead_seconds {
        let heard_at = world.tick() + (lead * world.setup().tuning()[Key::TickRate]).round() as u64;
        let demanded = world.road().filter(|feature| feature.target.is_demanded());
        if demanded.filter_map(|feature| feature.window).any(|window| window.first_tick == heard_at) {
            sounds.push(Sound::Cue);
        }
    }
}

/// The sound of an obstacle that has just come within [`WARNING_DISTANCE`], or of a roof that has begun to sink.
fn warning(before: &Player, world: &World) -> Option<Sound> {
    let ahead = WARNING_DISTANCE * world.setup().tuning().view_scale();
    let travelled = before.position.x..world.player().position.x;
    world.sections().flat_map(Section::obstacles).find_map(|obstacle| {
        let (sound, lead) = match obstacle.kind {
            ObstacleKind::Birds => (Sound::Caw, ahead),
            ObstacleKind::Barrel | ObstacleKind::Cart => (Sound::Roll, ahead),
            ObstacleKind::SinkingRoof => (Sound::Rumble, 0.0),
            _ => return None,
        };
        travelled.contains(&(obstacle.area.left - lead)).then_some(sound)
    })
}

fn underfoot(before: &Player, now: &Player) -> Option<Sound> {
    let has_passed = |pitch: f64| {
        (before.position / (pitch * now.size.y)).floor().cmpne((now.position / (pitch * now.size.y)).floor())
    };
    match (before.state, now.state) {
        _ if now.is_riding() => (!before.is_riding()).then_some(Sound::Board),
        (State::Climbing, State::Climbing) => has_passed(RUNG).y.then_some(Sound::Rung),
        (State::Grounded, State::Grounded) if !before.is_riding() && before.position.y != now.position.y => {
            has_passed(STEP).x.then_some(Sound::Gravel)
        }
        _ => None,
    }
}

fn has_a_hazard_come_near(before: &Player, world: &World) -> bool {
    if !world.setup().level().is_some_and(Level::has_moving_parts) {
        return false;
    }
    let tuning = world.setup().tuning();
    let [was_heard, is_heard] =
        [before, &world.player()].map(|player| player.area().grown(EARSHOT * tuning.view_scale()));
    let last_tick_seconds = (world.tick() - 1) as f64 / tuning[Key::TickRate];
    world.pieces_in(&is_heard).any(|piece| {
        piece.material == Material::Hazard
            && piece.patrol().is_some()
            && piece.area_at(world.seconds()).overlaps(&is_heard)
            && !piece.area_at(last_tick_seconds).overlaps(&was_heard)
    })
}

/// The sound of a stunt as it begins.
pub fn sound_of(stunt: Stunt) -> Option<Sound> {
    match stunt {
        Stunt::Skid { seconds_left } => (seconds_left >= SHORTEST_HEARD_SKID_SECONDS).then_some(Sound::Skid),
        Stunt::Slide => Some(Sound::Slide),
        Stunt::WallJump => Some(Sound::Kick),
    }
}

#[cfg(test)]
mod tests {
    use runner_core::{Controls, Input, Setup, Tuning};

    use super::*;

    const RIGHT: Input = Input { right: true, ..Input::NONE };

    /// What is heard in two seconds, from x = 100 and this `y`, over a floor whose top is y = 0.
    fn heard(y: f64, parts: &str, controls: impl Into<Controls> + Copy) -> Vec<Sound> {
        let text = format!("start = [100, {y}]\n{parts}\n[[box]]\nx = 0\ny = -50\nwidth = 2000\nheight = 50");
        let tuning = Tuning::default().with(&["walkSpeed=300", "climbSpeed=160", "dropThrough=true"]).unwrap();
        let mut world = World::new(Setup::in_level(tuning, Level::parse("parts.toml", &text).unwrap())).unwrap();
        let mut sounds = Vec::new();
        while world.seconds() < 2.0 {
            let before = world.player();
            let events = world.step_with(controls.into());
            listen(&before, &world, events, None, &mut sounds);
        }
        sounds
    }

    #[test]
    fn a_climb_and_a_slope_are_heard_step_by_step() {
        // 300 px of ladder has a sound every 32, and 240 px of slope one every 60.
        let ladder = "ladder = [{ x = 90, y = 0, width = 40, height = 300 }]";
        let climb = heard(0.0, ladder, Controls::NONE.with_up(true));
        assert_eq!(climb[..10], [vec![Sound::Grab], vec![Sound::Rung; 9]].concat());
        let slope = "slope = [{ x = 475, y = 0, width = 240, height = 60, rises = 'right' }]";
        assert_eq!(heard(0.0, slope, RIGHT), [Sound::Gravel; 4]);
    }

    #[test]
    fn a_platform_is_heard_once_and_so_is_dropping_through_it() {
        let lift = "[[box]]\nx = 50\ny = 90\nwidth = 200\nheight = 10\noneWay = true\nmoveBy = [200, 50]\nperiod = 3";
        assert_eq!(heard(130.0, lift, Input::NONE), [Sound::Land, Sound::Board]);
        assert_eq!(heard(100.0, lift, Controls::NONE.with_down(true)), [Sound::Drop, Sound::Land]);
    }

    #[test]
    fn a_saw_is_heard_before_it_kills_and_the_return_has_no_other_sound() {
        let parts = "coin = [{ x = 150, y = 0 }]
                     checkpoint = [{ x = 200, y = 0, width = 40, height = 90 }]
                     hazard = [{ x = 600, y = 0, width = 40, height = 40, moveBy = [20, 0], period = 1 }]";
        assert_eq!(heard(0.0, parts, RIGHT), [Sound::Coin, Sound::Checkpoint, Sound::Saw, Sound::Respawn]);
    }
}
