//! A club's own calls, statuses and items: their checks, words, spreadsheets and saved facts.

use rules_core::aon::campaign::{Campaign, Fact};
use rules_core::aon::club::ClubFact;
use rules_core::aon::combat::Fighter;
use rules_core::aon::field::FieldFact;
use rules_core::aon::skills::{Catalogue, Example};
use rules_core::aon::stored::{BaseCall, Definition, Triage};
use rules_core::aon::{CharacterId, field, skills};
use rules_core::journal::Game;
use rules_core::rulebook::{Index, Page, Query};
use rules_core::spreadsheets::{read_catalogue, write_catalogue};
use rules_core::time::Span;
use serde_json::{Value, json};

use crate::example_game::played;
use crate::{apply, messages, starter};

fn who(id: &str) -> CharacterId {
    CharacterId::parse(id).unwrap()
}

fn fighter(campaign: &Campaign, id: &str) -> Fighter {
    campaign.field.fighter(who(id)).unwrap().clone()
}

fn definition(json: Value) -> Definition {
    serde_json::from_value(json).unwrap()
}

fn with_examples() -> Catalogue {
    let examples: Vec<Example> =
        serde_json::from_str(include_str!("../../data/club-examples.json")).unwrap();
    assert_eq!(examples.len(), 8);
    examples.iter().fold(starter(), |catalogue, example| {
        let adoption = catalogue.adopt(
            &example.definitions,
            rules_core::aon::skills::OnClash::UseOurs,
        );
        assert_eq!(adoption.new, example.definitions);
        catalogue.with(&adoption.new)
    })
}

#[test]
fn the_examples_and_the_example_game_are_sound_and_survive_a_spreadsheet() {
    for catalogue in [with_examples(), Catalogue::clone(&played().catalogue)] {
        assert_eq!(catalogue.faults(), []);
        let read = read_catalogue(&write_catalogue(&catalogue), &Catalogue::default()).unwrap();
        assert_eq!(Catalogue::default().with(&read.changes()), catalogue);
    }
}

#[test]
fn an_export_has_only_the_columns_that_the_clubs_rules_need() {
    let headings = |catalogue| {
        write_catalogue(&catalogue)
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert!(headings(Catalogue::default()).ends_with("\"Id\""));
    assert!(headings(with_examples()).contains("\"Lifted by\""));
}

#[test]
fn a_spreadsheet_is_read_as_people_write_times_and_numbers() {
    let read = |row: &str| {
        let text =
            format!("Kind;Name;Lasts;Body;Immunities;Lifted by\n{row}\nCall;Fear\nflavour;silver");
        read_catalogue(&text, &Catalogue::default()).map(|import| {
            let changes = import.changes();
            skills::words::gist(&Catalogue::default().with(&changes), &changes[0])
        })
    };
    let clean = read("status;weak;2:00;-1;fear, silver;damage").unwrap();
    assert_eq!(
        clean,
        "Lasts for 2:00. 1 body hit fewer. Immune to Fear and silver. Lifted by damage."
    );
    for typed in [
        "Status;weak;2 Minutes;−1;FEAR|Silver;Damage",
        "status;weak;120s;'-1.0;fear,silver;damage",
    ] {
        assert_eq!(read(typed).unwrap(), clean);
    }
    for (row, cause) in [
        (
            "status;weak;02:00:00",
            "may have made “02:00:00” out of minutes and seconds",
        ),
        ("status;weak;120", "is not a time such as"),
        ("status;weak;day;;faer", "Did you mean Fear?"),
        (
            "status;weak;day;;;silver",
            "column Lifted by: weak has “silver”",
        ),
        ("item;Ring;day", "has nothing in this column"),
    ] {
        let said = messages(read(row)).concat();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_bad_definition_is_refused_with_its_cause() {
    let catalogue = with_examples();
    for (draft, cause) in [
        (json!({"call": {"name": "Cleave"}}), "already has a meaning"),
        (json!({"call": {"name": "mass"}}), "already has a meaning"),
        (
            json!({"flavour": {"name": "rest"}}),
            "already has a meaning",
        ),
        (
            json!({"flavour": {"name": "FEAR"}}),
            "Another call or flavour",
        ),
        (json!({"call": {"name": "holy fire"}}), "must be one word"),
        (
            json!({"call": {"name": "tap", "deals": "mark"}}),
            "cannot deal mark or treat",
        ),
        (
            json!({"call": {"name": "hex", "gives": "hexed"}}),
            "not in the catalogue, “hexed”",
        ),
        (
            json!({"call": {"name": "hex", "gives": "afraid", "past_armour": true}}),
            "must deal a blow",
        ),
        (
            json!({"status": {"name": "a", "lasts": "0:00"}}),
            "at least a second",
        ),
        (
            json!({"status": {"name": "a", "lasts": "day", "then": "death-count"}}),
            "no time to run out",
        ),
        (
            json!({"status": {"name": "a", "lasts": "1:00", "then": {"no-weapon": 5}}}),
            "only by a damage call",
        ),
        (
            json!({"item": {"name": "a", "makes": ["holy"]}}),
            "takes only calls",
        ),
        (
            json!({"item": {"name": "a", "grants": {"immune": ["@shield"]}}}),
            "only hostile calls",
        ),
        (
            json!({"skill": {"name": "a", "grants": {"ability": {"uses": {"week": 0}}}}}),
            "count of 0",
        ),
        (
            json!({"monster": {"name": "a", "physique": {"abilities": ["roar"]}}}),
            "“roar”",
        ),
    ] {
        let draft = definition(draft);
        let after = catalogue.with(&[catalogue.finished(&draft)]);
        let said =
            skills::words::catalogue_fault(&catalogue.checked(&draft).unwrap_err()[0], &after);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn the_rule_book_and_call_sheet_give_the_clubs_words_as_plain_text() {
    let page = || Page::read(include_str!("../../data/rules/aon.md"));
    let unused = |page: &Page| page.sections.iter().filter(|it| it.is_unused()).count();
    assert_eq!(unused(&page().with_additions(&starter())), 3);
    let odd = definition(json!({"item": {"id": "x", "name": "*Star* [map](#rest)"}}));
    let own = page().with_additions(&with_examples().with(&[odd]));
    assert_eq!(
        (unused(&own), own.call_reference().len()),
        (0, page().call_reference().len() + 3)
    );
    assert_eq!(Index::of(&own).search(&Query::new("absolve")).len(), 2);
    assert!(
        own.section("items")
            .unwrap()
            .passages()
            .concat()
            .contains("*Star* [map](#rest)")
    );
}

#[test]
fn a_renamed_or_retired_call_still_works_and_an_edit_reaches_whoever_has_the_status() {
    let mut campaign = played();
    let fear = campaign.catalogue.additions.read_call("Fear!").unwrap();
    let call = FieldFact::plain_call(fear, who("bran"), None);
    let edits = [
        json!({"call": {"id": "fear", "name": "dread", "gives": "afraid", "retired": true}}),
        json!({"status": {"id": "afraid", "name": "cowed", "lasts": "9:00", "stops": ["acting"]}}),
    ];
    let [retire, edit] = edits.map(|it| Fact::from(ClubFact::Define(definition(it))));
    apply(&mut campaign, &[retire, call.clone().into()]);
    assert_eq!(field::words::field_fact(&campaign, &call), "DREAD on Bran");
    assert!(fighter(&campaign, "bran").can_act());
    apply(&mut campaign, &[edit]);
    assert!(
        field::words::advice(&campaign, who("bran"))
            .concat()
            .contains("Cowed for 0:30. Cannot act.")
    );
    assert_eq!(campaign.catalogue.additions.own_call_names().len(), 1);
}

#[test]
fn a_curse_comes_back_with_someone_who_was_helped_after_all() {
    let mut campaign = played();
    let curse = definition(json!({"status": {"id": "cursed", "name": "cursed"}}));
    let (bran, dying) = (
        who("bran"),
        FieldFact::set(who("bran"), Triage::Dying, None),
    );
    apply(
        &mut campaign,
        &[
            ClubFact::Define(curse).into(),
            FieldFact::Give(bran, "cursed".into()).into(),
            dying.into(),
        ],
    );
    campaign.advance(campaign.field.now() + Span::minutes(5));
    assert_eq!(fighter(&campaign, "bran").statuses, []);
    let (helped, _) = campaign.trial(&FieldFact::WasHelped(bran));
    assert!(fighter(&helped, "bran").bears(&"cursed".into()));
    let (raised, _) = campaign.trial(&FieldFact::set(bran, Triage::Fine, None));
    assert_eq!(fighter(&raised, "bran").statuses, []);
}

#[test]
fn a_healing_call_is_offered_only_to_those_present_who_can_make_it() {
    let mut campaign = played();
    let cure = FieldFact::plain_call(BaseCall::Cure, who("hob"), None);
    let offers = |campaign: &Campaign| -> Vec<_> {
        campaign
            .amendments(&cure)
            .iter()
            .map(|it| field::words::amendment(campaign, it))
            .collect()
    };
    let at_first = offers(&campaign);
    let potions = ["bran", "piers"].map(|id| FieldFact::Gain(who(id), "potion".into(), 2).into());
    apply(&mut campaign, &potions);
    assert_eq!(
        offers(&campaign),
        [&["By Bran, Potion (2 left)".into()], &at_first[..]].concat()
    );
    let (after, _) = campaign.trial(&campaign.amendments(&cure)[0].applied_to(&cure));
    assert_eq!(fighter(&after, "bran").carries(&"potion".into()), 1);
    apply(
        &mut campaign,
        &[FieldFact::set(who("bran"), Triage::Dying, None).into()],
    );
    assert_eq!(offers(&campaign), at_first);
}

#[test]
fn losing_more_than_is_carried_says_that_it_was_cut_short() {
    let mut campaign = played();
    apply(
        &mut campaign,
        &[FieldFact::Gain(who("bran"), "coins".into(), 2).into()],
    );
    let (_, events) = campaign.trial(&FieldFact::Hand(
        [who("bran"), who("wren")],
        "coins".into(),
        5,
    ));
    assert_eq!(
        field::words::field_event(&campaign, &events[0]),
        "Bran: Cut short: they had only 2."
    );
}

#[test]
fn each_saved_fact_is_read_applied_and_written_back_as_it_was() {
    let mut campaign = played();
    for line in include_str!("../../../tests/fixtures/club-facts-2.jsonl").lines() {
        let (fact, before): (Fact, _) = (serde_json::from_str(line).unwrap(), campaign.clone());
        assert_eq!(serde_json::to_string(&fact).unwrap(), line);
        apply(&mut campaign, &[fact]);
        assert!(campaign != before, "{line} did nothing");
    }
    let (bran, wren) = (fighter(&campaign, "bran"), fighter(&campaign, "wren"));
    assert_eq!(
        (bran.triage(), bran.items, bran.statuses),
        (Triage::Wounded, vec![], vec![])
    );
    assert!(wren.bears(&"afraid".into()) && wren.items == [("coins".into(), 4)]);
}
