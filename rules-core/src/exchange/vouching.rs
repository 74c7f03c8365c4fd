//! Whether what arrives came from a phone that holds the campaign.

use super::Turn;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::ClubFact;
use crate::aon::keys::{KeyFact, Proof, Tie};
use crate::journal::{Book, Entry, IdSet};
use crate::time::Span;

/// Long enough for a wrong clock, or for a turn that is sent as a message.
const TURN_LASTS: Span = Span::hours(12);

/// `header` is whatever else the message says that must not be forged.
pub(super) fn proof_of(book: &Book<Campaign>, header: &str, entries: &[Entry<Fact>]) -> Proof {
    let played = book.season_it_follows();
    played
        .as_ref()
        .unwrap_or(book)
        .state()
        .keys
        .prove(&text_of(header, entries))
}

/// A phone with none of the campaign has nothing to judge by, and nothing to lose. One
/// that has an earlier season judges by that, since the secret carries on.
pub(super) fn are_vouched_for(
    book: &Book<Campaign>,
    header: &str,
    entries: &[Entry<Fact>],
    proof: &Proof,
) -> bool {
    let played = book.season_it_follows();
    let book = played.as_ref().unwrap_or(book);
    let keys = book.state().keys;
    !keys.has_a_secret() && (book.held().is_empty() || book.loss().is_some())
        || keys.is_secret_among(entries)
        || !proof.is_empty() && keys.is_proved(&text_of(header, entries), proof)
}

/// Whether to answer it unasked. An answer gives the campaign away, so a phone that has lost its
/// secret must ask, and so must one that is shown an old turn, which anyone may have filmed.
pub(super) fn may_answer(book: &Book<Campaign>, turn: &Turn, entries: &[Entry<Fact>]) -> bool {
    let played = book.season_it_follows();
    let book = played.as_ref().unwrap_or(book);
    let is_recent = (book.now() - TURN_LASTS..book.now() + TURN_LASTS).contains(&turn.at);
    book.held().is_empty()
        || is_recent
            && book.state().keys.has_a_secret()
            && are_vouched_for(book, &turn.header(), entries, &turn.proof)
}

/// Those that are not taken from a stranger: new ones that would let someone in or shut them out,
/// and any that would replace one that this phone has.
pub(super) fn unsafe_among(book: &Book<Campaign>, entries: &[Entry<Fact>]) -> IdSet {
    let (keys, incoming) = (book.state().keys, book.sift(entries.to_vec()));
    let is_a_key = |it: &&Entry<Fact>| it.fact().is_some_and(|fact| keys.would_change(fact));
    let keys = incoming.entries.iter().filter(is_a_key);
    keys.chain(&incoming.differing).map(|it| it.id).collect()
}

/// A phone with no campaign follows any joining code. If a campaign then arrives by another road,
/// and is not the one that the link brought and knows nothing of it, it must not be sent there.
pub(super) fn outgrows_link(
    book: &Book<Campaign>,
    entries: &[Entry<Fact>],
    is_vouched_for: bool,
) -> bool {
    let campaign = book.state();
    let Tie::On(login) = Tie::of(book, &campaign) else {
        return false;
    };
    let new = || entries.iter().filter(|it| !book.held().contains(it.id));
    let founds = |it: &Entry<Fact>| {
        it.replaces.is_empty() && matches!(it.fact(), Some(Fact::Club(ClubFact::Name(_))))
    };
    let names_link = |it: &Entry<Fact>| match it.fact() {
        Some(Fact::Key(KeyFact::Logins(it))) => it.referees == login,
        _ => false,
    };
    let is_the_same = is_vouched_for && campaign.keys.has_a_secret();
    !is_the_same && new().any(founds) && !new().any(names_link)
}

fn text_of(header: &str, entries: &[Entry<Fact>]) -> String {
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by_cached_key(|entry| entry.id);
    let line = |entry: &Entry<Fact>| serde_json::to_string(entry).unwrap_or_default();
    let lines = entries.into_iter().map(line);
    [header.to_owned()].into_iter().chain(lines).collect()
}
