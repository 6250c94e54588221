import pytest

from metaphrast.core.errors import InputError
from metaphrast.formats.links import is_link_file, read_links


def test_a_line_for_each_pair_with_the_ancient_index_first(exported):
    assert exported("pharaoh").read_text() == "1-0 2-1 2-2 3-3 4-4\n2-0 2-1\n\n"
    assert exported("naacl").read_text() == "1-0S 2-1P 2-2S 3-3S 4-4S\n2-0S 2-1S\n\n"
    assert is_link_file(exported("naacl"))
    assert not is_link_file(exported("jsonl"))


@pytest.mark.parametrize("line", ["0-1S 2-3P", "2p3 0-1", "0-1s\t2?3 ", "\ufeff0-1 2-3p"])
def test_sure_and_possible_in_each_notation(saved, line):
    first, empty, last = read_links(saved("a.txt", f"{line}\r\n\r\n5-5"))
    assert first == ({(0, 1)}, {(0, 1), (2, 3)})
    assert (empty.possible, last.sure) == (set(), {(5, 5)})


def test_counting_from_one(saved):
    assert read_links(saved("a.txt", "1-2"), one_based=True)[0].sure == {(0, 1)}
    with pytest.raises(InputError, match="index 0"):
        read_links(saved("a.txt", "0-2"), one_based=True)


def test_no_unreadable_link_is_skipped(saved):
    with pytest.raises(InputError, match="line 2: '1:1' is not a link"):
        read_links(saved("a.txt", "0-0\n1:1\n"))
