//! The character and rules that an invitation brings.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::NewGame;
use rules_core::aon::desk::DeskFact;
use rules_core::aon::keys::KeyTap;
use rules_core::aon::membership::{Handout, Invitation};
use rules_core::aon::stored::{Skill, Swap};
use rules_core::exchange::*;
use rules_core::journal::JournalId;

use crate::opening::User;
use crate::players::give;
use crate::posts::{inflated, invitation, open_post, post, random};
use crate::relay::set_up;
use crate::*;

const LONG_ADDRESS: &str =
    "https://the-last-gaol-roleplaying-society.example.org/aon-referee/#/invitation/";

fn link(invitation: &Invitation) -> String {
    let message = Message::Handout(Handout::Invitation(invitation.clone().into()));
    format!("{LONG_ADDRESS}{}", message.pack().to_text())
}

fn game_from(invitation: Invitation, referee: &Phone) -> Campaign {
    let mut player = Phone::with(11, JournalId::new(5), Span::ZERO, referee.time);
    give(Handout::Invitation(invitation.into()), &mut player);
    player.state()
}

fn grant(referee: &mut Phone, take: Vec<rules_core::aon::SkillId>) {
    let swap = Swap { take, drop: vec![] };
    let verdict = referee.state().verdict_on(BRAN, &swap, "A veteran");
    referee.record(DeskFact::Accept(verdict));
}

#[test]
fn every_character_in_the_example_game_can_play_from_a_message_or_a_code() {
    for has_link in [false, true] {
        let mut referee = Phone::new(1);
        let catalogue = serde_json::from_str(include_str!("../../data/starter-catalogue.json"));
        let story = include_str!("../../data/example-game.json");
        (NewGame::example(story, catalogue.unwrap()).unwrap()).begin(&mut referee.book);
        if has_link {
            set_up(&mut referee);
        }
        let Ok(_) = referee.book.tap(&KeyTap::InviteEveryone(&random));
        let club = referee.state();
        let all: Vec<_> = club.keys.working.iter().map(|it| it.who).collect();
        for carrier in [Carrier::Message, Carrier::Code] {
            let (mut playable, mut longest) = (0, 0);
            for it in invitations(&referee.book, &all, carrier) {
                let (who, link) = (it.key.who, link(&it));
                assert!(carrier == Carrier::Message || Qr::new(&link).is_some());
                let game = game_from(it, &referee);
                let skills = &game.character(who).unwrap().skill_set;
                assert_eq!(skills.slots, club.character(who).unwrap().skill_set.slots);
                assert!(
                    skills
                        .skills()
                        .all(|it| game.catalogue.skill_name(it) == club.catalogue.skill_name(it))
                );
                playable += usize::from(game.profile_of(who) == club.profile_of(who));
                longest = longest.max(link.len());
            }
            println!(
                "{carrier:?}, link {has_link}: {playable} of {} have their rules; longest {longest}",
                all.len()
            );
            assert!(longest < 1800 && playable == all.len());
        }
    }
}

#[test]
fn what_does_not_fit_is_left_for_the_post() {
    let noise = |letters: usize| (0..letters).map(|_| char::from(b'a' + random::<1>()[0] % 26));
    let brought = |count: usize, name: usize, words: usize| {
        let mut referee = club_with(Vec::new());
        let skills = (0..count).map(|number| Skill {
            id: format!("s{number}").as_str().into(),
            name: noise(name).collect(),
            mechanics: noise(words).collect(),
            ..Skill::default()
        });
        let skills: Vec<_> = skills.collect();
        for skill in &skills {
            referee.record(ClubFact::Define(Definition::Skill(skill.clone().into())));
        }
        grant(&mut referee, skills.into_iter().map(|it| it.id).collect());
        let Handout::Invitation(it) = invitation(&mut referee, BRAN) else {
            panic!()
        };
        assert!(link(&it).len() < 1800);
        let game = game_from(*it, &referee);
        let skill = game.catalogue.skill(&"s0".into());
        (game.player.is_some(), skill.map(|it| it.mechanics.len()))
    };
    assert_eq!(brought(3, 10, 100), (true, Some(100)));
    assert_eq!(brought(3, 10, 1000), (true, Some(0)));
    assert_eq!(brought(30, 80, 0), (false, None));
}

#[test]
fn its_card_is_taken_only_by_a_game_with_none_and_yields_to_any_that_is_sealed() {
    let mut referee = club_with_few_skills();
    let earlier = referee.colleague(2, Span::ZERO);
    let Handout::Invitation(real) = invitation(&mut referee, BRAN) else {
        panic!()
    };
    let mut forged = real.clone();
    (forged.issue.entries, forged.issue.at) = (9999, earlier.time + Span::hours(999));
    forged.brings.as_mut().unwrap().character.skills = vec![("archery".into(), 1)];
    let holds_archery = |user: &User| {
        let game = user.phone.state();
        game.character(BRAN)
            .unwrap()
            .skill_set
            .holds(&"archery".into())
    };
    let mut user = User::beside(&referee);
    for (it, label, expected) in [
        (
            Message::Handout(Handout::Invitation(forged.clone())),
            "Join as Bran",
            true,
        ),
        (Message::Post(post(&referee).into()), "Use this post", false),
        (
            Message::Handout(Handout::Invitation(forged)),
            "Join as Bran",
            false,
        ),
    ] {
        user.pastes(&[it]).unwrap();
        user.taps(label);
        assert_eq!(holds_archery(&user), expected);
    }
}

#[test]
fn a_player_is_told_what_it_left_out_until_a_post_brings_it() {
    let mut referee = club();
    grant(&mut referee, vec!["hardy".into()]);
    let mut player = Phone::with(11, JournalId::new(5), Span::ZERO, referee.time);
    give(invitation(&mut referee, BRAN), &mut player);
    let game = player.state();
    assert!(game.rules_lacking().unwrap().contains("next post") && !game.lacks_own_rules());
    open_post(&referee, &mut player);
    assert_eq!(player.state().rules_lacking(), None);

    let mut names_only = invitations(&referee.book, &[BRAN], Carrier::Message).remove(0);
    let hardy = Skill {
        id: "hardy".into(),
        name: "Hardy".into(),
        ..Skill::default()
    };
    names_only.brings.as_mut().unwrap().definitions = vec![Definition::Skill(hardy.into())];
    assert!(game_from(names_only, &referee).lacks_own_rules());
}

#[test]
fn the_first_post_does_not_call_the_rest_of_a_skill_a_change() {
    let mut referee = club();
    grant(&mut referee, vec!["hardy".into()]);
    let mut user = User::beside(&referee);
    user.is_given(invitation(&mut referee, BRAN));
    user.taps("Join as Bran");
    user.pastes(&[Message::Post(post(&referee).into())])
        .unwrap();
    assert_eq!(user.handout().changes, []);
}

#[test]
fn it_brings_the_house_rules_and_nothing_that_only_a_seal_may_hold() {
    let mut referee = club_with_few_skills();
    let (name, value) = ("slots".into(), "7".into());
    referee.record(ClubFact::HouseRule { name, value });
    let mut player = crate::posts::invited(&mut referee, BRAN);
    crate::posts::write(&mut player, "I meet the poisoner.");
    crate::posts::send(&player, &mut referee);
    let request = rules_core::aon::desk::inbox::requests(&referee.book).remove(0);
    referee
        .book
        .record(request.accepted(&referee.state(), "She is late."));
    open_post(&referee, &mut player);
    assert!(format!("{:?}", player.state()).contains("She is late."));

    let it = invitations(&referee.book, &[BRAN], Carrier::Message).remove(0);
    let text = inflated(&Message::Handout(Handout::Invitation(it.clone().into())));
    assert!(!text.contains("poisoner") && !text.contains("She is late."));
    assert_eq!(game_from(it, &referee).skill_rules.slots, 7);
}
