//! A list that is too long for one page, such as the replays, is cut into leaves with a dial to turn them.

use crate::screens::Next;
use crate::screens::row::Row;
use crate::screens::sheet::Sheet;

const MOST_ROWS: usize = 9;

/// The dial comes first, where it stays under the cursor. The list's last row, which is Back, is on every leaf.
pub(super) fn cut(mut sheet: Sheet, leaf: usize) -> Sheet {
    if sheet.rows.len() > MOST_ROWS {
        let (back, on_a_leaf) = (sheet.rows.pop(), MOST_ROWS - 2);
        let leaves = sheet.rows.len().div_ceil(on_a_leaf);
        let leaf = leaf.min(leaves - 1);
        let shown = sheet.rows.into_iter().skip(leaf * on_a_leaf).take(on_a_leaf);
        sheet.rows = [Row::leaves(leaf, leaves, Next::Leaf)].into_iter().chain(shown).chain(back).collect();
    }
    sheet
}
