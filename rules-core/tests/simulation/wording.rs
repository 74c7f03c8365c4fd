//! Holding the pad's words to the state of the character that they name.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::words::location;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::field::{Figures, Readout, words};
use rules_core::aon::stored::{Harm, Location, Triage};

pub fn fighter(campaign: &Campaign, who: CharacterId) -> &Fighter {
    campaign.field.fighter(who).unwrap()
}

/// "Now dying in the head." and "SLAY: dead." each name one.
pub fn triage_in(headline: &str) -> Option<Triage> {
    Triage::ALL.iter().copied().find(|word| {
        headline.starts_with(&format!("Now {word}")) || headline.ends_with(&format!(": {word}."))
    })
}

/// Each "Bran is wounded." in these words.
pub fn check_triage_named(words: &str, campaign: &Campaign) {
    for who in campaign.on_field() {
        for &word in Triage::ALL {
            if words.contains(&format!("{} is {word}.", campaign.name_of(who))) {
                assert_eq!(word, fighter(campaign, who).triage(), "{words}");
            }
        }
    }
}

pub fn check_readout(readout: &Readout, who: CharacterId, campaign: &Campaign) {
    if let Some(word) = triage_in(&readout.headline) {
        assert_eq!(
            word,
            fighter(campaign, who).triage(),
            "{}",
            readout.headline
        );
    }
    for line in &readout.lines {
        check_triage_named(&line.words, campaign);
    }
}

pub fn check_preview(preview: &str, before: &Fighter, after: &Fighter) {
    let newly =
        |harm| (Location::ALL.iter()).any(|&at| before.harm(at) != harm && after.harm(at) == harm);
    let is_as_hurt = before.triage() == after.triage();
    let holds = match preview {
        "severed" => newly(Harm::Severed),
        "wounded" if is_as_hurt => newly(Harm::Wounded),
        "loses hits" => is_as_hurt && after.body < before.body,
        "loses armour" => is_as_hurt && after.armour < before.armour,
        "loses ward" => is_as_hurt && after.ward() < before.ward(),
        "a status" => is_as_hurt && !after.statuses.is_empty(),
        "nothing" => is_as_hurt && after.body >= before.body && after.armour >= before.armour,
        word => !is_as_hurt && word == after.triage().word(),
    };
    assert!(holds, "“{preview}” took {before:?} to {after:?}");
}

pub fn check_advice(who: CharacterId, campaign: &Campaign) {
    let (them, advice) = (
        fighter(campaign, who),
        words::advice(campaign, who).join(" "),
    );
    let says = |words: &str| advice.contains(words);
    let is_alive = !them.is_dead();
    assert_eq!(
        advice.starts_with("Unconscious."),
        is_alive && !them.is_conscious(),
        "{advice}"
    );
    assert!(!says("Can still fight.") || them.triage() == Triage::Wounded && them.can_act());
    assert!(!says("Under treatment") || them.is_treated());
    for arm in Location::ARMS {
        let is_severed = is_alive && them.harm(arm) == Harm::Severed;
        assert_eq!(
            says(&format!("The {} is severed.", location(arm))),
            is_severed
        );
    }
    match campaign.field.left(who, Timer::DeathCount) {
        Some(left) => assert!(says(&format!("Death count: dead in {left},")), "{advice}"),
        None => assert!(!says("Death count:"), "{advice}"),
    }
    check_times(who, campaign, &advice);
}

/// The advice and the time beside their name agree with what the whole field's clocks will do.
fn check_times(who: CharacterId, campaign: &Campaign, advice: &str) {
    let (them, now) = (fighter(campaign, who), campaign.field.now());
    let mut field = campaign.field.clone();
    (campaign.field.fighters()).for_each(|(it, _)| field.resume(it));
    let mut coming = field.forecast();
    coming.retain(|it| it.who == who);
    let death_count = campaign.field.left(who, Timer::DeathCount);
    let death = coming.last().filter(|_| death_count.is_some());
    let held = (campaign.field.left(who, Timer::Injury))
        .filter(|_| them.is_fighting() && them.condition != Triage::Dying);

    // A change comes on time if the clock that brings it, theirs or their medic's, is not halted.
    let on_time = campaign.field.forecast();

    let mut foretold = Vec::from_iter(coming.first().into_iter().chain(death).map(|it| {
        let (next, left) = (it.to, it.at - now);
        match on_time.contains(it) {
            _ if next == Triage::Dead && Some(left) == death_count => format!("dead in {left},"),
            true => format!("Will be {next} in {left}."),
            false => format!("Will be {next} {left} after the halt."),
        }
    }));
    foretold.extend(
        (held.zip(them.condition.next_stage()))
            .map(|(left, next)| format!("Will be {next} {left} after the fight.")),
    );
    assert!(foretold.iter().all(|it| advice.contains(it)), "{advice}");
    assert!(
        advice.matches("Will be").count() <= foretold.len(),
        "{advice}"
    );

    let counted = death
        .or(coming.first())
        .map(|it| match on_time.contains(it) {
            true => Figures::Running(it.at),
            false => Figures::Still(it.at - now),
        });
    assert_eq!(
        Figures::until_worse(&campaign.field, who),
        counted.or(held.map(Figures::Still)),
        "{advice}"
    );
}
