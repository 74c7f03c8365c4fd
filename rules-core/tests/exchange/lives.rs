//! A life on a player's phone: its dates, its stone, and the character who comes next.

use rules_core::aon::RequestId;
use rules_core::aon::chronicle::{Chronicle, ChronicleFact, Memorial, MomentKind};
use rules_core::aon::club::{Details, Making, Newcomer};
use rules_core::aon::desk::inbox::{accept_all_legal, requests};
use rules_core::aon::desk::{DeskFact, Fate};
use rules_core::aon::downtime::Writing;
use rules_core::aon::field::{FightTap, Pad};
use rules_core::aon::membership::{Asking, Outbox, settled, unanswered};
use rules_core::aon::stored::Swap;
use rules_core::exchange::{
    Destination, Device, Message, NextCharacter, change_every_key, receive,
};
use rules_core::time::Timestamp;

use crate::handset::Handset;
use crate::opening::User;
use crate::phone::CLUB;
use crate::players::{accept_last, ask, close_week, give, on_their_own, show, taking};
use crate::posts::{inflated, invitation, invited, open_post, post, random, send, write};
use crate::*;

fn life(phone: &Phone, who: CharacterId) -> Vec<(MomentKind, u32, Timestamp)> {
    let moments = Chronicle::of(&phone.book).life_of(who).into_iter();
    moments.map(|it| (it.kind, it.week, it.at)).collect()
}

fn memorials(phone: &Phone) -> Vec<Memorial> {
    Chronicle::of(&phone.book).memorials(&phone.state())
}

fn swap(referee: &mut Phone, swap: Swap) {
    referee.record(DeskFact::Accept(
        referee.state().verdict_on(BRAN, &swap, ""),
    ));
    referee.wait(Span::hours(1));
    close_week(referee);
}

fn retire(who: CharacterId) -> ClubFact {
    ClubFact::Retire { who, retired: true }
}

#[test]
fn a_life_has_the_referees_dates_however_late_its_cards_are_opened() {
    let mut referee = club();
    swap(&mut referee, taking(&["hardy"]));
    swap(&mut referee, taking(&["hollowed-memory"]));
    let mut player = invited(&mut referee, BRAN);
    let drop = vec!["hardy".into()];
    swap(&mut referee, Swap { take: vec![], drop });
    swap(&mut referee, taking(&["archery"]));
    referee.record(set(BRAN, Triage::Dead));
    referee.wait(Span::hours(1));
    close_week(&mut referee);
    referee.record(retire(BRAN));
    for _ in 0..2 {
        close_week(&mut referee);
        open_post(&referee, &mut player);
        assert_eq!(life(&player, BRAN), life(&referee, BRAN));
    }
    let kinds: Vec<_> = life(&player, BRAN).iter().map(|it| it.0).collect();
    use MomentKind::*;
    assert_eq!(
        kinds,
        [Joined, Skills, Skills, Cost, Skills, Skills, Death, Retired]
    );
    let dates = |phone| memorials(phone).pop().map(|it| (it.joined, it.died));
    assert_eq!(dates(&player), dates(&referee));
}

#[test]
fn the_clubs_dates_replace_those_that_the_player_recorded() {
    let (mut referee, hob) = (club_with_few_skills(), CharacterId(9));
    let mut player = on_their_own(&referee);
    show(&player, &referee);
    referee.wait(Span::hours(48));
    accept_last(&mut referee);
    give(invitation(&mut referee, hob), &mut player);
    referee.wait(Span::hours(1));
    referee.record(set(hob, Triage::Dead));
    player.wait(Span::hours(3));
    player.record(set(hob, Triage::Dead));
    referee.wait(Span::hours(1));
    close_week(&mut referee);
    open_post(&referee, &mut player);
    assert_eq!(life(&player, hob), life(&referee, hob));
}

#[test]
fn a_player_has_the_clubs_dead_with_no_secrets_and_loses_a_mistaken_one() {
    let mut referee = club_with_few_skills();
    let mut player = invited(&mut referee, BRAN);
    let details = Box::new(Details {
        player: Some("SECRET name".into()),
        notes: Some("SECRET plot".into()),
        ..Details::default()
    });
    referee.record(ClubFact::Edit { who: WREN, details });
    referee.record(set(WREN, Triage::Dying));
    referee.wait(Span::hours(1));
    assert!(referee.state().is_dead(WREN) && post(&referee).file.dead.is_empty());

    let death = referee.record(FieldFact::ConfirmDeath(WREN));
    referee.record(ChronicleFact::Fell(WREN, "At the ford.".into()));
    referee.record(ChronicleFact::Epitaph(WREN, "She held it.".into()));
    open_post(&referee, &mut player);
    assert_eq!(memorials(&player), memorials(&referee));
    assert_eq!(memorials(&player)[0].epitaph, "She held it.");
    let public = inflated(&Message::Post(post(&referee).into()));
    assert!(public.contains("She held it.") && !public.contains("SECRET"));

    referee.book.strike(vec![death]);
    open_post(&referee, &mut player);
    assert_eq!(memorials(&player), []);
}

#[test]
fn a_hundred_and_sixty_dead_are_a_small_part_of_a_post_and_are_stored_once() {
    let mut referee = club_with_few_skills();
    let mut player = invited(&mut referee, BRAN);
    let bytes = |it: &Phone| Message::Post(post(it).into()).pack().to_text().len();
    let (dice, without) = (&mut Dice(1), bytes(&referee));
    for number in 0..160 {
        let who = CharacterId(dice.next() >> 16);
        referee.record(add(who, &format!("Name {number}")));
        referee.wait(Span(dice.below(500_000_000) as i64));
        referee.record(set(who, Triage::Dead));
        let epitaph = format!("Nothing is gained without a loss, {}.", dice.next());
        referee.record(ChronicleFact::Epitaph(who, epitaph));
    }
    let more = bytes(&referee) - without;
    println!("{more} bytes");
    assert!(more < 15_000, "{more}");
    let mut stored_by_a_post = |referee: &Phone| {
        let stored = |it: &Phone| Message::entries(&it.book, it.book.held());
        let before = inflated(&stored(&player)).len();
        open_post(referee, &mut player);
        inflated(&stored(&player)).len() - before
    };
    assert!(stored_by_a_post(&referee) > 16_000);
    referee.record(set(WREN, Triage::Dead));
    close_week(&mut referee);
    assert!(stored_by_a_post(&referee) < 1_500);
    assert_eq!(memorials(&player).len(), 161);
}

#[test]
fn only_a_confirmed_death_or_retirement_ends_play_and_offers_the_next_character() {
    let endings: [(Fact, bool); 3] = [
        (set(BRAN, Triage::Dying).into(), false),
        (set(BRAN, Triage::Dead).into(), true),
        (retire(BRAN).into(), true),
    ];
    for (ending, has_ended) in endings {
        let mut referee = club();
        swap(&mut referee, taking(&["hollowed-memory", "ruin"]));
        let mut player = invited(&mut referee, BRAN);
        assert_ne!(Pad::abilities(&player.state(), BRAN), []);
        referee.record(ending.clone());
        if !has_ended {
            player.record(ending);
        }
        referee.wait(Span::hours(1));
        open_post(&referee, &mut player);
        let state = player.state();
        assert_eq!(Pad::abilities(&state, BRAN), []);
        assert_eq!(Writing::author(&state), None);
        assert_eq!(FightTap::offers(&state).is_empty(), has_ended);
        assert_eq!(
            NextCharacter::offer(&Handset::of(player)).is_some(),
            has_ended
        );
    }
}

#[test]
fn the_next_character_has_the_clubs_rules_is_sent_in_and_takes_their_invitation() {
    let (mut referee, hob) = (club(), CharacterId(9));
    let mut player = invited(&mut referee, BRAN);
    referee.record(set(BRAN, Triage::Dead));
    open_post(&referee, &mut player);
    let mut phone = Handset::of(player);
    let (old, offer) = (phone.open.unwrap(), NextCharacter::offer(&phone).unwrap());
    assert_eq!(offer.label, "Start my next character");
    assert_eq!(offer.tap.tap(&mut phone).then, Some(Destination::MyReferee));
    let (new, state) = (phone.open.unwrap(), phone.state());
    assert_eq!(state.catalogue.skills, referee.state().catalogue.skills);
    assert_eq!((state.clubs_dead().len(), state.keys.working.len()), (1, 0));

    let making = Making::named("Hob");
    phone.journal().tap(&Newcomer { who: hob, making }).unwrap();
    let [request] = &unanswered(&phone.journal())[..] else {
        panic!()
    };
    assert_eq!(request.club, Some(CLUB));
    receive(&mut referee.book, vec![Asking::Plain(request.clone())]);
    assert_eq!(accept_all_legal(&mut referee.book).0, 1);
    let mut user = User::with(phone);
    user.is_given(invitation(&mut referee, hob));
    user.taps("Join as Hob");
    close_week(&mut referee);
    user.phone.now = referee.time;
    user.pastes(&[Message::Post(post(&referee).into())])
        .unwrap();
    user.taps("Use this post");
    let mut phone = user.phone;
    assert_eq!((phone.open, phone.campaigns().len()), (Some(new), 2));
    assert!(phone.state().holds_keys() && unanswered(&phone.journal()).is_empty());

    phone.switch_to(old);
    let offer = NextCharacter::offer(&phone).unwrap();
    assert_eq!(offer.label, "Go on as Hob");
    assert_eq!(offer.tap.tap(&mut phone).then, Some(Destination::Me));
    assert_eq!((phone.open, phone.campaigns().len()), (Some(new), 2));
}

#[test]
fn a_next_character_who_is_refused_hears_so_from_the_post_and_the_phone_stays_on_them() {
    let (mut referee, hob) = (club_with_few_skills(), CharacterId(9));
    let mut player = invited(&mut referee, BRAN);
    referee.record(retire(BRAN));
    open_post(&referee, &mut player);
    let mut phone = Handset::of(player);
    NextCharacter::offer(&phone).unwrap().tap.tap(&mut phone);
    let making = Making::named("Hob");
    phone.journal().tap(&Newcomer { who: hob, making }).unwrap();
    let writing = Writing {
        who: hob,
        text: "I mourn.".into(),
        request: RequestId(5),
    };
    phone.journal().tap(&writing).unwrap();
    let Outbox { ready, held_back } = Outbox::of(&phone.state());
    assert_eq!((ready.len(), held_back[0].id), (1, writing.request));

    referee
        .book
        .record(ready[0].refused(&referee.state(), "We are full."));
    close_week(&mut referee);
    phone.now = referee.time;
    let mut user = User::with(phone);
    user.pastes(&[Message::Post(post(&referee).into())])
        .unwrap();
    user.taps("Use this post");
    let state = user.phone.state();
    assert_eq!(
        (state.player, settled(&state)[0].fate),
        (Some(hob), Fate::Refused)
    );
}

/// Bran has died, and his player has made Hob.
fn after_bran(referee: &mut Phone, hob: CharacterId) -> User {
    let mut player = invited(referee, BRAN);
    referee.record(set(BRAN, Triage::Dead));
    open_post(referee, &mut player);
    let mut phone = Handset::of(player);
    NextCharacter::offer(&phone).unwrap().tap.tap(&mut phone);
    let making = Making::named("Hob");
    phone.journal().tap(&Newcomer { who: hob, making }).unwrap();
    User::with(phone)
}

#[test]
fn a_post_from_before_the_next_characters_invitation_leaves_the_phone_on_them() {
    let (mut referee, hob) = (club_with_few_skills(), CharacterId(9));
    let mut user = after_bran(&mut referee, hob);
    referee.record(add(hob, "Hob"));
    let earlier = Message::Post(post(&referee).into());
    user.is_given(invitation(&mut referee, hob));
    user.taps("Join as Hob");
    user.phone.now = referee.time;
    user.pastes(&[earlier]).unwrap();
    user.taps("Use this post");
    assert_eq!(user.phone.state().player, Some(hob));
}

#[test]
fn a_dead_characters_old_key_does_not_keep_posts_from_the_next() {
    let (mut referee, hob) = (club_with_few_skills(), CharacterId(9));
    let mut user = after_bran(&mut referee, hob);
    change_every_key(&mut referee.book, None, &random);
    referee.record(ChronicleFact::Announce(1, "Bring a torch.".into()));
    user.pastes(&[Message::Post(post(&referee).into())])
        .unwrap();
    assert!(user.handout().warning.unwrap().contains("nothing shows"));
    user.taps("Use it anyway");
    let state = user.phone.state();
    assert_eq!(state.player, Some(hob));
    assert_eq!(state.membership.unwrap().announcement, "Bring a torch.");
}

#[test]
fn what_a_newcomer_asked_is_asked_again_as_the_character_whom_the_club_has() {
    let mut referee = club();
    let mut player = on_their_own(&referee);
    ask(&mut player, &["archery"]);
    show(&player, &referee);
    write(&mut player, "I mourn.");
    let hob = CharacterId(77);
    referee.record(add(hob, "Hob"));
    give(invitation(&mut referee, hob), &mut player);
    assert_eq!(send(&player, &mut referee).new, ["Hob"; 2]);
    assert_eq!(requests(&referee.book).pop().unwrap().who, hob);
    assert_eq!(Writing::so_far(&player.state(), hob), "I mourn.");
}
