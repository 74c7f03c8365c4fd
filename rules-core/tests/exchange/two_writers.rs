//! Two referees edit the same things apart, and then merge.

use rules_core::aon::adventures::{Adventure, EncounterTap, SaveAdventure};
use rules_core::aon::chronicle::{Chronicle, SessionForm, WriteUpTap};
use rules_core::aon::club::{
    CharacterForm, Rename, RetireDefinition, SaveCharacter, SaveDefinition,
};
use rules_core::aon::control::Tap;
use rules_core::aon::membership::Announce;
use rules_core::aon::safety::{SafetyLine, SaveSafetyPage};
use rules_core::aon::stored::{Cost, Skill};
use rules_core::exchange::findings;

use crate::adventures::club_with_adventure;
use crate::merging::{in_format_2, mend, merge, merge_both, only_finding, pair};
use crate::*;

const DIFFERS: &str = "Written in two ways";

fn save(referee: &mut Phone, tap: &impl Tap) {
    referee.wait(Span::seconds(30));
    let said = referee.book.tap(tap);
    let said = said.unwrap_or_else(|refusal| panic!("refused: {refusal}"));
    assert!(!said.entries.is_empty());
}

pub fn bran(referee: &Phone) -> CharacterForm {
    CharacterForm::of(referee.state().character(BRAN).unwrap())
}

pub fn edit_bran(referee: &mut Phone, edit: impl FnOnce(&mut CharacterForm)) {
    let mut form = bran(referee);
    edit(&mut form);
    save(referee, &SaveCharacter::correcting(BRAN, form).tap);
}

fn hardy(referee: &Phone) -> Skill {
    let catalogue = referee.state().catalogue;
    catalogue.skill(&"hardy".into()).unwrap().clone()
}

fn edit_hardy(referee: &mut Phone, edit: impl FnOnce(&mut Skill)) {
    let mut skill = hardy(referee);
    edit(&mut skill);
    save(referee, &SaveDefinition(Definition::Skill(skill.into())));
}

fn toll(referee: &Phone) -> Adventure {
    Adventure::clone(&referee.state().adventures.all[0])
}

fn edit_toll(referee: &mut Phone, edit: impl FnOnce(&mut Adventure)) {
    let mut adventure = toll(referee);
    edit(&mut adventure);
    let first = adventure.encounters[0].clone();
    match first == toll(referee).encounters[0] {
        true => save(referee, &SaveAdventure(adventure)),
        false => save(referee, &EncounterTap::Save(adventure.id, first)),
    }
}

fn write_up(referee: &mut Phone, edit: impl FnOnce(&mut SessionForm)) {
    let session = Chronicle::of(&referee.book).sessions.remove(0);
    let mut form = session.written.clone();
    edit(&mut form);
    save(referee, &WriteUpTap::Session(session, form));
}

fn written_up(referee: &Phone) -> SessionForm {
    Chronicle::of(&referee.book).sessions.remove(0).written
}

fn stone(referee: &Phone) -> [String; 2] {
    let mut memorials = Chronicle::of(&referee.book).memorials(&referee.state());
    let memorial = memorials.remove(0);
    [memorial.fell, memorial.epitaph]
}

fn inscribe(referee: &mut Phone, line: usize, text: String) {
    let mut memorials = Chronicle::of(&referee.book).memorials(&referee.state());
    let mut lines = stone(referee);
    lines[line] = text;
    let ([fell, epitaph], memorial) = (lines, memorials.remove(0));
    let tap = WriteUpTap::Stone {
        memorial,
        fell,
        epitaph,
    };
    save(referee, &tap);
}

/// How to write a text, and how to read it.
type Typed = (fn(&mut Phone, String), fn(&Phone) -> String);

const TEXTS: [Typed; 21] = [
    (|it, text| save(it, &Rename(text)), |it| it.state().name),
    (
        |it, text| edit_bran(it, |form| form.name = Some(text)),
        |it| bran(it).name.unwrap(),
    ),
    (
        |it, text| edit_bran(it, |form| form.player = Some(text)),
        |it| bran(it).player.unwrap(),
    ),
    (
        |it, text| edit_bran(it, |form| form.notes = Some(text)),
        |it| bran(it).notes.unwrap(),
    ),
    (
        |it, text| edit_hardy(it, |skill| skill.name = text),
        |it| hardy(it).name,
    ),
    (
        |it, text| edit_hardy(it, |skill| skill.flavour = text),
        |it| hardy(it).flavour,
    ),
    (
        |it, text| edit_hardy(it, |skill| skill.mechanics = text),
        |it| hardy(it).mechanics,
    ),
    (
        |it, harm| {
            edit_hardy(it, |skill| {
                skill.cost = Some(Cost {
                    harm,
                    ..Cost::default()
                })
            })
        },
        |it| hardy(it).cost.unwrap().harm,
    ),
    (
        |it, text| save(it, &Announce(text)),
        |it| it.state().announcement().into(),
    ),
    (
        |it, text| write_up(it, |form| form.name = text),
        |it| written_up(it).name,
    ),
    (
        |it, text| write_up(it, |form| form.notes = text),
        |it| written_up(it).notes,
    ),
    (|it, text| inscribe(it, 0, text), |it| stone(it)[0].clone()),
    (|it, text| inscribe(it, 1, text), |it| stone(it)[1].clone()),
    (
        |it, text| edit_toll(it, |toll| toll.name = text),
        |it| toll(it).name,
    ),
    (
        |it, text| edit_toll(it, |toll| toll.notes = text),
        |it| toll(it).notes,
    ),
    (
        |it, text| edit_toll(it, |toll| toll.encounters[0].name = text),
        |it| toll(it).encounters.remove(0).name,
    ),
    (
        |it, text| edit_toll(it, |toll| toll.encounters[0].brief = text),
        |it| toll(it).encounters.remove(0).brief,
    ),
    (
        |it, text| edit_toll(it, |toll| toll.encounters[0].notes = text),
        |it| toll(it).encounters.remove(0).notes,
    ),
    (
        |it, text| edit_toll(it, |toll| toll.encounters[0].place = text),
        |it| toll(it).encounters.remove(0).place,
    ),
    (
        |it, text| edit_toll(it, |toll| toll.encounters[0].props = text),
        |it| toll(it).encounters.remove(0).props,
    ),
    (
        |it, text| {
            let mut page = it.state().safety_page();
            page.write(SafetyLine::Kit, text);
            save(it, &SaveSafetyPage(None, page));
        },
        |it| it.state().safety_page().line(SafetyLine::Kit).into(),
    ),
];

/// With something of every kind to write about. The second is a minute on.
fn writers() -> (Phone, Phone) {
    let mut ours = club_with_adventure();
    ours.record(set(WREN, Triage::Dead));
    let mut theirs = ours.colleague(2, Span::ZERO);
    theirs.wait(Span::minutes(1));
    (ours, theirs)
}

#[test]
fn of_any_text_written_twice_the_later_stands_and_a_finding_shows_both() {
    for (write, read) in TEXTS {
        let (mut ours, mut theirs) = writers();
        write(&mut ours, "Ours".into());
        write(&mut theirs, "Theirs".into());
        merge_both(&mut ours, &mut theirs);
        assert_eq!(read(&ours), "Theirs");
        let words = only_finding(&ours, DIFFERS);
        assert!(
            words.ends_with("This stands: “Theirs” Another: “Ours”"),
            "{words}"
        );
        mend(&mut ours, "Use the second");
        mend(&mut theirs, "Keep the first");
        assert_eq!([&ours, &theirs].map(read), ["Ours", "Theirs"]);
    }
}

#[test]
fn a_text_written_alike_or_over_one_that_was_seen_raises_nothing() {
    let (mut ours, mut theirs) = writers();
    for (write, read) in TEXTS {
        write(&mut ours, "Alike".into());
        write(&mut theirs, "Alike".into());
        merge_both(&mut ours, &mut theirs);
        write(&mut ours, "Better".into());
        merge_both(&mut ours, &mut theirs);
        assert_eq!(
            (read(&theirs), findings(&theirs.book)),
            ("Better".into(), vec![])
        );
    }
}

#[test]
fn edits_to_different_texts_all_stand() {
    let (mut ours, mut theirs) = writers();
    for (place, (write, _)) in TEXTS.iter().enumerate() {
        let referee = if place % 2 == 0 {
            &mut ours
        } else {
            &mut theirs
        };
        write(referee, format!("Text {place}"));
    }
    merge_both(&mut ours, &mut theirs);
    for (place, (_, read)) in TEXTS.iter().enumerate() {
        assert_eq!(read(&ours), format!("Text {place}"));
    }
    assert_eq!(findings(&ours.book), []);
}

#[test]
fn two_write_ups_of_a_session_that_each_referee_started_are_both_shown() {
    let (mut ours, mut theirs) = pair();
    theirs.wait(Span::minutes(5));
    for (referee, notes) in [(&mut ours, "It rained."), (&mut theirs, "The troll fled.")] {
        referee.record(FieldFact::Join(vec![BRAN, WREN]));
        write_up(referee, |form| form.notes = notes.into());
    }
    merge_both(&mut ours, &mut theirs);
    assert!(only_finding(&ours, DIFFERS).ends_with("“The troll fled.” Another: “It rained.”"));
    mend(&mut ours, "Use the second");
    assert_eq!(written_up(&ours).notes, "It rained.");
    write_up(&mut theirs, |form| form.notes = "Both.".into());
    assert!(only_finding(&theirs, DIFFERS).ends_with("“Both.” Another: “It rained.”"));
}

#[test]
fn a_skill_renamed_reworded_strengthened_and_retired_on_two_phones_keeps_it_all() {
    let (mut ours, mut theirs) = pair();
    let mut expected = hardy(&ours);
    edit_hardy(&mut ours, |it| {
        (it.name, it.grants.armour) = ("Tough".into(), 1)
    });
    edit_hardy(&mut theirs, |it| {
        (it.flavour, it.grants.body) = ("Old boots.".into(), 2)
    });
    let retire = RetireDefinition::offer(&Definition::Skill(hardy(&theirs).into()));
    save(&mut theirs, &retire.unwrap().tap);
    merge_both(&mut ours, &mut theirs);
    (expected.name, expected.flavour) = ("Tough".into(), "Old boots.".into());
    (
        expected.grants.armour,
        expected.grants.body,
        expected.retired,
    ) = (1, 2, true);
    assert_eq!((hardy(&ours), findings(&ours.book)), (expected, vec![]));
}

#[test]
fn one_skill_added_on_two_phones_is_added_once_and_a_difference_is_shown() {
    let adding = |flavour: &str| {
        SaveDefinition(Definition::Skill(Box::new(Skill {
            name: "Juggling".into(),
            flavour: flavour.into(),
            ..Skill::default()
        })))
    };
    for flavour in ["Three balls.", "Three knives."] {
        let (mut ours, mut theirs) = pair();
        save(&mut ours, &adding("Three balls."));
        theirs.wait(Span::minutes(1));
        save(&mut theirs, &adding(flavour));
        merge_both(&mut ours, &mut theirs);
        let catalogue = ours.state().catalogue;
        assert_eq!(
            catalogue.skill(&"juggling".into()).unwrap().flavour,
            "Three balls."
        );
        if flavour == "Three balls." {
            assert_eq!(findings(&ours.book), []);
        } else {
            let words = only_finding(&ours, "Recorded in two ways");
            assert!(words.contains("Three balls.") && words.contains(flavour));
        }
    }
}

#[test]
fn an_announcement_for_a_closed_week_displaces_this_weeks_only_in_format_2() {
    let (mut ours, mut theirs) = pair();
    crate::players::close_week(&mut ours);
    save(&mut ours, &Announce("Week two".into()));
    theirs.at(ours.time);
    save(&mut theirs, &Announce("Week one".into()));
    merge(&theirs, &mut ours);
    assert_eq!(ours.state().announcement(), "Week two");
    assert_eq!(in_format_2(&ours).state().announcement(), "");
}

#[test]
fn writing_over_the_text_that_stands_leaves_its_unseen_rival_in_doubt() {
    let mut first = club();
    let mut second = first.colleague(2, Span::ZERO);
    edit_bran(&mut second, |form| form.notes = Some("Owes a debt".into()));
    first.wait(Span::minutes(1));
    edit_bran(&mut first, |form| form.notes = Some("Has a limp".into()));
    merge(&second, &mut first);
    edit_bran(&mut first, |form| form.notes = Some("Limp cured".into()));
    let found = findings(&first.book);
    assert_eq!(found.len(), 1);
    assert!(found[0].words.contains("Owes a debt") && found[0].words.contains("Limp cured"));
}

#[test]
fn to_replace_a_text_that_two_wrote_alike_raises_nothing() {
    let mut first = club();
    let mut second = first.colleague(2, Span::ZERO);
    for referee in [&mut first, &mut second] {
        edit_bran(referee, |form| form.notes = Some("Has a limp".into()));
    }
    edit_bran(&mut first, |form| form.notes = Some("Limp cured".into()));
    merge(&second, &mut first);
    assert_eq!(findings(&first.book), []);
}
