//! Names match in any letter case, with or without `_` and `-`.

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-')).map(|c| c.to_ascii_lowercase())
}

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    a == b || letters(a).eq(letters(b))
}

/// The cure for an unknown name: the nearest of `known`, or all of them when none is near.
pub(crate) fn suggest(name: &str, known: &[&str]) -> String {
    let typed: String = letters(name).take(64).collect();
    let likeness = |candidate: &str| {
        let candidate: String = letters(candidate).collect();
        let part = typed.len() > 2 && candidate.len() > 2 && (candidate.contains(&typed) || typed.contains(&candidate));
        strsim::normalized_damerau_levenshtein(&typed, &candidate) + if part { 0.3 } else { 0.0 }
    };
    let nearest = known.iter().rev().map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, name)) if likeness >= 0.5 => format!("did you mean `{name}`?"),
        _ => format!("use one of: {}", known.join(", ")),
    }
}
