//! Who is to be thanked, and the ESV's copyright notice.

use super::{Next, Page, Row};
use crate::language::{never_borrowed, say};
use crate::screens::sheet::{Room, Sheet};

const ESV_LICENCE: &str = include_str!("../../../../LICENSE-ESV");
const PAGES: usize = 2;

pub(crate) fn sheet(page: usize) -> Sheet {
    Sheet {
        text: if page == 0 { thanks() } else { esv_notice() },
        room: Room::middle(480.0),
        figures: Some(["villager1_cheer", "fox_taunt"]),
        ..Sheet::new(
            "credits",
            say!("credits"),
            vec![Row::leaves(page, PAGES, |page| Next::Turn(Page::Credits(page))), Row::back()],
        )
    }
}

/// Nothing, for a language that quotes no Bible.
pub(crate) fn bible() -> Option<[String; 2]> {
    Some([never_borrowed("bible-1", &[])?, never_borrowed("bible-2", &[]).unwrap_or_default()])
}

fn thanks() -> String {
    let mut lines =
        vec![say!("credits-idea-1"), say!("credits-licence"), say!("credits-makers-2"), say!("credits-translations")];
    lines.extend(bible().map(|bible| format!("{}. {}", say!("credits-verses"), bible.join(" "))));
    lines.join("\n")
}

/// It is Crossway's own wording, so it is English in every language. The file's first line is ours.
fn esv_notice() -> String {
    ESV_LICENCE.lines().skip(2).map(|line| if line.is_empty() { "\n" } else { line }).collect::<Vec<_>>().join(" ")
}
