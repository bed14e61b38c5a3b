"""Shares out a pile in blocks of bounded size, so that the articles of a story are in one block.

Each article starts as a cluster. In each round, clusters join the neighbour that pulls them most, as long as there is
room in it. The clusters are then packed into blocks, and the core finds the stories within each.
"""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as sql

from ._folder import Folder
from ._pairs import LEAST_LIKENESS, both_ways, exact_sum

MOST_ROUNDS = 25
# A pull is the weight between two clusters for each article of the smaller, up to this many: the parts of a story
# that runs for weeks touch only where they meet in time.
TOUCHING = 20
LEAST_PULL = LEAST_LIKENESS**2
# Blocks are packed in lanes, so that no task has to list them all.
BLOCKS_PER_LANE = 100
# From this likeness, two articles in different blocks show that a story was cut.
SAME_STORY = 0.35


def assign(articles: DataFrame, count: int, pairs: DataFrame, limit: int, work: Folder) -> DataFrame:
    """Each article's `key`, `id`, `block`, and the `size` of its cluster. A block has under twice `limit` articles."""
    members = articles.selectExpr("key", "id", "key as cluster", "1L as size")
    edges = pairs.selectExpr("a", "b", "1L as size_a", "1L as size_b", "likeness * likeness as weight")
    for number in range(MOST_ROUNDS):
        joins = work.save(f"joins-{number}", _joins(edges, limit))
        if joins.isEmpty():
            break
        members = _follow(members, joins, "cluster", "size")
        edges = work.save(f"edges-{number}", _contract(edges, joins))
    return _pack(members, limit, lanes=count // (limit * BLOCKS_PER_LANE) + 1)


def cuts(members: DataFrame, pairs: DataFrame, limit: int) -> DataFrame:
    """The stories that the limit has kept apart, both ways round, with the number of alike pairs between them."""
    pairs = both_ways(pairs.where(pairs.likeness >= SAME_STORY))
    for side in "ab":
        facts = (f"{name} as {name}_{side}" for name in ("block", "size", "story_id"))
        pairs = pairs.join(members.selectExpr(f"key as {side}", *facts), side)
    apart = pairs.where(f"block_a != block_b and size_a + size_b > {limit}")
    stories = apart.selectExpr("story_id_a as story_id", "story_id_b as other_story_id")
    return stories.groupBy(*stories.columns).agg(sql.count("*").alias("alike_pairs"))


def _joins(edges: DataFrame, limit: int) -> DataFrame:
    """For each cluster that changes in this round: its `old` name, its `new` one and its `new_size`."""
    edges = both_ways(edges).withColumn("pull", sql.expr(f"weight / least(size_a, size_b, {TOUCHING})"))
    edges = edges.where(f"size_a + size_b <= {limit} and pull >= {LEAST_PULL}")
    wishes = edges.groupBy("a").agg(sql.max(sql.struct("pull", "b", "size_a", "size_b")).alias("best"))
    wishes = wishes.select("a", "best.*")

    # A cluster that others want to join stays where it is, unless it is the higher of two that only want each other.
    wanted = wishes.groupBy(sql.col("b").alias("a")).agg(sql.count("*").alias("suitors"), sql.max("a").alias("suitor"))
    moves = wishes.join(wanted, "a", "left").where("suitors is null or (suitors = 1 and suitor = b and a > b)")
    queue = Window.partitionBy("b").orderBy(sql.desc("pull"), "a")
    moves = moves.withColumn("filled", sql.col("size_b") + sql.sum("size_a").over(queue)).where(f"filled <= {limit}")
    grown = moves.groupBy("b").agg(sql.collect_list("a").alias("guests"), sql.max("filled").alias("new_size"))
    return grown.selectExpr("explode(array_append(guests, b)) as old", "b as new", "new_size")


def _follow(table: DataFrame, joins: DataFrame, cluster: str, size: str) -> DataFrame:
    """Brings a column of clusters and the column of their sizes up to date."""
    joined = table.join(joins.withColumnRenamed("old", cluster), cluster, "left")
    changed = {cluster: sql.coalesce("new", cluster), size: sql.coalesce("new_size", size)}
    return joined.withColumns(changed).select(*table.columns)


def _contract(edges: DataFrame, joins: DataFrame) -> DataFrame:
    for side in "ab":
        edges = _follow(edges, joins, side, f"size_{side}")
    between = both_ways(edges).where("a < b")
    return between.groupBy("a", "b", "size_a", "size_b").agg(exact_sum(between.weight).cast("double").alias("weight"))


def _pack(members: DataFrame, limit: int, lanes: int) -> DataFrame:
    """A cluster goes to the block in which its first article falls."""
    members = members.withColumn("lane", sql.pmod(sql.xxhash64("cluster"), lanes))
    before = sql.rank().over(Window.partitionBy("lane").orderBy("cluster")) - 1
    return members.select("key", "id", "size", (sql.floor(before / limit) * lanes + members.lane).alias("block"))
