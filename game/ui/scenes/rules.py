"""The rules on one illustrated page."""

from game.ui.draw.pictures import card_picture
from game.ui.panels.panel import PanelScene
from game.ui.panels.widgets import Picture, Row
from game.words.language import _


def _rules() -> list[tuple[str, str]]:
    return [
        (
            "AS,2S,3S KH,QH,JH",
            _("Bring every card home. Aces build up in suit and kings build down. Cards there stay there."),
        ),
        (
            "?,?,?,7D > ?,?,8C",
            _("A top card goes on any card one rank higher or lower, in any suit. The next turns up."),
        ),
        ("?,KC < > ?,AD", _("Ranks go round: an ace goes on a king, and a king goes on an ace.")),
        (
            "?,2H,3C,4D,5S > ?,6H",
            _("If a run's top card can move, the rest can follow. Pour as many as you need."),
        ),
        (
            "?,9S > bow",
            _("An empty pile is closed for good, and there is no redeal. With no move left, you lose."),
        ),
        (
            "tether KD,QS,JD",
            _("You must end on an ace or king at the bottom of a pile: your tether. Keep one."),
        ),
    ]


class RulesScene(PanelScene):
    width = 1180

    def title(self) -> str:
        return _("How to play")

    def rows(self) -> list[Row]:
        return [
            [
                Picture(self.theme, self.theme.px(112), card_picture(sketch), words)
                for sketch, words in _rules()
            ]
        ]
