//! Restoring tabletop sheets. The code that knows them stays in the tabletop download.

use std::rc::Rc;

use rules_core::journal::{Book, Game, Parcel, ParcelError, PhoneStorage};
use rules_core::tabletop::Tabletop;
use yew::platform::spawn_local;

use super::{arrival, entries};
use crate::platform::clock;
use crate::route::Route;
use crate::store::{phone, toast};

#[derive(Clone)]
pub enum Sheets {
    Backup(Rc<str>),
    Stored(Rc<PhoneStorage>),
}

crate::part!(IMPORT_SHEETS, tabletop: fn(Sheets) -> Result<usize, ParcelError> = import);

pub fn restore(sheets: Sheets) {
    spawn_local(async move {
        match IMPORT_SHEETS.load().await.map(|import| import(sheets)) {
            Ok(Ok(count)) => {
                toast::say(format!("Restored {}.", entries(count)));
                arrival::next(Some(Route::Tabletop));
            }
            Ok(Err(error)) => toast::say(error.to_string()),
            Err(_) => toast::say("The tabletop tools need a signal the first time."),
        }
    });
}

/// Tells how many entries were new.
fn import(sheets: Sheets) -> Result<usize, ParcelError> {
    let parcels = match sheets {
        Sheets::Backup(text) => vec![Parcel::read::<Tabletop>(&text)?],
        Sheets::Stored(storage) => {
            let whole = |id| {
                let book = Book::<Tabletop>::open(&storage, id, phone::new_writer(), clock::now());
                book.parcel(book.held())
            };
            storage
                .journals(Tabletop::KIND)
                .into_iter()
                .map(whole)
                .collect()
        }
    };
    let import = |parcel: Parcel<_>| phone::book::<Tabletop>(parcel.journal).import(parcel.entries);
    Ok(parcels
        .into_iter()
        .filter_map(import)
        .map(|import| import.entries)
        .sum())
}
