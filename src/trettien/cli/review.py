"""`trettien review`: the coach's grades for a saved game."""

import json
from argparse import Namespace

from trettien.cli.progress import progress_bar
from trettien.cli.shell import Shell
from trettien.files.record import Json
from trettien.history.coach import Coach, Graded
from trettien.host.bot_jobs import ADVICE_SEED
from trettien.host.replay import Replay
from trettien.problem import Problem
from trettien.text import advice
from trettien.text.narrator import Narrator

_MOVES_SHOWN = 3


def run(args: Namespace, shell: Shell) -> None:
    replay = Replay.of_file(args.file)
    if not replay.rounds:
        raise Problem("nothing_to_review").in_file(args.file)
    coach = Coach(replay, seed=ADVICE_SEED if args.seed is None else args.seed)
    if args.json:
        with progress_bar(coach.progress[1], shell) as on_progress:
            for _ in coach.grading():
                on_progress(coach.progress[0])
        shell.print(json.dumps(_report(coach)))
        return
    narrator = Narrator(shell.words, replay.ruleset, replay.players)
    shell.print(f"{shell.words.title(replay.ruleset)}: {shell.words.listed(narrator.names)}\n")
    _print_rounds_as_they_are_graded(coach, narrator, shell)
    shell.print()
    shell.show(advice.figures_table(narrator, coach.figures()))
    _print_costliest(coach, narrator, shell)


def _report(coach: Coach) -> Json:
    decisions = [_decision_report(graded) for graded in coach.all_graded()]
    players = []
    for seat, player in enumerate(coach.replay.players):
        losses = [decision["loss"] for decision in decisions if decision["seat"] == seat]
        loss = round(sum(losses, 0.0), 2)
        players.append({"name": player.name, "decisions": len(losses), "loss": loss})
    rounds = [
        {"luck": [{"seat": seat, "luck": luck} for seat, luck, _ in coach.fortunes(round_) or ()]}
        for round_ in coach.replay.rounds
    ]
    return {"players": players, "decisions": decisions, "rounds": rounds}


def _decision_report(graded: Graded) -> Json:
    decision, judgement = graded
    return {
        "number": decision.number,
        "seat": decision.seat,
        "move": str(decision.move),
        "best": str((judgement.better or decision).move),
        "loss": round(judgement.loss, 2),
        "grade": judgement.grade.name.lower(),
    }


def _print_rounds_as_they_are_graded(coach: Coach, narrator: Narrator, shell: Shell) -> None:
    grading = coach.grading()
    with progress_bar(coach.progress[1], shell) as on_progress:
        for round_ in coach.replay.rounds:
            while coach.fortunes(round_) is None:
                next(grading)
                on_progress(coach.progress[0])
            told = " ".join(narrator.showdown(round_.result))
            shell.paragraph(f"{narrator.round_title(round_.result.number)}: {told}", indent="")
            for verdict in advice.fortune_sentences(narrator, coach, round_):
                shell.paragraph(verdict)
            shell.flush()


def _print_costliest(coach: Coach, narrator: Narrator, shell: Shell) -> None:
    for figures in coach.figures():
        poor_moves = coach.poor_moves(figures.seat)
        if coach.replay.players[figures.seat].computer and not poor_moves:
            continue
        shell.print()
        shell.paragraph(" ".join(advice.summary(narrator, figures)), indent="")
        for decision, judgement in poor_moves[:_MOVES_SHOWN]:
            result = coach.replay.rounds[decision.round_index].result
            number = coach.frame_index(decision) + 1
            place = shell.words("coach.place", round=result.number, number=number)
            recap = advice.recap(narrator, decision.view, coach.seen_before(decision))
            shell.paragraph(f"{place} {advice.position(narrator, decision)} {recap}".rstrip())
            for paragraph in advice.answer(narrator, decision.move, judgement, decision.view):
                shell.paragraph(paragraph, "    ")
        shell.paragraph(advice.lesson(narrator, figures), indent="")
