//! What the lab knows of a level under one tuning.

use runner_core::check::{Examination, Finding, Missed, Reach, Route, Sample};
use runner_core::{Level, Problems, Setup, World, Zone};

#[derive(Debug, Clone)]
pub enum Verdict {
    /// Why it cannot be won, where that shows without a search.
    Flawed(String),
    Won(Box<Won>),
    Lost {
        missed: Missed,
        proved: bool,
    },
    GaveUp,
}

#[derive(Debug, Clone)]
pub struct Won {
    /// Of the quickest route found.
    pub seconds: f64,
    /// Of `route`, or until there is one, of any route: at the start, and after each tick.
    pub path: Vec<Sample>,
    pub route: Option<Route>,
    pub reach: Reach,
    /// Each, and whether it holds.
    pub zones: Vec<(Zone, Option<bool>)>,
}

impl Verdict {
    pub fn of(exam: Result<Examination, Problems>, setup: &Setup) -> Self {
        let (Ok(exam), Ok(start)) = (exam, World::new(setup.clone())) else { return Self::GaveUp };
        let Examination { search, route, reach, zones, .. } = exam;
        match (search.finding, search.missed) {
            (Finding::Route(quick), _) => {
                let shown = route.as_ref().map_or(&quick, |route| &route.script);
                let path = Sample::path(start, shown);
                let seconds = path[quick.ticks().min(shown.ticks()) as usize].seconds;
                let drawn = setup.level().map_or(&[][..], Level::zones).iter().cloned();
                let zones = drawn.zip(zones.iter().map(|check| check.verdict.holds())).collect();
                Self::Won(Box::new(Won { seconds, path, route, reach: reach.unwrap_or_default(), zones }))
            }
            _ if let Some(flaw) = search.flaw => Self::Flawed(flaw.fault().to_owned()),
            (Finding::NoRoute, Some(missed)) => Self::Lost { missed, proved: search.proved },
            _ => Self::GaveUp,
        }
    }
}
