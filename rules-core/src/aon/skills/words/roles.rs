//! Every word on a monster's card, explained for whoever plays it.

use super::mechanics::gist;
use crate::aon::combat::Rules;
use crate::aon::combat::words::{call_meaning, reply_meaning};
use crate::aon::skills::Catalogue;
use crate::aon::skills::references::Reference;
use crate::aon::stored::{
    BaseCall, Definition, DefinitionKind, Keyword, MonsterKind, Price, Reply,
};

/// Each call, reply, ability and status that it names, however indirectly, with what that means.
pub fn role_terms(
    catalogue: &Catalogue,
    kind: &MonsterKind,
    rules: &Rules,
) -> Vec<(String, String)> {
    let physique = &kind.physique;
    let mut calls = Vec::from_iter(physique.calls.is_empty().then_some(BaseCall::Mark));
    let mut replies = Vec::new();
    replies.extend((!physique.resists.is_empty()).then_some(Reply::Resist));
    replies.extend((!physique.immune.is_empty()).then_some(Reply::Negate));
    let mut clubs_own = Vec::new();
    let named = catalogue.with_all_named(vec![(DefinitionKind::Monster, kind.id.to_string())]);
    for mut definition in named.into_iter().rev() {
        for (_, reference) in definition.references() {
            if let Reference::Keyword(Keyword::Call(call)) = reference {
                calls.push(*call);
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
            calls.push(call);
        }
        let meaning = match &definition {
            Definition::Monster(_) => continue,
            Definition::Flavour(it) => format!("A flavour word, said before a call. {}", it.text),
            _ => gist(catalogue, &definition),
        };
        clubs_own.push((definition.name().to_owned(), meaning));
    }
    let calls = BaseCall::ALL.iter().filter(|it| calls.contains(it));
    let replies = Reply::ALL.iter().filter(|it| replies.contains(it));
    (calls.map(|&it| (it.word().into(), call_meaning(it, rules))))
        .chain(clubs_own)
        .chain(replies.map(|&it| (it.word().into(), reply_meaning(it).into())))
        .collect()
}
