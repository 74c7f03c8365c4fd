//! Invitations, the weekly post and sealed requests.

use std::cell::RefCell;

use proptest::prelude::*;
use rules_core::aon::RequestId;
use rules_core::aon::adventures::AdventureFile;
use rules_core::aon::campaign::Family;
use rules_core::aon::chronicle::ChronicleFact;
use rules_core::aon::desk::DeskFact;
use rules_core::aon::desk::inbox::{
    Intake, Objection, accept_all_legal, receive_requests, requests, requests_waiting,
};
use rules_core::aon::downtime::{Downtime, DowntimeFact, Gifts};
use rules_core::aon::keys::{Key, KeyFact};
use rules_core::aon::membership::{Asking, Games, Handout, Post, unanswered};
use rules_core::exchange::*;
use rules_core::journal::JournalId;

use crate::adventures::{club_with_adventure, merge};
use crate::phone::{Phone, by_text};
use crate::players::{
    accept_last, ask, card, close_week, give, on_their_own, player_of, show, taking,
};
use crate::*;

pub fn random<const COUNT: usize>() -> [u8; COUNT] {
    thread_local!(static DICE: RefCell<Dice> = const { RefCell::new(Dice(14)) });
    std::array::from_fn(|_| DICE.with_borrow_mut(Dice::next) as u8)
}

pub fn invitation(referee: &mut Phone, who: CharacterId) -> Handout {
    referee.record(KeyFact::Issue(Key::new(
        who,
        referee.state().keys.era(),
        &random,
    )));
    Handout::Invitation(
        invitations(&referee.book, &[who], Carrier::Message)
            .remove(0)
            .into(),
    )
}

pub fn post(referee: &Phone) -> Post {
    match by_text(&Message::Post(Post::of(&referee.book, &random).into())) {
        Message::Post(post) => *post,
        _ => panic!(),
    }
}

pub fn open_post(referee: &Phone, player: &mut Phone) {
    player.at(referee.time);
    post(referee)
        .open(&player.state())
        .unwrap()
        .take_into(&mut player.book);
}

/// A new phone that has had its invitation and one post.
pub fn invited(referee: &mut Phone, who: CharacterId) -> Phone {
    let mut player = Phone::with(10 + who.0, JournalId::new(5), Span::ZERO, referee.time);
    give(invitation(referee, who), &mut player);
    open_post(referee, &mut player);
    player
}

pub fn sealed(player: &Phone) -> Message {
    to_send(&player.book, &random)
}

pub fn send(player: &Phone, referee: &mut Phone) -> Intake {
    let Message::SealedRequests(sealed) = by_text(&sealed(player)) else {
        panic!("it was not sealed")
    };
    receive(&mut referee.book, vec![Asking::Sealed(sealed)])
}

pub fn write(player: &mut Phone, text: &str) {
    let (state, id) = (
        player.state(),
        RequestId(u64::from_le_bytes(random()) >> 16),
    );
    player.wait(Span::seconds(1));
    player.record(state.write_downtime(state.player.unwrap(), text, id));
}

pub fn inflated(message: &Message) -> String {
    message.pack().unpack(&mut { usize::MAX }).unwrap()
}

#[test]
fn an_invitation_and_one_post_give_the_same_sheet_as_the_referees() {
    let mut referee = club_with_adventure();
    referee.record(ChronicleFact::Announce(1, "Bring a torch.".into()));
    referee.record(DeskFact::Accept(referee.state().verdict_on(
        BRAN,
        &taking(&["hardy"]),
        "",
    )));
    let player = invited(&mut referee, BRAN).state();
    assert_eq!(player.character(BRAN), referee.state().character(BRAN));
    assert_eq!(
        (player.name.as_str(), player.characters.len()),
        ("Thornwood", 1)
    );
    assert_eq!(player.membership.unwrap().announcement, "Bring a torch.");
    let text = inflated(&Message::Post(post(&referee).into()));
    for private in ["\"Bran", "Wren", "\"brief\"", "\"encounters\""] {
        assert!(!text.contains(private), "{private}");
    }
}

#[test]
fn one_players_key_opens_no_other_card() {
    let mut referee = club();
    let bran = invited(&mut referee, BRAN).state();
    let wrens = invited(&mut referee, WREN).state().keys.working[0].id;
    let mut post = post(&referee);
    assert_eq!(post.open(&bran).unwrap().who(), Some(BRAN));
    post.cards.retain(|card| card.key == wrens);
    assert_eq!(post.open(&bran), Err(Refusal::NoCardInPost));
    post.cards[0].key = bran.keys.working[0].id;
    assert_eq!(post.open(&bran), Err(Refusal::SealBroken));
}

#[test]
fn a_post_with_any_byte_changed_is_refused() {
    let mut referee = club_with_few_skills();
    let bran = invited(&mut referee, BRAN).state();
    let text = inflated(&Message::Post(post(&referee).into()));
    let opens = |text: &str| {
        let message = Message::unpack(&Packed::new(text), &mut { usize::MAX });
        matches!(message, Ok(Message::Post(post)) if post.open(&bran).is_ok())
    };
    assert!(opens(&text));
    for (place, letter) in text.char_indices().filter(|it| it.1.is_ascii()) {
        let other = if letter == '1' { '2' } else { '1' };
        let changed = format!("{}{other}{}", &text[..place], &text[place + 1..]);
        assert!(!opens(&changed), "byte {place}");
    }
}

#[test]
fn a_changed_post_gives_an_invited_phone_not_even_its_public_part() {
    let mut referee = club();
    let player = invited(&mut referee, BRAN);
    let text = inflated(&Message::Post(post(&referee).into())).replace("Hardy", "Hardi");
    let Ok(Message::Post(changed)) = Message::unpack(&Packed::new(&text), &mut { usize::MAX })
    else {
        panic!()
    };
    let mail =
        Games(vec![(player.book.id(), player.state())]).sort_mail(vec![], &[*changed], false);
    assert_eq!(
        (mail.handouts, mail.refusal),
        (vec![], Some(Refusal::SealBroken))
    );
}

#[test]
fn a_post_for_35_with_a_line_of_downtime_each_is_under_100_kb() {
    let mut referee = club_with_adventure();
    let skills: Vec<_> = referee.state().catalogue.skills.keys().cloned().collect();
    for number in 0..35 {
        let who = CharacterId(1 << 40 | number as u64);
        referee.record(add(who, &format!("Character number {number}")));
        let take = skills[number..]
            .iter()
            .step_by(3)
            .take(5)
            .cloned()
            .collect();
        let swap = rules_core::aon::stored::Swap { take, drop: vec![] };
        referee.record(DeskFact::Accept(referee.state().verdict_on(
            who,
            &swap,
            "A veteran",
        )));
        invitation(&mut referee, who);
        let downtime = Downtime {
            request: RequestId(who.0),
            who,
            week: 1,
            text: "I search the flooded crypt under the east wall for what the guards hid there."
                .into(),
            answer: Some("You find a rusted key, and something has followed you home.".into()),
        };
        referee.record(DowntimeFact::Answer(downtime.into(), Gifts::default()));
    }
    let post = post(&referee);
    assert_eq!(post.cards.len(), 35);
    let bytes = Message::Post(post.into()).pack().to_text().len();
    println!("{bytes} bytes");
    assert!(bytes < 100_000, "{bytes}");
}

#[test]
fn a_sealed_request_shows_nothing_and_its_verdict_comes_in_the_next_post() {
    let mut referee = club();
    let mut player = invited(&mut referee, BRAN);
    ask(&mut player, &["hardy"]);
    let text = inflated(&sealed(&player));
    assert!(!text.contains("hardy") && !text.contains("Bran"));
    assert_ne!(text, inflated(&sealed(&player)), "a nonce was used twice");
    assert_eq!(send(&player, &mut referee).new, ["Bran"]);
    assert_eq!(accept_all_legal(&mut referee.book).0, 1);
    close_week(&mut referee);
    open_post(&referee, &mut player);
    assert!(
        player
            .state()
            .character(BRAN)
            .unwrap()
            .skill_set
            .holds(&"hardy".into())
    );
    assert_eq!(unanswered(&player.book), []);
}

#[test]
fn after_a_sealed_request_an_unsealed_one_is_unverified_and_replaces_nothing() {
    let mut referee = club();
    let (mut player, mut forger) = (invited(&mut referee, BRAN), player_of(&referee, BRAN));
    ask(&mut player, &["hardy"]);
    send(&player, &mut referee);
    forger.wait(Span::minutes(1));
    ask(&mut forger, &["archery"]);
    let mut forged = unanswered(&forger.book);
    forged[0].id = RequestId(1);
    forged[0].key = Some(referee.state().keys.working[0].id);
    let Message::Requests(forged) = by_text(&Message::Requests(forged)) else {
        panic!()
    };
    receive_requests(&referee.book, &forged);
    assert!(
        forged[0]
            .objections(&referee.state())
            .contains(&Objection::Unverified)
    );
    assert_eq!(accept_all_legal(&mut referee.book).0, 1);
    let state = referee.state();
    assert!(
        state
            .character(BRAN)
            .unwrap()
            .skill_set
            .skills()
            .eq(&["hardy".into()])
    );
    assert_eq!(requests_waiting(&referee.book), 1);
}

#[test]
fn a_key_seals_requests_only_in_its_own_characters_name() {
    let mut referee = club();
    let mut player = invited(&mut referee, BRAN);
    give(card(&referee, WREN), &mut player);
    ask(&mut player, &["hardy"]);
    assert_eq!(send(&player, &mut referee).unopened, 1);
    assert_eq!(requests_waiting(&referee.book), 0);
}

#[test]
fn two_referees_may_invite_one_player() {
    let mut first = club();
    let mut second = first.colleague(2, Span::ZERO);
    let mut player = invited(&mut first, BRAN);
    let mut other_phone = invited(&mut second, BRAN);
    merge(&mut first, &second);
    open_post(&first, &mut other_phone);
    open_post(&first, &mut player);
    give(invitation(&mut second, BRAN), &mut player);
    ask(&mut player, &["hardy"]);
    assert_eq!(send(&player, &mut first).new, ["Bran"]);
    assert_eq!(send(&player, &mut second).new, ["Bran"]);
}

#[test]
fn revoking_cannot_be_struck_out_or_undone_with_its_merge() {
    let mut referee = club();
    let mut player = invited(&mut referee, BRAN);
    let mut colleague = referee.colleague(2, Span::ZERO);
    let revoking = colleague.record(colleague.state().keys.revoking(BRAN));
    colleague.book.strike(vec![revoking]);
    merge(&mut referee, &colleague);
    let import = referee.book.imports().remove(0);
    undo_merge(&mut referee.book, &import).unwrap();
    ask(&mut player, &["hardy"]);
    for desk in [&mut referee, &mut colleague] {
        assert_eq!(post(desk).open(&player.state()), Err(Refusal::NoCardInPost));
        assert_eq!(send(&player, desk).unopened, 1);
    }
    give(invitation(&mut referee, BRAN), &mut player);
    assert_eq!(send(&player, &mut referee).new, ["Bran"]);
}

#[test]
fn a_key_is_in_a_backup_and_in_nothing_else() {
    let mut referee = club_with_adventure();
    let player = invited(&mut referee, BRAN);
    let (state, backup) = (referee.state(), referee.book.backup());
    let secret = String::from(state.keys.working[0].secret.clone());
    assert!(backup.contains(&secret));
    let file = AdventureFile::of(&state.adventures.all[0], &state.catalogue);
    let api = rules_core::api::Campaign::read_backup(&backup, referee.time.0).unwrap();
    let mut texts = vec![
        inflated(&Message::Post(post(&referee).into())),
        inflated(&Message::Handout(card(&referee, BRAN))),
        inflated(&Message::Adventure(file.into())),
        rules_core::spreadsheets::write_roster(&state),
        format!("{api:?}"),
    ];
    for entry in [referee.book.whole().entries, player.book.whole().entries].concat() {
        texts.extend(entry.fact().map(|fact| fact.words(&state)));
    }
    assert!(texts.iter().all(|text| !text.contains(&secret)));
}

#[test]
fn a_newcomer_starts_from_any_post_and_is_invited_or_told_why_not() {
    let (mut referee, hob) = (club(), CharacterId(9));
    invited(&mut referee, BRAN);
    let mut player = on_their_own(&referee);
    player.record(set(hob, Triage::Wounded));
    let games = Games(vec![(player.book.id(), player.state())]);
    let mut mail = games.sort_mail(vec![], &[post(&referee)], false);
    give(mail.handouts.remove(0), &mut player);
    show(&player, &referee);

    let request = requests(&referee.book).remove(0);
    let refusal = referee
        .book
        .record(request.refused(&referee.state(), "We are full."));
    referee.book.strike(refusal.ids);

    accept_last(&mut referee);
    give(invitation(&mut referee, hob), &mut player);
    open_post(&referee, &mut player);
    assert_eq!(
        (triage(&player, hob), unanswered(&player.book)),
        (Triage::Wounded, vec![])
    );
}

#[test]
fn a_card_carries_death_and_retirement_and_takes_back_a_mistaken_death() {
    let mut referee = club();
    let [mut bran, mut wren] = [BRAN, WREN].map(|who| invited(&mut referee, who));
    let death = referee.record(set(BRAN, Triage::Dead));
    referee.record(ClubFact::Retire {
        who: WREN,
        retired: true,
    });
    open_post(&referee, &mut bran);
    open_post(&referee, &mut wren);
    assert_eq!(triage(&bran, BRAN), Triage::Dead);
    assert!(wren.state().character(WREN).unwrap().retired);
    referee.book.strike(vec![death]);
    open_post(&referee, &mut bran);
    assert_eq!(triage(&bran, BRAN), Triage::Fine);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_phone_opens_a_post_exactly_while_a_key_that_it_was_given_stands(
        steps in prop::collection::vec((0..2_usize, any::<bool>()), 1..8),
    ) {
        let mut referee = club_with_few_skills();
        let mut phones = [11, 12].map(|it| Phone::with(it, JournalId::new(5), Span::ZERO, referee.time));
        let mut stands = [false; 2];
        for (place, invites) in steps {
            let who = [BRAN, WREN][place];
            match invites {
                true => give(invitation(&mut referee, who), &mut phones[place]),
                false => _ = referee.record(referee.state().keys.revoking(who)),
            }
            stands[place] = invites;
            let post = post(&referee);
            for (place, who) in [BRAN, WREN].into_iter().enumerate() {
                let opened = post.open(&phones[place].state()).ok().and_then(|it| it.who());
                prop_assert_eq!(opened, stands[place].then_some(who));
            }
        }
    }
}
