//! People on a laptop: a table that sorts by any column.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::skills::words;
use rules_core::names::reading_order;
use yew::prelude::*;

use crate::routes::PeopleRoute;
use crate::store::use_campaign;
use crate::widgets::Link;

const COLUMNS: [&str; 5] = ["Character", "Player", "Skills", "Hits", "State"];

#[derive(Properties, PartialEq)]
pub struct PeopleTableProps {
    pub people: Vec<CharacterId>,
}

#[component]
pub fn PeopleTable(PeopleTableProps { people }: &PeopleTableProps) -> Html {
    let store = use_campaign();
    let order = use_state(|| (0, false));
    let (by, is_descending) = *order;
    let mut rows: Vec<_> = (people.iter())
        .filter_map(|&who| Some((who, cells(&store, who)?)))
        .collect();
    rows.sort_by_cached_key(|(_, it)| reading_order(&it[by]));
    if is_descending {
        rows.reverse();
    }
    let heading = |(column, name): (usize, &'static str)| {
        let (order, way) = (
            order.setter(),
            if is_descending {
                "descending"
            } else {
                "ascending"
            },
        );
        let onclick = move |_| order.set((column, column == by && !is_descending));
        html! {
            <th aria-sort={(column == by).then_some(way)}>
                <button type="button" class="quiet" {onclick}>{ name }</button>
            </th>
        }
    };
    html! {
        <table class="people">
            <thead><tr>{ for COLUMNS.into_iter().enumerate().map(heading) }</tr></thead>
            <tbody>
                for (who, [name, rest @ ..]) in rows {
                    <tr key={who.0}>
                        <th scope="row"><Link to={PeopleRoute::Person { who }}>{ name }</Link></th>
                        for cell in rest {
                            <td>{ cell }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn cells(campaign: &Campaign, who: CharacterId) -> Option<[String; 5]> {
    let (them, profile) = (campaign.character(who)?, campaign.profile_of(who));
    let skills: Vec<_> = them.skill_set.skills().cloned().collect();
    let state = if campaign.is_dead(who) {
        "Dead"
    } else if them.retired {
        "Retired"
    } else if them.skill_set.breaches.is_empty() {
        "In play"
    } else {
        "Stricture broken"
    };
    Some([
        campaign.name_of(who).into(),
        them.player.clone(),
        words::names(&campaign.catalogue, &skills, "and"),
        format!("{} body, {} armour", profile.body_max, profile.armour_max),
        state.into(),
    ])
}
