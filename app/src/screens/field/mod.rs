//! The screens used in play: the referee's board and its pages, a player's own state, and the log.

mod battleboard;
mod board;
mod clocks;
mod corrections;
mod crew;
mod earlier;
mod encounter;
mod ending;
mod fight;
mod first_steps;
mod heading;
mod kit;
mod log;
mod loot;
mod me;
mod monsters;
mod outcomes;
mod pad_drawer;
mod party;
mod reports;
mod tiles;
mod under_pad;

use yew::prelude::*;

use crate::routes::FieldRoute;

#[derive(Properties, PartialEq)]
pub struct FieldScreenProps {
    pub route: FieldRoute,
}

#[component]
pub fn FieldScreen(FieldScreenProps { route }: &FieldScreenProps) -> Html {
    match *route {
        FieldRoute::Board => html! { <board::Board /> },
        FieldRoute::Party => html! { <party::Party /> },
        FieldRoute::Monsters => html! { <monsters::Monsters /> },
        FieldRoute::EndFightEarlier => html! { <earlier::EndFightEarlier /> },
        FieldRoute::EndSession => html! { <ending::Ending /> },
        FieldRoute::Correct { who } => html! { <corrections::Corrections {who} /> },
        FieldRoute::Battleboard => html! { <battleboard::BattleboardScreen /> },
        FieldRoute::Encounter => html! { <encounter::Brief /> },
        FieldRoute::Loot => html! { <loot::LootScreen /> },
        FieldRoute::Kit { who } => html! { <kit::Kit {who} /> },
        FieldRoute::MyReport => html! { <reports::MyReport /> },
        FieldRoute::Me => html! { <me::Me /> },
        FieldRoute::Log => html! { <log::CampaignLog who={None} /> },
        FieldRoute::LogOf { who } => html! { <log::CampaignLog {who} /> },
    }
}
