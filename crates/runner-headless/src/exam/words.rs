//! What an exam found, for people.

use runner_core::check::{LostCoin, Missed, Move, Sought, Trap, window_in_words};
use runner_core::{DVec2, Key, Material, Piece, Rect, Setup, counted};

use super::Exam;
use crate::layout::{length, rounded};
use crate::ruler::Ruler;

/// A frame is the unit that players and designers count in, whatever the `tickRate`.
const FRAMES_A_SECOND: f64 = 60.0;
/// Of the traps, or of the coins out of reach. JSON has them all.
const MOST_LISTED: usize = 10;

/// Such as `0.05 s (3 frames)`.
pub fn window(window: f64) -> String {
    match rounded(window * FRAMES_A_SECOND, 1).as_str() {
        _ if window >= Move::LONGEST_WINDOW_SECONDS => format!("{} s or more", Move::LONGEST_WINDOW_SECONDS),
        "1" => format!("{} (1 frame)", window_in_words(window)),
        frames => format!("{} ({frames} frames)", window_in_words(window)),
    }
}

/// Such as `the jump at tile (86, 5)`.
pub fn a_move(made: &Move, ruler: Ruler) -> String {
    format!("the {} at {}", made.kind.name(), ruler.place(made.position))
}

/// Such as "the foothold `pit` between x = 80, y = 8 and x = 112".
pub fn trap(trap: &Trap, setup: &Setup) -> String {
    let surface = Rect::new(trap.left, trap.y - 1.0, trap.right - trap.left, 1.0);
    let name = name_of(setup, |piece| piece.area.top == trap.y && piece.area.overlaps(&surface));
    let left = Ruler::of_setup(setup).point(DVec2::new(trap.left, trap.y), 1);
    format!("the foothold{name} between {left} and x = {}", rounded(trap.right, 1))
}

/// That of the first such piece that has one, to follow a noun.
fn name_of(setup: &Setup, is_it: impl Fn(&Piece) -> bool) -> String {
    let name = setup
        .level()
        .and_then(|level| level.pieces().iter().filter(|piece| is_it(piece)).find_map(|piece| level.name_of(piece)));
    name.map(|name| format!(" `{name}`")).unwrap_or_default()
}

pub fn missed(missed: &Missed, exam: &Exam) -> String {
    let ruler = Ruler::of_setup(&exam.setup);
    let place = format!("the {} at {}", missed.what.name(), ruler.point(missed.position, 1));
    let by = format!("{} px{}", length(missed.by, 0), ruler.aside(missed.by, "px"));
    match missed.what {
        Sought::SealedGoal => format!("{place}, by {by}; no gap that the player fits through leads there"),
        _ if missed.by == 0.0 => format!("{place}, by a hair"),
        _ if exam.search.proved => format!("{place}, by {by}"),
        _ => format!("{place}, by {by} at the search's nearest"),
    }
}

impl Exam {
    /// The lines of a report on what was missed, or on the windows.
    pub fn lines_on_the_route(&self) -> Vec<String> {
        let ruler = Ruler::of_setup(&self.setup);
        let mut lines = Vec::from_iter(self.search.missed.iter().map(|miss| format!("missed: {}", missed(miss, self))));
        lines.extend(self.hazard_in_the_way());
        if let Some(route) = &self.route {
            let moves = counted(route.moves.len(), "move");
            let time = rounded(self.seconds_of(&route.script), 2);
            let least = route.window_seconds();
            let least = if least < Move::LONGEST_WINDOW_SECONDS { window_in_words(least) } else { window(least) };
            lines.push(format!("window to press in: {least}, on the most forgiving route found ({moves}, {time} s)"));
            let named = |made: &Move| format!("hardest: {}, {}", a_move(made, ruler), window(made.window_seconds));
            lines.extend(route.hardest().filter(|hardest| hardest.needs_timing()).map(named));
        }
        lines
    }

    /// A moving hazard beside the nearest place that the search reached. The proof ignores those.
    fn hazard_in_the_way(&self) -> Option<String> {
        let is_unproved = self.search.winnable() == Some(false) && !self.search.proved;
        let at = self.search.nearest;
        let tuning = self.setup.tuning();
        let near =
            Rect::new(at.x, at.y, tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]).grown(tuning[Key::PlayerWidth]);
        let is_near = |piece: &Piece| {
            piece.material == Material::Hazard && piece.patrol().is_some() && piece.path().overlaps(&near)
        };
        let hazard = self.setup.level()?.pieces().iter().find(|piece| is_unproved && is_near(piece))?;
        let place = Ruler::of_setup(&self.setup).point(DVec2::new(hazard.area.left, hazard.area.bottom), 1);
        Some(format!(
            "the moving hazard{} at {place} may be what is in the way",
            name_of(&self.setup, |piece| piece == hazard)
        ))
    }

    /// The lines of a report on the traps and the coins.
    pub fn lines_on_the_rest(&self) -> Vec<String> {
        let how_sure = |is_proved: bool| if is_proved { "proved" } else { "no route found" };
        let a_trap = |found: &Trap| {
            format!("trap: {} has no way on to the goal ({})", trap(found, &self.setup), how_sure(found.proved))
        };
        let mut lines = Vec::from_iter(listed(self.traps(), a_trap));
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
                let name = name_of(&self.setup, |piece| piece.area == coin.area);
                let place = Ruler::of_setup(&self.setup).point(DVec2::new(coin.area.left, coin.area.bottom), 1);
                format!("the coin{name} at {place} is out of reach ({})", how_sure(coin.proved))
            };
            lines.extend(listed(lost, a_coin));
        }
        let unchecked = self.setup.level().filter(|_| self.zones.is_none()).map_or(0, |level| level.zones().len());
        lines.extend((unchecked > 0).then(|| format!("--quick leaves {} unchecked", counted(unchecked, "zone"))));
        lines
    }
}

fn listed<T>(items: &[T], line: impl Fn(&T) -> String) -> impl Iterator<Item = String> {
    let rest =
        (items.len() > MOST_LISTED).then(|| format!("and {} more; --json lists them", items.len() - MOST_LISTED));
    items.iter().take(MOST_LISTED).map(line).chain(rest)
}
