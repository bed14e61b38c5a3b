//! The flags that choose how a listing is printed, shared by every command that lists something.

use crate::report::listing::Layout;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct OutputArgs {
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,

    /// Print a JSON array that holds every field
    #[arg(long, help_heading = "Output")]
    pub(super) json: bool,
}

impl OutputArgs {
    /// Whether the listing is for a person to read.
    pub(super) fn is_table(self) -> bool {
        !self.csv && !self.json
    }
}

impl From<&OutputArgs> for Layout {
    fn from(output: &OutputArgs) -> Self {
        match output {
            OutputArgs { json: true, .. } => Layout::Json,
            OutputArgs { csv: true, .. } => Layout::Csv,
            _ => Layout::Table,
        }
    }
}
