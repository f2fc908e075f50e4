"""Car park tests, written from the spec and public interface. Money is in cents."""

import re

import pytest

from parking.audit import Mismatch, loss, mismatches
from parking.fees import fee
from parking.tickets import Ticket, read_tickets

LINE = "abc1d23,08:00,09:30,1200"
TICKET = Ticket(plate="ABC1D23", minutes=90, paid=1200)


# Tickets


def test_reads_the_spec_example():
    (ticket,) = read_tickets(LINE)
    assert (ticket.plate, ticket.minutes, ticket.paid) == ("ABC1D23", 90, 1200)


def test_reads_one_ticket_per_line():
    tickets = read_tickets(f"{LINE}\nxyz9k88,10:00,10:10,0\n")
    assert sorted(tickets) == [TICKET, Ticket("XYZ9K88", 10, 0)]


@pytest.mark.parametrize(
    "line",
    [
        "  abc1d23  ,08:00,09:30,1200",
        "abc1d23,  08:00  ,09:30,1200",
        "abc1d23,08:00,  09:30  ,1200",
        "abc1d23,08:00,09:30,  1200  ",
    ],
)
def test_spaces_around_a_field_are_dropped(line):
    assert read_tickets(line) == [TICKET]


@pytest.mark.parametrize("plate", ["abc1d23", "aBc1D23", "ABC1D23"])
def test_plate_is_put_in_upper_case(plate):
    assert read_tickets(f"{plate},08:00,09:30,1200") == [TICKET]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [
        ("08:00", "08:00", 0),
        ("08:00", "08:01", 1),
        ("08:45", "10:10", 85),
        ("00:00", "23:59", 1439),
    ],
)
def test_stay_within_one_day(entry, leave, minutes):
    assert read_tickets(f"abc1d23,{entry},{leave},0") == [Ticket("ABC1D23", minutes, 0)]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [("23:59", "00:00", 1), ("22:30", "01:15", 165), ("08:01", "08:00", 1439)],
)
def test_exit_earlier_than_entry_is_on_the_next_day(entry, leave, minutes):
    assert read_tickets(f"abc1d23,{entry},{leave},0") == [Ticket("ABC1D23", minutes, 0)]


@pytest.mark.parametrize("skipped", ["", "   ", "#", "# a note", f"#{LINE}"])
def test_blank_and_comment_lines_are_skipped(skipped):
    assert read_tickets(f"{skipped}\n{LINE}\n{skipped}\n") == [TICKET]


@pytest.mark.parametrize("text", ["", "\n\n", "# a note\n"])
def test_text_without_ticket_lines_gives_no_tickets(text):
    assert read_tickets(text) == []


def assert_bad_line(text, number, word):
    """The spec fixes the number and the word, not the rest of the message."""
    with pytest.raises(ValueError) as caught:
        read_tickets(text)
    message = str(caught.value)
    assert re.search(rf"(?<!\d){number}(?!\d)", message), message
    assert re.search(rf"\b{word}\b", message), message


def on_line_seven(line):
    """No bad line below holds a 7, so echoing the line cannot fake the number."""
    return "\n".join([LINE] * 6 + [line, LINE])


@pytest.mark.parametrize("line", ["abc1d23", "abc1d23,08:00,09:30", f"{LINE},extra"])
def test_wrong_number_of_fields_is_an_error(line):
    assert_bad_line(on_line_seven(line), 7, "fields")


@pytest.mark.parametrize("plate", ["", "   "])
def test_missing_plate_is_an_error(plate):
    assert_bad_line(on_line_seven(f"{plate},08:00,09:30,1200"), 7, "plate")


BAD_TIMES = ["24:00", "08:60", "-1:00", "8:00", "08:0", "0800", "08:00:00", "ab:cd", ""]


@pytest.mark.parametrize("entry", BAD_TIMES)
def test_bad_entry_time_is_an_error(entry):
    assert_bad_line(on_line_seven(f"abc1d23,{entry},09:30,1200"), 7, "time")


@pytest.mark.parametrize("leave", BAD_TIMES)
def test_bad_exit_time_is_an_error(leave):
    assert_bad_line(on_line_seven(f"abc1d23,08:00,{leave},1200"), 7, "time")


@pytest.mark.parametrize("paid", ["", "abc", "12x", "12.50"])
def test_amount_that_is_not_whole_cents_is_an_error(paid):
    assert_bad_line(on_line_seven(f"abc1d23,08:00,09:30,{paid}"), 7, "amount")


def test_error_on_the_first_line_gives_number_one():
    assert_bad_line(",08:00,09:30,800", 1, "plate")


def test_line_number_counts_skipped_lines():
    assert_bad_line(f"# a note\n\n{LINE}\n\n,08:00,09:30,800", 5, "plate")


# Fees


@pytest.mark.parametrize("minutes", [0, 1, 14, 15])
def test_up_to_15_minutes_is_free(minutes):
    assert fee(minutes) == 0


@pytest.mark.parametrize("minutes", [16, 59, 60])
def test_first_hour_costs_800(minutes):
    assert fee(minutes) == 800


@pytest.mark.parametrize(
    "minutes, expected",
    [
        (61, 1200), (90, 1200), (120, 1200),
        (121, 1600), (180, 1600),
        (181, 2000), (240, 2000),
        (241, 2400), (300, 2400),
        (301, 2800), (360, 2800),
    ],
)
def test_each_further_started_hour_costs_400(minutes, expected):
    assert fee(minutes) == expected


@pytest.mark.parametrize("minutes", [361, 421, 1439, 1441, 10000])
def test_no_stay_costs_more_than_3000(minutes):
    assert fee(minutes) == 3000


@pytest.mark.parametrize("minutes", [-1, -60])
def test_negative_stay_is_an_error(minutes):
    with pytest.raises(ValueError):
        fee(minutes)


# Audit


def test_no_tickets_give_no_mismatches():
    assert mismatches([]) == []


@pytest.mark.parametrize("minutes, paid", [(15, 0), (60, 800), (90, 1200), (600, 3000)])
def test_exact_payment_is_not_a_mismatch(minutes, paid):
    assert mismatches([Ticket("ABC1D23", minutes, paid)]) == []


@pytest.mark.parametrize(
    "minutes, paid, gap",
    [(90, 1199, -1), (90, 1201, 1), (90, 0, -1200), (10, 800, 800), (600, 3200, 200)],
)
def test_gap_is_payment_minus_fee(minutes, paid, gap):
    (found,) = mismatches([Ticket("ABC1D23", minutes, paid)])
    assert (found.plate, found.gap) == ("ABC1D23", gap)


def test_mismatches_are_listed_largest_gap_first_whatever_the_sign():
    tickets = [
        Ticket("AAA1A11", 60, 500),
        Ticket("BBB2B22", 60, 1700),
        Ticket("CCC3C33", 60, 800),
        Ticket("DDD4D44", 60, 900),
        Ticket("EEE5E55", 60, 100),
    ]
    assert mismatches(tickets) == [
        Mismatch("BBB2B22", 900),
        Mismatch("EEE5E55", -700),
        Mismatch("AAA1A11", -300),
        Mismatch("DDD4D44", 100),
    ]


def test_gaps_of_equal_size_are_all_listed():
    found = mismatches([Ticket("AAA1A11", 60, 400), Ticket("BBB2B22", 60, 1200)])
    assert sorted(found) == [Mismatch("AAA1A11", -400), Mismatch("BBB2B22", 400)]


def test_each_ticket_of_one_plate_is_its_own_mismatch():
    found = mismatches([Ticket("ABC1D23", 60, 700), Ticket("ABC1D23", 60, 1100)])
    assert found == [Mismatch("ABC1D23", 300), Mismatch("ABC1D23", -100)]


@pytest.mark.parametrize(
    "gaps, expected", [([], 0), ([-1], 1), ([-700, -300], 1000), ([-400, -400], 800)]
)
def test_loss_is_the_total_left_unpaid(gaps, expected):
    assert loss([Mismatch("ABC1D23", gap) for gap in gaps]) == expected


@pytest.mark.parametrize(
    "gaps, expected", [([1], 0), ([400, -400], 400), ([900, -700, -300, 100], 1000)]
)
def test_overpayments_do_not_reduce_the_loss(gaps, expected):
    assert loss([Mismatch("ABC1D23", gap) for gap in gaps]) == expected


def test_from_text_to_loss():
    text = (
        "# plate,entry,exit,paid\n"
        f"{LINE}\n"
        "\n"
        " aaa1a11 , 23:30 , 00:31 , 800 \n"  # 61 minutes, fee 1200
        "bbb2b22,10:00,10:15,800\n"  # 15 minutes, free
        "ccc3c33,06:00,18:00,2000\n"  # 720 minutes, fee 3000
    )
    found = mismatches(read_tickets(text))
    assert found == [
        Mismatch("CCC3C33", -1000),
        Mismatch("BBB2B22", 800),
        Mismatch("AAA1A11", -400),
    ]
    assert loss(found) == 1400
