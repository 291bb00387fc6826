<scene time="night" type="platformer">
  <dream description="Soft.">
    .........#.........#..........
    .........#.........#..........
    .........#.........#..........
    .@S.T.P..G.C.^.K...H.1..B..2..
    ##############################
  </dream>
  <nightmare description="Hard.">
    .........#.........#..........
    .........#.........#..........
    .........#.........#..........
    #...T.P..G.C...K...H.1..B.W2..
    ##############################
  </nightmare>
  <power label="toffee" if="has toffee" time="3" shield="1"/>
  <pickup name="star" at="S"><add counter="stars"/></pickup>
  <thing name="candle" at="T" in="nightmare" dream-label="rabbit"/>
  <gate name="gate" at="G"/>
  <plate name="plate" at="P" opens="gate"/>
  <checkpoint name="flag" at="C"/>
  <gate name="hatch" at="H"/>
  <timer name="clock" at="K" opens="hatch" moves="2"/>
  <boss name="coat" at="B" arena="1 2">
    <phase at="W" label="button"><attack at="1 2" label="sleeve" in="dream" warning="2"/></phase>
    <beaten><end outcome="win">Morning.</end></beaten>
  </boss>
</scene>
