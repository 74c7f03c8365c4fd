//! Starting a season, following a colleague into it, and keeping the old one.

use proptest::prelude::*;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::{Chronicle, ChronicleFact};
use rules_core::aon::desk::DeskFact;
use rules_core::aon::desk::inbox::requests_waiting;
use rules_core::aon::keys::KeyTap;
use rules_core::aon::stored::Swap;
use rules_core::exchange::opening::Sight;
use rules_core::exchange::seasons::*;
use rules_core::exchange::{Destination, Device, Message};
use rules_core::journal::{Book, Game, JournalId, KeyValueStore};
use rules_core::limits::STORAGE_UNITS;
use serde_json::json;

use crate::adventures::club_with_adventure;
use crate::handset::Handset;
use crate::meeting::Referee;
use crate::opening::User;
use crate::phone::CLUB;
use crate::players::{accept_last, ask, card, close_week, taking};
use crate::posts::{invited, open_post, send};
use crate::*;

pub const SECOND: JournalId = CLUB.in_season(2);

pub fn form(phone: &Phone) -> NewSeason {
    NewSeason::suggested(&phone.state(), 2026)
}

pub fn start_with(form: &NewSeason, phone: &mut Phone) {
    let id = form.start(&mut phone.book).unwrap();
    phone.book = phone.book.open_season(id.season());
    phone.wait(Span::minutes(1));
}

pub fn start(phone: &mut Phone) {
    start_with(&form(phone), phone);
}

pub fn end_session(phone: &mut Phone) {
    for fact in phone.state().end_session("today").unwrap() {
        phone.record(fact);
    }
    phone.wait(Span::hours(1));
}

fn old_file(phone: &Phone) -> String {
    phone.book.open_season(1).back_up().text
}

/// Anything that a referee might record of Bran or Wren, legal or not.
fn anything(campaign: &Campaign, dice: &mut Dice) -> Fact {
    let who = dice.pick(&[BRAN, WREN]);
    let (them, catalogue) = (
        &campaign.character(who).unwrap().skill_set,
        &campaign.catalogue,
    );
    let skills = Vec::from_iter(catalogue.skills.keys());
    match dice.below(14) {
        0..4 => {
            let mut swap = Swap::taking(skills[dice.below(skills.len())]);
            swap.drop
                .extend(them.skills().take(dice.below(3) / 2).cloned());
            DeskFact::Accept(campaign.verdict_on(who, &swap, "Waived")).into()
        }
        4 | 5 => campaign.close_week().into(),
        6 => match them.strictures(catalogue).pop() {
            Some(stricture) => DeskFact::Breach {
                who,
                stricture,
                request: None,
                week: None,
            }
            .into(),
            None => campaign.mark(vec![who], false).into(),
        },
        7 => FieldFact::Gain(who, dice.pick(&["potion", "coins"]).into(), 2).into(),
        8 => FieldFact::Give(who, dice.pick(&["blessed", "poisoned"]).into()).into(),
        9 => FieldFact::Activate(who, them.skills().last().unwrap_or(skills[0]).clone()).into(),
        10 => FieldFact::WasHelped(who).into(),
        11 => campaign
            .new_day(&format!("day {}", dice.next()), &[who])
            .into(),
        _ => FieldFact::plain_call(
            dice.pick(BaseCall::ALL),
            who,
            Some(dice.pick(Location::ALL)),
        )
        .into(),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_carried_character_plays_on_exactly_as_they_would_have(seed in any::<u64>()) {
        let (dice, mut unbroken) = (&mut Dice(seed), club_with_adventure());
        end_session(&mut unbroken);
        let blessed = json!({"status": {"id": "blessed", "name": "blessed", "lasts": "until lifted", "ward": 2, "grants": {"body": 1}}});
        unbroken.record(ClubFact::Define(serde_json::from_value(blessed).unwrap()));
        let mut seasoned = unbroken.colleague(2, Span::ZERO);
        for step in 0..70 {
            if step % 25 == 24 {
                let form = form(&seasoned);
                let id = form.start(&mut seasoned.book).unwrap();
                seasoned.book = seasoned.book.open_season(id.season());
            }
            let (fact, pause) = (anything(&unbroken.state(), dice), Span::seconds(dice.pick(&[5, 50, 5000])));
            for phone in [&mut unbroken, &mut seasoned] {
                phone.wait(pause);
                phone.record(fact.clone());
            }
            let (truth, carried) = (unbroken.state(), seasoned.state());
            prop_assert_eq!(carried.week, truth.week);
            for who in [BRAN, WREN] {
                prop_assert_eq!(carried.character(who), truth.character(who));
                let [is, was] = [&carried, &truth].map(|it| it.field.fighter(who).unwrap());
                prop_assert_eq!((is.field_state(), is.death, &is.profile), (was.field_state(), was.death, &was.profile), "after {:?}, step {}", fact, step);
                prop_assert_eq!(carried.dates_of(who).skills, truth.dates_of(who).skills);
            }
        }
        let (truth, carried) = (unbroken.state(), seasoned.state());
        prop_assert_eq!(seasoned.book.id().season(), 3);
        prop_assert_eq!((&carried.catalogue, &carried.adventures.all), (&truth.catalogue, &truth.adventures.all));
    }
}

#[test]
fn the_preview_says_who_carries_over_and_someone_left_behind_can_be_brought_in() {
    let mut phone = club_with_few_skills();
    phone.record(DeskFact::Accept(phone.state().verdict_on(
        WREN,
        &taking(&["hardy"]),
        "",
    )));
    phone.record(ClubFact::Retire {
        who: WREN,
        retired: true,
    });
    let (mut form, wren) = (form(&phone), phone.state().character(WREN).cloned());
    assert_eq!((&*form.old_name, &*form.name), ("2025–26", "2026–27"));
    let preview = form.preview(&phone.book);
    assert_eq!(preview.people, [(BRAN, true), (WREN, false)]);
    assert!(preview.carries_over[0].starts_with("1 character, with"));
    assert_eq!(
        preview.stays_behind[0],
        "Wren, who can be brought in later from this season's book"
    );
    form.toggle(BRAN);
    assert_eq!(
        form.preview(&phone.book).people,
        [(BRAN, false), (WREN, false)]
    );
    form.toggle(BRAN);
    start_with(&form, &mut phone);
    assert!(phone.state().characters.keys().eq(&[BRAN]));

    let old = OldSeason::on_phone(&phone.book, 1).unwrap();
    assert_eq!(
        (old.bringing(BRAN, &phone.state()), &old.warning),
        (None, &None)
    );
    let Ok(said) = phone
        .book
        .tap(&old.bringing(WREN, &phone.state()).unwrap().tap);
    assert_eq!(said.words, "Wren comes from an earlier season.");
    assert_eq!(phone.state().character(WREN), wren.as_ref());
}

#[test]
fn a_season_needs_a_new_name_and_no_session() {
    let mut phone = club_with_adventure();
    let mut form = form(&phone);
    assert_eq!(form.start(&mut phone.book), Err(NotStarted::SessionIsOn));
    end_session(&mut phone);
    for (name, why) in [
        (" ", NotStarted::NoName),
        ("2025–26", NotStarted::NameTaken("2025–26".into())),
    ] {
        form.name = name.into();
        assert_eq!(form.start(&mut phone.book), Err(why));
    }
    form.name = "The Long Winter".into();
    assert_eq!(form.start(&mut phone.book), Ok(SECOND));
    assert_eq!(form.start(&mut phone.book), Err(NotStarted::AlreadyBegun));
}

#[test]
fn the_dead_keep_their_stones_and_leave_the_lists() {
    let mut phone = club_with_few_skills();
    close_week(&mut phone);
    phone.record(FieldFact::plain_call(
        BaseCall::Slay,
        WREN,
        Some(Location::Head),
    ));
    phone.wait(Span::hours(1));
    phone.record(FieldFact::ConfirmDeath(WREN));
    phone.record(ChronicleFact::Epitaph(WREN, "She ran last.".into()));
    close_week(&mut phone);
    let stones = |phone: &Phone| {
        (
            Chronicle::of(&phone.book).memorials(&phone.state()),
            crate::posts::post(phone).file.dead,
        )
    };
    let before = stones(&phone);
    assert!(before.0[0].fell.contains("slay"));
    for _ in 0..2 {
        start(&mut phone);
        assert_eq!(stones(&phone), before);
        assert!(phone.state().roster().iter().map(|it| it.0).eq([BRAN]));
    }
}

#[test]
fn a_player_does_nothing_and_an_old_seasons_card_is_older_however_much_it_was_made_from() {
    let mut referee = club_with_few_skills();
    let mut player = invited(&mut referee, BRAN);
    let mut behind = referee.colleague(2, Span::ZERO);
    ask(&mut player, &["hardy"]);
    send(&player, &mut referee);
    start(&mut referee);
    assert_eq!(requests_waiting(&referee.book), 1);
    accept_last(&mut referee);
    open_post(&referee, &mut player);
    assert!(
        player
            .state()
            .character(BRAN)
            .unwrap()
            .skill_set
            .holds(&"hardy".into())
    );
    ask(&mut player, &["archery"]);
    assert_eq!(send(&player, &mut referee).new, ["Bran"]);

    behind.at(referee.time + Span::hours(1));
    assert!(behind.book.held().len() > referee.book.held().len());
    assert!(card(&behind, BRAN).is_outdated(&player.state()));
    player.book.upkeep();
    let state = player.state();
    assert_eq!(
        postcard::from_bytes(&postcard::to_allocvec(&state).unwrap()),
        Ok(state)
    );
}

#[test]
fn a_colleague_follows_by_a_backup_or_by_what_they_lack() {
    let mut first = club_with_few_skills();
    let colleagues = [2, 3].map(|number| first.colleague(number, Span::ZERO));
    start(&mut first);
    let sent = [
        first.book.backup(),
        Message::entries(&first.book, first.book.held())
            .pack()
            .to_text(),
    ];
    for (colleague, text) in colleagues.into_iter().zip(sent) {
        let mut user = User::of(colleague);
        user.reads(&text).unwrap();
        assert!(matches!(user.look().sight, Sight::Entries(it) if it.doubt.is_none()));
        let outcome = user.taps("Go on to the new season");
        assert_eq!(
            (&*outcome.said.words, outcome.then),
            ("This phone is now in 2026–27.", Some(Destination::Home))
        );
        assert_eq!(user.phone.campaigns(), [(SECOND, "Thornwood".into())]);
        assert_eq!(user.phone.state().characters, first.state().characters);
    }
}

#[test]
fn a_colleague_follows_by_a_scan_whichever_shows_first() {
    for starter_shows in [true, false] {
        let mut first = club_with_few_skills();
        let mut second = first.colleague(2, Span::ZERO);
        start(&mut first);
        second.at(first.time);
        let [mut starter, mut follower] = [first, second].map(Referee::showing);
        if !starter_shows {
            starter.scans(&follower, Span::ZERO);
        }
        follower.scans(&starter, Span::ZERO);
        starter.scans(&follower, Span::ZERO);
        follower.scans(&starter, Span::ZERO);
        assert_eq!(follower.1.open, Some(CLUB));
        follower.taps("Go on to the new season");
        assert_eq!(follower.1.journal().held(), starter.1.journal().held());
        assert_eq!(follower.1.open, Some(SECOND));
    }
}

#[test]
fn stopping_a_scan_part_of_the_way_leaves_the_old_season_in_play() {
    let mut first = club_with_few_skills();
    let second = first.colleague(2, Span::ZERO);
    start(&mut first);
    let [starter, mut follower] = [first, second].map(Referee::showing);
    follower.scans(&starter, Span::ZERO);
    follower.taps("Stop");
    assert_eq!(follower.1.campaigns(), [(CLUB, "Thornwood".into())]);
    assert_eq!(follower.1.state().characters.len(), 2);
}

#[test]
fn a_strangers_season_is_not_followed_unasked() {
    let mut stranger = Phone::new(6);
    stranger.record(ClubFact::Name("Thornwood".into()));
    start(&mut stranger);
    let mut user = User::of(club_with_few_skills());
    user.reads(&stranger.book.backup()).unwrap();
    assert_eq!(user.labels(), ["Cancel"]);
    let (mut ours, theirs) = (Referee::with(user.phone), Referee::showing(stranger));
    ours.scans(&theirs, Span::ZERO);
    assert!(
        ours.progress()
            .offers()
            .iter()
            .any(|it| it.label == "They are a referee")
    );
}

#[test]
fn an_old_season_leaves_the_phone_only_once_its_file_is_read_back() {
    let mut phone = club_with_few_skills();
    let stale = phone.book.backup();
    close_week(&mut phone);
    start(&mut phone);
    let (file, used) = (old_file(&phone), phone.store.used());
    let check = |text: &str| check_file(&phone.book, CLUB, text);
    assert_eq!(check(&stale), Err(NotChecked::Lacks(1)));
    assert_eq!(check(&phone.book.backup()), Err(NotChecked::OtherSeason));
    for spoilt in [&file[..file.len() - 40], &file.replace("Bran", "Brad")] {
        assert!(matches!(check(spoilt), Err(NotChecked::Unread(_))));
    }
    assert!(!take_off_phone(&phone.book, CLUB));
    assert!(check_file(&phone.book, SECOND, &phone.book.backup()).is_ok());
    assert!(!take_off_phone(&phone.book, SECOND));
    assert!(check(&file).is_ok() && take_off_phone(&phone.book, CLUB));
    assert!(phone.store.used() < used && !shelf(&phone.book)[0].is_on_phone);
    phone.restart();
    assert_eq!((phone.book.loss(), phone.state().week), (None, 2));

    phone.store.room.set(Some(phone.store.used()));
    let mut user = User::of(phone);
    assert_eq!(
        user.reads(&file).unwrap().then,
        Some(Destination::OldSeason(1))
    );
    let entries = user.opening.old_season().unwrap().entries.clone();
    let old = OldSeason::of(&user.phone.journal(), CLUB, entries).unwrap();
    assert_eq!((&*old.name, old.chronicle.weeks.len()), ("2025–26", 1));
    assert_eq!(
        (user.phone.open, user.phone.storage().trouble()),
        (Some(SECOND), None)
    );
}

/// With a long season, of which the next needs little.
fn full_phone() -> Phone {
    let (mut phone, dice) = (club_with_few_skills(), &mut Dice(1));
    for _ in 0..20 {
        let noise = String::from_iter((0..40).map(|_| dice.next().to_string()));
        phone.record(ChronicleFact::Announce(1, noise));
    }
    close_week(&mut phone);
    phone.store.room.set(Some(phone.store.used()));
    phone
}

#[test]
fn a_full_phone_starts_a_season_once_its_file_is_checked() {
    let mut phone = full_phone();
    phone.record(add(CharacterId(3), "Unsaved"));
    let (form, stored) = (form(&phone), phone.store.items.borrow().clone());
    assert_eq!(form.start(&mut phone.book), Err(NotStarted::NoRoom));
    assert_eq!(
        (phone.book.latest_season(), phone.store.items.borrow().len()),
        (CLUB, stored.len())
    );
    let file = phone.book.backup();
    assert!(check_file(&phone.book, CLUB, &file).is_ok());
    start_with(&form, &mut phone);
    phone.restart();
    assert_eq!(
        (phone.book.id(), phone.state().characters.len()),
        (SECOND, 3)
    );
    assert!(!shelf(&phone.book)[0].is_on_phone);
}

#[test]
fn a_full_phone_follows_once_its_file_is_checked_and_keeps_what_was_late() {
    let mut behind = full_phone();
    let mut first = behind.colleague(2, Span::ZERO);
    start(&mut first);
    behind.store.room.set(None);
    behind.record(add(CharacterId(3), "Latecomer"));
    behind.store.room.set(Some(behind.store.used()));
    let mut user = User::of(behind);
    user.reads(&first.book.backup()).unwrap();
    assert_eq!(
        user.taps("Go on to the new season").then,
        Some(Destination::Seasons)
    );
    assert_eq!(user.phone.campaigns()[0].0, CLUB);
    let book = user.phone.journal();
    assert!(check_file(&book, CLUB, &book.backup()).is_ok());
    user.reads(&first.book.backup()).unwrap();
    assert_eq!(
        user.taps("Go on to the new season").then,
        Some(Destination::LateRecords)
    );
    assert!(
        LateRecords::of(&user.phone.journal()).lines[0]
            .words
            .contains("Latecomer")
    );
}

#[test]
fn a_phone_warns_at_seventy_per_cent_and_says_what_takes_the_room() {
    let mut phone = club_with_few_skills();
    let fill_to = |phone: &Phone, percent: usize| {
        phone.book.folder().remove("filler");
        let filler = "x".repeat(STORAGE_UNITS * percent / 100 - phone.store.used() - 100);
        phone.book.folder().keep("filler", filler);
    };
    fill_to(&phone, 69);
    assert_eq!(Room::warning(&phone.book), None);
    fill_to(&phone, 70);
    let words = "The app's space is 70% full. This season takes 70%.";
    assert_eq!(
        Room::warning(&phone.book),
        Some((words.into(), WayOn::StartASeason))
    );
    start(&mut phone);
    let (words, way_on) = Room::warning(&phone.book).unwrap();
    assert!(words.contains("The old season 2025–26 takes") && way_on == WayOn::TakeOffAnOldSeason);
}

#[test]
fn deleting_a_game_takes_all_its_seasons() {
    let mut phone = club_with_few_skills();
    start(&mut phone);
    let mut handset = Handset::of(phone);
    handset.delete(SECOND);
    assert_eq!(handset.storage().journals(Campaign::KIND), []);
}

#[test]
fn a_handover_ends_with_the_new_referee_holding_everything() {
    let mut leaving = club_with_few_skills();
    start(&mut leaving);
    let (file, mut user) = (old_file(&leaving), User::beside(&leaving));
    user.reads(&leaving.book.backup()).unwrap();
    user.taps("Add this club");
    let to_do = |phone: &Handset| {
        Vec::from_iter(
            handover(&phone.journal())
                .into_iter()
                .filter(|it| !it.1)
                .map(|it| it.0),
        )
    };
    let old = HandoverStep::OldSeason(1, "2025–26".into());
    assert_eq!(
        to_do(&user.phone),
        [
            HandoverStep::OwnName,
            HandoverStep::Match,
            old,
            HandoverStep::Backup
        ]
    );
    user.reads(&file).unwrap();
    let mut new = Referee::with(user.phone);
    new.scans(&Referee::showing(leaving), Span::ZERO);
    new.1.change(SECOND, |book: &mut Book<Campaign>| {
        book.record(vec![
            ChronicleFact::Referee(book.writer().phone(), "Ash".into()).into(),
        ]);
        let backup = book.back_up();
        book.note_backup(&backup);
    });
    assert_eq!(to_do(&new.1), []);
}

#[test]
fn a_saved_second_season_opens() {
    let mut user = User::with(Handset::empty(3, phone::EVENING + Span::hours(9000)));
    user.reads(include_str!("../../../tests/fixtures/season-3.txt"))
        .unwrap();
    user.taps("Add this club");
    let campaign = user.phone.state();
    assert_eq!(
        (user.phone.open, &*campaign.season.name, campaign.week),
        (Some(SECOND), "2026–27", 2)
    );
    assert!(
        campaign
            .character(BRAN)
            .unwrap()
            .skill_set
            .holds(&"hardy".into())
            && campaign.is_dead(WREN)
    );
    assert!(campaign.keys.latest_of(BRAN).is_some());
}

pub fn start_without(who: CharacterId, phone: &mut Phone) {
    let mut form = form(phone);
    form.toggle(who);
    start_with(&form, phone);
}

#[test]
fn someone_is_brought_in_only_from_the_last_season_that_they_were_in() {
    let mut phone = club_with_few_skills();
    start(&mut phone);
    start_without(WREN, &mut phone);
    start(&mut phone);
    let offers = [1, 2, 3].map(|season| {
        let old = OldSeason::on_phone(&phone.book, season).unwrap();
        old.bringing(WREN, &phone.state()).is_some()
    });
    assert_eq!(offers, [false, true, false]);
}

#[test]
fn a_player_hears_of_a_retirement_before_staying_behind_and_can_then_be_shut_out() {
    let mut referee = club_with_few_skills();
    invited(&mut referee, WREN);
    referee.record(ClubFact::Retire {
        who: WREN,
        retired: true,
    });
    start(&mut referee);
    assert!(referee.state().character(WREN).unwrap().retired);
    assert!(KeyTap::for_stayers(&referee.state()).is_none());
    start(&mut referee);
    assert_eq!(referee.state().character(WREN), None);
    let offer = KeyTap::for_stayers(&referee.state()).unwrap();
    assert_eq!(offer.label, "Revoke for good: Wren");
    let Ok(_) = referee.book.tap(&offer.tap);
    assert!(!referee.state().holds_keys());
}

#[test]
fn damage_is_told_before_a_season_begins_over_it_or_leaves_the_phone_with_it() {
    let mut phone = club_with_few_skills();
    phone.restart();
    phone.record(add(CharacterId(3), "Hobgoblin"));
    phone.book.upkeep();
    for key in phone.store.keys() {
        match phone.store.get(&key).unwrap() {
            text if text.contains("Hobgoblin") && key.contains("/entries/") => {
                phone
                    .store
                    .set(&key, &text.replace("Hobgoblin", "Hobgobbin"))
                    .unwrap();
            }
            _ if key.contains("checkpoint") || key.contains("/good/") => phone.store.remove(&key),
            _ => {}
        }
    }
    phone.book = phone.book.open_season(1);
    let mut form = form(&phone);
    assert_eq!(form.start(&mut phone.book), Err(NotStarted::Lost(1)));
    form.despite_loss = true;
    start_with(&form, &mut phone);
    let checked = check_file(&phone.book, CLUB, &old_file(&phone)).unwrap();
    assert!(checked.words().contains("lacks 1 record lost to damage"));
}

#[test]
fn bringing_someone_in_and_undoing_it_leaves_the_chronicle_as_it_was() {
    let mut phone = club_with_few_skills();
    start_without(WREN, &mut phone);
    phone.record(set(BRAN, Triage::Dying));
    phone.wait(Span::hours(1));
    phone.record(FieldFact::ConfirmDeath(BRAN));
    phone.wait(Span::hours(500));
    let chronicle = Chronicle::of(&phone.book);
    let old = OldSeason::on_phone(&phone.book, 1).unwrap();
    let Ok(said) = phone
        .book
        .tap(&old.bringing(WREN, &phone.state()).unwrap().tap);
    phone.book.strike(said.entries);
    assert_eq!(phone.state().character(WREN), None);
    assert_eq!(Chronicle::of(&phone.book), chronicle);
}
