//! The heading of the screens used in play.

use yew::prelude::*;

use crate::routes::{FieldRoute, href};
use crate::store::use_phone;
use crate::widgets::{Glyph, Heading, Icon, IconButton};

#[derive(Properties, PartialEq)]
pub struct HeadingInPlayProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub emblem: Html,
}

#[component]
pub fn HeadingInPlay(HeadingInPlayProps { title, emblem }: &HeadingInPlayProps) -> Html {
    let phone = use_phone();
    html! {
        <Heading {title} emblem={emblem.clone()}>
            <div class="chips">
                <a class="button icon-only" href={href(FieldRoute::Log)} aria-label="Log">
                    <Icon glyph={Glyph::Log} />
                </a>
                <IconButton glyph={Glyph::Lock} label="Rain lock"
                    onclick={move |_| phone.set_rain_locked(true)} />
            </div>
        </Heading>
    }
}
