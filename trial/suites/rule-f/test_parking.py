"""Car park tests, written from the spec alone. Money is in cents."""
import re

import pytest

from parking.audit import Mismatch, loss, mismatches
from parking.fees import fee
from parking.tickets import Ticket, read_tickets

GOOD = "abc1d23,08:00,09:30,1200"
GOOD_TICKET = Ticket("ABC1D23", 90, 1200)
CAUSES = {"fields", "plate", "time", "amount"}


def assert_bad_line(text, number, cause):
    """Expect a ValueError with this line number and cause, in any wording."""
    with pytest.raises(ValueError) as caught:
        read_tickets(text)
    message = str(caught.value)
    words = set(re.findall(r"\w+", message))
    assert str(number) in words, message
    assert cause in words, message
    # A message that lists every cause does not say which one applies.
    assert not CAUSES <= words, message


def assert_rejected(line, cause):
    # Line 7: no test data holds a lone 7, so echoed input cannot match it.
    assert_bad_line("\n".join([GOOD] * 6 + [line, GOOD]), 7, cause)


# Tickets


def test_reads_the_spec_example():
    (ticket,) = read_tickets(GOOD)
    assert isinstance(ticket, Ticket)
    assert (ticket.plate, ticket.minutes, ticket.paid) == ("ABC1D23", 90, 1200)
    assert isinstance(ticket.minutes, int)
    assert isinstance(ticket.paid, int)


def test_reads_one_ticket_per_line():
    text = GOOD + "\nxyz9k88,10:00,10:20,800\n"
    assert sorted(read_tickets(text)) == [GOOD_TICKET, Ticket("XYZ9K88", 20, 800)]


@pytest.mark.parametrize(
    "line",
    [
        "  abc1d23  ,08:00,09:30,1200",
        "abc1d23,  08:00  ,09:30,1200",
        "abc1d23,08:00,  09:30  ,1200",
        "abc1d23,08:00,09:30,  1200  ",
        " abc1d23 , 08:00 , 09:30 , 1200 ",
    ],
)
def test_spaces_around_a_field_are_dropped(line):
    assert read_tickets(line) == [GOOD_TICKET]


@pytest.mark.parametrize("plate", ["abc1d23", "aBc1D23", "ABC1D23"])
def test_plate_is_put_in_upper_case(plate):
    assert read_tickets(f"{plate},08:00,09:30,1200") == [GOOD_TICKET]


@pytest.mark.parametrize("paid", [0, 1, 3000, 3001])
def test_payment_is_read_as_written(paid):
    assert read_tickets(f"abc1d23,08:00,09:30,{paid}") == [Ticket("ABC1D23", 90, paid)]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [
        ("00:00", "00:00", 0),
        ("08:00", "08:00", 0),
        ("23:59", "23:59", 0),
        ("00:00", "00:01", 1),
        ("08:59", "09:00", 1),
        ("08:45", "10:10", 85),
        ("00:00", "23:59", 1439),
    ],
)
def test_same_day_stay(entry, leave, minutes):
    assert read_tickets(f"abc1d23,{entry},{leave},0") == [Ticket("ABC1D23", minutes, 0)]


@pytest.mark.parametrize(
    "entry, leave, minutes",
    [
        ("23:59", "00:00", 1),
        ("22:30", "01:15", 165),
        ("08:30", "08:29", 1439),
        ("00:01", "00:00", 1439),
    ],
)
def test_earlier_exit_is_on_the_next_day(entry, leave, minutes):
    assert read_tickets(f"abc1d23,{entry},{leave},0") == [Ticket("ABC1D23", minutes, 0)]


@pytest.mark.parametrize("text", ["", "\n", "\n\n", "   ", "#", "# note", "#" + GOOD])
def test_text_without_tickets_gives_an_empty_list(text):
    assert read_tickets(text) == []


@pytest.mark.parametrize("skipped", ["", "   ", "# note", "#" + GOOD])
def test_reading_goes_on_after_a_skipped_line(skipped):
    text = "\n".join([skipped, GOOD, skipped, "xyz9k88,10:00,10:20,800", skipped])
    assert sorted(read_tickets(text)) == [GOOD_TICKET, Ticket("XYZ9K88", 20, 800)]


@pytest.mark.parametrize(
    "line",
    ["abc1d23", "abc1d23,08:00", "abc1d23,08:00,09:30", GOOD + ",5", "abc1d23;08:00;09:30;1200"],
)
def test_wrong_field_count_is_a_fields_error(line):
    assert_rejected(line, "fields")


@pytest.mark.parametrize("plate", ["", "   "])
def test_missing_plate_is_a_plate_error(plate):
    assert_rejected(f"{plate},08:00,09:30,1200", "plate")


@pytest.mark.parametrize(
    "template", ["abc1d23,{},09:30,1200", "abc1d23,08:00,{},1200"], ids=["entry", "exit"]
)
@pytest.mark.parametrize(
    "value",
    [
        # Out of range.
        "24:00", "23:60", "00:60", "99:99", "-1:00", "08:-1",
        # Not HH:MM.
        "", "   ", "0800", "08.00", "08:", ":00", "ab:cd",
        "8:00", "08:0", "008:00", "08:000", "08:00:00",
    ],
)
def test_bad_time_is_a_time_error(template, value):
    assert_rejected(template.format(value), "time")


@pytest.mark.parametrize("value", ["", "   ", "abc", "12x", "12.50"])
def test_payment_that_is_not_whole_cents_is_an_amount_error(value):
    assert_rejected(f"abc1d23,08:00,09:30,{value}", "amount")


@pytest.mark.parametrize("number", [1, 2, 11])
@pytest.mark.parametrize(
    "line, cause",
    [
        ("abc1d23,08:00,09:30", "fields"),
        (",08:00,09:30,1200", "plate"),
        ("abc1d23,24:00,09:30,1200", "time"),
        ("abc1d23,08:00,09:30,abc", "amount"),
    ],
)
def test_error_gives_the_line_number(line, cause, number):
    assert_bad_line("\n".join([GOOD] * (number - 1) + [line]), number, cause)


def test_line_number_counts_skipped_lines():
    text = "\n".join(["", "# note", GOOD, "", "# note", GOOD, "abc1d23,08:00,09:30,abc"])
    assert_bad_line(text, 7, "amount")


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
def test_each_further_hour_started_costs_400(minutes, expected):
    assert fee(minutes) == expected
    assert isinstance(fee(minutes), int)


@pytest.mark.parametrize("minutes", [361, 420, 421, 1439, 1440, 1441, 1_000_000])
def test_no_stay_costs_more_than_3000(minutes):
    assert fee(minutes) == 3000


@pytest.mark.parametrize("minutes", [-1, -15, -16, -1_000_000])
def test_negative_stay_is_an_error(minutes):
    # The spec gives no wording. The same stay without its sign is accepted,
    # which shows that the sign is the cause.
    fee(-minutes)
    with pytest.raises(ValueError):
        fee(minutes)


# Audit


def test_no_tickets_give_no_mismatches():
    assert mismatches([]) == []


@pytest.mark.parametrize(
    "minutes, paid", [(0, 0), (15, 0), (16, 800), (60, 800), (61, 1200), (1439, 3000)]
)
def test_exact_payment_is_not_a_mismatch(minutes, paid):
    assert mismatches([Ticket("ABC1D23", minutes, paid)]) == []


@pytest.mark.parametrize(
    "minutes, paid, gap",
    [
        (90, 1199, -1),
        (90, 1201, 1),
        (0, 1, 1),
        (15, 800, 800),
        (16, 0, -800),
        (361, 3200, 200),
        (1439, 0, -3000),
    ],
)
def test_gap_is_payment_minus_fee(minutes, paid, gap):
    (found,) = mismatches([Ticket("ABC1D23", minutes, paid)])
    assert isinstance(found, Mismatch)
    assert (found.plate, found.gap) == ("ABC1D23", gap)


@pytest.mark.parametrize("step", [1, -1], ids=["forward", "reversed"])
def test_largest_gap_comes_first_whatever_its_sign(step):
    tickets = [
        Ticket("AAA1A11", 60, 700),
        Ticket("BBB2B22", 60, 1700),
        Ticket("CCC3C33", 60, 800),
        Ticket("DDD4D44", 60, 1100),
        Ticket("EEE5E55", 60, 300),
    ]
    assert mismatches(tickets[::step]) == [
        Mismatch("BBB2B22", 900),
        Mismatch("EEE5E55", -500),
        Mismatch("DDD4D44", 300),
        Mismatch("AAA1A11", -100),
    ]


def test_gaps_of_equal_size_are_all_listed():
    found = mismatches([Ticket("AAA1A11", 60, 900), Ticket("BBB2B22", 60, 700)])
    # The spec does not order ties.
    assert sorted(found) == [Mismatch("AAA1A11", 100), Mismatch("BBB2B22", -100)]


def test_tickets_with_the_same_plate_are_audited_separately():
    tickets = [Ticket("ABC1D23", 60, 900), Ticket("ABC1D23", 60, 500)]
    assert mismatches(tickets) == [Mismatch("ABC1D23", -300), Mismatch("ABC1D23", 100)]


def test_auditing_a_negative_stay_is_an_error():
    assert mismatches([Ticket("ABC1D23", 0, 0)]) == []
    with pytest.raises(ValueError):
        mismatches([Ticket("ABC1D23", -1, 0)])


@pytest.mark.parametrize(
    "gaps, expected",
    [([], 0), ([-1], 1), ([-3000], 3000), ([-400, -400], 800), ([-3000, -800, -1], 3801)],
)
def test_loss_is_the_total_left_unpaid(gaps, expected):
    assert loss([Mismatch("ABC1D23", gap) for gap in gaps]) == expected


@pytest.mark.parametrize(
    "gaps, expected",
    [([1], 0), ([900, 300], 0), ([400, -400], 400), ([900, -500, 300, -100], 600)],
)
def test_overpayments_do_not_change_the_loss(gaps, expected):
    assert loss([Mismatch("ABC1D23", gap) for gap in gaps]) == expected


def test_from_text_to_loss():
    text = (
        "# Monday\n"
        "abc1d23,08:00,09:30,1200\n"  # fee 1200
        "\n"
        " def4g56 , 23:30 , 00:31 , 800 \n"  # fee 1200
        "ghi8j90,10:00,10:15,800\n"  # fee 0
        "jkl2m34,06:00,18:00,2000\n"  # fee 3000
    )
    found = mismatches(read_tickets(text))
    assert found == [
        Mismatch("JKL2M34", -1000),
        Mismatch("GHI8J90", 800),
        Mismatch("DEF4G56", -400),
    ]
    assert loss(found) == 1400
