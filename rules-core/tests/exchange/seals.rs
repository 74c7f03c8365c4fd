//! What an invited phone believes, and whom it seals for.

use rules_core::aon::KeyId;
use rules_core::aon::chronicle::ChronicleFact;
use rules_core::aon::keys::{Key, Tie};
use rules_core::aon::membership::{Distrust, Handout, Invitation, Post};
use rules_core::exchange::opening::Useless;
use rules_core::exchange::*;

use crate::adventures::merge;
use crate::opening::User;
use crate::players::{card, club_file, give, on_their_own};
use crate::posts::{inflated, invitation, invited, open_post, post, random, sealed, write};
use crate::relay::set_up;
use crate::*;

const ASKED_FIRST: &str = "A referee sent it: use it";

fn posted(referee: &Phone) -> [Message; 1] {
    [Message::Post(post(referee).into())]
}

fn sealed_for(user: &User) -> Vec<KeyId> {
    match to_send(&user.phone.journal(), &random) {
        Message::SealedRequests(sealed) => sealed.copies.iter().map(|it| it.key).collect(),
        _ => panic!("it was not sealed"),
    }
}

fn key_in(invitation: &Handout) -> KeyId {
    match invitation {
        Handout::Invitation(it) => it.key.id,
        _ => panic!(),
    }
}

fn edited(real: &Handout, edit: impl FnOnce(&mut Invitation)) -> Handout {
    let mut forged = real.clone();
    if let Handout::Invitation(it) = &mut forged {
        edit(it);
    }
    forged
}

/// Bran's player, with the invitation that they took.
fn joined(referee: &mut Phone) -> (User, Handout) {
    let (mut user, real) = (User::beside(referee), invitation(referee, BRAN));
    user.is_given(real.clone());
    user.taps("Join as Bran");
    (user, real)
}

#[test]
fn a_new_invitation_ends_the_revoked_key_for_good() {
    let mut referee = club_with_few_skills();
    let (mut user, old) = joined(&mut referee);
    let old_post = posted(&referee);
    referee.record(referee.state().keys.revoking(BRAN));
    let new = invitation(&mut referee, BRAN);
    user.is_given(new.clone());
    user.taps(ASKED_FIRST);
    assert_eq!(sealed_for(&user), [key_in(&new)]);
    assert_eq!(user.pastes(&old_post), Err(Refusal::NoCardInPost.into()));
    let again = user.pastes(&[Message::Handout(old)]);
    assert_eq!(again, Err(Useless::Refused(Distrust::Revoked.into())));
}

#[test]
fn a_sealed_card_ends_a_key_that_another_referee_revoked() {
    let mut first = club_with_few_skills();
    let mut second = first.colleague(2, Span::ZERO);
    let (mut user, _) = joined(&mut first);
    let seconds = invitation(&mut second, BRAN);
    user.is_given(seconds.clone());
    user.taps(ASKED_FIRST);
    assert_eq!(sealed_for(&user).len(), 2);
    first.record(first.state().keys.revoking(BRAN));
    merge(&mut second, &first);
    user.pastes(&posted(&second)).unwrap();
    user.taps("Use this post");
    assert_eq!(sealed_for(&user), [key_in(&seconds)]);
}

#[test]
fn forged_invitations_ask_first_and_never_push_out_the_real_key() {
    let mut referee = club_with_few_skills();
    let (mut user, real) = joined(&mut referee);
    let forged = || {
        Message::Handout(edited(&real, |it| {
            it.dead_keys = vec![it.key.id];
            it.key = Key::new(BRAN, 9, &random);
        }))
    };
    for _ in 0..2 {
        user.pastes(&[forged()]).unwrap();
        assert!(
            user.handout()
                .warning
                .unwrap()
                .ends_with("only if it came from a referee.")
        );
        user.taps(ASKED_FIRST);
    }
    assert_eq!(
        user.pastes(&[forged()]),
        Err(Useless::Refused(Distrust::OneTooMany.into()))
    );
    assert!(sealed_for(&user).contains(&key_in(&real)));
    assert!(user.pastes(&posted(&referee)).is_ok());

    referee.record(referee.state().keys.revoking(BRAN));
    let new = invitation(&mut referee, BRAN);
    user.is_given(new.clone());
    user.taps(ASKED_FIRST);
    assert_eq!(sealed_for(&user), [key_in(&new)]);
}

#[test]
fn a_key_that_only_the_lost_phone_knew_ends_with_the_next_invitation() {
    let mut referee = club_with_few_skills();
    let mut lost = referee.colleague(2, Span::ZERO);
    let (mut user, _) = joined(&mut lost);
    change_every_key(&mut referee.book, None, &random);
    let new = invitation(&mut referee, BRAN);
    user.is_given(new.clone());
    user.taps(ASKED_FIRST);
    assert_eq!(sealed_for(&user), [key_in(&new)]);
    assert_eq!(
        user.pastes(&posted(&lost)),
        Err(Refusal::NoCardInPost.into())
    );
}

#[test]
fn a_forged_change_of_keys_is_undone_by_the_real_invitation_or_a_new_one() {
    for is_revoked in [false, true] {
        let mut referee = club_with_few_skills();
        let (mut user, mut real) = joined(&mut referee);
        for _ in 0..3 {
            user.is_given(edited(&real, |it| {
                (it.key, it.oldest_era) = (Key::new(BRAN, 9, &random), Some(9));
            }));
            user.taps(ASKED_FIRST);
        }
        if is_revoked {
            referee.record(referee.state().keys.revoking(BRAN));
            real = invitation(&mut referee, BRAN);
        }
        user.is_given(real.clone());
        user.taps(ASKED_FIRST);
        assert_eq!(sealed_for(&user), [key_in(&real)]);
    }
}

#[test]
fn an_invitation_to_another_character_or_club_asks_first() {
    let mut referee = club_with_few_skills();
    let (mut user, real) = joined(&mut referee);
    let edits: [fn(&mut Invitation); 2] = [
        |it| it.key = Key::new(CharacterId(77), 0, &random),
        |it| it.issue.club.game += 1,
    ];
    for edit in edits {
        user.is_given(edited(&real, edit));
        assert_eq!(user.labels(), ["Cancel", ASKED_FIRST]);
    }
}

#[test]
fn a_card_from_before_an_invitation_outranks_none_that_is_sealed() {
    let mut referee = club_with_few_skills();
    let mut user = User::beside(&referee);
    let Handout::Card(mut forged) = card(&referee, BRAN) else {
        panic!()
    };
    (forged.issue.entries, forged.issue.at) = (1_000_000, referee.time + Span::hours(900));
    user.is_given(Handout::Card(forged));
    user.taps("Use this card");
    user.is_given(invitation(&mut referee, BRAN));
    user.taps("Join as Bran");
    user.pastes(&posted(&referee)).unwrap();
    assert_eq!(user.handout().warning, None);
}

#[test]
fn the_same_invitation_again_asks_nothing_unless_it_was_edited() {
    let mut referee = club_with_few_skills();
    set_up(&mut referee);
    let (mut user, real) = joined(&mut referee);
    assert_eq!(user.is_given(real.clone()).warning, None);
    let other_secret = edited(&real, |it| it.key.secret.0[0] ^= 1);
    let refused = user.pastes(&[Message::Handout(other_secret)]);
    assert_eq!(refused, Err(Useless::Refused(Distrust::Altered.into())));

    user.is_given(edited(&real, |it| {
        let login = it.login.as_mut().unwrap();
        (login.era, login.address) = (999, "wss://stranger.example".into());
    }));
    user.taps(ASKED_FIRST);
    user.pastes(&posted(&referee)).unwrap();
    user.taps("Use this post");
    let tie = Tie::of(&user.phone.journal(), &user.phone.state());
    assert!(matches!(tie, Tie::On(it) if it.hosts() == "relay.example.org"));
}

#[test]
fn an_invited_phone_takes_no_card_or_rules_that_are_not_sealed_for_it() {
    let mut referee = club_with_few_skills();
    let (mut user, _) = joined(&mut referee);
    referee.record(set(BRAN, Triage::Dead));
    for plain in [
        club_file(&referee),
        card(&referee, BRAN),
        card(&referee, WREN),
    ] {
        assert_eq!(
            user.pastes(&[Message::Handout(plain)]),
            Err(Refusal::NotSealed.into())
        );
    }
    let mut cut = post(&referee);
    cut.cards.clear();
    let cut = user.pastes(&[Message::Post(cut.into())]);
    assert_eq!(cut, Err(Refusal::NoCardInPost.into()));
}

#[test]
fn a_club_that_has_invited_nobody_can_send_a_post() {
    let mut referee = club_with_few_skills();
    referee.record(ChronicleFact::Announce(1, "Bring a torch.".into()));
    let mut user = User::beside(&referee);
    user.pastes(&posted(&referee)).unwrap();
    user.taps("Use this post");
    assert_eq!(
        user.phone.state().membership.unwrap().announcement,
        "Bring a torch."
    );
}

#[test]
fn their_card_now_is_the_post_with_only_that_card() {
    let mut referee = club();
    let [bran, wren] = [BRAN, WREN].map(|who| invited(&mut referee, who).state());
    let post = Post::for_one(&referee.book, BRAN, &random);
    let frames = Fountain::new(Message::Post(post.clone().into()).pack()).unwrap();
    println!("their card now: {} parts", frames.parts());
    assert_eq!(post.open(&bran).unwrap().who(), Some(BRAN));
    assert_eq!(
        (post.cards.len(), post.open(&wren)),
        (1, Err(Refusal::NoCardInPost))
    );
}

#[test]
fn one_post_is_one_tap_for_all_of_a_phones_characters_and_leaves_the_living_one_open() {
    for (dies, lives) in [(BRAN, WREN), (WREN, BRAN)] {
        let mut referee = club_with_few_skills();
        let (mut user, _) = joined(&mut referee);
        user.is_given(invitation(&mut referee, WREN));
        user.taps(ASKED_FIRST);
        referee.record(set(dies, Triage::Dead));
        user.phone.now = referee.time;
        user.pastes(&posted(&referee)).unwrap();
        user.taps("Use this post");
        assert_eq!(
            (user.opening.next_arrival(), user.phone.state().player),
            (None, Some(lives))
        );
        assert!(user.phone.games().0[1].1.is_dead(dies));
    }
}

#[test]
fn a_newcomers_downtime_waits_until_it_can_be_sealed() {
    let (mut referee, hob) = (club(), CharacterId(9));
    let mut player = on_their_own(&referee);
    write(&mut player, "I meet the poisoner.");
    let sent = inflated(&sealed(&player));
    assert!(sent.contains("Hob") && !sent.contains("poisoner"));
    referee.record(add(hob, "Hob"));
    give(invitation(&mut referee, hob), &mut player);
    open_post(&referee, &mut player);
    assert!(!inflated(&sealed(&player)).contains("poisoner"));
    assert_eq!(crate::posts::send(&player, &mut referee).new, ["Hob"]);
}
