//! Passing things between phones: referee to referee, and to and from players.

mod arrival;
mod changes;
mod clocks;
mod code;
mod downtime;
mod for_me;
mod handouts;
mod hub;
mod intake;
mod invitations;
mod link;
mod live;
mod meeting;
mod newcomer;
mod page;
mod player;
mod post;
mod receive;
mod request;
mod requests;
mod review;
mod scanner;
mod sending;
mod sharing;
mod slips;
mod taking_in;
mod verdicts;
mod ways_in;

pub use code::Code;
pub use for_me::announcement;
pub use receive::{Invited, OpenPost};
pub use scanner::{Heard, Viewfinder};
pub use sending::SendButtons;
pub use sharing::SharingProvider;
pub use slips::Slips;
use yew::prelude::*;

use crate::routes::ShareRoute;
use crate::store::use_campaign_if_any;

#[derive(Properties, PartialEq)]
pub struct ShareScreenProps {
    pub route: ShareRoute,
}

#[component]
pub fn ShareScreen(ShareScreenProps { route }: &ShareScreenProps) -> Html {
    let store = use_campaign_if_any();
    match *route {
        ShareRoute::AppAddress => html! { <handouts::AppAddress /> },
        ShareRoute::Live => html! { <live::LiveExchange /> },
        ShareRoute::Receive => html! { <receive::Receive /> },
        _ if store.is_none() => html! { <receive::Receive /> },
        ShareRoute::Clocks => html! { <clocks::Clocks /> },
        ShareRoute::Link => html! { <link::LinkScreen /> },
        ShareRoute::Review => html! { <review::Review /> },
        _ if store.is_some_and(|it| it.is_a_players()) => html! { <player::MyReferee /> },
        ShareRoute::Requests => html! { <requests::Requests /> },
        ShareRoute::ClubFile => html! { <handouts::ClubFileOffer /> },
        ShareRoute::Post => html! { <post::WeeklyPost /> },
        ShareRoute::Invitations => html! { <invitations::Invitations /> },
        ShareRoute::Invitation { who } => {
            html! { <invitations::OneInvitation key={who.0} {who} /> }
        }
        ShareRoute::Verdict { request } => html! { <handouts::VerdictOffer {request} /> },
        ShareRoute::Cards => html! { <handouts::Cards /> },
        ShareRoute::Card { who } => html! { <handouts::CardOffer key={who.0} {who} /> },
        ShareRoute::Hub | ShareRoute::MyReferee => html! { <hub::Hub /> },
    }
}
