//! The controls for inviting, announcing, making a character and withdrawing a request.

use rules_core::aon::club::{Making, Newcomer, Unfinished};
use rules_core::aon::control::Said;
use rules_core::aon::keys::{KeyTap, invitation_progress};
use rules_core::aon::membership::{Announce, PostGaps, Wish, Withdraw, unanswered};
use rules_core::journal::JournalId;
use rules_core::limits::{NOTE_LETTERS_MAX, PastLimit};

use crate::players::{ask, club_file, give, player_of, show};
use crate::posts::{post, random};
use crate::*;

#[test]
fn an_invitation_is_issued_once_and_revoked_with_no_undo() {
    let mut referee = club_with_few_skills();
    let offer = |referee: &Phone, who| KeyTap::offer(&referee.state(), who, &random);
    assert!(offer(&referee, CharacterId(50)).is_none());
    let invite = offer(&referee, BRAN).unwrap();
    assert_eq!(invite.label, "Invite Bran");
    for tap in [invite.tap, invite.tap, KeyTap::for_everyone(&random).tap] {
        assert_eq!(referee.book.tap(&tap), Ok(Said::default()));
    }
    assert!(
        referee
            .state()
            .keys
            .working
            .iter()
            .map(|it| it.who)
            .eq([BRAN, WREN])
    );

    let revoke = offer(&referee, BRAN).unwrap();
    let Ok(said) = referee.book.tap(&revoke.tap);
    assert!(said.words.starts_with("Revoked.") && said.entries.is_empty());
    let progress = [BRAN, WREN].map(|who| invitation_progress(&referee.state(), who));
    assert_eq!(progress, ["Not invited", "Invited"]);
}

#[test]
fn an_announcement_is_recorded_only_when_it_changes() {
    let mut referee = club_with_few_skills();
    let mut announce = |text: &str| {
        referee
            .book
            .tap(&Announce(text.into()))
            .map(|it| it.entries.len())
    };
    assert_eq!(
        ["", " Bring a torch. ", "Bring a torch."].map(&mut announce),
        [Ok(0), Ok(1), Ok(0)]
    );
    assert!(announce(&"a".repeat(NOTE_LETTERS_MAX + 1)).is_err());
    assert_eq!(post(&referee).file.announcement, "Bring a torch.");
}

#[test]
fn a_post_says_whose_cards_and_verdicts_it_lacks() {
    let mut referee = club_with_few_skills();
    let gaps = PostGaps::of(&referee.book);
    assert_eq!(
        gaps.cards.unwrap(),
        "It has no card for Bran or Wren: not invited yet."
    );
    assert_eq!(gaps.verdicts, None);
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["hardy"]);
    show(&player, &referee);
    let Ok(_) = referee.book.tap(&KeyTap::for_everyone(&random).tap);
    let gaps = PostGaps::of(&referee.book);
    assert!(gaps.cards.is_none() && gaps.verdicts.is_some());
}

#[test]
fn a_newcomer_needs_a_name_and_then_asks_to_join() {
    let referee = club_with_few_skills();
    let mut player = Phone::with(9, JournalId::new(6), Span::ZERO, referee.time);
    give(club_file(&referee), &mut player);
    let mut tap = Newcomer {
        who: CharacterId(9),
        making: Making::default(),
    };
    assert_eq!(
        player.book.tap(&tap),
        Err(Unfinished::Name(PastLimit::NoName))
    );
    (tap.making.name, tap.making.skills) = ("Hob".into(), vec!["hardy".into()]);
    player.book.tap(&tap).unwrap();
    let [request] = &unanswered(&player.book)[..] else {
        panic!()
    };
    assert!(
        matches!(&request.wish, Wish::Join { skills, .. } if *skills == tap.making.skills)
            && request.name == "Hob"
    );
    assert_eq!(Withdraw::offer(request), None);
}

#[test]
fn a_withdrawn_swap_is_told_to_the_desk() {
    let mut player = player_of(&club_with_few_skills(), BRAN);
    ask(&mut player, &["hardy"]);
    let offer = Withdraw::offer(&unanswered(&player.book)[0]).unwrap();
    let Ok(said) = player.book.tap(&offer.tap);
    assert_eq!(said.words, "Request withdrawn.");
    assert_eq!(unanswered(&player.book)[0].wish, Wish::Withdrawal);
}
