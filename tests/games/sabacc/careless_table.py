"""A table with real cards, at which things go wrong. It plays by its own reading of the rules, and keeps a record."""

from games.sabacc.cards import DECK
from games.sabacc.ranking import rank
from tests.games.given import do, irregular


class CarelessTable:
    def __init__(self, match, rng):
        self.match, self.rng = match, rng
        self.seats = range(len(match.scores))
        self.tokens = [0 for _ in self.seats]
        self.dealer = rng.choice(self.seats)
        self.discard_first = match.header.options["draw"] == "discard-first"

    def record(self, *lines):
        for line in lines:
            self.match = self.match.play(line)

    def play_deal(self):
        self.dealer = (self.dealer + 1) % len(self.seats)
        self.pile = self.rng.sample(DECK.cards, len(DECK.cards))
        missing = self.pile.pop() if self.rng.random() < 0.2 else None
        order = [*self.seats[self.dealer + 1 :], *self.seats[: self.dealer + 1]]
        self.hands = {seat: [self.pile.pop(), self.pile.pop()] for seat in order}
        self.discards, self.ended = [self.pile.pop()], False
        self.record(do("deal", dealer=self.dealer, top=self.discards[0]))
        if missing is not None:
            self.record(irregular("missing-card", card=missing))
        for _ in range(3):
            self.round()
        if len(self.hands) > 1:
            self.record(do("showdown", shown={str(seat): hand for seat, hand in self.hands.items()}))
        for seat, place in enumerate(rank(self.hands, len(self.seats), self.match.header.options["ranking"])):
            self.tokens[seat] += place == 1

    def round(self):
        self.waiting = list(self.hands)
        while self.waiting and len(self.hands) > 1 and not self.ended:
            if self.rng.random() < 0.2:
                self.rng.choice([self.out_of_turn, self.skip, self.extra_card, self.too_few, self.expose, self.stop])()
            else:
                self.turn(self.waiting.pop(0))
        if len(self.hands) > 1 and not self.ended:
            self.roll()

    def out_of_turn(self):
        seat, seats = self.rng.choice([seat for seat in self.hands if seat != self.waiting[0]]), list(self.hands)
        self.waiting = seats[seats.index(seat) :]
        self.record(irregular("out-of-turn", seat))

    def skip(self):
        self.record(irregular("skipped", self.waiting.pop(0)))

    def extra_card(self):
        seat, fate = (
            self.rng.choice(list(self.hands)),
            self.rng.choice(["kept", "top", "bottom", "shuffled", "removed"]),
        )
        if self.pile:
            hand = self.hands[seat]
            hand.append(self.pile.pop(0))
            card = hand[-1] if fate == "kept" else hand.pop(self.rng.randrange(len(hand)))
            if fate in ("top", "bottom", "shuffled"):
                self.pile.insert(0 if fate == "top" else len(self.pile), card)
            if fate == "shuffled":
                self.rng.shuffle(self.pile)
            self.record(irregular("extra-card", seat, fate=fate, **self.rng.choice([{}, {"card": card}])))

    def too_few(self):
        seat = self.waiting[0]
        if len(self.pile) > 1 and not self.discard_first:
            self.waiting.pop(0)
            self.record(do("draw", seat), do("discard", seat, card=None), irregular("missed-draw", seat, fate="short"))

    def expose(self):
        seat = self.rng.choice([*self.hands] + [None] * bool(self.pile))
        self.record(
            irregular("exposed", seat, card=self.pile[0] if seat is None else self.rng.choice(self.hands[seat]))
        )

    def stop(self):
        self.ended = self.rng.random() < 0.1
        self.record(irregular("pile-ran-out") if self.ended else irregular("other", harmless=True))

    def turn(self, seat):
        rng, hand, size = self.rng, self.hands[seat], len(self.hands[seat])
        unseen = rng.random() < 0.1
        verb = rng.choices(["draw", "swap", "stand", "junk"], [12, 5, 2, 1])[0]
        lines = [do("stand", seat)]
        if verb == "draw":
            lines = self.draw(seat)
        elif verb == "swap":
            lines = [do("swap", seat, card=hand.pop(rng.randrange(size)))]
            hand.append(self.discards.pop())
            self.discards.append(lines[0]["card"])
        elif verb == "junk":
            self.discards += self.hands.pop(seat)
            lines = [do("junk", seat, cards=hand)]
        fate = {"fate": "junked"} if verb == "junk" else {"fate": "grew"} if len(hand) > size else {}
        self.record(*[irregular("unseen-move", seat, card=self.discards[-1], **fate)] if unseen else lines)
        if unseen and do("reshuffle") in lines and self.match.table.maybe_short:
            self.record(do("reshuffle"))

    def draw(self, seat):
        def discard():
            if self.rng.random() < 0.5:
                return [] if self.discard_first else [do("discard", seat, card=None)]
            self.discards.append(hand.pop(self.rng.randrange(len(hand))))
            return [do("discard", seat, card=self.discards[-1])]

        hand = self.hands[seat]
        lines = [*(discard() if self.discard_first else []), do("draw", seat), *self.reshuffle(1)]
        hand.append(self.pile.pop(0))
        return lines if self.discard_first else lines + discard()

    def reshuffle(self, needed):
        if len(self.pile) >= needed:
            return []
        self.pile += self.rng.sample(self.discards[:-1], len(self.discards) - 1)
        del self.discards[:-1]
        return [do("reshuffle")]

    def roll(self):
        if self.rng.random() < 0.6:
            return self.record(do("roll", dice=[1, 2]))
        self.discards += [card for hand in self.hands.values() for card in sorted(hand)]
        self.record(do("roll", dice=[4, 4], top=self.discards[-1]), *self.reshuffle(sum(map(len, self.hands.values()))))
        self.hands = {seat: [self.pile.pop(0) for _ in hand] for seat, hand in self.hands.items()}
        return None
