//! A level: a scene that a designer saved in the editor, and the layout that is read from it.

mod backslash;
mod campaign;
pub mod edition;
mod identity;
mod library;
pub(crate) mod link;
mod listing;
mod loader;
mod opened;
pub mod outline;
mod own_files;
mod own_nodes;
mod own_sound;
mod saved_nodes;
mod scene_file;
mod shared_file;
mod sharing;

pub use backslash::mend_backslashes;
pub use campaign::{Campaign, MAX_CAMPAIGN_LEVELS};
pub(crate) use identity::{Identity, SHOWDOWNS, is_covered_by, name_of_file};
pub use identity::{SHIPPED, idle_place};
pub use link::is_link;
pub use listing::Listing;
pub use loader::Loader;
pub use opened::{FIRST_LEVEL, Level};
pub use own_nodes::{Usage, own_file_problems};
pub(crate) use own_sound::OwnSound;
pub use own_sound::{MAX_SOUND_SECONDS, sound_source};
pub(crate) use scene_file::SCENE_MARKS;
pub use shared_file::{MAX_LEVEL_BYTES, MAX_SCENE_BYTES, MAX_UNPACKED_BYTES};
pub(crate) use shared_file::{SHARED_ENDING, SHARED_FORMAT, is_shared_file};
pub use sharing::Outline;
