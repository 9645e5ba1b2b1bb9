"""What each guest did in one game, from their commands, the TV and the result alone."""

from collections import Counter, defaultdict

from engine.room.parts.memory import Deed

NOT_RECORDED = {Deed.CAME, Deed.PRESENTED, Deed.SECOND}


class Record:
    def __init__(self, runs=()):
        self.deeds = defaultdict(Counter)
        self.runs = Counter(runs)
        self.rounds, self.writers, self.wrong_tries = {}, {}, Counter()
        self.told_wrong = set()
        self._voted, self._stakes, self._opened, self._lowest = set(), {}, set(), Counter()

    def vote(self, view, guest, choice, phrase):
        self._voted.add((view.puzzle, guest))
        if view.question == "stake":
            self._stakes[guest] = int(choice.id)
        elif view.question == "author":
            self.deeds[guest][Deed.NAMED_AUTHOR] += choice.id == self.writers[phrase]
        elif view.question == "bluff_vote" and choice.text == phrase:
            self.deeds[guest][Deed.FOUND_TRUTH] += 1
        elif view.question == "bluff_vote":
            self.deeds[guest][Deed.BELIEVED] += 1
            self.deeds[self.writers[choice.text]][Deed.FOOLED] += 1

    def see(self, picture):
        view, event = picture.view, picture.beat.event
        if event.seat is not None and view.style != "all_play":
            mover = view.players[event.seat].id
            self.deeds[mover][Deed.LOST_TURN] += event.kind == "lose_turn"
            self.deeds[mover][Deed.BANKRUPT] += event.kind == "bankrupt"
            if deed := {"found": Deed.BIG_SPIN, "bankrupt": Deed.FALL}.get(event.kind):
                self._measure(mover, deed, event.amount)
        self._opened |= {card.id for card in picture.cards if card.kind == "stake"}
        if event.words and event.words.key == "hearts.favourite":
            deed = Deed.LOVED_BLUFF if view.round_kind == "bluff" else Deed.FAVOURITE
            for card in picture.cards:
                for author in card.authors if card.kind == "favourite" else ():
                    self.deeds[author.id][deed] += 1

    def close(self, result, ids):
        for (number, (picture, yous)), puzzle in zip(
            self.rounds.items(), result.puzzles, strict=True
        ):
            view, author = picture.view, ids.get(puzzle.author)
            letters = sum(map(str.isalpha, puzzle.phrase))
            solvers = {ids[s.name]: round(s.hidden * letters / 100) for s in puzzle.solvers}
            if author:
                self.deeds[author][Deed.WROTE] += 1
            for you in yous:
                misses = 0 if you.player == author else self.wrong_tries[number, you.player]
                self._sheet(view, you, you.player in solvers, misses)
            if view.round_kind != "bluff":
                self._solutions(view, solvers, {you.player for you in yous} - {author})
            self._places(picture, yous)

    def _measure(self, guest, deed, size):
        self.deeds[guest][deed] = max(self.deeds[guest][deed], size)

    def _sheet(self, view, you, has_solved, wrong_tries):
        guest, done = you.player, self.deeds[you.player]
        has_voted = (view.puzzle, guest) in self._voted
        done[Deed.PLAYED] += bool(you.picks or you.guess or has_solved or has_voted)
        done[Deed.GOOD_PICK] += sum(bool(pick.earned) for pick in you.picks)
        done[Deed.SOLVED_AT_LAST] += has_solved and (view.puzzle, guest) in self.told_wrong
        done[Deed.WRONG_TRY] += 0 if has_solved else wrong_tries
        if view.style != "turns":
            self._measure(guest, Deed.HAUL, you.gained)
        if view.round_kind == "wager" and guest in self._opened:
            done[Deed.STAKE_WON] = self._stakes.get(guest, 0) * has_solved
            done[Deed.ALL_IN_LOST] = int(you.gained < 0 and not you.points)

    def _solutions(self, view, solvers, guessers):
        for guest in guessers | solvers.keys():
            self.runs[guest] = self.runs[guest] + 1 if guest in solvers else 0
            self._measure(guest, Deed.STREAK, self.runs[guest])
        for guest, hidden in solvers.items():
            self.deeds[guest][Deed.SOLVED] += 1
            self._measure(guest, Deed.BOLD_SOLVE, hidden)
        if solvers and view.style != "turns":
            deed = Deed.SOLVED_FIRST if len(solvers) > 1 else Deed.SOLVED_ALONE
            self.deeds[next(iter(solvers))][deed] += 1

    def _places(self, picture, yous):
        scores = {each.id: each.points for each in picture.ranking}
        scores |= {you.player: you.points for you in yous}
        if picture.view.style == "turns":
            scores = {player.id: player.total for player in picture.view.players}
        if any(player.team for player in picture.view.players) or not any(scores.values()):
            return
        for guest, score in scores.items():
            place = 1 + sum(other > score for other in scores.values())
            self._measure(guest, Deed.CLIMB, self._lowest[guest] - place if score else 0)
            self._lowest[guest] = max(self._lowest[guest], place)
            self.deeds[guest][Deed.LED] += sum(other >= score for other in scores.values()) == 1
