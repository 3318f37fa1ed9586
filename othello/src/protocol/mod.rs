//! The protocols that board programs speak to an engine.
