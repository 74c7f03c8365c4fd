//! A referee's Club tab.

use rules_core::aon::keys::{ToTell, invitations_in_all};
use rules_core::aon::stored::Build;
use rules_core::phrases::counted;
use yew::prelude::*;

use crate::routes::{
    AdventureRoute, CatalogueRoute, ChronicleRoute, ClubRoute, FieldRoute, PrintRoute, SafetyRoute,
    SeasonRoute, ShareRoute,
};
use crate::store::use_campaign;
use crate::widgets::{Dock, Heading, Link, Notice, RowLink};

#[component]
pub fn RefereesClub() -> Html {
    let store = use_campaign();
    let catalogue = match Build::all_at_fault(store.skill_setting()).len() {
        0 => "Skills, builds, monsters, calls and items".into(),
        count => format!("{} mending", counted(count, "build needs", "builds need")),
    };
    html! {
        <div class="stack">
            <Heading title="Club" />
            if let Some(words) = ToTell::reminder(&store) {
                <Notice {words}><Link class="button" to={ShareRoute::LostPhone}>{ "See who" }</Link></Notice>
            }
            <div class="columns">
                <ul class="rows">
                    <RowLink title="Referees" detail="Add one, or catch up with one"
                        to={ShareRoute::Referees} />
                    <RowLink title="Players" detail={invitations_in_all(&store)} to={ShareRoute::Players} />
                </ul>
                <ul class="rows">
                    <RowLink title="Adventures" detail="Write, rate, print and run a row of encounters"
                        to={AdventureRoute::List} />
                    <RowLink title="Catalogue" detail={catalogue}
                        to={CatalogueRoute::Browse} />
                    <RowLink title="Chronicle" detail="Sessions, weeks and the club's dead"
                        to={ChronicleRoute::Contents} />
                    if store.week > 1 || !store.season.earlier.is_empty() {
                        <RowLink title="Seasons" detail="The yearbook, a new season and handing over"
                            to={SeasonRoute::List} />
                    }
                    <RowLink title="House rules" detail="How your club plays" to={ClubRoute::HouseRules} />
                    <RowLink title="Safety page" detail="For when someone is really hurt" to={SafetyRoute::Page} />
                </ul>
            </div>
            <div class="actions">
                <Link class="button quiet" to={PrintRoute::Choose}>{ "Print" }</Link>
                <Link class="button quiet" to={ClubRoute::Spreadsheets}>{ "Spreadsheets" }</Link>
                <Link class="button quiet" to={FieldRoute::Log}>{ "Log" }</Link>
            </div>
            <Dock>
                <Link class="button primary" to={ShareRoute::Receive}>{ "Open a file or code" }</Link>
            </Dock>
        </div>
    }
}
