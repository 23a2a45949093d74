//! What an exam found, for people.

use runner_core::check::{LostCoin, Missed, Move, Sought, Trap};
use runner_core::{DVec2, Material};

use super::Exam;
use crate::layout::{length, rounded};
use crate::ruler::Ruler;

/// A frame is the unit that players and designers count in, whatever the `tickRate`.
const FRAMES_A_SECOND: f64 = 60.0;
/// Of the traps, or of the coins out of reach. JSON has them all.
const MOST_LISTED: usize = 10;

/// Such as `0.05 s`.
pub fn seconds(window: f64) -> String {
    format!("{} s", rounded(window, if window < 0.1 { 3 } else { 2 }))
}

/// Such as `0.05 s (3 frames)`.
pub fn window(window: f64) -> String {
    match rounded(window * FRAMES_A_SECOND, 1).as_str() {
        _ if window >= 1.0 => "1 s or more".to_owned(),
        "1" => format!("{} (1 frame)", seconds(window)),
        frames => format!("{} ({frames} frames)", seconds(window)),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `the jump at tile (86, 5)`.
pub fn a_move(made: &Move, ruler: Ruler) -> String {
    format!("the {} at {}", made.kind.name(), ruler.place(made.position))
}

pub fn trap(trap: &Trap, ruler: Ruler) -> String {
    let left = ruler.point(DVec2::new(trap.left, trap.y), 1);
    format!("the foothold from {left} to x = {}", rounded(trap.right, 1))
}

pub fn missed(missed: &Missed, ruler: Ruler) -> String {
    let place = format!("the {} at {}", missed.what.name(), ruler.point(missed.position, 1));
    let by = format!("{} px{}", length(missed.by, 0), ruler.aside(missed.by, "px"));
    match missed.what {
        Sought::SealedGoal => format!("{place}, by {by}; no gap that the player fits through leads there"),
        _ if missed.by == 0.0 => format!("{place}, by a hair"),
        _ => format!("{place}, by {by}"),
    }
}

impl Exam {
    /// The lines of a report on the windows, the traps and the coins.
    pub fn lines(&self) -> Vec<String> {
        let ruler = Ruler::of_setup(&self.setup);
        let mut lines = Vec::new();
        lines.extend(self.search.missed.iter().map(|miss| format!("missed: {}", missed(miss, ruler))));
        if let Some(route) = &self.route {
            let named = |made: &Move| format!("hardest: {}, {}", a_move(made, ruler), window(made.window_seconds));
            let is_easy = route.window_seconds() >= 1.0;
            lines.extend(route.hardest().filter(|_| !is_easy).map(named));
            lines.extend(is_easy.then(|| "every move has a window of 1 s or more".to_owned()));
            let time = rounded(self.seconds_of(&route.script), 2);
            lines.push(format!(
                "the most forgiving route found has {}, and takes {time} s",
                counted(route.moves.len(), "move")
            ));
        }
        let a_trap = |found: &Trap| {
            let verdict = if found.proved { "no keys lead" } else { "no route was found" };
            format!("trap: {verdict} to the goal from {}", trap(found, ruler))
        };
        lines.extend(listed(self.traps(), a_trap));
        match &self.reach {
            Some(reach) if reach.undecided > 0 => {
                lines.push(format!("it gave up looking for a way on from {}", counted(reach.undecided, "foothold")));
            }
            None if self.may_have_more_traps() => lines.push("it is too intricate to look for traps in".to_owned()),
            _ => {}
        }
        if let Some((total, lost)) = self.coins().filter(|&(total, _)| total > 0) {
            lines.push(format!("coins: {} of {total} can be reached", total - lost.len()));
            let a_coin = |coin: &LostCoin| {
                let verdict = if coin.proved { "no keys lead" } else { "no route was found" };
                format!("{verdict} to the coin at {}", ruler.point(coin.position, 1))
            };
            lines.extend(listed(lost, a_coin));
        }
        lines
    }

    /// How many there are, and those that the player cannot get to.
    pub fn coins(&self) -> Option<(usize, &[LostCoin])> {
        Some((self.setup.level()?.count(Material::Coin), &self.reach.as_ref()?.lost_coins))
    }
}

fn listed<T>(items: &[T], line: impl Fn(&T) -> String) -> impl Iterator<Item = String> {
    let rest =
        (items.len() > MOST_LISTED).then(|| format!("and {} more; --json lists them", items.len() - MOST_LISTED));
    items.iter().take(MOST_LISTED).map(line).chain(rest)
}
