use rules_core::aon::adventures::{
    Adventure, CopyAdventure, Encounter, EncounterTap, Loot, NextStep, Odds, OutlineRow,
    OutlineTap, SaveAdventure, SetOdds, Split, StepTap, Strip,
};
use rules_core::aon::{AdventureId, EncounterId};

use crate::referee::Referee;

fn toll(referee: &Referee) -> Adventure {
    Adventure::clone(&referee.state().adventures.all[0])
}

fn running() -> Referee {
    let mut referee = Referee::new();
    let begin = OutlineTap::begin(&referee.state(), &toll(&referee)).unwrap();
    assert_eq!(referee.tap(&begin.tap), "The Drowned Toll begins.");
    referee
}

fn step(referee: &mut Referee, label: &str) -> String {
    match NextStep::of(&referee.state(), true) {
        Some(NextStep::Tap(offer)) if offer.label == label => referee.tap(&offer.tap),
        other => panic!("{other:?} is next, and not “{label}”"),
    }
}

fn skip(referee: &mut Referee) {
    referee.tap(&StepTap::skip(&referee.state()).unwrap().tap);
}

#[test]
fn an_adventure_is_run_one_step_at_a_time() {
    let mut referee = running();
    skip(&mut referee);
    assert_eq!(
        Strip::of(&referee.state()).unwrap().detail,
        "Then: The Cart"
    );
    assert_eq!(step(&mut referee, "Start"), "The Ford is started.");
    let state = referee.state();
    assert_eq!(state.session.monsters.len(), 5);
    assert_eq!(
        (NextStep::of(&state, true), StepTap::skip(&state)),
        (None, None)
    );
    referee.fight("End fight");
    assert_eq!(NextStep::of(&referee.state(), true), Some(NextStep::Loot));
    let leave = Loot::of(&referee.state())
        .unwrap()
        .hand_out(&Split::default());
    assert_eq!(leave.label, "Leave it, and go on");
    assert_eq!(referee.tap(&leave.tap), "The Ford gives no loot.");
    assert_eq!(referee.state().session.monsters, []);
    skip(&mut referee);
    skip(&mut referee);
    assert_eq!(step(&mut referee, "Finish"), "The Drowned Toll ends.");
    assert_eq!(Strip::of(&referee.state()), None);
}

#[test]
fn loot_goes_to_the_living_and_no_more_is_offered_than_there_is() {
    let mut referee = running();
    referee.enter("Bran", &["dead"]);
    step(&mut referee, "Start");
    let (state, mut split) = (referee.state(), Split::default());
    let loot = Loot::of(&state).unwrap();
    split.tap(loot.piles(&split).remove(0).evenly.unwrap().tap);
    let pile = loot.piles(&split).remove(0);
    assert_eq!(pile.title, "Potion ×2, 0 left");
    assert!(
        pile.shares
            .iter()
            .all(|it| it.count == it.most && it.name != "Bran")
    );
    split.tap(pile.shares[1].fewer.clone());
    split.tap(loot.piles(&split)[0].shares[0].more.clone());
    let kept = serde_json::to_value(&split).unwrap();
    assert_eq!(kept["isolde potion"], 2);
    let said = referee.tap(&loot.hand_out(&split).tap);
    assert_eq!(said, "The Warden's Orders gives Potion ×2 to Isolde.");
    assert!(Loot::of(&referee.state()).is_none());
}

#[test]
fn an_encounter_made_up_during_a_run_comes_next() {
    let mut referee = running();
    skip(&mut referee);
    let ambush = Encounter {
        id: EncounterId(1),
        name: " Ambush ".into(),
        ..Encounter::default()
    };
    referee.tap(&EncounterTap::Save(toll(&referee).id, ambush));
    assert_eq!(step(&mut referee, "Start"), "Ambush is started.");
    assert_eq!(step(&mut referee, "Next"), "Ambush is done.");
}

#[test]
fn the_outline_moves_what_waits_and_brings_back_what_is_past() {
    let mut referee = running();
    skip(&mut referee);
    let rows = |referee: &Referee| OutlineRow::all(&referee.state(), &toll(referee));
    assert_eq!(rows(&referee)[0].detail, "Skipped");
    for place in [0, 2] {
        referee.tap(&rows(&referee).remove(place).offer.unwrap().tap);
    }
    let rows = rows(&referee);
    assert_eq!((&rows[0].offer, &*rows[1].title), (&None, "2. The Cart"));
    for label in ["Stop running it", "Retire", "Bring back", "Retire"] {
        let offer = OutlineTap::shelve(&referee.state(), &toll(&referee));
        assert_eq!(offer.label, label);
        referee.tap(&offer.tap);
    }
}

#[test]
fn a_form_records_only_a_sound_change() {
    let mut referee = Referee::new();
    let saved = toll(&referee);
    let named = |name: &str| {
        SaveAdventure(Adventure {
            name: name.into(),
            ..saved.clone()
        })
    };
    assert_eq!(
        referee.book.tap(&named(&saved.name)),
        Ok(Default::default())
    );
    assert!(referee.book.tap(&named(" ")).is_err());
    assert_eq!(referee.tap(&named("The Toll")), "The Toll is saved.");

    let mut first = saved.encounters[0].clone();
    assert_eq!(
        referee.tap(&EncounterTap::Save(saved.id, first.clone())),
        ""
    );
    first.brief.clear();
    referee.tap(&EncounterTap::Save(saved.id, first.clone()));
    referee.tap(&EncounterTap::Remove(saved.id, saved.encounters[1].id));
    assert_eq!(
        toll(&referee).encounters[..2],
        [first, saved.encounters[2].clone()]
    );

    let (original, new_id) = (saved.id, AdventureId(1));
    let said = referee.tap(&CopyAdventure { original, new_id });
    assert_eq!(said, "The Toll 2 is added to the adventures.");
    let odds = Odds {
        players: 60,
        monsters: 40,
    };
    referee.tap(&SetOdds(odds));
    assert_eq!(referee.state().adventures.odds, odds);
}
