//! Four tabletop systems, each standing alone.
