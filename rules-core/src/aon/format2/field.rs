//! The field, before a second record of something left the first alone, before a death that
//! was settled late kept its date, and while any state answered for a death that was overruled.

use crate::aon::campaign::{Campaign, Event};
use crate::aon::combat::{Action, Ruling};
use crate::aon::field::FieldFact;
use crate::journal::Stamp;

/// `None` if its rule is today's.
pub(super) fn apply(fact: &FieldFact, campaign: &mut Campaign, stamp: Stamp) -> Option<Vec<Event>> {
    use FieldFact::*;
    let rule: &dyn Fn(&mut Campaign, &mut Vec<Ruling>) = match *fact {
        Set {
            who,
            triage,
            at,
            body,
        } => &move |campaign, out| {
            campaign.field.set_state(who, triage, at, body, out);
            campaign.forget_sparing(who);
        },
        Reports(ref reports) => &move |campaign, out| {
            for report in reports {
                campaign.field.report(report, out);
                if report.triage.is_some() {
                    campaign.forget_sparing(report.who);
                }
            }
        },
        ConfirmDeath(who) => &move |campaign, out| campaign.field.confirm_death(who, out),
        WasHelped(who) => &move |campaign, out| campaign.was_helped(who, out),
        Give(who, ref status) => &move |campaign, out| campaign.field.give(who, status, out),
        StartRite(who) => &move |campaign, out| campaign.field.act(who, &Action::StartRite, out),
        Run(who) => &move |campaign, out| campaign.field.act(who, &Action::Run, out),
        Swing(who, arm) => &move |campaign, out| campaign.field.act(who, &Action::Swing(arm), out),
        _ => return None,
    };
    let events = campaign.comparing_claims(stamp.id.writer.phone(), fact, |campaign, _| {
        campaign.apply_field_by(fact, |campaign, out, _| rule(campaign, out))
    });
    Some(events.into_iter().map(Event::Field).collect())
}
