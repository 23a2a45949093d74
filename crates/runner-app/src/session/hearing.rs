//! What a tick sounds like.

use runner_core::{Event, Events, Key, Level, Material, Player, Reply, State, World};

use crate::sound::Sound;
use crate::view::Stunt;

/// A tight stop is over sooner than this, and a squeal at every one would wear.
const SHORTEST_HEARD_SKID_SECONDS: f64 = 0.12;
/// From one sound of a climb to the next, and of a run on a slope, in heights of the player.
const RUNG: f64 = 0.64;
const STEP: f64 = 1.2;
/// A moving hazard is heard as it comes within this many pixels, at the default `viewHeight`.
const EARSHOT: f64 = 110.0;

/// Adds the sounds of the tick that `world` has just played. `before` is the player as that began.
///
/// The cue for a window comes `cue_lead_seconds` early, to be heard as the window opens; `None` is no cue.
pub fn listen(before: &Player, world: &World, events: Events, cue_lead_seconds: Option<f64>, sounds: &mut Vec<Sound>) {
    sounds.extend(events.iter().filter_map(Sound::of));
    if world.setup().level().is_some() && !events.contains(Event::Respawned) {
        sounds.extend(underfoot(before, &world.player()));
        sounds.extend(has_a_hazard_come_near(before, world).then_some(Sound::Saw));
    }
    let question = world.quiz().and_then(|quiz| quiz.question());
    let is_unanswered = question.is_some_and(|question| question.reply == Reply::Missed);
    if is_unanswered && events.contains(Event::PlayerActionEvaluated) {
        sounds.push(Sound::Wrong);
    }
    if let Some(lead) = cue_lead_seconds {
        let heard_at = world.tick() + (lead * world.setup().tuning()[Key::TickRate]).round() as u64;
        let demanded = world.features().filter(|feature| feature.target.is_demanded());
        if demanded.filter_map(|feature| feature.window).any(|window| window.first_tick == heard_at) {
            sounds.push(Sound::Cue);
        }
    }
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
