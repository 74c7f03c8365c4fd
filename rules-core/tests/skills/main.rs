//! Skills, the weekly desk and the route planner. The rules' worked examples are scenario files.

mod browsing;
mod builds;
mod character_form;
mod closing;
mod club;
mod desk;
mod desk_controls;
mod exhaustive;
mod log;
mod offered_taps;
mod proposals;
mod random;
mod routes;
mod starter_routes;
mod undo_close;
mod weeks;
