"""The stored record of a passage.

Every field is always there and always of one type, never null, because Arrow (and so Hugging
Face ``datasets``) fixes a column's type from the first lines that it sees.
"""

from metaphrast.formats.record.decoding import from_record
from metaphrast.formats.record.encoding import to_record

__all__ = ["from_record", "to_record"]
