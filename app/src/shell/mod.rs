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
        Some(id) => html! { <OpenCampaign key={id.0} {id} {route} {draw} /> },
        None => frame(None, &route),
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
    frame(Some(&store), &props.route)
}

fn frame(store: Option<&Aon>, route: &Route) -> Html {
    let rebuilding = store.and_then(rebuild_progress);
    let route = match (route, store) {
        (Route::Home, None) => &Route::Welcome,
        (Route::Home, Some(store)) if store.player.is_some() => &Route::Me,
        (Route::Home, Some(store)) if store.is_a_players() => &Route::Share,
        (Route::Home, Some(_)) => &Route::Field,
        _ => route,
    };
    let not_open_yet = rebuilding.is_some() && store.is_some_and(|it| it.book().held().is_empty());
    let screen = if not_open_yet {
        Html::default()
    } else {
        screens::view(store, route)
    };
    let hold_back =
        phone::keeper().trouble().is_some() || store.is_some_and(|it| it.clock_is_running());
    // Tabletop journals have their own notices.
    let aon = store.filter(|_| !matches!(route, Route::Tabletop | Route::TabletopAt { .. }));
    let standing = aon.map(|store| {
        [
            storage_notices(store),
            notices::wrong_clock(store),
            notices::not_installed(store),
        ]
    });
    let vigil = store.filter(|_| rebuilding.is_none()).map(|store| {
        html! { <vigil::Vigil store={store.clone()} /> }
    });
    let rain_lock = store.filter(|_| phone::is_rain_locked()).map(|store| {
        tag(
            "main",
            "rain-lock",
            vec![rain_lock::VIEW.show(store.clone())],
        )
    });
    let covered = rebuilding.is_some() || rain_lock.is_some();
    html! {
        <>
            <div class="notices" inert={covered}>
                { vigil }
                { tag("div", "stack", standing.map(Vec::from).unwrap_or_default()) }
                <UpdateOffer {hold_back} />
            </div>
            <main id="main" tabindex="-1" inert={covered}>{ screen }</main>
            <tabs::Tabs route={route.clone()} role={tabs::Role::of(store)} {covered} />
            { rain_lock }
            { rebuilding }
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
