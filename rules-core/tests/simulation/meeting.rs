//! The ways in which entries go from one phone to another, by the taps that the app offers.

use rules_core::exchange::opening::{Opening, OpeningTap, Replies};
use rules_core::exchange::{MeetingTap, Message, Stage};
use rules_core::limits::IMPORT_BYTES_MAX;

use crate::phone::Phone;

const SCANS_MAX: usize = 12;

/// A guided exchange. It stops early if a phone has no room.
pub fn scan(first: &mut Phone, second: &mut Phone) {
    let mut sides = [(Opening::default(), first), (Opening::default(), second)];
    sides[0].0.meeting.tap(MeetingTap::ShowMine, sides[0].1);
    for _ in 0..SCANS_MAX {
        let [(showing, shower), (scanning, scanner)] = &mut sides;
        let code = match showing.meeting.progress(*shower).map(|it| &it.stage) {
            Some(
                Stage::Show { code, .. }
                | Stage::Matched {
                    last_code: Some(code),
                    ..
                },
            ) => code,
            _ => return,
        };
        let turn = Message::unpack(code, &mut { IMPORT_BYTES_MAX }).unwrap();
        let ahead = shower.book.now() - scanner.own_time();
        assert!(scanning.hear(turn, Some(ahead), *scanner).is_ok());
        answer(scanning, scanner);
        sides.reverse();
    }
    panic!("the exchange did not end");
}

fn answer(opening: &mut Opening, phone: &mut Phone) {
    let stage = |it: &Opening, phone: &Phone| Some(it.meeting.progress(phone)?.stage.clone());
    // One of the two has not heard that the keys were changed, or is new.
    if let Some(Stage::Doubt(_)) = stage(opening, phone) {
        opening.meeting.tap(MeetingTap::Trust, phone);
    }
    if let Some(Stage::Clocks {
        ahead, they_insist, ..
    }) = stage(opening, phone)
    {
        let error = phone.game_error();
        let mine_is_right = !they_insist && error.abs() <= (error + ahead).abs();
        let tap = MeetingTap::SettleClocks { mine_is_right };
        opening.meeting.tap(tap, phone);
    }
    if let Some(Stage::Preview(_)) = stage(opening, phone) {
        opening.meeting.tap(MeetingTap::Merge, phone);
    }
}

/// Opens a backup, and takes it as the app suggests.
pub fn open_file(text: &str, phone: &mut Phone) {
    let mut opening = Opening::default();
    assert!(opening.read(text, phone).is_ok());
    take(&mut opening, phone);
}

pub fn open(message: Message, phone: &mut Phone) {
    let mut opening = Opening::default();
    assert!(opening.hear(message, None, phone).is_ok());
    take(&mut opening, phone);
}

fn take(opening: &mut Opening, phone: &mut Phone) {
    // An old season's file with nothing late in it opens to be read.
    let Some(look) = opening.look(Replies::default(), phone) else {
        return assert!(opening.old_season().is_some());
    };
    let mut taps = look.offers.into_iter().map(|it| it.tap);
    if let Some(take) = taps.find(|it| matches!(it, OpeningTap::Take(_))) {
        opening.tap(&take, phone);
    }
}
