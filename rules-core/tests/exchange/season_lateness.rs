//! What reaches a season after the next has begun.

use rules_core::aon::desk::DeskFact;
use rules_core::aon::keys::KeyTap;
use rules_core::aon::merging::Severity;
use rules_core::aon::stored::Answer;
use rules_core::exchange::opening::Sight;
use rules_core::exchange::seasons::*;
use rules_core::exchange::{Device, Merge, Message, findings};
use rules_core::journal::IdSet;

use crate::adventures::{club_with_adventure, merge};
use crate::meeting::Referee;
use crate::opening::User;
use crate::phone::CLUB;
use crate::players::{close_week, taking};
use crate::posts::{invitation, random};
use crate::seasons::{end_session, form, start, start_with};
use crate::*;

const HOB: CharacterId = CharacterId(3);

fn follow(phone: &mut Phone, ahead: &Phone) {
    phone.at(ahead.time);
    phone.book = phone.book.open_season(ahead.book.id().season());
    Merge::of(&phone.book, ahead.book.whole().entries)
        .apply(&mut phone.book)
        .unwrap();
}

fn enter_all(phone: &mut Phone) {
    LateRecords::of(&phone.book)
        .enter(&mut phone.book, &IdSet::default())
        .unwrap();
    assert_eq!(Lateness::of(&phone.book).notice(), None);
}

fn accept_hardy(phone: &mut Phone) {
    phone.record(DeskFact::Accept(phone.state().verdict_on(
        BRAN,
        &taking(&["hardy"]),
        "",
    )));
}

fn is_hardy(phone: &Phone) -> bool {
    phone
        .state()
        .character(BRAN)
        .unwrap()
        .skill_set
        .holds(&"hardy".into())
}

#[test]
fn two_who_start_the_season_and_one_who_plays_on_lose_nothing() {
    let mut first = club_with_few_skills();
    let [mut second, mut third] = [2, 3].map(|number| first.colleague(number, Span::ZERO));
    let mut without_wren = form(&first);
    without_wren.toggle(WREN);
    start_with(&without_wren, &mut first);
    first.record(add(CharacterId(4), "After the first"));
    second.at(first.time);
    accept_hardy(&mut second);
    let mut renamed = form(&second);
    renamed.name = "The Thaw".into();
    start_with(&renamed, &mut second);
    second.record(add(CharacterId(5), "After the second"));
    third.at(second.time);
    third.record(add(HOB, "Hob"));
    close_week(&mut third);

    merge(&mut first, &second);
    merge(&mut second, &first);
    assert_eq!(
        (
            &*second.state().season.name,
            second.state().characters.len()
        ),
        ("2026–27", 3)
    );
    assert!(
        LateRecords::of(&first.book)
            .elsewhere()
            .unwrap()
            .contains("cannot enter 1 record")
    );
    assert!(!is_hardy(&second));
    enter_all(&mut second);
    follow(&mut third, &second);
    let notice = Lateness::of(&third.book).notice().unwrap();
    assert_eq!(
        notice,
        "2 records from last season are not in this one yet."
    );
    enter_all(&mut third);
    let old = OldSeason::on_phone(&third.book, 1).unwrap();
    let Ok(_) = (third.book).tap(&old.bringing(WREN, &third.state()).unwrap().tap);
    merge(&mut first, &third);
    assert_eq!((first.state().characters.len(), first.state().week), (5, 2));
    assert!(is_hardy(&first) && Lateness::of(&first.book).notice().is_none());
}

#[test]
fn a_late_revocation_applies_at_once_and_a_late_invitation_works() {
    let mut first = club_with_few_skills();
    invitation(&mut first, BRAN);
    let mut second = first.colleague(2, Span::ZERO);
    start(&mut first);
    let Ok(_) = second
        .book
        .tap(&KeyTap::offer(&second.state(), BRAN, &random).unwrap().tap);
    invitation(&mut second, WREN);
    follow(&mut second, &first);
    merge(&mut first, &second);
    assert!(
        first
            .state()
            .keys
            .working
            .iter()
            .map(|it| it.who)
            .eq([WREN])
    );
    assert_eq!(Lateness::of(&second.book).notice(), None);
}

#[test]
fn a_late_blow_that_the_days_end_had_healed_kills_nobody_and_late_loot_is_kept() {
    let mut first = club_with_adventure();
    let mut second = first.colleague(2, Span::ZERO);
    second.record(FieldFact::plain_call(
        BaseCall::Cleave,
        BRAN,
        Some(Location::Torso),
    ));
    second.record(FieldFact::FightEnds(vec![BRAN, WREN]));
    second.record(FieldFact::Gain(BRAN, "potion".into(), 2));
    first.wait(Span::minutes(2));
    end_session(&mut first);
    start(&mut first);
    follow(&mut second, &first);
    enter_all(&mut second);
    for _ in 0..2 {
        let bran = second.state().field.fighter(BRAN).cloned().unwrap();
        assert_eq!(
            (bran.triage(), bran.items),
            (Triage::Fine, vec![("potion".into(), 2)])
        );
        assert!(!second.state().session.is_on() && second.state().session.spared.is_empty());
        second.record(add(HOB, "Hob"));
        second.restart();
    }
}

#[test]
fn a_late_new_day_or_report_does_not_raise_someone_who_died_after_it() {
    let mut first = club_with_adventure();
    let mut second = first.colleague(2, Span::ZERO);
    end_session(&mut second);
    second.record(set(WREN, Triage::Fine));
    end_session(&mut first);
    first.wait(Span::minutes(1));
    first.record(set(WREN, Triage::Dead));
    start(&mut first);
    follow(&mut second, &first);
    let warning = LateRecords::of(&second.book).warning.unwrap();
    assert!(warning.starts_with("The season began with Wren dead"));
    enter_all(&mut second);
    assert!(second.state().is_confirmed_dead(WREN));
}

#[test]
fn a_late_twin_of_a_close_or_a_swap_counts_once() {
    let mut first = club_with_few_skills();
    let mut second = first.colleague(2, Span::ZERO);
    for phone in [&mut first, &mut second] {
        accept_hardy(phone);
        close_week(phone);
    }
    start(&mut first);
    follow(&mut second, &first);
    enter_all(&mut second);
    assert_eq!(
        (second.state().characters, second.state().week),
        (first.state().characters, 2)
    );
}

#[test]
fn what_is_left_is_offered_on_no_phone_and_what_undoes_the_past_is_named() {
    let mut first = club_with_few_skills();
    let hob = first.record(add(HOB, "Hob"));
    close_week(&mut first);
    let mut second = first.colleague(2, Span::ZERO);
    start(&mut first);
    second.book.strike(vec![hob]);
    second.record(DeskFact::UndoClose(1));
    let slip = second.record(add(CharacterId(9), "A slip"));
    let mut third = second.colleague(3, Span::ZERO);
    follow(&mut second, &first);
    let late = LateRecords::of(&second.book);
    let by_hand = Vec::from_iter(late.lines.iter().filter(|it| !it.can_be_entered));
    assert!(
        by_hand.len() == 2
            && by_hand
                .iter()
                .any(|it| it.words.starts_with("Struck out: Hob"))
    );
    late.enter(&mut second.book, &IdSet::from_iter([slip]))
        .unwrap();
    assert_eq!(
        (second.state().characters.len(), second.state().week),
        (3, 2)
    );
    follow(&mut third, &second);
    assert_eq!(Lateness::of(&third.book).notice(), None);
}

#[test]
fn a_colleagues_file_from_the_old_season_is_offered_for_entering() {
    let mut first = club_with_few_skills();
    let mut second = first.colleague(2, Span::ZERO);
    start(&mut first);
    second.at(first.time);
    accept_hardy(&mut second);
    let sent = Message::entries(&second.book, second.book.held())
        .pack()
        .to_text();
    let mut user = User::of(first);
    user.reads(&sent).unwrap();
    let Sight::Entries(sight) = user.look().sight else {
        panic!()
    };
    assert!(sight.doubt.is_none() && sight.notices[0].contains("in an earlier season"));
    assert_eq!(sight.preview.entries, 1);
    user.taps("Catch up");
    assert!(
        user.phone
            .state()
            .character(BRAN)
            .unwrap()
            .skill_set
            .holds(&"hardy".into())
    );
}

#[test]
fn a_slow_clock_cannot_put_anything_before_the_beginning() {
    let mut first = club_with_few_skills();
    let mut slow = first.colleague(2, -Span::hours(1));
    start(&mut first);
    follow(&mut slow, &first);
    accept_hardy(&mut slow);
    merge(&mut first, &slow);
    assert!(is_hardy(&slow) && is_hardy(&first));
}

#[test]
fn a_late_death_from_before_the_session_ended_with_them_living_is_overruled_and_told() {
    let mut first = club_with_adventure();
    let mut second = first.colleague(2, Span::ZERO);
    second.record(set(BRAN, Triage::Dead));
    first.wait(Span::minutes(2));
    end_session(&mut first);
    start(&mut first);
    follow(&mut second, &first);
    enter_all(&mut second);
    let campaign = second.state();
    assert!(!campaign.is_dead(BRAN) && campaign.session.spared.keys().eq(&[BRAN]));

    // One who has not heard of it plays on with them.
    first.wait(Span::minutes(2));
    first.record(set(BRAN, Triage::Wounded));
    first.record(FieldFact::Says(BRAN, Answer::Triage(Triage::Shaken)));
    merge(&mut second, &first);
    assert!(second.state().session.spared.keys().eq(&[BRAN]));
}

#[test]
fn an_old_season_is_read_from_a_file_only_if_the_phone_lacks_some_of_it() {
    let mut first = club_with_adventure();
    let mut second = first.colleague(2, Span::ZERO);
    second.record(add(HOB, "Hob"));
    end_session(&mut first);
    let [whole, late] = [&first, &second].map(|it| it.book.whole().entries);
    start(&mut first);
    follow(&mut second, &first);
    let own = OldSeason::read(&first.book, 1, Some(&late)).unwrap();
    assert!(own.warning.is_none() && own.campaign.character(HOB).is_none());
    let warning = |file| OldSeason::read(&second.book, 1, file).unwrap().warning;
    assert!(warning(None).is_some() && warning(Some(&whole)).is_none());
}

#[test]
fn a_late_close_unites_its_attendance() {
    let mut first = club_with_few_skills();
    accept_hardy(&mut first);
    let mut second = first.colleague(2, Span::ZERO);
    for (phone, is_present) in [(&mut first, false), (&mut second, true)] {
        phone.record(phone.state().mark(vec![BRAN], is_present));
        phone.record(phone.state().close_week());
    }
    let credited = second.state().character(BRAN).cloned();
    start(&mut first);
    assert_ne!(first.state().character(BRAN), credited.as_ref());
    assert!(first.state().last_close().is_none());
    follow(&mut second, &first);
    let lines = LateRecords::of(&second.book).lines;
    assert!(lines.iter().map(|it| it.can_be_entered).eq([true]));
    enter_all(&mut second);
    assert_eq!(second.state().character(BRAN), credited.as_ref());
}

#[test]
fn a_phone_does_not_follow_while_a_count_is_running() {
    let mut first = club_with_adventure();
    let mut second = first.colleague(2, Span::ZERO);
    end_session(&mut first);
    start(&mut first);
    second.at(first.time);
    second.record(set(BRAN, Triage::Dying));
    second.record(FieldFact::FightEnds(vec![BRAN, WREN]));
    let mut user = User::of(second);
    user.reads(&first.book.backup()).unwrap();
    let said = user.taps("Go on to the new season").said.words;
    assert!(said.contains("a count is running here"), "{said}");
    let turn = Referee::showing(first).turn();
    let heard = user.opening.hear(turn, Some(Span::ZERO), &mut user.phone);
    assert_eq!(heard.unwrap().said.words, said);
    assert!(user.phone.state().session.is_on() && user.phone.open == Some(CLUB));
}

#[test]
fn what_someone_who_stayed_behind_did_late_counts_once_when_they_are_brought_in() {
    let mut first = club_with_adventure();
    end_session(&mut first);
    let mut second = first.colleague(2, Span::hours(-3));
    let mut without_wren = form(&first);
    without_wren.toggle(WREN);
    start_with(&without_wren, &mut first);
    second.at(first.time);
    second.record(FieldFact::Gain(WREN, "potion".into(), 2));
    close_week(&mut second);
    let truth = second.state();
    let next = second.book.open_season(2);
    let changes = Merge::of(&next, first.book.whole().entries)
        .preview(&next)
        .changes(first.time);
    assert!(
        changes
            .iter()
            .map(|it| &it.words)
            .eq(["2026–27 has begun.", "Stays in last season."]),
        "{changes:?}"
    );
    follow(&mut second, &first);
    enter_all(&mut second);
    let found = findings(&second.book);
    assert!(
        found[0].words.contains("Wren stayed in an earlier season") && found[0].remedies.len() == 1
    );

    let old = OldSeason::on_phone(&second.book, 1).unwrap();
    let Ok(_) = (second.book).tap(&old.bringing(WREN, &second.state()).unwrap().tap);
    for _ in 0..2 {
        let [is, was] = [&second.state(), &truth].map(|it| {
            (
                it.character(WREN).cloned(),
                it.field.fighter(WREN).unwrap().items.clone(),
            )
        });
        assert_eq!((is, findings(&second.book).len()), (was, 0));
        second.restart();
    }
}

#[test]
fn a_late_close_leaves_the_open_weeks_attendance_and_a_late_mark_is_named() {
    let mut first = club_with_few_skills();
    let [mut second, mut third] = [2, 3].map(|number| first.colleague(number, Span::ZERO));
    close_week(&mut first);
    close_week(&mut second);
    third.record(third.state().mark(vec![WREN], false));
    first.wait(Span::hours(72));
    first.record(FieldFact::Join(vec![BRAN]));
    end_session(&mut first);
    start(&mut first);
    follow(&mut second, &first);
    enter_all(&mut second);
    assert_eq!(second.state().desk, first.state().desk);
    follow(&mut third, &first);
    let lines = LateRecords::of(&third.book).lines;
    assert!(lines.iter().map(|it| it.can_be_entered).eq([false]));
}

#[test]
fn a_colleagues_backup_of_the_old_season_does_not_let_it_go() {
    let mut first = club_with_few_skills();
    let mut second = first.colleague(2, Span::ZERO);
    start(&mut first);
    second.at(first.time);
    accept_hardy(&mut second);
    let mut user = User::of(first);
    user.reads(&second.book.backup()).unwrap();
    let season = user.phone.season_played(CLUB);
    assert!(!user.phone.read(season, |book| take_off_phone(book, CLUB)));
}

#[test]
fn a_note_that_may_be_of_a_file_merely_opened_does_not_let_a_season_go() {
    let mut phone = club_with_few_skills();
    let file = phone.book.backup();
    start(&mut phone);
    check_file(&phone.book, CLUB, &file).unwrap();
    let folder = phone.book.club_folder();
    let note: serde_json::Value = folder.note("season-files").unwrap();
    let digest = note[0]["checked_against"].as_u64().unwrap();
    let earlier = serde_json::json!([{ "season": 1, "holds_ours": digest, "is_whole": true }]);
    folder.keep_note("season-files", &earlier);
    assert!(!take_off_phone(&phone.book, CLUB));
}

#[test]
fn following_does_not_announce_a_late_death_that_this_phone_recorded() {
    let mut first = club_with_few_skills();
    let mut second = first.colleague(2, Span::ZERO);
    start(&mut first);
    second.at(first.time + Span::minutes(1));
    second.record(set(BRAN, Triage::Dead));
    let mut third = second.colleague(3, Span::ZERO);
    first.at(second.time);
    follow(&mut third, &first);
    enter_all(&mut third);
    assert!(third.state().is_dead(BRAN));
    let next = second.book.open_season(2);
    let preview = Merge::of(&next, third.book.whole().entries).preview(&next);
    let changes = preview.changes(second.time);
    let dies = changes.iter().any(|it| it.severity == Severity::Dies);
    assert!(preview.begins_a_season && !dies, "{changes:?}");
}
