//! The end of a game of Math Ninja.

use runner_core::{Fact, Outcome, Quiz};
use runner_school::with_minus_signs;

use super::{Wish, facts};
use crate::host::Platform;
use crate::picture::Style;
use crate::play::{Ending, HandIn, Onward, Play, Standing, Venue};
use crate::screens::Command;
use crate::screens::menu::{Icon, Item, Sheet};
use crate::services::Services;
use crate::session::Worth;
use crate::view::cards::{BODY, HINT, NEW_BEST, PRAISE, Prose, TITLE};

const SCORE: Style = Style { size: 56.0, ..TITLE };
/// More missed facts than this are set smaller.
const MANY_FACTS: usize = 12;
const MOST_ROWS_OF_FACTS: usize = 14;
const SHORTEST_STREAK: u32 = 3;

pub fn sheet(play: &Play, quiz: &Quiz, ending: &Ending, services: &Services) -> Sheet {
    let is_won = play.world().outcome() == Outcome::Finished;
    let praise = if is_won && 2 * quiz.score() > quiz.asked() { "Well done! " } else { "" };
    let mut prose = Prose::new(format!("{praise}{} of {} right", quiz.score(), quiz.asked()), SCORE);
    match ending.standing() {
        Standing::NewBest => prose = prose.and(NEW_BEST, PRAISE),
        Standing::Practice => prose = prose.and("The lab changed this game, so it is not kept.", HINT),
        Standing::Behind(_) | Standing::Unranked => {}
    }
    let is_ranked = play.session().worth() == Worth::Ranked;
    let history = services.records.pupils().history();
    let has_a_new_belt = is_ranked && history.belt() > play.belt_before();
    if has_a_new_belt {
        prose = prose.and(format!("★ You won the {} belt!", history.belt().name()), PRAISE);
    }
    if !quiz.missed().is_empty() {
        prose = to_practise(prose, quiz.missed());
    }

    let mut sheet = Sheet::new(prose).wide();
    if quiz.best_streak() >= SHORTEST_STREAK {
        sheet = sheet.badge(Icon::Star, format!("{} in a row", quiz.best_streak()));
    }
    if is_ranked {
        let (icon, text) = facts::belt_badge(history);
        sheet = sheet.badge(icon, text);
    }
    sheet.row(buttons(play, quiz, ending, services))
}

/// The first is [`over::usual_command`](crate::screens::over::usual_command).
fn buttons(play: &Play, quiz: &Quiz, ending: &Ending, services: &Services) -> Vec<Item> {
    let hand_in = Item::new("Hand in", Wish::HandIn);
    let again = Item::new("Again", Command::Again).with_key();
    let mut buttons = if ending.onward() == Some(&Onward::HandIn) {
        vec![hand_in, again]
    } else if play.session().worth() == Worth::Ranked && HandIn::is_ready(services) {
        vec![again, hand_in]
    } else {
        vec![again]
    };
    if !quiz.missed().is_empty() && play.session().worth() != Worth::Watched {
        buttons.insert(1, Item::new("Practise these", Wish::PractiseMisses));
    }
    let is_a_course_to_share = !matches!(play.venue(), Venue::Homework(_) | Venue::Misses(..));
    if services.host.platform() == Platform::Page && is_a_course_to_share {
        buttons.push(Item::copy_link());
    }
    buttons.push(Item::new("Menu", Command::ToTitle).with_key());
    buttons
}

fn to_practise(prose: Prose, missed: &[Fact]) -> Prose {
    // A narrow screen breaks a row, but never a fact.
    let facts: Vec<_> = missed.iter().map(|fact| with_minus_signs(&fact.solved().replace(' ', "\u{a0}"))).collect();
    let (per_row, style) = if facts.len() > MANY_FACTS { (6, Style { size: 20.0, ..PRAISE }) } else { (4, PRAISE) };
    let mut prose = prose.and("To practise", BODY);
    for row in facts.chunks(per_row).take(MOST_ROWS_OF_FACTS) {
        prose = prose.and(row.join("      "), style);
    }
    prose
}
