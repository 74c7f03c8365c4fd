//! Props that many components share.

use rules_core::aon::CharacterId;
use yew::prelude::*;

/// For a component about one character of the open campaign.
#[derive(Properties, PartialEq)]
pub struct WhoProps {
    pub who: CharacterId,
}
