//! Plays a seeded club, to give `scripts/bench` something to measure.
//!
//! `generate SCALE|old NOW_MS FOLDER`: scale 1 is 40 characters, 100 skills and 10,000 entries over
//! 30 weeks, and `old` is five such years. It writes `storage.json`, a phone's localStorage in
//! mid-fight, and `colleague.txt`, 500 entries that another phone made during the same evening.

mod club;
mod old_club;

use std::error::Error;
use std::fs;
use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::FieldFact;
use rules_core::journal::MemoryStore;
use rules_core::time::{Span, Timestamp};

use club::{Club, WEEKS};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [size, now, folder] = arguments.as_slice() else {
        return Err("usage: generate SCALE|old NOW_MS FOLDER".into());
    };
    let now = Timestamp(now.parse()?);
    let tonight = now - Span::hours(2);
    let week_starts = |years_ago: usize, week: usize| {
        tonight - Span::hours(7 * 24 * (52 * years_ago + WEEKS - week) as i64)
    };

    let store = Rc::new(MemoryStore::default());
    let years = if size == "old" { old_club::YEARS } else { 1 };
    let mut club = Club::on_phone(store.clone(), 1, week_starts(years - 1, 0));
    if size == "old" {
        old_club::play(&mut club, week_starts)?;
    } else {
        let scale = size.parse()?;
        club.found(scale)?;
        (0..WEEKS).for_each(|week| club.play_week(week, week_starts(0, week), scale));
    }
    club.book.upkeep();

    club.reopen(tonight);
    club.start_session(0);
    let mut colleague = Club::on_phone(Rc::new((*store).clone()), 2, club.book.now());
    let shared = colleague.book.held().clone();
    (0..500).for_each(|_| colleague.call());
    let news = colleague
        .book
        .parcel(&colleague.book.held().without(&shared));
    if news.entries.len() != 500 {
        return Err("the colleague's entries share ids with the club's".into());
    }
    fs::write(format!("{folder}/colleague.txt"), news.write::<Campaign>())?;

    club.book.tick(now - Span::minutes(5));
    club.record(FieldFact::FightStarts(club.party()));
    (0..20).for_each(|_| club.call());
    club.book.upkeep();
    // As the app notes it, and reads it to start on the campaign's code early.
    club.storage
        .phone()
        .keep_note("open", &club.book.id().to_string());
    fs::write(format!("{folder}/storage.json"), club.storage.all().raw())?;
    println!("{}", club.book.held().len());
    Ok(())
}
