//! The page: notices above the screen, tabs below, and whatever covers them all.

use rules_core::aon::adventures::CrewPack;
use rules_core::aon::campaign::Campaign;
use rules_core::journal::Game;
use yew::prelude::*;

use super::alarms::Alarms;
use super::counts::CountsBar;
use super::going_on::GoingOn;
use super::link_line::{LinkLine, LinkNews};
use super::notices::{NoWakeLock, NotInstalled, WrongClock};
use super::pocket::Pocket;
use super::rain_lock::RainLock;
use super::tabs::{Role, Tabs};
use crate::platform::install::{self, Way};
use crate::platform::{page, wake_lock};
use crate::routes::{ClubRoute, FieldRoute, Route, SettingsRoute, ShareRoute, StartRoute};
use crate::screens::Screen;
use crate::store::{
    Aon, LiveLink, OpenPadProvider, Phone, use_campaign_if_any, use_open_pad, use_phone,
};
use crate::widgets::aon::HiddenByPad;
use crate::widgets::damage::{DisputeNotice, LossNotice};
use crate::widgets::offline::UpdateOffer;
use crate::widgets::storage::{NotSaved, RebuildProgress};
use crate::widgets::{Link, OverEveryScreen};

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub route: Route,
}

#[component]
pub fn Frame(FrameProps { route }: &FrameProps) -> Html {
    let (phone, store) = (use_phone(), use_campaign_if_any());
    let route = match route {
        Route::Home => first_screen(store.as_ref(), &phone),
        route => route.clone(),
    };
    let counts = store.map(|_| html! { <CountsBar route={route.clone()} covers_notices=true /> });
    html! {
        <OpenPadProvider route={route.clone()}>
            <ContextProvider<OverEveryScreen> context={OverEveryScreen(counts.unwrap_or_default())}>
                <Page {route} />
            </ContextProvider<OverEveryScreen>>
        </OpenPadProvider>
    }
}

#[component]
fn Page(FrameProps { route }: &FrameProps) -> Html {
    let (phone, store, route) = (use_phone(), use_campaign_if_any(), route.clone());
    let store = store.as_ref();
    let link = use_context::<LiveLink>().filter(LiveLink::is_in_use);
    let waiting_pad = use_open_pad().set_aside();
    let rebuilding = store.and_then(|store| store.book().progress().map(|it| it.percent));
    let is_unread = rebuilding.is_some() && store.is_some_and(|it| it.book().held().is_empty());
    let is_rain_locked = store.is_some() && phone.is_rain_locked();
    let covered = rebuilding.is_some() || is_rain_locked;
    let is_unsaved = phone.storage().trouble().is_some();
    use_effect_with(is_unsaved, |is_unsaved| {
        let listener = is_unsaved.then(page::ask_before_leaving);
        move || drop(listener)
    });
    let in_play =
        matches!(route, Route::Field(FieldRoute::Board | FieldRoute::Me)) || waiting_pad.is_some();
    let is_put_off = use_state(|| false);
    // Settings offers the update at any time.
    let offers_update = !*is_put_off
        && !is_unsaved
        && !store.is_some_and(|it| it.clock_is_running() || it.book().is_on_last_good_copy())
        && route != SettingsRoute::Settings.into();
    html! {
        <>
            if link.is_some() {
                <LinkLine />
            }
            <div class={classes!("notices", in_play.then_some("in-play"))} inert={covered}>
                if is_unsaved {
                    <NotSaved />
                }
                if let Some(store) = store {
                    <Pocket />
                    if rebuilding.is_none() {
                        <Alarms />
                    }
                    <div class="stack">
                        // The tabletop's journal has notices of its own.
                        if !matches!(route, Route::Tabletop(_)) {
                            <LossNotice<Campaign> {store} route={route.clone()} />
                            <DisputeNotice<Campaign> {store} />
                            <GoingOn route={route.clone()} />
                            <WrongClock />
                            if wake_lock::is_ineffective() {
                                <NoWakeLock />
                            }
                            if install::way() == Way::IphoneSteps {
                                <NotInstalled />
                            }
                        }
                    </div>
                }
                <div>
                    if let Some(to) = waiting_pad {
                        <Link class="button primary to-pad" {to}>{ "Back to the pad" }</Link>
                    }
                </div>
                if offers_update {
                    <UpdateOffer onlater={Callback::from(move |_| is_put_off.set(true))} />
                }
            </div>
            if link.is_some() && !covered {
                <LinkNews on_links_page={route == ShareRoute::Link.into()} />
            }
            <main id="main" tabindex="-1" inert={covered}>
                if !is_unread {
                    <Screen route={route.clone()} />
                }
            </main>
            <div class="page-foot" inert={covered}>
                if store.is_some() && !covered {
                    <HiddenByPad><CountsBar route={route.clone()} /></HiddenByPad>
                }
            </div>
            <Tabs {route} role={Role::of(store)} {covered} />
            if is_rain_locked {
                <main class="rain-lock"><RainLock /></main>
            }
            if let Some(percent) = rebuilding {
                <RebuildProgress {percent} />
            }
        </>
    }
}

fn first_screen(store: Option<&Aon>, phone: &Phone) -> Route {
    match store {
        None if CrewPack::is_kept_in(phone.storage()) => StartRoute::CrewPack.into(),
        None => StartRoute::Welcome.into(),
        Some(store) if store.player.is_some() => FieldRoute::Me.into(),
        Some(store) if store.is_a_players() => ClubRoute::Club.into(),
        Some(_) => FieldRoute::Board.into(),
    }
}
