"""An engine for examples/run_cases.py, whose every call goes to the oracle in a Node process."""
import json, os, subprocess

node = subprocess.Popen([os.environ["NODE"], os.environ["ENGINE"]], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def call(name, argument=None):
    print(json.dumps([name, argument]), file=node.stdin, flush=True)
    return json.loads(node.stdout.readline())


start = lambda position: call("start", position)
accepts = lambda _, event: call("accepts", event)
send = lambda _, event: call("send", event)
position = lambda _: call("position")
ranking = lambda _: call("ranking")
