<scene time="day" type="cut-scene" version="1" title="The first night">
  <slides>
    <slide goto="files/scenes/wake2.xml">
      <text content="I dream that my room is a mile high, and the Overcoat wants its button back."
            background="files/art/bedtime.txt"
            description="Tansy lies wide-eyed by her candle. Two brass buttons gleam in the crack of the wardrobe."
            typewriter="true"/>
    </slide>
  </slides>
</scene>
