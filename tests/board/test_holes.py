"""After a duel the heap is all small holes, so what handles every card must not need a big one."""

from sim.games.quest.tour import late_quest
from sim.install.bytecode import compiled
from sim.install.tree import fresh_files, source_files
from sim.micro.flashed import ROOMY_KB, Firmware

PROGRAM = """
import gc
from games.quest import campaign, fit, trade
from games.stairs import duel, run

quest = campaign.unpack({save})
rival = quest.opponent()
climb = run.begin(1, 0, 0)
climb.step(0)
chain = None
try:
    while True:
        chain = [chain, bytes(640), bytes(64)]
except MemoryError:
    pass
link = chain
while link:
    link[1], link = None, link[0]
try:
    while True:
        chain = [chain, bytes(900)]  # which stops up any larger hole
except MemoryError:
    pass
gc.collect()
try:
    [0] * 128
except MemoryError:
    print("no room for a list")

quest.mend(rival)
advice = fit.Fit(quest, rival)
advice.card()
print(quest.tally(), len(trade.stock(quest)) > 70, len(advice.deck()))
print(len(climb.offer()), len(duel.Duel(climb).match().players))
"""


def test_a_whole_collection_is_handled_in_a_heap_with_no_hole_of_1_kb(micropython):
    program = PROGRAM.format(save=late_quest()["quest"]).encode()
    files = fresh_files(compiled(source_files() | {"lib/holes.py": program}))
    printed = Firmware(files | {"code.py": b"import holes"}).run(heap_kb=ROOMY_KB)[1]
    assert printed.splitlines() == ["no room for a list", "80 of 80 True 5", "4 2"]
