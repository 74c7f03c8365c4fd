//! What surrounds every screen: the tabs, standing notices and the toast.

mod notices;
mod rain_lock;
mod tabs;
mod vigil;

use rules_core::aon::campaign::Campaign;
use rules_core::journal::{Game, JournalId};
use yew::prelude::*;

use crate::platform::page;
use crate::route::Route;
use crate::screens;
use crate::store::{Aon, phone, toast, use_store};
use crate::widgets::offline::UpdateOffer;
use crate::widgets::storage::{rebuild_progress, storage_notices};
use crate::widgets::{Icon, button, icon_button, tag, text};

crate::part!(CAMPAIGN, game: fn((JournalId, Route, u32)) -> Html = |(id, route, draw)| {
    html! { <OpenCampaign key={id.0} {id} {route} {draw} /> }
});

/// Waits for an open campaign's code, so that a launch draws once. `App` reports a failure.
pub async fn prepare() {
    if phone::open_campaign().is_some() {
        let _ = CAMPAIGN.load().await;
    }
}

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    let draws = use_mut_ref(|| 0_u32);
    use_memo((), |()| {
        phone::redraw_with(Callback::from(move |()| redraw.force_update()));
        page::listen("hashchange", Box::new(phone::redraw))
    });
    let route = Route::current();
    // What the phone holds is outside Yew, so each draw must reach the campaign's screens too.
    let draw = draws.replace_with(|draws| draws.wrapping_add(1));
    let screen = match phone::open_campaign() {
        Some(id) => CAMPAIGN.show((id, route, draw)),
        None => no_campaign(&route),
    };
    html! { <>{ screen }{ shown_toast() }</> }
}

#[derive(Properties, PartialEq)]
struct OpenCampaignProps {
    id: JournalId,
    route: Route,
    draw: u32,
}

#[component]
fn OpenCampaign(props: &OpenCampaignProps) -> Html {
    let store = use_store::<Campaign>(props.id);
    let rebuilding = rebuild_progress(&store);
    let route = match &props.route {
        Route::Home if store.player.is_some() => &Route::Me,
        Route::Home if store.is_a_players() => &Route::Share,
        Route::Home => &Route::Field,
        route => route,
    };
    let screen = if rebuilding.is_some() && store.book().held().is_empty() {
        Html::default()
    } else {
        screens::with_campaign(&store, route)
    };
    // Tabletop journals have their own notices.
    let standing = match route {
        Route::Tabletop | Route::TabletopAt { .. } => Vec::new(),
        _ => vec![
            storage_notices(&store),
            notices::wrong_clock(&store),
            notices::not_installed(&store),
        ],
    };
    let vigil = (rebuilding.is_none()).then(|| html! { <vigil::Vigil store={store.clone()} /> });
    let rain_lock = phone::is_rain_locked().then(|| {
        tag(
            "main",
            "rain-lock",
            vec![rain_lock::VIEW.show(store.clone())],
        )
    });
    let is_covered = rebuilding.is_some() || rain_lock.is_some();
    let notices = html! { <>{ vigil }{ tag("div", "stack", standing) }</> };
    let cover = is_covered.then(|| html! { <>{ rain_lock }{ rebuilding }</> });
    frame(Some(&store), route, notices, screen, cover)
}

fn no_campaign(route: &Route) -> Html {
    let route = match route {
        Route::Home => &Route::Welcome,
        route => route,
    };
    frame(
        None,
        route,
        Html::default(),
        screens::without_campaign(route),
        None,
    )
}

/// While there is a cover, nothing under it can be reached.
fn frame(
    store: Option<&Aon>,
    route: &Route,
    notices: Html,
    screen: Html,
    cover: Option<Html>,
) -> Html {
    let hold_back =
        phone::storage().trouble().is_some() || store.is_some_and(|it| it.clock_is_running());
    let covered = cover.is_some();
    html! {
        <>
            <div class="notices" inert={covered}>{ notices }<UpdateOffer {hold_back} /></div>
            <main id="main" tabindex="-1" inert={covered}>{ screen }</main>
            <tabs::Tabs route={route.clone()} role={tabs::Role::of(store)} {covered} />
            { cover }
        </>
    }
}

fn shown_toast() -> Html {
    let shown = toast::shown().map(|toast| {
        let action = toast
            .action
            .map(|(label, action)| button(label, "", action.reform(|_| toast::dismiss())));
        let dismiss = icon_button(Icon::Close, "Dismiss", (|_| toast::dismiss()).into());
        tag(
            "div",
            "toast",
            vec![
                text("p", "", &toast.text),
                action.unwrap_or_default(),
                dismiss,
            ],
        )
    });
    html! { <div class="toasts" role="status">{ shown }</div> }
}
