"""Who is who in a story: its walkers, whom a pronoun means, and one spelling for each name."""

from wot_tui.kinds.walk.solver.deeds import END, START
from wot_tui.kinds.walk.solver.words.names import is_proper
from wot_tui.kinds.walk.solver.words.terms import NotUnderstoodError, Tag, Term

HOME = "home"
HOMES = ("home", "house", "residence")
_BASES = frozenset(
    """port harbour harbor dock base camp pad nest hive depot launch launchpad mooring hangar
    trailhead airfield airport airstrip runway warehouse garage den burrow anchorage marina jetty
    pier headquarters barracks campsite""".split()  # noqa: SIM905
)
_SPEAKERS = {"i": "I", "me": "I", "my": "I", "we": "I", "us": "I", "our": "I"}
_SPEAKERS |= {"you": "you", "your": "you"}
_PERSONS = {
    "he": "he",
    "him": "he",
    "his": "he",
    "she": "she",
    "her": "she",
    "it": "it",
    "its": "it",
}
_NOUNS_BY_PRONOUN = {
    "he": "man boy brother father son husband uncle grandfather",
    "she": "woman girl lady sister mother daughter wife aunt grandmother",
}
_PRONOUN_OF_NOUN = {
    noun: pronoun for pronoun, nouns in _NOUNS_BY_PRONOUN.items() for noun in nouns.split()
}
_WALKER_WORDS = frozenset(
    """man woman boy girl person child walker traveller traveler robot cyclist driver runner hiker
    guy lady kid student teacher postman jogger tourist pilot captain sailor soldier farmer officer
    rider biker fellow character player head wire cable rope path route rover marker treasure
    snake santa""".split()  # noqa: SIM905
)
_VEHICLES = frozenset(
    """car bus van truck lorry taxi vehicle bike bicycle boat ship plane aircraft drone
    train""".split()  # noqa: SIM905
)
_SORTS = ("icon", "button", "key", "tab", "village", "town", "city")
_MEMBERS = {"one": 0, "first": 0, "other": 1, "second": 1}
_ORDINALS = ("first", "second", "third", "fourth")
FIRST_OF_A_GROUP = _ORDINALS[0]


class Cast:
    def __init__(self) -> None:
        self.walkers: list[str] = []
        """Those who have done something so far."""
        self.taken_along: set[str] = set()
        """What they ride, drive or push."""
        self._topic: Term | None = None
        self._present: list[str] = []
        self._group: list[str] = []
        self._in_sentence: set[str] = set()
        self._in_last_sentence: set[str] = set()
        self._pronouns: dict[str, str] = {}
        self._second_names: dict[str, str] = {}
        self._spellings: dict[str, dict[str, str]] = {}
        """For each name in lower case, how it is written for each owner."""

    def acting(self, subjects: list[Term], *, goes_on: bool = False) -> list[str]:
        """Whom a clause is about, who is then the one that "he" or "she" means.

        A clause that `goes_on` with a walk may give its walker a second name: "The man turns".
        """
        if (
            goes_on
            and len(subjects) == len(self.walkers) == 1
            and self._is_a_second_name(*subjects)
        ):
            self._second_names[subjects[0].meaning.lower()] = self.walkers[0]
        self._present = [name for subject in subjects for name in self._meant(subject)] or (
            self._present or [""]
        )
        if len(self._present) > 1:
            self._group = self._present
        self._in_sentence.update(self._present)
        return self._present

    def begin_sentence(self) -> None:
        self._in_last_sentence, self._in_sentence = self._in_sentence, set()

    def enlist(self, walker: str) -> None:
        if walker not in self.walkers:
            self.walkers.append(walker)

    def name_of(self, term: Term) -> str:
        """The name by which the code knows a place or a person."""
        if term.tag is Tag.PRONOUN:
            is_letter = term.text == "I" and "" not in self.walkers
            meant = ["I"] if is_letter else self._meant(term)
            if len(meant) > 1:
                raise NotUnderstoodError(term.text)
            return meant[0] or (END if self.walkers else START)
        owner = self._owner(term)
        if term.tag is Tag.ORIGIN:
            return f"{owner}'s start" if owner and owner in self.walkers else START
        if term.tag is Tag.FINISH:
            return owner or END
        if not term.owner and term.meaning.lower() in self._second_names:
            return self._second_names[term.meaning.lower()] or END
        return self._spelled(term.meaning, owner)

    def place(self, topic: Term) -> None:
        """After "Ann is 5 m north of a tree", "she" is Ann."""
        self._topic = topic if topic.tag is Tag.NAME else self._topic

    def may_walk(self, name: Term) -> bool:
        """Whether a lone walker can be called so, whatever the story has called them."""
        if name.owner:
            return False
        if name.lower in _VEHICLES and (name.lower in self.taken_along or self._is_a_thing):
            return True
        is_nameless = (
            self.walkers == [""] and "" not in self._pronouns and name.link in (None, Tag.OF)
        )
        is_introduced = name.article in ("a", "an") or (is_proper(name) and len(name.meaning) > 1)
        return is_walker_word(name.meaning) or (is_nameless and is_introduced)

    @property
    def _is_a_thing(self) -> bool:
        return not set(self._pronouns.values()) - {"it"} and not "".join(self.walkers).istitle()

    def speaker(self, pronoun: Term) -> str | None:
        """The walker who is "I" or "you"."""
        speaker = _SPEAKERS.get(pronoun.lower)
        return "" if speaker and speaker == self._pronouns.get("") else speaker

    def _is_a_second_name(self, subject: Term) -> bool:
        is_new = subject.tag is Tag.NAME and subject.meaning.lower() not in self._spellings
        return is_new and not self._group and subject.article == "the" and self.may_walk(subject)

    def _spelled(self, name: str, owner: str = "") -> str:
        """ "Ann's school", "her school" and "the school" are one place, unless Bob has one too."""
        owners = self._spellings.setdefault(self._key(name), {})
        if owner not in owners and len(owners) == 1:
            ((known_owner, known),) = owners.items()
            is_ours = (owner or known_owner) in (*self._present, *self.walkers)
            if is_ours and not (owner and known_owner):
                return known
        return owners.setdefault(owner, f"{owner}'s {name}" if owner else name)

    def _key(self, name: str) -> str:
        """ "The red one" is the red block, if nothing else is red."""
        key = name.lower()
        if key in HOMES:
            return HOME
        quality, _, noun = key.partition(" ")
        if name.split()[0].istitle() and noun in _SORTS:  # "The Trash icon" is Trash.
            return quality
        if noun != "one":
            return f"{quality} one" if f"{quality} one" in self._spellings and noun else key
        alike = [known for known in self._spellings if known.startswith(f"{quality} ")]
        return alike[0] if len(alike) == 1 else key

    def _owner(self, term: Term) -> str:
        is_own_home = term.lower == HOME and not term.owner
        if is_own_home or term.owner in _PERSONS or term.owner in _SPEAKERS:
            return self._present[0] if len(self._present) == 1 else ""
        if not term.owner or term.owner == "their":
            return ""
        owner = self._spelled(term.owner)
        self._present = self._present or [owner]
        return owner

    def _meant(self, subject: Term) -> list[str]:
        if subject.tag is Tag.COUNT:
            if subject.number not in range(2, len(_ORDINALS) + 1):
                return [self._spelled(subject.meaning)]
            return list(_ORDINALS[: int(subject.number)])
        if subject.tag is Tag.NAME:
            if (known := self._second_names.get(subject.meaning.lower())) is not None:
                return [known]
            return [self._member(subject) or self.name_of(subject)]
        word = subject.lower.split()[0]
        if word in _SPEAKERS:
            is_alone = not self.walkers or "" in self.walkers
            speaker = self._pronouns.setdefault("", _SPEAKERS[word]) if is_alone else None
            return ["" if speaker == _SPEAKERS[word] else _SPEAKERS[word]]
        if word not in _PERSONS:
            return self._group or (self.walkers if len(self.walkers) > 1 else self._present or [""])
        return [self._person(_PERSONS[word])]

    def _person(self, pronoun: str) -> str:
        if len(self._present) > 1:
            raise NotUnderstoodError(pronoun)
        (latest,) = self._present or [""]
        if pronoun != "it" and not latest and self._pronouns.get("") == "I":
            companions = set(self._group) - {""}  # "I go north and she goes west."
            if len(companions) != 1:
                raise NotUnderstoodError(pronoun)
            return companions.pop()
        if not latest and not self.walkers and (topic := self._topic):
            is_someone = (is_proper(topic) and len(topic.text) > 1) or is_walker_word(topic.meaning)
            if pronoun == "it" or (is_someone and topic.text == topic.meaning and not topic.owner):
                return self.name_of(topic)
        return self._among_walkers(pronoun, latest) if latest else latest

    def _among_walkers(self, pronoun: str, latest: str) -> str:
        """The last one named, unless they go by another pronoun or were named beside others."""
        known = {name: self._pronoun_of(name) for name in (*self.walkers, latest) if name}
        rivals = self._in_last_sentence if not self._in_sentence else {latest}
        if len(known) == 1 or known[latest] == pronoun or (not known[latest] and len(rivals) < 2):
            meant = [latest]
        else:
            meant = [name for name, own in known.items() if own == pronoun]
            meant = meant or [name for name, own in known.items() if not own]
        if len(meant) != 1:
            raise NotUnderstoodError(pronoun)
        self._pronouns.setdefault(meant[0], pronoun)
        return meant[0]

    def _pronoun_of(self, name: str) -> str | None:
        return self._pronouns.get(name) or _PRONOUN_OF_NOUN.get(name.lower().split()[-1])

    def _member(self, subject: Term) -> str | None:
        """ "One" and "the other", or "the first car" and "the second"."""
        at = _MEMBERS.get(subject.meaning.lower().split()[0])
        if at is None:
            return None
        return self._group[at] if self._group else _ORDINALS[at]


def is_home(term: Term) -> bool:
    return term.meaning.lower() in HOMES


def is_a_base(term: Term) -> bool:
    """Whether a question can mean the start by it, though the story never names it."""
    return is_home(term) or term.meaning.lower().split()[-1] in _BASES


def is_walker_word(name: str) -> bool:
    return name.lower() in _WALKER_WORDS
