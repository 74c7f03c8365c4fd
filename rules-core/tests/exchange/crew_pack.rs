//! The crew pack, and the safety page on its way to players.

use rules_core::aon::adventures::{AdventureFile, CrewPack, packing_list};
use rules_core::aon::membership::{ClubFile, Handout};
use rules_core::aon::safety::{SafetyFact, SafetyLine};
use rules_core::exchange::{Destination, Device, Message, read_text};
use rules_core::limits::IMPORT_BYTES_MAX;

use crate::adventures::club_with_adventure;
use crate::opening::User;
use crate::*;

fn pack_of(referee: &Phone) -> CrewPack {
    let state = referee.state();
    CrewPack::of(
        &state.adventures.all[0],
        &state.catalogue,
        &state.field.rules,
    )
}

fn bytes_of(message: Message) -> String {
    message.pack().unpack(&mut { IMPORT_BYTES_MAX }).unwrap()
}

#[test]
fn its_bytes_hold_every_brief_and_no_note_or_loot() {
    let state = club_with_adventure().state();
    let mut adventure = (*state.adventures.all[0]).clone();
    adventure.notes = "Secret plot".into();
    adventure
        .encounters
        .iter_mut()
        .for_each(|it| it.notes = "Secret twist".into());
    let loot = Vec::from_iter(adventure.encounters.iter().flat_map(|it| &it.loot));
    assert!(!loot.is_empty());
    let pack = CrewPack::of(&adventure, &state.catalogue, &state.field.rules);
    let bytes = bytes_of(Message::CrewPack(pack.into())).to_lowercase();
    assert!(
        adventure
            .encounters
            .iter()
            .all(|it| bytes.contains(&it.brief.to_lowercase()[..20]))
    );
    for secret in loot
        .iter()
        .map(|it| it.0.as_str())
        .chain(["secret", "\"loot\"", "\"notes\""])
    {
        assert!(
            !bytes.contains(&format!("\"{}", secret.trim_start_matches('"'))),
            "{secret}"
        );
    }
}

#[test]
fn a_phone_with_no_game_keeps_it_and_has_every_call_explained() {
    let mut referee = club_with_adventure();
    let (name, value) = ("drop-time".into(), "2:00".into());
    referee.record(ClubFact::HouseRule { name, value });
    let (pack, mut user) = (pack_of(&referee), User::beside(&referee));
    assert_eq!(
        user.pastes(&[Message::CrewPack(pack.clone().into())]),
        Ok(Destination::CrewPack)
    );
    assert_eq!(user.phone.campaigns(), []);
    let kept = CrewPack::kept_in(user.phone.storage()).unwrap();
    assert_eq!(kept, pack);
    let ((catalogue, rules), state) = (kept.ground(), referee.state());
    assert_eq!(rules, state.field.rules);
    let mut explained = Vec::new();
    for briefing in &kept.encounters {
        let roles = briefing.roles(&catalogue, &rules);
        assert_eq!(roles, briefing.roles(&state.catalogue, &rules));
        for (band, role) in briefing.monsters.iter().zip(roles) {
            let it = &catalogue.monster(&band.kind).unwrap().physique;
            for word in it.calls.iter().chain(&it.resists).chain(&it.immune) {
                let word = catalogue.additions.spelling(word);
                assert!(
                    role.terms.iter().any(|it| it.0 == word && !it.1.is_empty()),
                    "{word}"
                );
            }
            assert_eq!(role.terms[0].0, "mark");
            explained.extend(role.terms.into_iter().map(|it| it.0));
        }
    }
    for own in ["venom", "poisoned", "fear", "afraid", "negate"] {
        assert!(explained.iter().any(|it| it == own), "{own}");
    }
}

#[test]
fn a_pack_in_format_3_opens_and_one_past_a_limit_is_refused() {
    let text = include_str!("../../../tests/fixtures/exchange/crew-pack-3.txt");
    let Message::CrewPack(mut pack) = read_text(text).unwrap().messages.remove(0) else {
        panic!()
    };
    assert_eq!(
        (&*pack.name, pack.encounters[1].minutes),
        ("The Drowned Toll", 15)
    );
    pack.encounters[0].props = "a".repeat(10_001);
    let refusal = read_text(&Message::CrewPack(pack).pack().to_text())
        .err()
        .unwrap();
    assert!(refusal.to_string().contains("10,000"));
}

#[test]
fn each_prop_is_packed_once() {
    let mut encounters = pack_of(&club_with_adventure()).encounters;
    encounters.truncate(2);
    (encounters[0].props, encounters[1].props) = ("Lantern\n\n Rope ".into(), "rope\r\nNet".into());
    let list = Vec::from_iter(
        packing_list(&encounters)
            .into_iter()
            .map(|it| format!("{}: {}", it.0, it.1)),
    );
    assert_eq!(
        list,
        [
            "Lantern: The Warden's Orders",
            "Rope: The Warden's Orders, The Ford",
            "Net: The Ford"
        ]
    );
}

#[test]
fn players_get_the_clubs_safety_page_but_no_note_and_another_club_gets_nothing() {
    let (mut referee, mut player) = (club_with_adventure(), Phone::new(9));
    let adventure = referee.state().adventures.all[0].clone();
    referee.record(SafetyFact::Write(
        Some(adventure.id),
        SafetyLine::Address,
        "Private wood".into(),
    ));
    referee.record(SafetyFact::Note("Private note".into()));
    for kit in ["Green bag", ""] {
        referee.record(SafetyFact::Write(None, SafetyLine::Kit, kit.into()));
        let file = Handout::ClubFile(ClubFile::of(&referee.book));
        file.take_into(&mut player.book);
        assert_eq!(player.state().safety_page().line(SafetyLine::Kit), kit);
        assert!(!bytes_of(Message::Handout(file)).contains("Private"));
    }
    let file = AdventureFile::of(&adventure, &referee.state().catalogue);
    assert!(!bytes_of(Message::Adventure(file.into())).contains("Private"));
}
