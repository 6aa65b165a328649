//! A level's choice of music. The rules never read it.

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "c7a4d1b2-58e3-4f60-9a1d-2b7e6c03f9a4")]
pub enum Music {
    /// The game's dances in turn, or in the Year that of the season.
    #[default]
    Usual,
    Harvest,
    Spring,
    Summer,
    Autumn,
    /// The level's first Sound node that loops.
    Own,
    /// Old Russet's three tunes.
    Stilts,
    Basket,
    Rival,
}
