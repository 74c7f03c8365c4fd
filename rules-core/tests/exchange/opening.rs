//! Opening each kind of file or code, on phones with and without the campaign.

use rules_core::aon::adventures::AdventureFile;
use rules_core::aon::desk::inbox::requests_waiting;
use rules_core::aon::keys::Tie;
use rules_core::aon::membership::{Handout, Request, unanswered};
use rules_core::aon::stored::Report;
use rules_core::exchange::opening::{HandoutSight, Look, Opening, Replies, Sight, Useless};
use rules_core::exchange::{Destination, Device, Exchange, Joining, Message, Outcome, Refusal};
use rules_core::journal::{Game, IdSet, JournalId, PhoneStorage};
use rules_core::tabletop::Tabletop;

use crate::adventures::club_with_adventure;
use crate::handset::Handset;
use crate::phone::CLUB;
use crate::players::{ask, card, close_week, club_file, newcomer, on_their_own, player_of};
use crate::posts::{invitation, post};
use crate::relay::set_up;
use crate::*;

pub struct User {
    pub phone: Handset,
    pub opening: Opening,
    pub replies: Replies,
}

impl User {
    pub fn with(phone: Handset) -> Self {
        Self {
            phone,
            opening: Opening::default(),
            replies: Replies::default(),
        }
    }

    pub fn of(phone: Phone) -> Self {
        Self::with(Handset::of(phone))
    }

    pub fn beside(other: &Phone) -> Self {
        Self::with(Handset::empty(30, other.time))
    }

    pub fn reads(&mut self, text: &str) -> Result<Outcome, Useless> {
        self.replies = Replies::default();
        self.opening.read(text, &mut self.phone)
    }

    pub fn pastes(&mut self, messages: &[Message]) -> Result<Destination, Useless> {
        let codes: Vec<_> = messages.iter().map(|it| it.pack().to_text()).collect();
        Ok(self
            .reads(&codes.join("\nSee you on Thursday!\n"))?
            .then
            .unwrap())
    }

    pub fn is_given(&mut self, handout: Handout) -> HandoutSight {
        assert_eq!(
            self.pastes(&[Message::Handout(handout)]),
            Ok(Destination::Arrivals)
        );
        self.handout()
    }

    pub fn look(&self) -> Look {
        self.opening.look(self.replies, &self.phone).unwrap()
    }

    pub fn handout(&self) -> HandoutSight {
        match self.look().sight {
            Sight::Handout(sight) => *sight,
            _ => panic!("it is no handout"),
        }
    }

    pub fn labels(&self) -> Vec<String> {
        self.look().offers.into_iter().map(|it| it.label).collect()
    }

    pub fn taps(&mut self, label: &str) -> Outcome {
        let offer = self.look().offers.into_iter().find(|it| it.label == label);
        let offer = offer.unwrap_or_else(|| panic!("only {:?}", self.labels()));
        self.replies = Replies::default();
        self.opening.tap(&offer.tap, &mut self.phone)
    }
}

fn told(outcome: &Outcome) -> (&str, Option<Destination>) {
    (&outcome.said.words, outcome.then)
}

fn everything(from: &Phone) -> Message {
    Message::entries(&from.book, from.book.held())
}

pub fn brans_request(referee: &Phone) -> Message {
    let mut player = player_of(referee, BRAN);
    ask(&mut player, &["hardy"]);
    Message::Requests(unanswered(&player.book))
}

#[test]
fn a_campaign_is_added_to_a_new_phone_only_once_it_is_taken() {
    let referee = club_with_few_skills();
    let mut user = User::beside(&referee);
    assert_eq!(
        user.pastes(&[everything(&referee)]),
        Ok(Destination::Arrivals)
    );
    assert_eq!(user.labels(), ["Cancel", "Add this club"]);
    assert_eq!(user.taps("Cancel"), Outcome::default());
    assert_eq!(
        (user.phone.campaigns(), user.opening.next_arrival()),
        (vec![], None)
    );

    user.pastes(&[everything(&referee)]).unwrap();
    let added = format!("Added, with {} records.", referee.book.held().len());
    assert_eq!(
        told(&user.taps("Add this club")),
        (&*added, Some(Destination::Home))
    );
    assert_eq!(user.phone.journal().held(), referee.book.held());

    user.pastes(&[everything(&referee)]).unwrap();
    assert_eq!(told(&user.taps("Open it")), ("", Some(Destination::Home)));
}

#[test]
fn some_entries_merge_where_the_rest_are_and_are_of_no_use_elsewhere() {
    let referee = club_with_few_skills();
    let mut colleague = referee.colleague(2, Span::ZERO);
    let new: IdSet = [colleague.record(set(WREN, Triage::Wounded))]
        .into_iter()
        .collect();
    let message = [Message::entries(&colleague.book, &new)];
    let mut stranger = User::beside(&referee);
    stranger.pastes(&message).unwrap();
    assert!(
        matches!(stranger.look().sight, Sight::Refused(why) if why.contains("part of Thornwood"))
    );
    assert_eq!(stranger.labels(), ["Cancel"]);

    let mut user = User::of(referee);
    user.pastes(&message).unwrap();
    assert_eq!(
        told(&user.taps("Catch up")),
        ("", Some(Destination::Review))
    );
    assert_eq!(user.phone.journal().held(), colleague.book.held());
}

#[test]
fn a_fast_senders_entries_move_back_only_if_that_is_ticked() {
    for (ticks, expected) in [(false, Triage::Fine), (true, Triage::Dying)] {
        let referee = club_with_few_skills();
        let mut fast = referee.colleague(2, Span::hours(2));
        fast.record(set(BRAN, Triage::Dying));
        let mut user = User::of(referee);
        user.pastes(&[everything(&fast)]).unwrap();
        let Sight::Entries(sight) = user.look().sight else {
            panic!()
        };
        let (_, question) = sight.clock.unwrap();
        assert!(question.label.starts_with("Their clock is fast") && !question.is_ticked);
        if ticks {
            user.replies = question.toggled;
        }
        user.taps("Catch up");
        assert_eq!(
            user.phone.state().field.fighter(BRAN).unwrap().triage(),
            expected
        );
    }
}

#[test]
fn restoring_on_another_phone_leaves_the_clock_correction_behind() {
    let right = club_with_few_skills();
    let mut slow = right.colleague(2, Span::minutes(-10));
    slow.book.move_clock(Span::minutes(10));
    slow.record(set(BRAN, Triage::Dying));
    let stored = PhoneStorage::new(slow.store.clone()).all().raw();
    for file in [slow.book.backup(), stored] {
        let mut user = User::beside(&right);
        user.reads(&file).unwrap();
        let Sight::Entries(sight) = user.look().sight else {
            panic!()
        };
        assert!(sight.clock.is_none() && sight.notices[0].contains("wrong by 10:00"));
        user.taps("Add this club");
        assert_eq!(user.phone.journal().clock_offset(), Span::ZERO);
        assert_eq!(user.phone.state().field, slow.state().field);
    }
}

#[test]
fn a_referee_can_say_when_a_senders_clock_went_wrong() {
    let referee = club_with_few_skills();
    let mut fast = referee.colleague(2, Span::ZERO);
    fast.record(set(WREN, Triage::Dying));
    fast.error = Span::minutes(10);
    fast.wait(Span::ZERO);
    fast.record(set(BRAN, Triage::Dying));
    let mut user = User::of(referee);
    user.pastes(&[everything(&fast)]).unwrap();
    let sight = |user: &User| match user.look().sight {
        Sight::Entries(sight) => sight,
        _ => panic!(),
    };
    user.replies = sight(&user).clock.unwrap().1.toggled;
    let offers = sight(&user).onsets.unwrap().offers;
    let jump = offers.iter().find(|it| it.label.contains("Wren")).unwrap();
    user.replies = user.replies.went_wrong(jump.tap);
    user.taps("Catch up");
    let triage = |who| user.phone.state().field.fighter(who).unwrap().triage();
    assert_eq!([WREN, BRAN].map(triage), [Triage::Dying; 2]);
}

#[test]
fn an_arrival_with_no_room_stays_to_be_tried_again() {
    let referee = club_with_few_skills();
    let mut user = User::beside(&referee);
    user.reads(&referee.book.backup()).unwrap();
    user.phone.store.room.set(Some(10));
    let outcome = user.taps("Add this club");
    assert!(!outcome.said.words.is_empty() && outcome.then.is_none() && user.phone.open.is_none());
    user.phone.store.room.set(None);
    assert_eq!(user.taps("Add this club").then, Some(Destination::Home));
}

#[test]
fn a_copy_of_stored_data_opens_as_a_backup() {
    let lost = club_with_few_skills();
    let mut user = User::beside(&lost);
    assert_eq!(user.reads(r#"{"aon/open":"1"}"#), Err(Useless::EmptyCopy));
    user.reads(&lost.book.folder().storage().all().raw())
        .unwrap();
    user.taps("Add this club");
    assert_eq!(user.phone.journal().held(), lost.book.held());
}

#[test]
fn of_several_arrivals_only_the_last_leads_away() {
    let referee = club_with_few_skills();
    let mut user = User::beside(&referee);
    let sheets = include_str!("../../../tests/fixtures/tabletop-2.txt");
    user.reads(&format!("{sheets}\n{}", referee.book.backup()))
        .unwrap();
    let first = user.opening.next_arrival();
    assert_eq!(user.labels(), ["Skip", "Add this club"]);
    assert_eq!(user.taps("Add this club").then, None);
    assert_ne!(user.opening.next_arrival(), first);
    assert_eq!(user.labels(), ["Cancel", "Restore"]);
    let outcome = user.taps("Restore");
    assert!(
        outcome.said.words.starts_with("Restored ") && outcome.then == Some(Destination::Tabletop)
    );
    assert_eq!(user.phone.storage().journals(Tabletop::KIND).len(), 1);
}

#[test]
fn an_invitation_and_then_the_post_make_a_players_game() {
    let mut referee = club_with_few_skills();
    let mut user = User::beside(&referee);
    assert_eq!(
        user.is_given(invitation(&mut referee, BRAN)).title,
        "Bran's invitation"
    );
    let joined = user.taps("Join as Bran");
    assert_eq!(
        told(&joined),
        ("You have joined Thornwood.", Some(Destination::Me))
    );

    user.pastes(&[Message::Post(post(&referee).into())])
        .unwrap();
    assert_eq!(user.handout().title, "Bran's weekly post");
    let taken = user.taps("Use this post");
    assert_eq!(
        told(&taken),
        (
            "Your character is up to date for week 1.",
            Some(Destination::Me)
        )
    );
    let game = user.phone.state();
    assert_eq!(
        (game.player, game.profile_of(BRAN)),
        (Some(BRAN), referee.state().profile_of(BRAN))
    );
    user.phone.journal().strike(taken.said.entries);
    assert_eq!(user.phone.state().membership.unwrap().file, None);
}

#[test]
fn a_post_is_only_the_club_file_without_a_key_and_nothing_to_its_referee() {
    let mut referee = club_with_few_skills();
    invitation(&mut referee, BRAN);
    let post = [Message::Post(post(&referee).into())];
    let mut stranger = User::beside(&referee);
    stranger.pastes(&post).unwrap();
    let taken = stranger.taps("Use this post");
    assert_eq!(
        taken.said.words,
        "This phone has Thornwood's skills and rules."
    );
    assert_eq!(stranger.phone.state().player, None);
    assert_eq!(
        User::of(referee).pastes(&post),
        Err(Refusal::OwnClubs.into())
    );
}

#[test]
fn an_invitation_turns_the_link_on_unless_that_is_unticked() {
    let mut referee = club_with_few_skills();
    set_up(&mut referee);
    let invitation = invitation(&mut referee, BRAN);
    for links in [true, false] {
        let mut user = User::beside(&referee);
        let question = user.is_given(invitation.clone()).questions.remove(0);
        assert!(question.label.starts_with("Connect to relay.example.org") && question.is_ticked);
        if !links {
            user.replies = question.toggled;
        }
        user.taps("Join as Bran");
        let tie = Tie::of(&user.phone.journal(), &user.phone.state());
        assert_eq!(matches!(tie, Tie::On(_)), links);
        let asked_again = user.is_given(invitation.clone()).questions;
        let ticks: Vec<_> = asked_again.iter().map(|it| it.is_ticked).collect();
        assert_eq!(ticks, if links { vec![] } else { vec![false] });
    }
}

#[test]
fn a_new_phone_chooses_among_several_cards() {
    let referee = club_with_few_skills();
    let mut user = User::beside(&referee);
    user.pastes(&[BRAN, WREN].map(|who| Message::Handout(card(&referee, who))))
        .unwrap();
    let Sight::Choice(choices) = user.look().sight else {
        panic!()
    };
    assert_eq!(
        (&*choices[1].label, user.labels().len()),
        ("Wren's card", 1)
    );
    user.replies = choices[1].tap;
    user.taps("Use this card");
    assert_eq!(
        (user.phone.state().player, user.phone.campaigns().len()),
        (Some(WREN), 1)
    );
}

#[test]
fn a_card_goes_to_a_self_made_character_only_if_the_player_agrees() {
    let mut referee = club_with_few_skills();
    referee.record(add(CharacterId(40), "Hob"));
    for (is_same, games) in [(true, 1), (false, 2)] {
        let mut user = User::of(on_their_own(&referee));
        let question = user
            .is_given(card(&referee, CharacterId(40)))
            .questions
            .remove(0);
        assert_eq!(question.label, "This is the Hob that I made on this phone");
        if !is_same {
            user.replies = question.toggled;
        }
        user.taps("Use this card");
        assert_eq!(user.phone.campaigns().len(), games);
    }
}

#[test]
fn an_old_card_is_warned_of() {
    let mut referee = club_with_few_skills();
    let old = card(&referee, BRAN);
    close_week(&mut referee);
    let mut user = User::of(player_of(&referee, BRAN));
    let sight = user.is_given(old);
    assert!(sight.warning.unwrap().starts_with("This is older"));
    assert_eq!(
        sight.about,
        "Thornwood, week 1. Your injuries stay as you recorded them."
    );
    assert_eq!(user.labels(), ["Cancel", "Use it anyway"]);
}

#[test]
fn a_referee_who_plays_leaves_their_campaign_for_their_card_and_not_for_the_club_file() {
    let referee = club_with_few_skills();
    let (card, file) = (card(&referee, BRAN), club_file(&referee));
    let mut user = User::of(referee);
    user.is_given(card);
    assert_eq!(user.taps("Use this card").said.entries, []);
    assert_eq!(user.phone.state().player, Some(BRAN));
    user.phone.switch_to(CLUB);
    user.is_given(file);
    assert_eq!(user.taps("Use this post").then, Some(Destination::Home));
    assert_eq!(
        (user.phone.open, user.phone.state().is_a_players()),
        (Some(CLUB), false)
    );
}

#[test]
fn a_referee_gets_a_chats_requests_and_new_entries_and_not_their_own_cards() {
    let referee = club_with_few_skills();
    let mut colleague = referee.colleague(2, Span::ZERO);
    colleague.record(set(WREN, Triage::Wounded));
    let chat = [
        brans_request(&referee),
        Message::Handout(card(&referee, BRAN)),
        everything(&colleague),
    ];
    let mut user = User::of(referee);
    assert_eq!(user.pastes(&chat), Ok(Destination::Arrivals));
    user.opening.leave_inbox();
    assert_eq!(
        user.opening.intake().unwrap().to_string(),
        "Got Bran's request."
    );
    assert_eq!(user.taps("Cancel").then, Some(Destination::Inbox));
    user.pastes(&chat).unwrap();
    user.taps("Catch up");

    assert_eq!(user.pastes(&chat), Ok(Destination::Inbox));
    assert_eq!(
        user.opening.intake().unwrap().to_string(),
        "No new requests. 1 was seen before."
    );
    user.opening.leave_inbox();
    assert_eq!(
        (
            user.opening.intake(),
            requests_waiting(&user.phone.journal())
        ),
        (None, 1)
    );
}

#[test]
fn a_player_gets_only_their_card_even_on_a_phone_that_also_referees() {
    let referee = club_with_few_skills();
    let (request, card) = (brans_request(&referee), card(&referee, BRAN));
    let mut user = User::of(referee);
    user.is_given(card.clone());
    user.taps("Use this card");
    user.pastes(&[request.clone(), Message::Handout(card)])
        .unwrap();
    assert_eq!(
        (user.opening.intake(), &*user.handout().title),
        (None, "Bran's card")
    );
    assert_eq!(user.pastes(&[request]), Ok(Destination::Inbox));
    assert_eq!(
        (user.phone.open, requests_waiting(&user.phone.journal())),
        (Some(CLUB), 1)
    );
}

#[test]
fn requests_for_another_campaign_here_go_to_its_desk() {
    let referee = club_with_few_skills();
    let theirs = Request {
        club: Some(JournalId::new(78)),
        ..newcomer("Hob")
    };
    let chat = [brans_request(&referee), Message::Requests(vec![theirs])];
    let mut user = User::of(referee);
    user.phone.change(JournalId::new(78), |book| {
        book.record(vec![ClubFact::Name("Elmwood".into()).into()])
    });
    let outcome = user
        .reads(&chat.map(|it| it.pack().to_text()).join("\n"))
        .unwrap();
    assert_eq!(
        told(&outcome),
        (
            "Some were for Elmwood, and went to its desk.",
            Some(Destination::Inbox)
        )
    );
    assert_eq!(
        (
            user.phone.open,
            user.phone.read(JournalId::new(78), requests_waiting)
        ),
        (Some(CLUB), 1)
    );
}

#[test]
fn what_is_of_no_use_here_says_why() {
    let referee = club_with_few_skills();
    let request = [brans_request(&referee)];
    let report = Report::of(BRAN, referee.state().field.fighter(BRAN).unwrap());
    for mut user in [User::beside(&referee), User::of(player_of(&referee, WREN))] {
        assert_eq!(user.pastes(&request), Err(Useless::NoDeskForRequests));
    }
    let mut user = User::of(referee);
    assert_eq!(
        user.pastes(&[Message::Report(report.into())]),
        Err(Useless::OnlyAReport)
    );
    assert_eq!(user.reads("Hello"), Err(Refusal::Foreign.into()));
}

#[test]
fn a_code_that_is_cut_short_is_told_of_beside_the_rest() {
    let referee = club_with_few_skills();
    let code = brans_request(&referee).pack().to_text();
    let mut user = User::of(referee);
    user.reads(&format!("{code}\n{}", &code[..code.len() / 2]))
        .unwrap();
    assert!(
        user.opening
            .unread()
            .unwrap()
            .starts_with("1 code could not be read.")
    );
}

#[test]
fn an_old_turn_in_a_chat_starts_no_exchange() {
    let referee = club_with_few_skills();
    let turn = Exchange::default().turn(&referee.colleague(2, Span::ZERO).book);
    let request = brans_request(&referee);
    let mut user = User::of(referee);
    assert_eq!(
        user.pastes(&[turn.clone(), request]),
        Ok(Destination::Inbox)
    );
    assert!(user.opening.meeting.progress(&user.phone).is_none());
    assert_eq!(user.pastes(&[turn]), Ok(Destination::Meeting));
    assert!(user.opening.meeting.progress(&user.phone).is_some());
}

#[test]
fn an_adventure_is_added_only_to_a_referees_open_campaign() {
    let (author, referee) = (club_with_adventure().state(), club_with_few_skills());
    let file = AdventureFile::of(&author.adventures.all[0], &author.catalogue);
    let message = [Message::Adventure(file.into())];
    for mut user in [User::beside(&referee), User::of(player_of(&referee, BRAN))] {
        user.pastes(&message).unwrap();
        assert!(matches!(
            user.look().sight,
            Sight::Adventure { sight: Err(_), .. }
        ));
        assert_eq!(user.labels(), ["Cancel"]);
    }
    let mut user = User::of(referee);
    user.pastes(&message).unwrap();
    let Sight::Adventure { sight, .. } = user.look().sight else {
        panic!()
    };
    assert!(
        sight
            .unwrap()
            .words
            .contains("for Thornwood. Your catalogue gains")
    );
    let outcome = user.taps("Add this adventure");
    let added = user.phone.state().adventures.all[0].clone();
    assert_eq!(outcome.then, Some(Destination::Adventure(added.id)));
    assert!(outcome.said.words.contains(&added.name) && !outcome.said.entries.is_empty());
}

#[test]
fn a_colleagues_link_is_followed_only_when_it_is_taken() {
    let mut referee = club_with_few_skills();
    let colleague = referee.colleague(2, Span::ZERO);
    set_up(&mut referee);
    let login = referee.state().login().unwrap().clone();
    let joining = Joining::of(&referee.book).unwrap();
    for mut user in [User::beside(&referee), User::of(colleague)] {
        let tie = |user: &User| user.phone.read(CLUB, |book| Tie::of(book, &book.state()));
        user.pastes(&[Message::Joining(joining.clone().into())])
            .unwrap();
        assert_eq!(tie(&user), Tie::None);
        assert_eq!(user.taps("Link this phone").then, Some(Destination::Link));
        assert_eq!(
            (user.phone.open, tie(&user)),
            (Some(CLUB), Tie::On(login.clone()))
        );
    }
}
