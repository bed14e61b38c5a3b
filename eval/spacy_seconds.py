"""Prints the CPU-seconds that spaCy's whole pipeline takes over a gzipped JSON Lines file, its loading left out."""

import gzip
import json
import sys
import time

import spacy

with gzip.open(sys.argv[1]) as lines:
    texts = [json.loads(line)["text"] for line in lines]
pipeline = spacy.load("en_core_web_lg")
started = time.process_time()
for _ in pipeline.pipe(texts):
    pass
print(time.process_time() - started)
