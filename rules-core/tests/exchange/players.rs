//! The club file, cards, requests and verdicts.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::{ClubFact, Details};
use rules_core::aon::desk::DeskFact;
use rules_core::aon::desk::WeekTap;
use rules_core::aon::desk::inbox::{
    Acceptance, Intake, Objection, accept_all_legal, receive_requests, requests, requests_waiting,
};
use rules_core::aon::membership::{
    Card, Cards, ClubFile, Games, Handout, Request, Wish, unanswered,
};
use rules_core::aon::stored::{Definition, Skill, Swap, Triage, Worn};
use rules_core::aon::{CharacterId, RequestId};
use rules_core::exchange::*;
use rules_core::journal::{Book, JournalId};
use rules_core::time::Span;

use crate::phone::{CLUB, Phone, by_text};
use crate::*;

/// What a seal holds, and earlier releases sent with none.
pub fn card_for(book: &Book<Campaign>, who: CharacterId) -> Option<Box<Card>> {
    Cards::of(book, ClubFile::of(book).issue).card(who)
}

pub fn card(referee: &Phone, who: CharacterId) -> Handout {
    Handout::Card(card_for(&referee.book, who).unwrap())
}

pub fn club_file(referee: &Phone) -> Handout {
    Handout::ClubFile(ClubFile::of(&referee.book))
}

pub fn give(handout: Handout, player: &mut Phone) {
    let Message::Handout(handout) = by_text(&Message::Handout(handout)) else {
        panic!()
    };
    player.at(handout.issue().at);
    handout.take_into(&mut player.book);
}

pub fn player_of(referee: &Phone, who: CharacterId) -> Phone {
    let mut player = Phone::with(10 + who.0, JournalId::new(5), Span::ZERO, referee.time);
    give(club_file(referee), &mut player);
    give(card(referee, who), &mut player);
    player
}

pub fn taking(ids: &[&str]) -> Swap {
    Swap {
        take: ids.iter().map(|&id| id.into()).collect(),
        drop: Vec::new(),
    }
}

pub fn ask(player: &mut Phone, ids: &[&str]) {
    let (state, id) = (
        player.state(),
        RequestId(player.id.0 * 1000 + player.book.held().len() as u64),
    );
    player.record(state.ask_for(state.player.unwrap(), &taking(ids), Some(id)));
}

pub fn show(player: &Phone, referee: &Phone) -> Intake {
    let Message::Requests(asked) = by_text(&Message::Requests(unanswered(&player.book))) else {
        panic!()
    };
    receive_requests(&referee.book, &asked)
}

pub fn accept_last(referee: &mut Phone) -> Vec<rules_core::journal::EntryId> {
    let request = requests(&referee.book).pop().unwrap();
    referee
        .book
        .record(request.accepted(&referee.state(), ""))
        .ids
}

pub fn close_week(phone: &mut Phone) {
    phone.record(phone.state().close_week());
    phone.wait(Span::hours(7 * 24));
}

fn inflated(handout: Handout) -> String {
    Message::Handout(handout)
        .pack()
        .unpack(&mut { usize::MAX })
        .unwrap()
}

#[test]
fn a_card_and_the_club_file_leak_nothing() {
    let mut referee = club();
    let details = Details {
        notes: Some("SECRET traitor".into()),
        ..Details::default()
    }
    .into();
    referee.record(ClubFact::Edit { who: BRAN, details });
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["field-surgery"]);
    show(&player, &referee);
    let waived = requests(&referee.book)[0].accepted(&referee.state(), "SECRET plot");
    referee.book.record(waived);
    let (card, file) = (
        inflated(card(&referee, BRAN)),
        inflated(club_file(&referee)),
    );
    assert!(
        card.contains("field-surgery")
            && file.contains("field-surgery")
            && !file.contains("\"Bran")
    );
    for secret in ["SECRET", "Wren", "\"brief\"", "\"notes\""] {
        assert!(!card.contains(secret) && !file.contains(secret), "{secret}");
    }
}

#[test]
fn a_veterans_card_fits_a_still_code_and_gives_the_same_sheet() {
    let mut referee = club();
    let skills: Vec<_> = referee.state().catalogue.skills.keys().cloned().collect();
    for (week, skill) in skills.iter().step_by(2).take(30).enumerate() {
        let held = referee
            .state()
            .character(BRAN)
            .unwrap()
            .skill_set
            .skills()
            .next()
            .cloned();
        let swap = Swap {
            take: vec![skill.clone()],
            drop: Vec::from_iter(held.filter(|_| week >= 5)),
        };
        referee.record(DeskFact::Accept(
            referee.state().verdict_on(BRAN, &swap, ""),
        ));
        if week < 29 {
            close_week(&mut referee);
        }
    }
    let packed = Message::Handout(card(&referee, BRAN)).pack();
    let version = Qr::new(&packed.to_still()).unwrap().version();
    println!("version {version}, {} letters", packed.to_text().len());
    assert!(packed.fits_one_code());
    let (ours, theirs) = (referee.state(), player_of(&referee, BRAN).state());
    assert_eq!((theirs.week, theirs.characters.len()), (30, 1));
    assert_eq!(theirs.character(BRAN), ours.character(BRAN));
    assert_eq!(theirs.profile_of(BRAN), ours.profile_of(BRAN));
}

#[test]
fn a_newer_card_updates_skills_and_week_and_never_injuries() {
    let mut referee = club();
    let (mut player, old) = (player_of(&referee, BRAN), card(&referee, BRAN));
    player.record(set(BRAN, Triage::Dying));
    referee.record(referee.state().judge_swap(BRAN, &taking(&["hardy"])));
    referee.record(referee.state().close_week());
    referee.record(set(BRAN, Triage::Shaken));
    referee.wait(Span::minutes(1));
    give(card(&referee, BRAN), &mut player);
    assert_eq!(
        (triage(&player, BRAN), seconds_left(&player, BRAN)),
        (Triage::Dying, 240)
    );
    assert_eq!(
        (
            player.state().week,
            player.state().profile_of(BRAN).body_max
        ),
        (2, 2)
    );
    assert!(old.is_outdated(&player.state()) && !card(&referee, BRAN).is_outdated(&player.state()));
}

#[test]
fn a_later_card_wins_even_if_its_week_is_lower() {
    let mut referee = club();
    close_week(&mut referee);
    let (mut player, too_soon) = (player_of(&referee, BRAN), card(&referee, BRAN));
    referee.wait(Span::minutes(5));
    WeekTap::UndoClose(1).perform(&mut referee.book);
    let later = card(&referee, BRAN);
    assert!(!later.is_outdated(&player.state()));
    give(later.clone(), &mut player);
    assert_eq!(player.state().week, 1);
    assert!(too_soon.is_outdated(&player.state()));
    let mail = Games(vec![(player.book.id(), player.state())]);
    let mail = mail.sort_mail(vec![too_soon, later.clone()], &[], false);
    assert_eq!(mail.handouts, [later]);
}

#[test]
fn a_request_changes_nothing_until_accepted_and_is_judged_once() {
    let mut referee = club();
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["hardy"]);
    let before = referee.book.held().clone();
    assert_eq!(show(&player, &referee).new, ["Bran"]);
    assert_eq!(show(&player, &referee).known, 1);
    referee.restart();
    assert_eq!(
        (referee.book.held().clone(), requests_waiting(&referee.book)),
        (before, 1)
    );

    let verdict = accept_last(&mut referee);
    assert_eq!(
        (
            requests_waiting(&referee.book),
            show(&player, &referee).known
        ),
        (0, 1)
    );
    referee.book.strike(verdict.clone());
    assert_eq!(requests_waiting(&referee.book), 1);
    referee.book.put_back(verdict);

    give(card(&referee, BRAN), &mut player);
    assert_eq!(unanswered(&player.book), []);
    assert!(player.state().membership.unwrap().answers[0].accepted);
}

#[test]
fn a_refusal_goes_back_with_its_reasons() {
    let mut referee = club();
    let mut player = player_of(&referee, BRAN);
    ask(&mut player, &["field-surgery"]);
    show(&player, &referee);
    let request = &requests(&referee.book)[0];
    assert_eq!(request.objections(&referee.state()).len(), 1);
    referee.book.record(request.refused(&referee.state(), ""));
    give(card(&referee, BRAN), &mut player);
    let answer = &player.state().membership.unwrap().answers[0];
    assert_eq!(
        answer.words,
        "Take Field Surgery. Field Surgery needs First Aid."
    );
    assert!(!answer.accepted && unanswered(&player.book).is_empty());
}

#[test]
fn a_breach_is_reported_until_it_is_answered() {
    let mut referee = club();
    referee.record(
        referee
            .state()
            .judge_swap(BRAN, &taking(&["ascetic-lifestyle"])),
    );
    let mut player = player_of(&referee, BRAN);
    player.record(DeskFact::Breach {
        who: BRAN,
        stricture: "own-nothing".into(),
        request: None,
        week: None,
    });
    give(card(&referee, BRAN), &mut player);
    assert_eq!(show(&player, &referee).new.len(), 1);
    accept_last(&mut referee);
    give(card(&referee, BRAN), &mut player);
    assert!(
        player
            .state()
            .character(BRAN)
            .unwrap()
            .skill_set
            .is_suspended(&"ascetic-lifestyle".into())
    );
    assert_eq!(unanswered(&player.book), []);
}

pub fn on_their_own(referee: &Phone) -> Phone {
    let (mut player, who) = (
        Phone::with(9, JournalId::new(6), Span::ZERO, referee.time),
        CharacterId(9),
    );
    player.book.record(starter());
    player.record(add(who, "Hob"));
    player.record(ClubFact::PlayAs(who));
    player
}

#[test]
fn a_new_character_joins_with_their_first_skills_and_keeps_their_own_journal() {
    let (mut referee, hob) = (club(), CharacterId(9));
    let mut player = on_their_own(&referee);
    player.record(player.state().judge_swap(hob, &taking(&["hardy"])));
    (0..3).for_each(|_| _ = player.record(player.state().close_week()));
    show(&player, &referee);
    accept_last(&mut referee);
    let skill_set = referee.state().character(hob).unwrap().skill_set.clone();
    assert!(skill_set.holds(&"hardy".into()));
    assert_eq!(skill_set.interactives(&"hardy".into()), 0);
    let (state, request) = (referee.state(), &requests(&referee.book)[0]);
    assert_eq!(request.words(&state), "New character, asking for Hardy.");
    assert_eq!(request.first_swap(&state), None);

    let games = Games(vec![
        (CLUB, referee.state()),
        (player.book.id(), player.state()),
    ]);
    let home = |who| games.homes(&card(&referee, who), None, JournalId::new(1))[0];
    assert_eq!(home(hob), player.book.id());
    assert!(![CLUB, player.book.id()].contains(&home(BRAN)));
    give(card(&referee, hob), &mut player);
    assert_eq!((player.state().week, unanswered(&player.book)), (1, vec![]));
    player.record(player.state().judge_swap(hob, &taking(&["archery"])));
    assert!(
        player
            .state()
            .character(hob)
            .unwrap()
            .skill_set
            .holds(&"archery".into())
    );
}

#[test]
fn a_refused_newcomer_hears_so() {
    let mut referee = club();
    let mut player = on_their_own(&referee);
    show(&player, &referee);
    referee
        .book
        .record(requests(&referee.book)[0].refused(&referee.state(), ""));
    give(card(&referee, CharacterId(9)), &mut player);
    assert_eq!(
        (unanswered(&player.book), player.state().characters.len()),
        (vec![], 1)
    );
}

#[test]
fn the_club_file_replaces_a_players_catalogue_and_house_rules() {
    let mut referee = Phone::new(1);
    let skill = Skill {
        id: "juggling".into(),
        name: "Juggling".into(),
        ..Skill::default()
    };
    referee.record(ClubFact::Define(Definition::Skill(skill.into())));
    referee.record(add(BRAN, "Bran"));
    let mut player = on_their_own(&referee);
    give(club_file(&referee), &mut player);
    let catalogue = player.state().catalogue;
    let offered = catalogue.skills.values().filter(|skill| !skill.retired);
    assert_eq!(
        offered.map(|skill| skill.name.as_str()).collect::<Vec<_>>(),
        ["Juggling"]
    );

    referee.wait(Span::minutes(1));
    referee.record(ClubFact::HouseRule {
        name: "slots".into(),
        value: "7".into(),
    });
    give(card(&referee, BRAN), &mut player);
    assert!(player.state().membership.unwrap().needs_club_file());
    assert_eq!(club_file(&referee).facts_for(&player.state()).len(), 2);
    give(club_file(&referee), &mut player);
    assert!(!player.state().membership.unwrap().needs_club_file());
    assert_eq!(player.state().skill_rules.slots, 7);
}

#[test]
fn every_request_in_a_chat_is_found_and_old_or_foreign_ones_are_counted() {
    let mut referee = club();
    let code = |player: &Phone| Message::Requests(unanswered(&player.book)).pack().to_text();
    let [mut bran, mut wren] = [BRAN, WREN].map(|who| player_of(&referee, who));
    ask(&mut bran, &["archery"]);
    let long_ago = code(&bran);
    (0..5).for_each(|_| close_week(&mut referee));
    for player in [&mut bran, &mut wren] {
        player.at(referee.time);
        ask(player, &["hardy"]);
    }
    let mut astray = unanswered(&wren.book);
    astray[0].club = Some(JournalId::new(1));
    let astray = Message::Requests(astray).pack().to_text();
    let chat = format!(
        "Al: {long_ago}\nAl: {0}\nJo: pub?\n> {0}\nSam: {1} ta\n{astray}",
        code(&bran),
        code(&wren)
    );
    let Ok(Reading { messages, .. }) = read_text(&chat) else {
        panic!()
    };
    let asked: Vec<_> = (messages.into_iter())
        .flat_map(|message| {
            if let Message::Requests(asked) = message {
                asked
            } else {
                panic!()
            }
        })
        .collect();
    let new = vec!["Bran".into(), "Wren".into()];
    let expected = Intake {
        withdrawals: 0,
        new,
        known: 1,
        other_campaign: 1,
        stale: 1,
        no_room: 0,
        unopened: 0,
    };
    assert_eq!(receive_requests(&referee.book, &asked), expected);
}

#[test]
fn from_a_chat_a_player_takes_the_latest_club_file_and_only_their_own_card() {
    let mut referee = club();
    let old = [card(&referee, BRAN), club_file(&referee)];
    close_week(&mut referee);
    let new = [club_file(&referee), card(&referee, BRAN)];
    let chat = [&new[..], &[card(&referee, WREN)], &old].concat();
    let player = player_of(&referee, BRAN);
    let games = Games(vec![(player.book.id(), player.state())]);
    assert_eq!(games.sort_mail(chat, &[], false).handouts, new);
}

#[test]
fn a_newcomers_name_is_taken_whichever_apostrophe_it_has() {
    let mut referee = club();
    referee.record(add(CharacterId(3), "D'Arcy"));
    let request = Request {
        id: RequestId(1),
        club: None,
        week: 1,
        at: referee.time,
        who: CharacterId(4),
        name: " d’arcy".into(),
        wish: Wish::Join {
            player: String::new(),
            backgrounds: Vec::new(),
            skills: Vec::new(),
            worn: Default::default(),
            origin: Default::default(),
        },
        replaces: Vec::new(),
        key: None,
    };
    assert_eq!(request.objections(&referee.state()), [Objection::NameTaken]);
    crate::seasons::start_without(CharacterId(3), &mut referee);
    assert_eq!(
        request.objections(&referee.state()),
        [Objection::StayedBehind]
    );
}

pub fn newcomer(name: &str) -> Request {
    Request {
        id: RequestId(1),
        club: None,
        week: 1,
        at: crate::phone::EVENING,
        who: CharacterId(9),
        name: name.into(),
        wish: joining("", Worn::None),
        replaces: Vec::new(),
        key: None,
    }
}

fn joining(player: &str, worn: Worn) -> Wish {
    Wish::Join {
        player: player.into(),
        backgrounds: Vec::new(),
        skills: Vec::new(),
        worn,
        origin: Default::default(),
    }
}

#[test]
fn accept_all_leaves_a_newcomer_with_anything_to_look_at() {
    let armoured = Request {
        wish: joining("Jo", Worn::Full),
        ..newcomer("Hob")
    };
    let with_brans_id = |name| Request {
        who: BRAN,
        ..newcomer(name)
    };
    assert_eq!(
        armoured.words(&club().state()),
        "New character. Wears full armour. Played by Jo."
    );
    let twin = vec![Objection::NameTaken, Objection::InvisibleLetters];
    for (request, objections) in [
        (newcomer("Hob"), vec![]),
        (armoured, vec![Objection::Armour(Worn::Full)]),
        (newcomer("Br\u{200d}an"), twin.clone()),
        (newcomer("Bran\u{3164}"), twin),
        (newcomer("\u{202e}boH"), vec![Objection::InvisibleLetters]),
        (with_brans_id("Hob"), vec![Objection::IdTaken(BRAN)]),
        (with_brans_id("Bran"), vec![Objection::AlreadyHere]),
    ] {
        let mut referee = club_with_few_skills();
        assert_eq!(request.objections(&referee.state()), objections);
        receive_requests(&referee.book, &[request]);
        let (accepted, _) = accept_all_legal(&mut referee.book);
        assert_eq!(accepted, usize::from(objections.is_empty()));
        assert_eq!(referee.state().roster().len(), 2 + accepted);
    }
}

#[test]
fn a_newcomer_is_let_in_without_invisible_letters_and_never_under_anothers_id() {
    let mut referee = club();
    let hidden = newcomer("H\u{200b}ob");
    assert_eq!(hidden.acceptance(&referee.state()), Acceptance::Anyway);
    referee.book.record(hidden.accepted(&referee.state(), ""));
    assert_eq!(referee.state().name_of(hidden.who), "Hob");

    let forged = Request {
        id: RequestId(2),
        who: BRAN,
        ..newcomer("Moss")
    };
    receive_requests(&referee.book, std::slice::from_ref(&forged));
    assert_eq!(forged.name_in(&referee.state()), "Moss");
    assert_eq!(forged.acceptance(&referee.state()), Acceptance::Impossible);
    referee.book.record(forged.accepted(&referee.state(), ""));
    assert_eq!(referee.state().desk.answer_to(forged.id), Some(false));
    assert_eq!(card_for(&referee.book, BRAN).unwrap().answers, []);

    let blank = Message::Requests(vec![newcomer("\u{200b}")])
        .pack()
        .to_text();
    assert_eq!(
        read_text(&blank).err(),
        Some(rules_core::limits::PastLimit::NoName.into())
    );
}
