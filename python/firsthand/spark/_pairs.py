"""Finds the pairs of articles that may be on one story, at a cost in step with the pile."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as sql

# Under each of its key terms, an article meets this many others on each side in time.
REACH = 16
LEAST_OVERLAP = 0.02
CANDIDATES = 8
# Well below what makes a story: this only decides which articles the core sees together.
LEAST_LIKENESS = 0.12


def alike(articles: DataFrame) -> DataFrame:
    """The keys `a` and `b` of each pair, the lower first, and its `likeness` from 0 to 1."""
    pairs = _candidates(articles)
    for side in "ab":
        pairs = pairs.join(articles.selectExpr(f"key as {side}", f"terms as terms_{side}"), side)
    products = "transform(map_entries(terms_a), it -> it.value * ifnull(try_element_at(terms_b, it.key), 0))"
    pairs = pairs.selectExpr("a", "b", f"aggregate({products}, 0D, (sum, product) -> sum + product) as likeness")
    return pairs.where(pairs.likeness >= LEAST_LIKENESS)


def both_ways(pairs: DataFrame) -> DataFrame:
    """Each pair as it is and turned round."""
    opposites = {"a": "b", "b": "a", "size_a": "size_b", "size_b": "size_a"}
    turned = (sql.col(opposites.get(name, name)).alias(name) for name in pairs.columns)
    return pairs.select(sql.inline(sql.array(sql.struct(*pairs.columns), sql.struct(*turned))))


def _candidates(articles: DataFrame) -> DataFrame:
    overlaps = both_ways(_overlaps(articles))
    own = Window.partitionBy("a")
    best = sql.row_number().over(own.orderBy(sql.desc("overlap"), "b"))
    # An article's best candidates may all be its own copies, so as many more are drawn by lot.
    drawn = sql.row_number().over(own.orderBy(sql.xxhash64("a", "b")))
    chosen = overlaps.withColumn("place", sql.least(best, drawn)).where(f"place <= {CANDIDATES}")
    return chosen.selectExpr("least(a, b) as a", "greatest(a, b) as b").distinct()


def _overlaps(articles: DataFrame) -> DataFrame:
    """The part of their likeness that two articles show under the terms where they meet."""
    postings = articles.select("key", "day", sql.explode("terms").alias("term", "weight"))
    # Articles of one day stand in a different order under each term, so that a large story is linked throughout.
    in_time = Window.partitionBy("term").orderBy("day", sql.xxhash64("term", "key"))
    later = sql.collect_list(sql.expr("struct(key as other, weight as its_weight)")).over(in_time.rowsBetween(1, REACH))
    met = postings.withColumn("later", later).select("key", "weight", sql.inline("later"))
    pairs = met.groupBy(sql.least("key", "other").alias("a"), sql.greatest("key", "other").alias("b"))
    overlaps = pairs.agg(exact_sum(met.weight * met.its_weight).alias("overlap"))
    return overlaps.where(overlaps.overlap >= LEAST_OVERLAP)


def exact_sum(values: Column) -> Column:
    """A sum that does not depend on the order in which tasks finish."""
    return sql.sum(values.cast("decimal(18, 6)"))
