//! Five usual years with downtime, each a season. Only the last stays on the phone.

use std::error::Error;

use rules_core::aon::RequestId;
use rules_core::aon::club::ClubFact;
use rules_core::aon::downtime::{Downtime, DowntimeFact, Gifts};
use rules_core::aon::field::FieldFact;
use rules_core::aon::stored::Triage;
use rules_core::exchange::seasons::{NewSeason, check_file, take_off_phone};
use rules_core::time::Timestamp;

use crate::club::{CHARACTERS, Club, WEEKS};

pub const YEARS: usize = 5;
/// Half of them die, and half retire.
const LEAVERS: usize = 160;
const WORDS_WRITTEN: usize = 300;
const WORDS_ANSWERED: usize = 50;

/// `week_starts` is given how many years ago, and the week of that year.
pub fn play(
    club: &mut Club,
    week_starts: impl Fn(usize, usize) -> Timestamp,
) -> Result<(), Box<dyn Error>> {
    club.found(1)?;
    // Drawn one at a time, they pack no better than prose does.
    let words = Vec::from_iter(include_str!("../../data/rules/aon.md").split_whitespace());
    let mut left = 0;
    for year in 0..YEARS {
        for week in 0..WEEKS {
            club.play_week(week, week_starts(YEARS - 1 - year, week), 1);
            answer_downtime(club, &words);
            while left < LEAVERS * (year * WEEKS + week + 1) / (YEARS * WEEKS) {
                left += 1;
                replace_someone(club, left);
            }
        }
        if year + 1 < YEARS {
            turn_the_year(club, year)?;
        }
    }
    Ok(())
}

fn answer_downtime(club: &mut Club, words: &[&str]) {
    let campaign = club.book.state();
    for (who, _) in campaign.roll() {
        let mut write = |count| Vec::from_iter((0..count).map(|_| club.pick(words))).join(" ");
        let downtime = Downtime {
            who,
            week: campaign.week,
            text: write(WORDS_WRITTEN),
            answer: Some(write(WORDS_ANSWERED)),
            request: RequestId(club.below(1 << 31)),
        };
        club.record(DowntimeFact::Answer(downtime.into(), Gifts::default()));
    }
}

fn replace_someone(club: &mut Club, leaver: usize) {
    let living = Vec::from_iter(club.book.state().roll().into_iter().map(|it| it.0));
    let who = club.pick(&living);
    match leaver % 2 {
        0 => club.record(FieldFact::set(who, Triage::Dead, None)),
        _ => club.record(ClubFact::Retire { who, retired: true }),
    }
    let newcomer = club.newcomer(CHARACTERS + leaver);
    club.record(newcomer);
}

fn turn_the_year(club: &mut Club, year: usize) -> Result<(), Box<dyn Error>> {
    let (old, file) = (club.book.id(), club.book.backup());
    NewSeason::suggested(&club.book.state(), 2001 + year as u32).start(&mut club.book)?;
    club.reopen(club.book.now());
    check_file(&club.book, old, &file)?;
    match take_off_phone(&club.book, old) {
        true => Ok(()),
        false => Err("the old season stayed on the phone".into()),
    }
}
