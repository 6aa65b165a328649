//! Mends a scene in which a name or a Tag ends in a backslash.
//!
//! Fyrox writes a quote inside a text as `\"`, but leaves a backslash as it is. So a text that ends in one seems never
//! to end, and Fyrox cannot read its own file. A space after the backslash lets it.

const OPENING: &str = "<str:\"";
const DOUBTFUL_END: &str = "\\\">";

/// The scene's text, with a space after each such backslash.
pub fn mend_backslashes(text: String) -> String {
    if !text.contains(DOUBTFUL_END) {
        return text;
    }
    let mut mended = String::with_capacity(text.len());
    // Fyrox writes no line end inside a text.
    for mut rest in text.split_inclusive('\n') {
        while let Some(start) = rest.find(OPENING) {
            let (before, inside) = rest.split_at(start + OPENING.len());
            mended.push_str(before);
            let quote = inside.match_indices('"').map(|(at, _)| at).find(|at| !inside[..*at].ends_with('\\'));
            let reach = quote.map_or(inside.len(), |at| at + 1);
            // The first plain quote ends this text, unless it opens the next.
            let runs_on = quote.is_none() || inside[..reach].ends_with(OPENING);
            let end = inside[..reach].rfind(DOUBTFUL_END).filter(|_| runs_on);
            let taken = end.map_or(reach, |backslash| backslash + 1);
            mended.push_str(&inside[..taken]);
            mended.extend(end.map(|_| ' '));
            rest = &inside[taken..];
        }
        mended.push_str(rest);
    }
    mended
}
