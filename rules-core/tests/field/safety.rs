//! A real injury: the safety page, the head count and timed notes.

use rules_core::aon::CharacterId;
use rules_core::aon::adventures::OutlineTap;
use rules_core::aon::chronicle::{Chronicle, Part};
use rules_core::aon::control::Tap;
use rules_core::aon::field::{ChangeParty, EndSession, PartyPicks, WalkIn};
use rules_core::aon::safety::{
    AddGuest, CrewPicks, HeadCount, Helper, SafetyLine, SafetyPage, SafetyRefusal, SaveSafetyPage,
    SetOut, TimedNote,
};
use rules_core::time::Span;

use crate::referee::{Referee, TODAY};

fn page(lines: &[(SafetyLine, &str)]) -> SafetyPage {
    let mut page = SafetyPage::default();
    lines
        .iter()
        .for_each(|&(line, text)| page.write(line, text.into()));
    page
}

fn add_crew(referee: &mut Referee, helper: &Helper) {
    let mut crew = CrewPicks::of(&referee.state());
    crew.set(helper, true);
    referee.tap(&SetOut(
        ChangeParty(PartyPicks::of(&referee.state()), TODAY.into()),
        crew,
    ));
}

#[test]
fn a_site_overrides_the_clubs_page_line_by_line_while_its_adventure_is_run() {
    use SafetyLine::*;
    let mut referee = Referee::new();
    let id = referee.state().adventures.all[0].id;
    assert!(!SaveSafetyPage::is_asked_for(&referee.state()));
    referee.tap(&OutlineTap::Begin(id));
    assert!(SaveSafetyPage::is_asked_for(&referee.state()));
    let clubs = page(&[
        (Kit, "Green bag"),
        (Address, "The park"),
        (Access, "By the park's gate"),
    ]);
    referee.tap(&SaveSafetyPage(None, clubs.clone()));
    assert!(!SaveSafetyPage::is_asked_for(&referee.state()));
    referee.tap(&SaveSafetyPage(Some(id), page(&[(Address, " The wood ")])));
    assert_eq!(
        referee.state().safety_page(),
        page(&[(Kit, "Green bag"), (Address, "The wood")])
    );
    referee.tap(&OutlineTap::Stop(id));
    assert_eq!(referee.state().safety_page(), clubs);
}

#[test]
fn a_site_stays_in_force_from_its_first_encounter_until_the_party_goes_home() {
    let mut referee = Referee::new();
    let (id, wood) = (
        referee.state().adventures.all[0].id,
        page(&[(SafetyLine::Address, "The wood")]),
    );
    referee.tap(&SaveSafetyPage(Some(id), wood.clone()));
    referee.tap(&OutlineTap::Begin(id));
    crate::unplanned::next_step(&mut referee);
    referee.tap(&OutlineTap::Stop(id));
    assert_eq!(referee.state().safety_page(), wood);
    assert_eq!(
        referee.state().safety_site(),
        "At the site of The Drowned Toll."
    );
    referee.tap(&EndSession(TODAY.into()));
    assert!(referee.state().safety_page().is_empty());
}

#[test]
fn two_guests_of_one_name_are_not_taken_for_one() {
    let mut referee = Referee::new();
    referee.tap(&AddGuest("Sam".into()));
    assert_eq!(
        referee.book.tap(&AddGuest(" sam".into())),
        Err(SafetyRefusal::NameTaken)
    );
    referee.tap(&AddGuest("Sam Two".into()));
    assert_eq!(referee.state().crew().len(), 2);
}

#[test]
fn a_walk_in_who_starts_the_session_brings_the_crew_that_was_picked() {
    let mut referee = Referee::new();
    referee.tap(&EndSession(TODAY.into()));
    let (mut crew, sam) = (CrewPicks::default(), Helper::Guest("Sam".into()));
    crew.set(&sam, true);
    let (who, name) = (CharacterId(77), "Pip".into());
    referee.tap(&SetOut(
        WalkIn {
            build: None,
            who,
            name,
            with: Vec::new(),
        },
        crew,
    ));
    assert_eq!(referee.state().crew(), [sam]);
}

#[test]
fn only_one_plain_number_is_dialled() {
    let state = Referee::new().state();
    for (typed, dialled) in [
        ("999", Some("999")),
        (" +44 (0)20 7946-0000", Some("+442079460000")),
        ("(020) 7946 0000", Some("02079460000")),
        ("999 or 112", None),
        ("999/112", None),
        ("*#06#", None),
    ] {
        let page = page(&[(SafetyLine::Number, typed)]);
        assert_eq!(page.number_to_dial().as_deref(), dialled);
        let refusal = SaveSafetyPage(None, page).deed(&state).err();
        assert_eq!(
            refusal,
            dialled.is_none().then_some(SafetyRefusal::NotANumber)
        );
    }
}

#[test]
fn two_referees_crews_unite_are_counted_and_go_home_with_the_session() {
    let mut ours = Referee::new();
    let (state, mut theirs) = (ours.state(), ours.colleague());
    let mut absent = state.people().into_iter().map(|it| it.0);
    let helper = absent
        .find(|&it| !state.session.party.contains(&it) && !state.is_dead(it))
        .unwrap();
    add_crew(&mut ours, &Helper::Guest("Sam Guest".into()));
    add_crew(&mut theirs, &Helper::Guest("sam guest".into()));
    add_crew(&mut theirs, &Helper::PlayerOf(helper));
    ours.take_from(&theirs);
    let labels = Vec::from_iter(
        HeadCount::default()
            .heads(&ours.state())
            .into_iter()
            .map(|it| it.label),
    );
    assert_eq!(labels.len(), state.session.party.len() + 2);
    let wren = ours.who("Wren");
    assert!(labels.contains(&format!(
        "{}, playing {}",
        state.person_of(wren),
        state.name_of(wren)
    )));
    assert!(labels.contains(&format!("{}, crew", state.person_of(helper))));
    let session = Chronicle::of(&ours.book).sessions.pop().unwrap();
    assert_eq!(session.written.part_of(helper), Part::Crewed);
    assert_eq!(ours.findings(), [""; 0]);
    ours.tap(&EndSession(TODAY.into()));
    assert_eq!(ours.state().crew(), []);
}

#[test]
fn a_tick_lasts_for_its_own_halt_and_no_other() {
    let (mut referee, mut count) = (Referee::new(), HeadCount::default());
    referee.fight("Halt");
    for head in &count.heads(&referee.state())[..2] {
        count.toggle(head, referee.book.now());
    }
    let counted = |it: &Referee| HeadCount::summary(&count.heads(&it.state()));
    referee.wait(Span::minutes(45));
    assert!(counted(&referee).starts_with("2 of"));
    referee.fight("Resume");
    referee.wait(Span::seconds(5));
    referee.fight("Halt");
    assert!(counted(&referee).starts_with("0 of"));
}

#[test]
fn each_referees_note_keeps_its_time() {
    let mut ours = Referee::new();
    let (start, mut theirs) = (ours.book.now(), ours.colleague());
    ours.tap(&TimedNote("Halted at the ford ".into()));
    theirs.wait(Span::minutes(2));
    theirs.tap(&TimedNote("Ambulance called".into()));
    ours.take_from(&theirs);
    let notes = Vec::from_iter(
        ours.state()
            .timed_notes()
            .map(|it| (it.0 - start, it.1.clone())),
    );
    assert_eq!(
        notes,
        [
            (Span::minutes(2), "Ambulance called".into()),
            (Span::ZERO, "Halted at the ford".into())
        ]
    );
    assert_eq!(
        ours.book.tap(&TimedNote(" ".into())),
        Err(SafetyRefusal::NoNote)
    );
}
