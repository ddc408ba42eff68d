"""Learn one lexicon from JSON Lines on a Spark cluster.

    spark-submit spark_learn.py 'hdfs:///corpus/*.jsonl.gz' verbs.db --by genre

Each partition is piped through `verbarium learn`, and the driver merges the results.
Options that this job does not know go to `learn`.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from pyspark import SparkFiles, StorageLevel
from pyspark.sql import Row, SparkSession, functions

INCOMPLETE = 3  # The exit status of a run that could not read some records.


def learn(binary: str, options: list[str], rows: Iterable[Row]) -> Iterator[tuple[int, bytes]]:
    """Give a partition's exit status and lexicon, unless it is empty."""
    rows = iter(rows)
    if (first := next(rows, None)) is None:
        return
    with tempfile.TemporaryDirectory() as folder:
        lexicon = Path(folder, "part.db")
        command = [SparkFiles.get(binary), "learn", "-", "--input-format", "jsonl"]
        command += ["--threads", "1", "--output", str(lexicon), *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            assert process.stdin is not None
            for row in chain([first], rows):
                if row.id is None:
                    raise ValueError(f"each line must be a record with an id: {row.value[:80]}")
                process.stdin.write(f"{row.value}\n".encode())
        if process.returncode not in (0, INCOMPLETE):
            raise subprocess.CalledProcessError(process.returncode, command)
        yield process.returncode, lexicon.read_bytes()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("input", help="JSON Lines, at any path or pattern that Spark can read")
    parser.add_argument("output", type=Path, help="the lexicon to write, on the driver")
    parser.add_argument("--binary", default=shutil.which("verbarium"), help="sent to each executor")
    parser.add_argument("--partitions", type=int, help="by default, one for each core")
    job, options = parser.parse_known_args()
    if job.binary is None:
        parser.error("verbarium is not on the PATH; give --binary")
    if job.output.exists():
        parser.error(f"{job.output} exists")

    spark = SparkSession.builder.appName("verbarium learn").getOrCreate()
    spark.sparkContext.addFile(job.binary)
    lines = spark.read.text(job.input).where(functions.col("value").rlike(r"\S"))
    records = lines.withColumn("id", functions.get_json_object("value", "$.id"))
    # Copies of a document must meet in one partition, since `merge` refuses parts that overlap.
    records = records.repartition(job.partitions or spark.sparkContext.defaultParallelism, "id")
    parts = records.rdd.mapPartitions(partial(learn, Path(job.binary).name, options))
    # Counting runs the partitions side by side; fetching them one at a time spares the driver.
    parts.persist(StorageLevel.DISK_ONLY).count()

    status = 0
    with tempfile.TemporaryDirectory(dir=job.output.parent) as folder:
        for number, (part_status, lexicon) in enumerate(parts.toLocalIterator()):
            Path(folder, f"{number}.db").write_bytes(lexicon)
            status = max(status, part_status)
        merged = subprocess.run(
            [job.binary, "merge", *Path(folder).iterdir(), "-o", job.output], check=False
        )
    return merged.returncode or status


if __name__ == "__main__":
    sys.exit(main())
