//! Setting a club up and writing its chronicle, by the taps that the app passes on.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::{Chronicle, Part, WriteUpTap};
use rules_core::aon::club::{
    BadValue, CharacterForm, FormAtFault, HouseRuleText, Making, NewGame, Newcomer, Rename,
    RetireCharacter, RetireDefinition, RuleInForce, SaveCharacter, SaveDefinition, StartFrom,
    reach_of_edit,
};
use rules_core::aon::control::Said;
use rules_core::aon::desk::Role;
use rules_core::aon::field::FieldFact;
use rules_core::aon::skills::{Category, Example};
use rules_core::aon::stored::{Definition, DefinitionKind, Triage};
use rules_core::journal::{Book, JournalId, MemoryStore, PhoneStorage, WriterId};
use rules_core::limits::PastLimit;
use rules_core::spreadsheets::{Contents, Import, ImportChoices, preview};
use rules_core::time::Timestamp;

use crate::{starter, starter_definitions};

const ASH: CharacterId = CharacterId(1);

fn begun(game: NewGame) -> Book<Campaign> {
    let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
    let now = Timestamp(1_800_000_000_000);
    let mut book = Book::open(&storage, JournalId::new(1), WriterId(1), now);
    game.begin(&mut book);
    book
}

fn club() -> Book<Campaign> {
    begun(NewGame::campaign(" Thursday club ", starter_definitions()).unwrap())
}

fn named(name: &str) -> CharacterForm {
    let mut form = CharacterForm::default();
    form.name = Some(name.into());
    form
}

fn club_with_ash() -> Book<Campaign> {
    let (mut book, mut form) = (club(), named("Ash"));
    form.established = true;
    form.set_held(&"first-aid".into(), true);
    book.tap(&SaveCharacter::adding(ASH, form).tap).unwrap();
    book
}

fn house_rules(book: &Book<Campaign>) -> Vec<RuleInForce> {
    let texts: Vec<HouseRuleText> =
        serde_json::from_str(include_str!("../../data/house-rules.json")).unwrap();
    RuleInForce::all(&texts, &book.state())
}

fn skill(book: &Book<Campaign>, id: &str) -> Definition {
    (book.state().catalogue.definition(DefinitionKind::Skill, id)).unwrap()
}

#[test]
fn a_new_game_has_its_name_and_its_own_catalogue() {
    let state = club().state();
    assert_eq!(
        (&*state.name, state.role()),
        ("Thursday club", Role::Referee)
    );
    assert_eq!(*state.catalogue, starter());
    assert_eq!(NewGame::campaign(" ", Vec::new()), Err(PastLimit::NoName));

    let making = Making::named(" Ash ");
    let own =
        begun(NewGame::players_own(&Newcomer { who: ASH, making }, Vec::new()).unwrap()).state();
    assert_eq!(
        (own.player, own.name_of(ASH), &*own.name),
        (Some(ASH), "Ash", "Ash")
    );
}

#[test]
fn the_example_has_its_catalogue_before_its_story_begins() {
    let story = include_str!("../../data/example-game.json");
    let state = begun(NewGame::example(story, starter_definitions()).unwrap()).state();
    assert_eq!(state.characters, crate::example_game::played().characters);
    assert!(NewGame::example("<html>", Vec::new()).is_err());
}

#[test]
fn a_rename_is_offered_once_the_name_differs_and_can_be_undone() {
    let mut book = club();
    assert_eq!(Rename::offer(&book.state(), "Thursday club"), None);
    assert_eq!(book.tap(&Rename(String::new())), Err(PastLimit::NoName));
    let offer = Rename::offer(&book.state(), " Fridays ").unwrap();
    let said = book.tap(&offer.tap).unwrap();
    assert_eq!(
        (&*said.words, &*book.state().name),
        ("Renamed to Fridays.", "Fridays")
    );
    book.strike(said.entries);
    assert_eq!(book.state().name, "Thursday club");
}

#[test]
fn every_value_offered_for_a_house_rule_is_accepted_and_told() {
    let (mut book, mut offered) = (club(), 0);
    for (place, rule) in house_rules(&book).iter().enumerate() {
        for offer in rule.offers() {
            let was_set = house_rules(&book)[place].value == offer.tap.value;
            let said = book.tap(&offer.tap).unwrap();
            let now = house_rules(&book).remove(place);
            assert_eq!(now.value, offer.tap.value);
            match was_set {
                true => assert_eq!(said, Said::default()),
                false => assert_eq!(said.words, now.in_words()),
            }
            offered += 1;
        }
    }
    assert!(offered > 20);
}

#[test]
fn a_typed_house_rule_is_checked_and_spelt_as_it_will_be_stored() {
    let mut book = club();
    let dying = |book: &Book<Campaign>| {
        let mut all = house_rules(book).into_iter();
        all.find(|it| it.rule.title == "Dying to dead").unwrap()
    };
    let rule = dying(&book);
    assert!(!rule.is_changed());
    assert_eq!(book.tap(&rule.set_to("3")), Err(BadValue::Time));
    assert_eq!(
        book.tap(&rule.set_to("03:00")).unwrap().words,
        "Dying to dead: 3:00"
    );
    assert_eq!(
        dying(&book).in_words(),
        "Dying to dead: 3:00, in place of 5:00."
    );
    assert_eq!(book.tap(&rule.set_to("3:00")), Ok(Said::default()));
}

#[test]
fn a_characters_form_records_only_a_change_and_nothing_at_fault() {
    let mut book = club();
    let add = |name| SaveCharacter::adding(ASH, named(name)).tap;
    assert_eq!(book.tap(&add(" ")), Err(FormAtFault));
    assert_eq!(book.tap(&add(" Ash ")).unwrap().words, "Ash is added.");
    let save = |form| SaveCharacter::correcting(ASH, form).tap;
    assert_eq!(book.tap(&save(named("Ash"))), Ok(Said::default()));
    assert_eq!(
        book.tap(&save(named("Rowan"))).unwrap().words,
        "Rowan is saved."
    );
    let mut form = CharacterForm::default();
    form.player = Some("Sam".into());
    assert_eq!(book.tap(&save(form)).unwrap().words, "Rowan is saved.");
    assert_eq!(book.state().person_of(ASH), "Sam");
}

#[test]
fn a_character_retires_and_comes_back() {
    let mut book = club_with_ash();
    for (label, in_play) in [("Retire this character", 0), ("Bring back", 1)] {
        let offer = RetireCharacter::offer(&book.state(), ASH).unwrap();
        book.tap(&offer.tap).unwrap();
        assert_eq!(
            (&*offer.label, book.state().roster().len()),
            (label, in_play)
        );
    }
}

#[test]
fn a_definition_is_saved_only_if_it_is_sound_and_has_changed() {
    let mut book = club();
    let mut new = Category::Skill.blank();
    assert_eq!(RetireDefinition::offer(&new), None);
    new.set_name("Hardy".into());
    let faults = book.tap(&SaveDefinition(new.clone())).unwrap_err();
    assert_eq!(faults.name.as_ref(), Some(&faults.all[0]));

    new.set_name("Juggling".into());
    assert_eq!(
        book.tap(&SaveDefinition(new)).unwrap().words,
        "Juggling saved."
    );
    let saved = skill(&book, "juggling");
    assert_eq!(book.tap(&SaveDefinition(saved)), Ok(Said::default()));
}

#[test]
fn retiring_a_skill_keeps_an_edit_made_since_it_was_offered() {
    let mut book = club_with_ash();
    let mut aid = skill(&book, "first-aid");
    let reach = reach_of_edit(&book.state(), &aid).unwrap();
    assert!(reach.starts_with("Held by Ash. ") && reach.contains("Field Surgery"));
    let retire = RetireDefinition::offer(&aid).unwrap();
    aid.set_name("Bandaging".into());
    book.tap(&SaveDefinition(aid)).unwrap();
    assert_eq!(book.tap(&retire.tap).unwrap().words, "Bandaging retired.");
    let back = RetireDefinition::offer(&skill(&book, "first-aid")).unwrap();
    assert_eq!(book.tap(&back.tap).unwrap().words, "Bandaging is back.");
    assert!(!skill(&book, "first-aid").is_retired());
}

#[test]
fn every_example_offered_is_accepted_once_and_leads_to_its_part() {
    let examples: Vec<Example> =
        serde_json::from_str(include_str!("../../data/club-examples.json")).unwrap();
    let (mut book, mut added) = (club(), Vec::new());
    for &list in Category::ALL {
        for offer in StartFrom::offers(&examples, list) {
            let id = offer.tap.id_in(&book.state().catalogue, list).unwrap();
            let said = book.tap(&offer.tap).unwrap();
            assert!(
                book.state()
                    .catalogue
                    .definition(list.kind(), &id)
                    .is_some()
            );
            added.extend((said != Said::default()).then_some(said.words));
        }
    }
    assert_eq!(added.len(), examples.len());
    assert!(added.contains(&"Added afraid and fear, ready to use or change.".into()));
}

#[test]
fn an_import_is_offered_only_while_it_changes_something() {
    let mut book = club();
    let read = |book: &Book<Campaign>| {
        let choices = ImportChoices::default();
        Rc::new(preview("Name\nAsh\nBea", Contents::Roster, &choices, &book.state()).unwrap())
    };
    let offer = Import::offer(&read(&book)).unwrap();
    assert_eq!(offer.label, "Import 2 changes");
    assert_eq!(
        offer.tap.tap(&mut book).unwrap().words,
        "Imported 2 changes."
    );
    assert_eq!(book.state().roster().len(), 2);
    assert_eq!(Import::offer(&read(&book)), None);
    let brief = "0 changes, and 2 already the same. Nothing is saved yet.";
    assert_eq!(read(&book).in_brief(), brief);
}

#[test]
fn a_session_is_written_up_only_where_its_form_differs() {
    let mut book = club_with_ash();
    book.record(vec![FieldFact::Join(vec![ASH]).into()]);
    let session = Chronicle::of(&book).sessions.remove(0);
    let mut form = session.written.clone();
    let tap = |form| WriteUpTap::Session(session.clone(), form);
    assert_eq!(book.tap(&tap(form.clone())), Ok(Said::default()));
    form.name = "The long stair".into();
    form.set_part(ASH, Part::Crewed);
    let said = book.tap(&tap(form.clone())).unwrap();
    assert_eq!(
        (&*said.words, said.entries.len()),
        ("The session is written up.", 2)
    );
    assert_eq!(Chronicle::of(&book).sessions[0].written, form);
}

#[test]
fn a_stone_takes_an_epitaph_within_the_limit() {
    let mut book = club_with_ash();
    book.record(vec![FieldFact::set(ASH, Triage::Dead, None).into()]);
    let stone = |book: &Book<Campaign>| Chronicle::of(book).memorials(&book.state()).remove(0);
    let memorial = stone(&book);
    let cut = |epitaph: &str| WriteUpTap::Stone {
        memorial: memorial.clone(),
        fell: memorial.fell.clone(),
        epitaph: epitaph.into(),
    };
    assert_eq!(book.tap(&cut(&"x".repeat(10_001))), Err(PastLimit::Note));
    assert_eq!(
        book.tap(&cut(" He paid. ")).unwrap().words,
        "The words are cut."
    );
    assert_eq!(stone(&book).epitaph, "He paid.");
}
