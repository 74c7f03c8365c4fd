//! The notices that keep a club going: a phone that is nearly full, and last season's late records.

use rules_core::exchange::seasons::{Lateness, Room};
use yew::prelude::*;

use crate::routes::{Route, SeasonRoute, SettingsRoute};
use crate::store::use_campaign;
use crate::widgets::aon::way_on_link;
use crate::widgets::{Link, Notice};

#[derive(Properties, PartialEq)]
pub struct GoingOnProps {
    pub route: Route,
}

/// Both take a look through storage, so they wait for a pause. Room can wait for the session to end.
#[component]
pub fn GoingOn(GoingOnProps { route }: &GoingOnProps) -> Html {
    let (store, is_put_off) = (use_campaign(), use_state(|| false));
    let is_there = matches!(
        route,
        Route::Seasons(_) | Route::Settings(SettingsRoute::Data)
    );
    use_effect_with(store.pauses(), {
        let store = store.clone();
        move |&pauses| {
            let latest = (pauses > 0).then(|| store.book().latest_season());
            latest.into_iter().for_each(|it| store.phone().go_on_to(it));
        }
    });
    let looks = store.pauses() > 0 && !is_there;
    let found = use_memo(
        (store.pauses(), looks, store.session.is_on()),
        |&(_, looks, is_on)| {
            let book = store.book();
            let late = looks.then(|| Lateness::of(&book).notice());
            let room = (looks && !is_on).then(|| Room::warning(&book));
            (late.flatten(), room.flatten())
        },
    );
    html! {
        <div>
            if let Some(words) = found.0.clone() {
                <Notice {words}><Link class="button" to={SeasonRoute::Late}>{ "Look at them" }</Link></Notice>
            } else if let Some((words, way_on)) = found.1.clone().filter(|_| !*is_put_off) {
                <Notice {words}>
                    { way_on_link(way_on) }
                    <button type="button" class="quiet" onclick={move |_| is_put_off.set(true)}>{ "Later" }</button>
                </Notice>
            }
        </div>
    }
}
