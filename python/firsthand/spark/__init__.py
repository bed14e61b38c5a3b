"""Firsthand on Apache Spark, for archives that outgrow one machine. Install `firsthand[spark]` on every executor.

Spark shares out the work and retries it; the Rust core does the analysis. Each stage writes Parquet that the next one
reads, so a lost executor costs only the tasks that it was running or had shuffled.
"""

try:
    from ._job import run
except ModuleNotFoundError as missing:
    missing.add_note('The Spark job needs an extra: pip install "firsthand[spark]"')
    raise

__all__ = ["run"]
