//! Finding a call that two referees have both entered.

use super::{FieldEvent, FieldFact, words};
use crate::aon::campaign::{Campaign, Event, Fact};
use crate::aon::club::Doubt;
use crate::aon::merging::{Finding, let_stand, record, strike};
use crate::aon::stored::Triage;
use crate::journal::{EntryId, Line};
use crate::phrases::sentence;
use crate::time::{Span, Timestamp};

/// How long two referees may take to enter one blow.
const SAME_BLOW_WITHIN: Span = Span::seconds(20);
/// The same for a blow that injures: a referee may have walked over to the casualty, and counting
/// it twice can kill.
pub(crate) const SAME_INJURY_WITHIN: Span = Span::minutes(2);

/// The recent calls that no other phone's has been matched with.
#[derive(Default)]
pub(crate) struct UnpairedCalls(Vec<(Timestamp, EntryId, FieldFact)>);

impl UnpairedCalls {
    /// Takes each entry in order. For a second entering of a call, gives the first, and a finding.
    pub fn twin_of(
        &mut self,
        campaign: &Campaign,
        id: EntryId,
        fact: &Fact,
        line: &Line<Campaign>,
    ) -> Option<(EntryId, Finding)> {
        let Fact::Field(call @ FieldFact::Call { .. }) = fact else {
            return None;
        };
        self.0
            .retain(|&(at, ..)| line.at - at <= SAME_INJURY_WITHIN);
        let injures = line.events.iter().any(is_injury);
        let twin = self.0.iter().position(|(at, first, its_call)| {
            (injures || line.at - *at <= SAME_BLOW_WITHIN)
                && first.writer.phone() != id.writer.phone()
                && is_same_blow(its_call, call)
        });
        let Some((at, first, _)) = twin.map(|place| self.0.remove(place)) else {
            self.0.push((line.at, id, call.clone()));
            return None;
        };
        Some((first, same_blow(campaign, id, call, line.at - at)))
    }
}

fn is_injury(event: &Event) -> bool {
    matches!(event, Event::Field(FieldEvent::Ruled(ruling))
        if ruling.after > ruling.before.max(Triage::Shaken))
}

fn is_same_blow(first: &FieldFact, second: &FieldFact) -> bool {
    let (
        FieldFact::Call { call, on, at, .. },
        FieldFact::Call {
            call: again,
            on: too,
            at: there,
            ..
        },
    ) = (first, second)
    else {
        return false;
    };
    let same_targets = on.len() == too.len() && on.iter().all(|who| too.contains(who));
    call.name() == again.name()
        && same_targets
        && at.zip(*there).is_none_or(|(at, there)| at == there)
}

fn same_blow(campaign: &Campaign, id: EntryId, call: &FieldFact, apart: Span) -> Finding {
    let what = sentence(words::field_fact(campaign, call));
    Finding {
        title: "One call, recorded twice?",
        at: None,
        words: format!(
            "{what} Two referees entered this {} s apart, and both count.",
            apart.0 / 1000
        ),
        remedies: vec![
            strike("Count it once", id),
            record(
                "It happened twice",
                vec![let_stand(id, Doubt::RecordedTwice)],
            ),
        ],
    }
}
