//! Today's course, in words.

use runner_core::Setup;
use time::{Date, OffsetDateTime};

use crate::play::Play;
use crate::services::Services;
use crate::view::score;

fn date_of(day: u32) -> Date {
    OffsetDateTime::UNIX_EPOCH.date().saturating_add(time::Duration::days(day.into()))
}

/// Such as `29 Dec`.
pub fn short_date(day: u32) -> String {
    let date = date_of(day);
    format!("{} {:.3}", date.day(), date.month().to_string())
}

/// Such as `29 December 2026`.
fn long_date(day: u32) -> String {
    let date = date_of(day);
    format!("{} {} {}", date.day(), date.month(), date.year())
}

/// `None` with no streak.
fn streak(day: u32, services: &Services) -> Option<String> {
    match services.records.feats().streak(day) {
        0 => None,
        1 => Some("streak: 1 day".to_owned()),
        days => Some(format!("streak: {days} days")),
    }
}

/// For the main menu: the date, and the day's best or else the streak that is at stake.
pub fn beside_its_item(course: &Setup, services: &Services) -> String {
    let today = services.host.today();
    let feats = services.records.feats();
    match (feats.best_of_day(today, course), feats.streak(today)) {
        (Some(best), _) => format!("{}, {}", short_date(today), score::of_mode(course, best.pixels)),
        (None, 0) => short_date(today),
        (None, days) => format!("{}, streak {days}", short_date(today)),
    }
}

/// For the end of a run, if that was today's course.
pub fn standing(play: &Play, services: &Services) -> Option<String> {
    let day = play.day()?;
    let setup = play.world().setup();
    let best = services.records.feats().best_of_day(day, setup);
    let best = best.map(|best| format!("today's best {}", score::of_mode(setup, best.pixels)));
    let figures: Vec<_> = best.into_iter().chain(streak(day, services)).collect();
    Some(format!("{}\n{}", long_date(day), figures.join(", ")))
}

/// The day's best, to paste to a friend. `None` unless the run is on a day's course that has one.
pub fn result(play: &Play, services: &Services) -> Option<String> {
    let day = play.day()?;
    let setup = play.world().setup();
    let best = services.records.feats().best_of_day(day, setup)?;
    let mut parts = vec![score::of_mode(setup, best.pixels)];
    parts.extend((best.bonus > 0).then(|| format!("bonus {}", best.bonus)));
    parts.extend(streak(day, services));
    // Another tuning is another course, so friends compare this too.
    let tuning = setup.fingerprint();
    Some(format!("Runner, {}: {} (seed {day}, tuning {tuning:.4})", long_date(day), parts.join(", ")))
}

#[test]
fn a_day_is_counted_from_the_first_of_january_1970() {
    assert_eq!([0, 11_016, 20_816].map(long_date), ["1 January 1970", "29 February 2000", "29 December 2026"]);
    assert_eq!(short_date(20_816), "29 Dec");
}
