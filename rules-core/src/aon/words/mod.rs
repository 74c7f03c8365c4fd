//! Reasons, refusals and log lines, put into words.
