//! The controls, tapped as the screens tap them, on a real book.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rules_core::journal::{Book, JournalId, MemoryStore, PhoneStorage, WriterId};
use rules_core::tabletop::control::{EditorOffers, Offer, Said, Saved};
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::{Refusal, System, Tabletop, alcar, mage, nova, tempered};
use rules_core::time::Timestamp;
use serde_json::json;

use super::{ANN, BEN};

struct Phone(Book<Tabletop>);

impl Phone {
    fn new() -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        Self(Book::open(
            &storage,
            JournalId::new(1),
            WriterId(7),
            Timestamp(1_760_000_000_000),
        ))
    }

    fn game(&self) -> Tabletop {
        self.0.state()
    }

    fn try_tap(&mut self, offer: &Offer, roll: &mut dyn FnMut(u8) -> u8) -> Result<Said, Refusal> {
        let game = self.game();
        let deed = game.deed(&game.with_dice(offer.tap.clone(), roll))?;
        Ok(self.0.perform(deed))
    }

    /// Every die shows `face`. Gives what is said in a line, if anything is.
    #[track_caller]
    fn roll(&mut self, offer: &Offer, face: u8) -> Option<String> {
        self.try_tap(offer, &mut |_| face).unwrap().words
    }

    #[track_caller]
    fn tap(&mut self, offer: &Offer) -> Option<String> {
        self.try_tap(offer, &mut |_| panic!("no dice"))
            .unwrap()
            .words
    }

    fn add(&mut self, id: Id, new: impl Saved) {
        self.tap(&EditorOffers::new(id, None, new).save);
    }

    fn verdict(&self, system: System) -> String {
        self.game().latest_of(system).unwrap().1.verdict.clone()
    }
}

fn labels(offers: &[Offer]) -> Vec<&str> {
    offers.iter().map(|offer| offer.label.as_str()).collect()
}

/// Ann plays every system, and Ben plays Mage.
fn seated() -> Phone {
    let mut phone = Phone::new();
    phone.tap(&alcar::controls::add_holly(&phone.game().alcar, ANN).unwrap());
    let caster = super::nova::table(4, 2).casters.get(ANN).unwrap().clone();
    phone.add(ANN, caster.sheet);
    let adept = super::tempered::table(4, 0)
        .adepts
        .get(ANN)
        .unwrap()
        .clone();
    phone.add(ANN, adept.sheet);
    let mut sheet = super::mage::table().mages.get(ANN).unwrap().sheet.clone();
    phone.add(ANN, sheet.clone());
    sheet.name = "Ben".into();
    phone.add(BEN, sheet);
    phone
}

#[test]
fn an_editor_adds_then_changes_or_removes_and_each_can_be_undone() {
    let (mut phone, gust) = (Phone::new(), super::nova::casting(2).spell);
    let new = EditorOffers::new(ANN, None, gust.clone());
    assert_eq!(new.remove, None);
    assert_eq!(phone.tap(&new.save).unwrap(), "Gust: Saved.");

    let stale = EditorOffers::new(
        ANN,
        Some(&gust),
        nova::Spell {
            effort: 3,
            ..gust.clone()
        },
    );
    let renamed = nova::Spell {
        name: "Gale".into(),
        ..gust.clone()
    };
    phone.tap(&EditorOffers::new(ANN, Some(&gust), renamed).save);
    assert_eq!(phone.tap(&stale.save).unwrap(), "Gale: Saved.");
    let removal = phone.try_tap(&stale.remove.unwrap(), &mut |_| 1).unwrap();
    let refusal = phone.try_tap(&stale.save, &mut |_| 1).unwrap_err();
    assert_eq!(refusal.to_string(), "That spell is no longer here.");
    phone.0.strike(removal.entries);
    assert_eq!(phone.game().nova.spells.get(ANN).unwrap().effort, 3);
}

#[test]
fn alcar_offers_what_can_be_done_about_the_die_and_its_botch() {
    use alcar::controls::{RollForm, add_holly, amendments, penalties};
    let mut phone = seated();
    assert_eq!(add_holly(&phone.game().alcar, BEN), None);
    assert!(amendments(&phone.game(), None).is_none());
    let form = RollForm::new(&alcar::Sheet::holly(), false);
    let check = form.prospect(&phone.game().alcar, ANN, false).offer;
    let penalties = |phone: &Phone| {
        let holly = phone.game().alcar.characters.get(ANN).unwrap().clone();
        penalties(ANN, &holly, &holly.sheet.skills[0])
    };

    assert_eq!(phone.roll(&check, 5), None);
    let failed = amendments(&phone.game(), None).unwrap();
    assert_eq!(labels(&failed.offers), ["Reroll for 1 point"]);
    assert!(failed.reroll_odds.is_some());
    phone.tap(&failed.adding.unwrap().offer);
    assert_eq!(phone.verdict(System::Alcar), "Success");
    assert!(amendments(&phone.game(), None).unwrap().adding.is_none());
    assert_eq!(penalties(&phone), []);

    phone.roll(&check, 1);
    let botched = amendments(&phone.game(), Some(3)).unwrap();
    assert_eq!(botched.offers, []);
    assert_eq!(botched.adding.unwrap().offer.label, "Add them, spending 6");
    assert_eq!(labels(&penalties(&phone)), ["Give \u{2212}1"]);
    phone.tap(&penalties(&phone)[0]);
    assert_eq!(labels(&penalties(&phone)), ["Lift"]);
}

#[test]
fn alcar_attacks_the_foe_that_is_picked_while_the_fight_lasts() {
    use alcar::controls::{Lineup, RollForm, fight};
    let mut phone = seated();
    let mut lineup = Lineup::new(&phone.game().alcar);
    assert_eq!(lineup.odds(&phone.game().alcar), None);
    lineup.foes.push(alcar::Foe::new(Id(9), "Wolf"));
    phone.roll(&lineup.offer(&phone.game().alcar), 5);
    assert_eq!(Lineup::candidates(&phone.game().alcar), []);

    let mut form = RollForm::new(&alcar::Sheet::holly(), true);
    form.target = Some(Id(9));
    let attack = form.prospect(&phone.game().alcar, ANN, true);
    assert!(!attack.takes_guard);
    phone.roll(&attack.offer, 10);
    assert!(phone.game().alcar.foe(Id(9)).unwrap().is_hurt());
    phone.tap(&fight(&phone.game().alcar)[1]);
    assert!(form.prospect(&phone.game().alcar, ANN, true).takes_guard);
}

#[test]
fn tempered_offers_upkeep_only_for_a_spell_that_has_it() {
    use tempered::controls::{CastForm, active_spell};
    let mut phone = seated();
    let mut form = CastForm::new(&phone.game().tempered);
    form.choose(Some(tempered::FLIGHT));
    let flight = form.prospect(&phone.game().tempered, ANN).offer;
    assert_eq!(flight.label, "Cast at DC 9");
    phone.roll(&flight, 20);
    form.choose(None);
    form.improvised.arrangement = tempered::Arrangement::Charm;
    phone.roll(&form.prospect(&phone.game().tempered, ANN).offer, 20);
    let active = &phone.game().tempered.active;
    assert_eq!(labels(&active_spell(&active[0])), ["Pay 2", "End"]);
    assert_eq!(labels(&active_spell(&active[1])), ["End"]);
}

#[test]
fn mage_shows_the_round_in_which_a_waiting_spell_happens() {
    use mage::controls::{RollForm, SpendForm, just_earned, rounds};
    let (mut phone, mut form) = (seated(), RollForm::default());
    (form.purpose, form.base.own.typed) = (mage::Purpose::Spell, 15);
    phone.roll(&form.offer(&phone.game().mage, ANN), 9);
    assert_eq!(just_earned(&phone.game()), Some((ANN, 6)));
    let budget = phone.game().mage.mages.get(ANN).unwrap().budget.unwrap();
    let spend = SpendForm::new(budget).offer(ANN, budget);
    assert_eq!(spend.label, "Spend 5 of 6");
    let mut faces = [4, 20].into_iter();
    phone
        .try_tap(&spend, &mut |_| faces.next().unwrap())
        .unwrap();
    assert_eq!(just_earned(&phone.game()), None);

    let offers = rounds(&phone.game().mage);
    assert_eq!(labels(&offers), ["Next round", "Skip 2 rounds"]);
    assert_eq!(phone.tap(&offers[0]).unwrap(), "The table: 1 round passes.");
    assert_eq!(phone.tap(&rounds(&phone.game().mage)[0]), None);
    assert_eq!(rounds(&phone.game().mage), []);
}

/// Leaves out what is offered so that its refusal can say why, such as a raise beyond one's means.
fn on_offer(game: &Tabletop) -> Vec<Offer> {
    let mut offers = Vec::new();
    let (table, holly) = (&game.alcar, game.alcar.characters.get(ANN).unwrap());
    let roll = alcar::controls::RollForm::new(&holly.sheet, false).prospect(table, ANN, false);
    offers.push(roll.offer);
    if let Some(amendments) = alcar::controls::amendments(game, None) {
        offers.extend(amendments.adding.map(|it| it.offer));
        offers.extend(amendments.offers);
    }
    offers.extend(alcar::controls::penalties(
        ANN,
        holly,
        &holly.sheet.skills[0],
    ));
    offers.extend(alcar::controls::roll_health(ANN, &holly.sheet));
    offers.extend(alcar::controls::fight(table));
    if table.fight.is_none() {
        offers.push(alcar::controls::Lineup::new(table).offer(table));
    }
    offers.push(alcar::controls::DayForm::default().offer(table));
    offers.push(alcar::controls::end_game(
        table,
        &BTreeMap::from([(ANN, 1)]),
    ));

    let table = &game.nova;
    offers.push(
        nova::controls::CastForm::new(table, ANN)
            .prospect(table, ANN, None)
            .offer,
    );
    offers.extend(nova::controls::critical(game));
    offers.extend(nova::controls::restore(
        ANN,
        table.casters.get(ANN).unwrap(),
    ));

    let table = &game.tempered;
    let mut form = tempered::controls::CastForm::new(table);
    form.choose(Some(tempered::FLIGHT));
    offers.push(form.prospect(table, ANN).offer);
    offers.extend(
        table
            .active
            .iter()
            .take(1)
            .flat_map(tempered::controls::active_spell),
    );

    let (table, ann) = (&game.mage, game.mage.mages.get(ANN).unwrap());
    let mut spell = mage::controls::RollForm::default();
    (spell.purpose, spell.base.own.typed) = (mage::Purpose::Spell, 10);
    offers.push(spell.offer(table, ANN));
    let mut ritual = mage::controls::RitualForm::new(ann);
    ritual.0.own.typed = 47;
    offers.extend(ritual.offer(ANN, ann));
    offers.extend(mage::controls::finish_ritual(game, ANN));
    offers.extend(
        ann.budget
            .map(|it| mage::controls::SpendForm::new(it).offer(ANN, it)),
    );
    offers.extend(
        ann.waiting
            .iter()
            .take(1)
            .flat_map(|it| mage::controls::waiting(ANN, ann, it).1),
    );
    offers.extend(mage::controls::rounds(table));
    if !table.mages.get(BEN).unwrap().is_dead() {
        offers.extend(mage::controls::health(BEN, 8));
    }
    offers.extend(
        mage::controls::defeats(table)
            .into_iter()
            .flat_map(|it| it.1),
    );
    offers.extend(mage::controls::end_game(table));
    offers
}

#[test]
fn every_tap_on_offer_is_accepted() {
    let (mut seed, mut seen) = (1_u32, BTreeSet::new());
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as usize % bound
    };
    let mut phone = seated();
    for _ in 0..600 {
        let game = phone.game();
        let offers = on_offer(&game);
        for offer in &offers {
            assert_eq!(game.refusal_of(&offer.tap), None, "{}", offer.label);
            seen.insert(offer.label.clone());
        }
        let offer = &offers[below(offers.len())];
        phone
            .try_tap(offer, &mut |sides| below(sides.into()) as u8 + 1)
            .unwrap();
    }
    assert!(
        System::ALL
            .iter()
            .all(|&it| phone.game().idle_entries(it) == 0)
    );
    for label in [
        "Reroll for 1 point",
        "End the fight",
        "Restore Magick by hand",
        "Pay 2",
        "Kill",
        "It happens",
    ] {
        assert!(seen.contains(label), "{label} was never on offer");
    }
}

#[test]
fn drafts_kept_by_the_released_app_still_fit_their_forms() {
    fn fits<T: serde::de::DeserializeOwned + serde::Serialize>(draft: serde_json::Value) {
        let form: T = serde_json::from_value(draft.clone()).unwrap();
        assert_eq!(serde_json::to_value(form).unwrap(), draft);
    }
    let guard = json!(alcar::Guard::default());
    fits::<alcar::controls::RollForm>(json!({
        "skill": 4, "pool": "skill", "difficulty": 10, "is_on_someone": false, "weapon": 0,
        "target": null, "guard": guard,
    }));
    fits::<alcar::controls::Lineup>(json!({ "left_out": ["2t"], "foes": [] }));
    fits::<alcar::controls::DayForm>(json!({
        "left_out": [], "restful": true, "calm": false, "in_bad_standing": [],
    }));
    fits::<nova::controls::CastForm>(json!({
        "listed": null, "own": super::nova::casting(2).spell, "counts_at_the_table": true,
    }));
    fits::<tempered::controls::CastForm>(json!({
        "listed": "1", "improvised": tempered::Spell::default(), "changed": null, "covenant": true,
        "chorus": tempered::Chorus::default(), "skill": null,
    }));
    let base = json!({ "saved": 0, "own": { "typed": 5, "traits": [] } });
    fits::<mage::controls::RitualForm>(json!([base, 5]));
    fits::<mage::controls::RollForm>(json!({
        "purpose": "spell", "base": base, "targets": [], "in_one_area": false,
    }));
    fits::<mage::controls::SpendForm>(json!({
        "made": "Item", "spell_name": "", "plan": mage::Plan::within(1), "name": "Rope",
        "skill": "Climb", "stat": "", "level": 3,
    }));
}
