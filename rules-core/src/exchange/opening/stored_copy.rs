//! Opening a copy of all that a phone had stored, as the crash page saves it.

use std::collections::BTreeSet;

use super::sorting::Useless;
use crate::aon::campaign::Campaign;
use crate::exchange::{Device, Reading};
use crate::journal::{Game, Loss, Parcel};
use crate::tabletop::Tabletop;

/// Turns each of its journals into a backup, and tells what is damaged.
pub(super) fn open_stored(
    reading: &mut Reading,
    phone: &impl Device,
) -> Result<Option<Loss>, Useless> {
    let mut loss = None;
    let campaigns = journals::<Campaign>(reading, phone, &mut loss);
    let tabletop = journals::<Tabletop>(reading, phone, &mut loss);
    if !reading.stored.is_empty() && campaigns.is_empty() && tabletop.is_empty() {
        return Err(loss.map_or(Useless::EmptyCopy, Useless::DamagedCopy));
    }
    reading.backups.extend(campaigns);
    reading.tabletop.extend(tabletop);
    Ok(loss)
}

fn journals<G: Game>(
    reading: &Reading,
    phone: &impl Device,
    loss: &mut Option<Loss>,
) -> Vec<Parcel<G::Fact>> {
    let mut parcels = Vec::new();
    for storage in &reading.stored {
        // An earlier season is stored only by a phone that has no later one.
        for id in BTreeSet::from_iter(storage.journals(G::KIND)) {
            let mut book = phone.book::<G>(storage, id);
            book.verify();
            *loss = book.loss().or(*loss);
            parcels.extend((!book.held().is_empty()).then(|| book.whole()));
        }
    }
    parcels
}
