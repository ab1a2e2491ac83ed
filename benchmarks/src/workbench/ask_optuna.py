"""Optuna's TPE by lines of JSON: an object starts a study, and a number is the last trial's value. Each gets the next point."""

import json
import sys

import optuna

optuna.logging.set_verbosity(optuna.logging.ERROR)
for line in sys.stdin:
    message = json.loads(line)
    if isinstance(message, dict):
        ranges = message["ranges"]
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=message["seed"]))
    else:
        study.tell(len(study.get_trials(deepcopy=False)) - 1, message)
    trial = study.ask()
    print(json.dumps([trial.suggest_float(f"x{at}", *ends) for at, ends in enumerate(ranges)]), flush=True)
