//! What a merge does to the safety pages, the crew and the notes.

use super::SafetyLine;
use crate::aon::campaign::Campaign;
use crate::aon::merging::{Change, naming, reworded};

pub(super) fn safety_changes(before: &Campaign, after: &Campaign) -> Option<Change> {
    let (old, new) = (&before.safety, &after.safety);
    let mut sentences = Vec::new();
    for &site in new.pages.keys() {
        let (old, new) = (old.page(site), new.page(site));
        let adventure = site.and_then(|id| after.adventures.get(id));
        sentences.extend(SafetyLine::ALL.iter().map(|&line| {
            let whose = adventure.map_or(String::new(), |it| format!(", for {}", it.name));
            reworded(
                &format!("{}{whose}", line.heading()),
                old.line(line),
                new.line(line),
            )
        }));
    }
    let joining = after.crew().iter().filter(|it| !before.crew().contains(it));
    sentences.push(naming("Crewing", joining.map(|it| it.known_as(after))));
    let notes = new
        .notes
        .iter()
        .filter(|it| !old.notes.iter().any(|was| was.1 == it.1));
    sentences.extend(notes.map(|(_, text)| reworded("A note", "", text)));
    Change::of_sentences("Safety", sentences)
}
