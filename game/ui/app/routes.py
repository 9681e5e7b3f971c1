"""The scene for each destination. Each is imported on first use, to keep the launch short."""

from game.play.session import Session
from game.ui.shell import transitions as to
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.transitions import Destination, Page


def scene_for(destination: Destination, context: Context) -> Scene:
    match destination:
        case Page.MENU:
            from game.ui.scenes.menu import MenuScene

            return MenuScene(context)
        case Page.CHOOSE_DEAL:
            from game.ui.scenes.choose_deal import ChooseDealScene

            return ChooseDealScene(context)
        case Page.DEAL_NUMBER:
            from game.ui.scenes.deal_number import DealNumberScene

            return DealNumberScene(context)
        case Page.DAILY:
            from game.ui.scenes.daily import DailyScene

            return DailyScene(context)
        case Page.HISTORY:
            from game.ui.scenes.history import HistoryScene

            return HistoryScene(context)
        case Page.STATISTICS:
            from game.ui.scenes.statistics import StatisticsScene

            return StatisticsScene(context)
        case Page.OPTIONS:
            from game.ui.scenes.options import OptionsScene

            return OptionsScene(context)
        case Page.RULES:
            from game.ui.scenes.rules import RulesScene

            return RulesScene(context)
        case Page.DEMO:
            from game.ui.scenes.demo import DemoScene

            return DemoScene(context)
        case to.ToDay(day):
            from game.ui.scenes.day import DayScene

            return DayScene(context, day)
        case to.ToHelp(session):
            from game.ui.scenes.help import HelpScene

            return HelpScene(context, session)
        case to.ToSchool(exercise):
            from game.ui.scenes.school import SchoolScene

            return SchoolScene(context, exercise)
        case to.ToLevel(key):
            from game.ui.scenes.level import LevelScene

            return LevelScene(context, key)
        case to.ToResult(game):
            from game.ui.scenes.result import ResultScene

            return ResultScene(context, game)
        case to.ToTable(game) if game.mode.terms.countdown:
            from game.ui.scenes.timed import TimedScene

            return TimedScene(context, game)
        case to.ToTable(session):
            assert isinstance(session, Session)
            from game.play.school import level_of

            if level := level_of(session.deal):  # The review of a level plays on in that level.
                from game.ui.scenes.level import LevelScene

                return LevelScene(context, level.key, session)
            from game.ui.scenes.table import UntimedScene

            return UntimedScene(context, session)
        case to.ToPause(session, climbing):
            from game.ui.scenes.pause import PauseScene

            return PauseScene(context, session, climbing)
        case to.ToWatch(session):
            from game.ui.scenes.watch import WatchScene

            return WatchScene(context, session)
        case to.ToLost(session, footer):
            from game.ui.scenes.lost import LostScene

            return LostScene(context, session, footer)
        case to.ToWin(session, foundations):
            from game.ui.scenes.win import WinScene

            return WinScene(context, session, foundations)
        case to.ToInitials(game):
            from game.ui.scenes.initials import InitialsScene

            return InitialsScene(context, game)
        case to.ToTopTen(latest):
            from game.ui.scenes.top_ten import TopTenScene

            return TopTenScene(context, latest)
        case to.ToPastGame(summary):
            from game.ui.scenes.past_game import PastGameScene

            return PastGameScene(context, summary)
        case to.ToSummary(session):
            from game.ui.scenes.summary import SummaryScene

            return SummaryScene(context, session)
        case to.ToReview():
            from game.ui.scenes.review import ReviewScene

            return ReviewScene(context, destination)
        case to.ToTry(session, mistake):
            from game.ui.scenes.try_again import TryScene

            return TryScene(context, session, mistake)
        case to.ToBackups(dropped):
            from game.ui.scenes.backups import BackupsScene

            return BackupsScene(context, dropped)
        case to.ToControls(device):
            from game.ui.scenes.controls import ControlsScene

            return ControlsScene(context, device)
        case to.ToTutorial(lesson):
            from game.ui.scenes.tutorial import TutorialScene

            return TutorialScene(context, lesson)
        case to.ToQuestion(title, words, replies):
            from game.ui.scenes.question import QuestionScene

            return QuestionScene(context, title, words, replies)
