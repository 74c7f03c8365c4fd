//! What a merge does to the club's name, house rules and people.

use super::{ClubFact, Details, Doubt, words};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::combat::Timer;
use crate::aon::field::{Correction, FieldFact};
use crate::aon::merging::{Change, Finding, record};
use crate::aon::stored::{Location, Triage};
use crate::journal::EntryId;
use crate::limits::NAME_LETTERS_MAX;
use crate::names::visible_name_key;

pub(super) fn renaming(before: &Campaign, after: &Campaign) -> Option<Change> {
    (before.name != after.name && !before.name.is_empty())
        .then(|| Change::plain("Club", format!("Now called {}.", after.name)))
}

pub(super) fn house_rule_changes(before: &Campaign, after: &Campaign) -> Vec<Change> {
    let pairs = before.house_rules().into_iter().zip(after.house_rules());
    pairs
        .filter(|(old, new)| old != new)
        .map(|((name, old), (_, new))| {
            let title = words::house_rule(after, &name);
            Change::plain("House rule", format!("{title}: from {old} to {new}."))
        })
        .collect()
}

/// Two referees may each have added one newcomer.
pub(super) fn shared_names(campaign: &Campaign) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut roster = campaign.roster();
    roster.sort_by_cached_key(|(_, them)| visible_name_key(&them.name));
    for pair in roster.windows(2) {
        if visible_name_key(&pair[0].1.name) == visible_name_key(&pair[1].1.name) {
            found.push(same_name(campaign, [pair[0].0, pair[1].0]));
        }
    }
    found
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
        facts.extend(campaign.joining(&[kept]));
        facts.push(FieldFact::Leave(vec![other]));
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

impl Fact {
    /// The entry that it lets stand, and in spite of what.
    pub(crate) fn lets_stand(&self) -> Option<(EntryId, Doubt)> {
        match self {
            Self::Club(ClubFact::LetStand { entry, doubt }) => Some((*entry, *doubt)),
            _ => None,
        }
    }
}
