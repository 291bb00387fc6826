<scene time="day" type="cut-scene" version="1" title="The second night">
  <slides>
    <slide goto="files/scenes/wake3.xml">
      <text content="I dream that the cellar stairs go down for ever, and Old Grumble is hungry."
            background="files/art/bedtime.txt"
            description="Tansy lies wide-eyed by her candle. Two brass buttons gleam in the crack of the wardrobe."
            typewriter="true"/>
    </slide>
  </slides>
</scene>
