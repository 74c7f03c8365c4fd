//! The ways in (camera, photo, file and pasted text), and where each kind of thing then goes.

use std::rc::Rc;

use rules_core::aon::campaign::Campaign;
use rules_core::exchange::{Handout, Message, Reading, Request, read_text, receive_requests};
use rules_core::journal::JournalId;
use rules_core::time::Span;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::arrival::Arrival;
use super::scanner::{Heard, Viewfinder};
use super::{live, visit};
use crate::platform::{files, page};
use crate::route::Route;
use crate::store::{Aon, phone};
use crate::widgets::exchange::share;
use crate::widgets::{alert, button, counted, edit, file_button, form, tag, text, text_area};

#[derive(Properties, PartialEq)]
pub struct WaysInProps {
    pub store: Option<Aon>,
    pub scan_label: &'static str,
    pub paste_label: &'static str,
    #[prop_or_default]
    pub scanning: bool,
    /// Puts file and paste out of the way of what follows.
    #[prop_or_default]
    pub folded: bool,
}

#[derive(Clone, Default)]
struct Ways {
    scanning: bool,
    pasted: String,
    problem: Option<String>,
}

#[component]
pub fn WaysIn(props: &WaysInProps) -> Html {
    let ways = use_state(|| Ways {
        scanning: props.scanning,
        ..Ways::default()
    });
    let store = props.store.clone();
    let on_text = edit(&ways, move |ways, text: Result<String, String>| {
        ways.problem = text.and_then(|text| take_text(store.as_ref(), &text)).err();
        if ways.problem.is_none() {
            ways.pasted.clear();
        }
    });
    let store = props.store.clone();
    let on_heard = edit(&ways, move |ways, (message, ahead): Heard| {
        ways.problem = take(store.as_ref(), vec![message], ahead).err();
    });
    let pasted = ways.pasted.clone();
    let on_read = on_text.reform(move |()| Ok(pasted.clone()));
    let on_file = Callback::from(move |file: File| {
        let on_text = on_text.clone();
        spawn_local(async move { on_text.emit(files::read_text(&file).await) });
    });
    let switch = edit(&ways, |ways, _| ways.scanning = !ways.scanning);
    let (label, class) = if ways.scanning {
        ("Stop the camera", "")
    } else {
        (props.scan_label, "primary")
    };
    let on_paste = edit(&ways, |ways, text| ways.pasted = text);
    let paste = vec![
        text_area(props.paste_label, &ways.pasted, None, on_paste),
        html! { <button type="submit">{ "Read the text" }</button> },
    ];
    let problem = ways.problem.as_ref().map(|words| alert(words, Vec::new()));
    let others = tag(
        "div",
        "stack",
        vec![
            file_button("Open a file", "", on_file),
            form(on_read, paste),
        ],
    );
    let fold = |others| {
        tag(
            "details",
            "",
            vec![text("summary", "", "Paste or open a file"), others],
        )
    };
    let parts = vec![
        button(label, class, switch),
        html! { <Viewfinder camera={ways.scanning} {on_heard} /> },
        problem.unwrap_or_default(),
        if props.folded { fold(others) } else { others },
    ];
    tag("div", "stack", parts)
}

fn take_text(store: Option<&Aon>, text: &str) -> Result<(), String> {
    let mut unread = None;
    match read_text(text).map_err(|refusal| refusal.to_string())? {
        Reading::Backup(header) => look_over(vec![Arrival::of_backup(&header, text)?]),
        Reading::Stored(storage) => look_over(Arrival::all_in(&storage, &mut unread)?),
        Reading::Codes(messages, refusals) => {
            take(store, messages, None)?;
            let count = counted(refusals.len(), "code", "codes");
            unread = refusals
                .first()
                .map(|why| format!("{count} could not be read. {why}"));
        }
    }
    visit::change(|visit| visit.unread = unread);
    Ok(())
}

/// A chat holds everyone's codes. A referee is there for the requests, and a player for what was
/// last handed to them.
pub fn take(
    store: Option<&Aon>,
    messages: Vec<Message>,
    ahead: Option<Span>,
) -> Result<(), String> {
    let (mut requests, mut handouts, mut arrivals) = (Vec::new(), Vec::new(), Vec::new());
    let mut turn = None;
    for message in messages {
        match message {
            Message::Turn(said, parcel) => turn = Some((said, parcel)),
            Message::Entries(sender, parcel) => {
                arrivals.push(Arrival::Entries(Some(sender), parcel))
            }
            Message::Handout(handout) => handouts.push(handout),
            Message::Requests(asked) => requests.extend(asked),
        }
    }
    let player = store.and_then(|store| store.player);
    arrivals.extend(
        Handout::latest(handouts, player)
            .into_iter()
            .map(Arrival::Handout),
    );
    let desk = desk_for(store, &requests)
        .filter(|_| !store.is_some_and(|it| it.is_a_players()) || arrivals.is_empty());
    if let Some(desk) = desk {
        let intake = visit::with_book(store, desk, |book| receive_requests(book, &requests));
        phone::switch_to(desk);
        visit::change(|visit| (visit.intake, visit.unread) = (Some(intake), None));
        share("requests").go();
    } else if let Some((turn, parcel)) = turn {
        live::hear(store, turn, parcel, ahead);
    } else if arrivals.is_empty() {
        return Err(
            "That is a player's request. It is for a phone that holds the campaign.".into(),
        );
    } else {
        look_over(arrivals);
    }
    Ok(())
}

/// The open campaign if this phone referees it, or else the one that the requests name.
fn desk_for(store: Option<&Aon>, requests: &[Request]) -> Option<JournalId> {
    let open = store.filter(|store| !store.is_a_players()).map(Aon::id);
    let journals = phone::journals::<Campaign>();
    let is_here = |club: &JournalId| journals.iter().any(|(id, _)| id == club);
    let named = requests
        .iter()
        .filter_map(|request| request.club)
        .find(is_here);
    open.or(named).filter(|_| !requests.is_empty())
}

fn look_over(arrivals: Vec<Arrival>) {
    visit::change(|visit| visit.arrivals = arrivals.into_iter().map(Rc::new).collect());
    if Route::current() != Route::Join {
        share("receive").go();
    }
    page::start_at_top();
}
