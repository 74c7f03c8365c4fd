//! What the referees tell everyone.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AnnouncementProps {
    /// Empty if there is none.
    pub text: AttrValue,
}

#[component]
pub fn Announcement(AnnouncementProps { text }: &AnnouncementProps) -> Html {
    html! {
        if !text.is_empty() {
            <p class="card announcement as-typed"><small>{ "From the referees" }</small>{ text }</p>
        }
    }
}
