//! Players' requests: scanning a queue of phones or a chat, and judging what they ask.

use rules_core::aon::campaign::SkillFact;
use rules_core::aon::{RequestId, words};
use rules_core::exchange::{Intake, Request, Wish, requests};
use rules_core::limits::checked_note;
use yew::prelude::*;

use super::intake::WaysIn;
use super::player::verdict;
use super::{card_of, screen, visit};
use crate::route::Route;
use crate::screens::desk::queued_swap;
use crate::store::Aon;
use crate::widgets::{
    alert, button, counted, edit, form, link, notice, row_words, rows, section, submit, tag, text,
    text_field,
};

#[derive(Properties, PartialEq)]
pub struct DeskProps {
    pub store: Aon,
}

#[derive(Clone, Default)]
struct Waiver {
    request: Option<RequestId>,
    note: String,
    error: Option<String>,
}

#[component]
pub fn Desk(DeskProps { store }: &DeskProps) -> Html {
    let waiver = use_state(Waiver::default);
    let all = use_memo(store.revision(), |_| requests(&store.book()));
    use_effect_with((), |()| {
        || visit::change(|visit| (visit.intake, visit.unread) = (None, None))
    });
    let (mut waiting, mut judged) = (Vec::new(), Vec::new());
    let mut legal = 0;
    for request in all.iter() {
        if let Some(swap) = request.first_swap(store) {
            legal += usize::from(store.check_swap(request.who, swap).is_legal());
            waiting.push(queued_swap(store, request.who, swap));
            continue;
        }
        match store.desk.answer_to(request.id) {
            Some(accepted) => judged.insert(0, judged_row(store, request, accepted)),
            None => {
                legal += usize::from(request.objections(store).is_empty());
                waiting.push(waiting_card(store, request, &waiver));
            }
        }
    }
    if legal > 1 {
        waiting.push(button(
            "Accept all that are legal",
            "wide",
            store.on(accept_all_legal),
        ));
    }
    let visit = visit::get();
    let ways_in = html! {
        <WaysIn store={store.clone()} folded={!waiting.is_empty()}
            scan_label="Scan phones" paste_label="Or paste a whole chat" />
    };
    let told = visit
        .intake
        .map(|intake| notice(&intake_words(&intake), Vec::new()));
    let unread = visit.unread.map(|words| alert(&words, Vec::new()));
    let lists = [
        ("Waiting", waiting),
        (
            "Judged",
            Vec::from_iter((!judged.is_empty()).then(|| rows(judged))),
        ),
    ];
    let lists = lists.map(|(title, list)| (!list.is_empty()).then(|| section(title, list)));
    let [waiting, judged] = lists.map(Option::unwrap_or_default);
    let collect = tag(
        "div",
        "stack",
        vec![
            told.unwrap_or_default(),
            unread.unwrap_or_default(),
            ways_in,
        ],
    );
    let columns = tag(
        "div",
        "columns",
        vec![collect, tag("div", "stack", vec![waiting, judged])],
    );
    screen("Players' requests", Route::Week, vec![columns])
}

fn intake_words(intake: &Intake) -> String {
    let mut words = match intake.new.as_slice() {
        [] => "No new requests.".into(),
        [name] => format!("Got {name}'s request."),
        all => format!("Got {} requests.", all.len()),
    };
    let left_out = [
        (intake.known, "seen before"),
        (intake.other_campaign, "for another campaign"),
        (intake.stale, "weeks old"),
        (intake.no_room, "left out until some are judged"),
    ];
    for (count, why) in left_out.into_iter().filter(|(count, _)| *count > 0) {
        words.push_str(&format!(" {} {why}.", counted(count, "was", "were")));
    }
    words
}

/// A request can give any name, so a known character goes by the campaign's.
fn name_in<'a>(store: &'a Aon, request: &'a Request) -> &'a str {
    store
        .character(request.who)
        .map_or(&request.name, |them| &them.name)
}

fn waiting_card(store: &Aon, request: &Request, waiver: &UseStateHandle<Waiver>) -> Html {
    let objections = request.objections(store);
    let mut parts = vec![
        text("h3", "", name_in(store, request)),
        text("p", "", &request.words(store)),
    ];
    if let Wish::Swap(swap) = &request.wish {
        let lasting = words::consequences(&store.catalogue, &store.check_swap(request.who, swap));
        let line = |(kind, what): &(&str, String)| text("p", "hint", &format!("{kind}: {what}"));
        parts.extend(lasting.iter().map(line));
    }
    parts.extend(
        objections
            .iter()
            .map(|objection| text("p", "error", &objection.words(store))),
    );
    let (id, asked) = (request.id, request.clone());
    let mut actions = vec![button(
        "Refuse",
        "",
        store.on(move |store| refuse(store, &asked)),
    )];
    let asked = request.clone();
    let on_accept = store.on(move |store| accept(store, &asked, ""));
    match (&request.wish, store.character(request.who)) {
        _ if objections.is_empty() => actions.push(button("Accept", "primary", on_accept)),
        (Wish::Join { .. }, _) => actions.push(button("Accept anyway", "", on_accept)),
        (Wish::Swap(_), Some(_)) if waiver.request == Some(id) => {
            parts.push(waiver_form(store, request, waiver));
        }
        (Wish::Swap(_), Some(_)) => {
            let open = move |it: &mut Waiver, _| {
                *it = Waiver {
                    request: Some(id),
                    ..Waiver::default()
                }
            };
            actions.push(button("Waive", "", edit(waiver, open)));
        }
        _ => {}
    }
    parts.push(tag("div", "actions", actions));
    html! { <article key={id.0} class="card stack request">{ for parts }</article> }
}

fn waiver_form(store: &Aon, request: &Request, waiver: &UseStateHandle<Waiver>) -> Html {
    let (store, request) = (store.clone(), request.clone());
    let on_submit = edit(waiver, move |waiver, ()| {
        match checked_note(waiver.note.trim()) {
            Ok("") => waiver.error = Some("A waiver needs a note.".into()),
            Ok(note) => accept(&store, &request, note),
            Err(limit) => waiver.error = Some(limit.to_string()),
        }
    });
    let on_note = edit(waiver, |waiver, note| waiver.note = note);
    let field = text_field(
        "Why it is allowed",
        &waiver.note,
        waiver.error.as_deref(),
        on_note,
    );
    form(on_submit, vec![field, submit("Accept with this note")])
}

fn accept(store: &Aon, request: &Request, note: &str) {
    let happened = format!("Accepted for {}.", name_in(store, request));
    store.tell(request.accepted(&store.latest(), note), happened);
}

fn refuse(store: &Aon, request: &Request) {
    let happened = format!("Refused for {}.", name_in(store, request));
    store.tell(request.refused(&store.latest()), happened);
}

/// One at a time, since each may change what is legal next.
fn accept_all_legal(store: &Aon) {
    let (mut ids, mut count) = (Vec::new(), 0);
    let all = requests(&store.book());
    for request in all {
        let campaign = store.latest();
        if campaign.desk.answer_to(request.id).is_none() && request.objections(&campaign).is_empty()
        {
            ids.extend(store.record(request.accepted(&campaign, "")).ids);
            count += 1;
        }
        let campaign = store.latest();
        let first = request.first_swap(&campaign);
        if let Some(fact @ SkillFact::Accept(_)) =
            first.map(|it| campaign.judge_swap(request.who, it))
        {
            ids.extend(store.record(vec![fact.into()]).ids);
            count += 1;
        }
    }
    store.offer_undo(
        format!("Accepted {}.", counted(count, "request", "requests")),
        ids,
    );
}

fn judged_row(store: &Aon, request: &Request, accepted: bool) -> Html {
    let words = row_words(name_in(store, request), &request.words(store));
    let card = link("Card", "button", &card_of(request.who));
    tag("li", "row wraps", vec![words, verdict(accepted), card])
}
