//! What is the phone's own: its games, its settings and its storage.

mod data;
mod more;
mod new_game;
mod print_menu;
mod welcome;

pub use data::DataScreen;
pub use more::More;
pub use new_game::{NewCampaign, NewPlayer};
pub use print_menu::PrintMenu;
pub use welcome::Welcome;
