format: 1
company: The Host of Minas Morgûl
models:
  - {profile: witch-king, wargear: [horse, extra-might x2, extra-will x3]}
  - {profile: orc-warrior, count: 6, wargear: [pick, shield]}
  - {profile: war-mumak-of-harad, wargear: [rocks]}
  - {profile: haradrim-warrior, count: 4, wargear: [poisoned-bow, howdah-crew]}
