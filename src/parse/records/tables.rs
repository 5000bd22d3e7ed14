//! The tables without clock times that are kept whole.

use crate::parse::{Columns, Heading};

/// How the title of a column of frequencies begins.
const FREQUENCIES: [&str; 4] = ["freq", "fréq", "effectif", "occurrence"];

/// If the text is a table of frequencies, its columns, and the headings of its values and of their frequencies.
pub fn frequency_table(text: &str) -> Option<(Columns<'_>, [Heading; 2])> {
    let columns = Columns::of(text)?;
    let is_frequency = |heading: &&Heading| {
        heading
            .title
            .as_ref()
            .is_some_and(|title| FREQUENCIES.iter().any(|word| title.to_lowercase().starts_with(word)))
    };
    let (values, frequencies) =
        (columns.offered.iter().find(|heading| !is_frequency(heading))?, columns.offered.iter().find(is_frequency)?);
    let headings = [values.clone(), frequencies.clone()];
    Some((columns, headings))
}

/// If the text is a table with a column of labels and none of frequencies, its columns.
pub fn labelled_table(text: &str) -> Option<Columns<'_>> {
    // This is asked at each redraw, so a long table is judged by its start.
    Columns::of(text).filter(|columns| frequency_table(text).is_none() && !columns.groups(10_000).is_empty())
}
