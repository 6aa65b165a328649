//! A level: a scene that a designer saved in the editor, and the layout that is read from it.

mod backslash;
pub mod edition;
mod identity;
mod library;
mod link;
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
pub(crate) use identity::{Identity, SHIPPED, SHOWDOWNS, is_covered_by, name_of_file};
pub use link::is_link;
pub use listing::Listing;
pub use loader::Loader;
pub use opened::{FIRST_LEVEL, Level};
pub use own_nodes::own_file_problems;
pub(crate) use own_sound::OwnSound;
pub(crate) use scene_file::SCENE_MARKS;
pub use shared_file::MAX_LEVEL_BYTES;
pub(crate) use shared_file::{SHARED_ENDING, SHARED_FORMAT, is_shared_file};
