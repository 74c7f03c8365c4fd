//! What is entered on a character's pad.

use std::collections::{BTreeMap, BTreeSet};

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::Action;
use rules_core::aon::combat::words::location;
use rules_core::aon::field::{Battleboard, Doing, FighterTap, Pad, PadTap};
use rules_core::aon::stored::{Location, Triage};
use rules_core::time::Span;

use super::{Happening, Lag, Spell, Taps, someone_playing};
use crate::dice::Dice;
use crate::phone::{Phone, labelled};
use crate::said;

pub fn blow(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = someone_playing(dice, &truth)?;
    let call = dice.one_of(["single", "single", "double", "through", "cleave", "venom"]);
    let at = location(dice.pick(Location::ALL.iter().copied())?).to_string();
    let happening = on_the_pad(&truth, who, vec![call.into(), at]);
    Some(in_a_fight(happening.gist((call, who))))
}

pub fn late_blow(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = someone_playing(dice, &truth)?;
    let words = format!("{} remembers a through to the left arm", truth.name_of(who));
    let happening = Happening::new(words, move |phone| {
        let campaign = phone.state();
        Battleboard::is_offered(&campaign).then_some(())?;
        let labels = vec!["through".into(), "left arm".into()];
        pressing(Pad::for_late_blows(who), who, labels, &campaign)
    });
    Some(happening.about(who).gist(("through", who)).lag(Lag::BLOW))
}

pub fn mass_call(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let [who, other] = [(); 2].map(|()| dice.pick(truth.players_on_field()));
    let (who, other) = who.zip(other).filter(|(who, other)| who != other)?;
    let labels = ["mass", truth.name_of(other), "fear"].map(String::from);
    let happening = on_the_pad(&truth, who, labels.into()).about(other);
    let gist = ("fear", who.min(other), who.max(other));
    Some(in_a_fight(happening.gist(gist)))
}

/// A hostile call starts a fight for everyone, if none is on.
fn in_a_fight(call: Happening) -> Happening {
    let left_out = |it: &Campaign| {
        let resting = it.on_field_who(|them| !them.is_fighting() && !them.is_dead());
        BTreeSet::from_iter(resting.into_iter().filter(|_| it.fight_clock().is_some()))
    };
    // Just after a fight, nobody could say whether it is that one's last blow or the next's first.
    let is_clear = |it: &Campaign| {
        let is_recent = |ended| it.field.now() - ended <= Span::minutes(3);
        it.fight_clock().is_some() || !it.session.fight_ended.is_some_and(is_recent)
    };
    let call = Happening {
        turns: Some(Spell::Fight),
        ..call
    };
    call.only_if(is_clear)
        .knowing_the_field()
        .knowing(left_out)
        .lag(Lag::BLOW)
}

pub fn healing(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = dice.pick(truth.on_field_who(|it| it.condition.is_injured() && !it.is_dead()))?;
    let call = dice.one_of(["bandage", "treat", "treat", "cure", "heal"]);
    let happening = on_the_pad(&truth, who, vec![call.into()]);
    Some(happening.gist((call, who)).lag(Lag::WALK))
}

pub fn outcome(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = someone_playing(dice, &truth)?;
    let triage = dice.one_of([Triage::Wounded, Triage::Incapacitated, Triage::Dying]);
    // An outcome is a change. To be told twice of one that still holds is to record it twice.
    let is_worse =
        move |it: &Campaign| it.field.fighter(who).is_some_and(|it| it.triage() < triage);
    let on_the_pad = on_the_pad(&truth, who, vec![triage.word().into()]);
    let happening = match dice.chance(50) {
        true => on_the_pad.only_if(is_worse),
        false => Happening::of_one_tap(format!("{}, by a hold", on_the_pad.words), move |it| {
            it.on_field().contains(&who).then_some(())?;
            FighterTap::outcomes(it, who)
                .into_iter()
                .find(|it| it.0 == triage)?
                .1
        })
        .about(who),
    };
    Some(happening.gist((triage, who)).lag(Lag::WALK))
}

pub fn dying(truth: &Campaign, who: CharacterId) -> Happening {
    on_the_pad(truth, who, vec!["dying".into()])
}

pub fn death_is_confirmed(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = dice.pick(truth.dead_unless_helped())?;
    let happening = Happening::new(format!("{}: dead", truth.name_of(who)), move |phone| {
        phone
            .state()
            .dead_unless_helped()
            .contains(&who)
            .then_some(())?;
        let dead = PadTap::State(Triage::Dead);
        Some(Box::new(move |it| {
            said::tap_pad(&mut Pad::new(who), dead, who, it)
        }))
    });
    Some(happening.about(who).lag(Lag::LONG))
}

/// Resting, running, a rite, an ability, a potion, settling a death and so on.
pub fn doing(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    // Each kind is as likely as another, however many could do it.
    let mut kinds: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for who in truth.on_field() {
        let pad = Pad::new(who);
        for offer in [pad.doings(&truth), pad.routine_doings(&truth)].concat() {
            if let PadTap::Do(doing) = &offer.tap {
                let kind = kinds.entry(format!("{doing:?}")).or_default();
                kind.push((who, doing.clone(), offer.label));
            }
        }
    }
    // The chance to end a treatment, or for a last swing, is soon over and would seldom be taken.
    let fleeting =
        ["Act(LetGo)", "Act(Swing(LeftArm))", "Act(Swing(RightArm))"].map(|it| kinds.remove(it));
    let fleeting = fleeting
        .into_iter()
        .flatten()
        .next()
        .filter(|_| dice.chance(60));
    let kind = fleeting.or_else(|| dice.pick(kinds.into_values()))?;
    let (who, doing, label) = dice.pick(kind)?;
    let lag = match doing {
        Doing::Act(Action::Activate(_)) | Doing::UseItem(..) => Lag::WALK,
        Doing::WasHelped | Doing::ConfirmDeath => Lag::WALK,
        _ => Lag::AtOnce,
    };
    let gist = match doing {
        Doing::UseItem(..) => format!("{:?}", ("cure", who)),
        _ => format!("{:?}", (&doing, who)),
    };
    let words = format!("{}: {label}", truth.name_of(who));
    let happening = Happening::new(words, move |phone| {
        let (mut pad, tap) = (Pad::new(who), PadTap::Do(doing.clone()));
        let campaign = phone.state();
        campaign.on_field().contains(&who).then_some(())?;
        let offers = [pad.doings(&campaign), pad.routine_doings(&campaign)].concat();
        offers.iter().find(|it| it.tap == tap)?;
        Some(Box::new(move |it| said::tap_pad(&mut pad, tap, who, it)))
    });
    Some(Happening { gist, ..happening }.about(who).lag(lag))
}

pub fn ability_makes_a_call(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let cure = |it: &Campaign, healer| labelled(Pad::abilities(it, healer), "Cure with");
    let healer = dice.pick(
        truth
            .on_field()
            .into_iter()
            .filter(|&it| cure(&truth, it).is_some()),
    )?;
    let who = dice.pick(truth.on_field_who(|it| it.condition.is_injured() && !it.is_dead()))?;
    let words = format!(
        "{} cures {} with an ability",
        truth.name_of(healer),
        truth.name_of(who)
    );
    let happening = Happening::new(words, move |phone| {
        let before = phone.state();
        let living = before.on_field_who(|it| !it.is_dead());
        let button =
            cure(&before, healer).filter(|_| living.contains(&healer) && living.contains(&who))?;
        Some(Box::new(move |it| {
            let (mut pad, before) = (Pad::new(healer), it.state());
            said::tap_pad(&mut pad, button, healer, it);
            said::tap_pad(&mut pad, PadTap::On(Some(who)), who, it);
            said::check_one_use_is_spent(healer, &before, &it.state());
        }))
    });
    Some(
        happening
            .about(who)
            .about(healer)
            .gist(("cure", who))
            .lag(Lag::WALK),
    )
}

fn on_the_pad(truth: &Campaign, who: CharacterId, labels: Vec<String>) -> Happening {
    let words = format!("{}: {}", truth.name_of(who), labels.join(", "));
    let taps = move |phone: &Phone| pressing(Pad::new(who), who, labels.clone(), &phone.state());
    Happening::new(words, taps).about(who)
}

/// Only the first key and the character are looked for beforehand: the rest are always there.
fn pressing(
    mut pad: Pad,
    who: CharacterId,
    labels: Vec<String>,
    campaign: &Campaign,
) -> Option<Taps> {
    let key = |pad: &Pad, campaign: &Campaign, label: &str| {
        let mut offers = pad.offers(campaign).into_iter();
        offers.find(|it| it.label == label).map(|it| it.tap)
    };
    let is_here = |name: &str| {
        let mut living = campaign.on_field_who(|it| !it.is_dead()).into_iter();
        living.any(|who| campaign.name_of(who) == name)
    };
    key(&pad, campaign, &labels[0]).filter(|_| is_here(campaign.name_of(who)))?;
    (labels[0] != "mass" || is_here(&labels[1])).then_some(())?;
    Some(Box::new(move |phone| {
        for label in labels {
            let tap = key(&pad, &phone.state(), &label).expect(&label);
            said::tap_pad(&mut pad, tap, who, phone);
        }
    }))
}
