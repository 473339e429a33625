"""Giving symbols their roles: from the words, else from convention, else by asking."""

from wot_tui.kinds.grid.helpers.facts import GridSurvey
from wot_tui.kinds.grid.solver.wording.sentence import RuleError, Token, UnclearError
from wot_tui.kinds.grid.solver.wording.statements.legend import symbols_of
from wot_tui.kinds.grid.solver.wording.terms import Terms
from wot_tui.kinds.grid.solver.wording.words.lexicon import look_up, name_of, stem

WALLS = "#█▓▒■⬛🧱X"
FLOORS = ". ·_░□⬜"
_LAND = "#█▓■⬛X1L*🟩🟫🟨🏝"
_WATER = ".~0W ·░□⬜🟦≈"
_NO_WAY = ("wall", "obstacle", "water")


class Roles:
    def __init__(self, terms: Terms, survey: GridSurvey) -> None:
        self._legend, self._survey = terms.legend, survey
        self.symbols = list(survey.counts)

    def having(self, *roles: str) -> list[str]:
        """The symbols that the words, or else their own names, give one of these roles."""
        told = [each for each, role in self._legend.roles.items() if role in roles]
        unnamed = (each for each in self.symbols if not self._legend.roles.get(each))
        return told or [each for each in unnamed if _role_by_name(each) in roles]

    def named_by(self, token: Token) -> list[str]:
        if token.tag != "noun":
            return symbols_of(token)
        name = stem(token.text)
        pictured = [each for each in self.symbols if name in map(stem, name_of(each))]
        return self._legend.names.get(name) or pictured

    def meant_by(self, tokens: list[Token]) -> list[str]:
        """As `named_by`, but "the land" or "the walls" need not have been named."""
        found: list[str] = []
        tokens = [each for each in tokens if self.named_by(each)] or tokens
        if len(tokens) > 1 and all(each.tag == "noun" for each in tokens):
            named = list(map(self.named_by, tokens))
            if shared := [it for it in self.symbols if all(it in each for each in named)]:
                return shared  # Of the oranges, the rotten ones.
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            is_adjective = (
                token.tag == "noun"
                and following
                and following.tag == "noun"
                and token.value in ("open", "")
            )
            if is_adjective and self.named_by(token):  # With "1 is an orange, 2 is rotten".
                raise UnclearError(f"I cannot tell which symbols “{token.text}” picks out.")
            if not is_adjective:
                found += self.named_by(token) or self.of_role(token.value, token.text)
        return list(dict.fromkeys(found))

    def of_role(self, role: str, word: str) -> list[str]:
        if role in ("land", "water"):
            land = self._land()
            return land if role == "land" else self.having("water") or self._without(land)
        if role == "wall" or word.startswith("obstacle"):
            return self.walls([])
        if role == "obstacle" and not word and len(self.having(role)) == 1:
            return self.having(role)
        if role == "open":
            return self.having("open") or self._without([*self.walls([]), *self.marks()])
        initial = [
            each
            for each in self.symbols
            if each.lower() == word[:1] and each not in self._legend.roles
        ]
        if len(initial) != 1:
            raise UnclearError(f"I cannot tell which symbol stands for “{word}”. Name it, please.")
        return initial

    def usual_regions(self) -> list[str]:
        """What "regions" are made of if nobody says."""
        if self.having("land"):
            return self.having("land")
        if (
            self._survey.fenced
            or self.having("wall")
            or (self.having("open") and self.having("obstacle"))
            or self._survey.outer_wall in tuple(WALLS)
        ):
            return self._without(self.walls([]))
        named = [each for each in self.symbols if each in self._legend.roles]
        if len(named) == 1 and len(self.symbols) == 2 and self._legend.roles[named[0]] == "open":
            return named  # "O is a free seat."
        if len(named) == 1 and not self._legend.roles[named[0]]:  # "The @ cells are an oil spill."
            if named[0] in _WATER or len(self.symbols) > 2:
                raise UnclearError(f"I cannot tell whether the regions are of “{named[0]}”.")
            return named
        return self._land()

    def walls(self, ends: list[str], floor: str | None = None) -> list[str]:
        """`ends` are symbols that are stood on, and `floor` is one that seems to be the floor."""
        is_wall = self._stated(ends)
        if not self._survey.fenced:
            self._complete(is_wall, ends)
            for symbol in self._without(is_wall):
                if symbol in self._legend.roles and symbol not in WALLS:
                    continue  # It has a name that I do not know, so convention does not hold.
                if symbol in FLOORS or self._is_label(symbol):
                    is_wall[symbol] = False
                elif (
                    symbol in WALLS
                    or _role_by_name(symbol) in _NO_WAY
                    or (symbol == self._survey.outer_wall and symbol != floor)
                ):
                    is_wall[symbol] = True
            if {*self._without(is_wall)} == {"0", "1"}:
                is_wall["1"] = floor != "1"
            self._complete(is_wall, ends)
            if unknown := self._without(is_wall):
                listed = ", ".join(f"“{each}”" for each in unknown[:8])
                raise UnclearError(
                    f"I cannot tell whether one can walk on {listed}. Say which symbols are"
                    " walls and which are open."
                )
        return [each for each in self.symbols if is_wall.get(each)]

    def were_stated(self) -> bool:
        legend = self._legend
        return bool(legend.barred or legend.allowed or self.having(*_NO_WAY, "open", "land"))

    def _stated(self, ends: list[str]) -> dict[str, bool]:
        legend = self._legend
        is_wall = {each: role in _NO_WAY for each, role in legend.roles.items() if role}
        allowed = [symbol for each in legend.allowed for symbol in self._told_of(each)]
        barred = [symbol for each in legend.barred for symbol in self._told_of(each)]
        if any(each.tag == "noun" and each.value == "wall" for each in legend.allowed):
            raise RuleError("I do not model passing through walls.")
        for symbol in allowed:
            if symbol not in self.symbols and not symbol.isdigit():
                raise UnclearError(f"I find no “{symbol}” on the map.")
            if symbol in barred or legend.roles.get(symbol) == "wall":
                raise RuleError(f"I do not model passing through “{symbol}”, which is a wall.")
            if (
                self._survey.counts.get(symbol) == 1
                and symbol not in ends
                and legend.roles.get(symbol) not in ("open", "land")
            ):
                raise UnclearError(f"I do not model a route that has to pass through “{symbol}”.")
        if on_wall := [each for each in barred if each in ends]:
            raise UnclearError(f"I cannot tell whether one can stand on “{on_wall[0]}”.")
        afloat = any(legend.roles.get(each) == "water" for each in allowed)
        if afloat and legend.others != "wall" and not {*self.having("land")} <= {*allowed, *barred}:
            raise UnclearError("I cannot tell whether one can move on the land as well.")
        if legend.others == "wall" and allowed:
            is_wall |= dict.fromkeys(self._without([*self.having("start", "end"), *ends]), True)
        is_wall |= dict.fromkeys(allowed, False) | dict.fromkeys(barred, True)
        if legend.others:
            is_wall |= dict.fromkeys(self._without([*is_wall, *ends]), legend.others == "wall")
        goals = [each for each in ends if self._survey.counts.get(each) == 1]  # Even a "hole".
        return dict.fromkeys(ends, False) | is_wall | dict.fromkeys(goals, False)

    def _told_of(self, token: Token) -> list[str]:
        named = self.named_by(token)
        if not named and token.text == "filled":
            return [each for each in self.symbols if each in WALLS]
        if named or token.value in ("wall", "open", "start", "end"):
            return named
        return self.of_role(token.value, token.text)

    def _complete(self, is_wall: dict[str, bool], ends: list[str]) -> None:
        """A map needs walls and a floor, so one symbol left over is whichever is missing."""
        left = [each for each in self._without(is_wall) if not self._is_label(each)]
        terrain = {
            wall
            for each, wall in is_wall.items()
            if each not in ends and each in self.symbols and not self._is_label(each)
        }
        if len(left) == 1 and len(terrain) == 1:
            is_wall[left[0]] = not terrain.pop()

    def _is_label(self, symbol: str) -> bool:
        is_mark = symbol not in f"{FLOORS}01" and self._legend.roles.get(symbol) not in _NO_WAY
        role = self._legend.roles.get(symbol)
        return role in ("start", "end") or (
            is_mark and symbol not in WALLS and self._survey.counts.get(symbol) == 1
        )

    def marks(self) -> list[str]:
        return [each for each in self.symbols if self._is_label(each)]

    def _land(self) -> list[str]:
        told = [each for each, role in self._legend.roles.items() if role == "land"]
        water = self.having("water") or self.having("open")
        if told:
            rest = self._without([*told, *water])
            if (
                self._legend.others
                or len(rest) <= (0 if water else 1)
                or all(each in self._legend.roles for each in rest)
            ):
                return told
        elif water and (self._legend.others or len(self._without(water)) <= 1):
            return self._without(water)
        elif len(self.symbols) <= 2:
            land = [each for each in self.symbols if each in _LAND or each.lower() == "true"]
            dry = [each for each in self.symbols if each not in _WATER]
            if len(land) == 1 or len(dry) <= 1:
                return land or dry or ["1"]
        raise UnclearError("I cannot tell which symbols are the land. Say so, as in “# is land”.")

    def _without(self, symbols: "list[str] | dict[str, bool]") -> list[str]:
        return [each for each in self.symbols if each not in symbols]


def _role_by_name(symbol: str) -> str:
    words = (look_up([word], frozenset()) for word in name_of(symbol))
    roles = [each.value for each in words if each and each.tag in ("noun", "region") and each.value]
    return "end" if symbol == "🚪" else next(iter(roles), "")
