//! Skills, the weekly desk and the route planner. The rules' worked examples are scenario files.

mod club;
mod desk;
mod exhaustive;
mod random;
mod routes;
mod starter_routes;
