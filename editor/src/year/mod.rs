//! The one form for a Year level: its rows, what each changes, and the card that it shows.

mod card;
pub mod form;
pub mod rows;
