//! One line for each figure.

#[derive(Clone, Copy)]
pub enum Goal {
    None,
    AtLeast(f64),
    AtMost(f64),
}

impl Goal {
    fn verdict(self, value: f64) -> String {
        let word = |is_met| if is_met { "met" } else { "MISSED" };
        match self {
            Self::None => String::new(),
            Self::AtLeast(least) => format!("goal {least} or more: {}", word(value >= least)),
            Self::AtMost(most) => format!("goal {most} or less: {}", word(value <= most)),
        }
    }
}

/// Prints a figure's median, its range over the rounds and, if it has a goal, whether the median meets it.
pub fn report<Round>(rounds: &[Round], what: &str, goal: Goal, figure: impl Fn(&Round) -> f64) {
    let mut values: Vec<_> = rounds.iter().map(figure).collect();
    values.sort_by(f64::total_cmp);
    let median = values[values.len() / 2];
    let range = format!("({:.2} to {:.2})", values[0], values[values.len() - 1]);
    println!("{what:<56}{median:>8.2} {range:<22}{}", goal.verdict(median));
}
