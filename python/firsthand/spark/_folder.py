"""Where the job writes."""

from dataclasses import dataclass

from pyspark.sql import DataFrame


@dataclass(frozen=True)
class Folder:
    """A folder of Parquet tables, on any file system that Spark knows. Nothing in it is ever overwritten."""

    path: str

    def save(self, name: str, table: DataFrame) -> DataFrame:
        """Writes a table and reads it back, so that what follows never works it out again."""
        table.write.mode("errorifexists").parquet(f"{self.path}/{name}")
        return table.sparkSession.read.schema(table.schema).parquet(f"{self.path}/{name}")
