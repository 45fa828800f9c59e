"""A CSV file's heading and rows: what each column means, and whose it is."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from companion.errors import BadInput, Refusal
from companion.language import _
from companion.notation.problems import Problem
from companion.spelling import fold

HEADING_ROOM = 20_000
MOST_CELLS = 8_000_000
CELLS_A_ROW = 10  # what a row costs in memory, besides its own cells
# What a column means, and its other headings, folded.
_HEADINGS = {
    "id": "play,play id,play no,play number,match,partida,no partida,n partida,id partida,#,no,n",
    "game": "game name,board game,boardgame,title,juego,juego de mesa,nombre del juego,titulo",
    "game id": "bgg id,bggid,objectid,object id",
    "date": "day,when,date played,play date,played on,date time,timestamp,fecha,dia,cuando",
    "time": "hora",
    "name": "player,player name,who,person,nombre,jugador,jugadora,jugador a,participante",
    "username": "user name,usuario",
    "total": "score,scores,points,pts,vp,final score,total score,total points,victory points,"
    "puntos,puntuacion,puntaje,pv,puntuacion final,puntos totales",
    "result": "resultado",
    "rank": "ranking,position,pos,placing,finish,puesto,posicion,clasificacion",
    "winner": "winners,won,win,victory,ganador,ganadora,ganador a,ganadores,gano,gana,victoria",
    "place": "location,where,venue,lugar,sitio,donde,ubicacion",
    "note": "notes,comment,comments,nota,notas,comentario,comentarios,observaciones",
    "seat": "start position,startposition,asiento",
    "level": "automa level,nivel",
    "ignored": "incomplete,nowinstats,no win stats",
    "npcs": "npc",
    # Figures that are about the play, and must not be taken for a player's totals.
    "": "length,duration,minutes,mins,min,time played,play time,hours,rounds,round,quantity,year,"
    "month,week,players,player count,number of players,rating,average,mean,margin,difference,sum,"
    "duracion,minutos,tiempo,horas,rondas,ronda,cantidad,ano,mes,semana,jugadores,no jugadores,"
    "numero de jugadores,valoracion,media,promedio,diferencia,suma,color,colour,new,userid,"
    "user id,index,row",
}
_OUR_OWN = ("", "played", "finished", "ended", "uuid", "modified", "versions", "as exported")
MEANINGS = {other: own for own, others in _HEADINGS.items() for other in others.split(",")}
MEANINGS |= {own: own for own in (*_HEADINGS, *_OUR_OWN)}
OF_A_PLAYER = ("name", "username", "total", "result", "rank", "winner", "seat", "npcs")
_FORMULA = r"""((?:^|[,;|\t\r\n])[\s"]*)('*[=+\-@])"""


class Column(NamedTuple):
    """`meaning` is None if we do not know the heading. `player` is the 2 of "Score 2"."""

    heading: str
    meaning: str | None
    player: int = 0


class Heading(NamedTuple):
    """The line that names the columns, what stands between its cells, and the text above it."""

    line: int
    delimiter: str
    columns: list[Column]
    title: str


class Row(NamedTuple):
    """`block` counts the empty rows above it."""

    line: int
    block: int
    cells: Sequence[str]


def heading_of(text: str) -> Heading | None:
    """The first row that names a game or a date among other columns, above any `@game` line."""
    lines = re.split(r"\r\n|[\r\n]", text[:HEADING_ROOM])
    for number, line in enumerate(lines):
        if line.lstrip().startswith("@"):
            break
        split = {mark: next(csv.reader([line], delimiter=mark)) for mark in ",;\t|"}
        known = {mark: list(map(_column, cells)) for mark, cells in split.items()}
        delimiter = max(known, key=lambda mark: sum(bool(one.meaning) for one in known[mark]))
        columns, meanings = known[delimiter], {column.meaning for column in known[delimiter]}
        is_wide = sum(bool(column.heading) for column in columns) > 2 or "name" in meanings
        if (meanings & {"game", "game id", "date"} and is_wide) or {"name", "total"} <= meanings:
            return Heading(number + 1, delimiter, columns, "\n".join(lines[:number]))
    return None


def rows_under(heading: Heading, text: str) -> Iterator[Row]:
    """Every row that says something, but for the heading where it is repeated."""
    body = islice(io.StringIO(text, newline=""), heading.line, None)
    reader = csv.reader(body, delimiter=heading.delimiter, strict=True, skipinitialspace=True)
    headings = [column.heading for column in heading.columns]
    line, block, size = heading.line + 1, 0, 0
    try:
        for typed in reader:
            if (size := size + max(len(headings), len(typed)) + CELLS_A_ROW) > MOST_CELLS:
                raise BadInput(_("This file has more rows than one import takes. Split it."))
            cells = [unguarded(cell.replace("\xa0", " ").strip(" \t\r\n\ufeff")) for cell in typed]
            if any(cells[len(headings) :]):
                message = _("This row has more cells than there are headings. Check its commas.")
                raise BadInput(str(Problem(message, line)))
            if any(cells) and cells != headings:
                yield Row(line, block, cells)
            else:
                block += 1
            line = heading.line + reader.line_num + 1
    except csv.Error:
        message = _("A quotation mark in this row is out of place, or is never closed. Mend it.")
        raise BadInput(str(Problem(message, line))) from None


def bad_cell(cell: str, message: str) -> Refusal:
    return Refusal(Problem(message, word=cell[:40]).unnumbered())


def guarded(text: str) -> str:
    """With an apostrophe wherever a formula could start, whatever a spreadsheet splits on."""
    return re.sub(_FORMULA, r"\1'\2", text)


def unguarded(cell: str) -> str:
    """The text that `guarded` was given."""
    return re.sub(_FORMULA.replace(")(", ")'("), r"\1\2", cell) if "'" in cell else cell


def _column(typed: str) -> Column:
    heading = typed.strip(' \t\xa0"\ufeff')
    key = " ".join(re.findall(r"[^\W_]+|^#$", re.sub(r"\(.*\)", "", fold(heading))))
    if found := re.fullmatch(r"(\D*?) ?([1-9]\d?) ?(\D*)", key):  # Score 2, or Player 2 score
        before, player, after = found.groups()
        if MEANINGS.get(before) in OF_A_PLAYER or before in ("p", "j"):
            meaning = MEANINGS.get(after or before, "")
            return Column(heading, meaning if meaning in OF_A_PLAYER else "", int(player))
    return Column(heading, MEANINGS.get(key or heading))
