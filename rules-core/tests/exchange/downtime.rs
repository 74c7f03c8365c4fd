//! Downtime, from a player's phone to the desk and back.

use rules_core::aon::chronicle::{Chronicle, MomentKind};
use rules_core::aon::club::ClubFact;
use rules_core::aon::desk::inbox::{
    accept_all_legal, requests, requests_waiting, waiting_this_week,
};
use rules_core::aon::downtime::{Gifts, answered};
use rules_core::aon::membership::{Kit, Wish, card_for, unanswered};

use crate::adventures::{club_with_adventure, merge};
use crate::players::{ask, close_week};
use crate::posts::{invited, open_post, send, write};
use crate::*;

fn answer(referee: &mut Phone, text: &str, gifts: Gifts) {
    let request = requests(&referee.book).pop().unwrap();
    referee.book.record(answered(&request, text, gifts));
}

#[test]
fn it_goes_with_a_swap_and_accept_all_leaves_it_for_an_answer() {
    let mut referee = club();
    let mut player = invited(&mut referee, BRAN);
    ask(&mut player, &["hardy"]);
    write(&mut player, "I mend my mail.");
    assert_eq!(send(&player, &mut referee).new.len(), 2);
    assert_eq!(accept_all_legal(&mut referee.book).0, 1);
    assert_eq!(
        (
            requests_waiting(&referee.book),
            waiting_this_week(&referee.book)
        ),
        (1, vec![])
    );
}

#[test]
fn rewriting_it_replaces_what_waits() {
    let mut referee = club();
    let mut player = invited(&mut referee, BRAN);
    for text in ["I mend my mail.", "I sell my mail."] {
        write(&mut player, text);
        send(&player, &mut referee);
    }
    let wishes: Vec<_> = requests(&referee.book)
        .into_iter()
        .map(|it| it.wish)
        .collect();
    assert_eq!(wishes, [Wish::Downtime("I sell my mail.".into())]);
}

#[test]
fn gifts_arrive_on_the_card_and_once_though_two_referees_answer() {
    let mut referee = club_with_adventure();
    let curse =
        serde_json::json!({ "status": { "id": "hex", "name": "hexed", "lasts": "until lifted" } });
    referee.record(ClubFact::Define(serde_json::from_value(curse).unwrap()));
    let mut player = invited(&mut referee, BRAN);
    let mut colleague = referee.colleague(2, Span::ZERO);
    let item = referee.state().catalogue.additions.items[0].id.clone();
    let mut gifts = Gifts {
        status: Some("hex".into()),
        ..Gifts::default()
    };
    (0..2).for_each(|_| gifts.add_one(item.clone()));
    write(&mut player, "I rob the crypt.");
    for desk in [&mut referee, &mut colleague] {
        send(&player, desk);
        answer(desk, "It costs you.", gifts.clone());
    }
    merge(&mut referee, &colleague);
    open_post(&referee, &mut player);
    let state = player.state();
    let kit = Kit::of(state.field.fighter(BRAN).unwrap());
    assert_eq!(
        (kit.items, kit.statuses),
        (vec![(item, 2)], vec![("hex".into(), 0)])
    );
    let said = state
        .downtime_of(BRAN)
        .next()
        .unwrap()
        .answer
        .clone()
        .unwrap();
    assert!(said.starts_with("It costs you. You gain") && said.ends_with("You are now hexed."));
    assert_eq!(unanswered(&player.book), []);
}

#[test]
fn a_card_carries_only_recent_answers_and_both_sides_keep_the_thread() {
    let mut referee = club();
    let mut player = invited(&mut referee, BRAN);
    for week in 1..=5 {
        write(&mut player, &format!("Deed {week}"));
        send(&player, &mut referee);
        answer(&mut referee, "Done.", Gifts::default());
        close_week(&mut referee);
        open_post(&referee, &mut player);
    }
    let on_card = |referee: &Phone| card_for(&referee.book, BRAN).unwrap().downtime.len();
    assert_eq!(
        (on_card(&referee), player.state().downtime_of(BRAN).count()),
        (3, 5)
    );
    (0..9).for_each(|_| close_week(&mut referee));
    let life = Chronicle::of(&referee.book).life_of(BRAN);
    let thread = life.iter().filter(|it| it.kind == MomentKind::Downtime);
    assert_eq!((on_card(&referee), thread.count()), (0, 5));
}
