//! What is said over a run: its notes in the corner, and the prompts before it starts.

use glam::vec2;
use runner_core::{Mode, World};

use super::{daily, feel, hints};
use crate::layout::{Form, Layout};
use crate::picture::{Picture, Style};
use crate::play::{Config, Play, Quest, Venue};
use crate::services::Services;
use crate::session::{Phase, Pilot, Session, Worth};
use crate::view::cards::{self, BODY, HINT, Prose, TITLE};
use crate::view::palette::{SCARF, faded};
use crate::view::score;
use crate::view::signs::{self, Banner};

/// A run started from the title shows how to jump during its run-up, and fades that out at the end.
const HINT_SECONDS: f64 = 2.4;
const HINT_FADE_SECONDS: f64 = 1.0 / 3.0;
/// The missions are listed for this long at the start.
const MISSIONS_SECONDS: f64 = 3.0;
/// Where a card goes on a tall screen whose lower part is taken by buttons for thumbs.
const UNDER_THE_HUD: f32 = 110.0;
const CAMPAIGN_PRESET: &str = "campaign";
const TURN_THE_PHONE: &str = "Turn the phone for a larger view";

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
pub fn notes(play: &Play, services: &Services) -> Vec<String> {
    let settings = services.settings();
    let session = play.session();
    let mut notes = Vec::new();
    if let Some(name) = services.records.pupils().playing()
        && play.world().quiz().is_some()
        && session.worth() == Worth::Ranked
    {
        notes.push(name.to_owned());
    }
    if let Some(best) = play.best() {
        notes.push(format!("best {}", score::of_mode(play.world().setup(), best)));
    }
    if let Some(day) = play.day() {
        let best = play.quest().and_then(Quest::best_of_day);
        let best = best.map(|best| format!(": {}", score::of_mode(play.world().setup(), best))).unwrap_or_default();
        notes.push(format!("{}{best}", daily::short_date(day)));
    }
    if let Venue::Level { level, config: Config::Own(_), .. } = play.venue() {
        // In the campaign it goes without saying.
        notes.extend(level.config().filter(|&name| name != CAMPAIGN_PRESET).map(feel::of_config));
    } else if let Some(name) = play.workbench().preset_name() {
        notes.push(format!("{name} feel"));
    } else if let Some(name) = play.unsuited_feel(services) {
        notes.push(format!("{}, not {name}", feel::OWN));
    }
    if play.forfeits_medals() {
        notes.push("changed tuning: no medals".into());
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
    if play.is_racing_a_rival() {
        notes.push("racing a friend".into());
    }
    if settings.speed_percent() < 100 {
        notes.push(format!("{}% speed", settings.speed_percent()));
    }
    if session.phase() == Phase::Held {
        notes.push("paused".into());
    }
    notes
}

/// More for the corner, as a run starts.
pub fn missions(play: &Play) -> Vec<String> {
    let is_starting = play.world().tally().is_some() && play.world().seconds() < MISSIONS_SECONDS;
    let Some(quest) = play.quest().filter(|_| is_starting) else { return Vec::new() };
    let heading = [String::new(), "MISSIONS".to_owned()];
    heading.into_iter().chain(quest.missions().map(|mission| mission.to_string())).collect()
}

/// The distances that have a flag on this course, and their names.
fn flags(play: &Play) -> Vec<(f64, &'static str)> {
    if play.world().setup().mode() != Mode::Runner || matches!(play.venue(), Venue::Demo) {
        return Vec::new();
    }
    let of_the_day = play.quest().and_then(Quest::best_of_day).filter(|&today| Some(today) != play.best());
    play.best().map(|best| (best, "best")).into_iter().chain(of_the_day.map(|best| (best, "today"))).collect()
}

/// In the view, behind the player.
pub fn draw_flags(picture: &mut Picture, play: &Play) {
    for (distance, _) in flags(play) {
        signs::flag(picture, play.session().scene(), play.world(), distance);
    }
}

/// In the overlay, the words that belong to things in the view.
pub fn draw_signs(picture: &mut Picture, layout: &Layout, play: &Play) {
    let scene = play.session().scene();
    for (distance, name) in flags(play) {
        signs::name_flag(picture, layout, scene, play.world(), distance, name);
    }
    if let Some(ghost) = play.session().ghost() {
        signs::name_ghost(picture, layout, scene, ghost.world(), ghost.whose().name());
    }
    signs::close_call(picture, layout, scene, play.world());
}

/// The most urgent news of an endless run.
pub fn banner(play: &Play) -> Option<Banner> {
    let world = play.world();
    let of_a_mission = || {
        let mission = play.quest()?.news(world)?;
        Some(Banner { heading: "Mission done".to_owned(), detail: mission.to_string(), color: SCARF })
    };
    Banner::of_a_new_obstacle(world).or_else(|| Banner::of_a_new_district(world)).or_else(of_a_mission)
}

/// How to start, and how to play.
pub fn draw_prompt(picture: &mut Picture, layout: &Layout, session: &Session, services: &Services) {
    let world = session.world();
    match session.phase() {
        Phase::Waiting if world.tick() == 0 && session.worth() == Worth::Ranked => {
            let mut prose = introduction(world, services);
            if layout.is_an_upright_phone() && !world.runs_by_itself() {
                prose = prose.and(TURN_THE_PHONE, HINT);
            }
            let has_buttons = world.runs_by_itself() || (layout.is_for_fingers() && world.setup().level().is_some());
            let top = if layout.form == Form::Tall && has_buttons { UNDER_THE_HUD } else { prompt_top(layout) };
            cards::card(picture, top, &prose);
        }
        Phase::Waiting => prompt(picture, layout, "move or jump to go on", 1.0),
        Phase::Playing
            if world.seconds() < HINT_SECONDS
                && world.setup().mode() == Mode::Runner
                && session.worth() != Worth::Watched =>
        {
            let opacity = ((HINT_SECONDS - world.seconds()) / HINT_FADE_SECONDS).min(1.0);
            prompt(picture, layout, hints::how_to_jump(services.device), opacity as f32);
            if layout.is_an_upright_phone() {
                let style = Style { color: faded(HINT.color, opacity as f32), ..HINT.centered() };
                picture.text(TURN_THE_PHONE, vec2(picture.area().center().x, picture.area().bottom() - 60.0), style);
            }
        }
        _ => draw_countdown(picture, layout, session),
    }
}

/// The one prompt that shows in the lab too.
pub fn draw_countdown(picture: &mut Picture, layout: &Layout, session: &Session) {
    if matches!(session.phase(), Phase::Ready { .. }) {
        prompt(picture, layout, "Ready…", 1.0);
    }
}

/// In the sky, or on a tall screen, under the view.
fn prompt_top(layout: &Layout) -> f32 {
    match layout.form {
        Form::Framed => 150.0,
        Form::Wide => 100.0,
        Form::Tall => layout.view_in_overlay().bottom() + 14.0,
    }
}

fn prompt(picture: &mut Picture, layout: &Layout, text: &str, opacity: f32) {
    let screen = picture.area();
    let size = if layout.form == Form::Framed { TITLE.size } else { 36.0 };
    let style = Style { size, color: faded(TITLE.color, opacity), ..TITLE.centered() };
    for (index, line) in style.wrap(text, screen.w - 40.0).iter().enumerate() {
        let y = prompt_top(layout) + 20.0 + style.size * index as f32;
        cards::shadowed(picture, line, vec2(screen.center().x, y), style);
    }
}

fn introduction(world: &World, services: &Services) -> Prose {
    let how_to_jump = hints::HOW_TO_JUMP;
    if let Some(level) = world.setup().level() {
        let prose = Prose::new(level.name(), TITLE)
            .and(level.hint().unwrap_or(how_to_jump), BODY)
            .and(hints::walk_and_jump(services), HINT);
        match hints::other_moves(level, world.setup().tuning(), services) {
            Some(moves) => prose.and(moves, HINT),
            None => prose,
        }
    } else if world.runs_by_itself() {
        Prose::new("Type each answer", TITLE).and(hints::typing(services.device), BODY)
    } else if world.quiz().is_some() {
        Prose::new("Jump to touch the right number", TITLE).and(how_to_jump, BODY).and(hints::jump(services), HINT)
    } else {
        Prose::new(how_to_jump, TITLE).and(hints::jump(services), HINT)
    }
}
