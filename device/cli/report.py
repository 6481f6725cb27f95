"""`tavernbox report`: what was played each night."""

import json
import sys
from argparse import Namespace

from device.cli.places import require_the_boxs_own, warn_of_damage
from device.store.files import is_unused
from device.store.losses import Loss
from device.store.nights import Nights
from device.store.report import as_csv, as_record, columns_of
from device.store.store import Store
from hal.journal import log


def report(args: Namespace) -> int:
    require_the_boxs_own(args.data)
    with Store.copy_of(args.data) as store:
        games = Nights(store).games()
        lost = store.db.untold_losses()
    if is_unused(args.data):
        log.warning(f"tavernbox: there are no saves in {args.data}")
    warn_of_damage(lost)
    if args.json:
        columns = columns_of(games)
        print(json.dumps([as_record(game, columns) for game in games]))
    else:
        sys.stdout.buffer.write(as_csv(games, args.semicolons))
    return int(Loss.REPORT in lost)
