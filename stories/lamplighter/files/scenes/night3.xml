<scene time="day" type="cut-scene" version="1" title="The third night">
  <slides>
    <slide goto="files/scenes/finale.xml">
      <text content="I dream that the Snuffer walks down the hill, putting out lamps, and I go to meet it."
            background="files/art/bedtime-dark.txt"
            description="Tansy in bed in the blue dark, her eyes shut. The candlestick is gone."
            typewriter="true"/>
    </slide>
  </slides>
</scene>
