//! Two referees record one stretch of play apart, and then merge.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::field::{CorrectionTap, EndEarlier, FieldFact, KitTap, Pad, WalkIn};
use rules_core::aon::stored::{Report, Triage};
use rules_core::exchange::{ReviewTap, findings};
use rules_core::time::Span;

use crate::battleboard::after_a_fight;
use crate::deaths::{check_death, strike_wren_down};
use crate::referee::{Referee, labelled};

const LAG: Span = Span::seconds(30);
const TWICE: [&str; 1] = ["Recorded twice?"];
const NONE: [&str; 0] = [];

type Step = fn(&mut Referee);

/// One referee does the first, and the other the second 30 s later. Gives the first one's phone
/// from before the merge, and then both phones after it.
fn apart(before: Step, first: Step, second: Step) -> (Referee, [Referee; 2]) {
    let mut ours = after_a_fight();
    before(&mut ours);
    ours.wait(Span::seconds(5));
    let mut theirs = ours.colleague();
    first(&mut ours);
    theirs.wait(LAG);
    second(&mut theirs);
    ours.book.tick(theirs.book.now());
    let alone = ours.copy();
    ours.take_from(&theirs);
    theirs.take_from(&ours);
    (alone, [ours, theirs])
}

/// Everyone's state, without the marks that any entry leaves.
fn party(referee: &Referee) -> Vec<String> {
    let state = referee.state();
    let told = |who| {
        let them: &Fighter = state.field.fighter(who).unwrap();
        let uses: Vec<_> = them
            .profile
            .abilities
            .iter()
            .map(|it| them.uses(it))
            .collect();
        let clocks: Vec<_> = Timer::ALL
            .iter()
            .map(|&it| state.field.left(who, it))
            .collect();
        let hits = (
            them.triage(),
            them.body,
            them.armour,
            &them.items,
            them.death,
        );
        format!("{} {hits:?} {uses:?} {clocks:?}", state.name_of(who))
    };
    state.on_field().into_iter().map(told).collect()
}

fn nothing(_: &mut Referee) {}

fn give_potions<const COUNT: u32>(referee: &mut Referee) {
    referee.tap(&KitTap::Gain(referee.who("Bran"), "potion".into(), COUNT));
}

fn hand_potion(referee: &mut Referee, to: &str) {
    let both = ["Bran", to].map(|name| referee.who(name));
    referee.tap(&KitTap::Hand(both, "potion".into(), 1));
}

fn potions(referee: &Referee, name: &str) -> u32 {
    referee.sees(name).carries(&"potion".into())
}

fn use_well_sprites(referee: &mut Referee) {
    let (maud, skill) = (referee.who("Maud"), "well-sprites".into());
    referee
        .book
        .record(vec![FieldFact::Activate(maud, skill).into()]);
}

fn let_wren_die(referee: &mut Referee) {
    referee.enter("Wren", &["dying"]);
    referee.wait(Span::minutes(6));
}

#[test]
fn what_can_happen_again_is_asked_about_and_can_be_counted_once() {
    let cases: [(Step, Step); 8] = [
        (give_potions::<2>, |it| hand_potion(it, "Wren")),
        (nothing, give_potions::<1>),
        (give_potions::<2>, |it| {
            _ = it.tap(&KitTap::Lose(it.who("Bran"), "potion".into(), 1))
        }),
        (nothing, use_well_sprites),
        (give_potions::<2>, |it| {
            _ = it.enter("Bran", &["Use own Potion: cure"])
        }),
        (
            |it| _ = it.enter("Bran", &["wounded"]),
            |it| _ = it.enter("Bran", &["cure", "By Maud, Well Sprites (3 left)"]),
        ),
        (
            |it| _ = it.enter("Bran", &["wounded"]),
            |it| _ = it.enter("Bran", &["cure"]),
        ),
        (
            |it| _ = it.enter("Bran", &["wounded"]),
            |it| {
                _ = it
                    .book
                    .record(vec![FieldFact::Rest(vec![it.who("Bran")]).into()])
            },
        ),
    ];
    for (case, (before, step)) in cases.into_iter().enumerate() {
        let (alone, phones) = apart(before, step, step);
        for mut phone in phones {
            assert_eq!(phone.findings(), TWICE, "{case}");
            assert_ne!(party(&phone), party(&alone), "{case}");
            phone.answer("Count it once");
            assert_eq!(party(&phone), party(&alone), "{case}");
        }
    }
}

#[test]
fn what_both_record_alike_and_cannot_count_twice_raises_nothing() {
    let cases: [(Step, Step); 17] = [
        (nothing, |it| _ = it.fight("Rest all")),
        (nothing, |it| _ = it.enter("Bran", &["more", "Rest"])),
        (nothing, |it| {
            _ = it.enter("Maud", &["more", "Start a rite"])
        }),
        (nothing, |it| _ = it.enter("Wren", &["dying"])),
        (nothing, |it| _ = it.enter("Wren", &["wounded", "left leg"])),
        (nothing, |it| _ = it.enter("Wren", &["dead"])),
        (nothing, |it| _ = it.say("Wren", "Triage", "dying")),
        (
            |it| _ = it.say("Maud", "Well Sprites", "1"),
            use_well_sprites,
        ),
        (give_potions::<1>, |it| hand_potion(it, "Wren")),
        (give_potions::<2>, |it| _ = it.say("Bran", "Potion", "1")),
        (let_wren_die, |it| _ = it.enter("Wren", &["Was helped"])),
        (let_wren_die, |it| _ = it.enter("Wren", &["Confirm"])),
        (
            |it| _ = it.enter("Wren", &["wounded"]),
            |it| _ = it.enter("Wren", &["bandage"]),
        ),
        (
            |it| _ = it.enter("Wren", &["wounded"]),
            |it| _ = it.enter("Wren", &["heal"]),
        ),
        (
            |it| _ = it.enter("Wren", &["dying"]),
            |it| _ = it.enter("Wren", &["treat"]),
        ),
        (
            |it| _ = it.enter("Wren", &["incapacitated", "left leg"]),
            |it| _ = it.enter("Wren", &["Last run"]),
        ),
        (nothing, |it| {
            for _ in 0..2 {
                let body = CorrectionTap::tallies(&it.state(), it.who("Bran")).remove(0);
                it.tap(&body.fewer);
            }
        }),
    ];
    for (case, (before, step)) in cases.into_iter().enumerate() {
        let (alone, phones) = apart(before, step, step);
        for phone in phones {
            assert_eq!(findings(&phone.book), [], "{case}");
            assert_eq!(party(&phone), party(&alone), "{case}");
        }
    }
}

#[test]
fn of_two_potions_both_report_one_left() {
    let one_left: Step = |it| _ = it.say("Bran", "Potion", "1");
    let (_, phones) = apart(give_potions::<2>, one_left, one_left);
    assert_eq!(phones.map(|it| potions(&it, "Bran")), [1, 1]);
}

#[test]
fn one_item_handed_to_two_people_names_both_and_either_can_have_it() {
    let to_wren: Step = |it| hand_potion(it, "Wren");
    let (_, phones) = apart(give_potions::<1>, to_wren, |it| hand_potion(it, "Maud"));
    for (mut phone, holder) in phones.into_iter().zip(["Wren", "Maud"]) {
        assert_eq!(phone.findings(), ["Handed to two people"]);
        let words = findings(&phone.book).remove(0).words;
        assert!(
            ["Bran", "Potion", "Wren", "Maud"]
                .iter()
                .all(|it| words.contains(it))
        );
        phone.answer(&format!("{holder} has it"));
        for name in ["Bran", "Wren", "Maud"] {
            assert_eq!(potions(&phone, name), u32::from(name == holder));
        }
    }
}

#[test]
fn a_late_twin_that_undoes_help_is_pointed_out_whatever_its_kind() {
    let outcomes: [Step; 2] = [
        |it| _ = it.enter("Wren", &["wounded"]),
        |it| _ = it.say("Wren", "Triage", "wounded"),
    ];
    let blow: Step = |it| {
        let mut pad = Pad::for_late_blows(it.who("Wren"));
        it.go_on(&mut pad, &["through", "torso"]);
    };
    let harms = [outcomes[0], outcomes[1], blow];
    for (first, second) in harms
        .into_iter()
        .flat_map(|it| harms.map(|other| (it, other)))
    {
        for help in ["bandage", "heal", "shaken"] {
            let mut ours = after_a_fight();
            let mut theirs = ours.colleague();
            first(&mut ours);
            ours.wait(Span::seconds(15));
            ours.enter("Wren", &[help]);
            theirs.wait(LAG);
            second(&mut theirs);
            ours.wait(Span::minutes(20));
            let truth = party(&ours);
            ours.take_from(&theirs);
            assert!(ours.sees("Wren").is_dead());
            assert_eq!(ours.findings(), TWICE, "{help}");
            ours.answer("Count it once");
            assert_eq!(party(&ours), truth);
        }
    }
}

#[test]
fn dying_then_a_cure_and_the_same_dying_30_s_later() {
    for (help, label, expected) in [
        ("cure", "Count it once", Triage::Shaken),
        ("treat", "Count it once", Triage::Wounded),
        ("cure", "It happened twice", Triage::Dying),
    ] {
        let mut ours = Referee::new();
        let mut theirs = ours.colleague();
        ours.enter("Wren", &["dying"]);
        ours.wait(Span::seconds(15));
        ours.enter("Wren", &[help]);
        theirs.wait(LAG);
        theirs.enter("Wren", &["dying"]);
        theirs.take_from(&ours);
        assert!(findings(&theirs.book)[0].words.contains("Wren"));
        theirs.answer(label);
        assert_eq!(theirs.sees("Wren").triage(), expected);
    }
}

#[test]
fn a_late_twin_of_a_number_that_undoes_a_cure_or_a_potion_is_pointed_out() {
    let cases: [(Step, Step); 2] = [
        (
            |it| {
                it.say("Bran", "Body", "1");
                it.enter("Bran", &["cure"]);
            },
            |it| _ = it.say("Bran", "Body", "1"),
        ),
        (
            |it| {
                it.say("Bran", "Potion", "1");
                it.enter("Bran", &["Use own Potion: cure"]);
            },
            |it| _ = it.say("Bran", "Potion", "1"),
        ),
    ];
    for (first, second) in cases {
        let (alone, [mut phone, _]) = apart(give_potions::<2>, first, second);
        phone.answer("Count it once");
        assert_eq!(party(&phone), party(&alone));
    }
}

#[test]
fn one_referees_own_repeats_count_and_raise_nothing() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["dying", "cure", "dying"]);
    referee.wait(LAG);
    referee.enter("Wren", &["dying"]);
    let left = referee
        .state()
        .field
        .left(referee.who("Wren"), Timer::Injury);
    assert_eq!(left, Some(Span::minutes(5)));
    assert_eq!(referee.findings(), NONE);
}

#[test]
fn helped_on_one_phone_and_dead_on_the_other_is_asked_in_either_order() {
    for words in [
        ["Was helped", "Confirm"],
        ["Confirm", "Was helped"],
        ["Was helped", "dead"],
    ] {
        for answer in ["Wren lives", "Wren died"] {
            let mut ours = Referee::new();
            let died = strike_wren_down(&mut ours);
            ours.wait(Span::minutes(20));
            let mut theirs = ours.colleague();
            ours.enter("Wren", &words[..1]);
            theirs.wait(LAG);
            theirs.enter("Wren", &words[1..]);
            ours.take_from(&theirs);
            assert_eq!(ours.findings(), ["Alive or dead?"]);
            ours.answer(answer);
            match answer {
                "Wren died" => check_death(&ours, died),
                _ => assert_eq!(ours.sees("Wren").triage(), Triage::Shaken),
            }
        }
    }
}

#[test]
fn a_state_that_undoes_a_death_on_another_phone_is_asked_about() {
    for death in [&["dead"][..], &["dying", "through", "torso"]] {
        for (answer, triage) in [("Wren lives", Triage::Shaken), ("Wren died", Triage::Dead)] {
            let mut ours = Referee::new();
            let mut theirs = ours.colleague();
            ours.enter("Wren", death);
            theirs.wait(Span::minutes(20));
            theirs.enter("Wren", &["shaken"]);
            ours.take_from(&theirs);
            for _ in 0..3 {
                assert_eq!(ours.findings(), ["Alive or dead?"]);
                ours.wait(Span::hours(7 * 24));
            }
            ours.answer(answer);
            assert_eq!(ours.sees("Wren").triage(), triage);
        }
    }
    let mut ours = after_a_fight();
    let mut theirs = ours.colleague();
    ours.enter("Wren", &["dead"]);
    theirs.wait(Span::minutes(3));
    theirs.say("Wren", "Triage", "wounded");
    ours.take_from(&theirs);
    assert_eq!(ours.findings(), ["Alive or dead?"]);

    let mut alone = Referee::new();
    alone.enter("Wren", &["dead", "wounded"]);
    assert_eq!(alone.findings(), NONE);
}

/// The game, with each of their entries as the last release would have written it.
fn in_format_2(phones: [&Referee; 2]) -> Referee {
    let mut older = Referee::new().copy();
    for phone in phones {
        older.book.tick(older.book.now().max(phone.book.now()));
        let new = phone.book.held().without(older.book.held());
        let mut entries = phone.book.parcel(&new).entries;
        entries.iter_mut().for_each(|it| it.format = 0);
        older.book.import(entries).unwrap();
    }
    older.book.finish_rebuild();
    older
}

#[test]
fn older_entries_keep_their_rules_and_their_twins_only_raise_findings() {
    let mut ours = Referee::new();
    let mut theirs = ours.colleague();
    ours.enter("Bran", &["wounded"]);
    ours.enter("Maud", &["dying", "cure"]);
    ours.enter("Wren", &["dying"]);
    theirs.wait(LAG);
    theirs.enter("Bran", &["wounded"]);
    theirs.enter("Maud", &["dying"]);
    let older = in_format_2([&ours, &theirs]);
    let left = older.state().field.left(older.who("Bran"), Timer::Injury);
    assert_eq!(left, Some(Span::minutes(5)));
    assert_eq!(older.sees("Maud").triage(), Triage::Dying);
    assert_eq!(older.findings(), TWICE);

    ours.wait(Span::hours(1));
    ours.enter("Wren", &["dead"]);
    let death = in_format_2([&ours, &theirs]).sees("Wren").death.unwrap();
    assert_eq!((death.at, death.by_clock), (ours.book.now(), false));
}

#[test]
fn a_report_in_format_2_still_answers_for_an_overruled_death() {
    let mut ours = Referee::new();
    let (mut theirs, wren) = (ours.colleague(), ours.who("Wren"));
    ours.enter("Wren", &["dead"]);
    theirs.wait(Span::minutes(1));
    let report = Report {
        triage: Some(Triage::Shaken),
        ..Report::blank(wren)
    };
    let facts = [
        theirs.state().new_day("d", &[wren]),
        FieldFact::Reports(vec![report]),
    ];
    theirs.book.record(facts.map(Into::into).into());
    assert!(
        in_format_2([&ours, &theirs])
            .state()
            .session
            .spared
            .is_empty()
    );
    ours.take_from(&theirs);
    assert!(ours.state().session.spared.contains_key(&wren));
}

#[test]
fn a_merge_weeks_after_the_game_asks_until_it_is_answered() {
    let mut ours = after_a_fight();
    let mut theirs = ours.colleague();
    give_potions::<1>(&mut ours);
    theirs.wait(LAG);
    give_potions::<1>(&mut theirs);
    let fortnight = Span::hours(14 * 24);
    ours.wait(fortnight);
    ours.take_from(&theirs);
    for _ in 0..2 {
        assert_eq!(ours.findings(), TWICE);
        ours.wait(fortnight);
    }
    ours.answer("Count it once");
    assert_eq!((ours.findings().len(), potions(&ours, "Bran")), (0, 1));
}

#[test]
fn what_did_happen_twice_does_not_hide_a_second_record_behind_it() {
    let twice = |it: &mut Referee| {
        give_potions::<1>(it);
        it.wait(Span::seconds(5));
        give_potions::<1>(it);
    };
    let (_, [mut ours, _]) = apart(nothing, give_potions::<1>, twice);
    let remedies = ReviewTap::remedies(&findings(&ours.book)[0]);
    labelled(remedies, "It happened twice").tap(&mut ours.book);
    ours.answer("Count it once");
    assert_eq!((ours.findings().len(), potions(&ours, "Bran")), (0, 2));
}

#[test]
fn a_referee_whose_blow_began_the_next_fight_can_end_it() {
    let mut ours = after_a_fight();
    ours.fight("Start fight");
    let mut theirs = ours.colleague();
    theirs.wait(LAG);
    theirs.fight("End fight");
    ours.wait(Span::minutes(5));
    ours.enter("Bran", &["single", "torso"]);
    theirs.wait(Span::minutes(5));
    theirs.fight("Start fight");
    ours.wait(Span::minutes(2));
    ours.fight("End fight");
    ours.take_from(&theirs);
    assert_eq!(ours.state().fight_clock(), None);
}

#[test]
fn a_fight_that_ended_before_a_walk_in_came_raises_nothing() {
    let mut ours = after_a_fight();
    let mut theirs = ours.colleague();
    ours.fight("Start fight");
    ours.wait(Span::minutes(5));
    let (who, name, with) = (CharacterId(99), "Aldous".into(), Vec::new());
    ours.tap(&WalkIn {
        build: None,
        who,
        name,
        with,
    });
    EndEarlier(ours.book.now() - Span::minutes(1)).tap(&mut ours.book, "");
    theirs.book.tick(ours.book.now());
    theirs.take_from(&ours);
    assert_eq!(theirs.findings(), NONE);
}

#[test]
fn a_last_potion_that_two_referees_record_minutes_apart_is_asked_about() {
    let drink = |it: &mut Referee| _ = it.enter("Bran", &["Use own Potion: cure"]);
    let (_, [mut ours, _]) = apart(give_potions::<1>, drink, |it| {
        it.wait(Span::minutes(3));
        it.enter("Bran", &["Use own Potion: cure"]);
    });
    assert_eq!(ours.findings(), ["Used with none left"]);
    ours.answer("Count it once");
}

#[test]
fn a_second_record_that_only_breaks_a_rite_is_asked_about() {
    let heal = |it: &mut Referee| _ = it.enter("Maud", &["heal"]);
    let (alone, [mut ours, _]) = apart(
        nothing,
        |it| {
            it.enter("Maud", &["heal"]);
            it.enter("Maud", &["more", "Start a rite"]);
        },
        heal,
    );
    ours.answer("Count it once");
    assert_eq!(party(&ours), party(&alone));
}
