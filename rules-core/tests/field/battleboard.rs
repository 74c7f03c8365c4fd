use proptest::prelude::*;
use proptest::sample::select;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::field::{
    Battleboard, Correction, FieldFact, Figures, KitTap, ScanRefusal, ScanReport, UnsavedReports,
};
use rules_core::aon::stored::{ClockName, Location, Report, Triage};
use rules_core::time::Span;

use crate::referee::Referee;

pub fn after_a_fight() -> Referee {
    let mut referee = Referee::new();
    referee.fight("Start fight");
    referee.fight("End fight");
    referee
}

#[test]
fn each_tap_is_recorded_at_once_and_its_clock_runs_from_then() {
    let mut referee = after_a_fight();
    let said = referee.say("Maud", "Well Sprites", "2");
    assert_eq!(said, "After the fight: Maud Well Sprites 2 left.");
    assert!(referee.row("Maud").besides.contains("Well Sprites 2/3"));
    referee.wait(Span::minutes(1));
    referee.say("Wren", "Triage", "dying");
    referee.wait(Span::minutes(1));
    referee.say("Wren", "Injured at", "head");
    let running = Figures::Running(referee.book.now() + Span::minutes(4));
    assert_eq!(
        referee.row("Wren").until_worse,
        Some(("dead in".into(), running))
    );
    referee.fight("Start fight");
    let wren = referee.sees("Wren");
    assert!(wren.is_incapacitated_at(Location::Head) && !wren.is_incapacitated_at(Location::Torso));
    let left = wren.left(Timer::Injury, referee.book.now());
    assert_eq!(
        (wren.triage(), left),
        (Triage::Dying, Some(Span::minutes(4)))
    );
}

#[test]
fn a_number_said_later_does_not_touch_a_death_count() {
    let mut referee = after_a_fight();
    referee.say("Maud", "Triage", "wounded");
    referee.enter("Maud", &["dying"]);
    referee.wait(Span::minutes(1));
    referee.say("Maud", "Well Sprites", "1");
    referee.say("Maud", "Body", "0");
    let maud = referee.sees("Maud");
    let left = maud.left(Timer::Injury, referee.book.now());
    assert_eq!(
        (maud.triage(), left),
        (Triage::Dying, Some(Span::minutes(4)))
    );
}

#[test]
fn every_number_that_is_offered_becomes_the_one_chosen() {
    let mut referee = after_a_fight();
    referee.tap(&KitTap::Gain(referee.who("Bran"), "potion".into(), 2));
    let rows = |referee: &Referee| Battleboard::of(&referee.state()).rows;
    for (place, row) in rows(&referee).into_iter().enumerate() {
        for (index, menu) in row.numbers.into_iter().enumerate() {
            for offer in &menu.offers {
                referee.tap(&offer.tap);
                let now = &rows(&referee)[place].numbers[index];
                assert_eq!(
                    (now.chosen.as_ref(), &now.offers),
                    (Some(&offer.tap), &menu.offers)
                );
            }
        }
        // Each ended on the most, which takes back the slips before it.
        assert_eq!(rows(&referee)[place].them.triage(), row.them.triage());
    }
}

#[test]
fn fine_beside_a_lost_hit_is_shaken_and_says_so_but_later_it_means_healed() {
    let mut referee = after_a_fight();
    referee.say("Bran", "Body", "1");
    assert_eq!(
        referee.say("Bran", "Triage", "fine"),
        "Bran is shaken, with 1 of 3 body hits. Tap 3 if they have them all."
    );
    referee.wait(Span::minutes(3));
    referee.say("Bran", "Triage", "fine");
    let bran = referee.sees("Bran");
    assert_eq!((bran.triage(), bran.body), (Triage::Fine, 3));
}

#[test]
fn a_released_draft_is_offered_until_the_next_fight_and_shown_even_then() {
    let mut referee = after_a_fight();
    let after = referee.book.now().0;
    let draft = format!(r#"{{"after":{after},"reports":[{{"who":"wren","triage":"dying"}}]}}"#);
    let unsaved: UnsavedReports = serde_json::from_str(&draft).unwrap();
    referee.tap(&unsaved.offer(&referee.state()).unwrap().tap);
    assert_eq!(referee.sees("Wren").triage(), Triage::Dying);
    referee.wait(Span::minutes(1));
    referee.fight("Start fight");
    referee.fight("End fight");
    assert_eq!(unsaved.offer(&referee.state()), None);
    assert!(
        unsaved
            .notice(&referee.state())
            .unwrap()
            .contains("Wren dying")
    );
    assert_eq!(UnsavedReports::default().notice(&referee.state()), None);
}

#[test]
fn a_scan_records_the_report_of_someone_in_the_party() {
    let mut referee = after_a_fight();
    let [edda, maud] = ["Edda", "Maud"].map(|name| {
        ScanReport(Some(Report {
            triage: Some(Triage::Wounded),
            at: Some(Location::LeftArm),
            ..Report::blank(referee.who(name))
        }))
    });
    let refusal = referee.book.tap(&ScanReport(None)).err();
    assert_eq!(refusal, Some(ScanRefusal::NotAReport));
    assert_eq!(
        referee.book.tap(&edda).err(),
        Some(ScanRefusal::NotInTheParty)
    );
    assert_eq!(referee.tap(&maud), "Maud's row is filled in.");
    assert_eq!(referee.sees("Maud").triage(), Triage::Wounded);
}

fn scan(referee: &Referee, name: &str, word: Triage) -> ScanReport {
    ScanReport(Some(Report {
        triage: Some(word),
        ..Report::blank(referee.who(name))
    }))
}

/// Bran has paid for an ability with a death count.
fn with_a_death_count() -> Referee {
    let mut referee = after_a_fight();
    let (bran, price) = (referee.who("Bran"), Some(Span::minutes(5)));
    let count = Correction::Clock(ClockName::DeathCount, price);
    referee
        .book
        .record(vec![FieldFact::Correct(bran, count).into()]);
    referee
}

#[test]
fn a_scan_that_differs_on_life_and_death_is_refused_and_any_other_can_be_undone() {
    let mut referee = with_a_death_count();
    referee.say("Wren", "Triage", "dying");
    referee.say("Isolde", "Triage", "dead");
    for (name, said, here) in [
        ("Wren", Triage::Fine, "is dying"),
        ("Isolde", Triage::Wounded, "is dead"),
        ("Maud", Triage::Dead, "is fine"),
        ("Bran", Triage::Shaken, "has a death count"),
    ] {
        let refusal = referee.book.tap(&scan(&referee, name, said)).unwrap_err();
        let words = refusal.to_string();
        assert!(
            words.ends_with(&format!("{here}. Ask them, and tap their row.")),
            "{words}"
        );
    }
    referee.tap(&scan(&referee, "Wren", Triage::Dying));
    let said = referee.book.tap(&scan(&referee, "Maud", Triage::Wounded));
    referee.book.strike(said.unwrap().entries);
    assert_eq!(referee.sees("Maud").triage(), Triage::Fine);
}

#[test]
fn a_death_count_runs_on_whichever_word_is_answered() {
    let mut referee = with_a_death_count();
    referee.wait(Span::minutes(1));
    for word in ["shaken", "wounded", "incapacitated", "fine"] {
        referee.say("Bran", "Triage", word);
        let bran = referee.sees("Bran");
        let left = bran.left(Timer::DeathCount, referee.book.now());
        assert_eq!((bran.triage().word(), left), (word, Some(Span::minutes(4))));
    }
}

#[test]
fn nothing_is_reported_in_a_session_that_was_left_on() {
    let mut referee = after_a_fight();
    referee.wait(Span::hours(7 * 24));
    assert!(!Battleboard::is_offered(&referee.state()));
    assert!(referee.say("Bran", "Body", "1").contains("left on"));
    let scanned = referee.book.tap(&scan(&referee, "Maud", Triage::Shaken));
    assert_eq!(scanned, Err(ScanRefusal::LeftOn));
    assert!(referee.state().is_left_on());
}

/// All that a report can set.
fn numbers(them: &Fighter) -> impl PartialEq + std::fmt::Debug + use<> {
    let uses: Vec<_> = them
        .profile
        .abilities
        .iter()
        .map(|it| them.uses(it))
        .collect();
    let harms: Vec<_> = Location::ALL.iter().map(|&at| them.harm(at)).collect();
    (
        them.triage(),
        them.body,
        them.armour,
        uses,
        them.items.clone(),
        harms,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn in_whatever_order_a_rows_taps_give_the_numbers_of_one_report(
        name in select(vec!["Bran", "Maud", "Isolde", "Wren"]),
        before in select(vec![
            &[][..], &["single", "torso"], &["shaken"], &["wounded", "left arm"], &["dying"],
            &["incapacitated", "treat"],
        ]),
        word in prop::option::of(select(&Triage::ALL[..5])),
        place in prop::option::of(select(Location::ALL)),
        keys in prop::collection::vec(prop::option::of(0..12_usize), 7),
        order in Just((0..8).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let mut referee = Referee::new();
        let who = referee.who(name);
        referee.tap(&KitTap::Gain(who, "potion".into(), 2));
        referee.fight("Start fight");
        let mut pad = referee.enter(name, &[]);
        referee.go_on(&mut pad, before);
        referee.fight("End fight");

        let (start, mut report) = (referee.state(), Report::blank(who));
        let (them, menus) = (referee.sees(name), referee.row(name).numbers);
        for turn in order {
            referee.wait(Span::seconds(2));
            if turn == keys.len() && let Some(word) = word {
                referee.say(name, "Triage", word.word());
                report.triage = Some(word);
            } else if let Some((menu, Some(key))) = menus.get(turn).zip(keys.get(turn)) {
                let number = (key % menu.offers.len()) as u32;
                referee.say(name, &menu.label, &number.to_string());
                match menu.label.as_str() {
                    "Body" => report.body = Some(number),
                    "Armour" => report.armour = Some(number),
                    "Potion" => {
                        let potion = "potion".into();
                        report.used.push(("potion".into(), them.carries(&potion) - number));
                    }
                    label => {
                        let mut skills = them.profile.abilities.iter().map(|it| &it.skill);
                        let skill = skills.find(|it| start.catalogue.skill_name(it) == label);
                        report.uses.push((skill.unwrap().clone(), number));
                    }
                }
            }
            if let Some((menu, at)) = referee.row(name).injured_at.zip(place) && turn % 2 == 0 {
                referee.tap(&menu.offers[1 + at as usize].tap);
                report.at = Some(at);
            }
        }
        let (at_once, _) = start.trial(&FieldFact::Reports(vec![report]));
        prop_assert_eq!(numbers(&referee.sees(name)), numbers(at_once.field.fighter(who).unwrap()));
    }
}
