//! An earlier season, as a book to read.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::chronicle::Page;
use rules_core::aon::skills::words::names;
use rules_core::exchange::seasons::OldSeason;
use rules_core::names::search_finds;
use yew::prelude::*;

use super::yearbook::SaveYearbook;
use crate::routes::SeasonRoute;
use crate::store::{Aon, use_campaign, use_sharing};
use crate::widgets::aon::sharing::OpenFile;
use crate::widgets::aon::skill::emblem_worn_by;
use crate::widgets::aon::{Story, page_of_chronicle, row_of_chronicle};
use crate::widgets::{
    DeadEnd, Dock, Empty, Heading, Link, Notice, RowLink, SearchInput, Section, Terms,
};

#[derive(Properties, PartialEq)]
pub struct OldBookProps {
    pub season: u32,
    pub route: SeasonRoute,
}

#[component]
pub fn OldBook(&OldBookProps { season, route }: &OldBookProps) -> Html {
    let (store, sharing, query) = (use_campaign(), use_sharing(), use_state(String::new));
    let file =
        (sharing.opening.old_season()).filter(|it| it.journal == store.id().in_season(season));
    let read = use_memo(file.map(|it| it.entries.len()), |_| {
        let old = store.read(|book| OldSeason::read(book, season, file.map(|it| &*it.entries)))?;
        Some((old.chronicle.pages(&old.campaign), Rc::new(old)))
    });
    let Some(past) = store.season.past(season) else {
        return html! { <DeadEnd words="The club has had no such season." /> };
    };
    let Some((pages, old)) = &*read else {
        return html! {
            <div class="stack narrow">
                <Heading title={past.name.clone()} back={SeasonRoute::List} />
                <Empty words="This season is not on this phone. It opens from its file, and takes no room.">
                    <OpenFile label="Open its file" />
                </Empty>
            </div>
        };
    };
    let back = SeasonRoute::Book { season };
    let shown = match route {
        SeasonRoute::Yearbook { .. } => return html! { <SaveYearbook old={Some(old.into())} /> },
        SeasonRoute::Page { page, .. } => pages.get(page).map(|it| html! {
            <><Heading title={it.title.clone()} {back} />{ page_of_chronicle(&old.campaign.name, it) }</>
        }),
        SeasonRoute::Life { who, .. } => life(&store, old, who),
        _ => Some(contents(old, pages, &query)),
    };
    match shown {
        Some(shown) => html! { <div class="stack narrow chronicle-page">{ shown }</div> },
        None => html! { <DeadEnd words="That season has no such page." /> },
    }
}

fn contents(old: &OldSeason, pages: &[Page], query: &UseStateHandle<String>) -> Html {
    let (season, campaign, searching) = (old.id.season(), &old.campaign, query.setter());
    let rows = pages.iter().enumerate().filter_map(|(page, it)| {
        row_of_chronicle(it, query, SeasonRoute::Page { season, page }.into())
    });
    let people = [campaign.people(), campaign.retired()].concat().into_iter();
    let people = people.filter(|it| search_finds(query, &it.1.name)).map(|(who, them)| html! {
        <RowLink title={campaign.name_of(who).to_owned()} mark={emblem_worn_by(campaign, who)}
            detail={them.player.clone()} to={SeasonRoute::Life { season, who }} />
    });
    html! {
        <>
            <Heading title={old.name.clone()} back={SeasonRoute::List}>
                <Link class="button quiet" to={SeasonRoute::Yearbook { season }}>{ "Yearbook" }</Link>
            </Heading>
            { partial_notice(old) }
            <SearchInput label="Search this season" value={query.to_string()} onchange={move |it| searching.set(it)} />
            <Section title="Sessions and weeks"><ul class="rows">{ for rows }</ul></Section>
            <Section title="Characters"><ul class="rows">{ for people }</ul></Section>
        </>
    }
}

fn life(store: &Aon, old: &OldSeason, who: CharacterId) -> Option<Html> {
    let (campaign, them) = (&old.campaign, old.campaign.character(who)?);
    let skills = Vec::from_iter(them.skill_set.skills().cloned());
    let terms = [
        ("Player", them.player.clone()),
        (
            "Skills at its end",
            names(&campaign.catalogue, &skills, "and"),
        ),
        ("Notes", them.notes.clone()),
    ];
    let terms = terms
        .into_iter()
        .filter(|it| !it.1.is_empty())
        .map(|(name, words)| (name.into(), words));
    Some(html! {
        <>
            <Heading title={campaign.name_of(who).to_owned()} back={SeasonRoute::Book { season: old.id.season() }} />
            if store.character(who).is_none() {
                { partial_notice(old) }
            }
            <Terms terms={Vec::from_iter(terms)} />
            <Story moments={old.chronicle.life_of(who)} />
            if let Some(offer) = old.bringing(who, store) {
                <Dock><button type="button" class="primary" onclick={store.on_tap(offer.tap)}>{ offer.label }</button></Dock>
            }
        </>
    })
}

fn partial_notice(old: &OldSeason) -> Html {
    html! {
        if let Some(words) = old.warning.clone() {
            <Notice {words}><OpenFile label="Open their file" /></Notice>
        }
    }
}
