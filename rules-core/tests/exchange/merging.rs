//! The preview of a merge, and what is pointed out after it.

use proptest::prelude::*;
use rules_core::aon::desk::DeskFact;
use rules_core::aon::field::FieldFact;
use rules_core::aon::merging::Severity;
use rules_core::aon::stored::{BaseCall, Location, Swap, Triage};
use rules_core::exchange::*;
use rules_core::journal::Import;
use rules_core::time::Span;

use crate::phone::{Dice, Phone};
use crate::*;

pub fn pair() -> (Phone, Phone) {
    let ours = club();
    note_held_by_another_phone(&ours.book, ours.book.held());
    let theirs = ours.colleague(2, Span::ZERO);
    (ours, theirs)
}

pub fn offered(from: &Phone, to: &mut Phone) -> Merge {
    to.at(from.time);
    Merge::of(&to.book, from.book.parcel(from.book.held()).entries)
}

pub fn merge(from: &Phone, to: &mut Phone) -> Option<Import> {
    offered(from, to).apply(&mut to.book).unwrap()
}

/// Each takes what the other has, so that both are asked the same.
pub fn merge_both(ours: &mut Phone, theirs: &mut Phone) {
    merge(theirs, ours);
    merge(ours, theirs);
    assert_eq!(ours.state(), theirs.state());
    assert_eq!(findings(&ours.book), findings(&theirs.book));
    ours.wait(Span::seconds(5));
    theirs.wait(Span::seconds(5));
}

/// Its words.
pub fn only_finding(phone: &Phone, title: &str) -> String {
    assert_eq!(titles(phone), [title], "{:?}", findings(&phone.book));
    findings(&phone.book).remove(0).words
}

/// A new phone with the same entries, as the last release would have written them.
pub fn in_format_2(phone: &Phone) -> Phone {
    let mut entries = phone.book.whole().entries;
    for entry in &mut entries {
        (entry.format, entry.replaces) = (0, Vec::new());
    }
    let mut older = Phone::with(7, phone.book.id(), Span::ZERO, phone.time);
    older.book.import(entries).unwrap();
    older
}

pub fn titles(phone: &Phone) -> Vec<&'static str> {
    findings(&phone.book)
        .iter()
        .map(|finding| finding.title)
        .collect()
}

/// Applies a remedy of the only finding, which must then be gone.
pub fn mend(phone: &mut Phone, label: &str) {
    let [finding] = &findings(&phone.book)[..] else {
        panic!("{:?}", findings(&phone.book))
    };
    let remedy = ReviewTap::remedies(finding)
        .into_iter()
        .find(|it| it.label == label);
    remedy
        .unwrap_or_else(|| panic!("{finding:?}"))
        .tap
        .tap(&mut phone.book);
    phone.restart();
    assert_eq!(findings(&phone.book), []);
}

#[test]
fn the_preview_says_who_dies_and_changes_nothing_and_the_merge_can_be_undone() {
    let (mut ours, mut theirs) = pair();
    theirs.record(set(WREN, Triage::Dying));
    theirs.record(add(CharacterId(3), "Aldous"));
    theirs.wait(Span::minutes(4));
    let preview = offered(&theirs, &mut ours).preview(&ours.book);
    let told = |at| {
        let changes = preview.changes(at).into_iter();
        changes
            .map(|change| (change.severity, change.subject, change.words))
            .collect::<Vec<_>>()
    };
    let newcomer = (Severity::Plain, "Aldous".into(), "New here.".into());
    let dying = (
        Severity::Hurt,
        "Wren".into(),
        "From fine to dying. Dead in 1:00 unless helped.".into(),
    );
    let dead = (
        Severity::Dies,
        "Wren".into(),
        "From fine to dead unless helped.".into(),
    );
    assert_eq!(told(ours.time), [dying, newcomer.clone()]);
    assert_eq!(told(ours.time + Span::minutes(2)), [dead, newcomer]);

    let before = ours.state();
    let import = merge(&theirs, &mut ours).unwrap();
    assert_eq!(triage(&ours, WREN), Triage::Dying);
    ours.book.undo_import(&import.batch);
    assert_eq!(ours.state(), before);
}

#[test]
fn one_blow_entered_by_two_referees_is_counted_once_in_a_tap() {
    for (label, expected) in [
        ("Count it once", Triage::Shaken),
        ("It happened twice", Triage::Incapacitated),
    ] {
        let (mut ours, mut theirs) = pair();
        ours.record(call(BaseCall::Single, BRAN));
        theirs.wait(Span::seconds(6));
        theirs.record(FieldFact::plain_call(
            BaseCall::Single,
            BRAN,
            Some(Location::Torso),
        ));
        merge(&theirs, &mut ours);
        mend(&mut ours, label);
        assert_eq!(triage(&ours, BRAN), expected);
    }
}

#[test]
fn what_one_referee_lets_stand_is_not_asked_of_the_other() {
    let (mut ours, mut theirs) = pair();
    ours.record(call(BaseCall::Single, BRAN));
    theirs.wait(Span::seconds(6));
    theirs.record(call(BaseCall::Single, BRAN));
    merge(&theirs, &mut ours);
    merge(&ours, &mut theirs);
    assert_eq!(titles(&theirs), ["Recorded twice?"]);
    // Even while our slightly fast clock keeps the answer in their future.
    ours.wait(Span::seconds(3));
    mend(&mut ours, "It happened twice");
    let answer = ours.book.parcel(&only_here(&ours.book)).entries;
    let import = Merge::of(&theirs.book, answer)
        .apply(&mut theirs.book)
        .unwrap()
        .unwrap();
    assert_eq!(titles(&theirs), [""; 0]);
    theirs.wait(Span::minutes(1));
    assert_eq!(titles(&theirs), [""; 0]);
    assert_eq!(triage(&theirs, BRAN), Triage::Incapacitated);
    undo_merge(&mut theirs.book, &import).unwrap();
    assert_eq!(titles(&theirs), ["Recorded twice?"]);
}

#[test]
fn what_the_first_release_let_stand_stays_settled() {
    let (mut ours, mut theirs) = pair();
    ours.record(call(BaseCall::Single, BRAN));
    theirs.wait(Span::seconds(6));
    let second = theirs.record(call(BaseCall::Single, BRAN));
    merge(&theirs, &mut ours);
    let note = format!("[[\"{second}\",{}]]", second.number);
    ours.book.folder().keep("note/left-alone", note);
    assert_eq!(titles(&ours), [""; 0]);
}

#[test]
fn an_undone_merge_can_be_put_back() {
    let (mut ours, mut theirs) = pair();
    theirs.record(set(WREN, Triage::Wounded));
    merge(&theirs, &mut ours);
    let merged = ours.state();
    assert!(ReviewTap::undoable(&ours.book, true).is_empty());
    let undone = ReviewTap::undoable(&ours.book, false)[0]
        .1
        .tap
        .tap(&mut ours.book);
    assert_eq!(undone.said.words, "Took 1 record off this phone.");
    assert_eq!(triage(&ours, WREN), Triage::Fine);
    undone.put_back.unwrap().tap(&mut ours.book);
    assert_eq!(ours.state(), merged);
}

#[test]
fn every_remedy_has_a_way_back() {
    let (mut ours, mut theirs) = pair();
    ours.record(call(BaseCall::Single, BRAN));
    theirs.wait(Span::seconds(6));
    theirs.record(call(BaseCall::Single, BRAN));
    merge(&theirs, &mut ours);
    let (found, mut said) = (findings(&ours.book), Vec::new());
    for offer in ReviewTap::remedies(&found[0]) {
        let reviewed = offer.tap.tap(&mut ours.book);
        assert_eq!(findings(&ours.book), []);
        match reviewed.put_back {
            Some(tap) => _ = tap.tap(&mut ours.book),
            None => ours.book.strike(reviewed.said.entries),
        }
        assert_eq!(findings(&ours.book), found);
        said.push(reviewed.said.words);
    }
    assert_eq!(said, ["Done.", "Done."]);
}

#[test]
fn the_import_that_brought_the_campaign_is_never_undone() {
    let ours = club();
    let (mut joined, mut joined_before_the_note) = (Phone::new(2), ours.colleague(3, Span::ZERO));
    let import = merge(&ours, &mut joined).unwrap();
    assert!(is_first_import(&joined.book, &import));
    for phone in [&mut joined, &mut joined_before_the_note] {
        let import = phone.book.imports().remove(0);
        assert_eq!(
            undo_merge(&mut phone.book, &import),
            Err(CannotUndo::BroughtTheCampaign)
        );
        phone.record(set(WREN, Triage::Wounded));
        assert_eq!(
            undo_merge(&mut phone.book, &import),
            Err(CannotUndo::BroughtTheCampaign)
        );
        assert_eq!(phone.state().name, "Thornwood");
    }
}

#[test]
fn a_second_entry_that_injures_is_pointed_out_for_two_minutes() {
    for (seconds, expected) in [(21, 1), (120, 1), (121, 0)] {
        let (mut ours, mut theirs) = pair();
        ours.record(call(BaseCall::Single, BRAN));
        theirs.wait(Span::seconds(seconds));
        theirs.record(call(BaseCall::Single, BRAN));
        merge(&theirs, &mut ours);
        assert_eq!(titles(&ours), vec!["Recorded twice?"; expected]);
    }
}

#[test]
fn blows_from_one_phone_or_far_apart_or_on_others_are_not_pointed_out() {
    let (mut ours, mut theirs) = pair();
    ours.record(call(BaseCall::Disarm, BRAN));
    ours.record(call(BaseCall::Disarm, BRAN));
    theirs.record(call(BaseCall::Disarm, WREN));
    theirs.wait(Span::seconds(30));
    theirs.record(call(BaseCall::Disarm, BRAN));
    merge(&theirs, &mut ours);
    assert_eq!(titles(&ours), [""; 0]);
}

#[test]
fn two_characters_with_one_name_are_joined_or_told_apart() {
    let clash = || {
        let (mut ours, mut theirs) = pair();
        ours.record(add(CharacterId(3), "Hob"));
        theirs.record(add(CharacterId(4), "hob"));
        theirs.record(set(CharacterId(4), Triage::Dying));
        theirs.wait(Span::minutes(2));
        merge(&theirs, &mut ours);
        ours
    };
    let mut one = clash();
    mend(&mut one, "One person");
    assert_eq!(one.state().roster().len(), 3);
    assert_eq!(triage(&one, CharacterId(3)), Triage::Dying);
    assert!((179..=180).contains(&seconds_left(&one, CharacterId(3))));
    let mut two = clash();
    mend(&mut two, "Two people: call one hob 2");
    assert_eq!(two.state().roster().len(), 4);
}

#[test]
fn one_name_is_found_whichever_apostrophe_each_phone_types() {
    let (mut ours, mut theirs) = pair();
    ours.record(add(CharacterId(3), "D'Arcy"));
    ours.record(add(CharacterId(4), "Dara"));
    theirs.record(add(CharacterId(5), "D’Arcy"));
    theirs.wait(Span::minutes(2));
    merge(&theirs, &mut ours);
    let before = ours.state().roster().len();
    mend(&mut ours, "One person");
    assert_eq!(ours.state().roster().len(), before - 1);
}

#[test]
fn a_bandage_that_the_other_phones_blow_spoils_is_found_from_either_side() {
    for medic_merges in [true, false] {
        let (mut medic, mut other) = pair();
        medic.record(set(BRAN, Triage::Wounded));
        other.wait(Span::seconds(30));
        other.record(call(BaseCall::Crush, BRAN));
        medic.wait(Span::minutes(1));
        medic.record(call(BaseCall::Bandage, BRAN));
        let (from, to) = if medic_merges {
            (&other, &mut medic)
        } else {
            (&medic, &mut other)
        };
        merge(from, to);
        assert_eq!(titles(to), ["A record lost its effect"]);
        mend(to, "It worked: make Bran shaken");
        assert_eq!(triage(to, BRAN), Triage::Shaken);
    }
}

#[test]
fn a_swap_for_someone_whom_this_phone_lacks_is_told_in_full() {
    let (mut ours, mut theirs) = pair();
    let swap = Swap {
        take: vec!["hardy".into()],
        drop: Vec::new(),
    };
    theirs.record(theirs.state().judge_swap(CharacterId(99), &swap));
    merge(&theirs, &mut ours);
    let [finding] = &findings(&ours.book)[..] else {
        panic!("{:?}", findings(&ours.book))
    };
    assert!(
        finding.words.to_lowercase().contains("hardy"),
        "{finding:?}"
    );
}

#[test]
fn an_entry_that_never_had_an_effect_is_not_pointed_out() {
    let (mut ours, mut theirs) = pair();
    ours.record(call(BaseCall::Bandage, BRAN));
    theirs.record(call(BaseCall::Bandage, WREN));
    merge(&theirs, &mut ours);
    assert_eq!(titles(&ours), [""; 0]);
}

#[test]
fn a_swap_that_a_merge_makes_illegal_is_pointed_out() {
    let (mut ours, mut theirs) = pair();
    let take = |ids: &[&str]| Swap {
        take: ids.iter().map(|&id| id.into()).collect(),
        drop: Vec::new(),
    };
    ours.record(
        ours.state()
            .judge_swap(BRAN, &take(&["hardy", "archery", "polearms"])),
    );
    theirs.wait(Span::minutes(1));
    let swap = theirs
        .state()
        .judge_swap(BRAN, &take(&["first-aid", "light-armour", "shield-work"]));
    assert!(matches!(swap, DeskFact::Accept(_)));
    theirs.record(swap);
    merge(&theirs, &mut ours);
    mend(&mut ours, "Undo the swap");
    assert_eq!(
        ours.state().character(BRAN).unwrap().skill_set.slots.len(),
        3
    );
}

#[test]
fn a_late_merge_does_not_kill_someone_whom_a_new_day_listed() {
    let (mut ours, mut theirs) = pair();
    theirs.record(call(BaseCall::Slay, BRAN));
    ours.wait(Span::hours(1));
    ours.record(ours.state().new_day("2026-03-08", &[BRAN]));
    merge(&theirs, &mut ours);
    mend(&mut ours, "They live");
    assert_eq!(triage(&ours, BRAN), Triage::Fine);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn exports_in_any_order_and_number_give_one_result_that_each_preview_foretold(
        seed: u64,
        order in Just([0, 0, 1, 2, 3, 3, 4, 5]).prop_shuffle(),
    ) {
        let (dice, base) = (&mut Dice(seed), club_with_few_skills());
        let mut exports = Vec::new();
        for mut phone in [2, 3].map(|number| base.colleague(number, Span::ZERO)) {
            for _ in 0..3 {
                for _ in 0..5 {
                    phone.wait(Span(dice.below(60_000) as i64));
                    phone.record(field_fact(&[BRAN, WREN], dice));
                }
                exports.push(phone.book.parcel(phone.book.held()).entries);
            }
        }
        let [mut tidy, mut muddled] = [4, 5].map(|number| base.colleague(number, Span::ZERO));
        tidy.wait(Span::minutes(15));
        muddled.wait(Span::minutes(15));
        tidy.book.import(exports.concat()).unwrap();
        for place in order {
            let merge = |phone: &Phone| Merge::of(&phone.book, exports[place].clone());
            let (before, now) = (muddled.state(), muddled.time);
            let foretold = merge(&muddled).preview(&muddled.book).changes(now);
            merge(&muddled).apply(&mut muddled.book).unwrap();
            prop_assert_eq!(foretold, changes_between(&before, &muddled.state()));
        }
        prop_assert_eq!(muddled.state(), tidy.state());
    }
}
