//! What surrounds every screen: the tabs, standing notices and the toast.

mod tabs;

use rules_core::aon::campaign::Campaign;
use rules_core::journal::JournalId;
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
        (Route::Home, Some(_)) => &Route::Field,
        _ => route,
    };
    let not_open_yet = rebuilding.is_some() && store.is_some_and(|it| it.book().held().is_empty());
    let screen = if not_open_yet {
        Html::default()
    } else {
        screens::view(store, route)
    };
    let hold_back = phone::keeper().trouble().is_some() || store.is_some_and(|it| in_play(it));
    // Tabletop journals have their own notices.
    let notices = store.filter(|_| !matches!(route, Route::Tabletop | Route::TabletopAt { .. }));
    html! {
        <>
            <div class="notices">
                { notices.map(storage_notices) }
                <UpdateOffer {hold_back} />
            </div>
            <main id="main" tabindex="-1" inert={rebuilding.is_some()}>{ screen }</main>
            <tabs::Tabs route={route.clone()} role={tabs::Role::of(store)} />
            { rebuilding }
        </>
    }
}

fn in_play(campaign: &Campaign) -> bool {
    rules_core::journal::Game::clock_is_running(campaign)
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
