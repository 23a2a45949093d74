//! Names match in any letter case, with or without `_` and `-`.

/// Comparing takes time in step with the length, and no name of ours is this long.
const LONGEST_COMPARED: usize = 64;
/// The least likeness that is worth a "did you mean": 0 is nothing alike, and 1 the same.
const NEAR: f64 = 0.5;
/// Added to the likeness when one name is part of the other, as `height` is of `jumpHeight`.
const PART_BONUS: f64 = 0.3;
const SHORTEST_PART: usize = 3;

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-')).map(|c| c.to_ascii_lowercase())
}

/// Whether two names differ only in letter case, `_` and `-`.
pub fn same_name(a: &str, b: &str) -> bool {
    a == b || letters(a).eq(letters(b))
}

/// The cure for an unknown name: the nearest of `known`, or all of them when none is near.
pub fn suggest(name: &str, known: &[&str]) -> String {
    let typed: String = letters(name).take(LONGEST_COMPARED).collect();
    let mut nearest = None;
    let mut best = f64::NEG_INFINITY;
    for candidate in known {
        let likeness = likeness(&typed, candidate);
        if likeness > best {
            nearest = Some(candidate);
            best = likeness;
        }
    }
    match nearest {
        Some(name) if best >= NEAR => format!("did you mean `{name}`?"),
        _ => format!("use one of: {}", known.join(", ")),
    }
}

/// Whether one wrong, missing, extra or swapped letter is all that tells two names apart, in any letter case.
pub fn is_one_slip_from(name: &str, other: &str) -> bool {
    name.len().abs_diff(other.len()) <= 1 && strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase()) == 1
}

fn likeness(typed: &str, candidate: &str) -> f64 {
    let candidate: String = letters(candidate).collect();
    let likeness = strsim::normalized_damerau_levenshtein(typed, &candidate);
    let are_long_enough = typed.len().min(candidate.len()) >= SHORTEST_PART;
    if are_long_enough && (candidate.contains(typed) || typed.contains(&candidate)) {
        likeness + PART_BONUS
    } else {
        likeness
    }
}
