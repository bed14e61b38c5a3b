//! Bytes to articles. The only stage that opens inputs.
