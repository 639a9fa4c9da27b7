"""Run by the `memhouse` command, which may not import this package."""

import argparse
import signal

from memhouse.cli.terminal import reported_errors
from memhouse.errors import SetupError
from memhouse.local.interrupts import INTERRUPTED, accept_interrupts
from memhouse.local.settings import Settings
from workers.launcher.launcher import Launcher
from workers.launcher.redis_stack import to_stderr
from workers.run import HOW_TO_RESUME


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m workers.launcher")
    parser.add_argument("command", choices=["up", "down", "reindex"])
    parser.add_argument("--detach", action="store_true")
    parser.add_argument("--model")
    arguments = parser.parse_args()

    # A kill or a closed terminal cleans up as Ctrl-C does. Under nohup, SIGHUP stays ignored.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)

    with reported_errors():
        launcher = Launcher(Settings.from_env())
        try:
            accept_interrupts()
            match arguments.command:
                case "up":
                    launcher.up(detach=arguments.detach)
                case "down":
                    launcher.down()
                case "reindex":
                    launcher.reindex(arguments.model)
        except KeyboardInterrupt:
            if arguments.command == "reindex":
                to_stderr(HOW_TO_RESUME)
            raise SystemExit(INTERRUPTED) from None
        except OSError as error:
            raise SetupError(str(error)) from error


if __name__ == "__main__":
    main()
