"""A mode is played as its terms say, whichever terms are put together."""

import pygame

from game.play.modes import Mode, Terms
from game.ui.input.actions import Action
from tests.support.players import MousePlayer


def test_a_mode_with_no_clock_and_no_help_is_dealt_and_gives_no_help(game, monkeypatch):
    monkeypatch.setattr(Mode.TIME_ATTACK, "terms", Terms(allows_help=False, loss_is_final=True))
    game.context.remember(grade="depth-2", help_explained=True)
    MousePlayer(game).choose("Time Attack")
    session = game.scene.session
    assert (session.mode, session.deal.depth) == (Mode.TIME_ATTACK, 8)
    game.key("h")
    game.key("c", mod=pygame.KMOD_CTRL)
    assert not session.assisted
    assert not game.scene.view.said
    assert [prompt.action for prompt in game.scene.own_prompts() if prompt] == [Action.PAUSE]
