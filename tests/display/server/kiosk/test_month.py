from benchmarks.kiosk import month


def test_kills_and_a_flood_of_names_cause_no_fault_and_no_growth_over_two_evenings(tmp_path):
    days = list(month(tmp_path, days=2, count=50, evening=800))
    assert [day.faults for day in days] == [[], []]
    assert sum(day.visitors for day in days) == 51, "one more comes after the flood"
    assert days[-1].log_lines == 0
    assert days[-1].saved_bytes < 150_000
    assert days[-1].objects - days[0].objects < 5000
