//! The limits on a season's beginning from another phone. Its lists are as long as the club has
//! grown, so only a code, and never a backup, is refused for their length.

use super::{Carried, SeasonFact};
use crate::aon::adventures::limits::check_adventure;
use crate::aon::club::limits::check_definition;
use crate::aon::downtime::limits::check_downtime;
use crate::aon::import::Haul;
use crate::aon::membership::limits::check_character;
use crate::limits::{
    PastLimit, check_answer, check_counts, check_length, check_note, checked_entry_time,
};

pub(super) fn check(fact: &SeasonFact, haul: &mut Haul) -> Result<(), PastLimit> {
    let it = match fact {
        SeasonFact::Begin(it) => it,
        SeasonFact::Bring(them) => return check_carried(them, haul),
        SeasonFact::Leave(_) => return Ok(()),
    };
    check_counts([it.earlier.len(), it.house_rules.len(), it.referees.len()])?;
    let names = (it.earlier.iter().map(|past| &past.name))
        .chain(it.referees.iter().map(|referee| &referee.1))
        .chain(it.stayers.iter().map(|stayer| &stayer.name));
    names
        .chain([&it.name, &it.club])
        .try_for_each(|name| check_length(name))?;
    for at in it
        .earlier
        .iter()
        .map(|past| past.ended)
        .chain([it.session_ended])
    {
        checked_entry_time(at)?;
    }
    for definition in &it.definitions {
        haul.add_definition(definition);
        check_definition(definition)?;
    }
    it.adventures.iter().try_for_each(check_adventure)?;
    it.safety.iter().try_for_each(|(_, page)| page.check())?;
    it.desk.downtime.iter().try_for_each(check_downtime)?;
    (it.desk.cases.iter().flat_map(|it| &it.1)).try_for_each(|case| check_answer(&case.words))?;
    it.characters
        .iter()
        .try_for_each(|them| check_carried(them, haul))?;
    check_note(&it.announcement)
}

fn check_carried(it: &Carried, haul: &mut Haul) -> Result<(), PastLimit> {
    haul.characters += 1;
    check_character(&it.character)?;
    check_counts([
        it.state.statuses.len(),
        it.state.items.len(),
        it.state.spent.len(),
    ])?;
    it.died.map(|(at, _)| checked_entry_time(at)).transpose()?;
    [&it.notes, &it.fell, &it.epitaph, &it.on_record]
        .into_iter()
        .try_for_each(|text| check_note(text))
}
