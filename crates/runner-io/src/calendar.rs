//! The date where the user is.

/// Such as `2026-12-29`. Homework is done in the evening, when much of the world is already on another day in UTC.
pub fn local_date() -> String {
    chrono::Local::now().date_naive().to_string()
}
