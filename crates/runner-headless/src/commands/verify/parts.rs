//! Which parts of a level a route uses.
//!
//! A tick's events say that a spring threw the player, but not which one. It is the nearest.

use runner_core::{DVec2, Event, Events, Key, Material, Piece, State, World};

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Climb,
    Bounce,
    Ride,
    Drop,
}

impl Use {
    const ALL: [Self; 4] = [Self::Climb, Self::Bounce, Self::Ride, Self::Drop];

    fn happens(self, world: &World, events: Events) -> bool {
        match self {
            Self::Climb => world.player().state == State::Climbing,
            Self::Bounce => events.contains(Event::Bounced),
            Self::Ride => world.player().is_riding(),
            Self::Drop => events.contains(Event::Dropped),
        }
    }

    fn suits(self, piece: &Piece) -> bool {
        match self {
            Self::Climb => piece.material == Material::Ladder,
            Self::Bounce => piece.material == Material::Spring,
            Self::Ride => piece.material == Material::OneWay && piece.patrol().is_some(),
            Self::Drop => piece.material == Material::OneWay,
        }
    }

    fn in_words(self, pieces: usize) -> String {
        let part = match self {
            Self::Climb => "ladder",
            Self::Bounce => "spring",
            Self::Ride => "moving platform",
            Self::Drop => return "dropping through".to_owned(),
        };
        if pieces == 1 { format!("a {part}") } else { format!("{pieces} {part}s") }
    }

    /// The piece that suits it nearest to the player's feet.
    fn piece(self, world: &World) -> Option<Piece> {
        let player = world.player();
        let body = player.area();
        let last_step = player.velocity.abs().max_element() / world.setup().tuning()[Key::TickRate];
        let distance = |piece: &Piece| {
            let area = piece.area_at(world.seconds());
            let beside = (area.left - body.right).max(body.left - area.right);
            let over = (area.bottom - body.bottom).max(body.bottom - area.top);
            DVec2::new(beside, over).max(DVec2::ZERO).length_squared()
        };
        let near = world.pieces_in(&body.grown(body.height() + last_step)).copied();
        near.filter(|piece| self.suits(piece)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

struct UsedPart {
    how: Use,
    piece: Option<Piece>,
    name: Option<String>,
}

/// Each once, in the order of first use.
#[derive(Default)]
pub struct PartsUsed(Vec<UsedPart>);

impl PartsUsed {
    /// Takes in the tick that `world` has just played.
    pub fn follow(&mut self, world: &World, events: Events) {
        for how in Use::ALL.into_iter().filter(|how| how.happens(world, events)) {
            let piece = how.piece(world);
            if !self.0.iter().any(|used| used.how == how && used.piece == piece) {
                let name = piece.and_then(|piece| world.setup().level()?.name_of(&piece).map(str::to_owned));
                self.0.push(UsedPart { how, piece, name });
            }
        }
    }

    /// Such as `a spring` and `3 ladders ("shaft", "well")`, of which one has no name, or shares one.
    pub fn in_words(&self) -> Vec<String> {
        let mut phrases = Vec::new();
        for how in Use::ALL {
            let parts: Vec<_> = self.0.iter().filter(|used| used.how == how).collect();
            if parts.is_empty() {
                continue;
            }
            let mut phrase = how.in_words(parts.len());
            let mut names = Vec::new();
            for name in parts.iter().flat_map(|used| &used.name).map(|name| format!("\"{name}\"")) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            if !names.is_empty() {
                phrase += &format!(" ({})", names.join(", "));
            }
            phrases.push(phrase);
        }
        phrases
    }
}
