"""Games for property tests."""

from hypothesis import strategies as st

from game.play.deals import LAST_DEAL, numbered_deal
from game.play.session import Session
from tests.builders import random_play

deal_numbers = st.integers(1, 40_000) | st.integers(1, LAST_DEAL)


@st.composite
def sessions(draw):
    session = Session(numbered_deal(draw(deal_numbers), open_cards=draw(st.booleans())))
    for move, _ in random_play(session.position, draw(st.integers()), draw(st.integers(0, 80))):
        session.play(move)
    return session


positions = sessions().map(lambda session: session.position)
