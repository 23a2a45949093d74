//! The end of a run: its result, and what would have saved it.

use glam::vec2;
use runner_core::check::Advice;
use runner_core::{Key, Material, Medal, Mode, ObstacleKind, Outcome, State, World};

use super::dojo::Wish;
use super::menu::{Icon, Item, Placing, Sheet};
use super::{Command, Page, daily, missions};
use crate::host::{Errand, Platform};
use crate::layout::Layout;
use crate::picture::{Picture, Style};
use crate::play::{Ending, Onward, Play, Quest, Standing};
use crate::services::Services;
use crate::session::{Session, Worth};
use crate::view::cards::{HINT, NEW_BEST, PRAISE, Prose, TITLE};
use crate::view::marks::{self, Pen};
use crate::view::palette::{DANGER, GOLD, SCARF};
use crate::view::{score, tags};

const LATE_JUMP_SECONDS: f64 = 0.2;
const LATE_BEFORE_THE_NEXT_SECONDS: f64 = 0.6;
const LATE_IN_A_QUIZ_SECONDS: f64 = 1.5;

const ADVICE: Style = Style { size: 28.0, color: SCARF, ..TITLE };

/// A press this soon after a run ends was meant for the jump. A child needs longer, to see the facts missed, and so does
/// whoever would be taken from a result to the next level.
pub fn late_press_seconds(mode: Mode, ending: &Ending) -> f64 {
    match (mode, ending.onward()) {
        (Mode::Ninja, _) => LATE_IN_A_QUIZ_SECONDS,
        (_, Some(_)) => LATE_BEFORE_THE_NEXT_SECONDS,
        (_, None) => LATE_JUMP_SECONDS,
    }
}

/// What the first button does, and with it every jump key and a tap anywhere.
pub fn usual_command(ending: &Ending) -> Command {
    match ending.onward() {
        Some(Onward::Level(id)) => Command::Level(id.clone()),
        Some(Onward::EndOfCampaign) => Command::Open(Page::Finale),
        Some(Onward::HandIn) => Wish::HandIn.into(),
        None => Command::Again,
    }
}

pub fn sheet(play: &Play, ending: &Ending, services: &Services) -> Sheet {
    let world = play.world();
    let mut buttons = Vec::new();
    if let Some(onward) = ending.onward() {
        let label = if *onward == Onward::EndOfCampaign { "The end" } else { "Next" };
        buttons.push(Item::new(label, usual_command(ending)).with_key());
    }
    buttons.push(Item::new("Again", Command::Again).with_key());
    if ending.advice().is_some() {
        buttons.push(Item::new("Retry jump", Command::Retry).with_key());
    }
    if daily::result(play, services).is_some() {
        buttons.push(Item::new("Copy result", Command::Errand(Errand::CopyResult)));
    }
    if services.host.platform() == Platform::Page {
        buttons.push(Item::copy_link());
    }
    buttons.push(Item::new("Menu", Command::ToTitle).with_key());
    let mut prose = result(play, ending, services);
    let is_ranked = play.session().worth() == Worth::Ranked;
    if world.outcome() == Outcome::Finished && is_ranked && play.forfeits_medals() {
        prose = prose.and("medals need the level's own tuning, unchanged", HINT);
    }
    let placing = if world.setup().mode() == Mode::Runner { Placing::Side } else { Placing::Corner };
    let mut sheet = Sheet::new(prose).placed(placing).row(buttons);
    let of_missions = play.quest().map(|quest| missions::outcome(quest, world)).unwrap_or_default();
    for (icon, text) in winnings(world, play.can_earn_medals()).into_iter().chain(of_missions) {
        sheet = sheet.badge(icon, text);
    }
    sheet
}

/// For a finished level: the medal won, the next one's time, and the coins.
fn winnings(world: &World, has_medals: bool) -> Vec<(Icon, String)> {
    let mut lines = Vec::new();
    let Some(level) = world.setup().level().filter(|_| world.outcome() == Outcome::Finished) else { return lines };
    if let Some(medals) = level.medals().filter(|_| has_medals)
        && let Some(score) = world.score()
    {
        let won = medals.earned(score.value);
        if let Some(medal) = won {
            lines.push((Icon::Medal(medal), format!("You won {}", medal.name())));
        }
        if let Some(next) = Medal::ALL.iter().copied().take_while(|&medal| Some(medal) != won).last() {
            lines.push((Icon::Aim(next), format!("{} for {}", score::time(medals.seconds(next)), next.name())));
        }
    }
    let coins = level.count(Material::Coin);
    if coins > 0 {
        lines.push((Icon::Coin, format!("{} of {coins} coins", world.coins())));
    }
    lines
}

fn headline(world: &World) -> String {
    let is_won = world.outcome() == Outcome::Finished;
    match world.score() {
        Some(score) if is_won => format!("Finished in {}", score::of_mode(world.setup(), score.value)),
        Some(score) => score::of_mode(world.setup(), score.value),
        None if world.outcome() == Outcome::Died => "Ouch".to_owned(),
        None => "The end".to_owned(),
    }
}

/// The bonus of an endless run that has one, beside the best.
fn takings(play: &Play) -> Option<String> {
    let tally = play.world().tally().filter(|tally| tally.bonus() > 0)?;
    let bonus = tally.bonus();
    Some(match play.quest().map(Quest::best_bonus) {
        Some(best) if bonus > best => format!("bonus {bonus}, your best"),
        Some(best) => format!("bonus {bonus}, best {best}"),
        None => format!("bonus {bonus}"),
    })
}

fn result(play: &Play, ending: &Ending, services: &Services) -> Prose {
    let world = play.world();
    let mut prose = Prose::new(headline(world), TITLE);
    let mut notes = Vec::new();
    match ending.standing() {
        Standing::NewBest => prose = prose.and(NEW_BEST, PRAISE),
        Standing::Behind(best) => notes.push(format!("best {}", score::of_mode(world.setup(), best))),
        Standing::Practice => notes.push("practice: it sets no record".to_owned()),
        Standing::Unranked => {}
    }
    if let Some(seed) = world.setup().seed() {
        notes.push(format!("seed {seed}"));
    }
    prose = prose.and(notes.join("   ·   "), HINT);
    if let Some(takings) = takings(play) {
        prose = prose.and(takings, HINT);
    }
    if let Some(standing) = daily::standing(play, services) {
        prose = prose.and(standing, Style { color: GOLD, ..HINT });
    }
    if let Some(advice) = ending.advice() {
        prose = prose.and(format!("You {advice}."), ADVICE);
    }
    // Nobody needs to be told what a gap or a spike does.
    if let Some(kind) = world.fatal_obstacle().filter(|kind| !matches!(kind, ObstacleKind::Gap | ObstacleKind::Hazard))
    {
        prose = prose.and(kind.explanation(), Style { color: SCARF, ..HINT });
    }
    prose
}

/// Over the world: the jump that was made, and the one that works.
pub fn draw_advice(picture: &mut Picture, layout: &Layout, session: &Session, advice: &Advice) {
    let world = session.world();
    let lens = session.scene().lens();
    let tick_rate = world.setup().tuning()[Key::TickRate];
    let made = session.scene().trail().filter(|sample| sample.seconds >= advice.retry_tick as f64 / tick_rate);
    marks::path(picture, lens, world, marks::points(made), Pen::Bold(DANGER));
    marks::path(picture, lens, world, marks::points(&advice.path), Pen::Dotted(SCARF));

    let label = match advice.path.iter().filter(|sample| sample.state == State::Boosting).count() {
        0 => "tap here".to_owned(),
        held_ticks => format!("jump here, hold {:.2} s", held_ticks as f64 / tick_rate),
    };
    let take_off = marks::feet(lens, world, advice.path[0].position);
    // In the overlay, where it stays readable however small the view is.
    picture.enter(layout.overlay);
    tags::tag(picture, &label, layout.in_overlay(take_off + vec2(0.0, 42.0)), 1.0, SCARF);
    picture.enter(layout.view);
}
