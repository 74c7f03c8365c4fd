//! The safety page, the crew and timed notes.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::{ChangeParty, PartyPicks};
use rules_core::aon::safety::{CrewPicks, Helper, SafetyLine, SaveSafetyPage, SetOut, TimedNote};

use super::{Happening, Lag, Spell, one_tap, someone_living};
use crate::dice::Dice;
use crate::phone::Phone;

pub fn page_is_written(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let site = (perfect.state().adventures.all.first())
        .map(|it| it.id)
        .filter(|_| dice.chance(30));
    let (line, text) = (
        dice.one_of([SafetyLine::Kit, SafetyLine::Access]),
        dice.text(),
    );
    let (typed, words) = (
        text.clone(),
        format!("the safety page of {site:?} has {line}: {text}"),
    );
    let happening = Happening::of_one_tap(words, move |it| {
        let mut page = it.safety.page(site);
        page.write(line, typed.clone());
        Some(SaveSafetyPage(site, page))
    });
    Some(happening.typing(&text, move |phone| {
        phone.state().safety.page(site).line(line).into()
    }))
}

pub fn crew_comes_or_goes(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let helper = match dice.chance(50) {
        true => Helper::PlayerOf(someone_living(dice, &truth)?),
        false => Helper::Guest(dice.one_of(["Sam", "Jo"]).into()),
    };
    let crews = !truth.crew().contains(&helper);
    let words = format!(
        "{} {} the crew",
        helper.known_as(&truth),
        if crews { "joins" } else { "leaves" }
    );
    let happening = Happening::new(words, move |phone| {
        let campaign = phone.state();
        let mut picks = CrewPicks::of(&campaign);
        picks.set(&helper, crews);
        let party = ChangeParty(PartyPicks::of(&campaign), phone.today());
        one_tap(SetOut(party, picks), phone).filter(|_| campaign.session.is_on())
    });
    Some(happening.knowing_the_field().naming(Spell::Week))
}

pub fn note_is_made(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let text = dice.text();
    let noting = move |_: &Campaign| Some(TimedNote(text.clone()));
    Some(Happening::of_one_tap("a timed note is made", noting).lag(Lag::Never))
}
