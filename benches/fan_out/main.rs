//! How fast a message reaches a crowd.

fn main() {}
