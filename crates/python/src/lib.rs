//! The native half of the Python package. It converts arguments and results, and nothing more.
//!
//! `jobs` turns a Python function's arguments into a workbench request. `extension` runs it on a
//! thread of its own, so that Python's can feed it text, show its progress and hear Ctrl-C.

#![cfg_attr(not(feature = "extension"), allow(dead_code))]

#[cfg(feature = "extension")]
mod extension;
mod failure;
mod jobs;
mod options;
