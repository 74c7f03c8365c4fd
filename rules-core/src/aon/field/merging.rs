//! What a merge does to the session, and to the lives in it.

use super::FieldFact;
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Happening};
use crate::aon::combat::Fighter;
use crate::aon::combat::Healing;
use crate::aon::merging::{Change, Finding, Mend, naming, record};
use crate::aon::stored::Triage;
use crate::limits::MONSTERS_MAX;
use crate::time::Timestamp;

pub(super) fn session_changes(before: &Campaign, after: &Campaign) -> impl Iterator<Item = Change> {
    let in_party = |campaign: &Campaign, who| campaign.session.party.contains(&who);
    let is = |test: fn(&Fighter) -> bool| {
        move |campaign: &Campaign, who| campaign.field.fighter(who).is_some_and(test)
    };
    let (fighting, halted) = (is(Fighter::is_fighting), is(|them| them.halted.is_some()));
    let turned = |on, off, test: &dyn Fn(&Campaign, CharacterId) -> bool| {
        let only_in = |this, other| {
            let everyone = after.characters.iter();
            everyone
                .filter(move |&(&who, _)| test(this, who) && !test(other, who))
                .map(|(_, them)| them.name.as_str())
        };
        [
            naming(on, only_in(after, before)),
            naming(off, only_in(before, after)),
        ]
    };
    [
        Change::of_sentences("Party", turned("Joining", "Leaving", &in_party)),
        Change::of_sentences("Fight", turned("Starts for", "Ends for", &fighting)),
        Change::of_sentences(
            "Halt",
            turned("Stops the clocks of", "Is lifted for", &halted),
        ),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn monster_changes(before: &Campaign, after: &Campaign) -> Option<Change> {
    fn only_in<'a>(this: &'a Campaign, other: &'a Campaign) -> impl Iterator<Item = &'a str> {
        let monsters = this.session.monsters.iter();
        monsters
            .filter(|&&who| other.field.fighter(who).is_none())
            .map(|&who| this.name_of(who))
    }
    let state = |campaign: &Campaign, who| {
        let them = campaign.field.fighter(who)?;
        Some((them.triage(), them.body, them.armour))
    };
    let hurt_or_healed = (after.session.monsters.iter())
        .filter(|&&who| state(before, who).is_some_and(|was| Some(was) != state(after, who)))
        .map(|&who| after.name_of(who));
    let (old, new) = (before.session.monsters.len(), after.session.monsters.len());
    let sentences = [
        (old != new).then(|| format!("From {old} tracked to {new}.")),
        naming("Added", only_in(after, before)),
        naming("Removed", only_in(before, after)),
        naming("Hurt or healed", hurt_or_healed),
    ];
    let change = Change::of_sentences("Monsters", sentences)?;
    Some(match new > old.max(MONSTERS_MAX) {
        true => Change::unusual("Monsters", change.words + " So many will slow this phone."),
        false => change,
    })
}

pub(super) fn spared(campaign: &Campaign, who: CharacterId, at: Timestamp) -> Finding {
    let name = campaign.name_of(who);
    Finding {
        title: "A new day overruled a death",
        at: Some(at),
        words: format!("By the record {name} died, but a referee later listed them as living."),
        remedies: vec![
            record("They live", vec![FieldFact::KeepAlive(who).into()]),
            record(
                "They died",
                vec![FieldFact::set(who, Triage::Dead, None).into()],
            ),
        ],
    }
}

/// A healing call that has lost its effect seemed to work, and the player was told so.
pub(super) fn mend_healing(campaign: &Campaign, fact: &FieldFact, event: &Event) -> Mend {
    let Some(triage) = healed_to(campaign, fact) else {
        return Mend::EnterAgain;
    };
    let is_worse = |&who: &CharacterId| {
        (campaign.field.fighter(who)).is_some_and(|them| them.condition > triage)
    };
    match event.who().filter(is_worse) {
        Some(who) => Mend::Record(
            format!("It worked: make {} {triage}", campaign.name_of(who)),
            Box::new(FieldFact::set(who, triage, None).into()),
        ),
        None => Mend::StrikeOut,
    }
}

fn healed_to(campaign: &Campaign, fact: &FieldFact) -> Option<Triage> {
    let FieldFact::Call { call, .. } = fact else {
        return None;
    };
    let dealt = campaign.catalogue.additions.dealt_by(call.name())?;
    Some(match dealt.healing()? {
        Healing::Treat => Triage::Incapacitated,
        Healing::Bandage | Healing::Cure => Triage::Shaken,
        Healing::Heal => Triage::Fine,
    })
}
