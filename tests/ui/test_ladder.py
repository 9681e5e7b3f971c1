"""Short games, the end screens' suggestions, and Records."""

from game.analysis.review.review import review
from game.analysis.solver.solver import solve
from game.play.catalogue import deals_of
from game.play.deals import numbered_deal
from game.play.ladder import Category, Rung
from game.play.modes import Mode
from game.play.session import Session
from game.ui.input.actions import Action
from game.ui.shell.transitions import Page, ToSummary, ToWin, go, push
from tests.support.ladder_stops import careless_loss, short_win
from tests.support.players import KeysPlayer, MousePlayer, PadPlayer
from tests.support.tour import lost_game


def texts(game):
    return [widget.words for widget in game.scene.widgets if hasattr(widget, "words")]


def lose_on_the_table(game, table, session):
    """Its last move is made there: a lost game that is reopened is assisted."""
    *moves, last = session.record().moves
    (again := session.again()).play(*moves)
    table(again)
    KeysPlayer(game).play([last])
    game.wait(2)
    return again


def test_three_short_wins_lead_up_the_ladder(player, game):
    for index in range(2):
        game.context.store.save(short_win(Rung.DEPTH_2, index))
    player.choose("Choose a deal", "Depth 2")
    if game.page == "choose_deal":  # A click only chooses the rung.
        player.choose("Deal")
    session = game.scene.session
    assert session.deal.number in deals_of(Rung.DEPTH_2)[2:]
    game.wait(2)
    player.play(solve(session.position).moves)
    game.wait(15)
    assert f"Deal {session.deal.number} · Depth 2" in texts(game)
    player.choose("Try Depth 3")
    assert (game.scene.session.deal.depth, game.context.settings.grade) == (3, "depth-3")


def test_three_losses_lead_down_it(game, table):
    for index in range(3):
        lose_on_the_table(game, table, careless_loss(Rung.DEPTH_4, index))
        assert ("suggested" in game.scene.controls) == (index == 2)
    MousePlayer(game).choose("Try Depth 3")
    assert game.scene.session.deal.depth == 3


def test_a_number_is_dealt_at_the_depth_on_its_dial_and_continues_there(player, game):
    player.choose("Choose a deal", "Enter a number", "7", "depth", "Deal")
    assert game.scene.session.deal.depth in (2, 7)
    deal = game.scene.session.deal
    assert deal == numbered_deal(7, depth=deal.depth)
    game.loop.stage.follow(go(Page.MENU))
    assert game.scene.controls["continue"].describe().value == f"Deal 7 · 0 of {12 * deal.depth} home"


def test_an_end_screen_reviews_the_game_without_making_it_assisted(game, table):
    store = game.context.store
    store.save(won := short_win(Rung.DEPTH_2, 0))
    game.loop.stage.follow(go(ToWin(won)))
    game.until(lambda: store.reviewed(won.category))
    lost = lose_on_the_table(game, table, careless_loss(Rung.DEPTH_3, 0))
    game.until(lambda: store.reviewed(lost.category))
    for session in (won, lost):
        assert store.reviewed(session.category) == [(*review(session.record()).summary, False)]
    assert [past.assisted for past in store.history(0, 2)] == [False, False]


def test_a_review_that_was_asked_for_keeps_its_accuracy(game):
    game.context.store.save(lost := careless_loss(Rung.DEPTH_3, 0))
    game.loop.stage.follow(push(ToSummary(lost)))
    game.until(lambda: game.scene.review.summary)
    assert game.context.store.reviewed(lost.category) == [(*game.scene.review.summary, False)]


def test_the_shoulder_buttons_go_round_the_records_and_back_leaves_them(game):
    pad, pages = PadPlayer(game), []
    pad.choose("Records")
    for action in (Action.REDO, Action.REDO, Action.REDO, Action.UNDO, Action.BACK):
        pad.do(action)
        pages.append(game.page)
    assert pages == ["statistics", "top_ten", "history", "top_ten", "menu"]


def test_the_records_open_at_the_last_game_and_dial_through_what_was_played(game):
    for session in (lost_game(25, Mode.TIME_ATTACK), short_win(Rung.DEPTH_2, 0), Session.numbered(1)):
        game.context.store.save(session)
    keys = KeysPlayer(game)
    keys.choose("Records", "Statistics")
    assert game.scene.category == Category(rung=Rung.DEPTH_2)
    keys.choose("games")
    assert game.scene.focused().value == "Time Attack"
    keys.choose("Top ten")
    assert game.scene.controls["games"].describe().value == "Classic · Depth 2"
