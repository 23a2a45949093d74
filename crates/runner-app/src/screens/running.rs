//! What is said over a run: its notes in the corner, and the prompts before it starts.

use glam::vec2;
use runner_core::{Mode, World};

use crate::input::{Action, Bindings};
use crate::picture::{Picture, Style};
use crate::play::{Play, Venue};
use crate::records::Settings;
use crate::session::{Phase, Pilot, Session, Worth};
use crate::view::cards::{self, BODY, HINT, Prose, TITLE};
use crate::view::hud;
use crate::view::palette::faded;

const HOW_TO_JUMP: &str = "tap to hop, hold to go higher";
/// A run started from the title shows how to jump during its run-up, and fades that out at the end.
const HINT_SECONDS: f64 = 2.4;
const HINT_FADE_SECONDS: f64 = 1.0 / 3.0;
const CARD_TOP: f32 = 150.0;
const PROMPT_TOP: f32 = 170.0;

/// What the window's title calls the run.
pub fn name(play: &Play) -> &'static str {
    match play.session().phase() {
        Phase::Waiting | Phase::Ready { .. } => "ready",
        Phase::Held => "paused",
        _ if play.session().run().is_practice() => "practice",
        _ => "playing",
    }
}

/// What is worth knowing about this run, for the corner of the screen.
pub fn notes(play: &Play, settings: &Settings) -> Vec<String> {
    let session = play.session();
    let mut notes = Vec::new();
    if let Some(best) = play.best() {
        notes.push(format!("best {}", hud::score(play.world().setup().mode(), best)));
    }
    let is_on_practice_ground = matches!(play.venue(), Venue::PracticeGround(_));
    match session.pilot() {
        Pilot::Keys if session.worth() == Worth::Practice && !is_on_practice_ground => notes.push("practice".into()),
        Pilot::Keys => {}
        Pilot::Attempt(_) => notes.push("your last try".into()),
        Pilot::Replay(_) => notes.push("replay".into()),
        Pilot::Planning(_) => notes.push("the bot is looking for a route".into()),
        Pilot::Bot | Pilot::Route(_) => notes.push("bot".into()),
    }
    if settings.speed_percent() < 100 {
        notes.push(format!("{}% speed", settings.speed_percent()));
    }
    if session.phase() == Phase::Held {
        notes.push("paused".into());
    }
    notes
}

/// How to start, and how to play.
pub fn draw_prompt(picture: &mut Picture, session: &Session, keys: &Bindings) {
    let world = session.world();
    match session.phase() {
        Phase::Waiting if world.tick() == 0 && session.worth() == Worth::Ranked => {
            cards::card(picture, CARD_TOP, &introduction(world, keys));
        }
        Phase::Waiting => prompt(picture, "move or jump to go on", 1.0),
        Phase::Playing
            if world.seconds() < HINT_SECONDS
                && world.setup().mode() == Mode::Runner
                && session.worth() != Worth::Watched =>
        {
            prompt(picture, HOW_TO_JUMP, ((HINT_SECONDS - world.seconds()) / HINT_FADE_SECONDS).min(1.0) as f32);
        }
        _ => draw_countdown(picture, session),
    }
}

/// The one prompt that shows in the lab too.
pub fn draw_countdown(picture: &mut Picture, session: &Session) {
    if matches!(session.phase(), Phase::Ready { .. }) {
        prompt(picture, "Ready…", 1.0);
    }
}

fn prompt(picture: &mut Picture, text: &str, opacity: f32) {
    let style = Style { color: faded(TITLE.color, opacity), ..TITLE.centered() };
    cards::shadowed(picture, text, vec2(picture.area().center().x, PROMPT_TOP), style);
}

fn introduction(world: &World, keys: &Bindings) -> Prose {
    let jump = keys.names(Action::Jump);
    if let Some(level) = world.setup().level() {
        let [left, right] = [Action::Left, Action::Right].map(|action| keys.first_name(action));
        Prose::new(level.name(), TITLE)
            .and(level.hint().unwrap_or(HOW_TO_JUMP), BODY)
            .and(format!("{left} and {right} to walk, {jump} to jump"), HINT)
    } else if world.quiz().is_some() {
        Prose::new("Jump to touch the right number", TITLE).and(HOW_TO_JUMP, BODY).and(jump, HINT)
    } else {
        Prose::new(HOW_TO_JUMP, TITLE).and(jump, HINT)
    }
}
