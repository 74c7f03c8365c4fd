//! What a referee should look at after a merge, each with a remedy. They are worked out from the
//! journal, so one that is mended on any phone goes from all of them.

use std::collections::BTreeSet;

use super::lost::{LOOK_BACK, is_idle, lost_effects, names_a_stranger};
use crate::aon::campaign::{Campaign, Event, Fact};
use crate::aon::club::{ClubFact, Details, Doubt};
use crate::aon::combat::Healing;
use crate::aon::combat::{Location, Timer, Triage};
use crate::aon::desk::DeskEvent;
use crate::aon::field::{Correction, FieldEvent, FieldFact};
use crate::aon::{CharacterId, desk, field};
use crate::journal::{Book, EntryId, IdSet};
use crate::limits::NAME_LETTERS_MAX;
use crate::names::visible_name_key;
use crate::time::{Span, Timestamp};
use crate::words::sentence;

/// How long two referees may take to enter one blow.
const SAME_BLOW_WITHIN: Span = Span::seconds(20);
/// The same for a blow that injures: a referee may have walked over to the casualty, and counting
/// it twice can kill.
const SAME_INJURY_WITHIN: Span = Span::minutes(2);
/// Where the first release kept, for one phone, the entries that a referee had let stand.
const OLD_NOTE: &str = "left-alone";

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub title: &'static str,
    pub at: Option<Timestamp>,
    pub words: String,
    /// With their labels, the likeliest first.
    pub remedies: Vec<(String, Remedy)>,
}

/// What a referee does about a finding. Either kind is in the journal, so other phones hear of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    Strike(EntryId),
    Record(Vec<Fact>),
}

fn strike(label: &str, id: EntryId) -> (String, Remedy) {
    (label.into(), Remedy::Strike(id))
}

fn record(label: &str, facts: Vec<Fact>) -> (String, Remedy) {
    (label.into(), Remedy::Record(facts))
}

fn let_stand(entry: EntryId, doubt: Doubt) -> Fact {
    ClubFact::LetStand { entry, doubt }.into()
}

/// A call that no other phone's has been matched with.
struct Unpaired {
    at: Timestamp,
    id: EntryId,
    call: FieldFact,
}

pub fn findings(book: &Book<Campaign>) -> Vec<Finding> {
    findings_after(book, book.now() - LOOK_BACK)
}

/// Those that entries from `first` on can have raised.
pub(crate) fn findings_near(book: &Book<Campaign>, first: Timestamp) -> Vec<Finding> {
    findings_after(
        book,
        (first - SAME_INJURY_WITHIN).max(book.now() - LOOK_BACK),
    )
}

fn findings_after(book: &Book<Campaign>, since: Timestamp) -> Vec<Finding> {
    let (campaign, lost) = (book.state(), lost_effects(book));
    let mut unpaired: Vec<Unpaired> = Vec::new();
    // Each with the entries that it is about: a clock correction can swap two twins' places.
    let mut doubted: Vec<(Doubt, [EntryId; 2], Finding)> = Vec::new();
    let settling = |fact: &Fact| match fact {
        Fact::Club(ClubFact::LetStand { entry, doubt }) => Some((*entry, *doubt)),
        Fact::Club(_)
        | Fact::Field(_)
        | Fact::Desk(_)
        | Fact::Membership(_)
        | Fact::Adventure(_)
        | Fact::Key(_)
        | Fact::Downtime(_)
        | Fact::Chronicle(_) => None,
    };
    let waiting = book
        .replay()
        .waiting()
        .filter_map(|(_, entry)| entry.fact());
    let mut settled: BTreeSet<_> = waiting.filter_map(settling).collect();
    book.log_since(since, &mut |line| {
        let entry = line.entry.filter(|_| !line.struck);
        let Some((id, fact)) = entry.and_then(|entry| Some((entry.id, entry.fact()?))) else {
            return;
        };
        settled.extend(settling(fact));
        if line.at < since {
            return;
        }
        let mut doubt = |doubt, ids, finding| {
            let at = Some(line.at);
            doubted.push((doubt, ids, Finding { at, ..finding }));
        };
        if let Fact::Field(call @ FieldFact::Call { .. }) = fact {
            unpaired.retain(|first| line.at - first.at <= SAME_INJURY_WITHIN);
            let injures = line.events.iter().any(is_injury);
            let twin = unpaired.iter().position(|first| {
                (injures || line.at - first.at <= SAME_BLOW_WITHIN)
                    && first.id.writer.phone() != id.writer.phone()
                    && is_same_blow(&first.call, call)
            });
            if let Some(first) = twin.map(|place| unpaired.remove(place)) {
                let finding = same_blow(&campaign, id, call, line.at - first.at);
                return doubt(Doubt::RecordedTwice, [first.id, id], finding);
            }
            let (at, call) = (line.at, call.clone());
            unpaired.push(Unpaired { at, id, call });
        }
        for event in line.events {
            if let Event::Desk(flag @ DeskEvent::Flagged { .. }) = event {
                return doubt(Doubt::IllegalSwap, [id; 2], illegal(&campaign, id, flag));
            } else if lost.contains(id) && is_idle(&campaign, event) {
                let finding = lost_effect(book, &campaign, id, fact, event);
                return doubt(Doubt::LostEffect, [id; 2], finding);
            }
        }
    });
    let left_alone: IdSet = book.folder().note(OLD_NOTE).unwrap_or_default();
    doubted.retain(|(doubt, ids, _)| {
        !(ids.iter()).any(|&id| settled.contains(&(id, *doubt)) || left_alone.contains(id))
    });
    let mut found: Vec<_> = doubted.into_iter().map(|(.., finding)| finding).collect();
    found.extend(
        campaign
            .session
            .spared
            .iter()
            .map(|(&who, &at)| spared(&campaign, who, at)),
    );
    let mut roster = campaign.roster();
    roster.sort_by_cached_key(|(_, them)| visible_name_key(&them.name));
    for pair in roster.windows(2) {
        if visible_name_key(&pair[0].1.name) == visible_name_key(&pair[1].1.name) {
            found.push(same_name(&campaign, [pair[0].0, pair[1].0]));
        }
    }
    found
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
    let what = sentence(field::words::field_fact(campaign, call));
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

fn illegal(campaign: &Campaign, id: EntryId, flag: &DeskEvent) -> Finding {
    Finding {
        title: "A swap is no longer legal",
        at: None,
        words: desk::words::desk_event(campaign, flag),
        remedies: vec![
            record("Let it stand", vec![let_stand(id, Doubt::IllegalSwap)]),
            strike("Undo the swap", id),
        ],
    }
}

fn lost_effect(
    book: &Book<Campaign>,
    campaign: &Campaign,
    id: EntryId,
    fact: &Fact,
    event: &Event,
) -> Finding {
    let (what, why) = match (fact, event) {
        (Fact::Field(fact), Event::Field(event))
            if !names_a_stranger(&Event::Field(event.clone())) =>
        {
            (
                field::words::field_fact(campaign, fact),
                field::words::field_event(campaign, event),
            )
        }
        (Fact::Desk(fact), Event::Desk(event)) => (
            desk::words::desk_fact(campaign, fact),
            desk::words::desk_event(campaign, event),
        ),
        _ => (
            "It names someone who was not in the game then".into(),
            MISSING.into(),
        ),
    };
    let works_now = || {
        !book
            .preview(std::slice::from_ref(fact))
            .1
            .iter()
            .any(|it| is_idle(campaign, it))
    };
    let seen = let_stand(id, Doubt::LostEffect);
    let mend = match (healed_to(campaign, fact), event) {
        (Some(triage), Event::Field(event)) if is_worse(campaign, event.who(), triage) => {
            let label = format!("It worked: make {} {triage}", campaign.name_of(event.who()));
            record(
                &label,
                vec![
                    FieldFact::set(event.who(), triage, None).into(),
                    seen.clone(),
                ],
            )
        }
        (None, _) if works_now() => record("Enter it again now", vec![fact.clone(), seen.clone()]),
        _ => strike("Strike it out", id),
    };
    Finding {
        title: "An entry lost its effect",
        at: None,
        words: format!("{} {}", sentence(what), sentence(why)),
        remedies: vec![mend, record("Leave it", vec![seen])],
    }
}

const MISSING: &str = "Exchanging the whole campaign brings any entries that are missing.";

/// What the player was told, when a healing call seemed to work.
fn healed_to(campaign: &Campaign, fact: &Fact) -> Option<Triage> {
    let Fact::Field(FieldFact::Call { call, .. }) = fact else {
        return None;
    };
    Some(
        match campaign
            .catalogue
            .additions
            .dealt_by(call.name())?
            .healing()?
        {
            Healing::Treat => Triage::Incapacitated,
            Healing::Bandage | Healing::Cure => Triage::Shaken,
            Healing::Heal => Triage::Fine,
        },
    )
}

fn is_worse(campaign: &Campaign, who: CharacterId, than: Triage) -> bool {
    campaign
        .field
        .fighter(who)
        .is_some_and(|them| them.condition > than)
}

fn spared(campaign: &Campaign, who: CharacterId, at: Timestamp) -> Finding {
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

fn same_name(campaign: &Campaign, mut pair: [CharacterId; 2]) -> Finding {
    let history = |who| {
        campaign
            .character(who)
            .map(|them| them.skill_set.ever_held.len())
    };
    if history(pair[0]) < history(pair[1]) {
        pair.reverse();
    }
    let [kept, other] = pair;
    let name = campaign.own_name(other);
    let stem: String = name.chars().take(NAME_LETTERS_MAX - 6).collect();
    let is_free = |name: &String| campaign.characters.values().all(|them| them.name != *name);
    let new_name = (2..)
        .map(|number| format!("{stem} {number}"))
        .find(is_free)
        .unwrap_or_default();
    let label = format!("Two people: call one {new_name}");
    let details = Details {
        name: Some(new_name),
        ..Details::default()
    }
    .into();
    Finding {
        title: "Two characters, one name",
        at: None,
        words: format!(
            "There are two called {name}. If they are one person, the one with the longer history \
             stays, with the worse of their two states, and the other retires."
        ),
        remedies: vec![
            record("One person", join_into(campaign, kept, other)),
            record(
                &label,
                vec![
                    ClubFact::Edit {
                        who: other,
                        details,
                    }
                    .into(),
                ],
            ),
        ],
    }
}

fn join_into(campaign: &Campaign, kept: CharacterId, other: CharacterId) -> Vec<Fact> {
    let mut facts = Vec::new();
    if campaign.session.party.contains(&other) {
        facts.extend([FieldFact::Join(vec![kept]), FieldFact::Leave(vec![other])]);
    }
    if let (Some(ours), Some(theirs)) =
        (campaign.field.fighter(kept), campaign.field.fighter(other))
        && theirs.condition > ours.condition
    {
        let at = (Location::ALL.iter().copied()).max_by_key(|&at| theirs.harm(at));
        facts.push(FieldFact::set(kept, theirs.condition, at));
        let left = campaign.field.left(other, Timer::Injury);
        facts.extend(
            left.map(|_| FieldFact::Correct(kept, Correction::Clock(Timer::Injury.into(), left))),
        );
        // Or the retired one's count would run on, and ring.
        facts.push(FieldFact::set(other, Triage::Fine, None));
    }
    let retire = ClubFact::Retire {
        who: other,
        retired: true,
    };
    facts
        .into_iter()
        .map(Fact::from)
        .chain([retire.into()])
        .collect()
}
