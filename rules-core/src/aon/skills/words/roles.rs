//! Every word on a monster's card, explained for whoever plays it.

use super::mechanics::gist;
use crate::aon::combat::Rules;
use crate::aon::combat::words::{call_meaning, reply_meaning};
use crate::aon::skills::references::Reference;
use crate::aon::skills::{Aspect, Catalogue};
use crate::aon::stored::{
    BaseCall, Definition, DefinitionKind, Flavour, Keyword, MonsterKind, Price, Reply,
};

const FLAVOUR: &str = "A flavour word, said before a call.";

/// Each call, reply, ability and status that it names, however indirectly, with what that means.
pub fn role_terms(
    catalogue: &Catalogue,
    kind: &MonsterKind,
    rules: &Rules,
) -> Vec<(String, String)> {
    let physique = &kind.physique;
    // Each built-in call that is named, and whether they can make it.
    let (mut calls, mut flavours) = (vec![(BaseCall::Mark, true)], Vec::new());
    let mut replies = Vec::new();
    replies.extend((!physique.resists.is_empty()).then_some(Reply::Resist));
    replies.extend((!physique.immune.is_empty()).then_some(Reply::Negate));
    let mut clubs_own = Vec::new();
    let named = catalogue.with_all_named(vec![(DefinitionKind::Monster, kind.id.to_string())]);
    for mut definition in named.into_iter().rev() {
        for (part, reference) in definition.references() {
            match reference {
                Reference::Keyword(Keyword::Call(call)) => {
                    calls.push((*call, matches!(part, Aspect::Calls | Aspect::AbilityCall)));
                }
                Reference::Keyword(Keyword::Flavour(flavour)) => flavours.push(*flavour),
                _ => {}
            }
        }
        let price = match &definition {
            Definition::Call(it) => it.deals.map(Price::Call),
            Definition::Status(it) => it.then,
            Definition::MonsterAbility(it) => {
                replies.extend((!it.ability.answers.is_empty()).then_some(it.ability.reply));
                it.ability.price
            }
            _ => None,
        };
        if let Some(Price::Call(call)) = price {
            calls.push((call, false));
        }
        let meaning = match &definition {
            Definition::Monster(_) => continue,
            Definition::Flavour(it) => format!("{FLAVOUR} {}", it.text),
            _ => gist(catalogue, &definition),
        };
        clubs_own.push((definition.name().to_owned(), meaning));
    }
    let (theirs, others): (Vec<_>, Vec<_>) = (BaseCall::ALL.iter().copied())
        .filter(|&call| calls.iter().any(|it| it.0 == call))
        .partition(|&call| calls.contains(&(call, true)));
    let explained = |warning| {
        move |call: BaseCall| {
            (
                call.word().into(),
                format!("{warning}{}", call_meaning(call, rules)),
            )
        }
    };
    let flavours = Flavour::ALL.iter().filter(|it| flavours.contains(it));
    let replies = Reply::ALL.iter().filter(|it| replies.contains(it));
    (theirs.into_iter().map(explained("")))
        .chain(clubs_own)
        .chain(
            others
                .into_iter()
                .map(explained("Not yours to call by itself. ")),
        )
        .chain(flavours.map(|it| (it.word().into(), FLAVOUR.into())))
        .chain(replies.map(|&it| (it.word().into(), reply_meaning(it).into())))
        .collect()
}
