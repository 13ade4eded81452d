"""Usage: fitl-coup cases | python3 run_cases.py my_engine"""
import copy, importlib, json, sys

DEFAULTS = (None, False, 0, "neutral", [], {})


def tidy(value, key=None):
    """Leaves out the rule set and the defaults, and sorts the lists whose order means nothing."""
    if isinstance(value, dict):
        fields = {k: tidy(v, k) for k, v in value.items() if k != "rules"}
        return {k: v for k, v in fields.items() if v not in DEFAULTS}
    if key in ("momentum", "capabilities", "ineligible"):
        return sorted(value, key=lambda item: json.dumps(item, sort_keys=True))
    return value


def mistake(engine, case):
    game = engine.start(copy.deepcopy(case["position"]))
    for moment in case["moments"]:
        if "send" in moment:
            engine.send(game, moment["send"])
        found, due = tidy(engine.position(game)), tidy(moment["position"])
        if found != due:
            return f"differs in {sorted(k for k in {*found, *due} if found.get(k) != due.get(k))}"
        for event in moment["accepts"]:
            if not engine.accepts(game, event):
                return f"refuses {event}"
        for probe in moment["refuses"]:
            if engine.accepts(game, probe["event"]):
                return f"accepts {probe['event']}, against rule {probe['rule']} ({probe['code']})"
        if "ranking" in moment and engine.ranking(game) != moment["ranking"]:
            return f"does not rank {moment['ranking']}"


engine = importlib.import_module(sys.argv[1])
cases = json.load(sys.stdin)["cases"]
failures = [(case, wrong) for case in cases if (wrong := mistake(engine, case))]
for case, wrong in failures:
    print(f"{case['rule']} {case['name']}: the engine {wrong}")
print(f"{len(cases) - len(failures)} of {len(cases)} cases pass")
sys.exit(bool(failures) or not cases)
