//! Decides what each layer and thing is to the player: as a wrapper says, or else by a guess.

mod keys;
mod told;
mod words;

use std::rc::Rc;

pub use keys::{BOUNCE_HEIGHT, Keys, MOVE_BY, ONE_WAY, RISES, has_only_a_period, slips};
use runner_core::import::Role;
pub use told::Told;
use words::Hint;
pub use words::words_of;

use crate::sketch::{Content, Layer, Noun, Tags};

/// What something is, and how that is known.
#[derive(Debug, Clone, PartialEq)]
pub enum Cast {
    As(Role, Basis),
    LeftOut(Omission),
}

/// Why something has its role.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Basis {
    /// `[roles]` names it, or one of our keys says so.
    Told,
    LayerTold,
    /// It has this name, class or property.
    Name(String),
    /// Its layer, or a group around that, has this one.
    LayerName(String),
    /// Its layer is the only one of tiles, or the only one that could be the ground.
    OnlyLayer,
    CollisionShape,
    Moves,
}

impl Basis {
    /// The surest is the least.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Told => 0,
            Self::LayerTold => 1,
            Self::Name(_) => 2,
            _ => 3,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Omission {
    NoRole,
    Foe,
    Decoration,
    /// It has this property, which would make it solid if it were true.
    NotSolid(String),
}

/// What, besides its names, bears on the role of a thing or of one of its collision shapes.
pub struct Looks {
    pub noun: Noun,
    pub is_a_line: bool,
    pub is_a_collision_shape: bool,
    pub keys: Keys,
}

/// What the things in a layer are, unless they say otherwise.
#[derive(Debug, Clone)]
pub struct LayerCast {
    cast: Cast,
    is_of_platforms: bool,
}

impl LayerCast {
    /// One for each of `layers`.
    pub fn of_all(layers: &[Layer], told: &Told) -> Vec<Self> {
        let mut casts: Vec<_> = layers.iter().map(|layer| Self::of(layer, told)).collect();
        let has_tiles = |&index: &usize| matches!(&layers[index].content, Content::Cells(cells) if !cells.is_paint && !cells.palette.is_empty());
        let tile_layers: Vec<_> = (0..layers.len()).filter(has_tiles).collect();
        let has_ground = casts.iter().any(|layer| matches!(layer.cast, Cast::As(Role::Solid, _)));
        let has_no_role = |index: &usize| casts[*index].cast == Cast::LeftOut(Omission::NoRole);
        let without_roles: Vec<_> = tile_layers.iter().copied().filter(has_no_role).collect();
        let only = match (&tile_layers[..], &without_roles[..]) {
            ([_], &[only]) => Some(only),
            (_, &[only]) if !has_ground => Some(only),
            (&[only], _) if !has_ground && matches!(casts[only].cast, Cast::LeftOut(_)) => Some(only),
            _ => None,
        };
        if let Some(only) = only {
            casts[only].cast = Cast::As(Role::Solid, Basis::OnlyLayer);
        }
        casts
    }

    fn of(layer: &Layer, told: &Told) -> Self {
        // A group that is ignored takes with it whatever in it is only guessed.
        let group_role = told.role_of(&layer.tags[1..]);
        let any_guess = guess(&layer.tags).filter(|_| group_role != Some(Role::Ignore));
        let own_guess = guess(&layer.tags[..1]).filter(|(_, hint)| !is_ground(*hint) && any_guess.is_some());
        let told_role = told.role_of(&layer.tags[..1]).or(group_role.filter(|_| own_guess.is_none()));
        let cast = match (told_role, any_guess) {
            (Some(role), _) => Cast::As(role, Basis::LayerTold),
            (None, Some((name, hint))) => cast_by(hint, Basis::LayerName(name.to_owned())),
            (None, None) => Cast::LeftOut(Omission::NoRole),
        };
        Self { cast, is_of_platforms: told_role.is_none() && matches!(any_guess, Some((_, Hint::Platform))) }
    }

    pub fn is_ignored(&self) -> bool {
        matches!(self.cast, Cast::As(Role::Ignore, _))
    }

    /// The role of something in this layer that has these `tags`.
    pub fn cast(&self, tags: &[Rc<Tags>], looks: &Looks, told: &Told) -> Cast {
        let by_name = match told.role_of(tags) {
            Some(role) => Cast::As(role, Basis::Told),
            None if self.is_ignored() => self.cast.clone(),
            None => self.guess(tags, looks, told),
        };
        with_keys(by_name, &looks.keys)
    }

    fn guess(&self, tags: &[Rc<Tags>], looks: &Looks, told: &Told) -> Cast {
        let Some((name, hint)) = guess(tags) else { return self.inherited(tags, looks, told) };
        let basis = Basis::Name(name.to_owned());
        let own = if hint == Hint::Platform && looks.is_a_line {
            Cast::As(Role::OneWay, basis)
        } else {
            cast_by(hint, basis)
        };
        match (&own, &self.cast) {
            (_, Cast::LeftOut(Omission::NoRole)) => own,
            // One tileset serves every layer, so what it says of a tile does not hold in the background.
            (_, Cast::LeftOut(_)) if looks.noun == Noun::Tile => self.cast.clone(),
            (Cast::As(Role::Start, _), Cast::LeftOut(Omission::Foe)) => self.cast.clone(),
            (Cast::As(Role::Solid, _), Cast::As(Role::Start | Role::Goal, _)) => own,
            // In many games a platform is one-way, so this guess is worth its own note.
            (Cast::As(Role::Solid, _), Cast::As(Role::Solid, _)) if hint == Hint::Platform => own,
            // "Solid" says less than a layer of spikes or of one-way platforms does.
            (Cast::As(Role::Solid, _), _) => self.inherited(&[], looks, told),
            // Water is no ground, but an enemy in a layer of hazards is one.
            (Cast::LeftOut(_), Cast::As(Role::Solid | Role::OneWay | Role::Start, _)) => own,
            (Cast::LeftOut(_), Cast::As(..)) => self.cast.clone(),
            _ => own,
        }
    }

    /// For something whose names suggest nothing.
    fn inherited(&self, tags: &[Rc<Tags>], looks: &Looks, told: &Told) -> Cast {
        let denial = || {
            let false_ones =
                tags.iter().flat_map(|tags| &tags.properties).filter(|(_, value)| value.flag() == Some(false));
            false_ones
                .map(|(name, _)| name)
                .find(|name| told.role_named(name) == Some(Role::Solid) || means_solid(name))
        };
        match &self.cast {
            Cast::As(Role::Solid, basis)
                if *basis != Basis::LayerTold
                    && let Some(name) = denial() =>
            {
                Cast::LeftOut(Omission::NotSolid(name.clone()))
            }
            Cast::As(Role::Solid, basis) if self.is_of_platforms && looks.is_a_line => {
                Cast::As(Role::OneWay, basis.clone())
            }
            Cast::LeftOut(Omission::NoRole) if looks.is_a_collision_shape => {
                Cast::As(Role::Solid, Basis::CollisionShape)
            }
            cast => cast.clone(),
        }
    }
}

/// The surest hint in the most specific of `tags` that gives one, with the name that gave it.
fn guess(tags: &[Rc<Tags>]) -> Option<(&str, Hint)> {
    let surest = |tags: &'_ Rc<Tags>| -> Option<(usize, usize, Hint)> {
        let hints = tags
            .names()
            .enumerate()
            .filter_map(|(index, name)| words::hint(name).map(|(rank, hint)| (rank, index, hint)));
        hints.min_by_key(|&(rank, ..)| rank)
    };
    let mut hints = tags.iter().filter_map(|tags| {
        let (_, index, hint) = surest(tags)?;
        Some((tags.names().nth(index)?, hint))
    });
    let first = hints.next()?;
    // "Solid" says least: a shape called `collider` on a tile of the class `spike` is a spike.
    Some(if is_ground(first.1) { hints.find(|(_, hint)| !is_ground(*hint)).unwrap_or(first) } else { first })
}

fn is_ground(hint: Hint) -> bool {
    matches!(hint, Hint::Role(Role::Solid) | Hint::Platform)
}

/// Whether a property of this name says if a thing collides at all. `isSlope` and `isWall` say less.
fn means_solid(property: &str) -> bool {
    let is_about_colliding = |word: &String| word.starts_with("colli") || word == "solid";
    words_of(property).iter().any(is_about_colliding) && words::hint(property).is_some_and(|(_, hint)| is_ground(hint))
}

fn cast_by(hint: Hint, basis: Basis) -> Cast {
    match hint {
        Hint::Role(role) => Cast::As(role, basis),
        Hint::Platform => Cast::As(Role::Solid, basis),
        Hint::Foe => Cast::LeftOut(Omission::Foe),
        Hint::Decoration => Cast::LeftOut(Omission::Decoration),
    }
}

/// Our keys turn a box into a one-way box or a spring, and give a role to what has none.
fn with_keys(cast: Cast, keys: &Keys) -> Cast {
    let is_a_box_or_nothing = matches!(cast, Cast::As(Role::Solid | Role::OneWay, _) | Cast::LeftOut(Omission::NoRole));
    match cast {
        _ if is_a_box_or_nothing && keys.bounce_height.is_some() => Cast::As(Role::Spring, Basis::Told),
        _ if is_a_box_or_nothing && keys.one_way == Some(true) => Cast::As(Role::OneWay, Basis::Told),
        Cast::As(Role::OneWay, basis) if keys.one_way == Some(false) && basis != Basis::Told => {
            Cast::As(Role::Solid, Basis::Told)
        }
        Cast::LeftOut(Omission::NoRole) if keys.patrol.is_some() => Cast::As(Role::OneWay, Basis::Moves),
        Cast::LeftOut(Omission::Foe) if keys.patrol.is_some() => Cast::As(Role::Hazard, Basis::Moves),
        cast => cast,
    }
}
