//! The traits of every public type, and the constants. This file passes by compiling.

use std::any::Any;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Index;
use std::panic::{RefUnwindSafe, UnwindSafe};

use runner_core::check::{
    Advice, Demands, Failure, Finding, Flight, Grid, Measured, Miss, Press, Sample, Scenario, Search, Verified, Wanted,
};
use runner_core::{
    Bot, Button, Camera, Change, Clock, DVec2, Divergence, Event, Events, Fact, Feature, Group, Input, Key, Latch,
    Layers, Level, Material, Mode, Offer, Operation, Outcome, Piece, Platform, Player, Problem, Problems, Question,
    Quiz, Rect, Replay, Reply, Run, Score, Script, Section, Setup, Side, State, Subscriber, Takes, Target, Timer,
    Tuning, Window, World, limits,
};

macro_rules! implement {
    ([$($bounds:tt)+]: $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!([Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
    Advice, Bot, Button, Camera, Change, Clock, DVec2, Demands, Divergence, Event, Events, Fact, Failure, Feature,
    Finding, Flight, Grid, Group, Input, Key, Latch, Layers, Level, Material, Measured, Miss, Mode, Offer, Operation,
    Outcome, Piece, Platform, Player, Press, Problem, Problems, Question, Quiz, Rect, Reply, Sample, Scenario, Score,
    Script, Search, Section, Setup, Side, State, Takes, Target, Tuning, Verified, Wanted<'static>, Window,
);
implement!([Debug + Clone + Send + Sync + Unpin + 'static]: Box<dyn Subscriber>, Replay, Run, Timer, World);
implement!([Copy]: Player);
implement!([Copy + PartialEq]: DVec2, Demands, Feature, Flight, Grid, Piece, Platform, Rect, Sample, Score);
implement!([Copy + Eq]:
    Bot, Events, Group, Material, Offer, Outcome, Press, Reply, Side, Target,
    Wanted<'static>, Window,
);
implement!([Copy + Eq + Hash]: Button, Event, Input, Key, Mode, State);
implement!([Copy + Ord]: Fact, Key, Operation);
implement!([PartialEq]: Change, Finding, Measured, Question, Section, Takes, Tuning);
implement!([Eq]: Divergence, Failure, Miss, Problem, Problems, Script, Verified);
implement!([Default]: Bot, Camera, Events, Input, Latch, Layers, Script, Tuning, Verified);
implement!([Display]:
    Advice, Change, Divergence, Events, Fact, Grid, Key, Miss, Operation, Problem, Problems, Replay, Script,
);
implement!([Error + From<Problem>]: Problems);
implement!([FromIterator<Input>]: Script);
implement!([Index<Key, Output = f64>]: Tuning);
implement!([Subscriber + Any]: Quiz);

// A limit may rise, since that refuses nothing that the release took.
const _: () = {
    assert!(limits::BOXES >= 200_000_usize);
    assert!(limits::COORDINATE >= 100_000_000_f64);
    assert!(limits::TICKS >= 1_000_000_000_u64);
    assert!(limits::PLATFORMS >= 1_000_000_usize);
    assert!(limits::SEARCH_PLACES >= 25_000_000_usize);
    assert!(limits::NESTING >= 16_usize);
    assert!(limits::LIST_ITEMS >= 10_000_usize);
    assert!(limits::AIR_SECONDS >= 600_f64);
    assert!(limits::COURSE_AIR_SECONDS >= 60_f64);
};
