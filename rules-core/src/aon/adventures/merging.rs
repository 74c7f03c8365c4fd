//! What a merge does to the adventures.

use crate::aon::campaign::Campaign;
use crate::aon::merging::{Change, naming};

pub(super) fn adventure_changes(before: &Campaign, after: &Campaign) -> Option<Change> {
    let (old, new) = (&before.adventures, &after.adventures);
    let added = new.all.iter().filter(|it| old.get(it.id).is_none());
    let removed = old.all.iter().filter(|it| new.get(it.id).is_none());
    let edited = new
        .all
        .iter()
        .filter(|&it| old.get(it.id).is_some_and(|was| was != it));
    let progress = match new
        .running()
        .map(|(it, run)| (it, run.ahead(it).first().copied()))
    {
        Some((it, Some(encounter))) => format!("{} is at {}.", it.name, encounter.name),
        Some((it, None)) => format!("{} has no encounter left.", it.name),
        None => "None is being run.".into(),
    };
    let sentences = [
        naming("New", added.map(|it| it.name.as_str())),
        naming("Removed", removed.map(|it| it.name.as_str())),
        naming("Edited", edited.map(|it| it.name.as_str())),
        (old.run != new.run).then_some(progress),
        (old.odds != new.odds).then(|| "The guesses behind ratings change.".into()),
    ];
    Change::of_sentences("Adventures", sentences)
}
