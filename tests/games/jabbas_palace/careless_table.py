"""A table with real cards, at which things go wrong. It plays by its own reading of the rules, and keeps a record."""

from games.jabbas_palace.cards import CARDS
from tests.games.given import do, irregular, play
from tests.games.jabbas_palace.brute_force import FACTION, NUMBER, losers

NEEDS_NO_OWN_CARD = {"han", "guard", "crumb", "r2d2", "chewbacca", "bib", "boba", "luke", "jabba"}


class CarelessTable:
    def __init__(self, match, rng):
        self.match, self.rng = match, rng
        self.seats = range(len(match.scores))
        self.tokens = [0 for _ in self.seats]
        self.agenda = match.header.options["agenda"]

    def record(self, *lines):
        for line in lines:
            self.match = self.match.play(line)

    def play_deal(self):
        rng = self.rng
        copies = self.match.header.options["copies"]
        self.pile = rng.sample(list(copies), sum(copies.values()), counts=list(copies.values()))
        self.missing = [self.pile.pop()] if rng.random() < 0.25 else []
        self.aside, self.buried = self.pile.pop(), False
        face_up = [self.pile.pop() for _ in range(3 * (len(self.seats) == 2))]
        self.hands = {seat: [self.pile.pop()] for seat in self.seats}
        self.played, self.protected = {seat: [] for seat in self.seats}, set()
        self.due = rng.choice(self.match.table.starters)
        self.record(do("deal", first=self.due, face_up=face_up))
        while len(self.hands) > 1 and self.pile:
            # A card that goes under a short pile comes up a turn early, and no full deck explains that.
            if self.buried and len(self.pile) < 5:
                self.notice()
            if rng.random() < 0.25:
                rng.choice([self.out_of_turn, self.skip, self.extra_card, self.expose, self.notice, self.muddle])()
            else:
                self.turn()
        if self.hands:
            self.showdown()

    def pass_turn(self):
        self.due = min(self.hands, key=lambda seat: (seat <= self.due, seat), default=None)

    def out_of_turn(self):
        self.due = self.rng.choice([seat for seat in self.hands if seat != self.due])
        self.record(irregular("out-of-turn", self.due))

    def skip(self):
        self.record(irregular("skipped", self.due))
        self.pass_turn()

    def extra_card(self):
        seat, fate = (
            self.rng.choice(list(self.hands)),
            self.rng.choice(["kept", "top", "bottom", "shuffled", "removed"]),
        )
        if seat == self.due and len(self.pile) < 2:
            return
        hand = self.hands[seat]
        # The player who is due has drawn for the turn as well.
        hand += [self.pile.pop(0) for _ in range(1 + (seat == self.due))]
        card = hand[-1] if fate == "kept" else hand.pop(self.rng.randrange(len(hand)))
        if fate in ("top", "bottom", "shuffled"):
            self.pile.insert(0 if fate == "top" else len(self.pile), card)
        self.buried |= fate == "bottom"
        if fate == "shuffled":
            self.rng.shuffle(self.pile)
        self.record(irregular("extra-card", seat, fate=fate, **self.rng.choice([{}, {"card": card}])))
        if seat == self.due:
            self.turn(drawn=True)

    def expose(self):
        seat = self.rng.choice([None, *self.hands])
        self.record(
            irregular("exposed", seat, card=self.pile[0] if seat is None else self.rng.choice(self.hands[seat]))
        )

    def notice(self):
        if self.missing:
            self.record(irregular("missing-card", **self.rng.choice([{}, {"card": self.missing.pop()}])))

    def muddle(self):
        if self.rng.random() < 0.8:
            return self.record(irregular("other", harmless=True, note="Bo coughed"))
        seat, other = self.rng.sample(list(self.hands), 2)
        self.hands[seat], self.hands[other] = self.hands[other], self.hands[seat]
        return self.record(irregular("other", note="Two hands got mixed up"))

    def turn(self, drawn=False):
        rng, seat = self.rng, self.due
        hand = self.hands[seat]
        self.protected.discard(seat)
        late = (
            not drawn and len(hand) == 1 and hand[0] in NEEDS_NO_OWN_CARD and len(self.pile) > 2 and rng.random() < 0.1
        )
        if not drawn and len(hand) > 1 and rng.random() < 0.5:
            self.record(irregular("missed-draw", seat, fate="short"))
        elif not (drawn or late):
            hand.append(self.pile.pop(0))
        card = hand.pop(rng.randrange(len(hand)))
        self.played[seat].append(card)
        lines = self.effect(seat, card)
        if rng.random() < 0.1:
            shown = {other: face for line in lines for other, face in line.get("shown", {}).items()}
            if card == "boba" and self.agenda == "exalted-one" and rng.random() < 0.5:
                shown = {}
            lines = [irregular("unseen-move", seat, card=card, shown=shown)]
        self.record(*lines)
        if self.match.table.phase == "keep":
            self.record(do("keep", seat))
        if late:
            hand.append(self.pile.pop(0))
            if len(self.hands) > 1:
                self.record(irregular("missed-draw", seat, fate="drawn-late"))
        self.pass_turn()

    def effect(self, seat, card):
        """A player with a card too many answers for the first."""
        rng, hands = self.rng, self.hands
        rivals = [other for other in hands if other != seat and other not in self.protected]
        aims = [] if card in ("han", "bib", "leia", "rancor") else rivals + ["aside"] * (card == "r2d2")
        target = rng.choice(aims or [None])
        guess = rng.randrange(9) if card in ("guard", "c3po") and aims else None
        held = [hands.get(other) or (["han"] if other == seat else None) for other in self.seats]
        shown = self.put_out(losers(held, play(seat, card, target, guess)))
        more = []
        if card == "bib":
            self.protected.add(seat)
        elif card == "leia":
            drawn = [self.pile.pop(0) for _ in range(min(2, len(self.pile)))]
            hands[seat] += drawn
            self.buried = True
            self.pile += [hands[seat].pop(rng.randrange(len(hands[seat]))) for _ in drawn]
        elif card == "boba" and aims:
            shown = {target: hands[target].pop(0)}
            self.played[seat].append(shown[target])
            hands[target].append(self.pile.pop(0) if self.pile else self.aside)
        elif card == "lando" and aims:
            more = [do("trade", seat, trade=rng.random() < 0.5)]
            if more[0]["trade"]:
                hands[seat], hands[target] = hands[target], hands[seat]
        elif card == "c3po" and aims and not shown:
            back = rng.randrange(9)
            out = self.put_out([seat] * (NUMBER[hands[seat][0]] == back))
            more = [do("guess", target, guess=back, shown={str(other): face for other, face in out.items()})]
        return [play(seat, card, target, guess, shown or None), *more]

    def put_out(self, seats):
        shown = {seat: self.hands.pop(seat)[0] for seat in seats}
        self.protected -= set(seats)
        return shown

    def showdown(self):
        if self.missing and self.match.table.phase != "showdown":
            self.record(irregular("pile-ran-out"))
        held = {seat: hand[0] for seat, hand in self.hands.items()}
        self.record(do("showdown", shown={str(seat): face for seat, face in held.items()}))
        for contest in self.contests(held) if len(held) > 1 else [held]:
            for seat in contest:
                self.tokens[seat] += contest[seat] == max(contest.values())
        for seat in held:
            self.tokens[seat] += held[seat] == "han"

    def contests(self, held):
        def laid(seat, faction):
            return [NUMBER[face] for face in self.played[seat] if FACTION[face] == faction]

        factions = {card.faction for card in CARDS.values()}
        return {
            "exalted-one": [{seat: NUMBER[face] for seat, face in held.items()}],
            "my-kind-of-scum": [{seat: NUMBER[f] for seat, f in held.items() if FACTION[f] == it} for it in factions],
            "jabbas-court": [{seat: sum(laid(seat, "palace")) for seat in held}],
            "rescue-mission": [{seat: len(laid(seat, "rebel")) for seat in held}],
        }[self.agenda]
