"""Divine titles: translations give them capitals, and taggers take them for names."""

from metaphrast.languages.characters import bare

_TITLES = frozenset(
    """
    god lord father son holy ghost spirit lamb saviour savior almighty comforter redeemer godhead
    master rabbi deus senhor pai filho espirito santo cordeiro salvador mestre dei deo deum
    dominus domini domino dominum domine pater patris patri patrem patre filius filii filio filium
    fili spiritus spiritu spiritum spiritui sanctus sancti sancto sanctum agnus agni agno agnum
    dieu seigneur pere fils esprit gott gottes herr herrn vater sohn geist dio signore padre figlio
    spirito dios senor hijo espiritu θεοσ θεου θεω θεον θεε κυριοσ κυριου κυριω κυριον κυριε
    πατηρ πατροσ πατρι πατερα πατερ υιοσ υιου υιω υιον υιε πνευμα πνευματοσ πνευματι
    ⲛⲟⲩⲧⲉ ⲛⲟⲩϯ ϫⲟⲉⲓⲥ ϭⲱⲓⲥ ϭⲟⲓⲥ ܐܠܗܐ ܡܪܝܐ
    archangel archbishop archdeacon archimandrite anchorite eparch hegumen patriarch devil
    """.split()  # noqa: SIM905
)
_HONORIFICS = frozenset(
    """
    saint st apa abba amma ama anba abbot mar mart mor
    αββασ αββα αββαν ⲁⲡⲁ ⲁⲃⲃⲁ ⲁⲙⲁ ⲁⲙⲙⲁ ܡܪܝ ܡܪܬܝ
    """.split()  # noqa: SIM905
)


def is_honorific(word: str) -> bool:
    """Whether a word stands before the name of a saint or a monk, and is no part of it."""
    return bare(word) in _HONORIFICS


def is_title(word: str) -> bool:
    """Whether a word is a title of God or of a saint, in an ancient or a common modern language."""
    return bare(word) in _TITLES or is_honorific(word)
