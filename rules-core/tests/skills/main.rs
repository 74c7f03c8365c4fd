//! Skills, the weekly desk and the route planner. The rules' worked examples are scenario files.

mod exhaustive;
mod random;
mod routes;
