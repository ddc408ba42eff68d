"""Learn one lexicon from JSON Lines on a Spark cluster.

    spark-submit spark_learn.py 'hdfs:///corpus/*.jsonl.gz' verbs.db --by genre

Each partition is piped through `verbarium learn`, and the driver merges the results.
Options that this job does not know go to `learn`.
"""

import argparse
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path

from pyspark import SparkFiles, StorageLevel
from pyspark.sql import Row, SparkSession, Window, functions

INCOMPLETE = 3  # The exit status of a run that could not read some records.


def learn(binary: str, options: list[str], rows: Iterable[Row]) -> Iterator[tuple[int, bytes]]:
    """Give a partition's exit status and lexicon, unless it is empty."""
    rows = iter(rows)
    if (first := next(rows, None)) is None:
        return
    with tempfile.TemporaryDirectory() as folder:
        lexicon = Path(folder, "part.db")
        command = [SparkFiles.get(binary), "learn", "-", "--input-format", "jsonl"]
        command += ["--part", "--threads", "1", "--output", str(lexicon), *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            assert process.stdin is not None
            for row in chain([first], rows):
                if row.id is None:
                    raise ValueError(f"each line must be a record with an id: {row.value[:80]}")
                process.stdin.write(f"{row.value}\n".encode())
        if process.returncode not in (0, INCOMPLETE):
            raise subprocess.CalledProcessError(process.returncode, command)
        yield process.returncode, lexicon.read_bytes()


def flaw_of(lexicon: Path) -> str | None:
    """Find what is no fault in a part, but is one in the whole."""
    with closing(sqlite3.connect(lexicon)) as db:
        if db.execute("SELECT documents FROM about").fetchone() == (0,):
            return "no record has a text that passes --where"
        unknown = "SELECT field FROM group_values GROUP BY field HAVING count(value) = 0"
        if field := db.execute(unknown).fetchone():
            return f"no record has a value for --by {field[0]}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("input", help="JSON Lines, at any path or pattern that Spark can read")
    parser.add_argument("output", type=Path, help="the lexicon to write, on the driver")
    parser.add_argument("--binary", default=shutil.which("verbarium"), help="sent to each executor")
    parser.add_argument("--partitions", type=int, help="by default, one for each core")
    parser.add_argument("--text-field", default="text", help="the field that holds the text")
    job, options = parser.parse_known_args()
    options += ["--text-field", job.text_field]
    if job.binary is None:
        parser.error("verbarium is not on the PATH; give --binary")
    if job.output.exists():
        parser.error(f"{job.output} exists")

    spark = SparkSession.builder.appName("verbarium learn").getOrCreate()
    spark.sparkContext.addFile(job.binary)
    lines = spark.read.text(job.input).where(functions.col("value").rlike(r"\S"))
    records = lines.select(
        "value",
        functions.json_tuple("value", "id", job.text_field).alias("id", "text"),
        functions.input_file_name().alias("file"),
    ).withColumn("text", functions.xxhash64(functions.regexp_replace("text", r"\s", "")))
    # Records with one text must meet in one partition, since `merge` refuses parts that overlap.
    records = records.repartition(job.partitions or spark.sparkContext.defaultParallelism, "text")
    # The records of one file all count, but not their copies in another.
    first_file = functions.min("file").over(Window.partitionBy("text", "value"))
    records = records.withColumn("first_file", first_file).where("file = first_file")
    parts = records.rdd.mapPartitions(partial(learn, Path(job.binary).name, options))
    # Counting runs the partitions side by side; fetching them one at a time spares the driver.
    parts.persist(StorageLevel.DISK_ONLY).count()

    status = 0
    with tempfile.TemporaryDirectory(dir=job.output.parent) as folder:
        for number, (part_status, lexicon) in enumerate(parts.toLocalIterator()):
            Path(folder, f"{number}.db").write_bytes(lexicon)
            status = max(status, part_status)
        whole = Path(folder, "whole.db")
        command = [job.binary, "merge", *sorted(Path(folder).iterdir()), "-o", whole]
        if failure := subprocess.run(command, check=False).returncode:
            return failure
        if flaw := flaw_of(whole):
            print(f"error: {flaw}", file=sys.stderr)
            return 1
        whole.rename(job.output)
    return status


if __name__ == "__main__":
    sys.exit(main())
