"""The words that a setting may be. Importing these does not load pydantic."""

from typing import Literal

Precision = Literal["auto", "fp32", "int8"]
Specificity = Literal["specific", "everyday", "broad"]
FileFormat = Literal["text", "csv", "tsv", "jsonl", "json", "parquet", "workbook"]
