rules: second-edition
cards: { coupsLeft: 3 }
aid: 15
patronage: 15
totalEcon: 15
trail: 2
arvnResources: 30
nvaResources: 15
vcResources: 10
spaces:
  Saigon: { pieces: { US Troops: 2, Police: 3 } }
events:
  - { type: editTable, table: { aid: 20, cards: { played: Thieu } } }
  - { type: coupPacifyUS, targetSpace: saigon, action: shiftSupport }
