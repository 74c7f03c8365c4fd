//! A club's own rules and adventures, between referees, players and other clubs.

use rules_core::aon::adventures::{Adventure, AdventureFact, AdventureFile, Briefing, Rewrite};
use rules_core::aon::campaign::Campaign;
use rules_core::aon::membership::{ClubFile, Handout};
use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::{DefinitionKind, Report};
use rules_core::exchange::{Merge, Message, changes_between, read_text};
use serde_json::json;

use super::*;
use crate::players::card_for;

fn define(definition: serde_json::Value) -> ClubFact {
    ClubFact::Define(serde_json::from_value(definition).unwrap())
}

/// The example game's own rules and adventure, with Bran and Wren in a session.
pub fn club_with_adventure() -> Phone {
    let story: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../data/example-game.json")).unwrap();
    let mut facts: Vec<Fact> = (story
        .iter()
        .map(|it| serde_json::from_value(it["fact"].clone()).unwrap()))
    .collect();
    facts.retain(|it| matches!(it, Fact::Club(ClubFact::Define(_)) | Fact::Adventure(_)));
    let mut phone = club_with([starter(), facts].concat());
    phone.record(FieldFact::Join(vec![BRAN, WREN]));
    phone
}

fn toll(phone: &Phone) -> Adventure {
    Adventure::clone(&phone.state().adventures.all[0])
}

pub fn merge(into: &mut Phone, from: &Phone) {
    into.at(from.time);
    Merge::of(&into.book, from.book.whole().entries)
        .apply(&mut into.book)
        .unwrap();
}

fn fixture(name: &str) -> Message {
    let path = format!(
        "{}/../tests/fixtures/exchange/{name}-2.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    read_text(&std::fs::read_to_string(path).unwrap())
        .unwrap()
        .messages
        .remove(0)
}

fn adventure_file() -> AdventureFile {
    let Message::Adventure(file) = fixture("adventure") else {
        panic!()
    };
    *file
}

#[test]
fn two_referees_edits_to_one_encounter_both_hold() {
    let mut ours = club_with_adventure();
    let (mut theirs, adventure) = (ours.colleague(2, Span::ZERO), toll(&ours));
    let (id, ford) = (adventure.id, adventure.encounters[1].id);
    ours.record(AdventureFact::EditEncounter(
        id,
        ford,
        vec![Rewrite::Brief("Wade.".into())],
    ));
    ours.record(AdventureFact::RemoveEncounter(
        id,
        adventure.encounters[3].id,
    ));
    theirs.wait(Span::minutes(1));
    theirs.record(AdventureFact::EditEncounter(
        id,
        ford,
        vec![Rewrite::Name("The Weir".into())],
    ));
    theirs.record(AdventureFact::Edit(id, vec![adventure.swapping(0)]));
    let before = ours.state();
    merge(&mut ours, &theirs);
    let merged = toll(&ours).encounters;
    let names: Vec<_> = merged.iter().map(|it| &*it.name).collect();
    assert_eq!(names, ["The Weir", "The Warden's Orders", "The Cart"]);
    assert_eq!(merged[0].brief, "Wade.");
    assert_eq!(
        changes_between(&before, &ours.state())[0].words,
        "Edited: The Drowned Toll."
    );
}

#[test]
fn a_player_gets_the_clubs_rules_and_their_own_kit_but_no_monster_or_adventure() {
    let mut referee = club_with_adventure();
    referee.record(define(
        json!({"status": {"id": "cursed", "name": "cursed", "grants": {"body": 1}}}),
    ));
    referee.record(FieldFact::Give(BRAN, "cursed".into()));
    referee.record(FieldFact::Give(BRAN, "afraid".into()));
    referee.record(FieldFact::Gain(BRAN, "potion".into(), 2));
    let (file, card) = (
        ClubFile::of(&referee.book),
        card_for(&referee.book, BRAN).unwrap(),
    );
    let sent = serde_json::to_string(&(&file, &card)).unwrap();
    for secret in ["Toll", "Wail", "Adder", "garrison"] {
        assert!(!sent.contains(secret), "{secret}");
    }
    let Message::Handout(saved) = fixture("card-with-kit") else {
        panic!()
    };
    // The card comes first, so its status is not yet known.
    for card in [Handout::Card(card), saved] {
        let mut player = Phone::new(9);
        card.take_into(&mut player.book);
        Handout::ClubFile(file.clone()).take_into(&mut player.book);
        card.take_into(&mut player.book);
        let state = player.state();
        let me = state.field.fighter(BRAN).unwrap();
        assert_eq!(
            state.catalogue.additions,
            referee.state().catalogue.additions
        );
        assert_eq!(
            (me.statuses.len(), me.body, me.carries(&"potion".into())),
            (1, 2, 2)
        );
    }
}

#[test]
fn a_players_weekly_use_stays_spent_until_a_card_brings_the_next_week() {
    let mut referee = club_with(vec![define(json!({"skill": {"id": "miracle", "name": "Miracle", "grants": {"ability": {"uses": {"week": 1}}}}})).into()]);
    let swap = rules_core::aon::stored::Swap::taking(&"miracle".into());
    referee.record(referee.state().judge_swap(BRAN, &swap));
    let mut player = Phone::new(9);
    Handout::ClubFile(ClubFile::of(&referee.book)).take_into(&mut player.book);
    let left_after_card = |player: &mut Phone, referee: &Phone| {
        Handout::Card(card_for(&referee.book, BRAN).unwrap()).take_into(&mut player.book);
        Report::of(BRAN, player.state().field.fighter(BRAN).unwrap()).uses[0].1
    };
    assert_eq!(left_after_card(&mut player, &referee), 1);
    player.record(FieldFact::Activate(BRAN, "miracle".into()));
    assert_eq!(left_after_card(&mut player, &referee), 0);
    referee.record(referee.state().close_week());
    assert_eq!(left_after_card(&mut player, &referee), 1);
    referee.record(FieldFact::Activate(BRAN, "miracle".into()));
    assert_eq!(left_after_card(&mut player, &referee), 0);
}

fn adopted(phone: &mut Phone, uses_ours: bool) -> Campaign {
    let id = AdventureId(phone.state().adventures.all.len() as u64);
    phone.book.record(
        adventure_file()
            .adopt(&phone.state(), id, uses_ours)
            .unwrap()
            .1,
    );
    phone.state()
}

#[test]
fn another_club_gets_all_that_an_adventure_needs_and_keeps_what_it_had() {
    // Their "fear" has other rules, and their id "venom" is something else.
    let own = [
        define(json!({"call": {"id": "dread", "name": "Fear", "deals": "repel"}})),
        define(json!({"flavour": {"id": "venom", "name": "silver"}})),
    ];
    let mut other = club_with(own.map(Fact::from).into());
    let (adoption, _) = adventure_file()
        .adopt(&other.state(), AdventureId(0), true)
        .unwrap();
    assert_eq!(
        Vec::from_iter(adoption.differing.iter().map(|it| it.0.name())),
        ["Fear"]
    );
    let state = adopted(&mut other, true);
    let catalogue = &state.catalogue;
    assert_eq!(catalogue.faults(), []);
    assert_eq!((catalogue.monsters.len(), catalogue.skills.len()), (5, 0));
    let wraith = &catalogue.monster(&"toll-wraith".into()).unwrap().physique;
    assert_eq!(
        rules_core::aon::combat::words::spelt(&catalogue.additions, &wraith.immune, "and"),
        "Fear, venom and freezing"
    );
    assert_eq!(catalogue.definitions_of(DefinitionKind::Call).len(), 2);

    let again = adopted(&mut other, true);
    assert_eq!(again.catalogue, state.catalogue);
    assert_eq!(again.adventures.all[1].name, "The Drowned Toll 2");
}

#[test]
fn by_default_an_adventure_plays_as_written_and_nothing_of_ours_changes() {
    // Our wraith reads the same as theirs, but our fear frightens for longer.
    let file = adventure_file();
    let mut other = club_with(
        file.definitions
            .iter()
            .map(|it| ClubFact::Define(it.clone()).into())
            .collect(),
    );
    other.record(define(
        json!({"status": {"id": "afraid", "name": "afraid", "lasts": "9:00"}}),
    ));
    other.record(define(json!({"monster": {"id": "husk", "name": "Husk", "physique": {"monster": true, "body": 6}}})));
    let (before, state) = (other.state().catalogue, adopted(&mut other, false));
    let (catalogue, authors) = (
        &state.catalogue,
        Catalogue::default().with(&file.definitions),
    );
    assert_eq!(catalogue.faults(), []);
    assert!(
        before
            .definitions()
            .iter()
            .all(|it| catalogue.definitions().contains(it))
    );
    let cards = |adventure: &Adventure, catalogue| {
        let each = adventure
            .encounters
            .iter()
            .map(|it| Briefing::of(it).roles(catalogue, &state.field.rules));
        format!("{:?}", Vec::from_iter(each))
    };
    let ours = cards(&state.adventures.all[0], catalogue);
    assert!(ours.contains("Husk (The Drowned Toll)") && ours.contains("fear-2"));
    let unrenamed = ours
        .replace(" (The Drowned Toll)", "")
        .replace("fear-2", "fear");
    assert_eq!(unrenamed, cards(&file.adventure, &authors));
    assert_eq!(adopted(&mut other, false).catalogue, state.catalogue);
}

#[test]
fn a_call_that_is_the_clubs_flavour_takes_a_name_that_neither_has() {
    let other = club_with(vec![
        define(json!({"flavour": {"id": "v", "name": "Venom"}})).into(),
    ]);
    let mut file = adventure_file();
    let their_own = json!({"flavour": {"id": "venom-2", "name": "venom-2"}});
    file.definitions
        .push(serde_json::from_value(their_own).unwrap());
    for definition in &mut file.definitions {
        if let Definition::Monster(it) = definition {
            it.physique
                .immune
                .push(serde_json::from_value(json!("@venom-2")).unwrap());
        }
    }
    let (_, facts) = file.adopt(&other.state(), AdventureId(0), false).unwrap();
    assert!(format!("{facts:?}").contains("venom-3"));
}

#[test]
fn an_adventure_past_a_limit_is_refused() {
    let refusal = |spoil: fn(&mut Adventure)| {
        let mut file = adventure_file();
        spoil(&mut file.adventure);
        read_text(&Message::Adventure(file.into()).pack().to_text())
            .err()
            .unwrap()
            .to_string()
    };
    assert!(refusal(|it| it.encounters[1].monsters[0].count = 501).contains("500"));
    assert!(refusal(|it| it.encounters[0].brief = "a".repeat(10_001)).contains("10,000"));
    assert!(refusal(|it| it.encounters = vec![it.encounters[0].clone(); 2001]).contains("2,000"));
}

#[test]
fn a_players_report_opens() {
    let Message::Report(report) = fixture("report") else {
        panic!()
    };
    let mut referee = club_with_adventure();
    referee.record(FieldFact::Reports(vec![*report]));
    assert_eq!(
        (triage(&referee, BRAN), seconds_left(&referee, BRAN)),
        (Triage::Wounded, 300)
    );
}
