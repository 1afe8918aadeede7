kind: rules
name: Noli weather
credit: Noli appeared on MagWeb; its author is not known to us.

procedures:
  strategic-wind:
    title: Strategic wind
    source: Strategic weather
    inputs: {season: [winter, summer]}
    steps:
      die: {roll: d6}
      wind:
        table: [season, die]
        rows:
          winter: {1-3: NW, 4: NE, 5: SW, 6: SE}
          summer: {1-3: SW, 4: NW, 5: SE, 6: NE}
      days: {roll: d6}
    results: {wind: wind, days: days}
