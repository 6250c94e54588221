"""Where in the file's bytes the tags around a stretch of text can go."""

from bisect import bisect_right
from typing import NamedTuple

from metaphrast.formats.tei import vocabulary as tei
from metaphrast.formats.tei.flow import Flow, Ink, Piece
from metaphrast.formats.tei.tree import Element, Text, Tree


class Place(NamedTuple):
    """Bytes that one element can enclose: children ``first`` to ``last`` of one parent."""

    start: int
    end: int
    parent: Element
    first: int
    last: int


class Placer:
    """Finds well-formed places for names."""

    def __init__(self, tree: Tree, flow: Flow) -> None:
        self._tree, self._flow = tree, flow
        self.ink = Ink(flow.raw)
        self._spans = {span.element: span for span in flow.spans}
        # The last character whose byte is known: a whole file may be one line.
        self._known: tuple[Text | None, int, int] = (None, 0, 0)

    def places(self, start: int, end: int) -> list[Place]:
        """The fewest places that cover a stretch of the flow. None, if tags cannot go there."""
        places: list[Place] = []
        starts = self._flow.starts
        for index in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
            piece, at = self._flow.pieces[index], starts[index]
            inked = self.ink.carry(max(start, at), min(end, at + len(piece.text)), self.ink)
            if piece.node is None or inked is None:
                continue
            first, last = inked
            place = self._enclosing(piece.node, start, end) or self._within(
                piece, piece.node, first - at, last - at
            )
            if place is None:
                return []
            if places and place.start < places[-1].end:
                continue
            if places and _adjoin(places[-1], place):
                places[-1] = places[-1]._replace(end=place.end, last=place.last)
            else:
                places.append(place)
        return places

    def _enclosing(self, node: Text, start: int, end: int) -> Place | None:
        """The outermost element around a node that lies wholly in the name, or else its ``w``."""
        place = None
        for element in node.parent.lineage():
            span = self._spans.get(element)
            if not (span and element.parent and element.name in tei.PARTS_OF_WORDS):
                break
            before = self.ink.before
            is_wider = before(span.start) < before(start) or before(span.end) > before(end)
            # TEI allows no name inside a word, so Boiosque is marked whole.
            if is_wider and element.name != "w":
                continue
            opening, closing = map(self._tree.bytes_of, (element.event, element.closing))
            if opening[0] == opening[1]:
                break  # An entity made it.
            place = Place(opening[0], closing[1], element.parent, element.index, element.index)
        return place

    def _within(self, piece: Piece, node: Text, first: int, last: int) -> Place | None:
        start, end = self._tree.bytes_of(node.event)
        if node.in_cdata or start == end:
            return None
        if self._tree.content.startswith("&".encode(self._tree.encoding), start):
            whole = (first, last) == (0, len(node.text))
            return Place(start, end, node.parent, node.index, node.index) if whole else None
        if node.text.startswith(piece.text, piece.start):
            first, last = piece.start + first, piece.start + last
        else:  # A word of Beta Code is marked whole.
            first, last = piece.start, piece.end
        return Place(
            self._byte(node, first), self._byte(node, last), node.parent, node.index, node.index
        )

    def _byte(self, node: Text, character: int) -> int:
        known_node, known, byte = self._known
        if known_node is not node or known > character:
            known, byte = 0, self._tree.bytes_of(node.event)[0]
        byte += len(node.text[known:character].encode(self._tree.encoding))
        self._known = node, character, byte
        return byte


def _adjoin(left: Place, right: Place) -> bool:
    """Whether only white space and empty elements, such as line breaks, lie between."""
    between = left.parent.children[left.last + 1 : right.first]
    return left.parent is right.parent and not any(
        isinstance(node, Element) and node.children for node in between
    )
