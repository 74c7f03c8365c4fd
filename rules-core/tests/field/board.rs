use rules_core::aon::field::{
    CorrectionTap, Count, Counts, EndEarlier, FightTap, Figures, KitTap, MonstersTap, Prospect,
    Tile,
};
use rules_core::aon::stored::{Harm, Location, Triage};
use rules_core::time::Span;

use crate::referee::{Referee, labelled, labels};

pub fn tile(referee: &Referee, name: &str) -> Tile {
    let (who, tiles) = (referee.who(name), Tile::all(&referee.state()));
    tiles.into_iter().find(|it| it.who == who).unwrap()
}

pub fn worst(referee: &Referee) -> Count {
    Counts::of(&referee.state(), false).unwrap().all.remove(0)
}

#[test]
fn the_dock_follows_the_fight() {
    let mut referee = Referee::new();
    let dock = |referee: &Referee| labels(referee.fight_offers());
    assert_eq!(dock(&referee), ["Rest all", "Start fight", "Halt"]);
    referee.fight("Rest all");
    assert_eq!(dock(&referee), ["Start fight", "Halt"]);
    referee.fight("Start fight");
    assert_eq!(dock(&referee), ["End fight", "Halt"]);
    referee.wait(Span::minutes(2));
    let reminder = FightTap::reminder(&referee.state()).unwrap();
    assert_eq!(referee.tap(&reminder.tap), "The fight is still on.");
    assert_eq!(FightTap::reminder(&referee.state()), None);
    referee.enter("Wren", &["more", "Leave the fight"]);
    referee.tap(&FightTap::rally(&referee.state()).unwrap().tap);
    assert!(referee.sees("Wren").is_fighting());
    referee.fight("Halt");
    assert_eq!(dock(&referee), ["Resume"]);
}

#[test]
fn a_tap_that_another_phone_has_forestalled_records_nothing() {
    let said = Referee::new().book.tap(&FightTap::Resume).unwrap();
    assert_eq!(said, Default::default());
}

#[test]
fn a_tile_and_its_count_stay_equal_while_a_clock_runs() {
    let mut referee = Referee::new();
    referee.enter("Wren", &["through", "head"]);
    let held = tile(&referee, "Wren");
    assert_eq!(
        (&*held.note, held.clock),
        ("Clock held", Some(Figures::Still(Span::minutes(5))))
    );
    referee.fight("End fight");
    let board = |referee: &Referee| (tile(referee, "Wren"), worst(referee));
    let at_first = board(&referee);
    let due = referee.book.now() + Span::minutes(5);
    assert_eq!(at_first.0.clock, Some(Figures::Running(due)));
    assert_eq!(
        (at_first.1.triage, &*at_first.1.words),
        (Triage::Wounded, "incapacitated in")
    );
    referee.wait(Span::seconds(100));
    assert_eq!(board(&referee), at_first);
}

#[test]
fn monsters_are_tracked_and_a_dead_ones_tile_respawns_it() {
    let mut referee = Referee::new();
    let said = referee.make_up(&["husk"; 6], false, "Just add tiles");
    assert_eq!(said, "Tracking 6 × Husk.");
    assert_eq!(tile(&referee, "Husk 2").tap, None);
    referee.enter("Husk 2", &["dead"]);
    assert_eq!(
        referee.tap(&tile(&referee, "Husk 2").tap.unwrap()),
        "Husk 2 respawned."
    );
    referee.tap(&labelled(
        MonstersTap::offers(&referee.state()),
        "Stop tracking",
    ));
    assert_eq!(MonstersTap::offers(&referee.state()), []);
}

#[test]
fn ending_a_fight_earlier_does_what_it_foresaw() {
    let mut referee = Referee::new();
    assert_eq!(
        EndEarlier::menu(&referee.state(), referee.book.now(), None),
        None
    );
    referee.enter("Wren", &["through", "head"]);
    referee.wait(Span::minutes(7));
    let menu = EndEarlier::menu(&referee.state(), referee.book.now(), None).unwrap();
    let offered = ["At the last call", "1 min ago", "2 min ago", "5 min ago"];
    assert_eq!(labels(menu.offers.clone()), offered);
    let ending = labelled(menu.offers, offered[0]);
    let worse = Prospect::of(&referee.state(), &ending.replay(&referee.book)).worse;
    assert_eq!(
        (worse.len(), &*worse[0].detail),
        (1, "Now wounded, would be")
    );
    assert_eq!(
        ending.tap(&mut referee.book, "19:00").words,
        "The fight ended at 19:00."
    );
    assert_eq!(referee.sees("Wren"), worse[0].them);
    assert_eq!(referee.sees("Wren").triage(), Triage::Incapacitated);
}

#[test]
fn a_correction_sets_one_value() {
    let mut referee = Referee::new();
    let (wren, body) = (referee.who("Wren"), referee.sees("Wren").body);
    let hits = CorrectionTap::tallies(&referee.state(), wren).remove(0);
    referee.tap(&hits.fewer);
    let mut places = CorrectionTap::locations(&referee.state(), wren).into_iter();
    let arm = places.find(|it| it.label == "Left arm").unwrap();
    let said = referee.tap(&labelled(arm.offers, "severed"));
    assert!(
        said.starts_with("Correction for Wren: left arm severed."),
        "{said}"
    );
    let them = referee.sees("Wren");
    assert_eq!(
        (them.body, them.harm(Location::LeftArm)),
        (body - 1, Harm::Severed)
    );
}

#[test]
fn a_status_is_given_and_lifted_by_one_key_and_a_short_hand_over_says_so() {
    let mut referee = Referee::new();
    let (bran, wren) = (referee.who("Bran"), referee.who("Wren"));
    for borne in [1, 0] {
        referee.tap(&labelled(
            KitTap::statuses(&referee.state(), bran),
            "afraid",
        ));
        assert_eq!(referee.sees("Bran").statuses.len(), borne);
    }
    let several = |referee: &Referee, count, to| {
        KitTap::several(&referee.state(), bran, ("coins".into(), count), to)
    };
    referee.tap(&labelled(several(&referee, 2, None), "Gain"));
    let said = referee.tap(&labelled(several(&referee, 5, Some(wren)), "Hand to Wren"));
    assert!(
        said.ends_with("to Wren. Bran: Cut short: they had only 2."),
        "{said}"
    );
    assert!(!KitTap::receivers(&referee.state(), bran).contains(&bran));
}

#[test]
fn the_counts_show_a_death_count_before_a_wound_that_worsens_sooner() {
    let mut referee = Referee::new();
    referee.enter("Bran", &["wounded"]);
    referee.wait(Span::minutes(4));
    referee.enter("Wren", &["dying"]);
    let (state, wren) = (referee.state(), referee.who("Wren"));
    assert_eq!(state.coming_changes()[0].who, referee.who("Bran"));
    let count = worst(&referee);
    assert_eq!(
        (count.who, count.triage, &*count.words),
        (wren, Triage::Dying, "dead in")
    );
    assert_eq!(state.players_by_urgency()[..2], [wren, referee.who("Bran")]);
}
