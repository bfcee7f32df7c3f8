"""The words that a setting may be. The models use these, and need not import pydantic."""

from typing import Literal

Precision = Literal["auto", "fp32", "int8"]
Specificity = Literal["specific", "everyday", "broad"]
