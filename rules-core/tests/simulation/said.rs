//! Check 1, said is stored: whatever a control says of a character must be their state.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::{Fighter, Timer};
use rules_core::aon::field::{Battleboard, Counts, Menu, Pad, PadTap, ReportTap};
use rules_core::aon::stored::Triage;

use crate::phone::Phone;
use crate::wording::{check_advice, check_preview, check_readout, fighter};

pub fn tap_pad(pad: &mut Pad, tap: PadTap, who: CharacterId, phone: &mut Phone) {
    let before = phone.state();
    let preview = match tap {
        PadTap::Location(at) => pad.aim(&before).map(|aim| aim.preview(at, &before)),
        _ => None,
    };
    let has_entered = pad.tap(tap, &mut phone.book);
    let after = phone.state();
    check_advice(who, &after);
    check_deaths_keep_their_dates(&before, &after);
    check_counts(&after);
    if let Some(readout) = pad.readout().filter(|_| has_entered) {
        check_readout(readout, who, &after);
    }
    if let Some(preview) = preview {
        check_preview(preview, fighter(&before, who), fighter(&after, who));
    }
}

pub fn check_deaths_keep_their_dates(before: &Campaign, after: &Campaign) {
    for (who, them) in after.field.fighters() {
        let was = before.field.fighter(who).and_then(|it| it.death);
        if let Some((was, is)) = was.zip(them.death) {
            assert_eq!(was.at, is.at, "{}'s death moved.", after.name_of(who));
        }
    }
}

pub fn check_one_use_is_spent(who: CharacterId, before: &Campaign, after: &Campaign) {
    let left = |them: &Fighter| -> u32 {
        let abilities = them.profile.abilities.iter();
        abilities.filter_map(|it| Some(them.uses(it)?.0)).sum()
    };
    let spent = left(fighter(before, who)) - left(fighter(after, who));
    assert_eq!(spent, 1, "One use of an ability spent {spent}.");
}

/// The row shows the stored character, and the number that was tapped is the one that stands.
pub fn check_battleboard(tap: &ReportTap, who: CharacterId, campaign: &Campaign) {
    let mut rows = Battleboard::of(campaign).rows.into_iter();
    let row = rows.find(|it| it.who == who).unwrap();
    assert_eq!(
        &row.them,
        fighter(campaign, who),
        "A row is not what is stored."
    );
    let is_tapped = |menu: &&Menu<ReportTap>| menu.offers.iter().any(|it| it.tap == *tap);
    if let Some(menu) = row.numbers.iter().find(is_tapped) {
        assert_eq!(menu.chosen.as_ref(), Some(tap), "Another number stands.");
    }
}

/// Everyone who is dying has a count, no lesser hurt comes before one, and each is true.
pub fn check_counts(campaign: &Campaign) {
    let Some(Counts { all, .. }) = Counts::of(campaign, false) else {
        return;
    };
    for count in &all {
        assert_eq!(
            count.triage,
            fighter(campaign, count.who).triage(),
            "{count:?}"
        );
    }
    let first = Vec::from_iter(all.iter().take_while(|it| it.words == "dead in"));
    for who in campaign.players_on_field() {
        let them = fighter(campaign, who);
        if them.triage() == Triage::Dying && them.is_running(Timer::Injury) {
            assert!(
                first.iter().any(|it| it.who == who),
                "The counts are {all:?} while {who} is dying."
            );
        }
    }
}
