"""Which copy replaces which: descent, versions once held, conflicts and look-alikes."""

import csv
import io
import json
import random
import re

import pytest

from companion import games
from companion.log import plays
from companion.log.results import rescore
from tests.tools.program import totals_of
from tests.tools.terminal import Terminal

FORMATS = ["lines", "json", "csv"]
SHEET = "Date,Game,Name,Score\n2026-03-01,Keyflower,Ana,61\n2026-03-01,Keyflower,Luis,50\n"


@pytest.fixture
def logged(companion, elsewhere):
    elsewhere("a")
    companion("log", "keyflower", "Ana: 61", "Luis: 50", "--date", "2026-03-01")


def exported(companion, form="lines"):
    return companion("export", "--format", form).out


def results(companion):
    return [(totals_of(play), play["winners"]) for play in companion.json("export")]


def with_total(text, form, name, total):
    """As someone would change it in an editor."""
    if form == "lines":
        old = next(line for line in text.splitlines() if line.startswith(f"{name}:"))
        return text.replace(old, f"{name}: total:{total}")
    if form == "json":
        [play] = json.loads(text)
        next(one for one in play["players"] if one["name"] == name)["total"] = total
        return json.dumps([play])
    rows, out = list(csv.reader(io.StringIO(text))), io.StringIO()
    next(row for row in rows if name in row)[rows[0].index("total")] = total
    csv.writer(out).writerows(rows)
    return out.getvalue()


def assert_a_conflict(companion, text):
    before = exported(companion)
    said = companion.refusal("import", stdin=text)
    assert "--keep-ours, --take-theirs or --keep-both" in said
    assert exported(companion) == before
    return said


@pytest.mark.parametrize("form", FORMATS)
def test_corrections_on_two_machines_conflict_until_one_is_chosen(
    form, logged, companion, elsewhere
):
    original = exported(companion)
    companion("edit", 1, "Luis: 70")
    elsewhere("b")
    companion("import", stdin=original)
    companion("edit", 1, "--place", "Casa")
    theirs = exported(companion, form)
    elsewhere("a")
    said = assert_a_conflict(companion, theirs)
    assert "Here: Luis 70 (won); Ana 61 In the file: Ana 61 (won); Luis 50 @place Casa" in said
    companion("import", "--keep-ours", stdin=theirs)
    assert companion.json("import", stdin=theirs)["declined"] == 1
    assert companion.totals("show")["Luis"] == 70
    companion("import", "--take-theirs", stdin=theirs)
    assert (companion.totals("show")["Luis"], companion.json("show")["place"]) == (50, "Casa")
    companion("undo", "--yes")
    assert companion.totals("show")["Luis"] == 70


@pytest.mark.parametrize("form", FORMATS)
def test_a_descendant_replaces_the_play_even_back_to_an_earlier_total(
    form, logged, companion, elsewhere
):
    for total in 50, 70, 50, 80:
        elsewhere("a")
        companion("edit", 1, f"Luis: {total}")
        copy = exported(companion, form)
        elsewhere("b")
        assert companion.json("import", stdin=copy)["imported"] == 1
        assert companion.totals("show")["Luis"] == total


@pytest.mark.parametrize("form", FORMATS)
def test_a_mistake_that_was_undone_stays_undone(form, logged, companion, elsewhere):
    companion("edit", 1, "Luis: 700")
    mistake = exported(companion, form)
    companion("undo", "--yes")
    assert "once held" in companion("import", stdin=mistake).said
    elsewhere("b")
    companion("import", stdin=mistake)
    companion("edit", 1, "--place", "Casa")
    built_on_it = exported(companion, form)
    elsewhere("a")
    assert_a_conflict(companion, built_on_it)
    assert companion.totals("show")["Luis"] == 50


@pytest.mark.parametrize("machine", ["a", "b"])
@pytest.mark.parametrize("form", FORMATS)
def test_a_total_changed_in_the_file_changes_the_winner(
    form, machine, logged, companion, elsewhere
):
    original = exported(companion, form)
    elsewhere(machine)
    for total, winners in (70, ["Luis"]), (61, ["Ana", "Luis"]):
        companion("import", stdin=with_total(original, form, "Luis", total))
        assert results(companion) == [({"Ana": 61, "Luis": total}, winners)]
    companion("import", stdin=original)
    assert companion.totals("show")["Luis"] == 61
    companion("edit", 1, "Ana: 62")
    assert_a_conflict(companion, with_total(original, form, "Luis", 5))


@pytest.mark.parametrize(
    ("form", "pattern", "new"),
    [
        ("json", ": 50,", ": 70,"),
        ("json", r'"versions": \[.*?\], (.*): 50,(.*): 50,', r"\1: 70,\2: 70,"),
        ("csv", r"(?<=[,\[])50(?=[,\]])", "70"),
        ("csv", r",50,(.*),\[.*", r",70,\1,"),
    ],
)
def test_the_winner_follows_however_a_total_is_replaced(form, pattern, new, logged, companion):
    text = re.sub(pattern, new, exported(companion, form))
    for imported in 1, 0:
        assert companion.json("import", stdin=text)["imported"] == imported
        assert results(companion) == [({"Ana": 61, "Luis": 70}, ["Luis"])]


def test_a_winner_named_in_edited_lines_stays_the_winner(logged, companion):
    text = re.sub("@version.*", "", with_total(exported(companion), "lines", "Luis", 70))
    companion("import", stdin=text + "Ana: winner")
    assert results(companion) == [({"Ana": 61, "Luis": 70}, ["Ana"])]


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_winner_named_against_the_totals_stays_the_winner(form, companion):
    companion("log", "keyflower", "Ana: 40 winner", "Luis: 50")
    companion("import", stdin=with_total(exported(companion, form), form, "Luis", 70))
    assert results(companion) == [({"Ana": 40, "Luis": 70}, ["Ana"])]


def test_a_change_to_the_jsons_notation_counts(logged, companion):
    changed = exported(companion, "json").replace("total:50", "total:70")
    assert "only one" in companion.refusal("import", stdin=with_total(changed, "json", "Ana", 1))
    companion("import", stdin=changed)
    assert results(companion) == [({"Ana": 61, "Luis": 70}, ["Luis"])]


def test_an_export_used_as_a_template_erases_nothing(logged, companion):
    block = exported(companion)
    rematch = block.replace("total:50", "total:9")
    for text in (
        block.replace("Luis", "Eva"),
        block.replace("keyflower", "patios"),
        rematch.replace("2026-03-01", "2026-03-08"),
        block + rematch,
        rematch + block,
    ):
        assert_a_conflict(companion, text)
    companion("import", "--keep-both", stdin=block + rematch)
    assert companion.json("import", stdin=block + rematch)["imported"] == 0
    assert [totals["Luis"] for totals, _winners in results(companion)] == [50, 9]


def test_a_copy_that_drops_a_player_or_the_lines_conflicts(companion):
    companion("log", "patios", "Ana: 3r", "Ana: 1g", "Luis: 1g")
    text = exported(companion, "csv")
    assert_a_conflict(companion, "".join(text.splitlines(keepends=True)[:2]))
    assert_a_conflict(companion, with_total(text, "csv", "Luis", 9))
    assert_a_conflict(companion, exported(companion).replace("Ana: 1green\n", ""))


def test_the_report_and_a_dry_run_say_what_changes(logged, companion, elsewhere, tmp_path):
    text = with_total(exported(companion), "lines", "Luis", 70) + "@place Casa"
    change = "Before: Ana 61 (won); Luis 50 After: Luis 70 (won); Ana 61 @place Casa"
    assert change in companion("import", "--dry-run", stdin=text).said
    assert companion.totals("show")["Luis"] == 50
    assert change in companion("import", stdin=text).said
    elsewhere("b")
    assert "1 play would be imported" in companion("import", "--dry-run", stdin=text).said
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize("form", [*FORMATS, "sheet"])
def test_a_deleted_play_stays_deleted_unless_it_is_asked_for(form, logged, companion):
    text = SHEET if form == "sheet" else exported(companion, form)
    companion("delete", 1, "--yes")
    assert "stays deleted" in companion("import", stdin=text).said
    assert results(companion) == []
    companion("import", "--restore-deleted", stdin=text)
    companion("import", stdin=text)
    assert results(companion) == [({"Ana": 61, "Luis": 50}, ["Ana"])]


def test_an_import_that_was_undone_can_be_made_again(companion):
    for _time in range(2):
        assert companion.json("import", stdin=SHEET)["imported"] == 1
        companion("edit", companion.json("show")["id"], "Luis: 1")
        companion("undo", "--yes")
        companion("undo", "--yes")


@pytest.mark.parametrize(
    "text",
    [SHEET + SHEET.partition("\n")[2], "@game patios\n@played 2026-03-01\nAna: 3r\n" * 2],
)
def test_two_alike_in_one_file_are_two_plays_once(text, companion):
    assert [companion.json("import", stdin=text)["imported"] for _time in range(2)] == [2, 0]


def test_an_undated_play_is_never_dropped_for_anothers_lines(companion):
    companion("log", "patios", "Ana: 3r", "--date", "2026-03-01")
    text = "@game patios\nAna: 3r\n"
    assert [companion.json("import", stdin=text)["imported"] for _time in range(2)] == [1, 0]
    assert companion.json("import", stdin=text * 2) == {"imported": 1, "skipped": 1, "undated": 2}


@pytest.mark.parametrize("correction", [("50", "70"), ("Luis", "Luís B"), ("50", "50\n,,Eva,99")])
def test_a_corrected_sheet_makes_no_twin(correction, companion):
    companion("import", stdin=SHEET)
    corrected = SHEET.replace(*correction)
    assert_a_conflict(companion, corrected)
    companion("import", "--take-theirs", stdin=corrected)
    assert [companion.json("import", stdin=one)["imported"] for one in (SHEET, corrected)] == [0, 0]
    assert len(results(companion)) == 1


@pytest.mark.parametrize(
    "change",
    [("players", "rename", "Luis", "Luis M", "--yes"), ("edit", 1, "--date", "2026-03-02")],
)
def test_a_sheet_that_was_corrected_after_its_play_was_makes_no_twin(change, companion):
    companion("import", stdin=SHEET)
    companion(*change)
    assert_a_conflict(companion, SHEET.replace("50", "70"))


@pytest.mark.parametrize("change", [("03-01", "04-01"), ("Keyflower", "Patios")])
def test_a_new_play_with_the_players_and_totals_of_another_is_announced(change, logged, companion):
    assert "like #1 Keyflower" in companion("import", stdin=SHEET.replace(*change)).said
    assert len(results(companion)) == 2


def test_one_play_logged_on_two_machines_is_announced(logged, companion, elsewhere):
    text = exported(companion)
    elsewhere("b")
    companion("log", "keyflower", "Ana: 61", "Luis: 50", "--date", "2026-03-01")
    assert companion.json("import", stdin=text) == {"imported": 1, "skipped": 0, "look_alikes": 1}


@pytest.mark.parametrize("form", FORMATS)
def test_a_second_copy_of_one_export_does_not_undo_the_first(form, logged, companion):
    original = exported(companion, form)
    companion("import", stdin=with_total(original, form, "Luis", 70))
    assert_a_conflict(companion, with_total(original, form, "Ana", 62))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Luis", "José"])
@pytest.mark.parametrize("form", FORMATS)
def test_a_file_comes_back_as_written_and_as_saved_again(form, name, encoding, companion, tmp_path):
    path = tmp_path / "plays"
    companion("log", "keyflower", "Ana: 61", f"{name}: 50", "--date", "2026-03-01")
    companion("export", "--format", form, "--output", path)
    assert companion.json("import", path) == {"imported": 0, "skipped": 1}
    path.write_text(with_total(path.read_text("utf-8-sig"), form, name, 70), encoding)
    companion("import", path)
    assert results(companion) == [({"Ana": 61, name: 70}, [name])]


@pytest.mark.parametrize("before", ["keyflower,", ",,"])
def test_a_day_may_be_changed_in_either_of_its_columns(before, logged, companion):
    text = exported(companion, "csv").replace(f"{before}2026-03-01", f"{before}2026-03-08")
    companion("import", stdin=text)
    assert [play["played"] for play in companion.json("history")] == ["2026-03-08"]


@pytest.mark.parametrize(
    "row", ["1,keyflower,,,3,Eva,80,,,,2026-03-01", "1,keyflower,2026-03-01,1,3,Eva,80"]
)
def test_a_row_added_to_an_exported_play_joins_it(row, logged, companion):
    companion("import", stdin=exported(companion, "csv") + row)
    assert results(companion) == [({"Ana": 61, "Luis": 50, "Eva": 80}, ["Eva"])]


def test_the_winner_follows_in_an_export_that_lost_its_last_columns(logged, companion):
    rows = with_total(exported(companion, "csv"), "csv", "Luis", 70).splitlines()
    text = "\n".join(",".join(row.split(",")[:11]) for row in rows)
    for imported in 1, 0:
        assert companion.json("import", "--take-theirs", stdin=text)["imported"] == imported
        assert results(companion) == [({"Ana": 61, "Luis": 70}, ["Luis"])]


def test_a_day_corrected_in_a_longer_sheet_makes_no_twin(companion):
    sheet = SHEET + "2026-04-01,Patios,Ana,3\n"
    companion("import", stdin=sheet)
    assert "@played 2026-03-02" in assert_a_conflict(companion, sheet.replace("03-01", "03-02"))
    assert companion.json("import", stdin=SHEET.replace("03-01", "03-02"))["imported"] == 1


def test_a_sheet_that_grew_brings_only_its_new_plays(logged, companion):
    rematch = SHEET.replace("61", "7")
    assert companion.json("import", stdin=rematch + SHEET) == {"imported": 1, "skipped": 1}


@pytest.mark.parametrize("command", ["lines", "csv"])
def test_a_line_added_in_another_encoding_renames_nobody(command, companion, elsewhere):
    companion("log", "patios", "José: 3", "Ana: 2", "--place", "Café")
    mixed = exported(companion, command).encode() + "# año\n".encode("cp1252")
    assert "UTF-8" in companion.refusal("import", stdin=mixed)
    elsewhere()
    assert "UTF-8" in companion.refusal("import", stdin=mixed)


def answer(line, finished=False):
    record = plays.load(1)
    play = record.play._replace(lines=(*record.play.lines, line), finished=finished)
    plays.save(record._replace(play=play), rescore(play, games.load))


def test_an_unfinished_play_goes_to_and_fro_with_few_versions(companion, elsewhere):
    elsewhere("a")
    companion("import", stdin="@game patios\n@unfinished\nAna:\nLuis:")
    answer("Ana: 1red")
    answer("Luis: 1green")
    halfway = exported(companion)
    elsewhere("b")
    companion("import", stdin=halfway)
    answer("Ana: 1blue")
    answer("Luis: 2red", finished=True)
    finished = exported(companion)
    elsewhere("a")
    assert companion.json("import", stdin=finished + halfway)["imported"] == 1
    assert companion.totals("show") == {"Ana": 2, "Luis": 3}
    assert len(companion.json("show")["versions"]) == 3


def test_on_a_terminal_a_conflict_is_shown_and_asked(logged, companion, tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text(SHEET.replace("50", "70"))
    with Terminal("import", path, columns=40, rows=20) as terminal:
        assert "In the file: Luis 70 (won)" in terminal.said
        terminal.answer("2")
        assert terminal.status == 0
    assert results(companion) == [({"Ana": 61, "Luis": 70}, ["Luis"])]


class Machine:
    """What one log should hold. A version is the tuple of all the corrections that led to it."""

    def __init__(self):
        self.now, self.held, self.changes = {}, set(), []

    def change(self, versions, is_import=False):
        self.changes.append((dict(self.now), set(self.held), is_import))
        self.now = {play: one for play, one in (self.now | versions).items() if one}
        self.held |= set(self.now.values())

    def undo(self):
        before, held, is_import = self.changes.pop()
        if is_import:  # its new plays are forgotten
            self.held -= {
                one for one in self.held if one[0] in self.now.keys() - before.keys()
            } - held
        self.now = before

    def sort(self, file):
        """The copies that should be taken, and those that should conflict."""
        taken, conflicts = {}, {}
        for play, theirs in file.items():
            ours = self.now.get(play, ())
            between = {theirs[:end] for end in range(len(ours) + 1, len(theirs))}
            was_deleted = not ours and any(one[0] == play for one in self.held)
            if theirs in self.held or ours[: len(theirs)] == theirs:
                continue
            if theirs[: len(ours)] == ours and not between & self.held and not was_deleted:
                taken[play] = theirs
            else:
                conflicts[play] = theirs
        return taken, conflicts


def state_of(version):
    """Ana's total names the play. An odd correction is Luis's total, and an even one the place."""
    totals, places = ([n for n in version[1:] if n % 2 == odd] for odd in (1, 0))
    return (totals or [0])[-1], str((places or [""])[-1])


@pytest.mark.parametrize("seed", [0, 1, 15, 46])
def test_over_two_machines_no_correction_is_lost_or_undone_unasked(seed, companion, elsewhere):
    rng, machines, files = random.Random(seed), {"a": Machine(), "b": Machine()}, []
    for step in range(1, 71):
        elsewhere(name := rng.choice("ab"))
        machine = machines[name]
        ids = {totals_of(play)["Ana"]: play["id"] for play in companion.json("history")}
        actions = ["log", "edit", "undo", "export", "import", "delete"]
        [action] = rng.choices(actions, [1, 6, 2, 5, 7, 0.3])
        if action == "log" or not (machine.now or files):
            companion("log", "keyflower", f"Ana: {step}", "Luis: 0", "--date", "2026-03-01")
            machine.change({step: (step,)})
        elif action in ("edit", "delete") and machine.now:
            play = rng.choice(sorted(machine.now))
            how = [f"Luis: {step}"] if step % 2 else ["--place", step]
            companion(action, ids[play], *(how if action == "edit" else ["--yes"]))
            machine.change({play: (*machine.now[play], step) if action == "edit" else ()})
        elif action == "undo" and machine.changes:
            companion("undo", "--yes")
            machine.undo()
        elif action == "export" and machine.now:
            files.append((exported(companion, rng.choice(FORMATS)), dict(machine.now)))
        elif action == "import" and files:
            text, file = rng.choice(files[-3:])
            taken, conflicts = machine.sort(file)
            assert companion("import", stdin=text).status == (2 if conflicts else 0), step
            if conflicts and rng.random() < 0.5:
                companion("import", "--take-theirs", stdin=text)
                machine.change(taken | conflicts, is_import=True)
            elif taken and not conflicts:
                machine.change(taken, is_import=True)
        found = {
            totals_of(one)["Ana"]: (totals_of(one)["Luis"], one["place"])
            for one in companion.json("history")
        }
        assert found == {play: state_of(one) for play, one in machine.now.items()}, step


def test_a_name_corrected_in_the_csv_keeps_everyones_lines(companion):
    companion("log", "keyflower", "Ana: home+ 3gold", "Luis: forge+")
    text = exported(companion, "csv").replace(",Luis,", ",Louis,")
    assert_a_conflict(companion, text)
    companion("import", "--take-theirs", stdin=text)
    assert companion.json("show")["notation"] == ["Ana: home+ 3gold", "Louis: forge+"]
    assert companion.json("import", stdin=text)["imported"] == 0
